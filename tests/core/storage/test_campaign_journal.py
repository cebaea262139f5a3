"""The party is what the campaign's journal adds up to."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import Line
from druzhina_core.campaign.records import SavedRoll, record_of
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.play.session import Session
from druzhina_core.refusal import Reason
from druzhina_core.storage.checking import problems_of
from playing import HEROES, refused

ASTA = Member("asta", Sheet("Asta", 20, kind="hero", inventory=(Item("sword"),)), Vitals(health=20))
APPLY, TAKE_BACK = cmd.ApplyResults(), cmd.TakeBackResults()


@pytest.fixture
def party(game):
    game.put(ASTA)
    return game


def edit(game, member="asta", **changes):
    return game.campaign.do(ask.Edit("party", member, changes))


def undo(game, page):
    return game.campaign.do(ask.Undo(game.campaign.journal.undoable(page).id))


def test_c1_xp_and_items_are_sums_of_dated_postings(party):
    party.win().do(APPLY)
    edit(party, earned_xp=130)
    party.campaign.do(ask.Transfer("asta", "", "gold", 4))
    assert party.wealth() == {"Asta": (130, {"sword": 1, "gold": 6}), "": {"ring": 1, "gold": 4}}
    postings = [
        (entry.what, line.xp, line.items)
        for entry in party.campaign.journal.read()
        for line in entry.lines
        if line.id == "asta" and entry.at
    ]
    assert postings == [
        ("add", 0, {"sword": 1}),
        ("payout", 100, {"gold": 10}),
        ("edit", 30, {}),
        ("transfer", 0, {"gold": -4}),
    ]
    with refused(Reason.OUT_OF_RANGE, bound="1…6"):
        party.campaign.do(ask.Transfer("asta", "", "gold", 7))


@pytest.mark.parametrize(
    ("back", "again"), [(Session.undo, Session.redo), (lambda s: s.do(TAKE_BACK), lambda s: s.do(APPLY))]
)
def test_c2_what_was_spent_shows_as_a_shortfall_and_is_never_forgiven(party, back, again):
    fight = party.win()
    fight.do(APPLY)
    edit(party, earned_xp=20, inventory=[{"name": "sword"}, {"name": "gold", "count": 3}])
    back(fight)
    assert party.wealth() == {"Asta": (-80, {"sword": 1, "gold": -7}), "": {}}
    edit(party, level=2)
    again(fight)
    assert party.wealth() == {"Asta": (20, {"sword": 1, "gold": 3}), "": {"ring": 1}}


def test_the_gm_can_write_a_shortfall_off_and_a_member_in_debt_still_fights(party):
    fight = party.win()
    fight.do(APPLY)
    edit(party, earned_xp=20, inventory=[])
    fight.undo()
    party.win(xp=30, gold=4).do(APPLY)
    assert party.wealth()["Asta"] == (-50, {"gold": -6})
    party.campaign.do(ask.WriteOff())
    assert party.wealth()["Asta"] == (0, {})


def test_c3_a_value_is_the_latest_that_was_set_and_not_voided(party):
    first = party.win(damage=5)
    first.do(APPLY)
    edit(party, health=9)
    healths = []
    for step in (
        first.undo,
        first.redo,
        lambda: undo(party, "party"),
        first.undo,
        lambda: party.campaign.do(ask.Rest()),
        first.redo,
    ):
        step()
        healths.append(party.member("Asta").vitals.health)
    assert healths == [9, 9, 15, 20, 20, 20]


def test_c3_the_latest_wins_even_after_the_clock_was_set_back(party):
    edit(party, health=9)
    party.campaign.journal.clock = lambda: datetime(2001, 1, 1, tzinfo=UTC)
    entry = edit(party, health=4)
    assert (party.member("Asta").vitals.health, entry.at.year, problems_of(party.campaign)) == (4, 2001, [])


def test_every_new_entry_carries_the_time_that_the_campaigns_clock_gave(party):
    evening = datetime(2031, 5, 6, 21, tzinfo=timezone(timedelta(hours=3)))
    party.campaign.journal.clock = lambda: evening
    party.win().do(APPLY)
    party.restart()
    assert {entry.at for entry in party.session.history.entries} == {party.campaign.journal.read()[-1].at} == {evening}


def test_c5_one_who_joined_by_a_fight_stays_while_another_refers_to_them(game):
    first = game.win("Asta")
    first.do(APPLY)
    second = game.win(gold=0)
    first.do(TAKE_BACK)
    assert game.wealth() == {"Asta": (0, {"sword": 1}), "": {}}
    second.do(APPLY)
    first.do(APPLY)
    assert game.wealth()["Asta"] == (200, {"sword": 1, "gold": 10})


@pytest.mark.parametrize(("answer", "members", "xp_in_trash"), [("anyway", ["Asta"], []), ("skip", [], [0])])
def test_c5_results_for_a_member_in_the_trash_ask_first(party, answer, members, xp_in_trash):
    party.win()
    party.campaign.do(ask.Discard((("party", "asta"),)))
    party.do(APPLY)
    assert party.question.breach == "member_in_trash"
    party.answer(answer)
    assert [(one.sheet.name, one.earned_xp) for one in party.campaign.party.all().values()] == [
        (name, 100) for name in members
    ]
    assert [one.earned_xp for one in party.campaign.party.trashed().values()] == xp_in_trash
    party.session.undo()
    assert (party.campaign.party.all(), party.campaign.party.trashed()) == ({}, {"asta": ASTA})


def test_one_who_dies_in_two_open_fights_is_looted_once_with_a_warning(party):
    party.put(Member("bor", Sheet("Bor", 20, kind="hero"), Vitals(health=20)))
    fights = []
    for _ in range(2):
        fights.append(party.win(xp=0, gold=0))
        party.edit("Asta", status="dead")
        party.do(cmd.PickItem(party["Asta"].id, "locket"))
    fights[0].do(APPLY)
    party.do(APPLY)
    assert party.question.breach == "already_looted"
    party.answer("skip")
    assert (party.wealth()["Asta"], party.wealth()[""]["sword"]) == ((0, {}), 1)


def test_what_an_erased_encounter_paid_stays_paid(party):
    party.win().do(APPLY)
    party.campaign.do(ask.Erase(encounters=(party.id,)))
    assert party.wealth()["Asta"][0] == 100


def minions(game, **masters):
    game.put(*(Member(name, Sheet(name, 9), Vitals(health=9), master=master) for name, master in masters.items()))


def test_a_master_and_a_minion_can_change_places_under_a_prepared_encounter(game):
    minions(game, A="B", B="", C="B")
    game.do(cmd.AddParty(HEROES))
    edit(game, "A", master="")
    edit(game, "B", master="A")
    game.do(cmd.UpdateParty())
    game.edit("C", defence=3)
    assert [game[name].master for name in "ABC"] == [None, game["A"].id, game["B"].id]


def test_no_circle_of_masters_comes_from_the_trash_or_from_an_update(game):
    minions(game, A="B", B="", C="")
    game.do(cmd.AddParty(HEROES))
    game.edit("B", master=game["C"].id)
    edit(game, "C", master="A")
    game.do(cmd.UpdateParty())
    assert game["C"].master is None
    game.campaign.do(ask.Discard((("party", "A"),)))
    edit(game, "B", master="C")
    game.campaign.do(ask.BringBack((("party", "A"),)))
    assert [one.master for one in game.campaign.party.all().values()] == ["B", "C", ""]
    with refused(Reason.OWN_MASTER):
        edit(game, "C", master="A")


def test_a_bodyguard_removed_while_preparing_stays_removed(party):
    edit(party, bodyguards=[{"name": "Fang"}, {"name": "Mal"}])
    party.do(cmd.AddParty(HEROES))
    party.do(cmd.RemoveBodyguards((party["Asta"].bodyguards[0].id,)))
    edit(party, earned_xp=5, bodyguards=[{"name": "Fang"}, {"name": "Lel"}])
    party.do(cmd.UpdateParty())
    assert [guard.name for guard in party["Asta"].bodyguards] == ["Lel"]


def test_undo_and_redo_go_by_page_and_survive_a_restart(party):
    def names(page):
        return [
            one and one.subject
            for one in (party.campaign.journal.undoable(page), party.campaign.journal.redoable(page))
        ]

    party.put(Creature("wolf", Sheet("Wolf", 9)))
    party.put(Creature("rat", Sheet("Rat", 2)))
    edit(party, level=3)
    undo(party, "bestiary")
    undo(party, "bestiary")
    party.restart()
    assert (names("bestiary"), names("party"), party.campaign.bestiary.all()) == ([None, "Wolf"], ["Asta", None], {})
    party.campaign.do(ask.Redo(party.campaign.journal.redoable("bestiary").id))
    assert names("bestiary") == ["Wolf", "Rat"]
    party.put(Creature("owl", Sheet("Owl", 2)))
    assert (names("bestiary"), list(party.campaign.bestiary.all())) == (["Owl", None], ["wolf", "owl"])


def test_an_edit_stores_one_field_of_one_record_and_reads_no_other(game, monkeypatch):
    game.put(*(Creature(str(n), Sheet(f"Beast {n}", 10)) for n in range(500)))
    before, built = game.campaign.bestiary.all(), []
    monkeypatch.setattr(
        "druzhina_core.storage.library.record_of", lambda line: built.append(line.id) or record_of(line)
    )
    entry = game.campaign.do(ask.Edit("bestiary", "7", {"defence": 15}))
    after = game.campaign.bestiary.all()
    assert (entry.lines, built) == ((Line("bestiary", "7", values={"defence": 15}),), ["7"])
    assert [key for key in after if after[key] is not before[key]] == ["7"]


def test_a_saved_roll_can_be_forgotten_and_saved_anew(game):
    for change in (ask.SaveRoll("axe", "1d8"), ask.ForgetRoll("axe"), ask.SaveRoll("axe", "2к6")):
        game.campaign.do(change)
    assert game.campaign.library.live("rolls") == {"axe": SavedRoll("axe", "2d6")}


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        ("UPDATE library SET body = replace(body, '100', '900')", Reason.RECORD_DIFFERS),
        ("UPDATE campaign_lines SET body = replace(body, '100', '900')", Reason.RECORD_DIFFERS),
        ("UPDATE campaign_lines SET body = '{' WHERE kind = 'stash'", Reason.ENTRY_DAMAGED),
        ("UPDATE campaign_entries SET counts = 0 WHERE what = 'payout'", Reason.PAYOUT_DIFFERS),
        ("UPDATE encounters SET round = 9", Reason.LISTING_DIFFERS),
        ("DELETE FROM journal WHERE position = 3", Reason.ENCOUNTER_DAMAGED),
    ],
)
def test_the_check_finds_what_disagrees_with_the_journals(party, spoil, reason):
    party.win().do(APPLY)
    party.campaign.database.raw.execute(spoil)
    assert reason in [problem.reason for problem in problems_of(party.campaign)]


def test_a_damaged_cache_is_read_from_the_journal(party):
    party.campaign.database.raw.execute("UPDATE library SET body = '{'")
    party.restart()
    assert party.member("Asta") == ASTA
