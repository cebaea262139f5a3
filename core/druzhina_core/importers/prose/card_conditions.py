"""A condition as a card prints it under the ability that causes it."""

import re
from typing import Any

from druzhina_core.importers import values
from druzhina_core.importers.prose.own_abilities import AMOUNT, dice_of
from druzhina_core.model.condition import Condition

_LINE = re.compile(r"(?:Состояние|Condition) [«“](.+?)[»”]: (.*?)(?: — (.*))?")
_SIGNED = r"[+−]\d{1,4}"
_EDGE = r"преимущество|помеха|advantage|disadvantage"
# Each group is named for a field.
_PHRASES = (
    rf"(?:атака|attack) (?P<attack>{_SIGNED})",
    rf"(?:защита|defence) (?P<defence>{_SIGNED})",
    rf"(?:парир\.|parry) (?P<parry>{_SIGNED})",
    rf"(?:проверки|checks) (?P<check>{_SIGNED})",
    rf"(?:урон|damage) (?P<damage>{_SIGNED})",
    rf"(?:пул|pool) (?P<pool>{_SIGNED})[Кd]",
    rf"(?:здоровье|health) (?P<health>{_SIGNED}) (?:за ход|each turn)",
    rf"(?P<harm>{AMOUNT})(?: \((?P<harm_type>[^()]+)\))? (?:каждый ход|each turn)",
    rf"(?:лечит|heals) (?P<mend>{AMOUNT}) (?:каждый ход|each turn)",
    rf"(?:свои броски|own rolls): (?P<rolls>{_EDGE})",
    rf"(?:у атакующих|attackers): (?P<against>{_EDGE})",
    r"(?P<no_reactions>без ответных действий|no reactions)",
    r"(?P<skips_turn>пропускает ходы|skips turns)",
    r"(?P<rounds>\d{1,4}) (?:раунд|round)\w*",
    r"(?:до успешной проверки \(|until )(?P<skill>[^;]+?) (?P<difficulty>−?\d{1,4})(?:\)| is passed)",
)
_LENGTHS = {
    "fight": ("до конца боя", "until the fight ends"),
    "removed": ("пока не снимут", "until removed"),
    "user_start": ("до начала хода источника", "until the user's next turn"),
    "user_end": ("до конца след. хода источника", "through the user's next turn"),
    "bearer_start": ("до начала хода цели", "until the bearer's next turn"),
    "bearer_end": ("до конца след. хода цели", "through the bearer's next turn"),
}
_LASTS = {words: lasts for lasts, both in _LENGTHS.items() for words in both}


def condition_from(line: str) -> Condition | None:
    """None unless all of it is understood."""
    if not (found := _LINE.fullmatch(line)):
        return None
    said: dict[str, Any] = {}
    rest = found[2]
    while rest and rest not in _LASTS:
        if not (phrase := re.match(rf"(?:{'|'.join(_PHRASES)})(?:[,;] |$)", rest)):
            return None
        try:
            said |= {field: _value(field, text) for field, text in phrase.groupdict().items() if text}
        except values.Unreadable:
            return None
        rest = rest[phrase.end() :]
    said["lasts"] = "rounds" if "rounds" in said else "check" if "difficulty" in said else _LASTS.get(rest, "fight")
    return Condition(found[1], text=found[3] or "", **said)


def _value(field: str, text: str) -> object:
    if field in ("harm", "mend"):
        return dice_of(text)
    if field in ("rolls", "against"):
        return "disadvantage" if text in ("помеха", "disadvantage") else "advantage"
    if field in ("skill", "harm_type"):
        return "" if field == "skill" and text in ("проверка", "check") else text
    return field in ("no_reactions", "skips_turn") or values.modifier(text).value
