"""The column of icons that the list of encounters folds to."""

from PySide6.QtWidgets import QFrame

from druzhina_gui.desk.action import Actions
from druzhina_gui.i18n import tr
from druzhina_gui.theme import TIGHT, px
from druzhina_gui.widgets.buttons import IconButton
from druzhina_gui.widgets.layouts import STRETCH, column
from druzhina_gui.window.actions.menus import SETTINGS, pop_up
from druzhina_gui.window.screens import Screens

_WIDTH, _BUTTON = 50, 38
_PAGES = ("chronicle", "party", "bestiary", "items")


def settings_button(actions: Actions, side: int = 30) -> IconButton:
    button = IconButton("settings", tr("Settings and help"), side=side)
    button.clicked.connect(lambda: pop_up(actions, SETTINGS, button.mapToGlobal(button.rect().topRight())))
    return button


class Rail(QFrame):
    def __init__(self, actions: Actions, screens: Screens) -> None:
        super().__init__()
        self.commands, self.screens = actions, screens
        self.setObjectName("rail")
        self.setFixedWidth(px(_WIDTH))
        self.encounters = IconButton("swords", tr("Encounters"), self._to_encounters, "F9", _BUTTON)
        self.pages = {name: actions.icon_button(f"page_{name}", _BUTTON) for name in _PAGES}
        self.search = actions.icon_button("search", _BUTTON)
        self.palette_button = actions.icon_button("palette", _BUTTON)
        self.settings = settings_button(actions, _BUTTON)
        self._places = (self.encounters, *self.pages.values())
        for button in self._places:
            button.setCheckable(True)
            button.clicked.connect(self.mark_place)
        buttons = (*self._places, self.search, STRETCH, self.palette_button, self.settings)
        self.setLayout(column(*buttons, gap=TIGHT, margins=((_WIDTH - _BUTTON) // 2, TIGHT)))

    def mark_place(self) -> None:
        here = self.encounters if self.screens.on_tab else self.pages.get(self.screens.desk.window.shown)
        for button in self._places:
            button.setChecked(button is here)

    def _to_encounters(self) -> None:
        """From a page, back to the open encounter; from there, on to the list."""
        desk = self.screens.desk
        if desk.session and not self.screens.on_tab:
            desk.window.show_screen(self.screens.first_tab())
        else:
            self.commands.trigger("sidebar")
