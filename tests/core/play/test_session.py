import sqlite3

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.play.attempt import Discard, Review, Stuck
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.questions import AttackRoll, DamageRoll, ParryRoll
from druzhina_core.storage.campaign import Campaign
from playing import DECLINE, HEROES, blow, refused


@pytest.fixture
def duel(game):
    game.add("A", HEROES)
    game.add("B", trained=True)
    game.start(A=15, B=5)
    return game


def steps(game):
    return game.campaign.listings()[0].steps


def test_a_finished_action_is_one_step(duel):
    before, count = duel.state, steps(duel)
    duel.strike("A", "B", 15, 3)
    assert (duel.state, steps(duel)) == (before, count)
    duel.answer(7)
    assert steps(duel) == count + 1
    duel.session.undo()
    assert (duel.state, duel.question, steps(duel)) == (before, None, count)
    duel.restart()
    duel.session.redo()
    assert duel["B"].health == 23


def test_undo_takes_back_one_answer_even_after_a_restart(duel):
    duel.strike("A", "B", 15, 3)
    duel.restart()
    for question in (DamageRoll, ParryRoll, AttackRoll):
        assert isinstance(duel.question, question)
        duel.session.undo()
    assert duel.question is None


def test_a_generated_roll_is_never_rerolled(duel):
    duel.use_app_dice()
    duel.edit("B", defence=-50)
    duel.strike("A", "B")
    duel.session.roll()
    rolled = duel.session.pending.events[0].face
    duel.restart()
    duel.do(cmd.Note(), "a horn sounds")
    assert duel.session.pending.events[0].face == rolled


def test_an_edit_commits_beneath_the_question_and_stale_answers_are_dropped(duel):
    duel.strike("A", "B", 15, 3)
    duel.edit("B", defence=16, trained=False)
    assert isinstance(duel.question, Review)
    duel.answer("apply")
    assert [answer.key for answer in duel.session.last.answers] == ["attack:0"]
    assert duel.events(ev.AttackRolled)[0].outcome == "failure"


def test_reopening_keeps_the_dice_and_asks_the_choices_again(duel):
    duel.strike("A", "B", 15, DECLINE, 7)
    duel.session.reopen()
    assert (duel["B"].health, type(duel.question)) == (30, ParryRoll)
    duel.restart()
    duel.answer(4)
    assert (duel["B"].health, duel["B"].reaction, duel.question) == (23, "spent", None)


def test_a_reopened_blow_can_become_a_series_or_lose_a_mistyped_die(duel):
    duel.edit("B", trained=False)
    duel.strike("A", "B", 15, 8)
    duel.session.reopen()
    duel.session.undo()
    duel.session.amend(blow(*duel.ids("A", "B"), length=2))
    duel.answer(6)
    assert (duel["B"].health, duel.question.swing.blow) == (27, 2)


def test_next_turn_asks_before_discarding_rolled_dice(duel):
    duel.strike("A", "B", 15)
    duel.next()
    assert (duel.actor, type(duel.question)) == ("A", Discard)
    duel.session.cancel()
    assert isinstance(duel.question, ParryRoll)
    duel.do(cmd.NextTurn(), "discard")
    assert (duel.actor, duel.question) == ("B", None)
    duel.session.undo()
    assert isinstance(duel.question, ParryRoll)


def test_a_cancel_with_dice_on_the_table_can_be_undone(duel):
    duel.strike("A", "B", 15)
    duel.session.cancel()
    assert duel.question is None
    duel.session.undo()
    assert isinstance(duel.question, ParryRoll)


def test_an_interruption_parks_the_question_with_its_turn(duel):
    duel.strike("A", "B", 15)
    duel.add("J")
    duel.answer(19, "interrupt")
    duel.strike("J", "A", 15, 2)
    assert duel.question is None
    duel.next()
    assert (duel.question.who, duel.question.against) == (duel["B"].id, 15)


def test_a_question_about_a_removed_target_waits_for_undo(duel):
    duel.strike("A", "B", 15)
    duel.do(cmd.Remove(duel.ids("B")))
    assert isinstance(duel.question, Stuck)
    duel.session.undo()
    assert isinstance(duel.question, ParryRoll)


def test_undo_is_unlimited(duel):
    start = duel.state
    duel.next(101)
    end = duel.state
    duel.restart()
    for _ in range(101):
        duel.session.undo()
    assert duel.state == start
    for _ in range(101):
        duel.session.redo()
    assert duel.state == end


@pytest.mark.parametrize(
    ("pragma", "reason"), [("query_only=ON", Reason.FILE_READ_ONLY), ("max_page_count=1", Reason.DISK_FULL)]
)
def test_a_failed_write_changes_nothing(duel, pragma, reason):
    before = (duel.state, duel.session.head)
    duel.campaign.database.connection.connection.execute(f"PRAGMA {pragma}")
    with refused(reason):
        duel.do(cmd.Describe("Ford", "long " * 5000))
    assert (duel.state, duel.session.head) == before
    duel.restart()
    assert (duel.state, duel.session.head) == before


def test_two_sessions_cannot_write_over_each_other(duel):
    other = duel.campaign.open(duel.id)
    duel.next()
    with refused(Reason.CHANGED_ELSEWHERE):
        other.do(cmd.NextTurn())


@pytest.mark.parametrize(
    ("script", "reason"),
    [("PRAGMA application_id=7", Reason.FILE_FOREIGN), ("PRAGMA user_version=99", Reason.FILE_TOO_NEW)],
)
def test_a_foreign_or_newer_file_is_left_as_it_was(tmp_path, script, reason):
    path = tmp_path / "other.druzhina"
    Campaign(path).close()
    connection = sqlite3.connect(path)
    connection.execute(script)
    connection.close()
    before = path.read_bytes()
    with refused(reason):
        Campaign(path)
    assert path.read_bytes() == before
