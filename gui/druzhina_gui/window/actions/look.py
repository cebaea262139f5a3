"""The actions that change the zoom, the theme and the language."""

from collections.abc import Callable
from functools import partial

from druzhina_gui.desk.action import Action
from druzhina_gui.i18n import LANGUAGES, language, tr
from druzhina_gui.window.owner import Owner


def look_actions(shell: Owner) -> list[Action]:
    def zoom(by: int) -> None:
        shell.restyle(zoom=min(max(70, shell.preferences.zoom + by), 200))

    def choice(setting: str, value: str, text: str, in_use: Callable[[], str]) -> Action:
        choose = partial(shell.restyle, **{setting: value})
        return Action(f"{setting}_{value}", setting, text, choose, checked=lambda: in_use() == value)

    themes = {"dark": tr("Dark theme"), "light": tr("Light theme")}
    return [
        Action("zoom_in", "zoom", tr("Larger text"), lambda: zoom(10), shortcut="Ctrl+="),
        Action("zoom_out", "zoom", tr("Smaller text"), lambda: zoom(-10), shortcut="Ctrl+-"),
        Action(
            "reset_view",
            "zoom",
            tr("Reset the zoom and the layout"),
            lambda: shell.restyle(zoom=100, panels=[], columns={}),
            shortcut="Ctrl+0",
        ),
        Action(
            "log_arithmetic",
            "panels",
            tr("Always show the log's arithmetic"),
            lambda: shell.restyle(log_arithmetic=not shell.preferences.log_arithmetic),
            checked=lambda: shell.preferences.log_arithmetic,
        ),
        Action(
            "motion",
            "panels",
            tr("Animation"),
            lambda: shell.restyle(motion=not shell.preferences.motion),
            checked=lambda: shell.preferences.motion,
        ),
        *(choice("theme", name, text, lambda: shell.preferences.theme) for name, text in themes.items()),
        *(choice("language", code, text, language) for code, text in LANGUAGES.items()),
    ]
