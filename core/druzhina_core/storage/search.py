"""Finds a text anywhere in a campaign, without opening its encounters."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import select

from druzhina_core.campaign.records import holdings, record_name
from druzhina_core.model.sheet import fold
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import read_header
from druzhina_core.storage.chronicle import when_of
from druzhina_core.storage.schema import IS_LIVE, cached, campaign_entries, encounters

MOST_HITS = 100  # Of each place.
Where: TypeAlias = Literal["encounter", "chronicle", "party", "bestiary", "items"]
_fold = fold.__wrapped__  # Long texts would only crowd the names out of its cache.


class Hit(Struct, frozen=True):
    where: Where
    key: str  # An encounter's id, a place in the chronicle, or a record's id.
    title: str
    text: str = ""  # What matched, unless the title did.


def search(campaign: Campaign, text: str) -> list[Hit]:
    """All the words must stand in one text. The newest come first."""
    words = _fold(text).split()

    def has(text: str) -> bool:
        folded = _fold(text)
        return all(word in folded for word in words)

    def hits(where: Where, things: Iterable[tuple[object, str, Iterable[str]]]) -> Iterator[Hit]:
        for key, title, texts in things:
            if title and has(title):
                yield Hit(where, str(key), title)
            elif found := next(filter(has, texts), ""):
                yield Hit(where, str(key), title, found)

    if not words:
        return []
    live = campaign.library.live
    with campaign.database.transaction(write=False):
        holders = (*live("party").values(), campaign.stash())
        places = (
            hits("encounter", _encounters(campaign)),
            hits("chronicle", sorted(_chronicle(campaign), key=lambda one: one[0], reverse=True)),
            hits("party", ((one.id, record_name(one), holdings(one)) for one in holders)),
            hits("bestiary", ((one.id, one.sheet.name, ()) for one in live("bestiary").values())),
            hits("items", ((one.id, one.name, (one.description,)) for one in live("items").values())),
        )
        return [hit for place in places for hit in islice(place, MOST_HITS)]


def _encounters(campaign: Campaign) -> Iterator[tuple[int, str, list[str]]]:
    fights = encounters.c
    query = select(fights.id, fights.title, fights.notes, fights.mentions).where(IS_LIVE)
    for row in campaign.database.read(query.order_by(fights.id.desc())):
        yield row.id, str(row.title), [str(row.notes), *cached(row.mentions, list[str], list[str]())]


def _chronicle(campaign: Campaign) -> Iterator[tuple[int, str, list[str]]]:
    yield from ((one.when, "", [one.text]) for one in campaign.library.live("notes").values())
    yield from ((one.when, "", [one.title]) for one in campaign.library.live("nights").values())
    entries = campaign_entries.c
    query = select(entries.body).where(entries.what.in_(("transfer", "spend", "gain", "award")), entries.counts)
    for entry in filter(None, map(read_header, campaign.database.read_column(query))):
        yield when_of(entry), "", [": ".join(filter(None, (entry.subject, entry.reason)))]
