"""The list of screens, and the actions that go to them."""

from functools import partial
from typing import TypeVar

from druzhina_core.model import commands as cmd
from druzhina_gui.desk.action import Action, Actions, of_the_campaign
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.lazy_screen import LazyPage, LazyScreen, LazyTab
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr
from druzhina_gui.screens import (
    battle,
    bestiary,
    chronicle,
    conditions,
    fight,
    forecast,
    items,
    party,
    players,
    prep,
    results,
    rules,
    trash,
)

SCREENS: tuple[type[LazyScreen[Screen]], ...] = (
    prep.Prep,
    fight.Fight,
    battle.Battle,
    results.Results,
    forecast.Forecast,
    chronicle.ChroniclePage,
    party.Party,
    bestiary.Bestiary,
    items.Items,
    conditions.Conditions,
    rules.Rules,
    trash.Trash,
    players.Players,
)
Wanted = TypeVar("Wanted", bound=LazyScreen[Screen])


class Screens:
    def __init__(self, desk: Desk, commands: Actions) -> None:
        self.desk = desk
        self.all = {lazy.name: lazy(desk, commands) for lazy in SCREENS}
        self.tabs = {name: lazy for name, lazy in self.all.items() if isinstance(lazy, LazyTab)}
        self.pages = {name: lazy for name, lazy in self.all.items() if isinstance(lazy, LazyPage)}

    def of(self, kind: type[Wanted]) -> Wanted:
        lazy = self.all[kind.name]
        assert isinstance(lazy, kind)
        return lazy

    @property
    def current(self) -> LazyScreen[Screen] | None:
        return self.all.get(self.desk.window.shown)

    @property
    def on_tab(self) -> bool:
        return self.desk.window.shown in self.tabs

    def actions(self) -> list[Action]:
        show = self.desk.window.show_screen
        actions = [
            Action(
                f"tab_{name}",
                "tabs",
                tr(tab.title),
                partial(show, name),
                shortcut=f"Alt+{number}",
                offered=tab.offered,
                anywhere=True,
            )
            for number, (name, tab) in enumerate(self.tabs.items(), 1)
        ]
        actions += of_the_campaign(
            Action(f"page_{name}", "pages", tr(page.title), partial(show, name), icon=page.icon)
            for name, page in self.pages.items()
        )
        for name, lazy in self.all.items():
            actions += lazy.actions() if name in self.tabs else of_the_campaign(lazy.actions())
        return actions

    def first_tab(self) -> str:
        """Where the open encounter opens."""
        state, pending = self.desk.state, self.desk.pending
        if pending and isinstance(pending.command, cmd.RollInBattle | cmd.RollArmies):
            return "battle"
        if state.stage == "prep":
            return "prep"
        if state.ending and state.rules.rewards:
            return "results"
        return "battle" if state.battle.turns and state.rules.mass_battle and not state.round else "fight"
