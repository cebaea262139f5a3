"""Reads the tables of an earlier version as that version's export."""

import json
import sqlite3
from typing import Any


def export_of(connection: sqlite3.Connection) -> dict[str, Any]:
    """Version 1. What is not JSON stays text."""
    export: dict[str, Any] = {"format": "druzhina", "version": 1, "in_place": True, "encounters": []}
    listed = "SELECT id, uid, title, head, archived, deleted FROM encounters ORDER BY id"
    for encounter, uid, title, head, archived, deleted in connection.execute(listed).fetchall():
        texts = connection.execute("SELECT entry FROM journal WHERE encounter = ? ORDER BY position", (encounter,))
        export["encounters"].append(
            {
                "id": encounter,
                "uid": str(uid),
                "title": str(title),
                "head": head if isinstance(head, int) else 0,
                "entries": [_loaded(text) for (text,) in texts],
                "archived": bool(archived),
                "deleted": deleted is not None,
            }
        )
    for kind in ("bestiary", "party", "items"):
        rows = connection.execute("SELECT body, deleted FROM library WHERE kind = ? ORDER BY position", (kind,))
        export[kind] = [{"record": _loaded(body), "deleted": deleted is not None} for body, deleted in rows]
    export["settings"] = {key: _loaded(value) for key, value in connection.execute("SELECT key, value FROM settings")}
    return export


def _loaded(text: Any) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return str(text)
