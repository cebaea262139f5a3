"""What a screen offers to the print dialog, and how a long report tells of its progress."""

from collections.abc import Callable, Collection, Iterator
from typing import Protocol, TypeVar

from msgspec import Struct

from druzhina_core.progress import Progress, no_progress

Thing = TypeVar("Thing")


def phase(progress: Progress, start: int, stop: int) -> Progress:
    """Work that fills the bar from `start` to `stop` percent."""
    return lambda done, total: progress(start + (stop - start) * done // max(1, total), 100)


def watched(things: Collection[Thing], progress: Progress) -> Iterator[Thing]:
    for done, thing in enumerate(things):
        progress(done, len(things))
        yield thing


class Document(Protocol):
    """A `reports.model.Report`, which stands a floor above."""

    @property
    def title(self) -> str: ...

    @property
    def subtitle(self) -> str: ...


class Option(Struct, frozen=True):
    """A tick box."""

    key: str
    text: str
    ticked: bool = False


class Order(Struct, frozen=True):
    ticked: frozenset[str] = frozenset()  # Keys of options.
    progress: Progress = no_progress  # It raises when the GM cancels.


class Printable(Struct, frozen=True):
    key: str
    title: str
    build: Callable[[Order], Document]  # Runs in the language chosen for the paper.
    options: tuple[Option, ...] = ()
    for_players: Callable[[Order], Document] | None = None  # What a chat gets in place of one that holds secrets.
