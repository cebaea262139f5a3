"""The table of the players' zombies, with a tick for each who stays with the party (S17)."""

from msgspec import Struct

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import KeepZombie
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.results.rewards import keepable_zombies
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Part, Tick, line, muted
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.screens.results.bands import TOKEN_SIZE
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView


class ZombieLine(Struct, frozen=True):
    id: int
    one: Combatant
    master: str
    kept: bool


def _fate(row: ZombieLine) -> Part:
    return muted(tr("stays with the party") if row.kept else tr("lies down again, and any share of XP is lost"))


def _menu(row: ZombieLine) -> dict[str, str]:
    return {"kept": tr("Do not keep") if row.kept else tr("Keep")}


class ZombiesView(RowView[ZombieLine]):
    def __init__(self, desk: Desk) -> None:
        def name(row: ZombieLine) -> Part:
            return line(token_of(row.one.sheet, emblems(desk.state)[row.one.side], TOKEN_SIZE), row.one.name)

        toggle: Clicked[ZombieLine] = Clicked(lambda row: desk.do(KeepZombie(row.id, not row.kept)))
        columns: list[Column[ZombieLine]] = [
            Column("kept", "", 28, lambda row: Tick(row.kept), toggle),
            Column("name", "", 160, name, stretch=1),
            Column("master", "", 160, lambda row: row.master and tr("master: {master}").format(master=row.master)),
            Column("fate", "", 200, _fate, stretch=2),
        ]
        super().__init__(tr("Zombies"), columns, desk.guard, row_height=27, text_size=12)
        attach_menu(self, lambda: cell_choices(self, _menu), desk.guard)

    def show_state(self, state: Encounter) -> None:
        kept = state.results.zombies
        self.set_rows(
            [ZombieLine(one.id, one, state.name_of(one.master or 0), one.id in kept) for one in keepable_zombies(state)]
        )
