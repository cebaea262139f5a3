"""Character sheets of Long Story Short, which become heroes of the party."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.coins import COINS
from druzhina_core.importers.formats import fields as take
from druzhina_core.importers.formats.fields import MAX_DEPTH, SHORT_SCORES, Fields, as_fields, as_items, whole_number
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.found import Document, FoundHero, ProblemKind
from druzhina_core.importers.prose.block import Block
from druzhina_core.importers.prose.entry import Entry, text_of
from druzhina_core.importers.prose.markup import without_html
from druzhina_core.importers.prose.paragraphs import Paragraph
from druzhina_core.importers.prose.spells import slots_of
from druzhina_core.importers.text import one_line
from druzhina_core.model.limits import LONGEST_TEXT
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Sheet

_RUSSIAN_SCORES = ("СИЛ", "ЛОВ", "ТЕЛ", "ИНТ", "МДР", "ХАР")
_SKILLS = {
    "acrobatics": "Акробатика", "animal handling": "Уход за животными", "arcana": "Магия", "athletics": "Атлетика",
    "deception": "Обман", "history": "История", "insight": "Проницательность", "intimidation": "Запугивание",
    "investigation": "Анализ", "medicine": "Медицина", "nature": "Природа", "perception": "Внимательность",
    "performance": "Выступление", "persuasion": "Убеждение", "religion": "Религия", "sleight of hand": "Ловкость рук",
    "stealth": "Скрытность", "survival": "Выживание",
    **dict(zip(SHORT_SCORES, map(str.capitalize, _RUSSIAN_SCORES), strict=True)),
}  # fmt: skip
_VARIABLE = re.compile(r"\[(\w{1,8})\]|(?<=[-+]) ?([A-ZА-Я]{3,4})\b")
_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
_RANGED = re.compile(r"bow\b|sling|dart|pistol|musket|\bлук|арбалет|пращ|дротик|пистол|мушкет", re.IGNORECASE)
# In English and in Russian, near and ranged.
_WORDINGS = (
    ("Melee Weapon Attack: {:+} to hit. Hit: {} damage.", "Ranged Weapon Attack: {:+} to hit. Hit: {} damage."),
    (
        "Рукопашная атака: {:+} к попаданию. Попадание: {} урона.",
        "Дальнобойная атака: {:+} к попаданию. Попадание: {} урона.",
    ),
)
_LABELS = {"defence": "ac", "health": "hp-max", "level": "level"}


def is_long_story_short(value: Any) -> bool:
    """By its keys, as another tool marks its files as "character" too."""
    return any(
        {"vitality", "stats", "info"} <= _inside(one).keys() or {"jsonType", "data"} <= as_fields(one).keys()
        for one in as_items(value)
    )


def _inside(row: Any) -> Fields:
    return as_fields(take.decoded(as_fields(row).get("data", row)))


def read_long_story_short(documents: Sequence[Document], findings: Findings) -> None:
    rows = [(file, number, one) for file, value in documents for number, one in enumerate(as_items(value), 1)]
    findings.count(len(rows))
    for done, (file, number, row) in enumerate(rows):
        findings.progress(done, len(rows))
        data = _inside(row)
        entry = findings.entry(file, number, one_line(_text(data.get("name"))))
        if not data.keys() & {"vitality", "stats", "info"}:
            entry.report(ProblemKind.NOT_A_CREATURE, value=text_of(row))
        elif hero := _Character(data, entry, findings.russian).hero(findings):
            findings.heroes.append(hero)


def _text(value: Any) -> str:
    return text_of(value.get("value") if isinstance(value, dict) else value)


class _Character:
    def __init__(self, data: Fields, entry: Entry, russian: bool | None) -> None:
        self.data, self.entry = data, entry
        self.info, self.vitality = as_fields(data.get("info")), as_fields(data.get("vitality"))
        # The stored modifiers can be stale, so they are worked out from the scores.
        self.scores = [as_fields(as_fields(data.get("stats")).get(name)).get("score") for name in SHORT_SCORES]
        modifiers = list(map(take.score_modifier, self.scores))
        level = whole_number(_text(self.info.get("level"))) or 1
        stated = whole_number(data.get("proficiencyCustom")) or whole_number(data.get("proficiency"))
        self.proficiency = stated or 2 + (level - 1) // 4
        self.variables = {
            **dict(zip(map(str.upper, SHORT_SCORES), modifiers, strict=True)),
            **dict(zip(_RUSSIAN_SCORES, modifiers, strict=True)),
            "PROF": self.proficiency,
            "LVL": level,
        }
        self.written_in_russian = bool(_RUSSIAN.search(entry.name + _text(self.info.get("charClass"))))
        self.russian = self.written_in_russian if russian is None else russian
        self.weapons = list(self._weapons())

    def hero(self, findings: Findings) -> FoundHero | None:
        block = self._block()
        problems, start = self.entry.problems, len(self.entry.problems)
        if (sheet := findings.sheet(block, self.entry)) is None:
            return None
        own = {part.text: hit for part, hit, _ in self.weapons if hit}
        problems[start:] = [
            replace(one, value=own[one.value], omitted="") if one.value in own else one for one in problems[start:]
        ]
        for key in ("hp-temp", "conditions", "bonuses"):
            if (text := _text(self.vitality.get(key, self.data.get(key)))) not in ("", "0"):
                self.entry.report(ProblemKind.LEFT_OUT, key, text)
        read = self.entry.read
        health = read("hp-current", _text(self.vitality.get("hp-current")), values.modifier, sheet.max_health, "")
        xp = read("experience", _text(self.info.get("experience")), values.experience, 0, "xp_value")
        coins = as_fields(self.data.get("coins"))
        purse = {
            coin.said(self.russian): read(coin.english, _text(coins[coin.english]), values.experience, 0, "")
            for coin in COINS.words
            if coin.english in coins
        }
        stated = {"max_health": block.health, "defence": block.defence, "level": block.level, "skills": block.scores}
        blank = tuple(field for field, text in stated.items() if not text)
        hero = FoundHero(self._in_own_words(sheet), max(0, min(health, sheet.max_health)), xp, purse, blank)
        return hero if self.entry.fits(hero.sheet) else None

    def _block(self) -> Block:
        shield = as_fields(self.vitality.get("shield"))
        cover = (whole_number(shield.get("mod")) or 2) if shield.get("value") is True else 0
        about = [_text(self.info.get(key)) for key in ("race", "charClass", "charSubclass", "background", "playerName")]
        return Block(
            name=self.entry.name,
            hero=True,
            russian=self.russian,
            defence=self._sum(self.vitality.get("ac"), cover),
            health=self._sum(self.vitality.get("hp-max"), self._number(self.vitality.get("hp-max-bonus"))),
            level=_text(self.info.get("level")),
            xp="0",
            initiative=self._sum(self.vitality.get("initiative")),
            scores=take.scores_of(self.scores),
            saves=take.bonuses(self._trained("saves")),
            skills=take.bonuses(self._trained("skills")),
            paragraphs=tuple(paragraph for paragraph, *_ in self.weapons),
            description=", ".join(filter(None, about)),
            other=tuple(filter(None, map(_section, as_fields(self.data.get("text")).values()))),
            labels=_LABELS,
        )

    def _filled(self, value: Any) -> str:
        """A formula such as 10+[DEX], with numbers for its variables."""
        text = _VARIABLE.sub(
            lambda found: str(self.variables.get((found[1] or found[2]).upper(), found[0])), _text(value)
        )
        return re.sub(r"- ?-", "+", re.sub(r"\+ ?-", "-", text))

    def _sum(self, value: Any, extra: int = 0) -> str:
        text = self._filled(value)
        with suppress(values.Unreadable):
            if not (formula := values.dice(text.lstrip("=+"))).sides:
                return str(formula.low + extra)
        return text

    def _number(self, value: Any) -> int:
        return whole_number(self._sum(value)) or 0

    def _modifier(self, score: Any) -> int:
        return self.variables.get(text_of(score).upper(), 0)

    def _trained(self, key: str) -> Iterator[tuple[str, int]]:
        for name, one in as_fields(self.data.get(key)).items():
            skill = as_fields(one)
            times = 1 if skill.get("isProf") is True else whole_number(skill.get("isProf")) or 0
            extra = self._number(skill.get("bonusExpr") or skill.get("bonus"))
            shown = _SKILLS.get(name, name) if self.russian else name.capitalize()
            if text_of(skill.get("customModifier")):
                yield shown, self._number(skill["customModifier"])
            elif times or extra:
                yield shown, self._modifier(skill.get("baseStat", name)) + times * self.proficiency + extra

    def _weapons(self) -> Iterator[tuple[Paragraph, str, str]]:
        """Each as a stat block would word it, with its damage and its note as the player wrote them."""
        for weapon in map(as_fields, as_items(self.data.get("weaponsList"))):
            name, damage = one_line(_text(weapon.get("name"))), self._filled(weapon.get("dmg"))
            if name or damage:
                hit = one_line(f"{damage} {_text(weapon.get('dmgType'))}")
                note, typed = _text(weapon.get("notes")), self._sum(weapon.get("mod"))
                if not values.is_blank(typed) and whole_number(typed) is None:  # «Сл 13» is no attack roll.
                    text = hit = f"{typed}; {hit}".strip("; ")
                elif values.is_blank(damage):
                    text = hit = ""
                else:
                    wording = _WORDINGS[self.written_in_russian][bool(_RANGED.search(name))]
                    text = wording.format(self._to_hit(weapon), hit)
                yield Paragraph(name, text or note), hit, one_line(note)

    def _slots(self) -> Iterator[Resource]:
        """A warlock's are counted with the others of their circle."""
        for circle in range(1, 10):
            kinds = (as_fields(self.data.get(key)).get(f"slots-{circle}") for key in ("spells", "spellsPact"))
            if 0 < (count := sum(map(self._number, kinds))) <= MAX_AMOUNT:
                yield slots_of(circle, count, self.russian)

    def _to_hit(self, weapon: Fields) -> int:
        """Newer sheets leave `mod` at +0, and work the bonus out from the rest."""
        typed = self._number(weapon.get("mod"))
        if typed and "ability" not in weapon:
            return typed
        if not weapon.keys() & {"ability", "isProf", "modBonus"}:
            return 0
        score = weapon.get("ability") or "str"
        base = (self._number(weapon.get("modCustom")) or typed) if score == "none" else self._modifier(score)
        return base + self.proficiency * bool(weapon.get("isProf")) + self._number(weapon.get("modBonus"))

    def _in_own_words(self, sheet: Sheet) -> Sheet:
        """The wording above is only for the reader of prose. What is shown is what the player wrote."""
        notes = {part.name: note for part, _, note in self.weapons}
        whole = {part.name: "; ".join(filter(None, (hit, note))) for part, hit, note in self.weapons}
        lines = {
            f"{part.name}. {part.text}": "" if sheet.ability_named(part.name) else f"{part.name}. {whole[part.name]}"
            for part, *_ in self.weapons
        }
        abilities = (
            replace(one, text=(whole if one.unread else notes).get(one.name, one.text)[:LONGEST_TEXT])
            for one in sheet.abilities
        )
        return replace(
            sheet,
            resources=tuple(self._slots()),
            abilities=tuple(abilities),
            notes="\n".join(filter(None, (lines.get(line, line) for line in sheet.notes.split("\n")))),
        )


def _section(section: Any) -> str:
    value = as_fields(section).get("value")
    return "\n".join(filter(None, map(text_of, _rich_text(as_fields(value).get("data", value)).split("\n"))))


def _rich_text(node: Any, depth: int = 0) -> str:
    """The editor's tree of paragraphs, or the HTML of older sheets."""
    if isinstance(node, str):
        return without_html(node) if depth == 0 else node
    if not isinstance(node, dict) or depth > MAX_DEPTH:
        return ""
    inner = "".join(_rich_text(one, depth + 1) for one in [node.get("text"), *as_items(node.get("content"))])
    return inner + "\n" * (node.get("type") in ("paragraph", "heading", "hardBreak"))
