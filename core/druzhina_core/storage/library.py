"""The campaign's records as they are now: a cache of its journal, on disk and in memory."""

from collections.abc import Collection as Group
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import bindparam, case, delete, func, insert, select

from druzhina_core.campaign.entries import Key, Kind, Line
from druzhina_core.campaign.ledger import Ledger
from druzhina_core.campaign.records import DefaultRules, Record, mended, record_of, without_circles
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Stash
from druzhina_core.storage.database import Database
from druzhina_core.storage.schema import campaign_entries, campaign_lines, library, seal

Held = TypeVar("Held", bound=Record)
_decode = msgspec.json.Decoder(Line).decode
_KEYS_AT_ONCE = 500
# The id settles a tie alike on every laptop. Undated entries have no ticks, and keep the order in which they came.
IN_ORDER = (
    campaign_entries.c.tick,
    case((campaign_entries.c.tick > 0, campaign_entries.c.id)),
    campaign_lines.c.number,
)
_ONE = (library.c.kind == bindparam("of")) & (library.c.id == bindparam("key"))
_READ = select(library).where(_ONE)
_DROP = delete(library).where(_ONE)
_SIZE = select(func.count()).where(library.c.kind == bindparam("of"), ~library.c.trashed)


class Folded(NamedTuple):
    position: int
    line: Line


class _Known(NamedTuple):
    position: int
    trashed: bool
    record: Any


def read_line(body: str, sealed: int | None) -> Line | None:
    """A damaged value is left out. None if the line cannot be read at all."""
    try:
        line = _decode(body)
    except (msgspec.DecodeError, TypeError):
        return None
    return line if seal(body) == sealed else mended(line)


class Library:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._known: dict[Kind, dict[str, _Known]] = {}
        self._live: dict[Kind, dict[str, Any]] = {}
        self._generation: object = None

    def live(self, kind: Kind) -> Mapping[str, Any]:
        """In the order in which they were added. The result never changes afterwards."""
        known = self._of(kind)
        if kind not in self._live:
            live = {key: one.record for key, one in _in_order(known) if not one.trashed}
            self._live[kind] = without_circles(live) if kind == "party" else live
        return self._live[kind]

    def everything(self, kind: Kind) -> list[tuple[Any, bool]]:
        """Each record, with whether it is in the trash."""
        live = self.live(kind)
        return [(live.get(key, one.record), one.trashed) for key, one in _in_order(self._of(kind))]

    def trashed(self, kind: Kind) -> dict[str, Any]:
        return {key: one.record for key, one in _in_order(self._of(kind)) if one.trashed}

    def get(self, key: Key) -> Record | None:
        kind, record_id = key
        known = self._of(kind).get(record_id)
        return self.live(kind).get(record_id) or (known.record if known else Stash() if kind == "stash" else None)

    def stash(self) -> Stash:
        return self.live("stash").get("") or Stash()

    def house_rules(self) -> HouseRules:
        saved: DefaultRules = self.live("rules").get("") or DefaultRules()
        return saved.rules

    def size(self, kind: Kind) -> int:
        """Outside the trash. A kind that is not in memory is counted, not read."""
        with self.database.transaction(write=False) as connection:
            if kind in self._known:
                return len(self.live(kind))
            return int(connection.execute(_SIZE, {"of": kind}).scalar_one())

    def cached(self, key: Key) -> Folded | None:
        row = self.database.connection.execute(_READ, {"of": key[0], "key": key[1]}).first()
        return Folded(row.position, _decode(row.body)) if row and seal(row.body) == row.seal else None

    def from_journal(self, keys: Group[Key], unread: set[Key] | None = None) -> dict[Key, Folded | None]:
        found: dict[Key, Folded | None] = dict.fromkeys(keys)
        for key, rows in groupby(self._lines(keys, set() if unread is None else unread), lambda row: row[1].key):
            numbered = list(rows)
            if whole := Ledger(line for _, line in numbered).whole:
                found[key] = Folded(next((number for number, line in numbered if line.creates), 0), whole)
        return found

    def ledger(self, key: Key) -> Ledger:
        with self.database.transaction(write=False):
            return Ledger(line for _, line in self._lines([key], set()))

    def postings(self, key: Key) -> dict[int, Line | None]:
        """Each line that counts as plain postings, by its number."""
        with self.database.transaction(write=False):
            lines = dict(self._lines([key], set()))
        return dict(zip(lines, Ledger(lines.values()).postings, strict=True))

    def store(self, records: Mapping[Key, Folded | None]) -> None:
        rows = []
        for (kind, record_id), one in records.items():
            known = self._known.get(kind)
            live = self._live.pop(kind, None)
            if one and one.line.place != "erased":
                body, trashed = msgspec.json.encode(one.line).decode(), one.line.place == "trash"
                place = {"position": one.position, "kind": kind, "id": record_id, "trashed": trashed}
                rows.append({**place, "body": body, "seal": seal(body)})
                if known is not None:
                    was, known[record_id] = known.get(record_id), _known(one)
                    edited = was and (was.position, was.trashed, trashed) == (one.position, False, False)
                    if live and edited and len(records) == 1 and kind != "party":  # No need to sort them all again.
                        self._live[kind] = {**live, record_id: known[record_id].record}
            elif known is not None:
                known.pop(record_id, None)
        if records:
            self.database.connection.execute(_DROP, [{"of": kind, "key": key} for kind, key in records])
        if rows:
            self.database.connection.execute(insert(library), rows)

    def _of(self, kind: Kind) -> dict[str, _Known]:
        with self.database.transaction(write=False) as connection:
            if self._generation != (generation := self.database.generation):
                self._known, self._live, self._generation = {}, {}, generation
            if kind not in self._known:
                query = select(library.c.id, library.c.position, library.c.body, library.c.seal)
                rows = connection.execute(query.where(library.c.kind == kind)).all()
                found = {key: Folded(at, _decode(body)) for key, at, body, sealed in rows if seal(body) == sealed}
                refolded = self.from_journal([(kind, row.id) for row in rows if row.id not in found])
                found |= {key: one for (_, key), one in refolded.items() if one}
                self._known[kind] = {key: _known(one) for key, one in found.items()}
        return self._known[kind]

    def _lines(self, keys: Group[Key], unread: set[Key]) -> Iterator[tuple[int, Line]]:
        """Those that count, by record and then in order."""
        lines, entries = campaign_lines.c, campaign_entries.c
        query = (
            select(lines.number, lines.record, lines.body, lines.seal)
            .join(campaign_entries)
            .where(entries.counts, lines.kind == bindparam("kind"), lines.record.in_(bindparam("ids", expanding=True)))
            .order_by(lines.record, *IN_ORDER)
        )
        for kind, group in groupby(sorted(keys), lambda key: key[0]):
            ids = [record_id for _, record_id in group]
            for start in range(0, len(ids), _KEYS_AT_ONCE):
                batch = {"kind": kind, "ids": ids[start : start + _KEYS_AT_ONCE]}
                for number, record_id, body, sealed in self.database.connection.execute(query, batch).all():
                    if (line := read_line(body, sealed)) and line.key == (kind, record_id):
                        yield number, line
                    else:
                        unread.add((kind, record_id))


def _known(one: Folded) -> _Known:
    return _Known(one.position, one.line.place != "live", record_of(one.line))


def _in_order(known: dict[str, _Known]) -> Iterable[tuple[str, _Known]]:
    return sorted(known.items(), key=lambda pair: pair[1].position)


class Collection(Generic[Held]):
    """One kind of record, with its type."""

    def __init__(self, records: Library, kind: Kind) -> None:
        self._library = records
        self.kind = kind

    def all(self) -> Mapping[str, Held]:
        return self._library.live(self.kind)

    def trashed(self) -> Mapping[str, Held]:
        return self._library.trashed(self.kind)
