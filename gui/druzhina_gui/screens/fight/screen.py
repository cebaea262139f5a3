"""The fight tab: everyone in turn order."""

from typing import cast

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import GiveOrder, SetInitiative, Use, is_blow
from druzhina_core.model.events import InitiativeRolled
from druzhina_core.model.tactics import StandingOrder
from druzhina_core.play.preview import checks_so_far
from druzhina_core.rules.base.modifiers import one_off
from druzhina_core.rules.base.questions import CheckRoll, InitiativeRoll, Roll
from druzhina_core.rules.fight.opponents import known_opponent
from druzhina_gui.desk.aiming import proposing
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.proposing import proposal, toggle_targets
from druzhina_gui.desk.screen import Resting, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tactics import ORDERS
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import Line, Part, Pill, Text, muted
from druzhina_gui.panels.cue_bar import CueBar
from druzhina_gui.panels.tables.fighter_view import FighterView
from druzhina_gui.panels.tables.fighters import Fighter, FighterColumns, fighters
from druzhina_gui.panels.tables.group_rows import group_row_ids
from druzhina_gui.panels.tables.roll_column import RollColumn
from druzhina_gui.screens.fight.area import AreaClicks
from druzhina_gui.screens.fight.checks import blank_cell, check_cell, ruling_column
from druzhina_gui.screens.fight.dragging import RowDragging
from druzhina_gui.screens.fight.folding import Folding
from druzhina_gui.screens.fight.resting import resting
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.columns import Clicked, Column, Picked, Typed

_REACTION_MARKS = {"ready": "●", "spent": "○", "lost": "×"}
_SHORT_ORDERS = {
    "parry": later("parries"),
    "counter": later("counters"),
    "first": later("any reaction"),
    "none": later("never"),
}


class FightScreen(Tab):
    shows_the_actor = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._actor: int | None = None
        self._started = True
        self._aimed: tuple[int, ...] = ()
        self._aimed_by_gm = False
        self.rolls = RollColumn(desk, self._rows_of)
        self.view = self.main_view = FighterView(desk, self._columns())
        self.rolls.attach(self.view)
        self.dragging = RowDragging(self.view)
        self.area_clicks = AreaClicks(self.view, self.rolls)
        self.cues = CueBar(desk)
        self.folding = Folding(desk)
        self.folding.toggled.connect(self._fold)
        desk.selection_changed.connect(self._show_selected)
        self.setLayout(column(self.cues, (self.view, 1), self.folding))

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
        rows = self._with_aims(fighters(state, self.folding.shown(), rolls))
        self.view.show_fighters(rows, checks, self.folding.apart)
        grouped = any(row.one.group for row in rows)  # Their cells take the room of what is least needed.
        stamina = not grouped or any(map(_stamina, rows))
        reactions = state.rules.series_and_reactions and not rolls
        self.view.set_width("defence", 56 if grouped else 74)
        self.view.show_columns(
            {
                "roll": bool(rolls),
                "aim": any(row.share is not None for row in rows),
                "opponent": not rolls and any(row.opponents for row in rows),
                "ruling": bool(checks) and isinstance(using, Use) and not is_blow(using, state),
                "initiative": bool(checks) or not rolls,
                **dict.fromkeys(("state", "defence"), not checks),
                "level": not (checks or grouped),
                "reaction": reactions,
                "stamina": reactions and stamina,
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

    def _with_aims(self, rows: list[Fighter]) -> list[Fighter]:
        state = self.desk.state
        if not state.fighting:
            return rows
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

        return [replace(row, opponents=opponents(row.one), share=share(row.one)) for row in rows]

    def _rows_of(self, roll: Roll) -> tuple[int, ...]:
        """A group rolls initiative in its own row, and checks in its members'."""
        if isinstance(roll, InitiativeRoll):
            groups = group_row_ids(self.desk.state)
            return tuple(dict.fromkeys(groups.get(who, who) for who in roll.who))
        return (roll.who,) if isinstance(roll, CheckRoll) else ()

    def _set_reaction(self, row: Fighter, value: str) -> bool:
        who = FighterColumns(self.desk).targets(row)
        if value in ORDERS:
            return self.desk.do(GiveOrder(who, cast(StandingOrder, value)))
        return self.desk.edit(who, reaction=value)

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

    def _save_stamina(self, row: Fighter, text: str) -> bool:
        who = FighterColumns(self.desk).targets(row)
        if text.strip():
            return self.desk.edit(who, stamina=read_whole(text, "stamina"))
        return self.desk.edit(who, max_stamina=None)

    def _columns(self) -> list[Column[Fighter]]:
        shared = FighterColumns(self.desk)
        return [
            Column("turn", "", 24, lambda row: "▶" if row.acting else muted("‖") if row.interrupted else ""),
            Column(
                "initiative",
                tr("Init."),
                46,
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
                editable=lambda row: row.score is not None and not row.within,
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
                Picked(
                    lambda row: [*terms.options(terms.REACTIONS), ("", None), *terms.options(ORDERS)],
                    lambda row: [row.one.reaction, row.one.standing_order],
                    self._set_reaction,
                ),
            ),
            Column("opponent", tr("Opponent"), 110, _opponents, stretch=2),
            self.rolls.column(tr("Initiative die"), 240, lambda row: row.roll or "", stretch=6),
            ruling_column(self.desk),
            shared.state(130),
            Column(
                "aim",
                "",
                44,
                _aim,
                Clicked(lambda row: toggle_targets(self.desk, row.who)),
                tip=lambda row: "" if row.share is None else tr("Click to aim here, or to take the aim off."),
                editable=lambda row: row.share is not None,
            ),
        ]


def _opponents(row: Fighter) -> Part:
    return muted(f"→ {', '.join(row.opponents)}") if row.opponents else ""


def _aim(row: Fighter) -> Part:
    return "" if row.share is None else Pill(f"◉ {row.share}", "accent") if row.share else muted("  ◎")


def _stamina(row: Fighter) -> str:
    return "" if row.one.sheet.max_stamina is None else str(row.one.stamina)


def _reaction(row: Fighter) -> Part:
    one = row.one
    if not one.sheet.trained or not one.standing:
        return muted("—")
    words = _SHORT_ORDERS.get(one.standing_order, terms.REACTIONS[one.reaction])
    return Text(
        f"{_REACTION_MARKS[one.reaction]} {tr(words)}",
        "plain" if one.reaction == "ready" else "muted",
    )
