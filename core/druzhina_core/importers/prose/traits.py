"""The lists of a stat block: saving throws and skills (S9), and what it resists, ignores and suffers (S4, S10)."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from druzhina_core.importers import values
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.words import AGILITY, CONDITIONS, FORTITUDE, SAVES, SCORES, WILL, lowered
from druzhina_core.model.limits import MOST_ENTRIES
from druzhina_core.model.sheet import Skill, fold
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES

_LONGEST = 2000
_MODIFIER = re.compile(r"(?:^|(?<=[,;\d]))\s?([^\W\d][^\d,;+−–:]{0,40}?):? ?([-+−–] ?\d{1,3}|\b\d{1,3})\b")
# The score that stands for each skill.
_OWN = {FORTITUDE: 2, AGILITY: 1, WILL: 4}
_FILLER = re.compile(r"\b(?:and|damage|to|и|урон\w*|к|от|none|нет)\b|[\W_]")
_ONLY_SOME = re.compile(r"\b(?:from|that|while|except|nonmagical|non-magical|немагическ\w+|кроме|если)\b|\d")
# A list may name a condition by a noun, which in an action's prose would mean something else.
NOUNS = {
    **{"fear": "frightened", "sleep": "asleep", "stun": "stunned", "charm": "charmed", "disease": "diseased"},
    **{"blindness": "blinded", "deafness": "deafened", "petrification": "petrified", "bleed": "bleeding"},
    **{"падение": "prone", "опрокидывание": "prone", "удерживаемый": "restrained", "сну": "сон", "болезни": "болезнь"},
}


class Lists(NamedTuple):
    entry: Entry
    label: Callable[[str], str]  # Both by a Block's field.
    text: Callable[[str], str]
    russian: bool

    def skills(self, modifiers: Sequence[int]) -> tuple[Skill, ...]:
        """The three that checks name come first: a stated save, or else the modifier of its score."""
        saves = {SAVES.first_in(lowered(one.name)): one.modifier for one in self._modifiers("saves")}
        if saves:
            self._keep("saves")
        own = [
            Skill(skill.said(self.russian), saves.get(skill, saves.get(SCORES.words[score], modifiers[score])))
            for skill, score in _OWN.items()
        ]
        by_name = {fold(one.name): one for one in (*(one for one in own if one.modifier), *self._modifiers("skills"))}
        return tuple(by_name.values())[:MOST_ENTRIES]

    def _modifiers(self, field: str) -> list[Skill]:
        text = self.text(field)
        found = [
            Skill(name.strip(), int(lowered(number).replace(" ", "")))
            for name, number in _MODIFIER.findall(text[:_LONGEST])
        ]
        if len(text) > _LONGEST or _FILLER.sub("", lowered(_MODIFIER.sub("", text))):
            self._doubt(field, [f"{one.name} {one.modifier:+}" for one in found], "skills")
        return found

    def defences(self) -> dict[str, Any]:
        """By the sheet's fields."""
        resists, _ = self._words("resistances", "resists")
        suffers, _ = self._words("vulnerabilities", "suffers")
        ignores, immune = self._words("immunities", "ignores")
        _, more = self._words("condition_immunities", "immune")
        immune = tuple(dict.fromkeys(immune + more))[:MOST_ENTRIES]
        return {"resists": resists, "ignores": ignores, "suffers": suffers, "immune": immune}

    def _words(self, field: str, target: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Types of damage, and conditions. What holds only against some weapons is left to the GM."""
        text = self.text(field)
        types: list[str] = []
        conditions: list[str] = []
        partly = len(text) > _LONGEST
        for group in lowered(text[:_LONGEST]).split(";"):
            limited = bool(_ONLY_SOME.search(group))
            partly |= limited
            for item in re.split(r",| and | и ", group):
                item = NOUNS.get(item.strip(" .").removeprefix("к "), item)
                kinds, states = DAMAGE_TYPES.all_in(item), CONDITIONS.all_in(item)
                if limited and (_ONLY_SOME.search(item) or not kinds or kinds[0] in DAMAGE_TYPES.words[:3]):
                    continue
                types += [one.said(self.russian) for one in kinds]
                conditions += [one.said(self.russian) for one in states]
                if not _FILLER.sub("", CONDITIONS.without(DAMAGE_TYPES.without(item))):
                    continue
                if kinds or states or len(item.split()) > 2:
                    partly = True
                else:  # Types and conditions are free words.
                    (conditions if target == "immune" else types).append(item.strip(" ."))
        if target == "immune":
            types, partly = [], partly or bool(types)
        elif target != "ignores":
            conditions, partly = [], partly or bool(conditions)
        if partly:
            self._doubt(field, types + conditions, target)
        return tuple(dict.fromkeys(types))[:MOST_ENTRIES], tuple(dict.fromkeys(conditions))

    def _doubt(self, field: str, used: list[str], target: str) -> None:
        if not values.is_blank(text := self.text(field)):
            kind = ProblemKind.PARTLY_READ if used else ProblemKind.KEPT_AS_NOTES
            self.entry.report(kind, self.label(field), text, ", ".join(used), target)
            self._keep(field)

    def _keep(self, field: str) -> None:
        self.entry.kept.append(f"{self.label(field)}: {self.text(field)}")
