from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.resources import STAMINA, Cost, Resource
from druzhina_core.model.sheet import Ability, Sheet, Summon
from druzhina_gui.narration.labels.abilities import effect_details
from druzhina_gui.panels.sheet.ability_list import AbilityList
from druzhina_gui.panels.strip.effect_form import EffectForm
from druzhina_gui.widgets.search_picker import SearchPopup

MANA = Resource("Mana", 5)
BOLT = Ability("bolt", costs=(Cost("Mana", 2),))
MAGE = Sheet("Mage", 20, abilities=(BOLT,), resources=(MANA,))


def show(gm, page, key):
    screen = gm.window.screens.all[page].show()
    screen.show_records([key])
    if page == "party":
        screen.open_editor()
    QApplication.processEvents()
    return screen.editor


def creature(gm, game, sheet):
    game.put(Creature("own", sheet))
    return show(gm.open(), "bestiary", "own")


def saved(game):
    return game.campaign.bestiary.all()["own"].sheet


def choose(gm, button, text):
    gm.click(button)
    gm.pick(text)


def retype(gm, widget, text):
    widget.setFocus()
    widget.selectAll()
    gm.type(f"{text}\n")


def test_s13_typing_a_cost_makes_its_resources_in_place_as_one_step(gm, game):
    plain = Sheet("Mage", 20, abilities=(Ability("bolt"),))
    (card,) = creature(gm, game, plain).abilities.cards
    choose(gm, card.menu, "Cost")
    cost = card.folds.inputs["costs"].widget
    gm.type("2 gold\n")
    gm.press("Esc")
    assert (cost.offer.isVisible(), cost.field.text(), saved(game)) == (False, "", plain)
    gm.type("2 маны, 1 SP, 1 arrow\n")
    assert (cost.offer.name.text(), saved(game)) == ("Мана", plain)
    gm.type("9\n")
    retype(gm, cost.offer.name, "Bolts")
    assert saved(game).resources == (Resource("Мана", 9), Resource("Bolts", 20, "never"))
    assert saved(game).abilities[0].costs == (Cost(STAMINA), Cost("Bolts"), Cost("Мана", 2))
    assert (cost.field.text(), cost.field.hasFocus(), cost.offer.isVisible()) == ("1 SP, Bolts 1, Мана 2", True, False)
    gm.press("Ctrl+Z")
    assert saved(game) == plain


def test_s13_a_rename_keeps_costs_and_what_is_spent_and_a_removal_says_which_costs_go(gm, game):
    game.do(cmd.Add(MAGE, 1))
    gm.open().desk.select(game.ids("Mage"))
    gm.window.side_panel.show_page("sheet")
    (line,) = gm.window.side_panel.sheet.editor.traits.folds.inputs["resources"].widget.lines
    retype(gm, line.left.widget, "1")
    retype(gm, line.name.widget, "Power")
    choose(gm, line.refill, "refills on a d6 of 5–6")
    mage = game["Mage"]
    assert mage.sheet.resources == (Resource("Power", 5, "turn", 5),)
    assert (mage.sheet.abilities[0].costs, mage.spent) == ((Cost("Power", 2),), (Cost("Power", 4),))
    gm.click(line.remove)
    assert (game["Mage"].sheet.abilities[0].costs, game["Mage"].spent, "bolt" in gm.notice) == ((), (), True)


def test_s13_a_member_has_what_is_left_and_slots_come_by_circle(gm, game):
    game.put(Member("mage", MAGE, Vitals(health=20)))
    resources = show(gm.open(), "party", "mage").traits.folds.inputs["resources"].widget
    for _ in range(2):
        choose(gm, resources.add_button, "Slots")
    gm.type("mana\n")
    assert "already" in gm.notice
    gm.press("Esc")
    for left in ("2", "6"):
        retype(gm, resources.lines[0].left.widget, left)
    mage = game.member("Mage")
    assert mage.sheet.resources == (MANA, Resource("Slot 1", 4), Resource("Slot 2", 3))
    assert mage.vitals.spent == (Cost("Mana", 3),)


def test_s14_a_deed_brings_its_resource_and_one_picker_says_when(gm, game):
    abilities = creature(gm, game, Sheet("Boss", 50, abilities=())).abilities
    for _ in range(2):
        choose(gm, abilities.add_button, "A boss's deed")
    assert saved(game).resources == (Resource("Deeds", 3, "turn"),)
    moments = []
    for title in ("as a reaction", "free", "takes the turn", "between turns"):
        choose(gm, abilities.cards[1].folds.inputs["when"].widget, title)
        moments.append((saved(game).abilities[1].when, saved(game).abilities[1].free))
    assert moments == [("reaction", True), ("turn", True), ("turn", False), ("between", True)]


def test_s13_a_pasted_ability_brings_only_the_resources_that_it_costs(gm, game, monkeypatch):
    monkeypatch.setattr(AbilityList, "copied", ())
    game.put(Creature("mage", replace(MAGE, resources=(MANA, Resource("Luck", 1)))), Creature("own", Sheet("Imp", 5)))
    choose(gm, show(gm.open(), "bestiary", "mage").abilities.cards[0].menu, "Copy for")
    choose(gm, show(gm, "bestiary", "own").abilities.add_button, "Paste")
    assert (saved(game).resources, saved(game).abilities[1]) == ((MANA,), BOLT)


def test_s16_a_summons_carries_a_copy_that_can_be_refreshed(gm, game):
    imp = Sheet("Imp", 5)
    game.put(Creature("imp", imp))
    abilities = creature(gm, game, Sheet("Mage", 20, abilities=())).abilities
    choose(gm, abilities.add_button, "Summons")
    popup = abilities.findChild(SearchPopup)
    popup.search.setText("imp")
    popup.view.clicked.emit(popup.view.currentIndex())
    choice = abilities.cards[0].folds.inputs["summon"].widget
    retype(gm, choice.numbers.inputs["count"].widget, "d4")
    retype(gm, choice.numbers.inputs["rounds"].widget, "3")
    assert (saved(game).abilities[0].summon, choice.refresh_button.isVisible()) == (Summon(imp, "1d4", 3), False)
    gm.window.screen_shown.edit(game.campaign.bestiary.all()["imp"], max_health=8)
    assert "health 5" in choice.block.text()
    gm.click(choice.refresh_button)
    assert saved(game).abilities[0].summon == Summon(replace(imp, max_health=8), "1d4", 3)


def test_no_uses_for_a_moment_do_not_forget_per_rest(gm, game):
    limited = Ability("prayer", limit=Resource("", 2, "rest"))
    (card,) = creature(gm, game, Sheet("Monk", 20, abilities=(limited,))).abilities.cards
    gm.click(card.toggle)
    for uses in ("0", "3"):
        retype(gm, card.folds.inputs["uses"].widget, uses)
    assert saved(game).abilities[0].limit == Resource("", 3, "rest")


def test_s11_a_condition_is_added_until_the_end_of_the_bearers_next_turn(gm, game):
    game.do(cmd.Add(MAGE, 1))
    desk = gm.open().desk
    bearer = game["Mage"]
    desk.select([bearer.id])
    desk.window.open_form(form := EffectForm(desk))
    form.name.setText("dazzled")
    choose(gm, form.length, "through the bearer's next turn")
    form.accept()
    (effect,) = desk.state.get(bearer.id).effects
    assert (effect.lasts, effect_details(effect, desk.state)) == ("bearer_end", f"until {bearer.name} has acted")


def test_a_new_deed_hits_as_well_as_the_bosss_best_attack(gm, game):
    abilities = creature(gm, game, Sheet("Boss", 50, abilities=(Ability("claw", 3), Ability("sword", 8)))).abilities
    choose(gm, abilities.add_button, "A boss's deed")
    assert saved(game).abilities[-1].bonus == 8
