"""The lines of one stat block, below its name, as a Block."""

import re
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.prose.actions import sounds_like_actions
from druzhina_core.importers.prose.attack_lines import attacks_in_line
from druzhina_core.importers.prose.block import Block
from druzhina_core.importers.prose.entry import Entry
from druzhina_core.importers.prose.labels import Labelled, is_a_number, label_of, labelled, section_of
from druzhina_core.importers.prose.markup import Line, mended
from druzhina_core.importers.prose.paragraphs import Paragraph, Section, paragraphs_in
from druzhina_core.importers.prose.words import SCORES, is_russian, lowered

_TEXTS = (
    *("defence", "health", "health_dice", "level", "xp", "initiative", "saves", "skills"),
    *("resistances", "immunities", "vulnerabilities", "condition_immunities"),
)
_ONLY_NUMBERS = re.compile(r"(?:[-+−–—\d() ,]|score|mod|save|знач\w*|мод|спас)+", re.IGNORECASE)
_SCORE_TOKEN = re.compile(rf"\b{SCORES.pattern}(?![^\W\d])|[-+]?\d{{1,3}}|(?<!\S)-(?![^\s,])")
_HIT_DICE = re.compile(r"(\d\d?|1/\d|[½¼])\**([-+]\d\d?)?")  # A bare number of them: they are d8, and give the level.
_LONGEST_VALUE = 2000
_UNARMOURED = 19  # Descending armour class and THAC0 count down from it.


def block_from(name: str, kind: str, lines: Sequence[Line], entry: Entry) -> Block:
    head, sections = _sorted_out(lines)
    said: dict[str, Labelled] = {}
    other, attacks = [], []
    for one in head:
        if one.field == "attacks":
            attacks.append(one)
        elif one.field in ("other", "name") or one.field in said:
            other.append(f"{one.label}: {one.value}" if one.label else one.value)
        elif one.field != "scores":
            said[one.field] = one
    texts = {field: said[field].value for field in _TEXTS if field in said}
    scores, saves = _scores(" ".join(one.value for one in head if one.field == "scores"))
    texts.setdefault("saves", saves)
    _old_school(texts, said, entry)
    paragraphs = _attack_lines(attacks, said)
    other += [f"{said[field].label}: {said[field].value}" for field in ("to_hit", "damage") if field in said]
    has_actions = any(section == "action" for section, _ in sections)
    for section, own in sections:
        if section == "notes":
            other += [line.text for line in own]
            continue
        for part in paragraphs_in(own, cast(Section, section)):
            acts = section == "trait" and not has_actions and sounds_like_actions(part.text)
            paragraphs.append(replace(part, section="action") if acts else part)
    block = Block(
        name=name,
        type=said["type"].value if "type" in said else kind,
        scores=scores,
        paragraphs=tuple(paragraphs),
        other=tuple(other),
        labels={field: one.label for field, one in said.items()},
    )
    return replace(block, **texts)


def _sorted_out(lines: Sequence[Line]) -> tuple[list[Labelled], list[tuple[str, list[Line]]]]:
    """The labelled values, and the other lines by section."""
    head: list[Labelled] = []
    sections: list[tuple[str, list[Line]]] = [("trait", [])]
    open_value = False
    for index, line in enumerate(lines):
        section, label = section_of(line.text), label_of(line)
        now = sections[-1][0]
        if label and (now != "trait" or (sections[-1][1] and not _interrupts(label, line))):
            label = (
                label
                if now != "notes" and label.field in ("level", "xp") and label.value and line.text[0].isupper()
                else None
            )
        if (
            label
            and label.field == "attacks"
            and sounds_like_actions(line.text)
            and not attacks_in_line(label.value, False)
        ):
            label, line = (
                None,
                line._replace(text=line.text.partition(":")[2].strip()) if ":" in line.text[:8] else line,
            )
        if section:
            sections += [] if section == "head" else [(section, [line] if section == "notes" else [])]
        elif open_value and _goes_on(head[-1], line.text, label, lines[index + 1 : index + 2]):
            head[-1] = head[-1]._replace(value=mended([head[-1].value, line.text]).strip())
            continue
        elif label:
            head.append(label)
        elif attacks_in_line(line.text, False) and now in ("trait", "action") and not sounds_like_actions(line.text):
            head.append(Labelled("attacks", "", line.text))
        elif now != "notes" and _leaves_the_block(lines, index):
            sections.append(("notes", [line]))
        else:
            sections[-1][1].append(line)
        open_value = bool(label and not section)
    return head, sections


def _interrupts(label: Labelled, line: Line) -> bool:
    """Whether a label that comes after some prose is one, and not a broken sentence that starts with its word."""
    return bool(label.value) and not line.text[0].islower() and (label.field != "scores" or label.value[-1] != ".")


def _goes_on(last: Labelled, text: str, label: Labelled | None, following: Sequence[Line]) -> bool:
    if len(last.value) > _LONGEST_VALUE or (label and label.label):
        return False
    if not last.value or last.value.count("(") > last.value.count(")"):
        return True
    if is_a_number(last) and attacks_in_line(text, False):
        return False
    if last.field == "scores":
        return bool(_ONLY_NUMBERS.fullmatch(text))
    if not label and last.field == "other" and "." not in text and any(labelled(one.text) for one in following):
        return True  # "passive" and then "Perception 13".
    return not label and (text[0].islower() or text[0] in "(+" or last.value.endswith((",", ";", " and", " и")))


def _leaves_the_block(lines: Sequence[Line], index: int) -> bool:
    """At the end of a quoted block, or at a heading that names no action."""
    line = lines[index]
    if index and lines[index - 1].quoted and not line.quoted and line.number > lines[index - 1].number + 1:
        return True
    return line.heading and not any(
        sounds_like_actions(one.text) or re.match("multi|мульти", line.text.lower())
        for one in lines[index + 1 : index + 2]
    )


def _scores(text: str) -> tuple[tuple[str, ...], str]:
    """With the saving throws of the 2024 table. The names stand each before its numbers, or all in a row."""
    tokens = _SCORE_TOKEN.findall(re.sub(r"\([^()]*\)", " ", lowered(text[:_LONGEST_VALUE])))
    named = [(at, word) for at, token in enumerate(tokens) if (word := SCORES.first_in(token))]
    if named[1:] and named[1][0] == named[0][0] + 1:
        numbers = [token for token in tokens if not token.isalpha()]
        signed = [token for token in numbers if token[0] in "+-" and token != "-"]
        plain = [token for token in numbers if token not in signed]
        step = len(named)
        own = {word: plain[at : at + 1] + signed[at::step] for at, (_, word) in enumerate(named)}
    else:
        ends = [at for at, _ in named[1:]] + [len(tokens)]
        own = {word: tokens[at + 1 : end] for (at, word), end in zip(named, ends, strict=False)}
    scores = [(own.get(word) or [""])[0] for word in SCORES.words]
    saves = (f"{word.said(is_russian(text))} {one[2]}" for word, one in own.items() if one[2:] and one[2] != one[1])
    # Some games print only the modifier.
    return tuple(str(10 + 2 * int(one)) if one[1:] and one[0] in "+-" else one for one in scores), ", ".join(saves)


def _old_school(texts: dict[str, str], said: dict[str, Labelled], entry: Entry) -> None:
    """Hit dice that hold the health, "2d8+4 (13 hp)" or "2+1 (10hp)", and an armour class that counts down."""
    if dice := re.fullmatch(r"([^()]{1,40}?)\**(?: ?\((\d+) ?(?:hp|хп|хит\w*)\))?[,;.]?", texts.get("health_dice", "")):
        count = _HIT_DICE.fullmatch(dice[1])
        texts["health_dice"] = f"{count[1]}d8{count[2] or ''}" if count else dice[1]
        texts.setdefault("health", dice[2] or "")
        if count:
            texts.setdefault("level", count[1])
    if "to_hit" in said and re.fullmatch(r"-?\d", defence := texts.get("defence", "")):
        texts["defence"] = str(_UNARMOURED - int(defence))
        entry.report(ProblemKind.AMBIGUOUS, said["defence"].label, defence, texts["defence"], "defence")


def _attack_lines(attacks: list[Labelled], said: dict[str, Labelled]) -> list[Paragraph]:
    """Each in the one form that states its bonus and its damage."""
    if any(one.label.lower() == "full attack" for one in attacks):  # It repeats the single attack.
        attacks = [one for one in attacks if one.label.lower() != "attack"]
    paragraphs = []
    for _, label, text in attacks:
        if "damage" in said and not re.search(r"\d[dк]\d", text):
            text = f"{text} ({said.pop('damage').value})"
        if "to_hit" in said and (number := re.match(r"\d\d?", said["to_hit"].value)):
            text = re.sub(r"(?<!\d) \((?=\d)", f" {_UNARMOURED - int(number[0]):+} (", text)
        elif (
            "health_dice" in said
            and (dice := _HIT_DICE.match(said["health_dice"].value))
            and "d" not in said["health_dice"].value
        ):
            text = re.sub(r"(?<!\d) \((?=\d)", f" {_bonus_by_hit_dice(dice):+} (", text)
        if re.match("ranged|дальний", label.lower()):
            text = re.sub(r"(?<=\d) \(", " ranged (", text)
        paragraphs.append(Paragraph("" if attacks_in_line(text, False) else label, text))
    return paragraphs


def _bonus_by_hit_dice(dice: re.Match[str]) -> int:
    """As the old games' tables have it: none up to 1 hit die, and +1 for each die, or part of one, above that."""
    return max(0, int(dice[1]) - 1 + (dice[2] or "").startswith("+")) if dice[1].isdecimal() else 0
