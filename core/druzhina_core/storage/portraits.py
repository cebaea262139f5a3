"""Pictures, each stored once under the digest of its bytes. None is ever removed: an undo may want it back."""

import re
from hashlib import sha256

import msgspec
from sqlalchemy import insert, select

from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.database import Database
from druzhina_core.storage.schema import portraits

MOST_BYTES = 2 * 2**20  # Twice what 512 by 512 pixels take with no compression.
_MENTION = re.compile(rb'"portrait":"([0-9a-f]{64})"')


def digest_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()


def is_sound(digest: object, picture: object) -> bool:
    """What is inside is judged by whoever decodes it."""
    return isinstance(picture, bytes) and len(picture) <= MOST_BYTES and digest_of(picture) == digest


def named_in(value: object) -> set[str]:
    """By any sheet, edit or line in it, however deep."""
    return {digest.decode() for digest in _MENTION.findall(msgspec.json.encode(value))}


class Portraits:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, picture: bytes) -> str:
        """Returns what a sheet calls it by. A damaged copy is mended."""
        digest = digest_of(picture)
        if self.get(digest) is None:
            with self._database.transaction() as connection:
                connection.execute(insert(portraits).prefix_with("OR REPLACE").values(digest=digest, picture=picture))
        return digest

    def get(self, digest: str) -> bytes | None:
        """None if it is missing or damaged, or the campaign is closed."""
        if self._database.connection.closed:
            return None
        found = self._database.read_column(select(portraits.c.picture).where(portraits.c.digest == digest))
        return next((picture for picture in found if is_sound(digest, picture)), None)

    def used_by(self, value: object, damaged: list[Refusal]) -> dict[str, bytes]:
        stored = set(self._digests())
        used = {digest: self.get(digest) for digest in sorted(stored and stored & named_in(value))}
        damaged += _damage(sum(picture is None for picture in used.values()))
        return {digest: picture for digest, picture in used.items() if picture is not None}

    def problems(self) -> list[Refusal]:
        return _damage(sum(self.get(digest) is None for digest in self._digests()))

    def _digests(self) -> list[str]:
        return self._database.read_column(select(portraits.c.digest))


def read_portraits(filed: object) -> tuple[dict[str, bytes], list[Refusal]]:
    """The sound ones of an export. A bad one costs only itself."""
    if not isinstance(filed, dict):
        return {}, _damage(1)
    sound = {}
    for digest, text in filed.items():
        try:
            picture = msgspec.convert(text, bytes)
        except msgspec.ValidationError:
            continue
        if is_sound(digest, picture):
            sound[digest] = picture
    return sound, _damage(len(filed) - len(sound))


def _damage(count: int) -> list[Refusal]:
    return [Refusal(Reason.PORTRAITS_DAMAGED, count=count)] if count else []
