import pytest

from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose.text_blocks import read_blocks
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.rules.base.tidying import tidy_sheet
from other_tools import fenced, reading

WYRM = """Fen Wyrm
Armor Class 17
Hit Points 90
Old Luck (2/Day). The wyrm turns a failed save into a passed one.
Actions
Tail. Melee Weapon Attack: +7 to hit. Hit: 9 (2d8) bludgeoning damage.
Spit. Ranged Weapon Attack: +5 to hit. Hit: 7 (2d6) acid damage.
"""
ЗМЕЙ = """Болотный змей
Класс Доспеха 17
Хиты 90
Действия
Хвост. Рукопашная атака оружием: +7 к попаданию. Попадание: 9 (2к8) дробящего урона.
"""
WITCH = """Fen Witch
Armor Class 12
Hit Points 40
STR 8 DEX 14 CON 10 INT 12 WIS 16 CHA 10
Spellcasting. The witch is a 5th-level spellcaster who relies on Wisdom (spell save DC 14). She knows:
Cantrips (at will): fire bolt, mending
1st level (4 slots): cure wounds, fog cloud, shield, sleep
2nd level (2 slots): hold person
3rd level (1 slot): fireball
Actions
Staff. Melee Weapon Attack: +2 to hit. Hit: 3 (1d6) bludgeoning damage.
"""


def sheet_of(text):
    (sheet,) = read_blocks(text).creatures
    assert tidy_sheet(sheet) == sheet
    return sheet


@pytest.mark.parametrize(
    ("opening", "count"),
    [
        ("", 3),
        ("The wyrm can take 2 legendary actions, and makes one tail attack at a time.\n", 2),
        ("It has four legendary actions.\n", 4),
        ("Legendary Action Uses: 5 (6 in Lair). Each is taken after another's turn.\n", 5),
        ("**Legendary Action Uses:** 1.\n", 1),
    ],
)
def test_s14_legendary_actions_are_as_many_as_the_text_says(opening, count):
    sheet = sheet_of(f"{WYRM}Legendary Actions\n{opening}Lash. The wyrm makes a tail attack.")
    assert sheet.resources == (Resource("Legendary actions", count, "turn"),)
    assert [one.name for one in sheet.abilities if one.when == "between"] == ["Lash"]
    assert sheet.counters["Old Luck"] == Resource("Old Luck", 2, "rest")


@pytest.mark.parametrize(
    ("line", "name", "cost", "routine", "unread"),
    [
        ("Lash. The wyrm makes a tail attack.", "Lash", 1, ("Tail",), False),
        ("Spit (Costs 2 Actions). The wyrm uses its Spit.", "Spit (legendary)", 2, ("Spit",), False),
        ("Frenzy (3 actions). The wyrm makes two attacks with its tail.", "Frenzy", 3, ("Tail", "Tail"), False),
        ("Rush. The wyrm swims 20 feet and makes one Tail attack.", "Rush", 1, ("Tail",), True),
        ("Either. The wyrm makes one spit attack or tail attack.", "Either", 1, ("Spit",), True),
        ("Peer. The wyrm makes a Wisdom check.", "Peer", 1, (), True),
        ("Swim (Costs 2 Actions, 1/Day). The wyrm uses its tail to swim away.", "Swim (1/Day)", 2, (), True),
        ("Order. One ally makes a tail attack.", "Order", 1, (), True),
    ],
)
def test_s14_a_legendary_action_has_its_cost_and_makes_the_attack_that_it_names(line, name, cost, routine, unread):
    (deed,) = [one for one in sheet_of(f"{WYRM}Legendary Actions\n{line}").abilities if one.when == "between"]
    assert (deed.name, deed.costs) == (name, (Cost("Legendary actions", cost),))
    assert (deed.routine, deed.unread) == (routine, unread)


def test_s14_legendary_actions_in_russian():
    sheet = sheet_of(
        f"{ЗМЕЙ}Легендарные действия\nЗмей может совершить 2 легендарных действия за раунд.\n"
        "Взмах (стоит 2 действия). Змей совершает атаку хвостом."
    )
    deed = sheet.abilities[-1]
    assert sheet.resources == (Resource("Легендарные действия", 2, "turn"),)
    assert (deed.name, deed.routine, deed.costs[0].amount, deed.unread) == ("Взмах", ("Хвост",), 2, False)


def test_s14_a_legendary_action_that_cannot_be_repeated_has_one_use_a_round():
    line = "Lash. The wyrm makes a tail attack. It can't take this action again until the start of its next turn."
    assert sheet_of(f"{WYRM}Legendary Actions\n{line}").counters["Lash"] == Resource("Lash", 1, "turn")


@pytest.mark.parametrize(
    "text",
    [
        f"{WYRM}Reactions\nCoil. The wyrm adds 3 to its AC against one attack that would hit it.",
        f"{ЗМЕЙ}Реакции\nКольца. Змей добавляет 3 к КД против одной рукопашной атаки, которая должна попасть по нему.",
    ],
)
def test_s14_a_parry_is_a_reaction_that_its_owner_can_use(text):
    sheet = sheet_of(text)
    (guard,) = (sheet.abilities[at].condition for at in sheet.reactions)
    assert (sheet.trained, guard.defence, guard.lasts) == (True, 3, "user_start")


def test_s14_only_a_reaction_to_a_hit_strikes_back():
    hit = "Snap. When a foe hits it, the wyrm makes one tail attack.\n"
    other = "Splash. When a foe leaves the water, it must make a DC 12 Dexterity save or take 3 (1d6) acid damage.\n"
    sheet = sheet_of(f"{WYRM}Reactions\n{hit}{other}")
    assert [(sheet.abilities[at].name, sheet.abilities[at].damage) for at in sheet.reactions] == [
        ("Snap", "2d8"),
        ("Splash", ""),
    ]
    alone = sheet_of(f"{WYRM}Reactions\n{other}")
    assert (alone.trained, alone.ability_named("Splash").damage) == (False, "1d6")


@pytest.mark.parametrize(
    ("length", "lasts", "reported"),
    [
        ("until the end of its next turn", "bearer_end", False),
        ("until the start of the target’s next turn", "bearer_start", False),
        ("until the end of the wyrm's next turn", "user_end", False),
        ("until the start of your next turn", "user_start", False),
        ("until the end of the next turn", "bearer_end", True),
        ("до конца своего следующего хода", "bearer_end", False),
        ("до начала следующего хода цели", "bearer_start", False),
        ("до начала следующего хода змея", "user_start", False),
        ("до конца следующего хода и падает", "bearer_end", True),
        ("до конца его следующего хода", "bearer_end", True),
    ],
)
def test_s11_a_length_ends_at_an_edge_of_the_right_turn(length, lasts, reported):
    english = f"{WYRM}Stare. The target must make a DC 12 Wisdom save or be stunned {length}."
    russian = f"{ЗМЕЙ}Взгляд. Цель должна преуспеть в спасброске Мудрости Сл 12, иначе станет ошеломлённой {length}."
    found = read_blocks(english if length[0] == "u" else russian)
    assert [one.condition.lasts for one in found.creatures[0].abilities if one.condition] == [lasts]
    assert (ProblemKind.WHOSE_TURN in [one.kind for one in found.problems]) == reported


def test_s7_a_howl_that_opens_a_multiattack_does_not_take_the_turn():
    howl = "Dread Howl. Each creature must make a DC 12 Wisdom save or be frightened for 1 minute.\n"
    sheet = sheet_of(f"{WYRM}{howl}Multiattack. The wyrm can use its Dread Howl. It then makes two tail attacks.")
    assert sheet.ability_named("Dread Howl").free
    assert not sheet_of(WYRM + howl).ability_named("Dread Howl").free


def test_s13_spells_cost_their_slots_and_the_unknown_share_a_line():
    sheet = sheet_of(WITCH)
    assert sheet.resources == (Resource("Slot 1", 4), Resource("Slot 2", 2), Resource("Slot 3", 1))
    assert [(one.name, one.damage or one.healing, *(cost.name for cost in one.costs)) for one in sheet.abilities] == [
        ("Staff", "1d6"),
        ("Fire bolt", "2d10"),
        ("Cure wounds", "1d8+3", "Slot 1"),
        ("Shield", "", "Slot 1"),
        ("Hold person", "", "Slot 2"),
        ("Fireball", "8d6", "Slot 3"),
        ("Level 1 spell", "", "Slot 1"),
    ]
    hold, bolt = sheet.ability_named("Hold person"), sheet.ability_named("Fire bolt")
    assert (hold.held, hold.difficulty, bolt.bonus, sheet.trained) == (True, 14, 6, True)
    assert sheet.abilities[-1].text == "fog cloud, sleep"
    assert "mending" in sheet.notes


def test_s13_spells_in_russian_and_by_the_day():
    sheet = sheet_of(
        f"{ЗМЕЙ}Использование заклинаний. Змей колдует без компонентов (Сл спасброска от заклинаний 15):\n"
        "1 уровень (3 ячейки): волна грома [thunderwave], туман\n"
        "2/день каждое: огненный шар (4-й уровень), полёт\n1/день: тьма, тишина"
    )
    most = {name: one.maximum for name, one in sheet.counters.items()}
    assert most == {"Ячейка 1": 3, "Заклинания 1/день": 1, "Огненный шар": 2, "Полёт": 2}
    assert [sheet.ability_named(name).damage for name in ("Волна грома", "Огненный шар")] == ["2d8", "9d6"]


def test_a_spell_is_not_played_with_a_difficulty_that_the_block_lacks():
    assert sheet_of(WITCH.replace(" (spell save DC 14)", "")).ability_named("Fireball") is None


@pytest.mark.parametrize(
    ("text", "held"),
    [("It fades from sight until its concentration ends.", True), ("A foe loses concentration on a spell.", False)],
)
def test_s15_only_the_users_own_concentration_is_a_hold(text, held):
    assert sheet_of(f"{WYRM}Fade. {text}").ability_named("Fade").held == held


TAIL = "Melee Weapon Attack: +7 to hit. Hit: 9 (2d8) bludgeoning damage."
LASH, COUNT = "The wyrm makes a tail attack.", "The wyrm can take 4 legendary actions."
SPELLS = "Spell save DC 14.\n3rd level (2 slots): fireball, fly"
FILES = {
    "5e.tools": {
        "name": "Wyrm", "source": "X", "ac": [17], "hp": {"average": 90}, "legendaryActions": 4,
        "action": [{"name": "Tail", "entries": [TAIL]}],
        "legendary": [{"name": "Lash (Costs 2 Actions)", "entries": [LASH]}],
        "spellcasting": [{"name": "Spellcasting", "headerEntries": ["Spell save {@dc 14}."],
                          "spells": {"3": {"slots": 2, "spells": ["{@spell fireball}", "{@spell fly}"]}}}],
    },
    "Open5e": {
        "name": "Wyrm", "armor_class": 17, "hit_points": 90, "legendary_desc": COUNT,
        "traits": [{"name": "Spellcasting", "desc": SPELLS}],
        "actions": [{"name": "Tail", "desc": TAIL},
                    {"name": "Lash", "desc": LASH, "action_type": "LEGENDARY_ACTION", "legendary_action_cost": 2}],
    },
    "Improved Initiative": {
        "Name": "Wyrm", "HP": {"Value": 90}, "AC": {"Value": 17}, "Actions": [{"Name": "Tail", "Content": TAIL}],
        "Traits": [{"Name": "Spellcasting", "Content": SPELLS}],
        "LegendaryActions": [{"Name": "", "Content": COUNT}, {"Name": "Lash", "Content": LASH, "Usage": "Costs 2"}],
    },
    "fence": fenced(
        "statblock",
        f"name: Wyrm\nac: 17\nhp: 90\nactions:\n  - name: Tail\n    desc: '{TAIL}'\nlegendary_description: {COUNT}\n"
        f"legendary_actions:\n  - name: Lash (Costs 2 Actions)\n    desc: {LASH}\n"
        "spells:\n  - Spell save DC 14.\n  - 3rd level (2 slots): fireball, fly\n",
    ),
}  # fmt: skip


@pytest.mark.parametrize("tool", FILES)
def test_every_format_brings_deeds_and_slots(tool):
    (sheet,) = reading(FILES[tool]).sheets()
    assert sheet.resources == (Resource("Legendary actions", 4, "turn"), Resource("Slot 3", 2))
    assert [(one.name, one.routine, one.difficulty, *one.costs) for one in sheet.abilities[1:]] == [
        ("Lash", ("Tail",), 10, Cost("Legendary actions", 2)),
        ("Fireball", (), 14, Cost("Slot 3")),
        ("Level 3 spell", (), 10, Cost("Slot 3")),
    ]
