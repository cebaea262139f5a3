"""The conditions from which abilities and the GM make effects."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from druzhina_core.campaign.plans import new_id
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import KnownCondition
from druzhina_core.model.sheet import fold
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.abilities import word_condition, word_length
from druzhina_gui.narration.pieces import Part, muted, strong
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.folds import Values, start_typing
from druzhina_gui.screens.conditions.editor import ConditionEditor
from druzhina_gui.widgets.buttons import IconButton
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.menu import Choices


class ConditionsScreen(LibraryScreen[KnownCondition]):
    dispensable = ("lasts",)

    def __init__(self, desk: Desk) -> None:
        columns: list[Column[KnownCondition]] = [
            Column("name", tr("Name"), 140, _name, order=lambda one: fold(one.condition.name)),
            Column("does", tr("What it does"), 220, _does, stretch=3),
            Column("lasts", tr("Lasts"), 170, lambda one: word_length(one.condition), stretch=2, order=_by_length),
        ]
        empty = tr("There are no conditions yet. Add one, and any ability can cause it.")
        super().__init__(desk, tr("Conditions"), desk.campaign.conditions, columns, tr("New condition"), empty)
        self.editor = ConditionEditor(desk, self._save)
        self.copy = IconButton("copy", tr("Duplicate"), self._duplicate)
        self.hint.setText(tr("Select a condition to see and change it."))
        note = tr("Changes reach the abilities in the bestiary and the party. Encounters keep their own copies.")
        self.lay_out([self.copy], label(note, "muted", wrap=True), self.editor)

    def searched_text(self, record: KnownCondition) -> str:
        return " ".join((record.condition.name, record.condition.text, word_condition(record.condition)))

    def choices(self, selected: Sequence[KnownCondition]) -> Choices:
        own = [(tr("Rename"), lambda: start_typing(self.editor)), (tr("Duplicate"), self._duplicate)]
        return [] if selected[1:] else own

    def _duplicate(self) -> None:
        self._new(self.view.selected()[0].condition)

    def printables(self) -> list[Printable]:
        from druzhina_gui.reports.library import conditions_report

        listed = [one.condition for one in self.view.rows.rows]
        return [Printable("conditions", tr("Conditions"), lambda _: conditions_report(listed))]

    def new_record(self) -> None:
        self._new(Condition(tr("New condition"), lasts="rounds", rounds=3))

    def show_editor(self, known: KnownCondition | None, *, force: bool) -> None:
        self.editor.setVisible(known is not None)
        self.copy.setEnabled(known is not None)
        if known:
            self.editor.show_condition(known.condition, force=force)

    def _names(self, without: KnownCondition | None = None) -> set[str]:
        return {fold(one.condition.name) for one in self.collection.all().values() if one != without}

    def _save(self, changes: Values) -> bool:
        # Sheets know a condition by its name, so a namesake's edits would reach the wrong abilities.
        if "name" in changes and fold(changes["name"]) in self._names(without=self.shown):
            self.desk.notified.emit(tr("There is already a condition of this name."), True)
            return False
        return self.edit(self.shown, **changes)

    def _new(self, condition: Condition) -> None:
        taken, names = self._names(), (f"{condition.name} {n}" if n > 1 else condition.name for n in count(1))
        name = next(name for name in names if fold(name) not in taken)
        if self.add(KnownCondition(new_id(), replace(condition, name=name))):
            start_typing(self.editor)


def _name(known: KnownCondition) -> Part:
    return strong(known.condition.name)


def _by_length(known: KnownCondition) -> tuple[str, int]:
    return known.condition.lasts, known.condition.rounds


def _does(known: KnownCondition) -> Part:
    return word_condition(known.condition) or muted(" ".join(known.condition.text.split()))
