"""The keys of a `statblock` fence. One that the plugin does not know is a label, as in any other stat block."""

from functools import lru_cache
from typing import Any

from druzhina_core.importers.formats import fields as take
from druzhina_core.importers.formats.fields import Fields, as_fields, as_items
from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.prose.field_words import field_labelled
from druzhina_core.importers.prose.labels import labelled, section_of
from druzhina_core.importers.prose.paragraphs import Section
from druzhina_core.importers.prose.ratings import names_a_rating

REFERENCES = ("monster", "creature", "extends")
OPERATORS = ("-", "~", "+")

SECTIONS: dict[str, Section] = {
    **dict.fromkeys(("traits", "abilities_top", "abilities_mid", "spellcasting"), "trait"),
    **dict.fromkeys(("attacks", "actions", "abilities_bot"), "action"),
    "bonus_actions": "bonus",
    "reactions": "reaction",
    **dict.fromkeys(("legendary_actions", "mythic_actions"), "legendary"),
    "lair_actions": "bonus",  # They cost no legendary action.
}
KNOWN = {
    *("name", "size", "type", "alignment", "ac", "hp", "hit_dice", "cr", "level", "xp", "modifier", "initiative"),
    *("stats", "saves", "skillsaves", "skills", "description", "condition_immunities", "abilitymods", "tags"),
    *("damage_resistances", "damage_immunities", "damage_vulnerabilities", *SECTIONS, *REFERENCES),
    *("legendary_description", "spells"),
}
# By the fields of a Block or of a sheet, and by the sections of a text.
_BY_LABEL = {
    **{field: field for field in ("name", "type", "level", "xp", "initiative", "saves", "skills", "attacks")},
    **{"defence": "ac", "health": "hp", "health_dice": "hit_dice", "condition_immunities": "condition_immunities"},
    **{field: f"damage_{field}" for field in ("resistances", "immunities", "vulnerabilities")},
    **{"max_health": "hp", "xp_value": "xp", "immune": "condition_immunities", "ignores": "damage_immunities"},
    **{"resists": "damage_resistances", "suffers": "damage_vulnerabilities"},
}
_BY_SECTION = {
    **{"trait": "traits", "action": "actions", "bonus": "bonus_actions", "reaction": "reactions"},
    "legendary": "legendary_actions",
}
_UNLABELLED = {"размер": "size", "мировоззрение": "alignment", "характеристики": "stats", "описание": "description"}
_OF_AN_ACTION = {"name": ("name", "имя", "название"), "desc": ("desc", "description", "text", "описание", "текст")}
_LONGEST = 60


def with_usual_keys(fields: Fields) -> Fields:
    """A key stays as it is if the usual one is there too."""
    renamed: Fields = {}
    for key, value in fields.items():
        bare, operator = split_key(key)
        usual = usual_key(bare[:_LONGEST]) + operator
        renamed[key if usual in fields or usual in renamed or len(bare) > _LONGEST else usual] = value
    return renamed


def split_key(key: str) -> tuple[str, str]:
    return (key[:-1], key[-1]) if key.endswith(OPERATORS) else (key, "")


@lru_cache(maxsize=1000)
def usual_key(key: str) -> str:
    label = key.replace("_", " ").strip().capitalize()
    if key in KNOWN or key in _UNLABELLED or not label:
        return _UNLABELLED.get(key, key)
    if usual := _BY_SECTION.get(section_of(label) or ""):
        return usual
    found = labelled(f"{label}: 1")
    field = found.field if found and found.label == label else field_labelled(label) or ""
    return "cr" if field == "level" and names_a_rating(label) else _BY_LABEL.get(field, key)


def name_and_text(action: Any) -> tuple[str, str]:
    fields = as_fields(action)
    name, text = (next((key for key in keys if key in fields), "") for keys in _OF_AN_ACTION.values())
    if name or text:
        return take.name_of(fields, name), text_of(fields.get(text))
    if len(fields) == 1:
        return text_of(next(iter(fields))), text_of(list(fields.values()))
    if isinstance(action, list) and action:  # The oldest layout: [name, text].
        return text_of(action[0]), text_of(action[1:])
    return "", text_of(action)


def originals_of(fields: Fields) -> list[str]:
    """The names of the creatures that it is based on, of which the earlier wins."""
    return list(
        dict.fromkeys(filter(None, (take.names_in(one) for key in REFERENCES for one in as_items(fields.get(key)))))
    )
