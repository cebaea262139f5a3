"""Forms for a skill check and the end of the fight."""

from typing import Literal, TypeAlias

from druzhina_core.model.commands import Check, EndBattle, EndDuel, EndFight
from druzhina_core.model.encounter import Ending
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.checks import skill_of
from druzhina_core.rules.battle.mass_battle import leader
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_gui.desk.aiming import select_someone
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.labels.terms import side_note
from druzhina_gui.narration.pieces import Pill, line, muted, strong
from druzhina_gui.panels.quick_add import best_matches
from druzhina_gui.widgets.buttons import Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole

Scope: TypeAlias = Literal["duel", "battle", "encounter"]
_SCOPES: dict[Scope, tuple[str, str]] = {  # The choice, and the button.
    "duel": (later("only the duel"), later("End the duel")),
    "battle": (later("the battle"), later("End the battle")),
    "encounter": (later("the whole encounter"), later("End the encounter")),
}


class CheckForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        self.who = select_someone(desk)
        super().__init__(desk, "", tr("Roll"))
        self._known = sorted({skill.name for one in desk.state.combatants.values() for skill in one.sheet.skills})
        self.skill = Input(tr("Skill"), tr("skill check"), 260)
        self.skill.textChanged.connect(self.refresh)
        self.modifier = Input(tr("Modifier"), "+0", 90)
        self.difficulty = Input(tr("Difficulty"), "10", 90)
        self.browse = Picker(
            tr("Skills"), lambda: [(name, name) for name in self._known], self.skill.setText, tr("Skills")
        )
        self.lay_out([self.skill, self.modifier, self.difficulty], *[self.browse] * bool(self._known))

    def refresh(self) -> None:
        self.who = self.desk.selection or self.who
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
        modifier = read_whole(self.modifier.text(), "modifier", 0)
        difficulty = read_whole(self.difficulty.text(), "difficulty", 10)
        return self.desk.do(Check(self.who, self._skill(), modifier, difficulty))

    def _skill(self) -> str:
        """S9: a few letters of one that somebody here has."""
        typed = self.skill.text().strip()
        return next(iter(best_matches(self._known, typed, str)), typed)


def end_duel(desk: Desk, ending: Ending) -> bool:
    done = desk.do(EndDuel(ending))
    if done and desk.state.rules.mass_battle:
        desk.window.show_screen("battle")
    return done


class EndForm(DeskForm):
    """During a battle it first asks what ends."""

    def __init__(self, desk: Desk, scope: Scope | None = None) -> None:
        super().__init__(desk, tr("End the fight"), tr("End the fight"))
        state = desk.state
        scopes = [(tr(choice), key) for key, (choice, _) in _SCOPES.items() if key != "duel" or state.duel]
        self.scope = Picker(tr("What ends"), lambda: scopes, self._propose)
        self.reason = Picker(tr("Why"), lambda: terms.options(terms.END_REASONS))
        self.note = Input(tr("A line for the summary"))
        self.winners = {
            side.id: check_box(tr("Victory: {side}").format(side=side.name)) for side in state.sides.values()
        }
        for box in self.winners.values():
            box.setMinimumWidth(1)
        self.lay_out([*[self.scope] * state.battle.under_way, self.reason, (self.note, 1)], *self.winners.values())
        self._propose(scope or ("duel" if state.duel else "encounter"))

    def _propose(self, scope: Scope) -> None:
        """Who has won a duel has not won the battle by that, so each choice brings its own proposal."""
        state = self.desk.state
        ending = proposed_ending(state) or Ending("ruling")
        if state.battle.under_way:
            verb = tr(_SCOPES[scope][1])
            also = side_note(tr("The duel ends too.")) if state.duel and scope != "duel" else ""
            self.title.show_line(strong(verb), also)
            self.submit_button.set_caption(verb, "Enter")
            if scope == "battle" or (scope == "encounter" and (state.duel or not state.round)):
                army = state.battle.armies.get(leader(state) or 0)
                ending = Ending("battle", (army.side,) if army else ())
        self.scope.show_value(scope)
        self.reason.show_value(ending.reason)
        self.reason.setEnabled(scope != "battle")
        for side, box in self.winners.items():
            box.setChecked(side in ending.winners)

    def submit(self) -> bool:
        winners = tuple(side for side, box in self.winners.items() if box.isChecked())
        ending = Ending(self.reason.value, winners, self.note.text().strip())
        if self.scope.value == "duel":
            return end_duel(self.desk, ending)
        if self.scope.value == "encounter":
            return self.desk.do(EndFight(ending))
        armies = [army.id for army in self.desk.state.battle.armies.values() if army.side in winners]
        if winners and not armies:
            raise Refusal(Reason.NO_SUCH_ARMY)
        ahead = leader(self.desk.state)
        return self.desk.do(EndBattle(ahead if ahead in armies else next(iter(armies), None), ending.note))
