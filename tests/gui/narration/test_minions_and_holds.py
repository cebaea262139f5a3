"""Deeds, reactions, holds, minions and the dying, as the log, the summary and the players' screen tell them."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from driving import players_read
from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.condition import Condition
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import LootRow, Stash
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability, Item, Sheet, Summon
from druzhina_core.play.digest import Fate, digest_of, loose_ends
from druzhina_core.play.statistics import statistics
from druzhina_core.rules.roster.members import new_member
from druzhina_gui.desk.desk import Desk
from druzhina_gui.narration.log.battle_brief import folded
from druzhina_gui.narration.log.runs import summed
from druzhina_gui.narration.log.story import narrate
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.players.party import seen_party
from druzhina_gui.narration.prompts.questions import word_question
from druzhina_gui.panels.log import Log
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES, start_duel

SPELL = Ability("", resolve="automatic", damage="")
SHIELD = replace(SPELL, name="shield", aim="self", when="reaction", condition=Condition("shield", defence=5))
REBUKE = replace(SPELL, name="rebuke", damage="2", when="reaction")
BLESS = replace(SPELL, name="bless", aim="several", held=True, condition=Condition("blessed", attack=1))
WOLF = Sheet("Wolf", 11, xp_value=50, abilities=(Ability("bite", 0, "1d10"),))
WOLVES = replace(SPELL, name="call", aim="self", held=True, summon=Summon(WOLF, "2", 3))


def told(game):
    """The last step: in brief, in full and as a run would sum it."""
    step = list(game.session.history.events(game.session.head - 1, game.session.head))
    return [" ".join(plain(one.line) for one in lines) for lines in (folded(step), narrate(step), summed([step]))]


def report(game, **options):
    return to_text(summary(game.session, with_log=True, **options))


def desk_of(game):
    desk = Desk(game.campaign, None)
    desk.session = game.session
    return desk


def asked(game):
    return plain(word_question(game.question, game.state).prompt)


def test_s14_a_deed_is_marked_as_between_turns(game):
    game.add("Boss", abilities=(Ability("tail", 0, "3", when="between"), replace(SPELL, name="roar", when="between")))
    game.add("A", HEROES)
    game.add("B", HEROES)
    game.start(A=20, B=10, Boss=5)
    game.next()
    game.strike("Boss", "A", 15)
    assert told(game)[::2] == [
        "Boss → A, tail, between turns: hit, 3 damage",
        "Boss → A (tail, between turns): hit, 3 damage",
    ]
    game.strike("B", "Boss", 2)
    game.use("Boss", "roar", [])
    assert told(game) == ["Boss, roar (between turns)", "Boss: roar (between turns).", "Boss, roar (between turns)"]
    assert all(report(game, for_players=flag).count("between turns)") == 2 for flag in (False, True))


@pytest.mark.parametrize(
    ("reaction", "brief", "sums"),
    [
        (SHIELD, "Orc → A, sword: deflected; A, shield (reaction)", "Orc → A: deflected, reaction: shield"),
        (
            REBUKE,
            "Orc → A, sword: hit; A → Orc, rebuke (reaction), 2 damage; A: 3 damage",
            "Orc → A: hit, 3 damage A → Orc, rebuke (reaction), 2 damage",
        ),
    ],
)
def test_s14_a_reaction_is_told_and_a_deflected_blow_is_no_hit(game, reaction, brief, sums):
    game.add("A", HEROES, trained=True, abilities=(reaction,))
    game.add("Orc", damage="3")
    game.start(Orc=20, A=5)
    game.strike("Orc", "A", 14)
    game.session.react(0)
    assert told(game)[::2] == [brief, sums]
    assert ("The blow is deflected." in report(game, for_players=True)) == (reaction is SHIELD)


@pytest.fixture
def blessed(game):
    game.add("A", HEROES, kind="hero", abilities=(BLESS,), resources=(Resource("mana", 5),))
    game.add("B", HEROES, kind="hero")
    game.start(A=20, B=15, Orc=5)
    game.hurt("A", 1)
    game.use("A", "bless", ["B"])
    return game


def test_s15_the_line_of_a_holders_damage_offers_to_let_go_while_they_hold_it(gm, blessed, qtbot):
    blessed.hurt("A", 4)
    blessed.hurt("B", 2)
    log = gm.open().window.findChild(Log).text
    assert [one for one in gm.log.splitlines() if "let go" in one] == [
        "A: damage 4, health 29 → 25. A: let go of “bless”"
    ]
    words = log.document().find("let go of")
    words.setPosition(words.selectionStart())
    qtbot.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cursorRect(words).center())
    assert (blessed["B"].effects, "let go of" in gm.log, "A no longer holds “bless”." in gm.log) == ((), False, True)
    gm.press("Ctrl+Z")
    assert gm.log.count("let go of") == 1


def test_s15_the_check_says_what_it_is_for(blessed):
    blessed.rules(hold_check=10, hold_skill="Will")
    blessed.hurt("A", 4)
    assert asked(blessed).startswith("A, Will to hold “bless”: 1d20 against 10")
    blessed.answer(12)
    assert told(blessed)[0] == "A: 4 damage, Will to hold “bless”: success"


def test_a14_the_players_see_their_own_resources_holds_and_dying(blessed):
    blessed.rules(dying_clock="rolls")
    blessed.do(cmd.SetResource(blessed["A"].id, "mana", 3))
    blessed.edit("Orc", resources=[{"name": "rage", "maximum": 2}])
    blessed.hurt("B", 99)
    blessed.do(cmd.NextTurn())
    assert asked(blessed).startswith("B fights for life: 1d20 against 10")
    blessed.answer(4)
    assert told(blessed)[0] == "B fights for life: failure (passed 0 of 3, failed 1 of 3)"
    assert players_read(blessed)[-3:] == [
        "B fights for life, 4, Failure",
        "A, 29 / 30, bless mana 3/5",
        "B, dying, 1 round ×, blessed",
    ]


def test_s6_the_question_names_where_a_potion_can_come_from(game):
    game.put(Stash(items=(Item("potion"),)))
    game.add("A", HEROES, abilities=(replace(SPELL, name="drink", healing="4", item="potion"),))
    game.add("B", HEROES, inventory=(Item("potion"),))
    game.start(A=20, B=15, Orc=5)
    game.use("A", "drink", [])
    assert word_question(game.question, game.state).options == ("From the stash", "B gives one", "Do it anyway")


def test_s16_the_summoned_come_and_go_in_a_word_and_count_with_their_summoner(game):
    game.add("A", HEROES, kind="hero", abilities=(replace(WOLVES, summon=Summon(WOLF, "1d4")),))
    game.add("Orc", health=7)
    game.start(A=20, Orc=5)
    game.use("A", "call", [])
    assert asked(game) == "Call. How many come: 1d4"
    game.answer(3)
    assert told(game) == ["A, call; Wolf ×3 appear", "A: call. Wolf ×3 appear (3).", "A, call; Wolf ×3 appear"]
    game.do(cmd.ChangeHealth(game.ids("Wolf 3"), by=game["Orc"].id), 99)
    game.next()
    game.strike("Wolf 1", "Orc", 15, 7)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    assert told(game)[1].endswith("Foes: 1 killed. A no longer holds “call”. Wolf ×2 vanish.")
    counts = statistics(game.session.history.events(0, game.session.head))
    assert (counts.dealt[game["A"].id], +counts.kills) == (7, {game["A"].id: 1})
    assert (digest_of(game.state).ours, loose_ends(game.state)) == ((), ())
    for text in (report(game), report(game, for_players=True)):
        assert all(
            words in text for words in ("7 of the damage dealt by the summoned", "Wolf 1 → Orc (bite)", "×2 vanish")
        )
        assert not any(noise in text for noise in ("Added", "Removed", "flee", "ends"))


def test_s16_the_players_copy_of_the_party_has_what_a_hero_summons(game):
    game.put(new_member("a", Sheet("A", 5, abilities=(WOLVES,))))
    called = seen_party(game.campaign).members["a"].sheet.abilities[0].summon.sheet
    assert (called.name, called.max_health, called.xp_value, called.abilities[0].name) == ("Wolf", 11, 0, "bite")


@pytest.mark.parametrize("fate", ["active", "dead", "fled"])
def test_s17_a_raised_body_is_one_victim_on_the_side_where_it_died(game, fate):
    game.add("A", HEROES, kind="hero", abilities=(replace(SPELL, name="raise", raises="5"),))
    game.start(A=20, Orc=5)
    kill = cmd.ChangeHealth(game.ids("Orc"), by=game["A"].id)
    game.do(kill, 99)
    game.use("A", "raise", [])
    assert told(game)[0] == "A, raise; Orc: rises as a zombie with health 5"
    game.do(kill, 99) if fate == "dead" else game.edit("Orc", status=fate)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    digest = digest_of(game.state)
    assert (digest.foes, digest.ours, loose_ends(game.state)) == ((Fate("Orc", "dead"),), (), ())
    for text in (report(game), report(game, for_players=True)):
        ours, _, theirs = text.partition("\nFoes:\n")
        assert ("• Orc" in ours, "raised" in theirs, "Felled: 1" in ours) == (False, True, True)


def test_g4_the_random_items_of_a_horde_are_told_as_one_list(game):
    game.use_app_dice()
    game.add("A", HEROES, kind="hero")
    game.add("Rat", count=4)
    game.do(cmd.Edit(tuple(one.id for one in game.state.members(FOES)), {"status": "dead"}))
    game.start(A=9)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    game.put(LootRow("ring", "ring"))
    game.do(cmd.DrawItems())
    brief, full, _ = told(game)
    assert (brief, full.count("Random item (Rat")) == ("Random items: ring ×4", 4)


def test_s16_a_duels_record_lists_none_of_the_summoned(game):
    start_duel(game)
    game.edit("Asta", abilities=(WOLVES,))
    game.use("Asta", "call", [])
    game.hurt("Chief", 99)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    for text in (report(game), report(game, for_players=True)):
        assert "Who fights: Asta — Chief; Rounds: 1; Outcome: Victory: Asta. Fallen: Chief." in text


def test_s13_both_copies_of_the_party_print_what_is_left(game):
    game.put(new_member("a", Sheet("A", 5, abilities=(WOLVES,), resources=(Resource("mana", 5),))))
    game.campaign.do(Edit("party", "a", {"spent": (Cost("mana", 2),)}))
    for for_players in (False, True):
        text = to_text(party_report(game.campaign, for_players=for_players)).replace("\u2060", "")
        assert "mana (5) ■■□□□" in " ".join(text.split())


def test_the_brief_line_names_the_one_who_makes_a_check_or_rises(game):
    howl = Ability("howl", 0, "2", resolve="check", skill="Will", difficulty=12)
    game.add("Asta", HEROES, kind="hero")
    game.add("Witch", abilities=(howl, replace(SPELL, name="raise", raises="5")))
    game.add("Orc")
    game.start(Witch=20, Asta=10, Orc=5)
    game.use("Witch", "howl", ["Asta"], 3)
    assert told(game)[0] == "Witch, howl; Asta: failure, 2 damage"
    game.edit("Orc", health=0)
    game.next(2)
    game.use("Witch", "raise", ["Orc"])
    assert told(game)[0] == "Witch, raise; Orc: rises as a zombie with health 5"


def test_the_brief_line_leaves_a_fates_die_to_the_full_one(battle):
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, ("Tim",)))
    battle.do(cmd.RollInBattle(battle.ids("Gotem")), "1222222", str(battle["Gotem"].bodyguards[0].id))
    battle.do(cmd.EndBattle(None, ends_encounter=True), 5)
    assert told(battle)[0] == "Tim: a mortal wound, dead"


def test_letting_go_is_told_once_for_all_who_lose_the_condition(game):
    game.add("Asta", HEROES, kind="hero", abilities=(BLESS,))
    game.add("Bor", HEROES, kind="hero")
    game.add("Orc")
    game.start(Asta=20, Bor=10, Orc=5)
    game.use("Asta", "bless", ["Asta", "Bor"])
    game.do(cmd.LetGo(game["Asta"].id))
    assert told(game)[0].endswith("; Asta, Bor: “blessed” ends")
    assert "Asta, Bor: “blessed” ends" in players_read(game)
