"""The screens that the window can show. Each is imported and built on first use, to keep the start quick."""

from typing import TYPE_CHECKING

from druzhina_core.model.encounter import Encounter
from druzhina_gui.i18n import later
from druzhina_gui.widgets.screen import Screen

if TYPE_CHECKING:
    from druzhina_gui.window.main_window import MainWindow

TABS = {
    "prep": later("Preparation"),
    "fight": later("Fight"),
    "battle": later("Battle"),
    "results": later("Results"),
    "forecast": later("Forecast"),
}
PAGES = {
    "party": later("Party"),
    "bestiary": later("Bestiary"),
    "items": later("Items"),
    "rules": later("House rules"),
    "trash": later("Trash"),
}


def offers_tab(state: Encounter, name: str) -> bool:
    return {"battle": state.rules.mass_battle, "results": state.rules.rewards}.get(name, True)


def first_tab(state: Encounter) -> str:
    """Where an encounter opens."""
    if state.stage == "prep":
        return "prep"
    if state.ending and state.rules.rewards:
        return "results"
    return "battle" if state.battle.turns and state.rules.mass_battle and not state.round else "fight"


def build_screen(window: "MainWindow", name: str) -> Screen:
    desk = window.desk
    match name:
        case "prep":
            from druzhina_gui.prep.screen import PrepScreen

            return PrepScreen(desk, window.commands)
        case "fight":
            from druzhina_gui.combat.screen import CombatScreen

            return CombatScreen(desk)
        case "battle":
            from druzhina_gui.battle.screen import BattleScreen

            battle = BattleScreen(desk, window.commands)
            battle.army_chosen.connect(window.side_panel.show_army)
            return battle
        case "results":
            from druzhina_gui.aftermath.screen import ResultsScreen

            return ResultsScreen(desk)
        case "party":
            from druzhina_gui.library.party import PartyScreen

            return PartyScreen(desk)
        case "items":
            from druzhina_gui.library.items import ItemsScreen

            return ItemsScreen(desk)
        case "bestiary":
            from druzhina_gui.library.bestiary import BestiaryScreen

            return BestiaryScreen(desk, window.commands)
        case "rules":
            from druzhina_gui.library.house_rules import RulesScreen

            return RulesScreen(desk)
        case "trash":
            from druzhina_gui.library.trash import TrashScreen

            return TrashScreen(desk)
        case "forecast":
            from druzhina_gui.forecast.screen import ForecastScreen

            return ForecastScreen(desk)
    raise KeyError(name)
