"""Printing what is on screen, and tonight's packet. Reports load on first use."""

from PySide6.QtWidgets import QWidget

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.preferences import Preferences
from druzhina_gui.window.screens import Screens


class PrintActions:
    def __init__(self, window: QWidget, desk: Desk, screens: Screens, preferences: Preferences) -> None:
        self.window, self.desk, self.screens, self.preferences = window, desk, screens, preferences

    def actions(self) -> list[Action]:
        return [
            Action(
                "print",
                "leaving",
                tr("Print…"),
                lambda: self.open(self.desk.window.shown),
                shortcut="Ctrl+P",
                short=tr("Print"),
                icon="printer",
            ),
            Action(
                "packet",
                "leaving",
                tr("Tonight's packet…"),
                lambda: self.open(self.desk.window.shown, "packet"),
                shortcut="Ctrl+Shift+P",
                short=tr("Tonight's packet"),
                icon="files",
            ),
        ]

    def open(self, screen: str, printable: str = "") -> None:
        from druzhina_gui.reports.dialog import ReportDialog
        from druzhina_gui.reports.packet import packet
        from druzhina_gui.reports.printables import encounter

        lazy, session = self.screens.all.get(screen), self.desk.session
        offered = lazy.screen.printables() if lazy else []
        if not offered and session and self.desk.encounter:
            offered = encounter(session, self.desk.campaign, self.desk.encounter)
        ReportDialog(self.window, [*offered, packet(self.desk.campaign)], printable, self.preferences).open()
