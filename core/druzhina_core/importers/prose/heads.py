"""What marks the head of a stat block among lines of text: a name, a size and type, a defence and a health."""

import re
from collections.abc import Sequence

from druzhina_core.importers.prose.labels import label_of, labelled, section_of, vital_in_words
from druzhina_core.importers.prose.markup import Line
from druzhina_core.importers.prose.words import KINDS, SIZE, lowered

APART = 12  # Lines between defence and health, and between them and the name.
_BESIDE = 2  # Initiative may stand between them.
_LONGEST_NAME = 100
_SIZED = re.compile(rf"(?:\b(?:[lnc][gne]|n) )?\b{SIZE}\b\??", re.IGNORECASE)
_ALIGNMENT = re.compile(
    r", (?:\w+ )?(?:lawful|chaotic|neutral|unaligned|any|законн|законопосл|хаоти|нейтрал|без мировоз|любо)"
)
FURNITURE = re.compile(r"распечатать|официальные|homebrew|legacy(?: .*)?|[a-z]{2,4} ?\d\d|\d+")


def with_worded_vitals(lines: list[Line]) -> list[Line]:
    """Marks "Armor Class varies" and the like, under a size and type or next to the other of the two."""
    for index, line in enumerate(lines):
        if (label := vital_in_words(line.text)) and _gives_defence(lines, index) is None:
            others = (_gives_defence(lines, at) for at in _beside(lines, index, label.field == "defence"))
            if (label.field != "defence") in others or (_is_under_a_kind(lines, index) and "." not in line.text):
                lines[index] = line._replace(vital=True)
    return lines


def _beside(lines: Sequence[Line], index: int, below: bool) -> range:
    return range(index + 1, min(len(lines), index + 1 + _BESIDE)) if below else range(max(0, index - _BESIDE), index)


def vitals_in(lines: Sequence[Line]) -> list[tuple[int, int]]:
    """For each block, the first and the second of the lines that give its defence and its health, or its only one twice."""
    pairs: list[tuple[int, int]] = []
    singles: list[int] = []
    waiting: tuple[int, bool] | None = None
    for index in range(len(lines)):
        if (defence := _gives_defence(lines, index)) is None:
            continue
        if (
            waiting
            and waiting[1] != defence
            and index - waiting[0] <= APART
            and not _starts_anew(lines, index, defence)
        ):
            pairs.append((waiting[0], index))
            waiting = None
        elif (defence or not _third_of_a_block(lines, pairs, index)) and (defence or waiting != (index - 1, False)):
            singles += waiting[:1] if waiting else ()
            waiting = (index, defence)
    singles += waiting[:1] if waiting else ()
    # Left alone, its actions would go to the creature above. But a note's "Door, HP 30" is no creature.
    healths = {at for at in singles if pairs and not _gives_defence(lines, at)}
    own = (at for at in singles if _is_under_a_kind(lines, at) or (at in healths and _is_under_a_name(lines, at)))
    return sorted([*pairs, *((at, at) for at in own)])


def _gives_defence(lines: Sequence[Line], index: int) -> bool | None:
    """False for health, and None for neither."""
    label = label_of(lines[index])
    if not label or label.field not in ("defence", "health", "health_dice"):
        return None
    return label.field == "defence" if lines[index].vital or _is_a_value(lines, index, label.value) else None


def _starts_anew(lines: Sequence[Line], index: int, defence: bool) -> bool:
    others = (_gives_defence(lines, at) for at in _beside(lines, index, below=True))
    return (_is_under_a_kind(lines, index) or _is_under_a_name(lines, index)) and (not defence) in others


def _is_under_a_kind(lines: Sequence[Line], index: int) -> bool:
    return index > 1 and kind_in(lines[index - 1].text) == 0


def _is_under_a_name(lines: Sequence[Line], index: int) -> bool:
    above = lines[index - 1]
    apart = index == 1 or (index > 1 and (above.heading or above.number > lines[index - 2].number + 1))
    return apart and may_be_a_name(above) and not (labelled(above.text) or re.search(r"[\d.:]", above.text))


def _is_a_value(lines: Sequence[Line], index: int, value: str) -> bool:
    """Not a row of a table, and not a bracket that a page broke: "(AC 10; hp 5)"."""
    value = value or "".join(line.text for line in lines[index + 1 : index + 2])
    before = lines[index - 1].text[-200:] if index else ""
    return (
        bool(re.match(r"[-−–(]?[dк]?[\d½¼](?!\d*[ ,;]\d\d?\b)", value))
        and value.count(")") <= value.count("(")
        and before.count("(") <= before.count(")")
    )


def _third_of_a_block(lines: Sequence[Line], pairs: list[tuple[int, int]], index: int) -> bool:
    """Hit dice after hit points, with no name in between."""
    return bool(pairs) and index - pairs[-1][1] <= APART and all(map(label_of, lines[pairs[-1][1] : index]))


def kind_in(text: str) -> int | None:
    """Where "Large beast, unaligned" starts in a line that ends with it."""
    if len(text) > 2 * _LONGEST_NAME or (text.endswith(".") and len(text.split()) > 8):
        return None
    for size in reversed(list(_SIZED.finditer(text))):
        rest = lowered(text[size.end() :])
        follows = re.search(r"(?:\bor|\bof|или|из|\b[Рр]ой|стая) $", text[: size.start()])
        typed = KINDS.match(rest) or (KINDS.search(rest[:40]) and not size.start()) or _ALIGNMENT.search(rest)
        if typed and not follows and (not size.start() or "," in rest):
            return size.start()
    return 0 if _ALIGNMENT.search(lowered(text)) and KINDS.match(lowered(text)) else None


def may_be_a_name(line: Line) -> bool:
    text = line.text
    if len(text) > _LONGEST_NAME or section_of(text) or FURNITURE.fullmatch(lowered(text)):
        return False
    return line.heading or (
        len(text.split()) <= (3 if text.endswith(".") else 9) and not re.search(r"\. |\d[dк]\d", text)
    )
