"""The actions that change the zoom, the theme and the language. Each builds the window anew."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import LANGUAGES, language, tr
from druzhina_gui.panels.strip.strip import Strip
from druzhina_gui.widgets.buttons import commit_typing
from druzhina_gui.widgets.form import Form
from druzhina_gui.window.owner import Owner

_LAST_PRESS_MS = 500


def _has_unsaved_text(window: QWidget) -> bool:
    forms: list[QWidget] = [*window.findChildren(Form), *window.findChildren(Strip)]
    lines = (line for form in forms for line in form.findChildren(QLineEdit))
    typed = [
        *(line for line in lines if line.isModified() and line.text()),
        *(
            text
            for text in window.findChildren(QPlainTextEdit)
            if text.document().isModified() and not text.isReadOnly()
        ),
    ]
    return any(one.isVisible() and not hasattr(one, "commit") for one in typed)


class LookActions:
    def __init__(self, window: QWidget, desk: Desk, shell: Owner) -> None:
        self._window, self._desk, self._shell = window, desk, shell
        self._zoom = shell.preferences.zoom
        # Keys that come while the window is being built are lost, so a run of presses builds it once.
        self._last_press = QTimer(window, singleShot=True, interval=_LAST_PRESS_MS)
        self._last_press.setObjectName("zoom")
        self._last_press.timeout.connect(self._apply_zoom)

    def actions(self) -> list[Action]:
        preferences = self._shell.preferences

        def choice(setting: str, value: str, text: str, in_use: Callable[[], str]) -> Action:
            choose = partial(self._restyle, **{setting: value})
            return Action(f"{setting}_{value}", setting, text, choose, checked=lambda: in_use() == value)

        def switch(setting: str, text: str) -> Action:
            is_on = partial(getattr, preferences, setting)
            return Action(setting, "panels", text, lambda: self._restyle(**{setting: not is_on()}), checked=is_on)

        reset = tr("Reset the zoom and the layout")
        themes = {"dark": tr("Dark theme"), "light": tr("Light theme")}
        return [
            Action("zoom_in", "zoom", tr("Larger text"), lambda: self._zoom_by(10), shortcut="Ctrl+="),
            Action("zoom_out", "zoom", tr("Smaller text"), lambda: self._zoom_by(-10), shortcut="Ctrl+-"),
            Action(
                "reset_view", "zoom", reset, lambda: self._restyle(zoom=100, panels=[], columns={}), shortcut="Ctrl+0"
            ),
            switch("log_arithmetic", tr("Always show the log's arithmetic")),
            switch("motion", tr("Animation")),
            *(choice("theme", name, text, lambda: preferences.theme) for name, text in themes.items()),
            *(choice("language", code, text, language) for code, text in LANGUAGES.items()),
        ]

    def _zoom_by(self, step: int) -> None:
        self._zoom = min(max(70, self._zoom + step), 200)
        self._desk.notified.emit(tr("Text size: {n}%").format(n=self._zoom), False)
        self._last_press.start()

    def _apply_zoom(self) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():  # It would go with the window.
            self._last_press.start()
        elif self._zoom != self._shell.preferences.zoom and self._window.isVisible():
            self._desk.guard(self._restyle)

    def _restyle(self, **changes: object) -> None:
        self._last_press.stop()
        zoom, self._zoom = self._zoom, self._shell.preferences.zoom
        if _has_unsaved_text(self._window):
            self._desk.notified.emit(tr("First apply or cancel what you are typing: it would be lost."), True)
        elif commit_typing(self._window):
            self._shell.restyle(**{"zoom": zoom, **changes})
