"""What an import would bring: a table for each kind that it has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from druzhina_core.model.events import Added
from druzhina_core.model.party import LootRow, Member, counted
from druzhina_core.model.sheet import Sheet
from druzhina_core.storage.archive import Archive, FiledEncounter
from druzhina_core.transfer.planning import Comparison, HolderChange
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.pieces import Line, Pill, line, muted
from druzhina_gui.panels.arrivals import Arrival
from druzhina_gui.panels.tables.creatures import FOES_SIDE, PARTY_SIDE, columns_in_use, creature_columns, with_token
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.columns import Column, Row
from druzhina_gui.widgets.rows.view import RowView


class Beast(Struct, frozen=True):
    id: str
    sheet: Sheet
    is_duplicate: bool
    joining: Arrival | None  # The encounter.


class Hero(Struct, frozen=True):
    id: str
    sheet: Sheet
    fate: Line
    earned_xp: int
    master: str


class Fight(Struct, frozen=True):
    id: int
    filed: FiledEncounter
    is_duplicate: bool


def _named(name: str, is_duplicate: bool) -> Line:
    """The mark comes first, where a long name cannot push it out."""
    return line(Pill(tr("duplicate"), "accent"), " ", name) if is_duplicate else line(name)


def _cast(filed: FiledEncounter) -> str:
    added = (event for entry in filed.entries[: filed.head] for event in entry.events if isinstance(event, Added))
    counts = Counter(event.combatant.sheet.name for event in added)
    return ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts.items())


def _fate(member: Member, namesake: Member | None, outcome: str) -> Line:
    if namesake is None:
        return line(Pill(tr("new"), "good"))
    if outcome == "ours" or namesake == member:
        return line(muted(tr("no change")))
    return line(Pill(tr("updated") if outcome in ("theirs", "sheet") else tr("a namesake"), "accent"))


def _creature(one: Beast) -> Line:
    side = PARTY_SIDE if one.joining and one.sheet.kind == "hero" else FOES_SIDE
    copies, master = (one.joining.command.count, one.joining.master) if one.joining else (1, "")
    about = (f" ×{copies}" * (copies > 1), muted(" " + tr("master: {master}").format(master=master)) if master else "")
    token = "" if master else token_of(one.sheet, side, 20)  # A minion's side is its master's.
    return line(token, _named(one.sheet.name, one.is_duplicate), *about)


class ImportTables(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._duplicates: set[str] = set()  # The records that the choice about duplicates applies to.
        self.rows_wanted = 0
        of_a_hero: list[Column[Any]] = [one for one in creature_columns() if one.key not in ("name", "xp", "tags")]
        heroes: list[Column[Hero]] = [
            Column("name", tr("Hero"), 160, lambda one: with_token(one.sheet, PARTY_SIDE, 20), stretch=2),
            Column("fate", tr("In the party"), 120, lambda one: one.fate),
            Column("master", tr("Master"), 90, lambda one: one.master, stretch=1),
            Column("earned_xp", tr("XP"), 64, lambda one: one.earned_xp),
            *of_a_hero,
            Column("items", tr("Items"), 120, lambda one: word_items(counted(one.sheet.inventory)), stretch=2),
        ]
        encounters: list[Column[Fight]] = [
            Column("title", tr("Encounter"), 140, lambda one: _named(one.filed.title, one.is_duplicate), stretch=1),
            Column("cast", tr("Combatants"), 200, lambda one: _cast(one.filed), stretch=2),
        ]
        items: list[Column[LootRow]] = [
            Column("name", tr("Item"), 140, lambda one: _named(one.name, one.id in self._duplicates), stretch=2),
            Column("level", tr("Lvl"), 44, lambda one: terms.level(one.level)),
            Column("weight", tr("Frequency"), 84, lambda one: one.weight),
            Column("description", tr("Description"), 200, lambda one: one.description.replace("\n", " · "), stretch=3),
        ]
        creatures: list[Column[Any]] = [
            Column("name", tr("Name"), 200, _creature, stretch=2),
            *(one for one in creature_columns() if one.key != "name"),
        ]
        self.creatures = self._view(tr("Creatures"), creatures)
        self.heroes = self._view(tr("Party"), heroes)
        self.encounters = self._view(tr("Encounters"), encounters)
        self.items = self._view(tr("Items"), items)
        self._box = column(self.creatures, self.heroes, self.encounters, self.items, gap=10)
        self.setLayout(self._box)

    def _view(self, name: str, columns: list[Column[Row]]) -> RowView[Row]:
        return RowView(name, columns, self._desk.guard, row_height=26, text_size=12)

    def show_heroes(self, archive: Archive, found: Comparison, changes: Sequence[HolderChange]) -> None:
        """One whom a player's sheet updates is shown as they will be."""
        arrivals = {one.record.id: one for one in found.arrivals}
        after = {one.after.id: one.after for one in changes if isinstance(one.after, Member)}
        names = {
            one.id: one.sheet.name
            for one in (*self._desk.campaign.party.all().values(), *(one.record for one in archive.party))
        }
        heroes = []
        for member in (one.record for one in archive.party if not one.deleted):
            arrival = arrivals[member.id]
            ours = arrival.namesake if isinstance(arrival.namesake, Member) else None
            shown = after.get(member.id, ours or member) if arrival.outcome == "sheet" else member
            heroes.append(
                Hero(
                    member.id,
                    shown.sheet,
                    _fate(shown, ours, arrival.outcome),
                    shown.earned_xp,
                    names.get(shown.master, ""),
                )
            )
        self.heroes.set_rows(heroes)
        self.heroes.show_column("master", any(one.master for one in heroes))

    def show_archive(self, archive: Archive, found: Comparison, arrivals: Mapping[str, Arrival]) -> None:
        self._duplicates = {one.record.id for one in found.arrivals if one.outcome == "conflict"}
        creatures = enumerate(one.record for one in archive.bestiary if not one.deleted)
        self.creatures.set_rows(
            [
                Beast(str(index), one.sheet, one.id in self._duplicates, arrivals.get(one.sheet.name))
                for index, one in creatures
            ]
        )
        self.show_heroes(archive, found, ())
        self.encounters.set_rows(
            [
                Fight(index, one.filed, one.row is not None)
                for index, one in enumerate(match for fight in found.fights for match in fight.matches)
                if one.filed
            ]
        )
        self.items.set_rows([one.record for one in archive.items if not one.deleted])
        self.creatures.show_columns(columns_in_use([one.sheet for one in self.creatures.rows.rows]))
        self.items.show_column("description", any(one.description for one in self.items.rows.rows))
        views: tuple[RowView[Any], ...] = (self.creatures, self.heroes, self.encounters, self.items)
        counts = [view.rows.rowCount() for view in views]
        self.rows_wanted = sum(count + 2 for count in counts if count)
        for place, (view, count) in enumerate(zip(views, counts, strict=True)):
            view.setVisible(count > 0 or (view is self.creatures and not any(counts)))
            self._box.setStretch(place, 1 + min(count, 8))
