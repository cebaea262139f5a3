"""The table of loot: what each victim left, and who takes it."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from druzhina_core.model.commands import DrawItems, HandOut, PickItem
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules import loot
from druzhina_core.rules.loot import Stack
from druzhina_core.rules.winners import winners
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Part, Pill, line, muted
from druzhina_gui.narration.result_events import word_items, word_leftovers
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.fields import Input, read_whole
from druzhina_gui.widgets.form import LineForm
from druzhina_gui.widgets.rows.columns import Column, Picked
from druzhina_gui.widgets.rows.view import RowView


class LootLine(Struct, frozen=True):
    id: tuple[int, str]  # The victim and the item; the random item has no name here, so it survives a reroll.
    stack: Stack
    victim: str
    level: float
    takers: str


def _item(row: LootLine) -> Part:
    stack = row.stack
    if not stack.random:
        return word_items({stack.item: stack.count})
    return line(
        Pill(tr("random"), "effect"),
        " ",
        stack.item or muted("" if stack.crumbled else tr("not drawn")),
        "" if stack.crumbled else muted(" ▾"),
    )


def _takers(row: LootLine) -> Part:
    if row.stack.crumbled:
        return muted(tr("crumbles: every winner is above level {level}").format(level=terms.level(row.level)))
    return line(row.takers, muted(" ▾")) if row.stack.item else ""


class LootView(RowView[LootLine]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

        def menu(options: Callable[[LootLine], Options]) -> Picked[LootLine]:
            return Picked(options, lambda row: [], lambda row, run: run(), one_click=True)

        columns: list[Column[LootLine]] = [
            Column("victim", tr("From whom"), 130, lambda row: row.victim, stretch=1),
            Column(
                "item",
                tr("Item"),
                330,
                _item,
                menu(self._items),
                stretch=4,
                editable=lambda row: row.stack.random and not row.stack.crumbled,
            ),
            Column(
                "takers",
                tr("Goes to"),
                250,
                _takers,
                menu(self._ways),
                stretch=2,
                editable=lambda row: bool(row.stack.item) and not row.stack.crumbled,
            ),
        ]
        super().__init__(
            tr("Loot"),
            columns,
            desk.guard,
            look=lambda row: "dim" if row.stack.crumbled else "plain",
            row_height=36,
            text_size=12,
            text_rows=2,  # Items have long names.
        )

    def show_state(self, state: Encounter) -> None:
        rows = []
        for stack in loot.stacks(state):
            victim = state.combatants[stack.victim]
            leftovers = word_leftovers(stack.to_party)
            parts = [(state.name_of(who), count) for who, count in stack.given.items()] + [(leftovers, stack.stashed)]
            takers = ", ".join(name if count == stack.count else f"{name} ×{count}" for name, count in parts if count)
            rows.append(
                LootLine(
                    (victim.id, "" if stack.random else stack.item), stack, victim.name, victim.sheet.level, takers
                )
            )
        self.set_rows(rows)

    def _items(self, row: LootLine) -> Options:
        desk, victim = self.desk, row.stack.victim
        naming = partial(
            LineForm, desk.guard, row.victim, tr("Item"), row.stack.item, lambda text: desk.do(PickItem(victim, text))
        )
        table = loot.candidates(list(desk.campaign.loot_table.all().values()), row.level)
        return [
            (tr("Roll again") if row.stack.item else tr("Roll"), partial(desk.do, DrawItems((victim,)))),
            (tr("Type a name…"), lambda: desk.window.open_form(naming())),
            *((item.name, partial(desk.do, PickItem(victim, item.name))) for item in table),
        ]

    def _ways(self, row: LootLine) -> Options:
        everyone, stack = winners(self.desk.state, row.stack.duel), row.stack
        options: list[tuple[str, Callable[[], object]]] = [
            (one.name, partial(hand_out, self.desk, stack, {one.id: stack.count})) for one in everyone
        ]
        if stack.count >= len(everyone) > 1:
            evenly = dict.fromkeys((one.id for one in everyone), stack.count // len(everyone))
            options.append((tr("Split evenly"), partial(hand_out, self.desk, stack, evenly)))
        if stack.count > 1:
            options.append((tr("Split by hand…"), lambda: self.desk.window.open_form(SplitForm(self.desk, stack))))
        return [*options, (terms.capital(word_leftovers(stack.to_party)), partial(hand_out, self.desk, stack, {}))]


def hand_out(desk: Desk, stack: Stack, shares: dict[int, int]) -> bool:
    return desk.do(HandOut(stack.victim, stack.item, stack.random, shares))


class SplitForm(DeskForm):
    def __init__(self, desk: Desk, stack: Stack) -> None:
        title = tr("Split {items}. What is left goes to the stash.").format(items=word_items({stack.item: stack.count}))
        super().__init__(desk, title, tr("Apply"))
        self.stack = stack
        self.shares = {one.id: Input(one.name, "0") for one in winners(desk.state, stack.duel)}
        for who, count in stack.given.items():
            self.shares[who].setText(str(count))
        self.lay_out([(field, 1) for field in self.shares.values()])

    def submit(self) -> bool:
        return hand_out(
            self.desk, self.stack, {who: read_whole(field.text(), "count", 0) for who, field in self.shares.items()}
        )
