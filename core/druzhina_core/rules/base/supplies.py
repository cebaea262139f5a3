"""Taking an item from the party's stash, or from a friend, in the middle of a fight."""

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.commands import TakeItem
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Shelf
from druzhina_core.model.sheet import Item, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.tidying import tidy_sheet


class Supply(Struct, frozen=True):
    item: Item
    source: int | None  # None is the stash.


def supplies(state: Encounter, shelf: Shelf, who: int) -> list[Supply]:
    """What they could take now. The stash is for the party alone, and holds less by what this fight has taken."""
    taker = state.combatants[who]
    if state.stage != "running":
        return []
    taken = {fold(name): count for name, count in state.from_stash.items()}
    stash = shelf.stash().items if state.sides[taker.side].players else ()
    left = (replace(item, count=item.count - taken.get(fold(item.name), 0)) for item in stash)
    friends = (one for one in state.members(taker.side) if one.id != who and one.takes_part and not one.summoned)
    return [
        *(Supply(item, None) for item in left if item.count > 0),
        *(Supply(item, one.id) for one in friends for item in one.sheet.inventory),
    ]


def take_item(table: Table, command: TakeItem) -> None:
    state, taker = table.state, table.state.get(command.who)
    if state.stage != "running":
        raise Refusal(Reason.ALREADY_ENDED if state.ending else Reason.NOT_STARTED)
    there = (one.item for one in supplies(state, table.shelf, taker.id) if one.source == command.source)
    item = next((item for item in there if fold(item.name) == fold(command.item)), None)
    if item is None:
        raise Refusal(Reason.ITEM_IS_GONE, name=command.item)
    if command.ability and all(fold(one.item) != fold(item.name) for one in taker.sheet.abilities):
        abilities = (*taker.sheet.abilities, replace(command.ability, item=item.name))
        table.emit(ev.Edited(replace(taker, sheet=tidy_sheet(replace(taker.sheet, abilities=abilities)))))
    table.emit(ev.ItemTaken(taker.id, item.name, command.source))
