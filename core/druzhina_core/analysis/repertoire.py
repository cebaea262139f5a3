"""Which of a sheet's abilities a forecast can use, and which it leaves out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Overruled
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.rules.base.costs import pay

Why: TypeAlias = Literal["no_damage_or_healing", "cannot_pay", "missing_part"]


class Move(Struct, frozen=True):
    index: int
    ability: Ability
    charged: tuple[Ability, ...]  # Those that are paid for when it is used: itself and a routine's parts.
    areas: tuple[int, ...]  # The indexes of those among them that harm several.
    is_blow: bool
    deals_damage: bool


class Repertoire(Struct, frozen=True):
    attacks: tuple[Move, ...]
    heals: tuple[Move, ...]
    free_attacks: tuple[Move, ...]
    free_heals: tuple[Move, ...]
    tricks: tuple[Move, ...]  # They raise, summon or lay a condition, and come in that order.
    free_tricks: tuple[Move, ...]
    deeds: "Repertoire | None"  # What is for between turns, as if each took a turn.
    reactions: tuple[Move, ...]
    is_plain: bool  # One blow that costs nothing, so there is nothing to weigh.

    @property
    def moves(self) -> tuple[Move, ...]:
        own = self.attacks + self.heals + self.tricks + self.free_attacks + self.free_heals + self.free_tricks
        return own + self.reactions + (self.deeds.moves if self.deeds else ())


class LeftOut(Struct, frozen=True):
    sheet: str
    ability: str
    why: Why


def repertoire_of(sheet: Sheet) -> Repertoire:
    moves = [_move(sheet, index, ability) for index, ability in enumerate(sheet.abilities)]
    own = _sorted_out(sheet, [move for move in moves if move.ability.when == "turn"], keep_free=True)
    deeds = _sorted_out(sheet, [move for move in moves if move.ability.when == "between"], keep_free=False)
    reactions = (moves[index] for index in sheet.reactions)
    useful = tuple(one for one in reactions if _deals_damage(one.ability) or guard_of(one.ability))
    return replace(own, deeds=deeds if deeds.moves else None, reactions=useful)


def guard_of(ability: Ability) -> int:
    """The defence that it gives its user."""
    return max(0, ability.condition.defence) if ability.condition and not ability.is_harmful else 0


def _move(sheet: Sheet, index: int, ability: Ability) -> Move:
    parts = _parts(sheet, ability)
    charged = tuple(one for one in ((ability, *parts) if ability.routine else parts) if one.has_cost)
    areas = tuple(sheet.abilities.index(part) for part in parts if part.aim == "several" and _deals_damage(part))
    return Move(index, ability, charged, areas, ability.is_blow, any(map(_deals_damage, parts)))


def _sorted_out(sheet: Sheet, moves: Sequence[Move], *, keep_free: bool) -> Repertoire:
    """A condition that comes with a routine is not laid by itself."""
    in_routines = {fold(name) for one in sheet.abilities if one.when == "turn" for name in one.routine}
    lists: dict[tuple[str, bool], list[Move]] = defaultdict(list)
    for move in moves:
        ability, free = move.ability, keep_free and move.ability.free
        if move.deals_damage and not ability.raises:
            lists["attacks", free].append(move)
        elif ability.raises or ability.summon:
            lists["tricks", free].append(move)
        elif ability.healing and not ability.is_harmful:
            lists["heals", free].append(move)
        elif ability.condition and not ability.routine and fold(ability.name) not in in_routines:
            lists["tricks", free].append(move)
    only = (
        lists["attacks", False][0] if [len(one) for one in lists.values()] == [1] and lists["attacks", False] else None
    )

    def listed(kind: str, free: bool) -> tuple[Move, ...]:
        return tuple(sorted(lists[kind, free], key=lambda move: (not move.ability.raises, not move.ability.summon)))

    return Repertoire(
        attacks=listed("attacks", False),
        heals=listed("heals", False),
        free_attacks=listed("attacks", True),
        free_heals=listed("heals", True),
        tricks=listed("tricks", False),
        free_tricks=listed("tricks", True),
        deeds=None,
        reactions=(),
        is_plain=only is not None and only.is_blow and not only.charged,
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
        "between": any(one.deeds for one in known),
    }
    return [field for field, does in matters.items() if does]


def can_pay(user: Combatant, charged: Sequence[Ability]) -> bool:
    """For all of these in a row. The rules take the payment on a copy, and would warn of a shortage."""
    table = DefaultTable(Encounter(combatants={user.id: replace(user, holding="")}))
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
    recharged = replace(
        one, reaction="ready", spent=tuple(cost for cost in one.spent if cost.name not in sheet.returning)
    )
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
