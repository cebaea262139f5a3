from string import ascii_uppercase

import pytest

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Stash
from druzhina_core.model.sheet import Item, Sheet
from playing import FOES, HEROES


@pytest.fixture
def results(gm, game):
    game.use_app_dice()
    game.add("Asta", HEROES, kind="hero", level=3)
    game.add("Bor", HEROES, kind="hero", level=5)
    game.add("Tim", HEROES)
    game.edit("Tim", master=game["Asta"].id)
    game.add("Ogre", level=5, xp_value=101, inventory=(Item("coin", 7),))
    game.add("Rat", level=0.25, xp_value=5)
    game.start(Asta=9, Bor=8, Tim=7, Ogre=6, Rat=5)
    game.do(cmd.ChangeHealth(game.ids("Ogre", "Rat", "Bor")), 30)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    return gm.open()


def test_every_xp_cell_explains_itself(results, game):
    screen = results.window.screen_shown
    asta, _, tim = (results.cells(f"winner{who}", screen.xp) for who in game.ids("Asta", "Bor", "Tim"))
    assert (asta, tim) == (["50.5", "too high", "", "50"], ["not a hero", "not a hero", "", "0"])
    assert results.window.strip.idle.title.text() == "XP: 100 awarded + 6 lost = 106"
    assert results.cells("takers", screen.loot)[-1] == "crumbles: every winner is above level 1/4"
    results.click_cell(screen.view, 1, "wins")
    assert results.cells(f"winner{game['Asta'].id}", screen.xp)[0] == "101"


def test_a_defeat_promises_no_xp_and_asks_for_no_loot(results, game):
    idle = results.window.strip.idle
    assert idle.buttons.buttons["draw"].isVisible()
    results.desk.do(cmd.ResumeFight())
    results.desk.edit(game.ids("Rat"), health=1)
    results.desk.do(cmd.EndFight(Ending("destroyed", (FOES,))))
    results.window.show_screen("results")
    assert (idle.buttons.buttons["draw"].isVisible(), "keeps its wounds" in idle.news.text()) == (False, True)


def test_from_the_dying_to_the_party_and_back(results, game):
    screen = results.window.screen_shown
    results.click_cell(screen.dying, 0, "active")
    screen.sections[screen.gifts].fold(False)
    results.click_cell(screen.gifts, 0, "xp")
    results.press("F2")
    results.type("20\n")
    results.click_cell(screen.loot, 0, "takers")
    results.pick("by hand")
    results.type("4\t2\n")
    results.click_cell(screen.loot, 1, "item")
    results.pick("horn bow")
    results.click_cell(screen.loot, 1, "takers")
    results.pick("Bor")
    results.press("Ctrl+Return")

    results.window.commands.trigger("page_party")
    assert (results.cells("xp"), results.cells("health")[1]) == (["30", "50", "20"], "1 / 30")
    party = results.window.screen_shown
    results.click(party.rest_button)
    results.press("Return")
    results.click_cell(party.stacks, 0, "item")
    results.press("Return", "Tab", "Down", "Return")
    bor = list(game.campaign.party.all().values())[1]
    assert (bor.vitals.health, bor.sheet.inventory, game.campaign.stash().items) == (
        30,
        (Item("coin", 3), Item("horn bow")),
        (),
    )

    results.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (results.cells("health")[1], game.campaign.stash().items) == ("1 / 30", (Item("coin"),))
    assert game.state.results.paid, "undo does not reach an encounter that is out of sight"
    results.press("Alt+4", "Ctrl+Z")
    assert game.campaign.party.all() == {}


def test_run_again_opens_a_fresh_copy(results):
    results.click(results.window.header.buttons.buttons["run_again"])
    assert (results.desk.state.title, results.window.shown, set(results.cells("health"))) == (
        "Ford (copy)",
        "prep",
        {"30 / 30"},
    )


def test_the_party_is_edited_and_brought_into_an_encounter(gm, game):
    gm.open()
    gm.click_cell(gm.window.sidebar.pages, 1, "title")
    gm.click(gm.window.screen_shown.new)
    gm.type("Аста\t30\n")
    assert gm.cells("health") == ["30 / 30"]
    gm.click_cell(gm.view, 0, "level")
    gm.press("F2")
    gm.type("4\n")
    gm.press("Alt+1", "P")
    assert (game["Аста"].sheet.level, game["Аста"].side) == (4, HEROES)


def test_the_item_table_starts_filled_and_is_editable(gm, game):
    gm.open()
    gm.window.commands.trigger("page_items")
    assert len(gm.cells("name")) == 40
    gm.click(gm.window.screen_shown.new)
    gm.type("Ёж\n")
    gm.window.screen_shown.search.setText("ЕЖ")
    assert gm.cells("name") == ["Ёж"]


def test_a_button_first_saves_the_cell_that_is_being_typed_in(gm, game):
    game.add("A", HEROES, kind="hero")
    game.start(A=15, B=5)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    results = gm.open().window.screen_shown
    results.xp.edit_cell(-1, "xp")
    gm.type("50")
    gm.click(gm.window.strip.idle.buttons.buttons["apply"])
    assert [one.earned_xp for one in game.campaign.party.all().values()] == [50]


def test_drawing_the_items_scrolls_to_them(gm, game, qtbot):
    game.use_app_dice()
    game.add("A", HEROES, kind="hero")
    game.do(cmd.Add(Sheet("Rat", 5), FOES, names=tuple(f"Rat {letter}" for letter in ascii_uppercase[:12])))
    game.do(cmd.Edit(tuple(one.id for one in game.state.members(2)), {"status": "dead"}))
    game.do(cmd.StartFight(), 5)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    results = gm.open().window.screen_shown
    assert results.area.verticalScrollBar().value() == 0
    gm.window.commands.trigger("draw")
    while game.question:
        gm.press("Return")
    qtbot.waitUntil(lambda: results.area.verticalScrollBar().value() > 0)


def test_without_rewards_health_still_goes_home_and_nothing_else_does(gm, game):
    game.rules(rewards=False)
    game.add("A", HEROES, kind="hero")
    game.add("B", xp_value=100, inventory=(Item("coin", 3),))
    game.start(A=15, B=5)
    game.hurt("A", 7)
    game.hurt("B", 30)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    gm.click(gm.open().window.strip.idle.buttons.buttons["apply"])
    (member,) = game.campaign.party.all().values()
    assert (member.vitals.health, member.earned_xp, game.campaign.stash().items) == (23, 0, ())


@pytest.fixture
def massacre(gm, game):
    game.use_app_dice()
    for name in ("A", "B", "C", "D"):
        game.add(name, HEROES, kind="hero")
    game.do(cmd.Add(Sheet("Rat", 5, xp_value=5), FOES, names=tuple(f"Rat {letter}" for letter in ascii_uppercase[:16])))
    game.do(cmd.Edit(tuple(one.id for one in game.state.members(2)), {"status": "dead"}))
    game.start(A=9, B=8, C=7, D=6)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    return gm.open().window.screen_shown


def in_sight(screen, table, row):
    cell, port = table.visualRect(table.rows.index(row, 0)), screen.area.viewport()
    return table.isVisible() and port.rect().contains(table.viewport().mapTo(port, cell.bottomLeft()))


def test_long_tables_fold_so_that_xp_and_loot_are_in_sight(gm, game, massacre):
    xp = massacre.sections[massacre.xp]
    assert (xp.folded, xp.heading.accessibleDescription()) == (True, "A +20, B +20, C +20, D +20")
    assert in_sight(massacre, massacre.loot, 2)
    gm.click(xp.heading)
    gm.click_cell(massacre.xp, 0, "counts")
    assert (massacre.xp.isVisible(), gm.cells("xp", massacre.xp)[-1]) == (True, "75")
    gm.click(xp.heading)
    gm.press("Return")
    assert (xp.folded, type(game.session.last.command)) == (True, cmd.DrawItems), "Enter still rolls the loot"


def test_enter_reaches_the_strip_and_arrows_scroll_when_tables_have_folded(gm, game, massacre):
    assert not in_sight(massacre, massacre.loot, 15)
    gm.press(*["Down"] * 17)
    assert in_sight(massacre, massacre.loot, 15)
    gm.press("Return")
    assert isinstance(game.session.last.command, cmd.DrawItems)


def test_a_master_with_no_xp_is_offered_no_gift(results, game):
    screen = results.window.screen_shown
    assert screen.sections[screen.gifts].isVisible()
    results.desk.do(cmd.SetVictim(game["Ogre"].id, False))
    assert not screen.sections[screen.gifts].isVisible()


def test_results_whose_loot_was_rolled_last_open_at_the_top(gm, game, massacre, qtbot):
    gm.press("Return")
    gm.restart()
    qtbot.wait(100)
    assert gm.window.screen_shown.area.verticalScrollBar().value() == 0


def test_fates_that_are_asked_for_open_their_table(gm, battle):
    gm.open().type("gTim; Fang; Zhdan\tsquire\n1122222\n22")
    gm.window.commands.trigger("end_battle")
    gm.press("Return", "Escape", "Alt+4")
    screen = gm.window.screen_shown
    gm.click(screen.sections[screen.fates].heading)
    assert not screen.fates.isVisible()
    gm.window.commands.trigger("fates")
    assert screen.fates.isVisible()
    gm.type("4\n6\n")
    assert [one.fate for ward in battle.state.combatants.values() for one in ward.bodyguards if one.fate] == [4, 6]


def test_an_even_split_leaves_out_one_who_will_not_stay_and_a_share_for_her_is_warned_of(gm, game):
    game.use_app_dice()
    for name, kind in (("Asta", "hero"), ("Bor", "hero"), ("Velena", "other")):
        game.add(name, HEROES, kind=kind)
    game.add("Ogre", inventory=(Item("gold", 90),))
    game.start(Asta=9, Bor=8, Velena=7, Ogre=6)
    game.hurt("Ogre", 99)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    loot, news = gm.open().window.screen_shown.loot, gm.window.strip.idle.news
    gm.click_cell(loot, 0, "takers")
    gm.pick("Split evenly")
    assert (gm.cells("takers", loot)[0], "Will not stay" in news.text()) == ("Asta ×45, Bor ×45 ▾", False)
    gm.click_cell(loot, 0, "takers")
    gm.pick("Velena (not in the party)")
    assert "their share of the loot goes with them: Velena." in news.text()


@pytest.mark.parametrize("health", [0, 5])
def test_pulling_through_is_logged_as_that(results, game, health):
    results.desk.edit(game.ids("Bor"), health=health, status="dying")
    results.log_arithmetic = False
    results.restart()
    results.click_cell(results.window.screen_shown.dying, 0, "active")
    assert results.log.splitlines()[-1].startswith("Bor pulls through")


def test_the_ruling_names_all_who_are_dying(results, game):
    results.desk.edit(game.ids("Tim"), status="dying")
    results.press("Ctrl+Return", "Return")
    assert "GM's ruling (Bor, Tim)" in results.log


def test_the_folded_log_tells_the_healing_before_the_recovery(results, game):
    results.desk.edit(game.ids("Bor"), health=0, status="dying")
    game.heal("Bor", 5)
    results.log_arithmetic = False
    results.restart()
    assert [one.removesuffix(" ▸") for one in results.log.splitlines()[-2:]] == ["Bor: +5 health", "Bor pulls through."]


@pytest.mark.parametrize("rewards", [True, False])
def test_changes_to_a_sheet_are_listed_ticked_and_can_be_left_behind(gm, game, rewards):
    game.win("Asta").do(cmd.ApplyResults())
    game.win()
    game.rules(rewards=rewards)
    game.edit("Asta", level=2, max_health=26, defence=15, tags=("knight",))
    gm.open().window.commands.trigger("tab_results")
    screen = gm.window.screen_shown
    assert gm.cells("change", screen.sheets) == [
        "Max health: 20 → 26",
        "Level: 1 → 2",
        "Defence: 10 → 15",
        "Tags: +knight",
    ]
    assert screen.loot.isVisible() == rewards
    gm.click_cell(screen.sheets, 2, "kept")
    gm.restart()
    gm.window.commands.trigger("tab_results")
    gm.press("Ctrl+Return")
    sheet = game.member("Asta").sheet
    assert (sheet.level, sheet.max_health, sheet.defence) == (2, 26, 10)
    assert gm.cells("why", gm.window.screen_shown.sheets) == ["", "", "for this encounter only", ""]
    assert "Asta keeps: Max health: 20 → 26; Level: 1 → 2; Tags: +knight." in gm.log


def test_run_again_has_a_hero_who_joined_under_todays_name(gm, game):
    game.win("Asta").do(cmd.ApplyResults())
    game.campaign.do(Edit("party", game.member("Asta").id, {"name": "Asta the Red"}))
    gm.open().window.commands.trigger("run_again")
    assert [one.name for one in gm.desk.state.combatants.values()] == ["Asta the Red", "Orc"]


def test_g4_twenty_goblins_are_one_row_with_no_scrolling_and_each_keeps_a_tick(gm, game):
    game.use_app_dice()
    for name in "ABCD":
        game.add(name, HEROES, kind="hero")
    game.do(cmd.Add(Sheet("Goblin", 5, xp_value=10, inventory=(Item("knife"),)), FOES, 20, group=True))
    game.do(cmd.Edit(tuple(one.id for one in game.state.members(FOES)), {"status": "dead"}))
    game.start(A=9, B=8, C=7, D=6)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    screen = gm.open().window.screen_shown
    assert screen.area.verticalScrollBar().maximum() == 0
    assert (gm.cells("source", screen.xp)[0], gm.cells("xp", screen.xp)) == ("▸ Goblin ×20", ["200", "0", "200"])
    assert gm.cells("item", screen.loot) == ["random ×20, not drawn, knife ×20"]
    gm.click_cell(screen.xp, 0, "counts")
    assert len(game.state.results.left_out) == 20
    gm.press("Ctrl+Z")
    gm.click_cell(screen.xp, 0, "source")
    gm.click_cell(screen.xp, 2, "counts")
    assert game.state.results.left_out == {game["Goblin 2"].id}
    assert (gm.cells("source", screen.xp)[0], gm.cells("xp", screen.xp)[0]) == ("▾ Goblin ×20 (19/20)", "190")
    gm.click_cell(screen.loot, 0, "victim")
    assert len(gm.cells("item", screen.loot)) == 1 + 19 * 2


def test_s17_a_zombie_is_kept_by_a_tick_and_the_stash_warns_of_a_shortfall(gm, game):
    game.use_app_dice()
    game.put(Stash(items=(Item("potion"),)))
    game.add("Asta", HEROES, kind="hero")
    game.add("Orc", xp_value=50)
    game.start(Asta=9, Orc=5)
    game.do(cmd.TakeItem(game["Asta"].id, "potion"))
    game.hurt("Orc", 99)
    game.do(cmd.RaiseDead(game.ids("Orc"), game["Asta"].id))
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    game.campaign.do(Edit("stash", "", {"items": ()}))
    screen = gm.open().window.screen_shown
    assert gm.cells(f"winner{game['Orc'].id}", screen.xp)[0] == "own death"
    assert gm.cells("item", screen.supplies) == ["potion — the stash no longer has enough: a shortfall of 1"]
    gm.click_cell(screen.zombies, 0, "kept")
    gm.press("Ctrl+Return")
    assert (game.member("Orc").sheet.kind, game.member("Orc").master) == ("zombie", game.member("Asta").id)
    assert (gm.cells("item", screen.supplies), game.campaign.stash().owed) == (["potion"], {"potion": 1})
