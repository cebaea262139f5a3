"""Printing what is on screen, and tonight's packet. Reports load on first use."""

from PySide6.QtWidgets import QWidget

from druzhina_gui.desk.action import Action, always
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
                key="print",
                group="leaving",
                text=tr("Print…"),
                run=lambda: self.open(self.desk.window.shown),
                shortcut="Ctrl+P",
                enabled=always,
                short=tr("Print"),
            ),
            Action(
                key="packet",
                group="leaving",
                text=tr("Tonight's packet…"),
                run=lambda: self.open(self.desk.window.shown, "packet"),
                shortcut="Ctrl+Shift+P",
                enabled=always,
                short=tr("Tonight's packet"),
            ),
        ]

    def open(self, screen: str, printable: str = "") -> None:
        from druzhina_gui.reports.dialog import ReportDialog
        from druzhina_gui.reports.packet import packet
        from druzhina_gui.reports.printables import encounter

        lazy, session = self.screens.all.get(screen), self.desk.session
        offered = (lazy.printables() if lazy else []) or (encounter(session) if session else [])
        ReportDialog(self.window, [*offered, packet(self.desk.campaign)], printable, self.preferences).open()
