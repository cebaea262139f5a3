"""Forms for adding bodyguards and for declaring the outcome."""

from druzhina_core.model.commands import AddBodyguards, EndBattle
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.mass_battle import conduct_of, leader
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole


class BodyguardForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Add bodyguards"), tr("Add"))
        candidates = (*desk.selected(), *desk.state.combatants.values())
        wards = [one for one in candidates if conduct_of(desk.state, one)] or desk.selected()
        if not wards:
            raise Refusal(Reason.NOBODY_SELECTED)
        self.names = Input(tr("Name"), tr("Guard, or Tim; Fang"))
        self.role = Input(tr("Role"), tr("squire, war dog…"), 170)
        self.count = Input(tr("Count"), "1", 56)
        self.ward = Picker(tr("Guards whom"), self._everyone)
        self.ward.show_value(wards[0].id)
        self.link = Picker(tr("Or a character"), lambda: [("—", None), *self._everyone()])
        self.link.show_value(None)
        self.lay_out([(self.names, 1), self.role, self.count, self.ward, self.link])

    def submit(self) -> bool:
        names = tuple(name for name in self.names.text().split(";") if name.strip())
        count = read_whole(self.count.text(), "count", 1)
        return self.desk.do(AddBodyguards(self.ward.value, names, self.role.text(), count, self.link.value))

    def _everyone(self) -> Options:
        return terms.by_name(self.desk.state.combatants.values())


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
