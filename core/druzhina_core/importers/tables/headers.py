"""The names that people give to columns."""

import re
from collections.abc import Iterable

from druzhina_core.importers.text import clean
from druzhina_core.model.sheet import fold

# The first name in each language is the one that an export writes.
_NAMES = {
    "name": (
        "Name, monster, monster name, creature, creature name, character, character name, NPC, enemy, title",
        "Имя, название, наименование, существо, монстр, чудовище, противник, враг, персонаж, имя существа, "
        "название существа, имя монстра, название монстра, имя персонажа",
    ),
    "kind": ("Kind, type, creature type", "Тип, вид, тип существа"),
    "level": (
        "Level, lvl, lv, CR, challenge, challenge rating",
        "Уровень, ур, опасность, ПО, показатель опасности, уровень опасности",
    ),
    "xp_value": (
        "XP, XP value, exp, experience, experience points, challenge XP, CR XP, XP reward",
        "ОПТ, даёт ОПТ, опыт, очки опыта",
    ),
    "health": (
        "Health, HP, hit points, hits, life, average HP, avg HP, max HP, HP max, max health, maximum",
        "Здоровье, ОЗ, хиты, ХП, хитпоинты, жизнь, жизни, очки здоровья, ПЗ, макс ОЗ, макс ХП, макс хиты, "
        "макс здоровье, максимум",
    ),
    "health_dice": (
        "Health dice, hit dice, HD, HP dice, HP formula, hit die, HP roll, hit points roll, hit point dice, hit points dice",
        "Кубики здоровья, кости здоровья, кости хитов",
    ),
    "defence": (
        "Defence, defense, def, AC, armour class, armor class",
        "Защита, защ, КД, КБ, КЗ, класс доспеха, класс доспехов, класс брони, класс защиты",
    ),
    "initiative": (
        "Initiative, init, ini, initiative bonus, initiative modifier, init bonus, init mod, initiative mod, init modifier",
        "Инициатива, иниц, инит, бонус инициативы, модификатор инициативы",
    ),
    "attack_name": ("Weapon, attack name", "Оружие, название атаки"),
    "attack_bonus": (
        "Attack bonus, to hit, hit bonus, atk bonus, attack modifier, attack mod, bonus",
        "Бонус атаки, бонус к атаке, модификатор атаки, попадание, бонус попадания, меткость, бонус",
    ),
    "attack_damage": ("Damage, dmg, damage dice, attack damage", "Урон, повреждения, кости урона, урон атаки"),
    "attacks": (
        "More attacks, attacks, attack, atk, actions, melee, ranged, full attack",
        "Другие атаки, атаки, атака, действия",
    ),
    "abilities": ("Abilities", "Способности"),
    "skills": ("Skills, saves, saving throws", "Навыки, спасброски"),
    "resists": ("Resists, resistances, damage resistances", "Устойчивость, сопротивление, сопротивление урону"),
    "ignores": ("Ignores, damage immunities", "Невосприимчивость к урону, иммунитет к урону"),
    "suffers": ("Vulnerable to, vulnerabilities, damage vulnerabilities", "Уязвимость, уязвимости, уязвимость к урону"),
    "immune": ("Immune to, condition immunities", "Невосприимчивость к состояниям, иммунитет к состояниям"),
    "parry": ("Parry, parry bonus", "Парирование, парир, бонус парирования"),
    "trained": ("Trained, training", "Обучен, обучена, обученный, обученность, подготовка"),
    "max_stamina": (
        "Stamina, SP, max SP, max stamina, stamina points",
        "ОВ, макс ОВ, выносливость, очки выносливости",
    ),
    "skill": ("Skill dice, skill", "Кубики навыка, навык, кости навыка"),
    "bonuses": ("Pool bonuses, bonuses", "Бонусы к пулу, бонусы, бонусы пула"),
    "armour": ("Armour, armor", "Броня, доспех, доспехи"),
    "inventory": ("Inventory, loot, items, equipment, gear", "Инвентарь, добыча, вещи, предметы, снаряжение, лут"),
    "tags": ("Tags, tag, category, keywords", "Метки, метка, теги, тэги, тег, категория"),
    "notes": (
        "Notes, note, description, desc, info, comment, comments, remarks, special, traits",
        "Заметки, заметка, описание, примечание, примечания, комментарий, комментарии, особенности",
    ),
}
FIELDS = (*_NAMES, "skip")
ATTACK_PARTS = ("attack_name", "attack_bonus", "attack_damage")
WORD_LISTS = ("resists", "ignores", "suffers", "immune", "tags")
REPEATABLE = frozenset(
    {*ATTACK_PARTS, *WORD_LISTS, "attacks", "abilities", "skills", "bonuses", "inventory", "notes", "skip"}
)

_LONGEST = 80
_LOOK_ALIKE = str.maketrans("авекмнорстух", "abekmhopctyx")  # "НР" typed in Cyrillic is still HP.


def key_of(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title)).translate(_LOOK_ALIKE)


def keys_of(names: str) -> frozenset[str]:
    return frozenset(map(key_of, names.split(", ")))


_FIELD_BY_KEY = {key: field for field, names in _NAMES.items() for key in keys_of(", ".join(names))}
_ANY_NAME = keys_of("name, title, имя, название, наименование")
_PRESENT_HEALTH = keys_of(
    "cur HP, curr HP, current HP, HP cur, HP current, HP left, HP now, remaining HP, current health, current hit points, "
    "current, тек ОЗ, тек ХП, тек хиты, текущие хиты, текущие ОЗ, текущие ХП, текущее здоровье, осталось"
)


def names_creatures(title: str) -> bool:
    """ "Monster" does, and "Name" could be anything's."""
    return _FIELD_BY_KEY.get(key_of(title)) == "name" and key_of(title) not in _ANY_NAME


def is_present_health(title: str) -> bool:
    return key_of(title[:_LONGEST]) in _PRESENT_HEALTH


def export_title(field: str, russian: bool) -> str:
    return _NAMES[field][russian].partition(",")[0]


def field_of(title: str) -> str | None:
    if not title or len(title) > _LONGEST:
        return None
    title = clean(title)
    if field := _FIELD_BY_KEY.get(key_of(title)):
        return field
    # "Damage 2" belongs to the second attack.
    if (field := _FIELD_BY_KEY.get(re.sub(r"\d", "", key_of(title)))) in REPEATABLE:
        return field
    # "HP (average)" and "Хиты / HP".
    field = _FIELD_BY_KEY.get(key_of(re.sub(r"[(\[].*[)\]]", "", title)))
    halves = {_FIELD_BY_KEY.get(key_of(half)) for half in title.split("/")}
    return field or (halves.pop() if len(halves) == 1 else None)


def known_fields(row: Iterable[str]) -> set[str]:
    return {field for title in row if (field := field_of(title))}
