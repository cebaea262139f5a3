"""Long work with a progress bar and a Cancel button."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QElapsedTimer, Qt
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.i18n import tr

_LISTEN_MS = 50
_QUICK_MS = 300


@contextmanager
def progress_of(parent: QWidget | None, text: str) -> Iterator[Progress]:
    """Quick work never shows the dialog. Cancelling raises a refusal inside the work, which rolls it back."""
    dialog = QProgressDialog(text, tr("Cancel"), 0, 100, parent)
    bar = QProgressBar(dialog)
    bar.setTextVisible(False)  # It would be light on the accent colour.
    dialog.setBar(bar)
    dialog.setWindowTitle(tr("Druzhina"))
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setMinimumDuration(_QUICK_MS)
    dialog.setValue(0)
    clock = QElapsedTimer()
    clock.start()

    def report(done: int, total: int) -> None:
        dialog.setValue(min(99, 100 * done // max(1, total)))
        if dialog.isHidden() and clock.hasExpired(_QUICK_MS) and not dialog.wasCanceled():
            dialog.show()  # Qt would wait for the bar to move.
        if dialog.isVisible() and clock.hasExpired(_LISTEN_MS):  # Qt listens only when the bar moves.
            QCoreApplication.processEvents()
            clock.restart()
        if dialog.wasCanceled():
            raise Refusal(Reason.CANCELLED)

    try:
        yield report
    finally:
        dialog.reset()
        dialog.deleteLater()
