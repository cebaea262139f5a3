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
    for line in (line for entry in export["journal"] for line in entry.get("lines", [])):
        with suppress(*DAMAGE):
            _follow_line(line)


def _follow_entry(entry: _Json, sheets: dict[int | str, _Json], uid: str) -> None:
    for happened in entry["events"]:
        if one := happened.get("combatant"):
            sheets[one["id"]] = sheets[f"{uid}-{one['id']}"] = one["sheet"]
        if happened["event"] == "arrived":
            sheets[happened["member"]["id"]] = happened["member"]["sheet"]
        for change in happened["payout"]["changes"] if happened["event"] == "results_applied" else ():
            sheet = sheets.get(change["member"]) or sheets.get(change.get("who", 0), {})
            before = {"max_stamina": (change.get("newcomer") or {"sheet": sheet})["sheet"].get("max_stamina")}
            left, held = ((change.get(field) or {}).get("stamina") for field in ("vitals", "expected"))
            change["stamina"] = left if change.get("newcomer") or left != held else None
            for field, then in (("expected", before), ("vitals", before | change.get("sheet", {}))):
                if change.get(field):
                    change[field] = vitals(change[field], then)
    for answer in (answer for asked in (entry, *entry.get("drafts", [])) for answer in asked.get("answers", [])):
        if key := _RECHARGE_KEY.fullmatch(answer["key"]):
            name = sheets[int(key[1])]["abilities"][int(key[2])].get("name", "")
            answer["key"] = f"recharge:{key[1]}:{name}:{key[3]}"


def _follow_line(line: _Json) -> None:
    """A line of the campaign's journal keeps what is left of stamina, as before."""
    if line["kind"] == "party" and "used" in line["values"]:
        line["values"]["spent"] = vitals({"used": line["values"].pop("used")}, {})["spent"]
