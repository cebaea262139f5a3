"""One Improved Initiative stat block as a sheet. Any key can be missing or hold the wrong type."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.formats.fields import as_items, name_of
from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose.block import Block, sheet_from
from druzhina_core.importers.prose.entry import Entry, text_of
from druzhina_core.importers.prose.paragraphs import Paragraph, Section
from druzhina_core.importers.prose.words import SCORES
from druzhina_core.importers.text import clean
from druzhina_core.importers.values import Read
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.sheet import Ability, Sheet

_PLACEHOLDER_DICE = ("1d1", "1d1+0")
_SECTIONS: dict[str, Section] = {
    "Traits": "trait",
    "Actions": "action",
    "BonusActions": "bonus",
    "Reactions": "reaction",
    "LegendaryActions": "legendary",
    "MythicActions": "legendary",
}
# By the fields of a Block.
_KEYS = {
    "type": "Type",
    "level": "Challenge",
    "saves": "Saves",
    "skills": "Skills",
    "resistances": "DamageResistances",
    "immunities": "DamageImmunities",
    "vulnerabilities": "DamageVulnerabilities",
    "condition_immunities": "ConditionImmunities",
    "description": "Description",
}
_LABELS = {**_KEYS, "health": "HP", "health_dice": "HP", "defence": "AC", "initiative": "InitiativeModifier"}
_READ = {"Name", "Player", "Abilities", *_LABELS.values(), *_SECTIONS}
_BOOKKEEPING = {"Id", "Version", "Path", "LastUpdateMs", "ImageURL"}


def is_set(value: Any) -> bool:
    return text_of(value).lower() not in ("", "0", "false", "no")


def read_stat_block(block: dict[str, Any], name: str, entry: Entry) -> Sheet:
    health, dice = _value_and_notes(block.get("HP"))
    defence, armour = _value_and_notes(block.get("AC"))
    if armour:
        entry.kept.append(f"AC: {armour}")
    abilities = block.get("Abilities")
    scores = abilities if isinstance(abilities, dict) else {"Dex": abilities}
    texts: dict[str, Any] = {field: text_of(block.get(key)) for field, key in _KEYS.items()}
    if hero := is_set(block.get("Player")):
        texts["level"] = _level_of_a_hero(texts["level"], entry)
    filled = Block(
        name=name,
        hero=hero,
        defence=defence,
        health=health,
        health_dice="" if values.unbracketed(dice).replace(" ", "") in _PLACEHOLDER_DICE else dice,
        initiative=_initiative(scores.get("Dex"), block.get("InitiativeModifier"), entry),
        scores=tuple(text_of(scores.get(word.english)) for word in SCORES.words),
        paragraphs=tuple(_paragraphs(block)),
        other=tuple(
            f"{clean(key)}: {text}"
            for key in sorted(block.keys() - _READ - _BOOKKEEPING)
            if block[key] and (text := text_of(block[key]))
        ),
        labels=_LABELS,
        **texts,
    )
    sheet = sheet_from(filled, entry)
    if filled.hero and not sheet.abilities:  # The tracker keeps no attacks for players, who must be able to strike.
        entry.report(ProblemKind.EMPTY, "Actions", "", Ability(), "abilities")
        return replace(sheet, abilities=(Ability(),))
    return sheet


def _level_of_a_hero(text: str, entry: Entry) -> str:
    """The tracker adds up the levels of all classes: "Fighter 3 / Cleric 2", or only "3/2"."""
    levels = re.findall(r"\d{1,9}", values.split_experience(text)[0])
    if not levels or re.fullmatch(r"[\d.,]+", text):
        return text
    entry.kept.append(f"Challenge: {text}")
    return str(sum(map(int, levels)))


def _value_and_notes(raw: Any) -> tuple[str, str]:
    return (text_of(raw.get("Value")), text_of(raw.get("Notes"))) if isinstance(raw, dict) else (text_of(raw), "")


def _initiative(dexterity: Any, modifier: Any, entry: Entry) -> str:
    """The tracker's modifier comes on top of Dexterity's. A bad score is reported with the other scores."""
    extra = entry.read("InitiativeModifier", modifier, lambda text: values.whole(text, -1000, 1000), 0, "initiative")
    try:
        return str((values.whole(text_of(dexterity), 0, 1000).value - 10) // 2 + extra)
    except values.Unreadable:
        return str(extra)


def _paragraphs(block: dict[str, Any]) -> Iterator[Paragraph]:
    for key, section in _SECTIONS.items():
        for action in as_items(block.get(key) or None):
            if isinstance(action, dict):
                yield Paragraph(
                    name_of(action, "Name"), text_of(action.get("Content")), section, text_of(action.get("Usage"))
                )
            else:
                yield Paragraph("", text_of(action), section)


def current_health(holder: dict[str, Any], sheet: Sheet, entry: Entry) -> int:
    def within_track(text: str) -> Read[int]:
        number, doubt = values.whole(text, -MAX_AMOUNT, MAX_AMOUNT)
        held = min(max(number, 0), sheet.max_health)
        return Read(held, doubt if held == number else ProblemKind.OUT_OF_RANGE)

    return entry.read("CurrentHP", holder.get("CurrentHP"), within_track, sheet.max_health, "")
