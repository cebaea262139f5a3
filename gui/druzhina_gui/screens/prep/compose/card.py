"""One offer: its verdict, its lines and what it would pay."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QFrame, QSizePolicy

from druzhina_core.analysis.composing.line_ups import Frame, Line, Offer
from druzhina_core.model.sheet import Sheet
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.pieces import Icon, Part, Stack, Text, line, muted
from druzhina_gui.narration.prompts.verdicts import counted, explain_pay, word_pay, word_risk, word_scale, word_verdict
from druzhina_gui.theme import GAP, TIGHT
from druzhina_gui.widgets.buttons import Button, Options
from druzhina_gui.widgets.labels import LineLabel, restyle
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.columns import Clicked, Column
from druzhina_gui.widgets.rows.menu import Choices, attach_menu
from druzhina_gui.widgets.rows.model import Guard
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.widgets.search_picker import SearchPopup

_FOES = 1  # The colour of the second side.


class LineRow(Struct, frozen=True):
    id: str
    line: Line
    pinned: bool


def word_size(sheet: Sheet) -> str:
    return tr("level {level}, health {health}").format(level=terms.level(sheet.level), health=sheet.max_health)


def _creature(row: LineRow) -> Part:
    sheet = row.line.sheet
    words = Stack(line(counted(sheet.name, row.line.count)), line(muted(word_size(sheet))))
    return line(token_of(sheet, _FOES), words)


def _pin(row: LineRow) -> Part:
    return Icon("lock", "accent", tr("Pinned")) if row.pinned else Icon("lock-open", words=tr("Pin"))


class OfferCard(QFrame):
    """`redraw` asks for another offer within a frame."""

    def __init__(
        self,
        key: str,
        guard: Guard,
        take: Callable[[], object],
        redraw: Callable[[Frame], object],
        creatures: Callable[[], Options],
    ) -> None:
        super().__init__()
        self.offer: Offer | None = None
        self.pinned: tuple[Line, ...] = ()
        self._redraw, self._creatures = redraw, creatures
        self._tools = (
            ("pin", tr("Pin: it stays as it is when you draw again"), _pin, self._toggle_pin),
            ("swap", tr("Swap for another creature…"), lambda row: Icon("arrow-left-right"), self._pick),
            ("again", tr("Draw this line again"), lambda row: Icon("dices"), self._draw_again),
        )
        columns: list[Column[LineRow]] = [Column("creature", "", 100, _creature, stretch=1)]
        for name, tip, cell, run in self._tools:
            columns.append(Column(name, "", 28, cell, Clicked(run), tip=partial(lambda tip, row: tip, tip)))
        self.view = RowView(tr("Foes"), columns, guard, row_height=40, one_at_a_time=True)
        self.view.set_rows([])
        self.view.fit_rows(3, 3)
        attach_menu(self.view, self._choices, guard)
        self.verdict, self.risk, self.pay = LineLabel(14), LineLabel(12, rows=2), LineLabel(12, rows=2)
        self.verdict.hint = word_scale()
        self.take = Button(tr("Take"), take, key)
        self.take.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setObjectName("strip")
        parts = (self.verdict, self.risk, self.view, self.pay, self.take)
        self.setLayout(column(*parts, gap=TIGHT, margins=(GAP, GAP)))

    def show_offer(self, offer: Offer, *, reaches: bool) -> None:
        self.offer = offer
        missed = Text(f"{tr('The nearest that was found.')} ", "accent") if not reaches else ""
        self.verdict.show_line(word_verdict(offer.judgement))
        self.risk.show_line(missed, muted(terms.capital(word_risk(offer.judgement))))
        self.pay.show_line(word_pay(offer.state))
        self.pay.hint = explain_pay(offer.state)
        self._show_lines()

    def show_nothing(self, title: str, why: str = "") -> None:
        self.offer = None
        self.verdict.show_line(muted(title))
        self.risk.show_line(why)
        self.pay.show_line()
        self._show_lines()

    def show_failure(self, why: str) -> None:
        """The offer stays as it was."""
        self.risk.show_line(Text(why, "accent"))

    def set_default(self, default: bool) -> None:
        self.take.set_primary(default)
        restyle(self, "asking", default)

    def _show_lines(self) -> None:
        lines = self.offer.lines if self.offer else self.pinned
        self.view.set_rows([LineRow(one.sheet.name, one, one in self.pinned) for one in lines])
        self.view.fit_rows(3, 3)
        self.take.setEnabled(self.offer is not None)

    def _choices(self) -> Choices:
        return [(tip, partial(run, row)) for row in self.view.selected() for _, tip, _, run in self._tools]

    def _toggle_pin(self, row: LineRow) -> None:
        self.pinned = tuple(one.line for one in self.view.rows.rows if one.pinned != (one.id == row.id))
        self._show_lines()

    def recounted(self) -> Frame:
        """The frame that keeps the creatures on offer, if there are any yet."""
        kept = tuple(one.sheet for one in self.offer.lines if one not in self.pinned) if self.offer else ()
        return Frame(self.pinned, kept, draws=0 if self.offer else None)

    def _pick(self, row: LineRow) -> None:
        here = {one.id for one in self.view.rows.rows}
        options = [(words, sheet) for words, sheet in self._creatures() if sheet.name not in here]
        SearchPopup(self.verdict, options, lambda sheet: self._replace(row, sheet), None)

    def _draw_again(self, row: LineRow) -> None:
        self._replace(row, None)

    def _replace(self, row: LineRow, chosen: Sheet | None) -> None:
        """The other lines keep their creatures, and the pinned their counts too."""
        self.pinned = tuple(one for one in self.pinned if one != row.line)
        others = [one.line.sheet for one in self.view.rows.rows if not one.pinned and one.id != row.id]
        kept = (*others, chosen) if chosen else tuple(others)
        self._redraw(Frame(self.pinned, kept, draws=int(chosen is None), shunned=frozenset([row.id])))
