"""The log as the players may read it. A kind of event stays secret until it is given words here."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, get_args, get_type_hints

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_gui.i18n import tr
from druzhina_gui.narration import arithmetic, terms
from druzhina_gui.narration.ability_events import word_use
from druzhina_gui.narration.battle_events import word_turn_winner, word_wound
from druzhina_gui.narration.cues import word_correction
from druzhina_gui.narration.duel_events import word_duel_event
from druzhina_gui.narration.pieces import Face, Line, Part, join, line
from druzhina_gui.narration.players.sight import Secrecy
from druzhina_gui.narration.setup_events import word_unmasking
from druzhina_gui.narration.skirmish_events import check_verdict, hit_verdict
from druzhina_gui.narration.story import TELLERS, Paragraph, Scene, paragraphs

Revealer = TypeVar("Revealer", bound=Callable[[Any, Scene, Secrecy], Part])
_REVEALERS: dict[type[ev.Event], Callable[[Any, Scene, Secrecy], Part]] = {}
# All that is told of a step in which someone unseen acts: what happens to the others, with no word of why.
_AFTEREFFECTS = (ev.Damaged, ev.Healed, ev.StatusChanged, ev.EffectAdded, ev.EffectEnded)


def witnessed(step: Sequence[Happening], secrecy: Secrecy) -> Iterator[tuple[Happening, Line]]:
    """The events of one step that the players may hear of, each with their words for it."""
    if not step or step[-1][2].stage == "prep":
        return
    known = secrecy.at(step[-1][2])  # A blow that draws someone out of the reserve is seen.
    swings = [event.swing for event, _, _ in step if isinstance(event, ev.AttackRolled)]
    users = [event.who for event, _, _ in step if isinstance(event, ev.AbilityUsed)]
    in_plain_sight = all(
        map(known.sees, (*users, *(who for swing in swings for who in (swing.attacker, swing.target))))
    )
    for event, before, after in step:
        reveal = _REVEALERS.get(type(event))
        who = getattr(event, "who", None)
        if reveal and (who is None or known.sees(who)) and (in_plain_sight or isinstance(event, _AFTEREFFECTS)):
            # Today's names: the GM may have corrected one.
            words = line(reveal(event, Scene(known.masked(before), known.masked(after), known.state), known))
            if words:
                yield (_without_unseen_hands(event, known), before, after), words


def _without_unseen_hands(event: ev.Event, known: Secrecy) -> ev.Event:
    if isinstance(event, ev.Corrected):
        figure = event.figure if known.sees(event.figure.by) else replace(event.figure, by=None)
        return replace(
            event, figure=figure, more=tuple(one if known.sees(one.by) else replace(one, by=None) for one in event.more)
        )
    return replace(event, by=None) if isinstance(event, ev.Damaged | ev.Healed) and not known.sees(event.by) else event


def narrate_for_players(step: Sequence[Happening], secrecy: Secrecy) -> list[Paragraph]:
    return paragraphs(Paragraph(words, TELLERS[type(event)][1]) for (event, _, _), words in witnessed(step, secrecy))


def reveals(revealer: Revealer) -> Revealer:
    kinds = get_type_hints(revealer)["event"]
    _REVEALERS.update(dict.fromkeys(get_args(kinds) or (kinds,), revealer))
    return revealer


def _as_for_the_gm(event: ev.Event, scene: Scene) -> Part:
    return TELLERS[type(event)][0](event, scene)


@reveals
def _without_numbers(
    event: ev.RoundStarted
    | ev.RoundCorrected
    | ev.BattleTurnStarted
    | ev.BattleEnded
    | ev.FightResumed
    | ev.TurnStarted
    | ev.TurnResumed
    | ev.Joined
    | ev.StatusChanged
    | ev.Fumbled
    | ev.SeriesBroken
    | ev.EffectIgnored,
    scene: Scene,
    known: Secrecy,
) -> Part:
    return _as_for_the_gm(event, scene)


@reveals
def _own_numbers(
    event: ev.StaminaSpent | ev.ReactionChanged | ev.ItemSpent | ev.RechargeRolled | ev.TemporaryGained,
    scene: Scene,
    known: Secrecy,
) -> Part:
    return _as_for_the_gm(event, scene) if known.knows_numbers(event.who) else ""


@reveals
def _ability_used(event: ev.AbilityUsed, scene: Scene, known: Secrecy) -> Part:
    return word_use(replace(event, targets=tuple(filter(known.sees, event.targets))), scene.name)


@reveals
def _delayed(event: ev.Delayed, scene: Scene, known: Secrecy) -> Part:
    return tr("{name} delays.").format(name=scene.name(event.who))


@reveals
def _corrected(event: ev.Corrected, scene: Scene, known: Secrecy) -> Part:
    """A foe's old figure may never have been told."""
    return line(word_correction(event, scene.name(event.who)), ".") if known.knows_numbers(event.who) else ""


@reveals
def _edited(event: ev.Edited, scene: Scene, known: Secrecy) -> Part:
    """Only an arrival in the battle, and a true name."""
    new = event.combatant
    old, now = scene.before.combatants[new.id], known.state.combatants.get(new.id)
    if now is None or not known.sees(new.id):
        return ""
    if old.reserve and not new.reserve and scene.after.battle.under_way:
        return tr("{name} joins the battle.").format(name=now.name)
    unmasked = old.alias and not (now.alias or new.alias) and known.at(scene.before).sees(new.id)
    return word_unmasking(old.alias, now.name) if unmasked else ""


@reveals
def _turn_skipped(event: ev.TurnSkipped, scene: Scene, known: Secrecy) -> Part:
    return _as_for_the_gm(event, scene) if known.sees_effect(event.effect) else ""


@reveals
def _fight_ended(event: ev.FightEnded, scene: Scene, known: Secrecy) -> Part:
    return tr("The fight is over.")


@reveals
def _duel(event: ev.DuelStarted | ev.DuelEnded, scene: Scene, known: Secrecy) -> Part:
    return word_duel_event(event, known.state, known.sees)


def _die_and_verdict(who: int, face: int, verdict: Part, known: Secrecy) -> Line:
    return line(join(", ", (Face(face) if face and known.knows_numbers(who) else "", verdict)), ".")


@reveals
def _attack_rolled(event: ev.AttackRolled, scene: Scene, known: Secrecy) -> Part:
    swing = event.swing
    result = _die_and_verdict(swing.attacker, event.face, hit_verdict(event.outcome), known)
    return line(
        f"{scene.name(swing.attacker)} → {scene.name(swing.target)}",
        f" ({swing.weapon})" if swing.weapon else "",
        ": ",
        result,
    )


@reveals
def _parry_rolled(event: ev.ParryRolled, scene: Scene, known: Secrecy) -> Part:
    result = _die_and_verdict(event.who, event.face, check_verdict(event.outcome), known)
    return line(tr("{name} parries: ").format(name=scene.name(event.who)), result)


@reveals
def _checked(event: ev.Checked, scene: Scene, known: Secrecy) -> Part:
    """The difficulty is the GM's number."""
    secret = any(
        one.id == event.effect and not known.sees_effect(one) for one in scene.before.combatants[event.who].effects
    )
    if secret or not known.knows_numbers(event.who):
        return ""
    result = _die_and_verdict(event.who, event.face, check_verdict(event.outcome), known)
    return line(f"{scene.name(event.who)}, {event.skill or tr('skill check')}: ", result)


@reveals
def _damaged(event: ev.Damaged, scene: Scene, known: Secrecy) -> Part:
    causes = [one for one in scene.before.combatants[event.who].effects if event.effect and one.name == event.effect]
    if not known.knows_numbers(event.who) and not all(map(known.sees_effect, causes)):
        return ""
    return tr("{name}: damage {amount}.").format(name=scene.name(event.who), amount=event.amount)


@reveals
def _healed(event: ev.Healed, scene: Scene, known: Secrecy) -> Part:
    words = tr("{name}: healing {amount}.").format(name=scene.name(event.who), amount=event.amount)
    return words if known.knows_numbers(event.who) else ""


@reveals
def _effect_added(event: ev.EffectAdded, scene: Scene, known: Secrecy) -> Part:
    effect, name = event.effect, terms.effect_name(event.effect)
    shown = [(one.id, one.name) for one in scene.before.combatants[event.who].effects if not one.secret]
    if not known.sees_effect(effect) or (effect.id, effect.name) in shown:
        return ""
    return tr("{name}: effect “{effect}”.").format(name=scene.name(event.who), effect=name)


@reveals
def _effect_ended(event: ev.EffectEnded, scene: Scene, known: Secrecy) -> Part:
    return _as_for_the_gm(event, scene) if known.sees_effect(event.effect) else ""


@reveals
def _hero_rolled(event: ev.HeroRolled, scene: Scene, known: Secrecy) -> Part:
    return _as_for_the_gm(event, scene) if known.knows_numbers(event.roll.who) else ""


@reveals
def _bodyguard(event: ev.BodyguardHit | ev.FateRolled, scene: Scene, known: Secrecy) -> Part:
    return _as_for_the_gm(event, scene) if known.knows_numbers(event.who) and known.sees_guard(event.bodyguard) else ""


@reveals
def _wound_rolled(event: ev.WoundRolled, scene: Scene, known: Secrecy) -> Part:
    return line(f"{scene.name(event.who)}: ", word_wound(event), ".") if known.knows_numbers(event.who) else ""


@reveals
def _army_weakened(event: ev.ArmyWeakened, scene: Scene, known: Secrecy) -> Part:
    """They see an army run, and not its Strength."""
    name = scene.after.battle.armies[event.army].name
    return "" if event.strength else tr("Routed: {armies}.").format(armies=name)


@reveals
def _armies_rolled(event: ev.ArmiesRolled, scene: Scene, known: Secrecy) -> Part:
    armies = scene.after.battle.armies
    rolls = ", ".join(f"{armies[roll.army].name}: {arithmetic.successes(roll.successes)}" for roll in event.rolls)
    return f"{rolls}. {word_turn_winner(event.winner, scene.after)}"
