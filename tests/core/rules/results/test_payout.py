import pytest
from msgspec.structs import replace
from sqlalchemy.exc import IntegrityError

from druzhina_core.campaign.changes import Edit, Erase
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import LootRow, Member, Retainer, Stash, Vitals
from druzhina_core.model.resources import STAMINA, Cost
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.party import rested
from druzhina_core.rules.battle import bodyguards
from druzhina_core.rules.roster.members import wards_of
from playing import FOES, HEROES, refused

ASTA = Member("asta", Sheet("Asta", 20, kind="hero", max_stamina=5, inventory=(Item("arrow", 10),)), Vitals(health=20))


@pytest.fixture
def game(game):
    game.put(ASTA)
    game.put(LootRow("a", "ring"))
    game.use_app_dice()
    return game


def asta(game):
    return game.campaign.party.all()["asta"]


def prepare(game):
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    game.add("Orc", xp_value=100, inventory=(Item("coin", 3),))
    return game.session


def fight(game, damage):
    game.start(Asta=15, Orc=5)
    game.hurt("Asta", damage)
    game.hurt("Orc", 99)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    game.do(cmd.HandOut(game["Orc"].id, "coin", False, {game["Asta"].id: 2}))


def test_an_encounter_prepared_earlier_starts_with_todays_party(game):
    later = prepare(game)
    prepare(game)
    fight(game, 13)
    game.do(cmd.ApplyResults())
    game.session = later
    assert game["Asta"].health == 20
    game.start(Asta=15, Orc=5)
    assert (game["Asta"].health, game["Asta"].earned_xp) == (7, 100)


def test_results_are_paid_once_and_the_random_item_stays(game):
    prepare(game)
    fight(game, 1)
    game.edit("Asta", inventory=(Item("arrow", 4),))
    game.do(cmd.ApplyResults())
    paid = (asta(game), game.campaign.stash().items, game.state.results.drops)
    assert (paid[0].sheet.inventory, paid[1]) == ((Item("arrow", 4), Item("coin", 2)), (Item("coin"), Item("ring")))
    game.restart()
    with refused(Reason.ALREADY_APPLIED):
        game.do(cmd.ApplyResults())
    game.do(cmd.Note(), "well fought")
    assert (asta(game), game.campaign.stash().items, game.state.results.drops) == paid


def test_undo_takes_results_back_and_redo_pays_them_again(game):
    prepare(game)
    fight(game, 5)
    game.do(cmd.ApplyResults())
    paid = asta(game)
    game.restart()
    game.session.undo()
    assert (asta(game), game.campaign.stash().items) == (ASTA, ())
    game.session.redo()
    assert asta(game) == paid


def test_taking_back_keeps_a_later_gain_and_restores_only_untouched_values(game):
    first = prepare(game)
    fight(game, 5)
    game.edit("Asta", stamina=1)
    game.do(cmd.ApplyResults())
    prepare(game)
    fight(game, 4)
    game.do(cmd.ApplyResults())
    first.do(cmd.TakeBackResults())
    assert (asta(game).earned_xp, asta(game).vitals.health, asta(game).stamina) == (100, 11, 5)
    assert asta(game).sheet.inventory == (Item("arrow", 10), Item("coin", 2))


@pytest.mark.parametrize(("answer", "health"), [("anyway", 15), ("skip", 3)])
def test_a_party_changed_meanwhile_draws_a_warning(game, answer, health):
    prepare(game)
    fight(game, 5)
    game.put(Member("asta", ASTA.sheet, Vitals(health=3), earned_xp=7))
    game.do(cmd.ApplyResults())
    assert game.question.breach == "party_changed"
    game.answer(answer)
    assert (asta(game).vitals.health, asta(game).earned_xp) == (health, 107)


def test_a_failed_payout_changes_neither_the_party_nor_the_journal(game):
    prepare(game)
    fight(game, 5)
    raw = game.campaign.database.connection.connection
    raw.execute("CREATE TEMP TRIGGER fail BEFORE INSERT ON library BEGIN SELECT RAISE(ABORT, 'no'); END")
    with pytest.raises(IntegrityError):  # A bug, which is not blamed on the file.
        game.do(cmd.ApplyResults())
    game.restart()
    assert (asta(game), game.state.results.paid) == (ASTA, None)


def test_heroes_minions_and_surviving_bodyguards_join_the_party(game):
    game.add("Bor", HEROES, kind="hero")
    game.add("Tim", HEROES)
    game.add("Passer-by", HEROES)
    game.edit("Tim", master=game["Bor"].id, conduct="")
    game.do(cmd.AddBodyguards(game["Bor"].id, ("Fang", "Zhdan")))
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn(), "11222", *(str(guard.id) for guard in game["Bor"].bodyguards))
    game.do(cmd.EndBattle(None, ends_encounter=True), 2, 6)
    game.do(cmd.ApplyResults())
    _, bor, tim = game.campaign.party.all().values()
    assert (bor.vitals.bodyguards, tim.master) == ((Retainer("Fang", wound=2),), bor.id)

    applied = game.session
    applied.undo()
    assert list(game.campaign.party.all()) == ["asta"]
    applied.redo()
    prepare(game)
    assert (game["Tim"].master, game["Bor"].bodyguards[0].old_wound) == (game["Bor"].id, 2)


def test_rest_restores_health_and_stamina_and_leaves_wounds():
    tired = Member(
        "a", ASTA.sheet, Vitals(health=0, spent=(Cost(STAMINA, 4),), status="dying", wounds=(Wound(2, "arm"),))
    )
    assert rested(tired, HouseRules()).vitals == Vitals(health=20, status="active", wounds=(Wound(2, "arm"),))


def test_run_again_copies_the_encounter_as_it_was_prepared(game):
    prepare(game)
    game.add("Wolf", count=2, reserve=True)
    prepared = game.state
    game.do(cmd.StartFight(*game.ids("Wolf 1", "Asta"), aggressive=True), 1, 2, 3, 15, 4)
    _, game.session = game.campaign.create(cmd.RunAgain.of(game.session.as_prepared(), "Ford"))
    assert game.state == prepared


def test_undo_and_redo_of_an_old_payout_neither_wipe_later_changes_nor_double_items(game):
    prepare(game)
    fight(game, 5)
    game.do(cmd.ApplyResults())
    moved_on = replace(
        asta(game),
        vitals=Vitals(health=20, wounds=(Wound(3, "head"),), bodyguards=(Retainer("Fang"),)),
        sheet=replace(ASTA.sheet, inventory=(Item("arrow", 10), Item("ring"))),
    )
    game.put(moved_on)  # Rested, wounded, spent the two coins, and took the ring from the stash.
    game.put(Stash(items=(Item("coin"),)))
    for _ in range(2):
        game.session.undo()
        game.session.redo()
        now = asta(game)
        assert (now.sheet, now.earned_xp, game.campaign.stash().items) == (moved_on.sheet, 100, (Item("coin"),))
        assert now.vitals == moved_on.vitals


def test_a_member_who_died_earlier_is_no_victim_again(game):
    game.put(Member("bor", Sheet("Bor", 9, kind="hero", xp_value=50), Vitals(health=9)))
    prepare(game)
    game.put(Member("bor", Sheet("Bor", 9, kind="hero", xp_value=50), Vitals(health=0, status="dead")))
    fight(game, 1)
    game.do(cmd.ApplyResults())
    assert asta(game).earned_xp == 100


@pytest.mark.parametrize("namesake", [False, True])
def test_a_member_whom_the_party_no_longer_knows_is_still_paid(game, namesake):
    prepare(game)
    fight(game, 5)
    game.campaign.do(Erase((("party", "asta"),)))
    game.put(*[replace(ASTA, id="other")] * namesake)
    game.do(cmd.ApplyResults())
    (member,) = game.campaign.party.all().values()
    assert (member.earned_xp, member.sheet.inventory) == (100, (Item("arrow", 10), Item("coin", 2)))


def test_links_are_made_whichever_member_is_added_first(game):
    game.put(
        Member("tim", Sheet("Tim", 9), Vitals(health=9), master="bor"),
        Member("bor", Sheet("Bor", 9, kind="hero"), Vitals(health=9, bodyguards=(Retainer("Asta", link="asta"),))),
    )
    for member in ("tim", "bor", "asta"):
        game.do(cmd.AddParty(HEROES, (member,)))
    assert (game["Tim"].master, game["Bor"].bodyguards[0].link) == game.ids("Bor", "Asta")


def test_a_typed_in_hero_who_dies_in_a_defeat_is_dead_in_the_party_and_leaves_it_no_loot(game):
    game.add("Asta", HEROES, kind="hero", inventory=ASTA.sheet.inventory)
    game.start(Asta=15, Orc=5)
    game.edit("Asta", status="dead")
    game.do(cmd.EndFight(Ending("destroyed", (FOES,))))
    game.do(cmd.ApplyResults(), "anyway")
    assert (asta(game).vitals.status, asta(game).sheet.inventory, game.campaign.stash().items) == ("dead", (), ())


def test_an_update_from_the_party_keeps_edits_to_the_values_that_it_has_not_changed(game):
    prepare(game)
    game.edit("Asta", health=7, defence=18, parry=2)
    game.put(replace(ASTA, earned_xp=50, sheet=replace(ASTA.sheet, parry=5)))
    game.do(cmd.UpdateParty())
    one = game["Asta"]
    assert (one.health, one.sheet.defence, one.sheet.parry, one.earned_xp) == (7, 18, 5, 50)


def test_one_who_fled_is_back_in_the_party_as_active(game):
    prepare(game)
    game.start(Asta=15, Orc=5)
    game.hurt("Asta", 4)
    game.edit("Asta", status="fled")
    game.do(cmd.EndFight(Ending("retreat", (FOES,))))
    game.do(cmd.ApplyResults())
    assert (asta(game).vitals.status, asta(game).vitals.health) == ("active", 16)


def test_xp_edited_during_a_fight_is_paid_on_top_of_the_fights_own(game):
    prepare(game)
    fight(game, 1)
    game.edit("Asta", earned_xp=30)
    game.do(cmd.ApplyResults())
    assert asta(game).earned_xp == 130


def guarded(game, *guards):
    game.campaign.do(Edit("party", "asta", {"bodyguards": guards}))
    return asta(game).vitals.bodyguards


@pytest.fixture
def squire(game):
    game.put(Member("tim", Sheet("Tim", 9), Vitals(health=9)))
    return game


def test_b1_a_bodyguard_given_a_members_name_is_that_member_until_unlinked(squire):
    assert guarded(squire, Retainer("tim", "squire", wound=2)) == (Retainer("Tim", "squire", "tim"),)
    assert guarded(squire, Retainer("Tim", "squire")) == (Retainer("Tim", "squire"),)


@pytest.mark.parametrize(
    ("links", "reason"),
    [(["asta"], Reason.CANNOT_GUARD), (["tim", "tim"], Reason.CANNOT_GUARD), (["nobody"], Reason.NO_SUCH_RECORD)],
)
def test_b1_a_member_guards_only_another_and_only_once(squire, links, reason):
    with refused(reason):
        guarded(squire, *(Retainer("Guard", link=link) for link in links))


def test_b1_a_companions_name_typed_in_an_encounter_links_them(squire):
    prepare(squire)
    squire.do(cmd.AddBodyguards(squire["Asta"].id, ("tim", "Orc")))
    assert [guard.link for guard in squire["Asta"].bodyguards] == [squire["Tim"].id, None]
    with refused(Reason.CANNOT_GUARD):
        squire.do(cmd.AddBodyguards(squire["Asta"].id, ("Tim",)))


def test_b1_a_member_killed_in_a_skirmish_guards_nobody_afterwards(squire):
    guarded(squire, Retainer("Tim"))
    prepare(squire)
    assert len(bodyguards.ready(squire.state, squire["Asta"])) == 1
    squire.start(Asta=15, Tim=10, Orc=5)
    squire.hurt("Tim", 9)
    squire.do(cmd.EndFight(Ending("ruling")))
    squire.do(cmd.ApplyResults())
    assert (squire.member("Tim").vitals.status, wards_of(squire.member("Tim"), squire.campaign.party.all())) == (
        "dead",
        [],
    )
    prepare(squire)
    assert bodyguards.ready(squire.state, squire["Asta"]) == []


@pytest.mark.parametrize(("face", "status", "wounds", "guards"), [(3, "active", (Wound(3),), 1), (5, "dead", (), 0)])
def test_b4_a_members_fate_as_a_bodyguard_goes_on_their_own_sheet(squire, face, status, wounds, guards):
    guarded(squire, Retainer("Tim"))
    prepare(squire)
    squire.do(cmd.AddArmies((HEROES, FOES)))
    squire.do(cmd.NextBattleTurn(), "5 5", "12222", str(squire["Asta"].bodyguards[0].id))
    squire.do(cmd.EndBattle(None, ends_encounter=True), face)
    squire.do(cmd.ApplyResults())
    tim = squire.member("Tim").vitals
    assert (tim.status, tim.wounds, asta(squire).vitals.bodyguards) == (
        status,
        wounds,
        (Retainer("Tim", link="tim"),) * guards,
    )
