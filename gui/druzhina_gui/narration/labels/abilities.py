"""Abilities and conditions as a stat block shows them."""

from collections.abc import Iterable, Iterator

from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import STAMINA, Resource
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.rules.base.costs import carried, shortages
from druzhina_gui.i18n import later, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import Line, Pill, Text, join, muted

ADVANTAGES: dict[str, str] = {"advantage": later("advantage"), "disadvantage": later("disadvantage")}
DEFENCES = {
    "resists": later("resists"),
    "ignores": later("ignores"),
    "suffers": later("vulnerable to"),
    "immune": later("immune to"),
}
_MOST_DOTS = 6


def word_parts(parts: Iterable[Damage]) -> str:
    return " + ".join(terms.dice(part.dice) + (f" ({part.type})" if part.type else "") for part in parts)


def word_check(skill: str, difficulty: int) -> str:
    return f"{skill or tr('check')} {terms.number(difficulty)}"


def word_outcome_of(ability: Ability) -> str:
    """What it does, without its name, its costs and its text."""
    if ability.routine:
        return ", ".join(ability.routine)
    condition = ability.condition.name if ability.condition else ""
    check = word_check(ability.skill, ability.difficulty)
    gains = [
        tr("heals {dice}").format(dice=terms.dice(ability.healing)) if ability.healing else "",
        tr("{dice} temporary health").format(dice=terms.dice(ability.temporary)) if ability.temporary else "",
        tr("ends {condition}").format(condition=ability.cures) if ability.cures else "",
    ]
    aim = {"one": "", "several": tr("area"), "self": tr("on self")}[ability.aim]
    if ability.aim == "self" and not (ability.parts or condition or any(gains)):
        aim = ""  # It is only a text, which may be about anyone.
    if ability.resolve == "attack":
        rider = phrase(" + ", word_parts(ability.avoidable), condition)
        if rider and ability.skill:
            rider = tr("{check} or {harm}").format(check=check, harm=rider)
            rider += f" ({tr('half on a pass')})" if ability.avoidable and ability.on_pass == "half" else ""
        reach = tr("ranged") if ability.ranged else ""
        blow = phrase(", ", terms.signed(ability.bonus), word_parts(ability.parts), *gains, aim, reach)
        return phrase("; ", blow, rider)
    if fold(condition) == fold(ability.name):
        condition = ""  # The ability's name has just said it.
    does = phrase(", ", word_parts(ability.parts), *gains, condition, aim)
    if ability.resolve == "automatic":
        return does
    halves = ability.parts and ability.on_pass == "half"
    return phrase("; ", does, (tr("{check} for half") if halves else tr("{check} avoids it")).format(check=check))


def resource_name(name: str, rules: HouseRules) -> str:
    return terms.stamina(rules) if name == STAMINA else name


def _word_limit(limit: Resource, left: int | None) -> Iterator[str]:
    most, rests = limit.maximum, limit.refill == "rest"
    if limit.refill != "turn" and left is not None:
        dots = "●" * left + "○" * (most - left) if most <= _MOST_DOTS else f"{left}/{most}"
        yield (tr("{uses} per rest") if rests else tr("{uses} per fight")).format(uses=dots)
    elif limit.refill != "turn":
        yield plural("{n} per rest", "{n} per rest", most) if rests else plural("{n} per fight", "{n} per fight", most)
    if face := limit.recharge:
        yield tr("recharges on {faces}").format(faces=f"{face}–6" if face < 6 else 6)
        yield tr("spent") if left == 0 else ""


def word_costs(ability: Ability, rules: HouseRules, user: Combatant | None = None) -> str:
    """With a user, what is left."""
    item, left = (carried(user, ability), user.sheet.left(ability.name, user.spent)) if user else (None, None)
    return phrase(
        ", ",
        tr("free") if ability.free else "",
        *(f"{cost.amount} {resource_name(cost.name, rules)}" for cost in ability.costs),
        tr("uses up {item}").format(item=ability.item + (f" ×{item.count if item else 0}" if user else ""))
        if ability.item
        else "",
        *(_word_limit(ability.limit, left) if ability.limit else ()),
    )


def ability_line(ability: Ability, rules: HouseRules, user: Combatant | None = None) -> Line:
    """The line of the stat block."""
    name = Text(
        terms.capital(terms.weapon(ability.name)) + ":" * bool(ability.routine),
        "muted" if user and shortages(user, ability) else "plain",
        True,
    )
    notes = phrase(". ", terms.capital(word_costs(ability, rules, user)), " ".join(ability.text.split()))
    outcome, unread = word_outcome_of(ability), Pill(tr("see the text"), "accent") if ability.unread else ""
    return join(" ", (name, outcome + "." * bool(notes and outcome), unread, muted(notes) if notes else ""))


def ability_summary(ability: Ability) -> str:
    """For a table's cell or a menu."""
    return f"{terms.weapon(ability.name)}{':' * bool(ability.routine)} {word_outcome_of(ability)}".strip()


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


def word_length(condition: Condition) -> str:
    """Its usual one."""
    if condition.lasts == "rounds":
        return plural("{n} round", "{n} rounds", condition.rounds)
    if condition.lasts == "check":
        return tr("until {check} is passed").format(check=word_check(condition.skill, condition.difficulty))
    return tr("until the fight ends") if condition.lasts == "fight" else tr("until removed")


def effect_details(effect: Effect, state: Encounter) -> str:
    duration, length = effect.duration, word_length(effect)
    if duration:
        length = plural("{n} round", "{n} rounds", duration.left)
    if duration and effect.lasts != "rounds":
        ends = tr("{rounds}, until {name} acts") if duration.edge == "start" else tr("{rounds}, until {name} has acted")
        length = ends.format(rounds=length, name=state.name_of(duration.anchor))
    return phrase("; ", word_condition(effect), length, tr("Hidden from players").lower() if effect.secret else "")
