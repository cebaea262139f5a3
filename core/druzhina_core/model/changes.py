"""Checked edits. Struct constructors validate nothing, and a bad value would be saved but never load."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from druzhina_core.refusal import Reason, Refusal

Value = TypeVar("Value", bound=msgspec.Struct)


Checked = TypeVar("Checked")


def changed(value: Value, changes: Mapping[str, Any]) -> Value:
    for field in changes:
        if field not in value.__struct_fields__:
            raise Refusal(Reason.BAD_VALUE, field=field)
    return checked(msgspec.structs.replace(value, **changes))


def checked(value: Checked) -> Checked:
    """The value as it would be read back from a file."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except msgspec.ValidationError as error:
        raise _refusal_for(error) from None
    except (UnicodeEncodeError, OverflowError):
        raise Refusal(Reason.BAD_VALUE, field="") from None


def _refusal_for(error: msgspec.ValidationError) -> Refusal:
    message = str(error)
    fields = re.findall(r"\.(\w+)", message.partition(" - at ")[2])
    field = fields[-1] if fields else ""
    if most := re.search(r"`(str|array)` of length <= (\d+)", message):
        reason = Reason.TOO_LONG if most[1] == "str" else Reason.TOO_MANY
        return Refusal(reason, field=field, limit=int(most[2]))
    if bound := re.search(r"(?:`|length) ([<>])= (-?\d+)", message):
        return Refusal(Reason.OUT_OF_RANGE, field=field, bound=f"{'≤' if bound[1] == '<' else '≥'} {bound[2]}")
    return Refusal(Reason.BAD_VALUE, field=field)
