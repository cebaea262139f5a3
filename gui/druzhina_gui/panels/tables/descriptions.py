"""The columns for an item's description, which is private until it is ticked for the players (C12)."""

from collections.abc import Callable, Hashable
from typing import Protocol, TypeVar

from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Tick, muted
from druzhina_gui.widgets.rows.columns import Clicked, Column, Typed


class Described(Protocol):
    @property
    def id(self) -> Hashable: ...

    @property
    def description(self) -> str: ...

    @property
    def public(self) -> bool: ...


Row = TypeVar("Row", bound=Described)


def description_texts(row: Described) -> dict[str, str]:
    """For the row's context menu."""
    return {
        "description": tr("Change the description") if row.description else tr("Add a description"),
        "public": tr("Hide the description from the players")
        if row.public
        else tr("Show the description to the players"),
    }


def description_columns(save: Callable[[Row, str, bool], object], width: int, stretch: int) -> list[Column[Row]]:
    """The tick goes with an emptied description, so the next one starts private."""
    typed: Typed[Row] = Typed(
        lambda row: row.description,
        lambda row, text: save(row, text.strip(), row.public and bool(row.description and text.strip())),
    )
    ticked: Clicked[Row] = Clicked(lambda row: save(row, row.description, not row.public))
    return [
        Column("description", tr("Description"), width, lambda row: muted(row.description), typed, stretch=stretch),
        Column(
            "public",
            tr("For the players"),
            96,
            lambda row: Tick(row.public) if row.description else "",
            ticked,
            tip=lambda row: tr("Print the description on the players' sheets") if row.description else "",
            editable=lambda row: bool(row.description),
        ),
    ]
