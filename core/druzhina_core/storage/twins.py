"""What an archive holds that the campaign has already."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from sqlalchemy import select

from druzhina_core.model.party import Creature, Member
from druzhina_core.model.sheet import fold
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import Collection
from druzhina_core.storage.schema import encounters


def arrivals(
    campaign: Campaign, archive: Archive
) -> Iterator[tuple[Collection[Any], tuple[Filed[Any], ...], Callable[[Any], Hashable]]]:
    """Each with what arrives for it, and what makes two of its records the same thing."""
    yield campaign.bestiary, archive.bestiary, by_name
    yield campaign.party, archive.party, by_name
    yield campaign.loot_table, archive.items, lambda one: (fold(one.name), one.level)


def by_name(record: Creature | Member) -> str:
    return fold(record.sheet.name)


def name_of(record: Any) -> str:
    return str(getattr(record, "sheet", record).name)


def twins_of(
    collection: Collection[Any], arriving: tuple[Filed[Any], ...], likeness: Callable[[Any], Hashable]
) -> list[Any]:
    """For each arriving record, the one that it duplicates, or None. Namesakes are paired off in order."""
    present = collection.all()
    claimed = {filed.record.id for filed in arriving}
    alike: dict[Hashable, list[Any]] = {}
    for record in present.values():
        if record.id not in claimed:
            alike.setdefault(likeness(record), []).append(record)
    twins = []
    for filed in arriving:
        namesakes = [] if filed.deleted else alike.get(likeness(filed.record), [])
        twins.append(present.get(filed.record.id) or (namesakes.pop(0) if namesakes else None))
    return twins


def twin_encounters(campaign: Campaign, archive: Archive) -> list[Any]:
    """Ours are known by their uid; another tool's have none, and are known by their title."""
    with campaign.database.transaction(write=False) as connection:
        rows = connection.execute(select(encounters)).all()
    by_uid, by_title = {row.uid: row for row in rows}, {fold(row.title): row for row in rows if not row.deleted}
    return [by_uid.get(one.uid) if one.uid else by_title.get(fold(one.title)) for one in archive.encounters]


def duplicates(campaign: Campaign, archive: Archive) -> list[str]:
    names = [
        name_of(twin)
        for collection, arriving, likeness in arrivals(campaign, archive)
        for twin in twins_of(collection, arriving, likeness)
        if twin
    ]
    return names + [twin.title for twin in twin_encounters(campaign, archive) if twin and not twin.deleted]
