import json
import multiprocessing

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_core.analysis.forecast import Arena
from druzhina_core.campaign.changes import Discard
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Vitals
from druzhina_core.rules.roster.members import new_member
from druzhina_gui import i18n
from druzhina_gui.screens.prep.compose import dialog as compose_dialog
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from parties import heroes
from playing import FOES, HEROES

PAIR = [new_member(sheet.name, sheet) for sheet in heroes(1, 2)]


@pytest.fixture
def party(game, monkeypatch):
    monkeypatch.setattr(compose_dialog, "randrange", lambda _: 1)
    for member in PAIR:
        game.put(member)
    return game


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


def opened():
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    assert QTest.qWaitForWindowActive(dialog)
    return dialog


def foes(card):
    return {line.sheet.name: line.count for line in card.offer.lines}


def names(state, side):
    return [one.sheet.name for one in state.members(side)]


@pytest.mark.parametrize("screen", ["prep", "fight", "party", ""])
def test_an_unplanned_fight_takes_five_inputs_from_any_screen_to_the_first_initiative_roll(gm, party, wait, screen):
    party.add("Asta", HEROES)
    party.add("Orc")
    if screen == "fight":
        party.start(Asta=15, Orc=5)
    party.use_app_dice()
    earlier, head = party.id, party.session.head
    gm.open().window.show_screen(screen) if screen else gm.open().desk.open(None)
    gm.press("Ctrl+G")
    dialog = opened()
    gm.press("H")
    wait(lambda: dialog.cards[0].offer)
    assert dialog.cards[0].offer.judgement.verdict == "hard"
    gm.press("1")
    gm.settle()
    gm.press("N", "Return")
    rolled = [answer.roll for draft in gm.desk.session.drafts for answer in draft.answers]
    assert (gm.presses, gm.window.shown, bool(gm.desk.state.round or any(rolled))) == (5, "fight", True)
    assert (names(gm.desk.state, HEROES), gm.desk.state.title) == (["Fighter", "Archer"], "Chance encounter")
    assert party.campaign.open(earlier).head == head


def test_p3_offers_come_one_by_one_from_workers_and_the_one_taken_is_one_undo(gm, party, wait, monkeypatch):
    monkeypatch.setattr(Arena, "play", None)  # In this process.
    head, encounter = party.session.head, party.id
    gm.open().press("Ctrl+G")
    dialog = opened()
    wait(lambda: dialog.cards[0].offer)
    assert (dialog.cards[2].verdict.text(), dialog.cards[2].take.isEnabled()) == ("Looking…", False)
    wait(lambda: not dialog.searching.busy)
    card = dialog.cards[1]
    offer, shown = card.offer, card.verdict.text()
    assert (shown[:4], card.risk.text()[:13]) == ("Fair", "A hero falls:")
    gm.press("2")
    gm.settle()
    assert (gm.desk.encounter, gm.desk.state.combatants) == (encounter, offer.state.combatants)
    bar = gm.window.screen_shown.verdict
    assert (bar.verdict.text().startswith(shown), bar.busy) == (True, False)
    gm.restart()
    assert gm.desk.state.combatants == offer.state.combatants
    gm.press("Ctrl+Z")
    assert (gm.desk.session.head, gm.desk.state.combatants) == (head, {})


def test_escape_cancels_the_search_and_leaves_nothing_behind(gm, party):
    listed = party.campaign.listings()
    gm.open().window.show_screen("party")
    gm.press("Ctrl+G")
    assert (opened().searching.busy, bool(multiprocessing.active_children())) == (True, True)
    gm.press("Return", "Escape")
    assert (QApplication.activeModalWidget(), multiprocessing.active_children()) == (None, [])
    assert (party.campaign.listings(), gm.window.shown) == (listed, "party")


def test_p3_a_line_is_swapped_pinned_and_drawn_again(gm, party, wait):
    gm.open().press("Ctrl+G")
    dialog = opened()
    card = dialog.cards[0]
    gm.click(dialog.shape)
    gm.pick("One great foe")
    wait(lambda: card.offer)
    gm.click_cell(card.view, 0, "swap")
    gm.pick("Goblin (")
    wait(lambda: card.offer)
    swapped = foes(card)
    assert (list(swapped), card.offer.judgement.verdict) == (["Goblin"], "fair")
    gm.click_cell(card.view, 0, "pin")
    gm.click(dialog.verdicts["deadly"])
    wait(lambda: card.offer)
    assert (swapped.items() < foes(card).items(), card.offer.judgement.verdict) == (True, "deadly")
    drawn = card.offer.lines[1].sheet.name
    gm.click_cell(card.view, 1, "again")
    wait(lambda: card.offer)
    assert (swapped.items() < foes(card).items(), drawn in foes(card)) == (True, False)


def test_grouping_keeps_the_creatures_on_offer(gm, party, wait):
    gm.open().press("Ctrl+G")
    dialog = opened()
    wait(lambda: not dialog.searching.busy)
    offered = [set(foes(card)) for card in dialog.cards]
    dialog.wish = replace(dialog.wish, seed=77)  # A new draw would differ.
    dialog.grouping.box.click()
    wait(lambda: not dialog.searching.busy)
    assert (dialog.wish.grouped, [set(foes(card)) for card in dialog.cards]) == (True, offered)


def test_tags_that_cannot_reach_the_verdict_say_so_and_offer_the_nearest(gm, game, wait):
    game.add("Giant", HEROES, health=400, bonus=20, damage="30")
    gm.open().press("Ctrl+G")
    dialog = opened()
    gm.click(dialog.tags)
    gm.pick("village")
    wait(lambda: not dialog.searching.busy)
    assert dialog.status.text() == "Nothing that fits makes this fight “fair”. These are the nearest."
    assert foes(dialog.cards[0]).keys() <= {"Peasant", "Village brawler"}


def test_more_foes_join_those_who_are_there_and_form_a_group_if_the_gm_likes(gm, party, wait):
    party.do(cmd.AddParty(HEROES))
    party.add("Stoat", health=3, damage="1d4")
    gm.click(gm.open().window.screen_shown.verdict.buttons.buttons["compose_more"])
    dialog = opened()
    dialog.grouping.box.setChecked(True)
    wait(lambda: dialog.cards[0].offer)
    added = foes(dialog.cards[0])["Stoat"]
    gm.press("Return")
    assert [bool(one.group) for one in party.state.members(FOES)] == [False] + [True] * added


def test_with_no_party_or_none_that_stands_it_says_what_is_missing(gm, game):
    gm.open().press("Ctrl+G")
    assert (QApplication.activeModalWidget(), gm.notice[:19]) == (None, "The party is empty.")
    game.put(replace(PAIR[0], vitals=Vitals(health=0, status="dying")))
    gm.press("Ctrl+G")
    assert gm.notice.startswith("Nobody on the players' side can fight.")


@pytest.mark.parametrize(("language", "zoom"), [("ru", 150), ("en", 100)])
def test_the_dialog_fits_the_window_with_nothing_cut(gm, party, wait, language, zoom):
    i18n.set_language(language)
    gm.open().shell.restyle(zoom=zoom)
    gm.settle()
    gm.press("Ctrl+G")
    dialog = opened()
    wait(lambda: dialog.cards[0].offer)
    assert (dialog.width() <= 1366, dialog.height() <= 660) == (True, True)
    assert [one.text() for kind in (Button, LineLabel) for one in dialog.findChildren(kind) if one.is_cut()] == []
    gm.close()
    assert multiprocessing.active_children() == []


def test_generate_saves_what_it_prints_and_a_seed_repeats_it(cli, party):
    path = party.campaign.path
    first, again = (
        json.loads(cli("--file", path, "generate", "--verdict", "hard", "--seed", 4, "--json")) for _ in "12"
    )
    assert (list(first), 0.4 <= first["chance"] < 0.75) == (["id", "title", "foes", "chance"], True)
    assert again == {**first, "id": first["id"] + 1, "title": "Chance encounter 2"}
    party.restart()
    saved = party.campaign.open(first["id"]).state
    assert names(saved, FOES) == [name for name, count in first["foes"].items() for _ in range(count)]
    assert (saved.title, saved.stage, names(saved, HEROES)) == (first["title"], "prep", ["Fighter", "Archer"])
    assert json.loads(cli("--file", path, "check", "--json")) == {"problems": []}


def test_generate_says_what_is_missing(cli, game, tmp_path):
    def failure(path=game.campaign.path):
        return cli("--file", path, "generate", "--verdict", "easy", fails=True)

    assert ("missing.druzhina" in failure(tmp_path / "missing.druzhina"), list(tmp_path.glob("missing*"))) == (True, [])
    assert "The party is empty" in failure()
    game.put(PAIR[0])
    cli("--file", game.campaign.path, "examples")
    game.restart()
    game.campaign.do(Discard(tuple(("bestiary", key) for key in game.campaign.bestiary.all())))
    assert "The bestiary has no creature" in failure()
