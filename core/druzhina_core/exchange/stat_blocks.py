"""One Improved Initiative stat block as a sheet. Any key can be missing or hold the wrong type."""

import re
from collections.abc import Iterator
from typing import Any

from druzhina_core.exchange import values
from druzhina_core.exchange.found import ProblemKind
from druzhina_core.exchange.lists import attack_in_prose
from druzhina_core.exchange.prose.entry import Entry, text_of
from druzhina_core.exchange.text import clean, one_line
from druzhina_core.exchange.values import DEFAULT_HEALTH, DICE, Read, Unreadable
from druzhina_core.model.ability import Ability
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Sheet, mean_health

_DEFAULT = Sheet("", DEFAULT_HEALTH)
_PLACEHOLDER_DICE = ("1d1", "1d1+0")
_STATED_XP = re.compile(r"\( ?(\d[\d\s.,]{0,20}?) ?(?:xp|px|ep|опыта|опт|оп)\.? ?\)", re.IGNORECASE)
_SOUNDS_LIKE_ATTACK = re.compile(r"to hit|attack:|attack roll:|попадани", re.IGNORECASE)
_ACTIONS = ("Actions", "BonusActions")
_READ = {"Name", "HP", "AC", "InitiativeModifier", "Challenge", "Player", "Description"}
_BOOKKEEPING = {"Id", "Version", "Path", "LastUpdateMs", "ImageURL"}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def is_set(value: Any) -> bool:
    return text_of(value).lower() not in ("", "0", "false", "no")


def read_stat_block(block: dict[str, Any], name: str, entry: Entry) -> Sheet:
    player = is_set(block.get("Player"))
    health, health_dice = _health(block.get("HP"), entry)
    armour_class, armour_notes = _value_and_notes(block.get("AC"))
    defence = entry.read("AC", armour_class, values.modifier, _DEFAULT.defence, "defence")
    if armour_notes:
        entry.kept.append(f"AC: {armour_notes}")
    challenge = text_of(block.get("Challenge"))
    xp = _STATED_XP.search(challenge)
    return Sheet(
        name,
        health,
        health_dice=health_dice,
        kind="hero" if player else "other",
        trained=player,
        level=entry.read("Challenge", _STATED_XP.sub("", challenge), values.level, _DEFAULT.level, "level"),
        xp_value=entry.read("Challenge", xp and xp[1], values.experience, 0, "xp_value"),
        defence=defence,
        initiative=_initiative(block, entry),
        abilities=_attacks(block, entry),
        notes="\n".join(filter(None, [text_of(block.get("Description")), *entry.kept, *_other_lines(block)])),
    )


def _value_and_notes(raw: Any) -> tuple[Any, str]:
    return (raw.get("Value"), text_of(raw.get("Notes"))) if isinstance(raw, dict) else (raw, "")


def _health(raw: Any, entry: Entry) -> tuple[int, str]:
    stated, notes = _value_and_notes(raw)
    default, rolled = DEFAULT_HEALTH, ""
    try:
        dice = values.dice(values.unbracketed(notes))
        if not dice.sides:
            raise Unreadable
        if dice.text not in _PLACEHOLDER_DICE:
            default, rolled = mean_health(dice), dice.text
    except Unreadable:
        if DICE.search(notes):
            entry.report(ProblemKind.KEPT_AS_NOTES, "HP", notes, field="health_dice")
        if notes:
            entry.kept.append(f"HP: {notes}")
    if rolled and not text_of(stated):
        return default, rolled
    number, own_dice = entry.read("HP", stated, values.health, (default, ""), "health")
    return number, rolled or own_dice


def _initiative(block: dict[str, Any], entry: Entry) -> int:
    abilities = block.get("Abilities")
    score = abilities.get("Dex") if isinstance(abilities, dict) else abilities
    dexterity = entry.read("Dex", score, lambda text: values.whole(text, 0, 1000), 10, "initiative")
    extra = entry.read(
        "InitiativeModifier",
        block.get("InitiativeModifier"),
        lambda text: values.whole(text, -1000, 1000),
        0,
        "initiative",
    )
    return (dexterity - 10) // 2 + extra


def _attacks(block: dict[str, Any], entry: Entry) -> tuple[Ability, ...]:
    attacks = []
    for key in _ACTIONS:
        for name, prose in map(_name_and_prose, as_list(block.get(key))):
            try:
                attack, doubt = attack_in_prose(name.rstrip("."), prose)
            except Unreadable:
                if _SOUNDS_LIKE_ATTACK.search(prose) or DICE.search(prose):
                    entry.report(ProblemKind.KEPT_AS_NOTES, name or key, prose, field="attacks")
                continue
            attacks.append(attack)
            if doubt:
                entry.report(doubt, name or key, prose, attack, "attacks")
    if not attacks:
        entry.report(ProblemKind.EMPTY, "Actions", "", _DEFAULT.abilities, "attacks")
    return tuple(attacks) or _DEFAULT.abilities


def _name_and_prose(action: Any) -> tuple[str, str]:
    if not isinstance(action, dict):
        return "", text_of(action)
    return one_line(text_of(action.get("Name"))), text_of(action.get("Content"))


def _other_lines(block: dict[str, Any]) -> Iterator[str]:
    """All that a sheet has no field for. Attacks stay too, for their reach and what else a hit does."""
    for key in sorted(block.keys() - _READ - _BOOKKEEPING, key=lambda key: (_has_prose(block[key]), key)):
        if _has_prose(block[key]):
            yield f"{clean(key)}:"
            for action in as_list(block[key]):
                name, prose = _name_and_prose(action)
                usage = text_of(action.get("Usage")) if isinstance(action, dict) else ""
                yield ". ".join(filter(None, (name.rstrip("."), usage, prose)))
        elif block[key] and (text := text_of(block[key])):
            yield f"{clean(key)}: {text}"


def _has_prose(value: Any) -> bool:
    return any(isinstance(item, dict) and "Content" in item for item in as_list(value))


def current_health(holder: dict[str, Any], sheet: Sheet, entry: Entry) -> int:
    def within_track(text: str) -> Read[int]:
        number, doubt = values.whole(text, -MAX_AMOUNT, MAX_AMOUNT)
        held = min(max(number, 0), sheet.max_health)
        return Read(held, doubt if held == number else ProblemKind.OUT_OF_RANGE)

    return entry.read("CurrentHP", holder.get("CurrentHP"), within_track, sheet.max_health, "")
