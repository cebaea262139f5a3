"""The editor of an encounter's story."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from druzhina_core.model.commands import Retell
from druzhina_core.play.session import Session
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.party_news import for_the_players
from druzhina_gui.narration.pieces import line, muted, plain, strong
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.telling.story import word_held_back, word_story
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button
from druzhina_gui.widgets.layouts import STRETCH, column, row


class _Text(QPlainTextEdit):
    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter saves, as in every form."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            event.ignore()


class StoryForm(DeskForm):
    extra_height = 110

    def __init__(self, desk: Desk, session: Session, draft: str | None) -> None:
        """`draft` is what was typed when the GM last left the editor without saving or cancelling."""
        super().__init__(desk, tr("Story"), tr("Save"))
        self._session = session
        warning = muted(tr("The players will read this, word for word: in their copy and in the recap."))
        self.title.show_line(line(strong(tr("Story")), " ", for_the_players(), " ", warning))
        self.held_back = QLabel(word_held_back(), wordWrap=True)
        self.text = self.first = _Text()
        self.text.setAccessibleName(tr("Story"))
        self.text.setTabChangesFocus(True)
        self._offered = self._from_the_journal()
        self.text.setPlainText((session.state.story or self._offered) if draft is None else draft)
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.again = Button(tr("Bring back the app's story"), self._tell_again)
        buttons = row(self.submit_button, self.again, STRETCH, self.cancel_button, gap=10)
        self.setLayout(column(self.title, self.held_back, (self.text, 1), buttons, gap=6))
        self.held_back.setHidden(not SeenEncounter(session).holds_back_a_story())

    def _from_the_journal(self) -> str:
        seen = SeenEncounter(self._session)
        return plain(word_story(seen.beats(), seen.state))

    def _tell_again(self) -> None:
        """As typing, so that Ctrl+Z in the editor brings the GM's words back."""
        self._offered = self._from_the_journal()
        self.text.selectAll()
        self.text.insertPlainText(self._offered)
        self.text.setFocus()

    def submit(self) -> bool:
        """The app's own text is not stored, so that it goes on following the journal, the secrets and the language."""
        text = self.text.toPlainText().strip()
        if text == self._session.state.story and not SeenEncounter(self._session).holds_back_a_story():
            return True
        return self.desk.do(Retell("" if text.split() == self._offered.split() else text))
