"""The chronicle under wrong clocks, two laptops, undone play and damage."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import joined, named
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Sheet
from druzhina_core.play.digest import Fate, as_left
from druzhina_core.rules.roster.members import new_member
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Changed, Chronicle
from druzhina_core.storage.search import search
from druzhina_core.transfer.importing import import_archive
from places import RELEASES
from playing import FOES, HEROES, Game


def told(game):
    chronicle = Chronicle(game.campaign)
    return [
        (
            night.title,
            chronicle.day_of(night),
            [one.entry.what if isinstance(one, Changed) else "fight" for one in chronicle.happenings(night)],
        )
        for night in chronicle.nights
    ]


def december(day):
    return date(2026, 12, day)


def rest_on(game, day):
    game.set_clock(f"{december(day)}T19:00+03:00")
    return game.campaign.do(ask.Rest())


@pytest.fixture
def party(game):
    game.set_clock("2026-12-04T18:00+03:00")
    game.put(new_member("Asta", Sheet("Asta", 20, kind="hero")))
    return game


def test_c6_a_clock_that_was_once_a_year_ahead_does_not_swallow_later_nights(party):
    party.set_clock("2027-12-04T19:00+03:00")
    party.campaign.do(ask.SaveRoll("axe", "1d12"))
    rest_on(party, 4)
    party.set_clock("2026-12-11T19:00+03:00")
    party.win().do(cmd.ApplyResults())
    party.campaign.do(ask.Spend("Asta", "gold", 1, "the ferry"))
    for level in (2, 3):
        party.campaign.do(ask.Edit("party", "Asta", {"level": level}))
    assert told(party) == [("", december(4), ["edit", "rest"]), ("", december(11), ["fight", "spend", "edit"])]
    chronicle = Chronicle(party.campaign)
    _, spent, raised = chronicle.happenings(chronicle.nights[1])
    assert [hit.key for hit in search(party.campaign, "ferry")] == [str(spent.when)]
    assert chronicle.level_before("Asta", raised.entry) == 1


def test_c6_the_marks_of_a_night_that_is_undone_pass_to_no_other(party):
    rests = [rest_on(party, day) for day in (4, 11, 18)]
    party.put(*named(Chronicle(party.campaign).nights[1], "The ford", date(2020, 1, 1)))
    party.put(*joined(Chronicle(party.campaign).nights[1]))
    party.campaign.do(ask.Undo(rests[1].id))
    assert [night[:2] for night in told(party)] == [("", december(4)), ("", december(18))]
    party.campaign.do(ask.Redo(rests[1].id))
    assert [night[0] for night in told(party)] == ["The ford", ""]


def test_c6_a_fight_in_the_trash_that_paid_nobody_leaves_no_night(game):
    game.start(Guard=20, Orc=1)
    game.do(cmd.EndFight(Ending("truce")))
    game.do(cmd.ApplyResults())
    game.campaign.do(ask.Discard(encounters=(game.id,)))
    assert told(game) == []


def test_c6_a_night_named_on_one_laptop_and_dated_on_another_keeps_both(party, tmp_path):
    rest_on(party, 4)
    other = Game(tmp_path / "other.druzhina")
    import_archive(other.campaign, party.exported(), "skip")
    party.put(*named(Chronicle(party.campaign).nights[0], "The ford", None))
    other.put(*named(Chronicle(other.campaign).nights[0], "", december(1)))
    for to, source in ((party, other), (other, party)):
        import_archive(to.campaign, source.exported(), "skip")
        assert told(to)[0][:2] == ("The ford", december(1))
    other.campaign.close()


def test_undated_play_is_not_taken_for_what_came_before_play(tmp_path):
    (source,) = (RELEASES / "1").glob("*.druzhina")
    with Campaign(Path(shutil.copy(source, tmp_path))) as campaign:
        (paid,) = (one.id for one in campaign.listings() if one.paid)
        campaign.do(ask.Discard(encounters=(paid,)))
        chronicle = Chronicle(campaign)
        (night,) = chronicle.nights
        assert night.start > 0
        assert "payout" in [one.entry.what for one in chronicle.happenings(night) if isinstance(one, Changed)]


@pytest.fixture
def chased(game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Unit 7", count=2)
    game.add("Shade")
    game.edit("Shade", hidden=True)
    game.start(**{"Asta": 20, "Unit 7 1": 3, "Unit 7 2": 2, "Shade": 1})
    game.do(cmd.Retreat(FOES))
    game.do(cmd.EndFight(Ending("retreat", (HEROES,))))
    return game


def test_copies_are_grouped_though_their_name_ends_in_a_number(chased):
    assert [one.fate for one in Chronicle(chased.campaign).loose_ends()] == [
        Fate("Unit 7", "fled", 2),
        Fate("Shade", "fled"),
    ]


def test_one_who_fled_unseen_returns_unseen(chased):
    left = as_left(chased.state, Fate("Shade", "fled"))
    chased.new_encounter()
    chased.do(cmd.AddAsLeft(left, FOES))
    assert chased["Shade"].hidden


def test_one_returns_with_the_effects_that_last(chased):
    chased.do(cmd.AddEffect(chased.ids("Shade"), Effect("cursed", lasts="removed", secret=True)))
    left = as_left(chased.state, Fate("Shade", "fled"))
    chased.new_encounter()
    chased.do(cmd.AddAsLeft(left, FOES))
    (effect,) = chased["Shade"].effects
    assert (effect.name, chased.state.secret_effects) == ("cursed", {effect.id})


def test_a_captured_hero_is_no_loose_end(chased):
    chased.edit("Asta", status="captured")
    assert [one.fate.name for one in Chronicle(chased.campaign).loose_ends()] == ["Unit 7", "Shade"]


def test_the_chronicle_and_the_search_follow_an_import_and_its_undo(chased, tmp_path):
    other = Game(tmp_path / "other.druzhina")

    def seen():
        return len(told(other)), len(Chronicle(other.campaign).loose_ends()), len(search(other.campaign, "shade"))

    import_archive(other.campaign, chased.exported(), "skip")
    assert seen() == (1, 2, 1)
    other.undo_import()
    assert seen() == (0, 0, 0)
    other.campaign.close()


def test_the_search_passes_over_the_trash_and_what_is_undone(chased):
    gain = chased.campaign.do(ask.Gain("", "coin", 1, "found in the shade"))
    assert [hit.where for hit in search(chased.campaign, "shade")] == ["encounter", "chronicle"]
    chased.campaign.do(ask.Undo(gain.id))
    chased.campaign.do(ask.Discard(encounters=(chased.id,)))
    assert search(chased.campaign, "shade") == []


def test_a_hero_has_their_unpaid_fight_which_in_the_archive_asks_for_nothing(party):
    party.win()

    def unapplied():
        chronicle = Chronicle(party.campaign)
        return chronicle.happenings(chronicle.nights[0], "Asta")[-1].unapplied

    assert unapplied()
    party.campaign.encounters.update(party.id, archived=True)
    assert not unapplied()
