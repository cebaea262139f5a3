"""What an entry must be before it is saved: within the limits, and sound enough to be imported."""

from druzhina_core.campaign.entries import CampaignEntry, Line
from druzhina_core.campaign.records import Records, creation, fault_in
from druzhina_core.model.limits import check_limits
from druzhina_core.model.party import counted
from druzhina_core.model.sheet import Item
from druzhina_core.refusal import Reason, Refusal


def admitted(records: Records, entry: CampaignEntry) -> CampaignEntry:
    def stored() -> list[object]:
        """An item keeps its name when it changes hands, or is described."""
        return [*records.live("party").values(), *records.live("stash").values()]

    for line in entry.lines:
        if line.values or line.items:
            record = records.get(line.key)
            blank = Line(line.kind, "")
            before = creation(record) if record else blank
            check_limits(_given(line, before), _given(before, blank), stored)
        if fault := fault_in(line):
            raise Refusal(Reason.UNSOUND_STEP, cause=fault)
    return entry


def _given(line: Line, before: Line) -> dict[str, object]:
    """Its values, and the kinds of item that it leaves the holder with."""
    counts = counted(Item(*posting) for posting in (*before.items.items(), *line.items.items()))
    held = [Item(name) for name, count in counts.items() if count > 0]
    named = {"name": line.id} if line.kind == "rolls" else {}
    return {"items" if line.kind == "stash" else "inventory": held, **named, **line.values}
