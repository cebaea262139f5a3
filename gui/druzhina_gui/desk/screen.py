"""Base classes for the screens, tabs and forms that watch the desk."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame

from druzhina_core.play.journal import Entry
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.desk.requests import SidePage
from druzhina_gui.faults import handler, nothing
from druzhina_gui.narration.pieces import Line
from druzhina_gui.widgets.form import Form


class Screen(QFrame):
    """Refreshes only while visible, so hidden tabs add nothing to a key press."""

    main_view: QAbstractItemView | None = None  # It takes the keyboard and the arrow keys.
    covered = False  # By a pasted stat block.

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        desk.changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        """Put the keyboard where work on this screen usually starts."""
        (self.main_view or self).setFocus()

    def show_records(self, keys: Sequence[str]) -> None:
        """For a library page: select these."""

    def new_record(self) -> None:
        """For a library page: add one, and start editing it."""

    def printables(self) -> list[Printable]:
        """What Ctrl+P offers here, the usual one first; with none, the open encounter's. It imports its reports."""
        return []

    def undoes(self, entry: Entry | None) -> bool:
        """Whether undo and redo here are the open encounter's, at this entry. Otherwise they are the page's own."""
        return False

    def shut_down(self) -> None:
        """The window is closing."""

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    @handler(nothing)
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


class Resting(Struct, frozen=True):
    """What the strip shows while nothing is asked. Buttons are keys of actions; Enter takes `default`."""

    title: Line
    news: Line
    buttons: tuple[str, ...]
    default: str = ""
    ends: bool = False  # The default confirms an ending.
    acts: bool = False  # The GM plays the actor, whose abilities are offered.
    proposes: bool = False  # The app's proposal for this turn stands in place of the title and the buttons.


class Tab(Screen):
    """A screen of the open encounter."""

    beside: SidePage = "log"
    own_page_title = ""
    shows_the_actor = False
    header_buttons: tuple[str, ...] = ("next",)  # After the icons. The last is the main one.

    def undoes(self, entry: Entry | None) -> bool:
        return True

    def own_card(self) -> QFrame | None:
        """A card to stand above the log."""
        return None

    def own_page(self) -> Screen | None:
        """A page for the side panel, under `own_page_title`."""
        return None

    def resting(self) -> Resting | None:
        """None leaves the form for adding combatants in the strip."""
        return None


class DeskForm(Form):
    def __init__(self, desk: Desk, title: str, verb: str) -> None:
        super().__init__(desk.guard, title, verb)
        self.desk = desk

    def cancel(self) -> None:
        self.desk.notified.emit("", False)  # A refusal of what was typed here goes with it.
        super().cancel()
