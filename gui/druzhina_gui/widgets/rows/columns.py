"""Columns are data: what a cell shows, and what editing it does."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from druzhina_gui.narration.pieces import Part
from druzhina_gui.widgets.buttons import Options

Look = Literal["plain", "current", "dim", "fallen"]


class Keyed(Protocol):
    @property
    def id(self) -> Hashable: ...


Row = TypeVar("Row", bound=Keyed)


class Typed(Struct, Generic[Row], frozen=True):
    """Edited as text. `save` may raise Refusal."""

    text: Callable[[Row], str]
    save: Callable[[Row, str], object]
    numbers_only: bool = False
    offer: Callable[[Row, str], str] | None = None  # What to leave in place of refused text.


class Picked(Struct, Generic[Row], frozen=True):
    """Edited by picking from a menu."""

    options: Callable[[Row], Options]
    ticked: Callable[[Row], Sequence[Any]]
    save: Callable[[Row, Any], object]
    one_click: bool = False  # For a cell that looks like a drop-down.


class Clicked(Struct, Generic[Row], frozen=True):
    """A tick box or a button: one click, or Space."""

    save: Callable[[Row], object]


class Column(Struct, Generic[Row], frozen=True):
    key: str
    title: str
    width: int  # What it needs; one that stretches can make do with two thirds.
    cell: Callable[[Row], Part]
    editor: Typed[Row] | Picked[Row] | Clicked[Row] | None = None
    stretch: int = 0  # Its share of the spare width.
    tip: Callable[[Row], str] | None = None
    editable: Callable[[Row], bool] | None = None
    order: Callable[[Row], Any] | None = None  # The key by which a click on the header sorts.
    wraps: bool = False  # Onto a second line, in a row that is tall enough.
    spare: int = 0  # A narrow table does without such columns, the highest first.
