"""X10, and what the party does with its things between fights."""

import pytest
from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.party import LootRow, Retainer
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.digest import Fate, as_left
from druzhina_core.refusal import Reason
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.rewards import xp_shares
from druzhina_core.rules.roster.members import is_due_a_level, new_member
from playing import FOES, HEROES, refused

NAMES = ("Asta", "Bor", "Vera", "Gotem")


@pytest.fixture
def raid(game):
    """Four heroes of level 5 have taken a shaman of level 1 alive, beside a chest."""
    for name in NAMES:
        game.add(name, HEROES, kind="hero", level=5, inventory=(Item("knife"),))
    game.add("Shaman", xp_value=60, inventory=(Item("drum"),))
    game.do(cmd.SetTreasure(Treasure("coin", "2d6*10+2", "chest")))
    game.start(Asta=20, Bor=19, Vera=18, Gotem=17, Shaman=1)
    game.edit("Shaman", status="captured")
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    (game.chest,) = game.state.treasure
    return game


@pytest.fixture
def party(game):
    game.put(*(new_member(name, Sheet(name, 20, kind="hero", max_stamina=3)) for name in NAMES))
    game.campaign.do(ask.Gain("Asta", "coin", 122))
    return game


def test_x10_treasure_and_a_captives_things_never_crumble_and_give_no_xp(raid):
    raid.do(cmd.ApplyResults(), "6 6")
    assert xp_shares(raid.state).total == 0
    assert raid.wealth()[""] == {"coin": 122, "drum": 1}
    raid.do(cmd.TakeBackResults())
    assert raid.wealth()[""] == {}


def test_x10_122_coins_among_4_are_30_each_and_2_for_the_stash(raid):
    raid.do(cmd.DrawItems(), "6 6")
    raid.do(cmd.HandOut(raid.chest, "coin", False, loot.even_shares(122, raid.ids(*NAMES))))
    raid.do(cmd.ApplyResults())
    raid.restart()
    assert raid.wealth() == {**dict.fromkeys(NAMES, (0, {"knife": 1, "coin": 30})), "": {"coin": 2, "drum": 1}}


def test_x10_what_is_left_behind_is_neither_rolled_nor_taken(raid):
    for source in (raid.chest, raid["Shaman"].id):
        raid.do(cmd.SetTaken(source, False))
    raid.do(cmd.ApplyResults())
    assert raid.state.results.paid
    assert raid.wealth()[""] == {}


def test_x10_a_captured_hero_keeps_their_things_until_the_gm_takes_them(party):
    party.do(cmd.AddParty(HEROES))
    party.add("Orc")
    party.start(Asta=20, Bor=19, Vera=18, Gotem=17, Orc=1)
    party.edit("Asta", status="captured")
    party.do(cmd.EndFight(Ending("ruling", (FOES,))))
    party.do(cmd.ApplyResults())
    assert party.wealth()["Asta"] == (0, {"coin": 122})
    party.do(cmd.TakeBackResults())
    party.do(cmd.SetTaken(party["Asta"].id, True))
    party.do(cmd.ApplyResults())
    assert (party.wealth()["Asta"], party.wealth()[""]) == ((0, {}), {})


def test_new_dice_forget_the_old_count_and_a_copy_keeps_the_treasure(raid):
    raid.do(cmd.DrawItems(), "1 1")
    raid.do(cmd.SetTreasure(Treasure("gold", "2d6*10+2", "chest", raid.chest)))
    assert loot.takings(loot.stacks(raid.state))[1]["gold"] == 22
    raid.do(cmd.SetTreasure(Treasure("gold", "d4", "chest", raid.chest)))
    assert loot.undrawn(raid.state) == [raid.chest]
    _, again = raid.campaign.create(cmd.RunAgain.of(raid.session.as_prepared(), "Again"))
    assert [one.name for one in again.state.treasure.values()] == ["coin"]


@pytest.mark.parametrize(
    ("name", "amount", "reason"), [(" ", "1", Reason.NAME_NEEDED), ("a", "0", Reason.OUT_OF_RANGE)]
)
def test_treasure_needs_a_name_and_a_count(game, name, amount, reason):
    with refused(reason):
        game.do(cmd.SetTreasure(Treasure(name, amount)))


def test_x10_a_held_stack_is_split_moved_and_spent_by_amount(party):
    do = party.campaign.do
    split = do(ask.Share("Asta", NAMES, "coin", 122, "pay"))
    assert party.wealth() == {**dict.fromkeys(NAMES, (0, {"coin": 30})), "": {"coin": 2}}
    do(ask.Spend("Bor", "coin", 12, " the  smith"))
    do(ask.Gain("", "COIN", 5))
    assert (party.wealth()["Bor"][1], party.wealth()[""]) == ({"coin": 18}, {"coin": 7})
    with refused(Reason.OUT_OF_RANGE, bound="1…18"):
        do(ask.Spend("Bor", "coin", 19))
    do(ask.Undo(split.id))
    assert party.wealth()["Bor"][1] == {"coin": -12}


def test_xp_is_awarded_to_each_or_between_them(party):
    party.campaign.do(ask.Award(NAMES[:2], 50))
    party.campaign.do(ask.Award(NAMES[1:], 100, shared=True))
    assert [party.member(name).earned_xp for name in NAMES] == [50, 83, 33, 33]
    with refused(Reason.NOBODY_SELECTED):
        party.campaign.do(ask.Award((), 5))


def test_a_rest_covers_the_chosen_and_heals_as_much_as_asked(party):
    for name in NAMES[:2]:
        hurt = {"health": 3, "stamina": 0, "wounds": (Wound(1, "arm"), Wound(3, "leg")), "used": ("fireball",)}
        party.campaign.do(ask.Edit("party", name, hurt))
    party.campaign.do(ask.Rest(("Asta",), healing=1))
    asta, bor = party.member("Asta").vitals, party.member("Bor").vitals
    assert (asta.health, party.member("Asta").stamina, asta.wounds, asta.spent) == (20, 3, (Wound(2, "leg"),), ())
    assert (bor.health, len(bor.wounds)) == (3, 2)


def test_a_described_item_is_never_drawn(party):
    party.put(LootRow("nail", "nail", level=0))
    party.campaign.do(ask.DescribeItem("coin", "Bears a dead king's face."))
    rows = list(party.campaign.loot_table.all().values())
    assert [(row.name, row.description) for row in rows] == [("nail", ""), ("coin", "Bears a dead king's face.")]
    assert [row.name for row in loot.candidates(rows, 5)] == ["nail"]


def test_c7_the_table_marks_who_is_due_a_level_and_never_raises_it(party):
    party.campaign.do(ask.Edit("rules", "", {"level_xp": [300, 900]}))
    rules = party.campaign.house_rules()
    due = []
    for change in (ask.Award(("Asta",), 299), ask.Award(("Asta",), 1), ask.Edit("party", "Asta", {"level": 2})):
        party.campaign.do(change)
        due.append((party.member("Asta").sheet.level, is_due_a_level(party.member("Asta"), rules)))
    assert due == [(1, False), (1, True), (2, False)]
    assert not is_due_a_level(party.member("Asta"), HouseRules())
    with refused(Reason.LEVELS_OUT_OF_ORDER):
        party.campaign.do(ask.Edit("rules", "", {"level_xp": [900, 300]}))


@pytest.mark.parametrize(
    "change",
    [
        ask.Transfer("Asta", "Bor", "coin", 11),
        ask.Share("Asta", ("Bor", "Vera"), "coin", 22),
        ask.Gain("Bor", "coin", 11),
        ask.Award(("Vera", "Bor"), 11),
    ],
)
def test_nothing_vanishes_over_the_limit_of_a_stack_or_of_xp(party, change):
    party.campaign.do(ask.Gain("Bor", "coin", MAX_AMOUNT - 10))
    party.campaign.do(ask.Award(("Bor",), MAX_AMOUNT - 10))
    with refused(Reason.OUT_OF_RANGE):
        party.campaign.do(change)
    party.campaign.do(ask.Transfer("Asta", "Bor", "coin", 10))
    assert party.wealth()["Bor"][1] == {"coin": MAX_AMOUNT}


def test_nothing_is_handed_to_a_member_in_the_trash(party):
    party.campaign.do(ask.Discard((("party", "Bor"),)))
    for change in (ask.Transfer("Asta", "Bor", "coin", 1), ask.Gain("Bor", "coin", 1)):
        with refused(Reason.NO_SUCH_RECORD):
            party.campaign.do(change)


def test_too_little_to_go_round_is_refused_and_not_passed_over(party):
    party.campaign.do(ask.Gain("", "gem", 3))
    for change in (ask.Award(NAMES, 3, shared=True), ask.Share("", NAMES, "gem", 3)):
        with refused(Reason.OUT_OF_RANGE, bound="≥ 4"):
            party.campaign.do(change)


def test_a_stack_that_is_gone_is_said_to_be_gone(party):
    with refused(Reason.NO_SUCH_RECORD):
        party.campaign.do(ask.Spend("Bor", "coin", 1))


def test_an_item_joins_the_takers_own_stack_however_it_is_capitalised(party):
    party.campaign.do(ask.Edit("party", "Bor", {"inventory": (Item("Coin", 1),)}))
    party.campaign.do(ask.Gain("Bor", "COIN", 2))
    assert party.wealth()["Bor"][1] == {"Coin": 3}


def test_an_empty_description_adds_nothing_to_the_item_table(party):
    assert party.campaign.do(ask.DescribeItem("coin", " ")) is None


def test_x10_a_captives_things_of_results_applied_without_ticks_stay_with_them(raid):
    """As in a campaign of format 1."""
    raid.do(cmd.ApplyResults(), "1 1")
    unticked = replace(raid.state, results=replace(raid.state.results, taken={}))
    held = [as_left(state, Fate("Shaman", "captured"))[0].sheet.inventory for state in (raid.state, unticked)]
    assert held == [(), (Item("drum"),)]


def test_x10_a_count_is_never_below_0(raid):
    raid.do(cmd.SetTreasure(Treasure("coin", "1d6-3", id=raid.chest)))
    raid.do(cmd.ApplyResults(), 1)
    assert raid.wealth()[""] == {"drum": 1}


def test_a_rest_eases_a_bodyguards_wound_too(party):
    party.campaign.do(ask.Edit("party", "Asta", {"bodyguards": (Retainer("Fang", wound=3),)}))
    party.campaign.do(ask.Rest(healing=1))
    assert party.member("Asta").vitals.bodyguards == (Retainer("Fang", wound=2),)


def test_treasure_has_a_limit_at_which_it_can_still_be_changed(game, monkeypatch):
    monkeypatch.setattr("druzhina_core.rules.results.treasure.MAX_TREASURE", 1)
    game.do(cmd.SetTreasure(Treasure("coin")))
    with refused(Reason.OUT_OF_RANGE, field="treasure"):
        game.do(cmd.SetTreasure(Treasure("gem")))
    game.do(cmd.SetTreasure(Treasure("gem", id=max(game.state.treasure))))
    assert [one.name for one in game.state.treasure.values()] == ["gem"]


def test_loot_joins_a_stack_that_is_spelled_with_other_capitals(game):
    game.win("Asta").do(cmd.ApplyResults())
    game.win()
    game.do(cmd.SetTreasure(Treasure("Ring")))
    game.do(cmd.ApplyResults())
    assert game.wealth()[""] == {"ring": 3}
