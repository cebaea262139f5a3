"""The names of things, and how numbers are written."""

from collections.abc import Iterable
from fractions import Fraction

from druzhina_core.campaign.entries import Kind
from druzhina_core.model.battle import Army
from druzhina_core.model.combatant import Combatant, Effect, Wound
from druzhina_core.model.commands import Create
from druzhina_core.model.encounter import Side
from druzhina_core.model.house_rules import Conduct, HouseRules
from druzhina_core.model.sheet_fields import SHEET_FIELDS
from druzhina_gui.i18n import language, later, tr
from druzhina_gui.narration.pieces import Part, muted

STATUSES = {
    "active": later("active"),
    "dying": later("dying"),
    "revivable": later("dead, may return"),
    "dead": later("dead"),
    "fled": later("fled"),
    "captured": later("captured"),
}
KINDS = {"hero": later("hero"), "zombie": later("zombie"), "other": later("other")}
REACTIONS = {"ready": later("ready"), "spent": later("spent"), "lost": later("lost")}
STAGES = {"prep": later("in preparation"), "running": later("under way"), "finished": later("finished")}
COLLECTIONS: dict[Kind, str] = {
    "party": later("Party"),
    "bestiary": later("Bestiary"),
    "items": later("Items"),
    "conditions": later("Conditions"),
    "notes": later("Chronicle"),
}
END_REASONS = {
    "destroyed": later("a side is destroyed"),
    "objective": later("an objective is achieved"),
    "retreat": later("a side has left the field"),
    "truce": later("nobody is hostile any more"),
    "ruling": later("the GM ends the fight"),
    "battle": later("the battle has ended"),
}
MISHAPS = {
    "lost_balance": later("lost balance"),
    "dropped_weapon": later("dropped weapon"),
    "lost_reaction": later("lost reaction"),
    "series_ended": later("series ended"),
    "other": later("other…"),
}
BREACHES = {
    "out_of_turn": later("acting out of turn"),
    "attacker_is_out": later("acting while out of the fight"),
    "target_is_out": later("attacked while out of the fight"),
    "extra_attack": later("one more attack in the same turn"),
    "fourth_attack": later("more than three attacks in a turn"),
    "no_stamina": later("too few points for this"),
    "weapon_dropped": later("using a dropped weapon"),
    "second_reaction": later("reacting with no reaction left"),
    "untrained_reaction": later("reacting without training"),
    "unaware_reaction": later("reacting to a stealthy blow"),
    "critical_parry": later("parrying a natural 20"),
    "turn_and_battle": later("both a personal turn and a battle roll in one round"),
    "second_battle_roll": later("a second roll in one battle turn"),
    "has_not_rolled": later("going on without this character's battle roll"),
    "bodyguard_spared": later("taking a wound although a bodyguard could"),
    "minion_too_high": later("XP for a victim of lower level"),
    "dying_unsettled": later("results while a character is still dying"),
    "battle_resumed": later("it was declared over, and goes on with the same tally and losses"),
    "member_in_trash": later("results for a member in the trash"),
    "already_looted": later("looting what this character has already lost"),
    "ability_spent": later("this ability is spent"),
    "no_item": later("the item that it needs is not in the inventory"),
    "immune": later("a condition that this character is immune to"),
    "cannot_react": later("reacting under a condition that forbids it"),
    "ranged_reaction": later("this reaction to a ranged attack"),
    "second_deed": later("acting between turns more than once after a turn, or after their own"),
    "tiny_pool": later("so few dice are left that recklessness would be safe"),
    "delay_after_acting": later("delaying a turn that is already used"),
    "heals_the_dead": later("healing brings back the dead"),
    "above_maximum": later("the maximum health is raised"),
    "party_changed": later("this fight's health and wounds replace the party's"),
}
CONDUCTS = {
    "rear": later("rear"),
    "front": later("front line"),
    "heroism": later("heroism"),
    "insane": later("insane heroism"),
}
LOCATIONS = {"leg": later("leg"), "arm": later("arm"), "torso": later("torso"), "head": later("head")}
SEVERITIES = (later("light"), later("moderate"), later("severe"), later("critical"), later("mortal"))
FIELDS = {
    "tactics": later("Tactics"),
    "by_app": later("Played by the app"),
    **{key: field.label for key, field in SHEET_FIELDS.items()},
    "unconfirmed": later("Skill dice and armour to confirm"),
    "icon": later("Icon"),
    "portrait": later("Portrait"),
    "alias": later("Name for the players"),
    "side": later("Side"),
    "master": later("Master"),
    "earned_xp": later("XP earned"),
    "public_notes": later("The notes are for the players too"),
    "hidden": later("Hidden"),
    "reserve": later("In reserve"),
    "status": later("Status"),
    "health": later("Health"),
    "score": later("Initiative"),
    "temporary": later("Temp. health"),
    "used": later("Uses spent"),
    "effects": later("Effects"),
    "healing": later("Healing"),
    "cost": later("Cost"),
    "costs": later("Cost"),
    "maximum": later("Maximum"),
    "raises": later("Raises with health"),
    "uses": later("Uses"),
    "recharge": later("Recharge"),
    "rounds": later("Rounds"),
    "text": later("Text"),
    "check": later("Checks"),
    "pool": later("Pool"),
    "attack": later("Attack"),
    "bonus": later("Bonus"),
    "damage": later("Damage"),
    "reaction": later("Reaction"),
    "stamina": later("SP"),
    "dropped": later("Dropped weapons"),
    "dice": later("Dice"),
    "wounds": later("Wounds"),
    "severity": later("Severity"),
    "location": later("Location"),
    "count": later("Count"),
    "amount": later("Amount"),
    "left": later("Duration"),
    "number": later("Round"),
    "modifier": later("Modifier"),
    "difficulty": later("Difficulty"),
    "conduct": later("Conduct"),
    "bodyguards": later("Bodyguards"),
    "role": later("Role"),
    "wound": later("Wound"),
    "strength": later("Strength"),
    "squad_size": later("Squad size"),
    "penalty": later("Penalty"),
    "piercing": later("Piercing"),
    "weight": later("Chance"),
    "description": later("Description"),
    "treasure": later("Treasure"),
    "reason": later("Reason"),
    "title": later("Title"),
    "level_xp": later("XP for each level"),
}


def options(table: dict[str, str]) -> list[tuple[str, str]]:
    return [(tr(label), value) for value, label in table.items()]


def by_name(things: Iterable[Side | Combatant | Army]) -> list[tuple[str, int]]:
    """Options for a picker."""
    return [(one.name, one.id) for one in things]


def field_name(field: str) -> str:
    return tr(FIELDS.get(field, later("Value")))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def decimal(value: float | Fraction, places: int = 1) -> str:
    text = f"{float(value):.{places}f}".replace("-", "−")
    return text.replace(".", ",") if language() == "ru" else text


def level(value: float) -> str:
    if value == int(value):
        return str(int(value))
    fraction = Fraction(value).limit_denominator(16)
    return str(fraction) if value < 1 and float(fraction) == value else f"{value:g}"


def dice(canonical: str) -> str:
    """ "2d6-1" as the reader writes it."""
    text = canonical.replace("-", "−").replace("*", "×")
    return text.replace("d", "к").replace("K", "К") if language() == "ru" else text.replace("K", "d")


def stamina(rules: HouseRules) -> str:
    return rules.stamina_label or tr("SP")


def weapon(name: str) -> str:
    return name or tr("weapon")


def temporary(amount: int) -> str:
    return tr("+{n} temp.").format(n=amount)


def effect_name(effect: Effect) -> str:
    return effect.name or tr("lost balance")


def effect_mark(effect: Effect) -> str:
    return f"{effect_name(effect)} ({tr('secret')})" if effect.secret else effect_name(effect)


def location(name: str) -> str:
    return tr(LOCATIONS[name]) if name in LOCATIONS else name


def severity(value: int) -> str:
    return tr(SEVERITIES[min(value, len(SEVERITIES)) - 1])


def wound(one: Wound) -> str:
    return f"{location(one.location) or tr('wound')} {one.severity}"


def conduct_name(one: Conduct) -> str:
    return one.name or tr(CONDUCTS.get(one.id, one.id))


def conduct(conduct_id: str, rules: HouseRules) -> str:
    known = next((one for one in rules.conducts if one.id == conduct_id), None)
    return conduct_name(known) if known else tr(CONDUCTS.get(conduct_id, "—"))


def describe_conduct(one: Conduct) -> str:
    return tr("{name} ({dice}, army {bonus})").format(
        name=conduct_name(one),
        dice=dice(f"{one.dice:+}K"),
        bonus=dice(f"{one.army_bonus:+}K"),
    )


def blank_encounter(rules: HouseRules, title: str = "") -> Create:
    return Create(title or tr("New encounter"), (tr("Heroes"), tr("Foes")), rules)


def disguise(hidden: bool, alias: str) -> list[str]:
    """For the GM: what the players do not know of someone."""
    return [tr("hidden")] * hidden + [tr("as “{name}”").format(name=alias)] * bool(alias)


def revealing(hidden: bool) -> str:
    return tr("Show to the players") if hidden else tr("Reveal the true name")


def sentence(text: str) -> str:
    """The GM's own words, closed so that they do not run into the next sentence."""
    return f"{text}." if text[-1:].isalnum() else text


def phrase(separator: str, *texts: str | None) -> str:
    """Of those texts that say something."""
    return separator.join(filter(None, texts))


def bracketed(text: str) -> Part:
    """A quiet detail after other words, if there is one."""
    return muted(f" ({text})") if text else ""


def side_note(text: str) -> Part:
    """A quiet hint, set apart from the title before it."""
    return muted(f"   {text}")
