"""When each member of the party was hidden, or went by an alias (C12)."""

from msgspec import Struct
from sqlalchemy import or_, select

from druzhina_core.campaign.entries import CampaignEntry, Line
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import IN_ORDER, read_line
from druzhina_core.storage.schema import campaign_entries, campaign_lines

_entries, _lines = campaign_entries.c, campaign_lines.c


class Disguise(Struct, frozen=True):
    hidden: bool = False
    alias: str = ""


class Disguises:
    """As the campaign stands when it is made."""

    def __init__(self, campaign: Campaign) -> None:
        tells = or_(*(_lines.body.contains(f'"{word}"') for word in ("creates", "hidden", "alias")))
        query = select(_entries.tick, _lines.body, _lines.seal).select_from(campaign_lines.join(campaign_entries))
        query = query.where(_entries.counts, _lines.kind == "party", tells).order_by(*IN_ORDER)
        self._lines: dict[str, list[tuple[int, Line]]] = {}
        for tick, body, sealed in campaign.database.read(query):
            if line := read_line(body, sealed):
                self._lines.setdefault(line.id, []).append((tick, line))

    def of(self, member: str, before: CampaignEntry | None = None) -> Disguise:
        """Today's, or just before an entry. One of whom the journal knows nothing counts as hidden."""
        lines = self._lines.get(member, ())
        start = next((line for _, line in lines if line.creates), None)
        if start is None:
            return Disguise(hidden=True)
        values = dict(start.values)
        for tick, line in lines:
            if not line.creates and (before is None or tick < before.tick):
                values |= line.values
        return Disguise(bool(values.get("hidden")), str(values.get("alias", "")))
