"""Some past damage or healing, with all that a correction of it needs to know (A13)."""

from msgspec import Struct

from druzhina_core.model.numbers import Amount


class Figure(Struct, frozen=True, kw_only=True):
    step: int  # In the journal, from 0.
    event: int  # In that step.
    who: int
    by: int | None
    healing: bool
    amount: int  # After any earlier correction.
    room: Amount  # The health that could then be lost, or regained.
    shield: Amount = 0  # The temporary health that was there to take it.

    def split(self, amount: int) -> tuple[int, int]:
        """What that amount would have changed: health, and temporary health."""
        absorbed = min(amount, self.shield)
        return min(amount - absorbed, self.room), absorbed
