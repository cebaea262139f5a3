"""The beats of a story. Each is one sentence, and the comment on its kind is all that the sentence may claim."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from druzhina_core.model.combatant import Status

Kind: TypeAlias = Literal[
    # How it began
    "foes",  # `who` fought against the players, besides those who came later.
    "challenge",  # `by` declared the fight.
    "ambush",  # `by` began it with a sudden attack,
    "ambush_hit",  # and dealt its first damage, to `who`,
    "ambush_fall",  # which brought them down,
    "ambush_missed",  # or made its first attack, in vain.
    "first_blood",  # `who` took the first damage,
    "first_fall",  # which brought them down.
    # Its course
    "arrival",  # `who` joined the fight.
    "summons",  # `who` were summoned.
    "raising",  # `who` rose as zombies.
    "unmasking",  # `by` turned out to be `who`.
    "fall",  # `who` went down, to `status`.
    "rescue",  # After that fall, `by` healed `who` back into the fight;
    "recovery",  # they came back with nobody's help;
    "steadied",  # or they were steadied.
    "great_blow",  # No damage of the fight was greater, and `who` stayed on their feet.
    "turning_fall",  # A loser who had hurt the winners went down. That was not the end, and no winner fell after it.
    "turning_blow",  # The same of a blow that took the one who did most of that harm to a quarter of their health.
    "last_blow",  # The last damage of the fight, which brought down the last of the losers.
    # A battle
    "armies",  # `names` met.
    "first_turn",  # The army won the first turn, and has not won the battle.
    "turning_turn",  # The army, which had been behind and won the battle, took the lead for good.
    "heroism",  # `who` passed a roll that strengthened their army,
    "costly_heroism",  # and was wounded in the same turn.
    "vain_heroism",  # They tried, and failed.
    "shield",  # The bodyguard `by` took a wound for `who`. `status` is "dead" if it killed them.
    "shields",  # So did these other bodyguards, all with this `status`.
    "wound",  # `who` took a wound of severity `number`.
    "duel",  # `who` fought one.
    "duel_won",  # `who` won it, and `others` fell in it.
    "duel_drawn",  # Nobody won it.
    "rout",  # The army lost the last of its Strength.
    "battle_over",  # The army won; with none, nobody did.
    # How it ended
    "fates",  # Of those off the players' sides, `who` ended with `status`. `number` others were told of before.
    "cost",  # The same of the players' own. With the stance "ours", it was the price of their victory.
    "objective",  # The players' objective, in `names`, was achieved.
    "victory",  # The sides in `names` won.
    "truce",
    "over",  # With no winner to name.
    "unfinished",
    "note",  # The GM's own line about an ending, in `names`.
]
Manner: TypeAlias = Literal["plain", "critical", "counter", "twice", "flurry", "ability"]
Stance: TypeAlias = Literal["ours", "foes", "others"]  # Towards the players.


class Person(Struct, frozen=True):
    """As they were at that moment."""

    id: int
    name: str
    side: int
    ours: bool
    minion: bool = False  # Summoned or raised, so their fall is nobody's loss.


class When(NamedTuple):
    unit: Literal["round", "turn", "duel"]  # A round of the fight, a turn of the battle, or that of a duel.
    number: int


class Beat(Struct, frozen=True):
    kind: Kind
    at: int  # How many events came before it.
    who: tuple[Person, ...] = ()
    by: Person | None = None
    when: When | None = None
    manner: Manner = "plain"
    status: Status = "active"
    stance: Stance = "others"  # Of the army or the sides in `names`.
    names: tuple[str, ...] = ()  # Of an ability, armies or sides.
    others: tuple[Person, ...] = ()
    number: int = 0
