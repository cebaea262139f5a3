"""The names that people give to the columns of item and loot tables, and what tells such a table from a bestiary."""

import re

from druzhina_core.importers.coins import COINS
from druzhina_core.importers.tables.headers import field_of, key_of, keys_of
from druzhina_core.model.sheet import fold

ITEM_FIELDS = ("name", "level", "weight", "roll", "description", "skip")

_ITEM = keys_of(
    "item, items, item name, magic item, magic items, loot, treasure, trinket, gem, gemstone, potion, goods, reward, "
    "предмет, предметы, название предмета, магический предмет, волшебный предмет, вещь, добыча, лут, сокровище, "
    "сокровища, находка, безделушка, товар, награда, зелье"
)
_GEAR = keys_of("weapon, armour, armor, equipment, gear, оружие, доспех, доспехи, броня, снаряжение")
_CHANCE = keys_of("frequency, chance, probability, odds, drop chance, drop rate, частота, шанс, вероятность")
_WEIGHT = keys_of("weight, wt, вес")
_TRADE = keys_of(
    "cost, price, value, gp, rarity, attunement, requires attunement, цена, стоимость, редкость, настройка, зм"
)
_ROLL = keys_of("roll, dice, die, бросок, кубик, кость")
_DIE = re.compile(r"(?:roll |бросок )?\(?\d?[dдкk](?:\d{1,4}|%)\)?(?: roll)?", re.IGNORECASE)
_PRICE = re.compile(r"\d[\d.,/ ]*+([^\d.]++)\.?")
_LEVEL = keys_of("item level, tier, уровень предмета")


def _key(title: str) -> str:
    return key_of(re.sub(r"\(.*", "", title[:80]))  # "Cost (gp)".


def item_field_of(title: str) -> str | None:
    key, field = _key(title), field_of(title)
    if key in _ITEM or field == "name":
        return "name"
    if key in _CHANCE or key in _WEIGHT:
        return "weight"
    if key in _ROLL or _DIE.fullmatch(title.strip("*_` ")):
        return "roll"
    if field == "level" or key in _LEVEL:
        return "level"
    return "description" if field == "notes" else None


def names_items(title: str) -> bool:
    return _key(title) in _ITEM


def names_gear(title: str) -> bool:
    """In a bestiary these are a creature's own; with no other name beside them, they are the items."""
    return _key(title) in _GEAR


def is_of_trade(title: str) -> bool:
    return _key(title) in _TRADE


def is_price(cell: str) -> bool:
    found = _PRICE.fullmatch(fold(cell[:80]))
    return bool(found and (COINS.named(found[1]) or re.fullmatch(r"coins?|монет[аы]?", found[1])))


def may_be_mass(title: str) -> bool:
    return _key(title) in _WEIGHT
