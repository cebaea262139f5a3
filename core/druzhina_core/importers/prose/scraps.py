"""Too little for a stat block, where the GM is known to mean a creature: "Asta, health 22", "goblin ac 15"."""

from typing import Any, NamedTuple

from druzhina_core.importers.found import Problem
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.own_facts import scanned, trimmed
from druzhina_core.importers.prose.own_rows import rows_of
from druzhina_core.importers.prose.own_sheet import OwnSheet


class Scrap(NamedTuple):
    name: str
    stated: dict[str, Any]  # By the sheet's fields.
    problems: list[Problem]
    master: str = ""


def read_scrap(text: str) -> Scrap:
    """All of it is the name, unless something in it is understood."""
    facts = scanned(text).facts
    opens_with_a_name = facts and (not facts[0].field or (facts[0].field == "kind" and not facts[0].label))
    name = text[: facts[0].end].partition(", ")[0] if opens_with_a_name else ""
    entry = Entry(1, name, [])
    own = OwnSheet(entry)
    own.take(rows_of([text[len(name) :].lstrip(" ,;:—–")], 0, 1))
    if not ((stated := own.stated()) or own.master):
        return Scrap(text, {}, [])
    notes = {"notes": "\n".join(entry.kept)} if entry.kept else {}
    return Scrap(trimmed(name), stated | notes, entry.problems, own.master)
