"""What a GM expects of a campaign on two laptops: C8 to C11."""

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import CampaignEntry, Line
from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.merging import merged
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.transfer.questions import Figure
from laptops import Laptop
from playing import HEROES

APPLY, TAKE_BACK = cmd.ApplyResults(), cmd.TakeBackResults()
UNPAID, PAID = (0, {}), (100, {"gold": 10})


@pytest.fixture(params=[0, -3, 3], ids=["same time", "b is slow", "b is fast"])
def both(request, tmp_path):
    a = Laptop(tmp_path / "a.druzhina")
    b = Laptop(tmp_path / "b.druzhina", request.param, a.seconds)
    yield a, b
    a.campaign.close()
    b.campaign.close()


@pytest.fixture
def pair(both):
    a, b = both
    a.put(Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20)))
    b.take(a)
    return both


def asta(*laptops):
    (wealth,) = {(xp, tuple(items.items())) for xp, items in (one.wealth()["Asta"] for one in laptops)}
    return wealth[0], dict(wealth[1])


def merge(a, b, accept=False):
    """Returns what each was asked."""
    ours, theirs = a.exported(), b.exported()
    return a.take(theirs, accept), b.take(ours, accept)


def fights(laptop):
    return [one.status for one in laptop.campaign.listings() if one.status != "prep"]


def erase(laptop):
    laptop.campaign.do(ask.Discard(encounters=(laptop.id,)))
    laptop.campaign.do(ask.Erase(encounters=(laptop.id,)))


def play_out(laptop):
    laptop.start(Asta=20, Orc=1)
    laptop.hurt("Orc", 99)
    laptop.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    laptop.do(cmd.PickItem(laptop["Orc"].id, "ring"))
    laptop.do(cmd.HandOut(laptop["Orc"].id, "gold", False, {laptop["Asta"].id: 10}))
    laptop.do(APPLY)


@pytest.fixture
def prepared(pair):
    a, b = pair
    a.new_encounter()
    a.do(cmd.AddParty(HEROES))
    a.add("Orc", xp_value=100, inventory=(Item("gold", 10),))
    b.take(a)
    return a, b.enter()


@pytest.fixture
def paid(pair):
    a, b = pair
    a.win().do(APPLY)
    b.take(a)
    return a, b.enter()


def test_c8_undoing_an_import_concerns_that_laptop_alone(prepared):
    a, b = prepared
    play_out(b)
    a.campaign.do(ask.Gain("asta", "rope", 1))
    a.do(cmd.UpdateParty())
    before = a.session.history.entries
    a.take(b)
    a.undo_import()
    assert (asta(a), a.enter().session.history.entries) == ((0, {"rope": 1}), before)
    assert b.take(a) == []
    assert (asta(b), fights(b)) == ((100, {"gold": 10, "rope": 1}), ["finished"])
    assert (a.take(b), asta(a, b)[0]) == ([], 100)


def test_c8_a_note_on_a_fight_that_an_undone_import_brought_takes_nothing_back_there(pair):
    a, b = pair
    b.win().do(APPLY)
    a.take(b)
    a.enter().do(cmd.Note(), "a note")
    a.undo_import()
    assert (asta(a), len(a.campaign.listings(trashed=True))) == (UNPAID, 1)
    assert (b.take(a), asta(b), fights(b), b.campaign.listings(trashed=True)) == ([], PAID, ["finished"], [])


def test_a_fight_that_was_played_on_stays_paid_through_the_undo_of_its_import_and_erasing(prepared):
    a, b = prepared
    play_out(b)
    a.take(b)
    a.enter().do(cmd.Note(), "a note")
    a.undo_import()
    erase(a)
    assert asta(a) == PAID


def test_c8_an_undone_import_of_a_sheet_stays_on_the_laptop_that_has_it(both):
    a, b = both
    a.take_sheet()
    b.take(a)
    a.undo_import()
    assert (b.take(a), asta(b)[0], a.campaign.party.all()) == ([], 900, {})


@pytest.mark.parametrize("taken_back", [False, True])
@pytest.mark.parametrize("whole", [False, True])
def test_c8_an_erased_fight_stays_erased_and_pays_once_at_most(paid, taken_back, whole):
    a, _ = paid
    older, wealth = a.exported(None if whole else a.id), UNPAID if taken_back else PAID
    if taken_back:
        a.do(TAKE_BACK)
    erase(a)
    assert (a.take(older), fights(a), asta(a)) == (["erased_here"], [], wealth)
    a.take(older, accept=True)
    assert (fights(a), asta(a)) == (["finished"], wealth)
    a.undo_import()
    assert (a.take(older), fights(a), asta(a)) == (["erased_here"], [], wealth)


def test_c8_erasing_pays_nothing_and_the_other_gm_decides_on_their_copy(paid):
    a, b = paid
    b.do(TAKE_BACK)
    erase(a)
    assert (b.take(a), fights(b), asta(b)) == (["erased_there"], ["finished"], UNPAID)
    b.take(a, accept=True)
    assert (fights(b), b.campaign.listings(trashed=True), asta(b)) == ([], [], UNPAID)
    assert (a.take(b), asta(a)) == (["paid_otherwise"], PAID)
    a.take(b, accept=True)
    assert asta(a, b) == UNPAID
    b.undo_import()
    assert (fights(b), asta(b)) == (["finished"], UNPAID)


@pytest.mark.parametrize(("back", "topic"), [(lambda s: s.undo(), "undone"), (lambda s: s.do(TAKE_BACK), "taken_back")])
def test_c9_an_undo_is_later_than_the_step_that_it_saw_and_the_other_gm_is_asked(paid, back, topic):
    a, b = paid
    back(b.session)
    for _ in range(2):
        assert (merge(a, b), asta(a), asta(b)) == (([topic], []), PAID, UNPAID)
    a.take(b, accept=True)
    assert (merge(a, b), asta(a, b)) == (([], []), UNPAID)
    a.undo_import()
    assert asta(a) == PAID


def test_c9_a_redo_is_later_than_the_undo_that_it_saw(paid):
    a, b = paid
    b.session.undo()
    a.take(b, accept=True)
    a.enter().session.redo()
    assert (merge(a, b), asta(a, b)) == (([], []), PAID)
    b.enter().session.undo()
    assert (merge(a, b), asta(a), asta(b)) == ((["undone"], []), PAID, UNPAID)


def test_c9_an_undo_and_a_redo_that_change_nothing_are_still_heard_of(paid):
    a, b = paid
    a.session.undo()
    a.session.redo()
    b.take(a)
    b.enter().session.undo()
    assert (merge(a, b), asta(b)) == ((["undone"], []), UNPAID)


def test_c9_an_edit_wins_over_the_one_that_it_saw_whatever_the_clocks_say(pair):
    a, b = pair
    for defence, (one, other) in enumerate((pair, pair[::-1], pair), 11):
        one.campaign.do(ask.Edit("party", "asta", {"defence": defence}))
        other.take(one)
        assert a.member("Asta").sheet.defence == b.member("Asta").sheet.defence == defence


def test_c9_the_later_mark_wins_whichever_arrives_last(pair):
    a, b = pair
    entry = a.campaign.do(ask.Edit("party", "asta", {"defence": 15}))
    b.take(a)
    b.campaign.do(ask.Undo(entry.id))
    a.hours += 24
    for mark in (ask.Undo, ask.Redo):
        a.campaign.do(mark(entry.id))
    merge(a, b)
    assert a.member("Asta").sheet.defence == b.member("Asta").sheet.defence == 15


@pytest.mark.parametrize("affair", [ask.Rest(), ask.Award(("asta",), 5)])
def test_c8_play_between_fights_is_not_taken_back_unasked(pair, affair):
    a, b = pair
    a.win(damage=5).do(APPLY)
    hurt, entry = a.member("Asta"), a.campaign.do(affair)
    after = a.member("Asta")
    b.take(a)
    a.campaign.do(ask.Undo(entry.id))
    assert (b.take(a), b.member("Asta")) == (["play_undone"], after)
    b.take(a, accept=True)
    assert b.member("Asta") == hurt


def test_a_payout_keeps_its_place_however_it_arrives(pair):
    a, b = pair
    a.win(damage=13).do(APPLY)
    alone = a.exported(a.id)
    a.hours += 24
    b.hours += 24
    a.campaign.do(ask.Rest())
    b.take(alone)
    assert b.member("Asta").vitals.health == 7
    b.take(a)
    assert a.member("Asta").vitals.health == b.member("Asta").vitals.health == 20


def test_a_payout_that_arrives_late_undoes_no_rest(pair):
    a, b = pair
    a.win(damage=13).do(APPLY)
    b.hours += 24
    b.campaign.do(ask.Rest())
    b.take(a.exported(a.id))
    assert (b.member("Asta").vitals.health, asta(b)) == (20, PAID)


def test_c8_a_fight_that_went_two_ways_is_kept_in_both_and_pays_once(prepared):
    a, b = prepared
    play_out(b)
    a.start(Asta=1, Orc=2)
    a.hurt("Orc", 3)
    assert (a.take(b), fights(a), asta(a)) == (["diverged"], ["running", "finished"], PAID)
    assert (a.take(b), a.done.entry) == ([], None)
    assert (b.take(a), sorted(fights(b)), asta(b)) == ([], ["finished", "running"], PAID)


def test_the_mark_of_the_archive_travels_and_so_does_taking_it_off(paid):
    a, b = paid
    for one, other, archived in ((a, b, True), (b, a, False), (a, b, True)):
        earlier = other.exported()
        one.campaign.encounters.set_archived(one.id, archived)
        other.take(one)
        other.take(earlier)
        assert other.campaign.listings()[-1].archived == archived


def test_the_trash_takes_no_fight_that_was_played_on_meanwhile(prepared):
    a, b = prepared
    a.campaign.do(ask.Discard(encounters=(a.id,)))
    play_out(b)
    merge(a, b)
    assert fights(a) == fights(b) == ["finished"]


def rename(laptop, old, new):
    items = [Item(new if one.name == old else one.name, one.count) for one in laptop.member("Asta").sheet.inventory]
    return laptop.campaign.do(ask.Edit("party", "asta", {"inventory": items}))


@pytest.fixture
def ropes(pair):
    a, b = pair
    a.campaign.do(ask.Gain("asta", "rope", 3))
    b.take(a)
    return pair


def test_c10_a_rename_on_both_laptops_counts_once(ropes):
    for one in ropes:
        rename(one, "rope", "silk rope")
    merge(*ropes)
    assert asta(*ropes) == (0, {"silk rope": 3})


def test_c10_two_new_names_for_one_stack_make_one_stack(ropes):
    for one, name in zip(ropes, ("cord", "line"), strict=True):
        rename(one, "rope", name)
    merge(*ropes)
    assert list(asta(*ropes)[1].values()) == [3]


def test_c10_what_is_spent_under_its_old_name_comes_from_the_renamed_stack(ropes):
    a, b = ropes
    entry = rename(a, "rope", "cord")
    b.campaign.do(ask.Spend("asta", "rope", 1))
    merge(a, b)
    assert asta(a, b) == (0, {"cord": 2})
    a.campaign.do(ask.Undo(entry.id))
    assert asta(a) == (0, {"rope": 2})


def test_c10_a_write_off_on_both_laptops_counts_once_and_the_next_counts_again(pair):
    a, b = pair
    for _ in range(2):
        a.win(xp=0).do(APPLY)
        a.campaign.do(ask.Spend("asta", "gold", 10))
        a.do(TAKE_BACK)
        b.take(a)
        assert asta(a, b) == (0, {"gold": -10})
        for one in pair:
            one.campaign.do(ask.WriteOff())
        merge(a, b)
        assert asta(a, b) == UNPAID


def test_one_name_in_two_spellings_is_one_stack(pair):
    a, b = pair
    a.campaign.do(ask.Gain("asta", "gold", 10))
    b.campaign.do(ask.Gain("asta", "Gold", 5))
    merge(a, b)
    ((name, held),) = asta(a, b)[1].items()
    assert held == 15
    rename(a, name, "GOLD")
    assert asta(a) == (0, {"GOLD": 15})


def test_stacks_that_were_typed_or_stored_apart_join(pair):
    a, _ = pair
    a.campaign.do(ask.Edit("stash", "", {"items": [Item("ёж", 10), Item("Еж", 5)]}))
    a.campaign.journal.append(CampaignEntry(what="edit", lines=(Line("party", "asta", items={"gem": 1, "Gem": 2}),)))
    assert a.wealth() == {"Asta": (0, {"gem": 3}), "": {"ёж": 15}}


@pytest.fixture
def sheets(both):
    """Asta has 900 XP and 15 gold from her player's sheet."""
    a, b = both
    a.campaign.do(ask.Gain("", "gold", 1))
    a.take_sheet(level=1)
    b.take(a)
    return both


def test_c11_a_newer_sheet_does_not_erase_what_the_app_has_paid(sheets):
    a, _ = sheets
    a.win(xp=0, gold=200).do(APPLY)
    for level in (2, 3):
        assert a.take_sheet(coins=14, level=level) == ["sheet"]
        assert (asta(a), a.member("Asta").sheet.level) == ((900, {"gold": 215}), level)
    assert a.done.plan.questions[0].figures == (Figure("gold", 215, 14),)
    a.take_sheet(coins=14, accept=True)
    assert (a.take_sheet(coins=9), asta(a)) == ([], (900, {"gold": 9}))


def test_c11_a_sheet_that_agrees_settles_what_was_paid(sheets):
    a, _ = sheets
    a.win().do(APPLY)
    assert a.take_sheet(xp=1000, coins=25) == a.take_sheet(xp=1000, coins=5) == []
    assert asta(a) == (1000, {"gold": 5})


@pytest.mark.parametrize("between", [False, True])
def test_c10_one_sheet_on_both_laptops_counts_once(sheets, between):
    a, b = sheets
    if between:
        a.take_sheet(xp=1000, coins=20)
    for one in sheets:
        one.take_sheet(xp=1200, coins=40, level=1)
    b.win().do(APPLY)
    if between:
        a.hours += 6
        a.take_sheet(xp=1200, coins=40, level=1)
    assert (merge(a, b), asta(a, b)) == (([], []), (1300, {"gold": 50}))


def test_c10_a_new_heros_sheet_on_both_laptops_makes_one_hero(both):
    for one in both:
        one.take_sheet()
    assert merge(*both) == ([], [])
    assert [(len(one.everyone()), one.done.plan.skipped, asta(one)[0]) for one in both] == [(1, [], 900)] * 2


def test_c11_a_sheet_that_has_the_waiting_results_is_not_paid_twice(sheets):
    a, _ = sheets
    fight = a.win()
    assert a.take_sheet(xp=1000, coins=25) == ["sheet"]
    fight.do(APPLY)
    assert asta(a) == (1000, {"gold": 25})


@pytest.mark.parametrize("how", ["both ways", "there first", "one encounter"])
def test_c11_nor_when_the_applied_fight_comes_from_the_other_laptop(sheets, how):
    a, b = sheets
    b.win().do(APPLY)
    a.hours += 24
    assert (a.take_sheet(xp=1000, coins=25), asta(a)) == ([], (1000, {"gold": 25}))
    if how != "both ways":
        (b.take(a) if how == "there first" else a.take(b.exported(b.id)))
        assert asta(b if how == "there first" else a) == (1000, {"gold": 25})
    for _ in range(2):
        merge(a, b)
        assert asta(a, b) == (1000, {"gold": 25})


@pytest.mark.parametrize(("accept", "wealth"), [(False, (1000, {"gold": 25})), (True, (1200, {"gold": 7}))])
def test_c11_a_sheet_and_a_payout_that_knew_nothing_of_each_other_are_a_question(sheets, accept, wealth):
    a, b = sheets
    b.win().do(APPLY)
    a.hours += 24
    a.take_sheet(xp=1200, coins=7)
    assert (a.take(b, accept), b.take(a), asta(a, b)) == (["sheet_and_payout"], [], wealth)


@pytest.mark.parametrize("applied_on", [0, 1])
def test_c11_nor_when_the_results_wait_on_the_other_laptop(sheets, applied_on):
    a, b = sheets
    b.win()
    a.hours += 24
    a.take_sheet(xp=1000, coins=25)
    assert sheets[applied_on].take(sheets[1 - applied_on]) == ["sheet"]
    laptop = sheets[applied_on]
    laptop.enter().do(APPLY)
    while laptop.question:
        laptop.answer("anyway")
    assert asta(laptop) == (1000, {"gold": 25})


@pytest.mark.parametrize(("played_first", "wealth"), [(True, (1000, {"gold": 25})), (False, (1150, {"gold": 35}))])
def test_c11_the_default_goes_by_when_the_fight_was_played_and_the_gm_is_always_asked(sheets, played_first, wealth):
    a, b = sheets
    fight = b.win() if played_first else None
    a.hours += 24
    a.take_sheet(xp=1050, coins=25, level=1)
    b.hours += 48
    (fight or b.win()).do(APPLY)
    assert (merge(a, b), asta(a, b)) == ((["sheet_and_payout"], ["sheet_and_payout"]), wealth)


def test_c11_an_older_sheet_that_came_later_on_the_other_laptop_wipes_nothing(sheets):
    a, b = sheets
    a.take_sheet(xp=2700, coins=90)
    b.hours += 24
    b.take_sheet(xp=1200, coins=40)
    assert (merge(a, b), merge(a, b), asta(a, b)) == ((["sheet"], ["sheet"]), ([], []), (2700, {"gold": 90}))


def test_c11_a_coin_spent_on_the_other_laptop_holds_no_sheet_back(sheets):
    a, b = sheets
    b.campaign.do(ask.Spend(b.member("Asta").id, "gold", 1))
    a.hours += 24
    a.take_sheet(xp=2700, coins=90)
    assert (merge(a, b), asta(a, b)) == (([], []), (2700, {"gold": 89}))


def test_c12_a_tick_covers_only_the_text_that_it_was_given_for(pair):
    def write(laptop, text, public):
        laptop.campaign.do(ask.Edit("party", "asta", {"notes": text, "public_notes": public}))
        laptop.campaign.do(ask.DescribeItem("ring", text, public))
        laptop.put(Note("note", text, public=public))

    def told(laptop):
        member, (row,) = laptop.member("Asta"), laptop.campaign.loot_table.all().values()
        note = laptop.campaign.library.get(("notes", "note"))
        return {(member.sheet.notes, member.public_notes), (row.description, row.public), (note.text, note.public)}

    a, b = pair
    write(a, "harmless", False)
    b.take(a)
    write(a, "harmless", True)
    write(b, "the traitor", False)
    assert told(a) == {("harmless", True)}
    merge(a, b)
    assert told(a) == told(b) == {("the traitor", False)}


def test_c2_an_old_name_that_is_used_again_has_shortfalls_of_its_own(pair):
    a, _ = pair
    a.campaign.do(ask.Gain("asta", "gold", 30))
    rename(a, "gold", "cursed gold")
    a.win().do(APPLY)
    a.campaign.do(ask.Spend("asta", "gold", 10))
    a.do(TAKE_BACK)
    assert asta(a) == (0, {"cursed gold": 30, "gold": -10})


def test_c10_a_rename_in_preparation_and_in_the_party_counts_once():
    elixirs = (Item("elixir", 3),)
    assert merged("inventory", (Item("potion", 3),), elixirs, elixirs) == elixirs


def test_c8_undoing_the_import_of_a_write_off_makes_no_gold(pair):
    def write_off(laptop, gold):
        laptop.win(xp=0, gold=gold).do(APPLY)
        laptop.campaign.do(ask.Spend("asta", "gold", gold))
        laptop.do(TAKE_BACK)
        laptop.campaign.do(ask.WriteOff())

    a, b = pair
    write_off(b, 100)
    a.take(b)
    write_off(a, 5)
    a.undo_import()
    assert asta(a) == UNPAID


def test_c5_one_who_joined_by_a_fight_that_stays_erased_keeps_what_they_got_later(prepared):
    a, b = prepared
    erase(a)
    b.add("Bor", HEROES, kind="hero")
    b.start(Bor=10, Asta=20, Orc=1)
    b.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    b.do(APPLY)
    b.campaign.do(ask.Award((b.member("Bor").id,), 7))
    assert (a.take(b), a.wealth()["Bor"]) == (["erased_here"], (7, {}))


def test_a_story_rewritten_on_the_other_laptop_comes_home_and_pays_nothing_twice(pair):
    a, b = pair
    b.win().do(APPLY)
    a.take(b)
    a.enter().do(cmd.Retell("The orc never saw it coming."))
    assert (b.take(a), asta(b), fights(b)) == ([], PAID, ["finished"])
    assert b.enter().state.story == "The orc never saw it coming."
