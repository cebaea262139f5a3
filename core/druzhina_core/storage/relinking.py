"""Keeps links between party members, encounters and receipts true when an import mixes two campaigns."""

from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from druzhina_core.storage.archive import Archive, read_archive
from druzhina_core.storage.ledger import Receipt

# Wherever these hold a string, it may be a member's id.
_LINKS = {"id", "member", "members", "master", "link"}


def relinked(archive: Archive, ids: Mapping[str, str]) -> Archive:
    """The archive with its members under other ids."""

    def visit(value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {ids.get(key, key) if field == "moved_on" else key: visit(one, key) for key, one in value.items()}
        if isinstance(value, list):
            return [visit(one, field) for one in value]
        return ids.get(value, value) if field in _LINKS and isinstance(value, str) else value

    return read_archive(visit(msgspec.json.decode(msgspec.json.encode(archive)), "")) if ids else archive


def without(receipt: Receipt, members: Collection[str], *, stash: bool) -> Receipt:
    """For records that come from elsewhere than the receipt: they never got that payout, so they cannot give it back."""
    return replace(
        receipt,
        members=tuple(paid for paid in receipt.members if paid.after.id not in members),
        stash={} if stash else receipt.stash,
    )
