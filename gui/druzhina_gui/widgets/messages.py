"""A modal question, for the few things outside a fight that need one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from druzhina_gui.i18n import tr


def choose(parent: QWidget | None, text: str, options: list[str]) -> int | None:
    """The index of the chosen option, or None for Cancel."""
    box = QMessageBox(parent)
    box.setWindowTitle(tr("Druzhina"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    buttons = [box.addButton(option, QMessageBox.ButtonRole.AcceptRole) for option in options]
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    return next((index for index, button in enumerate(buttons) if button is box.clickedButton()), None)
