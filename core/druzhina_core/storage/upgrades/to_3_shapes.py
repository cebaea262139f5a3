"""The values whose stored shape changes with format 3, wherever in an export they stand."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


def reshaped(value: Any) -> Any:
    """A value is known by its keys and their types, since a key alone may be the GM's name for an item."""
    if isinstance(value, list):
        return [reshaped(one) if isinstance(one, list | dict) else one for one in value]
    value = {key: reshaped(one) if isinstance(one, list | dict) else one for key, one in value.items()}
    for key in _SHAPES.keys() & value.keys():
        with suppress(LookupError, TypeError, AttributeError):  # The deep check names the damage afterwards.
            value = _SHAPES[key](value)
    return value


def _renamed(value: Json, old: str, new: str) -> Json:
    return {new if key == old else key: one for key, one in value.items()}


def _sheet(value: Json) -> Json:
    return _renamed(value, "attacks", "abilities") if isinstance(value["attacks"], list) else value


def _member(value: Json) -> Json:
    is_one = isinstance(value.get("sheet"), dict) or isinstance(value.get("items"), dict)
    return _renamed(value, "condition", "vitals") if is_one else value


def _command(value: Json) -> Json:
    """A blow is the use of an ability like any other."""
    if value["command"] != "strike":
        return value
    aimed = {"user": value["attacker"], "ability": value.get("weapon", 0), "targets": [value["target"]]}
    return {"command": "use", **aimed, **{key: value[key] for key in ("length", "allow_reaction") if key in value}}


def _event(value: Json) -> Json:
    """Damage of one roll is damage of one part."""
    if value["event"] != "damaged":
        return value
    event = {key: one for key, one in value.items() if key not in ("roll", "percents")}
    if roll := value.get("roll"):
        terms = [{"source": "one_off", "value": roll["one_off"]}] if roll.get("one_off") else []
        part = {"roll": roll, "type": "", "terms": terms, "percents": value.get("percents", [])}
        event["parts"] = [{**part, "amount": value["amount"]}]
    return event


_SHAPES: dict[str, Callable[[Json], Json]] = {
    "attacks": _sheet,
    "condition": _member,
    "command": _command,
    "event": _event,
}
