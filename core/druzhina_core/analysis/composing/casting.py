"""Draws casts: a few creatures that belong together, with every count of them that a table can run."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

from msgspec import Struct

from druzhina_core.analysis.composing.kinship import Kinship, is_one_of_a_kind
from druzhina_core.analysis.composing.line_ups import Frame, Line, LineUp, Shape, Wish
from druzhina_core.analysis.composing.might import Might, can_harm, lead, might_of, opposition_of, together
from druzhina_core.analysis.composing.shortlist import shortlist, tagged
from druzhina_core.analysis.composing.sides import foes_in, party_in
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.results.loot import crumbles
from druzhina_core.rules.results.rewards import claims_on

MOST_FOES = 12
MOST_KINDS = 3
_MOST_CASTS = 24
_MOST_OF_THE_THIRD = 2
_LEADS_BY = 1.3  # How much stronger a leader is than any of the band.
_CLOSE_KIN = 0.55  # Of the closest one's closeness.
_WEAKEST_FELLOW = 1 / 25  # Of the first one's strength. A weaker one would only slow the table down.


class Candidate(Struct, frozen=True):
    lines: LineUp
    lead: float  # The party's, as guessed.
    shape: Shape | None
    unpaid: float  # From 0, if every foe pays every hero, to 1.

    @property
    def key(self) -> frozenset[tuple[str, int]]:
        return key_of(self.lines)


def key_of(lines: LineUp) -> frozenset[tuple[str, int]]:
    return frozenset((line.sheet.name, line.count) for line in lines)


class Casting:
    def __init__(self, state: Encounter, bestiary: Sequence[Sheet], wish: Wish, frame: Frame, generator: Random):
        self._state, self._frame, self._generator = state, frame, generator
        self._party, present = party_in(state), [one for one in foes_in(state) if one.standing]
        self._own = [*(line.sheet for line in frame.pinned), *frame.kept]
        self._company = list({one.name: one for one in (*self._own, *(one.sheet for one in present))}.values())
        self.shape = None if self._company else wish.shape  # What the GM has settled goes before it.
        level = max(one.sheet.level for one in self._party)
        drawn = shortlist(tagged(bestiary, wish.tags), self._company, level, generator)
        self._here = [one.sheet for one in present]  # More of them can come, though the bestiary lacks them.
        pool = {one.name: one for one in (*filter(can_harm, tagged(self._here, wish.tags)), *drawn)}.values()
        if not pool and not self._own:
            raise Refusal(Reason.NO_FITTING_CREATURE)
        barred = frame.shunned | {one.name for one in self._own}
        barred |= {one.name for one in self._company if is_one_of_a_kind(one)}
        self._pool = [one for one in pool if one.name not in barred]
        everyone = [*self._company, *self._pool]
        self._kinship = Kinship(everyone)
        self._against = opposition_of([one.sheet for one in self._party], len(self._party))
        self._mights = {one.name: might_of(one, one.max_health, self._against) for one in everyone}
        self._present = together((might_of(one.sheet, one.health, self._against), 1) for one in present)
        self._room = max(1, min(MOST_FOES, 4 + 2 * len(self._party)) - len(present))
        self._horde = min(8, max(3, len(self._party) + 1))
        self._unpaid: dict[tuple[float, bool], float] = {}

    def casts(self, wanted_lead: float) -> list[list[Candidate]]:
        """Those of the bestiary's creatures that could give the party this lead come first."""
        casts = [list(self._counted(self._own))] if self._own and not self._frame.draws else []
        if self._frame.draws == 0 or len(self._own) >= MOST_KINDS + bool(self._frame.draws):
            return casts
        kin = list(filter(self._belongs, self._pool))
        firsts = self._close_to(kin, self._company) or ([] if casts else self._pool)  # Strangers, if nothing else.
        ours = self._ours_against(self._company or self._pool) if self._pool else Might()

        def distance(sheet: Sheet) -> float:
            least, most = (1, 1) if self.shape == "solo" else (self._horde if self.shape == "horde" else 1, self._room)
            high, low = (lead(ours, self._theirs((*self._frame.pinned, Line(sheet, n)))) for n in (least, most))
            miss = max(0, low - wanted_lead, wanted_lead - high)
            return miss + self._unpaid_share(sheet) + 1.5 * self._generator.random()

        for first in sorted(firsts, key=distance)[:_MOST_CASTS]:
            casts.append(list(self._counted([*self._own, first], self._fellows(first, kin))))
        return [cast for cast in casts if cast]

    def _belongs(self, sheet: Sheet) -> bool:
        related = partial(self._kinship.closeness, sheet)
        return all(map(related, self._own)) and (not self._here or any(map(related, self._here)))

    def _fellows(self, first: Sheet, kin: Sequence[Sheet]) -> list[Sheet]:
        """Weaker kin, to make up the numbers."""
        most = 0 if self._frame.draws or self.shape == "solo" else MOST_KINDS - len(self._own) - 1
        strength, cast = self._mights[first.name].strength, [first]
        close = [one for one in self._close_to(kin, cast) if not is_one_of_a_kind(one)] if most else []
        able = [one for one in close if _WEAKEST_FELLOW * strength <= self._mights[one.name].strength < strength]
        for _ in range(most):
            if able := [one for one in able if one is not cast[-1] and self._kinship.closeness(one, cast[-1])]:
                cast += self._generator.choices(able, [1.25 - self._unpaid_share(one) for one in able])
        return cast[1:]

    def _close_to(self, kin: Sequence[Sheet], company: Sequence[Sheet]) -> list[Sheet]:
        """Nearly as close as the closest: a rider goes with a lancer, and not with any other human."""
        closeness = {one.name: sum(self._kinship.closeness(one, other) for other in company) for one in kin}
        least = _CLOSE_KIN * max(
            (closeness[name] for name in closeness.keys() - {one.name for one in company}), default=0
        )
        return [one for one in kin if closeness[one.name] >= least]

    def _counted(self, needed: Sequence[Sheet], fellows: Sequence[Sheet] = ()) -> Iterator[Candidate]:
        pinned = {line.sheet.name: line.count for line in self._frame.pinned}
        room = max(self._room, sum(pinned.values()) + len(needed) - len(pinned))
        counts: list[Sequence[int]] = [
            [pinned[one.name]] if one.name in pinned else [1] if is_one_of_a_kind(one) else range(1, room + 1)
            for one in needed
        ]
        counts += [range(room), range(_MOST_OF_THE_THIRD + 1)][: len(fellows)]
        sheets = [*needed, *fellows]
        ours = self._ours_against(sheets)
        for numbers in product(*counts):
            if sum(numbers) > room or (fellows[1:] and numbers[-1] and (numbers[0] > 1 or not numbers[-2])):
                continue
            lines = tuple(Line(sheet, count) for sheet, count in zip(sheets, numbers, strict=True) if count)
            shape = self._shape_of(lines)
            if self.shape in (None, shape):
                unpaid = sum(self._unpaid_share(line.sheet) * line.count for line in lines) / sum(numbers)
                yield Candidate(lines, lead(ours, self._theirs(lines)), shape, unpaid)

    def _ours_against(self, sheets: Sequence[Sheet]) -> Might:
        against = opposition_of(sheets, MOST_KINDS)
        return together((might_of(one.sheet, one.health, against), 1) for one in self._party)

    def _theirs(self, lines: LineUp) -> Might:
        return together([(self._present, 1), *((self._mights[line.sheet.name], line.count) for line in lines)])

    def _shape_of(self, lines: LineUp) -> Shape | None:
        total = sum(line.count for line in lines)
        first, *rest = (self._mights[line.sheet.name].strength for line in lines)
        if total == 1:
            return "solo"
        if lines[0].count == 1 and total >= 3 and first >= _LEADS_BY * max(rest):
            return "band"
        return "horde" if total >= self._horde else None

    def _unpaid_share(self, sheet: Sheet) -> float:
        """Of the heroes, those whom it would give no XP (X5); and a part for loot that would crumble (X9)."""
        key = (sheet.level, sheet.xp_value > 0)
        if key not in self._unpaid:
            claims = [claim for claim in claims_on(sheet.level, self._party).values() if claim != "not_a_hero"]
            unpaid = 1 - claims.count("shares") / len(claims) if sheet.xp_value else 1
            lost = 0.6 * unpaid + 0.4 * crumbles(sheet.level, self._party)
            self._unpaid[key] = lost if self._state.rules.rewards else 0
        return self._unpaid[key]
