from druzhina_core.campaign import changes as ask
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Wound
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_gui.narration.pieces import plain
from druzhina_gui.panels.stat_block import blocks_of
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.text import to_text

WOUNDS = (Wound(2, "arm"), Wound(3, "leg"))


def page(gm, name="rules"):
    gm.window.commands.trigger(f"page_{name}")
    return gm.window.screen_shown


def shown(screen):
    return [field for field, row in screen.rows.items() if row.isVisible()]


def enter(gm, field, text):
    field.setFocus()
    field.selectAll()
    gm.type(text)


def test_every_house_rule_has_an_editor_an_origin_and_a_reset(gm, game):
    game.start(A=15, B=5)
    game.strike("A", "B", 15, 9, length=3)
    screen = page(gm.open())
    assert set(screen.rows) == set(HouseRules.__struct_fields__) - {"level_xp"}  # On the party's page.
    row, heading = screen.rows["triple_damage_percent"], screen.groups["Blows and series"].heading
    assert "A3 · house default" in row.toolTip()
    assert "B1 · from the text" in screen.rows["bodyguards"].toolTip()
    gm.click(heading)
    assert (row.mark.text(), row.reset.isVisible()) == ("", False)
    enter(gm, row.bound.widget, "33\n")
    assert (game.state.rules.triple_damage_percent, game.campaign.house_rules()) == (33, HouseRules())
    assert (row.mark.text(), plain(heading.gist)) == ("changed by default: 50", "Damage in a series of three, %: 33")
    assert game.campaign.open(game.id).state.get(game["B"].id).health == 26 == game.events(ev.Damaged)[0].health
    gm.click(row.reset)
    gm.click(screen.groups["Tables of the mass battle"].heading)
    gm.click(screen.rows["conducts"].bound.widget.add_button)
    assert game.state.rules.conducts[:4] == HouseRules().conducts
    assert (len(game.state.rules.conducts), game.state.rules.triple_damage_percent) == (5, 50)


def test_the_page_opens_on_a_few_rules_and_a_search_finds_the_rest(gm):
    screen = page(gm.open())
    usual = shown(screen)
    assert usual[4:] == ["initiative_die", "shared_initiative", "hero_at_zero", "others_at_zero", "dying_clock"]
    enter(gm, screen.search, "RANGED miss")
    assert shown(screen) == ["ranged_draws_counter"]
    screen.search.setText("skill")
    assert shown(screen) == ["hold_check"]
    enter(gm, screen.rows["hold_check"].bound.widget, "10\n")
    assert shown(screen) == ["hold_check", "hold_skill"]
    screen.search.setText("bodyguards")
    screen.presets.pick({"mass_battle": False})
    assert shown(screen) == ["mass_battle"]
    screen.search.setText("qq")
    assert (shown(screen), screen.nothing.isVisible()) == ([], True)
    screen.search.clear()
    screen.rows["dying_clock"].bound.widget.pick("rolls")
    assert shown(screen) == [*usual, "dying_difficulty"]


def test_m14_the_rests_rule_is_the_campaigns_and_the_rest_starts_from_it(gm, game):
    game.put(new_member("asta", Sheet("Asta", 9)))
    game.campaign.do(ask.Edit("party", "asta", {"wounds": WOUNDS}))
    screen = page(gm.open())
    screen.search.setText("rest eases")
    gm.click(screen.rows["rest_healing"].elsewhere)
    gm.type("2\n")
    party = page(gm, "party")
    gm.click(party.rest_button)
    assert party.forms.form.healing.caption == "ease by 2"
    party.forms.form.submit()
    assert game.member("Asta").vitals.wounds == (Wound(1, "leg"),)


def test_a_members_editor_stays_open_over_a_refused_text(gm, game):
    game.put(new_member("asta", Sheet("Asta", 9)))
    party = page(gm.open(), "party")
    party.open_editor("asta")
    enter(gm, party.editor.inputs["defence"].widget, "high")
    party.close_editor()
    assert party.editing.isVisible()
    enter(gm, party.editor.inputs["defence"].widget, "14")
    party.close_editor()
    assert (party.editing.isVisible(), game.member("Asta").sheet.defence) == (False, 14)


def test_m14_the_card_and_the_prep_sheet_tell_wounds_and_their_cost(game):
    game.add("Orc")
    game.edit("Orc", wounds=WOUNDS)
    assert plain(blocks_of(game["Orc"], game.state)[0][-1].line) == "Wounds arm 2, leg 3"
    game.rules(wound_roll_penalty=2)
    assert plain(blocks_of(game["Orc"], game.state)[0][-1].line).endswith("leg 3: −2 to attacks, parries and checks")
    assert "get −1 for each 2 of severity" in to_text(prep_sheet(game.state))
