"""The fight tab: everyone in turn order."""

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import SetInitiative, Use, is_blow
from druzhina_core.model.events import InitiativeRolled
from druzhina_core.play.preview import checks_so_far
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.questions import CheckRoll, InitiativeRoll, Roll
from druzhina_core.rules.fight.initiative import AMBUSH_BONUS
from druzhina_core.rules.fight.opponents import known_opponent
from druzhina_gui.desk.aiming import proposing
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.proposing import proposal, toggle_targets
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import Icon, Line, Part, Pill, Text, line, muted
from druzhina_gui.panels.cue_bar import CueBar
from druzhina_gui.panels.tables.fighter_cells import word_opponents
from druzhina_gui.panels.tables.fighter_columns import FighterColumns
from druzhina_gui.panels.tables.fighter_view import FighterView
from druzhina_gui.panels.tables.fighters import Fighter, fighters
from druzhina_gui.panels.tables.group_rows import group_row_ids
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.screens.fight.area import AreaClicks
from druzhina_gui.screens.fight.checks import blank_cell, check_cell, ruling_column
from druzhina_gui.screens.fight.dragging import RowDragging
from druzhina_gui.screens.fight.folding import Folding
from druzhina_gui.screens.fight.marks import Marks
from druzhina_gui.screens.fight.readiness import answer_clicks, reaction_column, stamina_column, stamina_width
from druzhina_gui.screens.fight.resting import resting
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.columns import Clicked, Column, Typed

_STATE_WIDTHS = (170, 210, 300)  # By the most resources that anyone has.


class FightScreen(Tab):
    shows_the_actor = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._actor: int | None = None
        self._started = True
        self._aimed: tuple[int, ...] = ()
        self._aimed_by_gm = False
        self.rolls = RollColumn(desk, self._rows_of)
        self.marks = Marks()
        desk.changed.connect(self._follow_marks)  # While another tab is shown too, or its actions would add up.
        shared = FighterColumns(desk)
        self.view = self.main_view = FighterView(shared, self._columns(shared))
        answer_clicks(self.view)
        self.rolls.attach(self.view)
        self.dragging = RowDragging(self.view)
        self.area_clicks = AreaClicks(self.view, self.rolls)
        self.cues = CueBar(desk)
        self.folding = Folding(desk)
        self.folding.toggled.connect(self._fold)
        desk.selection_changed.connect(self._show_selected)
        self.setLayout(column(self.cues, (self.view, 1), self.folding))

    def _follow_marks(self) -> None:
        self.marks.follow(self.desk.session)

    def _fold(self) -> None:
        self.desk.select(
            [who for who in self.desk.selection if not self.folding.hides(who)], by_gm=not self.desk.selected_by_app
        )
        self.refresh_if_shown()

    def _show_selected(self) -> None:
        if any(map(self.folding.hides, self.desk.selection)):
            self.refresh_if_shown()

    @handler(nothing)
    def showEvent(self, event: QShowEvent) -> None:
        state = self.desk.state
        if state.duel and not event.spontaneous() and any(map(state.is_outsider, self.desk.selected())):
            self.desk.select([])  # They were selected for their roll in the battle.
        super().showEvent(event)

    def refresh(self) -> None:
        state = self.desk.state
        self._follow_marks()
        self.cues.refresh()
        self.rolls.read()
        checks = checks_so_far(self.desk.session) if self.desk.session else {}
        rolls = {who: check_cell(check) for who, check in checks.items()} or self._initiative_rolls()
        using = self.desk.pending.command if self.desk.pending else None
        turned = state.actor != self._actor
        if turned:
            last, self._actor = self._actor, state.actor
            stale = self.desk.selection[1:] or (self.desk.selected_by_app and self.desk.selection == (last,))
            if stale and not self.desk.pending and not self.desk.selected_in_this_turn():
                self.desk.select([])  # The last turn's area is no aim for this one, nor an actor whom the app picked.
        rows = self._with_news(fighters(state, self.folding.shown(self.marks.fallen), rolls))
        self.view.show_fighters(rows, checks, self.folding.apart)
        if self.marks.are_new:
            self.marks.are_new = False
            self.view.flash_changes()
        sheets = [row.one.sheet for row in self.view.rows.rows]
        staminas = {sheet.max_stamina for sheet in sheets if sheet.max_stamina is not None}
        reactions = state.rules.series_and_reactions and not rolls
        ordered = any(row.one.standing_order != "ask" for row in self.view.rows.rows)
        resources = 0 if rolls else max((len(sheet.resources) for sheet in sheets), default=0)
        self.view.set_width("roll", 240 if checks else 150)
        self.view.set_width("stamina", stamina_width(staminas))
        self.view.set_width("reaction", 84 if ordered else 52)
        self.view.set_width("state", _STATE_WIDTHS[min(resources, 2)])
        self.view.show_columns(
            {
                "roll": bool(rolls),
                "aim": any(row.share is not None for row in rows),
                "opponent": not rolls and any(row.opponents for row in rows),
                "ruling": bool(checks) and isinstance(using, Use) and not is_blow(using, state),
                "initiative": bool(checks) or not rolls,
                **dict.fromkeys(("state", "defence"), not checks),
                "reaction": reactions and any(sheet.trained for sheet in sheets),
                "stamina": reactions and bool(staminas),
            }
        )
        self.view.retitle("roll", tr("Check") if checks else tr("Initiative die"))
        self.view.retitle("stamina", terms.stamina(state.rules))
        if turned:
            self.view.reveal(self.view.row_of(state.actor))
        self.rolls.start_if_new()
        aimed, self._aimed = self._aimed, tuple(checks)
        if len(aimed) > 1 and not checks:  # The selection was only following the dice down the column.
            self.desk.select(() if turned or not self._aimed_by_gm else aimed)
        self._aimed_by_gm = not (self.desk.session and self.desk.session.last_run())
        was_started, self._started = self._started, bool(state.round)
        if self._started and not was_started:  # The selection was only following the initiative dice.
            opening = self.desk.pending.command if self.desk.pending else None
            self.desk.select(opening.targets if isinstance(opening, Use) else [], by_gm=False)

    def resting(self) -> Resting:
        return resting(self.desk)

    def _with_news(self, rows: list[Fighter]) -> list[Fighter]:
        changes, fallen = self.marks.changes, self.marks.fallen
        if changes or fallen:
            marked = fallen.union(changes)
            rows = [
                replace(row, change=changes.get(row.id, 0), fell=row.id in fallen) if row.id in marked else row
                for row in rows
            ]
        return self._with_aims(rows) if self.desk.state.fighting else rows

    def _with_aims(self, rows: list[Fighter]) -> list[Fighter]:
        state = self.desk.state
        proposed = proposal(self.desk) if proposing(self.desk) else None
        uses = proposed.leading if proposed else ()
        user = state.combatants.get(uses[0].user if uses else state.actor or 0)
        ability = user.sheet.abilities[uses[0].ability] if user and uses else None
        harmful = not ability or ability.is_harmful
        shares = proposed.shares if proposed else {}

        def share(one: Combatant) -> int | None:
            if not (proposed and user) or (ability and ability.aim == "self"):
                return None
            within_reach = one.standing or (one.status == "dying" and not harmful)
            possible = within_reach and not state.is_outsider(one) and state.at_odds(user.side, one.side) == harmful
            return shares.get(one.id, 0 if possible else None)

        def opponents(one: Combatant) -> tuple[str, ...]:
            who = known_opponent(state, one) if one.standing else None
            return () if who is None else (state.name_of(who),)

        return [
            replace(row, opponents=opponents(row.one), share=share(row.one))
            if proposed or row.id in state.aimed_at or row.id in state.aimed_by
            else row
            for row in rows
        ]

    def _rows_of(self, roll: Roll) -> tuple[int, ...]:
        """A group rolls initiative in its own row, and checks in its members'."""
        if isinstance(roll, InitiativeRoll):
            groups = group_row_ids(self.desk.state)
            return tuple(dict.fromkeys(groups.get(who, who) for who in roll.who))
        return (roll.who,) if isinstance(roll, CheckRoll) else ()

    def _initiative_rolls(self) -> dict[int, Line]:
        shown = {}
        for row, roll in self.rolls.rolls.items():
            if isinstance(roll, InitiativeRoll):
                given = self.rolls.given(row)
                cell = given and arithmetic.die_plus(given.total, roll.bonus + one_off(given), given.dropped)
                shown.update(dict.fromkeys(roll.who, cell or blank_cell(roll)))
        if self.desk.pending and not self.desk.state.round:  # A tie is being settled: show what led to it.
            for event in self.desk.pending.events:
                if isinstance(event, InitiativeRolled):
                    shown.update(dict.fromkeys(event.who, arithmetic.die_plus(event.face, event.bonus, event.dropped)))
        return shown

    def _columns(self, shared: FighterColumns) -> list[Column[Fighter]]:
        return [
            Column("turn", "", 28, _turn),
            Column(
                "initiative",
                tr("Init."),
                40,
                lambda row: (
                    ""
                    if row.within
                    else muted("—")
                    if row.score is None
                    else Text(terms.number(row.score), bold=row.acting)
                ),
                Typed(
                    lambda row: str(row.score),
                    lambda row, text: self.desk.do(SetInitiative(row.one.id, read_whole(text, "score"))),
                ),
                tip=lambda row: tr("A sudden attack adds 100.") if (row.score or 0) > AMBUSH_BONUS else "",
                editable=lambda row: row.score is not None and not row.within,
                spare=1,
            ),
            shared.name(lambda row: word_opponents(row) if "opponent" in self.view.dropped else ""),
            shared.health(),
            shared.defence(),
            stamina_column(shared),
            reaction_column(shared),
            Column(
                "opponent",
                tr("Opponent"),
                110,
                _opponents_cell,
                stretch=2,
                tip=lambda row: word_opponents(row, None),
                wraps=True,
                spare=4,
            ),
            replace(self.rolls.column(tr("Initiative die"), 240, lambda row: row.roll or "", stretch=6), wraps=True),
            ruling_column(self.desk),
            shared.state(_STATE_WIDTHS[0]),
            Column(
                "aim",
                "",
                50,
                _aim,
                Clicked(lambda row: toggle_targets(self.desk, row.who)),
                tip=lambda row: "" if row.share is None else tr("Click to aim here, or to take the aim off."),
                editable=lambda row: row.share is not None,
            ),
        ]


def _turn(row: Fighter) -> Part:
    if row.acting:
        return Icon("play", "accent", "▶")
    if row.fell:
        return Icon("skull", "bad", tr("falls"))
    return Icon("pause", "muted", "‖") if row.interrupted else ""


def _opponents_cell(row: Fighter) -> Part:
    return muted(word_opponents(row)) if row.opponents else ""


def _aim(row: Fighter) -> Part:
    if row.share is None:
        return ""
    return Pill(str(row.share), "accent", icon="crosshair") if row.share else line(" ", Icon("crosshair"))
