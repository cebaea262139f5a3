"""How a screen joins the window: its name and actions at the start, and its widgets only on first use."""

from functools import cached_property
from typing import Generic, TypeVar

from druzhina_core.model.commands import Command
from druzhina_gui.desk.action import Action, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr

Shown = TypeVar("Shown", bound=Screen, covariant=True)


class LazyScreen(Generic[Shown]):
    name = ""
    title = ""

    def __init__(self, desk: Desk, commands: Actions) -> None:
        self.desk = desk
        self.commands = commands

    def build(self) -> Shown:
        """Imports the screen as well, so that the start does not."""
        raise NotImplementedError

    def actions(self) -> list[Action]:
        return []

    @cached_property
    def screen(self) -> Shown:
        return self.build()

    @property
    def built(self) -> bool:
        return "screen" in self.__dict__

    def show(self) -> Shown:
        self.desk.window.show_screen(self.name)
        return self.screen


class LazyTab(LazyScreen[Shown]):
    """A tab of the open encounter."""

    answers: tuple[type[Command], ...] = ()  # These commands' questions are answered in its table, so it comes forward.
    comes_by_itself = False  # While it is not in use, the header does not offer to add it.

    def offered(self) -> bool:
        """False while its rule text is switched off."""
        return True

    def in_use(self) -> bool:
        """False hides its tab until the GM goes there."""
        return True


class LazyPage(LazyScreen[Shown]):
    """A page of the campaign, listed in the sidebar. Its actions need no open encounter."""

    icon = ""
    adds = ""  # The action that Ins stands for there.
    new_text = ""  # If that action makes a new record, its text.

    def actions(self) -> list[Action]:
        new = Action(self.adds, "records", tr(self.new_text), lambda: self.show().new_record(), icon="plus")
        return [new] if self.new_text else []
