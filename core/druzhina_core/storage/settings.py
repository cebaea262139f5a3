"""Conveniences, whose loss is harmless."""

from typing import Any, TypeVar

import msgspec
from sqlalchemy import delete, select
from sqlalchemy.dialects.sqlite import insert as upsert

from druzhina_core.play.soundness import UNSOUND, check_values
from druzhina_core.storage.database import Database
from druzhina_core.storage.schema import settings

Value = TypeVar("Value")


class Settings:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.damaged: set[str] = set()  # Keys that could not be read, and gave their default.

    def get(self, key: str, kind: type[Value], default: Value) -> Value:
        with self.database.transaction(write=False) as connection:
            stored = connection.execute(select(settings.c.value).where(settings.c.key == key)).scalar()
        try:
            value = default if stored is None else msgspec.json.decode(str(stored), type=kind)
            check_values(value)
        except UNSOUND:
            self.damaged.add(key)
            return default
        return value

    def set(self, key: str, value: Any) -> None:
        text = msgspec.json.encode(value).decode()
        statement = upsert(settings).values(key=key, value=text)
        with self.database.transaction() as connection:
            connection.execute(statement.on_conflict_do_update(index_elements=["key"], set_={"value": text}))

    def forget(self, key: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(delete(settings).where(settings.c.key == key))

    def all(self) -> dict[str, Any]:
        keys = self.database.read_column(select(settings.c.key).order_by(settings.c.key))
        return {key: value for key in keys if (value := self.get(key, object, None)) is not None}
