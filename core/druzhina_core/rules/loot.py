"""What the victims leave, and who takes it (X8, X9)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Dice, Expression
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import ItemDrawn
from druzhina_core.model.party import LootRow, counted
from druzhina_core.model.results import Handout
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.arguments import named
from druzhina_core.rules.questions import ItemPrompt, ItemRoll
from druzhina_core.rules.rewards import decide, party_takes_leftovers, require_results, victims
from druzhina_core.rules.table import Table
from druzhina_core.rules.winners import all_winners, fell_in, winners


class Stack(Struct, frozen=True):
    """`item` is empty for a random item that has not been drawn."""

    victim: int
    item: str
    random: bool
    count: int
    crumbled: bool
    given: dict[int, int]
    duel: int | None  # Whose winners take it.
    to_party: bool  # Otherwise what nobody is handed stays with the enemy.

    @property
    def stashed(self) -> int:
        return 0 if self.crumbled or not self.item else self.count - sum(self.given.values())


def crumbles(level: float, everyone: list[Combatant]) -> bool:
    """X9: items crumble when every winner, hero or not, is above the victim's level."""
    return not any(one.sheet.level <= level for one in everyone)


def stacks(state: Encounter) -> list[Stack]:
    won = all_winners(state)
    found = []
    for victim in victims(state):
        duel = fell_in(state, victim.id)
        everyone = won[duel]
        ids, to_party = {one.id for one in everyone}, party_takes_leftovers(state, everyone)
        crumbled = crumbles(victim.sheet.level, everyone)
        handouts = [one for one in state.results.handouts if one.victim == victim.id and one.to in ids and not crumbled]
        carried = [(name, False, count) for name, count in counted(victim.sheet.inventory).items()]
        for item, random, count in (*carried, (state.results.drops.get(victim.id, ""), True, 1)):
            given: dict[int, int] = {}
            for handout in handouts:
                if (handout.item, handout.random) == (item, random) and (
                    part := min(handout.count, count - sum(given.values()))
                ):
                    given[handout.to] = part
            found.append(Stack(victim.id, item, random, count, crumbled, given, duel, to_party))
    return found


def takings(loot: Iterable[Stack]) -> tuple[dict[int, Counter[str]], Counter[str]]:
    """What each winner takes, and what goes to the party's stash."""
    taken: dict[int, Counter[str]] = {}
    stash: Counter[str] = Counter()
    for stack in loot:
        for who, count in stack.given.items():
            taken.setdefault(who, Counter())[stack.item] += count
        if stack.stashed and stack.to_party:
            stash[stack.item] += stack.stashed
    return taken, stash


def left_to_enemy(loot: Iterable[Stack]) -> Counter[str]:
    return takings(replace(stack, to_party=True) for stack in loot if not stack.to_party)[1]


def candidates(rows: list[LootRow], level: float) -> list[LootRow]:
    """X8: the items of this level, else of the nearest lower one."""
    nearest = max((row.level for row in rows if row.level <= level), default=None)
    return [row for row in rows if row.level == nearest]


def undrawn(state: Encounter) -> list[int]:
    return [stack.victim for stack in stacks(state) if stack.random and not stack.item and not stack.crumbled]


def draw_items(table: Table, command: cmd.DrawItems) -> None:
    require_results(table.state)
    for who in command.victims or undrawn(table.state):
        draw(table, table.state.get(who))


def draw(table: Table, victim: Combatant) -> None:
    rows = candidates(table.shelf.loot_table(), victim.sheet.level)
    if not rows:
        table.emit(ItemDrawn(victim.id, named(table.ask(ItemPrompt(victim.id)))))
        return
    ends = list(accumulate(row.weight for row in rows))
    sides = ends[-1]
    # Built by hand: a long table needs more sides than the notation allows.
    face = table.roll(
        ItemRoll(Expression(Dice(1, sides, 1), f"1d{sides}", (sides,), False, 1, sides), None, victim.id)
    ).total
    table.emit(ItemDrawn(victim.id, rows[bisect_left(ends, face)].name, face, sides))


def pick_item(table: Table, command: cmd.PickItem) -> None:
    require_results(table.state)
    table.emit(ItemDrawn(table.state.get(command.victim).id, named(command.item)))


def hand_out(table: Table, command: cmd.HandOut) -> None:
    """Replaces the earlier split of the stack."""
    state = table.state
    results, key = require_results(state), (command.victim, command.item, command.random)
    stack = next(
        (one for one in stacks(state) if (one.victim, one.item, one.random) == key and one.item and not one.crumbled),
        None,
    )
    if stack is None:
        raise Refusal(Reason.NO_SUCH_LOOT)
    if sum(command.shares.values()) > stack.count:
        raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"≤ {stack.count}")
    if losers := command.shares.keys() - {one.id for one in winners(state, stack.duel)}:
        raise Refusal(Reason.NOT_A_WINNER, name=state.name_of(min(losers)))
    others = (one for one in results.handouts if (one.victim, one.item, one.random) != key)
    new = (Handout(*key, who, count) for who, count in command.shares.items() if count)
    decide(table, replace(results, handouts=(*others, *new)))
