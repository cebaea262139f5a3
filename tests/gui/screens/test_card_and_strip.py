"""The card, the strip and the log, under the mouse."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.condition import Condition
from druzhina_core.model.resources import Cost, Resource
from druzhina_core.model.sheet import Ability
from druzhina_gui import i18n, theme
from druzhina_gui.narration.pieces import plain
from druzhina_gui.panels.stat_block import Track
from druzhina_gui.widgets.buttons import Button
from playing import FOES, HEROES

LORE = "The old tales say much about this, and no two of them agree. " * 8
BLAST = Ability("blast", damage="9d8", damage_type="acid", resolve="check", aim="several", skill="agility", text=LORE)
WYRM = (
    Ability("frenzy", routine=("bite", "claw", "claw"), text=LORE),
    *(Ability(name, 11, "2", "piercing") for name in ("bite", "claw", "tail")),
    replace(BLAST, name="dread", damage="", condition=Condition("afraid"), free=True),
    replace(BLAST, limit=Resource("blast", 1, "fight", 5)),
    Ability("stubborn", 0, "", resolve="automatic", aim="self", free=True, text=LORE, unread=True),
    Ability("sniff", 0, "", resolve="automatic", aim="self", when="between", costs=(Cost("deeds"),), text=LORE),
    Ability("lash", 30, "2", when="between", costs=(Cost("deeds"),)),
    replace(BLAST, name="gale", when="between", costs=(Cost("deeds", 2),)),
)


def lair(gm, game):
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    game.add("Asta", HEROES, kind="hero", trained=True)
    game.add("Bor", HEROES, kind="hero")
    game.add("Wyrm", health=200, abilities=WYRM, resources=(Resource("deeds", 3, "turn"),), notes=LORE)
    game.start(Asta=20, Bor=15, Wyrm=10)
    game.use_app_dice()
    return gm.open().window.side_panel.card


def lay_out():
    for _ in range(4):
        QApplication.processEvents()


def click_at(widget, at):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)
    lay_out()


def area_of(card, words):
    pairs = zip(card.body.blocks, card.body.areas(card.body.width()), strict=True)
    return next(area for block, area in pairs if plain(block.line).startswith(words))


def buttons(gm):
    return [one for one in gm.window.findChildren(Button) if one.isVisible() and one.isEnabled()]


def push(gm, caption):
    gm.click(next(one for one in buttons(gm) if one.caption == caption))


def test_a_dragons_ten_abilities_are_in_view_and_a_long_text_opens_on_request(gm, game):
    card = lair(gm, game)
    gm.aim("Wyrm")
    lay_out()
    assert area_of(card, "Gale").bottom() < card.area.height()
    assert "Stubborn. The old tales" in card.body.text()
    assert "Dread agility 10 or afraid, area. Free\n" in card.body.text()
    click_at(card.body, QPoint(card.body.width() - 5, area_of(card, "Dread").top() + 5))
    assert ("afraid, area. Free. The old" in card.body.text(), game.question) == (True, None)


def test_the_card_spends_pips_plays_deeds_and_changes_the_proposal(gm, game):
    card = lair(gm, game)
    gm.press("N")
    gm.aim("Wyrm")
    lay_out()
    for pip, left in ((1, 2), (3, 3)):
        points = (QPoint(x, area_of(card, "deeds").top() + 5) for x in range(card.body.width()))
        click_at(
            card.body,
            next(at for at in points if isinstance((hit := card.body.hit(at)).piece, Track) and hit.pip == pip),
        )
        assert game["Wyrm"].sheet.left("deeds", game["Wyrm"].spent) == left
    click_at(card.body, area_of(card, "Lash").center())
    while game.question:
        gm.press("Alt+Return")
    assert (len(game.events(ev.Intervened)), game.actor) == (1, "Bor")
    gm.desk.select(game.ids("Asta"))
    lay_out()
    click_at(card.body, area_of(card, "Sword").center())
    assert (game.session.pending.command.user, game.session.pending.command.targets) == (
        game["Asta"].id,
        game.ids("Wyrm"),
    )
    gm.press("Esc", "N")
    chosen = gm.desk.selection
    gm.desk.select(chosen)  # As a click on the row that is still selected does.
    assert (card.who,) == chosen
    gm.desk.select([])
    lay_out()
    click_at(card.body, area_of(card, "Tail").center())
    assert gm.window.strip.proposal.ability.caption.startswith("Tail")


def test_a_whole_fight_takes_no_key(gm, game):
    def enter(*numbers):
        gm.click(gm.window.strip.asking.pad)
        pad = QApplication.activePopupWidget()
        for number in numbers:
            gm.click(pad.keys[number])
        if QApplication.activePopupWidget():
            gm.click(pad.done)

    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    game.add("Asta", HEROES, kind="hero", trained=True, damage="2d6", initiative=30, parry=40)
    game.add("Orc", health=19, bonus=20)
    game.use_app_dice()
    strip = gm.open().window.strip
    push(gm, "Start the fight")
    enter(12)
    if game.question:
        gm.click(strip.asking.accept_button)
    assert (game.actor, strip.idle.herald.text()) == ("Asta", "Round 1")
    push(gm, "Attack")
    enter(15)
    enter(3, 4)
    assert (game["Orc"].health, strip.idle.herald.text()) == (12, "")
    push(gm, "Next turn")
    push(gm, "Play")
    enter(19)
    assert (game.events(ev.ParryRolled)[0].outcome, game["Asta"].health, game.actor) == ("success", 30, "Asta")
    gm.click_cell(gm.view, 1, "name")
    push(gm, "Damage")
    enter(1, 2)
    assert strip.idle.herald.text() == "Orc falls"
    push(gm, "End the fight")
    assert (game.state.ending.winners, gm.presses) == ((HEROES,), 0)


def test_a_critical_is_announced_until_the_next_action_and_moves_only_if_motion_is_on(gm, game, monkeypatch):
    game.start(Asta=15, Orc=10, Imp=5)
    strip = gm.open().window.strip
    herald, height = strip.idle.herald, strip.height()
    monkeypatch.setattr(theme, "_motion", False)
    gm.type("a20\n")
    gm.type("\n4\n")
    assert (herald.text(), herald.motion.state()) == ("Critical hit", herald.motion.State.Stopped)
    gm.press("Down")
    assert herald.text() == "Critical hit"
    gm.press("N")
    assert (herald.text(), strip.height()) == ("", height)


def test_the_log_leaves_out_the_preparation_and_its_names_select(gm, game):
    game.start(Asta=15, Orc=10)
    game.strike("Asta", "Orc", 2)
    text = gm.open().window.side_panel.log.text
    assert gm.log.startswith("The fight begins")
    cursor = text.document().find("Orc")
    cursor.setPosition(cursor.position() - 1)
    click_at(text.viewport(), text.cursorRect(cursor).center())
    assert gm.desk.selection == game.ids("Orc")
    text.customContextMenuRequested.emit(text.cursorRect(cursor).center())
    gm.pick("Show the preparation")
    assert "Added: Orc" in gm.log


def test_a_pasted_block_has_the_only_primary_button(gm, game):
    QApplication.clipboard().setText("Imp\nArmor Class 13\nHit Points 10 (3d4+3)")
    gm.open().window.screen_shown.take_focus()
    gm.window.commands.trigger("paste")
    assert [one.caption for one in buttons(gm) if one.primary] == ["Add"]
    gm.press("Esc")
    assert gm.window.strip.add_form.submit_button.isEnabled()


def test_with_large_russian_text_the_strips_captions_stay_whole(gm, game):
    i18n.set_language("ru")
    lair(gm, game)
    gm.shell.restyle(zoom=150)
    gm.settle()
    strip = gm.window.strip
    for keys in ("", "nn", "2"):
        gm.type(keys)
        lay_out()
        plain_ones = [one for one in buttons(gm) if strip.isAncestorOf(one) and type(one) is Button]
        assert [one.caption for one in plain_ones if one.is_cut() and "Wyrm" not in one.caption] == []
