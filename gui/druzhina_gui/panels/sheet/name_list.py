"""A list whose entries are picked from a menu, and then only moved out again."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QLabel, QWidget

from druzhina_gui.i18n import tr
from druzhina_gui.panels.sheet.inputs import Bound, Save, small_button, ticked
from druzhina_gui.panels.sheet.line_menu import attach_line_menu
from druzhina_gui.widgets.buttons import Options, drop_down
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column, holder, row


class NameList(QWidget):
    """With `secrets`, its entries are effects, and each has a tick that keeps it from the players."""

    def __init__(
        self,
        title: str,
        options: Callable[[], Options],
        word: Callable[[Any], str],
        save: Save,
        *,
        secrets: bool = False,
    ) -> None:
        super().__init__()
        self._word, self._save, self._secrets = word, save, secrets
        self._entries: Sequence[Any] = ()
        self._lines: list[tuple[QWidget, QLabel, Bound | None]] = []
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
        for index, (line, words, secret) in enumerate(self._lines):
            line.setVisible(index < len(entries))
            if index < len(entries):
                words.setText(self._word(entries[index]))
                if secret:
                    secret.show(entries[index].secret, force)

    def _add_line(self, index: int) -> None:
        words = label(wrap=True)
        words.setMinimumWidth(1)

        def put(*entries: Any) -> bool:
            return self._save([*self._entries[:index], *entries, *self._entries[index + 1 :]])

        secret = (
            ticked(tr("secret"), lambda on: put(replace(self._entries[index], secret=on))) if self._secrets else None
        )
        controls = (*([secret.widget] if secret else []), small_button("−", tr("Remove"), put))
        self._lines.append((holder(row((words, 1), *controls)), words, secret))
        attach_line_menu(self._lines[-1][0], lambda: [(tr("Remove"), put)])
        self._body.addWidget(self._lines[-1][0])
