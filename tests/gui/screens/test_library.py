import pytest

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Sheet
from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from playing import FOES


def creature(game, name):
    return next(one.sheet for one in game.campaign.bestiary.all().values() if one.sheet.name == name)


def page(gm, name):
    gm.window.commands.trigger(f"page_{name}")
    return gm.window.screen_shown


def test_quick_add(gm, game):
    i18n.set_language("ru")
    gm.open().press("Ins")
    gm.type("2 ГОБ\n3 4\n12\n1к4 трех\n1\n=100\n")
    gm.type("гоб")
    gm.press("Down", "Down", "Return")
    gm.type("2\n")
    assert gm.cells("name") == ["Гоблин 1", "Гоблин 2", "Трёхглавый змей", "Гоблин-лучник"]
    assert (gm.cells("health")[:2], {one.side for one in game.state.combatants.values()}) == (
        ["7 / 7", "12 / 12"],
        {FOES},
    )


def test_a_copy_in_a_fight_leaves_the_bestiary_alone_until_it_is_saved_back(gm, game):
    gm.open().press("Ins")
    original = creature(game, "Wolf")
    gm.type("wolf\n9\n")
    gm.desk.edit(game.ids("Wolf"), health=1, defence=19)
    assert creature(game, "Wolf") == original
    gm.desk.select(game.ids("Wolf"))
    gm.window.commands.trigger("to_bestiary")
    assert creature(game, "Wolf").defence == 19


def test_the_bestiary_is_searched_sorted_and_edited(gm, game):
    screen = page(gm.open(), "bestiary")
    screen.search.setText("UNDEAD")
    for _ in range(2):
        screen.view.horizontalHeader().sectionClicked.emit(1)
    assert gm.cells("name") == ["Barrow prince", "Barrow guard", "Grave shade", "Ghoul", "Walking corpse", "Skeleton"]
    gm.click_cell(screen.view, 3, "name")
    screen.editor.inputs["tags"].widget.setFocus()
    gm.press("End")
    gm.type(", night\n")
    assert creature(game, "Ghoul").tags == ("undead", "night")


def test_the_trash_brings_back_encounters_and_entries(gm, game):
    gm.open().window.commands.trigger("delete")
    gm.click_cell(page(gm, "bestiary").view, 1, "name")
    gm.press("Del")
    game.id = None
    gm.close()
    game.campaign = Campaign(game.campaign.path)
    trash = page(gm.open(), "trash")
    assert gm.cells("name") == ["Ford", "Wolf"]
    trash.view.selectAll()
    gm.click(trash.restore)
    assert (len(game.campaign.listings()), creature(game, "Wolf").level, gm.cells("name")) == (1, 1, [])


def test_archived_encounters_leave_the_list_but_not_the_search(gm, game):
    gm.open()
    gm.window.screens.all["prep"].screen.notes.setFocus()
    gm.type("Ёлки")
    gm.window.commands.trigger("archive")
    sidebar = gm.window.sidebar
    assert sidebar.list.rows.rows == []
    sidebar.search.setText("елк")
    assert [one.title for one in sidebar.list.rows.rows] == ["Ford"]


def test_a_preset_for_the_campaign_reaches_only_new_encounters(gm, game):
    screen = page(gm.open(), "rules")
    screen.scope.pick("campaign")
    gm.click(screen.presets)
    gm.pick("Only ambush")
    assert game.state.rules == HouseRules()
    gm.press("Ctrl+N")
    rules = gm.desk.state.rules
    assert (rules.initiative_die, rules.mass_battle, rules.series_and_reactions, rules.rewards) == (
        100,
        False,
        False,
        True,
    )


@pytest.mark.parametrize("name", ["party", "bestiary", "items"])
def test_undo_and_redo_on_a_page_are_named_and_outlive_a_restart(gm, game, name):
    def count():
        return len(game.campaign.library.live(name))

    gm.open().window.show_screen(name)
    before = count()
    gm.press("Ins")
    gm.restart()
    gm.window.show_screen(name)
    assert gm.window.commands.text_of(gm.window.commands.all["undo"]).startswith("Undo: addition (New ")
    gm.press("Ctrl+Z")
    assert (count(), "Undone: addition" in gm.window.header.status.text()) == (before, True)
    gm.restart()
    gm.window.show_screen(name)
    gm.press("Ctrl+Shift+Z")
    assert len(gm.cells("name")) == count() == before + 1


def test_undo_on_the_trash_and_rules_pages(gm, game):
    gm.open().window.commands.trigger("delete")
    gm.window.show_screen("trash")
    gm.press("Ctrl+Z")
    assert (gm.window.shown, gm.desk.state.title, gm.cells("name")) == ("trash", "Ford", [])
    rules = gm.window.screens.all["rules"].show()
    rules.scope.pick("campaign")
    rules.rows["rewards"].bound.widget.click()
    for key, rewards in (("Ctrl+Z", True), ("Ctrl+Y", False)):
        gm.press(key)
        assert game.campaign.house_rules().rewards == rules.rows["rewards"].bound.widget.isChecked() == rewards


def test_unapplied_results_are_marked_in_the_list_on_the_party_page_and_in_the_next_encounter(gm, game):
    game.put(Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20)))
    game.win(damage=20)
    fight = game.id
    game.new_encounter("Next")
    gm.open().press("P")
    assert gm.cells("title", gm.window.sidebar.list)[1] == "Ford\nresults not applied"
    for name in ("party", "prep"):
        bar = gm.window.screens.all[name].show().unapplied
        assert (bar.isVisible(), bar.text.text()) == (True, "Results not applied yet: Ford")
    gm.click(bar.open)
    assert (gm.desk.encounter, gm.window.shown) == (fight, "results")
    gm.press("Ctrl+Return", "Return")
    gm.desk.open(game.id)
    assert (bar.isVisible(), gm.cells("state")) == (False, ["dying"])


def test_a_shortfall_shows_on_the_party_page_and_can_be_written_off(gm, game):
    game.win("Asta").do(cmd.ApplyResults())
    game.campaign.do(Edit("party", game.member("Asta").id, {"earned_xp": 20, "inventory": []}))
    game.session.undo()
    screen = gm.open().window.screens.all["party"].show()
    assert gm.cells("state") == ["shortfall: XP 80, gold ×10"]
    gm.click(screen.write_off)
    assert (gm.cells("state"), gm.cells("xp"), screen.write_off.isVisible()) == ([""], ["0"], False)
