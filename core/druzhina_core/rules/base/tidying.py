"""Refuses nonsense on a sheet, and stores its dice in canonical form."""

import re
from collections.abc import Iterable
from itertools import chain, count
from typing import TypeVar

from msgspec.structs import replace

from druzhina_core.dice.notation import parse_sum, split_label
from druzhina_core.model.changes import checked
from druzhina_core.model.combatant import Effect
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.party import stacked
from druzhina_core.model.resources import STAMINA, Resource
from druzhina_core.model.sheet import MAX_ABILITIES, MOST_SUMMONED, Ability, Sheet, Summon, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

AnyCondition = TypeVar("AnyCondition", bound=Condition)

_JUST_DAMAGE = {"damage", "dmg", "урон", "урона"}
# Resistances name a type in the nominative, and «1к8 священного» does not.
_ADJECTIVES = (
    (r"(?<=[щшжч])его$|(?<=[кгх])ого$", "ий"),
    (r"(?<=...)ого$", "ый"),
)


def tidy_sheet(sheet: Sheet) -> Sheet:
    sheet = checked(sheet)
    if len(sheet.abilities) > MAX_ABILITIES:
        raise Refusal(Reason.TOO_MANY, field="abilities", limit=MAX_ABILITIES)
    sheet = replace(sheet, resources=_tidy_resources(sheet.resources)) if sheet.resources else sheet
    return replace(
        sheet,
        name=named(sheet.name),
        health_dice=tidy_dice(sheet.health_dice),
        abilities=_told_apart(map(tidy_ability, sheet.abilities), {STAMINA, *(one.name for one in sheet.resources)}),
        inventory=stacked(replace(item, name=named(item.name)) for item in sheet.inventory),
    )


def _told_apart(abilities: Iterable[Ability], taken: set[str]) -> tuple[Ability, ...]:
    """Resources are counted by name, so a limited ability whose name is taken gets a number."""
    told: list[Ability] = []
    for ability in abilities:
        if ability.limit:
            names = chain([ability.name], (f"{ability.name} {number}".strip() for number in count(2)))
            ability = replace(ability, name=next(name for name in names if name not in taken))
            taken.add(ability.name)
        told.append(ability)
    return tuple(told)


def tidy_ability(ability: Ability) -> Ability:
    damage, damage_type = _typed(ability.damage, ability.damage_type)
    return replace(
        ability,
        damage=damage,
        damage_type=damage_type,
        more_damage=_parts(ability.more_damage),
        avoidable=_parts(ability.avoidable),
        healing=tidy_dice(ability.healing),
        temporary=tidy_dice(ability.temporary),
        condition=ability.condition and tidy_condition(ability.condition),
        free=ability.free or ability.when != "turn",
        summon=ability.summon and _tidy_summon(ability.summon),
        raises=tidy_dice(ability.raises),
    )


def _tidy_summon(summon: Summon) -> Summon:
    count = parse_sum(summon.count or "1")
    if not 1 <= count.high <= MOST_SUMMONED:
        raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"1…{MOST_SUMMONED}")
    if any(one.summon for one in summon.sheet.abilities):
        raise Refusal(Reason.SUMMONS_TOO_DEEP, name=summon.sheet.name)
    return replace(summon, sheet=tidy_sheet(summon.sheet), count=_canonical(count.text))


def _tidy_resources(resources: Iterable[Resource]) -> tuple[Resource, ...]:
    """Of two with one name, the later stays."""
    return tuple({fold(one.name): replace(one, name=named(one.name)) for one in resources}.values())


def tidy_condition(condition: AnyCondition) -> AnyCondition:
    harm, harm_type = _typed(condition.harm, condition.harm_type)
    return replace(
        condition, name=named(condition.name), harm=harm, harm_type=harm_type, mend=tidy_dice(condition.mend)
    )


def tidy_effect(effect: Effect) -> Effect:
    """Lost balance needs no name: it has one in the reader's language."""
    if effect.lost_balance and not effect.name.strip():
        return replace(tidy_condition(replace(effect, name="-")), name="")
    return tidy_condition(effect)


def split_type(text: str) -> tuple[str, str]:
    """ "2d6 fire" and «1к8 рубящего урона» are an amount and a type of damage."""
    amount, label = split_label(text)
    words = " ".join(word for word in label.split() if fold(word) not in _JUST_DAMAGE)
    if not words.isascii() and (known := DAMAGE_TYPES.named(fold(words).removeprefix("от "))):
        return amount, known.russian
    return amount, " ".join(map(_nominative, words.split()))


def _nominative(word: str) -> str:
    for ending, nominative in _ADJECTIVES:
        word = re.sub(ending, nominative, word)
    return word


def _typed(text: str, damage_type: str) -> tuple[str, str]:
    return tidy_dice(text), split_type(text)[1] or damage_type


def tidy_dice(text: str) -> str:
    return _canonical(text) if text.strip() else ""


def _canonical(text: str) -> str:
    """Read twice, because "d6" grows into "1d6", and what is stored must not be too long to read."""
    return parse_sum(parse_sum(text).text).text


def _parts(parts: tuple[Damage, ...]) -> tuple[Damage, ...]:
    return tuple(Damage(_canonical(part.dice), split_type(part.dice)[1] or part.type) for part in parts)
