"""The line under the header during a duel. It sums up whichever of the duel and the battle is not shown."""

from PySide6.QtWidgets import QWidget

from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.battle.mass_battle import yet_to_roll
from druzhina_core.rules.fight.ending import in_the_fight
from druzhina_gui.desk.action import ActionRow, Actions
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Part, Pill, Text, join, line, muted, strong
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import row


def _duel(state: Encounter) -> Part:
    fighters = []
    for one in in_the_fight(state):
        acts = one.id == state.actor
        health = f"{one.health}/{one.sheet.max_health}" if one.status == "active" else tr(terms.STATUSES[one.status])
        fighters.append(Text(f"{'▶ ' * acts}{one.name} {health}", bold=acts))
    parts = (strong(tr("Round {n}").format(n=state.round)), *fighters)
    return line(Pill(tr("Duel"), "accent"), " ", join("  ·  ", parts))


def _battle(state: Encounter) -> Part:
    battle = state.battle
    tally = ", ".join(f"{army.name} {battle.turns_won(army.id)}" for army in battle.armies.values())
    waiting = ", ".join(one.name for one in yet_to_roll(state) if state.is_outsider(one))
    parts = (
        strong(tr("Battle turn {n}").format(n=len(battle.turns))),
        tr("turns won: {n}").format(n=tally),
        muted(tr("yet to roll: {names}").format(names=waiting)) if waiting else "",
    )
    return line(Pill(tr("Battle"), "accent"), " ", join("  ·  ", parts))


class DuelBar(QWidget):
    HEIGHT = 32

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.news = LineLabel()
        self.buttons = ActionRow(actions)
        self.setLayout(row(self.buttons, (self.news, 1), gap=10, margins=(14, 0)))
        self.setFixedHeight(px(self.HEIGHT))

    def show_state(self, state: Encounter, screen: str) -> None:
        self.news.show_line(_battle(state) if screen == "fight" else _duel(state))
        self.buttons.show_actions(("duel",))
