"""The YAML of Obsidian's Fantasy Statblocks, in its basic layout and in that for Pathfinder."""

import re
from collections.abc import Iterator
from typing import Any

from druzhina_core.importers.formats import fields as take
from druzhina_core.importers.formats.fields import MAX_DEPTH, SHORT_SCORES, Fields, as_fields, as_items, first_text
from druzhina_core.importers.formats.statblock_keys import KNOWN, SECTIONS, name_and_text
from druzhina_core.importers.prose.actions import sounds_like_actions
from druzhina_core.importers.prose.block import Block
from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.prose.paragraphs import Paragraph
from druzhina_core.importers.prose.words import SCORES, is_russian, lowered

_LOOKS = re.compile(r"layout|image|token|.*column.*|dice|bestiary|statblock.*|css.*|obsidian.*|note.*|aliases|export")
_LINK = re.compile(r"!?\[([^\[\]\n]{0,300}+)\]\((?:[^()\n]|\([^()\n]*+\)){0,500}+\)")
# The dice roller's code, and then the same dice in brackets: dice: d20+5 (+5), dice:1d6 + 3|text(6) (1d6 + 3).
_ROLLER = re.compile(r"`?dice: ?([\dd+\- ]{1,60}+)((?:\|[\w()+\-]{1,30}+){0,6}+)`? ?(?:\(`?([^()`\n]{1,60}+)`?\))?")
_STRIKE = re.compile(r"\W*+([^\W\d][^+\n]{0,60}?) ([+-]\d{1,3})\b(.{0,300}?)\bDamage\b:?(.*)", re.DOTALL)
_MARKS = re.compile(r"`[^`\n]{0,20}`|__|\*\*")
_REACH = re.compile(r"\W*+(Melee|Ranged)\b\W*+")
_LABELS = {"defence": "ac", "health": "hp", "health_dice": "hit_dice", "level": "cr"}


def plain_fields(value: Any, depth: int = 0) -> Any:
    """Without links, rollers and YAML's words for nothing. Keys are in lower case, and `<<` is merged."""
    if isinstance(value, str):
        return "" if value in ("null", "~") else _ROLLER.sub(_rolled, _LINK.sub(r"\1", value))
    if depth > MAX_DEPTH:
        return ""
    if isinstance(value, list):
        return [plain_fields(one, depth + 1) for one in value]
    fields = {plain_fields(key).lower(): plain_fields(one, depth + 1) for key, one in as_fields(value).items()}
    merged = {key: one for part in as_items(fields.pop("<<", None)) for key, one in as_fields(part).items()}
    return {**merged, **fields}


def _rolled(roller: re.Match[str]) -> str:
    dice, after = roller[1].strip(), " " * roller[0].endswith(" ")
    if bonus := re.fullmatch(r"1?d20 ?([+-]) ?(\d+)", dice):
        return bonus[1] + bonus[2] + after
    shown = re.search(r"text\((\d+)\)", roller[2])
    return (f"{shown[1]} ({dice})" if shown else dice) + after


def block_of(fields: Fields) -> Block:
    rating = first_text(fields, "cr")
    rest = {key: _described(one) for key, one in fields.items() if key not in KNOWN and not _LOOKS.fullmatch(key)}
    return Block(
        name=take.name_of(fields),
        type=take.type_of(fields),
        defence=first_text(fields, "ac"),
        health=first_text(fields, "hp"),
        health_dice=first_text(fields, "hit_dice"),
        level=rating or re.sub(r"^[^\W\d]+ ", "", first_text(fields, "level")),  # "Creature 3"
        xp=first_text(fields, "xp"),
        initiative=first_text(fields, "modifier", "initiative"),
        scores=_scores(fields),
        saves=_bonuses(fields.get("saves")) or _pathfinder_saves(fields),
        skills=_bonuses(fields.get("skillsaves")) or _bonuses(fields.get("skills")),
        resistances=first_text(fields, "damage_resistances"),
        immunities=first_text(fields, "damage_immunities") or _pathfinder_immunities(fields),
        vulnerabilities=first_text(fields, "damage_vulnerabilities"),
        condition_immunities=first_text(fields, "condition_immunities"),
        paragraphs=tuple(_paragraphs(fields)),
        description=first_text(fields, "description"),
        other=take.lines_for_notes(rest),
        labels=_LABELS if rating else {**_LABELS, "level": "level"},
    )


def _described(value: Any) -> str:
    return "; ".join(text_of(as_fields(one).get("desc", one)) for one in as_items(value)).replace("__", "")


def _scores(fields: Fields) -> tuple[str, ...]:
    stats = fields.get("stats")
    if isinstance(stats, dict):
        named = {SCORES.first_in(lowered(key)): one for key, one in stats.items()}
        return take.scores_of(map(named.get, SCORES.words))
    return take.scores_of(stats) if isinstance(stats, list) and len(stats) == len(SHORT_SCORES) else ()


def _bonuses(value: Any) -> str:
    """A mapping, a list of one-key mappings, a list of {name, desc}, or text."""
    parts = []
    for one in as_items(value):
        if not isinstance(one, dict):
            parts.append(text_of(one))
        elif "desc" not in one:
            parts.append(take.bonuses(one.items()))
        elif take.whole_number(one["desc"]) is not None:
            parts.append(take.bonuses([(take.name_of(one), one["desc"])]))
        else:
            parts.append(_pairs(_described(one)))
    return ", ".join(filter(None, parts))


def _pairs(text: str) -> str:
    return take.bonuses(re.findall(r"\b([^\W\d_][\w ]{1,30}?)\**:? ([+-]\d{1,3})\b", text))


def _pathfinder_saves(fields: Fields) -> str:
    names = {"Fort": "Fortitude", "Ref": "Reflex", "Will": "Will"}
    found = re.findall(r"\b(Fort|Ref|Will)\**:? ([+-]\d{1,3})\b", _described(fields.get("armorclass")))
    return take.bonuses((names[name], bonus) for name, bonus in found)


def _pathfinder_immunities(fields: Fields) -> str:
    found = re.search(r"Immunities\**:? ([^;]*)", _described(fields.get("health")))
    return found[1] if found else ""


def _paragraphs(fields: Fields) -> Iterator[Paragraph]:
    if opening := text_of(fields.get("legendary_description")):
        yield Paragraph("", opening, "legendary")
    if spells := "\n".join(filter(None, map(_spell_line, as_items(fields.get("spells"))))):
        yield Paragraph("Заклинания" if is_russian(spells) else "Spells", spells, "trait")
    for key, section in SECTIONS.items():
        for one in as_items(fields.get(key)):
            name, text = name_and_text(one)
            name, text = _with_figures(name, text, as_fields(one)) or (
                _strike(name, text) if key == "attacks" else (name, text)
            )
            if name or text:
                yield Paragraph(name.rstrip(".:"), text, section)


def _spell_line(line: Any) -> str:
    """Text, or a circle with its spells."""
    return "\n".join(f"{key}: {text_of(one)}" for key, one in as_fields(line).items()) or text_of(line)


def _with_figures(name: str, text: str, fields: Fields) -> tuple[str, str] | None:
    """An attack whose bonus and damage have keys of their own. Its reach may open its name: "Melee ⬻ claw"."""
    bonus, damage = take.whole_number(first_text(fields, "bonus", "бонус")), first_text(fields, "damage", "урон")
    if bonus is None or not damage or sounds_like_actions(text):
        return None
    reach = "Melee"
    if opening := _REACH.match(name := _MARKS.sub("", name)):
        reach, name = opening[1], name[opening.end() :].capitalize() or opening[1]
    if is_russian(f"{name} {text} {damage}"):
        return name, f"Атака: {bonus:+} к попаданию. Попадание: {damage}. {text}".strip()
    traits, rest = (f" {text}", "") if text.startswith("(") and text.endswith(")") else ("", text)
    return name, f"{reach} Attack: {bonus:+} to hit{traits}. Hit: {damage}. {rest}".strip()


def _strike(name: str, text: str) -> tuple[str, str]:
    """Pathfinder's layout calls every attack Melee or Ranged, and goes on "claw +9 (agile) Damage 1d6+3 slashing"."""
    reach = re.search("Melee|Ranged", name)
    bare = _MARKS.sub("", text)
    if not (reach and (strike := _STRIKE.match(bare))):
        return name, text
    damage = re.sub(r"(\d) \(\d{1,3}d[\d+\- ]{1,12}\)", r"\1", strike[4]).strip(" .")
    traits = strike[3].replace("()", "").strip(" ,;")
    return strike[1].strip().capitalize(), f"{reach[0]} Attack: {strike[2]} to hit {traits}. Hit: {damage} damage."
