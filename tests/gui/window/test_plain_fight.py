"""One hero against one orc must never grow slower or more crowded."""

from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit, QTabBar, QTableView, QWidget

# What release 0.2 took, counted in the same way: the presses so far, and the controls in view.
RELEASED = {"prepared": (13, 75), "initiative": (15, 36), "turn": (20, 36), "attack": (23, 39), "foe": (29, 35)}


def controls(gm):
    """Buttons, fields, tabs, tables, and the pages in the list."""
    for _ in range(3):
        QApplication.processEvents()
    count = 0
    for one in gm.window.findChildren(QWidget):
        if one.isVisible() and not one.visibleRegion().isEmpty():
            if isinstance(one, QTabBar):
                count += sum(map(one.isTabVisible, range(one.count())))
            elif one is gm.window.sidebar.pages:
                count += one.model().rowCount()
            else:
                count += isinstance(one, QAbstractButton | QLineEdit | QPlainTextEdit | QTableView)
    return count


def test_a_plain_fight_takes_no_more_presses_and_shows_no_more_controls_than_it_did(gm):
    steps = {
        "prepared": lambda: (gm.press("Ctrl+N", "Ins"), gm.type("Bor\t30\norc\n")),
        "initiative": lambda: gm.press("Escape", "N"),
        "turn": lambda: gm.type("19\n2\n"),
        "attack": lambda: gm.press("A"),
        "foe": lambda: (gm.type("19\n1\n"), gm.press("N")),
    }
    gm.open()
    for name, step in steps.items():
        step()
        presses, shown = RELEASED[name]
        assert gm.presses <= presses, name
        assert 25 < controls(gm) <= shown, name
    assert gm.window.strip.proposal.title.text() == "Turn: Orc"
