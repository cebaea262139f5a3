"""Reports what could not be taken as written in one entry of a file."""

from collections.abc import Callable
from typing import Any, TypeVar

from druzhina_core.importers import values
from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.importers.text import clean
from druzhina_core.importers.values import Read, Unreadable
from druzhina_core.model.limits import refusal_past_limits
from druzhina_core.refusal import Refusal

Value = TypeVar("Value")

_ABILITIES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")


def text_of(value: Any, depth: int = 0) -> str:
    """Any JSON value as readable text."""
    if depth > 8:
        return "…"
    if isinstance(value, list):
        return ", ".join(filter(None, (text_of(item, depth + 1) for item in value)))
    if isinstance(value, dict):
        if value.keys() == {"Name", "Modifier"}:
            return f"{text_of(value['Name'], depth + 1)} {text_of(value['Modifier'], depth + 1)}"
        keys = [key for key in _ABILITIES if key in value] + sorted(value.keys() - _ABILITIES)
        return ", ".join(f"{clean(key)} {text}" for key in keys if (text := text_of(value[key], depth + 1)))
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else clean(str(value))


class Entry:
    """Reads the values of one entry, and reports under its number and name."""

    def __init__(self, number: int, name: str, problems: list[Problem]) -> None:
        self.number = number
        self.name = name
        self.problems = problems
        self.kept: list[str] = []  # Lines for the notes.
        self._ours: set[str] = set()

    def our_label(self, label: str) -> str:
        """One that the source lacks. The notes use it, but a report names the field, in the window's language."""
        self._ours.add(label)
        return label

    def report(
        self,
        kind: ProblemKind,
        key: str = "",
        value: str = "",
        used: object = None,
        field: str = "",
        *,
        omitted: str = "",
    ) -> None:
        key = "" if key in self._ours else key
        self.problems.append(
            Problem(kind, self.number, key, value, values.spelled(used), field, self.name, omitted=omitted)
        )

    def skip(self, cause: Refusal) -> None:
        self.problems.append(Problem(ProblemKind.SKIPPED, self.number, entry=self.name, cause=cause))

    def fits(self, value: object) -> bool:
        """One that is past a limit is reported as skipped."""
        if refusal := refusal_past_limits(value):
            self.skip(refusal)
        return refusal is None

    def read(self, key: str, raw: Any, reader: Callable[[str], Read[Value]], default: Value, field: str) -> Value:
        if values.is_blank(text := text_of(raw)):
            if field in ("health", "defence"):
                self.report(ProblemKind.EMPTY, key, "", default, field)
            return default
        try:
            value, doubt = reader(text)
        except Unreadable as error:
            value, doubt = default, error.kind
        if doubt:
            self.report(doubt, key, text, value, field)
            self.kept.append(f"{key}: {text}")
        return value
