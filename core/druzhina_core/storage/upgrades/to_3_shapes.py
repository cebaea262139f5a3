"""The values whose stored shape changes with format 3, wherever in an export they stand."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from druzhina_core.storage.upgrades import to_3_resources as resources

Json: TypeAlias = dict[str, Any]


def reshaped(export: Json) -> Json:
    new: Json = _reshaped(export)
    resources.follow_sheets(new)
    return new


def _reshaped(value: Any) -> Any:
    """A value is known by its keys and their types, since a key alone may be the GM's name for an item."""
    if isinstance(value, list):
        return [_reshaped(one) if isinstance(one, list | dict) else one for one in value]
    value = {key: _reshaped(one) if isinstance(one, list | dict) else one for key, one in value.items()}
    for key in _SHAPES.keys() & value.keys():
        with suppress(*resources.DAMAGE):
            value = _SHAPES[key](value)
    return value


def _renamed(value: Json, old: str, new: str) -> Json:
    return {new if key == old else key: one for key, one in value.items()}


def _sheet(value: Json) -> Json:
    """The edits of a sheet had today's name for its abilities already."""
    key = "attacks" if isinstance(value.get("attacks"), list) else "abilities"
    return _renamed(value | {key: list(map(resources.ability, value[key]))}, key, "abilities")


def _battle_numbers(value: Json) -> Json:
    """M15: every sheet was given a skill and an armour, whether anyone chose them or not."""
    whole = isinstance(value.get("name"), str) and {"skill", "max_health", "defence", "kind"} <= value.keys()
    return value | {"unconfirmed": True} if whole else value


def _character(value: Json) -> Json:
    sheet = value["sheet"]
    if "condition" in value and "id" in value and "max_health" in sheet:
        return _renamed(value | {"condition": resources.vitals(value["condition"], sheet)}, "condition", "vitals")
    return resources.vitals(value, sheet) if "side" in value and "max_health" in sheet else value


def _member_change(value: Json) -> Json:
    return _renamed(value, "condition", "vitals") if isinstance(value["items"], dict) else value


def _swing(value: Json) -> Json:
    return _renamed(value, "leans", "advantages") if isinstance(value["leans"], list) else value


def _answer(value: Json) -> Json:
    return (
        {**value, "key": value["key"].replace("lean:", "advantage:", 1)} if value["key"].startswith("lean:") else value
    )


def _command(value: Json) -> Json:
    """A blow is the use of an ability like any other."""
    if value["command"] != "strike":
        return value
    aimed = {"user": value["attacker"], "ability": value.get("weapon", 0), "targets": [value["target"]]}
    return {"command": "use", **aimed, **{key: value[key] for key in ("length", "allow_reaction") if key in value}}


def _event(value: Json) -> Json:
    """Damage of one roll is damage of one part."""
    if value["event"] != "damaged":
        return resources.event(value)
    event = {key: one for key, one in value.items() if key not in ("roll", "percents")}
    if roll := value.get("roll"):
        terms = [{"source": "one_off", "value": roll["one_off"]}] if roll.get("one_off") else []
        part = {"roll": roll, "type": "", "terms": terms, "percents": value.get("percents", [])}
        event["parts"] = [{**part, "amount": value["amount"]}]
    return event


_SHAPES: dict[str, Callable[[Json], Json]] = {
    "attacks": _sheet,
    "abilities": _sheet,
    "armour": _battle_numbers,
    "sheet": _character,
    "member": _member_change,
    "leans": _swing,
    "key": _answer,
    "command": _command,
    "event": _event,
}
