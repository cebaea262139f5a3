"""The spells of the fifth edition whose work in a fight an ability can hold. Any other stays text."""

from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.importers.prose.conditions import condition_named
from druzhina_core.importers.prose.words import AGILITY, CONDITIONS, FORTITUDE, WILL, lowered
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.sheet import Ability, Aim
from druzhina_core.rules.base.vocabulary import DAMAGE_TYPES


class Caster(NamedTuple):
    difficulty: int  # 0 where the block does not tell, and so is the level.
    bonus: int
    modifier: int
    level: int
    russian: bool


class _Spell(NamedTuple):
    names: str
    circle: int
    roll: str  # "melee", "ranged", a skill's English name, "heals", "guards", or none.
    dice: str = ""  # "5d6 fire, 5d6 radiant"
    grows: int = 0  # Dice for each circle above its own.
    aim: Aim = "one"
    condition: str = ""  # It is held, and a passed check ends it.


_SPELLS = (
    _Spell("fire bolt|огненный снаряд", 0, "ranged", "1d10 fire"),
    _Spell("ray of frost|луч холода", 0, "ranged", "1d8 cold"),
    _Spell("produce flame|сотворение пламени", 0, "ranged", "1d8 fire"),
    _Spell("chill touch|леденящее прикосновение", 0, "ranged", "1d8 necrotic"),
    _Spell("shocking grasp|электрошок", 0, "melee", "1d8 lightning"),
    _Spell("sacred flame|священное пламя", 0, "Agility", "1d8 radiant"),
    _Spell("acid splash|брызги кислоты", 0, "Agility", "1d6 acid"),
    _Spell("poison spray|ядовитые брызги", 0, "Fortitude", "1d12 poison"),
    _Spell("vicious mockery|злая насмешка", 0, "Will", "1d4 psychic"),
    _Spell("magic missile|волшебная стрела", 1, "", "3d4+3 force"),
    _Spell("burning hands|огненные ладони", 1, "Agility", "3d6 fire", 1, "several"),
    _Spell("thunderwave|волна грома", 1, "Fortitude", "2d8 thunder", 1, "several"),
    _Spell("guiding bolt|направленный снаряд", 1, "ranged", "4d6 radiant", 1),
    _Spell("inflict wounds|нанесение ран", 1, "melee", "3d10 necrotic", 1),
    _Spell("cure wounds|лечение ран", 1, "heals", "1d8", 1),
    _Spell("healing word|лечащее слово", 1, "heals", "1d4", 1),
    _Spell("shield|щит", 1, "guards"),
    _Spell("entangle|опутывание", 1, "Fortitude", aim="several", condition="entangled"),
    _Spell("acid arrow|melf's acid arrow|кислотная стрела|мельфова кислотная стрела", 2, "ranged", "4d4 acid", 1),
    _Spell("shatter|дребезги", 2, "Fortitude", "3d8 thunder", 1, "several"),
    _Spell("hold person|удержание личности", 2, "Will", condition="paralysed"),
    _Spell("fireball|огненный шар", 3, "Agility", "8d6 fire", 1, "several"),
    _Spell("lightning bolt|молния", 3, "Agility", "8d6 lightning", 1, "several"),
    _Spell("blight|усыхание", 4, "Fortitude", "8d8 necrotic", 1),
    _Spell("ice storm|град", 4, "Agility", "2d8 bludgeoning, 4d6 cold", 1, "several"),
    _Spell("cone of cold|конус холода", 5, "Fortitude", "8d8 cold", 1, "several"),
    _Spell("flame strike|небесный огонь", 5, "Agility", "4d6 fire, 4d6 radiant", 1, "several"),
    _Spell("hold monster|удержание чудовища", 5, "Will", condition="paralysed"),
    _Spell("disintegrate|распад", 6, "Agility", "10d6+40 force", 3),
    _Spell("circle of death|круг смерти", 6, "Fortitude", "8d6 necrotic", 2, "several"),
    _Spell("harm|поражение", 6, "Fortitude", "14d6 necrotic"),
    _Spell("finger of death|перст смерти", 7, "Fortitude", "7d8+30 necrotic"),
    _Spell("fire storm|огненная буря", 7, "Agility", "7d10 fire", 0, "several"),
    _Spell("meteor swarm|метеоритный дождь", 9, "Agility", "20d6 fire, 20d6 bludgeoning", 0, "several"),
)
_BY_NAME = {name: spell for spell in _SPELLS for name in spell.names.split("|")}
_SKILLS = {word.english: word for word in (AGILITY, FORTITUDE, WILL)}
_ALL_OR_NOTHING = _BY_NAME["disintegrate"]  # As every cantrip is.
_TAKES_NO_ACTION = _BY_NAME["healing word"]
_CANTRIPS_GROW_AT = (5, 11, 17)


def is_cantrip(name: str) -> bool:
    return lowered(name) in _BY_NAME and not _BY_NAME[lowered(name)].circle


def known_spell(name: str, shown: str, caster: Caster, circle: int) -> Ability | None:
    """Cast in `circle`, or in its own if that is higher. None also if it needs a number that the block lacks."""
    spell = _BY_NAME.get(lowered(name))
    if spell is None or (spell.roll in (*_SKILLS, "melee", "ranged") and not caster.difficulty):
        return None
    more = spell.grows * max(0, circle - spell.circle)
    if not spell.circle:
        more = sum(caster.level >= level for level in _CANTRIPS_GROW_AT)
    plain = Ability(shown, damage="", resolve="automatic", aim=spell.aim)
    if spell.roll == "guards":
        guard = Condition(shown, defence=5, lasts="user_start")
        return replace(plain, aim="self", condition=guard, when="reaction", free=True)
    if spell.roll == "heals":
        healing = _grown(spell.dice, more) + (f"{caster.modifier:+}" if caster.modifier else "")
        return replace(plain, healing=healing, free=spell is _TAKES_NO_ACTION)
    parts = [part.split() for part in spell.dice.split(", ") if part]
    plain = plain.dealing(
        [Damage(_grown(dice, 0 if at else more), _type(kind, caster.russian)) for at, (dice, kind) in enumerate(parts)]
    )
    if spell.roll in ("melee", "ranged"):
        return replace(plain, resolve="attack", bonus=caster.bonus, ranged=spell.roll == "ranged")
    if not spell.roll:
        return plain
    skill = _SKILLS[spell.roll].said(caster.russian)
    halved = parts and spell.circle and spell is not _ALL_OR_NOTHING
    plain = replace(
        plain, resolve="check", skill=skill, difficulty=caster.difficulty, on_pass="half" if halved else "nothing"
    )
    if word := CONDITIONS.named(spell.condition):
        condition = condition_named(word, caster.russian)
        condition = replace(condition, lasts="check", skill=skill, difficulty=caster.difficulty)
        return replace(plain, condition=condition, held=True)
    return plain


def _grown(dice: str, more: int) -> str:
    count, _, rest = dice.partition("d")
    return f"{int(count) + more}d{rest}"


def _type(english: str, russian: bool) -> str:
    word = DAMAGE_TYPES.named(english)
    return word.said(russian) if word else english
