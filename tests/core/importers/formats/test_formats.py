import pytest
from msgspec.structs import replace

import other_tools as tools
from druzhina_core.campaign import changes as ask
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import KnownCondition
from druzhina_core.model.sheet import Skill
from druzhina_core.refusal import Reason, Refusal
from other_tools import FIVE_E_TOOLS, YAML, fenced, folder, kinds, reading

LURKERS = {
    "5e.tools": {"_meta": {}, "monster": [FIVE_E_TOOLS]},
    "one from 5e.tools": FIVE_E_TOOLS,
    "old 5e.tools": {"monster": [tools.OLD_FIVE_E_TOOLS]},
    "5e-database": [tools.DATABASE],
    "Open5e 1": tools.OPEN5E_1,
    "Open5e 1 dump": tools.OPEN5E_1_DUMP,
    "Open5e 2": tools.OPEN5E_2,
    "Open5e 2 dump": tools.OPEN5E_2_DUMP,
    "fence": "# Fens\n\nIt waits.\n\n" + fenced("statblock", YAML),
    "fence from Windows": fenced("statblock", YAML).replace("\n", "\r\n"),
    "fence with tabs": fenced("statblock", YAML.replace("  - name: Bite.\n    ", "\t- name: Bite.\n\t\t")),
    "callout": "".join(f"> {line}\n" for line in fenced("statblock", YAML).splitlines()),
    "front matter": f"---\nstatblock: true\n{YAML}---\nIt waits.\n" + fenced("statblock", "creature: Bog Lurker"),
    "bare YAML": YAML,
    "YAML from a chat": fenced("yaml", YAML.replace(": ", ":\xa0")),
}


@pytest.mark.parametrize("source", LURKERS.values(), ids=LURKERS)
def test_every_format_gives_the_same_creature(source):
    read = reading(source)
    [sheet] = read.sheets()
    assert (sheet.name, sheet.max_health, sheet.health_dice, sheet.defence) == ("Bog Lurker", 22, "4d8+4", 13)
    assert (sheet.level, sheet.xp_value, sheet.initiative) == (0.5, 100, 2)
    assert (sheet.resists, sheet.tags) == (("cold",), ("beast",))
    assert set(sheet.skills) == {Skill("Fortitude", 3), Skill("Agility", 2), Skill("Stealth", 6)}
    bite, fumes = sheet.abilities
    assert (bite.name, bite.bonus, bite.damage, bite.damage_type) == ("Bite", 5, "1d8+3", "piercing")
    assert (fumes.name, fumes.resolve, fumes.difficulty, fumes.damage, fumes.limit.recharge) == (
        "Fumes",
        "check",
        13,
        "3d6",
        5,
    )
    assert reading("\n\n".join([read.source_of(0)] * 2)).sheets() == [sheet] * 2
    assert not read.problems


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("We met at the mill.\nThe miller lied about the flour, and Bor knew it.\nNobody slept.", "NOT_UNDERSTOOD"),
        ("---\ntags: [session]\n---\n# Night 4\n\nThey went north, and it rained all day.", "NOT_UNDERSTOOD"),
        ('{"name": "Wolf", "system": {"attributes": {"hp": 11}}}', "FOREIGN_JSON"),
        ('{"jsonType": "character", "name": "Bor", "baseHp": 9}', "FOREIGN_JSON"),
        ("<monster><name>Wolf</name>\n<ac>AC 13</ac>\n<hp>HP 11</hp></monster>", "FOREIGN_MARKUP"),
        ("<html><p>Nothing of note.</p></html>", "FOREIGN_MARKUP"),
        (fenced("statblock", "name: Wolf\nac: 13\nhp: [11"), "BAD_YAML"),
    ],
)
def test_what_is_no_creature_is_refused(text, reason):
    with pytest.raises(Refusal) as caught:
        reading(text)
    assert caught.value.reason is Reason[f"IMPORT_{reason}"]


@pytest.mark.parametrize(
    ("text", "names", "items"),
    [
        ("Болотник\nКласс Доспеха 13\nХиты 22 (4к8 + 4)", ["Болотник"], []),
        ("<div><h1>Wolf</h1><p>Armor Class 13</p><p>Hit Points 11</p></div>", ["Wolf"], []),
        ("Wolf\nFox\nOld Bear", ["Wolf", "Fox", "Old Bear"], []),
        ("[[Wolf]]\n[[Fox]]", ["Wolf", "Fox"], []),
        ('Name,HP,Notes\nFox,4,"Cub\nArmor Class 13\nHit Points 2"', ["Fox"], []),
        ("Предмет;Уровень;Вес\nФакел;2;3", [], [("Факел", 2, 3)]),
    ],
)
def test_the_content_decides_what_a_text_is(text, names, items):
    read = reading(text)
    assert [sheet.name for sheet in read.sheets()] == names
    assert [(one.name, one.level, one.weight) for one in read.items()] == items


def test_a_pasted_condition_has_the_campaigns_effect(game):
    game.campaign.do(ask.Put((KnownCondition("p", Condition("poisoned", attack=-7)),)))
    sting = f"{tools.BITE} The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute."
    [sheet] = reading({**tools.DATABASE, "actions": [{"name": "Sting", "desc": sting}]}, game.campaign).sheets()
    assert sheet.abilities[0].condition.attack == -7


def test_our_own_csv_is_not_put_into_the_campaigns_language(game):
    game.campaign.do(ask.Put((KnownCondition("p", Condition("poisoned")),)))
    table = "Name,HP,Resists{}\nFox,4,огонь"
    assert reading(table.format(""), game.campaign).sheets()[0].resists == ("fire",)
    ours = table.format(",Abilities,Vulnerable to,Stamina,Parry")
    assert reading(ours, game.campaign).sheets()[0].resists == ("огонь",)


def test_the_newer_tags_of_5e_tools():
    text = "{@actSave dex} {@dc 14}, each creature in a Cone. {@actSaveFail} 7 ({@damage 2d6}) Fire damage. {@actSaveSuccess} Half damage."
    actions = [
        {"name": "Dart", "entries": ["{@atkr r} {@hit -1}, range 30 ft. {@h}2 ({@damage 1d4}) Piercing damage."]},
        {"name": "Sparks {@recharge}", "entries": [text]},
    ]
    [sheet] = reading({**FIVE_E_TOOLS, "action": actions, "initiative": {"proficiency": 2}}).sheets()
    dart, sparks = sheet.abilities
    assert (dart.bonus, dart.ranged, sparks.skill, sparks.difficulty, sparks.limit.recharge) == (
        -1,
        True,
        "Agility",
        14,
        6,
    )
    assert sheet.initiative == 6
    assert "a coat of mud" in sheet.notes
    assert "in reeds" in sheet.notes


def copy(name="Elder", of="Bog Lurker", mods=None, **own):
    return {"name": name, "source": "Fens", "_copy": {"name": of, "source": "fens", "_mod": mods or {}}, **own}


CLAW = {"name": "Claw", "entries": ["{@atk mw} {@hit 9} to hit. {@h}{@damage 2d4} slashing damage."]}


@pytest.mark.parametrize(
    ("mod", "names"),
    [
        ({"mode": "appendArr", "items": CLAW}, ["Bite", "Fumes", "Claw"]),
        ({"mode": "prependArr", "items": [CLAW]}, ["Claw", "Bite", "Fumes"]),
        ({"mode": "insertArr", "index": 1, "items": CLAW}, ["Bite", "Claw", "Fumes"]),
        ({"mode": "replaceArr", "replace": "Bite", "items": CLAW}, ["Claw", "Fumes"]),
        ({"mode": "replaceArr", "replace": {"index": 1}, "items": CLAW}, ["Bite", "Claw"]),
        ({"mode": "replaceOrAppendArr", "replace": "Tail", "items": CLAW}, ["Bite", "Fumes", "Claw"]),
        ({"mode": "appendIfNotExistsArr", "items": FIVE_E_TOOLS["action"]}, ["Bite", "Fumes"]),
        ({"mode": "removeArr", "names": "Bite"}, ["Fumes"]),
        (["remove", {"mode": "appendArr", "items": CLAW}], ["Claw"]),
    ],
)
def test_a_copy_changes_its_own_actions_only(mod, names):
    read = reading({"monster": [copy(mods={"action": mod}), FIVE_E_TOOLS]})
    assert [[one.name for one in sheet.abilities] for sheet in read.sheets()] == [names, ["Bite", "Fumes"]]
    assert not read.problems


def test_a_copy_of_a_copy_in_another_file(tmp_path):
    words = {"*": {"mode": "replaceTxt", "replace": "the lurker", "with": "Granny", "flags": "i"}}
    granny = copy("Granny", "Elder", words | {"_": {"mode": "setProp", "prop": "cr.cr", "value": "3"}})
    files = {"a.json": {"monster": [granny]}, "b.json": {"monster": [FIVE_E_TOOLS, copy(hp={"average": 40})]}}
    sheet = reading(folder(tmp_path, files)).sheets()[0]
    assert (sheet.name, sheet.max_health, sheet.defence, sheet.level, sheet.xp_value) == ("Granny", 40, 13, 3, 700)
    assert "Granny hides." in sheet.notes


def test_a_copy_sets_a_value_inside_the_key_of_its_change():
    mods = {
        "hp": [{"mode": "setProp", "prop": key, "value": one} for key, one in (("average", 49), ("formula", "11d8"))],
        "action": {"mode": "setProp", "prop": "0.name", "value": "Gnaw"},
        "*": {"mode": "setProp", "prop": "ac", "value": [17]},
    }
    read = reading({"monster": [copy(mods=mods), FIVE_E_TOOLS]})
    assert [(one.max_health, one.health_dice, one.defence, one.abilities[0].name) for one in read.sheets()] == [
        (49, "11d8", 17, "Gnaw"),
        (22, "4d8+4", 13, "Bite"),
    ]
    assert not read.problems


@pytest.mark.parametrize(("inside", "bonus"), [(True, 2), (False, 9)])
def test_a_copy_replaces_inside_tags_only_if_it_says_so(inside, bonus):
    mod = {"mode": "replaceTxt", "replace": "{@hit 9}", "with": "{@hit 2}", "tagInsensitive": inside}
    read = reading({"monster": [copy(mods={"action": mod}), {**FIVE_E_TOOLS, "action": [CLAW]}]})
    assert (read.sheets()[0].abilities[0].bonus, kinds(read)) == (bonus, [])


@pytest.mark.parametrize(
    ("mod", "lists"),
    [
        ({"mode": "addSpells", "daily": {"2e": ["mist"]}}, "(2 slots): ooze At will: drip 2/day each: mist"),
        ({"mode": "addSpells", "spells": {"1": {"slots": 4, "spells": ["sink"]}}}, "(4 slots): ooze, sink At will"),
        ({"mode": "addSpells", "ritual": ["omen"], "weekly": {"1": ["flood"]}}, "Rituals: omen 1/week: flood Level 1"),
        ({"mode": "replaceSpells", "spells": {"1": [{"replace": "ooze", "with": "silt"}]}}, "(2 slots): silt At will"),
        ({"mode": "removeSpells", "spells": {"1": ["ooze"]}}, "(2 slots): At will: drip"),
    ],
)
def test_a_copy_changes_its_spells(mod, lists):
    casting = {"name": "Spellcasting", "will": ["drip"], "spells": {"1": {"slots": 2, "spells": ["ooze"]}}}
    read = reading({"monster": [copy(mods={"_": mod}), {**FIVE_E_TOOLS, "spellcasting": [casting]}]})
    assert [lists in sheet.notes for sheet in read.sheets()] == [True, False]
    assert "NOT_APPLIED" not in kinds(read)


def test_what_a_copy_cannot_do_is_reported():
    mods = {"action": [{"mode": "scalarAddHit", "scalar": 2}, {"mode": "replaceTxt", "replace": "(a+)+$", "with": ""}]}
    circle = [copy("Hen", "Egg"), copy("Egg", "Hen")]
    read = reading({"monster": [FIVE_E_TOOLS, copy(mods=mods), copy("Stray", "Nobody"), *circle], "spell": [{}]})
    original, elder = read.sheets()
    assert elder == replace(original, name="Elder")
    assert kinds(read) == ["LEFT_OUT", *["NOT_APPLIED"] * 2, *["NO_ORIGINAL"] * 3]


def test_a_dump_of_open5e_needs_its_actions(tmp_path):
    creatures, *actions = tools.OPEN5E_2_DUMP
    assert kinds(reading([creatures]))[0] == kinds(reading(actions))[0] == "IN_SEVERAL_FILES"
    read = reading(folder(tmp_path, {"Creature.json": [creatures], "CreatureAction.json": actions}))
    assert (len(read.sheets()[0].abilities), kinds(read)) == (2, [])


def test_an_action_of_one_form_says_so_in_its_name():
    actions = [{"name": "Bite", "desc": tools.BITE, "limited_to_form": "Otter Form Only"}]
    [sheet] = reading({**tools.DATABASE, "actions": actions}).sheets()
    assert [one.name for one in sheet.abilities] == ["Bite (Otter Form Only)"]


def test_a_bad_entry_costs_only_itself():
    read = reading([7, {**tools.DATABASE, "name": None}, {"name": "Torch"}, tools.DATABASE])
    assert [sheet.name for sheet in read.sheets()] == ["Bog Lurker"]
    assert kinds(read) == ["NOT_A_CREATURE", "NO_NAME", "NOT_A_CREATURE"]


def test_the_layout_for_pathfinder():
    note = """\
name: Mill Wight
level: Creature 3
ac: 17
hp: 50
modifier: 7
armorclass: [{name: AC, desc: "17; __Fort__: +10 (1d20+10); __Ref__ +8"}]
health: [{name: HP, desc: "50; __Immunities__ poison; __Weaknesses__ fire 5"}]
attacks:
  - name: Ranged
    desc: "⬻ thrown quern +12 ([[brutal]]); __Damage__ 1d8+7 (1d8+7) bludgeoning"
"""
    [sheet] = reading(fenced("statblock", note)).sheets()
    [quern] = sheet.abilities
    assert (quern.name, quern.bonus, quern.damage, quern.ranged) == ("Thrown quern", 12, "1d8+7", True)
    assert (sheet.level, sheet.initiative, sheet.skills) == (3, 7, (Skill("Fortitude", 10), Skill("Agility", 8)))
    assert sheet.ignores == ("poison",)
    assert "fire 5" in sheet.notes


def test_an_action_whose_creature_is_missing_is_reported():
    stray = {"model": "api_v2.creatureaction", "fields": {"name": "Peck", "desc": "It pecks.", "parent": "heron"}}
    assert [one.value for one in reading([*tools.OPEN5E_2_DUMP, stray]).problems] == ["heron: Peck"]
