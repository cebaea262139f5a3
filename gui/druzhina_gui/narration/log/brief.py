"""One short line for each action: what happened, without its arithmetic."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.sheet import fold
from druzhina_core.rules.base.health import type_percents
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_core.rules.battle.bodyguards import name_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.terms import bracketed, phrase
from druzhina_gui.narration.log.battle_events import word_fate, word_turn_winner, word_verdict, word_wound
from druzhina_gui.narration.log.minion_events import word_death_tally, word_summoned
from druzhina_gui.narration.log.occasions import deflected_blows
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.log.skirmish_events import check_name, check_verdict, hit_verdict, word_type
from druzhina_gui.narration.log.story import TELLERS, Paragraph, Scene, scenes
from druzhina_gui.narration.pieces import Line, Part, Text, fill, join, line, muted, strong

_MOST_CLAUSES = 24
_MOST_DRAWN = 3  # Random items. More are told as one list.
_ONLY_WORKING = (
    *(ev.InitiativeRolled, ev.TieRolled, ev.TurnStarted, ev.TurnResumed),
    *(ev.ResourceSpent, ev.ReactionChanged, ev.SeriesBroken, ev.ItemSpent, ev.CountRolled, ev.Deflected),
)


def befalls(event: ev.Event) -> Part:
    """What happens to someone, in a word or two. Empty for any other event."""
    match event:
        case ev.Damaged():
            return tr("{n} damage").format(n=event.amount)
        case ev.Healed():
            return Text(tr("+{n} health").format(n=event.amount), "good")
        case ev.TemporaryGained():
            return tr("{dice} temporary health").format(dice=event.temporary)
        case ev.EffectAdded():
            return terms.effect_name(event.effect)
        case ev.EffectEnded():
            return tr("“{effect}” ends").format(effect=terms.effect_name(event.effect))
        case ev.EffectIgnored():
            return tr("“{effect}” has no effect").format(effect=event.name)
        case ev.StatusChanged():
            return strong(tr(terms.STATUSES[event.status]))
        case ev.Checked():
            return check_verdict(event.outcome)
        case ev.ParryRolled():
            return strong(tr("parried")) if event.outcome in SUCCESSES else muted(tr("parry fails"))
        case ev.WoundRolled():
            return word_wound(event)
        case ev.Raised():
            return strong(tr("rises as a zombie with health {n}").format(n=event.health))
    return ""


class _Line:
    """Names someone only when the talk turns to them."""

    def __init__(self) -> None:
        self.clauses: list[Part] = []
        self.about: int | None = None
        self.user: int | None = None
        self.named: tuple[int, str] | None = None  # Who has just used what as a reaction.
        self.unaimed: tuple[int, Line] | None = None  # A use on one target: its place, and its words without them.

    def say(self, words: Part, about: int | None = None) -> None:
        self.clauses.append(line("; " if self.clauses else "", words))
        self.about = about

    def add(self, event: ev.Event, scene: Scene, deflected: bool) -> None:
        if isinstance(event, ev.EffectAdded) and (event.who, fold(event.effect.name)) == self.named:
            return  # The ability's name has just said it.
        if words := befalls(event):
            self._befall(event, words, scene)
        elif isinstance(event, ev.AttackRolled):
            swing = event.swing
            weapon = phrase(", ", swing.weapon, scene.when, tr("counterattack") if swing.counter else "")
            known = swing.attacker == self.user and swing.target == self.about
            pair = line(
                strong(scene.name(swing.attacker)) if swing.attacker != self.user else "",
                f" → {scene.name(swing.target)}",
            )
            verdict = strong(tr("deflected"), "bad") if deflected else hit_verdict(event.outcome)
            self.say(line(join(", ", ("" if known else pair, weapon)) or terms.weapon(""), ": ", verdict), swing.target)
        elif isinstance(event, ev.AbilityUsed):
            lone = event.targets[0] if len(event.targets) == 1 else None
            aim = f" → {scene.name(lone)}" if lone and lone != event.who else ""
            name = line(f", {terms.weapon(event.name)}", bracketed(scene.when))
            self.unaimed = (len(self.clauses), line(strong(scene.name(event.who)), name)) if aim else None
            self.say(line(strong(scene.name(event.who)), aim, name), lone)
            if scene.occasion == "reaction":
                self.named = event.who, fold(event.name)
            else:
                self.user = event.who
        elif isinstance(event, ev.Summoned):
            self.say(word_summoned(event))
        elif isinstance(event, ev.DeathRolled):
            verdict_and_tally = line(check_verdict(event.outcome), word_death_tally(event, scene))
            words = fill(
                tr("{name} fights for life: {verdict}"), name=strong(scene.name(event.who)), verdict=verdict_and_tally
            )
            self.say(words, event.who)
        elif isinstance(event, ev.ResourceRefilled) and event.face:
            news = tr("“{ability}” is ready again") if event.ready else tr("“{ability}” is not ready yet")
            self.say(line(strong(scene.name(event.who)), ": ", news.format(ability=event.name)))
        elif isinstance(event, ev.HeroRolled):
            self.say(line(strong(scene.name(event.roll.who)), ": ", word_verdict(event.roll.verdict)), event.roll.who)
        elif isinstance(event, ev.ArmiesRolled):
            self.say(strong(word_turn_winner(event.winner, scene.after).rstrip(".")))
        elif isinstance(event, ev.FateRolled):
            self.say(line(strong(name_of(scene.after, event.bodyguard)), ": ", word_fate(event.face)))
        elif isinstance(event, ev.ResultsApplied):
            self.say(strong(tr("The results are applied to the party.").removesuffix(".")))
        elif isinstance(event, ev.Added) and self.clauses:
            self.clauses.append(f", {event.combatant.name}")
        elif isinstance(event, ev.Added):
            self.say(tr("Added: {name}.").format(name=event.combatant.name).rstrip("."))
        elif isinstance(event, ev.Edited) and scene.after.stage == "prep":
            return
        elif isinstance(event, ev.Fumbled) and event.mishap == "lost_balance":
            return  # The effect that follows says it.
        elif not isinstance(event, _ONLY_WORKING) and (whole := line(TELLERS[type(event)][0](event, scene))):
            last = whole[-1]
            self.say(
                line(whole[:-1], replace(last, text=last.text.removesuffix(".")) if isinstance(last, Text) else last)
            )

    def _befall(self, event: Any, words: Part, scene: Scene) -> None:
        cause = event.effect if isinstance(event, ev.Damaged | ev.Healed) else ""
        if isinstance(event, ev.Damaged):
            sheet = scene.before.combatants[event.who].sheet
            met = (word_type(one.type, sheet) for one in event.parts if type_percents(sheet, one.type))
            cause = phrase("; ", cause, *dict.fromkeys(met))
        skill = f"{event.skill} " if isinstance(event, ev.Checked) and event.skill and not self.user else ""
        skill = f"{check_name(event, scene)}: " if scene.occasion == "hold" else skill
        words = line(skill, words, bracketed(cause))
        if isinstance(event, ev.Checked | ev.Raised) and self.unaimed and self.unaimed[0] == len(self.clauses) - 1:
            self.clauses.pop()  # After "A → B, howl", a bare "success" would read as A's.
            self.say(self.unaimed[1])
        if self.about == event.who:
            self.clauses.append(line(", ", words))
        elif isinstance(event, ev.EffectAdded | ev.EffectEnded) and self._shares(words):
            self.clauses[-1] = line(
                line(self.clauses[-1])[: -len(words) - 1], f", {scene.name(event.who)}", ": ", words
            )
            self.about = None
        else:
            self.say(line(scene.name(event.who), ": ", words), event.who)

    def _shares(self, words: Line) -> bool:
        """Whether the last clause says just this of others."""
        return bool(self.clauses) and line(self.clauses[-1])[-len(words) - 1 :] == line(": ", words)

    def whole(self) -> Line:
        return line(*self.clauses[:_MOST_CLAUSES], " …" if self.clauses[_MOST_CLAUSES:] else "")


def briefly(step: Iterable[Happening]) -> list[Paragraph]:
    """One line, unless a new round begins within the step."""
    told, action = [], _Line()
    seen = scenes(step, worked=False)
    deflected = deflected_blows(event for event, _ in seen)
    drawn = [event.item for event, _ in seen if isinstance(event, ev.ItemDrawn)]
    if sums_items := len(drawn) > _MOST_DRAWN:
        action.say(tr("Random items: {items}").format(items=word_items(Counter(drawn))))
    for index, (event, scene) in enumerate(seen):
        teller, layout = TELLERS[type(event)]
        if layout == "heading":
            told += [Paragraph(action.whole(), "opening"), Paragraph(line(teller(event, scene)), layout)]
            action = _Line()
        elif not (sums_items and isinstance(event, ev.ItemDrawn)):
            action.add(event, scene, index in deflected)
    return [one for one in (*told, Paragraph(action.whole(), "opening")) if one.line]
