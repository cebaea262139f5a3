"""The actions that change the zoom, the theme and the language."""

from druzhina_gui.desk.action import Action
from druzhina_gui.i18n import LANGUAGES, language, tr
from druzhina_gui.window.owner import Owner


class LookActions:
    def __init__(self, shell: Owner) -> None:
        self.shell = shell

    def actions(self) -> list[Action]:
        return [
            Action("zoom_in", "zoom", tr("Larger text"), lambda: self.zoom(10), shortcut="Ctrl+="),
            Action("zoom_out", "zoom", tr("Smaller text"), lambda: self.zoom(-10), shortcut="Ctrl+-"),
            Action(
                "reset_view",
                "zoom",
                tr("Reset the zoom and the layout"),
                lambda: self.shell.restyle(zoom=100, panels=[], columns={}),
                shortcut="Ctrl+0",
            ),
            Action(
                "log_arithmetic",
                "panels",
                tr("Always show the log's arithmetic"),
                lambda: self.shell.restyle(log_arithmetic=not self.shell.preferences.log_arithmetic),
                checked=lambda: self.shell.preferences.log_arithmetic,
            ),
            self.theme("dark", tr("Dark theme")),
            self.theme("light", tr("Light theme")),
            *(self.language(code) for code in LANGUAGES),
        ]

    def theme(self, name: str, text: str) -> Action:
        shell = self.shell
        return Action(
            f"theme_{name}",
            "theme",
            text,
            lambda: shell.restyle(theme=name),
            checked=lambda: shell.preferences.theme == name,
        )

    def language(self, code: str) -> Action:
        shell = self.shell
        return Action(
            f"language_{code}",
            "language",
            LANGUAGES[code],
            lambda: shell.restyle(language=code),
            checked=lambda: language() == code,
        )

    def zoom(self, by: int) -> None:
        shell = self.shell
        shell.restyle(zoom=min(max(70, shell.preferences.zoom + by), 200))
