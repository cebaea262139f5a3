"""Shorthand for box layouts."""

from functools import partial
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import label

STRETCH = None
_LAYOUT_MS = 20
# A tuple gives its widget or layout a stretch factor.
Item: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Box = TypeVar("Box", bound=QBoxLayout)


def row(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, gap, margins)


def column(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, gap, margins)


def captioned(caption: str, widget: QWidget) -> QWidget:
    return holder(column(label(caption, "caption"), widget, gap=1))


def holder(layout: QLayout, style: str = "") -> QFrame:
    frame = QFrame()
    frame.setObjectName(style)
    frame.setLayout(layout)
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    viewport = QWidget()  # To wrap the one that Qt made, PySide would first load every widget class.
    area.setViewport(viewport)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout, "scrolled"))
    viewport.setAutoFillBackground(False)
    return area


def scroll_to(widget: QWidget) -> None:
    """Brings it into view in its scroll area, once a change in its size has been laid out."""
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        QTimer.singleShot(_LAYOUT_MS, widget, partial(_bring_into_view, area, widget))


def _bring_into_view(area: QScrollArea, widget: QWidget) -> None:
    # On a busy machine the timer comes first. Each pass lays out one more level of parents.
    parent: QWidget | None = widget
    while parent and area.isAncestorOf(parent):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        parent = parent.parentWidget()
    area.ensureWidgetVisible(widget, 0, px(12))


def _fill(box: Box, items: tuple[Item, ...], gap: int, margins: tuple[int, int]) -> Box:
    box.setSpacing(px(gap))
    box.setContentsMargins(px(margins[0]), px(margins[1]), px(margins[0]), px(margins[1]))
    for item in items:
        content, stretch = item if isinstance(item, tuple) else (item, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, QWidget):
            box.addWidget(content, stretch)
        else:
            box.addLayout(content, stretch)
    return box
