import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_gui.narration.log.duel_events import word_headline
from druzhina_gui.narration.pieces import line, plain
from druzhina_gui.reports.model import Grid, Lead, Prose
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from druzhina_gui.widgets.painting import is_cut
from playing import FOES, HEROES, Game


@pytest.fixture
def duelling(gm, field):
    gm.open()
    gm.aim("Bor")
    gm.press("M", "Return")
    gm.type("15\n5\n")
    return gm


def won_duel_in_a_drawn_battle(game, *others):
    game.do(cmd.StartDuel(game.ids("Asta", "Chief", *others)), 15, 5, *[1] * len(others))
    game.do(cmd.ChangeHealth(game.ids("Chief", *others)), 99)
    game.do(cmd.EndDuel(proposed_ending(game.state)))
    game.do(cmd.EndBattle(None, ends_encounter=True))


def printed(game, **options):
    blocks = summary(game.session, with_log=True, **options).blocks
    rows = [" | ".join(map(plain, row)) for block in blocks if isinstance(block, Grid) for row in block.rows]
    return [plain(block.line) for block in blocks if isinstance(block, Lead | Prose)] + rows


def test_a_duel_starts_from_the_battle_tab_and_one_key_goes_between_them(duelling, game):
    bar = duelling.window.header.duel
    assert (duelling.window.shown, game.order) == ("fight", ["Bor", "Chief"])
    assert "Battle turn 1" in bar.news.text()
    assert "yet to roll: Asta, Vera, Gotem" in bar.news.text()
    duelling.press("M")
    assert duelling.window.shown == "battle"
    assert "▶ Bor 30/30  ·  Chief 30/30" in bar.news.text()


def test_going_back_to_the_duel_aims_at_nobody_outside_it(duelling, game):
    duelling.press("M")
    duelling.desk.select(game.ids("Gotem"))
    duelling.press("M")
    assert (duelling.window.shown, duelling.desk.selection) == ("fight", ())


def test_the_form_takes_more_fighters(gm, field):
    gm.open().press("M")
    form = gm.window.strip.page
    gm.click(form.others)
    gm.pick("Vera")
    gm.click(form.submit_button)
    gm.type("15\n9\n5\n")
    assert field.order == ["Asta", "Vera", "Chief"]


def test_killing_the_leader_and_accepting_the_proposal_ends_only_the_duel(duelling, game):
    duelling.aim("Chief")
    duelling.press("D")
    duelling.type("99\n\n")
    assert (game.state.duel, game.state.battle.under_way, duelling.window.shown) == (None, True, "battle")
    assert duelling.window.header.duel.isHidden()
    assert "The duel is over. Victory: Bor. Fallen: Chief." in duelling.log


@pytest.mark.parametrize(("steps", "left"), [(0, (True, False)), (1, (False, False)), (2, (False, True))])
def test_ending_asks_what_ends(duelling, game, steps, left):
    duelling.press("Ctrl+E", *["Down"] * steps, "Return")
    assert (game.state.duel, game.state.battle.under_way, game.state.ending is not None) == (None, *left)


def test_a_truce_in_a_duel_makes_no_peace_between_the_sides(duelling, game):
    sides = game.state.sides
    duelling.window.commands.trigger("truce")
    assert (game.state.duels[0].ending, game.state.sides) == (Ending("truce"), sides)


def test_the_results_show_each_duel_with_winners_that_the_gm_can_overrule(gm, field):
    won_duel_in_a_drawn_battle(field)
    screen = gm.open().window.screen_shown
    assert gm.cells("result", screen.duels) == ["Victory: Asta. Fallen: Chief."]
    assert gm.cells("source", screen.xp)[0] == "Chief (duel 1)"
    assert gm.cells(f"winner{field['Bor'].id}", screen.xp)[0] == "no part in it"
    gm.click_cell(screen.view, 1, "duel0")
    assert gm.cells(f"winner{field['Bor'].id}", screen.xp)[0] == "100"
    assert gm.cells("result", screen.duels) == ["Victory: Asta, Bor. Fallen: Chief."]


@pytest.mark.parametrize("for_players", [False, True])
def test_the_summary_of_a_drawn_battle_with_a_won_duel_says_so(field, for_players):
    won_duel_in_a_drawn_battle(field)
    lines = printed(field, for_players=for_players)
    assert "\nA draw · 1 battle turn · 1 duel" in to_text(summary(field.session, for_players=for_players))
    assert "1 | 1 | Asta — Chief | 1 | Victory: Asta. Fallen: Chief." in lines


def test_the_players_never_read_of_one_who_duelled_unseen(field):
    field.edit("Shaman", hidden=True)
    won_duel_in_a_drawn_battle(field, "Shaman")
    assert not [text for text in printed(field, for_players=True) if "Shaman" in text]
    field.edit("Shaman", hidden=False)
    assert not [text for text in printed(field, for_players=True) if "Shaman" in text and "Chief" in text]
    assert any("Asta — Chief, Shaman" in text for text in printed(field))


def test_duels_that_differ_only_in_secrets_read_the_same_to_the_players(tmp_path):
    def evening(name, level, fate):
        game = Game(tmp_path / f"{name}.druzhina")
        game.do(cmd.AddArmies((HEROES, FOES)))
        game.add("Asta", HEROES, kind="hero")
        game.add("Chief", health=10 * level, level=level, xp_value=50, reserve=True)
        game.add(name)
        game.edit(name, hidden=True)
        game.do(cmd.NextBattleTurn())
        game.do(cmd.StartDuel(game.ids("Asta", "Chief", name)), 15, 5 + level, level)
        game.edit(name, status=fate)
        game.hurt("Chief", 99)
        game.do(cmd.EndDuel(proposed_ending(game.state)))
        game.do(cmd.EndBattle(None, ends_encounter=True))
        report = summary(game.session, with_log=True, for_players=True)
        game.campaign.close()
        return report

    assert evening("Spy", 2, "fled") == evening("Ghost", 4, "dead")


def test_the_headline_counts_the_killed_the_captured_and_the_fled(game):
    game.add("Asta", HEROES)
    game.add("Orc", count=8)
    game.start(Asta=20, **{f"Orc {n}": n for n in range(1, 9)})
    game.do(cmd.ChangeHealth(game.ids(*(f"Orc {n}" for n in range(1, 7)))), 99)
    game.edit("Orc 7", status="captured")
    game.edit("Orc 8", status="fled")
    game.do(cmd.EndFight(proposed_ending(game.state)))
    assert word_headline(game.state) == "Victory: Heroes. Foes: 6 killed, 1 captured, 1 fled."


def test_a_long_item_name_in_the_loot_is_readable(gm, field):
    won_duel_in_a_drawn_battle(field)
    field.do(cmd.PickItem(field["Chief"].id, "The two-handed axe of the northern chiefs, bound in silver and bearskin"))
    table = gm.open().window.screen_shown.loot
    column = table.rows.column_of("item")
    assert not is_cut(table.rows.cell(1, column), table.columnWidth(column) - 16, table.text_size, table.text_rows)


@pytest.mark.parametrize(
    ("hidden", "loser", "told"), [(False, "Chief", True), (True, "Chief", False), (False, "Asta", False)]
)
def test_the_players_hear_only_of_their_own_armys_bonus_for_a_duel_they_saw(field, hidden, loser, told):
    field.do(cmd.StartDuel(field.ids("Asta", "Chief")), 15, 5)
    field.do(cmd.Edit(field.ids("Asta", "Chief"), {"hidden": hidden}))
    field.hurt(loser, 99)
    field.do(cmd.EndDuel(proposed_ending(field.state)), "")
    field.do(cmd.NextBattleTurn(), "anyway")
    field.do(cmd.EndBattle(None, ends_encounter=True))
    assert any("+2d for the duel, in battle turn 2" in text for text in printed(field))
    assert any("+2d for the duel" in text for text in printed(field, for_players=True)) == told


def test_a_duel_ends_in_its_winners_name_and_the_battle_asks_for_the_next_dice(duelling, game):
    duelling.desk.do(cmd.AddEffect(game.ids("Chief"), Effect("rage", duration=Duration(game["Chief"].id, "end", 3))))
    duelling.aim("Chief")
    duelling.press("D")
    duelling.type("99\n")
    assert "Victory: Bor. Fallen: Chief." in plain(line(duelling.window.screen_shown.resting().title))
    duelling.type("\n\n")
    assert (game["Chief"].effects, "“rage” ends" in duelling.log) == ((), False)
    duelling.type("44444\n")
    assert game.state.battle.turns[-1].rolls[game["Asta"].id].faces == (4,) * 5
