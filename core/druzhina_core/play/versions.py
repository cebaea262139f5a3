"""How two versions of one fight relate (C9). It goes by what each had seen, and never by a clock."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from druzhina_core.model.events import RulesChanged
from druzhina_core.play.journal import Entry, played

# Theirs to ours, from the closest down. "undone": they had steps of ours, and took them back.
Relation: TypeAlias = Literal["same", "behind", "ahead", "undone", "diverged"]
Undos: TypeAlias = dict[str, Annotated[int, Meta(ge=1, le=2**40)]]  # How often each step has been undone.


class Past(Struct, frozen=True):
    """The steps that a version has, by their keys, and those that it has undone."""

    steps: tuple[str, ...] = ()
    undos: Undos = {}

    def knows_better(self, other: "Past", step: str) -> bool:
        """For a step that only `other` has: we undid it, and they have not redone it since."""
        return self.undos.get(step, 0) > other.undos.get(step, 0)


def step_keys(entries: Sequence[Entry], first: int = 0) -> tuple[str, ...]:
    """The same on every laptop that has these steps."""
    return tuple(
        f"{number}/{round(step.at.timestamp() * 1_000_000) if step.at else ''}"
        for number, step in enumerate(played(entries), first)
    )


def outcomes(entries: Sequence[Entry]) -> list[object]:
    """What makes two steps the same. An upgrade may have changed the house rules in one laptop's copy alone."""
    return [(step.at, [one for one in step.events if not isinstance(one, RulesChanged)]) for step in played(entries)]


def after_undoing(undos: Undos, entries: Sequence[Entry], keep: int) -> Undos:
    """All of `entries` after the first `keep` are undone."""
    dropped = step_keys(entries[keep:], len(played(entries[:keep])))
    return undos | {step: undos.get(step, 0) + 1 for step in dropped}


def united(ours: Undos, theirs: Mapping[str, int]) -> Undos:
    return ours | {step: count for step, count in theirs.items() if count > ours.get(step, 0)}


def in_common(one: Sequence[object], other: Sequence[object]) -> int:
    """How long they begin alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((number for number, (first, second) in pairs if first != second), min(len(one), len(other)))


def relation(ours: Past, theirs: Past, shared: int) -> Relation:
    """They have their first `shared` steps in common."""
    undone_there = [theirs.knows_better(ours, step) for step in ours.steps[shared:]]
    undone_here = [ours.knows_better(theirs, step) for step in theirs.steps[shared:]]
    if not undone_here:
        return "same" if not undone_there else "undone" if undone_there[0] else "behind"
    if all(undone_here) and not any(undone_there):
        return "behind"
    if not any(undone_here) and all(undone_there):
        return "undone" if undone_there else "ahead"
    return "diverged"
