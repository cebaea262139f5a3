"""What a hero takes into an encounter and brings home, while the party changes too."""

import pytest
from msgspec.structs import replace

from druzhina_core.campaign.changes import Edit, Spend
from druzhina_core.campaign.records import holdings
from druzhina_core.importers.sources import read_pasted
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.results import Handout
from druzhina_core.model.sheet import Ability, Item, Sheet, Skill
from druzhina_core.model.treasure import Treasure
from druzhina_core.refusal import Reason
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.sheet_changes import sheet_changes
from druzhina_core.transfer.reading import read
from playing import FOES, HEROES, refused

SWORD = Ability("sword", 2)
ASTA = Member(
    "asta", Sheet("Asta", 20, kind="hero", abilities=(SWORD,), inventory=(Item("gold", 5),)), Vitals(health=20)
)


@pytest.fixture
def prepared(game):
    game.put(ASTA)
    game.do(cmd.AddParty(HEROES))
    game.add("Orc", xp_value=100)
    return game


def on_the_page(game, member="asta", **changes):
    game.campaign.do(Edit("party", member, changes))


def begin(game):
    names = [one.name for one in game.state.combatants.values() if one.takes_part]
    game.start(**{name: 20 - place for place, name in enumerate(names)})


def finish(game):
    if game.state.stage == "prep":
        begin(game)
    game.hurt("Orc", 99)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    game.do(cmd.PickItem(game["Orc"].id, "ring"))


def pay(game, *answers):
    finish(game)
    game.do(cmd.ApplyResults(), *answers)
    assert game.state.results.paid


def run_again(game):
    game.id, game.session = game.campaign.create(cmd.RunAgain.of(game.session.as_prepared(), "Again"), game.generator)


def listed(game):
    return {one.field: one.kept for one in sheet_changes(game.state, game.session.shelf)}


def test_things_given_while_preparing_merge_item_by_item_with_the_partys(prepared):
    prepared.edit("Asta", inventory=(Item("Gold", 5), Item("potion", 2)), earned_xp=30)
    prepared.campaign.do(Spend("asta", "gold", 1))
    on_the_page(prepared, earned_xp=7)
    pay(prepared)
    assert prepared.wealth()["Asta"] == (137, {"gold": 4, "potion": 2})


@pytest.mark.parametrize(
    ("field", "start", "here", "there", "merged"),
    [
        ("tags", ("a", "b"), ("b", "c"), ("a", "b", "d"), ("b", "d", "c")),
        ("resists", (), ("fire",), ("Fire", "cold"), ("Fire", "cold")),
        (
            "skills",
            (Skill("Will"),),
            (Skill("Will", 1), Skill("Grit")),
            (Skill("Will", 2),),
            (Skill("Will", 2), Skill("Grit")),
        ),
        ("abilities", (SWORD,), (Ability("sword", 5),), (SWORD, Ability("bow")), (Ability("sword", 5), Ability("bow"))),
        ("inventory", (Item("a", 2),), (), (Item("a"), Item("b")), (Item("b"),)),
        ("wounds", (Wound(1),), (Wound(1), Wound(2)), (), (Wound(2),)),
    ],
)
def test_every_list_merges_entry_by_entry(prepared, field, start, here, there, merged):
    on_the_page(prepared, **{field: start})
    prepared.do(cmd.UpdateParty())
    prepared.edit("Asta", **{field: here})
    on_the_page(prepared, **{field: there})
    prepared.do(cmd.UpdateParty())
    assert getattr(prepared["Asta"] if field == "wounds" else prepared["Asta"].sheet, field) == merged


@pytest.mark.parametrize("in_the_party_before", [False, True])
def test_run_again_has_one_who_joined_under_todays_name(game, in_the_party_before):
    game.add("Asta", HEROES, kind="hero")
    game.add("Orc", xp_value=100)
    game.put(*[ASTA] * in_the_party_before)
    pay(game, *["anyway"] * in_the_party_before)
    on_the_page(game, game.member("Asta").id, name="Asta the Red", level=0.5)
    run_again(game)
    assert game["Asta the Red"].sheet.level == 0.5
    pay(game)
    assert {name: held[0] for name, held in game.wealth().items() if name} == {"Asta the Red": 200}


def test_run_again_keeps_the_links_of_those_who_joined_and_a_foe_who_joined_is_a_foe(game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Tim", HEROES)
    game.add("Goblin")
    game.add("Orc")
    game.edit("Tim", master=game["Asta"].id)
    game.do(cmd.AddBodyguards(game["Asta"].id, ("Tim", "Fang")))
    begin(game)
    game.edit("Goblin", side=HEROES, master=game["Asta"].id)
    pay(game)
    run_again(game)
    assert (game["Tim"].master, game["Tim"].member) == (game["Asta"].id, game.member("Tim").id)
    assert [guard.link for guard in game["Asta"].bodyguards] == [game["Tim"].id, None]
    assert (game["Goblin"].side, game["Goblin"].member) == (FOES, "")


def test_run_again_does_not_give_twice_what_was_given_while_preparing(prepared):
    prepared.edit("Asta", inventory=(Item("gold", 5), Item("potion", 2)))
    pay(prepared)
    run_again(prepared)
    pay(prepared)
    assert prepared.wealth()["Asta"] == (200, {"gold": 5, "potion": 2})


def test_changes_to_a_sheet_are_kept_and_go_with_the_results(prepared):
    begin(prepared)
    prepared.edit("Asta", level=2, max_health=26, defence=15, name="Asta the Red")
    pay(prepared)
    prepared.restart()
    assert listed(prepared) == {"name": True, "max_health": True, "level": True, "defence": True}
    raised = prepared.member("Asta the Red")
    assert (raised.sheet.level, raised.sheet.max_health, raised.sheet.defence, raised.vitals.health) == (2, 26, 15, 26)
    prepared.session.undo()
    assert prepared.member("Asta") == ASTA
    prepared.session.redo()
    assert prepared.member("Asta the Red") == raised
    prepared.do(cmd.TakeBackResults())
    assert prepared.member("Asta") == ASTA


def test_an_unticked_change_stays_behind_with_the_health_above_the_old_maximum(prepared):
    finish(prepared)
    prepared.edit("Asta", max_health=26, defence=15)
    prepared.do(cmd.KeepChange(prepared["Asta"].id, "max_health", False))
    with refused(Reason.BAD_VALUE):
        prepared.do(cmd.KeepChange(prepared["Asta"].id, "level", False))
    prepared.do(cmd.ApplyResults())
    assert listed(prepared) == {"max_health": False, "defence": True}
    assert prepared.member("Asta").sheet == replace(ASTA.sheet, defence=15)
    assert prepared.state.results.paid.changes[0].vitals.health == 20


@pytest.mark.parametrize(("ticked", "level"), [(False, 3), (True, 2)])
def test_what_the_party_changed_meanwhile_stays_unless_the_gm_ticks_the_fights(prepared, ticked, level):
    finish(prepared)
    prepared.edit("Asta", level=2, abilities=(SWORD, Ability("axe")))
    on_the_page(prepared, level=3, defence=12, abilities=(SWORD, Ability("bow")))
    assert listed(prepared) == {"level": False, "abilities": True}
    if ticked:
        prepared.do(cmd.KeepChange(prepared["Asta"].id, "level", True))
    prepared.do(cmd.ApplyResults())
    sheet = prepared.member("Asta").sheet
    assert (sheet.level, sheet.defence, {one.name for one in sheet.abilities}) == (level, 12, {"sword", "axe", "bow"})


def test_a_typed_in_namesake_brings_home_only_what_changed_after_the_start(game):
    game.put(ASTA)
    game.add("Asta", HEROES, 20, kind="hero")
    game.add("Orc")
    game.edit("Asta", defence=3)
    begin(game)
    game.edit("Asta", level=2)
    pay(game)
    assert game.member("Asta").sheet == replace(ASTA.sheet, level=2)


def test_results_that_kept_nothing_do_not_claim_to(prepared):
    prepared.edit("Asta", level=2)
    pay(prepared)
    payout = prepared.state.results.paid
    earlier = replace(payout, changes=tuple(replace(one, sheet={}, who=0) for one in payout.changes))
    (change,) = sheet_changes(apply(prepared.state, ev.ResultsApplied(earlier)), prepared.session.shelf)
    assert (change.field, change.kept) == ("level", False)


def test_two_spellings_of_an_item_are_one_stack_on_any_sheet(prepared):
    both, one = (Item("gold", 10), Item(" Gold", 5)), (Item("gold", 15),)
    prepared.edit("Orc", inventory=both)
    on_the_page(prepared, inventory=both)
    (imported,) = read(read_pasted("Name\tHP\tInventory\nRat\t3\tgold ×10; Gold ×5"), cmd.Create("-", ("-",))).sheets()
    assert prepared["Orc"].sheet.inventory == prepared.member("Asta").sheet.inventory == imported.inventory == one


def test_loot_of_two_spellings_is_one_stack_in_the_party(prepared):
    prepared.edit("Orc", inventory=(Item("Gold", 3),))
    prepared.do(cmd.SetTreasure(Treasure("GOLD", "4")))
    finish(prepared)
    assert loot.takings(loot.stacks(prepared.state))[1] == {"Gold": 7, "ring": 1}
    prepared.edit("Asta", inventory=(Item("gOld", 2),))
    prepared.do(cmd.HandOut(prepared["Orc"].id, "gold", False, {prepared["Asta"].id: 1}))
    prepared.do(cmd.ApplyResults())
    assert prepared.state.results.paid.changes[0].items == {"gold": -2}
    assert holdings(prepared.campaign.stash()) == {"gold": 6, "ring": 1}


def test_stacks_that_were_stored_and_handed_out_apart_are_one(prepared):
    finish(prepared)
    orc, asta = prepared["Orc"], prepared["Asta"].id
    apart = replace(orc, sheet=replace(orc.sheet, inventory=(Item("gold", 10), Item("Gold", 5))))
    handouts = (Handout(orc.id, "gold", False, asta, 10), Handout(orc.id, "Gold", False, asta, 5))
    state = apply(prepared.state, ev.Edited(apart))
    stack = loot.stacks(replace(state, results=replace(state.results, handouts=handouts)))[0]
    assert (stack.count, stack.given) == (15, {asta: 15})


def secrets(holder):
    return holder.hidden, holder.alias


@pytest.mark.parametrize("road", ["party", "typed", "moved", "refresh", "again", "in_the_fight"])
def test_c12_a_secret_member_is_secret_in_every_event_by_every_road(game, road):
    game.add("Orc")
    if road == "again":
        game.add("Asta", HEROES, kind="hero", health=20)
        game.edit("Asta", hidden=True, alias="Stranger")
        pay(game)
        run_again(game)
    elif road == "refresh":
        game.put(ASTA)
        game.do(cmd.AddParty(HEROES))
        on_the_page(game, hidden=True, alias="Stranger")
    else:
        game.put(replace(ASTA, vitals=Vitals(health=20, hidden=True, alias="Stranger")))
    if road in ("typed", "moved"):
        game.add("Asta", HEROES if road == "typed" else FOES, 20, kind="hero")
        game.edit("Asta", side=HEROES)
    elif road == "party":
        game.do(cmd.AddParty(HEROES))
    elif road == "in_the_fight":
        game.add("Bor", HEROES)
        begin(game)
        game.do(cmd.AddParty(HEROES), 1)
    pay(game)
    states = [after for step in game.session.history.steps(game.session.head) for _, _, after in step]
    played = [state for state in states if state.stage != "prep"]
    assert {secrets(one) for state in played for one in state.combatants.values() if one.name == "Asta"} == {
        (True, "Stranger")
    }
    assert secrets(game.member("Asta").vitals) == (True, "Stranger")


@pytest.mark.parametrize("duel", [False, True])
def test_c12_leaving_the_reserve_does_not_give_up_a_members_secret(prepared, duel):
    on_the_page(prepared, hidden=True)
    prepared.edit("Asta", reserve=True)
    prepared.add("Bor", HEROES, kind="hero")
    prepared.use_app_dice()
    prepared.do(cmd.EditSide(HEROES, {"ask_rolls": False}))
    if duel:
        prepared.do(cmd.AddArmies((HEROES, FOES)))
        prepared.do(cmd.NextBattleTurn())
        prepared.do(cmd.StartDuel(prepared.ids("Asta", "Orc")), 3, 4)
    else:
        begin(prepared)
        prepared.join("Asta")
        prepared.answer(*["wait"] * bool(prepared.question))
    assert (prepared["Asta"].reserve, prepared["Asta"].hidden) == (False, True)


@pytest.mark.parametrize("typed", [False, True])
def test_c12_a_reveal_goes_home_even_when_the_partys_health_stays(game, typed):
    game.put(replace(ASTA, vitals=Vitals(health=20, hidden=True, alias="Stranger")))
    game.do(cmd.Add(ASTA.sheet, HEROES) if typed else cmd.AddParty(HEROES))
    game.add("Orc")
    begin(game)
    game.edit("Asta", hidden=False)
    on_the_page(game, health=3)
    pay(game, "skip")
    assert game.member("Asta").vitals == Vitals(health=3, alias="Stranger")


def test_c12_a_secret_made_on_the_partys_page_during_a_fight_outlives_its_results(prepared):
    begin(prepared)
    prepared.hurt("Asta", 4)
    on_the_page(prepared, alias="Stranger")
    pay(prepared)
    assert prepared.member("Asta").vitals == Vitals(health=16, alias="Stranger")


@pytest.mark.parametrize(
    ("known", "new"),
    [
        (("Villager", "Villager"), ["Villager", "Villager"]),
        (("", "Villager"), ["Villager", "Villager"]),
        (("Villager 1", "Villager 2"), ["Villager 3", "Villager 4"]),
        (("", ""), ["", ""]),
    ],
)
def test_t13_a_new_copy_takes_the_name_that_its_fellows_go_by(game, known, new):
    game.add("Werewolf", count=2)
    for number, alias in enumerate(known, 1):
        game.edit(f"Werewolf {number}", alias=alias)
    game.add("Werewolf")
    game.do(cmd.AddAsLeft((replace(game["Werewolf 1"], alias=""),), FOES))
    game.add("Rat")
    assert [event.combatant.alias for event in game.events(ev.Added)[2:]] == [*new, ""]
