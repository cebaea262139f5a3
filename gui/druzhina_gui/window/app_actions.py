"""The actions on the campaign and the window, and the menus that hold all actions."""

from functools import partial
from typing import TYPE_CHECKING

from druzhina_gui.i18n import LANGUAGES, language, later, tr
from druzhina_gui.window.action import Action, always

if TYPE_CHECKING:
    from druzhina_gui.window.main_window import MainWindow

MENUS = {
    later("File"): ("new", "examples", "delete", "", "print", "pdf", "", "quit"),
    later("Edit"): ("undo", "redo", "reopen", "", "add", "remove", "note"),
    later("Fight"): (
        *("next", "ambush", "", "attack", "series1", "series2", "series3", "weapon", "attack_with", ""),
        *("damage", "heal", "effect", "check", "", "join", "flee", "pick_up", "give_turn", ""),
        *("reroll", "round", "", "retreat", "truce", "end", "resume"),
    ),
    later("View"): (
        "tab_prep",
        "tab_fight",
        "sheet",
        "tray",
        "",
        "theme_dark",
        "theme_light",
        "",
        "language_ru",
        "language_en",
    ),
}
ROW_MENU = (
    *("attack", "attack_with", "ambush", "damage", "heal", "effect", "check", "sheet", ""),
    *("join", "flee", "pick_up", "give_turn", "retreat", "", "remove"),
)


class AppActions:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window
        self.desk = window.desk

    def actions(self) -> list[Action]:
        window = self.window
        return [
            Action("new", tr("New encounter"), self.new_encounter, "Ctrl+N", always),
            Action("examples", tr("Add the examples"), self.add_examples, "", always),
            Action("delete", tr("Delete this encounter"), self.delete_encounter),
            Action("print", tr("Print…"), self.print_report, "Ctrl+P", short=tr("Print")),
            Action("pdf", tr("Save as PDF…"), self.save_report),
            Action("quit", tr("Quit"), window.close, "Ctrl+Q", always),
            Action("tab_prep", tr("Preparation"), partial(window.show_tab, "prep"), "Alt+1"),
            Action("tab_fight", tr("Fight"), partial(window.show_tab, "fight"), "Alt+2"),
            Action("sheet", tr("Sheet or log"), lambda: window.side_panel.toggle(), "S"),
            Action("tray", tr("Dice tray"), lambda: window.side_panel.tray.take_focus(), "T", always),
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

    def new_encounter(self) -> None:
        if self.desk.new_encounter():
            title = self.window.prep.title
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

    def print_report(self) -> None:
        from druzhina_gui.reports.dialog import print_summary

        print_summary(self.window, self.desk)

    def save_report(self) -> None:
        from druzhina_gui.reports.dialog import save_summary

        save_summary(self.window, self.desk)
