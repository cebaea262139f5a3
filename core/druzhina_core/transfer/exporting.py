"""Writes a campaign, an encounter or the bestiary in the format that the file's name asks for. It runs no rule."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from druzhina_core.campaign.entries import MARKS, CampaignEntry, Kind
from druzhina_core.exchange.bestiary_csv import bestiary_csv
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, Filed, FiledEncounter
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.encounters import standing_of
from druzhina_core.storage.files import write_whole
from druzhina_core.storage.schema import campaign_entries


def export(campaign: Campaign, path: Path, encounter: int | None = None, *, russian: bool = False) -> list[Refusal]:
    """Returns what is damaged, and so is written only in part."""
    damaged = list(campaign.upgrade_damage)
    suffix = path.suffix.lower()
    if suffix == ".json":
        write_whole(path, msgspec.json.encode(archive_of(campaign, encounter, damaged)))
    elif suffix == ".csv" and encounter is None:
        write_whole(path, bestiary_csv((one.sheet for one in campaign.bestiary.all().values()), russian))
    else:
        raise Refusal(Reason.UNKNOWN_FORMAT, path=str(path), formats=".json, .csv" if encounter is None else ".json")
    return damaged


def archive_of(campaign: Campaign, only: int | None = None, damaged: list[Refusal] | None = None) -> Archive:
    damaged = [] if damaged is None else damaged
    with campaign.database.transaction(write=False):
        ids = [row.id for row in campaign.encounters.rows()] if only is None else [only]
        filed = tuple(_filed_encounter(campaign, encounter, damaged) for encounter in ids)
        if only is not None:
            return Archive(encounters=(replace(filed[0], deleted=False),))
        rolls = {one.id: one.dice for one in campaign.library.live("rolls").values()}
        # Programs that read an export find these three where they always were. An import goes by the journal.
        summaries = {"stash": campaign.stash().items, "house_rules": campaign.house_rules(), "saved_rolls": rolls}
        return Archive(
            encounters=filed,
            bestiary=_filed(campaign, "bestiary"),
            party=_filed(campaign, "party"),
            items=_filed(campaign, "items"),
            conditions=_filed(campaign, "conditions"),
            settings={**campaign.settings.all(), **summaries},
            journal=_shared(
                campaign.journal.read(~campaign_entries.c.shelved | campaign_entries.c.counts, damaged=damaged)
            ),
            set_aside=tuple(campaign.encounters.set_aside(None)),
        )


def _shared(entries: list[CampaignEntry]) -> tuple[CampaignEntry, ...]:
    """Without what concerns this file alone: the shifts of its encounters, and entries that did nothing else."""
    kept = {entry.id for entry in entries if entry.lines or entry.what in ("payout", "starter", "opening")}
    return tuple(
        replace(one, shifts=()) for one in entries if one.id in kept or (one.what in MARKS and one.target in kept)
    )


def _filed(campaign: Campaign, kind: Kind) -> tuple[Filed[Any], ...]:
    return tuple(Filed(*one) for one in campaign.library.everything(kind))


def _filed_encounter(campaign: Campaign, encounter: int, damaged: list[Refusal]) -> FiledEncounter:
    stored = campaign.encounters.read(encounter)
    damaged += [stored.damage] if stored.damage else []
    standing = standing_of(stored.row)
    return FiledEncounter(
        id=encounter,
        uid=str(stored.row.uid),
        title=str(stored.row.title),
        head=stored.head,
        entries=tuple(stored.history.entries),
        archived=stored.row.archived,
        deleted=standing.trashed,
        touched=standing.touched,
        paid=str(stored.row.paid),
        set_aside=(*campaign.encounters.set_aside(encounter), *stored.unread),
    )
