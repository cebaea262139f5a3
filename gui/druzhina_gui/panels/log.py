"""The log beside the table. It follows the journal's head, so undone actions leave it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor

from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import LetGo, Use
from druzhina_core.model.figure import Figure
from druzhina_core.play.figures import Corrections, correction_of, corrections, figures_of
from druzhina_core.play.holds import shaken_holds
from druzhina_core.play.journal import Entry
from druzhina_gui import theme
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.battle_brief import folded
from druzhina_gui.narration.log.cues import as_corrected, with_corrections
from druzhina_gui.narration.log.highlights import fallen
from druzhina_gui.narration.log.runs import summed
from druzhina_gui.narration.log.story import Paragraph, narrate
from druzhina_gui.narration.pieces import line, muted, plain
from druzhina_gui.panels.log_text import LogText, write, write_offer
from druzhina_gui.widgets.buttons import Button, popup
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.layouts import column

# Only the latest entries are laid out, so a long fight opens and plays as fast as a short one. A run counts as one.
_PAGE = 60  # More than a panelful, although passing the turn writes no line.
_MOST_OFFERED = 30


class _Passage(Struct, frozen=True):
    """The words for one entry, or the sum of a run's."""

    at: int  # In the document.
    entries: range
    is_sum: bool = False


class _Telling(Struct, frozen=True):
    """One entry, or all those of one run. It is written, and taken out, whole."""

    start: int
    entries: Sequence[Entry]
    at: int

    @property
    def stop(self) -> int:
        return self.start + len(self.entries)


class Log(Screen):
    def __init__(self, desk: Desk, with_arithmetic: bool) -> None:
        super().__init__(desk)
        self._with_arithmetic = with_arithmetic
        self._corrected: Corrections = {}
        self._shaken: set[tuple[int, int]] = set()
        self._wanted = _PAGE
        self._with_preparation = False
        self._floor = 0  # Nothing before this entry is told.
        self._began: tuple[int, Entry | None] = (0, None)
        self.text = LogText()
        self.text.setOpenLinks(False)
        self.text.let_go.connect(self._let_go)
        self.text.named.connect(self._select)
        self.text.clicked.connect(self._unfold)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.text.customContextMenuRequested.connect(self._offer)
        self.text.setToolTip(
            tooltip(tr("A click shows the dice. A right click corrects the line, or undoes back to it."))
        )
        self.text.setAccessibleName(tr("Log"))
        self.text.setFont(theme.font(12))
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.text.setUndoRedoEnabled(False)
        self.text.document().setDocumentMargin(0)
        self.text.setPlaceholderText(tr("Every action will be written here."))
        self.text.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)
        self.text.verticalScrollBar().valueChanged.connect(self._offer_earlier)
        self.earlier = Button(tr("Show earlier"), self._show_earlier)
        self.setLayout(column(self.earlier, self.text))
        self._start_over()
        desk.opened.connect(self._start_over)

    def refresh(self) -> None:
        session = self.desk.session
        if session is None:
            return
        entries, head = session.history.entries, session.head
        floor, self._floor = self._floor, 0 if self._with_preparation else self._beginning()
        page = max(self._floor, _start_of_page(entries, head, self._wanted))
        running_out = self._first > max(self._floor, _start_of_page(entries, head, _PAGE // 2))
        if floor != self._floor or self._written() < page or running_out or len(self._shown) > 4 * self._wanted:
            self._clear(page)
        corrected = corrections(entries[self._first : head])
        changed = [step for (step, _), _ in corrected.items() ^ self._corrected.items()]
        shaken = shaken_holds(session.state, entries, self._first, head)
        changed += [step for step, _ in shaken ^ self._shaken]
        self._corrected, self._shaken = corrected, shaken
        self._write_from(min(changed, default=head))
        self._following = True
        self._keep_to_the_end()

    def _beginning(self) -> int:
        """The entry with which the fight began, or 0 while it is being prepared."""
        session = self.desk.session
        if session is None or session.state.stage == "prep":
            return 0
        history, (at, entry) = session.history, self._began
        if at >= session.head or history.entries[at] is not entry:
            at = bisect_left(range(1, session.head), True, key=lambda stop: history.state_at(stop).stage != "prep")
            self._began = at, history.entries[at]
        return at

    def _switch_preparation(self) -> None:
        self._with_preparation = not self._with_preparation
        self.refresh()

    def _select(self, who: int) -> None:
        if one := self.desk.state.combatants.get(who):
            self.desk.select([one.id])

    def _write_from(self, changed: int) -> None:
        """Also whatever has been undone, replaced or played on since it was written."""
        assert self.desk.session
        history, head = self.desk.session.history, self.desk.session.head
        entries = history.entries
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        while self._shown and not _stands(self._shown[-1], entries, head, changed):
            last = self._shown.pop()
            pairs = enumerate(last.entries, last.start)
            self._unfolded -= {at for at, entry in pairs if at >= head or entries[at] is not entry}
            self._opened -= {last.start} if last.start >= head else set()
            while self._passages and self._passages[-1].entries.start >= last.start:
                self._passages.pop()
            cursor.setPosition(last.at, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        start = self._written()
        happenings = history.events(start, head) if start < head else iter(())
        while start < head:
            telling = _Telling(start, entries[start : _end_of_telling(entries, start, head)], cursor.position())
            self._shown.append(telling)
            self._tell(cursor, telling, happenings)
            start = telling.stop
        cursor.endEditBlock()

    def _tell(self, cursor: QTextCursor, telling: _Telling, happenings: Iterator[Happening]) -> None:
        pairs = enumerate(telling.entries, telling.start)
        steps = {at: list(islice(happenings, len(entry.events))) for at, entry in pairs if entry.events}
        several = sum(isinstance(entry.command, Use) for entry in telling.entries if entry.events) > 1
        if several:
            is_open = self._is_open(telling.start)
            self._passages.append(_Passage(cursor.position(), range(telling.start, telling.stop), is_sum=True))
            sums = summed(as_corrected(step, at, self._corrected) for at, step in steps.items())
            self._write_all(cursor, [_marked(one, "▾" if is_open else "▸") for one in sums], {} if is_open else steps)
            if not is_open:
                return
        for at, step in steps.items():
            self._passages.append(_Passage(cursor.position(), range(at, at + 1)))
            # The sum above has the round's heading already.
            told = self._paragraphs(step, at)
            told = [replace(one, layout="aside") if several and one.layout == "heading" else one for one in told]
            self._write_all(cursor, told, {at: step}, indented=several)

    def _write_all(
        self,
        cursor: QTextCursor,
        told: Sequence[Paragraph],
        steps: Mapping[int, list[Happening]],
        *,
        indented: bool = False,
    ) -> None:
        """A holder whom these steps hurt can let go from the last line that names them."""
        state, offers = self.desk.state, dict[int, list[Combatant]]()
        for holder in map(state.get, sorted({who for at, who in self._shaken if at in steps})):
            offers.setdefault(_last_naming(told, holder), []).append(holder)
        happenings = list(chain.from_iterable(steps.values()))
        falls = {_last_naming(told, one) for one in fallen(happenings)}
        names = {one.name: one.id for one in happenings[-1][2].combatants.values()} if happenings else {}
        for at, one in enumerate(told):
            write(cursor, one, names, indented=indented, fall=at in falls)
            for holder in offers.get(at, ()):
                write_offer(cursor, holder)

    def _let_go(self, who: int) -> None:
        self.desk.do(LetGo(who))

    def _is_open(self, run: int) -> bool:
        return self._with_arithmetic != (run in self._opened)

    def _written(self) -> int:
        return self._shown[-1].stop if self._shown else self._first

    def _passage_at(self, at: int) -> _Passage | None:
        index = bisect_left(self._passages, max(at, 1), key=lambda passage: passage.at) - 1
        return self._passages[index] if index >= 0 else None

    def _paragraphs(self, step: list[Happening], position: int) -> list[Paragraph]:
        if self._with_arithmetic != (position in self._unfolded):
            return with_corrections(narrate(step), step, position, self._corrected)
        return [_marked(one, "▸") for one in with_corrections(folded(step), step, position, self._corrected)]

    def _offer(self, at: QPoint) -> None:
        desk, session = self.desk, self.desk.session
        passage = self._passage_at(self.text.cursorForPosition(at).position())
        if session is None or passage is None:
            return
        start, stop = passage.entries.start, passage.entries.stop
        options: list[tuple[str, Callable[[], object]]] = []
        if passage.is_sum and not self._is_open(start):
            options.append((tr("Show the blows, to correct one"), partial(self._toggle, passage)))
        step = [] if passage.is_sum else list(session.history.events(start, stop))
        for figure in figures_of(step, start, self._corrected)[:_MOST_OFFERED]:
            words = tr("Correct the healing: {name}, {n}") if figure.healing else tr("Correct the damage: {name}, {n}")
            if figure.who in desk.state.combatants:
                text = words.format(name=desk.state.name_of(figure.who), n=figure.amount)
                options.append((text, partial(self._correct, figure)))
        if stop < session.head:
            options.append((tr("Undo all that came after"), partial(desk.play, lambda session: session.undo_to(stop))))
        if self._beginning():
            words = tr("Hide the preparation") if self._with_preparation else tr("Show the preparation")
            options.append((words, self._switch_preparation))
        options.append((tr("Copy"), self.text.copy))
        popup(self, self.text.viewport().mapToGlobal(at), options, lambda run: run())

    def _correct(self, figure: Figure) -> None:
        self.desk.play(lambda session: session.do(correction_of(figure, session.history, session.head)))

    def _unfold(self, at: int) -> None:
        if passage := self._passage_at(at):
            self._toggle(passage)

    def _toggle(self, passage: _Passage) -> None:
        bar = self.text.verticalScrollBar()
        scrolled, at_the_end = bar.value(), bar.value() == bar.maximum()
        toggled = self._opened if passage.is_sum else self._unfolded
        toggled ^= {passage.entries.start}
        # The blows come into sight under their sums. The end of a long run would push those out.
        self._following = at_the_end and not passage.is_sum
        self._write_from(passage.entries.start)
        if passage.is_sum and self._is_open(passage.entries.start):
            document = self.text.document()
            scrolled = int(document.documentLayout().blockBoundingRect(document.findBlock(passage.at + 1)).top())
        bar.setValue(bar.maximum() if self._following else scrolled)

    def _start_over(self) -> None:
        self._unfolded: set[int] = set()
        self._opened: set[int] = set()  # Runs, by where they start.
        self._wanted = _PAGE
        self._following = True
        self._with_preparation, self._floor = False, 0
        self._clear(0)

    def _clear(self, first: int) -> None:
        self._first = first
        self._shown: list[_Telling] = []
        self._passages: list[_Passage] = []
        self.text.clear()
        # Each coming or going of the bar would wrap the whole page again.
        policy = Qt.ScrollBarPolicy
        self.text.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if first > self._floor else policy.ScrollBarAsNeeded
        )
        self._offer_earlier()

    def _show_earlier(self) -> None:
        if session := self.desk.session:
            self._wanted = len(self._shown) + 10 * _PAGE
            self._clear(max(self._floor, _start_of_page(session.history.entries, session.head, self._wanted)))
        self.refresh()
        self._following = False
        self.text.verticalScrollBar().setValue(0)

    def _keep_to_the_end(self) -> None:
        if self._following:
            bar = self.text.verticalScrollBar()
            bar.setValue(bar.maximum())
        self._offer_earlier()

    def _offer_earlier(self) -> None:
        # The button's own room must not count as scrolling, or it would come and go without end.
        bar, own_room = self.text.verticalScrollBar(), self.text.y()
        self.earlier.setVisible(self._first > self._floor and (bar.value() == 0 or bar.maximum() <= own_room))


def _start_of_page(entries: Sequence[Entry], head: int, tellings: int) -> int:
    run = 0
    for position in range(head, 0, -1):
        entry = entries[position - 1]
        if not (run and (entry.run == run or entry.move != "step")):
            if not tellings:
                return position
            tellings, run = tellings - 1, entry.run
    return 0


def _end_of_telling(entries: Sequence[Entry], start: int, head: int) -> int:
    """A run takes in the players' answers between its steps."""
    run, stop = entries[start].run, start + 1
    for position in range(stop, head if run else 0):
        if entries[position].run == run:
            stop = position + 1
        elif entries[position].move == "step":
            break
    return stop


def _stands(telling: _Telling, entries: Sequence[Entry], head: int, changed: int) -> bool:
    """Entries change only at the end, so the last vouches for the rest."""
    if telling.stop > min(head, changed) or entries[telling.stop - 1] is not telling.entries[-1]:
        return False
    # An answer has no words, and the run before it may have gone on.
    return (
        any(entry.events for entry in telling.entries) and _end_of_telling(entries, telling.start, head) == telling.stop
    )


def _last_naming(told: Sequence[Paragraph], who: Combatant) -> int:
    naming = (at for at, one in enumerate(told) if one.layout != "aside" and who.name in plain(one.line))
    return max(naming, default=len(told) - 1)


def _marked(paragraph: Paragraph, mark: str) -> Paragraph:
    is_heading = paragraph.layout == "heading"
    return paragraph if is_heading else replace(paragraph, line=line(paragraph.line, muted(f"\u00a0{mark}")))
