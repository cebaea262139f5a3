"""One line of a GM's note as its labelled facts, «защ 12» or "3 УР", and the stretches of words between them."""

import re
from functools import cache
from typing import NamedTuple

from druzhina_core.importers.prose.callings import CALLING
from druzhina_core.importers.prose.field_words import label_for
from druzhina_core.importers.values import DICE
from druzhina_core.model.sheet_fields import NUMBER_FIELDS, SHEET_FIELDS, of_kind

CORE = frozenset(("max_health", "health_dice", "defence", "level"))  # A second one tells of another creature.
HEALTH = frozenset(("max_health", "health_dice"))
LISTS = (*of_kind("words", "items"), "skills", "resources", "bonuses")
SIGN = "[-+−–]"
LONGEST = 3000  # A longer line is prose.
_DEEPEST = 10  # Brackets in one another.

_ROLL = r"\d*[dкдk]\d+(?: ?[-+−–×*] ?\d+(?:[dкдk]\d+)?(?!\w))*"
_JOINT = r"\.?(?: ?[:=] ?| ?[-–—] |—| )?"
_COUNT = r"(?:\d{1,3}(?:[ ,.]\d{3})+(?!\d)|\d+)"
_NOT_XP = rf"(?! ?{label_for('xp_value')}(?![^\W\d])(?!{_JOINT}\d))"  # "hp 11 120 xp" is two numbers.
_BY_KIND = {"whole": r"\d+", "optional": r"\d+", "signed": rf"(?:{SIGN} ?)?\d+", "pool": r"\d+(?: ?[кkd](?!\w))?"}
_VALUES = {
    **{field: _BY_KIND[SHEET_FIELDS[field].kind] for field in NUMBER_FIELDS},
    "max_health": rf"{_ROLL}(?: ?\(\d+\))?|(?:{_COUNT}{_NOT_XP}|\d+)(?: ?(?:/|из|of) ?\d+|[-–]\d+)?"
    rf"(?: ?\([^()]*?\d*[dкдk]\d[^ ]*?(?: {SIGN} \d+)?\))?",
    "health_dice": _ROLL,
    "defence": r"(?:−|(?<= )-(?=\d\b))?\d+(?:/\d+)?",
    "level": rf"(?:−|(?<= )-)?\d+(?:/\d+|[.,]\d{{1,6}}{_NOT_XP})?|[½¼⅛⅓]",
    "xp_value": _COUNT,
    "max_stamina": r"\d+(?: ?/ ?\d+)?",
    "skill": rf"(?:{_BY_KIND['pool']}|\?)(?: ?{SIGN}\d+[кd](?!\w)(?: (?!{SIGN}\d)[^\s,;·]+)*)*",  # With its bonuses.
}
_ENDS = r"(?![^\W_]|[-–/%]\d|[.,]\d+(?![\d ]*[^\W\d]))"
_YES_OR_NO = r"да|нет|есть|yes|no|true|false|[+✓✔]|[-–—](?! ?\w)"
_FLAGS = {
    "kind": r"геро(?:й|иня)|зомби|hero|zombie|pc",
    "trained": r"(?:не ?)?обучен(?:[аоы]|н(?:ый|ая|ые))?|без выучки|(?:с выучкой|есть выучка|выучка)|(?:un|not )?trained",
}
_LEAD_IN = re.compile(
    r"(?:(?:(?:в|для) )?(?:массов\w+ )?(?:бо[йюя]|сражени\w|битв\w)|стат\w*|параметры|характеристики|у кажд\w+|кажд\w+|по|и|да[её]т"
    r"|(?:in |for )?(?:a )?(?:mass )?(?:battles?|combat)|stats|each|and|with|worth|gives)(?: по| has)?",
    re.IGNORECASE,
)
_WORTH = re.compile(r"(?<=[,;.] )(?:worth|gives|да[её]т) $", re.IGNORECASE)
_MARKS = " ,;·.:()[]—–-/"
_BREAKS = re.compile(r"(?:[,;·(\[]|[.!?]| [-–—/]|—) ?$")
_AFTER_DICE = re.compile(rf"(?:{_ROLL}(?: \w+| (?:и|and) [^\d,;.]+)?|\)) $", re.IGNORECASE)
_CLAUSE_ENDS = re.compile(r" ?(?:$|[,;·.!()\[\]]|[-–—/] |(?:и|and|each|у каждого|каждый)\b)", re.IGNORECASE)
_LIST_ENDS = re.compile(
    rf"(?<=\w{{3}}|.\d\d|. \d|.×\d)\.(?: |$)| · | — (?=\D)|[,;] (?=[^,;]*{SIGN}\d+[ ,(][^;]{{0,12}}?\d[dкд]\d)"
)
_DEFENCES = ("resists", "ignores", "suffers", "immune")
_CARRIES = re.compile(r"нес|носит|при себе|с собой|в (?:карманах|сумке|мешке|рюкзаке)|carr|drops", re.IGNORECASE)
_OF_A_PLACE = re.compile(r"\b(?:is|are|was|in|on|at|under|out|у|в|во|на|под|за|при)\b", re.IGNORECASE)
_ATTACK_NEXT = re.compile(
    rf" (?:(?:[1-9] ?[x×х]? )?[^\W\d][^\d,;.]{{0,40}}(?:{SIGN}\d|\d*[dкд]\d)|{SIGN}\d+[ ,(/]+\d*[dкд]\d)", re.IGNORECASE
)


class Fact(NamedTuple):
    field: str  # Empty for words that no label explains.
    label: str
    value: str
    start: int
    end: int


class Scanned(NamedTuple):
    facts: list[Fact]
    doubtful: bool = False  # Its numbers fit the labels before them as well as those after them.

    @property
    def fields(self) -> set[str]:
        return {one.field for one in self.facts if one.field}


@cache
def _finder(numbers_first: bool) -> re.Pattern[str]:
    """A group is named for its field: the value, or with `_after` one that stands before its label."""
    forms = []
    for field, value in _VALUES.items():
        label, dash = label_for(field), "" if SHEET_FIELDS[field].kind == "signed" else "[-–]??"
        forms.append(rf"{label}{_JOINT}{dash}(?P<{field}>{value}){_ENDS}")
        unless = "" if numbers_first else rf"(?!{_JOINT}(?:{value}){_ENDS})"
        if field not in CORE:
            forms.append(rf"{label}(?: ?[:=] ?| (?=\w))(?P<{field}_none>нет|none|no|[-–—])(?! ?\w)")
        ordinal = "(?:-?(?:го|й|ый|ой|ий|st|nd|rd|th))?-?" * (field == "level")
        forms.append(rf"(?<![-+−–×/])(?P<{field}_after>{value}){ordinal} ?{label}(?![^\W_]|:){unless}")
    forms.append(rf"(?:(?<=[-–—,] )|(?<=\()){CALLING} (?P<level_calling>\d\d?)(?=$|[;)]|[,.](?!\d)| \()")
    forms.append(rf"{label_for('trained')}{_JOINT}(?P<trained>{_YES_OR_NO})(?!\w)")
    forms.append(rf"(?:{_FLAGS['kind']}) ?[:=] ?(?P<kind_tick>{_YES_OR_NO})(?!\w)")
    forms += (rf"{label_for(field)}(?: ?[:=] ?| [-–—] )(?P<{field}>)" for field in ("name", "kind", "notes"))
    # The longest label wins, so all of them are tried with a colon before any is without.
    for joint, suffix in ((" ?[:=] ?| [-–—] ", ""), (" ", "_bare")):
        by_length = sorted((*LISTS, "master"), key=lambda field: field == "ignores")
        forms += (rf"{label_for(field)}(?:{joint})(?P<{field}{suffix}>)(?=\S)" for field in by_length)
    forms += (rf"(?P<{field}_flag>{words})(?![\w-])" for field, words in _FLAGS.items())
    return re.compile(r"(?<![^\W_])(?:" + "|".join(forms) + ")", re.IGNORECASE)


def scanned(text: str) -> Scanned:
    if len(text) > LONGEST:
        return Scanned([Fact("", "", text, 0, len(text))])
    facts = _facts(text, numbers_first=False)
    # In "24 хп 12 защ" each label has a number on either side.
    if any(not one.field and re.search(r"(?<![^ (])\d+$", one.value) for one in facts[:-1]):
        other = _facts(text, numbers_first=True)
        ours, theirs = ([one for one in found if one.field] for found in (facts, other))
        if len(theirs) > len(ours):
            return Scanned(other)
        return Scanned(facts, len(theirs) == len(ours) and theirs != ours and not other[-1].value.isdigit())
    return Scanned(facts)


def _facts(text: str, numbers_first: bool) -> list[Fact]:
    finder = _finder(numbers_first)
    facts: list[Fact] = []
    done = at = 0
    while found := finder.search(text, at):
        field, form = _field_of(found)
        if not (_opens(text[done : found.start()], field, form, first=not done) and _closes(found, finder, done > 0)):
            at = found.start() + 1
            continue
        facts += _words(text, done, found.start())
        group = found.lastgroup or ""
        end = found.end() if found[group] else _end_of_list(found, field, finder)
        label = text[found.start() : found.start(group)] or text[found.end(group) : found.end()]
        value = found[group] or text[found.end() : end].strip(" ,;")
        facts.append(Fact(field, label.strip(_MARKS + "="), value, found.start(), end))
        done = at = end
    return facts + _words(text, done, len(text))


def _field_of(found: re.Match[str]) -> tuple[str, str]:
    field, _, form = (found.lastgroup or "").rpartition("_")
    return (
        (field, form) if form in ("after", "bare", "calling", "flag", "none", "tick") else (found.lastgroup or "", "")
    )


def _words(text: str, start: int, end: int) -> list[Fact]:
    words = trimmed(_WORTH.sub("", text[start:end]))
    if not words or _LEAD_IN.fullmatch(words):
        return []
    start = text.index(words, start)
    return [Fact("", "", words, start, start + len(words))]


def trimmed(words: str) -> str:
    """Without the marks that parted it from its neighbours. A sign stays, and so does a bracket that has its pair."""
    for _ in range(_DEEPEST):
        words = re.sub(r"^(?:[ ,;·.:)\]—/]|[-–](?!\d))+", "", words).rstrip(" ,;·.:([—–-/")
        unclosed = words.count("(") - words.count(")")
        if unclosed < 0 and words.endswith(")"):
            words = words[:-1]
        elif unclosed > 0 and words.startswith("("):
            words = words[1:]
        else:
            break
    return words


def _opens(before: str, field: str, form: str, first: bool) -> bool:
    """Whether a fact can start after these words, and is no part of their sentence."""
    words = trimmed(before)
    if form == "calling":  # "Fenwick, rogue 2" has a level, but in "Thief 1, Thief 2" they are numbered.
        return first and bool(words) and not re.search(r"[\d:]", words)
    if not words or _LEAD_IN.fullmatch(words):
        return True
    if field == "max_stamina" and (form == "after" or ":" in words) and (DICE.search(words) or ":" in words):
        return False  # What an ability costs.
    before = _WORTH.sub("", before)
    if _BREAKS.search(before) or _AFTER_DICE.search(before[-40:]):
        return True
    return first and (field in _VALUES or (form == "flag" and before.endswith(": ")))  # It may be a name.


def _needs_no_colon(found: re.Match[str]) -> bool:
    """ "Carries a rope" is a list, and "Gear is under the bar" or «Хозяин мельницы» a sentence."""
    field, entry = _field_of(found)[0], re.split(r"[,;.(]", found.string[found.end() : found.end() + 80])[0]
    if field == "master":
        return entry[:1].isupper() or (found.string.islower() and len(entry.split()) < 3)
    if ":" in entry or _OF_A_PLACE.search(entry):
        return False
    return field in _DEFENCES or bool(_CARRIES.match(found[0]) or re.search(r"\d", entry))


def _closes(found: re.Match[str], finder: re.Pattern[str], in_a_row: bool = False) -> bool:
    text, end = found.string, found.end()
    if not found[found.lastgroup or ""]:
        return _field_of(found)[1] != "bare" or _needs_no_colon(found)
    if _CLAUSE_ENDS.match(text, end) or finder.match(text, end + 1):
        return True
    if _field_of(found) == ("kind", "flag"):
        return False
    # Words may follow a row of facts, but a lone number among words belongs to them.
    return bool(_ATTACK_NEXT.match(text, end)) or (
        text[end + 1 : end + 2].isalpha() and (in_a_row or not re.search(r"[^\W\d] $", text[: found.start()]))
        and _field_of(found)[1] == "" and not re.match(r" (?:и?ли|or|в|на|при|если|if|when|to|at|per)\b", text[end:])
    )  # fmt: skip


def _end_of_list(found: re.Match[str], field: str, finder: re.Pattern[str]) -> int:
    """At the next fact, an attack, the end of the sentence, or the bracket that it stands in."""
    text, start = found.string, found.end()
    if field == "notes":
        return len(text)
    stop = _LIST_ENDS.search(text, start)
    end = stop.start() if stop else len(text)
    depth = 0
    for mark in re.finditer(r"[()]|[,;] ?| ", text[start:end]):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if depth < 0 or (field in ("kind", "master") and mark[0][0] in ",;"):
            return start + mark.start()
        if not depth and (following := finder.match(text, start + mark.end())) and _closes(following, finder):
            other, form = _field_of(following)
            is_an_entry = (other, form) == ("max_stamina", "after") or (field, form) == ("tags", "flag")  # "12 sp"
            is_labelled = form != "bare" or other in (*_DEFENCES, "master")
            if not is_an_entry and is_labelled and (mark[0].strip() or not form):
                return start + mark.start()
        if field == "name" and mark[0] == "(" and finder.match(text, start + mark.end()):
            return start + mark.start()
    return end
