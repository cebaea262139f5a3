"""What a reader found in a file, and what it could not take as written."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Refusal


class ProblemKind(Enum):
    # Whole columns.
    UNKNOWN_COLUMN = auto()
    REPEATED_COLUMN = auto()
    MISSING_COLUMN = auto()
    GUESSED_COLUMN = auto()
    LOOKS_LIKE_A_FIGHT = auto()  # A rolled initiative, or damage taken.
    # Worksheets, rows and entries that are left out.
    WORKSHEET_SKIPPED = auto()
    NO_NAME = auto()
    NOT_A_CREATURE = auto()
    SECOND_HEADER = auto()
    SPELLS_SKIPPED = auto()
    SKIPPED = auto()  # For its `cause`.
    TABLE_IN_FOLDER = auto()
    IN_SEVERAL_FILES = auto()
    NO_ORIGINAL = auto()
    UNKNOWN_CREATURE = auto()
    LONE_CREATURES = auto()
    # A newer sheet of a hero.
    UPDATED = auto()
    OLDER_SHEET = auto()
    TEXT_UPDATED = auto()
    CAMPAIGN_KNOWS_MORE = auto()
    # Single values.
    EMPTY = auto()
    DEFAULT_LEVEL = auto()
    WAS_A_DATE = auto()
    UNREADABLE = auto()
    OUT_OF_RANGE = auto()
    AMBIGUOUS = auto()
    AT_FULL_HEALTH = auto()  # Only one who joins the party brings their damage.
    AVERAGED = auto()
    PARTLY_READ = auto()
    KEPT_AS_NOTES = auto()
    ABILITY_PARTLY_READ = auto()  # These two keep their text on the ability, and not in the notes.
    NO_ABILITIES = auto()
    NO_BONUS = auto()
    ABILITY_UNREAD = auto()
    NO_SUCH_RESOURCE = auto()
    WHOSE_TURN = auto()
    SPELLS_AS_TEXT = auto()
    LEFT_OUT = auto()
    NOT_APPLIED = auto()


class Problem(Struct, frozen=True):
    kind: ProblemKind
    row: int = 0  # As the spreadsheet numbers it, or a JSON entry's number. 0 is the whole file.
    column: str = ""  # The header as written, the column's letter, or a JSON key.
    value: str = ""  # What stood there.
    used: str = ""  # What was taken instead.
    field: str = ""  # One of spreadsheet.FIELDS.
    entry: str | None = None  # The name of a JSON entry; None in a spreadsheet.
    part: str = ""  # The worksheet or the file, where several are read.
    cause: Refusal | None = None
    omitted: str = ""  # The part of `value` that was not read, where that is known.


class Document(NamedTuple):
    file: str  # Its path inside the folder; empty when it is imported alone.
    content: Any  # Text, or decoded JSON.


class Character(Struct, frozen=True):
    sheet: Sheet
    health: int
    name: str = ""  # Set when it differs from the sheet's.
    hidden: bool = False
    player: bool = False


class FoundEncounter(Struct, frozen=True):
    title: str
    combatants: tuple[Character, ...]


class FoundHero(Struct, frozen=True):
    """From a player's own sheet, a newer one of which updates the hero."""

    sheet: Sheet
    health: int
    xp: int = 0
    coins: dict[str, int] = {}
    blank: tuple[str, ...] = ()  # Fields of `sheet` that hold only a default.


class FoundItem(Struct, frozen=True):
    name: str
    level: float = 1
    weight: int = 1  # Its chance, against the others of its level.
    description: str = ""


class Standing(NamedTuple):
    """What is said of someone that counts only if they join the party."""

    health: int | None = None  # What is left, if it is not all.
    xp: int = 0  # A hero has earned it, where a foe would be worth it.
    trained: bool | None = None  # None leaves it to the sheet.


UNSAID = Standing()


class Found(Struct, frozen=True):
    creatures: tuple[Sheet, ...] = ()
    party: tuple[Character, ...] = ()
    encounters: tuple[FoundEncounter, ...] = ()
    problems: tuple[Problem, ...] = ()
    sources: tuple[str, ...] = ()  # The text that each creature was read from, in step with `creatures`, if any was.
    items: tuple[FoundItem, ...] = ()
    heroes: tuple[FoundHero, ...] = ()
    # These three are in step with `creatures` too, or empty.
    counts: tuple[int, ...] = ()  # "3 bandits"
    masters: tuple[str, ...] = ()  # A name as it was typed, or nothing.
    standings: tuple[Standing, ...] = ()


def joined(parts: Iterable[Found]) -> Found:
    parts = list(parts)
    return Found(
        tuple(one for part in parts for one in part.creatures),
        tuple(one for part in parts for one in part.party),
        tuple(one for part in parts for one in part.encounters),
        tuple(one for part in parts for one in part.problems),
        tuple(one for part in parts for one in part.sources or ("",) * len(part.creatures)),
        tuple(one for part in parts for one in part.items),
        tuple(one for part in parts for one in part.heroes),
        tuple(one for part in parts for one in part.counts or (1,) * len(part.creatures)),
        tuple(one for part in parts for one in part.masters or ("",) * len(part.creatures)),
        tuple(one for part in parts for one in part.standings or (UNSAID,) * len(part.creatures)),
    )
