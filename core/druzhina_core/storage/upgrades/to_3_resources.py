"""Format 2 kept stamina, uses and recharges apart. Each is now a resource, and a character has `spent` some of it."""

import re
from collections import Counter
from contextlib import suppress
from typing import Any, TypeAlias

_Json: TypeAlias = dict[str, Any]

DAMAGE = (LookupError, TypeError, AttributeError, ValueError)  # The deep check names it afterwards.
_STAMINA = "@stamina"
_RECHARGE_KEY = re.compile(r"recharge:(\d+):(\d+):(\d+)")


def ability(old: _Json) -> _Json:
    new = {**old}
    cost, uses, recharge, per = new.pop("cost", 0), new.pop("uses", 0), new.pop("recharge", 0), new.pop("per", "fight")
    limit = {"name": "", "maximum": uses or 1, "refill": per if uses else "turn", "recharge": recharge}
    return new | {
        "costs": [{"name": _STAMINA, "amount": cost}] * bool(cost),
        "limit": limit if uses or recharge else None,
    }


def event(old: _Json) -> _Json:
    match old["event"]:
        case "stamina_spent":
            return {"event": "resource_spent", "who": old["who"], "name": _STAMINA, "amount": old["cost"]}
        case "use_spent":
            return {**old, "event": "resource_spent", "amount": 1}
        case "recharge_rolled":
            return {**old, "event": "resource_refilled"}
    return old


def vitals(old: _Json, sheet: _Json) -> _Json:
    """Of a combatant or a member. Uses of an ability that is gone, or more than it has, meant nothing."""
    used = Counter[str](old.get("used", []))
    if "abilities" in sheet:
        used &= Counter({one.get("name", ""): one["limit"]["maximum"] for one in sheet["abilities"] if one["limit"]})
    used[_STAMINA] = (sheet.get("max_stamina") or 0) - old.get("stamina", 0)
    spent = [{"name": name, "amount": amount} for name, amount in sorted(used.items()) if amount > 0]
    return {**{key: one for key, one in old.items() if key not in ("stamina", "used")}, "spent": spent}


def follow_sheets(export: _Json) -> None:
    """In place, for what names no sheet of its own and means nothing without the one of its time."""
    for encounter in export["encounters"]:
        sheets: dict[int | str, _Json] = {}  # By the combatant, and by the member as the party had them.
        for entry in encounter["entries"]:
            with suppress(*DAMAGE):
                _follow_entry(entry, sheets, encounter["uid"])
    _follow_journal(export["journal"], {one.get("paid", "") for one in export["encounters"]})


def _follow_entry(entry: _Json, sheets: dict[int | str, _Json], uid: str) -> None:
    for happened in entry["events"]:
        if one := happened.get("combatant"):
            sheets[one["id"]] = sheets[f"{uid}-{one['id']}"] = one["sheet"]
        if happened["event"] == "arrived":
            sheets[happened["member"]["id"]] = happened["member"]["sheet"]
        for change in happened["payout"]["changes"] if happened["event"] == "results_applied" else ():
            sheet = sheets.get(change["member"]) or sheets.get(change.get("who", 0), {})
            before = {"max_stamina": (change.get("newcomer") or {"sheet": sheet})["sheet"].get("max_stamina")}
            for field, then in (("expected", before), ("vitals", before | change.get("sheet", {}))):
                if change.get(field):
                    change[field] = vitals(change[field], then)
    for answer in (answer for asked in (entry, *entry.get("drafts", [])) for answer in asked.get("answers", [])):
        if key := _RECHARGE_KEY.fullmatch(answer["key"]):
            name = sheets[int(key[1])]["abilities"][int(key[2])].get("name", "")
            answer["key"] = f"recharge:{key[1]}:{name}:{key[3]}"


def _follow_journal(journal: list[_Json], paid: set[str]) -> None:
    """A line holds only what changed, so the rest is as the lines that count had left it."""
    entries = sorted(journal, key=lambda entry: (entry.get("tick", 0), entry["id"] if entry.get("tick") else ""))
    marks = {entry.get("target"): entry["what"] for entry in entries if entry["what"] in ("undo", "redo")}
    lines = [(entry, line) for entry in entries for line in entry.get("lines", []) if line["kind"] == "party"]
    members: dict[str, _Json] = {}
    for entry, line in sorted(lines, key=lambda pair: not pair[1].get("creates")):
        with suppress(*DAMAGE):
            own = {key: one for key, one in line["values"].items() if key in ("max_stamina", "stamina", "used")}
            now = own if line.get("creates") else members.get(line["id"], {}) | own
            if own or line.get("creates"):
                line["values"] = vitals(line["values"], {}) | {"spent": vitals(now, now)["spent"]}
            usual = "undo" if entry["what"] == "payout" else "redo"
            counts = entry["id"] in paid or marks.get(entry["id"], usual) == "redo"
            if line.get("creates"):
                members.setdefault(line["id"], now)
            elif counts:
                members[line["id"]] = now
