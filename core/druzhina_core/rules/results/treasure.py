"""Treasure that nobody carries, and what captives carry (X10)."""

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.limits import MAX_TREASURE
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.treasure import Treasure
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.questions import TreasureRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.tidying import tidy_dice
from druzhina_core.rules.results.rewards import decide, require_results


def captives(state: Encounter) -> list[Combatant]:
    return [one for one in state.combatants.values() if one.status == "captured"]


def is_taken(state: Encounter, source: int) -> bool:
    """Until the GM says otherwise, all is taken but what the players' own captured carry.

    Applying writes every tick down, so results that were applied without them took nothing.
    """
    one = state.combatants.get(source)
    theirs = one is None or not state.is_ours(one)
    return state.results.taken.get(source, theirs and state.results.paid is None)


def write_ticks_down(table: Table) -> None:
    state = table.state
    sources = (*state.treasure, *(one.id for one in captives(state)))
    decide(table, taken={source: is_taken(state, source) for source in sources})


def count_of(state: Encounter, treasure: Treasure) -> int | None:
    """None until its dice are rolled."""
    dice = parse_sum(treasure.amount)
    return state.results.counts.get(treasure.id) if dice.sides else dice.low


def roll_count(table: Table, treasure: Treasure) -> None:
    if (dice := parse_sum(treasure.amount)).sides:
        table.emit(ev.TreasureCounted(treasure.id, table.roll(TreasureRoll(dice, table.state.foes_side, treasure.id))))


def set_treasure(table: Table, command: cmd.SetTreasure) -> None:
    state, treasure = table.state, command.treasure
    if treasure.id and treasure.id not in state.treasure:
        raise Refusal(Reason.NO_SUCH_LOOT)
    if not treasure.id and len(state.treasure) >= MAX_TREASURE:
        raise Refusal(Reason.OUT_OF_RANGE, field="treasure", bound=f"≤ {MAX_TREASURE}")
    dice = parse_sum(tidy_dice(treasure.amount) or "1")
    if not 1 <= dice.high <= MAX_AMOUNT:
        raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"1…{MAX_AMOUNT}")
    tidy = Treasure(named(treasure.name), dice.text, " ".join(treasure.place.split()), treasure.id or state.next_id)
    table.emit_if_new(ev.TreasureChanged(tuple({**state.treasure, tidy.id: tidy}.values())))


def remove_treasure(table: Table, command: cmd.RemoveTreasure) -> None:
    if command.treasure not in table.state.treasure:
        raise Refusal(Reason.NO_SUCH_LOOT)
    table.emit(ev.TreasureChanged(tuple(one for one in table.state.treasure.values() if one.id != command.treasure)))


def set_taken(table: Table, command: cmd.SetTaken) -> None:
    state, results = table.state, require_results(table.state)
    if command.source not in (*state.treasure, *(one.id for one in captives(state))):
        raise Refusal(Reason.NO_SUCH_LOOT)
    decide(table, taken=results.taken | {command.source: command.taken})
