"""The GM keeps and gives up secrets from the window."""

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model.combatant import Effect
from druzhina_core.model.party import LootRow, Member, Vitals
from druzhina_core.model.sheet import Item, Sheet
from druzhina_gui.reports.chronicle import chronicle_report, recap_report
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.text import to_text
from playing import HEROES


def players_copy(game):
    return to_text(party_report(game.campaign, for_players=True))


def page(gm, name):
    gm.open()
    screen = gm.window.screens.all[name].show()
    gm.settle()
    return screen


@pytest.fixture
def party(gm, game):
    sheet = Sheet("Oleg", 20, kind="hero", notes="A prince", inventory=(Item("ring", 9),))
    game.put(Member("o", sheet, Vitals(health=20, effects=(Effect("doom", lasts="removed"),))))
    return page(gm, "party")


def test_t13_x_brings_someone_into_sight_and_only_then_gives_up_the_name(gm, game):
    game.add("Asta", HEROES)
    game.add("Vampire")
    game.edit("Vampire", hidden=True, alias="Pale man")
    game.start(Asta=15, Vampire=5)
    players = gm.open().window.screens.all["players"]
    players.toggle()
    gm.settle()
    gm.aim("Vampire")
    gm.press("X")
    assert [one.name for one in gm.players.shown.order] == ["Asta", "Pale man"]
    gm.press("X")
    assert [one.name for one in gm.players.shown.order] == ["Asta", "Vampire"]
    assert "Pale man turns out to be: Vampire." in gm.players_read


def test_c12_a_member_is_hidden_renamed_and_revealed_on_the_partys_page(gm, game, party):
    party.open_editor("o")
    party.editor.inputs["alias"].widget.setFocus()
    gm.type("Stranger\t")
    gm.press("Space")
    party.close_editor()
    assert gm.cells("state") == ["hidden as “Stranger” doom"]
    assert "The party is empty." in players_copy(game)
    card = party.blocks.cards["o"]
    card.reveal.click()
    assert ("Stranger" in players_copy(game), "Oleg" in players_copy(game)) == (True, False)
    card.reveal.click()
    assert ("Oleg" in players_copy(game), card.reveal.isVisible()) == (True, False)


def test_c12_a_duplicate_keeps_the_secret(game, party):
    party.desk.change(ask.Edit("party", "o", {"hidden": True}))
    party.open_editor("o")
    party.duplicate()
    assert (len(game.campaign.party.all()), "Oleg" in players_copy(game)) == (2, False)


def test_c12_notes_and_lasting_effects_have_their_ticks(gm, game, party):
    party.open_editor("o")
    assert ("A prince" in players_copy(game), "doom" in players_copy(game)) == (False, True)
    party.editor.inputs["public_notes"].widget.click()
    party.editor.traits.folds.inputs["effects"].widget._lines[0][2].widget.click()
    assert ("A prince" in players_copy(game), "doom" in players_copy(game)) == (True, False)
    assert gm.cells("state") == ["doom (secret)"]


def test_c12_a_description_is_private_until_it_is_ticked(gm, game, party):
    def describe(text):
        party.stacks.edit_cell(("o", "ring"), "description")
        gm.press("Ctrl+A", "Backspace")
        gm.type(f"{text}\n")

    describe("Cursed")
    assert ("Cursed" in to_text(party_report(game.campaign)), "Cursed" in players_copy(game)) == (True, False)
    gm.click_cell(party.stacks, 0, "public")
    describe("Shiny")
    assert "Shiny" in players_copy(game)
    describe("")
    describe("Cursed")
    assert "Cursed" not in players_copy(game)


def test_c12_the_table_of_items_has_the_same_tick(gm, game):
    game.put(LootRow("r", "ring", description="Shiny"))
    gm.click_cell(page(gm, "items").view, 0, "public")
    assert game.campaign.loot_table.all()["r"].public


@pytest.mark.parametrize("ticked", [False, True])
@pytest.mark.parametrize("affair", ["spend", "hand over", "split", "gain", "award"])
def test_c12_a_reason_is_private_unless_it_is_ticked(gm, game, party, affair, ticked):
    party.stacks.select([("o", "ring")])
    ways = {"spend": "spend", "hand over": None, "split": "share"}
    if affair in ways:
        party.desk.change(ask.Put((Member("b", Sheet("Bor", 9, kind="hero"), Vitals(health=9)),)))
        party.use_stack(ways[affair])
    else:
        getattr(party, affair)()
        gm.type("5 gems" if affair == "gain" else "50")
    reason = party.forms.form.reason
    assert not reason.public.isVisible()
    reason.setFocus()
    gm.type("stolen")
    if ticked:
        reason.public.click()
    gm.press("Return")
    assert ("(stolen)" in to_text(recap_report(game.campaign))) == ticked
    assert "for the players)" not in to_text(recap_report(game.campaign))
    assert ("(stolen) (for the players)" in to_text(chronicle_report(game.campaign))) == ticked
