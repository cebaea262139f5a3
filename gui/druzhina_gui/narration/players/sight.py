"""What the players may know: only what was public when it happened, and is public now."""

from functools import cached_property

from msgspec.structs import replace

from druzhina_core.model.combatant import Bodyguard, Combatant, Effect
from druzhina_core.model.encounter import Encounter, Side
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms


class Secrecy:
    """Judges the present `state`, or, with `then`, something that happened earlier.

    Its own `state` has everyone under the name that the players knew.
    """

    def __init__(self, state: Encounter, then: Encounter | None = None) -> None:
        self._now = state
        self._moments = (state, then) if then else (state,)

    def at(self, then: Encounter) -> "Secrecy":
        return Secrecy(self._now, then)

    @cached_property
    def state(self) -> Encounter:
        return self.masked(self._now)

    def masked(self, state: Encounter) -> Encounter:
        """T13: what happened before a reveal keeps the name that it had."""
        renamed = {
            who: replace(one, name=alias, sheet=replace(one.sheet, name=alias))
            for who, alias in self._aliases.items()
            if (one := state.combatants.get(who))
        }
        return replace(state, combatants={**state.combatants, **renamed}) if renamed else state

    @cached_property
    def _aliases(self) -> dict[int, str]:
        return {one.id: one.alias for moment in self._moments for one in moment.combatants.values() if one.alias}

    def sees(self, who: int | None) -> bool:
        return all(_in_sight(moment, who or 0) for moment in self._moments)

    def knows_numbers(self, who: int | None) -> bool:
        return self.sees(who) and all(_plays(moment, who or 0) for moment in self._moments)

    def sees_guard(self, guard: Bodyguard) -> bool:
        return guard.link is None or self.sees(guard.link)

    def sees_effect(self, effect: Effect) -> bool:
        return not effect.secret and effect.id not in self.state.secret_effects

    def sees_loot(self, victim: int) -> bool:
        """What nobody is handed yet. An unseen victim's shows only once the party has it."""
        return self.sees(victim) or self.state.results.paid is not None

    def combatants(self) -> list[Combatant]:
        return [one for one in self.state.in_order() if self.sees(one.id)]

    def sides(self) -> list[Side]:
        battle = self.state.battle
        seen = {one.side for one in self.combatants()} | {army.side for army in battle.armies.values() if battle.turns}
        return [side for side in self.state.sides.values() if side.id in seen]

    def condition(self, one: Combatant) -> str:
        if one.status != "active":
            return tr(terms.STATUSES[one.status])
        if one.health == one.sheet.max_health and not one.wounds:
            return tr("unhurt")
        return tr("near death") if 4 * one.health <= one.sheet.max_health else tr("wounded")


def _in_sight(state: Encounter, who: int) -> bool:
    """Enemies are unseen in reserve and before the start, even when not marked hidden; so are the removed."""
    one = state.combatants.get(who)
    return one is not None and not one.hidden and (_plays(state, who) or not (one.reserve or state.stage == "prep"))


def _plays(state: Encounter, who: int) -> bool:
    return state.sides[state.combatants[who].side].players
