"""The actions that move someone in the order, or out of the fight."""

from functools import partial

from druzhina_core.model import commands as cmd
from druzhina_core.rules.fight.reordering import yet_to_act
from druzhina_core.rules.roster.members import revealing
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.moves import names_of

_LONGEST_NAME = 12


def order_actions(desk: Desk) -> list[Action]:
    def fighting() -> bool:
        return desk.state.fighting

    def flight() -> str:
        leaving = _fleeing(desk)
        return tr("Flees: {name}").format(name=_shortened(names_of(leaving, desk.state))) if leaving else tr("Flee")

    def waiting() -> str:
        after = _delay_after(desk)
        return tr("Delay until after: {name}").format(name=desk.state.name_of(after)) if after else tr("Delay")

    def move(key: str, title: str, by: int, shortcut: str) -> Action:
        return Action(key, "order", title, partial(_move, desk, by), shortcut=shortcut, enabled=fighting, repeats=True)

    def any_hidden() -> bool:
        return any(one.hidden for one in desk.selected())

    return [
        Action(
            "flee",
            "moves",
            tr("Flee"),
            lambda: desk.edit(_fleeing(desk), status="fled"),
            shortcut="F",
            icon="footprints",
            enabled=lambda: desk.state.stage == "running",
            label=flight,
        ),
        Action(
            "capture",
            "moves",
            tr("Take captive"),
            lambda: desk.edit(desk.selection, status="captured"),
            shortcut="Shift+F",
            enabled=lambda: desk.state.stage != "prep" and desk.selection,
        ),
        Action(
            "delay",
            "order",
            tr("Delay"),
            lambda: desk.do(cmd.Delay(_delay_after(desk))),
            shortcut="Z",
            enabled=fighting,
            label=waiting,
        ),
        move("move_up", tr("Move up the order"), -1, "Alt+Up"),
        move("move_down", tr("Move down the order"), 1, "Alt+Down"),
        Action(
            "reveal",
            "moves",
            tr("Reveal to the players"),
            lambda: desk.edit(desk.selection, **revealing(any_hidden())),
            shortcut="X",
            enabled=lambda: any(one.alias or one.hidden for one in desk.selected()),
            label=lambda: terms.revealing(any_hidden() or not any(one.alias for one in desk.selected())),
            short=tr("Reveal"),
        ),
    ]


def _shortened(names: str) -> str:
    """The end stays, since it tells copies apart."""
    return names if len(names) <= _LONGEST_NAME else f"{names[: _LONGEST_NAME - 4]}…{names[-3:]}"


def _fleeing(desk: Desk) -> tuple[int, ...]:
    actor = desk.state.actor if desk.state.fighting else None
    able = tuple(who for who in desk.selected_in_this_turn() if desk.state.combatants[who].status == "active")
    acting = (
        tuple(one.id for one in desk.state.unit_of(actor) if one.standing)
        if actor in desk.state.combatants and actor
        else ()
    )
    return able or acting or ((actor,) if actor else desk.selection)


def _delay_after(desk: Desk) -> int | None:
    """The one picked in this turn, or else the next to act. The rule says if the pick has no turn left."""
    picked = [who for who in desk.selected_in_this_turn() if not desk.state.together(who, desk.state.actor)]
    return next(iter(picked[-1:] or yet_to_act(desk.state)), None)


def _move(desk: Desk, by: int) -> None:
    state, who = desk.state, desk.first_selected().id
    units = {one.unit: one.id for place in state.order if (one := state.combatants.get(place.who))}
    shown, unit = list(units.values()), state.get(who).unit
    place = list(units).index(unit) + by if unit in units else 0
    if 0 <= place < len(shown):
        desk.do(cmd.MoveRow(who, shown[place]))
