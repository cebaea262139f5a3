import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Condition, Member, Retainer
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.storage.archive import archive_of
from druzhina_core.storage.importing import import_archive, undo_import
from playing import HEROES, Game


def knight(prefix, xp=0):
    condition = Condition(20, bodyguards=(Retainer("Squire", link=f"{prefix}-squire"),))
    return Member(f"{prefix}-knight", Sheet("Knight", 20, kind="hero"), condition, xp)


def squire(prefix):
    return Member(f"{prefix}-squire", Sheet("Squire", 10), Condition(10), master=f"{prefix}-knight")


def win(game):
    game.do(cmd.AddParty(HEROES))
    game.add("Orc", xp_value=100)
    game.start(Knight=15, Squire=10, Orc=5)
    game.hurt("Orc", 30)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))


def holdings(game):
    return [one.earned_xp for one in game.campaign.party.all().values()], game.campaign.stash()


def take_in(game, archive, way):
    done = import_archive(game.campaign, archive, way)
    game.session = game.campaign.open(done.encounters[-1], game.generator)


@pytest.fixture
def paid_elsewhere(tmp_path):
    other = Game(tmp_path / "other.druzhina")
    other.campaign.party.put(knight("theirs"), squire("theirs"))
    other.do(cmd.Describe("Elsewhere", ""))
    win(other)
    other.do(cmd.ApplyResults(), "ring")
    with other.campaign:
        return archive_of(other.campaign)


@pytest.mark.parametrize("way", ["skip", "replace", "copy"])
def test_links_follow_members_to_their_ids_here(game, paid_elsewhere, way):
    game.campaign.party.put(knight("ours"))
    take_in(game, paid_elsewhere, way)
    party = game.campaign.party.all()
    (arrived,) = [one for one in party.values() if one.sheet.name == "Squire"]
    assert (arrived.master in party, arrived.master == "ours-knight") == (True, way != "copy")
    assert game["Knight"].member == arrived.master


def test_a_replaced_member_gives_back_what_the_imported_fight_paid(game, paid_elsewhere):
    game.campaign.party.put(knight("ours", 7), squire("ours"))
    take_in(game, paid_elsewhere, "replace")
    assert game.campaign.party.all()["ours-knight"].condition.bodyguards[0].link == "ours-squire"
    assert holdings(game) == ([100, 0], (Item("ring", 1),))
    game.do(cmd.TakeBackResults())
    assert holdings(game) == ([0, 0], ())


def test_a_skipped_member_gives_back_nothing_that_they_never_got(game, paid_elsewhere):
    game.campaign.party.put(knight("ours", 500), squire("ours"))
    game.campaign.set_stash((Item("ring", 2),))
    take_in(game, paid_elsewhere, "skip")
    game.do(cmd.TakeBackResults())
    assert holdings(game) == ([500, 0], (Item("ring", 2),))


@pytest.fixture
def rolled_back(game):
    """An export from before the payout has replaced the paid party and the encounter."""
    game.campaign.party.put(knight("ours", 500), squire("ours"))
    win(game)
    earlier = archive_of(game.campaign)
    game.do(cmd.ApplyResults(), "ring")
    take_in(game, earlier, "replace")
    return game


def test_a_party_rolled_back_by_an_import_is_paid_in_full(rolled_back):
    rolled_back.do(cmd.ApplyResults(), "ring")
    assert holdings(rolled_back) == ([600, 0], (Item("ring", 1),))


def test_undoing_that_import_brings_the_receipt_back(rolled_back):
    undo_import(rolled_back.campaign)
    rolled_back.session = rolled_back.campaign.open(rolled_back.id)
    rolled_back.do(cmd.TakeBackResults())
    assert holdings(rolled_back) == ([500, 0], ())


def test_the_receipt_comes_back_even_after_the_imported_fight_was_paid_and_undone(rolled_back):
    rolled_back.do(cmd.ApplyResults(), "ring")
    rolled_back.session.undo()
    undo_import(rolled_back.campaign)
    rolled_back.session = rolled_back.campaign.open(rolled_back.id)
    rolled_back.do(cmd.TakeBackResults())
    assert holdings(rolled_back)[0] == [500, 0]


def test_a_skipped_member_keeps_an_equal_gain_of_their_own(game, paid_elsewhere):
    game.campaign.party.put(knight("ours"), squire("ours"))
    win(game)
    game.do(cmd.ApplyResults(), "ring")
    take_in(game, paid_elsewhere, "skip")
    game.do(cmd.TakeBackResults())
    assert holdings(game) == ([100, 0], (Item("ring", 1),))


def test_taking_back_erases_nobody_who_only_joined_the_other_party(game, tmp_path):
    other = Game(tmp_path / "other.druzhina")
    other.add("Knight", HEROES, kind="hero")
    other.start(Knight=15, Orc=5)
    other.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    other.do(cmd.ApplyResults())
    game.campaign.party.put(knight("ours"))
    with other.campaign:
        take_in(game, archive_of(other.campaign), "replace")
    game.do(cmd.TakeBackResults())
    assert list(game.campaign.party.all()) == ["ours-knight"]
