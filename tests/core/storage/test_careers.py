"""A hero's record."""

import json
import shutil
from pathlib import Path

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Ability, Sheet, Summon
from druzhina_core.play.feats import BestBlow
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.careers import careers
from druzhina_core.storage.checking import problems_of
from druzhina_core.storage.upgrades.to_3_payees import name_payees
from druzhina_core.transfer.importing import import_archive
from laptops import Laptop
from playing import FOES, HEROES

RELEASES = Path(__file__).parents[2] / "releases"
WON = cmd.EndFight(Ending("destroyed", (HEROES,)))


def meet(game, title="Ford", **sheet):
    game.new_encounter(title)
    if game.campaign.party.all():
        game.do(cmd.AddParty(HEROES))
    else:
        game.add("Asta", HEROES, 20, kind="hero", **sheet)
        game.add("Bor", HEROES, 20, kind="hero")
    game.add("Orc", health=5)
    game.add("Wolf", health=5)
    game.start(**{one.name: 20 - 4 * at for at, one in enumerate(game.state.combatants.values())})


def deal(game, by, target, amount):
    game.do(cmd.ChangeHealth(game.ids(target), by=game[by].id), amount)


def settle(game):
    game.rules(rewards=False)
    game.do(WON)
    game.do(cmd.ApplyResults())
    assert game.state.results.paid


def fight(game, title="Ford", damage=7):
    meet(game, title)
    game.strike(game.actor, "Orc", 15, damage)
    settle(game)


def record(game, name="Asta"):
    assert problems_of(game.campaign) == []
    return careers(game.campaign).get(game.member(name).id)


def test_it_adds_up_over_fights_and_keeps_the_first_of_the_best_blows(game):
    for title, damage in (("Ford", 7), ("Mill", 9), ("Barrow", 9), ("Inn", 2)):
        fight(game, title, damage)
    game.campaign.open = None  # A replay would fail.
    asta, bor = record(game), record(game, "Bor")
    assert (asta.fights, asta.battles, asta.felled, asta.blow) == (4, 0, 3, (BestBlow(9, "Orc", "sword"), "Mill"))
    assert (bor.fights, bor.felled, bor.blow) == (4, 0, None)


def test_a_fight_counts_while_its_results_are_applied_and_it_is_out_of_the_trash(game):
    fight(game)
    fight(game, "Mill", 9)
    counted = []
    for act in (
        game.session.undo,
        game.session.redo,
        lambda: game.do(cmd.TakeBackResults()),
        game.session.undo,
        lambda: game.campaign.do(ask.Discard(encounters=(game.id,))),
        lambda: game.campaign.do(ask.BringBack(encounters=(game.id,))),
        lambda: game.campaign.encounters.set_archived(game.id, True),
        game.restart,
    ):
        act()
        counted.append((record(game).fights, record(game).blow[0].amount))
    assert counted == [(1, 7), (2, 9)] * 3 + [(2, 9)] * 2


def test_it_follows_a_new_name_of_the_hero_and_of_the_encounter(game):
    fight(game)
    game.do(cmd.Describe("The old ford", ""))
    game.campaign.do(ask.Edit("party", game.member("Asta").id, {"name": "Astrid"}))
    game.campaign.do(ask.Edit("party", game.member("Bor").id, {"name": "Asta"}))
    assert (record(game, "Astrid").blow[1], record(game, "Asta").blow) == ("The old ford", None)


def test_a_hero_who_is_typed_in_by_name_adds_to_their_own(game):
    fight(game)
    game.new_encounter()
    game.add("Asta", HEROES, 20, kind="hero")
    game.start(Asta=20, Orc=5)
    deal(game, "Asta", "Orc", 31)
    settle(game)
    assert (record(game).fights, record(game).felled, record(game).blow[0]) == (2, 2, BestBlow(31, "Orc", None))


def test_a_fight_that_is_run_again_brings_none_of_the_first_run_along(game):
    fight(game)
    game.id, game.session = game.campaign.create(cmd.RunAgain.of(game.session.as_prepared(), "Again"), game.generator)
    assert record(game).fights == 1
    game.start(Asta=20, Bor=15, Orc=10, Wolf=5)
    deal(game, "Bor", "Orc", 5)
    settle(game)
    assert [(one.fights, one.felled) for one in (record(game), record(game, "Bor"))] == [(2, 1), (2, 1)]


def test_a_corrected_blow_counts_as_corrected_and_so_do_the_kill_and_the_fall(game):
    meet(game)
    for by, target in (("Asta", "Orc"), ("Wolf", "Asta")):
        deal(game, by, target, 81)
        game.correct(game.session.head - 1, 3)
    settle(game)
    assert (record(game).blow[0].amount, record(game).felled, record(game).falls) == (3, 0, 0)


def test_each_fall_counts_but_not_dying_of_one_and_hurting_a_friend_is_no_feat(game):
    meet(game)
    for _ in range(2):
        deal(game, "Bor", "Asta", 50)
        game.heal("Asta", 5)
    deal(game, "Asta", "Bor", 3)
    settle(game)
    assert record(game).falls == 2
    meet(game)
    game.add("Vera", HEROES, kind="hero", reserve=True)
    deal(game, "Asta", "Asta", 50)
    game.edit("Asta", status="dead")
    settle(game)
    assert (record(game).falls, record(game).felled, record(game).blow, record(game, "Vera")) == (3, 0, None, None)


def test_an_ally_from_a_third_side_is_no_foe(game):
    meet(game)
    game.do(cmd.AddSide("Militia"))
    militia = max(game.state.sides)
    game.do(cmd.EditSide(militia, {"ask_rolls": True}))
    game.do(cmd.SetHostility(militia, HEROES, False))
    game.add("Miller", militia, 5)
    game.answer(1)
    deal(game, "Asta", "Miller", 9)
    deal(game, "Asta", "Orc", 5)
    settle(game)
    assert (record(game).felled, record(game).blow[0]) == (1, BestBlow(5, "Orc", None))


def test_a_foe_counts_once_though_it_fell_twice_or_was_cleared_away(game):
    meet(game)
    game.edit("Orc", kind="hero")
    deal(game, "Asta", "Orc", 5)
    game.heal("Orc", 2)
    deal(game, "Asta", "Orc", 2)
    deal(game, "Asta", "Wolf", 6)
    game.do(cmd.Remove(game.ids("Wolf", "Orc")))
    settle(game)
    assert (record(game).felled, record(game).blow[0].target) == (2, "Wolf")


def test_what_their_summoned_and_their_conditions_fell_is_theirs_but_is_no_blow_of_theirs(game):
    call = Ability("call", damage="", resolve="automatic", aim="self", summon=Summon(Sheet("Hound", 5), "1"))
    meet(game, abilities=(call,))
    game.use("Asta", "call", [])
    deal(game, "Hound", "Orc", 9)
    game.do(cmd.AddEffect(game.ids("Wolf"), Effect("poison", harm="9", by=game["Asta"].id)))
    while game["Wolf"].health:
        game.next()
    settle(game)
    assert (record(game).felled, record(game).blow) == (2, None)


def test_a_battle_adds_its_wounds_and_the_bodyguards_who_died(battle):
    battle.add("Tim", HEROES)
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, ("Zhdan", "Lucky", "Tim", "Unhurt")))
    guards = [str(one.id) for one in battle["Gotem"].bodyguards]
    battle.answer("1111222", *guards[:3], "nobody", "411111", 3)
    battle.rules(rewards=False)
    battle.do(cmd.EndFight(Ending("ruling")), 5, 4, 6)
    battle.do(cmd.ApplyResults())
    gotem = record(battle, "Gotem")
    assert (gotem.fights, gotem.battles, gotem.wounds) == (0, 1, 1)
    assert gotem.guards == (("Zhdan", "Ford"), ("Tim", "Ford"))
    battle.win().do(cmd.ApplyResults())
    assert (record(battle, "Gotem").wounds, len(record(battle, "Gotem").guards)) == (1, 2)


@pytest.mark.parametrize("accept", [False, True])
def test_it_travels_with_an_export_and_only_one_version_of_a_fight_counts(tmp_path, accept):
    ours, theirs = Laptop(tmp_path / "a.druzhina"), Laptop(tmp_path / "b.druzhina", hours=1)
    fight(ours, damage=5)
    meet(ours, "Mill")
    theirs.take(ours)
    assert careers(theirs.campaign) == careers(ours.campaign) != {}
    theirs.id = next(one.id for one in theirs.campaign.listings() if one.title == "Mill")
    theirs.session = theirs.campaign.open(theirs.id)
    for laptop, amount in ((ours, 8), (theirs, 9)):
        deal(laptop, "Asta", "Orc", amount)
        settle(laptop)
    ours.take(theirs, accept)
    (paying,) = (one for one in ours.campaign.listings() if one.title.startswith("Mill") and one.paid)
    assert (record(ours).fights, record(ours).felled) == (2, 2)
    assert record(ours).blow[0].amount == (8 if paying.id == ours.id and not accept else 9)
    ours.undo_import()
    assert (record(ours).fights, record(ours).blow[0].amount) == (2, 8)
    for laptop in (ours, theirs):
        laptop.campaign.close()


def test_a_damaged_cache_says_nothing_and_the_check_finds_it(game):
    fight(game)
    game.campaign.database.raw.execute("UPDATE encounters SET feats = '[' WHERE feats != ''")
    assert (careers(game.campaign), len(problems_of(game.campaign))) == ({}, 1)


@pytest.mark.parametrize("source", ["campaign.druzhina", "export.json"])
@pytest.mark.parametrize("version", ["1", "2"])
def test_an_old_campaign_has_records(tmp_path, version, source):
    if source == "campaign.druzhina":
        shutil.copy(RELEASES / version / source, tmp_path)
    with Campaign(tmp_path / "campaign.druzhina") as campaign:
        if source == "export.json":
            import_archive(campaign, read_archive(json.loads((RELEASES / version / source).read_bytes()))[0], "skip")
        party = campaign.party.all()
        found = {
            party[key].sheet.name: (one.fights + one.battles, one.felled) for key, one in careers(campaign).items()
        }
    assert (
        found
        == {
            "1": {"Аста": (1, 2), "Бор": (1, 2), "Оруженосец Тим": (1, 0), "Сэр Готем": (1, 0)},
            "2": {"Asta": (1, 0), "Tim": (1, 0)},
        }[version]
    )


def test_an_old_payout_finds_namesakes_even_under_a_later_name():
    def added(who, name, side=HEROES, **more):
        return {
            "event": "added",
            "combatant": {"id": who, "name": name, "side": side, "sheet": {"kind": "hero"}, **more},
        }

    changes = [{"member": key} for key in ("renamed", "asta", "u-6", "bor")]
    events = [
        {"event": "sides_changed", "sides": [{"id": HEROES, "players": True}, {"id": FOES}]},
        *(added(2, "Asta", FOES), added(3, "Gone"), added(4, "Oleg"), added(5, "ASTA"), added(6, "New")),
        added(7, "Asta", member="bor"),
        {"event": "removed", "who": 3},
        {"event": "results_applied", "payout": {"changes": changes}},
    ]
    journal = [{"lines": [{"kind": "party", "id": "asta", "values": {"name": name}} for name in ("Asta", "Astrid")]}]
    name_payees({"journal": journal, "encounters": [{"uid": "u", "entries": [{"events": events}]}]})
    assert [one["who"] for one in changes] == [4, 5, 6, 7]


@pytest.mark.parametrize("corrected", [False, True])
def test_a_foe_who_is_raised_and_falls_again_stays_the_kill_of_the_first(game, corrected):
    meet(game)
    deal(game, "Asta", "Orc", 81)
    game.do(cmd.RaiseDead(game.ids("Orc"), game["Wolf"].id))
    deal(game, "Bor", "Orc", 81)
    if corrected:
        game.correct(game.session.head - 1, 1)
    settle(game)
    assert (record(game).felled, record(game, "Bor").felled) == (1, 0)
