"""Reads the tables of an earlier version as that version's export. What is not JSON stays text."""

import json
import sqlite3
from typing import Any

from druzhina_core.progress import Progress


def export_of(connection: sqlite3.Connection, version: int, progress: Progress) -> dict[str, Any]:
    export: dict[str, Any] = {"format": "druzhina", "version": version, "in_place": True}
    export["settings"] = {key: _loaded(value) for key, value in connection.execute("SELECT key, value FROM settings")}
    export |= _first(connection) if version == 1 else _second(connection)
    for done, encounter in enumerate(export["encounters"]):
        progress(done, len(export["encounters"]))
        texts = connection.execute(
            "SELECT entry FROM journal WHERE encounter = ? ORDER BY position", (encounter["id"],)
        )
        encounter["entries"] = [_loaded(text) for (text,) in texts]
    return export


def _first(connection: sqlite3.Connection) -> dict[str, Any]:
    listed = "SELECT id, uid, title, head, archived, deleted IS NOT NULL FROM encounters ORDER BY id"
    export = {"encounters": [_encounter(*row) for row in connection.execute(listed).fetchall()]}
    for kind in ("bestiary", "party", "items"):
        rows = connection.execute("SELECT body, deleted FROM library WHERE kind = ? ORDER BY position", (kind,))
        export[kind] = [{"record": _loaded(body), "deleted": deleted is not None} for body, deleted in rows]
    return export


def _second(connection: sqlite3.Connection) -> dict[str, Any]:
    """Without what undone imports had brought. Beyond an export, it says which import brought what."""
    aside: dict[int | None, list[str]] = {}
    for encounter, text in connection.execute("SELECT encounter, text FROM set_aside ORDER BY position"):
        aside.setdefault(encounter, []).append(str(text))
    unread = aside.setdefault(None, [])
    before = len(unread)
    entries, brought_by = _journal(connection, unread)
    listed = "SELECT touched, paid, via, id, uid, title, head, archived, trashed FROM encounters WHERE NOT shelved"
    encounters = [
        _encounter(*row)
        | {
            "touched": touched if isinstance(touched, int) and 0 <= touched < 2**60 else 0,
            "paid": str(paid),
            "set_aside": aside.get(row[0], []),
            "via": entries.get(via, {}).get("id", ""),
        }
        for touched, paid, via, *row in connection.execute(f"{listed} ORDER BY id").fetchall()
    ]
    return {
        "encounters": encounters,
        "journal": list(entries.values()),
        "brought_by": {key: entries[via]["id"] for key, via in brought_by.items() if via in entries},
        "set_aside": unread,
        "set_aside_before": before,
        "last_id": connection.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0],
    }


def _journal(connection: sqlite3.Connection, unread: list[str]) -> tuple[dict[int, dict[str, Any]], dict[str, int]]:
    entries: dict[int, dict[str, Any]] = {}
    brought_by = {}
    listed = "SELECT number, id, what, tick, page, target, body, via, shelved FROM campaign_entries"
    for number, key, what, tick, page, target, body, via, shelved in connection.execute(
        f"{listed} WHERE counts OR NOT shelved ORDER BY number"
    ):
        header = _loaded(body)
        if not isinstance(header, dict):  # Its columns say all that its lines need.
            unread.append(str(body))
            header = {"id": key, "what": what, "tick": tick, "page": page, "target": target}
        entries[number] = {**header, "lines": []}
        brought_by[key] = 0 if shelved else via
    cache = {(kind, key): body for kind, key, body in connection.execute("SELECT kind, id, body FROM library")}
    broken = set()
    for number, kind, key, body in connection.execute(
        "SELECT entry, kind, record, body FROM campaign_lines ORDER BY number"
    ):
        line = _loaded(body)
        if not (isinstance(line, dict) and (line.get("kind"), line.get("id")) == (kind, key)):
            unread.append(str(body))
            broken.add((kind, key))
        elif number in entries:
            entries[number]["lines"].append(line)
    # Where a line is lost, the record goes on from its cache, which is all that is left of that line.
    saved = [line for key in sorted(broken) if isinstance(line := _loaded(cache.get(key)), dict)]
    for line in saved:
        for entry in entries.values():
            entry["lines"] = [one for one in entry["lines"] if (one["kind"], one["id"]) != (line["kind"], line["id"])]
    opening: dict[int, dict[str, Any]] = (
        {-1: {"what": "opening", "id": f"saved/{saved[0]['id']}", "lines": saved}} if saved else {}
    )
    return opening | entries, brought_by


def _encounter(key: int, uid: Any, title: Any, head: Any, archived: Any, deleted: Any) -> dict[str, Any]:
    return {
        "id": key,
        "uid": str(uid),
        "title": str(title),
        "head": head if isinstance(head, int) else 0,
        "archived": bool(archived),
        "deleted": bool(deleted),
    }


def _loaded(text: Any) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return str(text)
