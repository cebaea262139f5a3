"""A payout of formats 1 and 2 named the members whom it paid, and not the combatants that they had been."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

_Json = dict[str, Any]
_DAMAGE = (LookupError, TypeError, AttributeError, ValueError)


def name_payees(export: _Json) -> None:
    names: dict[str, set[str]] = defaultdict(set)  # All that each member has had.
    for line in (line for entry in export["journal"] for line in entry.get("lines", [])):
        with suppress(*_DAMAGE):
            if line["kind"] == "party":
                names[line["id"]].add(line["values"]["name"].casefold())
    for encounter in export["encounters"]:
        with suppress(*_DAMAGE):
            _follow(encounter, names)


def _follow(encounter: _Json, names: dict[str, set[str]]) -> None:
    combatants: dict[int, _Json] = {}
    players: set[int] = set()
    for event in (event for entry in encounter["entries"] for event in entry["events"]):
        if one := event.get("combatant"):
            combatants[one["id"]] = one
        elif event["event"] == "removed":
            del combatants[event["who"]]
        elif event["event"] == "sides_changed":
            players = {side["id"] for side in event["sides"] if side.get("players")}
        elif event["event"] == "results_applied":
            ours = [one for one in combatants.values() if one.get("member") or one["side"] in players]
            _pair_off(event["payout"]["changes"], ours, encounter["uid"], names)


def _pair_off(changes: list[_Json], ours: list[_Json], uid: str, names: dict[str, set[str]]) -> None:
    """By id, then as namesakes. Format 1 forgot old names, but both lists are in the same order."""
    for is_them in (
        lambda one, member: member == (one.get("member") or f"{uid}-{one['id']}"),
        lambda one, member: one["name"].casefold() in names[member],
        lambda one, member: one["sheet"].get("kind") == "hero",
    ):
        for change in (change for change in changes if not change.get("who")):
            if found := next((one for one in ours if is_them(one, change["member"])), None):
                change["who"] = found["id"]
                ours.remove(found)
