"""Writes a campaign, an encounter or the bestiary in the format that the file's name asks for."""

from pathlib import Path

import msgspec

from druzhina_core.exchange.bestiary_csv import bestiary_csv
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import archive_of
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.files import write_whole


def export(campaign: Campaign, path: Path, encounter: int | None = None, *, russian: bool = False) -> list[Refusal]:
    """Returns why anything had to be left out."""
    left_out: list[Refusal] = []
    suffix = path.suffix.lower()
    if suffix == ".json":
        write_whole(path, msgspec.json.encode(archive_of(campaign, encounter, left_out)))
    elif suffix == ".csv" and encounter is None:
        write_whole(path, bestiary_csv((one.sheet for one in campaign.bestiary.all().values()), russian))
    else:
        raise Refusal(Reason.UNKNOWN_FORMAT, path=str(path), formats=".json, .csv" if encounter is None else ".json")
    return left_out
