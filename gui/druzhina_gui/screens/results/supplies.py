"""The table of what the fight took from the party's stash."""

from msgspec import Struct

from druzhina_core.rules.results.payout import lacking_in_stash
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.pieces import Line, Text, join
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView


class SupplyLine(Struct, frozen=True):
    id: str
    words: Line


class SuppliesView(RowView[SupplyLine]):
    def __init__(self, desk: Desk) -> None:
        columns: list[Column[SupplyLine]] = [Column("item", "", 300, lambda row: row.words, stretch=1)]
        super().__init__(tr("Taken from the stash"), columns, desk.guard, row_height=25, text_size=12)
        self.desk = desk

    def refresh(self) -> None:
        state, session = self.desk.state, self.desk.session
        lacking: dict[str, int] = lacking_in_stash(state, session.shelf) if session else {}
        warning = tr("the stash no longer has enough: a shortfall of {n}")
        rows = []
        for name, count in state.from_stash.items():
            short = Text(warning.format(n=lacking[name]), "bad") if name in lacking else ""
            rows.append(SupplyLine(name, join(" — ", (word_items({name: count}), short))))
        self.set_rows(rows)
