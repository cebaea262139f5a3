"""Refuses nonsense on a sheet, and stores its dice in canonical form."""

from collections.abc import Iterable
from itertools import chain, count
from typing import TypeVar

from msgspec.structs import replace

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model.ability import MAX_ABILITIES, Ability, Condition, Damage
from druzhina_core.model.changes import checked
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import named

AnyCondition = TypeVar("AnyCondition", bound=Condition)


def tidy_sheet(sheet: Sheet) -> Sheet:
    sheet = checked(sheet)
    if len(sheet.abilities) > MAX_ABILITIES:
        raise Refusal(Reason.OUT_OF_RANGE, field="abilities", bound=f"≤ {MAX_ABILITIES}")
    return replace(
        sheet,
        name=named(sheet.name),
        health_dice=_dice(sheet.health_dice),
        abilities=_told_apart(map(tidy_ability, sheet.abilities)),
        inventory=tuple(replace(item, name=named(item.name)) for item in sheet.inventory),
    )


def _told_apart(abilities: Iterable[Ability]) -> tuple[Ability, ...]:
    """Uses are counted by name, so a second limited ability of one name gets a number."""
    told: list[Ability] = []
    taken: set[str] = set()
    for ability in abilities:
        if ability.is_limited:
            names = chain([ability.name], (f"{ability.name} {number}".strip() for number in count(2)))
            ability = replace(ability, name=next(name for name in names if name not in taken))
            taken.add(ability.name)
        told.append(ability)
    return tuple(told)


def tidy_ability(ability: Ability) -> Ability:
    return replace(
        ability,
        damage=_dice(ability.damage),
        more_damage=_parts(ability.more_damage),
        avoidable=_parts(ability.avoidable),
        healing=_dice(ability.healing),
        temporary=_dice(ability.temporary),
        condition=ability.condition and tidy_condition(ability.condition),
    )


def tidy_condition(condition: AnyCondition) -> AnyCondition:
    return replace(condition, name=named(condition.name), harm=_dice(condition.harm), mend=_dice(condition.mend))


def _dice(text: str) -> str:
    return parse_sum(text).text if text.strip() else ""


def _parts(parts: tuple[Damage, ...]) -> tuple[Damage, ...]:
    return tuple(replace(part, dice=parse_sum(part.dice).text) for part in parts)
