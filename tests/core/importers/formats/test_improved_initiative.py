import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.importers.formats.documents import read_documents
from druzhina_core.importers.found import Document
from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.model.sheet import Ability
from druzhina_core.progress import no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_sheet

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


def read_improved_initiative(value):
    return read_documents((), [Document("", value)], (), "", no_progress)


def kinds(found):
    return [problem.kind for problem in found.problems]


def test_a_stat_block():
    found = read_improved_initiative(IMP)
    (sheet,) = found.creatures
    assert (sheet.max_health, sheet.health_dice, sheet.defence, sheet.initiative) == (8, "2d6+2", 13, 2)
    assert (sheet.level, sheet.xp_value, sheet.abilities) == (
        0.5,
        100,
        (Ability("Reed", 3, "1d4+1", damage_type="piercing"),),
    )
    assert sheet.notes.startswith("Smells of peat.")
    assert not found.problems


def test_players_are_trained_heroes_and_placeholder_dice_are_ignored():
    found = read_improved_initiative([HERO, IMP, IMP])
    (olga,) = found.party
    assert (olga.sheet.kind, olga.sheet.trained, olga.sheet.health_dice, olga.health) == ("hero", True, "", 20)
    assert len(found.creatures) == 2


def test_a_challenge_without_xp_gives_its_usual_xp():
    found = read_improved_initiative({**IMP, "Challenge": "4"})
    assert (found.creatures[0].xp_value, kinds(found)) == (1100, [])


@pytest.mark.parametrize(("text", "level"), [("4", 4), ("4/2", 6), ("Bard 1, Rogue 6", 7), ("Ranger 3", 3)])
def test_the_levels_of_a_heros_classes_add_up(text, level):
    found = read_improved_initiative({**HERO, "Challenge": text})
    assert (found.party[0].sheet.level, found.party[0].sheet.xp_value, kinds(found)) == (level, 0, [])


def test_every_section_and_list_goes_through_the_reader_of_prose():
    spit = "DC 12 Dexterity saving throw or take 7 (2d6) acid damage."
    found = read_improved_initiative(
        {
            **IMP,
            "Saves": [{"Name": "Con", "Modifier": 4}, {"Name": "Wis", "Modifier": -2}],
            "DamageResistances": ["cold", "fire"],
            "ConditionImmunities": ["prone"],
            "Traits": [{"Name": "Slimy", "Content": "It slips through any gap."}],
            "BonusActions": [{"Name": "Spit", "Content": spit, "Usage": "Recharge 5-6"}],
            "Reactions": [{"Name": "Sink", "Content": "It hides in the mud."}],
            "Speed": ["20 ft."],
        }
    )
    (sheet,) = found.creatures
    _, spit, sink = sheet.abilities
    assert (spit.resolve, spit.damage, spit.limit.recharge, spit.free, sink.unread) == ("check", "2d6", 5, True, True)
    assert [(one.name, one.modifier) for one in sheet.skills] == [("Fortitude", 4), ("Agility", -1), ("Will", -2)]
    assert (sheet.resists, sheet.immune) == (("cold", "fire"), ("knocked down",))
    assert all(kept in sheet.notes for kept in ("any gap", "Speed: 20 ft.", "close by"))
    assert [(one.kind, one.column) for one in found.problems] == [(Kind.ABILITY_UNREAD, "Sink")]


def test_a_player_without_actions_gets_the_usual_attack_and_a_report():
    found = read_improved_initiative({**IMP, "Player": "player", "Actions": []})
    assert (found.party[0].sheet.abilities, kinds(found)) == ((Ability(),), [Kind.EMPTY])


def test_a_stat_block_without_actions_gets_no_attack():
    found = read_improved_initiative({**IMP, "Actions": []})
    assert (found.creatures[0].abilities, kinds(found)) == ((), [Kind.NO_ABILITIES])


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
