"""The tables above the roster. With cues or treasure, they fold into one line when the roster needs their room."""

from PySide6.QtWidgets import QWidget

from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import join
from druzhina_gui.narration.prompts.treasure import word_treasure
from druzhina_gui.panels.fold_heading import FoldHeading
from druzhina_gui.panels.treasure import TreasureView
from druzhina_gui.screens.prep.cues import CuesView
from druzhina_gui.screens.prep.sides import SidesView
from druzhina_gui.theme import px
from druzhina_gui.widgets.layouts import column, holder

_GAP, _EDGE = 8, 4


class Setting(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.sides, self.cues, self.treasure = SidesView(desk), CuesView(desk), TreasureView(desk)
        tables = holder(column(self.sides, self.cues, self.treasure, gap=_GAP, margins=(_GAP, _EDGE)), "card")
        self.heading = FoldHeading(tr("Sides, cues and treasure"), tables, lambda: self.choose(not self.heading.folded))
        self._chosen: bool | None = None  # Whether the GM wants it folded.
        self.setLayout(column(self.heading, tables, gap=0))
        self.heading.hide()
        desk.opened.connect(self._forget_choice)

    def refresh(self, room: int) -> None:
        """`room` is the height that the roster can spare."""
        tables = (self.sides, self.cues, self.treasure)
        for table in tables:
            table.refresh()
        cues = [f"{row.moment}: {row.cue.text or row.brought}" for row in self.cues.rows.rows]
        extras = [*cues, *map(word_treasure, self.treasure.rows.rows)]
        crowded = bool(extras) and sum(one.maximumHeight() + px(_GAP) for one in tables if one.rows.rows) > room
        self.heading.show_gist(join(" · ", extras))
        self.heading.setVisible(crowded)
        self.heading.fold(crowded and self._chosen is not False)

    def choose(self, folded: bool) -> None:
        self._chosen = folded
        self.heading.fold(folded)

    def _forget_choice(self) -> None:
        self._chosen = None
