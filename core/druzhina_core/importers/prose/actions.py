"""Named actions in prose as abilities."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose.attack_lines import attacks_in_line, with_routine
from druzhina_core.importers.prose.deeds import (
    answers_a_blow,
    as_deed,
    as_reaction,
    deeds_resource,
    stated_deeds,
    with_its_action,
)
from druzhina_core.importers.prose.effects import ATTACK, CHECK, LONGEST_READ, ability_from, is_only_text, text_only
from druzhina_core.importers.prose.markup import lines_of, mended, plain_text
from druzhina_core.importers.prose.paragraphs import Paragraph, paragraphs_in
from druzhina_core.importers.prose.routines import MULTIATTACK, openers_in, routine_from
from druzhina_core.importers.prose.spells import NO_SPELLS, Spells
from druzhina_core.importers.prose.words import is_russian, lowered, stem
from druzhina_core.importers.values import Read
from druzhina_core.model.limits import LONGEST_TEXT
from druzhina_core.model.resources import Resource, own_limit
from druzhina_core.model.sheet import MAX_ABILITIES, Ability, fold
from druzhina_core.model.usage import with_usage

_LONGEST_NAME = 200

_RECHARGE = re.compile(r"(?:recharges?(?: on)?|перезарядка|восстановление):? ?([1-6])(?: ?-+ ?6)?")
_USES = re.compile(
    r"([1-9]\d?) ?(?:раза? |times )?(?:/|per |a |в |за ) ?(?:(day|(?:short |long )?rest|день|сутки|отдых)|encounter|fight|бой|сцен\w)"
)
_AFTER_REST = re.compile(r"(?:recharges?|перезаря\w+|восстан\w+) (?:after|после) [\w ]{0,50}(?:rest|отдыха)")
_BRACKET = re.compile(r" ?\(([^()]*)\)")
_DEATH = re.compile(r"when the [\w ]{1,30} dies|when it dies|когда [\w ]{1,30} (?:умирает|погибает)")


class Actions(NamedTuple):
    abilities: list[Ability]
    # What no ability holds whole: passive traits, the reach of plain attacks, and all that is past the limits.
    notes: list[Paragraph]
    dropped: list[Paragraph]  # Those of the notes that are past the limits.
    resources: list[Resource]
    reacts: bool = False  # It answers a blow, which only the trained can (R2).


def sounds_like_actions(text: str) -> bool:
    """Whether a cell is worded as a stat block words an attack roll or a saving throw."""
    text = lowered(plain_text(text[:LONGEST_READ]))
    return bool(ATTACK.search(text) or CHECK.search(text))


def abilities_in(text: str, name: str = "") -> Read[tuple[Ability, ...]]:
    """A cell or a line with one or several named actions. `name` is for an action that the text does not name.

    It raises nothing and invents nothing: what it cannot read is an ability with only its text, marked `unread`.
    The doubt is PARTLY_READ if any is marked, and KEPT_AS_NOTES if nothing at all was read.
    """
    paragraphs = [one if one.name else replace(one, name=name) for one in paragraphs_in(lines_of(text))]
    abilities, _, dropped, *_ = read_paragraphs(paragraphs, is_russian(text))
    if all(map(is_only_text, abilities)):
        return Read(tuple(abilities), ProblemKind.KEPT_AS_NOTES)
    return Read(tuple(abilities), ProblemKind.PARTLY_READ if dropped or any(one.unread for one in abilities) else None)


def read_paragraphs(paragraphs: Iterable[Paragraph], russian: bool, spells: Spells = NO_SPELLS) -> Actions:
    found = Actions([], [*spells.lists], [], [])
    parts = [part for whole in paragraphs for part in _plain_parts(whole)]
    reacts = any(one.section == "reaction" and answers_a_blow(one.text) for one in parts)
    reacts = reacts or any(one.when == "reaction" for one in spells.abilities)
    deeds = 0
    traits: list[Ability] = []
    menu: Paragraph | None = None
    for paragraph in parts:
        if stated := stated_deeds(paragraph):
            deeds = deeds or stated
            found.notes.append(paragraph)
            continue
        if len(found.abilities) + len(traits) >= MAX_ABILITIES or len(paragraph.text) > LONGEST_TEXT:
            found.notes.append(paragraph)
            found.dropped.append(paragraph)
            continue
        # "Breath Weapons (Recharge 5–6)" only offers the breaths that follow it.
        menu = menu if menu and _stems(menu.name) & _stems(paragraph.name) else None
        read = _abilities(paragraph, f"{menu.name} {menu.usage}" if menu else "", russian)
        if paragraph.section == "legendary":
            read = [as_deed(one, paragraph, russian) for one in read]
        elif paragraph.section == "reaction":
            read = [as_reaction(one, paragraph.text, beside_the_parry=reacts) for one in read]
        elif not menu and read and is_only_text(read[0]) and read[0].limit:
            menu = paragraph
        (traits if read and read[0].free and paragraph.section == "trait" else found.abilities).extend(read)
        if not read or (paragraph.name and paragraph.text and not read[0].text):
            found.notes.append(paragraph)
    own = _with_routines(_told_apart([*found.abilities, *traits][:MAX_ABILITIES], russian), spells.cantrips)
    if any(one.when == "between" for one in own):
        found.resources.append(deeds_resource(deeds, russian))
    found.resources.extend(spells.resources)
    abilities = _told_apart([*own, *spells.abilities][:MAX_ABILITIES], russian)
    return found._replace(abilities=abilities, reacts=reacts)


def _plain_parts(paragraph: Paragraph) -> Iterator[Paragraph]:
    """One paragraph may hold several named choices, each with its own roll."""
    name, lines = plain_text(paragraph.name).rstrip(".: "), lines_of(paragraph.text)
    parts = list(paragraphs_in(lines, paragraph.section, name)) if name and lines[1:] else []
    if parts[1:] and all(sounds_like_actions(part.text) for part in parts[1:]):
        yield replace(parts[0], usage=paragraph.usage)
        yield from parts[1:]
    elif name or lines:
        yield replace(paragraph, name=name, text=mended([line.text for line in lines]))


def _stems(name: str) -> set[str]:
    return {stem(word) for word in re.findall(r"\w{4,}", lowered(name[:_LONGEST_NAME].partition("(")[0]))}


def _abilities(paragraph: Paragraph, inherited: str, russian: bool) -> list[Ability]:
    name, text = paragraph.name[:_LONGEST_NAME], paragraph.text
    ability = ability_from(name, text, russian)
    guards = ability.resolve == "automatic" and ability.condition
    if guards and ability.unread and paragraph.section not in ("reaction", "legendary"):
        ability = replace(text_only(name, text), held=ability.held)  # The tactics would give a turn for a part of it.
    if is_only_text(ability) and (attacks := attacks_in_line(text, russian)):
        return with_routine([one if one.name else replace(one, name=name) for one in attacks], text, russian)
    ability = _limited(ability, lowered(f"{name} {paragraph.usage[:_LONGEST_NAME]} {inherited}"))
    if paragraph.section == "action" or MULTIATTACK.match(lowered(name)):
        return [ability]
    if paragraph.section != "trait":
        return [replace(ability, free=True)] if name or not is_only_text(ability) else []
    if ability.resolve == "attack":
        return [ability]
    if ability.resolve == "check" and _DEATH.match(lowered(text[:100])):
        ability = with_usage(ability, {"uses": 1})
    return [replace(ability, free=True)] if ability.resolve == "check" or ability.limit else []


def _limited(ability: Ability, usage: str) -> Ability:
    if recharge := _RECHARGE.search(usage):
        ability = replace(ability, limit=own_limit(recharge=int(recharge[1])))
    elif uses := _USES.search(usage):
        ability = replace(ability, limit=own_limit(int(uses[1]), "rest" if uses[2] else "fight"))
    elif _AFTER_REST.search(usage):
        ability = replace(ability, limit=own_limit(1, "rest"))
    else:
        return ability

    def unless_usage(bracket: re.Match[str]) -> str:
        return "" if any(one.fullmatch(lowered(bracket[1])) for one in (_RECHARGE, _USES, _AFTER_REST)) else bracket[0]

    return replace(ability, name=_BRACKET.sub(unless_usage, ability.name).strip())


def _told_apart(abilities: list[Ability], russian: bool) -> list[Ability]:
    """Routines and uses know an ability by its name."""
    told, taken = [], set()
    for ability in dict.fromkeys(abilities):
        if fold(ability.name) in taken and ability.name and ability.when == "between":
            ability = replace(ability, name=f"{ability.name} ({'легендарное' if russian else 'legendary'})")
        if fold(ability.name) in taken and (ability.name or ability.limit):
            names = (f"{ability.name} {number}".strip() for number in count(2))
            ability = replace(ability, name=next(name for name in names if fold(name) not in taken))
        taken.add(fold(ability.name))
        told.append(ability)
    return told


def _with_routines(abilities: list[Ability], cantrips: Sequence[Ability]) -> list[Ability]:
    def is_routine(one: Ability) -> bool:
        return bool(one.routine or (MULTIATTACK.match(lowered(one.name)) and is_only_text(one)))

    def resolved(one: Ability) -> Ability:
        if is_routine(one) and not one.routine:
            read = routine_from(one.name, one.text, parts)
            return replace(read, limit=one.limit, free=one.free, when=one.when, costs=one.costs)
        if one.name in openers and one.condition and not one.parts:
            return replace(one, free=True)
        read = with_its_action(one, parts, cantrips)
        # The tactics use a free action in every turn, so it must have no proviso.
        return one if read.when == "turn" and read.unread else read

    parts = [one for one in abilities if one.name and one.when == "turn" and not is_routine(one)]
    openers = {name for one in abilities if is_routine(one) for name in openers_in(one.text, parts)}
    return list(map(resolved, abilities))
