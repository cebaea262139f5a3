from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.refusal import Reason
from druzhina_core.rules.fight.ending import proposed_ending
from playing import FOES, HEROES, refused


def three_sides(game):
    game.do(cmd.AddSide("Wolves"))
    wolves = max(game.state.sides)
    game.add("A", HEROES)
    game.add("W", wolves)
    game.start(A=15, B=10, W=5)
    return wolves


def test_e1_a_destroyed_side_ends_the_fight_once_the_gm_confirms(game):
    game.start(A=15, B=10, C=5)
    game.add("Unused", reserve=True)
    game.hurt("B", 99)
    assert proposed_ending(game.state) is None
    game.hurt("C", 99)
    assert (proposed_ending(game.state), game.state.stage) == (Ending("destroyed", (HEROES,)), "running")
    game.do(cmd.EndFight(proposed_ending(game.state)))
    assert game.state.stage == "finished"


def test_e1_three_sides_fight_on_while_a_hostile_pair_remains(game):
    wolves = three_sides(game)
    game.hurt("B", 99)
    assert proposed_ending(game.state) is None
    game.hurt("A", 99)
    assert proposed_ending(game.state) == Ending("destroyed", (wolves,))


def test_e1_allies_win_together(game):
    game.do(cmd.AddSide("Guards"))
    guards = max(game.state.sides)
    game.do(cmd.SetHostility(HEROES, guards, False))
    game.add("A", HEROES)
    game.add("G", guards)
    game.start(A=15, B=10, G=5)
    game.hurt("B", 99)
    assert proposed_ending(game.state) == Ending("destroyed", (HEROES, guards))


def test_e2_an_achieved_objective(game):
    game.start(A=15, B=10)
    game.do(cmd.EditSide(FOES, {"objective": "take a prisoner", "achieved": True}))
    assert proposed_ending(game.state) == Ending("objective", (FOES,))


def test_e3_one_flees_and_then_the_side_retreats(game):
    game.start(A=15, B=10, C=5, D=3)
    game.edit("B", status="fled")
    game.hurt("D", 99)
    assert proposed_ending(game.state) is None
    game.do(cmd.Retreat(FOES))
    assert [game[name].status for name in "BCD"] == ["fled", "fled", "dead"]
    assert proposed_ending(game.state) == Ending("retreat", (HEROES,))


def test_e4_one_way_hostility_keeps_the_fight_going(game):
    game.start(A=15, B=10)
    game.do(cmd.SetHostility(HEROES, FOES, False, mutual=False))
    assert proposed_ending(game.state) is None
    game.do(cmd.SetHostility(FOES, HEROES, False, mutual=False))
    assert proposed_ending(game.state) == Ending("truce")


def test_e4_a_truce_after_a_third_side_has_fallen_is_no_victory(game):
    wolves = three_sides(game)
    game.hurt("B", 99)
    game.do(cmd.SetHostility(HEROES, wolves, False))
    assert proposed_ending(game.state) == Ending("truce")


def test_the_gm_may_end_a_fight_at_any_time_and_resume_it(game):
    game.start(A=15, B=10)
    game.do(cmd.EndFight(Ending("ruling", note="night falls")))
    with refused(Reason.ALREADY_ENDED):
        game.next()
    game.do(cmd.ResumeFight())
    assert game.next() == ["B"]


def test_e1_former_enemies_who_destroy_a_third_side_win_together(game):
    wolves = three_sides(game)
    game.do(cmd.SetHostility(HEROES, wolves, False))
    game.hurt("B", 99)
    assert proposed_ending(game.state) == Ending("destroyed", (HEROES, wolves))


def test_e4_a_truce_ends_all_hostility_at_once(game):
    three_sides(game)
    game.do(cmd.Truce())
    assert [side.hostile_to for side in game.state.sides.values()] == [(), (), ()]
    assert proposed_ending(game.state) == Ending("truce")
