"""Counts over a whole encounter, for its summary."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec import Struct, field

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.figure import Nudge


class Statistics(Struct):
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)
    healed: Counter[int] = field(default_factory=Counter)  # By the healer.
    kills: Counter[int] = field(default_factory=Counter)
    abilities: Counter[tuple[int, str]] = field(default_factory=Counter)
    parries: Counter[int] = field(default_factory=Counter)
    criticals: Counter[int] = field(default_factory=Counter)
    by_summoned: Counter[int] = field(default_factory=Counter)  # The part of `dealt` that their summoned did.
    felled_by: dict[int, int | None] = {}  # By victim: who did it last.


def statistics(events: Iterable[Happening], health_known: Callable[[int], bool] = lambda who: True) -> Statistics:
    """Overkill is left out only where health is known, since the rest would give it away.

    What the summoned deal, heal and fell counts for their summoner. Neither they nor the raised are anyone's kill.
    """
    counts = Statistics()
    summoners: dict[int, int] = {}
    for event, before, after in events:
        if isinstance(event, ev.Added) and event.combatant.summoned and event.combatant.master is not None:
            summoners[event.combatant.id] = event.combatant.master
        elif isinstance(event, ev.Damaged) and after.stage != "prep":
            lost = (
                before.combatants[event.who].health - event.health + event.absorbed
                if health_known(event.who)
                else event.amount
            )
            counts.taken[event.who] += lost
            if event.by is not None:
                counts.dealt[event.by] += lost
            if before.combatants[event.who].health > 0 == event.health:
                _fell(counts, before.combatants[event.who], event.by)
        elif isinstance(event, ev.Healed) and event.by is not None:
            counts.healed[event.by] += event.health - before.combatants[event.who].health
        elif isinstance(event, ev.Corrected):
            _correct(counts, event, health_known(event.who))
            one = before.combatants[event.who]
            if one.health > 0 == event.health:
                _fell(counts, one, None if event.figure.healing else event.figure.by)
            elif one.health == 0 < event.health and _is_a_kill(one) and (killer := counts.felled_by.pop(one.id, None)):
                counts.kills[killer] -= 1
        elif isinstance(event, ev.AbilityUsed):
            counts.abilities[event.who, event.name] += 1
        elif isinstance(event, ev.ParryRolled) and event.outcome in ("success", "critical"):
            counts.parries[event.who] += 1
        elif isinstance(event, ev.AttackRolled):
            swing = event.swing
            counts.criticals[swing.attacker] += event.outcome == "critical"
            used = before.combatants[swing.attacker].sheet.ability_named(swing.weapon)
            if used and used.is_blow and swing.part is None and (used.has_cost or used.does_more_than_damage):
                counts.abilities[swing.attacker, used.name] += 1
    for minion, summoner in summoners.items():
        counts.by_summoned[summoner] += counts.dealt[minion]
        for count in (counts.dealt, counts.healed, counts.kills):
            count[summoner] += count.pop(minion, 0)
    counts.felled_by = {victim: summoners.get(by or 0, by) for victim, by in counts.felled_by.items()}
    return counts


def _is_a_kill(victim: Combatant) -> bool:
    """A raised body stays the kill of whoever felled it alive."""
    return not victim.summoned and victim.raised_from is None


def _fell(counts: Statistics, victim: Combatant, by: int | None) -> None:
    if _is_a_kill(victim):
        counts.felled_by[victim.id] = by
        if by is not None:
            counts.kills[by] += 1


def _correct(counts: Statistics, event: ev.Corrected, health_known: bool) -> None:
    """A13: the new figure counts for whoever the old one did."""
    figure = event.figure
    told = Nudge("healing" if figure.healing else "damage", event.amount - figure.amount, figure.by)
    for more in event.more if health_known else (told,):
        if more.kind == "damage":
            counts.taken[event.who] += more.amount
        if more.by is not None:
            (counts.dealt if more.kind == "damage" else counts.healed)[more.by] += more.amount


def round_starts(events: Iterable[Happening]) -> dict[int | None, list[Encounter]]:
    """The state as each round began: for each duel by its index, and under None for the fight itself."""
    starts: dict[int | None, list[Encounter]] = {}
    for event, before, _ in events:
        if isinstance(event, ev.RoundStarted):
            starts.setdefault(len(before.duels) - 1 if before.duel else None, []).append(before)
    return starts
