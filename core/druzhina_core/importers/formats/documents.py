"""Gives each document to the adapter that knows it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.formats.five_e_tools import is_five_e_tools, read_five_e_tools
from druzhina_core.importers.formats.improved_initiative import is_improved_initiative, read_improved_initiative
from druzhina_core.importers.formats.long_story_short import is_long_story_short, read_long_story_short
from druzhina_core.importers.formats.obsidian import read_notes
from druzhina_core.importers.formats.open_data import is_open_data, read_open_data
from druzhina_core.importers.formats.tracker_settings import is_tracker_settings, read_tracker_settings
from druzhina_core.importers.found import Document, Found
from druzhina_core.model.sheet import Sheet
from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal

# An adapter gets all of its files at once, since one may refer to another.
_ADAPTERS: dict[Callable[[Any], bool], Callable[[Sequence[Document], Findings], None]] = {
    is_long_story_short: read_long_story_short,
    is_five_e_tools: read_five_e_tools,
    is_open_data: read_open_data,
    is_improved_initiative: read_improved_initiative,
    is_tracker_settings: read_tracker_settings,
}


def read_documents(
    notes: Sequence[Document],
    data: Sequence[Document],
    bestiary: Iterable[Sheet],
    title: str,
    progress: Progress,
    russian: bool | None = None,
) -> Found:
    """Notes are text, and data is decoded JSON. Notes may name the creatures of `bestiary`.

    `russian` is the language of the words that the app itself puts on a hero's sheet.
    """
    findings = Findings(progress, russian)
    rest = list(data)
    for knows, read in _ADAPTERS.items():
        known = [knows(one.content) for one in rest]
        read([one for one, is_known in zip(rest, known, strict=True) if is_known], findings)
        rest = [one for one, is_known in zip(rest, known, strict=True) if not is_known]
    for file, value in rest:
        findings.refuse(file, Refusal(Reason.IMPORT_EMPTY if value == [] else Reason.IMPORT_FOREIGN_JSON))
    read_notes(notes, findings, bestiary, title)
    return findings.found()
