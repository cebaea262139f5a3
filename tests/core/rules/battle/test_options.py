"""M12's options, and the conduct table of earlier files."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.pool_odds import battle_odds
from druzhina_core.campaign.records import record_of
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Wound
from druzhina_core.model.house_rules import CONDUCTS, Conduct, HouseRules
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import leader
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.transfer.importing import import_archive
from places import RELEASES
from playing import FOES, HEROES, OURS, THEIRS
from staging import FIRST, changed, play_batch, stage, with_armies

RELEASE_1 = RELEASES / "1"
EARLIER = (*CONDUCTS[:2], Conduct("heroism", -2, 2, 1, 1), Conduct("insane", -4, 4, 1, 0))
QUIET = "2222222"


def strengths(game):
    return [army.strength for army in game.state.battle.armies.values()]


def test_m12_both_options_are_off_by_default(battle):
    battle.edit("Gotem", wounds=(Wound(4),))
    battle.answer(QUIET, "66666", "22222")
    assert (strengths(battle), battle.events(ev.ArmyWeakened)) == ([5, 5], [])


@pytest.mark.parametrize(
    ("ours", "theirs", "left"), [("62222", "22222", [5, 3]), ("22222", "62222", [3, 5]), ("62222", "62222", [5, 5])]
)
def test_m12_the_army_that_loses_a_turn_loses_strength(battle, ours, theirs, left):
    battle.rules(army_loss=2)
    battle.answer(QUIET, ours, theirs)
    battle.restart()
    assert strengths(battle) == left


def test_m12_rolling_a_turn_again_does_not_lose_it_twice(battle):
    battle.rules(army_loss=2)
    battle.answer(QUIET, "66666", "22222")
    battle.do(cmd.RollArmies(), "22222", "66666")
    assert (strengths(battle), battle.state.battle.strength_lost(THEIRS)) == ([3, 5], 0)


def test_m12_a_rout_proposes_the_outcome_whatever_the_tally(battle):
    battle.answer(QUIET, "22222", "66666")
    battle.rules(army_loss=9)
    battle.do(cmd.NextBattleTurn(), QUIET, "66666", "22222")
    state = battle.state
    assert (strengths(battle), armies.rout_decides(state), leader(state), state.battle.outcome) == (
        [5, 0],
        True,
        OURS,
        None,
    )
    battle.do(cmd.NextBattleTurn(), QUIET, "66666", "2")
    assert len(battle.events(ev.ArmyWeakened)) == 1
    battle.do(cmd.EditArmy(THEIRS, {"strength": 2}))
    assert not armies.rout_decides(battle.state)


def test_m12_a_routed_army_drops_out_while_its_ally_fights_on(battle):
    battle.rules(army_loss=2)
    battle.do(cmd.AddArmies((FOES,)))
    battle.do(cmd.EditArmy(THEIRS, {"strength": 1}))
    ally = max(battle.state.battle.armies)
    battle.answer(QUIET, "66666", "2", "22222")
    assert (strengths(battle), armies.rout_decides(battle.state)) == ([5, 0, 3], False)
    assert armies.enemy_of(battle.state, battle["Gotem"]).id == ally
    battle.do(cmd.NextBattleTurn(), "2" * 9, "22222", "666")
    assert (list(battle.state.battle.turns[-1].armies), strengths(battle)) == ([OURS, ally], [3, 0, 3])


@pytest.mark.parametrize(("severities", "dice"), [((2,), 7), ((1, 2), 6), ((4, 2), 5)])
def test_m12_wounds_cost_a_die_for_every_so_many_points(battle, severities, dice):
    battle.rules(wound_penalty=3)
    battle.edit("Gotem", wounds=tuple(map(Wound, severities)))
    assert len(battle.question.dice.sides) == dice


def test_m12_the_odds_and_the_forecast_follow_wound_penalties():
    def wounded(skill, **rules):
        state = with_armies(stage((Sheet("Hero", 10, skill=skill), HEROES), **rules))
        state = changed(state, FIRST, wounds=(Wound(4),))
        return battle_odds(state, state.combatants[FIRST], CONDUCTS[1]), play_batch(Plan(state, battle_turns=1), 0, 200)

    assert wounded(7, wound_penalty=2) == wounded(5) != wounded(7)


def test_m12_the_forecast_ends_a_battle_at_the_rout():
    tally = play_batch(Plan(with_armies(stage(army_loss=5)), battle_turns=30), 0, 200)
    assert (tally.undecided, sum(tally.wins.values())) == (0, 200)
    assert tally.rounds[1] > 120  # Only a drawn turn leads to a second.


@pytest.mark.parametrize("defaults", ["SELECT 1", "DELETE FROM settings WHERE key = 'house_rules'"])
def test_m13_the_upgrade_replaces_the_old_conduct_table_where_no_battle_has_begun(tmp_path, defaults):
    path = Path(shutil.copy(RELEASE_1 / "campaign.druzhina", tmp_path))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(defaults)
    with Campaign(path) as campaign:
        states = [campaign.open(one.id).state for one in campaign.listings()]
        tables = {(bool(one.battle.turns or one.ending), one.rules.conducts, one.rules.tiny_pool) for one in states}
        assert tables == {(False, CONDUCTS, 3), (True, EARLIER, 0)}
        assert (campaign.house_rules().conducts, campaign.house_rules().tiny_pool) == (CONDUCTS, 3)
        assert problems_of(campaign) == []


def test_an_export_without_stored_defaults_leaves_the_importers_conduct_table_alone(game):
    export = json.loads((RELEASE_1 / "export.json").read_bytes())
    export["settings"].pop("house_rules", None)
    import_archive(game.campaign, read_archive(export)[0], "replace")
    assert game.campaign.house_rules() == HouseRules()


@pytest.mark.parametrize("kept", [False, True])
def test_m13_the_upgrade_keeps_the_gms_own_rows_and_a_table_that_they_chose_to_keep(kept):
    tuned, own = replace(EARLIER[3], dice=-5), Conduct("own", 1, 0, 1, 1, "Skulking")
    rules = HouseRules(conducts=(replace(EARLIER[2], name="Daring"), tuned, own), tiny_pool=4)
    line = {"kind": "rules", "id": "", "creates": True, "values": json.loads(msgspec.json.encode(rules))}
    export = {"version": 2, "journal": [{"what": "edit", "id": "1", "lines": [line]}]}
    (entry,) = read_archive({**export, "settings": {"keeps_earlier_conducts": kept}})[0].journal
    present = replace(rules, conducts=(replace(CONDUCTS[2], name="Daring"), tuned, own))
    assert record_of(entry.lines[0]).rules == (rules if kept else present)
