"""Applies a condition by a few letters of its name, makes a new one, or changes an effect that is in force."""

from typing import Any

from msgspec.structs import replace

from druzhina_core.campaign.changes import Put
from druzhina_core.campaign.plans import new_id
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.commands import AddEffect
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import KnownCondition
from druzhina_core.model.sheet import fold
from druzhina_core.rules.base.effects import effect_of
from druzhina_gui.desk.aiming import select_someone
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import TURN_EDGES, word_condition, word_length
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import Pill, muted, strong
from druzhina_gui.panels.quick_add import best_matches
from druzhina_gui.panels.strip.matching import MatchingForm
from druzhina_gui.panels.typed_modifiers import split_modifiers
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole

# So that a name alone never makes an effect that does nothing for ever.
_NEW = Effect("", lasts="rounds", rounds=3)
_LENGTHS = {
    "rounds": later("rounds"),
    **TURN_EDGES,
    "start": later("starts of a turn"),
    "end": later("ends of a turn"),
    "check": later("until a check"),
    "fight": later("until the fight ends"),
    "removed": later("until removed"),
}


class EffectForm(MatchingForm[Condition | None]):
    """A match of None is a new condition, of the typed name."""

    def __init__(self, desk: Desk, effect: Effect | None = None) -> None:
        select_someone(desk)
        bearer = desk.first_selected()
        self.who = (bearer.id,) if effect else desk.selection
        super().__init__(desk, tr("Apply"))
        self._edited = effect
        brought = [
            one.condition for other in desk.state.combatants.values() for one in other.sheet.abilities if one.condition
        ]
        known = (*brought, *(one.condition for one in desk.campaign.conditions.all().values()))
        self._known = list({fold(one.name): one for one in known}.values())
        self.name = Input(tr("Condition"), terms.effect_name(effect) if effect else tr("a few letters: poi, stu…"))
        self.name.setText(effect.name if effect else "")
        self.name.textChanged.connect(self._search)
        self.turns = Input(tr("Turns"), width=46)
        self.modifiers = {field: Input(terms.field_name(field), width=52) for field in ("attack", "defence", "parry")}
        self.modifiers["health"] = Input(tr("Health/turn"), width=76)
        self.length = Picker(tr("Lasts"), lambda: terms.options(_LENGTHS), self._show_length)
        self.anchor = Picker(tr("Whose turn"), lambda: terms.by_name(desk.state.in_order()))
        anchor = effect.duration.anchor if effect and effect.duration else desk.state.actor or bearer.id
        self.anchor.show_value(anchor, desk.state.name_of(anchor))
        self.secret = check_box(tr("Hidden from players"))
        self.secret.setChecked(bool(effect and effect.secret))
        self.browse = Picker(tr("Conditions"), self._listed, self.name.setText, tr("Conditions"))
        self.lay_out(
            [(self.name, 1), self.turns, *self.modifiers.values(), self.length], self.browse, self.anchor, self.secret
        )
        self.browse.setVisible(effect is None)
        self._show_match()

    @property
    def base(self) -> Effect:
        """What a blank field stands for."""
        found = next(iter(self._matches), None)
        return self._edited or (effect_of(found) if found else _NEW)

    def _usual(self, field: str) -> int:
        """A modifier that was typed with the name goes before the condition's own."""
        return split_modifiers(self.name.text())[1].get(field, getattr(self.base, field))

    def refresh(self) -> None:
        if not self._edited and self.desk.selection not in ((), self.who):
            self.who = self.desk.selection
            self._show_title()

    def submit(self) -> bool:
        base, length = self.base, self.length.value
        values = {field: read_whole(one.text(), field, self._usual(field)) for field, one in self.modifiers.items()}
        count = read_whole(self.turns.text(), "left", base.duration.left if base.duration else base.rounds)
        anchored = length in ("start", "end")
        if anchored:
            duration: Duration | None = Duration(self.anchor.value, length, count)
        else:
            duration = (
                replace(base.duration, left=count) if base.duration and length == base.lasts == "rounds" else None
            )
        name = split_modifiers(self.name.text())[0] if base is _NEW or self._edited else base.name

        effect = replace(
            base,
            name=name,
            lasts="fight" if anchored else length,
            rounds=count,
            duration=duration,
            secret=self.secret.isChecked(),
            **values,
        )
        if not self.desk.do(AddEffect(self.who, effect)):
            return False
        if base is _NEW:
            usual: dict[str, Any] = {field: getattr(effect, field) for field in Condition.__struct_fields__} | (
                {"lasts": "rounds"} if anchored else {}
            )
            self.desk.change(Put((KnownCondition(new_id(), Condition(**usual)),)))
        return True

    def _name_of(self, match: Condition | None) -> str:
        return match.name if match else tr("a new one")

    def _listed(self) -> Options:
        return [
            (f"{one.name}:  {word_condition(one)}"[:90], one.name)
            for one in sorted(self._known, key=lambda one: fold(one.name))
        ]

    def _search(self, typed: str) -> None:
        typed = split_modifiers(typed)[0]
        if not self._edited:
            found = best_matches(self._known, typed, lambda one: one.name)
            self._matches = [*found, *[None] * (not found or fold(found[0].name) != fold(typed))]
            self._show_match()

    def _show_match(self) -> None:
        base = self.base
        for field, widget in self.modifiers.items():
            widget.setPlaceholderText(terms.signed(value) if (value := self._usual(field)) else "0")
        self.turns.setPlaceholderText(str(base.duration.left if base.duration else base.rounds))
        self._show_length(base.duration.edge if base.duration and base.lasts != "rounds" else base.lasts)
        self._show_title()

    def _show_title(self) -> None:
        base, title = self.base, strong(f"{names_of(self.who, self.desk.state)}: ")
        if base is _NEW:
            hint = tr("A few letters find a condition. A new one is saved for next time.")
            name, modifiers = split_modifiers(self.name.text())
            if name and not modifiers:
                hint = tr("A new condition. It changes only the numbers that are filled in below.")
            self.title.show_line(title, muted(hint))
        else:
            about = phrase("; ", word_condition(base), word_length(base))
            self.title.show_line(title, Pill(terms.effect_name(base), "effect"), f" {about}", self._other_matches())

    def _show_length(self, length: str) -> None:
        self.length.show_value(length)
        self.anchor.setVisible(length in ("start", "end"))
        self.turns.setEnabled(length in ("rounds", "start", "end"))
