"""Rows and cells for combatants, shared by the preparation and fight tables."""

from collections import Counter
from collections.abc import Callable
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model.combatant import FALLEN, Combatant, Effect
from druzhina_core.model.commands import ChangeHealth, NameGroup
from druzhina_core.model.encounter import Clock, Encounter, Series
from druzhina_core.model.terms import total
from druzhina_core.rules.base.modifiers import defence_of
from druzhina_gui.desk.aiming import default_source
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_summary, effect_details
from druzhina_gui.narration.labels.moves import group_name
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.pieces import (
    Bar,
    Cell,
    Cells,
    Chip,
    Gauge,
    Hold,
    Line,
    Marker,
    Part,
    Pill,
    PillTone,
    Text,
    join,
    line,
    muted,
    plain,
)
from druzhina_gui.widgets.fields import read_level, read_whole
from druzhina_gui.widgets.rows.columns import Column, Look, Picked, Row, Typed
from druzhina_gui.widgets.rows.view import RowView

_FEW_GAUGES, _MOST_PIPS = 2, 6
FOLD_MARKS = (muted("▸  "), muted("▾  "))


class Fighter(Struct, frozen=True, kw_only=True):
    """Everything that a row shows, so that comparing two tells whether to repaint it."""

    id: int
    one: Combatant
    emblem: int
    side: str
    master: str = ""
    score: int | None = None
    acting: bool = False
    interrupted: bool = False
    series: Series | None = None
    outside_duel: bool = False
    clock: Clock | None = None
    prospect: str = ""  # Set while preparing.
    roll: Line | None = None  # Set while initiative or checks are being collected.
    opponents: tuple[str, ...] = ()
    share: int | None = None  # Of the proposal's actions; None for one who cannot be aimed at.
    within: int | None = None  # The row of their group.
    # Only for a group's row, whose `one` is its first standing member:
    members: "tuple[Fighter, ...]" = ()
    unfolded: bool = False
    chosen: tuple[int, ...] = ()

    @property
    def who(self) -> tuple[int, ...]:
        """Those whom the row stands for."""
        standing = tuple(row.id for row in self.members if row.one.standing)
        return standing or tuple(row.id for row in self.members) or (self.id,)


def emblems(state: Encounter) -> dict[int, int]:
    return {side: index for index, side in enumerate(state.sides)}


def fighters(state: Encounter, combatants: list[Combatant], rolls: dict[int, Line] | None = None) -> list[Fighter]:
    emblem = emblems(state)
    scores = {place.who: place.score for place in state.order}
    turns = state.turns if state.fighting else ()
    actor = turns[-1].who if turns else None
    interrupted = {turn.who for turn in turns[:-1]}
    series = {who: one for turn in turns for who, one in turn.series.items() if one.goes_on}
    rolls = rolls or {}
    return [
        Fighter(
            id=one.id,
            one=one,
            emblem=emblem[one.side],
            side=state.sides[one.side].name,
            master="" if one.master is None else state.name_of(one.master),
            score=scores.get(one.id),
            acting=one.id == actor,
            interrupted=one.id in interrupted,
            series=series.get(one.id),
            roll=rolls.get(one.id),
            clock=state.clocks.get(one.id),
            outside_duel=one.takes_part and state.is_outsider(one),
        )
        for one in combatants
    ]


def condition(one: Combatant, *, removable: bool = False, clock: Clock | None = None) -> Line:
    tone: PillTone = "bad" if one.status in FALLEN else "plain"
    pills: tuple[Part, ...] = (
        Pill(phrase(" · ", tr(terms.STATUSES[one.status]), _word_clock(clock)), tone) if one.status != "active" else "",
        Pill(tr("in reserve")) if one.reserve else "",
        *map(Pill, terms.disguise(one.hidden, one.alias)),
        Pill(terms.temporary(one.temporary), "good") if one.temporary else "",
        Pill(tr("took a wound"), "bad") if one.shielded else "",
        Pill(tr("dropped weapon"), "accent") if one.dropped else "",
        *(
            Chip(_effect_text(effect), "effect", ((one.id, effect.id),))
            if removable
            else Pill(_effect_text(effect), "effect")
            for effect in one.effects
        ),
        *(Pill(terms.wound(wound), "bad") for wound in one.wounds),
    )
    return join(" ", pills)


def _word_clock(clock: Clock | None) -> str:
    if clock is None:
        return ""
    return tr("steadied") if clock.steadied else plural("{n} round", "{n} rounds", clock.rounds)


def gauges(one: Combatant) -> list[Gauge]:
    """The resources that abilities share. One for each circle of spells would fill a row, so many are told by numbers."""
    resources, few = one.sheet.resources, len(one.sheet.resources) <= _FEW_GAUGES
    found = []
    for each in resources:
        left, most = one.sheet.left(each.name, one.spent), each.maximum
        amount = "●" * left + "○" * (most - left) if few and most <= _MOST_PIPS else f"{left}/{most}"
        found.append(Gauge(f"{each.name} {amount}", "accent", one.id, each.name))
    return found


def _effect_text(effect: Effect) -> str:
    left = str(effect.duration.left) if effect.duration else ""
    name = tr("summoned") if effect.binds else terms.effect_name(effect)
    return phrase(" · ", name, left, tr("held") if effect.held else "", tr("secret") if effect.secret else "")


def _own_state(one: Combatant, clock: Clock | None = None) -> Line:
    played = "" if one.by_app is None else Pill(tr("played by the app") if one.by_app else tr("played by hand"))
    hold = Hold(tr("holds: {ability}").format(ability=one.holding), "good", (), one.id) if one.holding else ""
    zombie = Pill(tr("zombie")) if one.raised_from is not None else ""
    own = (condition(one, removable=True, clock=clock), hold, zombie, *(gauges(one) if one.takes_part else ()))
    return join(" ", (*own, Pill(tr("own tactics")) if one.tactics else "", played))


def _group_state(members: tuple[Fighter, ...]) -> Line:
    """Each condition once, with how many bear it."""
    borne: dict[str, list[tuple[int, int]]] = {}
    for row in members:
        for effect in row.one.effects if row.one.status == "active" else ():
            name = _effect_text(effect if effect.binds else replace(effect, duration=None))
            borne.setdefault(name, []).append((row.id, effect.id))
    others = Counter(piece for row in members for piece in _own_state(row.one) if type(piece) is Pill)
    chips = [Chip(f"{name} ({len(effects)})", "effect", tuple(effects)) for name, effects in borne.items()]
    return join(" ", (*chips, *(Pill(f"{pill.text} ({count})", pill.tone) for pill, count in others.items())))


def _name_cell(row: Fighter) -> Line:
    if not row.members:
        return line(
            "      " if row.within else "", token_of(row.one.sheet, row.emblem, 24), Text(row.one.name, bold=row.acting)
        )
    name = group_name(row.one.group, len(row.who))
    return line(Marker(row.emblem), FOLD_MARKS[row.unfolded], Text(name, bold=row.acting))


def _health_cell(row: Fighter) -> Part:
    def bar(one: Combatant) -> Bar:
        return Bar(one.health, one.sheet.max_health)

    ringed = () if row.chosen == row.who else row.chosen
    cells = tuple(Cell(each.id, bar(each.one), each.one.standing, each.id in ringed) for each in row.members)
    return Cells(cells) if cells else bar(row.one)


def _health_text(row: Fighter) -> str:
    return str(next((each.one for each in row.members if each.id in row.chosen), row.one).health)


def _state_cell(row: Fighter) -> Part:
    series = row.series
    parts: tuple[Part, ...] = (
        Pill(tr("turn interrupted"), "accent") if row.interrupted else "",
        Pill(tr("series: {done} of {length}").format(done=series.done, length=series.length), "good") if series else "",
        Pill(tr("not in the duel")) if row.outside_duel else "",
        _group_state(row.members) if row.members else _own_state(row.one, row.clock),
        Pill(row.prospect, "accent") if row.prospect else "",
        muted(tr("master: {master}").format(master=row.master)) if row.master else "",
    )
    return join(" ", parts)


def _defence_cell(row: Fighter) -> Part:
    defences = {total(defence_of(each.one)) for each in row.members if each.one.standing}
    if len(defences) > 1:
        return f"{terms.number(min(defences))}–{terms.number(max(defences))}"
    parts = defence_of(row.one)
    working = terms.number(parts[0].value) + "".join(arithmetic.addend(term.value) for term in parts[1:])
    return line(terms.number(total(parts)), muted(f" {working.replace(' ', '')}") if parts[1:] else "")


def _about(row: Fighter) -> str:
    return phrase("\n", row.side, *map(ability_summary, row.one.sheet.abilities), row.one.sheet.notes[:500])


def look(row: Fighter) -> Look:
    return "current" if row.acting else "plain" if row.one.standing else "dim"


class FighterColumns:
    """An edit applies to all selected rows when the edited row is among them."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def targets(self, row: Fighter) -> tuple[int, ...]:
        return self.desk.selection if row.chosen or row.id in self.desk.selection else row.who

    def edit(self, row: Fighter, field: str, value: object) -> bool:
        return self.desk.edit(self.targets(row), **{field: value})

    def whole(self, field: str, value: Callable[[Fighter], int]) -> Typed[Fighter]:
        return Typed(lambda row: str(value(row)), lambda row, text: self.edit(row, field, read_whole(text, field)))

    def picked(self, field: str, labels: dict[str, str], value: Callable[[Fighter], str]) -> Picked[Fighter]:
        return Picked(
            lambda row: terms.options(labels),
            lambda row: [value(row)],
            lambda row, new: self.edit(row, field, new),
        )

    def name(self) -> Column[Fighter]:
        return Column(
            "name",
            tr("Name"),
            130,
            _name_cell,
            Typed(lambda row: row.one.group if row.members else row.one.name, self._rename),
            stretch=2,
            tip=_about,
        )

    def _rename(self, row: Fighter, text: str) -> bool:
        return self.desk.do(NameGroup(row.one.id, text)) if row.members else self.desk.edit([row.id], name=text)

    def level(self) -> Column[Fighter]:
        def text(row: Fighter) -> str:
            return terms.level(row.one.sheet.level)

        editor = Typed(text, lambda row, typed: self.edit(row, "level", read_level(typed)))
        return Column("level", tr("Lvl"), 36, text, editor)

    def health(self) -> Column[Fighter]:
        return Column(
            "health",
            tr("Health"),
            104,
            _health_cell,
            Typed(_health_text, self._save_health),
            tip=lambda row: tr("Type 12 to set it, −5 or +5 to change it, 12/20 to set the maximum too."),
        )

    def _save_health(self, row: Fighter, text: str) -> bool:
        text = text.strip()
        if text[:1] in ("+", "-", "−") and text[1:]:
            amount = parse_sum(str(read_whole(text[1:], "health"))).rolled(())
            who = self.targets(row)
            return self.desk.do(ChangeHealth(who, text[0] == "+", amount, by=default_source(self.desk.state, who)))
        health, slash, maximum = text.partition("/")
        changes = {"health": read_whole(health, "health")}
        if slash or (self.desk.state.stage == "prep" and changes["health"] > row.one.sheet.max_health):
            changes["max_health"] = read_whole(maximum or health, "max_health")
        return self.desk.edit(self.targets(row), **changes)

    def defence(self) -> Column[Fighter]:
        return Column(
            "defence",
            tr("Defence"),
            74,
            _defence_cell,
            self.whole("defence", lambda row: row.one.sheet.defence),
            tip=lambda row: plain(arithmetic.explained(defence_of(row.one))),
        )

    def state(self, width: int) -> Column[Fighter]:
        def tip(row: Fighter) -> str:
            effects = [one for each in row.members or (row,) for one in each.one.effects]
            return "\n".join(
                dict.fromkeys(f"{terms.effect_name(one)}: {effect_details(one, self.desk.state)}" for one in effects)
            )

        editor = self.picked("status", terms.STATUSES, lambda row: row.one.status)
        return Column("state", tr("State"), width, _state_cell, editor, stretch=3, tip=tip)


class SharedSelectionView(RowView[Row]):
    """A table of combatants, whose selection is the desk's."""

    def __init__(self, desk: Desk, name: str, columns: list[Column[Row]], **options: Any) -> None:
        super().__init__(name, columns, desk.guard, **options)
        self.desk = desk
        self.selection_changed.connect(self._tell_desk)
        self.clicked.connect(self._tell_desk)  # A click on the selected row chooses it anew.
        desk.selection_changed.connect(self._follow_desk)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)

    def _show_menu(self, at: QPoint) -> None:
        self.desk.window.show_row_menu(self.viewport().mapToGlobal(at))

    def _edits_several(self) -> bool:
        return len(self.desk.selection) > 1

    def show_rows(self, rows: list[Row]) -> None:
        self.set_rows(rows)
        self._follow_desk()

    def _tell_desk(self) -> None:
        self.desk.select([cast(int, row.id) for row in self.selected()])

    def _follow_desk(self) -> None:
        if self.isVisible():
            self.select(self.desk.selection)
