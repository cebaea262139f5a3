from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter, Ending, Side
from druzhina_core.model.party import LootRow, counted
from druzhina_core.model.results import Gift, Handout, Results
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.questions import ItemPrompt
from druzhina_core.rules.results import loot, rewards
from druzhina_core.rules.results.loot import stacks
from playing import FOES, HEROES, refused


def won(game, winners, victims, ending=None):
    """Winners are name=(kind, level); victims are (level, XP), named V0, V1… and each carries 3 coins."""
    for name, (kind, level) in winners.items():
        game.add(name, HEROES, kind=kind, level=level)
    for index, (level, xp) in enumerate(victims):
        game.add(f"V{index}", level=level, xp_value=xp, inventory=(Item("coin", 3),))
    game.do(cmd.StartFight(), *range(1, len(game.state.combatants) + 1))
    for index in range(len(victims)):
        game.hurt(f"V{index}", 99)
    game.do(cmd.EndFight(ending or Ending("destroyed", (HEROES,))))


def xp(game):
    table = rewards.xp_shares(game.state)
    return {game.state.name_of(who): total for who, total in table.totals.items()}, table.lost


def test_x1_only_the_finally_dead_give_xp_and_the_gm_may_add_an_award(game):
    won(game, {"A": ("hero", 1)}, [(1, 1), (1, 10), (1, 100), (1, 1000)])
    for name, status in (("V1", "revivable"), ("V2", "captured"), ("V3", "dying")):
        game.edit(name, status=status)
    game.do(cmd.SetAward(50))
    assert xp(game) == ({"A": 51}, 0)


def test_x1_a_fallen_ally_counts_is_flagged_and_can_be_left_out(game):
    won(game, {"A": ("hero", 1), "B": ("other", 1)}, [(1, 10)])
    game.edit("B", status="dead", xp_value=5)
    assert [rewards.is_fallen_ally(game.state, one) for one in rewards.victims(game.state)] == [True, False]
    assert xp(game) == ({"A": 15}, 0)
    game.do(cmd.SetVictim(game["B"].id, False))
    assert xp(game) == ({"A": 10}, 0)


@pytest.mark.parametrize(("ending", "names"), [(Ending("objective", (HEROES,)), "AD"), (Ending("truce"), "ADE")])
def test_x2_who_starts_ticked(game, ending, names):
    for name in "ADFCR":
        game.add(name, HEROES)
    game.add("E")
    won(game, {}, [], ending)
    for name, status in (("D", "dying"), ("F", "fled"), ("C", "captured")):
        game.edit(name, status=status)
    game.edit("R", reserve=True)
    assert "".join(xp(game)[0]) == names
    game.do(cmd.SetWinner(game["F"].id, True))
    game.do(cmd.SetWinner(game["A"].id, False))
    assert set(xp(game)[0]) == set(names) ^ {"A", "F"}


def test_x3_heroes_and_zombies_alone_share(game):
    won(game, {"A": ("hero", 1), "Z": ("zombie", 1), "S": ("other", 1)}, [(1, 90)])
    assert xp(game) == ({"A": 45, "Z": 45, "S": 0}, 0)


def test_x4_without_heroes_all_share(game):
    won(game, dict.fromkeys("ABC", ("other", 1)), [(1, 90)])
    assert xp(game) == (dict.fromkeys("ABC", 30), 0)


def test_x5_a_higher_level_gets_none_and_an_equal_one_shares(game):
    won(game, {"A": ("hero", 4), "B": ("hero", 3), "C": ("hero", 2)}, [(3, 90)])
    assert xp(game) == ({"A": 0, "B": 45, "C": 45}, 0)


def test_x6_exact_fractions_and_what_is_lost(game):
    won(game, {"A": ("hero", 3), "B": ("hero", 5), "Z": ("zombie", 3), "S": ("other", 1)}, [(5, 100), (3, 50), (2, 20)])
    assert xp(game) == ({"A": 58, "B": 33, "Z": 58, "S": 0}, 21)
    assert not any(stack.crumbled for stack in loot.stacks(game.state))


def test_x7_gifts_go_to_ones_own_minions_among_the_winners(game):
    won(game, {"A": ("hero", 1), "S": ("other", 1), "Old": ("other", 9)}, [(2, 90)])
    with refused(Reason.NOT_A_MINION):
        game.do(cmd.GiveXp(game["S"].id, 10))
    game.do(cmd.Edit(game.ids("S", "Old"), {"master": game["A"].id}))
    game.do(cmd.GiveXp(game["S"].id, 60))
    with refused(Reason.OUT_OF_RANGE, bound="≤ 30"):
        game.do(cmd.GiveXp(game["Old"].id, 31))
    game.do(cmd.GiveXp(game["Old"].id, 30))
    assert game.question.breach == "minion_too_high"
    game.answer("anyway")
    assert xp(game) == ({"A": 0, "S": 60, "Old": 30}, 0)
    game.do(cmd.SetWinner(game["S"].id, False))
    assert xp(game) == ({"A": 60, "Old": 30}, 0)


def test_x8_the_random_item_comes_from_the_nearest_lower_level_or_the_gm(game):
    game.use_app_dice()
    game.put(LootRow("a", "knife", 2), LootRow("b", "sword", 3), LootRow("c", "crown", 9))
    won(game, {"A": ("hero", 1)}, [(2, 0), (8, 0), (1, 0)])
    game.do(cmd.DrawItems())
    assert isinstance(game.question, ItemPrompt)
    game.answer("a bent nail")
    assert loot.takings(stacks(game.state))[1] == {"coin": 9, "knife": 1, "sword": 1, "a bent nail": 1}


def test_x8_no_item_comes_twice_while_its_level_has_others(game):
    game.use_app_dice()
    game.put(LootRow("a", "knife", 1, 1000), LootRow("b", "ring", 1), LootRow("c", "cup", 1), LootRow("d", "crown", 9))
    won(game, {"A": ("hero", 1)}, [(1, 0)] * 6)
    game.do(cmd.PickItem(game["V0"].id, "Knife"))
    game.do(cmd.DrawItems())
    drawn = [item.lower() for item in game.state.results.drops.values()]
    assert sorted(drawn[:3]) == sorted(drawn[3:]) == ["cup", "knife", "ring"]


def test_x8_the_table_is_weighted(game):
    game.put(LootRow("a", "common", 1, 1000), LootRow("b", "rare", 1, 1), LootRow("c", "odd", 1, 2))
    won(game, {"A": ("hero", 1)}, [(1, 0)])
    drawn = []
    for face in (1, 1000, 1001, 1002, 1003):
        game.session.generator = Random()
        game.session.generator.randint = lambda low, high, face=face: face if high == 1003 else 0
        game.do(cmd.DrawItems(game.ids("V0")))
        drawn += game.state.results.drops.values()
    assert drawn == ["common", "common", "rare", "odd", "odd"]


@pytest.mark.parametrize(("squire", "stash"), [({}, {}), ({"S": ("other", 1)}, {"coin": 3, "ring": 1})])
def test_x9_loot_crumbles_unless_some_winner_is_low_enough(game, squire, stash):
    won(game, {"A": ("hero", 5), **squire}, [(2, 20)])
    game.do(cmd.PickItem(game["V0"].id, "ring"))
    assert (xp(game)[1], loot.takings(stacks(game.state))[1]) == (20, stash)


def test_a_stack_is_split_and_the_rest_is_stashed(game):
    won(game, {"A": ("hero", 1), "B": ("hero", 1)}, [(1, 0)])
    a, b, victim = game.ids("A", "B", "V0")
    with refused(Reason.OUT_OF_RANGE):
        game.do(cmd.HandOut(victim, "coin", False, {a: 2, b: 2}))
    game.do(cmd.HandOut(victim, "coin", False, {a: 1, b: 1}))
    assert loot.takings(stacks(game.state)) == ({a: {"coin": 1}, b: {"coin": 1}}, {"coin": 1})


def test_a_hidden_corpse_still_counts(game):
    won(game, {"A": ("hero", 1)}, [(1, 40)])
    game.edit("V0", hidden=True)
    assert (xp(game)[0], loot.takings(stacks(game.state))[1]) == ({"A": 40}, {"coin": 3})


ids, small = st.integers(3, 10), st.integers(0, 40)
item_names = st.sampled_from(["coin", "rope"])
sheets = st.builds(
    Sheet,
    st.just("someone"),
    st.just(1),
    kind=st.sampled_from(["hero", "zombie", "other"]),
    level=st.sampled_from([0.25, 1, 2, 3]),
    xp_value=st.integers(0, 1000),
    inventory=st.lists(st.builds(Item, item_names, st.integers(1, 30)), max_size=3).map(tuple),
)


@st.composite
def aftermaths(draw):
    statuses = st.sampled_from(["active", "active", "dead", "dead", "dying", "fled"])
    everyone = {
        who: Combatant(
            who,
            "",
            draw(sheets),
            draw(st.sampled_from([HEROES, HEROES, FOES])),
            health=1,
            status=draw(statuses),
            master=draw(st.integers(3, 4)),
        )
        for who in range(3, 11)
    }
    results = Results(
        draw(st.dictionaries(ids, st.booleans(), max_size=3)),
        draw(st.frozensets(ids, max_size=1)),
        draw(small),
        tuple(Gift(everyone[who].master, who, draw(st.integers(0, 500))) for who in draw(st.sets(ids))),
        dict.fromkeys(everyone, "coin"),
        tuple(
            draw(
                st.lists(
                    st.builds(Handout, ids, item_names, st.booleans(), ids, small),
                    max_size=25,
                    unique_by=lambda h: (h.victim, h.item, h.random, h.to),
                )
            )
        ),
    )
    sides = {HEROES: Side(HEROES, "", hostile_to=(FOES,)), FOES: Side(FOES, "")}
    return Encounter(sides=sides, combatants=everyone, ending=Ending("ruling", (HEROES,)), results=results)


@given(aftermaths())
def test_xp_and_items_are_conserved(state):
    victims, table = rewards.victims(state), rewards.xp_shares(state)
    assert sum(table.totals.values()) + table.lost == sum(one.sheet.xp_value for one in victims) + state.results.award
    assert min([table.lost, *table.totals.values()]) >= 0

    left = sum((counted(one.sheet.inventory) + Counter(coin=1) for one in victims), Counter())
    taken, stash = loot.takings(stacks(state))
    crumbled = sum((Counter({stack.item: stack.count}) for stack in loot.stacks(state) if stack.crumbled), Counter())
    assert sum(taken.values(), stash + crumbled + loot.left_to_enemy(stacks(state))) == left
    assert all(count > 0 for count in stash.values())
