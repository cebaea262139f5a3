"""Format 1 kept the party as rows, patched from receipts. Format 2 has a journal, which must add up to the same."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
_CONVENIENCES = ("dice_history", "last_opened", "examples:ru", "examples:en")


# What format 1 meant by saying nothing, by a key that only that kind of record has.
_MEANT: dict[str, Json] = {
    "damage": {"resolve": "attack", "aim": "one", "ranged": False, "free": False},
    "lost_balance": {"lasts": "fight"},
    "initiative_die": {
        "ranged_draws_counter": False,
        "ranged_counters": False,
        "ranged_can_be_parried": True,
        "tiny_pool": 0,
        "army_loss": 0,
        "wound_penalty": 0,
    },
}
_CONDUCTS = [
    {"id": "rear", "dice": 0, "army_bonus": 0, "needed": 1, "cancels": 2, "name": ""},
    {"id": "front", "dice": 0, "army_bonus": 0, "needed": 1, "cancels": 1, "name": ""},
    {"id": "heroism", "dice": -2, "army_bonus": 2, "needed": 1, "cancels": 1, "name": ""},
    {"id": "insane", "dice": -4, "army_bonus": 4, "needed": 1, "cancels": 0, "name": ""},
]


def upgrade(export: Json) -> Json:
    return _Upgrade(_spelled_out(export)).result()


def _spelled_out(value: Any, holder: str = "") -> Any:
    if isinstance(value, list):
        return [_spelled_out(one, holder) for one in value]
    if not isinstance(value, dict):
        return value
    known = holder in (
        "attacks",
        "effect",
        "effects",
        "rules",
        "house_rules",
    )  # Elsewhere a key may be the GM's own word.
    meant = {field: one for key in _MEANT if known and key in value for field, one in _MEANT[key].items()}
    return {**meant, **{key: _spelled_out(one, key) for key, one in value.items()}}


class _Upgrade:
    def __init__(self, export: Json) -> None:
        self.export = export
        self.settings: Json = export.get("settings", {})
        self.encounters: list[Json] = export.get("encounters", [])
        self.set_aside: list[str] = []
        self.openings: dict[tuple[str, str], Json] = {}  # Each record's first line.
        self.stash: Counter[str] = Counter()
        self.in_stash: set[str] = set()
        self.members: list[Json] = []

    def result(self) -> Json:
        self.read_records()
        listed = [one["uid"] for one in self.encounters]
        receipts = {
            key.removeprefix("receipt:"): one
            for key, one in self.settings.items()
            if key != key.removeprefix("receipt:")
        }
        paid = {one["uid"]: f"{one['uid']}/{at}" for one in self.encounters if (at := _applied_at(one)) is not None}
        titles = {one["uid"]: one["title"] for one in self.encounters}
        erased = {uid: f"{uid}/erased" for uid in receipts if uid not in titles}
        # From the last payout back, so that each opening ends as it was before them all. A lone encounter has no receipts.
        payouts = [
            self.payout(uid, entry_id, titles.get(uid, ""), receipts.get(uid, {}))
            for uid, entry_id in reversed({**erased, **paid}.items() if self.settings else {}.items())
        ]
        for receipt in (one for uid, one in receipts.items() if uid in titles and uid not in paid):
            with self.or_set_aside(receipt):  # C2: what a take-back could not get back is a shortfall.
                self.stash.subtract(
                    {name: n for name, n in receipt.get("unreturned", {}).items() if name not in self.in_stash}
                )
        lines = list(self.openings.values())
        journal: list[Json] = [_undated("opening", f"opening/{_digest(lines)}", lines=lines)] if lines else []
        if self.settings:
            # Format 1 gave a campaign no id. These tell two exports of one campaign, whose stashes must not add up.
            origin = sorted({*listed, *receipts, *(one["record"]["id"] for one in self.members)})
            stash = [{"kind": "stash", "id": "", "items": _nonzero(self.stash)}]
            journal.append(
                _undated("opening", f"stash/{_digest([origin, stash])}", target=" ".join(origin), lines=stash)
            )
        if self.export.get("in_place") and ("rules", "") not in self.openings:
            # Defaults that were never edited were never stored. The file keeps what it played by, while its export
            # must not force that on the campaign which imports it.
            values = {"conducts": _CONDUCTS, **_MEANT["initiative_die"]}
            rules = {"kind": "rules", "id": "", "creates": True, "values": values}
            journal.append(_undated("opening", "opening/rules-1", lines=[rules]))
        journal += [_undated("starter", "starter/1")] * bool(self.settings.get("starter_library"))
        journal += payouts[::-1] + [_undated("redo", f"{kept}/kept", target=kept) for kept in erased.values()]
        return {
            **self.export,
            "encounters": [
                {**one, "touched": 0, "paid": paid.get(one["uid"], ""), "entries": list(map(_entry, one["entries"]))}
                for one in self.encounters
            ],
            "settings": {key: value for key, value in self.settings.items() if key in _CONVENIENCES},
            "journal": journal,
            "set_aside": self.set_aside,
        }

    @contextmanager
    def or_set_aside(self, value: Any) -> Iterator[None]:
        """One damaged record must not keep a campaign from opening."""
        try:
            yield
        except (LookupError, TypeError, AttributeError, ValueError):
            self.set_aside.append(json.dumps(value, ensure_ascii=False))

    def open(self, kind: str, record_id: str, values: Json, **more: Any) -> None:
        self.openings[kind, record_id] = {
            "kind": kind,
            "id": str(record_id),
            "creates": True,
            "values": {**values},
            **more,
        }

    def read_records(self) -> None:
        for kind in ("party", "bestiary", "items"):
            for filed in self.export.get(kind, []):
                with self.or_set_aside(filed):
                    record, place = filed["record"], "trash" if filed.get("deleted") else "live"
                    if kind == "party":
                        values = {**record["sheet"], **record["condition"], "master": record.get("master", "")}
                        items = dict(_counted(values.pop("inventory", [])))
                        self.open(
                            kind, record["id"], values, xp=int(record.get("earned_xp", 0)), items=items, place=place
                        )
                        self.members.append(filed)
                    else:
                        values = (
                            record["sheet"]
                            if kind == "bestiary"
                            else {key: record[key] for key in record if key != "id"}
                        )
                        self.open(kind, record["id"], values, place=place)
        with self.or_set_aside(self.settings.get("stash")):
            self.stash = _counted(self.settings.get("stash", []))
            self.in_stash = set(self.stash)
        if "house_rules" in self.settings:
            with self.or_set_aside(self.settings["house_rules"]):
                self.open("rules", "", self.settings["house_rules"])
        with self.or_set_aside(self.settings.get("saved_rolls")):
            for name, dice in self.settings.get("saved_rolls", {}).items():
                self.open("rolls", name, {"dice": dice})

    def payout(self, uid: str, entry_id: str, title: str, receipt: Json) -> Json:
        """As its receipt has it. Without one it was paid in another campaign, and there is nothing to give back here."""
        lines: list[Json] = []
        with self.or_set_aside(receipt):
            for paid in reversed(receipt.get("members", [])):
                lines[:0] = self.paid_lines(paid)
            if stashed := _nonzero(receipt.get("stash", {})):
                self.stash.subtract(stashed)
                lines.append({"kind": "stash", "id": "", "items": stashed})
        return _undated("payout", entry_id, subject=title, target=uid, lines=lines)

    def paid_lines(self, paid: Json) -> list[Json]:
        before, after = paid["before"], paid["after"]
        opening = self.openings.get(("party", after["id"]))
        if opening is None:
            return []
        xp, items = int(after["earned_xp"] - before["earned_xp"]), _counted(after["sheet"]["inventory"])
        items.subtract(_counted(before["sheet"]["inventory"]))
        values = {
            field: value
            for field, value in after["condition"].items()
            if before["condition"][field]
            != value
            == opening["values"].get(field)  # Else something has changed it since.
        }
        opening["values"].update({field: before["condition"][field] for field in values})
        opening["xp"] -= xp
        for name, count in items.items():
            opening["items"][name] = opening["items"].get(name, 0) - count
        lines = [{"kind": "party", "id": after["id"], "values": values, "xp": xp, "items": _nonzero(items)}]
        last = [key for kind, key in self.openings if kind == "party"][-1] == after["id"]  # So that their order stays.
        if paid["joined"] and last and {"record": after, "deleted": False} in self.members:
            lines.insert(0, self.openings.pop(("party", after["id"])))  # Nothing else keeps them in the party.
        return lines


def _undated(what: str, entry_id: str, **more: Any) -> Json:
    return {"what": what, "id": entry_id, "at": None, **more}


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


def _applied_at(encounter: Json) -> int | None:
    for position, entry in reversed(list(enumerate(encounter["entries"][: max(0, encounter["head"])]))):
        events = entry.get("events") if isinstance(entry, dict) else None
        tags = [event.get("event") for event in events if isinstance(event, dict)] if isinstance(events, list) else []
        if "results_applied" in tags or "results_taken_back" in tags:
            return position if "results_applied" in tags else None
    return None


def _entry(entry: Any) -> Any:
    return {**entry, "at": None} if isinstance(entry, dict) else entry


def _counted(items: list[Json]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for item in items:
        counts[str(item["name"])] += int(item.get("count", 1))
    return counts


def _nonzero(counts: dict[str, int]) -> dict[str, int]:
    return {name: int(count) for name, count in counts.items() if count}
