"""Abilities in a cell, one to a line: "fireball; check; area; damage: 6d6; type: fire; uses: 2; per rest"."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from druzhina_core.importers import values
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.tables import resource_cells
from druzhina_core.importers.text import NOTHING, label, unescape
from druzhina_core.importers.values import Read, Unreadable
from druzhina_core.model.changes import changed
from druzhina_core.model.condition import Condition
from druzhina_core.model.resources import STAMINA, Cost, Resource, own_limit
from druzhina_core.model.sheet import MAX_ABILITIES, Ability, Sheet, Summon, fold
from druzhina_core.refusal import Refusal
from druzhina_core.rules.base.tidying import tidy_ability

Words = tuple[str, str]  # English and Russian.

# A field of the ability's condition starts with a dot. These values are written as a bare word.
_MARKS: dict[tuple[str, object], Words] = {
    ("resolve", "attack"): ("attack", "атака"),
    ("resolve", "check"): ("check", "проверка"),
    ("resolve", "automatic"): ("no roll", "без броска"),
    ("aim", "several"): ("area", "область"),
    ("aim", "self"): ("on self", "на себя"),
    ("ranged", True): ("ranged", "дальняя"),
    ("on_pass", "nothing"): ("a pass avoids all", "при успехе ничего"),
    ("per", "rest"): ("per rest", "до отдыха"),
    ("per", "turn"): ("per turn", "в ход"),
    ("per", "never"): ("never refills", "не восполняется"),
    ("when", "between"): ("between turns", "между ходами"),
    ("when", "reaction"): ("reaction", "реакция"),
    ("held", True): ("held", "поддерживается"),
    ("free", True): ("free", "свободно"),
    ("unread", True): ("not fully read", "прочитано не всё"),
    (".rolls", "advantage"): ("rolls with advantage", "бросает с преимуществом"),
    (".rolls", "disadvantage"): ("rolls with disadvantage", "бросает с помехой"),
    (".against", "advantage"): ("attacked with advantage", "атакуют с преимуществом"),
    (".against", "disadvantage"): ("attacked with disadvantage", "атакуют с помехой"),
    (".no_reactions", True): ("no reactions", "без реакций"),
    (".skips_turn", True): ("skips turns", "пропускает ходы"),
    (".lasts", "rounds"): ("lasts rounds", "длится раунды"),
    (".lasts", "check"): ("until a check", "до проверки"),
    (".lasts", "removed"): ("until removed", "до снятия"),
    (".lasts", "user_start"): ("until the user's next turn", "до начала хода применившего"),
    (".lasts", "user_end"): ("through the user's next turn", "до конца хода применившего"),
    (".lasts", "bearer_start"): ("until the bearer's next turn", "до начала хода носителя"),
    (".lasts", "bearer_end"): ("through the bearer's next turn", "до конца хода носителя"),
}
_LABELS: dict[str, Words] = {
    "bonus": ("bonus", "бонус"),
    "damage": ("damage", "урон"),
    "damage_type": ("type", "тип"),
    "more_damage": ("more damage", "ещё урон"),
    "skill": ("skill", "навык"),
    "difficulty": ("difficulty", "сложность"),
    "avoidable": ("on a failure", "при провале"),
    "healing": ("heals", "лечит"),
    "temporary": ("temporary health", "врем. здоровье"),
    "cures": ("ends", "снимает"),
    "cost": ("cost", "цена"),
    "costs": ("spends", "тратит"),
    "raises": ("raises with health", "поднимает со здоровьем"),
    "summons": ("summons", "призывает"),
    "summoned": ("how many", "сколько"),
    "stay": ("for rounds", "на раунды"),
    "sheet": ("their sheet", "их лист"),
    "item": ("item", "предмет"),
    "uses": ("uses", "применений"),
    "recharge": ("recharge", "перезарядка"),
    "routine": ("routine", "натиск"),
    "text": ("text", "текст"),
    ".name": ("condition", "состояние"),
    ".attack": ("to attacks", "к атаке"),
    ".defence": ("to defence", "к защите"),
    ".parry": ("to parries", "к парированию"),
    ".check": ("to checks", "к проверкам"),
    ".damage": ("to damage", "к урону"),
    ".pool": ("to the pool", "к пулу"),
    ".health": ("health a turn", "здоровье в ход"),
    ".harm": ("damage a turn", "урон в ход"),
    ".harm_type": ("its type", "его тип"),
    ".mend": ("heals a turn", "лечит в ход"),
    ".rounds": ("rounds", "раундов"),
    ".skill": ("ending skill", "навык снятия"),
    ".difficulty": ("ending difficulty", "сложность снятия"),
    ".text": ("condition text", "текст состояния"),
}
_DICE = {"damage", "healing", "temporary", "raises", "summoned", ".harm", ".mend"}
_PARTS = {"more_damage", "avoidable"}
_MARK_BY_WORD = {fold(word): mark for mark, words in _MARKS.items() for word in words}
_FIELD_BY_LABEL = {fold(word): field for field, words in _LABELS.items() for word in words}


def _flat(ability: Ability) -> dict[str, Any]:
    """In the order of writing: how it resolves and at whom, the rest of it, and then its condition."""
    spelt = {"costs": _costs(ability), "limit": _limit(ability.limit), "summon": _summon(ability.summon)}
    fields = msgspec.structs.asdict(ability).items()
    own = dict(pair for field, value in fields for pair in spelt.get(field, {field: value}).items())
    condition = own.pop("condition")
    del own["name"]
    own = {"resolve": own.pop("resolve"), "aim": own.pop("aim"), **own}
    own["free"] = ability.free and ability.when == "turn"  # At another moment it goes without saying.
    own["text"] = own.pop("text")
    return own | (
        {f".{field}": value for field, value in msgspec.structs.asdict(condition).items()} if condition else {}
    )


def _costs(ability: Ability) -> dict[str, Any]:
    stamina = ability.costs[0].amount if ability.costs and ability.costs[0].name == STAMINA else 0
    return {"cost": stamina, "costs": ability.costs[bool(stamina) :]}


def _limit(limit: Resource | None) -> dict[str, Any]:
    if limit is None or limit == own_limit(recharge=limit.recharge):
        return {"uses": 0, "per": "fight", "recharge": limit.recharge if limit else 0}
    return {"uses": limit.maximum, "per": limit.refill, "recharge": limit.recharge}


def _summon(summon: Summon | None) -> dict[str, Any]:
    """The sheet is JSON, of the values that are not the defaults: a row has no room for another row."""
    if summon is None:
        return {"summons": "", "summoned": "1", "stay": 0, "sheet": ""}
    sheet = _unusual(summon.sheet)
    name = sheet.pop("name")
    return {
        "summons": name,
        "summoned": summon.count,
        "stay": summon.rounds,
        "sheet": msgspec.json.encode(sheet).decode(),
    }


def _unusual(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_unusual, value))
    if not isinstance(value, msgspec.Struct):
        return value
    pairs = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
    return {field.name: _unusual(one) for field, one in pairs if one != field.default}


_UNSAID = _flat(Ability(damage="", condition=Condition("")))


def write(abilities: Iterable[Ability], russian: bool) -> str:
    return "\n".join("; ".join(_phrases(ability, russian)) for ability in abilities)


def _phrases(ability: Ability, russian: bool) -> Iterator[str]:
    yield label(ability.name, ";")
    for field, value in _flat(ability).items():
        if value != _UNSAID[field] or field == "resolve":
            if field in _LABELS:
                yield f"{_LABELS[field][russian]}: {_written(field, value)}"
            else:
                yield _MARKS[field, value][russian]


def _written(field: str, value: Any) -> str:
    if field in _PARTS:
        return ", ".join(part.dice + (f" [{label(part.type, ',;')}]" if part.type else "") for part in value)
    if field == "costs":
        return resource_cells.write_costs(value)
    if field == "routine":
        return ", ".join(label(name, ",;") for name in value)
    return label(value, ";") if isinstance(value, str) and field not in _DICE else str(value)


def read(text: str) -> Read[tuple[Ability, ...]]:
    found, doubt = [], None
    for line in filter(str.strip, text.split("\n")):
        try:
            found.append(_ability(line))
        except Unreadable:
            doubt = ProblemKind.PARTLY_READ
    if not found:
        raise Unreadable
    return Read(tuple(found[:MAX_ABILITIES]), ProblemKind.PARTLY_READ if found[MAX_ABILITIES:] else doubt)


def _ability(line: str) -> Ability:
    name, *phrases = map(str.strip, line.split(";"))
    said = dict(map(_phrase, filter(None, phrases)))
    if "resolve" not in said:  # Any prose would pass for a name.
        raise Unreadable
    own = {field: value for field, value in said.items() if not field.startswith(".")}
    condition = {field[1:]: value for field, value in said.items() if field.startswith(".")}
    if condition and not condition.get("name", "").strip():
        raise Unreadable
    try:
        ability = changed(Ability(unescape(name), damage=""), {**_gathered(own), "condition": condition or None})
        return tidy_ability(ability) if ability.summon or ability.when != "turn" else ability
    except (Refusal, msgspec.DecodeError, RecursionError):
        raise Unreadable from None


def _gathered(said: dict[str, Any]) -> dict[str, Any]:
    """The fields that `_flat` spells in several phrases."""
    own = dict(said)

    def take(field: str) -> Any:
        return own.pop(field, _UNSAID[field])

    stamina, name, count, rounds, sheet = map(take, ("cost", "summons", "summoned", "stay", "sheet"))
    own["costs"] = (Cost(STAMINA, stamina),) * bool(stamina) + take("costs")
    own["limit"] = own_limit(take("uses"), take("per"), take("recharge"))
    if name or sheet:
        stated = msgspec.json.decode(sheet, type=dict[str, Any])
        own["summon"] = Summon(msgspec.convert({**stated, "name": name}, Sheet), count, rounds)
    return own


def _phrase(phrase: str) -> tuple[str, Any]:
    if mark := _MARK_BY_WORD.get(fold(phrase)):
        return mark
    title, _, text = map(str.strip, phrase.partition(":"))
    if not (field := _FIELD_BY_LABEL.get(fold(title))) or not text:
        raise Unreadable
    if field in _DICE:
        return field, values.dice(text).text
    if field in _PARTS:
        return field, [_part(part.strip()) for part in text.split(",")]
    if field == "costs":
        return field, resource_cells.read_costs(text)
    if field == "routine":
        return field, [unescape(name.strip()) for name in text.split(",")]
    if isinstance(_UNSAID[field], str):
        return field, unescape(text)
    number, doubt = values.modifier(text)
    if doubt:
        raise Unreadable
    return field, number


def _part(text: str) -> dict[str, str]:
    if not (match := re.fullmatch(r"([^\[]+)(?:\[(.*)\])?", text)):
        raise Unreadable
    return {"dice": values.dice(match[1]).text, "type": unescape(match[2] or NOTHING)}
