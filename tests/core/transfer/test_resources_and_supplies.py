"""What a hero spends, and what a fight takes from the stash, add up on two laptops."""

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Stash
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.rules.roster.members import new_member
from laptops import Laptop
from playing import HEROES

DRINK = Ability("drink", resolve="automatic", damage="", healing="4", item="potion", free=True)
RESOURCES = (Resource("mana", 5), Resource("arrows", 20, "never"))


@pytest.fixture
def pair(tmp_path):
    home = Laptop(tmp_path / "home.druzhina")
    away = Laptop(tmp_path / "away.druzhina", seconds=home.seconds)
    asta = new_member("asta", Sheet("Asta", 20, kind="hero", abilities=(DRINK,), resources=RESOURCES))
    home.put(asta, Stash(items=(Item("potion"),)))
    away.take(home)
    yield home, away
    for one in (home, away):
        one.campaign.close()


def begin(game):
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    game.start(Asta=20, Orc=5)


def settle(game):
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    game.do(cmd.ApplyResults())


def exchange(home, away):
    home.take(away, accept=True)
    away.take(home, accept=True)


def left(game):
    asta = game.member("Asta")
    return [asta.sheet.left(one.name, asta.vitals.spent) for one in RESOURCES]


def test_s13_mana_spent_on_one_laptop_and_arrows_on_another_both_count(pair):
    for game, name in zip(pair, ("mana", "arrows"), strict=True):
        begin(game)
        game.do(cmd.SetResource(game["Asta"].id, name, 2))
        settle(game)
    exchange(*pair)
    assert list(map(left, pair)) == [[2, 2], [2, 2]]
    assert pair[0].wealth() == pair[1].wealth()


def test_s13_a_rest_on_one_laptop_leaves_the_arrows_of_the_other(pair):
    home, away = pair
    away.campaign.do(ask.Edit("party", "asta", {"spent": (Cost("arrows", 3), Cost("mana", 4))}))
    home.campaign.do(ask.Rest())
    exchange(home, away)
    assert list(map(left, pair)) == [[5, 17], [5, 17]]


def potions(game):
    wealth = game.wealth()
    assert "potion" not in wealth["Asta"][1]
    return wealth[""].get("potion", 0)


def test_c2_one_potion_drunk_in_two_encounters_is_a_shortfall(pair):
    game, sessions = pair[0], []
    for _ in range(2):
        begin(game)
        game.use("Asta", "drink", [], "stash")
        sessions.append(game.session)
    for game.session, count in zip(sessions, (0, -1), strict=True):
        settle(game)
        assert potions(game) == count
    game.session.undo()
    assert potions(game) == 0
    game.session.redo()
    game.do(cmd.TakeBackResults())
    assert potions(game) == 0
    game.do(cmd.ApplyResults())
    assert game.campaign.stash().owed == {"potion": 1}
    game.id, game.session = game.campaign.create(cmd.RunAgain.of(game.session.as_prepared(), "Again"), game.generator)
    assert (game.state.from_stash, game["Asta"].sheet.inventory) == ({}, ())
    game.start(Asta=20, Orc=5)
    settle(game)
    assert potions(game) == -1


def test_c4_one_potion_drunk_on_two_laptops_is_one_shortfall_however_often_they_merge(pair):
    for game in pair:
        begin(game)
        game.use("Asta", "drink", [], "stash")
        settle(game)
    for _ in range(2):
        exchange(*pair)
        assert list(map(potions, pair)) == [-1, -1]
    pair[1].do(cmd.TakeBackResults())
    exchange(*pair)
    assert list(map(potions, pair)) == [0, 0]
