"""Forms for an effect, a skill check and the end of the fight."""

from msgspec.structs import replace

from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.commands import AddEffect, Check, EndFight
from druzhina_core.model.encounter import Ending
from druzhina_core.rules.ending import proposed_ending
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.moves import names_of
from druzhina_gui.widgets.buttons import Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole


class EffectForm(DeskForm):
    def __init__(self, desk: Desk, effect: Effect | None = None) -> None:
        bearer = desk.first_selected()
        self.who = (bearer.id,) if effect else desk.selection
        super().__init__(desk, f"{tr('Effect')}: {names_of(self.who, desk.state)}", tr("Apply"))
        self.effect = effect = effect or Effect("")
        self.name = Input(tr("Effect"), terms.effect_name(effect) if effect.lost_balance else tr("rage, poison…"))
        self.name.setText(effect.name)
        self.modifiers = {field: Input(terms.field_name(field), "0", 56) for field in ("attack", "defence", "parry")}
        self.modifiers["health"] = Input(tr("Health/turn"), "0", 76)
        for field, widget in self.modifiers.items():
            widget.setText(terms.signed(value) if (value := getattr(effect, field)) else "")
        self.turns = Input(tr("Turns"), "∞", 50)
        self.edge = Picker(tr("Counted at"), lambda: [(tr("turn start"), "start"), (tr("turn end"), "end")])
        self.anchor = Picker(tr("Whose turn"), lambda: terms.by_name(desk.state.in_order()))
        duration = effect.duration
        anchor = duration.anchor if duration else desk.state.actor or bearer.id
        self.turns.setText(str(duration.left) if duration else "")
        self.edge.show_value(duration.edge if duration else "start")
        self.anchor.show_value(anchor, desk.state.name_of(anchor))
        self.secret = check_box(tr("Hidden from players"))
        self.secret.setChecked(effect.secret)
        self.lay_out([(self.name, 1), self.turns, *self.modifiers.values(), self.edge, self.anchor], self.secret)

    def submit(self) -> bool:
        modifiers = {field: read_whole(widget.text(), field, 0) for field, widget in self.modifiers.items()}
        duration = None
        if self.turns.text().strip():
            duration = Duration(self.anchor.value, self.edge.value, read_whole(self.turns.text(), "left"))
        return self.desk.do(
            AddEffect(
                self.who,
                replace(
                    self.effect,
                    name=self.name.text().strip(),
                    duration=duration,
                    secret=self.secret.isChecked(),
                    **modifiers,
                ),
            )
        )


class CheckForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        desk.first_selected()
        self.who = desk.selection
        super().__init__(desk, f"{tr('Skill check')}: {names_of(self.who, desk.state)}", tr("Roll"))
        self.skill = Input(tr("Skill"), tr("skill check"), 260)
        self.modifier = Input(tr("Modifier"), "+0", 90)
        self.difficulty = Input(tr("Difficulty"), "10", 90)
        self.lay_out([self.skill, self.modifier, self.difficulty])

    def submit(self) -> bool:
        modifier = read_whole(self.modifier.text(), "modifier", 0)
        return self.desk.do(
            Check(
                self.who,
                self.skill.text().strip(),
                modifier,
                read_whole(self.difficulty.text(), "difficulty", 10),
            )
        )


class EndForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("End the fight"), tr("End the fight"))
        ending = proposed_ending(desk.state) or Ending("ruling")
        self.reason = Picker(tr("Why"), lambda: terms.options(terms.END_REASONS))
        self.reason.show_value(ending.reason)
        self.note = Input(tr("A line for the summary"))
        self.winners = {
            side.id: check_box(tr("Victory: {side}").format(side=side.name)) for side in desk.state.sides.values()
        }
        for side, box in self.winners.items():
            box.setChecked(side in ending.winners)
            box.setMinimumWidth(1)
        self.lay_out([self.reason, (self.note, 1)], *self.winners.values())

    def submit(self) -> bool:
        winners = tuple(side for side, box in self.winners.items() if box.isChecked())
        return self.desk.do(EndFight(Ending(self.reason.value, winners, self.note.text().strip())))
