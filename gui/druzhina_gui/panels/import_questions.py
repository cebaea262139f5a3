"""An import's questions, each with its answer to pick, and what the import then changes."""

from collections.abc import Callable

from PySide6.QtWidgets import QScrollArea, QWidget

from druzhina_core.transfer.planning import Plan
from druzhina_core.transfer.questions import Answer, Question
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.import_plans import word_answer, word_changes, word_question
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Picker
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row

_ANSWER_WIDTH = 380


class ImportQuestions(QScrollArea):
    def __init__(self, answered: Callable[[], object]) -> None:
        super().__init__()
        self.answers: dict[str, Answer] = {}
        self.pickers: dict[str, Picker] = {}
        self.changes = label(wrap=True)
        self._answered = answered
        self._asked: list[Question] | None = None
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setAccessibleName(tr("What the import changes"))

    def show_plan(self, plan: Plan) -> None:
        if plan.questions != self._asked:
            self._lay_out(plan)
        for question in plan.questions:
            self.pickers[question.key].show_value(question.answer(self.answers))
        self.changes.setText("\n".join(word_changes(plan)) if plan.archive.is_ours else "")

    def _lay_out(self, plan: Plan) -> None:
        self._asked, self.pickers = plan.questions, {}
        self.changes.setParent(None)
        parts: list[QWidget] = [label(tr("Yours to decide"), "heading")] if plan.questions else []
        parts += map(self._row, plan.questions)
        if plan.archive.is_ours:
            parts += [label(tr("What the import changes"), "heading"), self.changes]
        if old := self.takeWidget():  # One of its pickers may be at work.
            old.deleteLater()
        self.setWidget(holder(column(*parts, STRETCH, gap=10)))

    def _row(self, question: Question) -> QWidget:
        def pick(answer: Answer) -> None:
            self.answers[question.key] = answer
            self._answered()

        options = [(word_answer(question, answer), answer) for answer in question.options]
        picker = self.pickers[question.key] = Picker(question.subject or tr("Answer"), lambda: options, pick)
        picker.setFixedWidth(px(_ANSWER_WIDTH))
        return holder(row((label(word_question(question), wrap=True), 1), picker, gap=16))
