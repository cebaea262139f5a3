"""An army's editor."""

from druzhina_core.model.commands import AddArmies, EditArmy, RemoveArmy
from druzhina_core.rules.battle import armies
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.inputs import OPTIONAL, TEXT, WHOLE, Bound, Cell, ListInput, Save
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import Field
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, holder, row, scrolled


class ArmyPanel(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.army = 0
        self._shown: object = None
        self.which = Picker(tr("Army"), lambda: terms.by_name(desk.state.battle.armies.values()), self.show_army)
        add = Picker(tr("Add an army"), self._sides, self._add, f"+ {tr('Army')}")
        codecs = {"name": TEXT, "strength": WHOLE, "squad_size": WHOLE, "penalty": OPTIONAL, "piercing": OPTIONAL}
        self.inputs: dict[str, Bound] = {
            field: inputs.typed(field, codec, desk.guard, self._saver(field)) for field, codec in codecs.items()
        }
        self.inputs["side"] = inputs.picked(tr("Side"), self._sides, self._saver("side"))
        cells = [Cell("name", TEXT, 5), Cell("count", WHOLE, 2, tr("Headcount")), Cell("piercing", WHOLE, 2)]
        new_unit = {"name": "", "count": 10, "piercing": 1}
        self.inputs["units"] = ListInput(
            tr("Units: name, heads, piercing"), cells, lambda: new_unit, desk.guard, self._saver("units")
        ).bound()
        rows = [
            row(*((captioned(terms.field_name(field), self.inputs[field].widget), 1) for field in fields))
            for fields in (("name",), ("side", "strength"), ("squad_size", "penalty", "piercing"))
        ]
        hint = label(tr("Grey values are derived. Type over one, or clear it to go back."), "caption", wrap=True)
        remove = Button(tr("Remove the army"), lambda: desk.do(RemoveArmy(self.army)))
        self.form = holder(column(*rows, hint, self.inputs["units"].widget, remove))
        self.setLayout(column(scrolled(column(row(self.which, STRETCH, add), self.form, STRETCH))))

    def show_army(self, army: int) -> None:
        self.army = army
        self.refresh()

    def refresh(self) -> None:
        known = self.desk.state.battle.armies
        army = known.get(self.army) or next(iter(known.values()), None)
        self.form.setVisible(army is not None)
        self.which.setVisible(army is not None)
        if army is None:
            return
        self.army = army.id
        force, self._shown = self._shown != (self.desk.encounter, army.id), (self.desk.encounter, army.id)
        self.which.show_value(army.id)
        for field, bound in self.inputs.items():
            bound.show(getattr(army, field), force)
        for field, derived in (("penalty", armies.derived_penalty(army)), ("piercing", armies.derived_piercing(army))):
            widget = self.inputs[field].widget
            assert isinstance(widget, Field)
            widget.setPlaceholderText(str(derived))

    def _sides(self) -> Options:
        return terms.by_name(self.desk.state.sides.values())

    def _add(self, side: int) -> None:
        if self.desk.do(AddArmies((side,))):
            self.show_army(max(self.desk.state.battle.armies))

    def _saver(self, field: str) -> Save:
        return lambda value: self.desk.do(EditArmy(self.army, {field: value}))
