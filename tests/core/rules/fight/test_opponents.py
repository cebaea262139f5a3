from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability
from druzhina_core.model.tactics import Tactics
from druzhina_core.rules.fight.opponents import Lineup, one_of_each, within_reach
from playing import DECLINE, FOES, HEROES

BLAST = Ability("blast", resolve="automatic", aim="several", damage="1")
SWEEP = Ability("sweep", aim="several", damage="1")
BOLT = Ability("bolt", resolve="automatic", damage="1")


def opponent(game, name):
    return game.state.name_of(Lineup().opponent(game.state, game[name]))


def two_on_two(game, **sheet):
    game.add("A", HEROES, **sheet)
    game.add("B", HEROES)
    game.add("Orc", count=2)
    game.start(A=20, B=15, **{"Orc 2": 10, "Orc 1": 5})


def test_g1_each_remembers_their_own_opponent(game):
    two_on_two(game)
    for attacker, target in (("A", "Orc 1"), ("B", "Orc 2"), ("Orc 2", "A")):
        game.strike(attacker, target, 2)
        game.next()
    game.next()
    game.restart()
    assert [opponent(game, name) for name in ("A", "B", "Orc 1", "Orc 2")] == ["Orc 1", "Orc 2", "A", "A"]


def test_g1_when_the_opponent_falls_it_is_an_earlier_one_and_then_the_last_attacker(game):
    game.add("Wolf")
    game.add("A", HEROES)
    game.add("Orc", count=3)
    game.start(A=20, **{"Orc 3": 10, "Orc 2": 7, "Orc 1": 5}, Wolf=15)
    game.strike("A", "Orc 1", 2)
    game.strike("A", "Orc 2", "anyway", 2)
    game.strike("Orc 3", "A", "anyway", 2)
    seen = []
    for _ in range(4):
        seen.append(opponent(game, "A"))
        game.hurt(seen[-1], 99)
    assert seen == ["Orc 2", "Orc 1", "Orc 3", "Wolf"]


def test_g1_areas_counterattacks_and_blows_at_allies_make_no_opponents(game):
    two_on_two(game, abilities=(Ability("sword"), BLAST, SWEEP, BOLT), trained=True)
    game.use("A", "bolt", ["Orc 1"])
    game.use("A", "blast", ["Orc 2"], "anyway")
    game.use("A", "sweep", ["Orc 2"], "anyway", 2)
    game.strike("A", "B", "anyway", 2)
    game.strike("Orc 2", "A", "anyway", 2, "0", 2)
    assert game.question is None
    assert (opponent(game, "A"), opponent(game, "B")) == ("Orc 1", "Orc 2")
    assert list(game.state.aimed_by.get(game["Orc 2"].id, ())) == []


def test_g1_with_no_opponent_the_tactics_pick_one_and_a_hidden_one_last(game):
    two_on_two(game)
    game.strike("A", "Orc 2", 2)
    assert opponent(game, "B") == "Orc 1"
    game.hurt("Orc 2", 1)
    game.edit("B", tactics=Tactics("weakest"))
    assert opponent(game, "B") == "Orc 2"
    game.edit("Orc 2", hidden=True)
    assert opponent(game, "B") == "Orc 1"


def test_a2_a_series_whose_target_falls_turns_to_the_next_foe(game):
    two_on_two(game)
    game.edit("Orc 1", health=1)
    game.strike("A", "Orc 1", 15, 8, length=3)
    swing = game.question.swing
    assert (swing.target, swing.blow, swing.length) == (game["Orc 2"].id, 2, 3)


def test_g5_an_attack_on_a_group_goes_to_the_opponent_or_else_to_the_most_hurt(game):
    game.add("A", HEROES)
    game.add("Orc", count=3)
    game.do(cmd.SetGroup(game.ids("Orc 1")))
    game.start(A=20, **{"Orc 1": 5})
    orcs, hero = game.ids("Orc 1", "Orc 2", "Orc 3"), game["A"].id
    game.hurt("Orc 3", 4)
    assert one_of_each(game.state, hero, orcs) == (orcs[2],)
    game.strike("A", "Orc 2", 2)
    assert one_of_each(game.state, hero, orcs) == (orcs[1],)
    assert one_of_each(game.state, hero, orcs[:1]) == orcs[:1]
    assert within_reach(game.state, hero, game.state.members(FOES)) == [orcs[1], orcs[2], orcs[0]]


def fencer(game, order):
    game.add("A", HEROES, trained=True, abilities=(Ability("bow", ranged=True), Ability("sword")))
    game.add("Orc", count=2)
    game.do(cmd.SetGroup(game.ids("Orc 1")))
    game.start(**{"Orc 1": 20}, A=5)
    game.do(cmd.GiveOrder(game.ids("A"), order))


def asked_after(game, face):
    game.strike(game.actor, "A", face)
    asked = game.question
    if asked:
        game.session.cancel()
    else:
        game.session.undo()
    return type(asked).__name__


def test_g6_a_standing_order_decides_the_reaction_and_the_player_still_rolls(game):
    fencer(game, "ask")
    asked = {}
    for order in ("parry", "counter", "first", "none", "ask"):
        game.do(cmd.GiveOrder(game.ids("A"), order))
        asked[order] = (asked_after(game, 15), asked_after(game, 2))
    assert asked == {
        "ask": ("ParryRoll", "CounterChoice"),
        "parry": ("ParryRoll", "NoneType"),
        "counter": ("DamageRoll", "AttackRoll"),
        "first": ("ParryRoll", "AttackRoll"),
        "none": ("DamageRoll", "NoneType"),
    }


def test_g6_where_the_app_rolls_for_the_players_an_order_asks_nothing(game):
    fencer(game, "first")
    game.use_app_dice()
    game.do(cmd.EditSide(HEROES, {"ask_rolls": False}))
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    game.strike("Orc 1", "A", 15)
    assert (game.question, game["A"].reaction) == (None, "spent")


def test_g6_declining_can_cover_the_rest_of_a_groups_turn_and_no_more(game):
    fencer(game, "ask")
    game.strike("Orc 1", "A", 2)
    game.session.give_order(cmd.GiveOrder(game.ids("A"), "not_now"))
    assert game.question is None
    game.next()
    assert (game.actor, asked_after(game, 15)) == ("Orc 2", "DamageRoll")
    game.next(2)
    game.strike("Orc 1", "A", 15, DECLINE, 3)
    assert game["A"].health == 27


def test_g6_an_order_given_at_the_question_is_undone_with_its_answer(game):
    fencer(game, "ask")
    game.strike("Orc 1", "A", 2)
    game.session.give_order(cmd.GiveOrder(game.ids("A"), "none"))
    game.session.undo()
    assert (game["A"].standing_order, type(game.question).__name__) == ("ask", "CounterChoice")


def test_g6_an_order_goes_home_with_the_results(game):
    game.win("Asta")
    game.do(cmd.ApplyResults())
    game.win()
    game.do(cmd.GiveOrder(game.ids("Asta"), "parry"))
    game.do(cmd.ApplyResults())
    game.win()
    assert game["Asta"].standing_order == "parry"
