"""The log in the players' words. It is given only public copies, so the GM's own words serve where they fit."""

from collections.abc import Iterable

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import word_turn_winner, word_wound
from druzhina_gui.narration.log.cues import word_correction
from druzhina_gui.narration.log.groups import place_name
from druzhina_gui.narration.log.minion_events import word_coming
from druzhina_gui.narration.log.setup_events import word_arrival, word_unmasking
from druzhina_gui.narration.log.skirmish_events import check_name, check_verdict, hit_verdict
from druzhina_gui.narration.log.story import TELLERS, Paragraph, Scene, paragraphs, scenes
from druzhina_gui.narration.pieces import Face, Line, Part, join, line


def narrate_for_players(seen: Iterable[Happening]) -> list[Paragraph]:
    """What they witnessed of one step."""
    told = (Paragraph(line(_word(event, scene)), TELLERS[type(event)][1]) for event, scene in scenes(seen, worked=True))
    return paragraphs(one for one in told if one.line)


def _word(event: ev.Event, scene: Scene) -> Part:
    name, armies = scene.name, scene.after.battle.armies
    match event:
        case ev.Delayed():
            return tr("{name} delays.").format(name=place_name(event.who, scene.after))
        case ev.Added():
            return f"{word_coming(event.combatant.name, several=bool(scene.fellows))}."
        case ev.Raised():
            return tr("{name} rises as a zombie.").format(name=name(event.who))
        case ev.Deflected():
            return tr("The blow is deflected.")
        case ev.Edited():
            old, new = scene.before.combatants.get(event.combatant.id), event.combatant
            if old is None or old.reserve:
                return word_arrival(new.name, scene)
            return word_unmasking(old.name, new.name)
        case ev.AttackRolled():
            swing = event.swing
            weapon = terms.bracketed(terms.phrase(", ", swing.weapon, scene.when))
            result = _die_and_verdict(event.face, hit_verdict(event.outcome))
            return line(f"{name(swing.attacker)} → {name(swing.target)}", weapon, ": ", result)
        case ev.ParryRolled():
            result = _die_and_verdict(event.face, check_verdict(event.outcome))
            return line(tr("{name} parries: ").format(name=name(event.who)), result)
        case ev.Checked():
            result = _die_and_verdict(event.face, check_verdict(event.outcome))
            return line(f"{name(event.who)}, {check_name(event, scene)}: ", result)
        case ev.Damaged():
            return tr("{name}: damage {amount}.").format(name=name(event.who), amount=event.amount)
        case ev.Healed():
            return tr("{name}: healing {amount}.").format(name=name(event.who), amount=event.amount)
        case ev.Corrected():
            return line(word_correction(event, name(event.who)), ".")
        case ev.EffectAdded():
            return tr("{name}: effect “{effect}”.").format(name=name(event.who), effect=terms.effect_name(event.effect))
        case ev.FightEnded():
            return tr("The fight is over.")
        case ev.WoundRolled():
            return line(f"{name(event.who)}: ", word_wound(event), ".")
        case ev.ArmyWeakened():
            return tr("Routed: {armies}.").format(armies=armies[event.army].name)
        case ev.ArmiesRolled():
            rolls = ", ".join(f"{armies[one.army].name}: {arithmetic.successes(one.successes)}" for one in event.rolls)
            return f"{rolls}. {word_turn_winner(event.winner, scene.after)}"
    return TELLERS[type(event)][0](event, scene)


def _die_and_verdict(face: int, verdict: Part) -> Line:
    return line(join(", ", (Face(face) if face else "", verdict)), ".")
