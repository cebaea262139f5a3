"""The GM's decisions about XP and loot. Everything else on the results tab is derived from them."""

from msgspec import Struct

from druzhina_core.model.numbers import Amount
from druzhina_core.model.party import Payout


class Gift(Struct, frozen=True):
    giver: int
    minion: int
    xp: Amount


class Handout(Struct, frozen=True):
    """Part of one stack, given to a winner. What nobody is given goes to the party's stash."""

    victim: int  # Or the id of a captive, or of some treasure.
    item: str
    random: bool
    to: int
    count: Amount


class Results(Struct, frozen=True):
    winners: dict[int, bool] = {}  # Only the GM's own ticks.
    left_out: frozenset[int] = frozenset()  # Victims who give nothing.
    award: Amount = 0
    gifts: tuple[Gift, ...] = ()
    drops: dict[int, str] = {}  # Each victim's random item.
    handouts: tuple[Handout, ...] = ()
    paid: Payout | None = None
    duel_winners: dict[int, dict[int, bool]] = {}  # The GM's own ticks, by the duel's index.
    taken: dict[int, bool] = {}  # X10: whether some treasure, or what a captive carries, is taken.
    counts: dict[int, Amount] = {}  # Of treasure whose dice are rolled.
    kept: dict[int, dict[str, bool]] = {}  # The GM's own ticks on the changes to a member's sheet, by field.
    zombies: frozenset[int] = frozenset()  # Those raised in this fight who join the party (S17).
