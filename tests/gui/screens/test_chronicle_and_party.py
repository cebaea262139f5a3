import json
from datetime import date
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.session import Session
from druzhina_core.rules.roster.members import new_member
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import Order
from druzhina_gui.narration.chronicle import tell
from druzhina_gui.narration.pieces import plain
from druzhina_gui.panels.treasure import TreasureView
from druzhina_gui.reports.chronicle import chronicle_report, recap_report
from druzhina_gui.reports.dialog import ReportDialog
from druzhina_gui.reports.packet import packet
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.text import to_text
from druzhina_gui.screens.chronicle.forms import read_day
from druzhina_gui.widgets.cards import Cards
from playing import FOES, HEROES


@pytest.fixture
def played(game):
    game.set_clock("2026-12-04T19:00+03:00")
    game.win("Asta", "Bor", gold=11).do(cmd.ApplyResults())
    game.set_clock("2026-12-11T19:00+03:00")
    game.campaign.do(ask.Spend(game.member("Asta").id, "gold", 2, "<b>smith</b>", public=True))
    game.campaign.do(ask.Edit("party", game.member("Asta").id, {"level": 2, "defence": 12}))
    game.campaign.do(ask.Edit("party", game.member("Bor").id, {"defence": 12}))
    return game


def page(gm, name):
    gm.open().window.commands.trigger(f"page_{name}")
    return gm.window.screen_shown


def lines(screen):
    return [plain(one.line) for one in screen.view.lines]


def test_the_chronicle_writes_itself_newest_first_and_a_line_opens_its_encounter(gm, played):
    screen = page(gm, "chronicle")
    assert lines(screen) == [
        "Between games  11 December 2026",
        "Spent: gold ×2 · Asta (<b>smith</b>) for the players",
        "Asta: level 1 → 2",
        "Night 1  4 December 2026, 1 min",
        "Ford\n1 round. Victory: Heroes. Killed: Orc.\n"
        "XP: Asta +50, Bor +50. Loot: gold ×11, ring. New in the party: Asta, Bor.",
    ]
    gm.press("End", "Return")
    assert (gm.window.shown, gm.desk.encounter) == ("results", played.id)


def test_narrowed_to_a_hero_it_explains_their_xp_and_items(gm, played):
    played.campaign.do(ask.Award((played.member("Asta").id,), 25, reason="a riddle"))
    screen = page(gm, "chronicle")
    gm.click(screen.hero)
    gm.pick("Asta")
    assert [text for text in lines(screen) if not text.startswith(("Night", "Between"))] == [
        "Spent: gold −2 (<b>smith</b>) for the players",
        "Level 1 → 2",
        "GM's award: XP +25 = 75 (a riddle)",
        "Ford\nStarts with: XP 0, sword · XP +50 = 50 · gold +11",
    ]


def test_an_entry_is_written_changed_removed_and_undone_by_keys(gm, played):
    screen = page(gm, "chronicle")
    gm.press("End", "L")
    gm.type("A promise\n")
    assert lines(screen)[-1] == "A promise"
    gm.press("End", "Return")
    gm.type("A debt\n")
    gm.press("Del")
    assert len(lines(screen)) == 5
    gm.press("Ctrl+Z")
    assert lines(screen)[-1] == "A debt"


def test_a_night_is_named_dated_and_joined(gm, played):
    screen = page(gm, "chronicle")
    gm.press("Down", "Return")
    gm.type("Town\t31.02.26\n")
    assert "not a date" in gm.notice
    screen.forms.form.day.setText("1.12.26")
    gm.press("Return")
    assert lines(screen)[0] == "Night 2 · Town  1 December 2026"
    gm.window.commands.trigger("join_nights")
    assert sum(one.heading for one in screen.view.lines) == 1


def test_earlier_nights_come_on_request_or_with_a_search(gm, played):
    played.put(Note("first", "The ferryman's name", Chronicle(played.campaign).nights[0].end))
    for day in range(12, 30):
        played.set_clock(f"2026-12-{day}T19:00+03:00")
        played.campaign.do(ask.Rest())
    screen = page(gm, "chronicle")
    assert (sum(one.heading for one in screen.view.lines), lines(screen)[-1]) == (7, "Show earlier")
    gm.press("Ctrl+F")
    gm.type("ferry\n")
    assert lines(screen)[screen.view.place] == "The ferryman's name"


def test_a_runaway_is_brought_into_a_new_encounter(gm, game):
    game.start(Asta=20, Wolf=1)
    game.hurt("Wolf", 26)
    game.do(cmd.Retreat(FOES))
    game.do(cmd.EndFight(Ending("retreat", (HEROES,))))
    screen = page(gm, "chronicle")
    gm.click_cell(screen.present.ends, 0, "end")
    gm.desk.remember("ask_others_rolls", True)
    gm.pick("Add to a new encounter")
    assert gm.desk.state.sides[FOES].ask_rolls
    assert [(one.name, one.health, one.side) for one in gm.desk.state.combatants.values()] == [("Wolf", 4, FOES)]
    gm.desk.session.generator = Random(1)
    gm.desk.do(cmd.StartFight())
    while gm.desk.pending:
        gm.desk.play(Session.roll)
    assert len(Chronicle(game.campaign).loose_ends()) == 1
    gm.desk.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    assert Chronicle(game.campaign).loose_ends() == []
    gm.press("Ctrl+Z")
    assert len(Chronicle(game.campaign).loose_ends()) == 1


def test_the_recap_keeps_every_secret(game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Spy", HEROES, kind="hero")
    for name in ("Vampire", "Assassin"):
        game.add(name, xp_value=10)
    game.do(cmd.SetTreasure(Treasure("crown")))
    game.edit("Vampire", alias="Stranger")
    for name in ("Assassin", "Spy"):
        game.edit(name, hidden=True)
    game.start(Asta=20, Spy=15, Vampire=10, Assassin=1)
    game.do(cmd.Note(), "poisoned well")
    game.do(cmd.Retreat(FOES))
    game.do(cmd.EndFight(Ending("retreat", (HEROES,))))
    game.do(cmd.SetTaken(*game.state.treasure, False))
    game.do(cmd.ApplyResults())
    end = Chronicle(game.campaign).nights[0].end
    game.put(Note("a", "The duke lies", end), Note("b", "A feast", end, public=True))
    secrets = ("Vampire", "Assassin", "Spy", "duke")
    assert all(word in to_text(chronicle_report(game.campaign)) for word in secrets)
    for report in (recap_report(game.campaign), chronicle_report(game.campaign, for_players=True)):
        text = to_text(report)
        assert all(word in text for word in ("Stranger", "A feast", "Asta"))
        assert [word for word in (*secrets, "well", "crown") if word in text] == []


def test_the_command_line_lists_and_prints_the_nights(cli, played, tmp_path):
    file = ("--file", played.campaign.path)
    assert json.loads(cli("chronicle", "--json", *file)) == [
        {"title": "Night 1", "date": "2026-12-04", "encounters": [played.id]},
        {"title": "Between games", "date": "2026-12-11", "encounters": []},
    ]
    assert cli("chronicle", "--players", "--out", tmp_path / "c.html", *file) == ""
    assert "&lt;b&gt;smith" in (tmp_path / "c.html").read_text(encoding="utf-8")
    assert "Killed: Orc" in cli("chronicle", *file)


def test_a_stack_is_split_and_spent_in_a_few_inputs(gm, played):
    screen = page(gm, "party")
    gm.click_cell(screen.stacks, gm.cells("item", screen.stacks).index("gold"), "holder")
    gm.click(screen.ways["share"])
    assert screen.forms.form.shares.text() == "4 each, and 1 to the stash"
    gm.press("Return")
    gm.click(screen.ways["spend"])
    gm.type("3\tale\n")
    assert {name: held[1]["gold"] for name, held in played.wealth().items() if name} == {"Asta": 1, "Bor": 4}
    assert "Asta → Bor: gold ×4; 1 to the stash" in to_text(chronicle_report(played.campaign))


def test_the_party_reads_as_stat_blocks_and_rests_and_is_awarded_xp(gm, played):
    bor = played.member("Bor").id
    played.campaign.do(ask.Edit("party", bor, {"health": 2, "wounds": (Wound(3, "arm"),), "inventory": (Item("axe"),)}))
    played.campaign.do(ask.Edit("rules", "", {"level_xp": [60]}))
    screen = page(gm, "party")
    block = screen.blocks.cards[bor].body
    for words in ("2 / 20", "XP 50 / 60", "arm 3", "axe", "Sword"):
        assert words in block.text()
    gm.click(screen.rest_button)
    gm.press("Up", "Return")
    gm.click(screen.award_button)
    gm.type("10\n")
    assert block.text().splitlines()[0].split("   ") == ["20 / 20", "XP 60 / 60", "due a level"]


def test_treasure_is_prepared_in_one_line_and_rolled_in_the_results(gm, game):
    game.start(Asta=20, Orc=1)
    gm.open().window.commands.trigger("add_treasure")
    gm.type("2d6*10 silver\t\tchest\tOld coins\n")
    assert [(one.name, one.amount, one.place) for one in game.state.treasure.values()] == [
        ("silver", "2d6*10", "chest")
    ]
    gm.press("Alt+1")
    assert gm.cells("description", gm.window.findChild(TreasureView)) == ["Old coins"]
    gm.desk.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    gm.press("Alt+4", "Return")
    gm.type("1 2\n")
    loot = gm.window.screen_shown.loot
    assert (gm.cells("victim", loot), gm.cells("item", loot)) == (["chest"], ["silver ×30 ▾"])
    gm.press("Ctrl+Return")
    gm.window.commands.trigger("page_party")
    assert gm.cells("description", gm.window.screen_shown.stacks) == ["Old coins"]


def test_print_offers_the_narrowed_chronicle_and_the_selected_nights_recap(gm, played):
    screen = page(gm, "chronicle")
    screen.narrow(played.member("Bor").id)
    told = {one.key: to_text(one.build(Order())) for one in gm.window.screens.all["chronicle"].screen.printables()}
    assert ("XP +50 = 50" in told["chronicle"], "smith" in told["chronicle"]) == (True, False)
    screen.narrow("")
    gm.press("End")
    gm.window.commands.trigger("recap")
    dialog = gm.window.findChild(ReportDialog)
    gm.click(dialog.copy)
    assert QApplication.clipboard().text().startswith("Night 1\n4 December 2026")
    dialog.reject()


def test_a_finished_encounter_is_listed_by_its_day(gm, played):
    assert gm.open().cells("title", gm.window.sidebar.list)[-1] == "Ford\n4 December 2026"


def test_treasure_is_on_the_prep_sheet(game):
    game.do(cmd.SetTreasure(Treasure("silver", "2d6*10", "chest")))
    assert "silver (2d6×10) — Where: chest" in to_text(prep_sheet(game.state))


def test_the_packet_recalls_the_last_game_past_a_night_of_shopping(played):
    end = Chronicle(played.campaign).nights[0].end
    played.put(Note("a", "The duke lies", end), Note("b", "A feast", end, public=True))
    recap, secrets = (to_text(packet(played.campaign).build(Order(frozenset({key})))) for key in ("recap", "secrets"))
    words = ("Orc is killed", "A feast", "smith", "The duke lies")
    assert [word in recap for word in words] == [True, True, True, False]
    assert [word in secrets for word in words] == [False, False, False, True]


@pytest.mark.parametrize(
    ("text", "day"), [("26.12", date(2026, 12, 26)), ("3/1", date(2027, 1, 3)), ("5.1.25", date(2025, 1, 5))]
)
def test_a_date_without_a_year_is_the_nearest(text, day):
    assert read_day(text, date(2027, 1, 2)) == day


def test_only_the_gms_own_entries_are_marked(gm, played):
    played.put(Note("a", "The duke lies", Chronicle(played.campaign).nights[0].end))
    assert [plain(one.line) for one in page(gm, "chronicle").view.lines if one.marked] == ["The duke lies"]


def test_an_item_is_gained_in_one_line_and_known_names_are_offered(gm, played):
    screen = page(gm, "party")
    screen.gain()
    assert screen.forms.form.item.completer().model().stringList()[:3] == ["ring", "sword", "gold"]
    gm.type("30 old coins\n")
    assert played.wealth()[""]["old coins"] == 30


def test_a_name_that_barely_fits_its_block_is_shown(gm, played):
    bor = played.member("Bor").id
    screen = page(gm, "party")
    for length in (30, 45):
        gm.desk.change(ask.Edit("party", bor, {"name": "a" * length}))
        QApplication.processEvents()
        name = screen.blocks.cards[bor].name
        assert name.width() >= name.fontMetrics().horizontalAdvance("a" * 20)
        assert screen.reading.horizontalScrollBar().maximum() == 0


def test_a_refusal_goes_with_its_form(gm, played):
    page(gm, "chronicle")
    gm.press("Down", "Return")
    gm.type("\tsoon\n")
    assert "not a date" in gm.notice
    gm.press("Esc")
    assert gm.notice == ""


def test_a_foe_is_taken_captive_by_one_key_and_stays_listed(gm, game):
    game.start(Asta=20, Orc=1)
    gm.open().desk.select(game.ids("Orc"))
    gm.press("Shift+F")
    gm.desk.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    gm.window.commands.trigger("page_chronicle")
    assert gm.cells("end", gm.window.screen_shown.present.ends)[0].startswith("Captured: Orc")
    assert gm.window.header.icons["print"].isVisible()


def test_a_click_selects_a_line_and_a_double_click_opens_it(gm, played, qtbot):
    view = page(gm, "chronicle").view
    at = view.visualRect(view.model().index(4)).center()
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert (gm.window.shown, view.place) == ("chronicle", 4)
    qtbot.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert gm.window.shown == "results"


def test_a_new_heros_sheet_a_split_and_a_rest_are_told_as_they_were(played):
    do, asta, bor = played.campaign.do, played.member("Asta").id, played.member("Bor").id
    do(ask.Edit("party", asta, {"wounds": (Wound(3, "arm"),)}))
    do(ask.Edit("party", bor, {"wounds": (Wound(1, "leg"),)}))
    do(ask.Rest(healing=1))
    played.put(new_member("ilse", Sheet("Ilse", 9)))
    do(ask.Edit("party", "ilse", {"level": 4}))
    do(ask.Share(giver=asta, item="gold", count=9, among=(bor, "ilse")))
    assert [plain(one.line) for one in next(tell(Chronicle(played.campaign))).told[-3:]] == [
        "Rest: Asta, Bor. Wounds heal: Bor. Wounds ease: Asta.",
        "New in the party: Ilse",
        "Asta → Bor, Ilse: gold, 4 each; 1 to the stash",
    ]
    assert "Received: gold +4" in to_text(chronicle_report(played.campaign, hero=bor))


def test_nothing_is_offered_that_leads_nowhere(gm, played):
    bestiary = page(gm, "bestiary")
    played.put(Creature("rat", Sheet("Rat", 3)))
    gm.desk.campaign_changed.emit()
    bestiary.show_records(["rat"])
    assert (bestiary.editor.isVisible(), bestiary.bring.isVisible()) == (True, False)
    gm.window.show_screen("chronicle")
    (nights,) = gm.window.screen_shown.findChildren(Cards)
    bar = nights.verticalScrollBar()
    for most in (50, 0):
        bar.setMaximum(most)
        assert bar.isEnabled() == bool(most)
