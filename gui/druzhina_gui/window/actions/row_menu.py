"""What a right click on a combatant offers."""

from druzhina_core.model.combatant import DEAD, Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.fight.opponents import is_enemy
from druzhina_gui.desk.action import Actions

_RUNS = (
    "attack attack_with ambush damage heal steady let_go effect check",
    "raise take_item join pick_up give_turn delay flee capture retreat reveal bodyguards",
    "sheet token tactics reserve group ungroup to_bestiary remove",
)


def row_menu(actions: Actions) -> list[str]:
    """The runs of actions that fit any of the selected, and can be used now."""
    desk = actions.desk
    fitting = {key for one in desk.selected() for key in _fitting(desk.state, one, desk.window.shown)}
    usable = {key for key in fitting if actions.is_enabled(actions.all[key])}
    return [" ".join(key for key in run.split() if key in usable) for run in _RUNS]


def _fitting(state: Encounter, one: Combatant, tab: str) -> list[str]:
    players, outside = state.sides[one.side].players, state.is_outsider(one)
    actor = state.combatants.get(state.actor or 0) if state.fighting else None
    preparing = tab == "prep" or state.stage == "prep"
    alive, able = one.status not in DEAD, one.status == "active"
    here = alive and one.status not in ("fled", "captured")
    fights = actor is not None and tab == "fight" and here
    stands = fights and able and not outside
    fits = {
        "attack": fights and not outside and actor is not None and is_enemy(state, actor, one),
        "attack_with": fights and able and one is not actor,
        "ambush": able and tab != "battle",
        "damage": here,
        "heal": one.health < one.sheet.max_health or (here and not able),
        "steady": one.status == "dying",
        "let_go": bool(one.holding),
        "effect": here,
        "check": able and not preparing,
        "raise": not alive,
        "take_item": stands and players,
        "join": fights and outside,
        "pick_up": able,
        "give_turn": stands and one is not actor,
        "delay": stands and one is actor,
        "flee": stands,
        "capture": here and not (preparing or outside or (players and able)),
        "retreat": stands and not players,
        "reveal": True,
        "bodyguards": here and preparing and tab != "battle" and bool(state.battle.armies),
        "sheet": tab != "battle",
        "token": tab == "prep",
        "tactics": able and not players and tab != "battle",
        "reserve": preparing and able,
        "group": able,
        "ungroup": able,
        "to_bestiary": preparing and not players,
        "remove": True,
    }
    return [key for key, fit in fits.items() if fit]
