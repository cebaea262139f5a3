"""A caster's lists of spells, as slots (S13) and the abilities that spend them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.importers.prose.effects import LONGEST_READ
from druzhina_core.importers.prose.markup import lines_of, mended, plain_text
from druzhina_core.importers.prose.paragraphs import Paragraph
from druzhina_core.importers.prose.spellbook import Caster, is_cantrip, known_spell
from druzhina_core.importers.prose.words import SCORES, lowered
from druzhina_core.model.resources import Cost, Resource, own_limit
from druzhina_core.model.sheet import Ability

_CASTING = re.compile(r"spell|magic|заклин|колдов|маги[яи]", re.IGNORECASE)
_NTH = r"(?:st|nd|rd|th|-?(?:й|ый|ой|ий|го|ого))?"
_LEVEL = r"(?:level|уров\w+|круг\w*)"
_LIST = re.compile(
    rf"(?:\b(?:cantrips?|заговоры|фокусы)(?: ?\([^()]{{0,40}}\))?|\b(?:at will|неограниченно|без ограничений|по желанию)"
    rf"|(?:\b(?:[1-9]{_NTH} ?[-–] ?)?(?P<circle>[1-9]){_NTH}[ -]{_LEVEL}|\b{_LEVEL} (?P<same>[1-9]))"
    rf" ?\((?P<slots>[1-9]\d?) [^()]{{0,20}}(?:slot|яче|слот)[^()]{{0,30}}\)"
    rf"|\b(?:по )?(?P<uses>[1-9]\d?)(?P<e>e)? ?(?:раза? )?(?:/ ?(?:в )?|в |per )(?:day|rest|день|сутки|отдых)"
    rf"(?P<each>,? \(?(?:each|кажд\w+)\)?)?) ?:",
    re.IGNORECASE,
)
_DIFFICULTY = re.compile(r"\b(?:dc|сл)\b\D{0,40}?(\d\d?)\b")
_BONUS = re.compile(r"([-+]\d\d?) (?:to hit|к (?:попаданию|атак|броск))")
_CASTERS_LEVEL = re.compile(rf"(\d\d?){_NTH}[ -]level spellcaster|заклинател\w+ (\d\d?){_NTH} уровня")
_SCORE = re.compile(r"\b(?:intelligence|wisdom|charisma|constitution|интеллект\w*|мудрост\w+|харизм\w+)")
_HIGHER = re.compile(rf"{_LEVEL} ([1-9])(?: version)?|(?:версия )?([1-9]){_NTH}[ -]{_LEVEL}(?: version)?")
_LONGEST_NAME = 80


class Spells(NamedTuple):
    abilities: list[Ability]
    resources: list[Resource]
    cantrips: list[Ability]  # Those of the abilities.
    lists: list[Paragraph]  # Those that were read.
    as_text: list[str]  # The names of the spells that the app does not know.


NO_SPELLS = Spells([], [], [], [], [])


def spells_in(
    paragraphs: Iterable[Paragraph], modifiers: Sequence[int], russian: bool
) -> tuple[Spells, list[Paragraph]]:
    """With the other paragraphs. The spells that the app does not know share a line for each circle."""
    found, others = Spells([], [], [], [], []), []
    for paragraph in paragraphs:
        casts = (
            paragraph.section in ("trait", "action")
            and _CASTING.search(paragraph.name)
            and len(paragraph.text) <= LONGEST_READ
        )
        text = mended([line.text for line in lines_of(paragraph.text)]) if casts else ""
        if not (heads := list(_LIST.finditer(text))):
            others.append(paragraph)
        else:
            found.lists.append(replace(paragraph, name=plain_text(paragraph.name).rstrip(".: "), text=text))
            caster = _caster(lowered(text[: heads[0].start()]), modifiers, russian)
            for head, end in zip(heads, [*(one.start() for one in heads[1:]), len(text)], strict=True):
                _read_list(found, head, list(_names(text[head.end() : end])), caster)
    found.abilities.sort(key=lambda one: not (one.parts or one.healing or one.condition))
    return found, others


def slots_of(circle: int, count: int, russian: bool) -> Resource:
    return Resource(f"{'Ячейка' if russian else 'Slot'} {circle}", count)


def _caster(opening: str, modifiers: Sequence[int], russian: bool) -> Caster:
    """A difficulty is 8 above the bonus to hit, so either tells the other."""
    stated, bonus, level = _DIFFICULTY.search(opening), _BONUS.search(opening), _CASTERS_LEVEL.search(opening)
    difficulty = int(stated[1]) if stated else int(bonus[1]) + 8 if bonus else 0
    score = SCORES.first_in(named[0]) if (named := _SCORE.search(opening)) else None
    return Caster(
        difficulty,
        int(bonus[1]) if bonus else difficulty - 8,
        modifiers[SCORES.words.index(score)] if score else 0,
        int(level[1] or level[2]) if level else 0,
        russian,
    )


def _names(text: str) -> Iterator[str]:
    """A sentence or a footnote may follow the last one."""
    for part in re.split(r"[,;](?![^()]*\))", re.split(r"\.(?: |$)| \* ?(?=[A-ZА-Я])", text)[0]):
        name, *note = re.split(r" (?=[A-ZА-Я]\w+(?: [a-zа-яё]+){3})", part.strip(), maxsplit=1)
        if name := name.strip(" -–•*†")[:_LONGEST_NAME]:
            yield name
        if note:
            return


def _read_list(found: Spells, head: re.Match[str], names: list[str], caster: Caster) -> None:
    circle, uses, russian = int(head["circle"] or head["same"] or 0), int(head["uses"] or 0), caster.russian
    pool = None
    if circle:
        pool = slots_of(circle, int(head["slots"]), russian)
    elif uses and names[1:] and not (head["each"] or head["e"] or lowered(head[0]).startswith("по ")):
        pool = Resource(f"Заклинания {uses}/день" if russian else f"Spells {uses}/day", uses)
    costs, limit = ((Cost(pool.name),), None) if pool else ((), own_limit(uses, "rest"))
    unknown = []
    for name in names:
        if known := _known(name, caster, circle):
            found.abilities.append(replace(known, costs=costs, limit=limit))
            if not (costs or limit) and is_cantrip(known.name):
                found.cantrips.append(known)
        else:
            unknown.append(name)
    found.as_text.extend(unknown)
    blank = Ability(damage="", resolve="automatic", aim="self", costs=costs, limit=limit)
    if pool:
        found.resources.append(pool)
        name = (f"Заклинание {circle}-го круга" if russian else f"Level {circle} spell") if circle else pool.name
        found.abilities.extend([replace(blank, name=name, text=", ".join(unknown))] if unknown else ())
    elif limit:  # Those cast at will need no counting, and stay in the notes.
        found.abilities.extend(replace(blank, name=_capital(name)) for name in unknown)


def _known(name: str, caster: Caster, circle: int) -> Ability | None:
    """A remark in brackets may change the spell. Only a higher circle and the English name are understood."""
    bare = re.split(r" ?[(\[]", name)[0].strip("*")
    english = re.findall(r"\[([^\[\]]*)\]", name)
    for remark in re.findall(r"\(([^()]*)\)", lowered(name)):
        if not (higher := _HIGHER.fullmatch(remark)):
            return None
        circle = int(higher[1] or higher[2])
    return next(filter(None, (known_spell(one, _capital(bare), caster, circle) for one in (*english, bare))), None)


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
