"""What must hold after any run of commands, with the real window watching."""

import tempfile
from collections import Counter
from copy import copy
from pathlib import Path

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from msgspec.structs import replace

from driving import Gm, players_read
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.condition import Condition
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import LootRow
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.attempt import Stuck
from druzhina_core.play.figures import correction_of, corrections, figures_of
from druzhina_core.play.session import Session
from druzhina_core.rules.base.questions import (
    AttackRoll,
    BattleNumbersPrompt,
    Choice,
    D20Roll,
    HeroPoolRoll,
    ParryRoll,
    Prompt,
)
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.dispatch import run_rule
from druzhina_gui.narration.players.tableau.model import in_words
from druzhina_gui.narration.players.tableau.scenes import Director
from druzhina_gui.widgets.rows.view import RowView
from playing import FOES, HEROES, Game, blow

picks = st.integers(0, 11)
POISON = Condition("poison", harm="1d4", rolls="disadvantage", lasts="check", skill="Grit")
DAZE = Condition("daze", skips_turn=True, lasts="rounds")
TRICKS = (
    Ability("sword", 4, "1d10"),
    Ability("bite", 4, "1d4", skill="Grit", condition=POISON),
    Ability(
        "flame",
        0,
        "2d4",
        resolve="check",
        aim="several",
        damage_type="fire",
        condition=DAZE,
        limit=own_limit(recharge=4),
    ),
    Ability(
        "draught",
        0,
        "",
        resolve="automatic",
        healing="1d6",
        temporary="2",
        item="potion",
        limit=own_limit(1),
        free=True,
    ),
    Ability("maul", routine=("sword", "bite")),
)
EDITS = [
    *({"status": status} for status in ("active", "fled", "dead")),
    *({"reserve": value} for value in (True, False)),
    *({"trained": value} for value in (True, False)),
    {"health": 1},
    {"defence": 3},
    {"max_stamina": 1},
    {"abilities": [{"damage": "2d4"}, {"name": "fist", "damage": "1"}]},
]


class Unpaused(Table):
    """Has every answer at hand, so the rule runs straight through."""

    def __init__(self, state, shelf, answers):
        super().__init__(state, shelf)
        self.answers = {answer.key: answer for answer in answers}

    def roll(self, question):
        rolled = self.answers[question.key].roll
        if rolled and rolled.faces and isinstance(question, D20Roll):
            return rolled  # Its dice may differ from the question's, by the GM's advantage.
        return (
            replace(question.dice.rolled(rolled.faces), one_off=rolled.one_off) if rolled and rolled.faces else rolled
        )

    roll_or_decline = roll

    def roll_together(self, questions):
        return [self.roll(question) for question in questions]

    roll_for_each = roll_together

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
        game.add("Hero", HEROES, kind="hero", trained=True, count=2, abilities=TRICKS, inventory=(Item("potion"),))
        game.add("Orc", health=12, trained=True, count=2, abilities=TRICKS, resists=("fire",))
        game.add("Wolf", health=8, reserve=True)
        game.do(cmd.AddArmies((HEROES, FOES)))
        game.do(cmd.AddBodyguards(game["Hero 1"].id, ("Guard",), count=2))
        game.do(cmd.AddBodyguards(game["Hero 1"].id, link=game["Hero 2"].id))
        game.do(cmd.SetCue(Cue("wolf", "round", 1, brings=game.ids("Wolf"))))
        game.put(LootRow("a", "ring"))
        self.gm = Gm(game).open()
        self.director = Director()
        self.checked = game.session.head
        self.shelf_before_payout = copy(game.session.shelf)
        self.shelf_before_payout.party = dict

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
        elif isinstance(question, BattleNumbersPrompt):
            play(lambda session: session.enter("5 5"))
        elif isinstance(question, Prompt):
            play(lambda session: session.enter(("3", "2d6")[pick % 2]))
        elif isinstance(question, ParryRoll) and pick == 5:
            play(Session.decline)
        elif isinstance(question, AttackRoll | ParryRoll) and pick < 4:
            play(lambda session: session.enter(("1", "20", "15+1", "4")[pick]))
        elif isinstance(question, HeroPoolRoll) and pick < 6:
            play(lambda session: session.enter(("11126" * 4)[pick:][: len(question.dice.sides)]))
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
        self.do(blow(attacker or self.someone(pick + 1), self.someone(pick), length=length))
        self.answer(answers)

    @rule(pick=picks, ability=st.integers(1, 4), answers=st.lists(picks, max_size=7))
    def use(self, pick, ability, answers):
        if not self.game.state.round:
            self.start(pick, False)
        user = self.game.state.actor or self.someone(pick)
        targets = tuple({self.someone(pick), self.someone(pick // 2)} - {user})
        self.do(cmd.Use(user, ability, targets, rulings={self.someone(pick): "fail"} if pick % 3 == 0 else {}))
        self.answer(answers)

    @precondition(lambda self: self.session.pending)
    @rule(advantage=st.sampled_from(["advantage", "disadvantage", None]))
    def advantage(self, advantage):
        self.gm.desk.play(lambda session: session.advantage(advantage))

    @rule(answers=st.lists(picks, max_size=3))
    def next_turn(self, answers):
        self.do(cmd.NextTurn())
        self.answer(answers)

    @rule(pick=picks, which=st.integers(0, 6), answers=st.lists(picks, max_size=3))
    def leave_the_script(self, pick, which, answers):
        who, cues = self.someone(pick), (*self.game.state.cues, 999)
        cue = Cue("cue", ("round", "half", "initiative", "falls")[pick % 4], 1 + pick // 4, who, (self.someone(4),))
        commands = [
            cmd.Delay(),
            cmd.Delay(who),
            cmd.MoveRow(who, self.someone(pick // 3)),
            cmd.SetCue(cue),
            cmd.FireCue(cues[0]),
            cmd.CloseCues(cues[:1], pick % 3 > 0),
            cmd.RemoveCue(cues[0]),
        ]
        self.do(commands[which])
        self.answer(answers)

    @rule(pick=picks)
    def correct(self, pick):
        history, head = self.session.history, self.session.head
        known = corrections(history.entries[:head])
        figures = [one for at in range(head) for one in figures_of(list(history.events(at, at + 1)), at, known)]
        if figures:
            self.gm.desk.play(lambda session: session.do(correction_of(figures[pick % len(figures)], history, head)))
            self.answer([pick, pick])

    @rule(pick=picks, change=st.sampled_from(EDITS))
    def edit(self, pick, change):
        self.do(cmd.Edit((self.someone(pick),), change))

    @rule(pick=picks, which=st.integers(0, 14), answers=st.lists(picks, max_size=3))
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
            cmd.SetTreasure(Treasure("gold", ("9", "1d6")[pick % 2])),
        ]
        self.do(commands[which])
        self.answer(answers)

    @rule(pick=picks, which=st.integers(0, 9), answers=st.lists(picks, min_size=4, max_size=12))
    def battle(self, pick, which, answers):
        if not self.game.state.battle.under_way:
            which = 0
        commands = [
            cmd.NextBattleTurn(),
            *[cmd.RollInBattle((self.someone(pick % 2),))] * 2,
            cmd.RollInBattle(app_dice=True),
            cmd.RollArmies(),
            cmd.Edit((self.someone(pick),), {"conduct": ("insane", "rear", "")[pick % 3]}),
            cmd.SetRules({"bodyguards": pick % 2 == 0}),
            cmd.AddBodyguards(self.someone(pick), ("Dog",)),
            *[cmd.EndBattle(None, ends_encounter=pick % 2 == 0)] * 2,
        ]
        self.do(commands[which])
        self.answer(answers)

    @precondition(lambda self: self.game.state.duel or not self.game.state.round)
    @rule(pick=picks)
    def duel(self, pick):
        if self.game.state.duel:
            self.do(cmd.EndDuel(Ending("ruling", (HEROES,) * (pick % 2))))
        else:
            if not self.game.state.battle.under_way:
                self.do(cmd.NextBattleTurn())
            self.do(cmd.StartDuel((self.someone(pick % 2), self.someone(2 + pick % 3))))
        self.answer([6, 6, 6])

    @precondition(lambda self: self.game.state.ending)
    @rule(pick=picks, which=st.integers(0, 4), answers=st.lists(picks, max_size=3))
    def results(self, pick, which, answers):
        who = self.someone(pick)
        self.do(
            [
                cmd.ApplyResults(),
                cmd.SetWinner(who, pick > 5),
                cmd.SetAward(pick),
                cmd.TakeBackResults(),
                cmd.ResumeFight(),
            ][which]
        )
        self.answer(answers)

    @rule(move=st.sampled_from([Session.undo, Session.redo, Session.reopen, Session.cancel]))
    def go_back(self, move):
        self.gm.desk.play(move)

    @precondition(lambda self: self.session.pending and cmd.is_blow(self.session.pending.command, self.session.state))
    @rule(pick=picks)
    def amend(self, pick):
        command = replace(self.session.pending.command, targets=(self.someone(pick),), length=1 + pick % 3)
        self.gm.desk.play(lambda session: session.amend(command))

    @rule(tab=picks, pick=picks)
    def look(self, tab, pick):
        tabs = list(self.gm.window.screens.tabs)
        self.gm.window.show_screen(tabs[tab % len(tabs)])
        self.gm.desk.select([self.someone(pick)])
        for table in self.gm.window.findChildren(RowView):
            if table.isVisible():
                self.check_model(table.rows)
        self.gm.window.repaint()
        self.gm.desk.aim()  # An aim that only follows the selection is not saved.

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
                table = Unpaused(history.state_at(at), self.shelf_before_payout, step.answers)
                run_rule(table, step.command)
                assert tuple(table.events) == step.events
                self.seen.update(type(event).__name__ for event in step.events)
        self.checked = self.session.head

    @invariant()
    def each_uncancelled_one_ends_as_one_bodyguard_out_or_one_damage_roll(self):
        owed = Counter()
        for event in self.game.events(ev.HeroRolled):
            owed[event.roll.who] += event.roll.faces.count(1) - event.roll.verdict.cancelled
        hits = self.game.events(ev.BodyguardHit)
        assert +owed == Counter(event.who for event in hits + self.game.events(ev.WoundRolled))
        assert len({hit.bodyguard.id for hit in hits}) == len(hits)

    @invariant()
    def the_party_exists_exactly_while_results_are_applied(self):
        paid = self.game.state.results.paid
        assert len(self.game.campaign.party.all()) == (len(paid.changes) if paid else 0)

    @invariant()
    def no_step_is_refused_as_unsound(self):
        assert "would damage" not in self.gm.notice

    @invariant()
    def the_players_screen_keeps_up(self):
        assert in_words(self.director.tableau(self.game.campaign, self.session)) == players_read(self.game)

    @invariant()
    def the_table_shows_the_state(self):
        state = self.game.state
        assert all(0 <= one.health <= one.sheet.max_health for one in state.combatants.values())
        if self.gm.window.shown == "fight":
            hides = self.gm.window.screen_shown.folding.hides
            assert [row.one for row in self.gm.view.rows.rows] == [one for one in state.in_order() if not hides(one.id)]
            assert all(one.reserve or one.status in ("dead", "fled") for one in state.in_order() if hides(one.id))


RARE = {
    "ParryRolled",
    "SeriesBroken",
    "Fumbled",
    "Joined",
    "StatusChanged",
    "BodyguardHit",
    "WoundRolled",
    "FateRolled",
    "AbilityUsed",
    "EffectAdded",
    "ItemSpent",
    "ResourceSpent",
    "CueFired",
    "CueClosed",
    "Delayed",
    "Corrected",
}


def test_any_run_of_commands(qtbot, qtmodeltester):
    """Hypothesis draws on the source's constants, so any edit deals new runs. It goes on until the rare events came."""

    class Watched(Evening):
        check_model = staticmethod(qtmodeltester.check)
        seen = set()  # noqa: RUF012

    for batch in range(8):
        run_state_machine_as_test(
            seed(batch)(Watched), settings=settings(max_examples=10, stateful_step_count=45, phases=[Phase.generate])
        )
        if batch and Watched.seen >= RARE:
            break
    assert RARE - Watched.seen == set()
