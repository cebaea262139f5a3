"""The rules behind the questions, in brief. What a text says is kept apart from what is our house value."""

from typing import NamedTuple

from druzhina_core.rules.base.questions import Caution, Question
from druzhina_gui.i18n import later


class Rule(NamedTuple):
    ids: str  # The rules that the entry covers, and whose settings it shows.
    topic: str
    text: str
    house: str


RULES = (
    Rule(
        "T2 T3 T4 T5",
        later("Initiative and ambush"),
        later(
            "The highest initiative acts first, and ties are rerolled. A sudden attack gives +100 and a stealthy first blow."
        ),
        later("A reroll uses the bare die and changes no score. The target of a stealthy blow cannot react."),
    ),
    Rule(
        "T6 T7 T8",
        later("Joining and interrupting"),
        later(
            "Whoever joins the fight may lower their initiative to act at once. The interrupted turn goes on afterwards."
        ),
        later("It takes a result at least as high as the current actor's, and the new place is kept for good."),
    ),
    Rule(
        "A1 A2 A3 A4 A5 A6 A10",
        later("Attacks and series"),
        later(
            "One attack a turn, or a series of up to three. Two blows deal half each, and each later blow is 1 harder."
        ),
        later("A blow hits when d20 + bonus reaches the defence. Damage is rounded down once, to at least 1."),
    ),
    Rule(
        "A7 A8 A9",
        later("Criticals and checks"),
        later(
            "A natural 20 always hits, for +50% damage or an extra effect. A natural 1 brings trouble, but never death."
        ),
        later("A natural 1 always misses. A skill check succeeds when d20 + modifier reaches the difficulty."),
    ),
    Rule(
        "S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12",
        later("Abilities and conditions"),
        later("The texts name aggressive actions, checks and extra effects, and describe none."),
        later(
            "The amount is rolled once, and each target checks alone. A routine is no series. A condition is renewed, and never stacks."
        ),
    ),
    Rule(
        "S13 S14",
        later("Resources, deeds and reactions"),
        later("The texts have only stamina, the parry and the counterattack."),
        later(
            "Abilities can share a resource. A deed is offered once after each other creature's turn, and takes no attack or reaction."
        ),
    ),
    Rule(
        "S15",
        later("Held abilities"),
        later("The texts have none."),
        later(
            "Its conditions and summoned creatures end when the user holds another, falls or lets go. After damage the GM decides, or a check."
        ),
    ),
    Rule(
        "S16 S17",
        later("Summoning and raising"),
        later("The texts name zombies and minions, and do not say how they are made."),
        later(
            "Both act right after their master. The summoned give no XP or loot, and take none. A body yields once, however often it is raised."
        ),
    ),
    Rule(
        "A14",
        later("The dying"),
        later("The texts do not say how long dying takes."),
        later(
            "The GM decides. Or death is proposed after some rounds, or three failed rolls; three passes steady, and a natural 20 gives 1 health."
        ),
    ),
    Rule(
        "G1 G2 G3",
        later("The foes' turns"),
        later("The texts leave the foes to the GM."),
        later(
            "The app proposes each foe's turn, at their opponent first. Playing on stops where a player must decide, and one undo takes it back."
        ),
    ),
    Rule(
        "G4 G5 G6",
        later("Groups and standing orders"),
        later("In the texts, everyone rolls initiative and takes a turn of their own."),
        later(
            "A group has one place and one turn, and each member keeps their own health. A standing order decides a reaction without asking."
        ),
    ),
    Rule(
        "R1 R2 R3 R4 R5 R6",
        later("Parry and counterattack"),
        later(
            "The trained have one reaction: a parry, rolled above the attacker, or a counter to a miss. A failed series loses it."
        ),
        later("A parry comes after the hit and before damage. A failed parry still spends the reaction."),
    ),
    Rule(
        "M1 M2 M3 M4 M5 M10",
        later("The battle roll"),
        later(
            "The pool is skill and bonuses, less the penalties for enemy squads and conduct. Each uncancelled 1 is a wound."
        ),
        later("How a pool is read is inferred from the text's examples. The army with more successes wins the turn."),
    ),
    Rule(
        "M11",
        later("Duels"),
        later("A duel is a skirmish among chosen characters inside a battle. The others stay in the battle."),
        later("Only a duel's winners share the XP and loot of those who fell in it."),
    ),
    Rule(
        "M6 M7 M8 M9",
        later("Wounds"),
        later("Each wound rolls 6 damage dice and a location. Its piercing is the enemy army's average + 1."),
        later("Severity is the number of dice that reach the target number, up to the maximum in the wound table."),
    ),
    Rule(
        "M12 M14",
        later("Army losses and wound penalties"),
        later("The texts have neither."),
        later(
            "Both are off until you set them. An army that loses a turn loses Strength, and routs at 0. Wounds cost a character dice."
        ),
    ),
    Rule(
        "B1 B2 B3 B4",
        later("Bodyguards"),
        later(
            "A bodyguard takes a wound and is out for the battle. Afterwards a d6: 1 is a light wound, 5 and 6 are death."
        ),
        later("2 is a moderate wound, 3 severe and 4 critical."),
    ),
    Rule(
        "X1 X3 X5 X7 X8 X9",
        later("XP and loot"),
        later(
            "Heroes and zombies share XP for victims of their level or above. Each victim leaves its gear and a random item."
        ),
        later(
            "Each total is rounded down once. The item comes from the nearest level of the table that is not above the victim's."
        ),
    ),
    Rule(
        "X10",
        later("Treasure"),
        later("The texts have none."),
        later(
            "Treasure and what captives carry never crumble, and give no XP. An even split leaves the rest to the stash."
        ),
    ),
    Rule(
        "P1 P2 P3",
        later("The verdict and Compose"),
        later("The texts have none."),
        later(
            "The verdict is the forecast's, against the party as it is now. "
            "Compose aims at the middle of a verdict, never under a 15% chance, and prefers foes that give XP and loot."
        ),
    ),
)
_BREACHED = {
    **dict.fromkeys(("second_reaction", "untrained_reaction"), "R1"),
    **dict.fromkeys(("turn_and_battle", "second_battle_roll", "has_not_rolled", "tiny_pool"), "M1"),
    **dict.fromkeys(("minion_too_high", "dying_unsettled", "party_changed", "member_in_trash", "already_looted"), "X1"),
    **dict.fromkeys(("critical_parry", "weapon_dropped"), "A7"),
    **dict.fromkeys(("ability_spent", "no_item", "immune", "cannot_react", "ranged_reaction"), "S1"),
    "second_deed": "S14",
    "unaware_reaction": "T5",
    "battle_resumed": "M10",
}


_OF_A_SCREEN = {"battle": "MB", "results": "X", "prep": "P"}


def rules_for(screen: str, current: Rule | None) -> list[Rule]:
    """The open question's rule first, then those of the screen in view."""
    letters = _OF_A_SCREEN.get(screen, "")
    return sorted(RULES, key=lambda rule: (rule is not current, rule.ids[0] not in letters))


def rule_behind(question: Question | None) -> Rule | None:
    rule_id = (
        _BREACHED.get(question.breach, "A1") if isinstance(question, Caution) else question.rule if question else ""
    )
    return next((rule for rule in RULES if rule_id in rule.ids.split()), None)
