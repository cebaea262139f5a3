"""The notes and tables above the roster. They fold into one line when the roster needs their room."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from druzhina_core.model.commands import Describe
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import join
from druzhina_gui.narration.prompts.treasure import word_treasure
from druzhina_gui.panels.fold_heading import HEADING_HEIGHT, FoldHeading
from druzhina_gui.panels.treasure import TreasureView
from druzhina_gui.screens.prep.cues import CuesView
from druzhina_gui.screens.prep.sides import SidesView
from druzhina_gui.theme import px
from druzhina_gui.widgets.fields import Notes
from druzhina_gui.widgets.layouts import column, holder, scrolled

_GAP, _EDGE = 6, 4
_NO_NOTES, _NOTES = 33, 62


class Setting(QWidget):
    """`refit` is called when it wants another height."""

    def __init__(self, desk: Desk, refit: Callable[[], object]) -> None:
        super().__init__()
        self.desk, self._refit = desk, refit
        self.notes = Notes(tr("GM's notes"), lambda text: desk.do(Describe(desk.state.title, text)), _NO_NOTES)
        self.sides, self.cues, self.treasure = SidesView(desk), CuesView(desk), TreasureView(desk)
        tables = holder(column(self.sides, self.cues, self.treasure, gap=_GAP, margins=(_GAP, _EDGE)), "card")
        self._body = scrolled(column(self.notes, tables, gap=_GAP))
        self.heading = FoldHeading(tr("Notes and sides"), self._body, lambda: self.choose(not self.heading.folded))
        self._chosen: bool | None = None  # Whether the GM wants it folded.
        self.setLayout(column(self.heading, self._body, gap=0))
        self.heading.hide()
        self.notes.textChanged.connect(self._fit_notes)
        desk.opened.connect(self._start_over)

    def refresh(self) -> None:
        self.notes.show_text(self.desk.state.notes)
        for table in (self.sides, self.cues, self.treasure):
            table.refresh()
        cues = [f"{row.moment}: {row.cue.text or row.brought}" for row in self.cues.rows.rows]
        gist = [*cues, *map(word_treasure, self.treasure.rows.rows), *self.desk.state.notes.splitlines()[:1]]
        self.heading.show_gist(join(" · ", gist) or join(", ", (side.name for side in self.desk.state.sides.values())))

    def fit(self, room: int, roster: int) -> int:
        """It shares `room` with a roster that wants this height. Returns its own."""
        tables = [one.maximumHeight() + px(_GAP) for one in (self.sides, self.cues, self.treasure) if one.rows.rows]
        needed = self.notes.maximumHeight() + sum(tables) + 2 * px(_EDGE) + 2
        crowded = needed + roster > room
        if self._body.isAncestorOf(self.window().focusWidget() or self) and not self.heading.folded and crowded:
            self._chosen = False if self._chosen is None else self._chosen  # It never folds under the GM's hands.
        heading = px(HEADING_HEIGHT) * crowded
        self.heading.setVisible(crowded)
        self.heading.fold(crowded and self._chosen is not False)
        self._body.setFixedHeight(max(0, min(needed, room - heading)))
        return heading + self._body.maximumHeight() * (not self.heading.folded)

    def choose(self, folded: bool) -> None:
        self._chosen = folded
        self._refit()

    def _fit_notes(self) -> None:
        height = px(_NO_NOTES if self.notes.document().isEmpty() else _NOTES)
        if height != self.notes.maximumHeight():
            self.notes.setFixedHeight(height)
            self._refit()

    def _start_over(self) -> None:
        self._chosen = None
        self.notes.show_text(self.desk.state.notes, force=True)
