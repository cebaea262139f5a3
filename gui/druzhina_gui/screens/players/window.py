"""The players' window. It knows the encounter only through their view of it."""

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.battle.bodyguards import can_step_in, name_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Bar, Line, Marker, Part, Pill, Text, join, line, muted, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.sight import word_looks
from druzhina_gui.narration.players.story import narrate_for_players
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import column, row
from druzhina_gui.widgets.pressing import is_press_of
from druzhina_gui.widgets.rows.columns import Column, Look
from druzhina_gui.widgets.rows.view import RowView


class Seen(Struct, frozen=True, kw_only=True):
    id: int
    name: Line
    health: Line
    marks: Line
    acting: bool
    standing: bool


class PlayerWindow(Screen):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(desk)
        self.setParent(parent, Qt.WindowType.Window)
        self.setAutoFillBackground(True)
        self.setWindowTitle(tr("Druzhina: the players' screen (F11 or a double click for full screen)"))
        self.turn, self.round = LineLabel(32), LineLabel(26, right=True, snug=True)
        self.tally, self.news = LineLabel(22), LineLabel(20, rows=3)
        columns: list[Column[Seen]] = [
            Column("turn", "", 40, lambda row: "▶" if row.acting else ""),
            Column("name", "", 300, lambda row: row.name, stretch=1),
            Column("health", "", 220, lambda row: row.health),
            Column("marks", "", 300, lambda row: row.marks, stretch=2),
        ]
        self.view = RowView(tr("Combatants"), columns, desk.guard, look=_look, row_height=42, text_size=24)
        self.main_view = self.view
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.doubleClicked.connect(self.toggle_full_screen)
        self.setLayout(column(row(self.turn, self.round), self.tally, (self.view, 1), self.news, margins=(24, 14)))
        self.resize(px(1100), px(660))

    def open(self) -> None:
        """Full screen on a second display, if there is one."""
        own = self.parentWidget()
        other = next((screen for screen in QGuiApplication.screens() if own and screen is not own.screen()), None)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, other is not None)  # The GM keeps the keyboard.
        if other:
            self.setGeometry(other.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def shut_down(self) -> None:
        self.close()

    def refresh(self) -> None:
        seen = SeenEncounter(self.desk.session) if self.desk.session else None
        state, actor = (seen.state, seen.actor()) if seen else (Encounter(), None)
        turn = tr("Turn: {name}").format(name=state.name_of(actor)) if actor else ""
        self.turn.show_line(strong(tr("The fight is over.") if state.ending else turn))
        stages = (
            tr("Round {n}").format(n=state.round) if state.round else "",
            tr("Battle turn {n}").format(n=len(state.battle.turns)) if state.battle.under_way else "",
        )
        self.round.show_line(join(" · ", stages))
        self.tally.setVisible(bool(state.battle.turns))
        battle = state.battle
        won = (line(f"{army.name} ", strong(battle.turns_won(army.id), "accent")) for army in battle.armies.values())
        self.tally.show_line(join("   :   ", won))
        # Foes appear only once they have a place in the order, so preparing an ambush gives nothing away.
        placed = {place.who for place in state.order}
        shown = [one for one in state.in_order() if one.id in placed or state.sides[one.side].players]
        # Those who are gone for good must not push the living off the screen.
        shown.sort(key=lambda one: not one.takes_part)
        emblems = {side: index for index, side in enumerate(state.sides)}
        self.view.set_rows([_seen(state, one, emblems[one.side], one.id == actor) for one in shown])
        self.view.reveal(actor)
        self.news.show_line(_latest(seen) if seen else ())

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_press_of(event, "F11") or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.toggle_full_screen()
        elif is_press_of(event, "F8"):
            self.close()

    @handler(nothing)
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _look(row: Seen) -> Look:
    return "current" if row.acting else "plain" if row.standing else "dim"


def _latest(seen: SeenEncounter) -> Line:
    for step in seen.latest():
        if told := [one.line for one in narrate_for_players(step) if one.layout in ("opening", "sentence")]:
            return join(" ", told)
    return ()


def _seen(state: Encounter, one: Combatant, emblem: int, acting: bool) -> Seen:
    own = state.sides[one.side].players
    marks: list[Part] = [Pill(terms.effect_name(effect), "effect") for effect in one.effects]
    if own:
        marks += [Pill(tr(terms.STATUSES[one.status]), "bad")] if one.status != "active" else []
        marks += [Pill(terms.wound(wound), "bad") for wound in one.wounds]
        marks += [Pill(terms.temporary(one.temporary), "good")] if one.temporary else []
        guards = one.bodyguards if state.rules.bodyguards else ()
        marks += [
            Pill(name_of(state, guard), "good") if can_step_in(state, guard) else Pill(f"× {name_of(state, guard)}")
            for guard in guards
        ]
    health = Bar(one.health, one.sheet.max_health) if own else muted(word_looks(one))
    name = line(Marker(emblem), Text(one.name, bold=acting))
    return Seen(id=one.id, name=name, health=line(health), marks=join(" ", marks), acting=acting, standing=one.standing)
