"""Words for turns, attacks, effects and endings."""

from collections import Counter
from collections.abc import Iterable
from math import prod

from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Status
from druzhina_core.model.encounter import Encounter, Ending
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.terms import Term, total
from druzhina_core.rules.base.health import DOUBLE, HALF, type_percents
from druzhina_core.rules.fight.ending import in_the_fight
from druzhina_core.rules.results.rewards import for_the_record
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import effect_details
from druzhina_gui.narration.labels.terms import bracketed, phrase
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.groups import place_name, place_names
from druzhina_gui.narration.log.story import Scene, says, tells, untold
from druzhina_gui.narration.pieces import Face, Line, Part, Text, fill, join, line, muted, strong

_HITS = {
    "critical": later("critical hit"),
    "success": later("hit"),
    "failure": later("miss"),
    "fumble": later("critical failure"),
}
_CHECKS = {
    "critical": later("critical success"),
    "success": later("success"),
    "failure": later("failure"),
    "fumble": later("critical failure"),
}
_NEW_STATUSES = {
    "active": later("{name} is back in the fight."),
    "dying": later("{name} is dying."),
    "revivable": later("{name} dies, but may return."),
    "dead": later("{name} dies."),
    "fled": later("{name} flees."),
    "captured": later("{name} is captured."),
}
_SHARED_STATUSES = {
    "active": later("{name} are back in the fight."),
    "dying": later("{name} are dying."),
    "revivable": later("{name} die, but may return."),
    "dead": later("{name} die."),
    "fled": later("{name} flee."),
    "captured": later("{name} are captured."),
}
_FATES: dict[Status, str] = {
    "dead": later("{n} killed"),
    "revivable": later("{n} killed but may return"),
    "dying": later("{n} dying"),
    "captured": later("{n} captured"),
    "fled": later("{n} fled"),
}
_MISHAPS = {
    "lost_balance": later("{name} loses balance."),
    "dropped_weapon": later("{name} drops the weapon."),
    "lost_reaction": "",  # The events that follow say so.
    "series_ended": "",
    "other": later("{name}: {text}."),
}

untold(ev.OrderSet, ev.PlacePassed, ev.TurnEnded, ev.EffectTicked)
says(ev.TurnStarted, later("Turn: {name}"), "aside")
says(ev.TurnResumed, later("Turn resumes: {name}"), "aside")
says(ev.SeriesBroken, later("The series ends."))
says(ev.FightResumed, later("The fight resumes."), "opening")


def _verdict(words: dict[str, str], outcome: ev.Outcome) -> Text:
    return strong(tr(words[outcome]), "good" if outcome in ("critical", "success") else "bad")


def hit_verdict(outcome: ev.Outcome) -> Text:
    return _verdict(_HITS, outcome)


def check_verdict(outcome: ev.Outcome) -> Text:
    return _verdict(_CHECKS, outcome)


def word_ending(ending: Ending, state: Encounter) -> str:
    """A side that is beaten is said to be so by what became of its members, since they rarely share one fate."""
    beaten = ending.reason in ("destroyed", "retreat")
    losses = _losses(state, ending, for_the_record(state, in_the_fight(state))) if beaten else []
    victors = ", ".join(state.sides[side].name for side in ending.winners)
    victory = tr("Victory: {sides}.").format(sides=victors) if victors else ""
    sentences = [victory, *losses] if losses else [word_reason(ending), victory]
    return phrase(" ", *sentences, terms.sentence(ending.note))


def word_reason(ending: Ending) -> str:
    return f"{terms.capital(tr(terms.END_REASONS[ending.reason]))}."


def word_losses(fighters: Iterable[Combatant]) -> list[str]:
    counts = Counter(one.status for one in fighters)
    return [tr(words).format(n=counts[status]) for status, words in _FATES.items() if counts[status]]


def _losses(state: Encounter, ending: Ending, fighters: list[Combatant]) -> list[str]:
    told = []
    for side in state.sides.values():
        fates = word_losses(one for one in fighters if one.side == side.id and not one.reserve)
        if fates and side.id not in ending.winners:
            told.append(f"{side.name}: {', '.join(fates)}.")
    return told


@tells("opening")
def _fight_started(event: ev.FightStarted, scene: Scene) -> Part:
    if event.initiator is None:
        return tr("The fight begins.")
    who = " → ".join(scene.name(one) for one in (event.initiator, event.target) if one is not None)
    return (
        tr("{who}: a sudden attack starts the fight.") if event.aggressive else tr("{who}: a fight is declared.")
    ).format(who=who)


@tells()
def _joined(event: ev.Joined, scene: Scene) -> Part:
    words = tr("{name} join the fight.") if scene.fellows else tr("{name} joins the fight.")
    return words.format(name=scene.name(event.who))


@tells("opening")
def _initiative_rolled(event: ev.InitiativeRolled, scene: Scene) -> Part:
    names = place_names(event.who, scene.after)
    roll = arithmetic.die_plus(event.face, event.bonus, event.dropped)
    return fill(tr("{name}: initiative {roll}."), name=names, roll=roll)


@tells("opening")
def _tie_rolled(event: ev.TieRolled, scene: Scene) -> Part:
    return fill(
        tr("Tie, reroll: {rolls}."),
        rolls=join(", ", (line(f"{place_name(who, scene.after)} — ", Face(face)) for who, face in event.faces)),
    )


@tells()
def _placed(event: ev.Placed, scene: Scene) -> Part:
    if not event.by_gm:
        return ""
    name = place_name(event.place.who, scene.after)
    score, old = event.place.score, scene.before.place_of(event.place.who)
    if old and old.score == score:
        return tr("The GM moves a row of the order: {name}.").format(name=name)
    return tr("The GM sets initiative: {name}, {score}.").format(name=name, score=terms.number(score))


@tells()
def _interrupted(event: ev.Interrupted, scene: Scene) -> Part:
    return tr("{name} acts at once (initiative {rolled} → {lowered}). Turn interrupted: {actor}.").format(
        name=place_name(event.who, scene.after),
        rolled=event.rolled,
        lowered=event.lowered_to,
        actor=place_name(event.actor, scene.after),
    )


@tells("heading")
def _round_started(event: ev.RoundStarted, scene: Scene) -> Part:
    return tr("Round {n}").format(n=event.number)


@tells("heading")
def _round_corrected(event: ev.RoundCorrected, scene: Scene) -> Part:
    return tr("Round {n} (set by the GM)").format(n=event.number)


def swing_notes(swing: ev.Swing) -> str:
    blow = tr("blow {blow} of {length}").format(blow=swing.blow, length=swing.length) if swing.length > 1 else ""
    return phrase(", ", tr("counterattack") if swing.counter else "", blow, tr("stealthy") if swing.stealthy else "")


def _contest(
    event: ev.AttackRolled | ev.ParryRolled | ev.Checked, bonus: tuple[Term, ...], needed: Part, verdict: Text
) -> Line:
    roll = arithmetic.die_plus(event.face, bonus, event.dropped)
    return fill(tr("{roll} against {needed}: {verdict}"), roll=roll, needed=needed, verdict=verdict)


def attack_arithmetic(event: ev.AttackRolled) -> Line:
    return _contest(event, event.swing.bonus, arithmetic.explained(event.swing.defence), hit_verdict(event.outcome))


@tells()
def _attack_rolled(event: ev.AttackRolled, scene: Scene) -> Part:
    swing = event.swing
    notes = phrase(", ", swing.weapon, scene.when, swing_notes(swing))
    pair = f"{scene.name(swing.attacker)} → {scene.name(swing.target)}"
    return line(pair, bracketed(notes), ": ", attack_arithmetic(event), ".")


@tells()
def _reaction_changed(event: ev.ReactionChanged, scene: Scene) -> Part:
    if event.reaction != "lost" or not scene.after.combatants[event.who].sheet.trained:
        return ""
    return tr("{name} loses the reaction.").format(name=scene.name(event.who))


@tells()
def _parry_rolled(event: ev.ParryRolled, scene: Scene) -> Part:
    result = _contest(event, event.bonus, terms.number(event.against), check_verdict(event.outcome))
    return fill(tr("{name} parries, {result}."), name=scene.name(event.who), result=result)


@tells()
def _fumbled(event: ev.Fumbled, scene: Scene) -> Part:
    return tr(_MISHAPS[event.mishap]).format(name=scene.name(event.who), text=event.text.rstrip("."))


def check_arithmetic(event: ev.Checked) -> Line:
    if event.ruled:
        verdict = strong(tr("spared"), "good") if event.outcome == "critical" else check_verdict(event.outcome)
        return line(verdict, bracketed(tr("by the GM")))
    bonus = (Term("base", event.modifier), *event.terms)
    return _contest(event, bonus, terms.number(event.difficulty), check_verdict(event.outcome))


def word_hold_check(skill: str, held: str) -> str:
    return tr("{skill} to hold “{ability}”").format(skill=skill or tr("skill check"), ability=held)


def check_name(event: ev.Checked, scene: Scene) -> str:
    if scene.occasion == "hold":
        return word_hold_check(event.skill, scene.before.combatants[event.who].holding)
    return event.skill or tr("skill check")


@tells("opening")
def _checked(event: ev.Checked, scene: Scene) -> Part:
    return line(f"{scene.name(event.who)}, {check_name(event, scene)}: ", check_arithmetic(event), ".")


def _scaled(rolled: Rolled, added: tuple[Term, ...], percents: tuple[int, ...], amount: int) -> Line:
    shown, before = arithmetic.spelled_out(rolled), rolled.value + total(added)
    if added:
        shown = line(shown, arithmetic.addends(added), " = ", strong(terms.number(before)))
    if percents:
        exact = before * prod(percents) == amount * 100 ** len(percents)
        return line(shown, "".join(f" × {percent}%" for percent in percents), " = " if exact else " → ", strong(amount))
    return shown if before == amount else line(shown, " → ", strong(amount))


def word_type(damage_type: str, sheet: Sheet) -> str:
    """With what the sheet did to it, so that its share is not taken for a passed check's."""
    names = {HALF: tr("resists"), 0: tr("ignores"), DOUBLE: tr("vulnerable")}
    return ", ".join((damage_type, *(names[percent] for percent in type_percents(sheet, damage_type))))


def _amount(event: ev.Damaged | ev.Healed, scene: Scene) -> Line:
    shown = line(strong(event.amount))
    if isinstance(event, ev.Damaged) and event.parts:
        parts = (
            line(
                _scaled(replace(one.roll, one_off=0), one.terms, one.percents, one.amount),
                muted(f" {word_type(one.type, scene.before.combatants[event.who].sheet)}") if one.type else "",
            )
            for one in event.parts
        )
        shown = line(join("; ", parts), line("; ", tr("in all"), " ", shown) if event.parts[1:] else "")
    elif isinstance(event, ev.Healed) and event.roll:
        shown = _scaled(event.roll, (), (), event.amount)
    absorbed = event.absorbed if isinstance(event, ev.Damaged) else 0
    temporary = tr("{n} of it temporary health").format(n=absorbed) if absorbed else ""
    return line(shown, bracketed(phrase(", ", event.effect, temporary)))


@tells()
def _health_changed(event: ev.Damaged | ev.Healed, scene: Scene) -> Part:
    changes = [
        f"{then.combatants[one.who].health} → {one.health}"
        for one, then, _ in scene.fellows
        if isinstance(one, ev.Damaged | ev.Healed)
    ]
    if len(set(changes)) > 1:
        words = (
            tr("{name}: damage {amount}, health {changes}.")
            if isinstance(event, ev.Damaged)
            else tr("{name}: healing {amount}, health {changes}.")
        )
        return fill(words, name=scene.name(event.who), amount=_amount(event, scene), changes=", ".join(changes))
    words = (
        tr("{name}: damage {amount}, health {before} → {after}.")
        if isinstance(event, ev.Damaged)
        else tr("{name}: healing {amount}, health {before} → {after}.")
    )
    before = scene.before.combatants[event.who].health
    return fill(words, name=scene.name(event.who), amount=_amount(event, scene), before=before, after=event.health)


@tells()
def _status_changed(event: ev.StatusChanged, scene: Scene) -> Part:
    return strong(
        tr((_SHARED_STATUSES if scene.fellows else _NEW_STATUSES)[event.status]).format(name=scene.name(event.who))
    )


@tells()
def _effect_added(event: ev.EffectAdded, scene: Scene) -> Part:
    return tr("{name}: effect “{effect}” ({details}).").format(
        name=scene.name(event.who),
        effect=terms.effect_name(event.effect),
        details=effect_details(event.effect, scene.after),
    )


@tells()
def _effect_ended(event: ev.EffectEnded, scene: Scene) -> Part:
    return tr("{name}: “{effect}” ends.").format(name=scene.name(event.who), effect=terms.effect_name(event.effect))


@tells()
def _retreated(event: ev.Retreated, scene: Scene) -> Part:
    return tr("Retreat: {side}.").format(side=scene.after.sides[event.side].name)


@tells("opening")
def _fight_ended(event: ev.FightEnded, scene: Scene) -> Part:
    if event.ending.reason == "battle" and not scene.after.round:  # The battle's own end has just been told.
        return terms.sentence(event.ending.note)
    return line(strong(tr("The fight is over.")), " ", word_ending(event.ending, scene.after))
