"""Why something cannot be done, as data. The window words it."""

from enum import Enum, auto


class Reason(Enum):
    # Dice notation. Each carries `position`, counted from 1.
    EXPRESSION_EMPTY = auto()
    EXPRESSION_TOO_LONG = auto()
    TOO_MANY_BRACKETS = auto()
    TOO_MANY_DICE = auto()
    NUMBER_TOO_LARGE = auto()
    LEFTOVER_TEXT = auto()
    EXPECTED_VALUE = auto()
    UNCLOSED_BRACKET = auto()
    BAD_DIE = auto()
    NO_DICE = auto()
    BAD_KEEP = auto()
    DIVISION_BY_ZERO = auto()
    POOL_WITH_NUMBER = auto()
    POOL_MIXED = auto()
    POOL_NOT_A_SUM = auto()
    # Forecasts.
    NO_HOSTILE_PAIR = auto()
    OBJECTIVE_ACHIEVED = auto()
    FORECAST_FAILED = auto()
    # Typed dice.
    NOT_FACES = auto()
    WRONG_DICE_COUNT = auto()
    NO_SUCH_FACE = auto()
    TOTAL_AS_FACE = auto()
    IMPOSSIBLE_TOTAL = auto()
    # Commands.
    BAD_VALUE = auto()
    NOT_A_NUMBER = auto()
    OUT_OF_RANGE = auto()
    NAME_NEEDED = auto()
    TEXT_NEEDED = auto()
    NO_SUCH_COMBATANT = auto()
    NO_SUCH_SIDE = auto()
    NO_SUCH_EFFECT = auto()
    NO_ATTACK = auto()
    NOBODY_SELECTED = auto()
    TOO_MANY_COMBATANTS = auto()
    SIDE_IN_USE = auto()
    LAST_SIDE = auto()
    OWN_MASTER = auto()
    SELF_ATTACK = auto()
    NOBODY_TO_FIGHT = auto()
    NOBODY_CAN_ACT = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    ALREADY_ENDED = auto()
    NOT_ENDED = auto()
    ALREADY_IN_FIGHT = auto()
    NOT_IN_ORDER = auto()
    RULE_IS_OFF = auto()
    NO_QUESTION = auto()
    NO_SUCH_OPTION = auto()
    NOTHING_TO_REOPEN = auto()
    NO_ARMIES = auto()
    NO_SUCH_ARMY = auto()
    NO_ENEMY_ARMY = auto()
    ARMY_HAS_FOUGHT = auto()
    NO_BATTLE = auto()
    BATTLE_NOT_OVER = auto()
    NOT_IN_BATTLE = auto()
    ALL_HAVE_ROLLED = auto()
    CANNOT_GUARD = auto()
    NOT_A_MINION = auto()
    NOT_A_WINNER = auto()
    NO_SUCH_LOOT = auto()
    FATES_PENDING = auto()
    ALREADY_APPLIED = auto()
    NOT_APPLIED = auto()
    PARTY_IS_EMPTY = auto()
    PARTY_IS_HERE = auto()
    # The campaign file. Each carries `path`.
    NO_SUCH_ENCOUNTER = auto()
    ENCOUNTER_UNREADABLE = auto()
    CHANGED_ELSEWHERE = auto()
    FILE_MISSING = auto()
    FILE_FOREIGN = auto()
    FILE_DAMAGED = auto()
    FILE_TOO_NEW = auto()
    FILE_READ_ONLY = auto()
    FILE_BUSY = auto()
    DISK_FULL = auto()
    FILE_FAILED = auto()
    # Reports.
    CANNOT_WRITE = auto()
    WOULD_OVERWRITE_CAMPAIGN = auto()
    UNKNOWN_FORMAT = auto()
    NO_FONT = auto()


class Refusal(Exception):
    """Nothing was changed; `details` fill the blanks of the reason's message."""

    def __init__(self, reason: Reason, **details: str | int) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details
