"""The settings of Obsidian's Initiative Tracker, where it keeps the players whom its encounters leave out."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from druzhina_core.importers.formats.fields import as_fields, as_items, first_text, name_of, names_in
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.found import Character, Document, Problem, ProblemKind
from druzhina_core.importers.prose.block import Block
from druzhina_core.model.sheet import Ability

_TELLTALE = {"parties", "defaultParty", "statuses", "encounters", "homebrew"}
_LABELS = {"health": "hp", "defence": "ac", "initiative": "modifier", "level": "level"}


def is_tracker_settings(value: Any) -> bool:
    return isinstance(as_fields(value).get("players"), list) and bool(value.keys() & _TELLTALE)


def read_tracker_settings(documents: Sequence[Document], findings: Findings) -> None:
    for file, settings in documents:
        findings.count(len(settings["players"]))
        for number, player in enumerate(map(as_fields, settings["players"]), 1):
            findings.progress(number - 1, len(settings["players"]))
            texts: dict[str, Any] = {field: first_text(player, key) for field, key in _LABELS.items()}
            entry = findings.entry(file, number, name_of(player))
            if sheet := findings.sheet(Block(name=entry.name, hero=True, labels=_LABELS, **texts), entry):
                # The tracker keeps no attacks, and a hero must be able to strike.
                entry.report(ProblemKind.EMPTY, "attacks", "", Ability(), "abilities")
                if (xp := first_text(player, "xp")) not in ("", "0"):
                    entry.report(ProblemKind.LEFT_OUT, "xp", xp)
                findings.party.append(Character(replace(sheet, abilities=(Ability(),)), sheet.max_health, player=True))
        saved = [*as_fields(settings.get("encounters")), *as_items(settings.get("homebrew"))]
        if names := names_in(saved):
            findings.problems_of(file).append(Problem(ProblemKind.LEFT_OUT, value=names))
