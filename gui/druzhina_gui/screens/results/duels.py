"""The table of duels: who fought, and how each ended."""

from msgspec import Struct

from druzhina_core.model.encounter import Encounter
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.duel_events import as_ruled, duel_title, word_duel_result, word_fighters
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView


class DuelLine(Struct, frozen=True):
    id: int
    fighters: str
    result: str


class DuelsView(RowView[DuelLine]):
    def __init__(self, desk: Desk) -> None:
        columns: list[Column[DuelLine]] = [
            Column("duel", "", 96, lambda row: duel_title(row.id)),
            Column("fighters", "", 220, lambda row: row.fighters, stretch=2),
            Column("result", "", 300, lambda row: row.result, stretch=3),
        ]
        super().__init__(tr("Duels"), columns, desk.guard, row_height=36, text_size=12, text_rows=2)

    def show_state(self, state: Encounter) -> None:
        duels = [as_ruled(state, index) for index in range(len(state.duels))]
        self.set_rows(
            [DuelLine(at, word_fighters(duel, state), word_duel_result(duel, state)) for at, duel in enumerate(duels)]
        )
