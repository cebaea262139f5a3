"""The actions for deeds between turns, holds, raising the dead, the dying and potions."""

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Combatant
from druzhina_core.rules.fight.dying import clock_of, unsteadied
from druzhina_core.rules.fight.minions import is_body
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.aiming import acting
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.proposing import DEED_KEY, offered_deed, play_deed
from druzhina_gui.i18n import tr
from druzhina_gui.panels.strip.supply_form import SupplyForm


def minion_actions(desk: Desk) -> list[Action]:
    def meant() -> list[Combatant]:
        """Those picked in this turn, then the actor, a row that is still selected, and then everyone."""
        state = desk.state
        actor = filter(None, [state.combatants.get(state.actor or 0)])
        return [*map(state.get, desk.selected_in_this_turn()), *actor, *desk.selected(), *state.combatants.values()]

    def holder() -> Combatant | None:
        return next((one for one in meant() if one.holding), None)

    def dying() -> Combatant | None:
        """The one whom the strip names, unless the GM has picked another in this turn."""
        state = desk.state
        likely = (*map(state.get, desk.selected_in_this_turn()), *unsteadied(state), *meant())
        return next((one for one in likely if one.status == "dying" and not clock_of(state, one).steadied), None)

    def bodies() -> tuple[int, ...]:
        return tuple(one.id for one in desk.selected() if is_body(one) and one.id != desk.state.actor)

    def take() -> None:
        state = desk.state
        picked = (one for one in map(state.get, desk.selected_in_this_turn()) if state.sides[one.side].players)
        desk.window.open_form(SupplyForm(desk, (next(picked, None) or acting(desk)).id))

    def named(words: str, one: Combatant | None) -> str:
        return f"{words}: {one.name}" if one else words

    return [
        Action(
            "deed",
            "blows",
            tr("Act between turns"),
            lambda: play_deed(desk),
            shortcut=DEED_KEY,
            enabled=lambda: offered_deed(desk),
            offered=lambda: any(one.sheet.has_deeds for one in desk.state.combatants.values()),
        ),
        Action(
            "let_go",
            "harm",
            tr("Let go of the held ability"),
            lambda: (one := holder()) and desk.do(cmd.LetGo(one.id)),
            shortcut="Shift+L",
            offered=lambda: bool(holder()),
            label=lambda: named(tr("Let go of the held ability"), holder()),
        ),
        Action(
            "steady",
            "harm",
            tr("Steady the dying"),
            lambda: (one := dying()) and desk.do(cmd.Steady(one.id)),
            shortcut="Shift+H",
            offered=lambda: bool(dying()),
            label=lambda: named(tr("Steady the dying"), dying()),
        ),
        Action(
            "raise",
            "moves",
            tr("Raise as the actor's zombie"),
            lambda: desk.do(cmd.RaiseDead(bodies(), acting(desk).id)),
            shortcut="Shift+R",
            offered=lambda: desk.state.fighting and bool(bodies()),
        ),
        Action(
            "take_item",
            "harm",
            tr("Take an item from the stash or a friend…"),
            take,
            shortcut="Shift+P",
            enabled=lambda: desk.state.fighting,
        ),
    ]
