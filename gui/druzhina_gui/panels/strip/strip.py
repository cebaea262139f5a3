"""Shows one of: a form that the GM opened, the open question, the app's proposal, or the screen's resting page."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QStackedLayout, QWidget

from druzhina_core.model.tactics import Wishes
from druzhina_core.play.attempt import RollSheet
from druzhina_core.rules.base.questions import BodyguardChoice
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import Screen, Tab
from druzhina_gui.faults import handler, nothing
from druzhina_gui.panels.strip.following import follow_selection
from druzhina_gui.panels.strip.idle import IdlePage
from druzhina_gui.panels.strip.stray_digits import StrayDigits
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import ENTER_KEYS
from druzhina_gui.widgets.fields import Field
from druzhina_gui.widgets.form import Form
from druzhina_gui.widgets.labels import restyle
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.painting import line_height
from druzhina_gui.widgets.rows.view import RowView

if TYPE_CHECKING:
    from druzhina_gui.panels.strip.add_form import AddForm
    from druzhina_gui.panels.strip.offers import Offers
    from druzhina_gui.panels.strip.proposal import ProposalPage
    from druzhina_gui.panels.strip.question import QuestionPage

_HEIGHT = 164
_LOW_WINDOW = 600
_AROUND_A_FORM = 16


class Strip(Screen):
    released = Signal()  # It has no more use for the keyboard.

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(desk)
        self.setObjectName("strip")
        self.setFixedHeight(px(_HEIGHT))
        self.setMinimumWidth(px(480))  # Not the sum of all its buttons, which are never shown at once.
        self._actions = actions
        self.stray = StrayDigits(desk, self)
        self.idle = IdlePage(actions)
        self.form: Form | None = None
        self._tab: Tab | None = None
        self.resting: QWidget = self.idle
        self._pages = QStackedLayout()
        self._pages.addWidget(self.idle)
        self.setLayout(column(self._pages, margins=(12, 7), gap=0))
        desk.selection_changed.connect(self._follow_selection)
        desk.opened.connect(self.close_form)

    @cached_property
    def asking(self) -> "QuestionPage":
        from druzhina_gui.panels.strip.question import QuestionPage

        page = QuestionPage(self.desk)
        self._pages.addWidget(page)
        return page

    @cached_property
    def proposal(self) -> "ProposalPage":
        from druzhina_gui.panels.strip.proposal import ProposalPage

        page = ProposalPage(self._actions)
        self._pages.addWidget(page)
        return page

    @cached_property
    def offers(self) -> "Offers":
        from druzhina_gui.panels.strip.offers import Offers

        offers = Offers(self.desk)
        self.idle.middle.addWidget(offers)
        return offers

    @cached_property
    def add_form(self) -> "AddForm":
        from druzhina_gui.panels.strip.add_form import AddForm

        form = AddForm(self.desk, self._actions)
        form.closed.connect(self._close_add_form)
        self._pages.addWidget(form)
        return form

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self.idle

    def rest_on(self, tab: Tab) -> None:
        self._tab = tab
        self.refresh_if_shown()

    def refresh(self) -> None:
        pending = self.desk.pending
        if self.desk.session is None:
            return
        resting = self._tab.resting() if self._tab and not pending else None
        proposes = resting is not None and resting.proposes
        self.resting = self.proposal if proposes else self.idle if resting or pending else self.add_form
        page = self.form or (self.asking if pending else self.resting)
        arrived = page is not self.page
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        # A page is filled before it is shown, when its controls can come and go without a layout each.
        is_new = pending is not None and not self.form and self.asking.refresh(pending)
        if resting and page is self.resting:
            if proposes:
                self.proposal.refresh()
            else:
                self.idle.refresh(resting)
            if had_focus and (arrived or (proposes and not self.proposal.dice.text())):
                self.released.emit()
        self._pages.setCurrentWidget(page)
        self._show_offers()
        self._fit_height()
        # What lies over the tab has the keyboard, and the one primary button.
        self.resting.setEnabled(not (self._tab and self._tab.covered))
        restyle(self, "asking", page is not self.resting)
        if isinstance(page, Form):
            page.refresh()
            page.cancel_button.setVisible(page is self.form)
            if arrived and had_focus:
                page.take_focus()
        elif pending:
            # A roll sheet is filled in its table, unless the GM is already typing here.
            if (is_new or arrived) and (not isinstance(pending.question, RollSheet) or (had_focus and not arrived)):
                self.asking.take_focus()
            elif arrived and had_focus:
                self.released.emit()

    def _show_offers(self) -> None:
        """Beside the news of whichever page rests, so that the strip keeps its height."""
        state = self.desk.state
        page = self.proposal if self._proposes() else self.idle
        at_rest = state.fighting and page is self.page and self._tab and self._tab.shows_the_actor
        fighters = state.combatants.values() if at_rest else ()
        if any((one.standing and one.sheet.has_deeds) or one.status == "dying" for one in fighters):
            if self.offers.parent() is not page:
                page.middle.addWidget(self.offers)
            self.offers.refresh(self.width() * 3 // 5)
        elif "offers" in vars(self):
            self.offers.hide()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_offers()
        self._fit_height()

    def _fit_height(self) -> None:
        """In a low window it gives up its empty rows; but not in a fight, where it would change at every key."""
        if self.page is self.resting and self._is_add_form(self.page):  # The roster needs the room in any window.
            self.setFixedHeight(self.page.sizeHint().height() + px(_AROUND_A_FORM))
            return
        news, low = self.idle.news, self.window().height() < px(_LOW_WINDOW)
        yields = low and self.page is self.idle and not (self._tab and self._tab.shows_the_actor)
        rows, height = news.rows_needed() if yields else news.rows, line_height(news.text_size)
        news.setFixedHeight(rows * height)
        self.setFixedHeight(px(_HEIGHT + (self.form.extra_height if self.form else 0)) - (news.rows - rows) * height)

    def open_form(self, form: Form) -> None:
        self.close_form()
        if not self._is_add_form(form):
            self._pages.addWidget(form)
            form.closed.connect(self.close_form)
        self.form = None if form is self.resting and not self.desk.pending else form
        self.refresh()
        form.take_focus()

    def close_form(self) -> None:
        form, self.form = self.form, None
        if form:
            self.refresh()
            if not self._is_add_form(form):
                self._pages.removeWidget(form)
                form.deleteLater()
                if self._is_add_form(self.page):  # Letters are commands again.
                    self.released.emit()

    def accept(self, *, insisted: bool = False) -> None:
        if self.desk.pending:
            self.asking.accept(insisted=insisted)
        elif self._proposes():
            self.proposal.accept(insisted=insisted)
        elif self.page is self.idle:
            self.idle.accept(insisted=insisted)

    def play_foes(self, *, on: bool) -> None:
        if self.form:
            self.form.accept()
        elif self.desk.pending:  # A question that has paused the app goes on by itself once it is answered.
            self.accept()
        elif self._proposes():
            self.proposal.play(on=on)
        else:
            self.desk.play(lambda session: session.play(self.desk.wishes, on=on))

    def _proposes(self) -> bool:
        return self.page is vars(self).get("proposal")

    def handle_key(self, event: QKeyEvent) -> bool:
        """Keys that nothing else used. Enter in another text field is that field's own."""
        focused = QApplication.focusWidget()
        inside = focused is not None and self.isAncestorOf(focused)
        typing_elsewhere = not inside and isinstance(focused, QLineEdit | QPlainTextEdit)
        page = self.page
        asking = self.asking if self.desk.pending and page is self.asking else None
        if event.key() == Qt.Key.Key_Escape:
            if self.form and not typing_elsewhere:
                self.form.cancel()
            elif asking and not typing_elsewhere:
                asking.cancel()
            elif self._proposes() and not inside and not typing_elsewhere and self.desk.wishes != Wishes():
                self.desk.wish(Wishes())
            else:
                self.released.emit()
        elif event.key() in ENTER_KEYS and isinstance(focused, Field) and not focused.isModified():
            self.released.emit()  # The field is saved, so the next letter is a command again.
        elif event.text().isdigit() and isinstance(focused, RowView) and not self._takes_digits():
            return focused.type_over(event.text())
        elif typing_elsewhere or not self.isVisible():
            return False
        elif event.key() in ENTER_KEYS and (asking or page is self.idle or self._proposes()):
            self.accept()
        elif asking and event.text() and event.text().isprintable():
            self._answer_by_key(asking, event.text())
        elif self._proposes() and (key := f"ability{event.text()}") in self._actions.all:
            wishes = self.desk.wishes
            self._actions.trigger(key)
            self.stray.follow(event.text(), partial(self.desk.wish, wishes))
        elif page is self.idle and (key := f"ability{event.text()}") in self._actions.all:
            self._actions.trigger(key)
            self.stray.follow(event.text(), self.asking.cancel if self.desk.pending else None)
        else:
            return False
        return True

    def _takes_digits(self) -> bool:
        """As dice, or as the keys of the actor's abilities."""
        return self.isVisible() and bool(self.desk.pending or (self._tab and self._tab.shows_the_actor))

    def _answer_by_key(self, page: "QuestionPage", text: str) -> None:
        asked, choosing = self.desk.pending, page.input.isHidden()
        page.type_key(text)
        again = self.desk.pending is not asked and isinstance(page.question, BodyguardChoice)  # One for each wound.
        if choosing and text.isdigit() and not again:
            self.stray.follow(text, None if self.desk.pending is asked else self._take_the_choice_back)

    def _take_the_choice_back(self) -> None:
        """One that finished its action is reopened, so that the dice stay."""
        self.desk.play(lambda session: session.reopen() if session.can_reopen else session.undo())

    def _is_add_form(self, page: QWidget) -> bool:
        """Without building it."""
        return page is vars(self).get("add_form")

    def _close_add_form(self) -> None:
        self.close_form()
        if self.page is self.add_form:
            self.add_form.take_focus()

    def _follow_selection(self) -> None:
        if self.desk.pending is None:
            self.refresh_if_shown()
        elif self.form:
            self.form.refresh()
        elif self.desk.selection:
            follow_selection(self.desk, self.desk.pending)
