"""Attacks in a cell: as we export them, in a GM's shorthand, or in a stat block's prose."""

import re
from contextlib import suppress
from functools import lru_cache

from druzhina_core.importers import values
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose.actions import abilities_in, sounds_like_actions
from druzhina_core.importers.prose.damage import DIE, GIVEN, UNITS, damage_in
from druzhina_core.importers.prose.lists import SIGNED, parts_of
from druzhina_core.importers.prose.own_abilities import DAMAGE_LABEL, Context, ability_at, next_after
from druzhina_core.importers.prose.own_facts import LONGEST
from druzhina_core.importers.prose.words import is_russian, lowered
from druzhina_core.importers.tables import ability_cells
from druzhina_core.importers.text import one_line, unescape, unmarked
from druzhina_core.importers.values import DICE, Read, Unreadable
from druzhina_core.model.condition import Damage
from druzhina_core.model.sheet import Ability
from druzhina_core.rules.base.tidying import split_type
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

_EXPORTED_ATTACK = re.compile(rf"(?:(.*) )?({SIGNED}), ([^,]+)")
_BONUS = re.compile(rf"(?<![\w)]){SIGNED}(?!\w)(?: to hit| к попаданию)?", re.IGNORECASE)
_REACH = re.compile(r"\b(?:(melee|touch|ближн\w+|рукопашн\w+)|ranged|дальн\w+)\b", re.IGNORECASE)
_DAMAGE = re.compile(rf"\b{DAMAGE_LABEL}\b", re.IGNORECASE)
_CRITICAL = re.compile(r" ?/ ?(?:\d\d-20|[x×х]\d)\b")
_MORE_DICE = re.compile(rf"(?<=\d) ?/ ?{DICE.pattern}", re.IGNORECASE)  # "1d8/1d10".
_UNIT = re.compile(rf"{UNITS}\b")
_NEXT_ATTACK = re.compile(r"(?<=\)),? (?:and|or|и|или) ", re.IGNORECASE)


def first_bonus(text: str) -> Read[int]:
    first, slash, _ = text.partition("/")  # "+11/+6".
    number, doubt = values.modifier(first.strip())
    return Read(number, ProblemKind.PARTLY_READ if slash else doubt)


@lru_cache(maxsize=1024)
def typed_damage(text: str) -> Read[tuple[Damage, ...]]:
    """Only a known type is taken for one: other words after the dice may be a weapon or a proviso."""
    low = lowered(values.plain(text))
    dealt = damage_in(low, 0, len(low), is_russian(re.sub(DIE, "", low)), True) if DAMAGE_TYPES.first_in(low) else None
    if dealt and dealt.parts[1:] and (dealt.spans[0][0], dealt.spans[-1][1]) == (0, len(low)):
        return Read(dealt.parts)
    amount, words = split_type(values.plain(text))
    damage_type, several = _known_type(words)
    if not damage_type or DAMAGE_TYPES.first_in(lowered(amount)):
        amount, damage_type = text, ""
    dice, doubt = values.damage(amount)
    return Read((Damage(dice, damage_type),), ProblemKind.PARTLY_READ if several else doubt)


def _known_type(words: str) -> tuple[str, bool]:
    """The first, if the words are nothing but types of damage, and whether they are several."""
    known = DAMAGE_TYPES.all_in(low := lowered(words))
    if not known or DAMAGE_TYPES.without(low).strip():
        return "", False
    return known[0].said(is_russian(words)), len(known) > 1


def abilities(text: str) -> Read[tuple[Ability, ...]]:
    try:
        return ability_cells.read(text)
    except Unreadable:
        if not (sounds_like_actions(text) or in_own_words(text)):
            raise
    return attacks(text)


def in_own_words(text: str) -> tuple[Ability, ...]:
    """«Меч +6, урон 1к8+3; Отвар: лечит 2к4». Empty unless all of the text is understood."""
    found: list[Ability] = []
    for line in filter(None, map(one_line, unmarked(text[:LONGEST]).split("\n"))):
        at = 0
        while at < len(line):
            said = ability_at(line, at, Context())
            if not said or said.lacks_bonus or said.times > 1 or said.ability.summon:
                return ()
            found.append(said.ability)
            at = next_after(line, said.end)
    return tuple(found) if len(text) <= LONGEST else ()


def attacks(text: str, name: str = "") -> Read[tuple[Ability, ...]]:
    if not (name or _is_exported(text)) and (own := in_own_words(text)):
        return Read(own)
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
    if GIVEN.search(lowered(before)) or _UNIT.match(lowered(after)):
        raise Unreadable
    bracketed = before.rstrip().endswith("(") and ")" in after
    inside, _, outside = after.partition(")") if bracketed else (after, "", "")
    rest, words = split_type(f"0 {inside.rstrip('. ')}")
    damage_type, dropped = _known_type(words) if rest == "0" else ("", False)
    if bracketed:  # What else shares the bracket: "/19-20", "plus poison".
        after, dropped = outside, dropped or bool(inside.strip() and not damage_type)
    elif damage_type:
        after = ""
    rest, criticals = _CRITICAL.subn("", f"{before} {after}")
    rest, further = re.subn(rf"(?<=\d)(?:/{SIGNED})+", "", rest)  # "+11/+6": the later blows of a full attack.
    rest, counted = re.subn(r"^\d\d? ?[x×х]? (?=[^\W\d])", "", rest)  # "2 claws".
    bonus, reach = _BONUS.search(rest), _REACH.search(rest)
    name = one_line(re.sub(r"[(),:/]", " ", _REACH.sub(" ", _DAMAGE.sub(" ", _BONUS.sub(" ", rest, 1))))).strip(" .-")
    if re.search(r"\d", name) or len(name.split()) > 4:
        raise Unreadable
    modifier = values.modifier(bonus[0].split()[0]).value if bonus else 0
    attack = Ability(
        name, modifier, values.dice(roll[0]).text, ranged=bool(reach and not reach[1]), damage_type=damage_type
    )
    return Read(attack, ProblemKind.PARTLY_READ if dropped or criticals or further or counted else None)
