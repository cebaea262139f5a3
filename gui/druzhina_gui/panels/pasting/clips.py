"""The stat blocks of one paste, each with the text that it was read from."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from druzhina_core.campaign.plans import new_id
from druzhina_core.importers.found import Problem
from druzhina_core.importers.sources import Source, Spreadsheet, read_pasted
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.reading import Reading, read
from druzhina_gui.narration.labels.terms import blank_encounter

MAX_CLIPS = 100  # More are no longer checked one by one, and go to the import's preview.
MAX_CHARACTERS = 500_000


class Clip(Struct, frozen=True):
    source: str
    sheet: Sheet | None = None  # None while a correction leaves it unreadable.
    problems: Sequence[Problem | Refusal] = ()


def read_for(campaign: Campaign, source: Source, progress: Progress = no_progress) -> Reading | Spreadsheet:
    """A table waits for the preview, where its columns are chosen."""
    if isinstance(source, Spreadsheet):
        return source
    return read(source, blank_encounter(campaign.house_rules()), None, progress, campaign)


def clips_in(text: str, reading: Reading | Spreadsheet) -> list[Clip]:
    """Empty for what the import's preview shows better: a table, a hero, an encounter, or a whole book."""
    if isinstance(reading, Spreadsheet) or len(text) > MAX_CHARACTERS:
        return []
    archive, sheets = reading.archive, reading.sheets()
    if archive.party or archive.encounters or archive.items or archive.journal or len(sheets) > MAX_CLIPS:
        return []
    if len(sheets) == 1:
        return [Clip(text, sheets[0], reading.problems)]
    if not all(map(reading.source_of, range(len(sheets)))):
        return []
    names = {sheet.name for sheet in sheets}
    problems: defaultdict[str | None, list[Problem | Refusal]] = defaultdict(list)
    for one in reading.problems:
        problems[one.entry if isinstance(one, Problem) and one.entry in names else None].append(one)
    return [
        Clip(reading.source_of(index), sheet, problems[sheet.name] + problems[None] * (index == 0))
        for index, sheet in enumerate(sheets)
    ]


def as_reading(clips: Sequence[Clip]) -> Reading:
    """As they stand, with their corrections."""
    creatures = tuple(Filed(Creature(new_id(), clip.sheet)) for clip in clips if clip.sheet)
    return Reading(Archive(bestiary=creatures), [one for clip in clips for one in clip.problems])


def corrected(text: str, campaign: Campaign) -> list[Clip]:
    """Never empty, so that what was typed is not lost."""
    try:
        clips = clips_in(text, read_for(campaign, read_pasted(text)))
        return clips or [Clip(text, None, [Refusal(Reason.IMPORT_NOT_UNDERSTOOD)])]
    except Refusal as refusal:
        return [Clip(text, None, [refusal])]
