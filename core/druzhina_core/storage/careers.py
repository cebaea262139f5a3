"""The heroes' records, summed from what each encounter's row keeps of them. It replays nothing."""

from sqlalchemy import select

from druzhina_core.play.feats import Career, Feats, careers_from
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.schema import IS_LIVE, cached, campaign_entries, encounters

_fights, _entries = encounters.c, campaign_entries.c
# One version of a fight pays at most, and its payout has the same place on every laptop.
_COUNTED = (
    select(_fights.id, _fights.title, _fights.feats)
    .join(campaign_entries, _entries.id == _fights.paid)
    .where(IS_LIVE)
    .order_by(_entries.tick, _entries.id)
)
_BY_MEMBER = dict[str, Feats]


def counted_encounters(campaign: Campaign) -> list[int]:
    """Those whose results are applied, outside the trash, oldest first."""
    return [row.id for row in campaign.database.read(_COUNTED)]


def careers(campaign: Campaign) -> dict[str, Career]:
    """By member. One who has not fought has none."""
    rows = campaign.database.read(_COUNTED)
    return careers_from((str(title), cached(feats, _BY_MEMBER, _BY_MEMBER())) for _, title, feats in rows)
