"""Reads the chronicle from the campaign's journal and the encounters' digests. It replays no encounter."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, case, exists, func, select

from druzhina_core.campaign.entries import PLAYED, CampaignEntry, Key, Line
from druzhina_core.campaign.ledger import stands_alone, total
from druzhina_core.campaign.nights import GAP, Closed, Night, Note, cut_into_nights
from druzhina_core.model.encounter import Stage
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import fold
from druzhina_core.play.digest import AT_LARGE, Digest, Fate
from druzhina_core.play.sittings import Sitting
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import microseconds, read_header
from druzhina_core.storage.library import IN_ORDER, read_line
from druzhina_core.storage.schema import IS_LIVE, cached, campaign_entries, campaign_lines, encounters

_entries, _lines, _fights = campaign_entries.c, campaign_lines.c, encounters.c
_EPOCH_DAY, _DAY = 2440587.5, 86_400_000_000  # As a Julian day, and in microseconds.
_DAY_MADE = case((func.json_valid(_entries.body), func.julianday(func.json_extract(_entries.body, "$.at"))))
_FAR_FROM_ITS_TICK = func.abs((_DAY_MADE - _EPOCH_DAY) * _DAY - _entries.tick) > GAP // 2


def when_of(entry: CampaignEntry) -> int:
    """Ticks never go back, so after a clock that ran far ahead only `at` tells the night."""
    made = microseconds(entry.at) if entry.at else entry.tick
    return made if abs(made - entry.tick) > GAP else entry.tick


class Fought(Struct, frozen=True, kw_only=True):
    """One sitting of an encounter."""

    when: int
    at: datetime | None
    encounter: int
    title: str
    stage: Stage
    goes_on: bool  # On a later night.
    digest: Digest | None
    payout: CampaignEntry | None  # While it is applied.
    unapplied: bool


class Changed(Struct, frozen=True):
    """An entry of the journal, with only the lines of the party and its stash."""

    when: int
    at: datetime | None
    entry: CampaignEntry

    @property
    def is_play(self) -> bool:
        return self.entry.what in PLAYED


Happening: TypeAlias = Fought | Note | Changed


class LooseEnd(Struct, frozen=True):
    id: str
    fate: Fate
    encounter: int
    title: str

    def closed(self) -> Closed:
        return Closed(self.id, self.fate.name)


class _Sitting(NamedTuple):
    start: int
    end: int
    at: datetime | None
    encounter: int
    last: bool


class Chronicle:
    """As the campaign stands when it is made. Only the times are read at once, and each night when it is asked for."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._sittings: list[_Sitting] = []
        self._postings: dict[Key, dict[int, Line | None]] = {}
        listed = select(_fights.id, _fights.sittings, _fights.paid).where(IS_LIVE, _fights.status != "prep")
        played = select(_entries.tick, _entries.id).where(_entries.what.in_(PLAYED), _entries.counts)
        played = played.where(exists().where(_lines.entry == _entries.number))
        astray = select(_entries.body).where(_entries.what.in_(PLAYED) | (_entries.page == "party"), _entries.counts)
        with campaign.database.transaction(write=False) as connection:
            fights, entries = connection.execute(listed).all(), connection.execute(played).all()
            headers = map(read_header, connection.execute(astray.where(_FAR_FROM_ITS_TICK)).scalars().all())
            self._astray = {one.id: when_of(one) for one in headers if one}
            self._notes: list[Note] = list(campaign.library.live("notes").values())
            marks = campaign.library.live("nights").values()
        self._paid = {paid for _, _, paid in fights}
        for encounter, text, _ in fights:
            own: Sequence[Sitting] = cached(text, tuple[Sitting, ...], ())
            for start, end in own:
                last = end is own[-1][1]
                self._sittings.append(_Sitting(microseconds(start), microseconds(end), start, encounter, last))
            if not own:
                self._sittings.append(_Sitting(encounter, encounter, None, encounter, True))
        ticks = (self._astray.get(key, tick) for tick, key in entries if key not in self._paid)
        moments = [max(1, tick) for tick in ticks if isinstance(tick, int)]  # 0 is before any play.
        between = (*moments, *(note.when for note in self._notes))
        self.nights = cut_into_nights([sitting[:2] for sitting in self._sittings], marks, between)

    def happenings(self, night: Night, hero: str = "") -> list[Happening]:
        """In order. For one hero: their encounters, and every line that changed their XP or items."""
        with self.campaign.database.transaction(write=False):
            entries = [one for one in self._between(night.since, night.until, hero) if one.id not in self._paid]
            fights = list(self._fought(night, hero))
        notes = [note for note in self._notes if night.since <= note.when < night.until and not hero]
        found: list[Happening] = [*(Changed(when_of(one), one.at, one) for one in entries), *fights, *notes]
        return _with_edits_summed(sorted(found, key=lambda one: one.when))

    def day_of(self, night: Night) -> date | None:
        """Where it was played: an evening keeps its date in any time zone."""
        if night.day or not night.is_timed:
            return night.day
        known = [one.at for one in self._sittings if one.start == night.start]
        known += [note.at for note in self._notes if note.when == night.start]
        known += [] if known else [one.at for one in self._between(night.start, night.start + 1)]
        return (next(filter(None, known), None) or datetime.fromtimestamp(min(night.start / 1e6, 2**32))).date()

    def encounters_of(self, night: Night) -> list[int]:
        return list(dict.fromkeys(one.encounter for one in self._sittings_of(night)))

    def night_of(self, encounter: int) -> Night | None:
        """That on which it began."""
        starts = sorted(one.start for one in self._sittings if one.encounter == encounter)
        return next((night for night in self.nights if starts and night.since <= starts[0] < night.until), None)

    def name_of(self, member: str) -> str:
        record = self.campaign.library.get(("party", member))
        if isinstance(record, Member):
            return record.sheet.name
        erased = self.campaign.journal.creation_of(member)
        return str(erased.values.get("name", "?")) if erased else "?"

    def level_before(self, member: str, entry: CampaignEntry) -> float | None:
        earlier = self._read(member, _entries.tick < entry.tick, _lines.body.contains('"level"'))
        levels = [line.values["level"] for one in earlier for line in one.lines if "level" in line.values]
        return float(levels[-1]) if levels else None

    def loose_ends(self) -> list[LooseEnd]:
        """Until the GM closes one, or a later encounter ends with them in it."""
        query = select(_fights.id, _fights.uid, _fights.title, _fights.loose).where(IS_LIVE, _fights.loose != "")
        sequels = select(_fights.digest).where(IS_LIVE, _fights.digest.contains('"settles":["'))
        with self.campaign.database.transaction(write=False) as connection:
            rows = connection.execute(query.order_by(_fights.id.desc())).all()
            texts = connection.execute(sequels).scalars()
            digests: list[Digest | None] = [cached(text, Digest, None) for text in texts]
            closed = {*self.campaign.library.live("closed"), *(key for one in digests if one for key in one.settles)}
        ends = {
            (key := f"{row.uid}/{fate.status}/{fold(fate.name)}"): LooseEnd(key, fate, row.id, str(row.title))
            for row in rows
            for fate in cached(row.loose, list[Fate], list[Fate]())
            if fate.status in AT_LARGE
        }
        return [one for one in ends.values() if one.id not in closed]

    def _sittings_of(self, night: Night) -> list[_Sitting]:
        own = (one for one in self._sittings if night.since <= one.start < night.until)
        return sorted(own, key=lambda one: one.start)

    def _fought(self, night: Night, hero: str) -> Iterator[Fought]:
        own = self._sittings_of(night)
        if not own:
            return
        rows = {row.id: row for row in self.campaign.encounters.rows(_fights.id.in_([one.encounter for one in own]))}
        payouts = {one.id: one for one in self._read(hero, _entries.id.in_([row.paid for row in rows.values()]))}
        ended = {one.encounter for one in own if one.last}
        for encounter, first in {one.encounter: one for one in reversed(own)}.items():
            row = rows[encounter]
            last = encounter in ended
            if not hero or row.paid in payouts or hero in str(row.members).split("\n"):
                yield Fought(
                    when=first.start,
                    at=first.at,
                    encounter=encounter,
                    title=str(row.title),
                    stage="finished" if row.status == "finished" else "running",
                    goes_on=not last,
                    digest=cached(row.digest, Digest, None) if last else None,
                    payout=payouts.get(row.paid) if last else None,
                    unapplied=last and bool(row.heroes) and not (row.paid or row.archived),
                )

    def _between(self, since: int, until: int, hero: str = "") -> list[CampaignEntry]:
        within = (_entries.tick >= since) & (_entries.tick < until)
        if astray := [key for key, when in self._astray.items() if since <= when < until]:
            within |= _entries.id.in_(astray)
        return [one for one in self._read(hero, within) if since <= self._astray.get(one.id, one.tick) < until]

    def _read(self, hero: str, *conditions: ColumnElement[bool]) -> list[CampaignEntry]:
        # The sum keeps SQLite from walking every line of the party, when the entries asked for are few.
        of_anyone = (_lines.kind + "").in_(("party", "stash"))
        whose = (_lines.kind == "party") & (_lines.record == hero) if hero else of_anyone
        own = _lines.kind, _lines.record, _lines.number, _lines.body, _lines.seal
        query = select(_entries.number, _entries.body, *own).join(campaign_entries)
        query = query.where(_entries.counts, whose, *conditions).order_by(*IN_ORDER)
        found = []
        for (_, body), group in groupby(self.campaign.database.read(query), lambda row: row[:2]):
            if header := read_header(body):
                lines = (self._as_counted(*row[2:]) for row in group)
                found.append(replace(header, lines=tuple(filter(None, lines))))
        return found

    def _as_counted(self, kind: str, record: str, number: int, body: str, sealed: int | None) -> Line | None:
        """What a few lines came to depends on all those before them."""
        line = read_line(body, sealed)
        if line is None or line.key != (kind, record):
            return None
        if stands_alone(line):
            return line
        if line.key not in self._postings:
            self._postings[line.key] = self.campaign.library.postings(line.key)
        return self._postings[line.key].get(number)


def _is_an_edit(one: Happening) -> bool:
    """Pasting heroes in is as good as typing them."""
    if not isinstance(one, Changed):
        return False
    pasted = one.entry.what == "import" and all(line.creates for line in one.entry.lines)
    return pasted or one.entry.what in ("add", "edit")


def _with_edits_summed(happenings: list[Happening]) -> list[Happening]:
    told: list[Happening] = []
    for edits, group in groupby(happenings, _is_an_edit):
        run = list(group)
        told += [as_one_edit(run)] if edits else run
    return told


def as_one_edit(run: Iterable[Happening]) -> Changed:
    """Typing on a sheet makes many small entries. A run of them is told as what it came to."""
    edits = [one for one in run if isinstance(one, Changed)]
    sums: dict[Key, Line] = {}
    for line in (line for edit in edits for line in edit.entry.lines):
        earlier = sums.get(line.key, Line(*line.key))
        creates, place = earlier.creates or line.creates, line.place or earlier.place
        values = earlier.values | line.values
        sums[line.key] = replace(total(line.key, earlier, line), creates=creates, values=values, place=place)
    return replace(edits[0], entry=replace(edits[0].entry, what="edit", lines=tuple(sums.values())))
