"""Effects: how they begin, what they do each turn, and how they end (T10, S10, S11)."""

from functools import lru_cache

from msgspec.structs import replace

from druzhina_core.dice.expression import Rolled
from druzhina_core.dice.notation import parse
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Combatant, Duration, Edge, Effect
from druzhina_core.model.commands import AddEffect, RemoveEffect
from druzhina_core.model.condition import LONGEST, Condition
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.bonds import end_effect
from druzhina_core.rules.base.checks import check_for, record_check
from druzhina_core.rules.base.health import deal, heal, hurt
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_core.rules.base.questions import OutcomeRoll, Yield
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.base.tidying import tidy_effect

_EDGES: dict[str, tuple[str, Edge]] = {
    "user_start": ("user", "start"),
    "user_end": ("user", "end"),
    "bearer_start": ("bearer", "start"),
    "bearer_end": ("bearer", "end"),
}


def add_effect(table: Table, command: AddEffect) -> None:
    effect = tidy_effect(command.effect)
    if effect.duration and effect.duration.anchor not in table.state.removed:
        table.state.get(effect.duration.anchor)
    for bearer in selected(table, command.who):
        if effect.id:
            _effect_of(bearer, effect.id)
            table.emit(ev.EffectAdded(bearer.id, _timed(table.state, bearer.id, effect)))
        elif bearer.status != "dead" or len(command.who) == 1:
            if is_immune(bearer, effect):
                table.warn("immune", bearer.id)
            inflict(table, bearer.id, effect)


def is_immune(bearer: Combatant, condition: Condition) -> bool:
    return bool(bearer.sheet.immune) and fold(condition.name) in map(fold, bearer.sheet.immune)


@lru_cache(maxsize=256)
def effect_of(condition: Condition, by: int | None = None) -> Effect:
    return Effect(**{field: getattr(condition, field) for field in Condition.__struct_fields__}, by=by)


def inflict(table: Table, who: int, effect: Effect) -> None:
    """S11: a condition that is applied again is renewed, and never stacks."""
    state = table.state
    effect = _timed(state, who, effect)
    same = [
        one.id for one in bearing(state.combatants[who], effect.name) if one.secret == effect.secret and not one.binds
    ]
    table.emit(ev.EffectAdded(who, replace(effect, id=same[0] if same else state.next_id)))


def _timed(state: Encounter, who: int, effect: Effect) -> Effect:
    """Rounds are the bearer's turns. The one under way counts only if the GM, not an action, brings the effect."""
    if effect.lasts in _EDGES and not effect.duration:
        whose, edge = _EDGES[effect.lasts]
        anchor = who if whose == "bearer" else effect.by or state.actor or who
        return replace(effect, duration=Duration(anchor, edge, 1 + (edge == "end" and state.actor == anchor)))
    if effect.lasts != "rounds" or effect.duration:
        return effect
    if state.actor == who and effect.by is None:
        return replace(effect, duration=Duration(who, "start", effect.rounds))
    return replace(effect, duration=Duration(who, "end", min(effect.rounds + (state.actor == who), LONGEST)))


def bearing(bearer: Combatant, name: str) -> list[Effect]:
    return [effect for effect in bearer.effects if name and fold(effect.name) == fold(name)]


def skipping(bearer: Combatant) -> Effect | None:
    return next((effect for effect in bearer.effects if effect.skips_turn), None)


def remove_effect(table: Table, command: RemoveEffect) -> None:
    named = dict.fromkeys(((command.who, command.effect), *command.also))
    for who, effect in [(who, _effect_of(table.state.get(who), effect)) for who, effect in named]:
        if effect in table.state.get(who).effects:  # It may have ended with an earlier one.
            end_effect(table, who, effect)


def _effect_of(bearer: Combatant, effect_id: int) -> Effect:
    for effect in bearer.effects:
        if effect.id == effect_id:
            return effect
    raise Refusal(Reason.NO_SUCH_EFFECT)


def act_on_bearer(table: Table, who: int) -> None:
    """Damage and healing over time come at the bearer's place; they still reach the dying."""
    bearer = table.state.combatants.get(who)
    if bearer is None or bearer.reserve:
        return
    for effect in bearer.effects:
        now = table.state.combatants[who]
        if now.status not in ("active", "dying"):
            return
        if effect.held and effect not in now.effects:  # An earlier one has broken their own hold on it.
            continue
        if effect.health > 0:
            heal(table, who, effect.health, effect=effect.name, by=effect.by)
        elif effect.health < 0 and table.state.combatants[who].health:
            hurt(table, who, -effect.health, effect=effect.name, by=effect.by)
        if effect.harm and table.state.combatants[who].health:
            rolled = _roll_for(table, bearer, effect, "damage")
            deal(table, who, [(rolled, effect.harm_type)], by=effect.by, effect=effect.name)
        if effect.mend and table.state.combatants[who].takes_part:
            rolled = _roll_for(table, bearer, effect, "healing")
            heal(table, who, max(0, rolled.value), roll=rolled, effect=effect.name, by=effect.by)


def _roll_for(table: Table, bearer: Combatant, effect: Effect, what: Yield) -> Rolled:
    dice, damage_type = (parse(effect.harm), effect.harm_type) if what == "damage" else (parse(effect.mend), "")
    roller, occasion = table.state.combatants.get(effect.by or 0, bearer), f"effect:{effect.id}:{table.state.round}"
    return table.roll_amount(OutcomeRoll(dice, roller.side, effect.name, what, damage_type, occasion, roller.id))


def end_of_turn(table: Table, who: int) -> None:
    """S11: the bearer may shake a condition off. Then the effects that count this turn's ends tick."""
    bearer = table.state.combatants.get(who)
    for effect in bearer.effects if bearer and bearer.effects and bearer.takes_part else ():
        if bearer and effect.lasts == "check" and effect.duration is None:
            question = check_for(
                table.state.rules,
                bearer,
                effect.skill,
                effect.difficulty,
                f"effect:{effect.id}:{table.state.round}",
                effect.name,
            )
            if record_check(table, question, table.roll(question), effect.id) in SUCCESSES:
                end_effect(table, who, effect)
    tick(table, who, "end")


def tick(table: Table, anchor: int, edge: Edge) -> None:
    for bearer in table.anchored_to(anchor):
        for effect in bearer.effects:
            duration = effect.duration
            if duration and duration.anchor == anchor and duration.edge == edge:
                state = table.state
                if state.duel and state.is_outsider(bearer) and state.place_of(anchor) is None:
                    continue  # M11: a duel's rounds do not pass for those who stayed in the battle.
                if duration.left > 1:
                    table.emit(ev.EffectTicked(bearer.id, effect.id, duration.left - 1))
                else:
                    end_effect(table, bearer.id, effect)


def tick_placeless(table: Table) -> None:
    """An anchor with no place in the order, such as a reserve, counts as last."""
    if affected := table.affected:
        for anchor in sorted(set(affected).difference([place.who for place in table.state.order])):
            tick(table, anchor, "start")
            tick(table, anchor, "end")
