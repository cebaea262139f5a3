import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.exchange.found import ProblemKind as Kind
from druzhina_core.exchange.improved_initiative import read_improved_initiative
from druzhina_core.model.ability import Ability
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.tidying import tidy_sheet

IMP = {
    "Name": "Bog imp",
    "HP": {"Value": 8, "Notes": "(2d6 + 2)"},
    "AC": {"Value": 13, "Notes": ""},
    "Abilities": {"Dex": 9},
    "InitiativeModifier": 3,
    "Challenge": "1/2 (100 XP)",
    "Description": "Smells of peat.",
    "Actions": [{"Name": "Reed", "Content": "+3 to hit, close by. Hit: 3 (1d4 + 1) piercing damage."}],
}
HERO = {**IMP, "Name": "Olga", "Player": "player", "HP": {"Value": 20, "Notes": "(1d1+0)"}}


def kinds(found):
    return [problem.kind for problem in found.problems]


def test_a_stat_block():
    found = read_improved_initiative(IMP)
    (sheet,) = found.creatures
    assert (sheet.max_health, sheet.health_dice, sheet.defence, sheet.initiative) == (8, "2d6+2", 13, 2)
    assert (sheet.level, sheet.xp_value, sheet.abilities) == (0.5, 100, (Ability("Reed", 3, "1d4+1"),))
    assert sheet.notes.startswith("Smells of peat.")
    assert not found.problems


def test_players_are_trained_heroes_and_placeholder_dice_are_ignored():
    found = read_improved_initiative([HERO, IMP, IMP])
    (olga,) = found.party
    assert (olga.sheet.kind, olga.sheet.trained, olga.sheet.health_dice, olga.health) == ("hero", True, "", 20)
    assert len(found.creatures) == 2


@pytest.mark.parametrize(
    ("prose", "bonus", "damage", "problems"),
    [
        ("−1 to hit. _Hit:_ 1 cold damage.", -1, "1", []),
        ("+5 to hit. Hit: 7 (1d8 + 3) cold damage plus 2 (1d4) fire damage.", 5, "1d8+3+1d4", []),
        ("+5 to hit. Hit: 7 (1d8 + 3) cold damage plus 2 (1d4) fire damage at night.", 5, "1d8+3", [Kind.PARTLY_READ]),
        ("+5 to hit. Hit: 4 (1d8) cold damage, or 5 (1d10) from horseback.", 5, "1d8", [Kind.PARTLY_READ]),
        ("+4 к попаданию. Попадание: колющий урон 5 (1к6 + 2).", 4, "1d6+2", []),
        ("+5 to hit. Hit: the victim sleeps for 2 (1d4) hours.", 0, "1d6", [Kind.KEPT_AS_NOTES, Kind.EMPTY]),
    ],
)
def test_attacks_in_prose(prose, bonus, damage, problems):
    found = read_improved_initiative({**IMP, "Actions": [{"Name": "Blow", "Content": prose}]})
    (sheet,) = found.creatures
    assert [(attack.bonus, attack.damage) for attack in sheet.abilities] == [(bonus, damage)]
    assert kinds(found) == problems
    assert prose in sheet.notes


def test_a_backup_in_both_formats_at_once():
    fight = {
        "Name": "Ford",
        "Combatants": [
            {"StatBlock": IMP, "Alias": "Boss", "CurrentHP": 3, "Hidden": True},
            {"StatBlock": HERO, "CurrentHP": -2},
        ],
    }
    found = read_improved_initiative(
        {
            "ImprovedInitiative.Creatures": '["a", "b"]',
            "ImprovedInitiative.Creatures.a": json.dumps(IMP),
            "ImprovedInitiative.Creatures.b": json.dumps({**IMP, "Name": "Stale"}),
            "Creatures.b": {**IMP, "Name": "Fresh"},
            "Creatures.c": "{cut",
            "PersistentCharacters.d": {"StatBlock": HERO, "CurrentHP": 12},
            "ImprovedInitiative.SavedEncounters.e": json.dumps(fight),
            "Spells.f": {"Name": "Fog"},
        }
    )
    assert [sheet.name for sheet in found.creatures] == ["Bog imp", "Fresh"]
    assert [one.health for one in found.party] == [12]
    (ford,) = found.encounters
    assert ford.title == "Ford"
    assert [(one.name, one.health, one.hidden, one.player) for one in ford.combatants] == [
        ("Boss", 3, True, False),
        ("", 0, False, True),
    ]
    assert kinds(found) == [Kind.SPELLS_SKIPPED, Kind.NOT_A_CREATURE, Kind.OUT_OF_RANGE]


def test_bad_values_are_reported_by_entry():
    found = read_improved_initiative([{**IMP, "Name": " "}, {**IMP, "HP": {"Notes": "3d6"}, "AC": {"Value": "high"}}])
    assert found.creatures[0].max_health == 10
    assert [(one.kind, one.row, one.column) for one in found.problems] == [
        (Kind.NO_NAME, 1, ""),
        (Kind.UNREADABLE, 2, "AC"),
    ]


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ({"name": "left-pad"}, Reason.IMPORT_FOREIGN_JSON),
        ([{"Name": "Ann", "Phone": 5}], Reason.IMPORT_FOREIGN_JSON),
        ([], Reason.IMPORT_EMPTY),
        ([IMP] * 50_001, Reason.IMPORT_TOO_MANY_ROWS),
        ({"Combatants": [IMP] * 1001}, Reason.TOO_MANY_COMBATANTS),
    ],
)
def test_refusals(value, reason):
    with pytest.raises(Refusal) as caught:
        read_improved_initiative(value)
    assert caught.value.reason is reason


KEYS = st.sampled_from([*IMP, "Value", "Notes", "Dex", "Content", "StatBlock", "Combatants", "MaxHP", "Creatures.a"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just(IMP),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@given(JSON | st.dictionaries(KEYS, JSON, max_size=3).map(lambda changes: IMP | changes))
def test_any_json_gives_sound_sheets_or_a_refusal(value):
    try:
        found = read_improved_initiative(value)
    except Refusal:
        return
    characters = [*found.party, *(one for encounter in found.encounters for one in encounter.combatants)]
    assert all(0 <= one.health <= one.sheet.max_health for one in characters)
    assert all(tidy_sheet(sheet) == sheet for sheet in (*found.creatures, *(one.sheet for one in characters)))
    msgspec.json.encode(found)
