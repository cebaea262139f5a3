import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.terms import Term
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.questions import AttackRoll, InterruptChoice, ParryRoll, TieRoll
from playing import FOES, HEROES, blow, refused


def ambush(game, *dice):
    game.do(cmd.StartFight(*game.ids("A", "B"), aggressive=True), *dice)


def effect(game, bearer, anchor, edge, left=1, **modifiers):
    game.do(
        cmd.AddEffect(game.ids(bearer), Effect("rage", duration=Duration(game[anchor].id, edge, left), **modifiers))
    )


@pytest.mark.parametrize("aggressive", [True, False])
def test_t1_a_fight_starts_by_aggression_or_declaration(game, aggressive):
    game.add("A", HEROES)
    game.add("B")
    with refused(Reason.NOT_STARTED):
        game.next()
    game.do(cmd.StartFight(*game.ids("A", "B"), aggressive), 5, 9)
    assert (game.state.stage, game.state.round, game.actor) == ("running", 1, "A" if aggressive else "B")


def test_t2_the_highest_acts_first_with_no_criticals(game):
    game.add("A", HEROES, initiative=-5)
    game.add("B", initiative=15)
    game.start(A=20, B=1, C=17)
    assert [(name, game.score(name)) for name in game.order] == [("C", 17), ("B", 16), ("A", 15)]
    assert game.next(3) == ["B", "A", "C"]
    assert game.state.round == 2


def test_t2_d100_and_a_shared_roll(game):
    game.rules(initiative_die=100, shared_initiative=True)
    game.add("A", HEROES)
    game.add("Orc", count=3)
    game.do(cmd.StartFight(), 40, 95)
    assert game.order == ["Orc 1", "Orc 2", "Orc 3", "A"]
    assert game.question is None


def test_t3_tied_combatants_reroll(game):
    game.start(A=12, B=12, C=12, D=11)
    game.answer(5, 5, 1, 2, 9)
    assert [(name, game.score(name)) for name in game.order] == [("B", 12), ("A", 12), ("C", 12), ("D", 11)]


@pytest.mark.parametrize(("dice", "order"), [((9, 1, 2), "XJAB"), ((9, 1, 20), "XAJB"), ((5, 5, 9, 1, 2), "XABJ")])
def test_t3_a_late_joiner_leaves_the_others_order_alone(game, dice, order):
    game.start(X=20, A=12, B=12)
    game.answer(7, 3)
    game.add("J")
    game.answer(12, *dice)
    assert "".join(game.order) == order


@pytest.mark.parametrize(("aggressive", "score"), [(True, 104), (False, 4)])
def test_t4_only_an_aggressive_start_gives_100(game, aggressive, score):
    game.add("A", HEROES, initiative=1)
    game.add("B")
    game.do(cmd.StartFight(*game.ids("A", "B"), aggressive), 3, 20)
    assert game.score("A") == score


def test_t5_the_opening_blow_is_stealthy_and_the_second_is_not(game):
    game.rules(stealth_bonus=2)
    game.add("A", HEROES)
    game.add("B", trained=True)
    ambush(game, 3, 20)
    assert game.question.modifier == 2
    game.session.amend(blow(*game.ids("A", "B"), length=2))
    game.answer(8, 6)
    assert game["B"].health == 27
    assert game.question.modifier == 0
    game.answer(15)
    assert isinstance(game.question, ParryRoll)


def test_t5_an_initiator_who_is_not_first_has_no_stealth(game):
    game.add("A", HEROES)
    game.add("B", trained=True, initiative=200)
    ambush(game, 3, 3)
    assert (game.actor, game.question) == ("B", None)
    game.next()
    game.strike("A", "B", 15)
    assert isinstance(game.question, ParryRoll)


def test_t6_an_attack_on_an_outsider_resolves_before_they_join(game):
    game.add("A", HEROES)
    game.add("J", reserve=True)
    game.start(A=15, B=5)
    game.strike("A", "J", 15, 4, 18)
    assert isinstance(game.question, InterruptChoice)
    assert game.session.pending.state.get(game["J"].id).health == 26
    game.answer("interrupt")
    assert (game.actor, game["J"].reserve, game.state.turns[-1].stealthy) == ("J", False, False)


def test_t6_an_outsiders_attack_happens_on_their_turn(game):
    game.start(A=15, B=5)
    game.add("Slow", reserve=True)
    game.add("Quick", reserve=True)
    game.strike("Slow", "A", 9)
    assert (game.actor, game.question, game.score("Slow")) == ("A", None, 9)
    game.strike("Quick", "A", 16, "interrupt", 12, 7)
    assert (game.actor, game["A"].health) == ("Quick", 23)


def test_t7_a_joiner_lowers_initiative_to_act_at_once_for_good(game):
    game.start(X=17, A=15, B=5)
    game.next()
    game.add("J")
    game.answer(18, "interrupt")
    assert (game.actor, game.score("J")) == ("J", 15)
    assert game.next(5) == ["A", "B", "X", "J", "A"]


@pytest.mark.parametrize(("answers", "actors"), [((9,), "JBAJ"), ((18, "wait"), "BJAB")])
def test_t7_a_joiner_who_waits(game, answers, actors):
    game.start(A=15, B=5)
    game.add("J")
    game.answer(*answers)
    assert "".join(game.next(4)) == actors


def test_t7_is_switched_off_with_its_rule_text(game):
    game.rules(ambush_and_joining=False)
    game.add("A", HEROES)
    game.add("B")
    with refused(Reason.RULE_IS_OFF):
        ambush(game)
    game.start(A=15, B=5)
    game.add("J")
    game.answer(18)
    assert (game.actor, game.question) == ("A", None)


def test_t8_interruptions_nest_and_resuming_is_no_new_turn(game):
    game.start(A=15, B=5)
    game.edit("A", reaction="spent")
    effect(game, "A", "A", "start", 3)
    game.strike("A", "B", 15, 8, length=3)
    for name in "JK":
        game.add(name)
        game.answer(19, "interrupt")
        assert (game.actor, game.question) == (name, None)
    assert game.next(2) == ["J", "A"]
    assert isinstance(game.question, AttackRoll)
    assert game.question.swing.blow == 2
    assert (game["A"].reaction, game["A"].effects[0].duration.left) == ("spent", 3)


def test_t8_one_who_fell_meanwhile_is_skipped(game):
    game.start(A=15, B=5)
    game.strike("A", "B", 15)
    game.add("J")
    game.answer(19, "interrupt")
    game.hurt("A", 99)
    assert game.next() == ["B"]
    assert game.session.drafts == ()


def test_t8_a_series_interrupted_by_its_own_target_goes_on_afterwards(game):
    game.start(A=15, B=5)
    game.add("J", reserve=True)
    game.strike("A", "J", 15, 8, 19, "interrupt", length=2)
    assert (game.actor, game.question) == ("J", None)
    game.next()
    assert game.question.swing.blow == 2


@pytest.mark.parametrize(
    "change",
    [*({"status": s} for s in ("dying", "revivable", "dead", "fled", "captured")), {"reserve": True}],
)
def test_t9_turns_skip_those_who_are_out(game, change):
    game.start(A=15, B=10, C=5)
    game.edit("B", **change)
    assert game.next(2) == ["C", "A"]


def test_t9_editing_initiative_gives_and_takes_no_turn(game):
    game.start(A=15, B=10, C=5, D=3)
    game.next()
    game.do(cmd.SetInitiative(game["A"].id, 1))
    game.do(cmd.SetInitiative(game["D"].id, 20))
    game.do(cmd.SetInitiative(game["B"].id, 2))
    assert "".join(game.next(6)) == "DCDCBA"


def test_t10_effects_modify_hurt_and_end(game):
    game.start(A=15, B=10)
    effect(game, "B", "B", "start", 2, health=-3, defence=4)
    effect(game, "A", "A", "end", attack=2)
    game.strike("A", "B", 11)
    assert game.events(ev.AttackRolled)[-1].outcome == "failure"
    assert game.events(ev.AttackRolled)[-1].swing.bonus[-1] == Term("effect", 2, "rage")
    game.next()
    assert game["A"].effects == ()
    game.next(6)
    assert (game["B"].health, game["B"].effects) == (24, ())


@pytest.mark.parametrize("removed", [False, True])
def test_t10_an_effect_ticks_at_the_place_of_one_who_is_out(game, removed):
    game.start(A=15, B=12, C=10, D=5)
    effect(game, "A", "C", "end")
    game.do(cmd.Remove(game.ids("C")) if removed else cmd.Edit(game.ids("C"), {"status": "dead"}))
    game.next()
    assert len(game["A"].effects) == 1
    assert game.next() == ["D"]
    assert game["A"].effects == ()


def test_t10_poison_that_fells_its_bearer_passes_the_turn_on(game):
    game.start(A=15, B=12, C=10)
    game.do(cmd.AddEffect(game.ids("B"), Effect("poison", health=-30)))
    assert game.next() == ["C"]
    assert game["B"].status == "dead"


def test_t10_regeneration_raises_the_dying_for_their_turn(game):
    game.add("A", HEROES, kind="hero")
    game.start(A=5, B=12)
    game.do(cmd.AddEffect(game.ids("A"), Effect("troll blood", health=2)))
    game.hurt("A", 30)
    assert game.next() == ["A"]
    assert game["A"].health == 2


def test_the_gm_can_hand_out_a_turn_and_correct_the_round(game):
    game.start(A=15, B=12, C=10)
    game.do(cmd.GiveTurn(game["C"].id), "anyway")
    game.do(cmd.SetRound(7))
    assert (game.actor, game.state.round) == ("C", 7)
    assert game.next(3) == ["A", "B", "A"]


def test_blanks_on_the_initiative_sheet_are_rolled_and_typed_dice_stay(game):
    game.use_app_dice()
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    game.add("A", HEROES, initiative=100)
    game.add("Orc", count=30)
    game.do(cmd.StartFight(), 13)
    game.session.roll()
    assert not isinstance(game.question, TieRoll)
    assert (game.score("A"), len(game.order)) == (113, 31)
