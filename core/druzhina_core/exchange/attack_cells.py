"""Attacks in a cell: as we export them, in a GM's shorthand, or in a stat block's prose."""

import re
from contextlib import suppress
from functools import lru_cache

from druzhina_core.exchange import ability_cells, values
from druzhina_core.exchange.found import ProblemKind
from druzhina_core.exchange.lists import SIGNED, parts_of
from druzhina_core.exchange.prose.actions import abilities_in, sounds_like_actions
from druzhina_core.exchange.prose.words import is_russian, lowered
from druzhina_core.exchange.text import one_line, unescape, unmarked
from druzhina_core.exchange.values import DICE, Read, Unreadable
from druzhina_core.model.ability import Ability
from druzhina_core.rules.tidying import split_type
from druzhina_core.rules.vocabulary import DAMAGE_TYPES

_EXPORTED_ATTACK = re.compile(rf"(?:(.*) )?({SIGNED}), ([^,]+)")
_BONUS = re.compile(rf"(?<![\w)]){SIGNED}(?!\w)(?: to hit| к попаданию)?", re.IGNORECASE)
_REACH = re.compile(r"\b(?:(melee|touch|ближн\w+|рукопашн\w+)|ranged|дальн\w+)\b", re.IGNORECASE)
_CRITICAL = re.compile(r" ?/ ?(?:\d\d-20|[x×х]\d)\b")
_MORE_DICE = re.compile(rf"(?<=\d) ?/ ?{DICE.pattern}", re.IGNORECASE)  # "1d8/1d10".
_NEXT_ATTACK = re.compile(r"(?<=\)),? (?:and|or|и|или) ", re.IGNORECASE)


def first_bonus(text: str) -> Read[int]:
    first, slash, _ = text.partition("/")  # "+11/+6".
    number, doubt = values.modifier(first.strip())
    return Read(number, ProblemKind.PARTLY_READ if slash else doubt)


@lru_cache(maxsize=1024)
def typed_damage(text: str) -> Read[tuple[str, str]]:
    """Only a known type is taken for one: other words after the dice may be a weapon or a proviso."""
    amount, words = split_type(values.plain(text))
    if (known := DAMAGE_TYPES.first_in(lowered(words))) and not DAMAGE_TYPES.without(lowered(words)).strip():
        dice, doubt = values.damage(amount)
        several = len(DAMAGE_TYPES.all_in(lowered(words))) > 1
        return Read((dice, known.said(is_russian(words))), ProblemKind.PARTLY_READ if several else doubt)
    dice, doubt = values.damage(text)
    return Read((dice, ""), doubt)


def abilities(text: str) -> Read[tuple[Ability, ...]]:
    try:
        return ability_cells.read(text)
    except Unreadable:
        if not sounds_like_actions(text):
            raise
    return attacks(text)


def attacks(text: str, name: str = "") -> Read[tuple[Ability, ...]]:
    if sounds_like_actions(text) and not _is_exported(text):
        read = abilities_in(text, name)
        if read.doubt is ProblemKind.KEPT_AS_NOTES:
            raise Unreadable
        return read
    found: list[Ability] = []
    doubt = None
    for line in filter(None, map(str.strip, re.split(r"[;\n]", text))):
        try:
            more, unsure = _attacks_in_line(line)
        except Unreadable:
            more, unsure = (), ProblemKind.PARTLY_READ
        found += more
        doubt = doubt or unsure
    if not found:
        raise Unreadable
    return Read(tuple(found), doubt)


def _is_exported(text: str) -> bool:
    matches = (_EXPORTED_ATTACK.fullmatch(part.strip()) for part in text.split(";"))
    return all(match and not re.search(r"[^\d\sdkhl+*/()-]", match[3]) for match in matches)


def _attacks_in_line(line: str) -> Read[tuple[Ability, ...]]:
    if exported := _EXPORTED_ATTACK.fullmatch(line):
        try:
            damage = values.dice(exported[3]).text
        except Unreadable:
            pass
        else:
            if "," not in (name := exported[1] or ""):
                return Read((Ability(unescape(name), values.modifier(exported[2]).value, damage),))
    line = values.plain(unmarked(line).replace("~", " "))
    line, others = _MORE_DICE.subn("", line)
    parts = [line] if len(DICE.findall(line)) == 1 else parts_of(_NEXT_ATTACK.sub(";", line))
    found: list[Read[Ability]] = []
    for part in parts:
        with suppress(Unreadable):
            found.append(_short_attack(part))
    whole = len(found) == len(parts) and not others and not any(one.doubt for one in found)
    return Read(tuple(one.value for one in found), None if whole else ProblemKind.PARTLY_READ)


def _short_attack(text: str) -> Read[Ability]:
    """A name, a bonus and dice in any order: "Bite +4 melee (1d6+2)" or "d8 bite"."""
    if not (roll := DICE.search(text)):
        raise Unreadable
    before, after = text[: roll.start()], text[roll.end() :]
    dropped = 0
    if before.rstrip().endswith("(") and ")" in after:  # What shares the bracket: "/19-20", "plus poison".
        inside, _, after = after.partition(")")
        dropped += bool(inside.strip())
    rest, criticals = _CRITICAL.subn("", f"{before} {after}")
    rest, further = re.subn(rf"(?<=\d)(?:/{SIGNED})+", "", rest)  # "+11/+6": the later blows of a full attack.
    rest, counted = re.subn(r"^\d\d? ?[x×х]? (?=[^\W\d])", "", rest)  # "2 claws".
    bonus, reach = _BONUS.search(rest), _REACH.search(rest)
    name = one_line(re.sub(r"[(),:/]", " ", _REACH.sub(" ", _BONUS.sub(" ", rest, 1)))).strip(" .-")
    if re.search(r"\d", name) or len(name.split()) > 4:
        raise Unreadable
    modifier = values.modifier(bonus[0].split()[0]).value if bonus else 0
    attack = Ability(name, modifier, values.dice(roll[0]).text, ranged=bool(reach and not reach[1]))
    return Read(attack, ProblemKind.PARTLY_READ if dropped or criticals or further or counted else None)
