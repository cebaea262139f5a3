import json

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea

from druzhina_core.campaign.changes import AddStarters, Discard
from druzhina_core.importers.tables.bestiary_csv import bestiary_csv
from druzhina_core.model import commands as cmd
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.party import Creature, KnownCondition, Member, Vitals
from druzhina_core.model.resources import Cost
from druzhina_core.model.sheet import Ability, Item, Sheet, Skill
from druzhina_core.rules.base.tidying import tidy_sheet
from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from druzhina_gui.examples.starter import cast_member, install_starter
from druzhina_gui.panels.sheet.ability_list import AbilityList
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.text import to_text
from druzhina_gui.widgets.buttons import Button

CLAW, BITE = Ability("claw", 4, "1d6"), Ability("bite", 3, "1d8", condition=Condition("itch", attack=-1))
FLURRY = Ability("flurry", 0, "", routine=("claw", "Claw", "bite"))


@pytest.fixture(autouse=True)
def nothing_copied(monkeypatch):
    monkeypatch.setattr(AbilityList, "copied", ())


def show(gm, page, key):
    screen = gm.window.screens.all[page].show()
    screen.show_records([key])
    if page == "party":
        screen.open_editor()
    QApplication.processEvents()
    return screen.editor


def beast(gm, game, *abilities):
    game.put(Creature("beast", Sheet("Beast", 20, abilities=abilities)))
    return show(gm.open(), "bestiary", "beast")


def saved(game):
    return game.campaign.bestiary.all()["beast"].sheet


def conditions(campaign):
    return {one.condition.name: one for one in campaign.conditions.all().values()}


def choose(gm, button, text):
    gm.click(button)
    gm.pick(text)


def retype(gm, bound, text):
    bound.widget.setFocus()
    bound.widget.selectAll()
    gm.type(f"{text}\n")


def test_a_lone_attack_shows_three_fields_and_a_menu(gm, game):
    (card,) = beast(gm, game, CLAW).abilities.cards
    shown = [
        one.text() or one.symbol for kind in (QLineEdit, Button) for one in card.findChildren(kind) if one.isVisible()
    ]
    assert (shown, card.preview.isVisible()) == (["claw", "+4", "1d6", "ellipsis"], False)


def test_an_area_spell_is_made_by_keys_from_top_to_bottom(gm, game):
    editor = beast(gm, game)
    editor.abilities.add_button.setFocus()
    gm.press("Return", "Down", "Down", "Down", "Return")
    gm.settle()
    gm.type("fireball\t6к6\t\t\t\t\t\tWill\t\t15\t")
    gm.press("Down")
    assert saved(game).abilities == (
        Ability("fireball", 0, "6d6", resolve="check", aim="several", skill="Will", difficulty=15, on_pass="nothing"),
    )
    assert editor.abilities.cards[0].preview.text() == "Fireball 6d6, area; Will 15 avoids it"


def test_a_condition_is_picked_and_its_length_is_the_abilitys_own(gm, game):
    (card,) = beast(gm, game, CLAW).abilities.cards
    choose(gm, card.menu, "Condition")
    choice = card.folds.inputs["condition"].widget
    choose(gm, choice.picker, "bleeding")
    retype(gm, choice.length.inputs["rounds"], "5")
    own = saved(game).abilities[0].condition
    assert (own.harm, own.rounds, conditions(game.campaign)["bleeding"].condition.rounds) == ("1d4", 5, 3)


def test_removing_a_property_leaves_a_plain_attack(gm, game):
    (card,) = beast(gm, game, CLAW).abilities.cards
    choose(gm, card.menu, "Limited uses")
    gm.type("3\n")
    assert saved(game).abilities[0].limit.maximum == 3
    gm.click(next(one for one in card.findChildren(Button) if one.accessibleName() == "Remove: Limited uses"))
    assert (saved(game).abilities, card.folds.inputs["uses"].widget.isVisible()) == ((CLAW,), False)


@pytest.mark.parametrize(("title", "field", "text"), [("Healing", "healing", "1d"), ("Limited uses", "uses", "-1")])
def test_nonsense_is_refused_and_stays_to_be_corrected(gm, game, title, field, text):
    (card,) = beast(gm, game, CLAW).abilities.cards
    choose(gm, card.menu, title)
    before = saved(game)
    gm.type(f"{text}\n")
    assert (saved(game), card.folds.inputs[field].widget.text(), bool(gm.notice)) == (before, text, True)


def test_s7_routines_follow_a_rename_a_move_and_a_removal(gm, game):
    cards = beast(gm, game, CLAW, BITE, FLURRY).abilities.cards
    retype(gm, cards[0].inputs["name"], "talon")
    assert saved(game).abilities[2].routine == ("talon", "talon", "bite")
    choose(gm, cards[2].menu, "Move up")
    choose(gm, cards[2].menu, "Remove")
    assert [(one.name, one.routine) for one in saved(game).abilities] == [("talon", ()), ("flurry", ("talon",) * 2)]


def test_a_routine_names_an_attack_that_had_no_name(gm, game):
    choose(gm, beast(gm, game, Ability()).abilities.add_button, "Routine")
    assert [(one.name, one.routine) for one in saved(game).abilities] == [("weapon", ()), ("routine", ("weapon",) * 2)]


def test_a_copied_routine_takes_its_parts_and_their_conditions_to_another_sheet(gm, game):
    game.add("Orc")
    choose(gm, beast(gm, game, CLAW, BITE, FLURRY).abilities.cards[2].menu, "Copy for")
    gm.window.show_screen("prep")
    gm.desk.select(game.ids("Orc"))
    gm.window.side_panel.show_page("sheet")
    for _ in range(2):
        choose(gm, gm.window.side_panel.sheet.editor.abilities.add_button, "Paste “flurry”")
    assert [one.name for one in game["Orc"].sheet.abilities[1:]] == ["claw", "bite", "flurry", "flurry 2"]
    assert conditions(game.campaign)["itch"].condition == BITE.condition


def test_a_combatants_skills_resistances_temporary_health_and_uses(gm, game):
    game.add("Orc")
    game.do(cmd.Edit(game.ids("Orc"), {"abilities": [{"name": "roar", "limit": {"name": "", "maximum": 2}}]}))
    gm.open().desk.select(game.ids("Orc"))
    gm.window.side_panel.show_page("sheet")
    traits = gm.window.side_panel.sheet.editor.traits
    for title, text in (("Resists", "cold, fire\n"), ("Temp.", "5\n"), ("Uses spent", "")):
        choose(gm, traits.add_button, title)
        gm.type(text)
    choose(gm, traits.folds.inputs["used"].widget.add_button, "roar")
    choose(gm, traits.add_button, "Skills")
    gm.type("\tWill\t3\n")
    orc = game["Orc"]
    assert (orc.sheet.resists, orc.temporary, orc.spent) == (("cold", "fire"), 5, (Cost("roar"),))
    assert orc.sheet.skills == (Skill("Will", 3),)


def test_a_member_gets_a_lasting_effect_and_a_duplicate_starts_fresh(gm, game):
    game.put(Member("asta", Sheet("Asta", 20, abilities=(BITE,), inventory=(Item("gold", 9),)), Vitals(health=4), 70))
    traits = show(gm.open(), "party", "asta").traits
    choose(gm, traits.add_button, "Lasting effects")
    choose(gm, traits.folds.inputs["effects"].widget.add_button, "weakened")
    assert [(one.name, one.lasts) for one in game.member("Asta").vitals.effects] == [("weakened", "removed")]
    gm.click(gm.window.screen_shown.copy)
    gm.type("Vera\n")
    assert game.member("Vera") == Member(
        game.member("Vera").id, Sheet("Vera", 20, abilities=(BITE,)), Vitals(health=20)
    )


def test_conditions_are_searched_edited_duplicated_and_removed(gm, game):
    screen = gm.open().window.screens.all["conditions"].show()
    screen.search.setText("SKIPS")
    assert gm.cells("name") == ["stunned", "asleep"]
    gm.click_cell(screen.view, 0, "name")
    retype(gm, screen.editor.inputs["defence"], "-3")
    ghoul = next(one.sheet for one in game.campaign.bestiary.all().values() if one.sheet.name == "Ghoul")
    assert ghoul.abilities[1].condition.defence == -3
    gm.click(screen.copy)
    gm.type("Asleep\n")
    assert ("already" in gm.notice, conditions(game.campaign)["stunned 2"].condition.defence) == (True, -3)
    gm.press("Esc")
    gm.click(screen.remove_button)
    assert "stunned 2" not in conditions(game.campaign)


def test_an_older_campaign_gets_the_conditions_once_and_keeps_its_own(game):
    campaign = game.campaign
    campaign.do(AddStarters(()))
    game.put(KnownCondition("own", Condition("Poisoned", health=-1)))
    install_starter(campaign)
    assert (len(conditions(campaign)), "poisoned" in conditions(campaign), campaign.bestiary.all()) == (15, False, {})
    campaign.do(Discard((("conditions", conditions(campaign)["cursed"].id),)))
    install_starter(campaign)
    assert "cursed" not in conditions(campaign)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_starters_are_whole_and_the_boss_is_about_to_act(game, language):
    i18n.set_language(language)
    session = game.campaign.open(add_examples(game.campaign).ids["boss"])
    state, known = session.state, conditions(game.campaign)
    for sheet in (one.sheet for one in (*game.campaign.bestiary.all().values(), *state.combatants.values())):
        assert (tidy_sheet(sheet), set(sheet.immune) - set(known)) == (sheet, set())
        assert all(sheet.ability_named(name) for one in sheet.abilities for name in one.routine), sheet.name
    witch = state.combatants[state.actor]
    assert (witch.sheet, witch.spent, state.round, session.question) == (
        cast_member("Marsh witch"),
        (Cost(witch.sheet.abilities[4].name),),
        2,
        None,
    )
    everyone = state.combatants.values()
    assert sum(effect.held for one in everyone for effect in one.effects) == 3
    assert [(one.summoned, one.raised_from is not None) for one in everyone if one.master] == [
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_unfolded_abilities_fit_the_side_panel(gm, game, language):
    i18n.set_language(language)
    boss = add_examples(game.campaign).ids["boss"]
    gm.open().desk.open(boss)
    gm.window.side_panel.show_page("sheet")
    panel = gm.window.side_panel.sheet
    for who in gm.desk.state.combatants:
        gm.desk.select([who])
        for card in panel.editor.abilities.cards:
            card.toggle.click()
        for _ in range(6):
            QApplication.processEvents()
        assert [one.text() for one in panel.findChildren(Button) if one.isVisible() and one.is_cut()] == []
        assert panel.findChild(QScrollArea).horizontalScrollBar().maximum() == 0


def test_the_prep_sheet_has_boxes_for_uses_and_says_what_conditions_do(game):
    text = " ".join(to_text(prep_sheet(game.campaign.open(add_examples(game.campaign).ids["boss"]).state)).split())
    for words in ("2 per fight ■□", "3 per rest □□□", "Will +5", "vulnerable to: fire", "until Fortitude 14 is passed"):
        assert words in text.replace("\u2060", "")


def test_abilities_come_in_by_csv_and_go_on_by_json(cli, tmp_path):
    sting = Ability("sting", 2, "1d4", more_damage=(Damage("1d6", "acid"), Damage("-1")))
    sheet = Sheet("Wyrm", 9, abilities=(sting, BITE, FLURRY, Ability("gaze", resolve="check")), resists=("acid",))
    (tmp_path / "in.csv").write_bytes(bestiary_csv([sheet], russian=True))
    first, second = tmp_path / "first.druzhina", tmp_path / "second.druzhina"
    (found,) = json.loads(cli("import", tmp_path / "in.csv", "--json", "--file", first))["creatures"]
    assert [(one["name"], one["damage"]) for one in found["attacks"]] == [("sting", "1d4+1d6-1"), ("bite", "1d8")]
    cli("export", tmp_path / "out.json", "--file", first)
    cli("import", tmp_path / "out.json", "--file", second)
    campaign = Campaign(second)
    assert sheet in [one.sheet for one in campaign.bestiary.all().values()]
    assert conditions(campaign)["itch"].condition == BITE.condition
    campaign.close()


def test_the_dice_after_a_healing_abilitys_name_heal(gm, game):
    choose(gm, beast(gm, game).abilities.add_button, "Healing")
    gm.type("mend\t2d6\n")
    assert [(one.healing, one.damage) for one in saved(game).abilities if one.name == "mend"] == [("2d6", "")]
