"""Bestiaries of 5e.tools, official and homebrew, in today's layout and the older one of plain strings."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from druzhina_core.importers.formats import fields as take
from druzhina_core.importers.formats.copies import Copies
from druzhina_core.importers.formats.fields import MAX_DEPTH, SCORES, SHORT_SCORES, Fields, as_fields, as_items
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.found import Document, Problem, ProblemKind
from druzhina_core.importers.prose.block import Block
from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.prose.paragraphs import Paragraph, Section

_SECTIONS: dict[str, Section] = {
    "trait": "trait",
    "spellcasting": "trait",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "mythic": "legendary",
    "variant": "trait",
}
_SIZES = {"T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan"}
_TAG = re.compile(r"\{@(\w++) ?([^{}]*+)\}")
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}
_ROLLS = ("damage", "dice", "autodice", "filter", "book", "adventure", "link", "color", "note", "footnote", "chance")
_HOLDERS = ("headerEntries", "entries", "entry", "text", "items", "rows")
# Those that the reader of spells does not know come first, or they would run on from the last spell of another list.
_SPELL_LISTS = {
    **{"constant": "Constant", "ritual": "Rituals", "recharge": "recharge", "charges": "charges"},
    **{"legendary": "legendary actions", "weekly": "week", "monthly": "month", "yearly": "year"},
    **{"spells": "Spells", "will": "At will", "daily": "day", "rest": "rest", "restLong": "rest"},
}
_LABELS = {"defence": "ac", "health": "hp", "health_dice": "hp", "level": "cr"}


def is_five_e_tools(value: Any) -> bool:
    return any(
        "name" in one and ("_copy" in one or {"ac", "hp", "source"} <= one.keys() or "monster" in as_fields(value))
        for one in map(as_fields, _monsters(value))
    )


def read_five_e_tools(documents: Sequence[Document], findings: Findings) -> None:
    rows = [(file, number, one) for file, value in documents for number, one in enumerate(_monsters(value), 1)]
    findings.count(len(rows))
    copies = Copies([as_fields(one) for *_, one in rows])
    for file, value in documents:
        if "monster" in (fields := as_fields(value)):
            rest = [key for key in fields if key != "monster" and key[:1] not in "_$" and as_items(fields[key])]
            findings.problems_of(file).extend(Problem(ProblemKind.LEFT_OUT, value=key) for key in rest)
    for done, (file, number, monster) in enumerate(rows):
        findings.progress(done, len(rows))
        entry = findings.entry(file, number, take.name_of(as_fields(monster)))
        if (whole := copies.whole(as_fields(monster), entry)) is not None:
            findings.add(_block(whole), entry, take.as_source(whole or monster))


def _monsters(value: Any) -> list[Any]:
    return as_items(as_fields(value).get("monster", value))


def _block(fields: Fields) -> Block:
    defences = [as_fields(one) or {"ac": one} for one in as_items(fields.get("ac"))]
    health = as_fields(fields.get("hp")) or {"average": fields.get("hp")}
    rating = as_fields(fields.get("cr")) or {"cr": fields.get("cr")}
    level = text_of(rating.get("cr"))
    kind = as_fields(fields.get("type")).get("type", fields.get("type"))
    size = " or ".join(_SIZES.get(text, text) for text in map(text_of, as_items(fields.get("size"))))
    notes = {key: _untagged(text_of(fields.get(key))) for key in ("speed", "senses", "languages", "source")}
    if len(defences) > 1 or (defences and len(defences[0]) > 1):
        notes["armor"] = "; ".join(_line([one.get(key) for key in ("ac", "from", "condition")]) for one in defences)
    return Block(
        name=take.name_of(fields),
        type=f"{size} {text_of(as_fields(kind).get('choose', kind))}".strip(),
        defence=_untagged(take.first_text(defences[0], "ac", "special")) if defences else "",
        health=_untagged(take.first_text(health, "average", "special")),
        health_dice=_untagged(text_of(health.get("formula"))),
        level=level,
        xp=text_of(rating.get("xp")),
        initiative=_initiative(fields, level),
        scores=take.scores_of(fields.get(name) for name in SHORT_SCORES),
        saves=_bonuses(fields.get("save")),
        skills=_bonuses(fields.get("skill")),
        resistances=_types(fields, "resist"),
        immunities=_types(fields, "immune"),
        vulnerabilities=_types(fields, "vulnerable"),
        condition_immunities=_types(fields, "conditionImmune"),
        paragraphs=tuple(_paragraphs(fields)),
        description=_prose(fields.get("fluff")),
        other=take.lines_for_notes(notes),
        labels=_LABELS,
    )


def _initiative(fields: Fields, level: str) -> str:
    stated = fields.get("initiative")
    if not isinstance(stated, dict):
        return text_of(stated)
    if times := take.whole_number(stated.get("proficiency")):
        proficiency = 2 + (max(1, take.whole_number(level) or 1) - 1) // 4
        return str(take.score_modifier(fields.get("dex")) + times * proficiency)
    return text_of(stated.get("initiative"))


def _bonuses(value: Any) -> str:
    if isinstance(value, dict):
        return take.bonuses((name, one) for name, one in value.items() if name not in ("other", "special"))
    return text_of(value)


def _types(fields: Fields, key: str) -> str:
    """Each is a word, or a group with a note such as "from nonmagical attacks"."""
    groups = (
        _line([one.get(part) for part in ("preNote", key, "special", "note")])
        if isinstance(one, dict)
        else text_of(one)
        for one in as_items(fields.get(key))
    )
    return "; ".join(filter(None, groups))


def _line(parts: list[Any]) -> str:
    return _untagged(" ".join(filter(None, map(text_of, parts))))


def _paragraphs(fields: Fields) -> Iterator[Paragraph]:
    if count := take.whole_number(fields.get("legendaryActions")):
        yield Paragraph("", f"Legendary Action Uses: {count}", "legendary")
    if opening := _prose(fields.get("legendaryHeader")):
        yield Paragraph("", opening, "legendary")
    for key, section in _SECTIONS.items():
        for one in as_items(fields.get(key)):
            name = _untagged(take.name_of(as_fields(one)))
            if (text := _prose({**one, "name": ""} if isinstance(one, dict) else one)) or name:
                yield Paragraph(name, text, section)


def _prose(value: Any, depth: int = 0) -> str:
    """Entries nest: lists, named items, tables, and spells by level or by uses."""
    if depth > MAX_DEPTH:
        return "…"
    if isinstance(value, list):
        return "\n".join(filter(None, (_prose(one, depth + 1) for one in value)))
    if not isinstance(value, dict):
        return _untagged(text_of(value))
    parts = [
        _untagged("\n".join(_spell_lists(key, one))) if key in _SPELL_LISTS else _prose(one, depth + 1)
        for key in (*_HOLDERS, *_SPELL_LISTS, "footerEntries")
        if (one := value.get(key))
    ]
    name = _untagged(take.name_of(value)).rstrip(".:")
    return f"{name}. " * bool(name) + "\n".join(filter(None, parts))


def _spell_lists(key: str, value: Any) -> Iterator[str]:
    """As a stat block prints them. They are filed by circle, or by uses, where "2e" is two of each."""
    if not isinstance(value, dict):
        yield f"{_SPELL_LISTS[key]}: {_spell_names(value)}"
    for number, one in as_fields(value).items():
        slots, names = as_fields(one).get("slots"), _spell_names(as_fields(one).get("spells", one))
        if key != "spells":
            yield f"{number.rstrip('e')}/{_SPELL_LISTS[key]}{' each' * number.endswith('e')}: {names}"
        elif number == "0":
            yield f"Cantrips: {names}"
        else:
            yield f"Level {number}{f' ({text_of(slots)} slots)' if slots else ''}: {names}"


def _spell_names(value: Any) -> str:
    return text_of([as_fields(one).get("entry", one) for one in as_items(value)])


def _untagged(text: str) -> str:
    for _ in range(MAX_DEPTH):  # From the innermost out.
        text, count = _TAG.subn(lambda tag: _worded(tag[1], tag[2].split("|")), text)
        if not count:
            break
    return text


def _worded(tag: str, parts: list[str]) -> str:
    text = parts[0].strip()
    if tag in ("atk", "atkr"):
        reach = " or ".join(word for letter, word in (("m", "Melee"), ("r", "Ranged")) if letter in text)
        means = " Weapon" if "w" in text else " Spell" if "s" in text else ""
        return f"{reach}{means} Attack{' Roll' * (tag == 'atkr')}:"
    if tag in ("hit", "d20"):
        return "+" * text[:1].isdigit() + text
    if tag == "dc":
        return f"DC {text}"
    if tag == "recharge":
        return "(Recharge 6)" if text in ("", "6") else f"(Recharge {text}–6)"
    if tag == "actSave":
        return f"{next((name for name in SCORES if name[:3] == text), text).capitalize()} Saving Throw:"
    if tag in _FIXED:
        return _FIXED[tag]
    if tag == "hitYourSpellAttack":
        return text or "your spell attack modifier"
    # A link is its name, its book, and the words to show.
    return parts[2] if tag not in _ROLLS and len(parts) > 2 and parts[2] else text
