"""What the players' view lets through, case by case."""

import re
from pathlib import Path

import pytest
from msgspec import defstruct, structs

import druzhina_gui
from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Member, Retainer, Vitals
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.rules.roster.members import restated
from druzhina_gui.desk.printing import Order
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.fields import PUBLIC, public
from druzhina_gui.narration.players.party import seen_party
from druzhina_gui.reports.chronicle import chronicle_report, recap_report
from druzhina_gui.reports.packet import packet
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES, THEIRS


def copy_of(game):
    return to_text(summary(game.session, with_log=True, for_players=True))


def everything(game):
    reports = (party_report(game.campaign, for_players=True), chronicle_report(game.campaign, for_players=True))
    return "\n".join((*map(to_text, reports), to_text(recap_report(game.campaign)), copy_of(game)))


def hero(key, name, **vitals):
    return Member(
        key, Sheet(name, 20, kind="hero", inventory=(Item("gold", 9), Item("ring"))), Vitals(health=20, **vitals)
    )


@pytest.mark.parametrize("kind", PUBLIC, ids=lambda kind: kind.__name__)
def test_c12_a_new_field_is_private_until_it_is_listed(kind, monkeypatch):
    newer = defstruct("Newer", [("loyalty", str, "")], bases=(kind,), kw_only=True, frozen=True)
    monkeypatch.setitem(PUBLIC, newer, PUBLIC[kind])
    copy = public(newer(**{field.name: "told" for field in structs.fields(newer)}))
    passed = {name for name, value in structs.asdict(copy).items() if value == "told"}
    assert passed == set(PUBLIC[kind].split())
    assert "loyalty" not in passed


def test_c12_a_new_kind_of_record_cannot_ride_in_a_public_field():
    with pytest.raises(KeyError):
        public(Sheet("Asta", 5, inventory=(defstruct("Relic", ["curse"])("lich"),)))


def test_only_the_players_view_judges_secrets():
    root = Path(druzhina_gui.__file__).parent
    outside = (one for one in root.rglob("*.py") if one.parent != root / "narration" / "players")
    inner = ("players.fields", "players.witness", "import Sight")
    assert [one.name for one in outside if any(word in one.read_text(encoding="utf-8") for word in inner)] == []


def test_c12_the_packets_hero_sheets_are_the_players_copy(game):
    game.put(hero("a", "Asta", effects=(Effect("doom", lasts="removed", secret=True), Effect("limp", lasts="removed"))))

    def sheets():
        return to_text(packet(game.campaign).build(Order(frozenset({"hero_sheets"}))))

    game.campaign.do(ask.Edit("party", "a", {"notes": "Her sister is the traitor"}))
    assert [word in sheets() for word in ("limp", "doom", "traitor")] == [True, False, False]
    game.campaign.do(ask.Edit("party", "a", {"public_notes": True}))
    assert "traitor" in sheets()


@pytest.mark.parametrize(
    ("disguise", "award"),
    [({"hidden": True}, "XP: Asta +5."), ({"alias": "Stranger"}, "Asta and Stranger get 5 XP each.")],
)
def test_c12_a_secret_follows_an_ally_into_the_party_and_the_next_fight(game, disguise, award):
    def give():
        game.campaign.do(ask.Award(tuple(game.campaign.party.all()), 5))

    game.win("Asta", "Prince Oleg")
    game.edit("Prince Oleg", **disguise)
    game.do(cmd.ApplyResults())
    give()
    assert award in everything(game)
    assert "Oleg" not in everything(game)
    game.win()
    assert "Oleg" not in everything(game)

    game.edit("Prince Oleg", hidden=False, alias="")
    assert "Oleg" in copy_of(game)
    game.do(cmd.ApplyResults())
    give()
    awards = [text for text in to_text(recap_report(game.campaign)).splitlines() if re.search(r"[ +]5\b", text)]
    assert awards == [award, "Asta and Prince Oleg get 5 XP each."]


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("disguise", [{"hidden": True}, {"alias": "Stranger"}])
def test_c12_a_disguise_on_the_partys_page_reaches_what_is_past(game, disguise, applied):
    game.put(hero("a", "Asta"), hero("o", "Oleg"))
    game.campaign.do(ask.Award(("a", "o"), 5))
    game.win()
    if applied:
        game.do(cmd.ApplyResults())
    assert "Oleg" in copy_of(game)
    game.campaign.do(ask.Edit("party", "o", disguise))
    assert ("Oleg" in everything(game), "Stranger" in copy_of(game)) == (False, "alias" in disguise)


def test_t13_what_a_member_did_while_hidden_stays_out_after_the_reveal(game):
    game.put(hero("a", "Asta"), hero("o", "Oleg"))
    game.campaign.do(ask.Edit("party", "o", {"hidden": True}))
    game.campaign.do(ask.Spend("o", "gold", 7, "ale", True))
    game.campaign.do(ask.Edit("party", "o", {"hidden": False}))
    game.campaign.do(ask.Spend("o", "gold", 2, "ale", True))
    for changes in ({"hidden": True}, {"level": 5}, {"hidden": False}):
        game.campaign.do(ask.Edit("party", "o", changes))
    told = to_text(recap_report(game.campaign))
    assert [words in told for words in ("gold ×7", "gold ×2", "level")] == [False, True, False]


def test_c12_a_bodyguard_in_the_trash_keeps_their_secret(game):
    game.put(hero("a", "Asta"), hero("o", "Oleg", alias="Stranger"))
    game.campaign.do(ask.Edit("party", "a", {"bodyguards": [Retainer("Oleg", link="o")]}))
    game.campaign.do(ask.Discard((("party", "o"),)))
    assert ("Stranger" in everything(game), "Oleg" in everything(game)) == (True, False)


def test_c12_a_new_stat_block_reveals_nobody(game):
    vitals = restated(hero("o", "Oleg", hidden=True, alias="Monk"), Sheet("Oleg", 30), {}, game.state.rules).vitals
    assert (vitals.hidden, vitals.alias) == (True, "Monk")


def test_the_players_see_the_dice_of_a_pool_and_no_secret_term(game):
    game.add("Asta", HEROES, kind="hero", skill=7)
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.AddEffect(game.ids("Asta"), Effect("curse", pool=-3, secret=True)))
    game.do(cmd.NextBattleTurn(), "4456")
    assert "7 − 3" in to_text(summary(game.session, with_log=True))
    assert "Asta, front line (4d): 4 4 5 6" in copy_of(game)


def test_damage_that_someone_unseen_deals_is_told_only_of_a_hero(game):
    game.add("Asta", HEROES)
    game.add("Shade", HEROES)
    game.edit("Shade", hidden=True)
    game.start(Shade=20, Asta=10, Orc=5)
    game.strike("Shade", "Orc", 15, 7)
    game.hurt("Orc", 2)
    game.hurt("Asta", 4)
    game.next()
    game.do(cmd.AddEffect(game.ids("Orc"), Effect("poison", health=-3, by=game["Shade"].id)))
    game.next()
    told = copy_of(game)
    assert [words in told for words in ("Orc: damage", "Orc — Status: wounded", "Asta: damage 4.")] == [
        False,
        True,
        True,
    ]


def test_a_hidden_victims_xp_is_in_no_figure_until_it_is_applied(game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Orc", xp_value=100)
    game.add("Shade", xp_value=400)
    game.edit("Shade", hidden=True)
    game.start(Asta=20, Orc=10, Shade=5)
    game.do(cmd.ChangeHealth(game.ids("Orc", "Shade")), 99)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    assert [words in copy_of(game) for words in ("1 foe killed", "XP: 100", "500")] == [True, True, False]
    game.do(cmd.ApplyResults(), "axe", "cloak")
    assert "XP: 500" in copy_of(game)


@pytest.mark.parametrize("secret", [False, True])
def test_a_turn_lost_to_a_secret_effect_is_not_told(game, secret):
    game.start(Asta=20, Orc=10)
    game.do(cmd.AddEffect(game.ids("Orc"), Effect("charm", skips_turn=True, secret=secret)))
    game.next()
    assert ("skips the turn" in copy_of(game), "charm" in copy_of(game)) == (not secret, not secret)


def test_a_foes_figures_are_not_in_the_view_at_all(game):
    game.add("Asta", HEROES)
    game.add("Orc", health=7771, defence=77, xp_value=7772, notes="coward")
    game.start(Asta=20, Orc=10)
    game.hurt("Orc", 1)
    seen = SeenEncounter(game.session)
    held = repr((seen.state, list(seen.latest())))
    assert [word for word in ("777", "=77", "coward") if word in held] == []


def test_a_duel_with_nobody_in_sight_leaves_no_trace(field):
    field.use_app_dice()
    for name in ("Shaman", "Chief"):
        field.edit(name, hidden=True, reserve=False, conduct="")
    field.edit("Chief", side=HEROES)
    before = copy_of(field)
    field.do(cmd.StartDuel(field.ids("Chief", "Shaman")))
    for name, face in (("Chief", 20), ("Shaman", 1)):
        field.session.enter(str(face), f"initiative:{field[name].id}")
    assert (field.state.round, SeenEncounter(field.session).state.round) == (1, 0)
    field.do(cmd.EndDuel(Ending("ruling", (HEROES,), "A trick.")))
    assert copy_of(field) == before


def test_a_night_of_secrets_is_no_night_of_the_players(game, cli):
    game.put(hero("o", "Oleg", hidden=True))
    game.campaign.do(ask.Rest())
    game.campaign.close()
    told = [cli("--file", game.campaign.path, "chronicle", *flag) for flag in ([], ["--players"])]
    assert ["Between games" in one for one in told] == [True, False]


@pytest.fixture
def shaded(game):
    """A hidden ally has the first turn."""
    game.add("Asta", HEROES, kind="hero")
    game.add("Shade", HEROES, kind="hero")
    game.add("Orc", inventory=(Item("key"),))
    game.edit("Shade", hidden=True)
    game.start(Shade=20, Asta=10, Orc=5)
    return game


def test_a_hero_hurt_by_someone_unseen_does_not_count_for_them_after_the_reveal(shaded):
    shaded.do(cmd.ChangeHealth(shaded.ids("Asta"), by=shaded["Shade"].id), 9)
    shaded.edit("Shade", hidden=False)
    assert ("Taken: 9" in copy_of(shaded), "Dealt: 9" in copy_of(shaded)) == (True, False)


def test_an_ability_does_not_tell_of_its_unseen_targets(shaded):
    shaded.next()
    shaded.edit("Asta", abilities=[Ability("flame", 0, "4", resolve="automatic", aim="several")])
    shaded.use("Asta", "flame", ("Orc", "Shade"))
    assert "Asta → Orc: flame." in copy_of(shaded)


def test_loot_handed_to_someone_unseen_is_not_told(shaded):
    shaded.hurt("Orc", 99)
    shaded.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    shaded.do(cmd.HandOut(shaded["Orc"].id, "key", False, {shaded["Shade"].id: 1}))
    assert "key" not in copy_of(shaded)


def test_t13_an_alias_is_not_told_of_one_who_was_never_seen_under_it(shaded):
    shaded.edit("Shade", alias="Monk")
    before = copy_of(shaded).partition("Log:")[2]
    shaded.edit("Shade", alias="", hidden=False)
    assert copy_of(shaded).partition("Log:")[2] == before


def test_t13_a_true_name_that_is_taken_back_is_not_told(shaded):
    for alias in ("Brute", "", "Brute"):
        shaded.edit("Orc", alias=alias)
    assert ("Orc" in copy_of(shaded), "turns out" in copy_of(shaded)) == (False, False)


def test_the_view_has_no_true_name_of_a_bodyguard_and_no_aim_of_the_foes(shaded):
    shaded.edit("Shade", alias="Monk", hidden=False)
    shaded.do(cmd.AddBodyguards(shaded["Asta"].id, link=shaded["Shade"].id))
    shaded.do(cmd.EditSide(FOES, {"objective": "Steal the crown"}))
    assert [word in repr(SeenEncounter(shaded.session).state) for word in ("Monk", "Shade", "crown")] == [
        True,
        False,
        False,
    ]


def test_damage_to_a_foe_who_changes_sides_still_adds_up(shaded):
    shaded.next()
    shaded.strike("Asta", "Orc", 15, 9)
    shaded.edit("Orc", side=HEROES)
    assert "Dealt: 9" in copy_of(shaded)


def test_an_army_is_told_as_routed_only_when_it_is(field):
    step = [(ev.ArmyWeakened(THEIRS, 1, left), field.state, field.state) for left in (8, 0)]
    assert len(SeenEncounter(field.session).witnessed(step)) == 1


def test_an_encounter_with_nobody_in_sight_is_not_in_the_recap(game):
    game.start(Spy=20, Orc=1)
    game.do(cmd.Edit(game.ids("Spy", "Orc"), {"hidden": True}))
    assert "Ford" not in to_text(chronicle_report(game.campaign, for_players=True))


def test_c12_an_erased_member_keeps_their_secret_in_the_payout(game):
    game.put(hero("a", "Asta"), hero("o", "Oleg"))
    game.win().do(cmd.ApplyResults())
    for change in (
        ask.Edit("party", "o", {"hidden": True}),
        ask.Discard((("party", "o"),)),
        ask.Erase((("party", "o"),)),
    ):
        game.campaign.do(change)
    assert "Oleg" not in to_text(recap_report(game.campaign))


def test_t13_an_alias_given_while_a_sheet_is_typed_covers_the_joining(game):
    game.put(hero("o", "Oleg"))
    game.campaign.do(ask.Edit("party", "o", {"alias": "Stranger"}))
    game.campaign.do(ask.Rest())
    game.campaign.do(ask.Edit("party", "o", {"alias": ""}))
    assert "Oleg" not in to_text(recap_report(game.campaign))


def test_c12_the_view_has_no_tie_to_a_hidden_master(game):
    game.put(hero("a", "Asta"), hero("o", "Oleg", hidden=True))
    game.campaign.do(ask.Edit("party", "a", {"master": "o"}))
    assert seen_party(game.campaign).members["a"].master == ""


def test_a_foes_mishap_in_a_blow_at_someone_unseen_is_not_told(shaded):
    shaded.next(2)
    (orc, shade), state = shaded.ids("Orc", "Shade"), shaded.state
    blow = ev.AttackRolled(ev.Swing(attacker=orc, target=shade, weapon="", bonus=(), defence=()), 1, "fumble")
    step = [(event, state, state) for event in (blow, ev.Damaged(who=orc, amount=2, health=28))]
    assert [len(SeenEncounter(shaded.session).witnessed(some)) for some in (step, step[1:])] == [0, 1]
