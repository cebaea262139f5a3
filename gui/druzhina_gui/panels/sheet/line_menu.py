"""The context menu of one line of a list in a form."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from druzhina_gui.widgets.buttons import Options, commit_typing, menu_text


def attach_line_menu(line: QWidget, commands: Callable[[], Options]) -> None:
    """Each option's value is what it does. In the line's fields they come above Cut, Copy and Paste."""

    def show(widget: QWidget, at: QPoint) -> None:
        if not commit_typing(line.window()):
            return
        menu = widget.createStandardContextMenu() if isinstance(widget, QLineEdit) else QMenu(line)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        usual = menu.actions()
        for text, run in commands():
            if run:
                menu.addAction(menu_text(text)).triggered.connect(lambda _=False, run=run: run())
        menu.addSeparator()
        menu.addActions(usual)  # That moves them to the end.
        menu.popup(widget.mapToGlobal(at))

    for widget in (line, *line.findChildren(QLineEdit)):
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        widget.customContextMenuRequested.connect(partial(show, widget))
