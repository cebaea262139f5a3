"""Fits what was read to the campaign that receives it."""

from collections.abc import Iterable

from msgspec.structs import replace

from druzhina_core.importers.prose.conditions import condition_named
from druzhina_core.importers.prose.words import AGILITY, CONDITIONS, FORTITUDE, WILL
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES, Word


def _by_name(words: Iterable[Word]) -> dict[str, Word]:
    return {fold(name): word for word in words for name in (word.english, word.russian)}


_CONDITIONS = _by_name(CONDITIONS.words)
_TERMS = _by_name((*DAMAGE_TYPES.words, FORTITUDE, AGILITY, WILL))


def with_known_conditions(sheet: Sheet, known: Iterable[Condition]) -> Sheet:
    """Prose only names a condition. This gives it the effect of the campaign's own, and keeps a stated length.

    Call it on every sheet that the reader of prose made, with the campaign's conditions, before showing or adding it.
    Those conditions also tell the campaign's language. The reader's skills, types of damage and conditions are put
    into it, so that an English dragon's fire meets a Russian hero's «Ловкость» and «огонь».
    """
    campaign = _Campaign(known)
    skills = {fold(name := campaign.term(one.name)): replace(one, name=name) for one in sheet.skills}
    return replace(
        sheet,
        abilities=tuple(map(campaign.ability, sheet.abilities)),
        skills=tuple(skills.values()),
        resists=tuple(map(campaign.term, sheet.resists)),
        ignores=tuple(map(campaign.term, sheet.ignores)),
        suffers=tuple(map(campaign.term, sheet.suffers)),
        immune=tuple(map(campaign.condition_name, sheet.immune)),
    )


def speaks_russian(known: Iterable[Condition]) -> bool | None:
    """A campaign's language, by its conditions. None if they do not tell."""
    return _Campaign(known).russian


class _Campaign:
    def __init__(self, known: Iterable[Condition]) -> None:
        self.known = {fold(one.name): one for one in known}
        russian = [not name.isascii() for name in self.known if name in _CONDITIONS]
        self.russian = 2 * sum(russian) > len(russian) if russian else None

    def term(self, name: str) -> str:
        word = _TERMS.get(fold(name))
        return word.said(self.russian) if word and self.russian is not None else name

    def condition_name(self, name: str) -> str:
        word = _CONDITIONS.get(fold(name))
        if word and self.russian is not None and fold(name) not in self.known:
            return word.said(self.russian)
        return name

    def ability(self, ability: Ability) -> Ability:
        return replace(
            ability,
            damage_type=self.term(ability.damage_type),
            more_damage=self.parts(ability.more_damage),
            avoidable=self.parts(ability.avoidable),
            skill=self.term(ability.skill),
            condition=ability.condition and self.condition(ability.condition),
        )

    def parts(self, parts: tuple[Damage, ...]) -> tuple[Damage, ...]:
        return tuple(replace(part, type=self.term(part.type)) for part in parts)

    def condition(self, read: Condition) -> Condition:
        length = {field: getattr(read, field) for field in ("lasts", "rounds", "skill", "difficulty")}
        word = _CONDITIONS.get(fold(read.name))
        if not word or read != replace(condition_named(word, False), name=read.name, **length):
            return read  # Someone has given it an effect of its own.
        name = self.condition_name(read.name)
        own = self.known.get(fold(name), replace(read, name=name))
        return own if read.lasts == "fight" else replace(own, **length | {"skill": self.term(read.skill)})
