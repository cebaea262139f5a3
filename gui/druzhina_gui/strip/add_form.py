"""Adds combatants. A name and health are enough."""

from msgspec.structs import replace

from druzhina_core.model.commands import Add
from druzhina_core.model.sheet import Attack, Sheet
from druzhina_core.rules.roster import new_sheet
from druzhina_gui.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import muted, strong
from druzhina_gui.strip.form import Form
from druzhina_gui.widgets.buttons import Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole
from druzhina_gui.widgets.layouts import STRETCH


class AddForm(Form):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "", tr("Add"))
        self.name = Input(tr("Name"), tr("Orc, or Grey; Fang; White"))
        self.health = Input(tr("Health"), tr("15 or 3d8"), 100)
        self.count = Input(tr("Count"), "1", 56)
        self.side = Picker(tr("Side"), lambda: [(side.name, side.id) for side in desk.state.sides.values()])
        self.defence = Input(tr("Defence"), "10", 56)
        self.bonus = Input(tr("Attack"), "+0", 50)
        self.damage = Input(tr("Damage"), terms.dice("1d6"), 76)
        self.reserve = check_box(tr("In reserve"))
        self.hidden = check_box(tr("Hidden from players"))
        self.title.show_line(
            strong(tr("Add")), muted(f"   {tr('A name and health are enough; the rest is on the sheet.')}")
        )
        self.lay_out(
            [(self.name, 1), self.health, self.count, self.side, self.defence, self.bonus, self.damage],
            self.reserve,
            self.hidden,
            STRETCH,
        )
        desk.opened.connect(self._start_over)

    def refresh(self) -> None:
        state = self.desk.state
        side = self.side.value
        if side not in state.sides:
            # Before a fight the GM starts with the heroes; in the middle of one, newcomers are usually foes.
            side = next(
                (one.id for one in state.sides.values() if one.players != state.fighting),
                next(iter(state.sides), None),
            )
        self.side.show_value(side)

    def accept(self) -> None:
        if self.name.hasFocus() and self.name.text().strip() and not self.health.text().strip():
            self.health.setFocus()
        else:
            super().accept()

    def submit(self) -> bool:
        names = tuple(name.strip() for name in self.name.text().split(";") if name.strip())
        count = read_whole(self.count.text(), "count", 1)
        known = set(self.desk.state.combatants)
        command = Add(
            self._sheet(names[0] if names else ""),
            self.side.value,
            count,
            names if names[1:] else (),
            self.reserve.isChecked(),
            self.hidden.isChecked(),
        )
        if not self.desk.do(command):
            return False
        if self.desk.state.stage == "prep":
            self.desk.select([who for who in self.desk.state.combatants if who not in known])
        self._clear()
        return True

    def _sheet(self, name: str) -> Sheet:
        sheet = new_sheet(name, self.health.text(), self.desk.state.sides[self.side.value])
        attack = Attack("", read_whole(self.bonus.text(), "bonus", 0), self.damage.text().strip() or Attack().damage)
        return replace(sheet, defence=read_whole(self.defence.text(), "defence", sheet.defence), attacks=(attack,))

    def _clear(self) -> None:
        for field in (self.name, self.health, self.count, self.defence, self.bonus, self.damage):
            field.clear()

    def _start_over(self) -> None:
        self._clear()
        self.side.value = None
        self.reserve.setChecked(False)
        self.hidden.setChecked(False)
