"""Key presses are counted with untrained targets selected and the app's dice."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.condition import Condition
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Item, Skill
from druzhina_gui.narration.pieces import plain
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES

POISON = Condition("poisoned", attack=-2, lasts="rounds", rounds=3)
TRICKS = (
    Ability("staff", 30, "1d6"),
    Ability(
        "fireball",
        0,
        "3d6",
        resolve="check",
        aim="several",
        damage_type="fire",
        skill="Agility",
        difficulty=14,
        limit=own_limit(2),
    ),
    Ability("mend", 0, "", resolve="automatic", healing="1d8"),
    Ability("potion", 0, "", resolve="automatic", aim="self", healing="4", item="potion"),
    Ability("bite", 30, "1d4", skill="Grit", difficulty=99, condition=POISON),
    Ability("flurry", routine=("staff", "staff", "bite")),
)
GOBLINS = ("Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4")


class NoCriticals(Random):
    def random(self):
        return 0.1 + 0.8 * super().random()


@pytest.fixture
def table(gm, game):
    game.add("Mage", HEROES, kind="hero", abilities=TRICKS, inventory=(Item("potion"),), notes="Fears dogs")
    game.add("Bor", HEROES, kind="hero")
    game.add("Goblin", count=4, skills=(Skill("Agility", 2),), resists=("cold",))
    game.start(Mage=20, Bor=1, **{name: 10 - place for place, name in enumerate(GOBLINS)})
    game.hurt("Mage", 10)
    game.hurt("Bor", 10)
    game.generator = NoCriticals(4)
    return gm


@pytest.fixture
def app_dice(table, game):
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    return table.open()


def keys_for(gm, targets, *keys):
    gm.desk.select(gm.game.ids(*targets))
    gm.presses = 0
    gm.press(*keys)
    assert gm.game.question is None
    return gm.presses


def test_an_area_spell_is_two_keys_and_one_step(app_dice, game):
    assert keys_for(app_dice, GOBLINS, "2", "Return") == 2
    assert {one.outcome for one in game.events(ev.Checked)} == {"success", "failure"}
    assert len({game[name].health for name in GOBLINS}) == 2
    app_dice.press("Ctrl+Z")
    assert ([game[name].health for name in GOBLINS], game["Mage"].spent) == ([30] * 4, ())


def test_a_heal_is_two_keys(app_dice, game):
    assert keys_for(app_dice, ["Bor"], "3", "Return") == 2
    assert game["Bor"].health > 20


def test_a_potion_is_two_keys_whoever_is_selected(app_dice, game):
    assert keys_for(app_dice, ["Goblin 1"], "4", "Return") == 2
    assert (game["Mage"].health, game["Mage"].sheet.inventory) == (24, ())


def test_a_poison_bite_is_two_keys(app_dice, game):
    assert keys_for(app_dice, ["Goblin 1"], "5", "Return") == 2
    assert [effect.name for effect in game["Goblin 1"].effects] == ["poisoned"]


def test_a_routine_of_three_is_two_keys(app_dice, game):
    assert keys_for(app_dice, ["Goblin 1"], "6", "Return") == 2
    assert len(game.events(ev.AttackRolled)) == 3


def test_a_heal_never_goes_to_the_foe_who_is_still_selected(app_dice, game):
    keys_for(app_dice, ["Goblin 1"], "3", "Return")
    assert game.events(ev.Healed)[-1].who == game["Mage"].id


def test_one_key_selects_the_foes_and_then_the_friends(app_dice, game):
    app_dice.press("Q")
    assert app_dice.desk.selection == game.ids(*GOBLINS)
    app_dice.press("Q")
    assert app_dice.desk.selection == game.ids("Mage", "Bor")


@pytest.mark.parametrize("die", ["18", "3 4", "2 5", "4 17"])
def test_a_die_typed_too_early_is_no_ability(app_dice, game, die):
    app_dice.aim("Goblin 1")
    before = game.state
    app_dice.type(f"{die}\n")
    assert (game.state, game.question) == (before, None)
    assert app_dice.notice.startswith(f"{die} looks like a die")
    app_dice.press("1")
    app_dice.pause()
    app_dice.type("8\n4\n")
    assert (game.events(ev.AttackRolled)[-1].face, game["Goblin 1"].health) == (8, 26)


def test_checks_are_typed_down_a_column_and_one_is_overruled(table, game):
    table.open().press("Q", "2")
    table.type("=13\n12\n11\n5\n6\n")
    shown = [text for text in table.cells("roll") if text]
    assert ("12 + 2" in shown[0], "6 damage" in shown[0], "13 damage" in shown[1]) == (True, True, True)
    assert game.question is not None
    table.click_cell(table.view, 2, "ruling")
    table.pick("spared")
    assert game.session.pending.command.rulings == {game["Goblin 2"].id: "spare"}

    table.press("Return")
    assert [30 - game[name].health for name in GOBLINS] == [6, 0, 13, 13]


def test_a_condition_is_found_by_its_letters(app_dice, game):

    assert keys_for(app_dice, ["Goblin 1"], "E", "P", "O", "I", "Return") == 5
    (effect,) = game["Goblin 1"].effects
    (usual,) = [one.condition for one in game.campaign.conditions.all().values() if one.condition.name == "poisoned"]
    assert (effect.name, effect.lasts, effect.difficulty) == ("poisoned", usual.lasts, usual.difficulty)


def test_a_new_condition_ends_by_default_and_is_saved(app_dice, game):
    app_dice.aim("Bor")
    app_dice.type("ewet\n")
    assert game["Bor"].effects[0].duration.left == 3
    assert [one.condition.name for one in game.campaign.conditions.all().values()][-1] == "wet"


def test_plain_damage_takes_a_type_a_source_and_a_half(app_dice, game):
    app_dice.desk.select(game.ids("Goblin 1", "Bor"))
    app_dice.press("D")
    harm = app_dice.window.strip.asking.harm
    for picker, name in ((harm.source, "Mage"), (harm.halved, "Goblin 1")):
        app_dice.click(picker)
        app_dice.pick(name)
    app_dice.type("12 cold\n")
    assert (game["Goblin 1"].health, game["Bor"].health) == (27, 8)
    assert game.events(ev.Damaged)[-1].by == game["Mage"].id


def test_advantage_and_a_one_off_modifier_by_keys(table, game):
    table.open().aim("Goblin 1")
    table.type("a4 17+2v\n3\n")
    (attack,) = game.events(ev.AttackRolled)
    assert (attack.face, attack.dropped, attack.swing.bonus[-1].value) == (17, 4, 2)


def test_the_card_shows_the_actor_with_its_uses_or_else_the_selected(app_dice, game):
    card = app_dice.window.side_panel.card

    def shown():
        return "\n".join(plain(one.line + one.tail) for one in card.body.blocks)

    assert card.isVisible()
    assert all(word in shown() for word in ("Fireball", "Agility 14", "●●", "Fears dogs"))
    app_dice.aim("Goblin 1")
    assert (card.name.text(), "Agility +2" in shown(), "cold" in shown()) == ("Goblin 1", True, True)
    app_dice.press("2", "Return")
    app_dice.click(card.back)
    assert "●○" in shown()


def test_the_log_gives_one_line_and_its_arithmetic_on_a_click(table, game, qtbot):
    game.use("Mage", "fireball", GOBLINS[:2], "=13", 12, 11)
    table.log_arithmetic = False
    text = table.open().window.side_panel.log.text
    last = table.log.splitlines()[-1]
    assert all(word in last for word in ("fireball", "Goblin 1", "Goblin 2", "13"))
    assert "[12] + 2" not in table.log
    cursor = text.document().find("fireball")
    qtbot.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=text.cursorRect(cursor).center())
    assert "[12] + 2" in table.log


def test_reports_name_the_ability_and_credit_its_user(table, game):
    game.use("Mage", "fireball", GOBLINS[:2], "=13", 12, 11)
    for for_players in (False, True):
        told = to_text(summary(game.session, with_log=True, for_players=for_players))
        assert ("fireball" in told, "Dealt: 19" in told, "against 14" in told) == (True, True, not for_players)


def test_the_strip_and_the_column_ask_for_the_same_check(table, game):
    table.open()
    for row, modifiers in ((4, Qt.KeyboardModifier.NoModifier), (2, Qt.KeyboardModifier.ControlModifier)):
        table.click_cell(table.view, row, "defence", modifiers)
    table.press("2")
    table.type("=13\n")
    asked = table.view.rows.rows[table.view.currentIndex().row()].one.name
    assert (asked, asked in table.strip) == ("Goblin 2", True)
