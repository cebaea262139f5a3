"""Legendary actions and reactions (S14): what they cost, what sets them off, and which other action they stand for."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.dice.mean import mean
from druzhina_core.dice.notation import parse
from druzhina_core.importers.prose.effects import LONGEST_READ, is_only_text, text_only
from druzhina_core.importers.prose.paragraphs import Paragraph
from druzhina_core.importers.prose.routines import COUNTS, named_after_a_verb
from druzhina_core.importers.prose.words import lowered
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability

_NAMES = ("Legendary actions", "Легендарные действия")
_USUAL = 3
_NUMBER = rf"([1-9]\d?|{'|'.join(word for word in COUNTS if word.isalpha() and word not in ('a', 'an', 'раз'))})"
_STATED = re.compile(
    rf"\b(?:take|has|соверш\w+|использовать|имеет|есть)(?: up to| до)? {_NUMBER}(?: \([^()]*\))? (?:legendary action|легендарн\w+ действ)"
    rf"|^(?:legendary action uses|(?:использовани\w|количество|число) легендарных действий)\W+{_NUMBER}\b"
)
_COST = re.compile(
    rf"(?:\b(?:costs?|стоит|стоимость|цена|тратит|требует|за):? {_NUMBER}(?: ?- ?\d)?"
    rf"(?: (?:legendary |легендарн\w+ )?(?:actions?|uses?|действи\w+))?"
    rf"|\b{_NUMBER}(?: ?[-–] ?\d)? (?:legendary |легендарн\w+ )?(?:actions?|действи\w+))\b",
    re.IGNORECASE,
)
_ONCE_A_ROUND = re.compile(
    r"can't (?:take|use) this action again until the start of its next turn"
    r"|не может [^.]{0,50}это действие[^.]{0,20} до начала своего следующего хода"
)
_BLOW = re.compile(
    r"would hit (?:it|him|her|them)\b|\bis (?:hit|missed|damaged)\b|\b(?:hits|misses|damages) (?:it|him|her|the)\b"
    r"|^(?:trigger: |when |if )(?:the )?[\w -]{1,30} takes damage|against (?:one|an?|that|the) (?:\w+ ){0,2}attack"
    r"|(?<!\w)по(?:падает|падают|пасть|пала|пал) по|по (?:нему|ней|ним) (?:\w+ )?(?:попа|промах)|промахивается по"
    r"|^(?:триггер: |когда |если )[\w -]{1,30} получает урон|(?:против|от) (?:одной |этой )?(?:\w+ )?атаки"
)
_FOR_ANOTHER = re.compile(r"\b(?:ally|allies|another|wearer|союзник\w*|друго[емг]\w*)\b")
_MISS = re.compile(r"\bmiss(?:es|ed)\b|промах")
_CANTRIP = re.compile(r"[\w -]{0,40} (?:casts (?:a|one) cantrip|(?:накладывает|сотворяет|использует) заговор)\.?")


def stated_deeds(paragraph: Paragraph) -> int:
    """How many legendary actions this paragraph says that the creature has, or 0."""
    found = _STATED.search(lowered(f"{paragraph.name} {paragraph.text[:LONGEST_READ]}"))
    return _number(found) if found and paragraph.section == "legendary" else 0


def deeds_resource(stated: int, russian: bool) -> Resource:
    return Resource(_NAMES[russian], stated or _USUAL, "turn")


def as_deed(ability: Ability, paragraph: Paragraph, russian: bool) -> Ability:
    """The cost stands in brackets after the name, before the text, or in the source's own field."""
    opening = re.match(r"\([^()]{0,60}\)", paragraph.text)
    said = (*re.findall(r"\([^()]*\)", ability.name), paragraph.usage[:200], opening[0] if opening else "")
    cost = next(filter(None, map(_COST.search, said)), None)
    name = re.sub(r"\(([^()]*)\)", lambda found: f"({_COST.sub('', found[1]).strip(' ,;')})", ability.name)
    once = Resource("", 1, "turn") if _ONCE_A_ROUND.search(lowered(paragraph.text[:LONGEST_READ])) else None
    return replace(
        ability,
        name=name.replace("()", "").strip(),
        when="between",
        free=True,
        costs=(Cost(_NAMES[russian], _number(cost) if cost else 1),),
        limit=ability.limit or once,
        unread=ability.unread or bool(cost and re.search(r"\d ?[-–] ?\d", cost[0])),
    )


def _number(found: re.Match[str]) -> int:
    said = next(filter(None, found.groups())).lower()
    return COUNTS.get(said) or int(said)


def answers_a_blow(text: str) -> bool:
    """Only such a reaction belongs beside the parry."""
    trigger = lowered(text[:LONGEST_READ]).partition(". ")[0]
    return bool(_BLOW.search(trigger)) and not _FOR_ANOTHER.search(trigger)


def as_reaction(ability: Ability, text: str, *, beside_the_parry: bool) -> Ability:
    """The tactics answer any hit with a reaction that harms or guards, so one with another trigger stays text."""
    acts = ability.parts or (ability.condition and ability.condition.defence)
    if acts and beside_the_parry and not _answers_a_hit(text):
        ability = replace(text_only(ability.name, text), limit=ability.limit)
    return replace(ability, when="reaction", free=True, text=text)


def _answers_a_hit(text: str) -> bool:
    return answers_a_blow(text) and not _MISS.search(lowered(text[:LONGEST_READ]).partition(". ")[0])


def with_its_action(ability: Ability, actions: Sequence[Ability], cantrips: Sequence[Ability]) -> Ability:
    """ "Makes a tail attack" as a routine of that one attack, so that it follows the GM's edits of the tail."""
    if not is_only_text(ability) or (ability.when == "reaction" and not _answers_a_hit(ability.text)):
        return ability
    text = lowered(ability.text[:LONGEST_READ])
    if ability.when == "reaction":
        text = re.sub(r"^(?:(?:when|if|когда|если)\b.*?, (?!котор)|.*?(?:response|ответ): )", "", text)
    parts, whole = named_after_a_verb(text, [one for one in actions if not is_only_text(one)])
    if _CANTRIP.fullmatch(text) and cantrips:
        parts, whole = [max(cantrips, key=lambda one: mean(parse(one.damage or "0"))).name], not cantrips[1:]
    if not parts:
        return ability
    own = {field: getattr(ability, field) for field in ("name", "when", "free", "costs", "limit")}
    if ability.when != "reaction":
        return Ability(damage="", routine=tuple(parts), text="" if whole else ability.text, unread=not whole, **own)
    action = next(one for one in actions if one.name == parts[0])  # No routine is offered beside the parry.
    if parts[1:] or action.has_cost:
        return ability
    return replace(action, text=ability.text, unread=action.unread or not whole, **own)
