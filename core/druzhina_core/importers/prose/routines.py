"""Multiattack as a routine (S7). Of several choices it takes the first, and is marked."""

import re
from collections.abc import Sequence

from druzhina_core.importers.prose.effects import LONGEST_READ, text_only
from druzhina_core.importers.prose.words import lowered, stem
from druzhina_core.model.limits import MAX_PARTS
from druzhina_core.model.sheet import Ability

MULTIATTACK = re.compile(r"multi-? ?attack|мульти-?атака|множественная атака|мультиудар")
_NUMBERS = (
    "one once a an один одну одна одной одним раз",
    "two twice два две двух двумя дважды",
    "three thrice три трех тремя трижды",
    "four четыре четырех четырьмя четырежды",
    "five пять",
    "six шесть",
    "seven семь",
    "eight восемь",
)
COUNTS = {word: count for count, words in enumerate(_NUMBERS, 1) for word in (*words.split(), str(count))}
_ATTACKS = re.compile(r"\b(?:attacks?|атак\w*|удар\w*)\b")
_CHOICE = re.compile(r"\b(?:or|only|each|if|instead|или|либо(?<!: либо)(?<!, либо)|только|лишь|если|кажд\w+|вместо)\b")
_UNCOUNTED = re.compile(r"\d[dк]\d|as many|number of|several|all (?:of )?its|столько|нескольк|всеми")
# Other ways to give a count. In "both its bite and a claw" and "with both hands", "both" gives none.
_TWO = re.compile(
    r"\b(?:(?:an? |one )?(?:(?:pair|couple) of|double(?= \w+ attack))|пар(?:а|у|ой)|об(?:[ае]|[ео]ими)(?= (?!руками))"
    r"|both(?= (?:of )?(?:its |his |her |their )?+(?!with |hands)(?:(?!and )\w+ )?(?!its\b|his\b|plus\b)\w+s\b))\b"
)
_THREE = re.compile(r"\b(?:an? |one )?(?:trio of|triple(?= \w+ attack))")
_TIMES = re.compile(r"\b[xх] ?([1-8])\b|\b([1-8])[xх]\b")
_APIECE = re.compile(r"\bapiece\b|\bпо (?:дв[ае]|три|[2-8])\b")
_NEXT = re.compile(
    r"[,;+&]|\b(?:and|then|before|plus|followed by|as well as|(?:along|together) with|in addition to"
    r"|и|а|затем|потом|плюс|с последующ\w+|после чего|вместе с)\b"
)
_VERB = re.compile(
    r"\b(?:makes?|uses?|attacks(?: once)? with|соверша\w+|совершить|использ\w+|применяет|атакует)\b(?! (?:this|это))"
)
_NOT_AT_ONCE = re.compile(
    r"\b(?:if|when|while|can't|each|ally|allies|если|когда|пока|не|кажд\w+|союзник\w*|check|проверк\w+)\b"
)
_SMALL = re.compile(r"attacks?|with|its|his|her|their|the|melee|ranged|weapon|and|атак\w+|сво\w+|и")


def named_after_a_verb(text: str, others: Sequence[Ability]) -> tuple[list[str], bool]:
    """The actions in lowered "the hag makes one claw attack" or "uses its gaze", and whether it says no more."""
    sentence, _, rest = text.rstrip(".").partition(". ")
    if not (verb := _VERB.search(sentence)):
        return [], False
    first, *choices = _CHOICE.split(_with_plain_counts(sentence[verb.end() :]), maxsplit=1)
    subject, names = sentence[: verb.start()], _names(others)
    parts = _parts(first, names)
    own = {stem(word) for name in parts for word in re.findall(r"\w+", lowered(name))}
    extra = [
        word
        for word in re.findall(r"\w+", first)
        if not (word in COUNTS or _SMALL.fullmatch(word) or stem(word) in own)
    ]
    attacks = bool(_ATTACKS.search(sentence[verb.start() :]))
    if not parts and not extra and attacks:  # "makes one melee attack"
        blows = [one.name for one in others if one.is_blow and one.ranged == ("ranged" in first) and not one.has_cost]
        parts, extra = blows[:1] * max(1, _counted(first)), blows[1:]
    if _NOT_AT_ONCE.search(subject + first) or (extra and not attacks) or _UNCOUNTED.search(first) or parts[MAX_PARTS:]:
        return [], False
    return parts, not (choices or extra or rest or re.search(r",|\b(?:and|и)\b", subject))


def openers_in(text: str, others: Sequence[Ability]) -> list[str]:
    """Those that a multiattack lets it use first: "It can use its Dread Howl. It then makes two attacks"."""
    opening, _, rest = lowered(text[:LONGEST_READ]).partition(". ")
    if _ATTACKS.search(opening) or not _ATTACKS.search(rest):
        return []
    return named_after_a_verb(opening, others)[0]


def routine_from(name: str, text: str, others: Sequence[Ability]) -> Ability:
    sentences = [one for one in re.split(r"\.(?: |$)", lowered(text[:LONGEST_READ])) if one]
    main = next((one for one in sentences if _ATTACKS.search(one)), "")
    first, *choices = _CHOICE.split(_with_plain_counts(main), maxsplit=1)
    names = _names(others)
    listed = _total_and_list(first, names)
    parts = _parts(listed[-1], names)
    total = next((COUNTS[word] for word in re.findall(r"\w+", listed[0]) if word in COUNTS), 0)
    sure = (not listed[1:] or total in (0, len(parts))) and _named(listed[-1], names) <= set(parts)
    sure = sure and not (len(set(parts)) > 1 and _APIECE.search(first))
    if not parts and not listed[1:] and total > 1:  # "makes two melee attacks"
        ranged, spared = bool(re.search("ranged|дальн", first)), _parts("".join(choices), names)
        fitting = [one.name for one in others if one.is_blow and one.ranged == ranged and one.name not in spared]
        fitting = fitting or [one.name for one in others if one.is_blow]
        parts, sure = fitting[:1] * total, len(fitting) == 1
    if not 0 < len(parts) <= MAX_PARTS or _UNCOUNTED.search(first):
        return text_only(name, text)
    unread = not sure or bool(choices) or len(sentences) > 1 or _counted(listed[-1]) > len(parts)
    return Ability(name, 0, "", routine=tuple(parts), text=text if unread else "", unread=unread)


def _with_plain_counts(text: str) -> str:
    return _TIMES.sub(r"\1\2", _TWO.sub("2", _THREE.sub("3", text)))


def _total_and_list(text: str, names: dict[tuple[str, ...], str]) -> list[str]:
    """Of "three attacks: one bite and two claws", also with a bracket or a comma. Without a total, only the list."""
    if (listed := re.split(r":| -+ |--", text, maxsplit=1))[1:]:
        return listed
    total, *rest = re.split(r"[(\[,]", text, maxsplit=1)
    is_total = rest and _counted(total) and _counted(rest[0]) and _parts(rest[0], names) and not _named(total, names)
    return [total, *rest] if is_total else [text]


def _named(text: str, names: dict[tuple[str, ...], str]) -> set[str]:
    """Every action after the verb, so that one is never lost in silence to a joining word that is not known."""
    verb = re.search(rf"{_VERB.pattern}|{_ATTACKS.pattern}", text)
    after = text[verb.end() :].strip() if verb else ""
    stems = list(map(stem, re.findall(r"\w+", after or text)))
    found = set()
    while stems:
        size = next((size for size in (4, 3, 2, 1) if tuple(stems[:size]) in names), 0)
        found |= {names[tuple(stems[:size])]} if size else set()
        del stems[: size or 1]
    return found


def _counted(text: str) -> int:
    return sum(COUNTS.get(word, 0) for word in re.findall(r"\w+", text) if word not in ("a", "an", "раз"))


def _names(abilities: Sequence[Ability]) -> dict[tuple[str, ...], str]:
    """By their stems. One word of a longer name stands for it, unless another name has that word."""
    whole: dict[tuple[str, ...], str] = {}
    for one in abilities:
        whole.setdefault(tuple(map(stem, re.findall(r"\w+", re.split(r"[(\[]", lowered(one.name))[0]))), one.name)
    owners: dict[str, list[str]] = {}
    for stems, name in whole.items():
        for word in stems:
            owners.setdefault(word, []).append(name)
    common = {stem(word) for word in ("attack", "with", "melee", "ranged", "атака", "удар")}
    single: dict[tuple[str, ...], str] = {
        (word,): own[0] for word, own in owners.items() if len(own) == 1 and len(word) > 2 and word not in common
    }
    return {**single, **whole}


def _parts(text: str, names: dict[tuple[str, ...], str]) -> list[str]:
    """A count goes with the next name, or with the last one if its clause has no other."""
    parts: list[str] = []
    count = 0
    for clause in _NEXT.split(text):
        words = re.findall(r"\w+", clause)
        stems = list(map(stem, words))
        count = next((COUNTS[word] for word in words if word in COUNTS), count)
        # The longest name wins, and of equals the last: the creature's own name comes first, and may hold the same word.
        spans = (tuple(stems[at : at + size]) for size in (4, 3, 2, 1) for at in range(len(stems) - size, -1, -1))
        if name := next((names[span] for span in spans if span in names), None):
            parts += [name] * (count or 1)
            count = 0
    return parts
