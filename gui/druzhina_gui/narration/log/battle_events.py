"""Words for a mass battle."""

from druzhina_core.model import events as ev
from druzhina_core.model.battle import BattleOutcome, Threat, Verdict
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import Term, total
from druzhina_core.rules.battle.armies import is_routed
from druzhina_core.rules.battle.bodyguards import MISSING, MORTAL, name_of
from druzhina_core.rules.battle.mass_battle import DAMAGE_DICE, dice_in, leader
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.story import Scene, tells
from druzhina_gui.narration.pieces import Face, Line, Part, fill, join, line, muted, strong


def pool_size(count: int) -> str:
    return terms.dice(f"{count}K")


def pool_sum(pool: tuple[Term, ...], *, labelled: bool = True) -> Line:
    """7 + 2 − 2 − 2 = 5К"""
    added = (
        arithmetic.addends(pool[1:])
        if labelled
        else line(*(arithmetic.addend(term.value) for term in pool[1:] if term.value))
    )
    size = strong(pool_size(dice_in(pool)))
    return line(pool[0].value, added, " = " if total(pool) == dice_in(pool) else " → ", size) if added else line(size)


def signed_pool(bonus: int) -> str:
    return terms.dice(f"{bonus:+}K")


def word_threat(threat: Threat) -> str:
    return tr("armour {armour} against {piercing} → {dice} at {target}+, wound up to {maximum}").format(
        armour=threat.armour,
        piercing=threat.piercing,
        dice=pool_size(DAMAGE_DICE),
        target=threat.target,
        maximum=threat.maximum,
    )


def word_verdict(verdict: Verdict, *, working: bool = True) -> Line:
    parts: list[Part] = [] if verdict.passed else [strong(tr("failure"), "bad")]
    if verdict.army_bonus:
        parts.append(strong(tr("{bonus} to the army").format(bonus=signed_pool(verdict.army_bonus)), "good"))
    if verdict.cancelled and working:
        parts.append(plural("{n} of the ones cancelled", "{n} of the ones cancelled", verdict.cancelled))
    parts.append(
        strong(plural("{n} wound", "{n} wounds", verdict.wounds), "bad") if verdict.wounds else tr("no wounds")
    )
    return join(", ", parts)


def word_fate(face: int) -> str:
    if face == MISSING:
        return tr("dead, and the body may be missing")
    if face == MORTAL:
        return tr("a mortal wound, dead")
    return tr("lives, {severity} wound").format(severity=terms.severity(face))


def word_outcome(outcome: BattleOutcome, state: Encounter) -> str:
    winner = state.battle.armies.get(outcome.winner or 0)
    result = tr("Victory: {sides}.").format(sides=winner.name) if winner else tr("Nobody has won.")
    return f"{result} {terms.sentence(outcome.note)}".strip()


def damage_faces(faces: tuple[int, ...], threat: Threat) -> Line:
    return join(" ", (Face(face, "one" if face >= threat.target else "plain") for face in sorted(faces)))


@tells()
def _armies_changed(event: ev.ArmiesChanged, scene: Scene) -> Part:
    battle = scene.before.battle
    edited = [army.name for army in event.armies if army != battle.armies.get(army.id)]
    return tr("The GM edits an army: {names}.").format(names=", ".join(edited)) if edited and battle.turns else ""


@tells()
def _bodyguards_changed(event: ev.BodyguardsChanged, scene: Scene) -> Part:
    names = ", ".join(guard.name for guard in event.bodyguards) or "—"
    return tr("Bodyguards ({name}): {guards}.").format(name=scene.name(event.who), guards=names)


@tells("heading")
def _battle_turn_started(event: ev.BattleTurnStarted, scene: Scene) -> Part:
    return tr("Battle turn {n}").format(n=event.number)


def _pool_rolled(who: str, pool: tuple[Term, ...], faces: tuple[int, ...], rules: HouseRules) -> Line:
    shown, result = arithmetic.pool_faces(faces, rules), arithmetic.pool_result(faces, rules)
    return line(f"{who} (", pool_sum(pool, labelled=False), "): ", shown, ", ", result)


@tells("opening")
def _hero_rolled(event: ev.HeroRolled, scene: Scene) -> Part:
    roll, rules = event.roll, scene.after.rules
    who = f"{scene.name(roll.who)}, {terms.conduct(roll.conduct, rules)}"
    return line(_pool_rolled(who, roll.pool, roll.faces, rules), "; ", word_verdict(roll.verdict), ".")


@tells("opening")
def _bodyguard_hit(event: ev.BodyguardHit, scene: Scene) -> Part:
    return tr("{name}: {guard} takes the wound.").format(
        name=scene.name(event.who), guard=name_of(scene.after, event.bodyguard)
    )


def word_wound(event: ev.WoundRolled) -> Part:
    if not event.severity:
        return tr("the armour holds")
    severity, location = terms.severity(event.severity), terms.location(event.location)
    wound = tr("{severity} wound to the {location} ({n})")
    return strong(wound.format(severity=severity, n=event.severity, location=location), "bad")


@tells("opening")
def _wound_rolled(event: ev.WoundRolled, scene: Scene) -> Part:
    return line(
        f"{scene.name(event.who)}: ",
        muted(f"{word_threat(event.threat)}: "),
        damage_faces(event.faces, event.threat),
        ", ",
        word_wound(event),
        muted(f" ({terms.dice('d6')}: {event.location_face})") if event.location_face else "",
        ".",
    )


def word_turn_winner(winner: int | None, state: Encounter) -> str:
    if winner is None:
        return tr("The turn is drawn.")
    return tr("Turn won: {army}.").format(army=state.battle.armies[winner].name)


@tells("opening")
def _armies_rolled(event: ev.ArmiesRolled, scene: Scene) -> Part:
    state = scene.after
    rolls = (
        line(_pool_rolled(state.battle.armies[roll.army].name, roll.pool, roll.faces, state.rules), ".")
        for roll in event.rolls
    )
    return join(" ", (*rolls, strong(word_turn_winner(event.winner, state))))


def word_rout(state: Encounter) -> str:
    """With the outcome that it proposes."""
    routed = ", ".join(army.name for army in state.battle.armies.values() if is_routed(state, army))
    winner = state.battle.armies.get(leader(state) or 0)
    proposal = tr("Declare the winner: {army}?").format(army=winner.name) if winner else ""
    return f"{tr('Routed: {armies}.').format(armies=routed)} {proposal}".strip()


@tells("opening")
def _army_weakened(event: ev.ArmyWeakened, scene: Scene) -> Part:
    army = scene.after.battle.armies[event.army]
    words = (
        tr("{army}: losses (house rule), Strength {sum}.")
        if event.loss > 0
        else tr("{army}: the turn is rolled again, Strength {sum}.")
    )
    had = scene.before.battle.armies[army.id].strength
    left = line(had, arithmetic.addend(-event.loss), " = ", strong(pool_size(event.strength)))
    rout = line(" ", strong(tr("The army is routed."), "bad")) if is_routed(scene.after, army) else ""
    return line(fill(words, army=army.name, sum=left), rout)


@tells("opening")
def _battle_ended(event: ev.BattleEnded, scene: Scene) -> Part:
    return line(strong(tr("The battle is over.")), " ", word_outcome(event.outcome, scene.after))


@tells("opening")
def _fate_rolled(event: ev.FateRolled, scene: Scene) -> Part:
    return line(
        f"{name_of(scene.after, event.bodyguard)} ({scene.name(event.who)}): ",
        Face(event.face),
        f", {word_fate(event.face)}.",
    )


@tells()
def _battle_numbers_given(event: ev.BattleNumbersGiven, scene: Scene) -> Part:
    words = tr("{name}: skill {skill}, armour {armour}.")
    return words.format(name=scene.name(event.who), skill=pool_size(event.skill), armour=event.armour)
