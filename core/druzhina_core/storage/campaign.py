"""A campaign: its encounters, their journals, and small settings."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from druzhina_core.model.commands import Create, RunAgain
from druzhina_core.model.encounter import Stage
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Creature, LootRow, Member, Shelf
from druzhina_core.model.sheet import Item
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry, decode, encode
from druzhina_core.play.session import Change, Session
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage import ledger
from druzhina_core.storage.bulk import garbage_collector_paused
from druzhina_core.storage.database import Database
from druzhina_core.storage.library import Collection, new_id, now
from druzhina_core.storage.schema import encounters, journal, library, settings

Value = TypeVar("Value")

# Built once: these run on every key press.
_UPDATE_HEAD = update(encounters).where(
    encounters.c.id == bindparam("encounter"), encounters.c.revision == bindparam("known")
)
_DROP_TAIL = delete(journal).where(journal.c.encounter == bindparam("of"), journal.c.position >= bindparam("keep"))
_APPEND = insert(journal)
_LARGEST_ID = 2**63 - 1


class Listing(Struct, frozen=True):
    id: int
    title: str
    status: Stage
    round: int
    steps: int
    archived: bool
    notes: str


class Campaign:
    def __init__(self, path: Path, *, create: bool = True, upgrade: bool = True) -> None:
        self.path = path
        self.database = Database(path, create=create, upgrade=upgrade)
        self.party = Collection(self.database, "party", Member)
        self.bestiary = Collection(self.database, "bestiary", Creature)
        self.loot_table = Collection(self.database, "items", LootRow)
        self.collections: dict[str, Collection[Any]] = {
            one.kind: one for one in (self.party, self.bestiary, self.loot_table)
        }

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> "Campaign":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def listings(self, *, deleted: bool = False) -> list[Listing]:
        columns = [encounters.c[field] for field in Listing.__struct_fields__]
        shown = encounters.c.deleted.is_not(None) if deleted else encounters.c.deleted.is_(None)
        with self.database.transaction(write=False) as connection:
            return [
                Listing(*row) for row in connection.execute(select(*columns).where(shown).order_by(encounters.c.id))
            ]

    def create(self, command: Create | RunAgain, generator: Random | None = None) -> tuple[int, Session]:
        with self.database.transaction() as connection:
            uid = new_id()
            encounter: int = connection.execute(
                insert(encounters).values(uid=uid).returning(encounters.c.id)
            ).scalar_one()
            session = Session(_Writer(self, encounter, uid, 0), _Shelf(self, uid), generator=generator)
            session.do(command)
        return encounter, session

    @garbage_collector_paused()
    def open(self, encounter: int, generator: Random | None = None) -> Session:
        missing = Refusal(Reason.NO_SUCH_ENCOUNTER, id=encounter, path=str(self.path))
        if not 0 < encounter <= _LARGEST_ID:
            raise missing
        with self.database.transaction(write=False) as connection:
            row = connection.execute(select(encounters).where(encounters.c.id == encounter)).first()
            if row is None:
                raise missing
            ordered = select(journal.c.entry).where(journal.c.encounter == encounter).order_by(journal.c.position)
            stored = connection.execute(ordered).scalars().all()
        try:
            entries = [decode(text) for text in stored]
            if not 0 < row.head <= len(entries):
                raise IndexError(f"head {row.head} of {len(entries)}")
            return Session(
                _Writer(self, encounter, row.uid, row.revision), _Shelf(self, row.uid), entries, row.head, generator
            )
        except (msgspec.DecodeError, LookupError) as error:
            raise Refusal(Reason.ENCOUNTER_UNREADABLE, title=row.title, cause=str(error)) from error

    def insert(self, uid: str, entries: Sequence[Entry], head: int, wanted_id: int = 0) -> int:
        """A journal from elsewhere. Its payout, if any, was made there and is not made again."""
        try:
            if not 0 < head <= len(entries):
                raise IndexError(f"head {head} of {len(entries)}")
            history = History(entries)
            history.state_at(len(entries))
            state = history.state_at(head)
        except (LookupError, ValueError) as error:
            raise Refusal(Reason.IMPORT_DAMAGED, cause=f"journal: {error!r}") from error
        with self.database.transaction() as connection:
            free = (
                0 < wanted_id < 2**31
                and connection.execute(select(encounters.c.id).where(encounters.c.id == wanted_id)).first() is None
            )
            new = insert(encounters).values(uid=uid, id=wanted_id if free else None)
            encounter: int = connection.execute(new.returning(encounters.c.id)).scalar_one()
            _Writer(self, encounter, uid, 0)(Change(head, history.steps_at(head), state, state, 0, entries))
        return encounter

    def set_archived(self, encounter: int, archived: bool) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(archived=archived))

    def erase(self, encounter: int) -> None:
        with self.database.transaction() as connection:
            connection.execute(delete(encounters).where(encounters.c.id == encounter))

    def set_deleted(self, encounter: int, deleted: bool) -> None:
        """A deleted encounter only leaves the list, so it can be brought back."""
        when = now() if deleted else None
        with self.database.transaction() as connection:
            connection.execute(update(encounters).where(encounters.c.id == encounter).values(deleted=when))

    def sizes(self) -> dict[str, int]:
        """How many entries each collection has, outside the trash."""
        query = select(library.c.kind, func.count()).where(library.c.deleted.is_(None)).group_by(library.c.kind)
        with self.database.transaction(write=False) as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def stash(self) -> tuple[Item, ...]:
        return self.setting("stash", tuple[Item, ...], ())

    def set_stash(self, items: tuple[Item, ...]) -> None:
        self.set_setting("stash", items)

    def house_rules(self) -> HouseRules:
        """What new encounters start with."""
        return self.setting("house_rules", HouseRules, HouseRules())

    def setting(self, key: str, kind: type[Value], default: Value) -> Value:
        with self.database.transaction(write=False) as connection:
            stored = connection.execute(select(settings.c.value).where(settings.c.key == key)).scalar()
        try:
            return default if stored is None else msgspec.json.decode(stored, type=kind)
        except msgspec.DecodeError as error:
            raise Refusal(Reason.FILE_DAMAGED, path=str(self.path), cause=str(error)) from error

    def set_setting(self, key: str, value: Any) -> None:
        text = msgspec.json.encode(value).decode()
        statement = upsert(settings).values(key=key, value=text)
        with self.database.transaction() as connection:
            connection.execute(statement.on_conflict_do_update(index_elements=["key"], set_={"value": text}))


class _Shelf(Shelf):
    def __init__(self, campaign: Campaign, encounter_uid: str) -> None:
        self.campaign = campaign
        self.encounter_uid = encounter_uid

    def party(self) -> dict[str, Member]:
        return self.campaign.party.all()

    def loot_table(self) -> list[LootRow]:
        return list(self.campaign.loot_table.all().values())

    def member_id(self, who: int) -> str:
        return f"{self.encounter_uid}-{who}"


class _Writer:
    """Saves one session's changes, and refuses to write over those of another."""

    def __init__(self, campaign: Campaign, encounter: int, uid: str, revision: int) -> None:
        self.campaign = campaign
        self.database = campaign.database
        self.uid = uid
        self.encounter = encounter
        self.revision = revision

    def __call__(self, change: Change) -> None:
        state = change.state
        summary = {
            "encounter": self.encounter,
            "known": self.revision,
            "revision": self.revision + 1,
            "title": state.title,
            "notes": state.notes,
            "status": state.stage,
            "round": state.round,
            "steps": change.steps,
            "head": change.head,
        }
        with self.database.transaction() as connection:
            if connection.execute(_UPDATE_HEAD, summary).rowcount != 1:
                raise Refusal(Reason.CHANGED_ELSEWHERE, path=str(self.database.path))
            if change.keep is not None:
                connection.execute(_DROP_TAIL, {"of": self.encounter, "keep": change.keep})
                for position, entry in enumerate(change.entries, change.keep):
                    row = {"encounter": self.encounter, "position": position, "entry": encode(entry).decode()}
                    connection.execute(_APPEND, row)
            # The party follows the state, so applying, taking back, undo and redo all settle here, exactly once.
            was_paid, paid = change.before.results.paid, state.results.paid
            if was_paid and was_paid != paid:
                ledger.take_back(self.campaign, self.uid)
            if paid and was_paid != paid:
                ledger.pay(self.campaign, self.uid, paid)
        self.revision += 1
