from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from druzhina_core.analysis.ability_odds import TargetOdds, use_odds
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Effect
from druzhina_core.model.commands import Use
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Place, Turn
from druzhina_core.model.sheet import Ability, Sheet, Skill
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.fight.abilities import use
from staging import FOES, HEROES, changed, every_way, stage

USER, ORC, IMP = 11, 12, 13
BOTH = (ORC, IMP)
CHECK = {"resolve": "check", "aim": "several", "skill": "Agility", "difficulty": 14}
HELP = {"resolve": "automatic", "damage": ""}
PARTS = (
    Ability("claw", 5, "3"),
    Ability("dart", 0, "1d3", resolve="automatic"),
    Ability("hail", 0, "1d3", resolve="automatic", aim="several"),
    Ability("roar", 0, "1d2+1", **CHECK),
    Ability("trip", condition=Condition("prone", defence=-5, check=-4), resolve="check", damage=""),
    Ability("rage", aim="self", condition=Condition("raging", attack=3, damage=2), **HELP),
    Ability("rest", aim="self", healing="1d3", **HELP),
    Ability("burst", 0, "1d2*3", resolve="automatic", aim="self"),
)


def field(ability, stealthy=False, rules=None, orc=None, **changes):
    state = stage(
        (Sheet("User", 9, abilities=(ability, *PARTS)), HEROES),
        (Sheet("Orc", 6, kind="hero", defence=13, skills=(Skill("Agility", 2),), **(orc or {})), FOES),
        (Sheet("Imp", 3, resists=("fire",)), FOES),
        **(rules or {}),
    )
    state = changed(changed(state, USER, health=5), ORC, **{"health": 4, **changes})
    order = tuple(Place(who, 0) for who in state.combatants)
    return replace(state, round=1, order=order, turns=(Turn(USER, 1, stealthy),))


def routine(*names):
    return Ability("routine", damage="", routine=names)


def plain_choice(question):
    """No counterattack, no new target, and a mishap that changes no later roll."""
    if isinstance(question, q.MishapChoice):
        return "dropped_weapon"
    return question.options[-1 if isinstance(question, q.CounterChoice | q.TargetChoice) else 0]


def walk(state, command):
    damage, healing, fell = Counter(), Counter(), Counter()
    for table, _, chance in every_way(state, lambda table: use(table, command), plain_choice):
        health = {who: one.health for who, one in state.combatants.items()}
        for event in table.events:
            if isinstance(event, ev.Damaged):
                damage[event.who] += chance * event.amount
            elif isinstance(event, ev.Healed):
                healing[event.who] += chance * (event.health - health[event.who])
            if isinstance(event, ev.Damaged | ev.Healed):
                health[event.who] = event.health
        for who, one in table.state.combatants.items():
            fell[who] += chance * (state.combatants[who].status == "active" != one.status)
    return damage, healing, fell


def test_s2_the_mean_damage_of_a_check():
    assert use_odds(field(Ability("fire", 0, "3d6", **CHECK)), Use(USER, 0, (ORC,)))[ORC].mean_damage == Fraction(
        311, 40
    )


FIRE = Ability("fire", 0, "1d3*2", damage_type="fire", more_damage=(Damage("1"),), **CHECK)


@pytest.mark.parametrize(
    ("state", "options"),
    [
        (field(FIRE, temporary=2), {}),
        (
            field(replace(FIRE, on_pass="nothing"), effects=(Effect("dizzy", check=3, rolls="disadvantage"),)),
            {"targets": (ORC,)},
        ),
        (field(FIRE), {"rulings": {ORC: "pass", IMP: "fail"}}),
        (field(FIRE), {"rulings": {ORC: "spare"}, "targets": (ORC, USER)}),
        (field(replace(FIRE, aim="one")), {}),
        (field(replace(FIRE, resolve="automatic", healing="1d3-1")), {}),
        (field(Ability("mend", healing="2d3", aim="several", **HELP), health=0, status="dying"), {}),
        (field(Ability("potion", healing="1d6", **HELP)), {"targets": ()}),
        (field(Ability("sweep", 4, "4", aim="several"), True, {"stealth_bonus": 5}, {"trained": True}), {}),
        (field(Ability("sweep", 4, "4", aim="several"), True, {"stealth_bonus": 5}), {"targets": (IMP, ORC)}),
        (field(routine("claw", "claw"), orc={"trained": True}, health=6), {"targets": (ORC,)}),
        (field(routine("dart", "dart", "claw")), {"targets": (IMP, ORC)}),
        (field(routine("hail", "hail", "dart", "dart")), {}),
        (field(routine("roar", "dart", "dart")), {}),
        (field(routine("trip", "claw", "dart")), {"targets": (ORC,)}),
        (field(routine("rage", "claw", "hail")), {}),
        (field(routine("dart", "dart", "rest")), {"targets": (IMP,)}),
        (field(routine("burst", "claw")), {"targets": (IMP,)}),
        (field(routine("dart", "dart", "dart")), {"targets": (IMP,), "aims": {2: ORC}}),
    ],
)
def test_use_odds_match_a_walk_through_the_rules(state, options):
    command = Use(USER, 0, **{"targets": BOTH, **options})
    odds, (_, healing, fell) = use_odds(state, command), walk(state, command)
    outlasting = state
    for who in state.combatants:
        outlasting = changed(outlasting, who, temporary=1000)
    damage, _, _ = walk(outlasting, command)
    nothing = TargetOdds(0, 0, 0)
    walked = {who: TargetOdds(damage[who], healing[who], fell[who]) for who in state.combatants}
    assert {who: odds.get(who, nothing) for who in state.combatants} == walked
    assert set(walked.values()) != {nothing}


def test_copies_in_a_crowd_differ_by_their_health_and_rulings():
    imp = Sheet("Imp", 4)
    state = changed(stage((Sheet("User", 9, abilities=(FIRE,)), HEROES), *[(imp, FOES)] * 40), 20, health=1)
    odds = use_odds(state, Use(USER, 0, tuple(range(12, 52)), rulings={21: "spare"}))
    assert odds[20].fell > odds[12].fell == odds[51].fell > odds[21].fell == 0


@pytest.mark.parametrize(
    ("ability", "command"),
    [
        (FIRE, Use(99, 0, BOTH)),
        (FIRE, Use(USER, 99, BOTH)),
        (FIRE, Use(USER, 0, (99,))),
        (FIRE, Use(USER, 0)),
        (routine("claw"), Use(USER, 0, (USER,))),
        (routine("claw", "wings"), Use(USER, 0, BOTH)),
        (routine("claw", "claw"), Use(USER, 0, BOTH, aims={1: 99})),
        (replace(FIRE, damage="1000d1000"), Use(USER, 0, BOTH)),
        (replace(FIRE, damage="1d1000", more_damage=(Damage("1d1000"),)), Use(USER, 0, BOTH)),
    ],
)
def test_no_odds_for_what_is_impossible_or_too_large(ability, command):
    assert use_odds(field(ability), command) is None
