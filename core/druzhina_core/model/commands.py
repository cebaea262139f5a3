"""What the GM asks for. Commands are stored beside their events, so their tags never change either."""

from typing import Annotated, Any, Literal, TypeAlias, TypeGuard

from msgspec import Meta, Struct
from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.model.battle import Army
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter, Ending, Side
from druzhina_core.model.figure import Course, Figure
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.numbers import Amount, Modifier, Positive
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.model.tactics import Blows, StandingOrder
from druzhina_core.model.treasure import Treasure


class Command(Struct, frozen=True, gc=False, tag_field="command"):
    pass


class Create(Command, frozen=True, tag="create"):
    """Always the first step. The first side is the players'."""

    title: str
    side_names: Annotated[tuple[str, ...], Meta(min_length=1)]
    rules: HouseRules = HouseRules()
    example: bool = False


class Describe(Command, frozen=True, tag="describe"):
    title: str
    notes: str


class Retell(Command, frozen=True, tag="retell"):
    """The GM's own story of a finished encounter, for the players. With no text, the app tells it again."""

    text: str


class SetRules(Command, frozen=True, tag="set_rules"):
    changes: dict[str, Any]


class AddSide(Command, frozen=True, tag="add_side"):
    name: str


class EditSide(Command, frozen=True, tag="edit_side"):
    side: int
    changes: dict[str, Any]


class RemoveSide(Command, frozen=True, tag="remove_side"):
    side: int


class SetHostility(Command, frozen=True, tag="set_hostility"):
    side: int
    towards: int
    hostile: bool
    mutual: bool = True


class Truce(Command, frozen=True, tag="truce"):
    pass


class Add(Command, frozen=True, tag="add"):
    """`count` numbered copies of the sheet, or one for each of `names`."""

    sheet: Sheet
    side: int
    count: Positive = 1
    names: tuple[str, ...] = ()
    reserve: bool = False
    hidden: bool = False
    count_dice: str = ""  # A number or dice, used in place of `count`.
    group: bool = False
    master: int | None = None


class AddAsLeft(Command, frozen=True, tag="add_as_left"):
    """Captives and the fled, from an earlier encounter."""

    combatants: tuple[Combatant, ...]
    side: int
    loose_end: str = ""


class Remove(Command, frozen=True, tag="remove"):
    who: tuple[int, ...]


class Edit(Command, frozen=True, tag="edit"):
    """`changes` maps fields of the combatant, or of its sheet, to new values."""

    who: tuple[int, ...]
    changes: dict[str, Any]


class SetGroup(Command, frozen=True, tag="set_group"):
    """Copies among these form a group, or join the one that any of them is in. Or else they leave theirs."""

    who: tuple[int, ...]
    together: bool = True


class NameGroup(Command, frozen=True, tag="name_group"):
    who: int  # Any of its members.
    name: str


class GiveOrder(Command, frozen=True, tag="give_order"):
    """For their reaction (G6). "not_now" covers the rest of the present turn."""

    who: tuple[int, ...]
    order: StandingOrder | Literal["not_now"]


class Note(Command, frozen=True, tag="note"):
    pass


class StartFight(Command, frozen=True, tag="start_fight"):
    initiator: int | None = None
    target: int | None = None
    aggressive: bool = False


class RerollInitiative(Command, frozen=True, tag="reroll_initiative"):
    pass


class SetInitiative(Command, frozen=True, tag="set_initiative"):
    who: int
    score: Modifier


class SetRound(Command, frozen=True, tag="set_round"):
    number: Positive


class NextTurn(Command, frozen=True, tag="next_turn"):
    whole_group: bool = False  # The rest of the actor's group pass as well.


class GiveTurn(Command, frozen=True, tag="give_turn"):
    who: int


class Delay(Command, frozen=True, tag="delay"):
    """The actor acts after this one's turn; by default, after the next."""

    after: int | None = None


class MoveRow(Command, frozen=True, tag="move_row"):
    """To the other's place in the order."""

    who: int
    to: int


class Join(Command, frozen=True, tag="join"):
    who: tuple[int, ...]


Ruling: TypeAlias = Literal["pass", "fail", "spare"]


class Use(Command, frozen=True, tag="use"):
    """Of any ability. Each blow of a series is a step of its own; a routine is one step."""

    user: int
    ability: int = 0
    targets: tuple[int, ...] = ()
    length: Blows = 1  # Declares a series of blows, and is ignored while one goes on.
    allow_reaction: bool = False  # Offer a reaction to a blow even where the rules give none.
    aims: dict[int, int] = {}  # The GM's own target for a routine's part, by its number from 0.
    rulings: dict[int, Ruling] = {}  # In place of these targets' checks.

    @property
    def target(self) -> int:
        """Of a blow."""
        for who in self.targets:
            if who != self.user:
                return who
        return self.user


class SetResource(Command, frozen=True, tag="set_resource"):
    who: int
    name: str
    left: Amount


class LetGo(Command, frozen=True, tag="let_go"):
    """Of the ability that they hold."""

    who: int


class RaiseDead(Command, frozen=True, tag="raise_dead"):
    """By the GM's ruling. With no `health`, as a number or dice, they have all of it."""

    who: tuple[int, ...]
    by: int
    health: str = ""


class Steady(Command, frozen=True, tag="steady"):
    who: int


class TakeItem(Command, frozen=True, tag="take_item"):
    """From another combatant, or else from the party's stash. `ability` is how it is used, if their sheet does not say."""

    who: int
    item: str
    source: int | None = None
    ability: Ability | None = None


class Check(Command, frozen=True, tag="check"):
    """Each adds their own skill to `modifier`."""

    who: tuple[int, ...]
    skill: str
    modifier: Modifier
    difficulty: Modifier


class ChangeHealth(Command, frozen=True, tag="change_health"):
    """Damage or healing from outside an attack. Without a roll, it asks how much."""

    who: tuple[int, ...]
    healing: bool = False
    roll: Rolled | None = None
    type: str = ""
    by: int | None = None
    halved: tuple[int, ...] = ()


class Correct(Command, frozen=True, tag="correct"):
    """Asks for the right figure of some past damage or healing."""

    figure: Figure
    course: Course
    duel: int | None = None  # The index of the one in which it happened.


class SetCue(Command, frozen=True, tag="set_cue"):
    """A cue with an id replaces that cue."""

    cue: Cue


class RemoveCue(Command, frozen=True, tag="remove_cue"):
    cue: int


class FireCue(Command, frozen=True, tag="fire_cue"):
    cue: int


class CloseCues(Command, frozen=True, tag="close_cues"):
    """With `bring`, their reserves come in, due or not."""

    cues: tuple[int, ...]
    bring: bool = True


class SetTreasure(Command, frozen=True, tag="set_treasure"):
    """Treasure with an id replaces that treasure."""

    treasure: Treasure


class RemoveTreasure(Command, frozen=True, tag="remove_treasure"):
    treasure: int


class AddEffect(Command, frozen=True, tag="add_effect"):
    """An effect with an id replaces that effect. One that lasts for rounds needs no duration."""

    who: tuple[int, ...]
    effect: Effect


class RemoveEffect(Command, frozen=True, tag="remove_effect"):
    who: int
    effect: int
    also: tuple[tuple[int, int], ...] = ()  # Other bearers, each with their effect.


class Retreat(Command, frozen=True, tag="retreat"):
    side: int


class EndFight(Command, frozen=True, tag="end_fight"):
    ending: Ending


class ResumeFight(Command, frozen=True, tag="resume_fight"):
    pass


class AddArmies(Command, frozen=True, tag="add_armies"):
    """One for each of these sides."""

    sides: tuple[int, ...]


class EditArmy(Command, frozen=True, tag="edit_army"):
    army: int
    changes: dict[str, Any]


class RemoveArmy(Command, frozen=True, tag="remove_army"):
    army: int


class AddBodyguards(Command, frozen=True, tag="add_bodyguards"):
    """`count` of each name, or else the linked character."""

    who: int
    names: tuple[str, ...] = ()
    role: str = ""
    count: Positive = 1
    link: int | None = None


class EditBodyguard(Command, frozen=True, tag="edit_bodyguard"):
    bodyguard: int
    changes: dict[str, Any]


class RemoveBodyguards(Command, frozen=True, tag="remove_bodyguards"):
    bodyguards: tuple[int, ...]


class NextBattleTurn(Command, frozen=True, tag="next_battle_turn"):
    pass


class RollInBattle(Command, frozen=True, tag="roll_in_battle"):
    """With nobody named, all who have not rolled in this battle turn."""

    who: tuple[int, ...] = ()
    app_dice: bool = False


class RollArmies(Command, frozen=True, tag="roll_armies"):
    app_dice: bool = False


class EndBattle(Command, frozen=True, tag="end_battle"):
    winner: int | None
    note: str = ""
    ends_encounter: bool = False


class StartDuel(Command, frozen=True, tag="start_duel"):
    who: tuple[int, ...]


class EndDuel(Command, frozen=True, tag="end_duel"):
    ending: Ending


class RewardDuel(Command, frozen=True, tag="reward_duel"):
    """The latest one. It asks for the dice, which replace any that were given for it."""


class RollFates(Command, frozen=True, tag="roll_fates"):
    pass


class UpdateParty(Command, frozen=True, tag="update_party"):
    """Before the start: the members become what the party is today."""


class AddParty(Command, frozen=True, tag="add_party"):
    """With nobody named, every living member."""

    side: int
    members: tuple[str, ...] = ()


class RunAgain(Command, frozen=True, tag="run_again"):
    """The first step of a copy. It holds only what is prepared, so that the rest of the state is no stored format."""

    title: str
    notes: str
    rules: HouseRules
    sides: tuple[Side, ...]
    armies: tuple[Army, ...]
    combatants: tuple[Combatant, ...]
    copies: dict[str, int]
    arrived: dict[int, Member]
    cues: tuple[Cue, ...] = ()
    treasure: tuple[Treasure, ...] = ()
    example: bool = False

    @classmethod
    def of(cls, source: Encounter, title: str) -> "RunAgain":
        sides, armies, combatants = source.sides.values(), source.battle.armies.values(), source.combatants.values()
        return cls(
            title,
            source.notes,
            source.rules,
            tuple(sides),
            tuple(armies),
            tuple(combatants),
            source.copies,
            source.arrived,
            tuple(replace(cue, fired=0, last_round=0, open=False) for cue in source.cues.values()),
            tuple(source.treasure.values()),
            source.example,
        )


class SetWinner(Command, frozen=True, tag="set_winner"):
    who: int
    wins: bool
    duel: int | None = None  # Its index.
    also: tuple[int, ...] = ()  # Others, who get the same tick.


class SetVictim(Command, frozen=True, tag="set_victim"):
    who: int
    counts: bool
    also: tuple[int, ...] = ()


class SetAward(Command, frozen=True, tag="set_award"):
    xp: Amount


class GiveXp(Command, frozen=True, tag="give_xp"):
    minion: int
    xp: Amount


class DrawItems(Command, frozen=True, tag="draw_items"):
    """Random items, and the counts of treasure. With no ids, all that are not rolled yet."""

    victims: tuple[int, ...] = ()


class PickItem(Command, frozen=True, tag="pick_item"):
    victim: int
    item: str


class SetTaken(Command, frozen=True, tag="set_taken"):
    source: int  # Some treasure, or a captive.
    taken: bool


class HandOut(Command, frozen=True, tag="hand_out"):
    victim: int
    item: str
    random: bool
    shares: dict[int, Amount]


class KeepChange(Command, frozen=True, tag="keep_change"):
    """Whether the party keeps what the GM made of this field of a member's sheet."""

    who: int
    field: str
    keep: bool


class KeepZombie(Command, frozen=True, tag="keep_zombie"):
    who: int
    keep: bool


class ApplyResults(Command, frozen=True, tag="apply_results"):
    pass


class TakeBackResults(Command, frozen=True, tag="take_back_results"):
    pass


def ability_in(state: Encounter, command: Use) -> Ability | None:
    """None if an edit has taken it away."""
    user = state.combatants.get(command.user)
    return user.sheet.abilities[command.ability] if user and 0 <= command.ability < len(user.sheet.abilities) else None


def is_blow(command: Command | None, state: Encounter) -> TypeGuard[Use]:
    return isinstance(command, Use) and bool((ability := ability_in(state, command)) and ability.is_blow)
