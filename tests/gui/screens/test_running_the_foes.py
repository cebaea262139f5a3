import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from druzhina_core.analysis.proposal import aimed_at
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.condition import Condition
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.model.tactics import Tactics, Wishes
from druzhina_core.rules.base import questions as q
from druzhina_gui.desk.proposing import proposal
from playing import FOES, HEROES

GOBLIN = Sheet("Goblin", 7, abilities=(Ability("knife", 4, "1d6+2"), Ability("sling", 2, "1d4", ranged=True)))
FLAME = Ability("flame", resolve="check", aim="several", damage="2d6", skill="Reflex")
PARTY = ("Asta", "Bor", "Gotem", "Vesta")


def horde(gm, game, *, group=True, count=8, sheet=GOBLIN, heroes=PARTY, first=False, **hero):
    """The goblins act first, unless the heroes are `first`."""
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    for name in heroes:
        game.add(name, HEROES, **{"health": 99, "kind": "hero", "defence": 15, **hero})
    game.do(cmd.Add(sheet, FOES, count, group=group))
    leaders = {one.unit: one for one in reversed(game.state.members(FOES))}
    goblins = {one.name: 15 - at for at, one in enumerate(reversed(leaders.values()))}
    game.start(**goblins, **{name: (20 if first else 5) - at for at, name in enumerate(heroes)})
    game.use_app_dice()
    gm.open()
    return gm.window.strip


def struck(game):
    return [game.state.name_of(one.swing.target) for one in game.events(ev.AttackRolled) if not one.swing.counter]


def click(gm, name, modifiers=Qt.KeyboardModifier.NoModifier):
    gm.presses += 1
    row = next(at for at, text in enumerate(gm.cells("name")) if text.startswith(name))
    gm.click_cell(gm.view, row, "name", modifiers)


@pytest.mark.parametrize(("group", "key"), [(True, "Return"), (True, "Shift+Return"), (False, "Shift+Return")])
def test_g3_a_round_of_eight_goblins_takes_one_input(gm, game, group, key):
    strip = horde(gm, game, group=group)
    gm.press(key)
    assert (gm.presses, game.actor, struck(game)) == (1, "Asta", [*PARTY] * 2)
    assert all(f"Goblin → {name}: " in strip.idle.news.text() for name in PARTY)
    assert not strip.idle.news.is_cut()
    gm.press("Ctrl+Z")
    assert (game.actor, struck(game)) == ("Goblin 1", [])


@pytest.mark.parametrize("group", [True, False])
def test_g5_the_same_round_with_targets_that_the_gm_picks_takes_four(gm, game, group):
    horde(gm, game, group=group)
    click(gm, "Bor")
    click(gm, "Vesta", Qt.KeyboardModifier.ControlModifier)
    gm.press("A", "Shift+Return")
    assert (gm.presses, game.actor, struck(game)) == (4, "Asta", ["Bor"] * 4 + ["Vesta"] * 4)


def test_g2_selecting_a_row_changes_nothing_and_a_digit_a_share_and_escape_change_the_proposal(gm, game):
    page = horde(gm, game).proposal

    def shares():
        return [one.text() for one in page.shares if one.isVisible()]

    click(gm, "Bor")
    assert shares() == [f"2 → {name}" for name in PARTY]
    gm.press("2")
    assert page.ability.caption.startswith("Sling")
    for _ in range(3):
        gm.click(page.shares[0].more)
    assert sorted(int(one[0]) for one in shares()) == [1, 1, 1, 5]
    gm.pause()
    gm.press("Escape")
    assert (shares()[0], page.ability.caption[:5]) == ("2 → Asta", "Knife")


def test_a_run_too_long_for_the_strip_is_told_by_its_toll(gm, game):
    sure = replace(GOBLIN, abilities=(Ability("knife", 99, "1"),))
    for name in ("Wolf", "Boar", "Bear", "Lynx"):
        game.do(cmd.Add(replace(sure, name=f"Great grey {name}", initiative=20), FOES, 4, group=True))
    strip = horde(gm, game, sheet=sure, heroes=[f"Sir Knight {n}" for n in range(4)])
    gm.press("Shift+Return")
    assert strip.idle.news.text().count("Sir Knight") == 4
    assert not strip.idle.news.is_cut()


def test_a_aims_no_foe_at_its_ally_who_is_still_selected_from_the_last_turn(gm, game):
    horde(gm, game, group=False, count=2, heroes=PARTY[:1], first=True)
    click(gm, "Goblin 2")
    gm.type("a2\nna\n")
    assert struck(game) == ["Goblin 2", "Asta"]


def test_g4_tab_reaches_the_field_for_a_groups_dice(gm, game):
    horde(gm, game, count=4, heroes=PARTY[:1])
    gm.type("\t11 10 20 1 3 4\n")
    assert (game["Asta"].health, game.actor) == (99 - 14, "Asta")
    assert gm.view.hasFocus()


def test_g4_typed_dice_show_whom_each_goes_to(gm, game):
    page = horde(gm, game, count=3, heroes=PARTY[:2]).proposal
    gm.type("\t11 10 20 4")
    assert page.news.text() == "11 → Asta · 10 → Bor · 20 → Asta · damage: 4"


def test_a_die_typed_at_a_proposal_out_of_habit_plays_nothing(gm, game):
    page = horde(gm, game).proposal
    gm.type("21\n")
    assert (struck(game), page.ability.caption[:5]) == ([], "Knife")


def test_g1_a_hero_attacks_last_rounds_foe_with_a_and_the_dice(gm, game):
    horde(gm, game, group=False, count=3, heroes=PARTY[:2], first=True)
    for target in ("Goblin 3", "Goblin 2"):
        click(gm, target)
        gm.type("a2\n")
        gm.press("N")
    click(gm, "Asta")
    gm.press("A", "Shift+Return")
    for _ in range(2):
        gm.type("a2\nn")
    assert struck(game)[-2:] == ["Goblin 3", "Goblin 2"]


def test_a_with_nobody_selected_opens_on_a_foe(gm, game):
    horde(gm, game, first=True)
    gm.press("A")
    assert game.state.name_of(game.question.swing.target) == "Goblin 1"


def test_an_enter_too_many_rolls_no_players_die_and_then_plays_no_foe(gm, game):
    horde(gm, game, group=False, count=2, heroes=PARTY[:1], trained=True)
    gm.type("\t15\n\n\n")
    assert isinstance(game.question, q.ParryRoll)
    gm.type("20\n\n\n")
    assert (game.actor, struck(game), game.question) == ("Goblin 2", ["Asta"], None)
    gm.press("Alt+Return")
    assert struck(game) == ["Asta"] * 2


def test_an_enter_too_many_takes_no_counterattack_and_confirms_no_ending(gm, game):
    sure = replace(GOBLIN, abilities=(Ability("knife", 9, "99"),))
    horde(gm, game, count=2, sheet=sure, heroes=PARTY[:1], trained=True)
    gm.type("\t2 19\n\n")
    assert isinstance(game.question, q.CounterChoice)
    gm.type("_\n\n")
    assert (game["Asta"].status, game.state.ending) == ("dying", None)
    gm.press("Alt+Return")
    assert game.state.ending


def test_an_enter_too_many_after_the_foes_own_die_rolls_no_players_check(gm, game):
    sting = Ability("sting", 9, "1d4", skill="Will", condition=Condition("venom", attack=-1))
    horde(gm, game, count=1, sheet=replace(GOBLIN, abilities=(sting,)))
    gm.desk.do(cmd.EditSide(FOES, {"ask_rolls": True}))
    gm.type("\t15\n3\n\n")
    assert isinstance(game.question, q.CheckRoll)


def test_g2_a_new_target_turns_no_healing_into_a_blow_and_no_blessing_on_a_hero(gm, game):
    salve = Ability("salve", resolve="automatic", damage="", healing="2")
    bless = Ability("bless", resolve="automatic", damage="", free=True, condition=Condition("blessed", attack=1))
    game.add("Ogre", count=2)
    horde(gm, game, count=2, sheet=replace(GOBLIN, abilities=(GOBLIN.abilities[0], salve, bless), initiative=9))
    click(gm, "Vesta")
    gm.press("A")

    def aims():
        return {(use.ability, game.state.name_of(use.targets[0])) for use in proposal(gm.desk).uses}

    assert aims() == {(0, "Vesta"), (2, "Goblin 1"), (2, "Goblin 2")}
    gm.press("Escape")
    gm.desk.edit(game.ids("Ogre 1"), health=1)
    click(gm, "Ogre 2")
    gm.press("A")
    assert {one for one in aims() if one[0] != 2} == {(1, "Ogre 2")}


def test_a_players_die_does_not_stay_for_the_next_and_a_group_tries_a_trick_once_on_each(gm, game):
    sand = Ability("sand", resolve="check", damage="", condition=Condition("blind", attack=-2))
    strip = horde(gm, game, sheet=replace(GOBLIN, abilities=(*GOBLIN.abilities, sand)))
    assert [use.ability for use in proposal(gm.desk).uses] == [2] * 4 + [0] * 4
    gm.type("\n18\n\n")
    assert (game.question.who, strip.asking.input.text()) == (game["Bor"].id, "")
    gm.type("18\n" * 3)
    assert (game.actor, len(game.events(ev.Checked))) == ("Asta", 4)


def test_after_a_foes_area_the_dice_go_down_the_table_and_the_next_hero_aims_at_a_foe(gm, game):
    horde(gm, game, count=1, sheet=replace(GOBLIN, abilities=(FLAME,)), heroes=PARTY[:3])
    gm.desk.do(cmd.SetInitiative(game["Gotem"].id, 9))
    gm.desk.wish(aimed_at(game.state, Wishes(), game.ids(*PARTY[:3])))
    gm.press("Return")
    assert game.question.blanks[0].who == game["Gotem"].id
    gm.press("Alt+Return", "A")
    assert (game.actor, game.question.swing.target) == ("Gotem", game["Goblin"].id)


def test_passing_the_turn_asks_before_it_drops_an_ability_that_waits_for_enter(gm, game):
    horde(gm, game, first=True, abilities=(Ability("pray", resolve="automatic", damage="", aim="self"),))
    gm.press("1", "N")
    assert game.actor == "Asta"
    gm.press("Escape", "Return")
    assert len(game.events(ev.AbilityUsed)) == 1


def test_g6_a_standing_order_is_set_from_the_question(gm, game):
    strip = horde(gm, game, count=3, heroes=PARTY[:1], trained=True)
    gm.type("\t2 2 2\n")
    gm.click(strip.asking.order)
    gm.pick("always parry")
    assert (game["Asta"].standing_order, game.actor, len(struck(game))) == ("parry", "Asta", 3)


def test_tactics_are_set_where_the_gm_plays_and_the_proposal_follows(gm, game):
    strip = horde(gm, game, count=3)
    gm.desk.edit(game.ids("Vesta"), health=5)
    gm.press("Shift+T")
    strip.form.fields["target"].pick("weakest")
    gm.press("Return")
    assert (game.state.sides[FOES].tactics, strip.proposal.shares[0].text()) == (Tactics("weakest"), "3 → Vesta")


def test_g5_an_area_asks_how_many_of_a_group_it_catches(gm, game):
    horde(gm, game, first=True, abilities=(FLAME,))
    gm.desk.edit(game.ids("Goblin 6"), health=2)
    gm.press("1")
    gm.pause()
    gm.type("3\n")
    assert gm.desk.pending.command.targets == game.ids("Goblin 6", "Goblin 1", "Goblin 2")


def test_a_digit_never_discards_dice(gm, game):
    horde(gm, game, first=True)
    gm.type("a15\nn1\n")
    assert (game.actor, game["Goblin 1"].health) == ("Asta", 6)


def test_any_ability_works_out_of_turn_and_keeps_the_target(gm, game):
    strip = horde(gm, game, group=False, count=2, abilities=(Ability("staff"), FLAME))
    click(gm, "Vesta")
    gm.press("Shift+A")
    strip.asking.strike.weapon.pick(1)
    assert gm.desk.pending.command == cmd.Use(game["Vesta"].id, 1, game.ids("Goblin 1"))


def test_damage_counts_for_the_actor_unless_it_is_their_own(gm, game):
    horde(gm, game, first=True, group=False)
    for name in ("Goblin 2", "Asta"):
        click(gm, name)
        gm.type("d3\n")
    assert [one.by for one in game.events(ev.Damaged)] == [game["Asta"].id, None]
