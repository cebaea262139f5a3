"""Between records and the lines that make them."""

from collections.abc import Mapping
from hashlib import sha256
from textwrap import shorten
from typing import Any, Protocol, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.campaign.entries import SPENT_OF, Key, Kind, Line
from druzhina_core.campaign.ledger import Ledger, negated, summed
from druzhina_core.campaign.nights import Closed, NightMark, Note
from druzhina_core.dice.notation import parse
from druzhina_core.model.changes import checked
from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.merging import renamed_stacks
from druzhina_core.model.numbers import MAX_AMOUNT, Amount
from druzhina_core.model.party import Creature, KnownCondition, LootRow, Member, Stash, Vitals, closes_a_circle, counted
from druzhina_core.model.resources import STAMINA, Costs, with_amount
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.play.soundness import UNSOUND, check_values
from druzhina_core.refusal import Refusal
from druzhina_core.rules.base.costs import still_spent
from druzhina_core.rules.base.tidying import tidy_condition


class DefaultRules(Struct, frozen=True):
    """What new encounters start with."""

    rules: HouseRules = HouseRules()
    id: str = ""


class SavedRoll(Struct, frozen=True):
    id: str  # Its name.
    dice: str


Record: TypeAlias = (
    Member | Stash | Creature | LootRow | KnownCondition | DefaultRules | SavedRoll | Note | NightMark | Closed
)
KINDS: dict[type[Record], Kind] = {
    Member: "party",
    Stash: "stash",
    Creature: "bestiary",
    LootRow: "items",
    KnownCondition: "conditions",
    DefaultRules: "rules",
    SavedRoll: "rolls",
    Note: "notes",
    NightMark: "nights",
    Closed: "closed",
}
_TYPES = {kind: record for record, kind in KINDS.items()}
_NAME_LENGTH = 60
_TICKED = {"party": ("notes", "public_notes"), "items": ("description", "public"), "notes": ("text", "public")}
# Enough of each kind for a line of changes to be checked on.
_BLANK: dict[str, Any] = {"name": "?", "max_health": 1, "health": 1, "dice": "1"}


def record_name(record: Record) -> str:
    match record:
        case Member() | Creature():
            return record.sheet.name
        case LootRow() | Closed():
            return record.name
        case Note():
            return shorten(record.text, _NAME_LENGTH, placeholder="…")
        case NightMark():
            return record.title
        case KnownCondition():
            return record.condition.name
    return record.id


def key_of(record: Record) -> Key:
    return KINDS[type(record)], record.id


def holdings(record: Member | Stash) -> dict[str, int]:
    """With shortfalls below 0."""
    counts = counted(record.sheet.inventory if isinstance(record, Member) else record.items)
    counts.subtract(record.owed)
    return dict(counts)


def creation(record: Record) -> Line:
    kind = KINDS[type(record)]
    match checked(record):
        case Member() as member:
            tick = _tick_for(member.sheet.notes, member.public_notes)
            values = plain_values(member.sheet, "inventory") | vitals_values(member.vitals)
            values |= {"stamina": member.stamina, "master": member.master, "public_notes": tick}
            return Line(kind, member.id, True, values, member.earned_xp, holdings(member))
        case Stash() as stash:
            return Line(kind, "", True, items=holdings(stash))
        case Creature(sheet=body) | KnownCondition(condition=body) | DefaultRules(rules=body):
            return Line(kind, record.id, True, plain_values(body))
        case LootRow(description=text, public=public) | Note(text=text, public=public):
            return Line(kind, record.id, True, plain_values(record, "id") | {"public": _tick_for(text, public)})
        case other:
            return Line(kind, record.id, True, plain_values(other, "id"))


def vitals_values(vitals: Vitals) -> dict[str, Any]:
    """Without stamina. A line sets what is left of that apart, so that it follows neither a use nor a new maximum."""
    return plain_values(replace(vitals, spent=with_amount(vitals.spent, STAMINA, 0)))


def differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The values to set. Each resource is one of its own."""
    values = {field: value for field, value in new.items() if value != old.get(field)}
    if "spent" in values and "spent" in old:
        was, now = ({one["name"]: one["amount"] for one in costs} for costs in (old["spent"], values.pop("spent")))
        values |= {SPENT_OF + name: now.get(name, 0) for name in was | now if was.get(name) != now.get(name)}
    return values


def _spent(whole: Costs, values: Mapping[str, Any]) -> Costs:
    for field, amount in values.items():
        if field.startswith(SPENT_OF):
            whole = with_amount(whole, field.removeprefix(SPENT_OF), msgspec.convert(amount, Amount))
    return whole


def revision(before: Record, after: Record) -> Line | None:
    """Sets the values that differ, and posts the difference of the balances."""
    old, new = creation(before), creation(after)
    values = differing(old.values, new.values)
    renames = renamed_stacks(old.items, new.items)
    items = summed(new.items, negated(old.items))
    if renames:  # Spelling counts here.
        items = {}
        for was, now in renames.items():
            items |= {was: -old.items[was], now: old.items[was]}
    line = Line(*old.key, False, values, new.xp - old.xp, items, renames=renames)
    return line if line != Line(*old.key) else None


def _tick_for(text: str, public: bool) -> str:
    """C12: a tick covers only the text that it was given for, and not what another laptop has written since."""
    return sha256(text.encode(errors="replace")).hexdigest()[:16] if public else ""


def _is_ticked(values: Mapping[str, Any], kind: Kind) -> bool:
    text, tick = _TICKED[kind]
    return values.get(tick) in (True, _tick_for(str(values.get(text, "")), True))


def record_of(line: Line) -> Record:
    """From a whole line. Raises msgspec.ValidationError if its values make no record."""
    values = line.values
    match line.kind:
        case "party":
            sheet = replace(msgspec.convert(values, Sheet), inventory=_stacks(line.items))
            vitals = msgspec.convert(values, Vitals)
            lacking = (sheet.max_stamina or 0) - msgspec.convert(values.get("stamina", 0), Amount)
            spent = still_spent(sheet, with_amount(_spent(vitals.spent, values), STAMINA, lacking))
            vitals = replace(vitals, health=min(vitals.health, sheet.max_health), spent=spent)
            xp = max(-MAX_AMOUNT, min(line.xp, MAX_AMOUNT))
            master = msgspec.convert(values.get("master", ""), str)
            return Member(line.id, sheet, vitals, xp, master, shortfalls(line.items), _is_ticked(values, "party"))
        case "stash":
            return Stash("", _stacks(line.items), shortfalls(line.items))
        case "bestiary":
            return Creature(line.id, msgspec.convert(values, Sheet))
        case "conditions":
            return KnownCondition(line.id, msgspec.convert(values, Condition))
        case "rules":
            return DefaultRules(msgspec.convert(values, HouseRules))
        case flat:
            ticked = {"public": _is_ticked(values, flat)} if flat in _TICKED else {}
            return msgspec.convert({**values, **ticked, "id": line.id}, _TYPES[flat])


def fault_in(line: Line) -> str:
    """Why a line from a file cannot be used, if it cannot."""
    try:
        record = record_of(line if line.creates else replace(line, values={**_BLANK, **line.values}))
        if isinstance(record, Member | Creature):
            check_values(record)
        elif isinstance(record, KnownCondition):
            tidy_condition(record.condition)
        elif isinstance(record, SavedRoll):
            parse(record.dice)
    except Refusal as refusal:
        return refusal.reason.name.lower()
    except UNSOUND as error:
        return str(error)
    return "an unknown record" if line.kind in ("stash", "rules") and line.id else ""


def mended(line: Line) -> Line | None:
    """Without the values that cannot be used, so that one bad byte does not cost a hero."""
    if not fault_in(line):
        return line
    bare = Line(line.kind, line.id)
    sound = {field: one for field, one in line.values.items() if not fault_in(replace(bare, values={field: one}))}
    line = replace(line, values={**_BLANK, **sound} if line.creates else sound)
    return None if fault_in(line) else line


def without_circles(party: Mapping[str, Member]) -> dict[str, Member]:
    """An undo, a return from the trash or an import can each close a circle of masters. Its last link is dropped."""
    sound: dict[str, Member] = {}
    for member in party.values():
        circle = closes_a_circle(member.id, member.master, lambda key: sound[key].master if key in sound else None)
        sound[member.id] = replace(member, master="") if circle else member
    return sound


def plain_values(value: Struct, without: str = "") -> dict[str, Any]:
    values: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    values.pop(without, None)
    return values


def _stacks(counts: Mapping[str, int]) -> tuple[Item, ...]:
    return tuple(Item(name, min(count, MAX_AMOUNT)) for name, count in counts.items() if count > 0)


def shortfalls(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: -count for name, count in counts.items() if count < 0}


class Records(Protocol):
    def get(self, key: Key) -> Record | None:
        """From the trash too."""

    def live(self, kind: Kind) -> Mapping[str, Any]: ...

    def ledger(self, key: Key) -> Ledger: ...

    def house_rules(self) -> HouseRules: ...
