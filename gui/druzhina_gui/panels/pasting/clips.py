"""The stat blocks of one paste, each with the text that it was read from."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from druzhina_core.campaign.plans import new_id
from druzhina_core.importers.found import UNSAID, Problem, Standing
from druzhina_core.importers.sources import Source, Spreadsheet, read_pasted
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.placing import Newcomer, masters_first
from druzhina_core.transfer.reading import Reading, read
from druzhina_gui.narration.labels.terms import blank_encounter
from druzhina_gui.panels.pasting.places import MOST_PLACED, has_only_creatures, newcomers_in

MAX_CHARACTERS = 500_000


class Clip(Struct, frozen=True):
    source: str
    sheet: Sheet | None = None  # None while a correction leaves it unreadable.
    problems: Sequence[Problem | Refusal] = ()
    copies: int = 1
    master: str = ""
    standing: Standing = UNSAID

    @property
    def newcomer(self) -> Newcomer | None:
        return Newcomer(self.sheet, self.copies, self.master, self.standing) if self.sheet else None


def read_for(campaign: Campaign, source: Source, progress: Progress = no_progress) -> Reading | Spreadsheet:
    """A table waits for the preview, where its columns are chosen."""
    if isinstance(source, Spreadsheet):
        return source
    return read(source, blank_encounter(campaign.house_rules()), None, progress, campaign)


def clips_in(text: str, reading: Reading | Spreadsheet, campaign: Campaign) -> list[Clip]:
    """Empty for what the import's preview shows better: a table, a hero, an encounter, or a whole book."""
    if isinstance(reading, Spreadsheet) or len(text) > MAX_CHARACTERS:
        return []
    sheets = reading.sheets()
    if not has_only_creatures(reading) or len(sheets) > MOST_PLACED:
        return []
    found = newcomers_in(reading, campaign)
    if len(sheets) == 1:
        return [Clip(text, found[0].sheet, reading.problems, *found[0][1:])]
    if not all(map(reading.source_of, range(len(sheets)))):
        return []
    names = {sheet.name for sheet in sheets}
    problems: defaultdict[str | None, list[Problem | Refusal]] = defaultdict(list)
    for one in reading.problems:
        problems[one.entry if isinstance(one, Problem) and one.entry in names else None].append(one)
    clips = [
        Clip(reading.source_of(at), one.sheet, problems[read.name] + problems[None] * (at == 0), *one[1:])
        for at, (read, one) in enumerate(zip(sheets, found, strict=True))
    ]
    return [clips[at] for at in masters_first(found)]


def as_reading(clips: Sequence[Clip]) -> Reading:
    """As they stand, with their corrections."""
    creatures = tuple(Filed(Creature(new_id(), clip.sheet)) for clip in clips if clip.sheet)
    read, problems = [one for one in clips if one.sheet], [one for clip in clips for one in clip.problems]
    counts, masters = [one.copies for one in read], [one.master for one in read]
    return Reading(Archive(bestiary=creatures), problems, (), counts, masters, [one.standing for one in read])


def corrected(text: str, campaign: Campaign) -> list[Clip]:
    """Never empty, so that what was typed is not lost."""
    try:
        clips = clips_in(text, read_for(campaign, read_pasted(text)), campaign)
        return clips or [Clip(text, None, [Refusal(Reason.IMPORT_NOT_UNDERSTOOD)])]
    except Refusal as refusal:
        return [Clip(text, None, [refusal])]
