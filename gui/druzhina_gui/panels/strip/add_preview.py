"""The line above the Add box: what Enter would add."""

from collections.abc import Sequence

from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.model.sheet import Sheet
from druzhina_core.transfer.typed_line import Typed
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary
from druzhina_gui.narration.pieces import Line, Pill, join, line, muted, strong

_KEPT_AS_TEXT = (ProblemKind.KEPT_AS_NOTES, ProblemKind.ABILITY_UNREAD)
_SHOWN_ANYWAY = {"max_health", "health_dice", "defence", "level", "abilities", "notes"}


def word_health(sheet: Sheet) -> str:
    return terms.dice(sheet.health_dice) or str(sheet.max_health)


def preview(described: Sequence[tuple[Typed, Sheet]]) -> Line:
    """Doubts come before the figures, where a narrow strip cannot cut them off."""
    names = (
        (", ".join(one.names) if one.names[1:] else sheet.name) + f" ×{terms.dice(one.count)}" * bool(one.count)
        for one, sheet in described
    )
    doubts = (Pill(_doubt(doubt), "bad") for one, _ in described for doubt in one.doubts)
    return join(" ", (strong(", ".join(names)), *doubts, join(" | ", (_figures(*pair) for pair in described))))


def _doubt(problem: Problem) -> str:
    text = problem.omitted or problem.value
    is_unread = problem.omitted or problem.kind in _KEPT_AS_TEXT
    return (tr("not understood: {text}") if is_unread else tr("check: {text}")).format(text=text)


def _figures(typed: Typed, sheet: Sheet) -> Line:
    numbers = (
        f"{tr('Health').lower()} {word_health(sheet) if sheet.max_health else '?'}",
        f"{tr('Defence').lower()} {sheet.defence}",
        f"{tr('Lvl')} {terms.level(sheet.level)}",
    )
    more = (_figure(field, getattr(sheet, field)) for field in typed.stated if field not in _SHOWN_ANYWAY)
    master = tr("master: {master}").format(master=typed.master) if typed.master else ""
    abilities = "; ".join(map(ability_summary, sheet.abilities))
    return line(terms.phrase(" · ", ", ".join(numbers), abilities), " ", muted(terms.phrase(", ", *more, master)))


def _figure(field: str, value: object) -> str:
    """Of a list, only that it was read."""
    if field == "kind":
        return tr(terms.KINDS[str(value)])
    return terms.field_name(field) + (f" {value}" if type(value) is int else "") if value is not False else ""
