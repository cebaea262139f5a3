"""The fight tab: everyone in turn order."""

from PySide6.QtGui import QShowEvent

from druzhina_core.model.commands import SetInitiative, Use, is_blow
from druzhina_core.model.events import InitiativeRolled
from druzhina_core.play.preview import checks_so_far
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.questions import CheckRoll, InitiativeRoll, Roll
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import Line, Part, Text, muted
from druzhina_gui.panels.cue_bar import CueBar
from druzhina_gui.panels.tables.fighters import Fighter, FighterColumns, FighterView, fighters
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.screens.fight.area import AreaClicks
from druzhina_gui.screens.fight.checks import blank_cell, check_cell, ruling_column
from druzhina_gui.screens.fight.dragging import RowDragging
from druzhina_gui.screens.fight.resting import resting
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.columns import Column, Typed

_REACTION_MARKS = {"ready": "●", "spent": "○", "lost": "×"}


class FightScreen(Tab):
    shows_the_actor = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.hide_fallen = False
        self._actor: int | None = None
        self._started = True
        self._aimed: tuple[int, ...] = ()
        self.rolls = RollColumn(desk, _rows_of)
        self.view = self.main_view = FighterView(desk, self._columns())
        self.rolls.attach(self.view)
        self.dragging = RowDragging(self.view)
        self.area_clicks = AreaClicks(self.view, self.rolls)
        self.cues = CueBar(desk)
        self.setLayout(column(self.cues, (self.view, 1)))

    def toggle_fallen(self) -> None:
        self.hide_fallen = not self.hide_fallen
        self.refresh_if_shown()

    @handler(nothing)
    def showEvent(self, event: QShowEvent) -> None:
        state = self.desk.state
        if state.duel and not event.spontaneous() and any(map(state.is_outsider, self.desk.selected())):
            self.desk.select([])  # They were selected for their roll in the battle.
        super().showEvent(event)

    def refresh(self) -> None:
        state = self.desk.state
        self.cues.refresh()
        self.rolls.read()
        checks = checks_so_far(self.desk.session) if self.desk.session else {}
        rolls = {who: check_cell(check) for who, check in checks.items()} or self._initiative_rolls()
        using = self.desk.pending.command if self.desk.pending else None
        shown = [one for one in state.in_order() if not (self.hide_fallen and one.status in ("dead", "fled"))]
        self.view.show_rows(fighters(state, shown, rolls))
        self.view.show_columns(
            {
                "roll": bool(rolls),
                "ruling": bool(checks) and isinstance(using, Use) and not is_blow(using, state),
                "initiative": bool(checks) or not rolls,
                **dict.fromkeys(("state", "level", "defence"), not checks),
                **dict.fromkeys(("reaction", "stamina"), state.rules.series_and_reactions and not rolls),
            }
        )
        self.view.retitle("roll", tr("Check") if checks else tr("Initiative die"))
        self.view.retitle("stamina", terms.stamina(state.rules))
        if state.actor != self._actor:
            last, self._actor = self._actor, state.actor
            self.view.reveal(state.actor)
            stale = self.desk.selection[1:] or (self.desk.selected_by_app and self.desk.selection == (last,))
            if stale and not self.desk.pending and not self.desk.selected_in_this_turn():
                self.desk.select([])  # The last turn's area is no aim for this one, nor an actor whom the app picked.
        self.rolls.start_if_new()
        aimed, self._aimed = self._aimed, tuple(checks)
        if len(aimed) > 1 and not checks:  # The selection was only following the dice down the column.
            self.desk.select(aimed)
        was_started, self._started = self._started, bool(state.round)
        if self._started and not was_started:  # The selection was only following the initiative dice.
            opening = self.desk.pending.command if self.desk.pending else None
            self.desk.select(opening.targets if isinstance(opening, Use) else [], by_gm=False)

    def resting(self) -> Resting:
        return resting(self.desk)

    def _initiative_rolls(self) -> dict[int, Line]:
        shown = {}
        for roll in self.rolls.rolls.values():
            if isinstance(roll, InitiativeRoll):
                given = self.rolls.given(roll.who[0])
                cell = given and arithmetic.die_plus(given.total, roll.bonus + one_off(given), given.dropped)
                shown.update(dict.fromkeys(roll.who, cell or blank_cell(roll)))
        if self.desk.pending and not self.desk.state.round:  # A tie is being settled: show what led to it.
            for event in self.desk.pending.events:
                if isinstance(event, InitiativeRolled):
                    shown.update(dict.fromkeys(event.who, arithmetic.die_plus(event.face, event.bonus, event.dropped)))
        return shown

    def _save_stamina(self, row: Fighter, text: str) -> bool:
        if text.strip():
            return self.desk.edit([row.id], stamina=read_whole(text, "stamina"))
        return self.desk.edit([row.id], max_stamina=None)

    def _columns(self) -> list[Column[Fighter]]:
        shared = FighterColumns(self.desk)
        return [
            Column("turn", "", 24, lambda row: "▶" if row.acting else muted("‖") if row.interrupted else ""),
            Column(
                "initiative",
                tr("Init."),
                46,
                lambda row: muted("—") if row.score is None else Text(terms.number(row.score), bold=row.acting),
                Typed(
                    lambda row: str(row.score),
                    lambda row, text: self.desk.do(SetInitiative(row.id, read_whole(text, "score"))),
                ),
                editable=lambda row: row.score is not None,
            ),
            shared.name(),
            shared.level(),
            shared.health(),
            shared.defence(),
            Column("stamina", tr("SP"), 36, _stamina, Typed(_stamina, self._save_stamina)),
            Column(
                "reaction",
                tr("Reaction"),
                104,
                _reaction,
                shared.picked("reaction", terms.REACTIONS, lambda row: row.one.reaction),
            ),
            self.rolls.column(tr("Initiative die"), 240, lambda row: row.roll or "", stretch=6),
            ruling_column(self.desk),
            shared.state(130),
        ]


def _rows_of(roll: Roll) -> tuple[int, ...]:
    return roll.who if isinstance(roll, InitiativeRoll) else (roll.who,) if isinstance(roll, CheckRoll) else ()


def _stamina(row: Fighter) -> str:
    return "" if row.one.sheet.max_stamina is None else str(row.one.stamina)


def _reaction(row: Fighter) -> Part:
    one = row.one
    if not one.sheet.trained or not one.standing:
        return muted("—")
    return Text(
        f"{_REACTION_MARKS[one.reaction]} {tr(terms.REACTIONS[one.reaction])}",
        "plain" if one.reaction == "ready" else "muted",
    )
