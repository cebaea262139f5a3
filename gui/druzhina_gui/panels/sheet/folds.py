"""A form whose parts stay out of sight, and unbuilt, until they hold something or are asked for."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from druzhina_gui.i18n import tr
from druzhina_gui.panels.sheet.inputs import Bound, Save, small_button
from druzhina_gui.theme import px
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column, holder, row, scroll_to

Values = Mapping[str, Any]
Test = Callable[[Values], object]
_CAPTION_WIDTH = 84


def always(values: Values) -> bool:
    return True


@dataclass(frozen=True)
class Entry:
    """One field's line. `make` gets the caption and the way to save; a `wide` input shows the caption itself."""

    field: str
    caption: str
    make: Callable[[str, Save], Bound]
    when: Test = always
    wide: bool = False


@dataclass(frozen=True)
class Fold:
    """Entries that appear and go together. It is in use while one of them is not blank, or while `needed`."""

    title: str
    entries: Sequence[Entry]
    start: Callable[[Values], Values] = lambda values: {}  # What is set when it is asked for.
    offered: Test = always
    needed: Test = lambda values: False
    end: Callable[[Values], Values] = lambda values: {}  # What else is set when it is removed.


@dataclass
class _Built:
    frame: QWidget
    lines: list[QWidget] = field(default_factory=list)


class Folds(QWidget):
    """Without `blank` values, every fold is always open."""

    def __init__(
        self,
        folds: Sequence[Fold],
        save: Callable[[Values], bool],
        blank: Values | None = None,
        caption_width: int = _CAPTION_WIDTH,
    ) -> None:
        super().__init__()
        self._caption_width = caption_width
        self.folds, self._save, self._blank = folds, save, blank
        self.inputs: dict[str, Bound] = {}
        self.values: Values = {}
        self._built: dict[int, _Built] = {}
        self._asked: set[int] = set()
        self._body = column(gap=3)
        self.setLayout(self._body)

    def show_values(self, values: Values, *, force: bool = False) -> None:
        self.values = values
        if force:
            self._asked.clear()
        for index, fold in enumerate(self.folds):
            shown = self._is_open(index)
            if shown and index not in self._built:
                self._build(index)
            if built := self._built.get(index):
                for entry, line in zip(fold.entries, built.lines, strict=True) if shown else ():
                    self.inputs[entry.field].show(values[entry.field], force)
                    line.setVisible(bool(entry.when(values)))
                built.frame.setVisible(shown)

    def closed(self) -> list[Fold]:
        return [
            fold
            for index, fold in enumerate(self.folds)
            if self._applies(fold) and not self._is_open(index) and fold.offered(self.values)
        ]

    def unfold(self, fold: Fold) -> None:
        self._asked.add(self.folds.index(fold))
        if changes := fold.start(self.values):
            self._save(changes)
        self.show_values(self.values)
        start_typing(self._built[self.folds.index(fold)].frame)

    def keep_open(self, name: str) -> None:
        """A field that is emptied stays under the keyboard."""
        self._asked |= {at for at, fold in enumerate(self.folds) if any(one.field == name for one in fold.entries)}

    def _applies(self, fold: Fold) -> bool:
        return all(entry.field in self.values for entry in fold.entries)

    def _is_open(self, index: int) -> bool:
        fold, blank = self.folds[index], self._blank
        return self._applies(fold) and (
            blank is None
            or index in self._asked
            or bool(fold.needed(self.values))
            or any(self.values[entry.field] != blank[entry.field] for entry in fold.entries)
        )

    def _remove(self, index: int) -> None:
        fold, blank = self.folds[index], self._blank or {}
        self._asked.discard(index)
        self._save({**{entry.field: blank[entry.field] for entry in fold.entries}, **fold.end(self.values)})
        self.show_values(self.values)

    def _edit(self, name: str, value: Any) -> bool:
        self.keep_open(name)
        return self._save({name: value})

    def _build(self, index: int) -> None:
        fold, lines = self.folds[index], list[QWidget]()
        for entry in fold.entries:
            bound = self.inputs[entry.field] = entry.make(entry.caption, partial(self._edit, entry.field))
            lines.append(
                bound.widget if entry.wide else captioned_beside(entry.caption, bound.widget, self._caption_width)
            )
        layout = row((column(*lines, gap=3), 1), gap=3)
        if self._blank is not None:
            remove = small_button("×", f"{tr('Remove')}: {fold.title}", lambda: self._remove(index))
            layout.addWidget(remove, alignment=Qt.AlignmentFlag.AlignTop)
        self._built[index] = _Built(holder(layout), lines)
        self._body.insertWidget(sorted(self._built).index(index), self._built[index].frame)


def captioned_beside(caption: str, widget: QWidget, width: int = _CAPTION_WIDTH) -> QWidget:
    words = label(caption, "caption", wrap=True)
    words.setFixedWidth(px(width))
    return holder(row(words, (widget, 1), gap=3))


def start_typing(widget: QWidget) -> None:
    """Gives the keyboard to the first input in it."""
    first = next((one for one in _controls(widget) if one is widget or one.isVisibleTo(widget)), None)
    if first:
        first.setFocus()
        scroll_to(widget)
    if isinstance(first, QLineEdit):
        first.selectAll()


def order_tabs(form: QWidget) -> None:
    """Top to bottom. Qt would visit whatever was built later at the very end."""
    for before, after in pairwise(_controls(form)):
        if before.nextInFocusChain() is not after:
            QWidget.setTabOrder(before, after)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part:
        yield from _controls(part.layout())
