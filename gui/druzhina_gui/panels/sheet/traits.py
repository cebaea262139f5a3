"""What few sheets have: resources, skills, resistances, temporary health, spent uses and lasting effects."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from druzhina_core.model.combatant import Effect
from druzhina_core.model.resource_edits import successors
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Ability, fold
from druzhina_core.rules.base.effects import effect_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import word_condition
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.panels.sheet.folds import Entry, Fold, Folds, Values, order_tabs
from druzhina_gui.panels.sheet.inputs import SIGNED, WHOLE, WORDS, Bound, Cell, ListInput, Save
from druzhina_gui.panels.sheet.makers import WORD, Make, Makers, Suggest
from druzhina_gui.panels.sheet.name_list import NameList
from druzhina_gui.panels.sheet.resource_list import ResourceList, word_payers
from druzhina_gui.widgets.buttons import Button, Options, drop_down
from druzhina_gui.widgets.layouts import STRETCH, column, row

BLANK: Values = {
    **dict.fromkeys(("resources", "skills", "resists", "ignores", "suffers", "immune", "used", "effects"), ()),
    "temporary": 0,
}


class Traits(QWidget):
    def __init__(self, make: Makers, save: Callable[[Values], bool], set_left: Callable[[Resource, int], bool]) -> None:
        super().__init__()
        self._make, self._save_fields, self._set_left = make, save, set_left
        self.folds = Folds(self._folds(), self._save, BLANK, caption_width=122)
        self.add_button = Button(tr("Skills, resistances…"), self._offer, icon="plus")
        self.setLayout(column(self.folds, row(self.add_button, STRETCH), gap=3))

    def show_values(self, values: Values, *, force: bool) -> None:
        self.folds.show_values(values, force=force)
        self.add_button.setVisible(bool(self.folds.closed()))

    def _save(self, changes: Values) -> bool:
        values = self.folds.values
        names = successors(values["resources"], changes["resources"]) if "resources" in changes else {}
        gone = [name for name, successor in names.items() if successor is None]
        payers = word_payers(values.get("abilities", ()), gone)
        saved = self._save_fields(to_builtins(changes))
        if saved and payers:
            told = tr("Removed: {resources}. These no longer cost it: {abilities}.")
            self._make.desk.notified.emit(told.format(resources=", ".join(gone), abilities=payers), False)
        return saved

    def _offer(self) -> None:
        drop_down(self.add_button, [(one.title, one) for one in self.folds.closed()], self._unfold)

    def _unfold(self, chosen: Fold) -> None:
        self.folds.unfold(chosen)
        order_tabs(self)
        if isinstance(opened := self.folds.inputs[chosen.entries[0].field].widget, ResourceList):
            opened.offer()

    def _folds(self) -> list[Fold]:
        make = self._make

        def words(field: str, title: str, suggest: Suggest) -> Fold:
            return Fold(title, [Entry(field, terms.field_name(field), make.word(field, suggest, WORDS))])

        def skills(caption: str, save: Save) -> Bound:
            cells = [Cell("name", WORD, 7), Cell("modifier", SIGNED, 2)]
            return ListInput(caption, cells, self._next_skill, make.desk.guard, save, minor=True).bound()

        def resources(caption: str, save: Save) -> Bound:
            return ResourceList(make, save, lambda: self.folds.values, self._set_left).bound()

        def used(caption: str, save: Save) -> Bound:
            return NameList(caption, self._unspent, terms.weapon, save).bound()

        def effects(caption: str, save: Save) -> Bound:
            return NameList(caption, self._lasting, _word_effect, save, secrets=True).bound()

        def listing(field: str, title: str, input_of: Make, **options: Any) -> Fold:
            return Fold(title, [Entry(field, title, input_of, wide=True)], **options)

        return [
            listing("resources", tr("Resources"), resources),
            listing("skills", tr("Skills"), skills, start=lambda values: {"skills": [self._next_skill()]}),
            words("resists", tr("Resists: half damage"), make.damage_types),
            words("ignores", tr("Ignores: no damage"), make.damage_types),
            words("suffers", tr("Vulnerable: double damage"), make.damage_types),
            words("immune", tr("Immune to conditions"), make.condition_names),
            Fold(tr("Temp. health"), [Entry("temporary", tr("Temp. health"), make.typed("temporary", WHOLE))]),
            listing("used", tr("Uses spent"), used, offered=lambda values: self._unspent()),
            listing("effects", tr("Lasting effects"), effects),
        ]

    def _next_skill(self) -> Values:
        """One that the campaign knows and this sheet lacks."""
        own = {fold(skill.name) for skill in self.folds.values["skills"]}
        name = next((name for name in self._make.skills() if name and fold(name) not in own), tr("skill"))
        return {"name": name, "modifier": 0}

    def _unspent(self) -> Options:
        values = self.folds.values
        abilities: Sequence[Ability] = values.get("abilities", ())
        between_fights = "effects" in values
        return [
            (terms.weapon(one.name), one.name)
            for one in abilities
            if one.limit
            and (one.limit.refill == "rest" or not between_fights)
            and values["used"].count(one.name) < one.limit.maximum
        ]

    def _lasting(self) -> Options:
        own = {fold(effect.name) for effect in self.folds.values["effects"]}
        return [
            (one.name, effect_of(replace(one, lasts="removed")))
            for one in self._make.conditions()
            if fold(one.name) not in own
        ]


def _word_effect(effect: Effect) -> str:
    return phrase(": ", terms.effect_name(effect), word_condition(effect))
