"""Which events of a step the players saw, and how much of each."""

from collections.abc import Iterable, Sequence

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.terms import Term
from druzhina_gui.narration.players.fields import PUBLIC, public
from druzhina_gui.narration.players.sight import Sight

# All that is told of a step in which someone unseen acts: what happens to the others, with no word of why.
_AFTEREFFECTS = (
    *(ev.Damaged, ev.Healed, ev.StatusChanged, ev.EffectAdded, ev.EffectEnded),
    *(ev.Added, ev.Vanished, ev.Raised, ev.HoldChanged),
)
# Told only of the players' own.
_WITH_NUMBERS = (
    *(ev.ResourceSpent, ev.ReactionChanged, ev.ItemSpent, ev.ResourceRefilled, ev.TemporaryGained, ev.Checked),
    *(ev.Healed, ev.Corrected, ev.HeroRolled, ev.BodyguardHit, ev.FateRolled, ev.WoundRolled),
    *(ev.ResourceSet, ev.ItemTaken, ev.HoldChanged, ev.Steadied, ev.DeathRolled),
)


def witnessed(step: Sequence[Happening], sight: Sight) -> list[Happening]:
    """Public copies of the events, and of the states around each."""
    if not step or step[-1][2].stage == "prep":
        return []
    known = sight.at(step[-1][2])  # A blow that draws someone out of the reserve is seen.
    swings = [event.swing for event, _, _ in step if isinstance(event, ev.AttackRolled)]
    users = [event.who for event, _, _ in step if isinstance(event, ev.AbilityUsed)]
    in_plain_sight = all(map(known.sees, (*users, *(who for one in swings for who in (one.attacker, one.target)))))
    seen: list[Happening] = []
    for event, before, after in step:
        if type(event) not in PUBLIC or not (in_plain_sight or isinstance(event, _AFTEREFFECTS)):
            continue
        who = _subject(event)
        if who is not None and not (known.knows_numbers if isinstance(event, _WITH_NUMBERS) else known.sees)(who):
            continue
        if isinstance(event, ev.Damaged) and not (
            known.knows_numbers(who) or (in_plain_sight and _has_a_seen_cause(event, before, known))
        ):
            continue
        if isinstance(event, ev.TurnStarted | ev.TurnResumed) and _goes_on(event, before, step[0][1], known):
            continue
        if told := _as_seen(event, before, after, known):
            among = _named(told, before, known)
            earlier = known.at(before) if isinstance(event, ev.Edited) else known
            seen.append((told, earlier.state(before, among), known.state(after, among)))
    return seen


def _subject(event: ev.Event) -> int | None:
    if isinstance(event, ev.Added | ev.Edited):
        return event.combatant.id
    return event.roll.who if isinstance(event, ev.HeroRolled) else getattr(event, "who", None)


def _goes_on(event: ev.TurnStarted | ev.TurnResumed, before: Encounter, start: Encounter, known: Sight) -> bool:
    """A group's turn begins with that of its first member in sight, wherever the hidden ones stand."""
    one = before.combatants[event.who]
    if not (group := known.group(one)):
        return False
    if isinstance(event, ev.TurnResumed):
        return start.together(start.actor, one.id)
    earlier = (before.combatants.get(who) for who in before.acted if who != one.id and who not in before.delayed)
    return any(
        other and other.unit == one.unit and known.sees(other.id) and known.group(other) == group for other in earlier
    )


def _has_a_seen_cause(event: ev.Damaged, before: Encounter, known: Sight) -> bool:
    """Damage that the GM typed in is taken for the doing of whoever has the turn."""
    doer = event.by or (None if event.effect else before.actor)
    effects = (one for one in before.combatants[event.who].effects if event.effect and one.name == event.effect)
    return (doer is None or known.sees(doer)) and all(map(known.sees_effect, effects))


def _as_seen(event: ev.Event, before: Encounter, after: Encounter, known: Sight) -> ev.Event | None:
    def hand(by: int | None) -> int | None:
        return by if known.sees(by) else None

    def die(who: int, face: int) -> int:
        return face if known.knows_numbers(who) else 0

    def cause(event: ev.Damaged | ev.Healed) -> dict[str, int | str | None]:
        """Whoever laid a secret effect is as secret as it is."""
        effects = (one for one in before.combatants[event.who].effects if event.effect and one.name == event.effect)
        return {"by": hand(event.by), "effect": event.effect} if all(map(known.sees_effect, effects)) else {}

    match event:
        case ev.FightStarted():
            begun_in_sight = known.sees(event.initiator) and (event.target is None or known.sees(event.target))
            return public(event) if begun_in_sight else None
        case ev.RoundStarted() | ev.RoundCorrected() if after.duel and not known.duel(after.duel).fighters:
            return None
        case ev.TurnSkipped() | ev.EffectAdded() | ev.EffectEnded() if not known.sees_effect(event.effect):
            return None
        case ev.EffectAdded():
            shown = [(one.id, one.name) for one in before.combatants[event.who].effects if not one.secret]
            return None if (event.effect.id, event.effect.name) in shown else public(event)
        case ev.Checked():
            against = (one for one in before.combatants[event.who].effects if one.id == event.effect)
            return public(event) if all(map(known.sees_effect, against)) else None
        case ev.AbilityUsed():
            return public(event, targets=tuple(filter(known.sees, event.targets)))
        case ev.AttackRolled():
            return public(event, face=die(event.swing.attacker, event.face))
        case ev.ParryRolled():
            return public(event, face=die(event.who, event.face))
        case ev.Damaged():
            health = known.combatant(after.combatants[event.who]).health
            absorbed = event.absorbed if known.knows_numbers(event.who) else 0
            return public(event, health=health, absorbed=absorbed, **cause(event))
        case ev.Healed():
            return public(event, **cause(event))
        case ev.Corrected():
            more = tuple(public(one, by=hand(one.by)) for one in event.more)
            return public(event, figure=public(event.figure, by=hand(event.figure.by)), more=more)
        case ev.Added():
            return public(event, combatant=known.combatant(event.combatant)) if event.combatant.summoned else None
        case ev.ItemTaken() if event.source is not None and not known.knows_numbers(event.source):
            return None
        case ev.DeathRolled():
            return public(event, bonus=event.bonus)  # Only what was typed beside the die.
        case ev.Edited():
            return public(event, combatant=known.combatant(event.combatant)) if _is_news(event, before, known) else None
        case ev.DuelStarted() | ev.DuelEnded():
            return public(event, duel=duel) if (duel := known.duel(event.duel)).fighters else None
        case ev.DuelRewarded():
            ours = after.sides[after.battle.armies[event.bonus.army].side].players
            return (
                public(event) if ours and event.bonus.dice and known.duel(after.duels[event.index]).fighters else None
            )
        case ev.HeroRolled():
            # The dice on the table are known, and not why there are so many.
            return public(event, roll=public(event.roll, pool=(Term("base", len(event.roll.faces)),)))
        case ev.BodyguardHit() | ev.FateRolled():
            return public(event, bodyguard=known.guard(event.bodyguard)) if known.sees_guard(event.bodyguard) else None
        case ev.ArmyWeakened() if event.strength:  # They see an army run, and not its Strength.
            return None
    return public(event)


def _is_news(event: ev.Edited, before: Encounter, known: Sight) -> bool:
    """Only an arrival in the battle, and a true name."""
    old, new = before.combatants[event.combatant.id], event.combatant
    if old.reserve:
        return not new.reserve and before.battle.under_way
    return bool(old.alias) and not known.alias(new.id) and known.at(before).sees(new.id)


def _named(event: ev.Event, before: Encounter, known: Sight) -> Iterable[int | None]:
    match event:
        case ev.RoundStarted():  # For the chart of health.
            return list(filter(known.at(before).knows_numbers, before.combatants))
        case ev.AttackRolled():
            return event.swing.attacker, event.swing.target
        case ev.AbilityUsed():
            return event.who, *event.targets
        case ev.FightStarted():
            return event.initiator, event.target
        case ev.Damaged() | ev.Healed():
            return event.who, event.by
        case ev.DuelStarted() | ev.DuelEnded():
            return event.duel.fighters
        case ev.BodyguardHit() | ev.FateRolled():
            return event.who, event.bodyguard.link
    return (_subject(event),)
