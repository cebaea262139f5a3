from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from druzhina_core.campaign.changes import Put
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.condition import Condition
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Stash
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability, Item, Sheet, Summon
from druzhina_gui.narration.pieces import Gauge, Hold, line, plain
from druzhina_gui.screens.results.dying import DyingView
from playing import FOES, HEROES

SPELL = Ability("", resolve="automatic", damage="")
TAIL = replace(SPELL, name="tail", damage="2", when="between", costs=(Cost("deeds"),))
WINGS = replace(TAIL, name="wings", damage="3", costs=(Cost("deeds", 2),))
RAISE = replace(SPELL, name="raise", raises="5")
CALL = replace(SPELL, name="call", aim="self", held=True, summon=Summon(Sheet("Wolf", 11), rounds=3))
SHIELD = replace(SPELL, name="shield", aim="self", when="reaction", condition=Condition("shield", defence=5))
POTION = replace(SPELL, name="drink", healing="4", item="potion")


def lair(gm, game, *, boss=(TAIL, WINGS), hero=()):
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    game.add("Asta", HEROES, kind="hero", trained=True, abilities=(Ability("bow"), *hero))
    game.add("Bor", HEROES, kind="hero")
    game.add("Witch", abilities=(Ability("claw", 5, "1"), *boss), resources=(Resource("deeds", 3, "turn"),))
    game.add("Orc")
    game.start(Asta=20, Bor=15, Witch=10, Orc=5)
    game.use_app_dice()
    return gm.open().window.strip


def click_piece(gm, name, kind, *, on_cross=False):
    view = gm.view
    row = next(at for at, text in enumerate(gm.cells("name")) if text.startswith(name))
    area = view.visualRect(view.rows.index(row, view.rows.column_of("state")))
    points = (QPoint(x, area.center().y()) for x in range(area.left(), area.right()))
    at = next(at for at in points if isinstance(view.hit(at).piece, kind) and view.hit(at).on_cross == on_cross)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)


def test_s14_the_strip_offers_a_deed_after_a_turn_and_one_key_plays_it(gm, game):
    offers = lair(gm, game).offers
    assert not offers.deed.isVisible()
    gm.press("N")
    gm.desk.select(game.ids("Bor"))
    assert offers.deed.caption == "Witch: tail → Asta"
    gm.press("Shift+D")
    assert (game["Asta"].health, game.actor, offers.deed.isVisible()) == (28, "Bor", False)
    gm.type("a2\n")
    gm.click(offers.other_deeds)
    gm.pick("wings")
    assert (game["Asta"].health, gm.cells("state")[2]) == (25, "deeds ○○○")


def test_s13_a_click_on_a_resource_changes_it(gm, game):
    lair(gm, game)
    click_piece(gm, "Witch", Gauge)
    gm.pick("1/3")
    assert gm.cells("state")[2] == "deeds ●○○"


def test_s14_a_reaction_is_one_key_beside_the_parry(gm, game):
    lair(gm, game, boss=(), hero=(SHIELD,))
    gm.type("nn\t7\nw")
    assert (game["Asta"].health, len(game.events(ev.Deflected)), game.actor) == (30, 1, "Orc")


def test_s15_s16_a_summons_shows_on_both_and_its_cross_lets_go(gm, game):
    lair(gm, game, hero=(CALL,))
    gm.type("2\n")
    assert (gm.cells("state")[0], gm.cells("name")[1]) == ("holds: call", "Wolf\nsummoned · 3 rounds")
    click_piece(gm, "Asta", Hold, on_cross=True)
    assert game.order == ["Asta", "Bor", "Witch", "Orc"]


def test_s17_the_proposal_raises_the_latest_body_and_the_gm_can_by_one_key(gm, game):
    strip = lair(gm, game, boss=(RAISE,))
    gm.desk.edit(game.ids("Orc"), health=0)
    gm.desk.select(game.ids("Orc"))
    gm.press("Shift+R")
    assert (game["Orc"].side, game["Orc"].health) == (HEROES, 30)
    gm.press("Ctrl+Z", "N", "N")
    assert strip.proposal.aim.text().startswith("→ Orc")
    gm.press("Return")
    assert (game.actor, game["Orc"].health, game["Orc"].master) == ("Orc", 5, game["Witch"].id)


def test_a14_the_strip_counts_the_rounds_and_offers_to_steady_heal_or_let_die(gm, game):
    strip = lair(gm, game, boss=())
    gm.desk.do(cmd.SetRules({"dying_clock": "rounds", "dying_rounds": 2}))
    gm.desk.edit(game.ids("Bor"), health=0)
    gm.press("N")
    assert strip.offers.clock.text() == "Bor: dying for 1 round."
    gm.press("N", "N", "N")
    assert "run out" in strip.offers.clock.text()
    gm.click(strip.offers.let_die)
    assert game["Bor"].status == "dead"
    gm.press("Ctrl+Z", "Shift+H")
    assert (strip.offers.clock.text(), gm.cells("state")[1]) == ("", "dying · steadied")


def test_a_potion_from_the_stash_is_taken_and_drunk_in_three_keys(gm, game):
    game.campaign.do(Put((Stash(items=(Item("rope"), Item("potion"))),)))
    lair(gm, game)
    gm.desk.edit(game.ids("Bor"), abilities=(POTION,))
    gm.desk.edit(game.ids("Asta"), health=1)
    gm.press("Shift+P", "Return", "Return")
    assert (game["Asta"].health, game.state.from_stash) == (5, {"potion": 1})


def test_the_key_steadies_the_one_whom_the_strip_names_unless_another_is_picked_in_this_turn(gm, game):
    strip = lair(gm, game, boss=())
    gm.desk.select(game.ids("Asta"))
    gm.desk.edit(game.ids("Asta", "Bor"), health=0)
    gm.press("N")
    assert strip.offers.clock.text().startswith("Bor")
    gm.press("Shift+H")
    assert [event.who for event in game.events(ev.Steadied)] == [game["Bor"].id]
    gm.press("Ctrl+Z")
    gm.desk.select(game.ids("Asta"))
    gm.press("Shift+H")
    assert [event.who for event in game.events(ev.Steadied)] == [game["Asta"].id]
    gm.desk.do(cmd.EndFight(Ending("ruling")))
    gm.window.show_screen("results")
    rows = gm.window.findChild(DyingView)
    assert ["steadied" in plain(line(rows._who(row))) for row in rows.rows.rows] == [True, False]


def test_the_next_attack_does_not_aim_at_the_friend_whom_the_strip_has_healed(gm, game):
    strip = lair(gm, game, boss=())
    gm.desk.edit(game.ids("Asta"), health=0)
    gm.press("N", "N", "N", "N")
    gm.click(strip.offers.heal)
    gm.type("5\na")
    assert (game.actor, game["Asta"].health) == ("Bor", 5)
    assert game.state.get(gm.desk.pending.command.target).side == FOES


def test_the_actor_lets_go_and_not_one_whose_row_is_left_selected(gm, game):
    lair(gm, game, hero=(CALL,))
    gm.desk.edit(game.ids("Bor"), abilities=(CALL,))
    gm.type("2\n")
    gm.desk.select(game.ids("Asta"))
    gm.press("N", "N")
    gm.desk.do(cmd.Use(game["Bor"].id, 0, game.ids("Bor")))
    gm.press("Return")
    assert (gm.desk.selection, game["Bor"].holding) == (game.ids("Asta"), "call")
    gm.press("Shift+L")
    assert (game["Asta"].holding, game["Bor"].holding) == ("call", "")
