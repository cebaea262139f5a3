import pytest
from msgspec.structs import replace

from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.repertoire import LeftOut, left_out
from druzhina_core.analysis.tactics_table import TacticsTable
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Wound
from druzhina_core.model.commands import EditSide
from druzhina_core.model.condition import Condition
from druzhina_core.model.encounter import Place, Turn
from druzhina_core.model.resources import STAMINA, Cost, own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.tactics import Tactics
from druzhina_core.refusal import Reason
from druzhina_core.rules.fight.turn_order import pass_turn
from playing import refused
from staging import FOES, HEROES, changed, play_batch, stage, with_tactics

ACTOR, FRIEND, OTHER_FRIEND, FOE = 11, 12, 13, 14
POST = Sheet("Post", 1000, abilities=())
SQUIRE = Sheet("Squire", 20, kind="hero", abilities=())
SURE = {"resolve": "automatic"}
DART = Ability("dart", 0, "5", **SURE)
BLAST = Ability("blast", 0, "3", aim="several", damage_type="fire", **SURE)
MEND = Ability("mend", 0, "", healing="4", **SURE)


def camp(*abilities, foes=(POST,) * 4, **sheet):
    actor = Sheet("Actor", 20, abilities=abilities, **sheet)
    state = stage((actor, HEROES), (SQUIRE, HEROES), (SQUIRE, HEROES), *[(foe, FOES) for foe in foes])
    order = tuple(Place(who, 100 - who) for who in state.combatants)
    return replace(state, round=1, order=order, passed=frozenset({ACTOR}), turns=(Turn(ACTOR, 1),))


def events_of(state, rounds=1, **tactics):
    seen = []

    class Recording(TacticsTable):
        def emit(self, event):
            assert not isinstance(event, ev.Overruled)
            seen.append(event)
            super().emit(event)

    table = Recording(with_tactics(state, {HEROES: Tactics(**tactics)}))
    while table.state.round <= rounds:
        table.act()
        pass_turn(table)
    return seen


def used(state, rounds=1, **tactics):
    return [event for event in events_of(state, rounds, **tactics) if isinstance(event, ev.AbilityUsed)]


def names(state, rounds=1, **tactics):
    return [event.name for event in used(state, rounds, **tactics)]


@pytest.mark.parametrize(
    ("area", "foes", "name", "reached"),
    [
        (1, (POST,) * 4, "dart", 1),
        (2, (POST,) * 4, "blast", 2),
        (6, (POST,) * 4, "blast", 4),
        (3, (POST,), "dart", 1),
        (3, (replace(POST, resists=("fire",)),) * 4, "dart", 1),
    ],
)
def test_an_area_is_used_when_it_adds_up_to_more(area, foes, name, reached):
    (event,) = used(camp(DART, BLAST, foes=foes), area=area)
    assert (event.name, len(set(event.targets))) == (name, reached)
    assert min(event.targets) >= FOE


def test_an_area_takes_the_weakest_if_the_side_does():
    state = changed(changed(camp(BLAST), FOE + 3, health=9), FOE + 1, health=50)
    assert used(state, area=2, target="weakest")[0].targets == (FOE + 3, FOE + 1)


@pytest.mark.parametrize("cost", [{"limit": own_limit(2)}, {"item": "Bolt"}, {"costs": (Cost(STAMINA, 2),)}])
def test_s6_the_best_is_used_while_it_can_be_paid_for(cost):
    state = camp(DART, Ability("bolt", 0, "9", **SURE, **cost), inventory=(Item("bolt", 2),), max_stamina=5)
    assert names(state, 4) == ["bolt", "bolt", "dart", "dart"]


def test_s6_a_spent_ability_waits_for_its_recharge():
    events = events_of(camp(DART, Ability("breath", 0, "9", limit=own_limit(recharge=5), **SURE)), 30)
    ready = [event.ready for event in events if isinstance(event, ev.ResourceRefilled)][:29]
    chosen = [event.name for event in events if isinstance(event, ev.AbilityUsed)]
    assert chosen == ["breath" if one else "dart" for one in (True, *ready)]
    assert set(ready) == {True, False}


def test_s6_a_series_is_no_longer_than_its_weapon_lasts():
    events = events_of(camp(Ability("pin", 30, "1", limit=own_limit(2))), blows="best")
    assert {event.swing.length for event in events if isinstance(event, ev.AttackRolled)} == {2}


def test_s7_a_routine_moves_on_from_the_fallen_and_needs_all_its_parts_paid():
    volley = Ability("volley", damage="", routine=("dart", "dart"))
    state = camp(replace(DART, limit=own_limit(3)), volley, foes=(replace(POST, max_health=5),) * 4)
    assert names(state, 3) == ["volley", "dart"]
    assert sum(isinstance(event, ev.StatusChanged) for event in events_of(state)) == 2


def test_s7_free_abilities_come_beside_the_turns_own():
    state = camp(DART, replace(DART, name="jab", damage="1", free=True), replace(MEND, free=True))
    assert names(state) == ["dart", "jab"]
    assert names(changed(state, FRIEND, health=3)) == ["mend", "dart", "jab"]


DYING = {"health": 0, "status": "dying"}


@pytest.mark.parametrize(
    ("healing", "friend", "other", "patient"),
    [
        ("low", {"health": 11}, {}, None),
        ("low", {"health": 10}, {}, FRIEND),
        ("low", {"health": 10}, {"health": 4}, OTHER_FRIEND),
        ("low", {"health": 1}, DYING, OTHER_FRIEND),
        ("low", {**DYING, "wounds": (Wound(5),)}, {"health": 0, "status": "dead"}, None),
        ("low", {"health": 1, "reserve": True}, {}, None),
        ("dying", {"health": 1}, {}, None),
        ("dying", DYING, {}, FRIEND),
        ("never", DYING, {}, None),
    ],
)
def test_whom_a_healer_heals(healing, friend, other, patient):
    state = changed(changed(changed(camp(DART, MEND), FRIEND, **friend), OTHER_FRIEND, **other), FOE, health=6)
    (event,) = used(state, healing=healing)
    assert (event.targets[0] if event.name == "mend" else None) == patient


def test_the_heal_that_brings_most_is_chosen_and_a_potion_is_for_its_owner():
    hymn, potion = (
        replace(MEND, name="hymn", healing="3", aim="several"),
        replace(MEND, name="potion", healing="9", aim="self"),
    )
    state = changed(camp(MEND, hymn, potion), FRIEND, health=2)
    assert names(state) == ["mend"]
    assert names(changed(state, OTHER_FRIEND, health=2)) == ["hymn"]
    assert names(changed(state, ACTOR, health=2)) == ["potion"]


def test_a_counterattack_is_the_best_blow_on_offer():
    blows = (Ability("bow", 9, "50", ranged=True), Ability("twig", 9, "1"), Ability("axe", 9, "8"))
    state = camp(Ability("slap", -30, "1"), foes=(replace(POST, abilities=blows, trained=True),), defence=5)
    state = changed(state, ACTOR, temporary=9999)
    swings = [event.swing for event in events_of(state, 3) if isinstance(event, ev.AttackRolled)]
    assert {(swing.weapon, swing.counter) for swing in swings if swing.attacker == FOE} == {
        ("axe", True),
        ("bow", False),
    }


def test_s10_a_stunning_blow_costs_its_target_every_turn():
    stun = Ability("stun", 0, "1", condition=Condition("stunned", skips_turn=True, lasts="rounds"), **SURE)
    killer = Sheet("Killer", 5, abilities=(Ability("doom", 0, "99", aim="several", **SURE),))
    assert play_batch(Plan(camp(stun, foes=(killer,))), 0, 5).wins[HEROES] == 5
    assert play_batch(Plan(camp(replace(stun, condition=None), foes=(killer,))), 0, 5).wins[HEROES] == 0


def test_the_abilities_that_are_left_out():
    grab = Ability("grab", 3, "", condition=Condition("held"))
    state = camp(
        DART,
        MEND,
        grab,
        Ability("maul", damage="", routine=("grab", "dart")),
        Ability("ward", damage="", temporary="5", **SURE),
        Ability("dive", damage="", routine=("dart", "wings")),
        replace(DART, name="bomb", item="bomb"),
        replace(DART, name="wish", limit=own_limit(1)),
        replace(DART, name="breath", limit=own_limit(recharge=5)),
    )
    assert left_out(changed(state, ACTOR, spent=(Cost("breath"), Cost("wish")))) == [
        LeftOut("Actor", "ward", "no_damage_or_healing"),
        LeftOut("Actor", "dive", "missing_part"),
        LeftOut("Actor", "bomb", "cannot_pay"),
        LeftOut("Actor", "wish", "cannot_pay"),
    ]
    assert left_out(changed(state, ACTOR, reserve=True)) == []


def test_an_area_reaches_someone(game):
    with refused(Reason.OUT_OF_RANGE):
        game.do(EditSide(HEROES, {"tactics": Tactics(area=0)}))
