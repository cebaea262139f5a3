"""The actions that change the open encounter."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import fold
from druzhina_core.play.journal import Entry
from druzhina_core.play.session import Session
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.attacks import LONGEST_SERIES
from druzhina_core.rules.ending import proposed_ending
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import new_id
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.moves import name_move
from druzhina_gui.strip.fight_forms import CheckForm, EffectForm, EndForm
from druzhina_gui.strip.form import Form, LineForm
from druzhina_gui.strip.subjects import likely_target
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.screen import Screen
from druzhina_gui.window.action import Action
from druzhina_gui.window.library_actions import NEW_RECORD
from druzhina_gui.window.screens import TABS

if TYPE_CHECKING:
    from druzhina_gui.window.main_window import MainWindow


class FightActions:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window
        self.desk = window.desk

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def fighting() -> bool:
            return desk.state.fighting

        def series() -> bool:
            return desk.state.rules.series_and_reactions

        return [
            Action(
                "undo",
                tr("Undo"),
                self.undo,
                "Ctrl+Z",
                lambda: self.last() or self.page_undo(),
                label=lambda: self.named(tr("Undo"), self.last()),
                anywhere=True,
            ),
            Action(
                "redo",
                tr("Redo"),
                self.redo,
                "Ctrl+Shift+Z",
                self.undone,
                label=lambda: self.named(tr("Redo"), self.undone()),
                also=("Ctrl+Y",),
            ),
            Action(
                "reopen",
                tr("Reopen the last action"),
                lambda: desk.play(Session.reopen),
                "Ctrl+R",
                lambda: desk.session and desk.session.can_reopen,
                short=tr("Reopen"),
            ),
            Action(
                "add",
                tr("Add a combatant"),
                self.add,
                "Ins",
                lambda: self.window.shown in (*TABS, *NEW_RECORD),
                short=tr("Add"),
                anywhere=True,
            ),
            Action("add_side", tr("Add a side"), lambda: self.window.go_to("prep").sides.add_side()),
            Action("add_party", tr("Add the party"), self.add_party, "P"),
            Action("to_bestiary", tr("Save to the bestiary"), self.to_bestiary),
            Action("remove", tr("Remove the selected"), lambda: do(cmd.Remove(desk.selection)), "Del"),
            Action("note", tr("Add a note to the log"), lambda: do(cmd.Note()), "L", short=tr("Note")),
            Action(
                "next", tr("Start the fight"), self.next_turn, "N", lambda: not desk.state.ending, label=self.next_label
            ),
            Action(
                "ambush",
                tr("Ambush: the selected strikes first"),
                self.ambush,
                "B",
                self.not_started,
                lambda: desk.state.rules.ambush_and_joining,
                short=tr("Ambush"),
            ),
            Action("attack", tr("Attack the selected"), self.attack, "A", short=tr("Attack")),
            *(
                Action(
                    f"series{length}",
                    plural("{n} attack", "{n} attacks", length),
                    partial(self.series, length),
                    f"Ctrl+{length}",
                    fighting,
                    series,
                )
                for length in range(1, LONGEST_SERIES + 1)
            ),
            Action(
                "weapon",
                tr("Next weapon"),
                lambda: self.window.strip.asking.strike.weapon.step(1),
                "W",
                self.open_strike,
            ),
            Action("attack_with", tr("Attack with the selected"), self.attack_with, "Shift+A", fighting),
            Action("damage", tr("Damage"), lambda: do(cmd.ChangeHealth(desk.selection)), "D"),
            Action("heal", tr("Heal"), lambda: do(cmd.ChangeHealth(desk.selection, healing=True)), "H"),
            Action("effect", tr("Add an effect"), self.form(EffectForm), "E", short=tr("Effect")),
            Action("check", tr("Skill check"), self.form(CheckForm), "C", short=tr("Check")),
            Action("join", tr("Bring into the fight"), lambda: do(cmd.Join(desk.selection)), "J"),
            Action("flee", tr("Flee"), lambda: desk.edit(desk.selection, status="fled"), "F"),
            Action(
                "pick_up",
                tr("Pick up the weapon"),
                lambda: desk.edit(desk.selection, dropped=()),
                "U",
                lambda: any(one.dropped for one in desk.selected()),
            ),
            Action(
                "give_turn",
                tr("Give the turn to the selected"),
                lambda: do(cmd.GiveTurn(desk.first_selected().id)),
                "",
                fighting,
            ),
            Action("reroll", tr("Reroll initiative"), lambda: do(cmd.RerollInitiative()), "", fighting),
            Action("round", tr("Set the round number"), self.set_round, "", fighting),
            Action(
                "retreat",
                tr("The selected's side retreats"),
                lambda: do(cmd.Retreat(desk.first_selected().side)),
                "",
                fighting,
            ),
            Action("truce", tr("Declare a truce"), lambda: do(cmd.Truce()), "", fighting),
            Action(
                "confirm_end",
                tr("End the fight as proposed"),
                self.confirm_end,
                "",
                lambda: proposed_ending(desk.state),
                short=tr("End the fight"),
            ),
            Action(
                "end",
                tr("End the fight…"),
                self.form(EndForm),
                "Ctrl+E",
                lambda: desk.state.stage == "running",
            ),
            Action(
                "resume",
                tr("Resume the fight"),
                lambda: do(cmd.ResumeFight()),
                "",
                lambda: desk.state.ending and not desk.state.results.paid,
            ),
        ]

    def form(self, make: Callable[..., Form]) -> Callable[[], None]:
        return lambda: self.window.open_form(make(self.desk))

    def last(self) -> Entry | None:
        return self.desk.session.last if self.desk.session and self.window.shown in TABS else None

    def page_undo(self) -> Callable[[], object] | None:
        screen = self.window.screen_shown
        return screen.undo() if isinstance(screen, Screen) else None

    def undone(self) -> Entry | None:
        return self.desk.session.undone if self.desk.session else None

    def not_started(self) -> bool:
        return self.desk.session is not None and not self.desk.state.round

    def named(self, verb: str, entry: Entry | None) -> str:
        return f"{verb}: {name_move(entry, self.desk.state)}" if entry else verb

    def undo(self) -> None:
        message = self.named(tr("Undone"), self.last())
        if take_back := self.page_undo():
            take_back()
        elif self.desk.play(Session.undo):
            self.window.status.announce(message)

    def redo(self) -> None:
        entry = self.undone()
        if self.desk.play(Session.redo):
            self.window.status.announce(self.named(tr("Redone"), entry))

    def add(self) -> None:
        """On a library page, the same key adds what that page holds."""
        if self.window.shown in NEW_RECORD:
            self.window.commands.trigger(NEW_RECORD[self.window.shown])
        else:
            self.window.open_form(self.window.strip.add_form)

    def add_party(self) -> None:
        self.desk.do(cmd.AddParty(self.desk.state.players_side))

    def to_bestiary(self) -> None:
        """A namesake there is replaced, and goes to the trash."""
        sheet = self.desk.first_selected().sheet
        bestiary = self.desk.campaign.bestiary
        namesakes = [one.id for one in bestiary.all().values() if fold(one.sheet.name) == fold(sheet.name)][:1]

        def save(campaign: Campaign) -> None:
            with campaign.database.transaction():
                bestiary.set_deleted(namesakes, True)
                bestiary.put(Creature(new_id(), sheet))

        if self.desk.change_campaign(save):
            message = (
                tr("“{name}” is saved to the bestiary; the earlier entry is in the trash.")
                if namesakes
                else tr("“{name}” is saved to the bestiary.")
            )
            self.desk.notified.emit(message.format(name=sheet.name), False)

    def confirm_end(self) -> None:
        if proposal := proposed_ending(self.desk.state):
            self.desk.do(cmd.EndFight(proposal))

    def next_label(self) -> str:
        if self.window.shown == "battle":
            return tr("Next turn") if self.desk.state.battle.turns else tr("Start the battle")
        return tr("Next turn") if self.desk.state.round else tr("Start the fight")

    def next_turn(self) -> None:
        pending = self.desk.pending
        if self.window.shown == "battle":
            self.window.commands.trigger("battle_turn")
        elif pending and isinstance(pending.command, cmd.StartFight):
            self.window.strip.asking.accept()
        else:
            self.desk.do(cmd.NextTurn() if self.desk.state.round else cmd.StartFight())

    def ambush(self) -> None:
        initiator = self.desk.selected_or_first()
        self.desk.do(cmd.StartFight(initiator, likely_target(self.desk.state, initiator), aggressive=True))

    def open_strike(self) -> cmd.Strike | None:
        command = self.desk.pending.command if self.desk.pending else None
        return command if isinstance(command, cmd.Strike) else None

    def attack(self, length: int = 1) -> None:
        state = self.desk.state
        if state.actor is None:
            raise Refusal(Reason.NOBODY_CAN_ACT if state.round else Reason.NOT_STARTED)
        self.desk.first_selected()
        target = next((who for who in self.desk.selection if who != state.actor), state.actor)
        self.desk.do(cmd.Strike(state.actor, target, self.usual_weapon(state.actor), length))

    def attack_with(self) -> None:
        state, attacker = self.desk.state, self.desk.first_selected()
        against_actor = state.actor in state.combatants and state.combatants[state.actor or 0].side != attacker.side
        target = state.actor if against_actor else likely_target(state, attacker.id)
        done = self.desk.do(cmd.Strike(attacker.id, target or attacker.id, self.usual_weapon(attacker.id)))
        if done and attacker.reserve and not self.desk.pending:
            late = tr("{name} joins, too slow to interrupt, and attacks on their own turn.")
            self.desk.notified.emit(late.format(name=attacker.name), False)

    def usual_weapon(self, who: int) -> int:
        """The one last used, unless it lies on the ground."""
        session, attacker = self.desk.session, self.desk.state.get(who)
        assert session is not None
        recent = (
            session.history.entries[max(0, session.head - 300) : session.head] if attacker.sheet.attacks[1:] else []
        )
        used = [
            entry.command.weapon
            for entry in reversed(recent)
            if isinstance(entry.command, cmd.Strike) and entry.command.attacker == who
        ]
        in_hand = [index for index, attack in enumerate(attacker.sheet.attacks) if attack.name not in attacker.dropped]
        return next((index for index in (*used[:1], *in_hand) if index in in_hand), 0)

    def series(self, length: int) -> None:
        if self.open_strike():
            self.window.strip.asking.strike.amend(length=length)
        else:
            self.attack(length)

    def set_round(self) -> None:
        def save(text: str) -> bool:
            return self.desk.do(cmd.SetRound(read_whole(text, "number")))

        self.window.open_form(
            LineForm(self.desk, tr("Set the round number"), tr("Round"), str(self.desk.state.round), save)
        )
