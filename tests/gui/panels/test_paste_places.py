"""A paste lands where the GM is."""

import pytest
from PySide6.QtWidgets import QApplication

from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_core.transfer.placing import Newcomer, masters_first, party_of
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.panels.pasting.panel import PastePanel
from druzhina_gui.widgets.buttons import Button
from playing import FOES, HEROES

TABLE = "Name\tLevel\tHealth\nIlya\t3\t30\nMara\t2\t18\n"
NOTE = "Jackdaw (level 1)\nMaster: Mara\nHealth 3, Defence 13\n\nMara (hero, level 2)\nHealth 18, Defence 12\n"


def paste(gm, text, page=""):
    if page:
        gm.window.show_screen(page)
    QApplication.clipboard().setText(text)
    gm.window.commands.trigger("paste")
    return shown(gm)


def shown(gm):
    return next(one for kind in (PastePanel, ImportDialog) for one in gm.window.findChildren(kind) if one.isVisible())


def party(game):
    members = game.campaign.party.all()
    return {one.sheet.name: (one.sheet.kind, one.master and members[one.master].sheet.name) for one in members.values()}


def beasts(game):
    return {one.sheet.name for one in game.campaign.bestiary.all().values()}


def test_a_table_on_the_partys_page_joins_the_party_and_one_undo_takes_it_back(gm, game):
    dialog = paste(gm.open(), TABLE, "party")
    assert dialog.found.text() == "2 party members"
    gm.click(dialog.import_button)
    assert (party(game), "Ilya" in beasts(game)) == ({"Ilya": ("hero", ""), "Mara": ("hero", "")}, False)
    assert (gm.window.shown, game.member("Ilya").sheet.level, game.member("Ilya").vitals.health) == ("party", 3, 30)
    gm.window.commands.trigger("undo")
    assert party(game) == {}


def test_a_tables_column_of_masters_makes_minions_and_its_training_is_kept(gm, game):
    rows = "Герой\tУР\tОЗ\tВыучка\tХозяин\nПаж\t1\t8\tнет\tИлья\nИлья\t3\t30\tда\t\nМара\t2\t18\tнет\t\n"
    gm.click(paste(gm.open(), rows, "party").import_button)
    assert party(game) == {"Паж": ("other", "Илья"), "Илья": ("hero", ""), "Мара": ("hero", "")}
    assert [(one.sheet.trained, one.sheet.notes) for one in game.campaign.party.all().values()] == [
        (False, ""),
        (True, ""),
        (False, ""),
    ]


def test_a_table_in_an_encounter_joins_it_and_one_in_the_bestiary_stays_there(gm, game):
    gm.click(paste(gm.open(), TABLE).import_button)
    assert [(one.name, one.side) for one in game.state.combatants.values()] == [("Ilya", FOES), ("Mara", FOES)]
    assert "Ilya" not in beasts(game)
    gm.click(paste(gm, TABLE, "bestiary").import_button)
    assert ("Ilya" in beasts(game), len(game.state.combatants), party(game)) == (True, 2, {})


def test_pasted_heroes_call_one_coin_by_one_name_and_a_bow_is_no_part_of_two_daggers(gm, game):
    notes = "Шнырь, здоровье 12, два кинжала +4 1к4+2; лук +4 1к6+2, 5 зм\nМара, здоровье 9, посох +1 1к6, 30 золотых\n"
    paste(gm.open(), notes, "party")
    gm.press("Return", "Return")
    sheets = [game.member(name).sheet for name in ("Шнырь", "Мара")]
    assert [[(one.name, one.count) for one in sheet.inventory] for sheet in sheets] == [[("зм", 5)], [("зм", 30)]]
    assert [len(one.routine) for one in sheets[0].abilities if one.routine] == [2]
    assert [one.name for one in sheets[0].abilities if one.ranged] == ["лук"]


def test_a_tables_column_of_counts_makes_copies(gm, game):
    gm.click(paste(gm.open(), "Имя\tКол-во\tОЗ\nOrc\t2\t15\nRat\t×3\t2\nWolf\t\t11\n").import_button)
    assert [one.sheet.name for one in gm.desk.state.combatants.values()] == ["Orc"] * 2 + ["Rat"] * 3 + ["Wolf"]


def test_a_table_in_an_encounter_is_one_undo_even_after_a_restart(gm, game):
    game.add("Asta", HEROES)
    gm.click(paste(gm.open(), "Name\tHealth\nOrc\t15\nRat\t2\nWolf\t11\n").import_button)
    everyone = gm.desk.state.combatants
    assert [one.sheet.name for one in everyone.values()] == ["Asta", "Orc", "Rat", "Wolf"]
    gm.restart()
    gm.window.commands.trigger("undo")
    assert [one.name for one in gm.desk.state.combatants.values()] == ["Asta"]
    gm.window.commands.trigger("redo")
    assert gm.desk.state.combatants == everyone


def test_the_preview_can_send_it_elsewhere_and_a_book_goes_to_the_bestiary(gm, game):
    dialog = paste(gm.open(), TABLE, "bestiary")
    dialog.place.pick("party")
    gm.click(dialog.import_button)
    assert list(party(game)) == ["Ilya", "Mara"]
    dialog = paste(gm, TABLE + "".join(f"Imp {n}\t1\t5\n" for n in range(120)), "party")
    assert (dialog.found.text(), dialog.place.isVisible()) == ("122 creatures", False)
    dialog.reject()


@pytest.mark.parametrize("at_once", [False, True])
def test_heroes_bring_their_minions_into_the_party_in_whatever_order_they_were_written(gm, game, at_once):
    panel = paste(gm.open(), NOTE, "party")
    if at_once:
        gm.click(panel.all)
        assert gm.cells("master", shown(gm).tables.heroes) == ["", "Mara"]
        gm.click(shown(gm).import_button)
    else:
        gm.press("Return")
        assert "master Mara" in panel.block.text()
        gm.press("Return")
    assert (party(game), game.member("Jackdaw").sheet.notes) == (
        {"Mara": ("hero", ""), "Jackdaw": ("other", "Mara")},
        "",
    )


@pytest.mark.parametrize("at_once", [False, True])
def test_in_an_encounter_a_hero_and_their_minion_join_the_players_and_counted_foes_the_others(gm, game, at_once):
    panel = paste(gm.open(), f"{NOTE}\n2 bandits, health 9, defence 11\n")
    if at_once:
        gm.click(panel.all)
        assert gm.cells("name", shown(gm).tables.creatures) == ["Mara", "Jackdaw master: Mara", "Bandit ×2"]
        gm.click(shown(gm).import_button)
    else:
        gm.press("Return", "Return", "Return")
    cast = [(one.name, one.side, one.master) for one in game.state.combatants.values()]
    minion = ("Jackdaw", HEROES, game["Mara"].id)
    assert cast == [("Mara", HEROES, None), minion, ("Bandit 1", FOES, None), ("Bandit 2", FOES, None)]


def test_a_typed_count_replaces_the_texts_own(gm, game):
    paste(gm.open(), "2 rats, health 3, defence 11\nBite +1 1d4")
    gm.type("4\n")
    assert len(game.state.combatants) == 4


def test_an_unknown_master_and_unread_words_are_marked(gm, game):
    panel = paste(gm.open(), "Jackdaw\nMaster: Olga\nHealth 3, Defence 13, steals spoons\n", "party")
    assert "Nobody here is called “Olga”" in panel.block.text()
    assert [one.cursor.selectedText() for one in panel.source.extraSelections()] == ["steals spoons"]
    gm.press("Return")
    assert (party(game), "Master: Olga" in game.member("Jackdaw").sheet.notes) == ({"Jackdaw": ("other", "")}, True)


@pytest.mark.parametrize("way", ["skip", "replace", "copy"])
def test_a_minion_follows_the_master_who_is_in_the_party_afterwards(gm, game, way):
    game.put(new_member("old", Sheet("Mara", 10, kind="hero"), 4))
    gm.click(paste(gm.open(), NOTE, "party").all)
    shown(gm).on_duplicate.pick(way)
    gm.click(shown(gm).import_button)
    master = game.campaign.party.all()[game.member("Jackdaw").master]
    expected = {"skip": (True, 10, 4), "replace": (True, 18, 4), "copy": (False, 18, 18)}
    assert (master.id == "old", master.sheet.max_health, master.vitals.health) == expected[way]


def test_masters_in_a_circle_make_none(game):
    pair = [Newcomer(Sheet("Ann", 5), master="Bob"), Newcomer(Sheet("Bob", 5), master="Ann")]
    alone = Newcomer(Sheet("Cid", 5), master="Cid")
    assert sorted(masters_first([*pair, alone])) == [0, 1, 2]
    assert [bool(one.record.master) for one in party_of([*pair, alone], game.campaign, "skip").party] == [1, 0, 0]


@pytest.mark.parametrize("page", ["prep", "party", "bestiary"])
def test_each_place_has_a_paste_button(gm, page):
    gm.open().window.show_screen(page)
    gm.settle()
    QApplication.clipboard().setText(NOTE)
    (button,) = (one for one in gm.window.findChildren(Button) if one.isVisible() and one.caption == "Paste")
    gm.click(button)
    assert shown(gm).title.text() == "Mara"
