"""What a screen may ask of the window around it."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

from PySide6.QtCore import QPoint

from druzhina_gui.widgets.form import Form
from druzhina_gui.widgets.rows.menu import Choices

SidePage: TypeAlias = Literal["log", "sheet", "own"]  # The last is the shown tab's.


class Requests(Protocol):
    @property
    def shown(self) -> str:
        """The name of the screen in the middle; empty for the welcome page."""

    @property
    def shows_a_tab(self) -> bool:
        """Of the open encounter."""

    def show_screen(self, name: str) -> None: ...

    def stay_on_page(self, name: str) -> None:
        """Goes back to this screen, if it is a library page."""

    def show_records(self, page: str, keys: Sequence[str]) -> None: ...

    def show_side_page(self, page: SidePage) -> None: ...

    def show_row_menu(self, at: QPoint, own: Choices = ()) -> None:
        """The table's `own` choices, and then the actions that fit the selected."""

    def open_form(self, form: Form) -> None: ...

    def open_print(self, screen: str, printable: str = "") -> None:
        """The print dialog with that screen's printables, on the one of this key."""

    def focus_question(self) -> None: ...

    def accept_question(self, *, insisted: bool = False) -> None:
        """As Enter would, with whatever is typed. With `insisted`, even where Enter waits."""

    def play_foes(self, *, on: bool) -> None:
        """Accepts the proposal, with whatever dice are typed. With `on`, plays on."""

    def next_counter_weapon(self) -> bool:
        """Returns whether a counterattack is being offered."""

    def refresh_strip(self) -> None:
        """Its resting page has news that no command brought."""
