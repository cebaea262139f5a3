"""A table of the results that folds into one line."""

from typing import Any

from PySide6.QtWidgets import QWidget

from druzhina_gui.narration.pieces import Part
from druzhina_gui.panels.fold_heading import HEADING_HEIGHT, FoldHeading
from druzhina_gui.theme import px
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.view import RowView

_MOST_ROWS = 40


class Section(QWidget):
    def __init__(self, title: str, table: RowView[Any]) -> None:
        super().__init__()
        self.table = table
        self.chosen = False  # The GM has folded or opened it, so it stays that way.
        self.heading = FoldHeading(title, table, self.toggle)
        self.setLayout(column(self.heading, table, gap=0))

    def show_rows(self, gist: Part = "") -> None:
        """`gist` stands for the table while it is folded."""
        self.heading.show_gist(gist)
        self.table.fit_rows(0, _MOST_ROWS)
        self.setVisible(bool(self.table.rows.rows))

    @property
    def folded(self) -> bool:
        return self.heading.folded

    def fold(self, folded: bool) -> None:
        self.heading.fold(folded)

    def toggle(self) -> None:
        self.chosen = True
        self.fold(not self.folded)
        if not self.folded:
            self.table.fit_rows(0, _MOST_ROWS)

    def height_with(self, most_rows: int = _MOST_ROWS) -> int:
        table, count = self.table, min(self.table.rows.rowCount(), most_rows)
        header = 0 if table.horizontalHeader().isHidden() else table.horizontalHeader().height()
        body = 0 if self.folded else header + count * table.verticalHeader().defaultSectionSize()
        return px(HEADING_HEIGHT) + body
