"""Whom a typed name means."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.importers.prose.words import stem
from druzhina_core.model.sheet import Sheet, fold


def _stems(name: str) -> tuple[str, ...]:
    return tuple(map(stem, fold(name).split()))


def meant_by(name: str, names: Iterable[str]) -> str | None:
    """The same name, or else the only one that differs in its endings alone, as «разбойника» and "bandits" do."""
    wanted, stems = fold(name), _stems(name)
    alike = {fold(one): one for one in names if wanted[:1] == fold(one)[:1] and _stems(one) == stems}
    return alike.get(wanted) or (next(iter(alike.values())) if len(alike) == 1 else None)


def name_of_one(name: str, known: Iterable[str]) -> str:
    """A count declines the name after it. The bestiary may know the singular, and nothing else is guessed."""
    return meant_by(name, known) or name[:1].upper() + name[1:]


def without_the_master(sheet: Sheet, master: str) -> Sheet:
    """The reader leaves a line in the notes, for a bestiary, which has no masters."""
    return replace(sheet, notes=re.sub(rf"(?m)^[^:\n]+: {re.escape(master)}$\n?", "", sheet.notes, count=1).strip())
