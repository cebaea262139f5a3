"""The cells in which each target's check is typed, shown and overruled."""

from msgspec.structs import replace

from druzhina_core.model.commands import Use
from druzhina_core.model.terms import Term
from druzhina_core.play.preview import CheckSoFar
from druzhina_core.rules.base.questions import CheckRoll, InitiativeRoll
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.brief import befalls
from druzhina_gui.narration.log.skirmish_events import check_arithmetic, check_verdict
from druzhina_gui.narration.pieces import Line, Part, Piece, Pill, Text, join, line, muted
from druzhina_gui.narration.prompts.questions import word_needs
from druzhina_gui.panels.tables.fighters import Fighter
from druzhina_gui.widgets.rows.columns import Column, Picked

_RULINGS = {"": later("by the die"), "pass": later("passes"), "fail": later("fails"), "spare": later("spared")}


def blank_cell(roll: CheckRoll | InitiativeRoll) -> Line:
    return line(Pill(arithmetic.reading(roll.dice)), arithmetic.addends(roll.bonus))


def check_cell(check: CheckSoFar) -> Line:
    question, result = check.question, check.result
    if result is None:
        return line(blank_cell(question), muted(" · "), *map(_quiet, word_needs(question, question.difficulty)))
    if result.ruled:
        outcome = check_arithmetic(result)
    else:
        rolled = arithmetic.die_plus(result.face, (Term("base", result.modifier), *result.terms), result.dropped)
        outcome = line(rolled, " ", check_verdict(result.outcome))
    return join(": ", (outcome, join(", ", map(befalls, check.suffered))))


def _quiet(piece: Piece) -> Piece:
    return replace(piece, tone="muted") if isinstance(piece, Text) else piece


def ruling_column(desk: Desk) -> Column[Fighter]:
    def rulings() -> dict[int, str]:
        command = desk.pending.command if desk.pending else None
        return dict(command.rulings) if isinstance(command, Use) else {}

    def rule(row: Fighter, ruling: str) -> None:
        desk.amend(rulings={who: one for who, one in {**rulings(), row.id: ruling}.items() if one})

    def cell(row: Fighter) -> Part:
        return muted("▾") if row.roll else ""

    editor: Picked[Fighter] = Picked(
        lambda row: terms.options(_RULINGS), lambda row: [rulings().get(row.id, "")], rule, True
    )
    return Column(
        "ruling",
        tr("Overrule"),
        40,
        cell,
        editor,
        tip=lambda row: tr("Overrule this check"),
        editable=lambda row: bool(row.roll),
    )
