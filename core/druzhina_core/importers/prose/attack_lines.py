"""Attacks in a line, as older games and GMs' notes have them: "2 claws +5 melee (1d4+3) and bite +0 (1d6+1)"."""

import re

from msgspec.structs import replace

from druzhina_core.importers.prose.damage import DIE, GIVEN, damage_in
from druzhina_core.importers.prose.words import lowered
from druzhina_core.model.limits import MAX_PARTS
from druzhina_core.model.sheet import Ability

_LONGEST = 600
_BETWEEN = re.compile(
    r"(?:[,;] ?+(?:and |or |и |или )?| (?:and|or|и|или) )(?![^()]*\))(?!\d*[dкд]\d|урон|damage)", re.IGNORECASE
)
_ATTACK = re.compile(
    r"(?:(?P<count>[1-9]) ?[x×х]? )?(?P<name>(?:\+\d )?[^\W\d][^\d()+:,.]{0,40}?)??:? ?"
    r"(?:(?P<bonus>[-+−–]\d\d?)(?P<more>(?:/[-+−–]\d\d?)*)(?P<how>(?: [^\W\d]+){0,3}))?"
    rf"[,:]? ?(?:(?:урон|damage):? )?(?P<damage>\((?:{DIE}|\d)[^()]*\)|(?<!\w){DIE}[^()]*)\.?",
    re.IGNORECASE,
)


def attacks_in_line(line: str, russian: bool, bonus: int | None = None) -> list[Ability]:
    """Empty unless all of the line is such attacks. `bonus` is for those that state none, as with THAC0."""
    attacks: list[Ability] = []
    for piece in _BETWEEN.split(line.rstrip(",; ")) if len(line) <= _LONGEST else ():
        found = _ATTACK.fullmatch(piece)
        swarms = found and not found["bonus"] and lowered(found["name"] or "") in ("swarm", "troop", "рой")
        if not found or (bonus is None and not (found["bonus"] or swarms)):
            return []
        name = found["name"] or ""
        if len(name.split()) > 4 or GIVEN.search(lowered(name)):
            return []
        harm, how = lowered(found["damage"]).strip("()."), lowered(found["how"] or "")
        if not (dealt := damage_in(re.sub(r"/.*?(?= |$)", "", harm), 0, len(harm), russian, expected=True)):
            return []
        unread = bool(found["more"]) or dealt.spans[-1][1] < len(harm)
        modifier = int(lowered(found["bonus"])) if found["bonus"] else bonus or 0
        ranged = bool(re.search("ranged|дальн|дистанц", how))
        attack = Ability(name.strip(), modifier, resolve="automatic" if swarms else "attack", ranged=ranged).dealing(
            dealt.parts
        )
        attacks += [replace(attack, text=piece, unread=True) if unread else attack] * int(found["count"] or 1)
    return attacks


def with_routine(attacks: list[Ability], line: str, russian: bool) -> list[Ability]:
    """Each once, and a routine where the line has several in one turn: those before its first "or"."""
    once = list(dict.fromkeys(attacks))
    together = attacks_in_line(re.split(r" (?:or|или) (?![^()]*\))", line)[0], russian, 0)
    repeated = len(set(together)) < len(together) or re.search(r"\),? (?:and|и) ", line)
    if not (repeated and 1 < len(together) <= MAX_PARTS and all(one.name for one in together)):
        return once
    name = "Мультиатака" if russian else "Multiattack"
    return [*once, Ability(name, 0, "", routine=tuple(one.name for one in together))]
