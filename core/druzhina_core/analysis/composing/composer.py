"""The search: the guess picks a line-up, a few fights correct the guess, and only a promising one is played on."""

from collections.abc import Generator, Mapping, Sequence
from random import Random
from statistics import NormalDist

from druzhina_core.analysis.composing.casting import Candidate, Casting, key_of
from druzhina_core.analysis.composing.line_ups import Frame, Offer, Shape, Wish, adding, after
from druzhina_core.analysis.composing.sides import party_in
from druzhina_core.analysis.forecast import USUAL_SEED, Plan, check_plan
from druzhina_core.analysis.judging import Judgement
from druzhina_core.analysis.orders import Order, Orders
from druzhina_core.analysis.tally import Tally, Verdict, interval
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal

OFFERS = 3
LEAST_CHANCE = 0.15
# The middle of each verdict's band, and how far from it a find may be.
AIMS: dict[Verdict, tuple[float, float]] = {
    "easy": (0.975, 0.016),
    "fair": (0.85, 0.05),
    "hard": (0.575, 0.08),
    "deadly": (0.275, 0.07),
}
_LOOKS = (24, 48, 96, 160, 240, 400)  # The fights played at each.
_ENOUGH = 240  # For a find that is near no border.
_DOUBT = 1.0  # In deviations. A good line-up that is dropped too soon costs little: there are others.
_CONTENT_AFTER, _CONTENT_WITH = 900, 1.5  # After so many fights, a find may be this much further from the middle.
_MOST_FIGHTS = 2000
_MOST_TRIALS = 30
# Of the offers, where the GM chose none. One great foe is the hardest to fit, so it never holds up the first.
_SHAPES: tuple[tuple[Shape, ...], ...] = (("band", "horde", "solo"), ("horde", "band", "solo"))
# What speaks against a line-up, beside each deviation by which it should miss.
_UNPAID, _OTHER_SHAPE, _SEEN, _EACH_FOE, _WHIM = 1.2, 0.35, 0.8, 0.02, 0.5
_NORMAL = NormalDist()


class Composer:
    """`state` has the party in it. Each place for an offer ends in `offers` or in `failures`."""

    def __init__(self, state: Encounter, bestiary: Sequence[Sheet], wish: Wish) -> None:
        self.state, self.wish = state, wish
        self._bestiary = bestiary
        self.offers: dict[int, Offer] = {}
        self.failures: dict[int, Refusal] = {}
        self._errors: list[float] = []  # Of the guess, for each line-up played.

    def search(self, frames: Mapping[int, Frame]) -> Orders:
        """Fills these places, in order."""
        for place, frame in frames.items():
            try:
                self.offers[place] = yield from self._find(place, frame)
            except Refusal as refusal:
                self.failures[place] = refusal

    def search_for_one(self) -> Orders:
        """The first offer, and the next only while none has the verdict."""
        for place in range(OFFERS):
            if not any(map(self.reaches, self.offers.values())):
                yield from self.search({place: Frame()})

    def best(self) -> Offer:
        if not self.offers:
            raise self.failures[0]
        return min(self.offers.values(), key=self._rank)

    def reaches(self, offer: Offer) -> bool:
        return offer.judgement.verdict == self.wish.verdict and offer.judgement.chance >= LEAST_CHANCE

    def _find(self, place: int, frame: Frame) -> Generator[Order, Tally, Offer]:
        middle, reach = AIMS[self.wish.verdict]
        aim, generator = _NORMAL.inv_cdf(middle), Random(f"{self.wish.seed}:{place}")
        casts = Casting(self.state, self._bestiary, self.wish, frame, generator).casts(aim - self._usual_error())
        untried = self._weighed(casts, place, generator)
        errors: dict[int, float] = {}  # By cast, from its latest trial.
        tried: list[Offer] = []
        while untried and len(tried) < _MOST_TRIALS:
            usual = self._usual_error()
            best = min(untried, key=lambda one: abs(one[1].lead + errors.get(one[0], usual) - aim) + one[2])
            cast, candidate, _ = best
            offer = yield from self._play(self._offer(candidate), to_the_end=False)
            if offer.judgement.tally.fights >= _ENOUGH and self._miss(offer) <= reach:
                return offer
            tried.append(offer)
            errors[cast] = _lead_of(offer.judgement) - candidate.lead
            if 0 < offer.judgement.wins < offer.judgement.tally.fights:
                self._errors.append(errors[cast])
            untried = [one for one in untried if one is not best and not _is_worse(one[1], offer, middle)]
            spent = sum(one.judgement.tally.fights for one in tried)
            if spent >= _MOST_FIGHTS or (spent >= _CONTENT_AFTER and any(map(self._will_do, tried))):
                break
        return (yield from self._nearest(tried))

    def _weighed(
        self, casts: Sequence[Sequence[Candidate]], place: int, generator: Random
    ) -> list[tuple[int, Candidate, float]]:
        """Each line-up that is not on offer yet, with its cast and what speaks against it."""
        others = [offer.lines for at, offer in self.offers.items() if at != place]
        known, seen = set(map(key_of, others)), {line.sheet.name for lines in others for line in lines}
        shape = self.wish.shape or _SHAPES[self.wish.seed % 2][place]
        weighed = []
        for number, cast in enumerate(casts):
            whim = _WHIM * generator.random()
            for one in cast:
                if (key := one.key) not in known:
                    known.add(key)
                    repeated = sum(line.sheet.name in seen for line in one.lines) / len(one.lines)
                    against = _UNPAID * one.unpaid + _OTHER_SHAPE * (one.shape != shape) + _SEEN * repeated
                    weighed.append((number, one, whim + against + _EACH_FOE * sum(line.count for line in one.lines)))
        return weighed

    def _nearest(self, tried: list[Offer]) -> Generator[Order, Tally, Offer]:
        """The best of those that missed the middle. Each is played to the end before it is believed."""
        if not tried:
            raise Refusal(Reason.NO_FITTING_LINE_UP)
        finished: list[Offer] = []
        for _ in range(OFFERS):
            hopeful = [one for one in tried if one.judgement.chance >= LEAST_CHANCE]
            best = min([*finished, *hopeful], key=self._rank, default=None)
            if best is None or best in finished:
                break
            tried.remove(best)
            best = yield from self._play(best, to_the_end=True)
            finished += [best] * (best.judgement.chance >= LEAST_CHANCE)
        if not finished:
            raise Refusal(Reason.FOES_TOO_STRONG)
        return min(finished, key=self._rank)

    def _offer(self, candidate: Candidate) -> Offer:
        state = after(self.state, adding(self.state, candidate.lines, grouped=self.wish.grouped))
        return Offer(candidate.lines, state, Judgement(Tally(), state.players_side))

    def _play(self, offer: Offer, *, to_the_end: bool) -> Generator[Order, Tally, Offer]:
        """Every line-up gets the same dice, which are also the forecast's."""
        plan, judgement = Plan(offer.state, USUAL_SEED), offer.judgement
        check_plan(plan)
        middle, reach = AIMS[self.wish.verdict]
        for fights in _LOOKS:
            played = judgement.tally.fights
            if played >= _ENOUGH and _is_sure(judgement):
                break
            if fights > played:
                judgement = Judgement(judgement.tally + (yield Order(plan, played, fights - played)), judgement.side)
                low, high = interval(judgement.wins, fights, _DOUBT)
                if not to_the_end and (low > middle + reach or high < middle - reach):
                    break
        return Offer(offer.lines, offer.state, judgement)

    def _miss(self, offer: Offer) -> float:
        return abs(offer.judgement.chance - AIMS[self.wish.verdict][0])

    def _rank(self, offer: Offer) -> tuple[bool, float, float]:
        """Of fights that are all won, the nearest is the one that hurts most."""
        health = sum(offer.judgement.tally.mean_health(one.id) for one in party_in(self.state))
        return not self.reaches(offer), self._miss(offer), health

    def _will_do(self, offer: Offer) -> bool:
        near = self._miss(offer) <= _CONTENT_WITH * AIMS[self.wish.verdict][1]
        return near and offer.judgement.tally.fights >= _LOOKS[2] and _is_sure(offer.judgement)

    def _usual_error(self) -> float:
        """How far the guess misjudges this party."""
        return sum(self._errors) / (len(self._errors) + 1)


def _is_sure(judgement: Judgement) -> bool:
    """It is near no border, and the least chance is one too."""
    return not judgement.neighbour and interval(judgement.wins, judgement.tally.fights)[0] >= LEAST_CHANCE


def _lead_of(judgement: Judgement) -> float:
    """A clean sweep only shows a bound, so it is taken to lie well past that."""
    wins, fights = judgement.wins, judgement.tally.fights
    return _NORMAL.inv_cdf((wins + 0.5) / (fights + 1)) + 0.6 * ((wins == fights) - (wins == 0))


def _is_worse(candidate: Candidate, played: Offer, middle: float) -> bool:
    """It has no more of each creature than a line-up that was too easy, or no fewer than one that was too hard."""
    counts, known = dict(candidate.key), dict(key_of(played.lines))
    fewer, more = (counts, known) if played.judgement.chance > middle else (known, counts)
    return all(count <= more.get(name, 0) for name, count in fewer.items())
