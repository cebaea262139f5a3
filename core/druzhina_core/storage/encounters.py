"""The campaign's encounters: their list, and reading and writing their journals."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Row, bindparam, delete, insert, select, update

from druzhina_core.campaign.entries import CampaignEntry, Shift, Standing
from druzhina_core.campaign.plans import new_id, payout_lines
from druzhina_core.model.commands import Create, RunAgain, TakeBackResults
from druzhina_core.model.encounter import Stage
from druzhina_core.model.events import ResultsTakenBack
from druzhina_core.model.party import LootRow, Member, Shelf, Stash
from druzhina_core.model.sheet import fold
from druzhina_core.play.digest import digest_of, loose_ends, mentions
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry, decode, encode, played
from druzhina_core.play.session import Change, Session, change_to
from druzhina_core.play.sittings import Sitting
from druzhina_core.play.soundness import salvage
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.bulk import garbage_collector_paused
from druzhina_core.storage.campaign_journal import CampaignJournal, microseconds
from druzhina_core.storage.database import Database
from druzhina_core.storage.library import Library
from druzhina_core.storage.schema import cached, encounters, set_aside
from druzhina_core.storage.steps import read_steps, write_steps

# Built once: these run on every key press.
_UPDATE_HEAD = update(encounters).where(
    encounters.c.id == bindparam("encounter"), encounters.c.revision == bindparam("known")
)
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
        """The archive is where the GM puts a fight that is never to be applied."""
        return self.status == "finished" and not self.paid and not self.archived


_LISTED = [encounters.c[field] for field in Listing.__struct_fields__]


class Stored(NamedTuple):
    row: Row[Any]
    history: History  # The sound entries.
    head: int
    unread: list[str]  # The entries after those.
    damage: Refusal | None


def summary_of(uid: str, change: Change) -> dict[str, object]:
    """The columns that repeat what the journal says."""
    state = change.state
    position, step = change.applied or (0, None)
    return {
        "title": state.title,
        "notes": state.notes,
        "status": state.stage,
        "round": state.round,
        "steps": change.steps,
        "head": change.head,
        "members": "\n".join(one.member for who in state.arrived if (one := state.combatants.get(who))),
        "heroes": "\n".join(fold(one.name) for one in state.combatants.values() if state.sides[one.side].players)
        if state.ending
        else "",
        # The same on every laptop that has this step.
        "paid": f"{uid}/{microseconds(step.at) if step.at else position}" if step else "",
        "sittings": _json(change.sittings if state.stage != "prep" else ()),
        "digest": _json(digest_of(state)),
        "loose": _json(loose_ends(state)),
        "mentions": _json(mentions(state)),
    }


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode() if value else ""


class Encounters:
    def __init__(self, database: Database, library: Library, campaign_journal: CampaignJournal) -> None:
        self.database = database
        self.library = library
        self.journal = campaign_journal

    def rows(self, *conditions: ColumnElement[bool]) -> Sequence[Row[Any]]:
        query = select(encounters).where(~encounters.c.shelved, *conditions).order_by(encounters.c.id)
        with self.database.transaction(write=False) as connection:
            return connection.execute(query).all()

    def listings(self, *, trashed: bool = False) -> list[Listing]:
        query = select(*_LISTED).where(~encounters.c.shelved, encounters.c.trashed == trashed)
        with self.database.transaction(write=False) as connection:
            return [_listing(row) for row in connection.execute(query.order_by(encounters.c.id))]

    def create(self, command: Create | RunAgain, generator: Random | None = None) -> tuple[int, Session]:
        with self.database.transaction():
            row = self._new_row(uid=new_id())
            session = self._session(Stored(row, History(), 0, [], None), generator)
            session.do(command)
        return row.id, session

    def open(self, encounter: int, generator: Random | None = None) -> Session:
        stored = self.read(encounter)
        if not stored.head:
            raise stored.damage or Refusal(Reason.NO_SUCH_ENCOUNTER, id=encounter, path=str(self.database.path))
        return self._session(stored, generator)

    @garbage_collector_paused()
    def read(self, encounter: int, *, trusting: bool = True) -> Stored:
        with self.database.transaction(write=False) as connection:
            rows = self.rows(encounters.c.id == encounter) if 0 < encounter <= _LARGEST_ID else []
            if not rows:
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
        with self.database.transaction(write=False) as connection:
            return [str(text) for text in connection.execute(query).scalars()]

    def put_aside(self, encounter: int | None, texts: Sequence[str]) -> None:
        if texts:
            self.database.connection.execute(
                insert(set_aside), [{"encounter": encounter, "text": one} for one in texts]
            )

    def insert(self, history: History, head: int, *, wanted_id: int = 0, **columns: object) -> int:
        """A journal from elsewhere."""
        taken = select(encounters.c.id).where(encounters.c.id == min(max(wanted_id, 0), 2**31))
        free = 0 < wanted_id < 2**31 and self.database.connection.execute(taken).first() is None
        row = self._new_row(id=wanted_id if free else None, **columns)
        if head:
            self.rewrite(Stored(row, History(), 0, [], None), history, head, row.touched)
        return int(row.id)

    def rewrite(self, stored: Stored, history: History, head: int, touched: int | None = None) -> None:
        """For imports and their undo, which settle afterwards which version of a fight is applied."""
        change = change_to(history, head, history.state_at(head))
        _Writer(self, stored).write(replace(change, keep=0, entries=history.entries), touched)

    def take_back(self, encounter: int) -> Shift:
        stored = self.read(encounter)
        before = standing_of(stored.row, stored.history.steps_at(stored.head))
        step = Entry("step", TakeBackResults(), events=(ResultsTakenBack(),), at=self.journal.clock())
        stored.history.rewrite(stored.head, [step])
        self.rewrite(stored, stored.history, stored.head + 1, before.touched)
        return Shift(encounter, before, replace(before, steps=stored.history.steps_at(stored.head + 1)))

    def keep_one_payout(self, uid: str) -> list[Shift]:
        """Of the versions of one fight, only one stays applied: the oldest outside the trash."""
        applied = sorted(self.rows(encounters.c.uid == uid, encounters.c.paid != ""), key=lambda row: row.trashed)
        return [self.take_back(row.id) for row in applied[1:]]

    def stand(self, encounter: int, standing: Standing) -> None:
        if self.rows(encounters.c.id == encounter):
            if standing.steps is not None and (stored := self.read(encounter)).head:
                self.rewrite(stored, stored.history, max(1, stored.history.position_of(standing.steps)))
            self.update(encounter, trashed=standing.trashed, touched=standing.touched)

    def was_played_on(self, encounter: int, since: Standing) -> bool:
        """Undoing an import must not undo the GM's own later steps."""
        if since.steps is None or not self.rows(encounters.c.id == encounter):
            return False
        _, history, head, *_ = self.read(encounter)
        return bool(played(history.entries[history.position_of(since.steps) : head]))

    def update(self, encounter: int, **columns: object) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(columns))

    def erase(self, encounter: int) -> None:
        """What it paid stays paid."""
        for row in self.rows(encounters.c.id == encounter):
            self.journal.keep_payout(row.paid)
            self.database.connection.execute(delete(encounters).where(encounters.c.id == encounter))
            self.journal.follow_fight(row.uid)

    def _new_row(self, **columns: object) -> Row[Any]:
        added = self.database.connection.execute(insert(encounters).values(columns))
        return self.rows(encounters.c.id == added.lastrowid)[0]

    def _session(self, stored: Stored, generator: Random | None) -> Session:
        shelf = _Shelf(self.library, stored.row.uid)
        session = Session(
            _Writer(self, stored), shelf, stored.history, stored.head, generator, lambda: self.journal.clock()
        )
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


def standing_of(row: Row[Any], steps: int | None = None) -> Standing:
    return Standing(
        bool(row.trashed), row.touched if isinstance(row.touched, int) and 0 <= row.touched < 2**60 else 0, steps
    )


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
        stash: Stash = self.library.live("stash").get("") or Stash()
        return stash

    def loot_table(self) -> list[LootRow]:
        return list(self.library.live("items").values())

    def member_id(self, who: int) -> str:
        return f"{self.encounter_uid}-{who}"


class _Writer:
    """Saves one session's changes, and refuses to write over those of another."""

    def __init__(self, owner: Encounters, stored: Stored) -> None:
        self.owner = owner
        self.stored = stored
        self.encounter, self.uid = stored.row.id, stored.row.uid
        self.revision, self.paid = stored.row.revision, stored.row.paid
        self.damaged = stored.damage is not None

    def __call__(self, change: Change) -> None:
        with self.owner.journal.changing():
            if change.applied and not self.paid:
                rivals = (encounters.c.uid == self.uid, encounters.c.id != self.encounter, encounters.c.paid != "")
                if others := self.owner.rows(*rivals):
                    raise Refusal(Reason.OTHER_VERSION_APPLIED, title=others[0].title)
            paid = self.write(change, None)
        self.revision, self.paid, self.damaged = self.revision + 1, paid, False

    def write(self, change: Change, touched: int | None) -> str:
        owner, connection = self.owner, self.owner.database.connection
        columns = summary_of(self.uid, change)
        columns["touched"] = microseconds(owner.journal.clock()) if touched is None else touched
        columns |= {"encounter": self.encounter, "known": self.revision, "revision": self.revision + 1}
        if connection.execute(_UPDATE_HEAD, columns).rowcount != 1:
            raise Refusal(Reason.CHANGED_ELSEWHERE, path=str(owner.database.path))
        keep, entries = change.keep, change.entries
        if self.damaged:  # The sound entries are written anew, and the rest is moved out of their way.
            owner.put_aside(self.encounter, self.stored.unread)
            keep, entries = 0, [*self.stored.history.entries[:keep], *entries]
        if keep is not None:
            write_steps(connection, self.encounter, keep, [encode(entry).decode() for entry in entries])
        paid = str(columns["paid"])
        if paid != self.paid:  # Applying, taking back, undo and redo all settle here.
            self._follow(change, paid)
        return paid

    def _follow(self, change: Change, paid: str) -> None:
        campaign_journal, payout, entry = self.owner.journal, change.state.results.paid, None
        if payout and change.applied:
            returning = {one.id for one in change.state.arrived.values() if campaign_journal.creation_of(one.id)}
            entry = CampaignEntry(
                what="payout",
                id=paid,
                at=change.applied[1].at,
                subject=change.state.title,
                target=self.uid,
                lines=payout_lines(payout, returning),
            )
        campaign_journal.follow_fight(self.uid, entry)
        if not paid and self.damaged and not self.stored.history.state_at(self.stored.head).results.paid:
            campaign_journal.keep_payout(self.paid)
        elif not paid:
            campaign_journal.drop_kept_payout(self.uid)
