import json
from pathlib import Path

import pytest

from druzhina_core.analysis.forecast import Arena, Plan
from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.battle.numbers import is_in_doubt
from druzhina_core.rules.roster.members import new_member
from druzhina_core.storage.archive import read_archive
from druzhina_core.transfer.importing import import_archive
from playing import FOES, HEROES, refused

OLD = {"skill": 5, "armour": 5, "unconfirmed": True}


def muster(game, **heroes):
    game.put(*(new_member(name, Sheet(name, 20, kind="hero", **sheet)) for name, sheet in heroes.items()))
    march(game)


def march(game):
    game.do(cmd.AddParty(HEROES))
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())


def numbers(game, *names):
    return [(game[name].sheet.skill, game[name].sheet.armour) for name in names]


def test_m15_one_question_covers_all_who_lack_numbers_and_survives_a_restart(game):
    muster(game, Asta={}, Bor={"skill": 5, "armour": 5}, Vera={"armour": 2}, Zlata=OLD, Yar=OLD | {"skill": 8})
    game.restart()
    assert game.question == q.BattleNumbersPrompt(game.ids("Asta", "Vera", "Zlata"))
    game.answer("7 6; 4к 3; 5, 5")
    assert numbers(game, "Asta", "Vera", "Zlata") == [(7, 6), (4, 3), (5, 5)]
    assert len(game.question.dice.sides) == 7
    game.session.undo()
    assert numbers(game, "Asta") == [(None, None)]


def test_m15_one_pair_for_all_leaves_what_a_sheet_states(game):
    muster(game, Asta={}, Vera={"armour": 2})
    game.answer("7 6")
    assert numbers(game, "Asta", "Vera") == [(7, 6), (7, 2)]


@pytest.mark.parametrize("text", ["", "7", "7 5 6", "seven 5", "-7 5", "2d6"])
def test_m15_nothing_is_made_up_for_a_short_or_unclear_answer(game, text):
    muster(game, Asta={}, Bor={})
    with refused(Reason.BAD_BATTLE_NUMBERS):
        game.answer(text)
    with refused(Reason.OUT_OF_RANGE):
        game.answer("100 5")
    assert isinstance(game.question, q.BattleNumbersPrompt)


def test_m15_a_latecomer_is_asked_before_their_pool(battle):
    battle.do(cmd.Add(Sheet("Asta", 20), HEROES))
    battle.answer("4444444")
    assert battle.question == q.BattleNumbersPrompt(battle.ids("Asta"))
    battle.answer("5 4", "444")
    assert numbers(battle, "Asta") == [(5, 4)]


def test_m15_answers_and_confirmations_go_home_and_are_not_asked_again(game):
    muster(game, Asta={}, Bor=OLD)
    game.answer("7 6 5 5")
    game.do(cmd.EndBattle(min(game.state.battle.armies), ends_encounter=True))
    game.do(cmd.ApplyResults())
    assert (game.member("Asta").sheet.skill, game.member("Asta").sheet.armour) == (7, 6)
    game.new_encounter()
    march(game)
    assert isinstance(game.question, q.HeroPoolRoll)


def test_m15_a_forecast_names_who_lacks_numbers_and_plays_with_unconfirmed_ones(game):
    muster(game, Asta={"skill": 7}, Bor=OLD)
    with refused(Reason.NO_BATTLE_NUMBERS, names="Asta"):
        Arena(Plan(game.state, battle_turns=1))
    game.edit("Asta", armour=3)
    assert Arena(Plan(game.state, battle_turns=1)).play(0, 2)
    game.answer("")
    assert numbers(game, "Bor") == [(5, 5)]


@pytest.mark.parametrize("version", ["1", "2"])
def test_m15_old_sheets_keep_their_numbers_and_only_five_and_five_is_in_doubt(game, version):
    export = json.loads((Path(__file__).parents[3] / "releases" / version / "export.json").read_bytes())
    stored = {one["record"]["sheet"]["name"]: one["record"]["sheet"] for one in export["party"]}
    import_archive(game.campaign, read_archive(export)[0], "replace")
    sheets = [one.sheet for one in game.campaign.party.all().values()]
    assert any(map(is_in_doubt, sheets))
    for sheet in sheets:
        pair = (stored[sheet.name]["skill"], stored[sheet.name]["armour"])
        assert ((sheet.skill, sheet.armour), is_in_doubt(sheet)) == (pair, pair == (5, 5))
