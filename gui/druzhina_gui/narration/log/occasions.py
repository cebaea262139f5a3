"""What only the rest of its step tells about an event: why it happened, and whether it is worth a word."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import DEAD
from druzhina_core.model.encounter import Encounter

Occasion: TypeAlias = Literal["", "between", "reaction", "hold"]


def worth_telling(happenings: Iterable[Happening]) -> list[Happening]:
    """Without the bookkeeping: of the summoned, of what someone takes and learns to use, and of a corpse's effects."""
    step = list(happenings)
    kinds = {type(event) for event, _, _ in step}
    return [happening for happening in step if not _is_bookkeeping(happening, kinds)]


def _is_bookkeeping(happening: Happening, kinds: set[type[ev.Event]]) -> bool:
    event, before, _ = happening
    match event:
        case ev.Added():
            return event.combatant.summoned and ev.Summoned in kinds
        case ev.Joined():
            return before.combatants[event.who].summoned if event.who in before.combatants else False
        case ev.EffectEnded():
            bearer = before.combatants.get(event.who)
            return event.effect.binds or (bearer is not None and bearer.status in DEAD)
        case ev.Removed():  # One whom the GM removes still has their bond.
            one = before.combatants[event.who]
            return one.summoned and not any(effect.binds for effect in one.effects)
        case ev.Edited():
            return ev.ItemTaken in kinds
    return False


def occasions(step: Sequence[Happening]) -> list[Occasion]:
    """For each event. A deed between turns is marked on its first use or blow."""
    found: list[Occasion] = []
    intervening, struck = None, False
    for index, happening in enumerate(step):
        event = happening[0]
        occasion: Occasion = ""
        if isinstance(event, ev.Intervened):
            intervening = event.who
        elif isinstance(event, ev.AbilityUsed | ev.AttackRolled):
            user = event.who if isinstance(event, ev.AbilityUsed) else event.swing.attacker
            if user == intervening:
                occasion, intervening = "between", None
            elif isinstance(event, ev.AbilityUsed) and (struck or _is_a_reaction(event, happening[1])):
                occasion = "reaction"
            struck |= isinstance(event, ev.AttackRolled)
        elif index and _is_for_a_hold(happening, step[index - 1][0]):
            occasion = "hold"
        found.append(occasion)
    return found


def _is_a_reaction(event: ev.AbilityUsed, before: Encounter) -> bool:
    """By the sheet. Of a foe's, the players know only that it came in the middle of a blow."""
    used = before.combatants[event.who].sheet.ability_named(event.name)
    return used is not None and used.when == "reaction"


def _is_for_a_hold(happening: Happening, last: ev.Event) -> bool:
    """S15: the house rule's check comes straight after the holder's damage."""
    event, before, _ = happening
    if not (isinstance(event, ev.Checked) and isinstance(last, ev.Damaged) and last.who == event.who and last.amount):
        return False
    return bool(before.rules.hold_check and before.combatants[event.who].holding)


def deflected_blows(events: Iterable[ev.Event]) -> set[int]:
    """The indexes of the attacks that hit, until a reaction turned them aside."""
    latest: dict[int, int] = {}
    found = set()
    for index, event in enumerate(events):
        if isinstance(event, ev.AttackRolled):
            latest[event.swing.target] = index
        elif isinstance(event, ev.Deflected) and event.who in latest:
            found.add(latest[event.who])
    return found
