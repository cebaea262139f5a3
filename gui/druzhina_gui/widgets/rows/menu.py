"""A list's context menu."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from PySide6.QtCore import QPoint, Qt

from druzhina_gui.widgets.buttons import popup
from druzhina_gui.widgets.rows.model import Guard
from druzhina_gui.widgets.rows.view import RowView

Choices: TypeAlias = Sequence[tuple[str, Callable[[], object] | None]]  # ("", None) is a separator.


def attach_menu(view: RowView[Any], choices: Callable[[], Choices], guard: Guard) -> None:
    """`choices` gives what fits the selected rows. A right click has selected its row by then."""

    def show(at: QPoint) -> None:
        if fitting := choices():
            popup(view, view.viewport().mapToGlobal(at), fitting, guard)

    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    view.customContextMenuRequested.connect(show)
