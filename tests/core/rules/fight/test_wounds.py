"""M14: what wounds cost in a skirmish, and what a rest does for them."""

import pytest
from msgspec.structs import replace

from druzhina_core.analysis.appraisal import Appraisal
from druzhina_core.analysis.strike_odds import mean_damage
from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Turn
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.model.terms import Term, total
from druzhina_core.rules.roster.members import new_member
from staging import FIRST, FOES, HEROES, changed, stage

WOUNDS = (Wound(2, "arm"), Wound(3, "leg"))


@pytest.mark.parametrize(("points", "terms"), [(2, (Term("wounds", -2),)), (0, ()), (6, ())])
def test_m14_wounds_are_a_term_of_attacks_parries_and_checks(game, points, terms):
    game.add("A", HEROES, bonus=4, damage="3")
    game.add("B", trained=True, parry=1, defence=10)
    game.start(A=15, B=5)
    game.rules(wound_roll_penalty=points)
    for name in "AB":
        game.edit(name, wounds=WOUNDS)
    game.strike("A", "B", 15, 2)
    swing = game.events(ev.AttackRolled)[0].swing
    assert (swing.bonus, total(swing.defence)) == ((Term("base", 4), *terms), 10)
    assert game.events(ev.ParryRolled)[0].bonus == (Term("base", 1), *terms)
    game.do(cmd.Check(game.ids("A"), "Agility", 0, 10), 11)
    (checked,) = game.events(ev.Checked)
    assert (checked.terms, checked.outcome) == (terms, "failure" if terms else "success")


def test_m14_the_odds_and_the_forecast_tell_a_wounded_copy_from_a_whole_one():
    sheet = Sheet("Orc", 30, abilities=(Ability("axe", 4, "10"),), trained=True, parry=3)
    state = stage(*[(sheet, HEROES)] * 2, *[(sheet, FOES)] * 16, *[(sheet, HEROES)] * 16, wound_roll_penalty=2)
    whole, hurt, foe, hurt_foe = range(FIRST, FIRST + 4)
    state = changed(changed(state, hurt, wounds=WOUNDS), hurt_foe, wounds=WOUNDS)
    state = replace(state, round=1, turns=(Turn(whole, 1),))
    appraisal, pairs = Appraisal(state), [(whole, foe), (hurt, foe), (whole, hurt_foe)]
    means = [appraisal.mean_damage(state, state.get(who), 0, target) for who, target in pairs]
    assert means == [float(mean_damage(state, cmd.Use(who, 0, (target,)))) for who, target in pairs]
    assert means[1] < means[0] < means[2]
    assert [total(appraisal.first_swing(state, state.get(who), foe, 0, 1).bonus) for who in (whole, hurt)] == [4, 2]


@pytest.mark.parametrize(("rule", "ruling", "left"), [(0, None, [2, 3]), (2, None, [1]), (2, 0, [2, 3])])
def test_m14_a_rest_lowers_each_wound_unless_the_gm_rules_otherwise(game, rule, ruling, left):
    game.put(new_member("asta", Sheet("Asta", 9)))
    game.campaign.do(ask.Edit("party", "asta", {"wounds": WOUNDS}))
    game.campaign.do(ask.Edit("rules", "", {"rest_healing": rule}))
    game.campaign.do(ask.Rest(healing=ruling))
    assert [one.severity for one in game.member("Asta").vitals.wounds] == left
