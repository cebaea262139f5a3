"""The actions that change the zoom, the theme and the language."""

from druzhina_gui.desk.action import Action, always
from druzhina_gui.i18n import LANGUAGES, language, tr
from druzhina_gui.window.owner import Owner


class LookActions:
    def __init__(self, shell: Owner) -> None:
        self.shell = shell

    def actions(self) -> list[Action]:
        return [
            Action(
                key="zoom_in",
                group="zoom",
                text=tr("Larger text"),
                run=lambda: self.zoom(10),
                shortcut="Ctrl+=",
                enabled=always,
            ),
            Action(
                key="zoom_out",
                group="zoom",
                text=tr("Smaller text"),
                run=lambda: self.zoom(-10),
                shortcut="Ctrl+-",
                enabled=always,
            ),
            Action(
                key="reset_view",
                group="zoom",
                text=tr("Reset the zoom and the layout"),
                run=lambda: self.shell.restyle(zoom=100, panels=[], columns={}),
                shortcut="Ctrl+0",
                enabled=always,
            ),
            Action(
                key="log_arithmetic",
                group="panels",
                text=tr("Always show the log's arithmetic"),
                run=lambda: self.shell.restyle(log_arithmetic=not self.shell.preferences.log_arithmetic),
                enabled=always,
                checked=lambda: self.shell.preferences.log_arithmetic,
            ),
            self.theme("dark", tr("Dark theme")),
            self.theme("light", tr("Light theme")),
            *(self.language(code) for code in LANGUAGES),
        ]

    def theme(self, name: str, text: str) -> Action:
        shell = self.shell
        return Action(
            key=f"theme_{name}",
            group="theme",
            text=text,
            run=lambda: shell.restyle(theme=name),
            enabled=always,
            checked=lambda: shell.preferences.theme == name,
        )

    def language(self, code: str) -> Action:
        shell = self.shell
        return Action(
            key=f"language_{code}",
            group="language",
            text=LANGUAGES[code],
            run=lambda: shell.restyle(language=code),
            enabled=always,
            checked=lambda: language() == code,
        )

    def zoom(self, by: int) -> None:
        shell = self.shell
        shell.restyle(zoom=min(max(70, shell.preferences.zoom + by), 200))
