"""The names that people give to columns."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from druzhina_core.importers.prose.field_words import forms_of
from druzhina_core.importers.prose.own_resources import known_resource
from druzhina_core.importers.prose.words import AGILITY, FORTITUDE, WILL
from druzhina_core.importers.text import clean
from druzhina_core.model.sheet import fold
from druzhina_core.model.sheet_fields import LIST_FIELDS, MASTER, SHEET_FIELDS

# Plain attacks have columns of their own, before the other abilities. These are named as a sheet's fields are.
_OF_ATTACKS = {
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
}
# These are no fields of a sheet, so an export has no such columns.
ONLY_READ = {
    "master": (MASTER.en, MASTER.ru),
    "dexterity": ("DEX, Dexterity", "Лов, ЛВК, ловкость"),
    "copies": ("Count, how many, quantity, qty", "Сколько, количество, кол-во, шт"),
}


def _columns() -> Iterator[tuple[str, tuple[str, str]]]:
    for key, field in SHEET_FIELDS.items():
        if key == "abilities":
            yield from _OF_ATTACKS.items()
        yield "health" if key == "max_health" else key, (field.en, field.ru)  # Its cell may hold the dice too.
    yield from ONLY_READ.items()


_NAMES = dict(_columns())
FIELDS = (*_NAMES, "skip")
ATTACK_PARTS = ("attack_name", "attack_bonus", "attack_damage")
REPEATABLE = frozenset({*_OF_ATTACKS, *LIST_FIELDS, "notes", "skip"})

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
    return field or (halves.pop() if len(halves) == 1 else None) or _declined(title)


@cache
def _declined_names() -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{field}>{forms_of(ru)})" for field, (_, ru) in _NAMES.items() if field != "name"))


def _declined(title: str) -> str | None:
    """«Хитов», as in «сколько хитов»."""
    found = None if title.isascii() else _declined_names().fullmatch(fold(title).rstrip(".:"))
    return found.lastgroup if found else None


def list_headed(title: str, cells: Iterable[str]) -> str | None:
    """A column of numbers may be headed by one resource or one skill. «Ловкость 16» is a score, though."""
    if known_resource(f"{title} 1"):
        return "resources"
    is_a_skill = any(fold(title) in (fold(one.english), fold(one.russian)) for one in (FORTITUDE, AGILITY, WILL))
    return "skills" if is_a_skill and not any(re.fullmatch(r"[89]|\d\d", cell) for cell in cells) else None


def known_fields(row: Iterable[str]) -> set[str]:
    return {field for title in row if (field := field_of(title))}
