"""Cells that hold several things: items, pool bonuses, skills and words."""

import re

from druzhina_core.exchange import values
from druzhina_core.exchange.found import ProblemKind
from druzhina_core.exchange.text import one_line, unescape
from druzhina_core.exchange.values import DICE, Read, Unreadable
from druzhina_core.model.ability import Ability
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Item, PoolBonus, Skill

SIGNED = r"[+\-−–]\d{1,9}"
_COUNT_LAST = re.compile(r"(.+?)(?: ?[×*] ?| [xх] ?)(\d{1,10})|(.+) \((\d{1,10})\)")
_COUNT_FIRST = re.compile(r"(\d{1,10})(?: ?× ?| ?[xх] )(.+)")
_POOL_BONUS = re.compile(rf"(?:(.*?):? )?({SIGNED}|\d{{1,9}}) ?[кКkKdD]?")
_SKILL = re.compile(rf"(.+?):? ({SIGNED}|\d{{1,9}})")
_HIT_BONUS = re.compile(r"([+-]) ?(\d{1,4}) ?(?:to hit|к попаданию)|attack roll:[ *_]*([+-]) ?(\d{1,4})", re.IGNORECASE)
_HIT = re.compile(r"(?:hit|попадание)[*_]*:[ *_]*", re.IGNORECASE)
_DAMAGE = re.compile(
    rf"(?:[а-яё]+ урон )?(?:\d+ ?\( ?({DICE.pattern}) ?\)|({DICE.pattern})|(\d+)(?=(?: [^\W\d]+)? (?:damage|урон)))"
    r"(?:(?: [^\W\d]+)? (?:damage|урона?))?",
    re.IGNORECASE,
)
_PLUS = re.compile(r",? (?:plus|плюс) ", re.IGNORECASE)
_CLAUSE_END = re.compile(r"\Z|\.|,? and (?:the|if) ")


def parts_of(text: str) -> list[str]:
    """Commas separate only where nothing stronger does, and never inside brackets or a number."""
    separator = r"[;\n]" if ";" in text or "\n" in text else r"(?:(?<!\d),|,(?!\d))(?![^()]{0,80}\))"
    return [part.strip() for part in re.split(separator, text) if part.strip()]


def tags(text: str) -> Read[tuple[str, ...]]:
    return Read(tuple(unescape(part.strip()) for part in re.split(r"[,;\n]", text) if part.strip()))


def has_count(text: str) -> bool:
    return bool(_COUNT_LAST.fullmatch(text) or _COUNT_FIRST.fullmatch(text))


def inventory(text: str) -> Read[tuple[Item, ...]]:
    items = []
    for part in map(one_line, parts_of(text)):
        name, count = part, "1"
        if last := _COUNT_LAST.fullmatch(part):
            name, count = last[1] or last[3], last[2] or last[4]
        elif first := _COUNT_FIRST.fullmatch(part):
            count, name = first.groups()
        if not (name := one_line(unescape(name))):
            raise Unreadable
        items.append(Item(name, values.whole(count, 1, MAX_AMOUNT).value))
    return Read(tuple(items))


def bonuses(text: str) -> Read[tuple[PoolBonus, ...]]:
    found = []
    for part in parts_of(text):
        if not (match := _POOL_BONUS.fullmatch(part)):
            raise Unreadable
        dice = values.whole(match[2], -values.MAX_POOL, values.MAX_POOL).value
        found.append(PoolBonus(unescape(match[1] or ""), dice))
    return Read(tuple(found))


def skills(text: str) -> Read[tuple[Skill, ...]]:
    found = []
    for part in parts_of(text):
        if not (match := _SKILL.fullmatch(part)):
            raise Unreadable
        found.append(Skill(unescape(match[1]), values.modifier(match[2]).value))
    return Read(tuple(found))


def attack_in_prose(name: str, prose: str) -> Read[Ability]:
    """Reads "+4 to hit … Hit: 5 (1d6 + 2)". Damage after "plus" is added unless a condition follows it."""
    text = one_line(re.sub("[−–—]", "-", prose[:2000]))
    if not (bonus := _HIT_BONUS.search(text)):
        raise Unreadable
    if not (hit := _HIT.search(text, bonus.end())) or not (first := _DAMAGE.match(text, hit.end())):
        raise Unreadable
    terms, at = [first[1] or first[2] or first[3]], first.end()
    while (plus := _PLUS.match(text, at)) and (extra := _DAMAGE.match(text, plus.end())):
        if not (_CLAUSE_END.match(text, extra.end()) or _PLUS.match(text, extra.end())):
            break
        terms.append(extra[1] or extra[2] or extra[3])
        at = extra.end()
    attack = Ability(name, int("".join(filter(None, bonus.groups()))), values.dice("+".join(terms)).text)
    clear = _CLAUSE_END.match(text, at) and not re.match(r" ?\(", text[bonus.end() :])
    return Read(attack, None if clear else ProblemKind.PARTLY_READ)
