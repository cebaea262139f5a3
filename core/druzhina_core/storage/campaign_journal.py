"""The campaign's journal in its file: appending entries, and working out which of them count."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import takewhile
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Row, func, insert, select, update

from druzhina_core.campaign.entries import IMPORTS, MARKS, PLAYED, CampaignEntry, Key, Line, Page, Shift, What
from druzhina_core.campaign.ledger import Ledger
from druzhina_core.campaign.plans import new_id
from druzhina_core.campaign.records import KINDS, fault_in, record_name, record_of
from druzhina_core.play.journal import Clock
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.database import Database
from druzhina_core.storage.library import Folded, Library, read_line
from druzhina_core.storage.schema import IS_LIVE, campaign_entries, campaign_lines, encounters, seal

_entries, _lines = campaign_entries.c, campaign_lines.c
_decode = msgspec.json.Decoder(CampaignEntry).decode
_LAST_TICK = select(func.max(_entries.tick))
_LAST_NUMBER = select(func.max(_entries.number))
_OWN = _entries.via.is_(None)
_IS_MARK = _entries.what.in_(MARKS)


def microseconds(moment: datetime) -> int:
    return max(0, round(moment.timestamp() * 1_000_000))


def tick_after(seen: object, moment: datetime) -> int:
    """C9: later than what was seen, whatever the clock says."""
    return max(microseconds(moment), seen + 1 if isinstance(seen, int) and seen < 2**60 else 0)


def place_of(entry: CampaignEntry | Row[Any]) -> tuple[int, str]:
    """As `library.IN_ORDER`."""
    return entry.tick, entry.id if entry.tick else ""


def latest_mark(marks: Iterable[CampaignEntry]) -> CampaignEntry | None:
    return max(marks, key=place_of, default=None)


def read_header(body: str) -> CampaignEntry | None:
    try:
        return _decode(body)
    except (msgspec.DecodeError, TypeError):
        return None


class CampaignJournal:
    def __init__(self, database: Database, library: Library, clock: Clock) -> None:
        self.database = database
        self.library = library
        self.clock = clock
        self._stale: set[Key] | None = None  # Records to fold anew when the change in progress ends.
        self._via: int | None = None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One transaction. The records follow at its end, so nothing is decided on a state halfway."""
        if self._stale is not None:
            yield
            return
        with self.database.transaction():
            self._stale = set()
            try:
                yield
                self._settle()
            finally:
                self._stale = self._via = None

    def begin_import(self, entry: CampaignEntry) -> int:
        """All that the change in progress adds from here on belongs to this entry, and is undone with it."""
        (self._via,) = self.add([entry])
        return self._via

    def complete(self, number: int, entry: CampaignEntry) -> None:
        """Fills in an import's entry, once it is known what the import did."""
        self._update(number, **{column: value for column, value in _row(entry).items() if column != "counts"})
        self._add_lines([(number, entry)], sound=True)
        self._touch(line.key for line in entry.lines)

    def stamped(self, entry: CampaignEntry) -> CampaignEntry:
        moment = self.clock()
        tick = tick_after(self.database.connection.execute(_LAST_TICK).scalar(), moment)
        return replace(entry, id=entry.id or new_id(), tick=tick, at=entry.at or (None if entry.id else moment))

    def append(self, entry: CampaignEntry) -> CampaignEntry:
        """A new entry is the latest, so its lines are folded onto the cached records, however long their past."""
        with self.changing():
            entry = self.stamped(entry)
            self._insert([entry], sound=True)
            for line in entry.lines:
                needs_past = line.creates or line.tally or line.key in (self._stale or ())
                cached = None if needs_past else self.library.cached(line.key)
                whole = cached and Ledger([cached.line, line]).whole
                if cached and whole:
                    self.library.store({line.key: Folded(cached.position, whole)})
                else:
                    self._touch([line.key])
        return entry

    def add(self, entries: Sequence[CampaignEntry], *, sound: bool = True) -> list[int]:
        """Entries that have their ids and ticks already."""
        with self.changing():
            numbers = self._insert(entries, sound=sound)
            self._touch(line.key for entry in entries for line in entry.lines)
            self._recount_around(entries)
        return numbers

    def merge(self, entries: Sequence[CampaignEntry]) -> None:
        """C4: entries that are not here, or only on the shelf."""
        shelved = {row.id: row.number for row in self._rows(_entries.shelved)}
        returned = [entry for entry in entries if entry.id in shelved]
        for entry in returned:
            self._update(shelved[entry.id], via=self._via, shelved=False)
        self.add([entry for entry in entries if entry.id not in shelved])
        self._recount_around(returned)
        self._recount(row for entry in returned for row in self._rows(_entries.id == entry.id))

    def move(self, entry: CampaignEntry) -> None:
        """Gives an entry that is here the tick that `entry` has."""
        with self.changing():
            number = self.number_of(entry.id)
            self._update(number, tick=entry.tick, body=_row(entry)["body"])
            self._touch_lines_of(number)

    def headers(self, *conditions: ColumnElement[bool]) -> dict[str, CampaignEntry]:
        """The entries that are here, without their lines."""
        rows = self._rows(~_entries.shelved, *conditions)
        return {header.id: header for row in rows if (header := read_header(row.body))}

    def mark(self, entry: CampaignEntry, *, counts: bool, shifts: Sequence[Shift] = ()) -> None:
        """Undo or redo. An import goes to the shelf with all that it brought, as if it had never come (C8)."""
        mark = CampaignEntry(what="redo" if counts else "undo", page=entry.page, target=entry.id, shifts=tuple(shifts))
        with self.changing():
            self.add([self.stamped(mark)])
            if entry.what in IMPORTS:
                whole = (_entries.via == self.number_of(entry.id)) | (_entries.id == entry.id)
                self.database.connection.execute(update(campaign_entries).where(whole).values(shelved=not counts))
                self._recount(self._rows(whole))
                self._recount_around(self._rows(whole))
                # The payout of a fight that was played on here is this campaign's own from now on.
                kept = update(campaign_entries).where(_entries.shelved, _entries.counts)
                self.database.connection.execute(kept.values(shelved=False, via=None))

    def last_shifts(self, entry: CampaignEntry) -> tuple[Shift, ...]:
        """Those of an import's latest undo or redo, or else its own."""
        return (self._latest(_entries.target == entry.id, _IS_MARK, _OWN) or entry).shifts

    def follow_fight(self, fight: str, payout: CampaignEntry | None = None) -> None:
        """After a head of this fight has moved. `payout` is entered unless it has been."""
        with self.changing():
            known = self._rows(_entries.id == payout.id) if payout else []
            if payout and not known:
                self.add([payout if payout.tick else self.stamped(payout)])
            elif known and known[0].shelved:
                self._update(known[0].number, via=self._via, shelved=False)
            self._recount(self._payouts(fight))

    def undoable(self, page: Page) -> CampaignEntry | None:
        return self._latest(_entries.page == page, _OWN, ~_IS_MARK, _entries.counts) if page else None

    def redoable(self, page: Page) -> CampaignEntry | None:
        """The last that was undone on this page, unless something else was done there since."""
        undone: list[str] = []
        with self.database.transaction(write=False) as connection:
            on_page = select(_entries.what, _entries.target).where(_entries.page == page, _OWN)
            with connection.execute(on_page.order_by(_entries.number.desc())) as rows:
                marks = list(takewhile(lambda row: row.what in MARKS, rows))
        for what, target in reversed(marks):
            undone = [one for one in undone if one != target] + [target] * (what == "undo")
        entry = self.header(undone[-1]) if undone and page else None
        superseded = entry and entry.what in IMPORTS and entry != self._latest(_entries.what.in_(IMPORTS), _OWN)
        return None if superseded else entry

    def last_import(self) -> CampaignEntry | None:
        return self._latest(_entries.what.in_(IMPORTS), _OWN, _entries.counts)

    def has(self, what: What, target: str = "") -> bool:
        return self._latest(_entries.what == what, _entries.target == target, _entries.counts) is not None

    def header(self, entry_id: str) -> CampaignEntry | None:
        """The entry without its lines."""
        return self._latest(_entries.id == entry_id)

    def number_of(self, entry_id: str) -> int:
        return int(self._rows(_entries.id == entry_id)[0].number)

    def counts(self, entry_id: str) -> bool:
        return bool(self._rows(_entries.id == entry_id, _entries.counts))

    def creation_of(self, member: str) -> Line | None:
        """The latest, whether it counts or not."""
        query = select(_lines.body, _lines.seal).where(_lines.kind == "party", _lines.record == member)
        rows = self.database.read(query.where(_lines.body.contains('"creates"')).order_by(_lines.number.desc()))
        return next((line for row in rows if (line := read_line(*row)) and line.creates and line.id == member), None)

    def starters(self) -> list[CampaignEntry]:
        return self.read(_entries.what == "starter", _entries.counts)

    def untouched_starters(self) -> set[Key]:
        query = select(_lines.kind, _lines.record).join(campaign_entries).where(_entries.counts)
        with self.database.transaction(write=False) as connection:
            starters = connection.execute(query.where(_entries.what == "starter")).all()
            ids = [row.record for row in starters]
            touched = connection.execute(query.where(_entries.what != "starter", _lines.record.in_(ids))).all()
        return {(kind, record) for kind, record in set(starters) - set(touched)}

    def read(self, *conditions: ColumnElement[bool], damaged: list[Refusal] | None = None) -> list[CampaignEntry]:
        """Whole entries, in the order in which they came. What is damaged is left out, and listed in `damaged`."""
        lines: dict[int, list[Line]] = {}
        broken = set()
        with self.database.transaction(write=False) as connection:
            query = select(_lines.entry, _lines.body, _lines.seal).join(campaign_entries).where(*conditions)
            for number, body, sealed in connection.execute(query.order_by(_lines.number)):
                if line := read_line(body, sealed):
                    lines.setdefault(number, []).append(line)
                if line is None or (seal(body) != sealed and line != msgspec.json.decode(body, type=Line)):
                    broken.add(number)
            headers = {row.number: read_header(row.body) for row in self._rows(*conditions)}
        if damaged is not None:
            broken |= {number for number, header in headers.items() if header is None}
            damaged += [Refusal(Reason.ENTRY_DAMAGED, number=number) for number in sorted(broken)]
        return [replace(one, lines=tuple(lines.get(number, ()))) for number, one in headers.items() if one]

    def lines_of(self, key: Key, condition: ColumnElement[bool]) -> list[tuple[CampaignEntry, Line]]:
        """One record's, each with its entry, in order."""
        own = select(_lines.entry).where(_lines.kind == key[0], _lines.record == key[1]).correlate(None)
        entries = sorted(self.read(condition, _entries.number.in_(own)), key=place_of)
        return [(entry, line) for entry in entries for line in entry.lines if line.key == key]

    def played_since_payout(self, fight: str) -> set[Key]:
        """The records that play has changed since this fight paid."""
        paid = select(_entries.tick).where(_entries.target == fight, _entries.what == "payout", _entries.counts)
        later = _entries.tick > paid.correlate(None).scalar_subquery()
        query = select(_lines.kind, _lines.record).join(campaign_entries).distinct()
        rows = self.database.read(query.where(_entries.counts, _entries.what.in_(PLAYED), later))
        return {(kind, record) for kind, record in rows}

    def should_count(self, row: Row[Any]) -> bool:
        """At most one payout of a fight counts: the one that a head says is applied, or else one that is kept."""
        rivals = [row.id]
        if row.what == "payout":
            if applied := self._applied(row.target):
                return row.id in applied
            rivals = [one.id for one in self._payouts(row.target)]
        heeds_marks = not row.shelved and row.what not in IMPORTS
        marks = self._rows(_entries.target.in_(rivals), _IS_MARK, ~_entries.shelved) if heeds_marks else []
        if not marks:
            return not row.shelved and row.what != "payout"
        latest = max(marks, key=place_of)
        return (latest.what, latest.target) == ("redo", row.id)

    def keep_payout(self, payout: str) -> None:
        """It outlives the step that applied it, which is erased or damaged, until the fight is applied again."""
        if entry := self.header(payout):
            self.mark(entry, counts=True)

    def pay_only(self, fight: str, payout: str = "") -> None:
        """Where no head says which payout of a fight counts, the marks do."""
        self.follow_fight(fight)
        counting = next((row.id for row in self._payouts(fight) if row.counts), "")
        if counting != payout and not self._applied(fight):
            if payout:
                self.keep_payout(payout)
            else:
                self.mark(CampaignEntry(what="payout", id=counting), counts=False)

    def _payouts(self, fight: str) -> Sequence[Row[Any]]:
        return self._rows(_entries.target == fight, _entries.what == "payout")

    def _applied(self, fight: str) -> set[str]:
        heads = select(encounters.c.paid).where(encounters.c.uid == fight, ~encounters.c.shelved)
        return set(self.database.connection.execute(heads).scalars()) - {""}

    def _insert(self, entries: Sequence[CampaignEntry], *, sound: bool) -> list[int]:
        connection = self.database.connection
        numbered = list(enumerate(entries, (connection.execute(_LAST_NUMBER).scalar() or 0) + 1))
        if numbered:
            rows = [{**_row(entry), "number": number, "via": self._via} for number, entry in numbered]
            connection.execute(insert(campaign_entries), rows)
            self._add_lines(numbered, sound=sound)
        return [number for number, _ in numbered]

    def _add_lines(self, numbered: Iterable[tuple[int, CampaignEntry]], *, sound: bool) -> None:
        rows = []
        for number, entry in numbered:
            for line in entry.lines:
                body = msgspec.json.encode(line).decode()
                sealed = seal(body) if sound or not fault_in(line) else None
                rows.append({"entry": number, "kind": line.kind, "record": line.id, "body": body, "seal": sealed})
        if rows:
            self.database.connection.execute(insert(campaign_lines), rows)

    def _rows(self, *conditions: ColumnElement[bool]) -> Sequence[Row[Any]]:
        return self.database.read(select(campaign_entries).where(*conditions).order_by(_entries.number))

    def _latest(self, *conditions: ColumnElement[bool]) -> CampaignEntry | None:
        query = select(_entries.body).where(*conditions).order_by(_entries.number.desc()).limit(1)
        return next((read_header(body) for body in self.database.read_column(query) if body), None)

    def _update(self, number: int, **values: object) -> None:
        self.database.connection.execute(update(campaign_entries).where(_entries.number == number).values(values))

    def _recount_around(self, entries: Iterable[CampaignEntry | Row[Any]]) -> None:
        """Those whose counting these entries bear on: the targets of marks, and the payouts of a fight."""
        for what, target in {(entry.what, entry.target) for entry in entries if entry.target}:
            for row in self._rows(_entries.id == target) if what in MARKS else ():
                self._recount(self._payouts(row.target) if row.what == "payout" else [row])
            self._recount(self._payouts(target) if what == "payout" else ())

    def _recount(self, rows: Iterable[Row[Any]]) -> None:
        for row in rows:
            if self.should_count(row) != row.counts:
                self._update(row.number, counts=not row.counts)
                self._touch_lines_of(row.number)

    def _touch_lines_of(self, number: int) -> None:
        keys = self.database.connection.execute(select(_lines.kind, _lines.record).where(_lines.entry == number))
        self._touch((kind, record) for kind, record in keys if kind in KINDS.values())

    def _touch(self, keys: Iterable[Key]) -> None:
        assert self._stale is not None
        self._stale.update(keys)

    def _settle(self) -> None:
        missing: set[str] = set()
        while self._stale:
            unread: set[Key] = set()
            records, self._stale = self.library.from_journal(self._stale, unread), set()
            if lost := next((cached for key in unread if (cached := self.library.cached(key))), None):
                # The cache is all that is left of those lines.
                raise Refusal(Reason.RECORD_DAMAGED, name=record_name(record_of(lost.line)))
            self.library.store(records)
            missing |= {record_id for (kind, record_id), one in records.items() if kind == "party" and one is None}
            for member in [one for one in sorted(missing) if self._is_referred_to(one)]:
                missing.remove(member)
                self._keep(member)

    def _is_referred_to(self, member: str) -> bool:
        here = (IS_LIVE, encounters.c.members.contains(member, autoescape=True))
        lines = select(_lines.number).join(campaign_entries).where(_entries.counts, _entries.what.not_in(IMPORTS))
        others = self.library.live("party").values()
        return bool(
            self.database.connection.execute(lines.where(_lines.kind == "party", _lines.record == member)).first()
            or self.database.connection.execute(select(encounters.c.id).where(*here)).first()
            or any(member in (one.master, *(guard.link for guard in one.vitals.bodyguards)) for one in others)
        )

    def _keep(self, member: str) -> None:
        """C5. One who was never in this party has no creation to keep."""
        if start := self.creation_of(member):
            self.add([self.stamped(CampaignEntry(what="stay", subject=start.values["name"], lines=(start,)))])


def _row(entry: CampaignEntry) -> dict[str, object]:
    columns = {field: getattr(entry, field) for field in ("id", "what", "tick", "page", "target")}
    return {**columns, "body": msgspec.json.encode(replace(entry, lines=())).decode(), "counts": entry.what != "payout"}
