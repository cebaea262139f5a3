"""What an import could not take as written, and where."""

import re

from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.model.sheet_fields import SHEET_FIELDS, of_kind
from druzhina_core.refusal import Refusal
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.labels.terms import phrase

MESSAGES = {
    ProblemKind.UNKNOWN_COLUMN: later("not recognised, so it goes to the notes."),
    ProblemKind.REPEATED_COLUMN: later("another column already gives “{field}”, so this one goes to the notes."),
    ProblemKind.MISSING_COLUMN: later("“{field}” is not given. Everyone gets {used}."),
    ProblemKind.GUESSED_COLUMN: later("read as “{field}”. Check that this is right."),
    ProblemKind.LOOKS_LIKE_A_FIGHT: later(
        "this looks like a record of a fight (a rolled initiative, or damage taken) rather than “{field}”. Check it."
    ),
    ProblemKind.WORKSHEET_SKIPPED: later("The worksheet “{value}” is not imported: no header was recognised on it."),
    ProblemKind.NO_NAME: later("skipped, as it has no name (“{value}”)."),
    ProblemKind.NOT_A_CREATURE: later("skipped, as it does not look like a creature (“{value}”)."),
    ProblemKind.SECOND_HEADER: later("another table seems to start here, but its rows are read by the first header."),
    ProblemKind.SPELLS_SKIPPED: later("Spells are not imported. Skipped: {value}."),
    ProblemKind.SKIPPED: later("skipped. {cause}"),
    ProblemKind.TABLE_IN_FOLDER: later("skipped. Import a table by itself, to check its columns."),
    ProblemKind.IN_SEVERAL_FILES: later(
        "Open5e keeps creatures and their actions in separate files. Import the folder that has both."
    ),
    ProblemKind.NO_ORIGINAL: later("skipped, as it is based on “{value}”. Put both in one folder, and import that."),
    ProblemKind.UNKNOWN_CREATURE: later("“{value}” is left out, as neither these notes nor the bestiary has it."),
    ProblemKind.LONE_CREATURES: later("Encounters of only the note's own creature are not imported. Skipped: {value}."),
    ProblemKind.OLDER_SHEET: later("skipped, as another sheet of this hero is imported with it."),
    ProblemKind.UPDATED: later("{value} → {used}."),
    ProblemKind.TEXT_UPDATED: later("taken from the new sheet. The lines that you added stay."),
    ProblemKind.CAMPAIGN_KNOWS_MORE: later("the sheet says {value}, but by the campaign's records it is {used}."),
    ProblemKind.EMPTY: later("no value. Using {used}."),
    ProblemKind.DEFAULT_LEVEL: later("no level, which decides XP and loot. Using {used}."),
    ProblemKind.WAS_A_DATE: later(
        "“{value}” looks like a fraction that a spreadsheet turned into a date. Using {used}."
    ),
    ProblemKind.UNREADABLE: later("cannot read “{value}”. Using {used}."),
    ProblemKind.OUT_OF_RANGE: later("“{value}” is out of range. Using {used}."),
    ProblemKind.AMBIGUOUS: later("“{value}” can be read in more than one way. Using {used}."),
    ProblemKind.AT_FULL_HEALTH: later("“{value}” is taken as full health, {used}."),
    ProblemKind.AVERAGED: later("an import rolls no dice, so “{value}” is taken as its average, {used}."),
    ProblemKind.PARTLY_READ: later("“{value}” is read as {used}. The full text goes to the notes."),
    ProblemKind.KEPT_AS_NOTES: later("cannot read “{value}”. The text goes to the notes."),
    ProblemKind.ABILITY_PARTLY_READ: later("“{value}” is read as {used}. The ability keeps the full text."),
    ProblemKind.ABILITY_UNREAD: later("cannot read “{value}”. It stays as the ability's text."),
    ProblemKind.NO_SUCH_RESOURCE: later("“{value}” is not among this creature's resources, so nothing is spent."),
    ProblemKind.WHOSE_TURN: later("“{value}” does not say whose turn. Using the target's."),
    ProblemKind.SPELLS_AS_TEXT: later("these spells stay as text, for you to rule on: {value}"),
    ProblemKind.NO_ABILITIES: later("no attacks or other actions were found."),
    ProblemKind.NO_BONUS: later("“{value}” gives no attack bonus. Using {used}."),
    ProblemKind.LEFT_OUT: later("“{value}” is not imported."),
    ProblemKind.NOT_APPLIED: later("the change “{value}” is not applied. Check this creature."),
}
_OF_A_HERO = (ProblemKind.UPDATED, ProblemKind.TEXT_UPDATED, ProblemKind.CAMPAIGN_KNOWS_MORE)
COLUMNS = {
    "attack_name": later("Attack name"),
    "attack_bonus": later("Attack bonus"),
    "attack_damage": later("Damage"),
    "attacks": later("Attacks"),
    "copies": later("How many"),
    "dexterity": later("Dexterity, for initiative"),
    "skip": later("Do not import"),
}
_WITHOUT = later("read as {used}, without “{value}”. The ability keeps the full text.")
_LONGEST_QUOTE = 60
_DICE = re.compile(r"(?<!\w)\d+d\d+")


def column_name(field: str) -> str:
    return tr(COLUMNS[field]) if field in COLUMNS else terms.field_name(field)


def word_problem(problem: Problem | Refusal) -> str:
    if isinstance(problem, Refusal):
        return word_refusal(problem)
    value = _dice_in(problem.value) if problem.kind in _OF_A_HERO else problem.omitted or problem.value
    message = tr(_WITHOUT if problem.omitted else MESSAGES[problem.kind]).format(
        field=column_name(problem.field),
        value=_short(value),
        used=_used(problem),
        cause=word_refusal(problem.cause) if problem.cause else "",
    )
    if problem.cause and problem.kind is not ProblemKind.SKIPPED:
        message = f"{message} {word_refusal(problem.cause)}"
    where = phrase(": ", problem.part, terms.capital(_place(problem)))
    return f"{where}: {message}" if where else terms.capital(message)


def _place(problem: Problem) -> str:
    column = _short(problem.column)
    if problem.kind in _OF_A_HERO:
        parts = [_short(problem.entry or ""), column or column_name(problem.field)]
    elif problem.entry is None:
        row = tr("row {row}").format(row=problem.row) if problem.row else ""
        parts = [row, column and tr("column “{column}”").format(column=column)]
    else:
        entry = tr("entry {row}").format(row=problem.row)
        parts = [f"{entry} ({_short(problem.entry)})" if problem.entry else entry, column or _unstated(problem)]
    return phrase(", ", *parts)


def _unstated(problem: Problem) -> str:
    """A field that the source has no name for."""
    is_named = problem.field in (*SHEET_FIELDS, "health") and problem.field not in ("notes", "abilities")
    return column_name(problem.field) if is_named and problem.kind is not ProblemKind.DEFAULT_LEVEL else ""


def _used(problem: Problem) -> str:
    if problem.kind in _OF_A_HERO:
        return _dice_in(problem.used)
    if problem.field in of_kind("tick"):
        return tr("“yes”") if problem.used == "True" else tr("“no”")
    if problem.field == "kind" and problem.used in terms.KINDS:
        return tr(terms.KINDS[problem.used])
    if problem.field == "level" and problem.used:
        return terms.level(float(problem.used))
    if problem.field in ("health", "max_health", "attack_damage"):
        return terms.dice(problem.used)
    return _dice_in(problem.used)


def _dice_in(text: str) -> str:
    """The names around the dice stay as they are."""
    return _DICE.sub(lambda found: terms.dice(found[0]), text)


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else line[: _LONGEST_QUOTE - 1] + "…"
