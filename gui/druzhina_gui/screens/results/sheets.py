"""The table of what the GM changed on the members' sheets, with a tick for each change that the party keeps."""

from msgspec import Struct

from druzhina_core.model.commands import KeepChange
from druzhina_core.rules.results.sheet_changes import SheetChange, sheet_changes
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.result_events import word_sheet_change, word_what_is_kept
from druzhina_gui.narration.pieces import Tick, muted
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView


class ChangeLine(Struct, frozen=True):
    id: tuple[int, str]
    name: str
    change: SheetChange


def _menu(row: ChangeLine) -> dict[str, str]:
    return {"kept": tr("Do not keep") if row.change.kept else tr("Keep")}


class SheetChangesView(RowView[ChangeLine]):
    def __init__(self, desk: Desk) -> None:
        toggle: Clicked[ChangeLine] = Clicked(lambda row: desk.do(KeepChange(*row.id, not row.change.kept)))
        columns: list[Column[ChangeLine]] = [
            Column("kept", "", 28, lambda row: Tick(row.change.kept), toggle),
            Column("name", "", 140, lambda row: row.name, stretch=1),
            Column("change", "", 260, lambda row: word_sheet_change(row.change), stretch=3),
            Column("why", "", 200, lambda row: muted(word_what_is_kept(row.change)), stretch=2),
        ]
        super().__init__(tr("Changes to sheets"), columns, desk.guard, row_height=25, text_size=12)
        self.desk = desk
        attach_menu(self, lambda: cell_choices(self, _menu), desk.guard)

    def refresh(self) -> None:
        session = self.desk.session
        changes = sheet_changes(session.state, session.shelf) if session else []
        self.set_rows([ChangeLine((one.who, one.field), self.desk.state.name_of(one.who), one) for one in changes])
