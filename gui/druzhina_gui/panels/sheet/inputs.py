"""Inputs for one value each, declared as data, and lists of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import to_builtins
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from druzhina_core.model.sheet import fold
from druzhina_core.model.sheet_fields import FieldKind
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.panels.sheet.line_menu import attach_line_menu
from druzhina_gui.widgets.buttons import Button, IconButton, Options, Picker
from druzhina_gui.widgets.fields import Field, Notes, check_box, read_level, read_whole
from druzhina_gui.widgets.labels import label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scroll_to
from druzhina_gui.widgets.rows.model import Guard

Save = Callable[[Any], bool]


@dataclass(frozen=True)
class Bound:
    """A widget, and how to show a value in it. `force` also drops text that was typed and refused."""

    widget: QWidget
    show: Callable[[Any, bool], None]


@dataclass(frozen=True)
class Codec:
    write: Callable[[Any], str]
    read: Callable[[str, str], Any]  # From the text and the field's key.


TEXT = Codec(str, lambda text, field: text)
WHOLE = Codec(str, read_whole)
SIGNED = Codec(terms.signed, lambda text, field: read_whole(text, field, 0))
OPTIONAL = Codec(
    lambda value: "" if value is None else str(value),
    lambda text, field: read_whole(text, field) if text.strip() else None,
)
LEVEL = Codec(terms.level, lambda text, field: read_level(text))
DICE = Codec(terms.dice, lambda text, field: text)
WORDS = Codec(", ".join, lambda text, field: [word.strip() for word in text.split(",") if word.strip()])
CODECS: dict[FieldKind, Codec] = {
    "whole": WHOLE,
    "signed": SIGNED,
    "optional": OPTIONAL,
    "pool": OPTIONAL,
    "level": LEVEL,
    "line": TEXT,
    "dice": DICE,
    "words": WORDS,
}
_ICONS = {
    "+": "plus",
    "−": "minus",
    "×": "x",
    "…": "ellipsis",
    "▾": "chevron-down",
    "‹": "chevron-left",
    "›": "chevron-right",
}
_REMOVING = ("×", "−")  # After one click, the next row's stands under the pointer.


def small_button(sign: str, name: str, run: Callable[[], object]) -> Button:
    button = IconButton(_ICONS[sign], name, run, side=26)
    button.repeats = sign not in _REMOVING
    return button


def typed(field: str, codec: Codec, guard: Guard, save: Save, name: str = "") -> Bound:
    widget = Field(name or terms.field_name(field), lambda text: guard(lambda: save(codec.read(text, field))))
    return Bound(widget, lambda value, force: widget.show_text(codec.write(value), force=force))


def picked(name: str, options: Callable[[], Options], save: Save) -> Bound:
    widget = Picker(name, options, save)
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return Bound(widget, lambda value, force: widget.show_value(value))


def ticked(name: str, save: Save) -> Bound:
    def toggled(checked: bool) -> None:
        if not save(checked):
            widget.setChecked(not checked)

    widget = check_box(name, toggled)
    return Bound(widget, lambda value, force: widget.setChecked(value))


def notes(name: str, save: Save) -> Bound:
    widget = Notes(name, save, 52)
    return Bound(widget, lambda value, force: widget.show_text(value, force=force))


@dataclass(frozen=True)
class Cell:
    field: str
    codec: Codec
    stretch: int = 1
    name: str = ""


class ListInput(QWidget):
    """A list of small records, one line of fields each. Every change saves the whole list."""

    def __init__(
        self,
        title: str,
        cells: Sequence[Cell],
        new: Callable[[], Mapping[str, Any]],
        guard: Guard,
        save: Save,
        *,
        titled: bool = False,
        minor: bool = False,
    ) -> None:
        super().__init__()
        self._cells, self._guard, self._save = cells, guard, save
        self._records: list[dict[str, Any]] = []
        self._lines: list[tuple[QWidget, list[Bound]]] = []
        self._body = column(gap=3)
        self._minor = minor
        self._joining: int | None = None  # A line that is named as another stack is, and waits for its count.
        self.add_button = small_button("+", f"{title}: {tr('Add')}", lambda: self._add(new()))
        self._last_in_tab_order: QWidget = self.add_button
        heading = row(label(title, "caption" if minor else "heading"), STRETCH, self.add_button)
        if titled:
            titles = [label(cell.name or terms.field_name(cell.field), "caption", wrap=True) for cell in cells]
            for one in titles:
                one.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line = row(*((one, cell.stretch) for one, cell in zip(titles, cells, strict=True)), gap=3)
            line.addSpacing(self.add_button.sizeHint().width())
            self._body.addLayout(line)
        self.setLayout(column(heading, self._body, gap=3))

    def bound(self) -> Bound:
        return Bound(self, self.show_records)

    def show_records(self, records: Sequence[Any], force: bool) -> None:
        self._records, self._joining = list(to_builtins(records)), None
        while len(self._lines) < len(self._records):
            self._add_line(len(self._lines))
        for index, (widget, inputs) in enumerate(self._lines):
            if index < len(self._records):
                for cell, bound in zip(self._cells, inputs, strict=True):
                    bound.show(self._records[index][cell.field], force)
            widget.setVisible(index < len(self._records))

    def _add(self, record: Mapping[str, Any]) -> None:
        if self._save([*self._records, record]) and self._records:
            first = self._lines[len(self._records) - 1][1][0].widget
            first.setFocus()
            scroll_to(first)
            if isinstance(first, Field):
                first.selectAll()

    def _remove(self, index: int) -> None:
        self._save([old for at, old in enumerate(self._records) if at != index])

    def _edit(self, index: int, field: str, value: Any) -> bool:
        """Stacks of one name are saved as one, which would take the line away before its count is typed."""
        records = [{**old, field: value} if at == index else old for at, old in enumerate(self._records)]
        line, inputs = self._lines[index]
        is_a_stack = field == "name" and "count" in records[index]
        if is_a_stack and self._has_focus(line) and [fold(one["name"]) for one in records].count(fold(value)) > 1:
            self._records, self._joining = records, index
            count = inputs[-1].widget
            assert isinstance(count, Field)
            inputs[0].show(value, True)
            count.setFocus()
            count.selectAll()
            return True
        self._joining = None
        return self._save(records)

    def _has_focus(self, line: QWidget) -> bool:
        return isinstance(focused := QApplication.focusWidget(), Field) and line.isAncestorOf(focused)

    def _join_if_left(self) -> None:
        if self._joining is not None and not self._has_focus(self._lines[self._joining][0]):
            self._join()

    def _join(self) -> None:
        if self._joining is not None:
            self._joining = None
            self._save(self._records)

    def _add_line(self, index: int) -> None:
        inputs = [
            typed(cell.field, cell.codec, self._guard, partial(self._edit, index, cell.field), cell.name)
            for cell in self._cells
        ]
        for bound in inputs:
            assert isinstance(bound.widget, Field)
            bound.widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            bound.widget.setPlaceholderText(bound.widget.accessibleName())
            bound.widget.setToolTip(tooltip(bound.widget.accessibleName()))
            bound.widget.left.connect(self._join_if_left)
        last = inputs[-1].widget
        assert isinstance(last, Field)
        last.returnPressed.connect(last.commit)
        last.returnPressed.connect(self._join)
        remove = small_button("−" if self._minor else "×", tr("Remove"), lambda: self._remove(index))
        cells = ((bound.widget, cell.stretch) for bound, cell in zip(inputs, self._cells, strict=True))
        line = holder(row(*cells, remove, gap=3))
        attach_line_menu(line, lambda: [(tr("Add"), self.add_button.click), (tr("Remove"), remove.click)])
        self._body.addWidget(line)
        for widget in (*(bound.widget for bound in inputs), remove):
            QWidget.setTabOrder(self._last_in_tab_order, widget)
            self._last_in_tab_order = widget
        self._lines.append((line, inputs))
