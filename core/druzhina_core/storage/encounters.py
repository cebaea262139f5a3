"""The campaign's encounters: their list, and reading and writing their journals."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, Row, bindparam, delete, insert, select, update

from druzhina_core.campaign.entries import CampaignEntry, Shift, Standing
from druzhina_core.campaign.plans import new_id, payout_lines
from druzhina_core.garbage import garbage_collector_paused
from druzhina_core.model.commands import Create, RunAgain, TakeBackResults
from druzhina_core.model.encounter import Stage
from druzhina_core.model.events import ResultsTakenBack
from druzhina_core.model.party import Creature, LootRow, Member, Shelf, Stash
from druzhina_core.model.sheet import fold
from druzhina_core.play.digest import digest_of, loose_ends, mentions
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry, decode, encode, played
from druzhina_core.play.session import Change, Session, change_to
from druzhina_core.play.sittings import Sitting
from druzhina_core.play.soundness import salvage
from druzhina_core.play.versions import Past, Undos, after_undoing, step_keys
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.campaign_journal import CampaignJournal, microseconds, tick_after
from druzhina_core.storage.database import Database
from druzhina_core.storage.library import Library
from druzhina_core.storage.schema import cached, encounters, set_aside
from druzhina_core.storage.steps import read_steps, write_steps

# Built once: these run on every key press.
_UPDATE = update(encounters).where(encounters.c.id == bindparam("encounter"))
_UPDATE_HEAD = _UPDATE.where(encounters.c.revision == bindparam("known"))
_READ_UNDOS = select(encounters.c.undos).where(encounters.c.id == bindparam("encounter"))
_LARGEST_ID = 2**63 - 1


class Listing(Struct, frozen=True, kw_only=True):
    id: int
    title: str = "?"
    status: Stage = "prep"
    round: int = 0
    steps: int = 0
    archived: bool = False
    notes: str = ""
    members: str = ""
    heroes: str = ""
    paid: str = ""
    sittings: str = ""  # As stored.

    @property
    def last_played(self) -> datetime | None:
        return max((start for start, _ in cached(self.sittings, list[Sitting], list[Sitting]())), default=None)

    @property
    def unapplied(self) -> bool:
        """The archive is where the GM puts a fight that is never to be applied. An example lists no heroes."""
        return bool(self.heroes) and not self.paid and not self.archived


_LISTED = [encounters.c[field] for field in Listing.__struct_fields__]


class Stored(NamedTuple):
    row: Row[Any]
    history: History  # The sound entries.
    head: int
    unread: list[str]  # The entries after those.
    damage: Refusal | None

    @property
    def past(self) -> Past:
        return Past(step_keys(self.history.entries[: self.head]), undos_of(self.row))


def summary_of(uid: str, change: Change) -> dict[str, object]:
    """The columns that repeat what the journal says."""
    state = change.state
    return {
        "title": state.title,
        "notes": state.notes,
        "status": state.stage,
        "round": state.round,
        "steps": change.steps,
        "head": change.head,
        "members": "\n".join(one.member for who in state.arrived if (one := state.combatants.get(who))),
        "heroes": "\n".join(fold(one.name) for one in state.combatants.values() if state.sides[one.side].players)
        if state.ending and not state.example
        else "",
        "paid": payout_id(uid, change),
        "sittings": _json(change.sittings if state.stage != "prep" else ()),
        "digest": _json(digest_of(state)),
        "loose": _json(loose_ends(state)),
        "mentions": _json(mentions(state)),
        "feats": _feats(change),
    }


def _feats(change: Change) -> str:
    """The one column that takes a replay, so no key of a fight under way pays for it, and nor does the start."""
    if not change.applied:
        return ""
    from druzhina_core.play.feats import feats_of

    return _json(feats_of(change.state, change.played))


def change_at(history: History, head: int) -> Change:
    return change_to(history, head, history.state_at(head))


def payout_id(uid: str, change: Change) -> str:
    """The same on every laptop that has this step."""
    position, step = change.applied or (0, None)
    return f"{uid}/{microseconds(step.at) if step.at else position}" if step else ""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode() if value else ""


class Encounters:
    def __init__(self, database: Database, library: Library, campaign_journal: CampaignJournal) -> None:
        self.database = database
        self.library = library
        self.journal = campaign_journal

    def rows(self, *conditions: ColumnElement[bool]) -> Sequence[Row[Any]]:
        query = select(encounters).where(~encounters.c.shelved, *conditions)
        return self.database.read(query.order_by(encounters.c.id))

    def listings(self, *, trashed: bool = False) -> list[Listing]:
        query = select(*_LISTED).where(~encounters.c.shelved, encounters.c.trashed == trashed)
        return [_listing(row) for row in self.database.read(query.order_by(encounters.c.id))]

    @property
    def shelf(self) -> Shelf:
        """For an encounter that is not saved yet."""
        return _Shelf(self.library, "")

    def create(self, command: Create | RunAgain, generator: Random | None = None) -> tuple[int, Session]:
        with self.database.transaction():
            blank = self._add_blank(uid=new_id())
            session = self._session(blank, generator)
            session.do(command)
        return blank.row.id, session

    def open(self, encounter: int, generator: Random | None = None) -> Session:
        stored = self.read(encounter)
        if not stored.head:
            raise stored.damage or Refusal(Reason.NO_SUCH_ENCOUNTER, id=encounter, path=str(self.database.path))
        return self._session(stored, generator)

    @garbage_collector_paused()
    def read(self, encounter: int, *, trusting: bool = True, shelved: bool = False) -> Stored:
        """With `shelved`, one that is on the shelf is read too."""
        with self.database.transaction(write=False) as connection:
            query = select(encounters).where(encounters.c.id == encounter)
            rows = connection.execute(query).all() if 0 < encounter <= _LARGEST_ID else []
            if not rows or (rows[0].shelved and not shelved):
                raise Refusal(Reason.NO_SUCH_ENCOUNTER, id=encounter, path=str(self.database.path))
            texts, intact = read_steps(connection, encounter)
        row = rows[0]
        if trusting and intact:
            history, cause = History([decode(text) for text in texts]), ""
        else:
            history, cause = salvage(texts)
        head, damage = sound_head(str(row.title), history, row.head, len(texts), cause)
        return Stored(row, history, head, texts[len(history.entries) :], damage)

    def set_aside(self, encounter: int | None) -> list[str]:
        query = select(set_aside.c.text).where(set_aside.c.encounter == encounter).order_by(set_aside.c.position)
        return [str(text) for text in self.database.read_column(query)]

    def put_aside(self, encounter: int | None, texts: Sequence[str]) -> None:
        if rows := [{"encounter": encounter, "text": text} for text in texts]:
            self.database.connection.execute(insert(set_aside), rows)

    def insert(self, history: History, head: int, *, wanted_id: int = 0, **columns: object) -> int:
        """A journal from elsewhere."""
        taken = select(encounters.c.id).where(encounters.c.id == min(max(wanted_id, 0), 2**31))
        free = 0 < wanted_id < 2**31 and self.database.connection.execute(taken).first() is None
        blank = self._add_blank(id=wanted_id if free else None, **columns)
        if head:
            self.rewrite(blank, history, head)
        return int(blank.row.id)

    def rewrite(self, stored: Stored, history: History, head: int) -> None:
        """For imports and their undo, which settle afterwards what the fight pays. It counts as no undo of the GM's."""
        change = change_at(history, head)
        _Writer(self, stored).write(replace(change, keep=0, entries=history.entries))
        self.journal.follow_fight(stored.row.uid, self.payout_of(stored.row.uid, change, as_dated=True))

    def payout_of(self, uid: str, change: Change, *, as_dated: bool = False) -> CampaignEntry | None:
        """`as_dated` is for a step from elsewhere, whose payout takes its place by the step's own time."""
        payout, state = change.state.results.paid, change.state
        if not (payout and change.applied):
            return None
        at = change.applied[1].at
        returning = {one.id for one in state.arrived.values() if self.journal.creation_of(one.id)}
        return CampaignEntry(
            what="payout",
            id=payout_id(uid, change),
            tick=microseconds(at) if at and as_dated else 0,
            at=at,
            subject=state.title,
            target=uid,
            lines=payout_lines(payout, returning),
        )

    def take_back(self, encounter: int) -> None:
        stored = self.read(encounter)
        step = Entry("step", TakeBackResults(), events=(ResultsTakenBack(),), at=self.journal.clock(), automatic=True)
        stored.history.rewrite(stored.head, [step])
        self.rewrite(stored, stored.history, stored.head + 1)

    def applied(self, uid: str) -> list[Row[Any]]:
        """The versions of a fight that are applied. The first is the one to keep so: the oldest outside the trash."""
        return sorted(self.rows(encounters.c.uid == uid, encounters.c.paid != ""), key=lambda row: row.trashed)

    def note_undone(self, encounter: int, entries: Sequence[Entry], keep: int) -> None:
        """So that another laptop can tell a step that was undone from one that was never seen."""
        if played(entries[keep:]):
            row = self.database.connection.execute(_READ_UNDOS, {"encounter": encounter}).one()
            self.set_undos(encounter, after_undoing(undos_of(row), entries, keep))

    def set_undos(self, encounter: int, undos: Undos) -> None:
        self.database.connection.execute(_UPDATE, {"encounter": encounter, "undos": _json(undos)})

    def set_trashed(self, encounter: int, trashed: bool) -> Shift | None:
        for before in map(standing_of, self.rows(encounters.c.id == encounter)):
            touched = tick_after(before.touched, self.journal.clock())
            after = replace(before, trashed=trashed, touched=touched, stray=before.stray and trashed)
            self.update(encounter, **asdict(after))
            return Shift(encounter, before, after)
        return None

    def set_archived(self, encounter: int, archived: bool) -> None:
        for before in map(standing_of, self.rows(encounters.c.id == encounter)):
            self.update(encounter, archived=archived, archived_at=tick_after(before.archived_at, self.journal.clock()))

    def update(self, encounter: int, **columns: object) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(columns))

    def erase(self, encounter: int) -> None:
        """What it paid stays paid."""
        for row in self.rows(encounters.c.id == encounter):
            self.mark_erased(self.read(encounter))
            self.journal.keep_payout(row.paid)
            self.database.connection.execute(delete(encounters).where(encounters.c.id == encounter))
            self.journal.follow_fight(row.uid)

    def mark_erased(self, stored: Stored) -> None:
        """C8: so that no import brings it back unasked. What an undone import left concerns no other laptop."""
        if not stored.row.stray:
            uid, title = str(stored.row.uid), str(stored.row.title)
            self.journal.append(CampaignEntry(what="erasure", subject=title, target=uid, erased=stored.past))

    def _add_blank(self, **columns: object) -> Stored:
        added = self.database.connection.execute(insert(encounters).values(columns))
        return Stored(self.rows(encounters.c.id == added.lastrowid)[0], History(), 0, [], None)

    def _session(self, stored: Stored, generator: Random | None) -> Session:
        writer, shelf = _Writer(self, stored), _Shelf(self.library, stored.row.uid)
        session = Session(writer, shelf, stored.history, stored.head, generator, lambda: self.journal.clock())
        session.damage = stored.damage
        return session


def sound_head(title: str, history: History, head: object, count: int, cause: str) -> tuple[int, Refusal | None]:
    """Where a journal of `count` entries opens, of which only `history` was sound."""
    sound = len(history.entries)
    if not isinstance(head, int) or not 0 < head <= count:
        head, cause = sound, cause or f"head {head} of {count}"
    if not sound:
        return 0, Refusal(Reason.ENCOUNTER_UNREADABLE, title=title, cause=cause)
    damage = Refusal(
        Reason.ENCOUNTER_DAMAGED, title=title, steps=history.steps_at(sound), lost=count - sound, cause=cause
    )
    return min(head, sound), damage if cause else None


def standing_of(row: Row[Any]) -> Standing:
    def tick(value: object) -> int:
        return value if isinstance(value, int) and 0 <= value < 2**60 else 0

    marks = bool(row.trashed), tick(row.touched), bool(row.archived), tick(row.archived_at)
    return Standing(*marks, bool(row.stray), bool(row.shelved))


def undos_of(row: Row[Any]) -> Undos:
    return cached(row.undos, Undos, {})


def _listing(row: Row[Any]) -> Listing:
    try:
        return msgspec.convert(row, Listing, from_attributes=True)
    except msgspec.ValidationError:
        return Listing(id=row.id, title=str(row.title))


class _Shelf(Shelf):
    def __init__(self, library: Library, encounter_uid: str) -> None:
        self.library = library
        self.encounter_uid = encounter_uid

    def party(self) -> Mapping[str, Member]:
        return self.library.live("party")

    def trashed_members(self) -> Mapping[str, Member]:
        return self.library.trashed("party")

    def stash(self) -> Stash:
        return self.library.stash()

    def loot_table(self) -> list[LootRow]:
        return list(self.library.live("items").values())

    def bestiary(self) -> list[Creature]:
        return list(self.library.live("bestiary").values())

    def member_id(self, who: int) -> str:
        return f"{self.encounter_uid}-{who}"


class _Writer:
    """Saves one session's changes, and refuses to write over those of another."""

    def __init__(self, owner: Encounters, stored: Stored) -> None:
        self.owner = owner
        self.stored = stored
        self.encounter, self.uid = stored.row.id, stored.row.uid
        self.revision, self.paid = stored.row.revision, stored.row.paid
        self.head = stored.head
        self.damaged = stored.damage is not None

    def __call__(self, change: Change) -> None:
        # The session takes the change only afterwards, so its history is still the old one.
        kept = change.head if change.keep is None else change.keep
        with self.owner.journal.changing():
            if change.applied and not self.paid:
                for rival in (row for row in self.owner.applied(self.uid) if row.id != self.encounter):
                    raise Refusal(Reason.OTHER_VERSION_APPLIED, title=rival.title)
            paid = self.write(change)
            if kept < self.head:
                self.owner.note_undone(self.encounter, self.stored.history.entries[: self.head], kept)
            if paid != self.paid:  # Applying, taking back, undo and redo all settle here.
                self._follow(change, paid)
        self.revision, self.paid, self.damaged, self.head = self.revision + 1, paid, False, change.head

    def write(self, change: Change) -> str:
        owner, connection = self.owner, self.owner.database.connection
        columns = summary_of(self.uid, change)
        columns |= {"encounter": self.encounter, "known": self.revision, "revision": self.revision + 1}
        if connection.execute(_UPDATE_HEAD, columns).rowcount != 1:
            raise Refusal(Reason.CHANGED_ELSEWHERE, path=str(owner.database.path))
        keep, entries = change.keep, change.entries
        if self.damaged:  # The sound entries are written anew, and the rest is moved out of their way.
            owner.put_aside(self.encounter, self.stored.unread)
            keep, entries = 0, [*self.stored.history.entries[:keep], *entries]
        if keep is not None:
            write_steps(connection, self.encounter, keep, [encode(entry).decode() for entry in entries])
        return str(columns["paid"])

    def _follow(self, change: Change, paid: str) -> None:
        self.owner.journal.follow_fight(self.uid, self.owner.payout_of(self.uid, change))
        if not paid:
            lost = self.damaged and not self.stored.history.state_at(self.stored.head).results.paid
            self.owner.journal.pay_only(self.uid, self.paid if lost else "")
