"""An army's card, and its editor."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame

from druzhina_core.model.battle import Army, BattleTurn
from druzhina_core.model.commands import AddArmies, EditArmy, RemoveArmy
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import strength_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.pieces import Marker, Pill, Text, line, muted, strong
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.inputs import OPTIONAL, TEXT, WHOLE, Bound, Cell, ListInput, Save
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.clicks import is_stray
from druzhina_gui.widgets.fields import Field
from druzhina_gui.widgets.labels import LineLabel, label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, holder, row, scrolled


class ArmyCard(QFrame):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.army = 0
        self.setObjectName("card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tooltip(tr("5d is a pool of five six-sided dice. Click to edit this army.")))
        self.name, self.tally = LineLabel(12), LineLabel(12, right=True, snug=True)
        self.strength, self.details = LineLabel(13), LineLabel(11)
        self.setLayout(column(row(self.name, self.tally), self.strength, self.details, gap=0, margins=(8, 3)))

    def show_army(self, state: Encounter, army: Army, turn: BattleTurn | None) -> None:
        self.army = army.id
        self.setAccessibleName(army.name)
        roll = turn.armies.get(army.id) if turn else None
        pool = roll.pool if roll else strength_of(state, army)
        bonus, duels, losses = (
            sum(term.value for term in pool if term.source == source) for source in ("hero", "duel", "losses")
        )
        routed = line(" ", Pill(tr("routed"), "bad")) if armies.is_routed(state, army) else ""
        self.name.show_line(Marker(emblems(state)[army.side]), strong(army.name), routed)
        won = tr("turns won: {n}").format(n=state.battle.turns_won(army.id))
        self.tally.show_line(Pill(won, "good") if turn and turn.winner == army.id else muted(won))
        heroism = signed_pool(bonus) if roll else tr("{bonus} for heroism").format(bonus=signed_pool(bonus))
        duel = signed_pool(duels) if roll or bonus else tr("{bonus} for the duel").format(bonus=signed_pool(duels))
        self.strength.show_line(
            tr("Strength {pool}").format(pool=pool_size(pool[0].value + losses)),
            terms.bracketed(f"{pool[0].value}{arithmetic.addend(losses)}") if losses else "",
            Text(f" {duel}", "good") if duels else "",
            Text(f" {heroism}", "good") if bonus else "",
            line("  ", arithmetic.tight_faces(roll.faces, state.rules, 11), strong(f" → {roll.successes}"))
            if roll
            else "",
        )
        details = tr("squads of {size}: {penalty} · piercing {average} + 1 = {piercing}").format(
            size=army.squad_size,
            penalty=signed_pool(-armies.penalty(army)),
            average=armies.piercing(army),
            piercing=armies.attack_piercing(army),
        )
        loss = turn.losses.get(army.id) if turn else 0
        lost = Text(f"{tr('losses {dice}').format(dice=signed_pool(-loss))} · ", "bad") if loss else ""
        self.details.show_line(lost, muted(details))

    @handler(nothing)
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_stray(event, self, self.army):
            self.chosen.emit(self.army)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.chosen.emit(self.army)
        else:
            super().keyPressEvent(event)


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
