"""Turns events into the paragraphs of a log."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from msgspec import Struct

from druzhina_core.model.apply import Happening
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Event
from druzhina_gui.narration.pieces import Line, Part, line

Layout = Literal["heading", "aside", "opening", "sentence"]


class Scene(Struct, frozen=True):
    """What a teller may look at besides its event."""

    before: Encounter
    after: Encounter

    def name(self, who: int) -> str:
        return self.after.name_of(who)


class Paragraph(Struct, frozen=True):
    line: Line
    layout: Layout


Teller = TypeVar("Teller", bound=Callable[[Any, Scene], Part])
TELLERS: dict[type[Event], tuple[Callable[[Any, Scene], Part], Layout]] = {}


def tells(layout: Layout = "sentence") -> Callable[[Teller], Teller]:
    """A heading or an aside stands alone, an opening starts a paragraph, and a sentence continues one."""

    def register(teller: Teller) -> Teller:
        TELLERS[teller.__annotations__["event"]] = teller, layout
        return teller

    return register


def sentences(events: Iterable[Happening]) -> list[Paragraph]:
    told = []
    for event, before, after in events:
        teller, layout = TELLERS[type(event)]
        if words := line(teller(event, Scene(before, after))):
            told.append(Paragraph(words, layout))
    return told


def narrate(events: Iterable[Happening]) -> list[Paragraph]:
    """The events of one step."""
    return paragraphs(sentences(events))


def paragraphs(told: Iterable[Paragraph]) -> list[Paragraph]:
    joined: list[Paragraph] = []
    for sentence in told:
        last = joined[-1] if joined else None
        if last and sentence.layout == "sentence" and last.layout in ("opening", "sentence"):
            joined[-1] = Paragraph(line(last.line, " ", sentence.line), last.layout)
        else:
            joined.append(sentence)
    return joined
