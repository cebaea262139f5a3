"""The trash's screen, where deleted encounters and library entries are brought back or erased."""

from typing import Any

from msgspec import Struct

from druzhina_core.campaign.changes import BringBack, Erase
from druzhina_core.campaign.entries import Kind
from druzhina_core.campaign.records import Record, record_name
from druzhina_core.model.party import Creature, Member
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Icon, Line, line
from druzhina_gui.panels.tables.creatures import FOES_SIDE, PARTY_SIDE, with_token
from druzhina_gui.theme import GAP
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.messages import choose
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.view import RowView

_ICONS = {"items": "backpack", "conditions": "sparkles"}


class Discarded(Struct, frozen=True):
    id: tuple[Kind | None, Any]  # The collection, or None for an encounter, and the id within it.
    name: Line


def _origin(one: Discarded) -> str:
    return tr(terms.COLLECTIONS[one.id[0]]) if one.id[0] else tr("Encounters")


def _name(kind: Kind, record: Record) -> Line:
    if isinstance(record, Creature | Member):
        return with_token(record.sheet, PARTY_SIDE if isinstance(record, Member) else FOES_SIDE)
    return line(Icon(_ICONS.get(kind, "scroll-text")), record_name(record))


class TrashScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        columns: list[Column[Discarded]] = [
            Column("name", tr("Name"), 200, lambda one: one.name, stretch=1),
            Column("from", tr("Came from"), 160, _origin, stretch=1),
        ]
        self.view = self.main_view = RowView(
            tr("Trash"),
            columns,
            desk.guard,
            empty=tr("Whatever you delete waits here, for as long as you like."),
            row_height=32,
        )
        self.view.on_delete = self._erase
        self.restore = Button(tr("Bring back"), lambda: self._settle(erase=False), primary=True, icon="undo-2")
        self.erase = Button(tr("Erase for good…"), self._erase, "Del", icon="trash-2")
        self.setLayout(column(row(self.restore, STRETCH, self.erase), self.view, gap=GAP))
        attach_menu(self.view, self._menu, desk.guard)
        self.view.selection_changed.connect(self._enable)
        desk.campaign_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        rows = [
            Discarded((None, one.id), line(Icon("swords"), one.title))
            for one in self.desk.campaign.listings(trashed=True)
        ]
        for kind in terms.COLLECTIONS:
            trashed = self.desk.campaign.library.trashed(kind).values()
            rows += [Discarded((kind, one.id), _name(kind, one)) for one in trashed]
        self.view.set_rows(rows)
        self._enable()

    def _menu(self) -> Choices:
        buttons = (self.restore, self.erase) if self.view.selected() else ()
        return [(button.caption, button.click) for button in buttons]

    def _enable(self) -> None:
        for button in (self.restore, self.erase):
            button.setEnabled(bool(self.view.selected()))

    def _erase(self) -> None:
        count = len(self.view.selected())
        question = plural(
            "Erase {n} entry for good? What a fight has paid the party stays paid.",
            "Erase {n} entries for good? What a fight has paid the party stays paid.",
            count,
        )
        if count and choose(self, question, [tr("Erase")]) == 0:
            self._settle(erase=True)

    def _settle(self, erase: bool) -> None:
        chosen = [one.id for one in self.view.selected()]
        records = tuple((kind, key) for kind, key in chosen if kind)
        self.desk.change((Erase if erase else BringBack)(records, tuple(key for kind, key in chosen if not kind)))
