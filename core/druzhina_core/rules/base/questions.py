"""What a rule may ask. A question's key says what it means, so its answer survives edits made beneath it."""

from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from druzhina_core.dice.expression import Expression
from druzhina_core.model.battle import Threat
from druzhina_core.model.condition import Advantage
from druzhina_core.model.events import Breach, Mishap, Swing
from druzhina_core.model.terms import Term, total


class Question(Struct, frozen=True, gc=False):
    rule: ClassVar[str] = ""
    keyed: ClassVar[str]  # Its key, with the names of its fields in braces.

    @property
    def key(self) -> str:
        return self.keyed.format_map(asdict(self))

    @property
    def owner(self) -> int | None:
        """The one combatant whose die or decision it is."""
        who = getattr(self, "who", None)
        return who if isinstance(who, int) else None


class Roll(Question, frozen=True):
    """`side` decides whether the app asks or rolls; with none, the app rolls."""

    takes_one_off: ClassVar[bool] = False  # A11
    dice: Expression
    side: int | None

    @property
    def modifier(self) -> int:
        """What is added to the dice, so that a called-out total can be read."""
        return 0

    @property
    def always_ask(self) -> bool:
        return False


class D20Roll(Roll, frozen=True, kw_only=True):
    """A12. `advantages` holds what conditions give; the GM may add to it."""

    takes_one_off = True
    advantages: frozenset[Advantage] = frozenset()


class Choice(Question, frozen=True):
    """The first option is the default."""

    options: tuple[str, ...]


class Prompt(Question, frozen=True):
    """Answered with text."""


class HealthRoll(Roll, frozen=True):
    takes_one_off = True
    name: str
    namesakes: int = 0  # Added just before, by the same command.

    @property
    def key(self) -> str:
        return f"health:{self.name}" + f"\n{self.namesakes}" * bool(self.namesakes)


class InitiativeRoll(D20Roll, frozen=True):
    rule = "T2"
    keyed = "initiative:{who[0]}"
    who: tuple[int, ...]
    bonus: tuple[Term, ...]

    @property
    def modifier(self) -> int:
        return total(self.bonus)


class TieRoll(Roll, frozen=True):
    rule = "T3"
    keyed = "tie:{who}:{score}:{attempt}:{joiner}"
    who: int
    score: int
    attempt: int
    joiner: int = 0


class InterruptChoice(Choice, frozen=True):
    rule = "T7"
    keyed = "interrupt:{who}"
    who: int
    score: int
    actor: int
    actor_score: int


class AttackRoll(D20Roll, frozen=True):
    """`depth` tells the blows of one action apart: 0 for the first, and one more for each counterattack."""

    rule = "A1"
    keyed = "attack:{depth}"
    swing: Swing
    depth: int

    @property
    def owner(self) -> int:
        return self.swing.attacker

    @property
    def modifier(self) -> int:
        return total(self.swing.bonus)

    @property
    def always_ask(self) -> bool:
        # This pause is where the GM picks the weapon and the length of a series.
        return self.depth == 0


class DamageRoll(Roll, frozen=True):
    rule = "A3"
    takes_one_off = True
    swing: Swing
    depth: int
    percents: tuple[int, ...]
    part: int = 0
    type: str = ""

    @property
    def owner(self) -> int:
        return self.swing.attacker

    @property
    def key(self) -> str:
        return f"damage:{self.depth}:{self.part}" if self.part else f"damage:{self.depth}"


class ParryRoll(D20Roll, frozen=True):
    """May be declined."""

    rule = "R3"
    keyed = "parry:{who}:{depth}"
    who: int
    bonus: tuple[Term, ...]
    against: int
    depth: int
    ordered: bool = False  # G6: they have decided to parry, so only the die is wanted.
    instead: tuple[int, ...] = ()  # S14: those of their abilities that they may spend the reaction on.
    attacker: int = 0
    margin: int = 0  # By how much more defence the blow would have missed.

    @property
    def modifier(self) -> int:
        return total(self.bonus)

    @property
    def always_ask(self) -> bool:
        return not self.ordered


class CounterChoice(Choice, frozen=True):
    """The options are the indexes of the defender's abilities that can answer, then "no"."""

    rule = "R5"
    keyed = "counter:{who}:{depth}"
    who: int
    depth: int
    attacker: int


class CriticalChoice(Choice, frozen=True):
    rule = "A7"
    keyed = "critical:{depth}"
    depth: int
    who: int


class MishapChoice(Choice, frozen=True):
    rule = "A8"
    keyed = "mishap:{who}:{occasion}"
    options: tuple[Mishap, ...]
    who: int
    occasion: str


class CheckRoll(D20Roll, frozen=True):
    rule = "A9"
    who: int
    skill: str
    bonus: tuple[Term, ...]
    difficulty: int
    occasion: str = ""
    against: str = ""  # The ability or the condition.

    @property
    def key(self) -> str:
        return f"check:{self.who}:{self.occasion}" if self.occasion else f"check:{self.who}"

    @property
    def modifier(self) -> int:
        return total(self.bonus)


Yield: TypeAlias = Literal["damage", "healing", "temporary", "count"]


class OutcomeRoll(Roll, frozen=True):
    """The amount of an ability, or of a condition's turn."""

    rule = "S3"
    keyed = "outcome:{what}:{occasion}"
    takes_one_off = True
    name: str
    what: Yield
    type: str
    occasion: str
    who: int


class RechargeRoll(Roll, frozen=True):
    rule = "S6"
    keyed = "recharge:{who}:{resource}:{round}"
    who: int
    resource: str
    round: int


class TargetChoice(Choice, frozen=True):
    """A routine's target has fallen. The options are combatants' ids, then "stop"."""

    rule = "S7"
    keyed = "target:{part}"
    ability: str
    part: int
    who: int


class DeathRoll(D20Roll, frozen=True):
    rule = "A14"
    keyed = "death:{who}:{round}"
    who: int
    difficulty: int
    round: int


class SupplyChoice(Choice, frozen=True):
    """They lack an item that is to be had. The options are "stash" and friends' ids, then "anyway"."""

    rule = "S6"
    keyed = "supply:{who}:{item}"
    who: int
    item: str


class AmountRoll(Roll, frozen=True):
    keyed = "amount:{occasion}"
    takes_one_off = True
    occasion: str


TextTopic: TypeAlias = Literal["note", "critical_effect", "complication"]
AmountTopic: TypeAlias = Literal["damage", "healing", "complication_harm", "correction"]


class TextPrompt(Prompt, frozen=True):
    keyed = "{topic}:{occasion}"
    topic: TextTopic
    occasion: str = ""


class AmountPrompt(Prompt, frozen=True):
    """Answered with a number or a dice expression."""

    keyed = "{topic}:{occasion}"
    topic: AmountTopic
    who: tuple[int, ...]
    occasion: str = ""


class Caution(Choice, frozen=True):
    """The command breaks a rule. The GM may do it anyway, or cancel the command."""

    keyed = "caution:{breach}:{who}"
    breach: Breach
    who: int

    @property
    def owner(self) -> None:
        """A ruling is the GM's alone."""


class HeroPoolRoll(Roll, frozen=True):
    rule = "M1"
    keyed = "pool:{who}"
    who: int
    conduct: str
    pool: tuple[Term, ...]

    @property
    def always_ask(self) -> bool:
        return self.side is not None


class ArmyPoolRoll(Roll, frozen=True):
    rule = "M10"
    keyed = "army:{army}"
    army: int
    pool: tuple[Term, ...]
    first: bool

    @property
    def always_ask(self) -> bool:
        return self.first and self.side is not None


class BodyguardChoice(Choice, frozen=True):
    """About wound `number` of `of`. The options are bodyguards' ids, then "nobody"."""

    rule = "B2"
    keyed = "bodyguard:{who}:{number}"
    who: int
    number: int
    of: int
    threat: Threat


class WoundRoll(Roll, frozen=True):
    rule = "M7"
    keyed = "wound:{who}:{number}"
    who: int
    number: int
    of: int
    threat: Threat


class LocationRoll(Roll, frozen=True):
    rule = "M8"
    keyed = "location:{who}:{number}"
    who: int
    number: int
    of: int
    severity: int


class FateRoll(Roll, frozen=True):
    rule = "B4"
    keyed = "fate:{bodyguard}"
    who: int
    bodyguard: int


class BattleNumbersPrompt(Prompt, frozen=True):
    """Answered with a skill and an armour for each, or with one pair for all."""

    rule = "M15"
    keyed = "battle_numbers:{who}"
    who: tuple[int, ...]


class DuelBonusPrompt(Prompt, frozen=True):
    """Answered with a number of dice. A blank means `usual`."""

    rule = "M16"
    keyed = "duel_bonus"
    army: int
    turn: int
    usual: int


class ItemRoll(Roll, frozen=True):
    rule = "X8"
    keyed = "item:{victim}"
    victim: int


class TreasureRoll(Roll, frozen=True):
    rule = "X10"
    keyed = "treasure:{treasure}"
    treasure: int


class ItemPrompt(Prompt, frozen=True):
    rule = "X8"
    keyed = "item_name:{victim}"
    victim: int
