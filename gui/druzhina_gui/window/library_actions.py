"""The buttons of the library's pages, as actions for the menus and the palette."""

from functools import partial
from typing import TYPE_CHECKING

from druzhina_gui.i18n import tr
from druzhina_gui.window.action import Action, always
from druzhina_gui.window.screens import PAGES

if TYPE_CHECKING:
    from druzhina_gui.window.main_window import MainWindow

NEW_RECORD = {"party": "new_hero", "bestiary": "new_creature", "items": "new_item"}


class LibraryActions:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window

    def actions(self) -> list[Action]:
        window = self.window
        titles = {"party": tr("New hero"), "bestiary": tr("New creature"), "items": tr("New item")}
        return [
            *(
                Action(f"page_{name}", tr(title), partial(window.show_screen, name), "", always)
                for name, title in PAGES.items()
            ),
            *(
                Action(key, titles[page], partial(self.new_record, page), "", always)
                for page, key in NEW_RECORD.items()
            ),
            Action("rest", tr("Let the party rest"), lambda: window.go_to("party").rest(), "", always),
        ]

    def new_record(self, page: str) -> None:
        self.window.go_to(page).new_record()
