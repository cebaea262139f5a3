import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.roster.combatants import new_sheet
from druzhina_core.rules.roster.members import new_member
from playing import FOES, HEROES, refused


def test_a_name_and_health_are_enough(game):
    hero, foe = (new_sheet(" Asta ", "22", game.state.sides[side]) for side in (HEROES, FOES))
    assert (hero.name, hero.kind, hero.trained, foe.kind, foe.trained) == (
        "Asta",
        "hero",
        True,
        "other",
        False,
    )
    assert (foe.level, foe.xp_value, foe.defence, foe.max_stamina, foe.skill, foe.armour) == (
        1,
        0,
        10,
        None,
        None,
        None,
    )
    assert foe.abilities == (Ability("", 0, "1d6"),)


def test_each_copy_rolls_its_own_health(game):
    game.do(cmd.Add(new_sheet("Orc", "2к6+1"), FOES, 2), "1 1", "6 5")
    assert [(one.health, one.sheet.max_health) for one in game.state.combatants.values()] == [
        (3, 3),
        (12, 12),
    ]


def test_a_second_of_the_same_name_is_numbered_and_the_first_is_left_alone(game):
    game.add("Orc")
    game.add("orc")
    assert [one.name for one in game.state.combatants.values()] == ["Orc", "orc 2"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"max_health": 0}, Reason.OUT_OF_RANGE),
        ({"health": -1}, Reason.OUT_OF_RANGE),
        ({"defence": "high"}, Reason.BAD_VALUE),
        ({"level": float("nan")}, Reason.BAD_VALUE),
        ({"name": "\ud800"}, Reason.BAD_VALUE),
        ({"colour": 1}, Reason.BAD_VALUE),
        ({"name": "  "}, Reason.NAME_NEEDED),
        ({"side": 99}, Reason.NO_SUCH_SIDE),
        ({"abilities": (Ability(damage="2d6 ^3"),)}, Reason.LEFTOVER_TEXT),
    ],
)
def test_a_bad_edit_changes_nothing(game, changes, reason):
    game.add("A")
    before = game.state
    with refused(reason):
        game.edit("A", **changes)
    game.restart()
    assert game.state == before


def test_health_follows_its_maximum_only_when_full(game):
    game.add("A", health=10)
    game.edit("A", max_health=20)
    assert game["A"].health == 20
    game.edit("A", health=15)
    game.edit("A", max_health=25)
    assert game["A"].health == 15
    game.edit("A", max_health=12)
    assert game["A"].health == 12


def test_masters_form_no_loop_and_a_removed_master_frees_the_minion(game):
    game.add("A")
    game.add("B")
    game.edit("B", master=game["A"].id)
    with refused(Reason.OWN_MASTER):
        game.edit("A", master=game["B"].id)
    game.do(cmd.Remove(game.ids("A")))
    assert game["B"].master is None


def test_leaving_the_reserve_by_an_edit_is_joining(game):
    game.start(A=15, B=5)
    game.add("J", reserve=True)
    game.do(cmd.Edit(game.ids("J"), {"reserve": False}), 9)
    assert game.order == ["A", "J", "B"]


def test_limits_and_sides_in_use(game):
    game.add("Orc", count=1000)
    with refused(Reason.TOO_MANY_COMBATANTS, limit=1000):
        game.add("One more")
    with refused(Reason.SIDE_IN_USE):
        game.do(cmd.RemoveSide(FOES))
    game.do(cmd.RemoveSide(HEROES))
    assert game.state.sides[FOES].hostile_to == ()


@pytest.mark.parametrize(("dice", "health"), [("4d6kh3", 12), ("3d8+2", 15), ("1d4-10", 1)])
def test_health_given_as_dice_stands_at_their_mean(dice, health):
    assert new_sheet("Orc", dice).max_health == health


def test_a10_damage_fells_one_who_stands_at_0_health_by_a_ruling(game):
    game.start(A=15, B=5)
    game.hurt("B", 30)
    game.edit("B", status="active")
    game.hurt("B", 0)
    assert game["B"].status == "active"
    game.hurt("B", 1)
    assert game["B"].status == "dead"


def test_a10_a_member_imported_at_0_health_is_dying():
    assert new_member("a", Sheet("Asta", 20), 0).vitals.status == "dying"
