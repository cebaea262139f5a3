"""Turns events into the paragraphs of a log."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeVar, get_args

from msgspec import Struct

from druzhina_core.model.apply import Happening
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Event
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.groups import as_one
from druzhina_gui.narration.log.occasions import Occasion, occasions, worth_telling
from druzhina_gui.narration.pieces import Line, Part, line

Layout = Literal["heading", "aside", "opening", "sentence"]


class Scene(Struct, frozen=True):
    """What a teller may look at besides its event."""

    before: Encounter
    after: Encounter
    fellows: Sequence[Happening] = ()  # If the event stands for several of a group: each one's own.
    occasion: Occasion = ""

    def name(self, who: int) -> str:
        return self.after.name_of(who)

    @property
    def when(self) -> str:
        """For an ability that is used outside its user's turn."""
        return (
            {"between": tr("between turns"), "reaction": tr("reaction")}.get(self.occasion, "") if self.occasion else ""
        )


class Paragraph(Struct, frozen=True):
    line: Line
    layout: Layout


Teller = TypeVar("Teller", bound=Callable[[Any, Scene], Part])
TELLERS: dict[type[Event], tuple[Callable[[Any, Scene], Part], Layout]] = {}


def tells(layout: Layout = "sentence") -> Callable[[Teller], Teller]:
    """A heading or an aside stands alone, an opening starts a paragraph, and a sentence continues one."""

    def register(teller: Teller) -> Teller:
        kinds = teller.__annotations__["event"]
        TELLERS.update(dict.fromkeys(get_args(kinds) or [kinds], (teller, layout)))
        return teller

    return register


def says(kind: type[Event], words: str, layout: Layout = "sentence") -> None:
    """For an event that is always told in the same words. They may have the {name} of its `who`."""

    def teller(event: Any, scene: Scene) -> Part:
        return tr(words).format(name=scene.name(event.who)) if "{name}" in words else tr(words)

    TELLERS[kind] = teller, layout


def untold(*kinds: type[Event]) -> None:
    """For the bookkeeping, of which the log says nothing."""
    TELLERS.update(dict.fromkeys(kinds, (lambda event, scene: "", "sentence")))


def scenes(step: Iterable[Happening], *, worked: bool) -> list[tuple[Event, Scene]]:
    """With each group as one. `worked` is for a telling that shows the dice."""
    merged = as_one(worth_telling(step), worked=worked)
    why = occasions([happening for happening, _ in merged])
    return [
        (event, Scene(before, after, fellows, occasion))
        for ((event, before, after), fellows), occasion in zip(merged, why, strict=True)
    ]


def sentences(events: Iterable[Happening]) -> list[Paragraph]:
    told = []
    for event, scene in scenes(events, worked=True):
        teller, layout = TELLERS[type(event)]
        if words := line(teller(event, scene)):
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
