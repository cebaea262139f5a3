"""Writes a campaign, an encounter or the bestiary in the format that the file's name asks for. It runs no rule."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from druzhina_core.campaign.entries import IMPORTS, MARKS, CampaignEntry, Kind
from druzhina_core.importers.tables.bestiary_csv import POINTS, Region, bestiary_csv
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, Filed, FiledEncounter
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.encounters import Stored, standing_of, undos_of
from druzhina_core.storage.files import write_whole
from druzhina_core.storage.schema import campaign_entries


def export(
    campaign: Campaign, path: Path, encounter: int | None = None, *, russian: bool = False, region: Region = POINTS
) -> list[Refusal]:
    """Returns what is damaged, and so is written only in part."""
    damaged = list(campaign.upgrade_damage)
    suffix = path.suffix.lower()
    if suffix == ".json":
        write_whole(path, msgspec.json.encode(archive_of(campaign, encounter, damaged)))
    elif suffix == ".csv" and encounter is None:
        write_whole(path, bestiary_csv((one.sheet for one in campaign.bestiary.all().values()), russian, region))
    else:
        raise Refusal(Reason.UNKNOWN_FORMAT, path=str(path), formats=".json, .csv" if encounter is None else ".json")
    return damaged


def archive_of(
    campaign: Campaign,
    only: int | None = None,
    damaged: list[Refusal] | None = None,
    progress: Progress = no_progress,
    *,
    trusting: bool = True,
) -> Archive:
    """Without `trusting`, every step gets the deep check."""
    damaged = [] if damaged is None else damaged
    with campaign.database.transaction(write=False):
        ids = [row.id for row in campaign.encounters.rows()] if only is None else [only]
        filed: list[FiledEncounter] = []
        for encounter in ids:
            progress(len(filed), len(ids))
            filed.append(_filed_encounter(campaign, campaign.encounters.read(encounter, trusting=trusting), damaged))
        here = ~campaign_entries.c.shelved
        if only is not None:  # Its payout comes along, so that it keeps its place in the order.
            payouts = campaign.journal.read(here, campaign_entries.c.id == filed[0].paid, damaged=damaged)
            alone = Archive(encounters=(replace(filed[0], deleted=False, stray=False),), journal=tuple(payouts))
            return replace(alone, portraits=campaign.portraits.used_by(alone, damaged))
        rolls = {one.id: one.dice for one in campaign.library.live("rolls").values()}
        # Programs that read an export find these three where they always were. An import goes by the journal.
        summaries = {"stash": campaign.stash().items, "house_rules": campaign.house_rules(), "saved_rolls": rolls}
        whole = Archive(
            encounters=tuple(filed),
            bestiary=_filed(campaign, "bestiary"),
            party=_filed(campaign, "party"),
            items=_filed(campaign, "items"),
            conditions=_filed(campaign, "conditions"),
            settings={**campaign.settings.all(), **summaries},
            journal=_shared(campaign.journal.read(here, damaged=damaged)),
            set_aside=tuple(campaign.encounters.set_aside(None)),
        )
        return replace(whole, portraits=campaign.portraits.used_by(whole, damaged))


def _shared(entries: list[CampaignEntry]) -> tuple[CampaignEntry, ...]:
    """Without what concerns this file alone: undoing imports, the shifts of encounters, and entries with nothing else."""
    kept = {one.id: one.what for one in entries if one.lines or one.what in ("payout", "starter", "opening", "erasure")}
    marked = {key for key, what in kept.items() if what not in IMPORTS}
    return tuple(
        replace(one, shifts=()) for one in entries if one.id in kept or (one.what in MARKS and one.target in marked)
    )


def _filed(campaign: Campaign, kind: Kind) -> tuple[Filed[Any], ...]:
    return tuple(Filed(*one) for one in campaign.library.everything(kind))


def _filed_encounter(campaign: Campaign, stored: Stored, damaged: list[Refusal]) -> FiledEncounter:
    encounter = stored.row.id
    damaged += [stored.damage] if stored.damage else []
    standing = standing_of(stored.row)
    return FiledEncounter(
        id=encounter,
        uid=str(stored.row.uid),
        title=str(stored.row.title),
        head=stored.head,
        entries=tuple(stored.history.entries),
        archived=standing.archived,
        deleted=standing.trashed,
        touched=standing.touched,
        archived_at=standing.archived_at,
        stray=standing.stray,
        undos=undos_of(stored.row),
        paid=str(stored.row.paid),
        set_aside=(*campaign.encounters.set_aside(encounter), *stored.unread),
    )
