"""Format 1's conduct table made heroism safer than the front line (M13), and format 2 only offered to change it."""

from contextlib import suppress
from typing import Any

from druzhina_core.storage.upgrades.to_3_shapes import Json

_FIELDS = ("id", "dice", "army_bonus", "needed", "cancels")
_ROWS = {("heroism", -2, 2, 1, 1): {"cancels": 0.5}, ("insane", -4, 4, 1, 0): {"dice": -2, "needed": 2}}
_TINY_POOL = 3


def with_present_conducts(export: Json) -> Json:
    """In the campaign's defaults and in battles not yet begun, unless the GM chose to keep the table."""
    if export.get("settings", {}).get("keeps_earlier_conducts"):
        return export
    encounters = [one if _has_begun(one) else _replaced(one) for one in export["encounters"]]
    return {**export, "encounters": encounters, "journal": _replaced(export["journal"])}


def _has_begun(encounter: Json) -> bool:
    with suppress(LookupError, TypeError):
        played = encounter["entries"][: encounter["head"]]
        return any(
            event["event"] in ("battle_turn_started", "fight_ended") for one in played for event in one["events"]
        )
    return True


def _replaced(value: Any) -> Any:
    """Rows that the GM tuned stay."""
    if isinstance(value, list):
        return list(map(_replaced, value))
    if not isinstance(value, dict):
        return value
    with suppress(LookupError, TypeError):
        rows = [row | _ROWS.get(tuple(row[field] for field in _FIELDS), {}) for row in value["conducts"]]
        if rows != value["conducts"]:
            return value | {"conducts": rows} | ({"tiny_pool": _TINY_POOL} if value.get("tiny_pool") == 0 else {})
    return {key: _replaced(one) for key, one in value.items()}
