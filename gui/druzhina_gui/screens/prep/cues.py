"""Writing cues, and the table of those that are prepared."""

import re
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.commands import FireCue, RemoveCue, SetCue
from druzhina_core.model.cue import Cue
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.log.cues import word_brought, word_moment
from druzhina_gui.narration.pieces import Icon, Part, line, muted
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, read_whole
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.widgets.search_picker import SearchPicker

_TRIGGERS = {
    "round": later("at the start of a round"),
    "battle_turn": later("at the start of a battle turn"),
    "initiative": later("each round, at an initiative"),
    "half": later("at half health"),
    "falls": later("when someone falls"),
    "hand": later("by hand"),
}
_COUNTED = ("round", "battle_turn", "initiative")  # The triggers that take a number.
_WATCHING = ("half", "falls")  # Those that take a combatant.
_SPOKEN = re.compile(r"\s*(?:(round|раунд)|(turn|ход))?\s*([0-9]{1,4})\s*:\s*(.*)", re.IGNORECASE)


def _selected_foes(desk: Desk) -> set[int]:
    """Those whom a new cue would send to the reserve: only before the start, and never the last on the field."""
    state = desk.state
    foes = {one.id for one in state.combatants.values() if one.standing and not state.sides[one.side].players}
    return foes.intersection(desk.selection) if state.stage == "prep" and foes.difference(desk.selection) else set()


class CueForm(DeskForm):
    """A new cue brings the selected."""

    def __init__(self, desk: Desk, cue: Cue | None = None) -> None:
        super().__init__(desk, tr("A cue: a note that comes up at its moment, and can bring reserves"), tr("Save"))
        state = desk.state
        reserves = tuple(one.id for one in desk.selected() if one.reserve)
        next_round = state.round + 1 if state.round else 2
        self._cue = cue or Cue("", "round", next_round, next(iter(desk.selection), None), reserves)
        self._brings = {who for who in self._cue.brings if who in state.combatants}
        self._offered = set() if cue else _selected_foes(desk)  # Until the GM picks for themselves.
        self.text = Input(tr("What happens"), tr("round 3: the wolves come"))
        self.text.setText(self._cue.text)
        self.text.textEdited.connect(self._read_the_moment)
        self.when = Picker(tr("When"), lambda: terms.options(_TRIGGERS), self._show_trigger)
        self.number = Input(tr("Number"), width=56)
        self.number.setText(str(self._cue.number))
        self.who = SearchPicker(tr("Who"), lambda: terms.by_name(desk.state.in_order()))
        self.who.show_value(self._cue.who)
        self.brings = SearchPicker(tr("Brings"), self._candidates, self._toggle)
        for picker in (self.who, self.brings):
            picker.setMaximumWidth(px(260))
        self.lay_out([(self.text, 1), self.when, self.number, self.who], self.brings)
        self._show_trigger(self._cue.when)

    def submit(self) -> bool:
        spoken = _SPOKEN.fullmatch(self.text.text())
        counted = self.when.value in _COUNTED
        cue = replace(
            self._cue,
            text=spoken[4] if spoken and counted else self.text.text(),
            when=self.when.value,
            number=read_whole(self.number.text(), "number") if counted else 1,
            who=self.who.value if self.when.value in _WATCHING else None,
            brings=tuple(sorted(self._brings)),
        )
        sent = tuple(who for who in cue.brings if not self.desk.state.get(who).reserve)
        if not self.desk.do(SetCue(cue)):
            return False
        if sent and self.desk.state.stage == "prep":
            names = names_of(sent, self.desk.state)
            self.desk.notified.emit(tr("In reserve until the cue: {names}.").format(names=names), False)
        return True

    def _read_the_moment(self, text: str) -> None:
        if spoken := _SPOKEN.fullmatch(text):
            self.number.setText(spoken[3])
            if spoken[1] or spoken[2]:
                self._show_trigger("round" if spoken[1] else "battle_turn")

    def _show_trigger(self, when: str) -> None:
        self.when.show_value(when)
        for field, used in ((self.number, when in _COUNTED), (self.who, when in _WATCHING)):
            (field.parentWidget() or field).setVisible(used)
        # A lair's action, or a cue that watches the selected, needs them on the field.
        arrival = when in ("round", "battle_turn", "hand")
        self._brings = self._brings | self._offered if arrival else self._brings - self._offered
        self._show_brought()

    def _candidates(self) -> Options:
        """Before the start anyone can be sent to the reserve. Copies can be taken all at once."""
        state = self.desk.state
        able = [one for one in state.in_order() if one.reserve or state.stage == "prep" or one.id in self._brings]
        kinds: dict[str, tuple[int, ...]] = {}
        for one in able:
            if one.name.startswith(one.sheet.name):
                kinds[one.sheet.name] = (*kinds.get(one.sheet.name, ()), one.id)
        groups = [(f"{name} ×{len(who)}", who) for name, who in kinds.items() if who[1:]]
        options = (*groups, *((one.name, (one.id,)) for one in able))
        return [("✓ " * self._brings.issuperset(who) + name, who) for name, who in options]

    def _toggle(self, who: tuple[int, ...]) -> None:
        self._brings = self._brings - set(who) if self._brings.issuperset(who) else self._brings | set(who)
        self._offered = set()
        self._show_brought()

    def _show_brought(self) -> None:
        names = names_of(tuple(sorted(self._brings)), self.desk.state) or "—"
        self.brings.show_value(None, f"{tr('Brings')}: {names}")


class CueRow(Struct, frozen=True):
    id: int
    cue: Cue
    moment: str
    brought: str
    running: bool


def _moment(row: CueRow) -> Part:
    return line(Icon("check", "good", "✓ ") if row.cue.fired else Icon("hourglass"), row.moment)


class CuesView(RowView[CueRow]):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        change: Clicked[CueRow] = Clicked(lambda row: desk.window.open_form(CueForm(desk, row.cue)))
        fire = Clicked(self._fire)
        remove: Clicked[CueRow] = Clicked(lambda row: desk.do(RemoveCue(row.id)))
        columns: list[Column[CueRow]] = [
            Column("when", tr("Cue"), 150, _moment, change, stretch=1),
            Column("text", tr("What happens"), 200, lambda row: row.cue.text, change, stretch=4),
            Column("brings", tr("Brings"), 130, lambda row: row.brought or muted("—"), change, stretch=2),
            Column(
                "fire",
                "",
                30,
                lambda row: Icon("play", "accent", "▶") if row.running else "",
                fire,
                tip=lambda row: tr("Bring it up now"),
            ),
            Column("remove", "", 30, lambda row: Icon("x", words="×"), remove, tip=lambda row: tr("Remove")),
        ]
        super().__init__(tr("Cues"), columns, desk.guard, row_height=28)
        attach_menu(self, self._choices, desk.guard)
        self.on_delete = lambda: [remove.save(row) for row in self.selected()]

    def refresh(self) -> None:
        state = self.desk.state
        cues, running = state.cues.values(), state.stage == "running"
        rows = [CueRow(cue.id, cue, word_moment(cue, state), word_brought(cue, state), running) for cue in cues]
        self.set_rows(rows)
        self.fit_rows(1, 3)
        self.setVisible(bool(state.cues))

    def _choices(self) -> Choices:
        desk = self.desk
        writing = (tr("Write a cue"), lambda: desk.window.open_form(CueForm(desk)))
        if not (selected := self.selected()):
            return [writing]
        row = selected[0]
        return [
            (tr("Change the cue"), lambda: desk.window.open_form(CueForm(desk, row.cue))),
            *[(tr("Bring it up now"), partial(self._fire, row))] * row.running,
            ("", None),
            writing,
            (tr("Remove"), self.on_delete),
        ]

    def _fire(self, row: CueRow) -> None:
        if self.desk.do(FireCue(row.id)):
            self.desk.window.show_screen("fight" if self.desk.state.round else "battle")
