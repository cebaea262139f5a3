"""C6: game nights, and what the chronicle and the search read."""

import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import GAP, Note, cut_into_nights, joined, named, split
from druzhina_core.campaign.records import holdings
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.digest import Fate, as_left
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Changed, Chronicle, Fought
from druzhina_core.storage.encounters import Encounters
from druzhina_core.storage.search import search
from druzhina_core.transfer.importing import import_archive
from places import RELEASES
from playing import FOES, HEROES, Game

FRIDAYS = [f"2026-12-{day}T19:00+03:00" for day in ("04", "11", "18")]


def nights(game):
    chronicle = Chronicle(game.campaign)
    return [(one.number, one.title, chronicle.day_of(one), chronicle.encounters_of(one)) for one in chronicle.nights]


def happenings(game, hero=""):
    chronicle = Chronicle(game.campaign)
    return [one for night in chronicle.nights for one in chronicle.happenings(night, hero)]


@pytest.fixture
def played(game):
    """Fights 2 and 3 on one Friday, and 4 on the next. Encounter 1 is only prepared."""
    for friday, newcomers in ((FRIDAYS[0], ["Asta"]), (None, ["Bor"]), (FRIDAYS[1], [])):
        if friday:
            game.set_clock(friday)
        game.win(*newcomers).do(cmd.ApplyResults())
    return game


def test_a_late_night_is_read_without_the_ledgers_of_all_before_it(played, monkeypatch):
    monkeypatch.delattr(type(played.campaign.library), "postings")
    chronicle = Chronicle(played.campaign)
    (fought,) = chronicle.happenings(chronicle.nights[-1])
    assert [(one.xp, one.items) for one in fought.payout.lines] == [(50, {"gold": 10}), (50, {}), (0, {"ring": 1})]


def test_c6_a_gap_of_more_than_6_hours_starts_a_night():
    first = 10 * GAP
    assert len(cut_into_nights([(first, first + 5), (first + 5 + GAP,) * 2], [])) == 1
    assert len(cut_into_nights([(first, first + 5), (first + 6 + GAP,) * 2], [])) == 2


def test_c6_preparing_or_editing_on_a_weekday_makes_no_night(played):
    played.set_clock("2026-12-15T12:00+03:00")
    played.new_encounter()
    played.add("Troll")
    played.campaign.do(ask.Edit("party", played.member("Asta").id, {"level": 2}))
    assert nights(played) == [(1, "", date(2026, 12, 4), [2, 3]), (2, "", date(2026, 12, 11), [4])]
    assert happenings(played)[-1].entry.lines[0].values == {"level": 2}


def test_c6_a_night_keeps_the_date_of_the_place_where_it_began(game):
    game.set_clock("2026-12-04T23:50-11:00")
    game.win("Asta")
    assert nights(game) == [(1, "", date(2026, 12, 4), [2])]


def test_c6_a_fight_left_for_a_week_stands_in_both_nights_and_ends_in_the_second(game):
    game.set_clock(FRIDAYS[0])
    game.start(Asta=20, Orc=1)
    game.set_clock(FRIDAYS[1])
    game.do(cmd.EndFight(Ending("truce")))
    assert [(one.goes_on, bool(one.digest)) for one in happenings(game)] == [(True, False), (False, True)]
    game.session.undo()
    assert [(one.stage, one.digest) for one in happenings(game)] == [("running", None)]


def test_c6_the_gm_names_dates_splits_and_merges_nights_and_can_undo_each(played):
    def change(how, index, *arguments):
        return played.put(*how(Chronicle(played.campaign).nights[index], *arguments))

    change(named, 0, " The  ford ", date(2026, 11, 1))
    change(split, 0, happenings(played)[1].when)
    assert nights(played) == [
        (1, "The ford", date(2026, 11, 1), [2]),
        (2, "", date(2026, 12, 4), [3]),
        (3, "", date(2026, 12, 11), [4]),
    ]
    merge = change(joined, 2)
    assert [night[3] for night in nights(played)] == [[2], [3, 4]]
    assert Chronicle(played.campaign).nights[1].seconds < 3600
    played.campaign.do(ask.Undo(merge.id))
    change(joined, 1)
    played.restart()
    assert nights(played) == [(1, "The ford", date(2026, 11, 1), [2, 3]), (2, "", date(2026, 12, 11), [4])]


def test_c6_a_campaign_of_format_1_shows_its_fights_undated(tmp_path):
    (source,) = (RELEASES / "1").glob("*.druzhina")
    with Campaign(Path(shutil.copy(source, tmp_path))) as campaign:
        chronicle = Chronicle(campaign)
        (night,) = chronicle.nights
        assert (night.number, chronicle.day_of(night)) == (0, None)
        fought = [one.id for one in campaign.listings() if one.status != "prep"]
        assert chronicle.encounters_of(night) == fought != []
        assert any(isinstance(one, Fought) and one.digest and one.payout for one in chronicle.happenings(night))


def test_it_follows_take_back_undo_and_the_trash_and_replays_nothing(played, monkeypatch):
    played.do(cmd.TakeBackResults())
    with monkeypatch.context() as patch:
        patch.delattr(Encounters, "read")
        assert [(bool(one.payout), one.unapplied) for one in happenings(played)][1:] == [(True, False), (False, True)]
    played.session.undo()
    played.campaign.do(ask.Discard(encounters=(4,)))
    last = happenings(played)[-1]
    assert (type(last), last.entry.what) == (Changed, "payout")  # It still counts, so it is still explained.


def test_a_heros_lines_add_up_to_all_that_they_have(played):
    asta, do = played.member("Asta").id, played.campaign.do
    do(ask.Spend(asta, "gold", 4))
    do(ask.Undo(do(ask.Award((asta,), 500)).id))
    do(ask.Edit("party", asta, {"earned_xp": 7}))
    do(ask.Edit("party", asta, {"inventory": (Item("gold", 3), Item("rope"))}))
    played.do(cmd.TakeBackResults())
    entries = [one.entry if isinstance(one, Changed) else one.payout for one in happenings(played, asta)]
    lines = [line for entry in entries if entry for line in entry.lines]
    items = Counter()
    for line in lines:
        items.update(line.items)
    member = played.member("Asta")
    assert sum(line.xp for line in lines) == member.earned_xp == -43
    assert {name: count for name, count in items.items() if count} == holdings(member)


def test_captives_and_the_fled_stay_listed_until_closed_and_return_as_they_were_left(game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Wolf", count=2, inventory=(Item("collar"),))
    game.add("Shaman", inventory=(Item("drum"),))
    game.start(**{"Asta": 20, "Wolf 1": 3, "Wolf 2": 2, "Shaman": 1})
    game.edit("Wolf 1", health=4, wounds=(Wound(2, "leg"),))
    game.edit("Shaman", status="captured")
    game.do(cmd.Retreat(FOES))
    game.do(cmd.EndFight(Ending("retreat", (HEROES,))))
    wolves, shaman = Chronicle(game.campaign).loose_ends()
    assert (wolves.fate, shaman.fate) == (Fate("Wolf", "fled", 2), Fate("Shaman", "captured"))
    old = game.state
    game.new_encounter()
    for end in (wolves, shaman, shaman):
        game.do(cmd.AddAsLeft(as_left(old, end.fate), FOES))
    back = [
        (one.name, one.health, one.status, len(one.wounds), one.sheet.inventory) for one in game.state.members(FOES)
    ]
    assert back[:3] == [
        ("Wolf 1", 4, "active", 1, (Item("collar"),)),
        ("Wolf 2", 30, "active", 0, (Item("collar"),)),
        ("Shaman", 30, "active", 0, ()),
    ]
    assert back[3][0] != "Shaman"
    closing = game.put(wolves.closed())
    assert Chronicle(game.campaign).loose_ends() == [shaman]
    game.campaign.do(ask.Undo(closing.id))
    assert Chronicle(game.campaign).loose_ends() == [wolves, shaman]


def test_the_chronicle_travels_with_an_export(played, tmp_path):
    night = Chronicle(played.campaign).nights[0]
    played.put(Note("n", "A promise", night.end))
    played.put(*named(night, "The ford", None))
    other = Game(tmp_path / "other.druzhina")
    for _ in range(2):
        import_archive(other.campaign, played.exported(), "skip")
    assert [night[:3] for night in nights(other)] == [night[:3] for night in nights(played)]
    assert [one for one in happenings(other) if isinstance(one, Note)] == [Note("n", "A promise", night.end)]
    other.campaign.close()


def test_the_search_finds_log_notes_entries_combatants_and_items(played):
    played.do(cmd.Note(), "Ёж знает дорогу")
    played.campaign.do(ask.Spend(played.member("Asta").id, "gold", 1, "the ferryman"))
    played.put(Note("n", "A debt to the FERRYMAN", Chronicle(played.campaign).nights[0].end))
    played.new_encounter("Crypt")
    played.add("Ghoul", count=2, inventory=(Item("bone flute"),))
    played.do(cmd.SetTreasure(Treasure("amber")))

    def found(text):
        return [(hit.where, hit.title, hit.text) for hit in search(played.campaign, text)]

    assert found("дорогу еж") == [("encounter", "Ford", "Ёж знает дорогу")]
    assert [found(text)[0][1:] for text in ("ghoul", "flute", "amber", "crypt")] == [
        ("Crypt", text) for text in ("Ghoul", "bone flute", "amber", "")
    ]
    assert [text for _, _, text in found("ferryman")] == ["gold: the ferryman", "A debt to the FERRYMAN"]
    assert ("party", "Bor", "sword") in found("sword")
    played.session.undo()
    assert found("amber") == found("%") == []


def test_one_with_a_name_of_their_own_is_found_by_their_kind(game):
    game.do(cmd.Add(Sheet("Ogre", 5), FOES, names=("Grum",)))
    assert [hit.text for hit in search(game.campaign, "ogre")] == ["Ogre"]


def test_c6_bookkeeping_between_games_gets_no_number_and_an_evening_of_talk_does():
    week, hour = 28 * GAP, GAP // 6
    nights = cut_into_nights([(week, week + 5), (4 * week, 4 * week)], [], [2 * week, 3 * week, 3 * week + hour])
    assert [night.number for night in nights] == [1, 0, 2, 3]
