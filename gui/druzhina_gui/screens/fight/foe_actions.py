"""The actions by which the app plays the foes."""

from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.turn_order import can_play_on
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.aiming import proposing
from druzhina_gui.desk.desk import INSIST, Desk
from druzhina_gui.desk.proposing import by_hand
from druzhina_gui.i18n import tr
from druzhina_gui.panels.strip.tactics_form import TacticsForm


def foe_actions(desk: Desk) -> list[Action]:
    def tactics() -> None:
        state = desk.state
        acting = (
            [one.id for one in state.unit_of(state.actor)] if state.actor in state.combatants and state.actor else []
        )
        chosen = list(map(state.get, desk.selected_in_this_turn() or (acting if proposing(desk) else desk.selection)))
        side = chosen[0].side if chosen else state.foes_side
        desk.window.open_form(TacticsForm(desk, side, [one.id for one in chosen if one.side == side]))

    return [
        Action(
            "play_on",
            "flow",
            tr("Play the foes until a player must decide"),
            lambda: desk.window.play_foes(on=True),
            shortcut="Shift+Return",
            enabled=lambda: desk.pending or (can_play_on(desk.state) and not proposed_ending(desk.state)),
            short=tr("Play on"),
            icon="fast-forward",
        ),
        Action(
            "insist",
            "flow",
            tr("Go ahead where Enter waits"),
            lambda: desk.window.accept_question(insisted=True),
            shortcut=INSIST,
            enabled=lambda: desk.state.fighting,
        ),
        Action(
            "by_hand",
            "blows",
            tr("Play this action by hand"),
            lambda: by_hand(desk),
            enabled=lambda: proposing(desk),
            short=tr("By hand"),
            icon="hand",
        ),
        Action(
            "tactics",
            "blows",
            tr("Tactics…"),
            tactics,
            shortcut="Shift+T",
            icon="route",
            enabled=lambda: desk.state.combatants,
        ),
    ]
