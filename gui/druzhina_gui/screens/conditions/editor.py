"""A form for a condition of the library."""

from collections.abc import Callable

from msgspec.structs import asdict
from PySide6.QtWidgets import QLayout, QWidget

from druzhina_core.model.condition import Condition
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.condition_form import doing_entries, length_entries
from druzhina_gui.panels.sheet.folds import Fold, Folds, Values, order_tabs
from druzhina_gui.panels.sheet.inputs import SIGNED, TEXT, Bound, Save
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import captioned, column, row


class ConditionEditor(QWidget):
    def __init__(self, desk: Desk, save: Callable[[Values], bool]) -> None:
        super().__init__()
        self._make, self._save = Makers(desk), save
        name = inputs.typed("name", TEXT, desk.guard, self._saver("name"))
        name.widget.setObjectName("title")
        text = inputs.notes(tr("Text"), self._saver("text"))
        self.inputs: dict[str, Bound] = {"name": name, "text": text}
        folds = [Fold("", doing_entries(self._make)), Fold("", length_entries(self._make))]
        self.folds = Folds(folds, save, caption_width=130)
        modifiers = (self._modifiers("attack", "defence", "parry"), self._modifiers("check", "damage", "pool"))
        self.setLayout(column(name.widget, text.widget, label(tr("Modifiers"), "heading"), *modifiers, self.folds))

    def show_condition(self, condition: Condition, *, force: bool) -> None:
        for field, bound in self.inputs.items():
            bound.show(getattr(condition, field), force)
        self.folds.show_values(asdict(condition), force=force)
        order_tabs(self)

    def _saver(self, field: str) -> Save:
        return lambda value: self._save({field: value})

    def _modifiers(self, *fields: str) -> QLayout:
        for field in fields:
            self.inputs[field] = self._make.typed(field, SIGNED)(terms.field_name(field), self._saver(field))
        return row(*((captioned(terms.field_name(field), self.inputs[field].widget), 1) for field in fields), gap=4)
