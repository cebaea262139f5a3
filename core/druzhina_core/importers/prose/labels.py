"""The labelled lines and the headings of a stat block, and the lines of one that was pasted as a single line."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from druzhina_core.importers.prose.attack_lines import attacks_in_line
from druzhina_core.importers.prose.field_words import label_for
from druzhina_core.importers.prose.markup import Line
from druzhina_core.importers.prose.words import SCORES

# By the fields of a Block, and a few that only text has. "other" goes to the notes.
_BEFORE_NUMBERS = {
    "defence": label_for("defence"),
    "health": label_for("max_health", but=("hits", "life", "maximum", "максимум")),  # These are words of actions too.
    "health_dice": r"hit dice|hd|кости хитов|кх",
    "level": rf"{label_for('level')}|опасно[а-я]{{2,3}}|по|ко",
    "xp": label_for("xp_value"),
    "initiative": label_for("initiative"),
    "to_hit": r"thac0",
    "damage": r"damage|dmg|урон",
    "other": r"speed|mv|act|ml|morale|proficiency bonus|pb|base at(?:k|tack(?:/grapple)?)|cm[bd]|скорость|бонус (?:мастерства|владения)|бм",
}
_BEFORE_WORDS = {
    "name": r"name|имя|название",
    "type": r"size/type|type|тип",
    "saves": r"saving throws|saves|спасброски|испытания",
    "skills": r"skills|навыки",
    "condition_immunities": r"condition immunit(?:y|ies)|(?:иммунитеты?|невосприимчивость) к состояни\w+",
    "resistances": r"(?:damage )?resistances?|resist|(?:сопротивлени[ея]|устойчивост[ьи])(?: к)?(?: урону)?",
    "immunities": r"(?:damage )?immunit(?:y|ies)|immune|(?:иммунитеты?|невосприимчивост[ьи])(?: к урону)?",
    "vulnerabilities": r"(?:damage )?vulnerabilit(?:y|ies)|weaknesses|уязвимост[ьи](?: к урону)?",
    "other": r"senses|mv|languages?|gear|habitat|treasure|feats|alignment|al|sv|environment|organization|source|space/reach"
    r"|special (?:attacks|qualities)|чувства|восприятие(?=:)|языки?|снаряжение|среда обитания|мест(?:а|ность) обитания|сокровища|источник",
    "attacks": r"full attack|attacks?|att|atk|melee|ranged|атак[аи]|(?:ближний|дальний) бой",
}
_SECTIONS = {
    "trait": r"traits|special abilities|особенности|свойства|умения|черты|способности",
    "bonus": r"bonus actions?|бонусные действия",
    "reaction": r"reactions?|реакци[ия]|ответные действия",
    "legendary": r"(?:legendary|mythic) actions|(?:легендарные|мифические) действия",
    "notes": r"lair actions|regional effects|description|ecology|tactics|действия логова|эффекты местности|описание|логово|комментарии",
    "action": r"actions|attacks|действия|атаки",
    "head": r"defen[cs]e|offen[cs]e|statistics",
}
_FIELDS = [*_BEFORE_NUMBERS, *_BEFORE_WORDS, "saves", "scores"]
_SCORE = rf"{SCORES.pattern}\b"
_LABEL = re.compile(
    r"\b(?=\w)(?:"
    + "|".join(
        rf"({forms})\b(?=[:.= ]{{0,3}}(?:[-–—] )?(?:[-+−–(]?[\d½¼⅛]|[dк]\d|[-–—](?: |$)|(?:none|нет) \(|$))"
        for forms in _BEFORE_NUMBERS.values()
    )
    + "".join(rf"|({forms})(?=:| |$)" for forms in _BEFORE_WORDS.values())
    + r"|()(?=(?:fort|стойкость) [-+−–]\d)"
    + rf"|()(?=(?:abilities:? |характеристики:? )?(?:{_SCORE}:?(?: ?[-+−–]?\d| {_SCORE}|$)|(?:mod|мод)\b|(?:save|спас)$)))",
    re.IGNORECASE,
)
_SECTION = re.compile(r"\b(?:" + "|".join(f"({forms})" for forms in _SECTIONS.values()) + r")\b[:.]?", re.IGNORECASE)
VITAL_WORD = re.compile(
    rf"(?<![^\W_])(?:{_BEFORE_NUMBERS['defence']}|{_BEFORE_NUMBERS['health']})(?![^\W_])", re.IGNORECASE
)
_VITAL = re.compile(
    r"\b(?=\w\D{0,30}?[\d½¼])"  # Most words have no number near, and need not be tried against each label.
    rf"(?:({_BEFORE_NUMBERS['defence']})|{_BEFORE_NUMBERS['health']}|{_BEFORE_NUMBERS['health_dice']})[:.= ]{{1,3}}[-−–]?[\d½¼]",
    re.IGNORECASE,
)
_VITAL_IN_WORDS = re.compile(
    rf"(?:({_BEFORE_NUMBERS['defence']})|{_BEFORE_NUMBERS['health']})(?=[:= ]{{1,3}}[^\d\s:=])", re.IGNORECASE
)
_IN_A_SENTENCE = re.compile(
    r"\b(?:has|have|had|with|an?|and|of|its|their|his|her|is|to|име\w+|с|и|его|ее|её|их|него|неё|них) $"
)
_A_TRAIT = re.compile(r"[^\d.,;:]{0,40}(?:\d/[^\W\d]+\)|\((?i:recharge|перезарядка) [\d–-]+\))?\. \w")
_AFTER_LEVEL = re.compile(
    rf":? [\d/]+ (?=[A-ZА-Я]{_A_TRAIT.pattern})|" r"[^()]{0,30}\([^()]{0,80}\)[.,;]? |[^()]{0,25}?[+]\d "
)
_NUMBER_THEN_MORE = re.compile(r"[^\d,;]{1,30}\d{1,4}(?: ?\([^()]{1,40}\))?[,;] (?=\w)")
_NEAR = 200  # Characters between defence and health, and the longest bracket.


class Labelled(NamedTuple):
    field: str
    label: str
    value: str


def labelled(text: str) -> Labelled | None:
    if not (found := _LABEL.match(text)):
        return None
    index = (found.lastindex or 1) - 1
    rest = text[found.end() :]
    # "Resistance to magic. The ogre…" is a trait, and "skills that…" the middle of a sentence.
    worded = found[0] and index >= len(_BEFORE_NUMBERS) and not rest.startswith((":", " +"))
    if worded and (text[0].islower() or _A_TRAIT.match(rest)):
        return None
    return Labelled(_FIELDS[index], found[0], re.sub(r"^[:.= ]*(?:[-–—] (?=.))?", "", rest))


def vital_in_words(text: str) -> Labelled | None:
    """ "Armor Class varies". A sentence may start so too, and only the lines around it can tell."""
    if not (found := _VITAL_IN_WORDS.match(text)) or text[0].islower():
        return None
    return Labelled("defence" if found[1] else "health", found[0], text[found.end() :].lstrip(":= "))


def label_of(line: Line) -> Labelled | None:
    return vital_in_words(line.text) if line.vital else labelled(line.text)


def section_of(text: str) -> str | None:
    found = _SECTION.fullmatch(text)
    return list(_SECTIONS)[(found.lastindex or 1) - 1] if found and not text[0].islower() and text[-1] != "." else None


def unfolded(line: Line) -> Iterator[Line]:
    """A line for each label and heading that it holds."""
    places = sorted({0, *_breaks(line.text), len(line.text)})
    places = sorted(
        {*places, *(at for start, end in pairwise(places) for at in _before_attacks(line.text, start, end))}
    )
    for start, end in pairwise(places):
        if text := line.text[start:end].strip().rstrip(",; " if end < len(line.text) else ""):
            yield line._replace(text=text) if not start else Line(text, line.number, quoted=line.quoted)


def _before_attacks(text: str, start: int, end: int) -> Iterator[int]:
    """In a note, attacks follow a number with no label of their own: "HP 45, scimitar +5 (1d8+3)"."""
    part = text[start:end]
    if (
        (comma := _NUMBER_THEN_MORE.match(part))
        and is_a_number(labelled(part))
        and attacks_in_line(part[comma.end() :], False)
    ):
        yield start + comma.end()


def is_a_number(label: Labelled | None) -> bool:
    return label is not None and label.field in ("defence", "health", "level", "xp", "initiative")


def _breaks(text: str) -> Iterator[int]:
    heads = {found.start() for found in _VITAL.finditer(text) if _opens_a_head(text, found)}
    first = labelled(text)
    if (
        heads
        and not first
        and (colon := text.find(": ", 0, min(heads))) > 0
        and is_a_number(labelled(text[colon + 2 :]))
    ):
        heads.add(colon + 2)  # "Imp: Init +1; Atk claw +2 (1d4); AC 13"
    if (lead := _SECTION.match(text)) and lead[0].endswith(":") and not first:
        yield lead.end()
    if not (heads or first):
        return
    in_head, last = bool(first), ""
    sections = _SECTION.finditer(text) if heads else ()
    for found in sorted((*_LABEL.finditer(text), *sections), key=re.Match.start):
        at, after = found.start(), text[found.end() : found.end() + _NEAR]
        before = text[max(0, at - _NEAR) : at]
        if found.re is _SECTION:
            if (in_head or before.endswith((". ", ") "))) and found[0][0].isupper() and after[1:2].isupper():
                in_head = False
                yield from (at, found.end())
            continue
        if at in heads and not in_head:
            in_head = True
            if (stop := before.rstrip(". ").rfind(". ")) >= 0:  # The name follows the last block's last sentence.
                yield at - len(before) + stop + 2
        label = labelled(found[0] + after) if in_head and not _in_brackets(before) else None
        if label and (not at or at in heads or _stands_apart(label, last, before, text[at])):
            last = label.field if label.label else f"unlabelled {label.field}"
            yield at
            if (
                label.field in ("level", "other")
                and (end := _AFTER_LEVEL.match(after))
                and after[end.end() :][:1].isupper()
            ):
                yield found.end() + end.end()


def _stands_apart(label: Labelled, last: str, before: str, initial: str) -> bool:
    if not label.label:  # Scores and bare saves run on, and a list of saves names scores too.
        return not last.endswith(("saves", label.field)) and (last != "skills" or label.field == "scores")
    if last == "attacks" and label.field == "attacks":
        return False
    if _IN_A_SENTENCE.search(before[-10:]) or not label.value:
        return False
    return initial.isupper() or before.endswith((", ", "; "))


def _in_brackets(before: str) -> bool:
    return before.rfind("(") > before.rfind(")")


def _opens_a_head(text: str, found: re.Match[str]) -> bool:
    """Defence and health side by side, but not as in "the web (AC 10; hp 5)" or "the door has AC 15"."""

    def is_label(one: re.Match[str]) -> bool:
        before = text[max(0, one.start() - _NEAR) : one.start()]
        return not (_in_brackets(before) or _IN_A_SENTENCE.search(before[-10:]))

    near = _VITAL.finditer(text, max(0, found.start() - _NEAR), found.end() + _NEAR)
    return is_label(found) and any(bool(one[1]) != bool(found[1]) and is_label(one) for one in near)
