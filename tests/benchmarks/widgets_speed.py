"""Our buttons, drop-downs and word wrap against Qt's own, on what a key press asks of them.

xvfb-run -a .venv/bin/python tests/benchmarks/widgets_speed.py
"""

from itertools import count

from PySide6.QtGui import QFont, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPushButton
from window_speed import median_pair, seconds, show

from druzhina_gui import theme
from druzhina_gui.application import start_qt
from druzhina_gui.narration.pieces import Face, Pill, Text, line, strong
from druzhina_gui.widgets.buttons import Button, Picker
from druzhina_gui.widgets.layouts import holder, row
from druzhina_gui.widgets.painting import arrange, width_of

CAPTIONS = ("Attack", "Next turn", "Parry", "Take the blow", "Roll", "Cancel")
WIDTH = 300
turns = count()


def shown(widgets):
    frame = holder(row(*widgets))
    frame.setFixedSize(900, 40)
    frame.show()
    QTest.qWaitForWindowExposed(frame)
    return frame


def buttons(kind, rename):
    """A question or an answer renames a row of them."""
    made = [kind() for _ in CAPTIONS]
    frame = shown(made)

    def work():
        for at, button in enumerate(made, next(turns)):
            rename(button, CAPTIONS[at % len(CAPTIONS)])
        frame.layout().activate()
        frame.repaint()

    return work


def drop_downs(size):
    """A step may change the roster, and whose turn it is."""
    roster = [(f"Goblin {number}", number) for number in range(size)]
    box, picker = QComboBox(), Picker("Target", lambda: roster)
    theirs, ours = shown([box]), shown([picker])

    def refill():
        box.clear()
        box.addItems([text for text, _ in roster])
        box.setCurrentIndex(next(turns) % size)
        theirs.repaint()

    return refill, lambda: (picker.show_value(next(turns) % size), ours.repaint())


def with_qt(pieces):
    """Only where the rows break. A die or a pill is a letter spaced out to its width."""
    text, ranges = "", []
    for piece in pieces:
        ranges.append(styled := QTextLayout.FormatRange())
        shown = piece.text if isinstance(piece, Text) else "x"
        styled.start, styled.length, text = len(text), len(shown), text + shown
        if not isinstance(piece, Text):
            styled.format.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            styled.format.setFontLetterSpacing(width_of(piece, theme.BASE_SIZE) - theme.advance(shown))
        elif piece.bold:
            styled.format.setFontWeight(QFont.Weight.Bold)
    layout = QTextLayout(text, theme.font())
    layout.setFormats(ranges)
    layout.beginLayout()
    while (one := layout.createLine()).isValid():
        one.setLineWidth(WIDTH)
    layout.endLayout()


def with_ours(pieces):
    arrange(pieces, WIDTH, theme.BASE_SIZE, 5, 100)


def wrapping(wrap):
    """A new line each time, so that no cache has its rows."""
    blow = (
        strong("Asta"),
        " strikes ",
        strong("Goblin 12"),
        " with a sword: ",
        Face(17),
        " against 13, ",
        Pill("a hit"),
    )
    return lambda: wrap(line(*blow, f", for {next(turns)} damage. It is still on its feet."))


if __name__ == "__main__":
    start_qt(display=True)
    theme.apply_theme("dark")
    theme.apply_style_sheet()
    rivals = {
        "QPushButton / ours": (
            buttons(QPushButton, lambda button, text: button.setText(f"{text}  N")),
            buttons(Button, lambda button, text: button.set_caption(text, "N")),
        ),
        "QComboBox / ours, 50 options": drop_downs(50),
        "QComboBox / ours, 1,000 options": drop_downs(1000),
        "QTextLayout / ours": (wrapping(with_qt), wrapping(with_ours)),
    }
    for name, works in rivals.items():
        show(name, *median_pair([[seconds(work) for work in works] for _ in range(301)]), "µs", 10**6)
