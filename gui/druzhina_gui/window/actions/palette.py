"""The command palette, which finds any action, encounter or creature by a few letters."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from druzhina_core.model.sheet import fold
from druzhina_gui.desk.action import Actions, hint_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import muted
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS
from druzhina_gui.widgets.fields import Input
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.view import RowView
from druzhina_gui.window.actions.menus import in_order

_MOST_SHOWN = 60


class Found(Struct, frozen=True):
    id: str
    text: str
    hint: str
    run: Callable[[], object] | None  # None for an action that cannot be used now.


class Palette(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, actions: Actions) -> None:
        super().__init__(parent)
        self.desk = desk
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Find a command"))
        campaign = desk.campaign
        found = [
            Found(
                action.key,
                actions.text_of(action),
                hint_of(action),
                partial(actions.trigger, action.key) if actions.is_enabled(action) else None,
            )
            for action in in_order(actions)
            if action.offered()
        ]
        found += [
            Found(f"e{one.id}", one.title, tr("encounter"), partial(desk.open, one.id)) for one in campaign.listings()
        ]
        found += [
            Found(f"c{one.id}", one.sheet.name, tr("creature"), partial(desk.window.show_records, "bestiary", [one.id]))
            for one in campaign.bestiary.all().values()
        ]
        on_buttons = {key: action.short for key, action in actions.all.items()}
        self._all = [(fold(f"{one.text} {on_buttons.get(one.id, '')}"), one) for one in found]
        self.search = Input(tr("Search"), tr("A command, an encounter or a creature…"))
        self.search.textChanged.connect(self._filter)
        columns: list[Column[Found]] = [
            Column("text", "", 200, lambda row: row.text, stretch=1),
            Column("hint", "", 120, lambda row: muted(row.hint)),
        ]
        self.view = RowView(
            tr("Search"),
            columns,
            self.desk.guard,
            look=lambda row: "plain" if row.run else "dim",
            empty=tr("Nothing matches the search."),
            one_at_a_time=True,
        )
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.clicked.connect(self._run)
        self.setLayout(column(self.search, self.view, margins=(10, 10)))
        self.resize(px(600), px(400))
        self._filter()

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._run()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.view.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _filter(self) -> None:
        wanted = fold(self.search.text())
        matching = [(text, one) for text, one in self._all if all(word in text for word in wanted.split())]
        matching.sort(key=lambda pair: (pair[1].run is None, not pair[0].startswith(wanted)))
        self.view.set_rows([one for _, one in matching[:_MOST_SHOWN]])
        self.view.selectRow(0)

    def _run(self) -> None:
        for chosen in self.view.selected():
            if chosen.run:
                self.accept()
                self.desk.guard(chosen.run)
