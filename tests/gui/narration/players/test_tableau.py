"""What the players' screen says."""

import pytest

from driving import players_read
from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Member, Stash, Vitals
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.tactics import Wishes
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.players.tableau.model import in_words
from druzhina_gui.narration.players.tableau.scenes import Director
from playing import FOES, HEROES, start_duel


def shown(game):
    return Director().tableau(game.campaign, game.session)


def news(game):
    latest = shown(game).news
    details = [plain(one).replace("\u00a0", " ") for telling in latest.tellings[:1] for one in telling]
    verdict = latest.verdict.text.replace("\u00a0", " ")
    return [plain(latest.lead), [die.value for die in latest.dice], verdict, *details]


def roles(game):
    return {one.role: one.name for one in shown(game).order if one.role}


@pytest.fixture
def ford(game):
    game.add("Asta", HEROES, kind="hero", trained=True, max_stamina=5)
    game.add("Bor", HEROES, kind="hero")
    game.add("Orc", health=12)
    game.start(Asta=20, Orc=15, Bor=5)
    return game


def test_a_fight_opens_with_the_order_and_each_heros_card(ford):
    assert players_read(ford) == [
        "Ford, Round 1",
        "Asta, acts now",
        "Orc",
        "Bor, up next",
        "To arms!",
        "Asta, 30 / 30, SP 5/5, has a reaction",
        "Bor, 30 / 30",
    ]


def test_the_next_player_is_never_one_who_cannot_act_or_whom_the_app_plays(ford):
    ford.next(2)
    assert roles(ford) == {"acts": "Bor", "next": "Asta"}
    ford.edit("Asta", by_app=True)
    assert roles(ford) == {"acts": "Bor"}
    ford.edit("Asta", by_app=None)
    ford.do(cmd.AddEffect(ford.ids("Asta"), Effect("sleep", skips_turn=True, secret=True)))
    assert roles(ford)["next"] == "Asta"
    ford.do(cmd.AddEffect(ford.ids("Asta"), Effect("stun", skips_turn=True)))
    assert "next" not in roles(ford)


def test_a_heros_blow_is_told_with_its_die_and_the_dead_leave_the_order(ford):
    ford.strike("Asta", "Orc", 20, "damage", 9)
    assert news(ford) == ["Asta → Orc (sword)", [20], "Critical hit", "13 damage · dead"]
    assert [one.name for one in shown(ford).order] == ["Asta", "Bor"]


def test_a_foes_die_stays_hidden_but_the_heros_parry_shows_and_spends_the_reaction(ford):
    ford.next()
    ford.strike("Orc", "Asta", 14, 18)
    assert news(ford) == ["Orc → Asta (sword)", [18], "The blow is parried"]
    assert "Asta, 30 / 30, SP 5/5, has no reaction" in players_read(ford)


def test_a_card_marks_what_the_last_action_took(ford):
    ford.next()
    ford.strike("Orc", "Bor", 14, 7)
    assert news(ford) == ["Orc → Bor (sword)", [], "Hit", "7 damage"]
    assert [card.health.change for card in shown(ford).cards] == [0, -7]
    ford.session.undo()
    assert [card.health.change for card in shown(ford).cards] == [0, 0]


def test_a_roll_that_changes_nothing_is_shown_and_so_is_its_undoing(ford):
    director = Director()
    before = director.tableau(ford.campaign, ford.session)
    ford.do(cmd.Check(ford.ids("Asta"), "climbing", 2, 10))
    assert director.tableau(ford.campaign, ford.session) is before  # A question costs nothing.
    ford.answer(14)
    assert "Asta (climbing), 14, Success" in in_words(director.tableau(ford.campaign, ford.session))
    ford.session.undo()
    assert director.tableau(ford.campaign, ford.session) == before


def test_one_who_has_just_changed_sides_has_no_mark_of_what_they_took_as_a_foe(ford):
    ford.hurt("Orc", 5)
    ford.edit("Orc", side=HEROES)
    assert [card.health.change for card in shown(ford).cards] == [0, 0, 0]


def test_a_round_that_someone_unseen_opens_begins_with_the_first_turn_that_is_seen(ford):
    ford.edit("Asta", hidden=True)
    ford.next(2)
    last_turn = players_read(ford)
    assert (ford.next(), players_read(ford), last_turn[0]) == (["Asta"], last_turn, "Ford, Round 1")
    ford.next()
    assert players_read(ford)[:2] == ["Ford, Round 2", "Orc, acts now"]


def test_a_miss_is_said_once(ford):
    ford.strike("Asta", "Orc", 3)
    assert news(ford) == ["Asta → Orc (sword)", [3], "Miss"]


def test_a_condition_shows_how_long_it_has_left_only_on_the_players_own(ford):
    ford.do(cmd.AddEffect(ford.ids("Bor", "Orc"), Effect("poison", duration=Duration(ford["Orc"].id, "end", 2))))
    assert {"Orc, poison", "Bor, 30 / 30, poison · 2"} <= set(players_read(ford))


def test_the_state_of_one_who_is_down_replaces_their_health(ford):
    ford.edit("Bor", wounds=[{"severity": 5, "location": "head"}], status="dying")
    assert ford["Bor"].health == 30
    assert players_read(ford)[-1] == "Bor, dying, head 5"


def test_the_shortest_telling_of_a_run_has_all_that_befell_each_hero(game):
    game.do(cmd.EditSide(FOES, {"by_hand": False, "tactics": {"target": "weakest"}}))
    game.add("Asta", HEROES, 8, kind="hero")
    for name in ("Orc", "Wolf", "Rat"):
        game.add(name, abilities=(Ability("bite", 0, "1d6"),))
    game.start(Orc=20, Wolf=19, Rat=18, Asta=5)
    for dice in ("15; 3", "2", "15; 6"):
        game.session.play(Wishes(), dice)
    told = [[plain(one).replace("\u00a0", " ") for one in telling] for telling in shown(game).news.tellings]
    assert told[0] == ["Orc → Asta: hit, 3 damage", "Wolf → Asta: miss", "Rat → Asta: hit, 6 damage, dying"]
    assert told[1] == ["Asta: 9 damage · dying · hits: 2 of 3 (Orc, Wolf, Rat)"]
    assert told[-1] == ["Asta: 9 damage · dying"]


@pytest.fixture
def siege(game):
    for name in ("Asta", "Bor"):
        game.add(name, HEROES, kind="hero")
    game.do(cmd.AddBodyguards(game["Asta"].id, ("Fang", "Tim")))
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn(), "12223", str(game["Asta"].bodyguards[0].id), "23456")
    return game


def test_a_battle_has_each_heros_dice_and_bodyguards_on_their_card(siege):
    asta, bor = shown(siege).cards
    assert [plain(one).replace("\u200a", "") for one in asta.lines] == ["12223", "failure · 1 wound", "Fang Tim"]
    assert [plain(one).replace("\u200a", "") for one in bor.lines] == ["23456", "success"]
    assert [pill.struck for pill in asta.lines[-1][::2]] == [True, False]


def test_the_tally_counts_turns_won_and_a_new_turn_clears_the_dice(siege):
    siege.answer("44456", "22224")
    assert news(siege) == ["Heroes: 5 successes · Foes: 1 success", [], "Turn won: Heroes"]
    siege.do(cmd.NextBattleTurn())
    assert [(host.name, host.won) for host in shown(siege).hosts] == [("Heroes", 1), ("Foes", 0)]
    assert shown(siege).cards[1].lines == ()


def test_the_dice_of_one_who_rolled_unseen_stay_unseen(game):
    game.add("Asta", HEROES, kind="hero")
    game.edit("Asta", hidden=True)
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn(), "23456")
    game.session.cancel()
    game.edit("Asta", hidden=False)
    assert [card.lines for card in shown(game).cards] == [()]


def test_a_duel_shows_its_order_and_keeps_the_tally_in_the_heading(game):
    start_duel(game)
    assert players_read(game)[:4] == [
        "Ford, Duel · Round 1 · Battle turn 1 · 0 : 0",
        "Asta, acts now",
        "Chief",
        "Asta — Chief, Duel",
    ]


@pytest.mark.parametrize(
    ("ending", "lead", "verdict", "mood"),
    [
        (Ending("destroyed", (HEROES,)), "Heroes", "Victory", "won"),
        (Ending("ruling", (FOES,)), "The field is won: Foes", "Defeat", "lost"),
        (Ending("truce"), "", "A truce", ""),
    ],
)
def test_an_ending_says_who_won_and_at_what_cost(ford, ending, lead, verdict, mood):
    ford.hurt("Bor", 99)
    ford.hurt("Orc", 99)
    ford.do(cmd.EndFight(ending))
    assert (news(ford), shown(ford).mood) == ([lead, [], verdict, "Bor — dying"], mood)
    assert players_read(ford)[:2] == ["Ford, 1 round", "Orc, dead"]


def test_xp_and_loot_show_once_applied_and_the_ending_stays_until_the_party_moves_on(game):
    def read():
        return players_read(game)

    game.win("Asta", damage=4)
    assert read()[-2:] == ["No losses. Health left: 16 of 20.", "Asta, 16 / 20"]
    game.do(cmd.ApplyResults())
    assert read()[-2:] == ["The party's stash: ring", "Asta, 16 / 20, +100 XP gold ×10"]
    game.put(Member("g", Sheet("Ghost", 5), Vitals(health=1, hidden=True)))
    game.campaign.do(ask.Gain("g", "key", 1))
    assert "Heroes, Victory" in read()
    game.campaign.do(ask.Rest())
    assert read() == ["Party", "The party's stash: ring", "Asta, 20 / 20, level 1 · 100 XP"]


def test_an_old_encounter_that_the_gm_looks_up_shows_them_the_party_of_today(game):
    old = game.win("Asta", damage=4)
    game.do(cmd.ApplyResults())
    game.win(damage=5).do(cmd.ApplyResults())
    assert "Heroes, Victory" in players_read(game)
    assert in_words(Director().tableau(game.campaign, old))[::2] == ["Party", "Asta, 11 / 20, level 1 · 200 XP"]


def test_while_the_gm_prepares_they_see_only_the_party(game):
    game.put(
        Member("a", Sheet("Asta", 20, kind="hero", icon="crown", portrait="a"), Vitals(health=9)),
        Member("v", Sheet("Vampire", 20, icon="moon", portrait="b"), Vitals(health=20, alias="Monk")),
        Stash(items=(Item("rope", 2),)),
    )
    game.add("Dragon")
    game.add("Rescuer", HEROES)
    assert players_read(game) == [
        "Party",
        "The party's stash: rope ×2",
        "Asta, 9 / 20, level 1",
        "Monk, 20 / 20, level 1",
    ]
    assert [(card.token.icon, card.token.portrait) for card in shown(game).cards] == [("crown", "a"), ("cross", "")]


def test_a_counterattack_names_who_struck_back_and_a_stumble_is_said_once(ford):
    ford.next()
    ford.strike("Orc", "Asta", 1, "lost_balance", "0", 15, 4)
    assert news(ford)[2:] == ["Critical failure", "Asta → Orc (counterattack): 4 damage · lost balance"]


def test_the_battles_verdict_stays_while_the_fates_are_told_at_length_or_in_short(siege):
    siege.answer("44456", "22224")
    siege.do(cmd.EndBattle(next(iter(siege.state.battle.armies))), 5)
    assert news(siege) == ["Heroes", [], "Victory", "Fang (Asta): 5, a mortal wound, dead."]
    assert [plain(one) for one in shown(siege).news.tellings[-1]] == ["Bodyguards who give their lives: Fang"]


def test_a_counterattack_that_fells_takes_the_headline_from_the_miss(ford):
    ford.edit("Orc", health=2)
    ford.next()
    ford.strike("Orc", "Asta", 2, "0", 15, 8)
    lead, dice, verdict, blow, miss = news(ford)
    assert (lead, dice, verdict, miss) == ("Asta → Orc (sword, counterattack)", [15], "Hit", "Orc → Asta: miss")
    assert blow.endswith("dead")


def test_an_ending_shows_who_is_steadied_and_only_the_conditions_that_go_home(ford):
    for effect in (Effect("weak", lasts="fight"), Effect("curse", lasts="removed")):
        ford.do(cmd.AddEffect(ford.ids("Asta"), effect))
    ford.edit("Bor", health=0)
    ford.do(cmd.Steady(ford["Bor"].id))
    ford.do(cmd.EndFight(Ending("ruling")))
    assert [list(map(plain, card.lines)) for card in shown(ford).cards] == [["curse"], ["steadied"]]
