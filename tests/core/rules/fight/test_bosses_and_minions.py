import pytest
from msgspec.structs import replace

from druzhina_core.campaign.changes import Put
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.condition import Condition
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Stash
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability, Item, Sheet, Summon
from druzhina_core.refusal import Reason
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.base.party import rested
from druzhina_core.rules.fight.deeds import offers
from druzhina_core.rules.fight.dying import clock_of, death_is_proposed, unsteadied
from druzhina_core.rules.results import loot
from druzhina_core.rules.results.rewards import xp_shares
from playing import FOES, HEROES, refused

SPELL = Ability("", resolve="automatic", damage="")
TAIL = replace(SPELL, name="tail", damage="1", when="between", costs=(Cost("deeds"),))
WINGS = replace(TAIL, name="wings", costs=(Cost("deeds", 2),))
DEEDS = (Resource("deeds", 3, "turn"),)
SHIELD = replace(
    SPELL, name="shield", aim="self", when="reaction", condition=Condition("shield", defence=5, lasts="user_start")
)
BLESS = replace(SPELL, name="bless", aim="several", held=True, condition=Condition("blessed", attack=1))
WOLVES = replace(SPELL, name="call", aim="self", summon=Summon(Sheet("Wolf", 11, xp_value=50, kind="hero"), "2", 3))
RAISE = replace(SPELL, name="raise", raises="5")
POTION = replace(SPELL, name="drink", healing="4", item="potion", free=True)


def end(game):
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))


def apply(game):
    for who in loot.undrawn(game.state):
        game.do(cmd.PickItem(who, "ring"))
    game.do(cmd.ApplyResults())


def test_s13_a_shared_resource_is_spent_undone_taken_home_and_rested(game):
    spells = tuple(replace(SPELL, name=f"spell{cost}", free=True, costs=(Cost("mana", cost),)) for cost in (2, 3))
    game.add("A", HEROES, kind="hero", abilities=spells, resources=(Resource("mana", 5),))
    game.start(A=20, Orc=5)

    def mana(one):
        return one.sheet.left("mana", getattr(one, "vitals", one).spent)

    game.use("A", "spell2", [])
    game.use("A", "spell3", [])
    game.use("A", "spell2", [])
    assert (mana(game["A"]), type(game.question)) == (0, q.Caution)
    game.session.cancel()
    game.session.undo()
    assert mana(game["A"]) == 3
    end(game)
    apply(game)
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    assert (mana(game["A"]), mana(rested(game.member("A"), game.state.rules))) == (3, 5)
    game.do(cmd.SetResource(game["A"].id, "mana", 1))
    assert mana(game["A"]) == 1
    with refused(Reason.OUT_OF_RANGE):
        game.do(cmd.SetResource(game["A"].id, "mana", 6))


def offered(game):
    return [one.sheet.abilities[at].name for one, deeds in offers(game.state) for at in deeds]


def test_s14_deeds_are_offered_once_after_each_other_turn_while_they_can_be_paid_for(game):
    game.add("Boss", abilities=(Ability("bite"), TAIL, WINGS), resources=DEEDS, trained=True)
    for name in "ABC":
        game.add(name, HEROES)
    game.start(Boss=20, A=15, B=10, C=5)
    game.next()
    assert offered(game) == []  # Not after its own turn.
    game.next()
    assert offered(game) == ["tail", "wings"]
    game.use("Boss", "tail", ["A"])
    assert offered(game) == []
    game.strike("B", "Boss", 2, "no")
    game.use("Boss", "wings", ["B"])
    game.next()
    game.strike("C", "Boss", 2, "no")
    assert (offered(game), game["Boss"].reaction, game.events(ev.Overruled)) == ([], "ready", [])
    game.next(3)
    assert offered(game) == ["tail", "wings"]
    game.use("Boss", "tail", ["A"])
    game.use("Boss", "tail", ["A"])
    assert game.question.breach == "second_deed"


def test_s14_a_groups_turn_counts_as_one(game):
    game.add("Boss", HEROES, abilities=(TAIL,), resources=DEEDS)
    game.do(cmd.Add(Sheet("Gob", 7), FOES, 3, group=True))
    game.add("Orc")
    game.start(**{"Gob 1": 20}, Orc=10, Boss=5)
    seen = []
    for _ in range(3):
        game.next()
        seen.append(bool(offered(game)))
    assert seen == [False, False, True]


@pytest.mark.parametrize(("face", "health"), [(14, 30), (15, 27)])
def test_s14_a_reaction_is_offered_beside_the_parry_and_may_turn_the_blow_aside(game, face, health):
    game.add("A", HEROES, trained=True, abilities=(Ability("staff"), SHIELD))
    game.start(Orc=20, A=5)
    game.strike("Orc", "A", face)
    assert game.question.instead == (1,)
    game.session.react(1)
    game.answer(*[3] * (health < 30))
    assert (game.question, game["A"].health, game["A"].reaction, len(game["A"].effects)) == (None, health, "spent", 1)
    game.next()
    assert game["A"].effects == ()


@pytest.mark.parametrize(
    ("lasts", "turns"), [("user_start", 3), ("user_end", 4), ("bearer_start", 1), ("bearer_end", 2)]
)
def test_s11_a_condition_can_last_until_an_edge_of_someones_next_turn(game, lasts, turns):
    game.add("A", HEROES, abilities=(replace(SPELL, name="hex", condition=Condition("hex", attack=-1, lasts=lasts)),))
    game.start(A=20, Orc=10, Wolf=5)
    game.use("A", "hex", ["Orc"])
    game.next(turns - 1)
    assert game["Orc"].effects
    game.next()
    assert not game["Orc"].effects


@pytest.fixture
def blessed(game):
    game.add("A", HEROES, kind="hero", abilities=(BLESS, replace(WOLVES, held=True, free=True)))
    for name in "BCD":
        game.add(name, HEROES)
    game.start(A=20, B=15, C=12, D=10, Orc=5)
    game.use("A", "bless", ["B", "C", "D"])
    return game


def bearers(game):
    return [one.name for one in game.state.combatants.values() if one.effects]


@pytest.mark.parametrize("how", ["falls", "lets go", "flees", "is removed"])
def test_s15_what_is_held_ends_together_and_undo_brings_it_back(blessed, how):
    holder = blessed["A"].id
    commands = {
        "lets go": cmd.LetGo(holder),
        "flees": cmd.Edit((holder,), {"status": "fled"}),
        "is removed": cmd.Remove((holder,)),
    }
    blessed.hurt("A", 99) if how == "falls" else blessed.do(commands[how])
    assert bearers(blessed) == []
    blessed.session.undo()
    assert (bearers(blessed), blessed["A"].holding) == (list("BCD"), "bless")


def test_s15_holding_another_ends_the_first_and_its_summoned_go_with_their_holder(blessed):
    blessed.use("A", "call", [])
    assert bearers(blessed) == ["Wolf 1", "Wolf 2"]
    blessed.next()
    blessed.hurt("A", 99)
    assert (blessed.order, blessed.actor) == ([*"ABCD", "Orc"], "B")


@pytest.mark.parametrize(("damage", "face", "holds"), [(4, 10, True), (4, 9, False), (25, 11, False), (25, 12, True)])
def test_s15_a_check_can_decide_it_against_the_greater_of_n_and_half_the_damage(blessed, damage, face, holds):
    blessed.hurt("A", 1)
    blessed.rules(hold_check=10)
    blessed.hurt("A", damage)
    blessed.answer(face)
    assert bool(bearers(blessed)) == holds


def test_s16_the_summoned_act_after_their_master_for_their_time_and_the_results_list_none(game):
    game.add("A", HEROES, kind="hero", abilities=(WOLVES,))
    game.add("Orc", xp_value=60)
    game.start(A=20, Orc=5)
    game.use("A", "call", [])
    assert (game["Wolf 1"].master, game.next(4)) == (game["A"].id, ["Wolf 1", "Wolf 2", "Orc", "A"])
    game.hurt("Wolf 1", 99)
    head = game.session.head
    assert game.next(8) == ["Wolf 2", "Orc", "A"] * 2 + ["Orc", "A"]
    game.session.undo_to(head)
    game.hurt("Orc", 99)
    end(game)
    apply(game)
    game.restart()
    assert game.wealth() == {"A": (60, {}), "": {"ring": 1}}


def test_s16_one_who_summons_cannot_be_summoned(game):
    with refused(Reason.SUMMONS_TOO_DEEP):
        game.add("A", abilities=(replace(WOLVES, summon=Summon(Sheet("Druid", 5, abilities=(WOLVES,)))),))


def test_s17_a_body_rises_fights_in_the_same_round_and_yields_once(game):
    game.add("A", HEROES, kind="hero")
    game.add("Orc", xp_value=50, inventory=(Item("axe"),))
    game.add("Shaman", abilities=(RAISE,))
    game.start(Orc=20, A=15, Shaman=5)
    game.next()
    game.hurt("Orc", 99)
    game.next()
    game.use("Shaman", "raise", [])
    zombie = game["Orc"]
    assert (zombie.sheet.kind, zombie.health, zombie.master) == ("zombie", 5, game["Shaman"].id)
    assert (game.next(), game.state.round) == (["Orc"], 1)
    game.hurt("Orc", 99)
    game.edit("Shaman", status="fled")
    end(game)
    apply(game)
    assert game.wealth() == {"A": (50, {}), "": {"axe": 1, "ring": 1}}


@pytest.mark.parametrize("keep", [False, True])
def test_s17_the_players_zombie_shares_xp_but_not_its_own_and_may_be_kept(game, keep):
    game.add("A", HEROES, kind="hero")
    game.add("Orc", xp_value=50, inventory=(Item("axe"),))
    game.add("Rat", xp_value=10)
    game.start(A=20, Orc=10, Rat=5)
    with refused(Reason.NOT_A_BODY):
        game.do(cmd.RaiseDead(game.ids("Orc"), game["A"].id))
    game.hurt("Orc", 99)
    game.do(cmd.RaiseDead(game.ids("Orc"), game["A"].id))
    game.hurt("Rat", 99)
    end(game)
    assert list(xp_shares(game.state).totals.values()) == [55, 5]
    game.do(cmd.KeepZombie(game["Orc"].id, keep))
    apply(game)
    assert game.wealth() == {"A": (55, {}), "": {"axe": 1, "ring": 2}} | ({"Orc": (5, {})} if keep else {})


def test_s17_a_hero_whom_the_foes_raise_goes_home_dead(game):
    game.win("Asta", "Bor")
    game.do(cmd.ApplyResults())
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    game.start(Asta=20, Bor=15, Lich=5)
    game.edit("Bor", status="dead", health=0)
    with refused(Reason.NOT_A_BODY):
        game.do(cmd.RaiseDead(game.ids("Bor"), game["Bor"].id))
    game.do(cmd.RaiseDead(game.ids("Bor"), game["Lich"].id, "40"))
    end(game)
    apply(game)
    bor = game.member("Bor")
    assert (bor.vitals.status, bor.sheet.kind, bor.sheet.max_health) == ("dead", "hero", 20)


@pytest.fixture
def dying(game):
    """A has fallen in round 2, after their place."""
    game.add("A", HEROES, kind="hero")
    game.add("B", HEROES)
    game.start(A=20, B=15, Orc=5)
    game.next(5)
    game.hurt("A", 99)
    return game


def test_a14_by_default_the_rounds_are_counted_and_only_the_gm_decides(dying):
    assert unsteadied(dying.state) == []
    dying.next(19)
    assert (clock_of(dying.state, dying["A"]).rounds, death_is_proposed(dying.state, dying["A"])) == (10, False)
    dying.do(cmd.Steady(dying["A"].id))
    assert (unsteadied(dying.state), dying["A"].status) == ([], "dying")
    dying.heal("A", 1)
    dying.hurt("A", 1)
    dying.next(2)
    assert (unsteadied(dying.state), clock_of(dying.state, dying["A"]).rounds) == ([dying["A"]], 1)


def test_a14_death_is_proposed_after_n_rounds(dying):
    dying.rules(dying_clock="rounds")
    while not death_is_proposed(dying.state, dying["A"]):
        dying.next()
    assert (dying.state.round, dying.actor, dying["A"].status) == (5, "B", "dying")


@pytest.mark.parametrize(
    ("faces", "fate"), [((4, 15, 9, 2), "proposed"), ((10, 4, 11, 12), "steadied"), ((4, 20), "active")]
)
def test_a14_the_dying_can_roll_for_it(dying, faces, fate):
    dying.rules(dying_clock="rolls")
    for face in faces:
        assert not death_is_proposed(dying.state, dying["A"])
        while dying.question is None:
            dying.next()
        dying.answer(face)
    one = dying["A"]
    fates = {
        "proposed": death_is_proposed(dying.state, one),
        "steadied": clock_of(dying.state, one).steadied,
        "active": dying.actor == "A",
    }
    assert [name for name, holds in fates.items() if holds] == [fate]
    dying.next(4)
    assert dying.question is None


@pytest.mark.parametrize("source", ["stash", "friend"])
def test_a_potion_from_the_stash_or_a_friend_leaves_the_books_right_after_undo_and_take_back(game, source):
    game.win("Asta", "Bor", gold=0)
    game.do(cmd.ApplyResults())
    game.campaign.do(Put((Stash(items=(Item("potion"),)),)))
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    game.edit("Asta", abilities=(POTION,))
    game.edit("Bor", inventory=(Item("sword"), Item("potion", 2)))
    game.start(Asta=20, Bor=15, Orc=5)
    before = game.wealth()
    game.use("Asta", "drink", [], "stash" if source == "stash" else str(game["Bor"].id))
    game.use("Asta", "drink", [])
    assert ("stash" in game.question.options) == (source == "friend")
    game.session.cancel()
    end(game)
    apply(game)
    after = game.wealth()
    left = (after[""].get("potion", 0), after["Bor"][1]["potion"], after["Asta"][1].get("potion", 0))
    assert left == ((0, 2, 0) if source == "stash" else (1, 1, 0))
    game.do(cmd.TakeBackResults())
    assert game.wealth() == before
    game.session.undo()
    assert game.wealth() == after


@pytest.mark.parametrize("removed", ["Asta", "Bor"])
def test_an_item_that_changed_hands_is_counted_once_though_one_of_them_is_removed(game, removed):
    game.win("Asta", "Bor", gold=0)
    game.do(cmd.ApplyResults())
    game.new_encounter()
    game.do(cmd.AddParty(HEROES))
    game.start(Asta=20, Bor=15, Orc=5)
    game.do(cmd.TakeItem(game["Bor"].id, "sword", game["Asta"].id))
    game.do(cmd.Remove(game.ids(removed)))
    end(game)
    apply(game)
    assert [game.wealth()[name][1] for name in ("Asta", "Bor")] == [{}, {"sword": 2}]


def test_an_item_that_is_taken_brings_its_use_to_a_sheet_that_lacks_one(game):
    game.campaign.do(Put((Stash(items=(Item("Potion"),)),)))
    game.start(A=20, Orc=5)
    game.do(cmd.TakeItem(game["A"].id, "potion", None, POTION))
    assert ([one.item for one in game["A"].sheet.abilities], game["A"].sheet.inventory) == (
        ["", "Potion"],
        (Item("Potion"),),
    )
    for who in game.ids("A", "Orc"):
        with refused(Reason.ITEM_IS_GONE):
            game.do(cmd.TakeItem(who, "potion"))
