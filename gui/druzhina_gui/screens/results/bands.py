"""Copies who share one fate share one row, until a click on its name lists them."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from msgspec import Struct

from druzhina_core.model.combatant import Combatant
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.copies import alike, group_name
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Line, Token, line, muted
from druzhina_gui.panels.tables.fighters import emblems

TOKEN_SIZE = 22
_FEWEST = 4  # Fewer are as quickly read one by one.


class Band(Struct, frozen=True):
    """One character, or several under one row."""

    members: tuple[Combatant, ...]
    token: Token
    is_open: bool = False
    listed: bool = False  # Under the row of their band.

    @property
    def first(self) -> Combatant:
        return self.members[0]

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(one.id for one in self.members)

    @property
    def several(self) -> bool:
        return len(self.members) > 1

    @property
    def key(self) -> Hashable:
        return ("band", self.first.id) if self.several else self.first.id

    @property
    def fold_text(self) -> str:
        return tr("Show as one row") if self.is_open else tr("List one by one")

    def title(self, ticked: int = 0) -> Line:
        """It says how many are `ticked`, if only some are."""
        if not self.several:
            return line("\u2003" * self.listed, self.token, self.first.name)
        some = f" ({ticked}/{len(self.members)})" if 0 < ticked < len(self.members) else ""
        return line(self.token, muted("▾ " if self.is_open else "▸ "), group_name(self.members, numbers=False), some)


class Bands:
    def __init__(self, desk: Desk, redraw: Callable[[], object]) -> None:
        self._desk, self._redraw = desk, redraw
        self._open: set[tuple[int | None, int]] = set()  # By the encounter, and the first of the band.

    def of(self, everyone: Iterable[Combatant], fate: Callable[[Combatant], Hashable]) -> Iterator[Band]:
        everyone = list(everyone)
        bands = {one.id: band for band in alike(everyone, fate) if len(band) >= _FEWEST for one in band}
        emblem = emblems(self._desk.state)

        def token(one: Combatant) -> Token:
            return token_of(one.sheet, emblem[one.side], TOKEN_SIZE)

        for one in everyone:
            if (band := bands.get(one.id)) is None:
                yield Band((one,), token(one))
            elif one is band[0]:
                is_open = (self._desk.encounter, one.id) in self._open
                yield Band(tuple(band), token(one), is_open)
                yield from (Band((member,), token(member), listed=True) for member in band if is_open)

    def toggle(self, band: Band | None) -> None:
        if band:
            self._open ^= {(self._desk.encounter, band.first.id)}
            self._redraw()
