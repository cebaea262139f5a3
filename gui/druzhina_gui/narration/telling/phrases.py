"""The phrases of a story. Each entry lists ways to say the same, and none may claim more than its beat does."""

from typing import TypeAlias

from druzhina_core.model.combatant import Status
from druzhina_core.play.story.beats import Kind, Manner, Stance
from druzhina_gui.i18n import later

Phrase: TypeAlias = str | tuple[str, str]  # A pair is for one `who`, and for several.
Ways: TypeAlias = tuple[Phrase, ...]

ROUNDS = (
    *(later("in the first round"), later("in the second round"), later("in the third round")),
    *(later("in the fourth round"), later("in the fifth round"), later("in the sixth round")),
    *(later("in the seventh round"), later("in the eighth round"), later("in the ninth round")),
    later("in the tenth round"),
)
TURNS = (
    *(later("on the first turn"), later("on the second turn"), later("on the third turn")),
    *(later("on the fourth turn"), later("on the fifth turn"), later("on the sixth turn")),
    *(later("on the seventh turn"), later("on the eighth turn"), later("on the ninth turn")),
    later("on the tenth turn"),
)
# From two on. Each goes before the noun that Russian counts with five.
COUNTS = (
    *(later("two"), later("three"), later("four"), later("five"), later("six")),
    *(later("seven"), later("eight"), later("nine"), later("ten")),
)

# {deed}
DEEDS: dict[Manner, Ways] = {
    "plain": (later("{by} strikes"), later("{by} lands a blow"), later("{by} attacks"), later("{by} hits home")),
    "critical": (later("{by} lands a crushing blow"), later("{by} strikes a perfect blow")),
    "counter": (later("{by} answers a miss with a blow"), later("{by} strikes back")),
    "twice": (later("{by} strikes twice"), later("{by} lands two blows running")),
    "flurry": (later("{by} strikes again and again"), later("{by} lands blow after blow")),
    "ability": (later("{by} uses “{name}”"), later("{by} unleashes “{name}”")),
}
# {result}, after a deed.
DOWN: Ways = (
    (later("{who} goes down"), later("{who} go down")),
    (later("{who} collapses"), later("{who} collapse")),
)
KILLED: Ways = (
    (later("{who} dies"), later("{who} die")),
    (later("{who} falls dead"), later("{who} fall dead")),
    (later("{who} is slain"), later("{who} are slain")),
)
# {what}, where nobody is known to have struck; and the {result} for several, since Russian then puts the verb first.
DOWN_ALONE: Ways = ((later("{who} falls"), later("{who} fall")),)
KILLED_ALONE: Ways = ((later("{who} is killed"), later("{who} are killed")),)

SENTENCES: dict[Kind, Ways] = {
    "foes": (
        (later("{who} stands against the heroes."), later("{who} stand against the heroes.")),
        (later("{who} faces the heroes."), later("{who} face the heroes.")),
        (later("This time {who} fights the heroes."), later("This time {who} fight the heroes.")),
    ),
    "challenge": (later("{by} starts the fight."), later("{by} picks the fight.")),
    "ambush": (later("{by} attacks without warning."), later("It begins suddenly: {by} attacks.")),
    "ambush_hit": (
        later("{by} attacks without warning, and {who} takes the first blow."),
        later("It begins suddenly: {by} attacks, and {who} is the first to be hurt."),
    ),
    "ambush_fall": (
        later("{by} attacks without warning, and {result}."),
        later("It begins suddenly: {by} attacks, and {result}."),
    ),
    "ambush_missed": (
        later("{by} attacks without warning, but misses."),
        later("It begins suddenly: {by} attacks, but the blow goes wide."),
    ),
    "first_blood": (later("{by} draws first blood."), later("{by} is the first to land a blow.")),
    "first_fall": (later("The very first hit tells: {what}."), later("The first hit is a heavy one: {what}.")),
    "arrival": (
        (later("{when}, {who} joins the fight."), later("{when}, {who} join the fight.")),
        (later("{when}, {who} steps in."), later("{when}, {who} step in.")),
    ),
    "summons": (
        (
            later("{when}, {by} calls for aid, and {who} appears."),
            later("{when}, {by} calls for aid, and {who} appear."),
        ),
        (later("{when}, {by} calls, and {who} comes to help."), later("{when}, {by} calls, and {who} come to help.")),
    ),
    "raising": (
        (
            later("{when}, {by} wakes the dead: {who} rises as a zombie."),
            later("{when}, {by} wakes the dead: {who} rise as zombies."),
        ),
    ),
    "unmasking": (later("The truth comes out: {by} is {who}."), later("It turns out that {by} is really {who}.")),
    "fall": (later("{when}, {what}."),),
    "rescue": (
        later("But {by} comes to the rescue, and {who} is back in the fight."),
        later("{by} gets there in time, and {who} stands up again."),
    ),
    "recovery": (later("Yet {who} gets up again."), later("But {who} comes back into the fight.")),
    "steadied": (later("But death holds off: {who} clings to life."),),
    "great_blow": (
        later("{when}, {by} lands the hardest blow of the fight, but {who} stays standing."),
        later("{when}, {by} deals the heaviest blow of all, yet {who} holds on."),
    ),
    "turning_fall": (later("The tide turns {when}: {what}."), later("The decisive moment comes {when}: {what}.")),
    "turning_blow": (
        later("The tide turns {when}: {deed}, and {who} can barely stand."),
        later("The decisive moment comes {when}: {deed}, and {who} is close to falling."),
    ),
    "last_blow": (
        later("{by} strikes the last blow, and {result}."),
        later("{by} finishes it: {result}."),
        later("In the end {deed}, and {result}."),
    ),
    "armies": (later("The armies meet: {names}."), later("The armies take the field: {names}.")),
    "first_turn": (later("The first turn goes to the army “{name}”."),),
    "turning_turn": (later("The tide turns {when}: the army “{name}” pulls ahead for good."),),
    "heroism": (
        later("{when}, {who} charges ahead, and the army follows."),
        later("{when}, {who} fights so boldly that the army takes heart."),
        later("{when}, {who} leads the army on by example."),
    ),
    "costly_heroism": (
        later("{when}, {who} leads the army on, and pays for it with a wound."),
        later("{when}, {who} takes a wound, yet rallies the army."),
    ),
    "vain_heroism": (
        later("{when}, {who} charges ahead, but in vain."),
        later("{when}, {who} tries to rally the army, and fails."),
    ),
    "shield": (
        later("{when}, {who} is in danger, but {by} takes the blow."),
        later("{when}, {who} escapes a wound: {by} steps in its way."),
    ),
    "shields": (
        (later("{who} also takes a blow meant for another."), later("{who} also take blows meant for others.")),
    ),
    "wound": (later("{when}, {who} takes a {severity} wound."),),
    "duel": (
        (later("{when}, {who} steps out to a duel."), later("{when}, {who} meet in a duel.")),
        (later("{when}, {who} fights a duel."), later("{when}, a duel begins: {who} face each other.")),
    ),
    "duel_won": (
        (later("{who} wins the duel"), later("{who} win the duel")),
        (later("{who} prevails"), later("{who} prevail")),
    ),
    "duel_drawn": (later("Nobody wins it."),),
    "rout": (later("{when}, the army “{name}” breaks and runs."),),
    "battle_over": (later("The army “{name}” wins the battle."),),
    "objective": (later("The goal is reached: {name}."),),
    "victory": (later("The victors of the day: {names}."),),
    "truce": (later("The fight ends in a truce."), later("In the end the weapons are lowered.")),
    "over": (later("There the fight ends."),),
    "unfinished": (later("The fight is not over yet."), later("The fight goes on.")),
}
# In place of the above, where the beat has no `by`, or the first blood is the players' own.
UNAIDED: dict[Kind, Ways] = {
    "first_blood": (later("{who} takes the first blow."), later("{who} is the first to be hurt.")),
    "summons": ((later("{when}, {who} appears out of nowhere."), later("{when}, {who} appear out of nowhere.")),),
    "raising": ((later("{when}, {who} rises from the dead."), later("{when}, {who} rise from the dead.")),),
}
# Where it cost the bodyguard their life.
FATAL: dict[Kind, Ways] = {
    "shield": (
        later("{when}, {who} is in danger, but {by} takes the blow, and dies of it."),
        later("{when}, {who} escapes a wound: {by} steps in its way, and does not survive."),
    ),
    "shields": ((later("{who} also dies shielding another."), later("{who} also die shielding others.")),),
}
# Where the army or the side is the players' own, or their enemy's.
BY_STANCE: dict[tuple[Kind, Stance], Ways] = {
    ("arrival", "foes"): (
        (later("{when}, the enemy gets help: {who} arrives."), later("{when}, the enemy gets help: {who} arrive.")),
    ),
    ("first_turn", "ours"): (
        later("The first turn goes to the heroes."),
        later("At first the heroes have the upper hand."),
    ),
    ("first_turn", "foes"): (
        later("The first turn goes to the enemy."),
        later("At first the enemy has the upper hand."),
    ),
    ("turning_turn", "ours"): (
        later("The tide turns {when}: the heroes' army pulls ahead for good."),
        later("{when}, the heroes' army takes the lead, and never loses it."),
    ),
    ("turning_turn", "foes"): (
        later("The tide turns {when}: the enemy pulls ahead for good."),
        later("{when}, the enemy takes the lead, and never loses it."),
    ),
    ("rout", "ours"): (later("{when}, the heroes' army breaks and runs."),),
    ("rout", "foes"): (later("{when}, the enemy's army breaks and runs."),),
    ("battle_over", "ours"): (later("The heroes' army wins the battle."), later("The battle goes to the heroes.")),
    ("battle_over", "foes"): (later("The enemy's army wins the battle."), later("The battle goes to the enemy.")),
    ("victory", "ours"): (
        later("The heroes hold the field."),
        later("The heroes win."),
        later("The day belongs to the heroes."),
    ),
    ("victory", "foes"): (later("The heroes are beaten."), later("This time the enemy prevails.")),
}
NO_VICTOR: Ways = (later("Neither army wins the battle."),)
BATTLE_GOES_ON: Ways = (later("The battle is not over yet."), later("The battle goes on."))

# Clauses of the sentence about those who are out.
FATES: dict[Status, Ways] = {
    "dead": ((later("{who} perishes"), later("{who} perish")),),
    "dying": ((later("{who} lies at death's door"), later("{who} lie at death's door")),),
    "captured": ((later("{who} is taken captive"), later("{who} are taken captive")),),
    "fled": ((later("{who} flees"), later("{who} flee")), (later("{who} takes flight"), later("{who} take flight"))),
}
ALSO_DEAD: Ways = ((later("{who} perishes too"), later("{who} perish too")),)
COST: Ways = (later("But there is a price: {what}."), later("The victory costs them dear: {what}."))
