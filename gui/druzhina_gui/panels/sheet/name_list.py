"""A list whose entries are picked from a menu, and then only moved out again."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QLabel, QWidget

from druzhina_gui.i18n import tr
from druzhina_gui.panels.sheet.inputs import Bound, Save, small_button
from druzhina_gui.widgets.buttons import Options, drop_down
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column, holder, row


class NameList(QWidget):
    def __init__(self, title: str, options: Callable[[], Options], word: Callable[[Any], str], save: Save) -> None:
        super().__init__()
        self._word, self._save = word, save
        self._entries: Sequence[Any] = ()
        self._lines: list[tuple[QWidget, QLabel]] = []
        self.add_button = small_button(
            "+",
            f"{title}: {tr('Add')}",
            lambda: drop_down(self.add_button, options(), lambda entry: save([*self._entries, entry])),
        )
        self._body = column(row((label(title, "caption", wrap=True), 1), self.add_button), gap=2)
        self.setLayout(self._body)

    def bound(self) -> Bound:
        return Bound(self, self._show)

    def _show(self, entries: Sequence[Any], force: bool) -> None:
        self._entries = entries
        while len(self._lines) < len(entries):
            self._add_line(len(self._lines))
        for index, (line, words) in enumerate(self._lines):
            line.setVisible(index < len(entries))
            if index < len(entries):
                words.setText(self._word(entries[index]))

    def _add_line(self, index: int) -> None:
        words = label(wrap=True)
        words.setMinimumWidth(1)
        remove = small_button(
            "−", tr("Remove"), lambda: self._save([*self._entries[:index], *self._entries[index + 1 :]])
        )
        self._lines.append((holder(row((words, 1), remove)), words))
        self._body.addWidget(self._lines[-1][0])
