"""The two halves of a paste: its source, and the stat block that was read from it."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QColor, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import counted
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Refusal
from druzhina_core.transfer.names import without_the_master
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.import_problems import column_name, word_problem
from druzhina_gui.narration.labels.stat_block import stats_of
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.pieces import Pill, Text, join, line, muted, strong
from druzhina_gui.panels.pasting.clips import Clip
from druzhina_gui.panels.pasting.places import lacks_a_worth
from druzhina_gui.panels.stat_block import blocks_of
from druzhina_gui.theme import colour
from druzhina_gui.widgets.paragraphs import Block

_ROWS = 40  # All of a paragraph is shown here, to be checked against its source.
_MOST_MARKS, _WORDS_MARKED = 50, 40
_TINT = 50
_SHOWN_IF_STATED = ("max_stamina", "skill", "armour")
_KEPT_AS_TEXT = (ProblemKind.ABILITY_PARTLY_READ, ProblemKind.ABILITY_UNREAD)


class SourceView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Source text"))
        self.setTabChangesFocus(True)

    def mark(self, clip: Clip) -> None:
        """Marks the words of each doubt."""
        wavy = QTextCharFormat()
        wavy.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        wavy.setUnderlineColor(colour("bad"))
        tint = QColor(colour("bad"))
        tint.setAlpha(_TINT)
        wavy.setBackground(tint)
        marks = []
        doubted = [one.omitted or one.value for one in clip.problems if isinstance(one, Problem) and one.value]
        for text in doubted[:_MOST_MARKS]:
            words = map(QRegularExpression.escape, text.split()[:_WORDS_MARKED])
            pattern = r"[\s*_]+".join(words)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = self.document().find(QRegularExpression(pattern)), wavy
            marks.append(mark)
        self.setExtraSelections([mark for mark in marks if not mark.cursor.isNull()])


def blocks_for(clip: Clip, rules: HouseRules, master: str | None, *, joins: bool) -> list[Block]:
    """`master` is whom the text's master is taken for: empty for nobody, and None where it does not matter.

    Only one who `joins` the party brings the damage and the XP that the text gives.
    """
    stranger = [tr("Nobody here is called “{name}”, so there will be no master.").format(name=clip.master)]
    doubts = [Block(line(strong("! ", "bad"), Text(text))) for text in (*_doubts(clip), *stranger * (master == ""))]
    if not (sheet := clip.sheet):
        return doubts
    sheet = without_the_master(sheet, clip.master) if master else sheet
    rolled = tr("on average, each rolls {dice}").format(dice=terms.dice(sheet.health_dice))
    left, earned = (clip.standing.health, clip.standing.xp) if joins else (None, None)
    health = sheet.max_health if left is None else f"{left}/{sheet.max_health}"
    xp = earned if sheet.kind == "hero" else sheet.xp_value
    blank = Sheet(sheet.name, sheet.max_health)
    numbers = stats_of(sheet, rules).numbers
    stated = (numbers[key] for key in _SHOWN_IF_STATED if key in numbers and getattr(sheet, key) != getattr(blank, key))
    figures = (
        line(f"{tr('Health')} ", strong(health), muted(f" {rolled}" if sheet.health_dice else "")),
        line(f"{tr('Initiative').lower()} ", strong(terms.signed(sheet.initiative))),
        *(line(f"{name if name.isupper() else name.lower()} ", strong(value)) for name, value in stated),
        line(f"{tr('XP')} ", strong(xp)) if xp is not None else (),
        line(f"{tr('Master').lower()} ", strong(master)) if master else (),
        join(" ", map(Pill, (*([tr(terms.KINDS[sheet.kind])] if sheet.kind != "other" else ()), *sheet.tags))),
    )
    one = Combatant(0, sheet.name, sheet, 0, health=sheet.max_health)
    body = [replace(block, rows=_ROWS) for block in blocks_of(one, Encounter(rules=rules))[0]]
    if items := word_items(counted(sheet.inventory)):
        body.append(Block(line(muted(f"{tr('Items')}: "), items), ruled=True, rows=_ROWS))
    return [*doubts, Block(join(" · ", figures), ruled=bool(doubts)), *body]


def _word(problem: Problem | Refusal) -> str:
    """Without the entry's number and name, since only that one is shown."""
    if isinstance(problem, Refusal):
        return word_problem(problem)
    if problem.kind is ProblemKind.MISSING_COLUMN:  # Its own wording is about a file of many.
        problem = replace(problem, kind=ProblemKind.EMPTY)
    place = problem.column or (column_name(problem.field) if problem.field else "")
    return word_problem(replace(problem, part=place, entry=None, row=0, column=""))


def _doubts(clip: Clip) -> Iterator[str]:
    """Marked abilities show their own text below, so they share one line and leave room for the stat block."""
    marked = [one.name for one in clip.sheet.abilities if one.unread and one.name] if clip.sheet else []
    for one in clip.problems:
        if lacks_a_worth(one) and clip.sheet and clip.sheet.kind == "hero":
            continue
        if not (isinstance(one, Problem) and one.kind in _KEPT_AS_TEXT and one.column in marked):
            yield _word(one)
    if marked:
        yield tr("Not read in full, so go by the text: {names}.").format(names=", ".join(marked))
