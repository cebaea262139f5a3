"""Undo, redo and Add: the actions whose meaning follows the screen that is shown."""

from collections.abc import Callable

from druzhina_core.play.journal import Entry
from druzhina_core.play.session import Session
from druzhina_gui.desk.action import Action, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.slot import PageSlot
from druzhina_gui.i18n import tr
from druzhina_gui.narration.moves import name_move
from druzhina_gui.window.screens import Screens


class EditActions:
    def __init__(
        self,
        desk: Desk,
        screens: Screens,
        commands: Actions,
        status: Callable[[str], None],
        open_add_form: Callable[[], None],
    ) -> None:
        self.desk, self.screens, self.commands = desk, screens, commands
        self.announce, self.open_add_form = status, open_add_form

    def actions(self) -> list[Action]:
        desk = self.desk
        return [
            Action(
                key="undo",
                group="history",
                text=tr("Undo"),
                run=self.undo,
                shortcut="Ctrl+Z",
                repeats=True,
                enabled=lambda: self.last() or self.page_undo(),
                label=lambda: self.named(tr("Undo"), self.last()),
                anywhere=True,
            ),
            Action(
                key="redo",
                group="history",
                text=tr("Redo"),
                run=self.redo,
                shortcut="Ctrl+Shift+Z",
                repeats=True,
                enabled=self.undone,
                label=lambda: self.named(tr("Redo"), self.undone()),
                also=("Ctrl+Y",),
            ),
            Action(
                key="reopen",
                group="history",
                text=tr("Reopen the last action"),
                run=lambda: desk.play(Session.reopen),
                shortcut="Ctrl+R",
                enabled=lambda: desk.session and desk.session.can_reopen,
                short=tr("Reopen"),
            ),
            Action(
                key="add",
                group="roster",
                text=tr("Add a combatant"),
                run=self.add,
                shortcut="Ins",
                enabled=lambda: self.screens.on_tab or self.page_adds(),
                short=tr("Add"),
                anywhere=True,
            ),
        ]

    def last(self) -> Entry | None:
        return self.desk.session.last if self.desk.session and self.screens.on_tab else None

    def page_undo(self) -> Callable[[], object] | None:
        slot = self.screens.current
        return slot.screen.undo() if slot else None

    def page_adds(self) -> str:
        slot = self.screens.current
        return slot.adds if isinstance(slot, PageSlot) else ""

    def undone(self) -> Entry | None:
        return self.desk.session.undone if self.desk.session else None

    def named(self, verb: str, entry: Entry | None) -> str:
        return f"{verb}: {name_move(entry, self.desk.state)}" if entry else verb

    def undo(self) -> None:
        message = self.named(tr("Undone"), self.last())
        if take_back := self.page_undo():
            take_back()
        elif self.desk.play(Session.undo):
            self.announce(message)

    def redo(self) -> None:
        entry = self.undone()
        if self.desk.play(Session.redo):
            self.announce(self.named(tr("Redone"), entry))

    def add(self) -> None:
        """On a library page, the same key adds what that page holds."""
        if self.page_adds():
            self.commands.trigger(self.page_adds())
        else:
            self.open_add_form()
