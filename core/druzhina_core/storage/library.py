"""The bestiary, the party and the item table: ordinary rows, with a trash."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Generic, Protocol, TypeVar
from uuid import uuid4

import msgspec
from sqlalchemy import delete, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from druzhina_core.model.changes import checked
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.database import Database
from druzhina_core.storage.schema import library


class Stored(Protocol):
    @property
    def id(self) -> str: ...


Record = TypeVar("Record", bound=Stored)


def new_id() -> str:
    """Unique across campaigns, so that exported records keep their links."""
    return uuid4().hex


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Collection(Generic[Record]):
    def __init__(self, database: Database, kind: str, record_type: type[Record]) -> None:
        self.database = database
        self.kind = kind
        self.record_type = record_type
        self._decode = msgspec.json.Decoder(record_type).decode

    def all(self, *, deleted: bool | None = False) -> dict[str, Record]:
        """In the order in which they were added. With `deleted` None, the trash is included."""
        query = select(library.c.id, library.c.body).where(library.c.kind == self.kind).order_by(library.c.position)
        if deleted is not None:
            query = query.where(library.c.deleted.is_not(None) if deleted else library.c.deleted.is_(None))
        with self.database.transaction(write=False) as connection:
            rows = connection.execute(query).all()
        try:
            return {key: self._decode(body) for key, body in rows}
        except msgspec.DecodeError as error:
            raise Refusal(Reason.FILE_DAMAGED, path=str(self.database.path), cause=str(error)) from error

    def put(self, *records: Record) -> None:
        rows = [
            {"id": one.id, "kind": self.kind, "body": msgspec.json.encode(checked(one)).decode()} for one in records
        ]
        statement = upsert(library)
        replacing = statement.on_conflict_do_update(
            index_elements=["kind", "id"], set_={"body": statement.excluded.body}
        )
        if rows:
            with self.database.transaction() as connection:
                connection.execute(replacing, rows)

    def set_deleted(self, ids: Iterable[str], deleted: bool) -> None:
        with self.database.transaction() as connection:
            for key in ids:
                row = (library.c.kind == self.kind) & (library.c.id == key)
                connection.execute(update(library).where(row).values(deleted=now() if deleted else None))

    def erase(self, ids: Iterable[str]) -> None:
        with self.database.transaction() as connection:
            for key in ids:
                connection.execute(delete(library).where(library.c.kind == self.kind, library.c.id == key))
