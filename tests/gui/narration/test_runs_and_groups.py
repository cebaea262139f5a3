"""A run is told by its sums, and a group as one: in the log, on the players' screen and on paper."""

import pytest
from PySide6.QtCore import Qt

from driving import players_read
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect
from druzhina_core.model.condition import Condition
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Ending
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.model.tactics import Wishes
from druzhina_core.play.digest import Fate, digest_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import set_language
from druzhina_gui.narration.log.battle_brief import folded
from druzhina_gui.narration.log.runs import summed
from druzhina_gui.narration.log.story import narrate
from druzhina_gui.narration.pieces import plain
from druzhina_gui.panels.log import Log
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from playing import DECLINE, FOES, HEROES

SPEAR = Ability("spear", 4, "1d6+2")


def muster(game, count=4, abilities=(SPEAR,), health=30, start=True, **asta):
    game.do(cmd.EditSide(FOES, {"by_hand": False}))
    game.add("Asta", HEROES, health, kind="hero", defence=15, **asta)
    game.do(cmd.Add(Sheet("Goblin", 7, abilities=abilities), FOES, count, group=True))
    game.do(cmd.NameGroup(game["Goblin 1"].id if count > 1 else game["Goblin"].id, "Goblins"))
    if start:
        game.do(cmd.StartFight(), 5, 15)
    return tuple(one.id for one in game.state.members(FOES))


def sums(game):
    run = game.session.last_run()
    return [plain(one.line) for one in summed(game.session.history.steps(run.stop, run.start))]


def last(game, tell=narrate):
    head = game.session.head
    return " ".join(plain(one.line) for one in tell(list(game.session.history.events(head - 1, head))))


def log_of(game):
    desk = Desk(game.campaign, None)
    desk.session = game.session
    screen = Log(desk, False)
    screen.refresh()
    return screen


def lines(log):
    log.refresh()
    return log.text.toPlainText().replace(" ▸", "").replace(" ▾", "").splitlines()


def click(qtbot, log, words):
    at = log.text.cursorRect(log.text.document().find(words)).center()
    qtbot.mouseClick(log.text.viewport(), Qt.MouseButton.LeftButton, pos=at)


def test_g4_the_case_is_one_line_in_both_languages(game):
    muster(game)
    game.session.play(Wishes(), "11 10 20 1; 3 4")
    assert sums(game) == ["Goblins → Asta: 2 of 4, a critical hit, 14 damage; Goblin 4 loses balance"]
    set_language("ru")
    assert sums(game) == ["Goblins → Asta: 2 из 4, критический удар, урон 14; Goblin 4 теряет равновесие"]


def test_g3_a_parried_blow_is_no_hit(game):
    muster(game, 2, trained=True)
    game.session.play(Wishes(), "11 12; 3")
    game.answer(19)
    assert sums(game) == ["Goblins → Asta: 1 of 2, 1 blow parried, 5 damage"]


def test_g3_a_counterattack_has_its_own_line_and_its_victim(game):
    muster(game, 2, trained=True)
    game.session.play(Wishes(), "2 3")
    game.answer(game.question.options[0], 18, 9)
    assert sums(game) == ["Goblins → Asta: 0 of 2", "Asta → Goblin 1 (counterattack): hit, 9 damage, dead"]


def test_g3_a_series_is_summed_up_to_the_miss_that_ends_it(game):
    game.add("Asta", HEROES, defence=10)
    game.add("Orc", trained=True, max_stamina=20)
    game.start(Asta=5, Orc=15)
    game.do(cmd.EditSide(FOES, {"by_hand": False}))
    game.session.play(Wishes(game.ids("Orc"), 0, 2), "15 2; 8")
    assert sums(game) == ["Orc → Asta: 1 of 2, 4 damage"]


def test_g3_a_routine_sums_its_blows_with_their_condition_and_the_fall(game):
    bite = Ability("bite", 4, "1d6", condition=Condition("prone"))
    muster(game, 2, (Ability("fury", routine=("bite", "bite")), bite), health=12)
    game.session.play(Wishes(), "15 2 15 15; 3 4 6")
    assert sums(game)[0] == "Goblins → Asta: 3 of 4, 13 damage, prone, dying"


def test_g3_an_area_is_named_and_so_is_the_damage_that_no_roll_to_hit_dealt(game):
    flame = Ability("flame", 0, "2d6", resolve="automatic", aim="several")
    band = muster(game, 2, (flame,))
    game.session.play(Wishes(band, 0, targets=game.ids("Asta")), "; =5 =6")
    assert sums(game) == ["Goblin 1 → Asta, flame, 5 damage", "Goblin 2 → Asta, flame, 6 damage"]


def test_g3_no_sum_reaches_across_a_new_round_and_a_cue_is_told(game):
    game.add("Wolf", FOES, bonus=20)
    game.do(cmd.EditSide(FOES, {"by_hand": False}))
    game.add("Asta", HEROES, 500, defence=99)
    game.do(cmd.Add(Sheet("Goblin", 7, abilities=(SPEAR,)), FOES, 2, group=True))
    game.do(cmd.SetCue(Cue("A horn", "round", 2)))
    game.do(cmd.StartFight(), 20, 10, 5)
    game.next(2)
    game.session.play(Wishes(), "2 3", on=True)
    assert sums(game) == ["Goblin → Asta: 0 of 2", "Round 2", "Cue: A horn"]


def test_g3_what_befalls_a_group_between_its_blows_is_one_line(game):
    band = muster(game, 3)
    game.do(cmd.AddEffect(band[1:], Effect("poison", health=-2)))
    game.session.play(Wishes(), "2 3 4")
    assert sums(game) == ["Goblins → Asta: 0 of 3", "Goblins ×2 (2–3): 2 damage (poison)"]


def test_g3_the_log_folds_a_paused_run_whole_and_a_correction_changes_its_sum(game, qtbot):
    muster(game, 3, trained=True)
    log = log_of(game)
    before = lines(log)
    game.session.play(Wishes(), "11 12 13; 1 2 3")
    for _ in range(3):
        lines(log)
        game.answer(DECLINE)
    assert lines(log) == [*before, "Goblins → Asta: 3 of 3, 12 damage"]
    log.resize(400, 600)
    log.show()
    click(qtbot, log, "3 of 3")
    assert lines(log)[-3:] == [f"Goblin {n} → Asta, spear: hit, {n + 2} damage" for n in (1, 2, 3)]
    click(qtbot, log, "Goblin 2 →")
    assert "[12] + 4" in lines(log)[-2]
    entries = game.session.history.entries
    game.correct(next(at for at, entry in enumerate(entries) if entry.run), 1)
    assert lines(log)[len(before)] == "Goblins → Asta: 3 of 3, 10 damage"
    game.session.undo()
    assert lines(log)[len(before)] == "Goblins → Asta: 3 of 3, 12 damage"
    game.session.undo()
    assert lines(log)[len(before)] == "Goblins → Asta: 2 of 2, 7 damage"


def test_g3_undoing_all_after_a_sum_keeps_the_run_and_after_a_blow_only_that(gm, game):
    def undo_after(words):
        text = gm.window.side_panel.log.text
        text.customContextMenuRequested.emit(text.cursorRect(text.document().find(words)).center())
        gm.pick("Undo all")

    muster(game, 3)
    game.session.play(Wishes(), "11 12 13; 1 2 3")
    game.hurt("Asta", 1)
    gm.open()
    undo_after("3 of 3")
    assert (game.actor, game["Asta"].health) == ("Asta", 18)
    undo_after("Goblin 2 →")
    assert (game["Asta"].health, "2 of 2, 7 damage" in gm.log) == (23, True)


def test_g3_a_long_run_leaves_the_earlier_lines_on_the_page(game):
    muster(game, 70)
    game.session.play(Wishes(), "2 " * 70)
    told = lines(log_of(game))
    assert ("The fight begins" in told[0], told[-1]) == (True, "Goblins → Asta: 0 of 70")


def test_g3_a_lone_blow_reads_as_if_the_gm_had_made_it(game):
    game.start(Asta=5, Orc=15)
    game.strike("Orc", "Asta", 15, 4)
    by_hand = lines(log_of(game))
    game.session.undo()
    game.do(cmd.EditSide(FOES, {"by_hand": False}))
    game.session.play(Wishes(), "15; 4")
    assert lines(log_of(game)) == by_hand


def test_g4_a_group_has_one_initiative_and_one_turn_in_each_round(game):
    muster(game)
    game.next(5)
    for for_players, name in ((False, "Goblins"), (True, "Goblin")):
        told = to_text(summary(game.session, with_log=True, for_players=for_players)).splitlines()
        assert [one for one in told if one.startswith("Turn:")] == [f"Turn: {name}", "Turn: Asta", f"Turn: {name}"]
    assert "Goblins ×4: initiative 15" in to_text(summary(game.session, with_log=True))


def test_g4_a_group_is_added_and_joins_in_one_line(game):
    game.start(Asta=15, Orc=5)
    game.do(cmd.Add(Sheet("Rat", 3), FOES, 3, group=True), 2)
    assert last(game).startswith("Added: Rat ×3. Rat ×3 join the fight. Rat ×3: initiative")
    assert last(game, folded) == "Added: Rat ×3; Rat ×3 join the fight"


def test_g4_members_are_told_as_one_as_far_as_the_same_befalls_them(game):
    band = muster(game)
    game.hurt("Goblin 2", 1)
    game.hurt("Goblin 4", 5)
    game.do(cmd.ChangeHealth(band), 3)
    assert last(game, folded) == "Goblins ×3 (1–3): 3 damage; Goblin 4: 3 damage, dead"
    assert "health 7 → 4, 6 → 3, 7 → 4." in last(game)
    game.do(cmd.AddEffect(band[:3], Effect("prone")))
    assert last(game, folded) == "Goblins ×3: prone"
    game.do(cmd.Retreat(FOES))
    assert "Goblins ×3 flee." in last(game)


def test_g4_the_players_see_one_token_and_the_runs_sum(game):
    muster(game)
    game.hurt("Goblin 1", 1)
    game.hurt("Goblin 4", 7)
    assert players_read(game)[1:3] == ["Goblin ×3, acts now, were 4, wounded ×1", "Asta, up next"]
    game.session.play(Wishes(), "11 12 2; 1 2")
    assert players_read(game)[3:5] == ["The foes strike", "Goblin → Asta: 2 of 3, 7 damage"]


def test_g4_the_only_member_in_sight_is_no_group(game):
    band = muster(game)
    game.do(cmd.Edit(band[1:], {"hidden": True}))
    assert "Turn: Goblin 1" in to_text(summary(game.session, with_log=True, for_players=True))


@pytest.mark.parametrize("count", [3, 12])
def test_g4_the_prep_sheet_has_one_stat_block_and_each_members_own_boxes(game, count):
    muster(game, count, (SPEAR, Ability("net", 2, "1", limit=own_limit(2))), start=False)
    game.edit("Goblin 2", hidden=True)
    told = to_text(prep_sheet(game.state)).replace("\u2060", "").replace("\u00a0", " ")
    assert (told.lower().count("spear"), told.count("7 □□□□□ □□; net □□"), told.count("hidden")) == (1, count, 1)
    assert (f"Goblins ×{count}" in told, "Tactics" in told) == (True, False)


def test_g2_the_prep_sheet_names_only_the_tactics_that_are_not_the_usual(game):
    muster(game, start=False)
    game.add("Chief")
    game.do(cmd.EditSide(FOES, {"tactics": {"target": "weakest"}}))
    game.edit("Chief", tactics={"target": "weakest", "healing": "never"})
    told = to_text(prep_sheet(game.state))
    assert (told.count("Tactics: go for the weakest"), told.count("Tactics: never heal")) == (1, 1)


def test_g4_the_summary_and_the_chronicle_count_a_groups_fates(game):
    muster(game)
    game.hurt("Goblin 1", 7)
    game.edit("Goblin 2", status="fled")
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    gms, theirs = (to_text(summary(game.session, for_players=flag)) for flag in (False, True))
    assert ("Goblins ×4" in gms, "2 standing, 1 killed, 1 fled" in gms) == (True, True)
    assert ("Goblin ×4" in theirs, "unhurt ×2, dead ×1, fled ×1" in theirs, "Goblins" in theirs) == (True, True, False)
    assert digest_of(game.state).foes == (Fate("Goblins", "dead"), Fate("Goblins", "fled"))


def test_those_who_are_added_together_take_one_line_though_they_are_no_group(game):
    game.start(Asta=20, Orc=5)
    game.do(cmd.Add(Sheet("Rat", 3), FOES, 3), 4, 3, 2)
    assert last(game).startswith("Added: Rat ×3 (1–3). Rat ×3 (1–3) join the fight.")
    assert (last(game).count("Added"), last(game).count("initiative")) == (1, 3)
    game.do(cmd.Add(Sheet("Grey", 3), FOES, names=("Grey", "Fang"), reserve=True))
    assert last(game) == last(game, folded) + "." == "Added: Grey, Fang."
    assert [to_text(summary(game.session, with_log=True)).count(one) for one in ("Added", "Added: Orc")] == [2, 0]
