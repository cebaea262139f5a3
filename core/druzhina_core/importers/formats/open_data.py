"""5e-database and Open5e: their files, their APIs' answers and Open5e's dumps. All call things by much the same keys."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from druzhina_core.importers import values
from druzhina_core.importers.formats import fields as take
from druzhina_core.importers.formats.fields import SCORES, Fields, as_fields, as_items, first_text
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.found import Document, Problem, ProblemKind
from druzhina_core.importers.prose.block import Block
from druzhina_core.importers.prose.entry import text_of
from druzhina_core.importers.prose.paragraphs import Paragraph, Section

_SECTIONS: dict[str, Section] = {
    "special_abilities": "trait",
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}
_ACTION_TYPES: dict[str, Section] = {"BONUS_ACTION": "bonus", "REACTION": "reaction", "LEGENDARY_ACTION": "legendary"}
# In a dump of the second API, these are rows of other files that name their `parent`.
_CHILDREN = {"api_v2.creatureaction": "actions", "api_v2.creaturetrait": "traits"}
_TELLTALE = {"armor_class", "hit_points", "challenge_rating"}
_SPEEDS = ("walk", "fly", "swim", "climb", "burrow")
_SENSES = ("darkvision_range", "blindsight_range", "tremorsense_range", "truesight_range", "passive_perception")
_LABELS = {"defence": "armor_class", "health": "hit_points", "health_dice": "hit_dice", "level": "challenge_rating"}


def is_open_data(value: Any) -> bool:
    return any(_child_key(row) or len(_TELLTALE & _unwrapped(row).keys()) > 1 for row in _rows(value))


def read_open_data(documents: Sequence[Document], findings: Findings) -> None:
    children: dict[str, dict[str, list[Fields]]] = {}
    rows = []
    for file, value in documents:
        for number, row in enumerate(_rows(value), 1):
            if key := _child_key(row):
                child = _unwrapped(row)
                children.setdefault(text_of(child.get("parent")), {}).setdefault(key, []).append(child)
            else:
                rows.append((file, number, row))
    findings.count(len(rows))
    has_actions = any("actions" in one for one in children.values())
    lacking = [file for file, _, row in rows if not has_actions and as_fields(row).get("model") == "api_v2.creature"]
    for file in dict.fromkeys(lacking if rows else (file for file, _ in documents)):
        findings.problems_of(file).append(Problem(ProblemKind.IN_SEVERAL_FILES))
    for done, (file, number, row) in enumerate(rows):
        findings.progress(done, len(rows))
        fields = {**_unwrapped(row), **children.pop(text_of(as_fields(row).get("pk")), {})}
        block = _block(fields)
        findings.add(block, findings.entry(file, number, block.name), take.as_source(fields or row))
    # Actions and traits of creatures that these files lack.
    orphans = [
        f"{parent}: {take.name_of(one)}" for parent, own in children.items() for part in own.values() for one in part
    ]
    if rows and orphans:
        findings.problems_of("").append(Problem(ProblemKind.LEFT_OUT, value=", ".join(orphans)))


def _rows(value: Any) -> list[Any]:
    return as_items(as_fields(value).get("results", as_fields(value).get("monsters", value)))


def _child_key(row: Any) -> str:
    return _CHILDREN.get(text_of(as_fields(row).get("model")), "")


def _unwrapped(row: Any) -> Fields:
    fields = as_fields(as_fields(row).get("fields", row))
    return {
        key.removesuffix("_json"): take.decoded(one) if key.endswith("_json") else one for key, one in fields.items()
    }


def _block(fields: Fields) -> Block:
    fields = {
        **fields,
        **as_fields(fields.get("ability_scores")),
        **as_fields(fields.get("resistances_and_immunities")),
    }
    scores = [fields.get(name, fields.get(f"ability_score_{name}")) for name in SCORES]
    level = first_text(fields, "challenge_rating_text", "challenge_rating", "challenge_rating_decimal", "cr")
    defence, *other_defences = as_items(fields.get("armor_class")) or [None]
    languages = fields.get("languages_desc") or fields.get("languages")
    notes = {
        "armor": first_text(fields, "armor_desc", "armor_detail") or _armour(defence),
        "other_armor_class": [f"{_value(one)} {_armour(one)}" for one in other_defences],
        "speed": fields.get("speed") or {key: fields.get(key) for key in _SPEEDS},
        "senses": fields.get("senses") or {key.removesuffix("_range"): fields.get(key) for key in _SENSES},
        "languages": as_fields(languages).get("as_string", languages),
    }
    return Block(
        name=take.name_of(fields),
        type=take.type_of(fields),
        defence=_value(defence),
        health=text_of(fields.get("hit_points")),
        health_dice=_health_dice(fields, scores[2]),
        level=level,
        xp=first_text(fields, "xp", "experience_points", "experience_points_integer"),
        initiative=first_text(fields, "initiative_bonus"),
        scores=take.scores_of(scores),
        saves=take.bonuses(_saves(fields)),
        skills=take.bonuses(_skills(fields)),
        resistances=_listed(fields, "damage_resistances"),
        immunities=_listed(fields, "damage_immunities"),
        vulnerabilities=_listed(fields, "damage_vulnerabilities"),
        condition_immunities=_listed(fields, "condition_immunities"),
        paragraphs=tuple(_paragraphs(fields)),
        description=first_text(fields, "desc"),
        other=take.lines_for_notes(notes),
        labels=_LABELS,
    )


def _value(defence: Any) -> str:
    return text_of(as_fields(defence).get("value", defence))


def _armour(defence: Any) -> str:
    return first_text(as_fields(defence), "armor", "spell", "condition", "desc", "type")


def _listed(fields: Fields, key: str) -> str:
    """The second API lists as plain types what holds only against ordinary weapons."""
    if text := first_text(fields, f"{key}_display"):
        return text
    names = [take.names_in(one) for one in as_items(fields.get(key))]
    flag = {"damage_resistances": "nonmagical_attack_resistance", "damage_immunities": "nonmagical_attack_immunity"}
    if fields.get(flag.get(key, "")) is True:
        weapons = ("bludgeoning", "piercing", "slashing")
        names = [*(one for one in names if one not in weapons), f"{', '.join(weapons)} from nonmagical attacks"]
    return "; ".join(filter(None, names))


def _health_dice(fields: Fields, constitution: Any) -> str:
    """Bare hit dice leave out Constitution, and alone would roll far too little."""
    dice = first_text(fields, "hit_points_roll", "hit_dice")
    stated = take.whole_number(fields.get("hit_points"))
    if (bare := re.fullmatch(r"(\d{1,3})d(\d{1,3})", dice)) and stated:
        count, sides = map(int, bare.groups())
        extra = count * take.score_modifier(constitution)
        if extra and count * (sides + 1) // 2 + extra == stated:
            return f"{dice}{extra:+}"
    return "" if values.is_blank(dice) else dice


def _proficiencies(fields: Fields, prefix: str) -> Iterator[tuple[str, Any]]:
    for one in map(as_fields, as_items(fields.get("proficiencies"))):
        if (name := first_text(one, "proficiency", "name")).startswith(prefix):
            yield name.removeprefix(prefix).strip().capitalize(), one.get("value")


def _saves(fields: Fields) -> Iterator[tuple[str, Any]]:
    yield from _proficiencies(fields, "Saving Throw:")
    yield from as_fields(fields.get("saving_throws")).items()
    yield from ((name, fields.get(f"{name}_save", fields.get(f"saving_throw_{name}"))) for name in SCORES)


def _skills(fields: Fields) -> Iterator[tuple[str, Any]]:
    yield from _proficiencies(fields, "Skill:")
    yield from as_fields(fields.get("skills") or fields.get("skill_bonuses")).items()
    yield from ((key.removeprefix("skill_bonus_"), fields[key]) for key in fields if key.startswith("skill_bonus_"))


def _paragraphs(fields: Fields) -> Iterator[Paragraph]:
    if opening := text_of(fields.get("legendary_desc")):
        yield Paragraph("", opening, "legendary")
    for key, section in _SECTIONS.items():
        actions = [one if isinstance(one, dict) else {"desc": one} for one in as_items(fields.get(key))]
        for action in sorted(actions, key=_place):
            name, text = take.name_of(action).rstrip("."), text_of(action.get("desc"))
            if spells := first_text(as_fields(action.get("spellcasting")), "spells"):
                text += f" {spells}" * text.endswith(":")
            if name or text:
                kind = _ACTION_TYPES.get(text_of(action.get("action_type")), section)
                cost = first_text(action, "legendary_action_cost", "legendary_cost") if kind == "legendary" else ""
                usage = ", ".join(filter(None, (_usage(action), f"Costs {cost}" * (cost not in ("", "0", "1")))))
                form = first_text(action, "limited_to_form")
                yield Paragraph(f"{name} ({form})" if name and form and form not in name else name, text, kind, usage)


def _place(action: Fields) -> int:
    return take.whole_number(action.get("order_in_statblock", action.get("order"))) or 0


def _usage(action: Fields) -> str:
    usage = as_fields(action.get("usage") or action.get("usage_limits"))
    kind = text_of(usage.get("type") or action.get("uses_type")).lower().replace("_", " ")
    number = first_text(usage, "times", "min_value", "param") or first_text(action, "uses_param")
    if "rest" in kind:
        return "Recharges after a Short or Long Rest"
    if kind.startswith("recharge") and number:
        return "Recharge 6" if number == "6" else f"Recharge {number}-6"
    return f"{number}/Day" if kind == "per day" and number else ""
