"""Numbers, levels and dice as people type them. Shared by every reader."""

import datetime
import math
import re
from contextlib import suppress
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from druzhina_core.dice.expression import Expression
from druzhina_core.dice.notation import MAX_LENGTH, parse_sum
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.text import NOTHING, says_nothing
from druzhina_core.model.condition import Damage
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Ability, Kind, fold, mean_health
from druzhina_core.refusal import Refusal

DEFAULT_HEALTH = 10
MAX_MODIFIER = 9999
MAX_LEVEL = 9999
MAX_POOL = 99

_DIE = r"\d*[dдкk](?:\d+|%)(?:(?:[kd][hl]|[ву][лх])\d*|k\d+)?"
DICE = re.compile(rf"(?<!\w){_DIE}(?: ?[-+*×] ?(?:{_DIE}|\d+)(?!\w))*(?!\w)", re.IGNORECASE)

_PLAIN = str.maketrans("−–—‐‑－⁄’＋．，０１２３４５６７８９", "------/'+.,0123456789")
_FRACTIONS = {"½": " 1/2", "⅓": " 1/3", "¼": " 1/4", "⅛": " 1/8", "¾": " 3/4"}
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]0+)?")
_DECIMAL = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,3})?")
_UNIT = re.compile(r"(?<=[\d)]) ?(?:hp|xp|px|exp|хп|оз|опт|оп|оо|опыта|хит(?:а|ов)?)\.?$", re.IGNORECASE)
_REMARK = re.compile(r"([+-]?\d(?:[\d.,/ ]*\d)?) ?(?:\(.*\).*|\*+|[,;]? [^\W\d]{2}.*)")
_STATED_XP = re.compile(
    r" ?[(\[] ?(?:(?:xp|опыт|опт|оо):? ?(\d[\d ,.]*?)|(\d[\d ,.]*?) ?(?:xp|px|exp|опыта|опыт|опт|оп|оо)\.?)(?:[;,] [^()]*)? ?[)\]]",
    re.IGNORECASE,
)
_PART_OF_A_DIE = re.compile(
    r"(?:(?P<before>\d{1,4}) ?\()?1/(?P<part>[2-8]) ?[dкд](?P<sides>\d\d?)(?P<more>[-+]\d\d?)?\)?(?: ?\((?P<after>\d{1,4}) ?\w{0,5}\))?"
)
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
# Alternatives, several attacks or a critical range, as in 1d8/1d10 or 1d8/19-20. Only 1d8/2 and the like divide.
_NO_DIVISION = re.compile(r"/(?! ?[234](?: ?[-+*)]|$))")
_MONTHS = {
    name: number
    for names in ("jan feb mar apr may jun jul aug sep oct nov dec", "янв фев мар апр май июн июл авг сен окт ноя дек")
    for number, name in enumerate(names.split(), 1)
}
_TRUTH = {
    **dict.fromkeys(("yes", "y", "true", "t", "on", "1", "+", "x", "✓", "✔", "trained"), True),
    **dict.fromkeys(("да", "д", "истина", "х", "есть", "обучен", "обучена"), True),
    **dict.fromkeys(("no", "n", "false", "f", "off", "0", "untrained", "нет", "н", "ложь", "не обучен"), False),
}
_KINDS: dict[Kind, tuple[str, ...]] = {
    "hero": ("hero", "pc", "player", "герой", "героиня", "игрок"),
    "zombie": ("zombie", "зомби"),
    "other": ("other", "npc", "monster", "прочее", "прочий", "прочие", "другой", "другое", "иной", "монстр"),
}

Value = TypeVar("Value")


class Read(NamedTuple, Generic[Value]):
    value: Value
    doubt: ProblemKind | None = None


class Unreadable(Exception):
    def __init__(self, kind: ProblemKind = ProblemKind.UNREADABLE) -> None:
        self.kind = kind


def plain(text: str) -> str:
    """One short line with ASCII signs. Nothing longer is a number, and patterns stay quick on it."""
    if len(text) > MAX_LENGTH:
        raise Unreadable
    return " ".join(text.translate(_PLAIN).split())


def is_blank(text: str) -> bool:
    return says_nothing(text)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+\-−–]? ?\d[\d\s.,/]*", text))


def whole(text: str, low: int, high: int, *, often_large: bool = False) -> Read[int]:
    text = re.sub(r"^([+-]) ", r"\1", _UNIT.sub("", plain(text)))
    doubt = None
    if remark := _REMARK.fullmatch(text):
        text, doubt = remark[1], ProblemKind.PARTLY_READ
    if grouped := _GROUPED.fullmatch(text):
        mark = grouped[1]
        if mark in ",." and not often_large and re.fullmatch(r"[+-]?\d+.\d{3}", text):
            doubt = doubt or ProblemKind.AMBIGUOUS  # 12.000 may be twelve.
        text = text.replace(mark, "")
    number = _decimal(text)
    if not low <= number <= high:
        raise Unreadable(ProblemKind.OUT_OF_RANGE)
    if not number.is_integer():
        return Read(math.floor(number), doubt or ProblemKind.AMBIGUOUS)
    return Read(int(number), doubt)


def modifier(text: str) -> Read[int]:
    return whole(text, -MAX_MODIFIER, MAX_MODIFIER)


def amount(text: str) -> Read[int]:
    return whole(text, 0, MAX_AMOUNT)


def experience(text: str) -> Read[int]:
    return whole(text, 0, MAX_AMOUNT, often_large=True)


def pool_size(text: str) -> Read[int]:
    return whole(re.sub(r"(?<=\d) ?[кКkKdD]$", "", text), 0, MAX_POOL)


def _decimal(text: str) -> float:
    if not _DECIMAL.fullmatch(text):
        raise Unreadable
    return float(text.replace(",", "."))


@lru_cache(maxsize=256)  # A long table repeats itself.
def level(text: str) -> Read[float]:
    for sign, spelled in _FRACTIONS.items():
        text = text.replace(sign, spelled)
    text = re.sub(r"^(?:cr|level|lvl|ур)\.? ?| ?ур\.?$", "", plain(text).lower())
    if parts := day_and_month(text):  # Excel makes 1/4 the first of April or the fourth of January.
        if min(parts) != 1 or max(parts) not in (2, 3, 4, 6, 8):
            raise Unreadable
        return Read(1 / max(parts), ProblemKind.WAS_A_DATE)
    doubt = None
    if remark := _REMARK.fullmatch(text):
        text, doubt = remark[1], ProblemKind.PARTLY_READ
    if fraction := re.fullmatch(r"(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})", text):
        number = int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    else:
        number = _decimal(text)
    if number == -1:  # Pathfinder's weakest.
        return Read(0.0, ProblemKind.OUT_OF_RANGE)
    if not 0 <= number <= MAX_LEVEL:
        raise Unreadable(ProblemKind.OUT_OF_RANGE)
    return Read(number, doubt)


def split_experience(text: str) -> tuple[str, str]:
    """ "1/2 (100 XP)" is a level and its XP."""
    stated = _STATED_XP.search(" ".join(text.split())) if len(text) <= MAX_LENGTH else None
    return (stated.string.replace(stated[0], "", 1), stated[1] or stated[2]) if stated else (text, "")


def day_and_month(text: str) -> list[int]:
    """In either order, if this is a date as a spreadsheet shows or stores one."""
    if re.fullmatch(r"(?:3[6-9]|4[0-9]|5[0-4])[0-9]{3}", text):  # Days since 1900, for the years 1998 to 2050.
        date = _EXCEL_EPOCH + datetime.timedelta(int(text))
        return [date.day, date.month]
    if numeric := re.fullmatch(r"\d{4}-(\d\d)-(\d\d)(?: 00:00:00)?|(\d\d?)[./](\d\d?)[./](?:\d\d){1,2}", text):
        return [int(part) for part in numeric.groups() if part]
    if re.fullmatch(r"\d\d?[ ./-][^\W\d_]{3,7}\.?|[^\W\d_]{3,7}[ ./-]\d\d?", text):
        words = re.findall(r"\w+", text.lower())
        parts = [int(word) if word.isdecimal() else _MONTHS.get(word[:3], 0) for word in words]
        return parts if all(parts) else []
    return []


def dice(text: str) -> Expression:
    """Dice and nothing else: a label would be dropped unsaid."""
    try:
        expression = parse_sum(plain(text))
    except Refusal:
        raise Unreadable from None
    if expression.label:
        raise Unreadable
    return expression


@lru_cache(maxsize=1024)
def health(text: str) -> Read[tuple[int, str]]:
    """The number and the dice: 47, 5d8+25, 47 (5d8+25) or 5d8+25 (47)."""
    text = re.sub(r"\(\d+ HD; ", "(", _UNIT.sub("", plain(text)))
    if fraction := fraction_of_a_die(text):
        return Read((fraction, ""))
    if track := re.fullmatch(r"(\d+) ?/ ?(\d+)", text):  # Present and full.
        doubt = ProblemKind.AMBIGUOUS if track[1] != track[2] else None
        return Read((whole(max(track.groups(), key=int), 1, MAX_AMOUNT).value, ""), doubt)
    if halves := re.fullmatch(r"([^()]+?) ?[(\[](.+)[)\]]", text):
        parts = [_UNIT.sub("", part) for part in halves.groups()]
        for stated, rolled in (parts, parts[::-1]):
            if is_number(stated) and DICE.match(rolled.strip()):
                number, doubt = whole(stated, 1, MAX_AMOUNT)
                try:
                    return Read((number, dice(rolled).text), doubt)
                except Unreadable:
                    return Read((number, ""), ProblemKind.PARTLY_READ)
    try:
        number, doubt = whole(text, 1, MAX_AMOUNT)
    except Unreadable as error:
        if error.kind is ProblemKind.OUT_OF_RANGE or not DICE.search(text):
            raise
        expression = dice(unbracketed(text))
        return Read((mean_health(expression), expression.text))
    return Read((number, ""), doubt)


def fraction_of_a_die(text: str) -> int:
    """The health of "1/2 d8 (2 hp)", which would be a division as dice. 0 for anything else."""
    for sign, spelled in _FRACTIONS.items():
        text = text.replace(sign, spelled.strip())
    if not (found := _PART_OF_A_DIE.fullmatch(text)):
        return 0
    stated = found["before"] or found["after"]
    return max(1, int(stated or (int(found["sides"]) + 1) / 2 / int(found["part"]) + int(found["more"] or 0)))


def unbracketed(text: str) -> str:
    return re.sub(r"^\(([^()]*)\)$", r"\1", text)


def damage(text: str) -> Read[str]:
    """Dice or a flat number, the dice of "7 (1d8+3)", or the first dice among words."""
    if text.startswith(NOTHING):  # Our own export: exactly this.
        return Read(dice(text.removeprefix(NOTHING)).text)
    text = plain(text)
    if times := re.fullmatch(rf"({DICE.pattern}) ?[xх] ?[234]", re.sub(r"(?<=\d)(?=[xх])", " ", text), re.IGNORECASE):
        return Read(dice(times[1]).text, ProblemKind.PARTLY_READ)  # So many attacks, or a critical's factor.
    with suppress(Unreadable):
        if is_arithmetic(text):
            return Read(dice(text).text)
    if span := re.fullmatch(r"(\d{1,3})-(\d{1,3})", text):
        low, high = map(int, span.groups())
        if low < high:
            return Read(dice(f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")).text, ProblemKind.AMBIGUOUS)
    if flat := re.match(r"(\d+) ?/ ?\d", text):
        return Read(str(amount(flat[1]).value), ProblemKind.PARTLY_READ)
    if found := DICE.search(text):
        complete = re.fullmatch(r"\d+ ?\( ?\)", text.replace(found[0], "", 1))
        return Read(dice(found[0]).text, None if complete else ProblemKind.PARTLY_READ)
    number, doubt = amount(text)
    return Read(str(number), doubt)


def is_arithmetic(text: str) -> bool:
    """False for damage that only looks like it: a range, a date, or several things between slashes."""
    return not (re.fullmatch(r"\d+(?:[-/]\d+)+", text) or _NO_DIVISION.search(text))


def truth(text: str) -> Read[bool]:
    if (value := _TRUTH.get(re.sub(r"[.,]0*$", "", fold(text)))) is None:
        raise Unreadable
    return Read(value)


def kind_named(text: str) -> Kind | None:
    return next((kind for kind, names in _KINDS.items() if fold(text) in names), None)


def kind(text: str) -> Read[Kind]:
    if not (value := kind_named(text)):
        raise Unreadable
    return Read(value)


def spelled(value: object) -> str:
    """A value as a Problem carries it."""
    if isinstance(value, Ability) and (value.resolve != "attack" or not value.damage):
        return value.name
    if isinstance(value, Ability):
        return f"{value.name} {value.bonus:+}, {value.damage}".strip()
    if isinstance(value, Damage):
        return f"{value.dice} {value.type}".strip()
    if isinstance(value, tuple):
        return "; ".join(filter(None, map(spelled, value)))
    if isinstance(value, float):
        return f"{value:g}"
    return "" if value is None else str(value)
