"""Undo, redo and Add: the actions whose meaning follows the screen that is shown."""

from collections.abc import Callable
from typing import cast

from druzhina_core.campaign.changes import Redo, Undo
from druzhina_core.campaign.entries import CampaignEntry, Page
from druzhina_core.play.journal import Entry
from druzhina_core.play.session import Session
from druzhina_gui.desk.action import Action, Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.lazy_screen import LazyPage
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.moves import name_change, name_move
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
            self.stepping("undo", tr("Undo"), "Ctrl+Z", back=True),
            self.stepping("redo", tr("Redo"), "Ctrl+Shift+Z", "Ctrl+Y", back=False),
            Action(
                "reopen",
                "history",
                tr("Reopen the last action"),
                lambda: desk.play(Session.reopen),
                shortcut="Ctrl+R",
                enabled=lambda: desk.session and desk.session.can_reopen,
                short=tr("Reopen"),
                icon="rotate-ccw",
            ),
            Action(
                "add",
                "roster",
                tr("Add a combatant"),
                self.add,
                shortcut="Ins",
                enabled=lambda: self.screens.on_tab or self.page_adds(),
                short=tr("Add"),
                icon="plus",
                anywhere=True,
            ),
        ]

    def stepping(self, key: str, verb: str, shortcut: str, *also: str, back: bool) -> Action:
        return Action(
            key,
            "history",
            verb,
            lambda: self.step(back=back),
            shortcut=shortcut,
            also=also,
            repeats=True,
            icon="undo-2" if back else "redo-2",
            enabled=lambda: self.next_step(back=back),
            label=lambda: self.named(verb, back=back),
            anywhere=True,
        )

    def next_step(self, *, back: bool) -> Entry | CampaignEntry | None:
        """What undo or redo would act on."""
        lazy, session, journal = self.screens.current, self.desk.session, self.desk.campaign.journal
        if lazy is None:
            return None
        entry = (session.last if back else session.undone) if session else None
        if lazy.screen.undoes(entry):
            return entry
        page = cast(Page, lazy.name)
        return journal.undoable(page) if back else journal.redoable(page)

    def named(self, verb: str, *, back: bool) -> str:
        step = self.next_step(back=back)
        if step is None:
            return verb
        return f"{verb}: {name_move(step, self.desk.state) if isinstance(step, Entry) else name_change(step)}"

    def step(self, *, back: bool) -> None:
        step, news = self.next_step(back=back), self.named(tr("Undone") if back else tr("Redone"), back=back)
        if isinstance(step, CampaignEntry):
            done = self.desk.change(Undo(step.id) if back else Redo(step.id))
        else:
            done = self.desk.play(Session.undo if back else Session.redo)
        if done:
            self.announce(news)

    def page_adds(self) -> str:
        lazy = self.screens.current
        return lazy.adds if isinstance(lazy, LazyPage) else ""

    def add(self) -> None:
        """On a library page, the same key adds what that page holds."""
        if self.page_adds():
            self.commands.trigger(self.page_adds())
        else:
            self.open_add_form()
