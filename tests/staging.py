"""Encounters built without a journal, and a walk through the rules over every face of every die."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec.structs import replace

from druzhina_core.analysis.forecast import Arena
from druzhina_core.dice.notation import parse
from druzhina_core.model.apply import with_combatant
from druzhina_core.model.battle import Army, Battle
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.rules.base.questions import LocationRoll, WoundRoll
from druzhina_core.rules.base.table import Table

HEROES, FOES = 1, 2
OURS, THEIRS = 3, 4
FIRST = 11  # The first combatant's id.


def stage(*line_up, **rules):
    """Takes pairs of a sheet and a side."""
    sides = {HEROES: Side(HEROES, "Heroes", True, hostile_to=(FOES,)), FOES: Side(FOES, "Foes", hostile_to=(HEROES,))}
    combatants = {
        who: Combatant(who, f"{sheet.name} {who}", sheet, side, health=sheet.max_health)
        for who, (sheet, side) in enumerate(line_up, FIRST)
    }
    return Encounter(rules=HouseRules(**rules), sides=sides, combatants=combatants, next_id=2000)


def with_armies(state, ours=5, theirs=5):
    """Whoever lacks a skill or an armour gets 5."""
    armies = {OURS: Army(OURS, "Ours", HEROES, ours), THEIRS: Army(THEIRS, "Theirs", FOES, theirs, piercing=2)}
    ready = {
        who: replace(
            one, sheet=replace(one.sheet, **{key: 5 for key in ("skill", "armour") if getattr(one.sheet, key) is None})
        )
        for who, one in state.combatants.items()
    }
    return replace(state, combatants=ready, battle=Battle(armies))


def with_tactics(state, tactics):
    """By side."""
    return replace(
        state, sides={key: replace(side, tactics=tactics.get(key, side.tactics)) for key, side in state.sides.items()}
    )


def changed(state, who, **changes):
    return with_combatant(state, replace(state.combatants[who], **changes))


def every_way(state, rule, choose):
    """Yields the table, the rule's result and the chance, for each way in which the dice can fall."""
    scripts = [((), Fraction(1))]
    while scripts:
        script, chance = scripts.pop()
        table = _ScriptedTable(state, script, choose)
        try:
            result = rule(table)
        except _Unscripted as stop:
            scripts += [((*script, rolled), chance * share) for rolled, share in _rolls_for(stop.question)]
        else:
            yield table, result, chance


def _rolls_for(question):
    if isinstance(question, LocationRoll):  # Where a wound lands changes nothing else.
        return [(question.dice.rolled((1,)), 1)]
    return _rolls(question.dice.text, question.threat.target if isinstance(question, WoundRoll) else None)


@cache
def _rolls(text, target):
    """Six damage dice for each of several wounds are too many, so their faces are only high or low."""
    dice = parse(text)
    faces = [[6 if face >= target else 1 for face in range(1, 7)] if target else range(1, n + 1) for n in dice.sides]
    counts = Counter(tuple(sorted(roll)) if dice.is_pool else roll for roll in product(*faces))
    return [(dice.rolled(roll), Fraction(ways, counts.total())) for roll, ways in counts.items()]


class _Unscripted(Exception):
    def __init__(self, question):
        self.question = question


class _ScriptedTable(Table):
    def __init__(self, state, script, choose):
        super().__init__(state)
        self.script, self.chooser = iter(script), choose

    def roll(self, question):
        for rolled in self.script:
            return rolled
        raise _Unscripted(question)

    roll_or_decline = roll

    def roll_together(self, questions):
        return [self.roll(question) for question in questions]

    def choose(self, question):
        return self.chooser(question)

    def ask(self, question):
        raise AssertionError(question)


def play_batch(plan, first, count):
    return Arena(plan).play(first, count)


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in kinds_of(child) or [child]]
