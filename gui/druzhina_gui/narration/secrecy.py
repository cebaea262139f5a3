"""What the players may know. Their report and their screen both ask here.

Events are let through by a list, so a new kind of event stays secret until someone decides otherwise.
"""

from collections.abc import Iterable

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.encounter import Encounter, Side
from druzhina_gui.i18n import tr
from druzhina_gui.narration import arithmetic, terms
from druzhina_gui.narration.battle_events import word_turn_winner, word_wound
from druzhina_gui.narration.pieces import Face, Part, join, line
from druzhina_gui.narration.skirmish_events import check_verdict, hit_verdict
from druzhina_gui.narration.story import TELLERS, Paragraph, Scene, paragraphs

_ABOUT_NOBODY = (ev.RoundStarted, ev.RoundCorrected, ev.BattleTurnStarted, ev.BattleEnded, ev.FightResumed)
_WITHOUT_NUMBERS = (
    ev.TurnStarted,
    ev.TurnResumed,
    ev.Joined,
    ev.StatusChanged,
    ev.Fumbled,
    ev.BodyguardHit,
    ev.FateRolled,
    ev.SeriesBroken,
)
_WITH_OWN_NUMBERS = (ev.StaminaSpent, ev.Checked, ev.ReactionChanged)
# All that is told of a step in which someone unseen acts: what happens to the others, with no word of why.
_AFTEREFFECTS = (*_ABOUT_NOBODY, ev.Damaged, ev.StatusChanged)


class Secrecy:
    def __init__(self, state: Encounter) -> None:
        self.state = state

    def sees(self, who: int | None) -> bool:
        """Enemies are unseen in reserve and before the start, even when not marked hidden; so are the removed."""
        one = self.state.combatants.get(who or 0)
        if one is None or one.hidden:
            return False
        return self.state.sides[one.side].players or not (one.reserve or self.state.stage == "prep")

    def knows_numbers(self, who: int) -> bool:
        return self.sees(who) and self.state.sides[self.state.combatants[who].side].players

    def combatants(self) -> list[Combatant]:
        return [one for one in self.state.in_order() if self.sees(one.id)]

    def sides(self) -> list[Side]:
        seen = {one.side for one in self.combatants()} | {
            army.side for army in self.state.battle.armies.values() if self.state.battle.turns
        }
        return [side for side in self.state.sides.values() if side.id in seen]

    def effects(self, one: Combatant) -> list[Effect]:
        return [effect for effect in one.effects if not effect.secret]

    def condition(self, one: Combatant) -> str:
        if one.status != "active":
            return tr(terms.STATUSES[one.status])
        if one.health == one.sheet.max_health and not one.wounds:
            return tr("unhurt")
        return tr("near death") if 4 * one.health <= one.sheet.max_health else tr("wounded")

    def narrate(self, events: Iterable[tuple[ev.Event, Encounter, Encounter]]) -> list[Paragraph]:
        """The events of one step, under today's names: the GM may rename someone before revealing them."""
        step = list(events)
        swings = [event.swing for event, _, _ in step if isinstance(event, ev.AttackRolled)]
        in_plain_sight = all(self.sees(swing.attacker) and self.sees(swing.target) for swing in swings)
        told = []
        for event, before, after in step:
            if (in_plain_sight or isinstance(event, _AFTEREFFECTS)) and (
                words := line(self._tell(event, Scene(before, after, self.state)))
            ):
                told.append(Paragraph(words, TELLERS[type(event)][1]))
        return paragraphs(told)

    def _tell(self, event: ev.Event, scene: Scene) -> Part:
        as_for_the_gm = TELLERS[type(event)][0]
        if isinstance(event, _ABOUT_NOBODY):
            return as_for_the_gm(event, scene)
        if isinstance(event, ev.FightEnded):
            return tr("The fight is over.")
        if isinstance(event, ev.ArmiesRolled):
            armies = scene.after.battle.armies
            rolls = ", ".join(
                f"{armies[roll.army].name}: {arithmetic.successes(roll.successes)}" for roll in event.rolls
            )
            return f"{rolls}. {word_turn_winner(event.winner, scene.after)}"
        if isinstance(event, ev.HeroRolled):
            return as_for_the_gm(event, scene) if self.knows_numbers(event.roll.who) else ""
        if isinstance(event, ev.AttackRolled):
            swing = event.swing
            own_die = Face(event.face) if self.knows_numbers(swing.attacker) else ""
            return line(
                f"{scene.name(swing.attacker)} → {scene.name(swing.target)}: ",
                join(", ", (own_die, hit_verdict(event.outcome))),
                ".",
            )
        who = getattr(event, "who", None)
        if not isinstance(who, int) or not self.sees(who):
            return ""
        if (
            isinstance(event, ev.BodyguardHit | ev.FateRolled)
            and event.bodyguard.link
            and not self.sees(event.bodyguard.link)
        ):
            return ""
        if isinstance(event, _WITHOUT_NUMBERS) or (isinstance(event, _WITH_OWN_NUMBERS) and self.knows_numbers(who)):
            return as_for_the_gm(event, scene)
        return self._tell_in_part(event, scene.name(who), self.knows_numbers(who))

    def _tell_in_part(self, event: ev.Event, name: str, own: bool) -> Part:
        if isinstance(event, ev.ParryRolled):
            return line(
                tr("{name} parries: ").format(name=name),
                join(", ", (Face(event.face) if own else "", check_verdict(event.outcome))),
                ".",
            )
        if isinstance(event, ev.Damaged):
            return tr("{name}: damage {amount}.").format(name=name, amount=event.amount)
        if isinstance(event, ev.Healed) and own:
            return tr("{name}: healing {amount}.").format(name=name, amount=event.amount)
        if isinstance(event, ev.WoundRolled) and own:
            return line(f"{name}: ", word_wound(event), ".")
        if isinstance(event, ev.EffectAdded) and event.effect.id not in self.state.secret_effects:
            return tr("{name}: effect “{effect}”.").format(name=name, effect=terms.effect_name(event.effect))
        if isinstance(event, ev.EffectEnded) and event.effect.id not in self.state.secret_effects:
            return tr("{name}: “{effect}” ends.").format(name=name, effect=terms.effect_name(event.effect))
        return ""
