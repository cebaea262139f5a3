"""A few fields in the strip's place, so that nothing during a fight needs a dialog."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import strong
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button
from druzhina_gui.widgets.count_input import CountInput
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import STRETCH, Item, captioned, column, row
from druzhina_gui.widgets.rows.model import Guard


class Form(QWidget):
    closed = Signal()
    extra_height = 0  # That the strip grows by for it.

    def __init__(self, guard: Guard, title: str, verb: str) -> None:
        super().__init__()
        self._guard = guard
        self.title = LineLabel(14)
        self.title.show_line(strong(title))
        self.first: QWidget = self
        self.is_done = False  # It was accepted, not cancelled.
        self.submit_button = Button(verb, self.accept, "Enter", primary=True)
        self.cancel_button = Button(tr("Cancel"), self.cancel, "Esc")

    def lay_out(
        self, fields: list[QWidget | tuple[QWidget, int]], *below: Item, between: QWidget | None = None
    ) -> None:
        """Fields are captioned with their accessible names; a tuple gives one a share of the spare width."""
        pairs = [field if isinstance(field, tuple) else (field, 0) for field in fields]
        self.first = pairs[0][0]
        top = row(*((captioned(widget.accessibleName(), widget), share) for widget, share in pairs))
        if not any(share for _, share in pairs):
            top.addStretch(1)
        middle = [between] if between else []
        buttons = row(self.submit_button, *below, STRETCH, self.cancel_button, gap=10)
        self.setLayout(column(self.title, top, *middle, STRETCH, buttons, gap=4))
        inputs = [*(widget for widget, _ in pairs), *middle, *(item for item in below if isinstance(item, QWidget))]
        for before, after in pairwise([*inputs, self.submit_button, self.cancel_button]):
            QWidget.setTabOrder(before, after)

    def submit(self) -> bool:
        raise NotImplementedError

    def refresh(self) -> None:
        """Follow a change of the encounter or the selection."""

    def take_focus(self) -> None:
        self.first.setFocus()
        if isinstance(self.first, QLineEdit):
            self.first.selectAll()

    def cancel(self) -> None:
        self.closed.emit()

    def accept(self) -> None:
        if self._guard(self.submit):
            self.is_done = True
            self.closed.emit()

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        """Ctrl+Enter sends a text nearly everywhere, so here it must not apply the results behind the form."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            with_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if with_ctrl and event.key() in ENTER_KEYS:
                event.accept()
                return True
        return super().event(event)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.accept()
        else:
            super().keyPressEvent(event)


class LineForm(Form):
    """With `counts`, the mouse can pick one of them."""

    def __init__(
        self, guard: Guard, title: str, caption: str, text: str, save: Callable[[str], bool], counts: Sequence[int] = ()
    ) -> None:
        super().__init__(guard, title, tr("Apply"))
        self._save = save
        self.input = CountInput(caption, counts) if counts else Input(caption, width=320)
        self.input.setText(text)
        self.lay_out([self.input])

    def submit(self) -> bool:
        return self._save(self.input.text())


class FormPlace(QFrame):
    """Where a page shows one form at a time. It takes no room while there is none."""

    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.form: Form | None = None
        self._column = column(margins=(12, 8))
        self.setObjectName("strip")
        self.setProperty("asking", True)
        self.setLayout(self._column)
        self.hide()

    def open_form(self, form: Form) -> None:
        self._drop()
        self.form = form
        form.closed.connect(self.close_form)
        self._column.addWidget(form)
        self.show()
        form.take_focus()

    def close_form(self) -> None:
        if self.form:
            self.released.emit()
            self._drop()
            self.hide()

    def _drop(self) -> None:
        form, self.form = self.form, None
        if form:
            self._column.removeWidget(form)
            form.hide()
            form.deleteLater()

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.form:
            self.form.cancel()
        else:
            super().keyPressEvent(event)
