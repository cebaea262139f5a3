"""The bar that says that another program has changed or removed the open file. It stays until the GM decides."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import row

_LOOK_EVERY_MS = 1000


class FileAlert(QFrame):
    def __init__(self, desk: Desk, reload: Callable[[], None], save_elsewhere: Callable[[], None]) -> None:
        super().__init__()
        self.desk = desk
        self.setObjectName("alert")
        self.text = label(wrap=True)
        self.text.setMinimumWidth(1)
        self.reload = Button(tr("Reload the file"), lambda: desk.guard(reload), primary=True)
        self.save = Button(tr("Save mine elsewhere…"), lambda: desk.guard(save_elsewhere))
        self.setLayout(row((self.text, 1), self.reload, self.save, margins=(14, 6)))
        self.hide()
        self.timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self.timer.timeout.connect(self.look)
        self.timer.start()
        desk.notified.connect(self._look_after_a_problem)

    def _look_after_a_problem(self, message: str, problem: bool) -> None:
        if problem:
            self.look()

    def look(self) -> None:
        database = self.desk.campaign.database
        if database.look_at_file():
            there = database.path.exists()  # A sync tool may put it back.
            self.text.setText(
                word_refusal(Refusal(Reason.FILE_CHANGED if there else Reason.FILE_GONE, path=str(database.path)))
            )
            self.reload.setVisible(there)
            self.save.set_primary(not there)
            self.show()
