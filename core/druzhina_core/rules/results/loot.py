"""What victims, captives and treasure leave, and who takes it (X8 to X10)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import accumulate
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Dice, Expression
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import ItemDrawn
from druzhina_core.model.party import LootRow, counted, spellings
from druzhina_core.model.results import Handout
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.questions import ItemPrompt, ItemRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.winners import all_winners, fell_in, winners
from druzhina_core.rules.results.rewards import decide, party_takes_leftovers, require_results, victims
from druzhina_core.rules.results.treasure import captives, count_of, is_taken, roll_count

Taker = TypeVar("Taker", int, str)
Origin: TypeAlias = Literal["victim", "captive", "treasure"]


class Stack(Struct, frozen=True, kw_only=True):
    """`item` is empty for a random item that has not been drawn, and `count` is 0 for treasure that is not rolled."""

    source: int  # The id of a combatant, or of some treasure.
    origin: Origin
    item: str
    count: int
    random: bool = False
    unrolled: bool = False
    crumbled: bool = False
    left: bool = False  # The winners do not take it.
    given: dict[int, int] = {}
    duel: int | None = None  # Whose winners take it.
    to_party: bool  # Otherwise what nobody is handed stays with the enemy.

    @property
    def is_there(self) -> bool:
        """To be handed out."""
        return not (self.crumbled or self.left or self.unrolled)

    @property
    def stashed(self) -> int:
        return self.count - sum(self.given.values()) if self.is_there else 0


def crumbles(level: float, everyone: list[Combatant]) -> bool:
    """X9: items crumble when every winner, hero or not, is above the victim's level."""
    return not any(one.sheet.level <= level for one in everyone)


def stacks(state: Encounter) -> list[Stack]:
    won = all_winners(state)
    ids = {duel: {one.id for one in everyone} for duel, everyone in won.items()}
    handouts: dict[tuple[int, str, bool], list[Handout]] = {}
    for one in state.results.handouts:
        handouts.setdefault(_key(one.victim, one.item, one.random), []).append(one)
    found = []
    for stack in _unshared(state, won):
        given: dict[int, int] = {}
        for one in handouts.get(_key(stack.source, stack.item, stack.random), ()) if stack.is_there else ():
            if one.to in ids[stack.duel] and (part := min(one.count, stack.count - sum(given.values()))):
                given[one.to] = given.get(one.to, 0) + part
        found.append(replace(stack, given=given))
    return found


def _key(source: int, item: str, random: bool) -> tuple[int, str, bool]:
    return source, fold(item), random


def _unshared(state: Encounter, won: dict[int | None, list[Combatant]]) -> Iterator[Stack]:
    to_party = {duel: party_takes_leftovers(state, everyone) for duel, everyone in won.items()}
    lowest = {duel: sorted(everyone, key=lambda one: one.sheet.level)[:1] for duel, everyone in won.items()}
    for victim in victims(state):
        duel, drop = fell_in(state, victim.id), state.results.drops.get(victim.id, "")
        crumbled = crumbles(victim.sheet.level, lowest[duel])
        own = partial(Stack, source=victim.id, origin="victim", crumbled=crumbled, duel=duel, to_party=to_party[duel])
        yield from (own(item=name, count=count) for name, count in counted(victim.sheet.inventory).items())
        yield own(item=drop, count=1, random=True, unrolled=not drop)
    offered = partial(Stack, to_party=to_party[None])
    for captive in captives(state):
        left = not is_taken(state, captive.id)
        for name, count in counted(captive.sheet.inventory).items():
            yield offered(source=captive.id, origin="captive", item=name, count=count, left=left)
    for one in state.treasure.values():
        rolled, left = count_of(state, one), not is_taken(state, one.id)
        yield offered(
            source=one.id, origin="treasure", item=one.name, count=rolled or 0, unrolled=rolled is None, left=left
        )


def even_shares(count: int, takers: Collection[Taker]) -> dict[Taker, int]:
    """X10: equal parts. What is left over is for the stash."""
    return dict.fromkeys(takers, count // len(takers)) if takers else {}


def takings(loot: Iterable[Stack]) -> tuple[dict[int, Counter[str]], Counter[str]]:
    """What each winner takes, and what goes to the party's stash."""
    taken: dict[int, Counter[str]] = {}
    stash: Counter[str] = Counter()
    spell = spellings(())
    for stack in loot:
        for who, count in stack.given.items():
            taken.setdefault(who, Counter())[spell(stack.item)] += count
        if stack.stashed and stack.to_party:
            stash[spell(stack.item)] += stack.stashed
    return taken, stash


def left_to_enemy(loot: Iterable[Stack]) -> Counter[str]:
    return takings(replace(stack, to_party=True) for stack in loot if not stack.to_party)[1]


def candidates(rows: list[LootRow], level: float) -> list[LootRow]:
    """X8: the items of this level, else of the nearest lower one."""
    rows = [row for row in rows if row.weight]
    nearest = max((row.level for row in rows if row.level <= level), default=None)
    return [row for row in rows if row.level == nearest]


def _least_drawn(rows: list[LootRow], drops: dict[int, str], victim: int) -> list[LootRow]:
    """X8: no item comes again before all the others have. An item that is rolled anew goes back among them."""
    drawn = Counter(fold(item) for who, item in drops.items() if who != victim)
    fewest = min((drawn[fold(row.name)] for row in rows), default=0)
    return [row for row in rows if drawn[fold(row.name)] == fewest]


def undrawn(state: Encounter) -> list[int]:
    """Victims whose random item, and treasure whose count, is still to be rolled."""
    return [stack.source for stack in stacks(state) if stack.unrolled and not (stack.crumbled or stack.left)]


def draw_items(table: Table, command: cmd.DrawItems) -> None:
    require_results(table.state)
    for who in command.victims or undrawn(table.state):
        draw(table, who)


def draw(table: Table, source: int) -> None:
    if source in table.state.treasure:
        roll_count(table, table.state.treasure[source])
        return
    victim = table.state.get(source)
    rows = _least_drawn(candidates(table.shelf.loot_table(), victim.sheet.level), table.state.results.drops, victim.id)
    if not rows:
        table.emit(ItemDrawn(victim.id, named(table.ask(ItemPrompt(victim.id)))))
        return
    ends = list(accumulate(row.weight for row in rows))
    sides = ends[-1]
    face = table.roll(ItemRoll(any_die(sides), None, victim.id)).total
    table.emit(ItemDrawn(victim.id, rows[bisect_left(ends, face)].name, face, sides))


def any_die(sides: int) -> Expression:
    """Built by hand: a long table needs more sides than the notation allows."""
    return Expression(Dice(1, sides, 1), f"1d{sides}", (sides,), False, 1, sides)


def pick_item(table: Table, command: cmd.PickItem) -> None:
    require_results(table.state)
    table.emit(ItemDrawn(table.state.get(command.victim).id, named(command.item)))


def hand_out(table: Table, command: cmd.HandOut) -> None:
    """Replaces the earlier split of the stack."""
    state = table.state
    results, key = require_results(state), _key(command.victim, command.item, command.random)
    stack = next(
        (one for one in stacks(state) if _key(one.source, one.item, one.random) == key and one.is_there),
        None,
    )
    if stack is None:
        raise Refusal(Reason.NO_SUCH_LOOT)
    if sum(command.shares.values()) > stack.count:
        raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"≤ {stack.count}")
    if losers := command.shares.keys() - {one.id for one in winners(state, stack.duel)}:
        raise Refusal(Reason.NOT_A_WINNER, name=state.name_of(min(losers)))
    others = (one for one in results.handouts if _key(one.victim, one.item, one.random) != key)
    new = (
        Handout(stack.source, stack.item, stack.random, who, count) for who, count in command.shares.items() if count
    )
    decide(table, handouts=(*others, *new))
