"""Numbers of a note that stand close enough to be taken for one another, and lines made to be slow."""

import pytest

from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.importers.prose import own_sheet
from druzhina_core.importers.prose.text_blocks import read_blocks
from druzhina_core.model.condition import Damage
from druzhina_core.model.sheet import MAX_ABILITIES, Ability, Item
from druzhina_core.refusal import Refusal
from other_tools import BITE, reading

HEAD = "Ogre, hp 11, def 12, level 2, XP 50"


def one(text):
    (sheet,) = read_blocks(text).creatures
    return sheet


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Ogre, def 9, hp 11 120 xp", (11, 1, 120)),
        ("Ogre, def 9, hp 11,level 2,120 XP", (11, 2, 120)),
        ("Змей, защ 9, хп 1 200 опт 5 000", (1200, 1, 5000)),
        ("**Змей**\n**ОЗ** 25 | **Защита** 12 | **Мана** 8 | **ОПТ** 300 | **УР** 4", (25, 4, 300)),
    ],
)
def test_neighbouring_numbers_are_told_apart(text, figures):
    sheet = one(text)
    assert (sheet.max_health, sheet.level, sheet.xp_value, sheet.notes) == (*figures, "")


@pytest.mark.parametrize(
    ("words", "damage", "routines"),
    [
        ("axe +3 1d6 + 2 claws +4 1d4", "1d6", [("axe", "claws", "claws")]),
        ("укус +3 1к6 + 2 когтя +4 1к4", "1d6", [("укус", "когтя", "когтя")]),
        ("axe +3 1d6 + 2 bow +4 1d4", "1d6+2", []),
        ("топор +3 1к6 + 2 или лук +4 1к4", "1d6+2", []),
    ],
)
def test_a_count_of_attacks_is_not_added_to_the_damage_before_it(words, damage, routines):
    abilities = one(f"{HEAD}, {words}").abilities
    assert (abilities[0].damage, [each.routine for each in abilities if each.routine]) == (damage, routines)


@pytest.mark.parametrize(
    ("words", "reach"), [("+3, 30 ft, 1d6", "30 ft"), ("+3 (30), 1d6", "30"), ("+3, 1к6, до 20 шагов", "до 20 шагов")]
)
def test_a_distance_is_no_damage(words, reach):
    assert one(f"{HEAD}, bow {words}").abilities == (Ability("bow", 3, "1d6", text=reach, ranged=True),)


def test_a_range_of_damage_is_reported_and_never_subtracted():
    found = read_blocks(f"{HEAD}, axe +3 2-7")
    assert (found.creatures[0].abilities, found.problems[0].value) == ((), "axe +3 2-7")


def test_more_damage_is_no_attack_of_its_own():
    (bite,) = one(f"{HEAD}\nУкус +9, урон 2к10 и ещё 1к6 огнём").abilities
    assert bite.parts == (Damage("2d10"), Damage("1d6", "огонь"))


def test_an_attack_may_follow_a_number_in_the_next_sentence():
    sheet = one("Sentry: health 16, defence 15, XP 50. Pike: +4 to hit, 1d10+2 damage. Drops 5 coins.")
    assert (sheet.xp_value, sheet.abilities, sheet.inventory) == (
        50,
        (Ability("Pike", 4, "1d10+2"),),
        (Item("coins", 5),),
    )


def test_a_chats_time_and_author_are_no_name():
    assert one(f"[20:02] Vera: {HEAD}, axe +3 1d6") == one(f"{HEAD}, axe +3 1d6")


@pytest.mark.parametrize("dice", ["1к4", "2d6+1"])
def test_dice_before_a_name_are_reported_and_the_creature_is_read(dice):
    found = read_blocks(f"{dice} разбойника, УР 1, ОПТ 9, здоровье 11, защита 12, дубина +3 1к6+1")
    assert [(each.name, each.max_health, each.notes) for each in found.creatures] == [
        ("разбойника", 11, f"{dice} разбойника")
    ]
    assert [each.kind for each in found.problems] == [Kind.PARTLY_READ]


def test_dice_before_a_type_of_damage_open_no_creature():
    assert one(f"{HEAD}\n\n2d6 fire, 5 HP").name == "Ogre"


@pytest.mark.parametrize("challenge", ["3", "3 (700 XP)"])
@pytest.mark.parametrize("usage", ["1/Turn", "Recharge 5–6"])
def test_a_trait_that_ends_in_a_label_stays_whole_on_one_line(challenge, usage):
    sheet = one(
        f"Cutpurse Small humanoid, neutral Armor Class 13 Hit Points 9 Challenge {challenge} "
        f"Sly Attack ({usage}). It trips a foe. Actions Multiattack. It makes two bite attacks. Bite. {BITE}"
    )
    assert (sheet.level, [each.routine for each in sheet.abilities if each.routine]) == (3, [("Bite", "Bite")])
    assert "Attack" not in [each.name for each in sheet.abilities]


def test_columns_may_be_lined_up_with_spaces_unless_a_cell_is_empty():
    table = "Name       HP  Defence  Attack\nMarsh eel  5   12       bite +3 1d4\nEel king   28  13       bite +5 2d4"
    read = [(each.name, each.max_health, each.defence, each.abilities[0].bonus) for each in reading(table).sheets()]
    assert read == [("Marsh eel", 5, 12, 3), ("Eel king", 28, 13, 5)]
    with pytest.raises(Refusal):
        reading(table.replace("28", "  "))


def test_a_run_of_brackets_is_no_crash():
    assert one(f"{HEAD}\nha{')' * 2500}").max_health == 11


def test_reading_stops_once_a_sheet_has_too_many_abilities(monkeypatch):
    read, ability_at = [], own_sheet.ability_at
    monkeypatch.setattr(own_sheet, "ability_at", lambda *given: read.append(given) or ability_at(*given))
    found = read_blocks(HEAD + "\naxe +1 1d6" * 3 * MAX_ABILITIES)
    assert (found.creatures, found.problems[-1].cause is None, len(read)) == ((), False, MAX_ABILITIES + 1)


def test_a_long_note_tells_its_progress_so_that_it_can_be_cancelled():
    steps = []
    read_blocks(HEAD + "\nwords" * 1100, lambda done, _: steps.append(done))
    assert (steps == sorted(steps), len([done for done in steps if 1101 < done < 2200])) == (True, 2)
