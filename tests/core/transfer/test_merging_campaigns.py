"""C4: an import is a union, so nothing is counted twice, in any order and however often."""

from contextlib import nullcontext

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.planning import Comparison
from playing import Game, refused

APPLY, TAKE_BACK = cmd.ApplyResults(), cmd.TakeBackResults()
PAID = {"Asta": (100, {"sword": 1, "gold": 10}), "": {"ring": 1}}
every_way = pytest.mark.parametrize("way", ["skip", "replace", "copy"])


@pytest.fixture
def other(tmp_path):
    other = Game(tmp_path / "other.druzhina")
    yield other
    other.campaign.close()


@pytest.fixture
def paid(game):
    game.put(Member("asta", Sheet("Asta", 20, kind="hero", inventory=(Item("sword"),)), Vitals(health=20)))
    game.win().do(APPLY)
    return game


def take_in(game, archive, way="skip"):
    """`way` also answers every question, as far as it can."""
    answer = {"skip": "ours", "replace": "theirs", "copy": "both"}[way]
    answers = {one.key: answer for one in questions(game, archive) if answer in one.options}
    return import_archive(game.campaign, archive, way, answers=answers)


def questions(game, archive):
    return Comparison(game.campaign, archive).plan().questions


def version(game, done):
    return game.campaign.open(done.encounters[-1], game.generator)


@every_way
def test_c4_play_on_another_laptop_comes_home_once(paid, other, way):
    paid.win(xp=7)
    earlier = paid.exported()
    waiting = version(other, take_in(other, earlier))
    waiting.do(APPLY)
    for _ in range(2):
        other.win(damage=3).do(APPLY)
    assert questions(paid, other.exported()) == []
    for archive in (other.exported(), other.exported(), earlier):
        take_in(paid, archive, way)
        assert paid.wealth() == other.wealth() == {"Asta": (307, {"sword": 1, "gold": 40}), "": {"ring": 4}}
        assert paid.campaign.party.all() == other.campaign.party.all()
    paid.undo_import()
    assert (paid.wealth(), [one.unapplied for one in paid.campaign.listings()]) == (PAID, [False, False, True])
    take_in(paid, other.exported(), way)
    assert paid.wealth() == other.wealth()


def test_c4_play_on_both_laptops_adds_up_on_both(paid, other):
    take_in(other, paid.exported())
    paid.win(xp=1).do(APPLY)
    other.win(xp=20).do(APPLY)
    ours, theirs = paid.exported(), other.exported()
    take_in(paid, theirs)
    take_in(other, ours)
    assert paid.wealth() == other.wealth() == {"Asta": (121, {"sword": 1, "gold": 30}), "": {"ring": 3}}


def test_an_undo_travels_and_an_older_export_does_not_reverse_it(paid, other):
    entry = paid.campaign.do(ask.Edit("party", "asta", {"earned_xp": 105}))
    earlier = paid.exported()
    version(other, take_in(other, earlier)).undo()
    other.campaign.do(ask.Undo(entry.id))
    for archive in (other.exported(), earlier):
        take_in(paid, archive, "replace")
        assert paid.wealth() == other.wealth() == {"Asta": (0, {"sword": 1}), "": {}}


@every_way
def test_a_campaigns_own_export_changes_nothing(paid, way):
    done = take_in(paid, paid.exported(), way)
    assert (done.entry, paid.campaign.journal.last_import(), paid.wealth()) == (None, None, PAID)


@pytest.fixture
def diverged(paid, other):
    """An export whose applied fight has another note than ours."""
    other.session = version(other, take_in(other, paid.exported()))
    other.do(cmd.Note(), "theirs")
    paid.do(cmd.Note(), "ours")
    archive = other.exported(other.campaign.listings()[-1].id)
    assert [(one.topic, one.subject) for one in questions(paid, archive)] == [("diverged", "Ford")]
    return archive


@every_way
def test_of_two_versions_of_a_fight_only_one_is_ever_paid(paid, diverged, way):
    for _ in range(2):
        take_in(paid, diverged, way)
    assert (paid.wealth(), len(paid.campaign.listings())) == (PAID, 2 + (way == "copy"))


def test_a_replaced_fight_brought_back_from_the_trash_is_not_paid_again(paid, diverged):
    theirs = version(paid, take_in(paid, diverged, "replace"))
    paid.campaign.do(ask.BringBack(encounters=(paid.id,)))
    ours = paid.campaign.open(paid.id)
    for again in (lambda: ours.do(APPLY), ours.undo):
        with refused(Reason.OTHER_VERSION_APPLIED):
            again()
    theirs.do(TAKE_BACK)
    ours.do(APPLY)
    assert paid.wealth() == PAID


@pytest.mark.parametrize("gone", [ask.Discard, ask.Erase])
def test_a_deleted_fight_that_is_imported_is_paid_once(paid, gone):
    archive = paid.exported(paid.id)
    paid.campaign.do(gone(encounters=(paid.id,)))
    back = version(paid, take_in(paid, archive, "replace"))
    assert paid.wealth() == PAID
    back.do(TAKE_BACK)
    assert paid.wealth()["Asta"][0] == 0
    back.do(APPLY)
    assert (paid.wealth(), paid.campaign.listings(trashed=True)) == (PAID, [])


def test_undoing_a_replacement_restores_all_even_after_a_take_back(paid, diverged):
    before = paid.campaign.listings()
    version(paid, take_in(paid, diverged, "replace")).do(TAKE_BACK)
    paid.undo_import()
    assert (paid.wealth(), paid.campaign.listings()) == (PAID, before)
    assert len(paid.campaign.listings(trashed=True)) == 1


@pytest.mark.parametrize(("way", "xp"), [("skip", [100]), ("replace", [40]), ("copy", [100, 40])])
def test_another_campaign_adds_its_stash_and_undo_parts_them(paid, other, way, xp):
    other.win("Asta", xp=40).do(APPLY)
    other.campaign.do(ask.Edit("stash", "", {"items": [{"name": "crown"}]}))
    for _ in range(2):
        take_in(paid, other.exported(), way)
        assert ([one.earned_xp for one in paid.campaign.party.all().values()], paid.wealth()[""]) == (
            xp,
            {"ring": 1, "crown": 1},
        )
    entry = paid.campaign.journal.last_import()
    paid.undo_import()
    assert (paid.wealth(), paid.campaign.party.trashed(), len(paid.campaign.listings())) == (PAID, {}, 2)
    paid.campaign.do(ask.Redo(entry.id))
    assert (paid.wealth()[""], len(paid.campaign.listings())) == ({"ring": 1, "crown": 1}, 4)


def test_our_choice_between_namesakes_is_not_forced_on_the_other_campaign(paid, other):
    other.win("Asta", xp=40).do(APPLY)
    take_in(paid, other.exported())
    take_in(other, paid.exported())
    assert (paid.member("Asta").earned_xp, other.member("Asta").earned_xp) == (100, 40)


@pytest.mark.parametrize(("way", "die"), [("skip", 12), ("replace", 100), ("copy", 12)])
def test_another_campaigns_house_rules_are_a_conflict(game, other, way, die):
    for one, changes in ((game, {"initiative_die": 12}), (other, {"rewards": False}), (other, {"initiative_die": 100})):
        one.campaign.do(ask.Edit("rules", "", changes))
    take_in(game, other.exported(), way)
    assert game.campaign.house_rules().initiative_die == die


def test_untouched_starters_give_way_without_a_question(game, other):
    for one, key in ((game, "ours"), (other, "theirs")):
        one.campaign.do(ask.AddStarters((Creature(key, Sheet("Wolf", 9)),)))
    other.campaign.do(ask.Edit("bestiary", "theirs", {"defence": 15}))
    assert take_in(game, other.exported()).plan.skipped == []
    assert (game.campaign.bestiary.all(), game.campaign.bestiary.trashed()) == (other.campaign.bestiary.all(), {})


def test_a_fight_applied_and_erased_on_both_laptops_is_paid_once(paid, other):
    paid.session.undo()
    theirs = version(other, take_in(other, paid.exported()))
    theirs.do(APPLY)
    paid.do(APPLY)
    for game in (paid, other):
        game.campaign.do(ask.Erase(encounters=tuple(one.id for one in game.campaign.listings())))
    take_in(paid, other.exported())
    assert paid.wealth() == PAID


def test_taking_back_voids_the_payout_that_an_erased_version_left(paid, other):
    theirs = version(other, take_in(other, paid.exported()))
    paid.campaign.do(ask.Erase(encounters=(paid.id,)))
    theirs.do(TAKE_BACK)
    theirs.do(APPLY)
    version(paid, take_in(paid, other.exported(other.campaign.listings()[-1].id), "replace")).do(TAKE_BACK)
    assert paid.wealth()["Asta"][0] == 0


def test_undoing_an_import_leaves_what_was_played_here_since(paid, other):
    paid.session.undo()
    theirs = version(other, take_in(other, paid.exported()))
    theirs.do(cmd.SetAward(5))
    version(paid, take_in(paid, other.exported())).do(APPLY)
    paid.undo_import()
    assert paid.wealth()["Asta"][0] == 105


def test_what_a_damaged_encounter_paid_stays_paid_here_and_on_the_other_laptop(paid, other):
    paid.campaign.database.raw.execute(
        "UPDATE journal SET entry = '{' WHERE encounter = ? AND position = 4", (paid.id,)
    )
    take_in(other, paid.exported())
    paid.restart()
    paid.do(cmd.Note(), "going on")
    assert paid.wealth() == other.wealth() == PAID


@pytest.mark.parametrize(("old", "new", "refusal"), [("1d6", "1f6", None), ("{", "[", Reason.RECORD_DAMAGED)])
def test_a_bad_byte_in_a_heros_history_never_costs_the_hero(paid, old, new, refusal):
    paid.campaign.database.raw.execute(
        "UPDATE campaign_lines SET body = replace(body, ?, ?) WHERE number = 1", (old, new)
    )
    with refused(refusal) if refusal else nullcontext():
        paid.do(TAKE_BACK)
    assert paid.member("Asta").earned_xp == (100 if refusal else 0)


def test_a_dying_hero_whom_a_newer_row_heals_is_dying_no_more(game):
    game.put(Member("old", Sheet("Asta", 20, kind="hero"), Vitals(health=0, status="dying")))
    newer = Member("new", Sheet("Asta", 30, kind="hero"), Vitals(health=30))
    import_archive(game.campaign, Archive(party=(Filed(newer),)), "replace")
    assert game.campaign.party.all()["old"].vitals == Vitals(health=30)
