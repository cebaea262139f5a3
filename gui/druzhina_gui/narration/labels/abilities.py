"""Abilities and conditions as a stat block shows them."""

from collections.abc import Iterable, Iterator

from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import STAMINA, Resource
from druzhina_core.model.sheet import Ability, Sheet, Summon, fold
from druzhina_core.rules.base.costs import carried, shortages
from druzhina_gui.i18n import later, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.resources import word_cost, word_faces, word_left
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import Line, Pill, Text, Tone, join, muted

ADVANTAGES: dict[str, str] = {"advantage": later("advantage"), "disadvantage": later("disadvantage")}
DEFENCES = {
    "resists": later("resists"),
    "ignores": later("ignores"),
    "suffers": later("vulnerable to"),
    "immune": later("immune to"),
}
TURN_EDGES: dict[str, str] = {
    "user_start": later("until the user's next turn"),
    "user_end": later("through the user's next turn"),
    "bearer_start": later("until the bearer's next turn"),
    "bearer_end": later("through the bearer's next turn"),
}
MOMENTS = {
    "turn": later("takes the turn"),
    "free": later("free"),
    "between": later("between turns"),
    "reaction": later("as a reaction"),
}


def word_parts(parts: Iterable[Damage]) -> str:
    return " + ".join(terms.dice(part.dice) + (f" ({part.type})" if part.type else "") for part in parts)


def word_check(skill: str, *difficulties: int) -> str:
    return f"{skill or tr('check')} {' / '.join(map(terms.number, difficulties))}"


def moment_of(ability: Ability) -> str:
    """One of `MOMENTS`."""
    return "free" if ability.free and ability.when == "turn" else ability.when


def word_summon(summon: Summon) -> str:
    who = summon.sheet.name + (f" ×{terms.dice(summon.count)}" if summon.count != "1" else "")
    time = plural("for {n} round", "for {n} rounds", summon.rounds) if summon.rounds else ""
    return phrase(" ", tr("summons {who}").format(who=who), time)


def _set_apart(name: str) -> str:
    """In a list, a name with marks of its own."""
    return f"“{name}”" if any(mark in name for mark in ",;.—") else name


def word_outcome_of(ability: Ability, *, exactly: bool = False) -> str:
    """What it does, without its name, its costs and its text. `exactly` leaves out nothing that goes without saying."""
    if ability.routine:
        return ", ".join(map(_set_apart, ability.routine))
    condition = ability.condition.name if ability.condition else ""
    check = word_check(ability.skill, ability.difficulty)
    gains = [
        tr("heals {dice}").format(dice=terms.dice(ability.healing)) if ability.healing else "",
        tr("{dice} temporary health").format(dice=terms.dice(ability.temporary)) if ability.temporary else "",
        tr("ends {condition}").format(condition=ability.cures) if ability.cures else "",
        word_summon(ability.summon) if ability.summon else "",
        tr("raises a body with {dice} health").format(dice=terms.dice(ability.raises)) if ability.raises else "",
    ]
    aim = {"one": "", "several": tr("area"), "self": tr("on self")}[ability.aim]
    is_felt = ability.parts or condition or ability.healing or ability.temporary or ability.cures
    if ability.aim == "self" and not (is_felt or exactly):
        aim = ""  # It calls up others, or is only a text, which may be about anyone.
    if ability.ranged and (exactly or ability.resolve == "attack"):
        aim = phrase(", ", aim, tr("ranged"))
    if ability.resolve == "attack":
        rider = phrase(" + ", word_parts(ability.avoidable), condition)
        if rider and ability.skill:
            rider = tr("{check} or {harm}").format(check=check, harm=rider)
            rider += f" ({tr('half on a pass')})" if ability.avoidable and ability.on_pass == "half" else ""
        blow = phrase(", ", terms.signed(ability.bonus), word_parts(ability.parts), *gains, aim)
        return phrase("; ", blow, rider)
    if fold(condition) == fold(ability.name) and not exactly:
        condition = ""  # The ability's name has just said it.
    if ability.resolve == "check" and condition and not (ability.parts or any(gains)):
        return phrase(", ", tr("{check} or {harm}").format(check=check, harm=condition), aim)
    does = phrase(", ", word_parts(ability.parts), *gains, condition, aim)
    if ability.resolve == "automatic":
        return does
    halves = ability.parts and ability.on_pass == "half"
    return phrase("; ", does, (tr("{check} for half") if halves else tr("{check} avoids it")).format(check=check))


def resource_name(name: str, rules: HouseRules) -> str:
    return terms.stamina(rules) if name == STAMINA else name


def _word_limit(limit: Resource, left: int | None) -> Iterator[str]:
    most, rests = limit.maximum, limit.refill == "rest"
    if limit.refill == "never":
        yield tr("{uses} in all").format(uses=most if left is None else word_left(left, most))
    elif limit.refill == "turn" and (most != 1 or not limit.recharge):
        yield tr("{uses} per turn").format(uses=most if left is None else word_left(left, most))
    elif limit.refill != "turn" and left is not None:
        yield (tr("{uses} per rest") if rests else tr("{uses} per fight")).format(uses=word_left(left, most))
    elif limit.refill != "turn":
        yield plural("{n} per rest", "{n} per rest", most) if rests else plural("{n} per fight", "{n} per fight", most)
    if face := limit.recharge:
        yield tr("recharges on {faces}").format(faces=word_faces(face))
        yield tr("spent") if left == 0 else ""


def word_costs(
    ability: Ability, rules: HouseRules, user: Combatant | None = None, *, headed: bool = False, counted: bool = False
) -> str:
    """With a user, what is left, unless it is `counted` beside the line. A `headed` one is under "between turns"."""
    moment = moment_of(ability)
    item, left = (carried(user, ability), user.sheet.left(ability.name, user.spent)) if user else (None, None)
    return phrase(
        ", ",
        "" if moment == "turn" or (headed and moment == "between") else tr(MOMENTS[moment]),
        tr("held") if ability.held else "",
        *(word_cost(cost, rules) for cost in ability.costs),
        tr("uses up {item}").format(item=_set_apart(ability.item) + (f" ×{item.count if item else 0}" if user else ""))
        if ability.item
        else "",
        *(_word_limit(ability.limit, None if counted else left) if ability.limit else ()),
    )


def _name_of(ability: Ability, user: Combatant | None) -> Text:
    """Muted while it cannot be paid for. A stop parts it from a text that follows at once."""
    stop = ":" if ability.routine else "." if ability.text and not word_outcome_of(ability) else ""
    tone: Tone = "muted" if user and shortages(user, ability) else "plain"
    return Text(terms.capital(terms.weapon(ability.name)).removesuffix(stop) + stop, tone, True)


def _sentence(ability: Ability, user: Combatant | None, costs: str, text: str) -> Line:
    outcome, costs = word_outcome_of(ability), terms.capital(costs)
    notes = phrase(". ", costs, text) if outcome or not text else phrase(" ", text, costs and f"{costs}.")
    unread = Pill(tr("see the text"), "accent") if ability.unread and outcome else ""  # Else there is only the text.
    name = _name_of(ability, user)
    return join(" ", (name, outcome + "." * bool(notes and outcome), muted(notes) if notes else "", unread))


def ability_line(ability: Ability, rules: HouseRules, user: Combatant | None = None, *, headed: bool = False) -> Line:
    """The line of the stat block."""
    return _sentence(ability, user, word_costs(ability, rules, user, headed=headed), " ".join(ability.text.split()))


def short_line(ability: Ability, rules: HouseRules, user: Combatant) -> Line:
    """For the card, where pips tell what is left: without its text, unless that is all there is."""
    costs = word_costs(ability, rules, user, headed=True, counted=True)
    return _sentence(ability, user, costs, "" if word_outcome_of(ability) else " ".join(ability.text.split()))


def ability_summary(ability: Ability) -> str:
    """For a table's cell or a menu."""
    outcome = word_outcome_of(ability)
    return f"{terms.weapon(ability.name)}{':' * outcome[:1].isalpha()} {outcome}".strip()


def word_skills(sheet: Sheet) -> str:
    return ", ".join(f"{skill.name} {terms.signed(skill.modifier)}" for skill in sheet.skills)


def word_defences(sheet: Sheet) -> str:
    return " · ".join(
        f"{tr(label)}: {', '.join(words)}" for field, label in DEFENCES.items() if (words := getattr(sheet, field))
    )


def word_condition(condition: Condition) -> str:
    """What it does, without its length."""
    numbers = {
        "attack": tr("Attack"),
        "defence": tr("Defence"),
        "parry": tr("Parry"),
        "check": tr("Checks"),
        "damage": tr("Damage"),
    }
    parts = [
        f"{name.lower()} {terms.signed(value)}"
        for field, name in numbers.items()
        if (value := getattr(condition, field))
    ]
    parts += [
        f"{tr('Pool').lower()} {terms.dice(f'{condition.pool:+}K')}" if condition.pool else "",
        tr("health {change} each turn").format(change=terms.signed(condition.health)) if condition.health else "",
        tr("{dice} each turn").format(dice=word_parts([Damage(condition.harm, condition.harm_type)]))
        if condition.harm
        else "",
        tr("heals {dice} each turn").format(dice=terms.dice(condition.mend)) if condition.mend else "",
        tr("own rolls: {advantage}").format(advantage=tr(ADVANTAGES[condition.rolls])) if condition.rolls else "",
        tr("attackers: {advantage}").format(advantage=tr(ADVANTAGES[condition.against])) if condition.against else "",
        tr("no reactions") if condition.no_reactions else "",
        tr("skips turns") if condition.skips_turn else "",
    ]
    return phrase(", ", *parts)


def word_length(condition: Condition, *difficulties: int) -> str:
    """Its usual one. The `difficulties` of its versions stand in for its own."""
    if condition.lasts == "rounds":
        return plural("{n} round", "{n} rounds", condition.rounds)
    if condition.lasts in TURN_EDGES:
        return tr(TURN_EDGES[condition.lasts])
    if condition.lasts == "check":
        check = word_check(condition.skill, *(difficulties or [condition.difficulty]))
        return tr("until {check} is passed").format(check=check)
    return tr("until the fight ends") if condition.lasts == "fight" else tr("until removed")


def effect_details(effect: Effect, state: Encounter) -> str:
    duration, length = effect.duration, word_length(effect)
    if duration:
        length = plural("{n} round", "{n} rounds", duration.left)
    if duration and effect.lasts in TURN_EDGES:
        acted = tr("until {name} has acted again") if duration.left > 1 else tr("until {name} has acted")
        length = (tr("until {name} acts") if duration.edge == "start" else acted).format(
            name=state.name_of(duration.anchor)
        )
    elif duration and effect.lasts != "rounds":
        ends = tr("{rounds}, until {name} acts") if duration.edge == "start" else tr("{rounds}, until {name} has acted")
        length = ends.format(rounds=length, name=state.name_of(duration.anchor))
    holder = state.combatants.get(effect.by or 0) if effect.held else None
    held = tr("held by {name}").format(name=holder.name) if holder else ""
    return phrase(
        "; ", word_condition(effect), length, held, tr("Hidden from players").lower() if effect.secret else ""
    )
