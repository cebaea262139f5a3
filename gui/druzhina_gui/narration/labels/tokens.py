"""Which token stands for a creature."""

from druzhina_core.model.sheet import Sheet
from druzhina_gui.narration.pieces import Token

_BY_KIND = {"hero": "sword", "zombie": "skull", "other": "axe"}


def token_of(sheet: Sheet, side: int, size: int = 28) -> Token:
    """`side` is the side's position, as for a `Marker`."""
    return Token(_BY_KIND[sheet.kind], side, size)
