"""The exact odds of a hit, a parry and a series of blows."""

from fractions import Fraction
from functools import partial

from msgspec import Struct

from druzhina_core.analysis.chances import Chances, TooLarge, certain
from druzhina_core.analysis.harm import harm_to
from druzhina_core.analysis.scene import Blow, Body, Scene
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use, ability_in
from druzhina_core.model.condition import Advantage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.terms import total
from druzhina_core.rules.fight.attacks import CRITICAL_PERCENT, plan_swing, series_percents
from druzhina_core.rules.fight.outcomes import damage_terms


class SeriesOdds(Struct, frozen=True):
    mean_damage: Fraction  # To a target that outlasts the series.
    fell: Fraction
    lose_reaction: Fraction


def series_odds(state: Encounter, command: Use, *, advantages: frozenset[Advantage] | None = None) -> SeriesOdds | None:
    """For the blows still to come. None if the strike is impossible, or its damage too large to compute.

    `advantages` replace those that conditions give the next blow.
    """
    blows = _blows(state, command, advantages)
    if not blows:
        return None
    attacker, target = state.combatants[command.user], state.combatants[command.target]
    try:
        ends = outlasted = _play(state, command, blows, outlasting=True)
        if _may_fell(state, attacker, target, blows):
            ends = _play(state, command, blows, outlasting=False)
    except TooLarge:
        return None
    return SeriesOdds(
        outlasted.mean_damage,
        ends.of(lambda body: target.status == "active" != body.status),
        ends.of(lambda body: body.broke_series and attacker.reaction != "lost"),
    )


def mean_damage(state: Encounter, command: Use) -> Fraction | None:
    """The cheap part of `series_odds`."""
    blows = _blows(state, command, None)
    try:
        return _play(state, command, blows, outlasting=True).mean_damage if blows else None
    except TooLarge:
        return None


def _blows(state: Encounter, command: Use, advantages: frozenset[Advantage] | None) -> list[Blow]:
    weapon = ability_in(state, command)
    if not (weapon and weapon.is_blow) or command.target not in state.combatants or command.target == command.user:
        return []
    swing = plan_swing(state, command)
    return [
        Blow(
            weapon=weapon,
            number=number,
            length=swing.length,
            opening=number == swing.blow,
            last=number == swing.length,
            allow_reaction=command.allow_reaction and number == swing.blow,
            advantages=advantages if number == swing.blow else None,
        )
        for number in range(swing.blow, swing.length + 1)
    ]


def _may_fell(state: Encounter, attacker: Combatant, target: Combatant, blows: list[Blow]) -> bool:
    """If it cannot, the damage need not be followed."""
    weapon, percents = blows[0].weapon, (CRITICAL_PERCENT, *series_percents(blows[0].length, state.rules))
    most = harm_to(target.sheet, weapon.parts, percents, total(damage_terms(attacker))).amounts[-1]
    most += harm_to(target.sheet, weapon.avoidable, percents, 0).amounts[-1]
    return target.status == "active" and len(blows) * most >= target.health + target.temporary


def _play(state: Encounter, command: Use, blows: list[Blow], *, outlasting: bool) -> Chances[Body]:
    scene = Scene(state, command.user, outlasting=outlasting)
    attacker, start = scene.body(command.user), scene.body(command.target)

    def strike(blow: Blow, target: Body) -> Chances[Body]:
        over = target.broke_series or target.status != start.status
        return certain(target) if over else scene.strike(blow, attacker, target)

    bodies = certain(start)
    for blow in blows:
        bodies = bodies.then(partial(strike, blow))
    return bodies
