import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.battle import Army, Unit
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import PoolBonus
from druzhina_core.refusal import Reason
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import yet_to_roll
from playing import FOES, HEROES, OURS, THEIRS, refused

HELD, LIGHT = "111111", ("411111", 3)


def verdict(game):
    events = game.events(ev.HeroRolled)
    pending = [event for event in getattr(game.session.pending, "events", ()) if isinstance(event, ev.HeroRolled)]
    return (events + pending)[-1].roll.verdict


def guards(game, *names):
    game.do(cmd.AddBodyguards(game["Gotem"].id, names, "guard"))
    return [str(guard.id) for guard in game["Gotem"].bodyguards]


def test_m1_the_pool(battle):
    battle.edit("Gotem", conduct="heroism")
    assert [term.value for term in battle.question.pool] == [7, 2, -2, -2]
    assert len(battle.question.dice.sides) == 5
    battle.do(cmd.EditArmy(THEIRS, {"penalty": 30}), "anyway")
    assert len(battle.question.dice.sides) == 1


@pytest.mark.parametrize(
    ("conduct", "skill", "limit", "warned"),
    [
        ("heroism", 4, 3, True),
        ("heroism", 5, 3, False),
        ("front", 1, 3, False),
        ("heroism", 4, 0, False),
        ("insane", 7, 6, True),
    ],
)
def test_m1_a_conduct_that_leaves_a_tiny_pool_draws_a_warning(battle, conduct, skill, limit, warned):
    battle.rules(tiny_pool=limit)
    battle.edit("Gotem", conduct=conduct, skill=skill)
    assert getattr(battle.question, "breach", "") == ("tiny_pool" if warned else "")
    battle.answer(*["anyway"] * warned)
    battle.answer("2" * len(battle.question.dice.sides))
    assert battle.events(ev.Overruled) == [ev.Overruled("tiny_pool", battle["Gotem"].id)] * warned


@pytest.mark.parametrize(("size", "penalty"), [(1, 0), (3, 0), (4, 1), (7, 2), (10, 3)])
def test_m1_the_penalty_follows_the_squad_size(size, penalty):
    assert armies.penalty(Army(1, "", 1, squad_size=size)) == penalty


@pytest.mark.parametrize(
    ("settings", "successes"),
    [
        ({}, 1),
        ({"ones_subtract": False}, 3),
        ({"success_from": 5}, 0),
        ({"success_from": 5, "ones_subtract": False}, 1),
    ],
)
def test_m2_reading_a_pool(battle, settings, successes):
    battle.rules(**settings)
    battle.answer("1123445")
    assert (verdict(battle).successes, verdict(battle).passed) == (successes, successes > 0)


def test_m2_the_wrong_number_of_dice_is_refused(battle):
    with refused(Reason.WRONG_DICE_COUNT, given=5, needed=7):
        battle.answer("11335")


@pytest.mark.parametrize(("conduct", "cancelled", "wounds"), [("front", 1, 1), ("rear", 2, 0)])
def test_m3_successes_cancel_ones_by_conduct(battle, conduct, cancelled, wounds):
    battle.edit("Gotem", conduct=conduct)
    battle.answer("1 1 2 3 4 4 5")
    assert (verdict(battle).successes, verdict(battle).cancelled, verdict(battle).wounds) == (1, cancelled, wounds)


def test_m3_a_conduct_of_the_tables_own_rounds_down(battle):
    battle.rules(conducts=[{"id": "own", "dice": 0, "army_bonus": 1, "needed": 4, "cancels": 0.5}])
    battle.answer("1144555")
    assert (verdict(battle).passed, verdict(battle).cancelled) == (False, 1)


def test_m4_insane_heroism_cancels_nothing(battle):
    battle.edit("Gotem", conduct="insane", skill=9)
    battle.answer("1145666")
    assert (verdict(battle).passed, verdict(battle).wounds, verdict(battle).army_bonus) == (True, 2, 4)


def test_m5_failed_heroism_gives_no_bonus(battle):
    battle.edit("Gotem", conduct="heroism")
    battle.answer("11335")
    assert (verdict(battle).passed, verdict(battle).army_bonus, verdict(battle).wounds) == (False, 0, 2)


def test_m5_bonuses_add_up_for_one_turn(battle):
    battle.add("Bor", HEROES, skill=7)
    battle.edit("Gotem", conduct="heroism")
    battle.edit("Bor", conduct="insane")
    battle.answer("22345", "266")
    assert [term.value for term in battle.question.pool] == [5, 2, 4]
    battle.do(cmd.NextBattleTurn(), "22222", "222")
    assert [term.value for term in battle.question.pool] == [5]


@pytest.mark.parametrize(
    ("changes", "piercing"),
    [
        ({}, 3),
        ({"units": (Unit("", 10, 1), Unit("", 10, 4))}, 4),
        ({"units": (Unit("", 90, 1), Unit("", 10, 5))}, 2),
        ({"piercing": 0}, 1),
    ],
)
def test_m6_piercing_is_the_average_plus_one(battle, changes, piercing):
    battle.do(cmd.EditArmy(THEIRS, changes))
    battle.answer("1222222")
    assert battle.question.threat.piercing == piercing


@pytest.mark.parametrize(
    ("armour", "dice", "target", "maximum", "severity"),
    [
        (7, "456661", 4, 4, 4),
        (7, "453321", 4, 4, 2),
        (7, "333321", 4, 4, 0),
        (0, "222222", 2, 5, 5),
        (9, "666111", 6, 2, 2),
        (30, "666666", 6, 1, 1),
    ],
)
def test_m7_damage_dice(battle, armour, dice, target, maximum, severity):
    battle.edit("Gotem", armour=armour)
    battle.answer("1222222")
    assert (battle.question.threat.target, battle.question.threat.maximum) == (target, maximum)
    battle.answer(dice, *([3] if severity else []))
    assert [wound.severity for wound in battle["Gotem"].wounds] == ([severity] if severity else [])


@pytest.mark.parametrize(("face", "location"), list(enumerate(["leg", "arm", "torso", "torso", "torso", "head"], 1)))
def test_m8_locations(battle, face, location):
    battle.answer("1222222", "411111", face)
    assert battle["Gotem"].wounds == (Wound(1, location),)


@pytest.mark.parametrize(
    ("armour", "answers", "status"),
    [
        (0, ("222221", 3, HELD), "dying"),
        (7, ("444411", 3, "444111", 3), "dying"),
        (7, ("444411", 3, "441111", 3), "active"),
    ],
)
def test_m9_wounds_leave_one_dying_whatever_their_health(battle, armour, answers, status):
    battle.edit("Gotem", armour=armour)
    battle.answer("1122222", *answers)
    assert (battle["Gotem"].status, battle["Gotem"].health) == (status, 30)


def test_m10_the_tally_and_the_gms_outcome(battle):
    for ours, theirs in (("44442", "44422"), ("44222", "44422"), ("44222", "14442"), ("66666", "22222")):
        battle.answer("2222222", ours, theirs)
        battle.do(cmd.NextBattleTurn())
    assert [turn.winner for turn in battle.state.battle.turns] == [OURS, THEIRS, None, OURS, None]
    assert battle.state.battle.turns_won(OURS) == 2
    battle.do(cmd.EndBattle(OURS, ends_encounter=True))
    assert battle.state.ending == Ending("battle", (HEROES,))


def test_b1_the_rule_can_be_switched_off(battle):
    guards(battle, "Tim")
    battle.answer("1222222")
    assert isinstance(battle.question, q.BodyguardChoice)
    battle.rules(bodyguards=False)
    assert isinstance(battle.question, q.WoundRoll)


@pytest.mark.parametrize(("face", "status", "wounds"), [(3, "active", (Wound(3),)), (5, "dead", ())])
def test_b1_a_linked_bodyguard_is_out_and_then_bears_the_fate(battle, face, status, wounds):
    battle.add("Tim", HEROES)
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, link=battle["Tim"].id))
    battle.answer("1222222", str(battle["Gotem"].bodyguards[0].id))
    assert yet_to_roll(battle.state) == []
    battle.start(Gotem=10, Tim=5, Orc=3)
    assert battle.next() == ["Orc"]
    battle.do(cmd.EndBattle(None), face)
    assert (battle["Tim"].status, battle["Tim"].wounds, battle["Tim"].standing) == (status, wounds, face < 5)


def test_b1_a_linked_bodyguard_must_be_active(battle):
    battle.add("Tim", HEROES)
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, link=battle["Tim"].id))
    battle.edit("Tim", status="fled")
    battle.answer("1222222")
    assert isinstance(battle.question, q.WoundRoll)


def test_b2_three_wounds_and_two_bodyguards(battle):
    tim, fang = guards(battle, "Tim", "Fang")
    battle.answer("1112222", fang, tim, *LIGHT)
    assert [hit.bodyguard.name for hit in battle.events(ev.BodyguardHit)] == ["Fang", "Tim"]
    assert len(battle.events(ev.WoundRolled)) == 1


def test_b3_a_bodyguard_stays_out_in_later_turns(battle):
    tim, fang = guards(battle, "Tim", "Fang")
    battle.answer("1222222", tim)
    battle.do(cmd.NextBattleTurn(), "1222222")
    assert battle.question.options == (fang, "nobody")


def test_b4_each_who_was_hit_rolls_once_after_the_battle(battle):
    *hit, _ = guards(battle, "A", "B", "C", "Unhurt")
    battle.answer("1112222", *hit)
    with refused(Reason.BATTLE_NOT_OVER):
        battle.do(cmd.RollFates())
    battle.do(cmd.EndFight(Ending("ruling")), 4, 5, 6)
    assert [guard.fate for guard in battle["Gotem"].bodyguards] == [4, 5, 6, 0]
    with refused(Reason.ALL_HAVE_ROLLED):
        battle.do(cmd.RollFates())


def test_several_bodyguards_at_once_are_numbered(battle):
    for _ in range(2):
        battle.do(cmd.AddBodyguards(battle["Gotem"].id, ("Guard",), count=2))
    assert [guard.name for guard in battle["Gotem"].bodyguards] == ["Guard 1", "Guard 2", "Guard 3", "Guard 4"]


def test_a_restart_between_two_wounds_resumes_at_the_second(battle):
    battle.answer("1122222", *LIGHT)
    battle.restart()
    assert (battle.question.number, battle.question.of) == (2, 2)
    battle.answer("441111", 6)
    assert battle["Gotem"].wounds == (Wound(1, "torso"), Wound(2, "head"))


def test_a_personal_turn_and_a_battle_roll_in_one_round_warn(battle):
    battle.add("Bor", HEROES, bonuses=(PoolBonus("luck", -2),))
    battle.start(Gotem=15, Bor=10, Orc=5)
    battle.do(cmd.RollInBattle(battle.ids("Gotem")))
    assert battle.question.breach == "turn_and_battle"
    battle.answer("anyway", "2222222", "2")
    battle.do(cmd.NextTurn())
    assert (battle.question.breach, battle.question.who) == ("turn_and_battle", battle["Bor"].id)
    battle.answer("skip")
    assert [battle.actor, *battle.next(2)] == ["Orc", "Gotem", "Bor"]


def test_one_command_rolls_for_all_who_have_not(battle):
    battle.use_app_dice()
    battle.add("Guard", HEROES, count=5)
    battle.add("Orc")
    battle.answer("2222222")
    battle.do(cmd.RollInBattle(app_dice=True))
    rolls = battle.state.battle.turns[-1].rolls
    assert (len(rolls), rolls[battle["Gotem"].id].faces) == (6, (2,) * 7)
    assert isinstance(battle.question, q.ArmyPoolRoll)


def test_m10_a_turn_after_the_declared_end_needs_a_ruling(game):
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())
    game.session.cancel()
    game.do(cmd.EndBattle(None))
    game.do(cmd.NextBattleTurn())
    assert (game.question.breach, game.state.battle.under_way) == ("battle_resumed", False)
    game.answer("anyway")
    assert (len(game.state.battle.turns), game.state.battle.under_way) == (2, True)


def test_a_bodyguard_is_renamed_moved_and_removed(battle):
    battle.session.cancel()
    battle.add("Asta", HEROES)
    tim, lel = map(int, guards(battle, "Tim", "Lel"))
    battle.do(cmd.EditBodyguard(tim, {"name": " Old  Tim ", "role": "squire"}))
    assert [(one.name, one.role) for one in battle["Gotem"].bodyguards] == [("Old Tim", "squire"), ("Lel", "guard")]
    battle.do(cmd.EditBodyguard(lel, {"ward": battle["Asta"].id}))
    assert [[one.id for one in battle[name].bodyguards] for name in ("Gotem", "Asta")] == [[tim], [lel]]
    battle.do(cmd.RemoveBodyguards((lel,)))
    assert [len(battle[name].bodyguards) for name in ("Gotem", "Asta")] == [1, 0]
    with refused(Reason.NO_SUCH_COMBATANT):
        battle.do(cmd.RemoveBodyguards((lel,)))


def test_a_linked_bodyguard_follows_the_gms_edit_and_never_guards_themselves(battle):
    battle.add("Tim", HEROES)
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, link=battle["Tim"].id))
    (guard,) = battle["Gotem"].bodyguards
    for turn in (1, 0):
        battle.do(cmd.EditBodyguard(guard.id, {"hit_in_turn": turn}))
        assert battle["Tim"].shielded == bool(turn)
    with refused(Reason.CANNOT_GUARD):
        battle.do(cmd.EditBodyguard(guard.id, {"ward": battle["Tim"].id}))


def test_an_army_can_be_removed_until_it_has_fought(battle):
    battle.do(cmd.AddArmies((FOES,)))
    battle.do(cmd.RemoveArmy(max(battle.state.battle.armies)))
    assert list(battle.state.battle.armies) == [OURS, THEIRS]
    battle.answer("2222222", "44444", "22222")
    with refused(Reason.ARMY_HAS_FOUGHT):
        battle.do(cmd.RemoveArmy(THEIRS))


def test_b1_a_linked_bodyguard_rolls_a_pool_only_if_the_gm_says_so(battle):
    battle.add("Tim", HEROES)
    guards(battle, "Tim")
    assert yet_to_roll(battle.state) == [battle["Gotem"]]
    battle.rules(bodyguards=False)
    assert battle["Tim"] in yet_to_roll(battle.state)
    battle.rules(bodyguards=True)
    battle.edit("Tim", conduct="front")
    assert battle["Tim"] in yet_to_roll(battle.state)


@pytest.mark.parametrize(("face", "left"), [(3, ("active", 30, (Wound(3),))), (5, ("dead", 0, ()))])
def test_b4_a_linked_bodyguards_fate_is_one_event_and_the_dead_keep_no_health(battle, face, left):
    battle.add("Tim", HEROES)
    (tim,) = guards(battle, "Tim")
    battle.answer("1222222", tim)
    battle.do(cmd.EndBattle(OURS), face)
    battle.restart()
    assert (battle["Tim"].status, battle["Tim"].health, battle["Tim"].wounds) == left
    assert [type(event) for event in battle.session.last.events] == [ev.FateRolled]
