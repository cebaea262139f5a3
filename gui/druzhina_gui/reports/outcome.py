"""The line under a summary's title: who won, how long it took, and what it brought."""

from collections import Counter

from druzhina_core.model.combatant import DEAD
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.story.course import Course
from druzhina_core.rules.results.rewards import for_the_record
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.reports.model import Outcome

_A_HOARD = 10  # A stack of this many stands for all the loot.


def outcome(course: Course, duels: int, xp: int, loot: Counter[str]) -> Outcome:
    state, turns = course.state, len(course.state.battle.turns)
    everyone = for_the_record(state, state.combatants.values())
    foes = [one for one in everyone if course.stance(one.side) == "foes" and not one.reserve]
    dead = sum(one.status in DEAD for one in foes)
    facts = (
        ("flag", _verdict(course)),
        ("hourglass", state.round and not state.duel and plural("{n} round", "{n} rounds", state.round)),
        ("castle", turns and plural("{n} battle turn", "{n} battle turns", turns)),
        ("swords", duels and plural("{n} duel", "{n} duels", duels)),
        ("skull", dead and _word_toll(dead, len(foes))),
        ("sparkles", xp and f"{xp} {tr('XP')}"),
        ("coins", _word_loot(+loot)),
    )
    return Outcome(tuple((icon, text) for icon, text in facts if text))


def _verdict(course: Course) -> str:
    state = course.state
    if state.ending is None:
        return terms.capital(tr(terms.STAGES[state.stage]))
    winners, stance = course.victors()
    if not winners:
        return _undecided(state)
    if stance == "foes":
        return tr("Defeat")
    return tr("Victory: {sides}").format(sides=", ".join(side.name for side in winners))


def _undecided(state: Encounter) -> str:
    if state.ending and state.ending.reason == "truce":
        return tr("A truce")
    outcome = state.battle.outcome
    return tr("A draw") if outcome and outcome.winner is None and not state.round else tr("The fight is done")


def _word_toll(dead: int, foes: int) -> str:
    if dead == foes:
        return plural("{n} foe killed", "{n} foes killed", dead)
    return plural("{dead} of {n} foe", "{dead} of {n} foes", foes).format(dead=dead)


def _word_loot(loot: Counter[str]) -> str:
    if not loot:
        return ""
    ((item, count),) = loot.most_common(1)
    if count >= _A_HOARD or len(loot) == 1:
        stack = word_items({item: count})
        return tr("{loot} and more").format(loot=stack) if len(loot) > 1 else stack
    return plural("{n} trophy", "{n} trophies", loot.total())
