from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Sheet
from playing import HEROES

ASTA = Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20))


def test_a_prepared_encounter_shows_todays_party_and_keeps_later_edits(gm, game):
    game.put(ASTA)
    game.do(cmd.AddParty(HEROES))
    game.put(replace(ASTA, vitals=Vitals(health=12)))
    gm.open()
    assert gm.cells("health") == ["12 / 20"]
    head = game.session.head
    gm.window.show_screen("party")
    gm.window.show_screen("prep")
    assert game.session.head == head
    gm.window.show_screen("party")
    gm.window.commands.trigger("rest")
    gm.press("Return")
    gm.window.show_screen("prep")
    assert gm.cells("health") == ["20 / 20"]
    game.edit("Asta", defence=18)
    game.start(Asta=15, Orc=5)
    assert game["Asta"].sheet.defence == 18


def test_a_creature_is_picked_from_the_bestiary_by_mouse_and_reserve_does_not_stick(gm, game):
    game.use_app_dice()
    game.do(cmd.EditSide(2, {"ask_rolls": False}))
    form = gm.open().window.strip.add_form
    form.name.setText("2 orc")
    gm.click(form.browse)
    gm.pick("Orc chieftain")
    assert form.defence.placeholderText() == "13"
    form.reserve.setChecked(True)
    gm.click(form.submit_button)
    assert [(one.name, one.reserve) for one in game.state.combatants.values()] == [
        ("Orc chieftain 1", True),
        ("Orc chieftain 2", True),
    ]
    assert not form.reserve.isChecked()


def test_an_ambush_marks_its_target_rather_than_the_last_initiative_row(gm, game):
    game.add("Asta", HEROES)
    game.add("Orc")
    game.add("Warg")
    gm.open().aim("Asta")
    gm.press("B")
    gm.type("10\n9\n8\n")
    assert gm.desk.selection == game.ids("Orc")
