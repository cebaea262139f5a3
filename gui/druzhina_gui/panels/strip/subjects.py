"""The strip's top line: what the open question is about. Changing it keeps the dice."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.analysis.strike_odds import SeriesOdds, series_odds
from druzhina_core.model.commands import StartFight, Strike
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.attacks import LONGEST_SERIES, series_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.abilities import ability_summary
from druzhina_gui.narration.pieces import Line, join, line, muted
from druzhina_gui.narration.questions import percent
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.labels import label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, row


def likely_target(state: Encounter, attacker: int) -> int | None:
    foes = state.sides[state.combatants[attacker].side].hostile_to
    return next((one.id for one in state.in_order() if one.standing and one.side in foes), None)


class Subject(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def everyone(self) -> Options:
        return terms.by_name(self.desk.state.in_order())


class StrikeSubject(Subject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._odds: dict[int, SeriesOdds] = {}
        self._can_lose_reaction = False
        self.attacker = Picker(tr("Attacker"), self.everyone, self._set_attacker)
        self.target = Picker(tr("Target"), self.everyone, lambda who: self.desk.amend(target=who))
        self.weapon = Picker(tr("Weapon"), self._weapons, lambda index: self.desk.amend(weapon=index))
        self.weapon.setToolTip(tooltip(f"{tr('Weapon')} (W)"))
        self.lengths = [self._length_button(length) for length in range(1, LONGEST_SERIES + 1)]
        for button in (self.weapon, *self.lengths):  # Long names give way first.
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.weapon.setMaximumWidth(px(200))
        self.setLayout(row(self.attacker, label("→"), self.target, self.weapon, STRETCH, *self.lengths, gap=4))

    def show_command(self, command: Strike) -> None:
        state = self.desk.state
        self.attacker.show_value(command.attacker, state.name_of(command.attacker))
        self.target.show_value(command.target, state.name_of(command.target))
        self.weapon.show_value(command.weapon)
        series = series_of(state, command.attacker)
        under_way = series.length if series and series.goes_on else None
        offered = [under_way] if under_way else range(1, LONGEST_SERIES + 1 if state.rules.series_and_reactions else 2)
        self._odds = {
            length: odds for length in offered if (odds := series_odds(state, replace(command, length=length)))
        }
        self._can_lose_reaction = (
            state.rules.series_and_reactions
            and command.attacker in state.combatants
            and state.combatants[command.attacker].sheet.trained
        )
        for length, button in enumerate(self.lengths, 1):
            mean = f" · {terms.decimal(self._odds[length].mean_damage)}" if length in self._odds else ""
            button.set_caption(plural("{n} attack", "{n} attacks", length) + mean)
            button.setVisible(state.rules.series_and_reactions and under_way in (None, length))
            button.setChecked(length == (under_way or command.length))

    def odds(self) -> Line:
        """Each figure for 1, 2 and 3 blows, or for the rest of a series."""
        odds = self._odds.values()
        figures = {
            tr("mean damage"): [terms.decimal(one.mean_damage) for one in odds],
            tr("fells"): [percent(one.fell) for one in odds],
            tr("loses the reaction"): [percent(one.lose_reaction) for one in odds if self._can_lose_reaction],
        }
        return join("   ", (line(muted(f"{name} "), " / ".join(values)) for name, values in figures.items() if values))

    def _length_button(self, length: int) -> Button:
        def chosen() -> None:
            button.setChecked(not button.isChecked())  # The saved command decides what is checked.
            self.desk.amend(length=length)

        button = Button(plural("{n} attack", "{n} attacks", length), chosen)
        button.setCheckable(True)
        button.setToolTip(tooltip(f"Ctrl+{length}"))
        return button

    def _weapons(self) -> Options:
        command = self.desk.pending.command if self.desk.pending else None
        attacker = self.desk.state.combatants.get(command.attacker) if isinstance(command, Strike) else None
        return (
            [(text, index) for index, text in enumerate(map(ability_summary, attacker.sheet.abilities))]
            if attacker
            else []
        )

    def _set_attacker(self, who: int) -> None:
        if who == self.target.value:
            self.desk.amend(attacker=who, target=self.attacker.value, weapon=0)
        else:
            self.desk.amend(attacker=who, weapon=0)


class StartSubject(Subject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.how = Picker(tr("How the fight starts"), self._ways, self._set_way)
        self.initiator = Picker(tr("Who starts it"), self._anyone, self._set_initiator)
        self.target = Picker(tr("Target"), self._anyone, lambda who: self.desk.amend(target=who))
        self.setLayout(row(self.how, self.initiator, label("→"), self.target, STRETCH, gap=4))

    def show_command(self, command: StartFight) -> None:
        self.how.show_value(command.aggressive)
        for picker, who in ((self.initiator, command.initiator), (self.target, command.target)):
            picker.show_value(who, picker.accessibleName() if who is None else self.desk.state.name_of(who))

    def _ways(self) -> Options:
        ambush = [(tr("A sudden attack (+100, stealth)"), True)] if self.desk.state.rules.ambush_and_joining else []
        return [(tr("A declared fight"), False), *ambush]

    def _anyone(self) -> Options:
        return [("—", None), *self.everyone()]

    def _set_way(self, aggressive: bool) -> None:
        if aggressive and self.initiator.value is None:
            self._set_initiator(self.desk.selected_or_first(), aggressive=True)
        else:
            self.desk.amend(aggressive=aggressive)

    def _set_initiator(self, who: int | None, **changes: Any) -> None:
        if who is None:
            self.desk.amend(initiator=None, target=None, aggressive=False)
        else:
            self.desk.amend(initiator=who, target=likely_target(self.desk.state, who), **changes)
