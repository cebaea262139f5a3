"""Forms for bodyguards, starting a duel and declaring the outcome."""

from druzhina_core.model.combatant import Bodyguard
from druzhina_core.model.commands import AddBodyguards, EditBodyguard, EndBattle, StartDuel
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.battle.bodyguards import name_of
from druzhina_core.rules.battle.duels import can_duel, require_room_for_duel
from druzhina_core.rules.battle.mass_battle import conduct_of, leader
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import strong
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole


class BodyguardForm(DeskForm):
    def __init__(self, desk: Desk, ward: int | None = None) -> None:
        super().__init__(desk, tr("Add bodyguards"), tr("Add"))
        candidates = (*desk.selected(), *desk.state.combatants.values())
        wards = [one for one in candidates if conduct_of(desk.state, one)] or desk.selected()
        if ward is None and not wards:
            raise Refusal(Reason.NOBODY_SELECTED)
        self.names = Input(tr("Name"), tr("Guard, or Tim; Fang"))
        self.role = Input(tr("Role"), tr("squire, war dog…"), 170)
        self.count = Input(tr("Count"), "1", 56)
        self.ward = Picker(tr("Guards whom"), self._everyone)
        self.ward.show_value(wards[0].id if ward is None else ward)
        self.link = Picker(tr("Or a character"), lambda: [("—", None), *self._everyone()])
        self.link.show_value(None)
        self.lay_out([(self.names, 1), self.role, self.count, self.ward, self.link])

    def submit(self) -> bool:
        names = tuple(name for name in self.names.text().split(";") if name.strip()) or (tr("Guard"),)
        count = read_whole(self.count.text(), "count", 1)
        return self.desk.do(AddBodyguards(self.ward.value, names, self.role.text(), count, self.link.value))

    def _everyone(self) -> Options:
        return terms.by_name(self.desk.state.combatants.values())


class EditGuardForm(DeskForm):
    def __init__(self, desk: Desk, ward: int, guard: Bodyguard) -> None:
        super().__init__(desk, name_of(desk.state, guard), tr("Apply"))
        self._id, self._linked = guard.id, guard.link is not None
        self.name, self.role = Input(tr("Name")), Input(tr("Role"), tr("squire, war dog…"), 170)
        self.name.setText(guard.name)
        self.role.setText(guard.role)
        self.ward = Picker(tr("Guards whom"), lambda: terms.by_name(desk.state.combatants.values()))
        self.ward.show_value(ward)
        self.lay_out([self.role, self.ward] if guard.link else [(self.name, 1), self.role, self.ward])

    def submit(self) -> bool:
        name = {} if self._linked else {"name": self.name.text()}
        changes = {**name, "role": self.role.text().strip(), "ward": self.ward.value}
        return self.desk.do(EditBodyguard(self._id, changes))


class DuelForm(DeskForm):
    """Two fighters, and any others. It starts from the selection and that fighter's likeliest foe."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Start a duel"), tr("Roll initiative"))
        state = desk.state
        require_room_for_duel(state)
        able = [one for one in state.combatants.values() if can_duel(one)]
        if len(able) < 2:
            raise Refusal(Reason.DUEL_NEEDS_TWO)
        chosen = [one for one in desk.selected() if can_duel(one)] or able[:1]
        first = chosen[0]
        rivals = sorted(
            (one for one in able if one != first),
            key=lambda one: (not state.at_odds(first.side, one.side), one not in chosen, -one.sheet.level),
        )
        self.more = [one.id for one in chosen[1:] if one != rivals[0]]
        self.one, self.foe = Picker(tr("Who fights"), self._able), Picker(tr("Against whom"), self._able)
        self.one.show_value(first.id)
        self.foe.show_value(rivals[0].id)
        self.others = Picker(tr("Who else"), self._others, self._toggle)
        self._show_others()
        self.title.show_line(strong(tr("Start a duel")), terms.side_note(tr("Everyone else stays in the battle.")))
        self.lay_out([self.one, self.foe, self.others])

    def submit(self) -> bool:
        return self.desk.do(StartDuel((self.one.value, self.foe.value, *self.more)))

    def _able(self) -> Options:
        return [
            (f"{one.name} ({tr('in reserve')})" if one.reserve else one.name, one.id)
            for one in self.desk.state.combatants.values()
            if can_duel(one)
        ]

    def _others(self) -> Options:
        pair = (self.one.value, self.foe.value)
        return [(f"✓ {name}" if who in self.more else name, who) for name, who in self._able() if who not in pair]

    def _toggle(self, who: int) -> None:
        self.more = [one for one in self.more if one != who] if who in self.more else [*self.more, who]
        self._show_others()

    def _show_others(self) -> None:
        self.others.show_value(None, ", ".join(map(self.desk.state.name_of, self.more)) or "—")


class OutcomeForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("End the battle"), tr("End the battle"))
        battle = desk.state.battle
        armies = [
            (f"{army.name} ({tr('turns won: {n}').format(n=battle.turns_won(army.id))})", army.id)
            for army in battle.armies.values()
        ]
        self.winner = Picker(tr("Winner"), lambda: [*armies, (tr("Nobody"), None)])
        self.winner.show_value(leader(desk.state))
        self.note = Input(tr("A line for the summary"))
        self.ends_encounter = check_box(tr("This ends the whole encounter"))
        self.ends_encounter.setChecked(not desk.state.round)
        self.lay_out([self.winner, (self.note, 1)], self.ends_encounter)

    def submit(self) -> bool:
        return self.desk.do(EndBattle(self.winner.value, self.note.text().strip(), self.ends_encounter.isChecked()))
