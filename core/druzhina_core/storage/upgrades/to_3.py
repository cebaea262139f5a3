"""Format 2 merged by the clock, forgot erased fights, and left a character's secrets behind in the encounter."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import datetime

from druzhina_core.storage.upgrades.to_3_conducts import with_present_conducts
from druzhina_core.storage.upgrades.to_3_payees import name_payees
from druzhina_core.storage.upgrades.to_3_shapes import Json, reshaped

_DAMAGE = (LookupError, TypeError, AttributeError, ValueError)  # The deep check names it afterwards.
_NOT_HERE = {"stray": True, "shelved": True}


def upgrade(export: Json) -> Json:
    journal: list[Json] = export.get("journal", [])
    undone = _undone_imports(journal)
    redone = {shift["encounter"] for entry in undone.values() for shift in entry.get("shifts", [])}
    imports = {entry["id"] for entry in journal if entry["what"] in ("import", "merge")}
    # An undone import is now as if it had never come, and no mark tells another laptop of it.
    journal = [entry for entry in journal if entry["id"] not in undone and entry.get("target") not in imports]
    encounters = [
        _encounter(one, one.get("via") in undone, one["id"] in redone) for one in export.get("encounters", [])
    ]
    by_id = {one["id"]: one for one in encounters}
    journal = [_with_shifts(entry, by_id) if entry.get("shifts") else entry for entry in journal]
    journal = _with_tallies(_with_secrets(journal, encounters)) + _erasures(journal, encounters)
    upgraded: Json = reshaped(with_present_conducts({**export, "encounters": encounters, "journal": journal}))
    name_payees(upgraded)
    return upgraded


def _undone_imports(journal: list[Json]) -> dict[str, Json]:
    marks = sorted(
        (entry for entry in journal if entry["what"] in ("undo", "redo")), key=lambda one: one.get("tick", 0)
    )
    last = {mark.get("target"): mark["what"] for mark in marks}
    return {one["id"]: one for one in journal if one["what"] in ("import", "merge") and last.get(one["id"]) == "undo"}


def _encounter(one: Json, stray: bool, moved_back_by_an_import: bool) -> Json:
    one = {**one, "archived_at": int(one.get("archived", False)), "stray": stray and one.get("deleted", False)}
    with suppress(*_DAMAGE):
        one = _rejoined(one)
    with suppress(*_DAMAGE):
        undone = _step_keys(one["entries"])[len(_played(one["entries"][: one["head"]])) :]
        one["undos"] = {} if moved_back_by_an_import else dict.fromkeys(undone, 1)
    return one


def _rejoined(one: Json) -> Json:
    """An import cut a journal short at treasure with a blank count. Unless it was played on, it is whole again."""
    rest = [json.loads(text) for text in one.get("set_aside", [])]
    if not rest or rest[0]["command"]["treasure"]["amount"].strip():
        return one
    kept = [entry for entry in one["entries"] if _moment(entry) <= _moment(rest[0])]
    if _played(one["entries"][len(kept) :]):
        return one
    return {**one, "entries": kept + rest, "head": len(kept + rest), "set_aside": []}


def _moment(entry: Json) -> int:
    return round(datetime.fromisoformat(entry["at"]).timestamp() * 1_000_000) if entry.get("at") else 0


def _played(entries: list[Json]) -> list[Json]:
    return [one for one in entries if one["move"] == "step" and one["command"]["command"] != "update_party"]


def _step_keys(entries: list[Json]) -> list[str]:
    return [f"{number}/{_moment(step) or ''}" for number, step in enumerate(_played(entries))]


def _with_shifts(entry: Json, encounters: dict[int, Json]) -> Json:
    """So that what could be undone before the upgrade still can."""
    shifts = []
    for old in reversed(entry["shifts"]):
        with suppress(*_DAMAGE):
            shifts.append(_shift(old, entry, encounters[old["encounter"]]))
    return {**entry, "shifts": shifts}


def _shift(old: Json, entry: Json, one: Json) -> Json:
    marks = {field: one[field] for field in ("touched", "archived", "archived_at")}
    shift = {**old, **{end: {**marks, "trashed": old[end]["trashed"]} for end in ("before", "after")}}
    ends = [0, *(position for position, step in enumerate(one["entries"], 1) if step["move"] == "step")]
    left = [step for step in one["entries"][: one["head"]] if _moment(step) <= _moment(entry)]
    if old["after"].get("steps") is not None:
        left = one["entries"][: ends[old["after"]["steps"]]]
        shift["course"] = {"keep": len(one["entries"]), "entries": [], "head": ends[old["before"]["steps"]]}
    elif one.get("via") == entry["id"]:
        shift["before"] = _NOT_HERE
    return shift | {"last_step": "".join(_step_keys(left)[-1:])}


def _with_tallies(journal: list[Json]) -> list[Json]:
    """C10: a sheet or a write-off from before the upgrade counts once with its like on another laptop."""
    totals: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)  # XP is under "".
    tallied = {}
    for entry in sorted(journal, key=lambda one: one.get("tick", 0)):
        tally, lines = {"import": "sheets", "write_off": "write_offs"}.get(entry["what"]), []
        for line in entry.get("lines", []):
            if tally and not line.get("creates") and (line.get("xp") or line.get("items")):
                total = totals[tally, line["kind"], line["id"]]
                seen = {"seen_xp": total[""], "seen_items": {name: count for name, count in total.items() if name}}
                total.update({"": line.get("xp", 0), **line.get("items", {})})
                line = {**line, "tally": tally, **seen}
            lines.append(line)
        tallied[entry["id"]] = lines
    return [{**entry, "lines": tallied[entry["id"]]} for entry in journal]


def _erasures(journal: list[Json], encounters: list[Json]) -> list[Json]:
    """A payout without its encounter is all that shows that one was erased."""
    here = {one["uid"] for one in encounters}
    gone = {entry["target"]: entry for entry in journal if entry["what"] == "payout" and entry["target"] not in here}
    return [
        {"what": "erasure", "id": f"{uid}/erasure", "subject": payout.get("subject", ""), "target": uid, "erased": {}}
        for uid, payout in gone.items()
    ]


def _with_secrets(journal: list[Json], encounters: list[Json]) -> list[Json]:
    """C12: who was hidden, or went by another name, when a fight was applied, is so in the party."""
    secrets: dict[str, dict[str, Json]] = {}  # By payout, and by member.
    for one in encounters:
        with suppress(*_DAMAGE):
            secrets |= _secrets_of(one)
    joined = {
        line["id"]: secrets[entry["id"]].get(line["id"], {})
        for entry in journal
        if entry["id"] in secrets
        for line in entry.get("lines", [])
        if line.get("creates")
    }

    payouts = sorted((entry for entry in journal if entry["what"] == "payout"), key=lambda one: one.get("tick", 0))
    latest = {line["id"]: entry["id"] for entry in payouts for line in entry.get("lines", [])}
    # A hero who once ended a fight unseen, and has been played openly since, is no secret.
    for payout, members in secrets.items():
        secrets[payout] = {key: one for key, one in members.items() if joined.get(key) or latest.get(key) == payout}

    def told(entry: Json, line: Json) -> Json:
        secret = (joined if line.get("creates") else secrets.get(entry["id"], {})).get(line["id"])
        return {**line, "values": {**line.get("values", {}), **secret}} if secret and line["kind"] == "party" else line

    return [
        {**entry, "lines": [told(entry, line) for line in entry.get("lines", [])]}
        if entry["what"] in ("payout", "stay")
        else entry
        for entry in journal
    ]


def _secrets_of(one: Json) -> dict[str, dict[str, Json]]:
    """Only one who was a secret in this fight can have been revealed in it: the others came in without theirs."""
    found: dict[str, dict[str, Json]] = {}
    secrets: dict[int, Json] = {}
    combatants: dict[int, Json] = {}
    for position, entry in enumerate(one["entries"]):
        for event in entry["events"]:
            who = event.get("combatant")
            if event["event"] == "joined" and combatants[event["who"]].get("reserve"):
                who = {**combatants[event["who"]], "reserve": False, "hidden": False}
            if who:
                combatants[who["id"]], known = who, secrets.setdefault(who["id"], {})
                now = {"hidden": who.get("hidden", False), "alias": who.get("alias", "")}
                known |= {field: value for field, value in now.items() if value or field in known}
            elif event["event"] == "results_applied":
                found[f"{one['uid']}/{_moment(entry) or position}"] = {
                    combatants[key].get("member") or f"{one['uid']}-{key}": {**secret}
                    for key, secret in secrets.items()
                }
    return found
