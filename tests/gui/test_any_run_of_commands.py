"""What must hold after any run of commands, with the real window watching."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from msgspec.structs import replace

from driving import Gm
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Sheet
from druzhina_core.play.attempt import Stuck
from druzhina_core.play.session import Session
from druzhina_core.rules.dispatch import run_rule
from druzhina_core.rules.questions import AttackRoll, Choice, ParryRoll, Prompt
from druzhina_core.rules.table import Table
from druzhina_gui.tables.view import RowTable
from playing import FOES, HEROES, Game

picks = st.integers(0, 11)
EDITS = [
    *({"status": status} for status in ("active", "fled", "dead")),
    *({"reserve": value} for value in (True, False)),
    *({"trained": value} for value in (True, False)),
    {"health": 1},
    {"defence": 3},
    {"max_stamina": 1},
    {"attacks": [{"damage": "2d4"}, {"name": "fist", "damage": "1"}]},
]


class Unpaused(Table):
    """Has every answer at hand, so the rule runs straight through."""

    def __init__(self, state, shelf, answers):
        super().__init__(state, shelf)
        self.answers = {answer.key: answer for answer in answers}

    def roll(self, question):
        rolled = self.answers[question.key].roll
        return question.dice.rolled(rolled.faces) if rolled and rolled.faces else rolled

    roll_or_decline = roll

    def roll_together(self, questions):
        return [self.roll(question) for question in questions]

    def choose(self, question):
        return self.answers[question.key].value

    ask = choose


def position(session):
    question = session.question
    return session.state, session.drafts, question.refusal.reason if isinstance(question, Stuck) else session.pending


class Evening(RuleBasedStateMachine):
    check_model = None
    seen = None

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.game = game = Game(Path(self.folder.name) / "evening.druzhina")
        game.campaign.database.connection.connection.execute("PRAGMA synchronous=OFF")
        game.use_app_dice()
        game.add("Hero", HEROES, kind="hero", trained=True, count=2, bonus=4)
        game.add("Orc", health=12, trained=True, count=2, bonus=4)
        game.add("Wolf", health=8, reserve=True)
        self.gm = Gm(game).open()
        self.checked = game.session.head

    def teardown(self):
        self.gm.close()
        self.game.campaign.close()
        self.folder.cleanup()

    @property
    def session(self):
        return self.game.session

    def someone(self, pick):
        ids = list(self.game.state.combatants) or [999]
        return ids[pick % len(ids)]

    def do(self, command):
        self.gm.desk.do(command)

    def answer_once(self, pick):
        question, play = self.session.question, self.gm.desk.play
        if isinstance(question, Stuck):
            play(Session.cancel)
        elif isinstance(question, Choice):
            play(lambda session: session.choose(question.options[pick % len(question.options)]))
        elif isinstance(question, Prompt):
            play(lambda session: session.enter(("3", "2d6")[pick % 2]))
        elif isinstance(question, ParryRoll) and pick == 5:
            play(Session.decline)
        elif isinstance(question, AttackRoll | ParryRoll) and pick < 4:
            play(lambda session: session.enter(("1", "20", "15", "4")[pick]))
        else:
            play(Session.roll)

    @precondition(lambda self: self.session.pending)
    @rule(answers=st.lists(picks, min_size=1, max_size=6))
    def answer(self, answers):
        for pick in answers:
            if self.session.pending:
                self.answer_once(pick)

    @precondition(lambda self: not self.game.state.round)
    @rule(pick=picks, aggressive=st.booleans())
    def start(self, pick, aggressive):
        self.do(cmd.StartFight(self.someone(pick), self.someone(pick + 2), aggressive))
        self.answer([6, 6, 6])

    @rule(pick=picks, length=st.integers(1, 3), answers=st.lists(picks, max_size=5))
    def strike(self, pick, length, answers):
        if not self.game.state.round:
            self.start(pick, False)
        attacker = self.game.state.actor if pick % 4 else None
        self.do(cmd.Strike(attacker or self.someone(pick + 1), self.someone(pick), length=length))
        self.answer(answers)

    @rule()
    def next_turn(self):
        self.do(cmd.NextTurn())

    @rule(pick=picks, change=st.sampled_from(EDITS))
    def edit(self, pick, change):
        self.do(cmd.Edit((self.someone(pick),), change))

    @rule(pick=picks, which=st.integers(0, 13), answers=st.lists(picks, max_size=3))
    def something_else(self, pick, which, answers):
        who = self.someone(pick)
        effect = Effect("hex", defence=-1, health=pick - 6, duration=Duration(self.someone(pick + 1), "end", 2))
        commands = [
            cmd.Add(Sheet("Rat", 3, health_dice="1d4", initiative=pick), FOES, 1 + pick % 2),
            cmd.Remove((who,)),
            cmd.Join((self.someone(4),)),
            cmd.ChangeHealth((who,), healing=pick % 3 == 0),
            cmd.AddEffect((who,), effect),
            cmd.Check((who,), "", 0, 10),
            cmd.SetInitiative(who, pick),
            cmd.GiveTurn(who),
            cmd.RerollInitiative(),
            cmd.Retreat(FOES),
            cmd.EndFight(Ending("ruling")) if pick == 7 else cmd.ResumeFight(),
            cmd.SetRules({"reaction_returns": "round", "shared_initiative": True}),
            cmd.EditSide(FOES, {"ask_rolls": pick % 2 == 0}),
            cmd.Note(),
        ]
        self.do(commands[which])
        self.answer(answers)

    @rule(move=st.sampled_from([Session.undo, Session.redo, Session.reopen, Session.cancel]))
    def go_back(self, move):
        self.gm.desk.play(move)

    @precondition(lambda self: self.session.pending and isinstance(self.session.pending.command, cmd.Strike))
    @rule(pick=picks)
    def amend(self, pick):
        command = replace(self.session.pending.command, target=self.someone(pick), length=1 + pick % 3)
        self.gm.desk.play(lambda session: session.amend(command))

    @rule(tab=picks, pick=picks)
    def look(self, tab, pick):
        tabs = list(self.gm.window.tabs)
        self.gm.window.show_tab(tabs[tab % len(tabs)])
        self.gm.desk.select([self.someone(pick)])
        for table in self.gm.window.findChildren(RowTable):
            if table.isVisible():
                self.check_model(table.rows)
        self.gm.window.repaint()

    @invariant()
    def undo_then_redo_is_the_identity(self):
        if self.session.last:
            before = position(self.session)
            self.gm.desk.play(Session.undo)
            self.gm.desk.play(Session.redo)
            assert position(self.session) == before

    @invariant()
    def reloading_gives_the_live_state(self):
        assert position(self.game.campaign.open(self.game.id)) == position(self.session)

    @invariant()
    def a_paused_action_equals_an_unpaused_one(self):
        history = self.session.history
        for at in range(max(0, min(self.checked, self.session.head) - 8), self.session.head):
            step = history.entries[at]
            if step.move == "step":
                table = Unpaused(history.state_at(at), self.session.shelf, step.answers)
                run_rule(table, step.command)
                assert tuple(table.events) == step.events
                self.seen.update(type(event).__name__ for event in step.events)
        self.checked = self.session.head

    @invariant()
    def the_table_shows_the_state(self):
        state = self.game.state
        assert all(0 <= one.health <= one.sheet.max_health for one in state.combatants.values())
        if self.gm.window.screen_shown is self.gm.window.combat:
            assert [row.one for row in self.gm.table.rows.rows] == state.in_order()


def test_any_run_of_commands(qtbot, qtmodeltester):
    class Watched(Evening):
        check_model = staticmethod(qtmodeltester.check)
        seen = set()  # noqa: RUF012

    run_state_machine_as_test(Watched, settings=settings(max_examples=15, stateful_step_count=40))
    assert Watched.seen >= {"ParryRolled", "SeriesBroken", "Fumbled", "Joined", "Removed", "StatusChanged"}
