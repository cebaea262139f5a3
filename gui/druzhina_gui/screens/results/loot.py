"""The table of loot: what victims, captives and treasure left, and who takes it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.commands import DrawItems, HandOut, PickItem, SetTaken
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.treasure import Treasure
from druzhina_core.rules.base.winners import winners
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.loot import Stack
from druzhina_core.rules.results.payout import leaves_with_loot
from druzhina_core.rules.results.rewards import is_heroic
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.result_events import word_items, word_leftovers
from druzhina_gui.narration.pieces import Icon, Part, Pill, join, line, muted
from druzhina_gui.narration.prompts.treasure import word_origin, word_treasure
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.treasure import TreasureForm
from druzhina_gui.screens.results.bands import Band, Bands
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.fields import Input, read_whole
from druzhina_gui.widgets.form import LineForm
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView


class LootLine(Struct, frozen=True):
    id: Hashable  # The source and the item; the random item has no name here, so it survives a reroll.
    stack: Stack
    source: str
    level: float
    takers: str
    treasure: Treasure | None
    band: Band | None = None
    summed: tuple[Stack, ...] = ()  # All that a band left. The other fields are those of its first line.


def _taker(state: Encounter, stack: Stack, who: int) -> str:
    one = state.combatants[who]
    return tr("{name} (not in the party)").format(name=one.name) if leaves_with_loot(state, stack, one) else one.name


def _source(row: LootLine) -> Part:
    return line(
        row.band.title() if row.band else line(Icon("gem" if row.treasure else "link"), row.source),
        terms.bracketed(tr("captured")) if row.stack.origin == "captive" else "",
    )


def _all_items(stacks: Sequence[Stack]) -> Part:
    items = Counter[str]()
    for stack in stacks:
        items[stack.item] += stack.count
    undrawn = items.pop("", 0)
    random = line(Pill(tr("random"), "effect"), muted(f" ×{undrawn}, {tr('not drawn')}"))
    return join(", ", (random if undrawn and not stacks[0].crumbled else "", word_items(items)))


def _item(row: LootLine) -> Part:
    stack = row.stack
    if row.summed:
        return _all_items(row.summed)
    if row.treasure:
        found = word_treasure(row.treasure) if stack.unrolled else word_items({stack.item: stack.count})
        return line(found, muted(" ▾"))
    if not stack.random:
        return word_items({stack.item: stack.count})
    item = stack.item or muted("" if stack.crumbled else tr("not drawn"))
    return line(Pill(tr("random"), "effect"), " ", item, "" if stack.crumbled else muted(" ▾"))


def _takers(row: LootLine) -> Part:
    if row.stack.crumbled:
        return muted(tr("crumbles: every winner is above level {level}").format(level=terms.level(row.level)))
    if row.summed:
        return row.takers or muted("—")
    if row.stack.left:
        return muted(f"{tr('not taken')} ▾")
    nobody = muted(tr("not rolled") if row.stack.unrolled else "—")
    return line(row.takers or nobody, muted(" ▾")) if row.stack.item else ""


def _can_change(row: LootLine) -> bool:
    return (row.stack.random or row.stack.origin == "treasure") and not (row.stack.crumbled or row.summed)


def _can_hand_out(row: LootLine) -> bool:
    return (row.stack.is_there or row.stack.origin != "victim") and not row.summed


def _menu(row: LootLine) -> dict[str, str]:
    """Who takes it. The item's own cell lists the whole table of items, which is too long to stand beside that."""
    return {"victim": row.band.fold_text if row.band else "", "takers" if _can_hand_out(row) else "item": ""}


def _receivers(state: Encounter, stack: Stack) -> list[tuple[str, int]]:
    parts = [(_taker(state, stack, who), count) for who, count in stack.given.items()]
    return [(name, count) for name, count in (*parts, (word_leftovers(stack.to_party), stack.stashed)) if count]


def _line_of(state: Encounter, stack: Stack, band: Band | None = None) -> LootLine:
    victim, treasure = state.combatants.get(stack.source), state.treasure.get(stack.source)
    takers = ", ".join(name if count == stack.count else f"{name} ×{count}" for name, count in _receivers(state, stack))
    key, level = (stack.source, "" if stack.random else stack.item), victim.sheet.level if victim else 0
    return LootLine(key, stack, word_origin(stack.source, state), level, takers, treasure, band)


class LootView(RowView[LootLine]):
    def __init__(self, desk: Desk, redraw: Callable[[], object]) -> None:
        self.desk, self._bands = desk, Bands(desk, redraw)
        unfold: Clicked[LootLine] = Clicked(lambda row: self._bands.toggle(row.band))

        def menu(options: Callable[[LootLine], Options]) -> Picked[LootLine]:
            return Picked(options, lambda row: [], lambda row, run: run(), one_click=True)

        columns: list[Column[LootLine]] = [
            Column("victim", tr("From whom"), 170, _source, unfold, stretch=1, editable=lambda row: bool(row.summed)),
            Column("item", tr("Item"), 300, _item, menu(self._items), stretch=4, editable=_can_change),
            Column("takers", tr("Goes to"), 230, _takers, menu(self._ways), stretch=2, editable=_can_hand_out),
        ]
        super().__init__(
            tr("Loot"),
            columns,
            desk.guard,
            look=lambda row: "dim" if row.stack.crumbled or row.stack.left else "plain",
            row_height=36,
            text_size=12,
            text_rows=2,  # Items have long names.
        )
        attach_menu(self, lambda: cell_choices(self, _menu), desk.guard)

    def show_state(self, state: Encounter) -> None:
        stacks = loot.stacks(state)
        left: dict[int, list[Stack]] = {}  # By each victim.
        for stack in (stack for stack in stacks if stack.origin == "victim"):
            left.setdefault(stack.source, []).append(stack)
        rows: list[LootLine] = []
        for band in self._bands.of(map(state.get, left), lambda one: (left[one.id][0].crumbled, left[one.id][0].duel)):
            own = tuple(stack for who in band.ids for stack in left[who])
            if band.several:
                takers = ", ".join(dict.fromkeys(name for stack in own for name, _ in _receivers(state, stack)))
                rows.append(replace(_line_of(state, own[0], band), id=band.key, takers=takers, summed=own))
            else:
                rows += (_line_of(state, stack, band) for stack in own)
        self.set_rows([*rows, *(_line_of(state, stack) for stack in stacks if stack.origin != "victim")])

    def gist(self) -> Iterator[Part]:
        shown = (row for row in self.rows.rows if not (row.band and row.band.is_open))
        return iter(dict.fromkeys(stack.item for row in shown for stack in row.summed or [row.stack] if stack.is_there))

    def _items(self, row: LootLine) -> Options:
        desk, victim = self.desk, row.stack.source
        if treasure := row.treasure:
            roll = (tr("Roll") if row.stack.unrolled else tr("Roll again"), partial(desk.do, DrawItems((victim,))))
            change = (tr("Change…"), lambda: desk.window.open_form(TreasureForm(desk, treasure)))
            return [change] if treasure.amount.isdecimal() else [roll, change]
        naming = partial(
            LineForm, desk.guard, row.source, tr("Item"), row.stack.item, lambda text: desk.do(PickItem(victim, text))
        )
        table = loot.candidates(list(desk.campaign.loot_table.all().values()), row.level)
        return [
            (tr("Roll again") if row.stack.item else tr("Roll"), partial(desk.do, DrawItems((victim,)))),
            (tr("Type a name…"), lambda: desk.window.open_form(naming())),
            *((item.name, partial(desk.do, PickItem(victim, item.name))) for item in table),
        ]

    def _ways(self, row: LootLine) -> Options:
        desk, stack = self.desk, row.stack
        if stack.left:
            return [(tr("Take it"), partial(desk.do, SetTaken(stack.source, True)))]
        options = self._shares(stack) if stack.is_there else []
        if stack.origin != "victim":
            options.append((tr("Leave it: not found, or not taken"), partial(desk.do, SetTaken(stack.source, False))))
        return options

    def _shares(self, stack: Stack) -> list[tuple[str, Callable[[], object]]]:
        state = self.desk.state
        everyone, give = winners(state, stack.duel), partial(hand_out, self.desk, stack)
        options: list[tuple[str, Callable[[], object]]] = [
            (_taker(state, stack, one.id), partial(give, {one.id: stack.count})) for one in everyone
        ]
        staying = [one for one in everyone if not leaves_with_loot(state, stack, one)]
        heroes = [one for one in staying if is_heroic(one) and one.master is None]
        splits = {tr("Split evenly"): staying}
        if heroes != staying:
            splits[tr("Split evenly between the heroes")] = heroes
        for text, takers in splits.items():
            if stack.count >= len(takers) > 1:
                options.append((text, partial(give, loot.even_shares(stack.count, [one.id for one in takers]))))
        if stack.count > 1:
            options.append((tr("Split by hand…"), lambda: self.desk.window.open_form(SplitForm(self.desk, stack))))
        return [*options, (terms.capital(word_leftovers(stack.to_party)), partial(give, {}))]


def hand_out(desk: Desk, stack: Stack, shares: dict[int, int]) -> bool:
    return desk.do(HandOut(stack.source, stack.item, stack.random, shares))


class SplitForm(DeskForm):
    def __init__(self, desk: Desk, stack: Stack) -> None:
        title = tr("Split {items}. What is left goes to the stash.").format(items=word_items({stack.item: stack.count}))
        super().__init__(desk, title, tr("Apply"))
        self.stack = stack
        self.shares = {one.id: Input(_taker(desk.state, stack, one.id), "0") for one in winners(desk.state, stack.duel)}
        for who, count in stack.given.items():
            self.shares[who].setText(str(count))
        self.lay_out([(field, 1) for field in self.shares.values()])

    def submit(self) -> bool:
        shares = {who: read_whole(field.text(), "count", 0) for who, field in self.shares.items()}
        return hand_out(self.desk, self.stack, shares)
