"""The XP that each winner gets (X1, X3 to X7)."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import floor
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import ResultsDecided
from druzhina_core.model.results import Gift, Results
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.winners import all_winners, ending_of, fell_in, is_foe_of_winners

Claim: TypeAlias = Literal["shares", "too_high", "not_a_hero", "did_not_win", "own_death"]


class XpRow(Struct, frozen=True):
    """One victim's XP, or the GM's award when `victim` is None."""

    victim: int | None
    xp: int
    claims: dict[int, Claim]
    sharers: int
    duel: int | None = None  # Whose winners share it.

    @property
    def each(self) -> Fraction:
        """What everyone who shares gets; 0 when nobody can."""
        return Fraction(self.xp, self.sharers) if self.sharers else Fraction(0)


class XpShares(Struct, frozen=True):
    rows: tuple[XpRow, ...]
    shares: dict[int, int]  # By winner, before gifts.
    gifts: tuple[Gift, ...]  # Those that still hold.
    totals: dict[int, int]
    lost: int

    @property
    def total(self) -> int:
        return sum(row.xp for row in self.rows)


def fallen(state: Encounter) -> list[Combatant]:
    """X1. A party member who came in already dead fell in some other fight.

    The summoned yield nothing (S16), and the raised yield once, whether they stand or have fallen again (S17).
    """
    came_dead = {who for who, member in state.arrived.items() if member.vitals.status == "dead"}
    died = (one for one in state.combatants.values() if one.status == "dead" or one.raised_from is not None)
    return [one for one in died if not one.summoned and one.id not in came_dead]


def for_the_record(state: Encounter, everyone: Iterable[Combatant]) -> list[Combatant]:
    """As losses are counted: without the summoned, and with each raised body dead on the side where it fell."""
    return [
        one if one.raised_from is None else replace(one, side=first_side(state, one), status="dead", health=0)
        for one in everyone
        if not one.summoned
    ]


def first_side(state: Encounter, one: Combatant) -> int:
    """S17: the side on which they died, if they were raised since."""
    return one.raised_from if one.raised_from is not None and one.raised_from in state.sides else one.side


def victims(state: Encounter) -> list[Combatant]:
    return [one for one in fallen(state) if one.id not in state.results.left_out]


def party_takes_leftovers(state: Encounter, everyone: list[Combatant]) -> bool:
    """After a defeat, what nobody is handed stays with the enemy."""
    return any(map(state.is_ours, everyone))


def is_fallen_ally(state: Encounter, victim: Combatant) -> bool:
    ending = ending_of(state, fell_in(state, victim.id))
    victim = replace(victim, side=first_side(state, victim))
    if ending and ending.winners:
        return not is_foe_of_winners(state, victim, ending)
    return state.sides[victim.side].players


def is_heroic(combatant: Combatant) -> bool:
    return combatant.sheet.kind in ("hero", "zombie")


def claims_on(level: float | None, everyone: list[Combatant]) -> dict[int, Claim]:
    """X3 to X5, for a victim of this level. An award has none."""
    heroes_only = any(map(is_heroic, everyone))
    claims: dict[int, Claim] = {}
    for one in everyone:
        if heroes_only and not is_heroic(one):
            claims[one.id] = "not_a_hero"
        else:
            claims[one.id] = "too_high" if level is not None and one.sheet.level > level else "shares"
    return claims


def xp_shares(state: Encounter) -> XpShares:
    """X6: exact fractions, each total rounded down once."""
    won = all_winners(state)
    sources: list[tuple[int | None, float | None, int, int | None]] = [
        (one.id, one.sheet.level, one.sheet.xp_value, fell_in(state, one.id)) for one in victims(state)
    ]
    if state.results.award:
        sources.append((None, None, state.results.award, None))
    won_something = {one.id for everyone in won.values() for one in everyone}
    exact = {who: Fraction(0) for who in state.combatants if who in won_something}
    # Victims of one level and one duel are shared alike, so winners are gone through once for each such pot.
    # One who has won as a zombie is a pot apart, of which they get nothing.
    keys = [(level, duel, victim if victim in exact else None) for victim, level, _, duel in sources]
    pots: Counter[tuple[float | None, int | None, int | None]] = Counter()
    for key, (_, _, xp, _) in zip(keys, sources, strict=True):
        pots[key] += xp
    shared: dict[tuple[float | None, int | None, int | None], tuple[dict[int, Claim], int]] = {}
    for (level, duel, zombie), xp in pots.items():
        own = claims_on(level, [one for one in won[duel] if one.id != zombie or one.raised_from is None])
        sharers = [who for who, claim in own.items() if claim == "shares"]
        claims = {who: own.get(who, "own_death" if who == zombie else "did_not_win") for who in exact}
        shared[level, duel, zombie] = claims, len(sharers)
        for who in sharers:
            exact[who] += Fraction(xp, len(sharers))
    rows = [XpRow(victim, xp, *shared[key], duel) for key, (victim, _, xp, duel) in zip(keys, sources, strict=True)]
    shares = {who: floor(share) for who, share in exact.items()}
    gifts, totals = _give(state, shares)
    return XpShares(tuple(rows), shares, gifts, totals, sum(row.xp for row in rows) - sum(shares.values()))


def may_give(state: Encounter, giver: int, minion: int, winner_ids: dict[int, int]) -> bool:
    """X7: a winning hero or zombie may give XP to their own minion, if it has won too."""
    both_won = giver in winner_ids and minion in winner_ids
    return both_won and is_heroic(state.combatants[giver]) and state.combatants[minion].master == giver


def _give(state: Encounter, shares: dict[int, int]) -> tuple[tuple[Gift, ...], dict[int, int]]:
    """A gift shrinks or lapses when a later change leaves its giver with less."""
    left, totals, gifts = dict(shares), dict(shares), []
    for gift in state.results.gifts:
        if may_give(state, gift.giver, gift.minion, shares) and (xp := min(gift.xp, left[gift.giver])):
            left[gift.giver] -= xp
            totals[gift.giver] -= xp
            totals[gift.minion] += xp
            gifts.append(replace(gift, xp=xp))
    return tuple(gifts), totals


def require_results(state: Encounter) -> Results:
    if not state.rules.rewards:
        raise Refusal(Reason.RULE_IS_OFF)
    if state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    return state.results


def decide(table: Table, **changes: Any) -> None:
    table.emit_if_new(ResultsDecided(replace(table.state.results, **changes)))


def set_winner(table: Table, command: cmd.SetWinner) -> None:
    results, duel = require_results(table.state), command.duel
    tick = {table.state.get(who).id: command.wins for who in (command.who, *command.also)}
    if duel is None:
        decide(table, winners=results.winners | tick)
    elif 0 <= duel < len(table.state.duels):
        ticks = results.duel_winners.get(duel, {}) | tick
        decide(table, duel_winners=results.duel_winners | {duel: ticks})
    else:
        raise Refusal(Reason.NO_DUEL)


def set_victim(table: Table, command: cmd.SetVictim) -> None:
    results, victim = require_results(table.state), {table.state.get(who).id for who in (command.who, *command.also)}
    decide(table, left_out=results.left_out - victim if command.counts else results.left_out | victim)


def keepable_zombies(state: Encounter) -> list[Combatant]:
    """S17: those whom the players' side has raised, and who are still about."""
    raised = (one for one in state.combatants.values() if one.raised_from is not None and one.takes_part)
    return [one for one in raised if state.sides[one.side].players]


def keep_zombie(table: Table, command: cmd.KeepZombie) -> None:
    if table.state.ending is None:
        raise Refusal(Reason.NOT_ENDED)
    kept, zombie = table.state.results.zombies, table.state.get(command.who)
    if command.keep and zombie not in keepable_zombies(table.state):
        raise Refusal(Reason.BAD_VALUE, field="kind")
    decide(table, zombies=kept | {zombie.id} if command.keep else kept - {zombie.id})


def set_award(table: Table, command: cmd.SetAward) -> None:
    require_results(table.state)
    decide(table, award=command.xp)


def give_xp(table: Table, command: cmd.GiveXp) -> None:
    state = table.state
    require_results(state)
    minion, xp = state.get(command.minion), xp_shares(state)
    giver = minion.master
    if giver is None or not may_give(state, giver, minion.id, xp.shares):
        raise Refusal(Reason.NOT_A_MINION, name=minion.name)
    others = tuple(gift for gift in xp.gifts if gift.minion != minion.id)
    spare = xp.shares[giver] - sum(gift.xp for gift in others if gift.giver == giver)
    if command.xp > spare:
        raise Refusal(Reason.OUT_OF_RANGE, field="amount", bound=f"≤ {spare}")
    sources = [
        state.combatants[row.victim] for row in xp.rows if row.victim and row.xp and row.claims[giver] == "shares"
    ]
    if command.xp and any(minion.sheet.level > victim.sheet.level for victim in sources):
        table.warn("minion_too_high", minion.id)
    decide(table, gifts=(*others, Gift(giver, minion.id, command.xp)))
