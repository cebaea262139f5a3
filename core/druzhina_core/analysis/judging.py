"""The verdict of an encounter, from as few fights as will tell it (P1)."""

from msgspec import Struct

from druzhina_core.analysis.forecast import Plan, check_plan
from druzhina_core.analysis.orders import Order, Orders
from druzhina_core.analysis.tally import Tally, Verdict, interval, verdict

_LOOKS = (20, 60, 100, 150, 210, 280)  # The fights played at each. The first is only for a figure to show.
_FEWEST = 60
_EARLY_DEVIATIONS = 2.4  # Wider than the usual interval, since each look is one more chance to be fooled.


class Judgement(Struct, frozen=True):
    tally: Tally
    side: int

    @property
    def chance(self) -> float:
        return self.tally.win_chance(self.side)

    @property
    def verdict(self) -> Verdict:
        return verdict(self.chance)

    @property
    def wins(self) -> int:
        return self.tally.wins.get(self.side, 0)

    @property
    def neighbour(self) -> Verdict | None:
        """The other verdict that it may well be, when it is near a border."""
        ends = map(verdict, interval(self.wins, self.tally.fights))
        return next((one for one in ends if one != self.verdict), None)


class Judge:
    def __init__(self, plan: Plan) -> None:
        check_plan(plan)
        self._plan = plan
        self.judgement = Judgement(Tally(), plan.state.players_side)

    def search(self) -> Orders:
        for fights in _LOOKS:
            tally = self.judgement.tally
            tally += yield Order(self._plan, tally.fights, fights - tally.fights)
            self.judgement = Judgement(tally, self.judgement.side)
            low, high = interval(self.judgement.wins, fights, _EARLY_DEVIATIONS)
            if fights >= _FEWEST and verdict(low) == verdict(high):
                return
