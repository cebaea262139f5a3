"""Forms for a skill check and the end of the fight."""

from druzhina_core.model.commands import Check, EndFight
from druzhina_core.model.encounter import Ending
from druzhina_core.rules.checks import skill_of
from druzhina_core.rules.ending import proposed_ending
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.moves import names_of
from druzhina_gui.narration.pieces import Pill, line, muted, strong
from druzhina_gui.panels.quick_add import best_matches
from druzhina_gui.widgets.buttons import Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole


class CheckForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        desk.first_selected()
        self.who = desk.selection
        super().__init__(desk, "", tr("Roll"))
        self._known = sorted({skill.name for one in desk.state.combatants.values() for skill in one.sheet.skills})
        self.skill = Input(tr("Skill"), tr("skill check"), 260)
        self.skill.textChanged.connect(self.refresh)
        self.modifier = Input(tr("Modifier"), "+0", 90)
        self.difficulty = Input(tr("Difficulty"), "10", 90)
        self.browse = Picker(tr("Skills"), lambda: [(name, name) for name in self._known], self.skill.setText)
        self.browse.show_value(None, tr("Skills"))
        self.lay_out([self.skill, self.modifier, self.difficulty], *[self.browse] * bool(self._known))

    def refresh(self) -> None:
        state, skill = self.desk.state, self._skill()
        own = (
            f"{one.name} {terms.signed(skill_of(one.sheet, skill))}"
            for who in self.who
            if (one := state.combatants.get(who))
        )
        about = (
            line(Pill(skill, "accent"), muted(f" {', '.join(own)}"))
            if skill in self._known
            else strong(names_of(self.who, state))
        )
        self.title.show_line(strong(f"{tr('Skill check')}: "), about)

    def submit(self) -> bool:
        modifier, difficulty = (
            read_whole(self.modifier.text(), "modifier", 0),
            read_whole(self.difficulty.text(), "difficulty", 10),
        )
        return self.desk.do(Check(self.who, self._skill(), modifier, difficulty))

    def _skill(self) -> str:
        """S9: a few letters of one that somebody here has."""
        typed = self.skill.text().strip()
        return next(iter(best_matches(self._known, typed, str)), typed)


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
