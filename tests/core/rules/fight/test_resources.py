import pytest
from msgspec.structs import replace

from druzhina_core.campaign.changes import Rest
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.resources import STAMINA, Cost, Resource, own_limit
from druzhina_core.model.sheet import Ability
from playing import HEROES

SPELL = Ability("spark", 0, "", resolve="automatic", aim="self", free=True, costs=(Cost("mana", 2),))
SPELLS = (SPELL, replace(SPELL, name="blaze", costs=(Cost("mana", 3),)))


def fight(game, *resources, abilities=SPELLS, **more):
    game.add("A", HEROES, kind="hero", abilities=abilities, resources=resources, **more)
    game.add("B")
    game.start(A=15, B=5)


def mana(game):
    return game["A"].sheet.left("mana", game["A"].spent)


def go_home(game):
    game.do(cmd.EndFight(Ending("truce")))
    game.do(cmd.ApplyResults())


def come_again(game):
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))


def test_s13_two_spells_share_a_pool_that_goes_home_and_refills_on_a_rest(game):
    fight(game, Resource("mana", 5))
    game.use("A", "spark", [])
    game.use("A", "blaze", [])
    assert (mana(game), game.question) == (0, None)
    game.use("A", "spark", [])
    assert game.question.breach == "no_stamina"
    game.session.cancel()
    game.session.undo()
    assert mana(game) == 3
    go_home(game)
    come_again(game)
    assert mana(game) == 3
    game.campaign.do(Rest())
    come_again(game)
    assert mana(game) == 5


@pytest.mark.parametrize(
    ("refill", "left"), [("turn", [5, 5, 5]), ("fight", [3, 5, 5]), ("rest", [3, 3, 5]), ("never", [3, 3, 3])]
)
def test_s13_each_way_of_refilling_waits_for_its_time(game, refill, left):
    fight(game, Resource("mana", 5, refill))
    game.use("A", "spark", [])
    game.next()
    assert mana(game) == 3
    game.next()
    seen = [mana(game)]
    go_home(game)
    come_again(game)
    seen.append(mana(game))
    game.campaign.do(Rest())
    come_again(game)
    assert [*seen, mana(game)] == left


def test_s13_a_pool_that_refills_on_a_die_rolls_while_any_of_it_is_spent(game):
    fight(game, Resource("mana", 5, "turn", 5))
    game.use("A", "spark", [])
    for face, left in ((4, 3), (5, 5)):
        game.next(2)
        game.answer(face)
        assert mana(game) == left


def test_s6_uses_that_recharge_roll_only_once_all_are_spent(game):
    fight(game, abilities=(replace(SPELL, costs=(), limit=own_limit(2, "rest", 5)),))
    game.use("A", "spark", [])
    game.next(2)
    assert game.question is None
    game.use("A", "spark", [])
    game.next(2)
    game.answer(5)
    assert game["A"].spent == ()


def test_s13_an_ability_pays_every_resource_that_it_costs(game):
    costly = replace(SPELL, costs=(Cost(STAMINA, 1), Cost("mana", 2)), limit=own_limit(3))
    fight(game, Resource("mana", 5), abilities=(costly,), max_stamina=4)
    game.use("A", "spark", [])
    assert (game["A"].stamina, mana(game), game["A"].sheet.left("spark", game["A"].spent)) == (3, 3, 2)


def test_s13_an_abilitys_own_uses_never_take_the_name_of_a_pool(game):
    fight(game, Resource("mana", 5), abilities=(replace(SPELL, name="mana", limit=own_limit(1)),))
    game.use("A", "mana 2", [])
    assert mana(game) == 3


def test_editing_stamina_its_maximum_or_uses_leaves_the_others_as_they_were(game):
    fight(game, Resource("mana", 5), abilities=(replace(SPELL, limit=own_limit(3)),), max_stamina=4)
    game.use("A", "spark", [])
    for changes, left in (
        ({"max_stamina": 5}, [5, 3, 2]),
        ({"stamina": 2}, [2, 3, 2]),
        ({"max_stamina": 8}, [2, 3, 2]),
        ({"used": ["spark"] * 2}, [2, 3, 1]),
        ({"stamina": 9}, [9, 3, 1]),
    ):
        game.edit("A", **changes)
        assert [game["A"].sheet.left(name, game["A"].spent) for name in (STAMINA, "mana", "spark")] == left
