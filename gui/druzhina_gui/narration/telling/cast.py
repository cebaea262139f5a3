"""How a story names people. Nobody reads "Orc 3" or "Orc ×3" aloud, and a name has no plural, so copies are counted."""

from collections import Counter
from collections.abc import Sequence

from druzhina_core.model.encounter import Encounter
from druzhina_core.play.story.beats import Beat, Person
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.pieces import Line, Part, fill, join, line, strong
from druzhina_gui.narration.telling.phrases import COUNTS

_MOST_NAMED = 4


def listed(parts: Sequence[Part]) -> Line:
    if not parts[1:]:
        return line(*parts)
    return fill(tr("{others} and {last}"), others=join(", ", parts[:-1]), last=parts[-1])


class Cast:
    def __init__(self, beats: Sequence[Beat], state: Encounter) -> None:
        self._heroes = {one.id for one in state.combatants.values() if one.sheet.kind == "hero"}
        self._foes = {one.id for beat in beats if beat.kind == "foes" or beat.stance == "foes" for one in beat.who}
        theirs = {(one.id, one.name) for beat in beats for one in (*beat.who, *beat.others) if not one.ours}
        theirs |= {(one.id, one.name) for one in state.combatants.values() if one.id not in self._heroes}
        self._copies = Counter(stem for stem, _ in {(stem_of(name), who) for who, name in theirs})
        self._none_stand = not any(
            one.standing for one in state.combatants.values() if not state.sides[one.side].players
        )
        self._lost: set[int] = set()  # The foes who have been said to be out.
        self._just_counted = False  # Nobody has been named since the word "foe".

    def named(self, everyone: Sequence[Person]) -> Line:
        """One of each kind, and a count of the rest."""
        self._just_counted = False
        kinds: dict[object, list[Person]] = {}
        for place, one in enumerate(everyone):
            kinds.setdefault(stem_of(one.name) if self._is_copy(one) else place, []).append(one)
        groups = sorted(kinds.values(), key=len)
        shown = groups if len(everyone) <= _MOST_NAMED + 1 else groups[:_MOST_NAMED]
        names = [self._name(group[0]) for group in shown]
        rest = [one for place, group in enumerate(groups) for one in group[place < len(shown) :]]
        if not rest:
            return listed(names)
        if 0 <= len(rest) - 2 < len(COUNTS) and rest == shown[-1][1:]:
            return listed([*names, tr("{count} more of the kind").format(count=_count(len(rest)))])
        if all(map(self._is_foe, rest)):
            return listed([*names, _more_foes(len(rest))])
        if rest[1:]:
            return listed([*names, tr("{count} more").format(count=_count(len(rest)))])
        return listed([strong(one.name) for one in everyone])  # "One more" would need a gender.

    def lost(self, everyone: Sequence[Person], *, last: bool) -> Line:
        """Of those who are out. To name a kind a second time would seem to fell the same creature twice."""
        foes = {one.id for one in everyone if self._is_foe(one)}
        if not (foes or everyone[1:]):  # With no word for "another" of them, the number stays.
            self._just_counted = False
            return line(strong(everyone[0].name))
        again, self._lost = bool(self._lost - foes), self._lost | foes
        copies = sum(self._is_copy(one) for one in everyone if one.id in foes)
        others = [one for one in everyone if not (one.id in foes and self._is_copy(one))]
        if not copies or len(others) > _MOST_NAMED or any(map(self._is_copy, others)) or not (again or everyone[1:]):
            return self.named(everyone)
        if last and self._none_stand and not everyone[1:]:
            return line(tr("the last of the foes"))
        in_a_row, self._just_counted = self._just_counted, True
        if in_a_row and not everyone[1:]:
            return line(tr("yet another"))
        return listed([*map(self._name, others), _more_foes(copies) if again or others else _foes(copies)])

    def starter(self, one: Person) -> Line:
        """Their kind has been named a breath earlier."""
        return line(tr("one of the foes")) if self.only_counts((one,)) else self.named((one,))

    def only_counts(self, everyone: Sequence[Person]) -> bool:
        """Whether they can do without a name."""
        return all(self._is_foe(one) and self._is_copy(one) for one in everyone)

    def _is_foe(self, one: Person) -> bool:
        return one.id in self._foes and not one.ours

    def _is_copy(self, one: Person) -> bool:
        stem = stem_of(one.name)
        return one.id not in self._heroes and stem != one.name and (one.minion or self._copies[stem] > 1)

    def _name(self, one: Person) -> Part:
        return fill(tr("one {copy}"), copy=strong(stem_of(one.name))) if self._is_copy(one) else strong(one.name)


def _count(number: int) -> str:
    return tr(COUNTS[number - 2]) if number - 2 < len(COUNTS) else str(number)


def _foes(number: int) -> str:
    if number - 2 < len(COUNTS):
        return tr("{count} foes").format(count=_count(number))
    return plural("{n} enemy", "{n} enemies", number)


def _more_foes(number: int) -> str:
    if number == 1:
        return tr("another foe")
    if number - 2 < len(COUNTS):
        return tr("{count} more foes").format(count=_count(number))
    return plural("{n} more enemy", "{n} more enemies", number)
