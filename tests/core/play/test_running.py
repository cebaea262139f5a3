from random import Random

import pytest
from msgspec.structs import replace

from druzhina_core.analysis import proposal as proposals
from druzhina_core.analysis.proposal import propose
from druzhina_core.analysis.tactics_table import TacticsTable
from druzhina_core.dice.rolling import roll
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Effect
from druzhina_core.model.condition import Condition
from druzhina_core.model.cue import Cue
from druzhina_core.model.party import EMPTY_SHELF
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Sheet, Skill, Summon
from druzhina_core.model.tactics import Tactics, Wishes
from druzhina_core.play.attempt import Review
from druzhina_core.play.history import History
from druzhina_core.play.session import Session
from druzhina_core.refusal import Reason
from druzhina_core.rules.base import questions as q
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.turn_order import app_acts
from playing import FOES, HEROES, refused

GOBLIN = Sheet("Gob", 7, abilities=(Ability("knife", 4, "1d6+2"),))
SURE = Sheet("Gob", 7, abilities=(Ability("knife", 99, "3"),))
AS_IT_IS = Wishes()


def horde(game, heroes="A", count=4, group=True, sheet=GOBLIN, **hero):
    """The goblins act first."""
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    for name in heroes:
        game.add(name, HEROES, **{"defence": 15, "kind": "hero", **hero})
    game.do(cmd.Add(sheet, FOES, count, group=group))
    goblins = {one.name: 20 - at for at, one in enumerate(game.state.members(FOES)[: 1 if group else count])}
    game.start(**goblins, **{name: 6 - at for at, name in enumerate(heroes)})
    return game


def struck(game):
    return [game.state.name_of(one.swing.target) for one in game.events(ev.AttackRolled)]


def test_g4_a_groups_turn_with_the_gms_dice(game):
    horde(game).session.play(AS_IT_IS, "11 10 20 1 3 4")
    assert [one.amount for one in game.events(ev.Damaged)] == [5, 9]
    assert (game["A"].health, game.actor) == (16, "A")
    assert [(one.who, one.mishap) for one in game.events(ev.Fumbled)] == [(game["Gob 4"].id, "lost_balance")]


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ("11 21 3 3", Reason.TOTAL_AS_FACE),
        ("11 2 2 2 7", Reason.TOTAL_AS_FACE),
        ("2 2 2 2 2; 1", Reason.WRONG_DICE_COUNT),
        ("x", Reason.NOT_FACES),
    ],
)
def test_g2_dice_that_do_not_fit_play_nothing(game, dice, reason):
    head = horde(game).session.head
    with refused(reason):
        game.session.play(AS_IT_IS, dice)
    assert game.session.head == head


def test_g2_a_gm_who_rolls_for_the_foes_is_asked_for_the_dice_that_are_missing(game):
    horde(game, count=2).do(cmd.EditSide(FOES, {"ask_rolls": True}))
    game.session.play(AS_IT_IS, "15 16")
    game.answer(1)
    game.restart()
    game.answer(2)
    assert (game["A"].health, game.actor) == (23, "A")


def test_g2_the_foes_spread_out_keep_their_opponents_and_the_same_state_gives_the_same_proposal(game):
    horde(game, "ABC", 7, health=500).use_app_dice()
    first = propose(game.state)
    assert (list(first.shares.values()), first) == ([3, 2, 2], propose(game.state))
    game.session.play(AS_IT_IS)
    assert struck(game) == list("ABCABCA")
    game.strike("A", "Gob 2", 2)
    game.next(3)
    assert [use.target for use in propose(game.state).uses] == [use.target for use in first.uses]


def test_g2_the_gm_changes_the_ability_and_the_series(game):
    horde(game, count=1, group=False, sheet=replace(GOBLIN, abilities=(*GOBLIN.abilities, Ability("pin", 9, "2"))))
    game.session.play(proposals.wishing(game.state, AS_IT_IS, ability=1, length=2), "15 15")
    assert [(one.swing.weapon, one.swing.blow) for one in game.events(ev.AttackRolled)] == [("pin", 1), ("pin", 2)]
    assert game.actor == "A"


def test_g2_the_choices_on_a_natural_20_and_1_can_be_reopened_and_the_later_dice_stay(game):
    horde(game).session.play(AS_IT_IS, "11 20 1 12 3 4 5")
    game.session.reopen()
    game.answer("effect", "bleeding", "dropped_weapon")
    assert [one.amount for one in game.events(ev.Damaged)] == [5, 6, 7]
    assert (game["A"].effects[0].name, game["Gob 3"].dropped, game.actor) == ("bleeding", ("knife",), "A")


def test_g2_reopening_keeps_an_order_that_was_given_meanwhile(game):
    horde(game, count=3, trained=True).session.play(AS_IT_IS, "20 15 15 1 1 1")
    game.session.give_order(cmd.GiveOrder(game.ids("A"), "none"))
    before = game.state.combatants
    game.session.reopen()
    game.answer("damage")
    assert (game.question, game.state.combatants) == (None, before)


def test_g2_after_reopening_the_later_steps_follow_only_while_they_fit(game):
    horde(game, "AB", 2, False, health=500).use_app_dice()
    game.edit("B", side=FOES, kind="other", health=7)
    game.do(cmd.MoveRow(*game.ids("B", "Gob 2")))
    game.session.play(replace(proposals.aimed_at(game.state, AS_IT_IS, game.ids("B")), aims={}), "20 4", on=True)
    assert (game["B"].status, game.actor) == ("dead", "A")
    game.session.reopen()
    game.answer("effect", "dazed")
    assert (game.question, game["B"].health, game.actor) == (None, 1, "B")


def test_g3_a_cue_stops_it_even_across_a_players_answer(game):
    hex_ = Ability("hex", resolve="check", damage="1", free=True)
    horde(game, count=3, sheet=replace(SURE, abilities=(*SURE.abilities, hex_)), health=6).use_app_dice()
    game.do(cmd.SetCue(Cue("Horns", "half", who=game["A"].id)))
    game.session.play(AS_IT_IS, "5", on=True)
    game.answer(20)
    assert (game.question, game.actor) == (None, "Gob 2")


def test_g3_it_stops_when_a_deed_fells_a_hero(game):
    tail = Ability("tail", resolve="automatic", damage="99", when="between")
    game.add("Boss", abilities=(tail,))
    game.do(cmd.Add(SURE, FOES, 2, group=True))
    game.do(cmd.EditSide(FOES, {"by_hand": False}))
    for name in "AB":
        game.add(name, HEROES, kind="hero")
    game.start(A=20, **{"Gob 1": 15}, B=10, Boss=5)
    game.next()
    game.session.play(AS_IT_IS, on=True)
    assert (game["A"].status, game.actor, struck(game)) == ("dying", "Gob 1", [])


def test_g4_a_summoned_group_has_one_turn_in_its_last_round_too(game):
    call = Ability(
        "call", resolve="automatic", damage="", aim="self", summon=Summon(replace(SURE, name="Wolf"), "3", 1)
    )
    horde(game, count=1, group=False, sheet=replace(SURE, abilities=(call,)), health=500).use_app_dice()
    game.session.play(AS_IT_IS)
    game.session.play(AS_IT_IS)
    assert (game.actor, len(struck(game))) == ("A", 3)


def test_g2_a_foe_whose_only_attack_is_held_keeps_attacking(game):
    bite = Ability("bite", 99, "1", held=True, condition=Condition("grabbed", attack=-1))
    horde(game, count=1, group=False, sheet=replace(SURE, abilities=(bite,))).session.play(AS_IT_IS, "5")
    game.next()
    assert propose(game.state).uses


def test_g2_a_minion_can_be_handed_to_the_app_and_a_foe_taken_from_it(game):
    horde(game, "AB", 2, group=False).use_app_dice()
    game.edit("Gob 2", by_app=False)
    game.edit("A", by_app=True)
    game.session.play(AS_IT_IS, on=True)
    assert game.actor == "Gob 2"
    with refused(Reason.NO_PROPOSAL):
        game.session.play(AS_IT_IS, on=True)
    game.next()
    game.session.play(AS_IT_IS)
    assert (game.question, game.actor, len(struck(game))) == (None, "B", 2)


def test_g3_enter_plays_one_turn_and_playing_on_plays_until_a_players(game):
    horde(game, count=8, group=False, health=500).use_app_dice()
    game.session.play(AS_IT_IS)
    assert game.actor == "Gob 2"
    before = game.state
    game.session.play(AS_IT_IS, on=True)
    after = game.state
    assert (game.actor, len(struck(game))) == ("A", 8)
    game.restart()
    game.session.undo()
    assert game.state == before
    game.session.redo()
    assert game.state == after


def test_g3_after_a_players_answer_it_goes_on_and_undo_keeps_that_answer(game):
    horde(game, count=3, group=False, trained=True).session.play(AS_IT_IS, "15", on=True)
    assert isinstance(game.question, q.ParryRoll)
    game.use_app_dice()
    game.restart()
    game.answer(20)
    assert (game.actor, len(struck(game)), len(game.session.last_run())) == ("A", 3, 6)
    game.session.undo()
    assert (game.actor, len(struck(game)), game["A"].reaction) == ("Gob 2", 1, "spent")


def test_g3_those_whom_the_app_plays_react_by_their_tactics(game):
    horde(game, count=1, group=False, sheet=replace(GOBLIN, trained=True), trained=True).use_app_dice()
    for reactions, parries in (("always", 1), ("never", 0)):
        game.edit("Gob", tactics=Tactics(reactions=reactions))
        game.session.play(AS_IT_IS, "2")
        game.answer("0", 19)
        while game.question:
            game.answer(1)
        assert len(game.events(ev.ParryRolled)) == parries
        game.session.undo()


def test_g3_it_stops_at_a_fall_but_a_group_finishes_its_turn(game):
    horde(game, "AB", 4, group=False, sheet=SURE, health=3).use_app_dice()
    game.session.play(AS_IT_IS, "5", on=True)
    assert (game.actor, struck(game)) == ("Gob 2", ["A"])
    game.edit("B", max_health=99)
    game.do(cmd.SetGroup(game.ids("Gob 2", "Gob 3")))
    game.edit("A", health=3)
    game.session.play(proposals.aimed_at(game.state, AS_IT_IS, game.ids("A", "B")), "5 5", on=True)
    assert (game.actor, struck(game)) == ("Gob 4", ["A", "A", "B"])


@pytest.mark.parametrize("why", ["cue", "hidden", "disarmed", "ending"])
def test_g3_it_stops_where_the_gm_must_look(game, why):
    horde(game, count=3, group=False, sheet=SURE).use_app_dice()
    if why == "cue":
        game.do(cmd.SetCue(Cue("Horns", "initiative", 19)))
    elif why == "ending":
        game.edit("A", health=1)
    else:
        game.edit("Gob 2", **({"hidden": True} if why == "hidden" else {"dropped": ("knife",)}))
    game.session.play(AS_IT_IS, "5", on=True)
    assert (game.actor, len(struck(game))) == ("Gob 1" if why == "ending" else "Gob 2", 1)


@pytest.mark.parametrize(("group", "on"), [(False, True), (True, True), (True, False)])
def test_g3_it_stops_after_one_full_round(game, group, on):
    horde(game, count=3, group=group, health=500).use_app_dice()
    game.do(cmd.AddEffect(game.ids("A"), Effect("stunned", skips_turn=True)))
    game.session.play(AS_IT_IS, on=on)
    assert (game.actor, game.state.round, len(struck(game))) == ("Gob 1", 2, 3)


def test_g3_from_a_players_turn_it_plays_on_only_once_they_have_acted(game):
    horde(game, count=2, health=500).use_app_dice()
    game.next(2)
    with refused(Reason.NO_PROPOSAL):
        game.session.play(AS_IT_IS, on=True)
    game.strike("A", "Gob 1", 2)
    game.session.play(AS_IT_IS, on=True)
    assert (game.actor, game.state.round, struck(game)) == ("A", 2, ["Gob 1", "A", "A"])


def test_g5_blows_are_shared_by_number_and_those_at_the_fallen_go_on_or_are_not_made(game):
    horde(game, "ABC", 6, sheet=SURE, health=6)
    shares = dict(zip(game.ids("A", "B"), (5, 1), strict=True))
    wishes = proposals.shared(game.state, AS_IT_IS, shares)
    assert propose(game.state, wishes).shares == shares
    game.session.play(wishes, "5 5 5 5 5 5")
    assert (struck(game), game.actor) == (list("AABB"), "C")


def test_g5_the_app_strikes_the_dying_only_when_the_gm_aims_at_them(game):
    horde(game, "AB", 2, sheet=SURE, health=9).hurt("A", 9)
    assert propose(game.state).shares == {game["B"].id: 2}
    assert propose(game.state, proposals.aimed_at(game.state, AS_IT_IS, game.ids("A"))).shares == {game["A"].id: 2}


def test_g5_copies_in_a_row_share_the_gms_targets(game):
    horde(game, "ABC", 4, group=False, sheet=SURE).use_app_dice()
    game.session.play(proposals.aimed_at(game.state, AS_IT_IS, game.ids("C", "B")), on=True)
    assert struck(game) == list("CCBB")


KIT = (
    Ability("axe", 5, "1d8+1"),
    Ability("bite", 3, "1d6", skill="Will", condition=Condition("venom", attack=-1, harm="1d4", lasts="check")),
    Ability("rend", routine=("axe", "bite")),
    Ability("breath", resolve="check", aim="several", damage="2d6", limit=own_limit(recharge=5)),
    Ability("jab", 2, "1d4", free=True),
    Ability("salve", resolve="automatic", damage="", healing="1d8", limit=own_limit(2)),
)
SPELL = Ability("", resolve="automatic", damage="")
MAGIC = (
    replace(SPELL, name="call", aim="self", held=True, summon=Summon(GOBLIN, "1d2", 2), limit=own_limit(2)),
    replace(SPELL, name="raise", raises="1d6"),
    replace(SPELL, name="hex", resolve="check", condition=Condition("hex", defence=-2, lasts="user_end")),
    replace(SPELL, name="bless", aim="several", held=True, condition=Condition("blessed", attack=1)),
    replace(
        SPELL, name="ward", aim="self", when="reaction", condition=Condition("ward", defence=4, lasts="user_start")
    ),
    Ability("tail", 4, "1d4", when="between", limit=own_limit(recharge=3)),
)


def test_s14_playing_on_uses_a_bosss_deeds_and_enter_does_not(game):
    tail = Ability("tail", 4, "1", when="between")
    horde(game, "AB", 1, False, replace(SURE, abilities=(*SURE.abilities, tail))).use_app_dice()
    game.session.play(AS_IT_IS)
    game.strike("A", "Gob", 2)
    game.session.play(AS_IT_IS, on=True)
    game.next()
    game.session.play(AS_IT_IS)
    assert [one.swing.weapon for one in game.events(ev.AttackRolled)] == ["knife", "sword", "tail", "knife"]


def test_the_tactics_raise_then_summon_then_try_a_condition_once_and_then_attack(game):
    horde(game, count=1, group=False, sheet=replace(SURE, abilities=(*SURE.abilities, *MAGIC[2::-1])), health=500)
    game.use_app_dice()
    game.add("Rat")
    settle(game.session)
    game.hurt("Rat", 99)
    game.edit("A", skills=(Skill("", 99),))
    chosen = []
    while len(chosen) < 4:
        if game.actor == "Gob":
            chosen.append(game["Gob"].sheet.abilities[propose(game.state).uses[0].ability].name)
            game.session.play(AS_IT_IS)
        else:
            game.next()
        settle(game.session)
    assert chosen == ["raise", "call", "hex", "call"]


def melee(seed, **players):
    """A session with no file, at the start of a random fight."""
    pick = Random(seed)
    session = Session(lambda change: None, EMPTY_SHELF, generator=pick)
    session.do(cmd.Create("Melee", ("Heroes", "Foes")))
    for side in (HEROES, FOES, FOES, HEROES):
        abilities = KIT[: pick.choice([1, 1, 2, 3, 4, 5, 6])]
        abilities += tuple(pick.sample(MAGIC, 2)) if seed >= 8 else ()
        abilities = abilities if session.head == 2 else tuple(one for one in abilities if one.when != "between")
        sheet = Sheet(f"Kind{session.head}", pick.randint(9, 25), kind="hero" if side == HEROES else "other")
        sheet = replace(sheet, abilities=abilities, trained=pick.random() < 0.5, max_stamina=3, defence=12)
        session.do(cmd.Add(sheet, side, pick.randint(1, 4), group=pick.random() < 0.6))
    for side in (HEROES, FOES):
        tactics = Tactics(
            pick.choice(["spread", "weakest"]), pick.choice(["single", "best"]), pick.choice(["always", "counter"])
        )
        session.do(cmd.EditSide(side, {"tactics": tactics, "ask_rolls": False}))
    session.do(cmd.Edit(tuple(one.id for one in session.state.members(HEROES)), players))
    session.do(cmd.EditSide(HEROES, {"players": not players, "ask_rolls": False}))
    session.do(cmd.StartFight())
    session.roll()
    return session


def settle(session):
    while question := session.question:
        session.choose(question.options[0]) if isinstance(question, q.Choice) else session.roll()


@pytest.mark.parametrize("seed", range(24))
def test_g4_a_groups_turn_and_playing_on_equal_the_same_commands_given_one_by_one(seed):
    session = melee(seed)
    by_hand = Session(lambda change: None, EMPTY_SHELF, History(session.history.entries), session.head)
    for side in (HEROES, FOES):
        by_hand.do(cmd.EditSide(side, {"ask_rolls": True}))
    start = session.head
    while session.state.round < 3 and not proposed_ending(session.state):
        session.play(AS_IT_IS, on=seed % 2 == 0) if app_acts(session.state) else session.do(cmd.NextTurn())
        settle(session)
    steps = session.history.entries[start:]
    assert any(step.joined for step in steps)
    for step in steps:
        head, answers = by_hand.head, {answer.key: answer for answer in step.answers}
        by_hand.do(step.command)
        while by_hand.last.move != "step" or by_hand.head == head:
            answer_as(by_hand, answers)
        assert by_hand.last.events == step.events
        if by_hand.pending:  # The next blow of a series.
            by_hand.cancel()
    assert by_hand.state.combatants == session.state.combatants


def answer_as(session, answers):
    question = session.question
    question = getattr(question, "blanks", [question])[0]
    if isinstance(question, Review):
        session.choose("apply")
    elif isinstance(question, q.Choice):
        session.choose(answers[question.key].value)
    elif instead := answers.get(f"instead:{question.key}"):
        session.react(int(instead.value))
    elif rolled := answers[question.key].roll:
        session.enter(" ".join(map(str, rolled.faces)))
    else:
        session.decline()


@pytest.mark.parametrize("seed", range(24))
def test_g2_the_forecast_plays_the_very_fight_that_the_app_would_on_the_same_dice(seed):
    class SameDice(TacticsTable):
        def roll(self, question):
            return roll(question.dice, dice)

    session, dice = melee(seed, by_app=True), Random(seed)
    table, session.generator = SameDice(session.state), Random(seed)
    while session.state.round < 4 and not proposed_ending(session.state):
        session.play(AS_IT_IS, on=True)
        assert session.question is None
    while (table.state.round, table.state.actor) != (session.state.round, session.state.actor):
        table.act()
        table.pass_turn()
    if session.state.turns[-1].series or session.state.turns[-1].used:
        table.act()
    assert outcome(table.state) == outcome(session.state)


def outcome(state):
    """A forecast passes over the places of the fallen, and removes no summoned creature."""
    there = (one for one in state.combatants.values() if one.standing or not one.summoned)
    return [replace(one, holding="", name="", group="") if one.standing else (one.id, one.status) for one in there]
