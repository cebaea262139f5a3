"""One creature and one hero of our own, as each of the other tools would write them."""

import json
from pathlib import Path

from druzhina_core.importers.sources import read_pasted, read_source
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.play.history import History
from druzhina_core.transfer.reading import read
from druzhina_gui.narration.labels.terms import blank_encounter

BITE = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage."
FUMES = (
    "Each creature in a 15-foot cone must make a DC 13 Constitution saving throw, taking 10 (3d6) poison damage on a "
    "failed save, or half as much damage on a successful one."
)
SCORES = {"strength": 16, "dexterity": 14, "constitution": 12, "intelligence": 4, "wisdom": 10, "charisma": 6}

FIVE_E_TOOLS = {
    "name": "Bog Lurker",
    "source": "Fens",
    "size": ["L"],
    "type": {"type": "beast", "tags": ["swamp"]},
    "ac": [{"ac": 13, "from": ["{@item mud coat|Fens|a coat of mud}"]}, {"ac": 11, "condition": "when dry"}],
    "hp": {"average": 22, "formula": "4d8 + 4"},
    **{name[:3]: score for name, score in SCORES.items()},
    "save": {"con": "+3"},
    "skill": {"stealth": "+6"},
    "resist": ["cold"],
    "cr": {"cr": "1/2", "lair": "1"},
    "trait": [{"name": "Still Water", "entries": ["The lurker hides.", {"type": "list", "items": ["in {@i reeds}"]}]}],
    "action": [
        {
            "name": "Bite",
            "entries": ["{@atk mw} {@hit 5} to hit, reach 5 ft. {@h}7 ({@damage 1d8 + 3}) piercing damage."],
        },
        {
            "name": "Fumes {@recharge 5}",
            "entries": [FUMES.replace("DC 13", "{@dc 13}").replace("3d6", "{@damage 3d6}")],
        },
    ],
}
OLD_FIVE_E_TOOLS = {
    **FIVE_E_TOOLS,
    "size": "L",
    "type": "beast",
    "ac": "13 (mud)",
    "hp": "22 (4d8+4)",
    "save": "Con +3",
    "skill": "Stealth +6",
    "resist": "cold",
    "cr": "1/2",
    "action": [{"name": "Bite", "text": [BITE]}, {"name": "Fumes (Recharge 5-6)", "text": FUMES}],
}
DATABASE = {
    "index": "bog-lurker",
    "name": "Bog Lurker",
    "type": "beast",
    "armor_class": [{"type": "natural", "value": 13}],
    "hit_points": 22,
    "hit_dice": "4d8",
    **SCORES,
    "proficiencies": [
        {"value": 3, "proficiency": {"name": "Saving Throw: CON"}},
        {"value": 6, "proficiency": {"name": "Skill: Stealth"}},
    ],
    "damage_resistances": ["cold"],
    "challenge_rating": 0.5,
    "xp": 100,
    "actions": [
        {"name": "Bite", "desc": BITE},
        {"name": "Fumes", "desc": FUMES, "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5}},
    ],
}
_COMMON = {"name": "Bog Lurker", "armor_class": 13, "hit_points": 22, "hit_dice": "4d8+4"}
_ACTIONS = [{"name": "Bite", "desc": BITE}, {"name": "Fumes (Recharge 5-6)", "desc": FUMES}]
_FIRST = {**_COMMON, **SCORES, "type": "Beast", "constitution_save": 3, "damage_resistances": "cold", "cr": 0.5}
OPEN5E_1 = {"count": 1, "results": [{**_FIRST, "skills": {"stealth": 6}, "actions": _ACTIONS, "reactions": ""}]}
OPEN5E_1_DUMP = [
    {
        "model": "api.monster",
        "fields": {
            **_FIRST,
            "skills_json": '{"stealth": 6}',
            "actions_json": json.dumps(_ACTIONS).replace("one target", "one \\'target\\'"),
            "reactions_json": "null",
        },
    }
]
OPEN5E_2 = {
    **_COMMON,
    "type": {"key": "beast", "name": "Beast"},
    "ability_scores": SCORES,
    "saving_throws": {"constitution": 3},
    "skill_bonuses": {"stealth": 6},
    "resistances_and_immunities": {"damage_resistances": [{"name": "Cold"}], "damage_resistances_display": ""},
    "challenge_rating_decimal": "0.500",
    "actions": [
        {
            "name": "Fumes",
            "desc": FUMES,
            "order_in_statblock": 1,
            "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5},
        },
        {"name": "Bite", "desc": BITE, "order_in_statblock": 0, "action_type": "ACTION"},
    ],
}
OPEN5E_2_DUMP = [
    {
        "model": "api_v2.creature",
        "pk": "lurker",
        "fields": {
            **_COMMON,
            **{f"ability_score_{name}": score for name, score in SCORES.items()},
            "type": "beast",
            "saving_throw_constitution": 3,
            "skill_bonus_stealth": 6,
            "skill_bonus_arcana": None,
            "damage_resistances": ["cold"],
            "challenge_rating_decimal": "0.500",
        },
    },
    {"model": "api_v2.creatureaction", "fields": {"name": "Bite", "desc": BITE, "parent": "lurker"}},
    {
        "model": "api_v2.creatureaction",
        "fields": {
            "name": "Fumes ",
            "desc": FUMES,
            "parent": "lurker",
            "uses_type": "RECHARGE_ON_ROLL",
            "uses_param": 5,
        },
    },
]
YAML = f"""\
name: "[[Bestiary/lurker|Bog Lurker]]"  # from the fens
type: beast
ac: !!int "13"
hp: 22
hit_dice: 4d8 + 4
stats: [16, 14, 12, 4, 10, 6]
saves:
  - constitution: 3
skillsaves:
  - name: "[Stealth](rules/skills.md#Stealth)"
    desc: "+6"
damage_resistances: [[cold]]
cr: 1/2
actions:
  - name: Bite.
    desc: "Melee Weapon Attack: dice: d20+5 (+5) to hit, reach 5 ft. Hit:\\
      \\ `dice:1d8+3|noform|text(7)` (`1d8 + 3`) piercing damage."
  - name: Fumes (Recharge 5–6)
    desc: >
      {FUMES}
"""


def fenced(kind, text):
    return f"```{kind}\n{text.rstrip()}\n```\n"


def weapon(name, damage, **more):
    return {"name": {"value": name}, "mod": {"value": "+0"}, "dmg": {"value": damage}, **more}


def character(level=3, xp="900", most="28", health=28, coins=15, weapons=None, name="Ярина", **vitality):
    """The inside of a Long Story Short sheet."""
    vitality = {"hp-max": most, "hp-current": health, "ac": 14, **vitality}
    words = [{"type": "text", "text": "Боится "}, {"type": "text", "marks": [{"type": "bold"}], "text": "гусей"}]
    return {
        "jsonType": "character",
        "name": {"value": name},
        "info": {"charClass": {"value": "Следопыт"}, "level": {"value": level}, "experience": {"value": xp}},
        "proficiency": 2,
        "stats": {name[:3]: {"score": score, "modifier": 0} for name, score in SCORES.items()},
        "saves": {"dex": {"isProf": True}, "wis": {"isProf": False}},
        "skills": {"stealth": {"baseStat": "dex", "isProf": 2}, "arcana": {"baseStat": "int"}},
        "vitality": {key: {"value": value} for key, value in vitality.items()},
        "weaponsList": weapons or [weapon("Рогатина", "1к8+3 колющего", ability="str", isProf=True), weapon("", "")],
        "text": {"flaws": {"value": {"data": {"type": "doc", "content": [{"type": "paragraph", "content": words}]}}}},
        "coins": {"gp": {"value": coins}, "total": {"value": 0}},
    }


def exported(inside):
    return {"jsonType": "character", "version": "2", "data": json.dumps(inside, ensure_ascii=False)}


def reading(what, campaign=None, **options):
    """Of a path, a text, or anything else as JSON."""
    what = what if isinstance(what, Path | str) else json.dumps(what)
    source = read_source(what, **options) if isinstance(what, Path) else read_pasted(what)
    return read(source, blank_encounter(HouseRules()), campaign=campaign, **options)


def kinds(read):
    return [problem.kind.name for problem in read.problems]


def combatants(filed):
    return list(History(filed.entries).state_at(filed.head).combatants.values())


def folder(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return root
