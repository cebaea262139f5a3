"""What the GM has open: a campaign, one of its encounters, and a selection. Screens watch it and ask it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from druzhina_core.campaign.changes import CampaignChange
from druzhina_core.campaign.entries import CampaignEntry
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import (
    ChangeHealth,
    Command,
    Correct,
    Create,
    Edit,
    EditSide,
    Note,
    RunAgain,
    UpdateParty,
)
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.model.tactics import Wishes
from druzhina_core.play.attempt import Attempt
from druzhina_core.play.journal import Draft
from druzhina_core.play.session import Session
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.party import outdated
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.rules.fight.turn_order import app_acts
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.desk.requests import Requests
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.refusals import WRITE_FAILURES, word_refusal
from druzhina_gui.narration.labels.terms import blank_encounter
from druzhina_gui.widgets.tokens import show_portraits_from

INSIST = "Alt+Return"  # It goes ahead where Enter waits.

_NOTHING = Encounter()
_LAST_OPENED = "last_opened"


def _usual_dice(side: Side) -> str:
    return "ask_players_rolls" if side.players else "ask_others_rolls"


class Desk(QObject):
    changed = Signal()  # Something was committed, or another encounter was opened.
    opened = Signal()
    campaign_changed = Signal()  # The list of encounters, or anything else outside the open one.
    selection_changed = Signal()
    chosen_anew = Signal()  # The GM has picked what was selected already.
    notified = Signal(str, bool)  # A message, and whether it reports a problem.

    def __init__(self, campaign: Campaign, window: Requests) -> None:
        super().__init__()
        self.window = window
        self.campaign = campaign
        show_portraits_from(campaign.portraits)
        self.encounter: int | None = None
        self.session: Session | None = None
        self.selection: tuple[int, ...] = ()
        self.write_failed = False
        self.selected_since_move = False
        self._selected_in: int | None = 0  # The turn's serial; None if the app chose.
        # An Enter too many must be harmless: it plays no foe after a player, and decides nothing after the foes.
        self.enter_waits: Literal["", "after_player", "after_foes"] = ""
        self._wishes = (0, Wishes())  # With the serial of their turn.

    @property
    def state(self) -> Encounter:
        return self.session.state if self.session else _NOTHING

    @property
    def pending(self) -> Attempt | None:
        return self.session.pending if self.session else None

    @property
    def wishes(self) -> Wishes:
        """What the GM has changed in this turn's proposal."""
        return self._wishes[1] if self._wishes[0] == self._turn() else Wishes()

    def wish(self, wishes: Wishes) -> None:
        self._wishes, self.enter_waits = (self._turn(), wishes), ""
        self.notified.emit("", False)
        self.changed.emit()

    def has_encounter(self) -> bool:
        return self.session is not None

    def selected(self) -> list[Combatant]:
        return [self.state.combatants[who] for who in self.selection]

    def first_selected(self) -> Combatant:
        if not self.selection:
            raise Refusal(Reason.NOBODY_SELECTED)
        return self.state.combatants[self.selection[0]]

    def selected_or_first(self) -> int:
        """Who starts an ambush until the GM says otherwise."""
        if not self.state.combatants:
            raise Refusal(Reason.NOBODY_SELECTED)
        return next(iter(self.selection or self.state.combatants))

    def select(self, who: Sequence[int], *, by_gm: bool = True) -> None:
        selection = tuple(one for one in who if one in self.state.combatants)
        self._selected_in = self._turn() if by_gm else None
        if selection != self.selection:
            self.selection, self.selected_since_move = selection, True
            self.selection_changed.emit()
        elif by_gm:
            self.chosen_anew.emit()

    def take_over(self, old: "Desk") -> None:
        """From the window that this one replaces, so that the next key does what it would have done there."""
        self.select(old.selection, by_gm=False)
        self._selected_in, self._wishes, self.enter_waits = old._selected_in, old._wishes, old.enter_waits
        self.changed.emit()

    def selected_in_this_turn(self) -> tuple[int, ...]:
        """Not the last turn's target, who stays selected, nor one that the app picked."""
        return self.selection if self._selected_in == self._turn() else ()

    @property
    def selected_by_app(self) -> bool:
        return self._selected_in is None

    def _turn(self) -> int:
        return self.state.turns[-1].serial if self.state.turns else 0

    def guard(self, work: Callable[[], object]) -> bool:
        """Runs the work, and reports its refusal. Work that returns False has reported its own."""
        try:
            return work() is not False
        except Refusal as refusal:
            self.write_failed = self.write_failed or refusal.reason in WRITE_FAILURES
            parted = refusal.reason in (Reason.FILE_CHANGED, Reason.FILE_GONE)  # The alert above says why.
            message = tr("The last action was not saved, and so was not applied.") if parted else word_refusal(refusal)
            self.notified.emit(message, refusal.reason is not Reason.CANCELLED)
            return False

    def play(self, move: Callable[[Session], object]) -> bool:
        """The screens hear of a move only after the session has saved it."""
        session, paid = self.session, self.state.results.paid
        if session is None:
            return False
        asked, at = session.drafts[-1:], session.history.entries[-1]
        owner = session.state.combatants.get((session.question and session.question.owner) or 0)
        for_a_foe = owner is not None and session.state.app_plays(owner)
        if not self.guard(lambda: move(session)):
            return False
        self._mind_enter(session, asked, for_a_foe=for_a_foe, is_new=session.history.entries[-1] is not at)
        self.write_failed = False
        self.notified.emit("", False)
        self._announce()
        if session.state.results.paid != paid:
            self.campaign_changed.emit()
        return True

    def do(self, command: Command) -> bool:
        return self.play(lambda session: session.do(command))

    def edit(self, who: Sequence[int], **changes: object) -> bool:
        return self.do(Edit(tuple(who), changes))

    def amend(self, **changes: object) -> None:
        """Change what the open question is about."""
        if pending := self.pending:
            self.play(lambda session: session.amend(replace(pending.command, **changes)))

    def aim(self, **changes: object) -> None:
        """As `amend`, for the selection on its way. With no changes, back to the saved aim."""
        session, pending = self.session, self.pending
        if session and pending:
            command = replace(pending.command, **changes) if changes else None
            if self.guard(lambda: session.aim(command)):
                self.changed.emit()

    def change(self, change: CampaignChange) -> bool:
        made: list[CampaignEntry | None] = []
        if not self.change_campaign(lambda campaign: made.append(campaign.do(change))):
            return False
        if made[0] and made[0].shifts:
            self.reopen()
        return True

    def reopen(self) -> None:
        """After the list of encounters has changed beneath the open one. A library page stays in view."""
        shown = self.window.shown
        listed = any(one.id == self.encounter for one in self.campaign.listings())
        if not (listed and self.open(self.encounter)):
            self.open_last()
        self.window.stay_on_page(shown)

    def change_campaign(self, work: Callable[[Campaign], object]) -> bool:
        if not self.guard(lambda: work(self.campaign)):
            return False
        self.write_failed = False
        self.notified.emit("", False)
        self.campaign_changed.emit()
        return True

    def open(self, encounter: int | None) -> bool:
        def load() -> None:
            self.session = None if encounter is None else self.campaign.open(encounter)
            self.encounter = encounter

        if not self.guard(load):
            return False
        self.selection, self.enter_waits, self._wishes = (), "", (0, Wishes())
        self.notified.emit("", False)
        self.opened.emit()
        self.changed.emit()
        self.selection_changed.emit()
        if encounter and self.campaign.settings.get(_LAST_OPENED, int, 0) != encounter:
            self.remember(_LAST_OPENED, encounter)
        if self.session and self.session.damage:
            self.notified.emit(word_refusal(self.session.damage), True)
        return True

    def remember(self, key: str, value: object) -> None:
        """A convenience. Failing to save one stops nothing."""
        with suppress(Refusal):
            self.campaign.settings.set(key, value)

    def catch_up_with_party(self) -> None:
        """The start does this anyway, so it waits while it would disturb a question or a redo."""
        session = self.session
        if session and not (session.drafts or session.undone or session.damage or self.campaign.database.parted):
            self.guard(lambda: outdated(session.state, session.shelf) and self.do(UpdateParty()))

    def open_last(self) -> None:
        listed = [listing.id for listing in self.campaign.listings()]
        last = self.campaign.settings.get(_LAST_OPENED, int, 0)
        if not self.open(last if last in listed else listed[-1] if listed else None) and self.session:
            self.open(None)

    def new_encounter(self) -> bool:
        if not self.create(blank_encounter(self.campaign.house_rules())):
            return False
        for side in self.state.sides.values():
            if self.campaign.settings.get(_usual_dice(side), bool, side.ask_rolls) != side.ask_rolls:
                self.switch_dice(side)
        return True

    def switch_dice(self, side: Side) -> bool:
        """Changes who rolls for the side. New encounters start as the GM last chose."""
        if not self.do(EditSide(side.id, {"ask_rolls": not side.ask_rolls})):
            return False
        self.remember(_usual_dice(side), not side.ask_rolls)
        return True

    def create(self, command: Create | RunAgain) -> bool:
        created: list[int] = []
        return self.change_campaign(lambda campaign: created.append(campaign.create(command)[0])) and self.open(
            created[0]
        )

    def _mind_enter(self, session: Session, asked: Sequence[Draft], *, for_a_foe: bool, is_new: bool) -> None:
        last, self.enter_waits = session.last, ""
        if last is None or not is_new or last.move in ("amend", "cancel"):
            return
        if last.move == "answer":  # A player's own next die may follow their answer, but not one for a foe.
            self.enter_waits = "after_foes" if last.run and for_a_foe else ""
            return
        if last.run and (session.pending or not app_acts(session.state) or proposed_ending(session.state) or not asked):
            self.enter_waits = "after_foes"
        elif asked and not isinstance(asked[0].command, ChangeHealth | Correct | Note):
            self.enter_waits = "after_player"

    def _announce(self) -> None:
        kept = tuple(who for who in self.selection if who in self.state.combatants)
        lost_some, self.selection = kept != self.selection, kept
        self.selected_since_move = False
        self.changed.emit()
        if lost_some:
            self.selection_changed.emit()
