"""Which of a sheet's abilities a forecast can use, and which it leaves out."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Overruled
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.rules.base.costs import pay

Why: TypeAlias = Literal["no_damage_or_healing", "cannot_pay", "missing_part"]


class Move(Struct, frozen=True):
    index: int
    ability: Ability
    charged: tuple[Ability, ...]  # Those that are paid for when it is used: itself and a routine's parts.
    areas: tuple[int, ...]  # The indexes of those among them that harm several.
    is_blow: bool


class Repertoire(Struct, frozen=True):
    attacks: tuple[Move, ...]
    heals: tuple[Move, ...]
    free_attacks: tuple[Move, ...]
    free_heals: tuple[Move, ...]
    is_plain: bool  # One blow that costs nothing, so there is nothing to weigh.

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.attacks + self.heals + self.free_attacks + self.free_heals


class LeftOut(Struct, frozen=True):
    sheet: str
    ability: str
    why: Why


def repertoire_of(sheet: Sheet) -> Repertoire:
    attacks, heals = [], []
    for index, ability in enumerate(sheet.abilities):
        parts = _parts(sheet, ability)
        everything = (ability, *parts) if ability.routine else parts
        charged = tuple(one for one in everything if one.has_cost)
        areas = tuple(sheet.abilities.index(part) for part in parts if part.aim == "several" and _deals_damage(part))
        move = Move(index, ability, charged, areas, ability.is_blow)
        if any(map(_deals_damage, parts)):
            attacks.append(move)
        elif ability.healing and not ability.is_harmful:
            heals.append(move)
    only = attacks[0] if len(attacks) == 1 and not heals else None
    return Repertoire(
        tuple(move for move in attacks if not move.ability.free),
        tuple(move for move in heals if not move.ability.free),
        tuple(move for move in attacks if move.ability.free),
        tuple(move for move in heals if move.ability.free),
        only is not None and only.is_blow and not (only.charged or only.ability.free),
    )


def mattering(state: Encounter, fighters: Iterable[Combatant]) -> list[str]:
    """Those fields of `Tactics` that can change what these do."""
    sheets = {one.sheet for one in fighters}
    known = list(map(repertoire_of, sheets))
    matters = {
        "target": True,
        "blows": state.rules.series_and_reactions,
        "reactions": state.rules.series_and_reactions and any(sheet.trained for sheet in sheets),
        "healing": any(one.heals or one.free_heals for one in known),
        "area": any(move.areas or move.ability.aim == "several" for one in known for move in one.moves),
    }
    return [field for field, does in matters.items() if does]


def can_pay(user: Combatant, charged: Sequence[Ability]) -> bool:
    """For all of these in a row. The rules take the payment on a copy, and would warn of a shortage."""
    table = DefaultTable(Encounter(combatants={user.id: user}))
    for ability in charged:
        pay(table, user.id, ability)
    return not any(isinstance(event, Overruled) for event in table.events)


def left_out(state: Encounter) -> list[LeftOut]:
    """Those that nobody with that sheet's name can ever use in a forecast of this skirmish."""
    reasons: dict[tuple[str, str], Why | None] = {}
    fighters = (one for one in state.combatants.values() if one.takes_part)
    for one in {(one.sheet, one.spent): one for one in fighters}.values():
        for ability, why in zip(one.sheet.abilities, _reasons(one), strict=True):
            key = (one.sheet.name, ability.name)
            reasons[key] = reasons.get(key, why) and why
    return [LeftOut(*key, why) for key, why in reasons.items() if why]


def _reasons(one: Combatant) -> list[Why | None]:
    sheet, known = one.sheet, repertoire_of(one.sheet)
    moves = {move.index: move for move in known.moves}
    recharged = replace(one, spent=tuple(cost for cost in one.spent if cost.name not in sheet.returning))
    usable = [move.ability for move in moves.values() if can_pay(recharged, move.charged)]
    usable += [part for ability in usable for part in _parts(sheet, ability)]
    reasons: list[Why | None] = []
    for index, ability in enumerate(sheet.abilities):
        if ability in usable:
            reasons.append(None)
        elif index in moves:
            reasons.append("cannot_pay")
        else:
            reasons.append("no_damage_or_healing" if _parts(sheet, ability) else "missing_part")
    return reasons


def _parts(sheet: Sheet, ability: Ability) -> tuple[Ability, ...]:
    """None at all for a routine that the rules would refuse."""
    parts = [sheet.ability_named(name) for name in ability.routine] or [ability]
    return tuple(filter(None, parts)) if all(parts) else ()


def _deals_damage(part: Ability) -> bool:
    return part.is_harmful and bool(part.parts or (part.resolve == "attack" and part.avoidable))
