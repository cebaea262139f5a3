"""The actions on the campaign and the window, and the menus that hold all actions."""

from functools import partial
from typing import TYPE_CHECKING

from druzhina_core.model.commands import RunAgain
from druzhina_gui.i18n import LANGUAGES, language, tr
from druzhina_gui.window.action import Action, always
from druzhina_gui.window.screens import TABS, offers_tab

if TYPE_CHECKING:
    from druzhina_gui.window.main_window import MainWindow


class AppActions:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window
        self.desk = window.desk

    def actions(self) -> list[Action]:
        window = self.window
        return [
            Action("new", tr("New encounter"), self.new_encounter, "Ctrl+N", always),
            Action("examples", tr("Add the examples"), self.add_examples, "", always),
            Action("archive", tr("In the archive"), self.toggle_archived, checked=self.is_archived),
            Action("forecast", tr("Forecast"), self.forecast, "O", short=tr("Forecast again")),
            Action("balance", tr("Balance: how many foes?"), lambda: window.go_to("forecast").start_balance()),
            Action("delete", tr("Delete this encounter"), self.delete_encounter),
            Action("print", tr("Print…"), self.print_report, "Ctrl+P", short=tr("Print")),
            Action("run_again", tr("Duplicate, to run again"), self.run_again, short=tr("Run again")),
            Action("quit", tr("Quit"), window.close, "Ctrl+Q", always),
            *(self.tab(name, number) for number, name in enumerate(TABS, 1)),
            Action(
                "hide_fallen",
                tr("Hide the dead and the fled"),
                lambda: window.screen_named("fight").toggle_fallen(),
                checked=lambda: window.screen_named("fight").hide_fallen,
            ),
            Action(
                "sidebar",
                tr("List of encounters"),
                window.toggle_sidebar,
                "F9",
                always,
                checked=lambda: window.sidebar.isVisible(),
            ),
            Action("sheet", tr("Sheet or log"), lambda: window.side_panel.toggle(), "S"),
            Action("tray", tr("Dice tray"), lambda: window.side_panel.tray.take_focus(), "T", always),
            Action(
                "players",
                tr("The players' screen"),
                window.toggle_player_window,
                "F8",
                always,
                checked=window.players_watch,
            ),
            Action("palette", tr("Find a command"), self.palette, "Ctrl+K", always),
            Action("help", tr("Rules and keys"), self.help, "F1", always),
            Action("zoom_in", tr("Larger text"), lambda: self.zoom(10), "Ctrl+=", always),
            Action("zoom_out", tr("Smaller text"), lambda: self.zoom(-10), "Ctrl+-", always),
            Action(
                "reset_view",
                tr("Reset the zoom and the layout"),
                lambda: window.shell.restyle(zoom=100, panels=[], columns={}),
                "Ctrl+0",
                always,
            ),
            self.theme("dark", tr("Dark theme")),
            self.theme("light", tr("Light theme")),
            *(self.language(code) for code in LANGUAGES),
        ]

    def theme(self, name: str, text: str) -> Action:
        shell = self.window.shell
        return Action(
            f"theme_{name}",
            text,
            lambda: shell.restyle(theme=name),
            "",
            always,
            checked=lambda: shell.preferences.theme == name,
        )

    def language(self, code: str) -> Action:
        shell = self.window.shell
        return Action(
            f"language_{code}",
            LANGUAGES[code],
            lambda: shell.restyle(language=code),
            "",
            always,
            checked=lambda: language() == code,
        )

    def zoom(self, by: int) -> None:
        shell = self.window.shell
        shell.restyle(zoom=min(max(70, shell.preferences.zoom + by), 200))

    def palette(self) -> None:
        from druzhina_gui.window.palette import Palette

        Palette(self.window).open()

    def help(self) -> None:
        from druzhina_gui.window.help import Help

        Help(self.window, self.desk, self.window.commands).show()

    def new_encounter(self) -> None:
        if self.desk.new_encounter():
            title = self.window.screen_named("prep").title
            title.setFocus()
            title.selectAll()

    def add_examples(self) -> None:
        from druzhina_gui.examples.install import add_examples

        ids: dict[str, int] = {}
        if self.desk.change_campaign(lambda campaign: ids.update(add_examples(campaign).ids)):
            self.desk.open(ids["skirmish"])

    def delete_encounter(self) -> None:
        encounter, title = self.desk.encounter, self.desk.state.title
        if encounter and self.desk.change_campaign(lambda campaign: campaign.set_deleted(encounter, True)):
            self.desk.open_last()
            self.desk.notified.emit(tr("“{title}” is in the trash.").format(title=title), False)

    def is_archived(self) -> bool:
        return any(listing.archived for listing in self.desk.campaign.listings() if listing.id == self.desk.encounter)

    def toggle_archived(self) -> None:
        self.desk.change_campaign(
            lambda campaign: campaign.set_archived(self.desk.encounter or 0, not self.is_archived())
        )

    def forecast(self) -> None:
        if self.window.shown == "forecast":
            self.window.screen_named("forecast").run()
        self.window.show_screen("forecast")

    def run_again(self) -> None:
        assert self.desk.session
        source = self.desk.session.as_prepared()
        self.desk.create(RunAgain.of(source, tr("{title} (copy)").format(title=self.desk.state.title)))

    def tab(self, name: str, number: int) -> Action:
        return Action(
            f"tab_{name}",
            tr(TABS[name]),
            partial(self.window.show_screen, name),
            f"Alt+{number}",
            offered=lambda: offers_tab(self.desk.state, name),
        )

    def print_report(self) -> None:
        from druzhina_gui.reports.dialog import ReportDialog

        ReportDialog(self.window, self.desk, self.window.shell.preferences).open()
