"""The entries of a context menu that do what a row's cells do."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeAlias

from druzhina_gui.widgets.rows.columns import Clicked, Picked, Row, Typed
from druzhina_gui.widgets.rows.menu import Choices
from druzhina_gui.widgets.rows.view import RowView

Entry: TypeAlias = tuple[str, Callable[[], object] | None]


def cell_choices(view: RowView[Row], texts: Callable[[Row], Mapping[str, str]]) -> Choices:
    """For one selected row. `texts` names the columns' entries; a drop-down brings its own options instead."""
    selected = view.selected()
    if len(selected) != 1:
        return []
    row, model = selected[0], view.rows
    choices: list[Entry] = []
    for key, text in texts(row).items():
        editor = model.editor(model.index(model.place_of(row.id) or 0, model.column_of(key)))
        if isinstance(editor, Typed):
            choices.append((text, partial(_type_into, view, row.id, key)))
        elif isinstance(editor, Clicked):
            choices.append((text, partial(editor.save, row)))
        elif isinstance(editor, Picked):
            options = [(name, partial(editor.save, row, value)) for name, value in editor.options(row)]
            choices = list(in_groups(choices, options))
    return choices


def _type_into(view: RowView[Row], key: Hashable, column: str) -> None:
    view.show_column(column, True)  # A narrow table may have left it out.
    view.edit_cell(key, column)


def in_groups(*groups: Choices) -> Choices:
    """With a separator between those that have anything."""
    separator: Entry = ("", None)
    return [entry for group in groups if group for entry in (separator, *group)][1:]
