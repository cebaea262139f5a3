"""The players' window. It knows the encounter only through their view of it."""

from collections import Counter

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Clock, Encounter
from druzhina_core.rules.battle.bodyguards import can_step_in, name_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log.groups import place_name
from druzhina_gui.narration.pieces import Bar, Line, Part, Pill, Text, join, line, muted, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.sight import word_all_looks, word_looks
from druzhina_gui.narration.players.story import latest_news
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import column, row
from druzhina_gui.widgets.pressing import is_press_of
from druzhina_gui.widgets.rows.columns import Column, Look
from druzhina_gui.widgets.rows.view import RowView

_NEWS_ROWS = 5
_TOKEN_SIZE = 36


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
        self.tally, self.news = LineLabel(22), LineLabel(20, rows=_NEWS_ROWS)
        columns: list[Column[Seen]] = [
            Column("turn", "", 40, lambda row: "▶" if row.acting else ""),
            Column("name", "", 330, lambda row: row.name, stretch=1),
            Column("health", "", 260, lambda row: row.health),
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
        turn = tr("Turn: {name}").format(name=place_name(actor, state)) if actor else ""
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
        units: dict[object, list[Combatant]] = {}
        for one in shown:
            units.setdefault(one.unit, []).append(one)
        # Those who are gone for good must not push the living off the screen.
        ranks = sorted(units.values(), key=lambda members: not any(one.takes_part for one in members))
        emblems = {side: index for index, side in enumerate(state.sides)}
        rows = [_row(state, members, emblems[members[0].side], actor) for members in ranks]
        self.view.set_rows(rows)
        self.view.reveal(next((one.id for one in rows if one.acting), None))
        news = latest_news(seen.latest()) if seen else []
        self.news.show_line(join(" · " if news[_NEWS_ROWS:] else "\n", news))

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


def _row(state: Encounter, members: list[Combatant], emblem: int, actor: int | None) -> Seen:
    first, acting = members[0], any(one.id == actor for one in members)
    if not members[1:]:
        return _seen(state, first, emblem, acting)
    standing = sum(one.standing for one in members)
    count = tr("{n} of {all} standing").format(n=standing, all=len(members))
    borne = Counter(
        name for one in members if one.takes_part for name in dict.fromkeys(map(terms.effect_name, one.effects))
    )
    marks: list[Part] = [Pill(f"{name} ×{bearers}", "effect") for name, bearers in borne.items()]
    if state.sides[first.side].players:
        health = line(Bar(sum(one.health for one in members), sum(one.sheet.max_health for one in members)))
        marks.insert(0, muted(count))
        wounds = Counter(terms.wound(wound) for one in members if one.takes_part for wound in one.wounds)
        marks += [Pill(f"{name} ×{bearers}", "bad") for name, bearers in wounds.items()]
    else:
        health = line(muted(count))
        marks.insert(0, muted(word_all_looks([one for one in members if one.standing] or members)))
    name = line(token_of(first.sheet, emblem, _TOKEN_SIZE), Text(first.group, bold=acting))
    return Seen(id=first.id, name=name, health=health, marks=join(" ", marks), acting=acting, standing=standing > 0)


def _clock(clock: Clock) -> tuple[str, ...]:
    """A14. The screen is read from afar, so the rolls are marks."""
    if clock.steadied:
        return (tr("steadied"),)
    return plural(
        "{n} round", "{n} rounds", clock.rounds
    ) if clock.rounds else "", "✓" * clock.passes + "×" * clock.failures


def _seen(state: Encounter, one: Combatant, emblem: int, acting: bool) -> Seen:
    own = state.sides[one.side].players
    marks: list[Part] = [Pill(terms.effect_name(effect), "effect") for effect in one.effects]
    if own:
        marks += [Pill(tr(terms.STATUSES[one.status]), "bad")] if one.status != "active" else []
        marks += [Pill(words, "bad") for words in _clock(state.clocks.get(one.id, Clock())) if words]
        marks += [Pill(tr("holds “{ability}”").format(ability=one.holding), "accent")] if one.holding else []
        marks += [Pill(f"{it.name} {one.sheet.left(it.name, one.spent)}/{it.maximum}") for it in one.sheet.resources]
        marks += [Pill(terms.wound(wound), "bad") for wound in one.wounds]
        marks += [Pill(terms.temporary(one.temporary), "good")] if one.temporary else []
        guards = one.bodyguards if state.rules.bodyguards else ()
        marks += [
            Pill(name_of(state, guard), "good") if can_step_in(state, guard) else Pill(f"× {name_of(state, guard)}")
            for guard in guards
        ]
    health = Bar(one.health, one.sheet.max_health) if own else muted(word_looks(one))
    name = line(token_of(one.sheet, emblem, _TOKEN_SIZE), Text(one.name, bold=acting))
    return Seen(id=one.id, name=name, health=line(health), marks=join(" ", marks), acting=acting, standing=one.standing)
