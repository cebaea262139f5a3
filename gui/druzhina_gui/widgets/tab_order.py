"""Tab goes through a window region by region. Qt alone would visit screens in the order in which they were built."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_stops(window: QWidget, regions: Sequence[QWidget]) -> list[QWidget]:
    stops = [
        one
        for one in _focus_chain(window)
        if one.focusPolicy() & Qt.FocusPolicy.TabFocus and one.isVisible() and one.isEnabled() and not one.focusProxy()
    ]
    return [one for region in regions for one in stops if region.isAncestorOf(one)]


def move_focus(window: QWidget, regions: Sequence[QWidget], *, forward: bool) -> bool:
    stops, at = tab_stops(window, regions), window.focusWidget()
    if not stops:
        return False
    if at not in stops:  # A page that holds the keyboard for its buttons.
        stops = [one for one in stops if at and at.isAncestorOf(one)] or stops
    place = stops.index(at) + (1 if forward else -1) if at in stops else 0 if forward else -1
    stops[place % len(stops)].setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return True


def _focus_chain(window: QWidget) -> Iterator[QWidget]:
    widget = window.nextInFocusChain()
    while widget is not None and widget is not window:
        yield widget
        widget = widget.nextInFocusChain()
