"""The party's printout, reworded as cards. XP, wounds and the stash are no part of a sheet, and are left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from druzhina_core.importers.prose.cards import BOXES, is_furniture, opens_a_line, plain_line
from druzhina_core.importers.prose.field_words import field_labelled
from druzhina_core.importers.prose.own_notes import opens_a_note

_LEVEL = re.compile(r"(?:УР|Lvl) \d[\d./]*(?:, | · |$)")
_FIGURES = re.compile(r"(?:Здоровье|Health)(?:: |\n)[-−]?\d+ / \d+[;\n]")
_FIGURE = re.compile(r"([^\d\n;:][^\n;:]*)(?:: |\n)([-+−]?\d+)(?: / (\d+))?(?:; |\n|$)")
_SECTIONS = {
    "abilities": ("Способности", "Abilities"),
    "minions": ("Прислужники", "Minions"),
    "items": ("Предметы", "Items"),
    "notes": ("Из заметок ведущего", "From the GM's notes"),
    "": (
        "Раны и эффекты",
        "Wounds and effects",
        "Телохранители",
        "Bodyguards",
        "Послужной список",
        "Record",
        "Заметки",
        "Notes",
    ),
}
_SECTION_OF = {title: section for section, titles in _SECTIONS.items() for title in titles}
_ITEM = re.compile(r"(?:• |\| )?(.+?)(?: — (?:Число|Count):| \|)? (×\d+)(?:$|[; ])")
_MASTER = re.compile(r"хозяин: |master: ")
_GLANCE = 50_000  # Characters. The party's overview comes before the first page.


def has_hero_pages(text: str) -> bool:
    return bool(_starts(text[:_GLANCE].splitlines()))


def _starts(source: Sequence[str]) -> list[int]:
    filled = [at for at, line in enumerate(source) if line.strip()]
    starts = []
    for place in range(1, len(filled)):
        if source[filled[place]].startswith(("УР", "Lvl")):
            level, *below = (plain_line(source[at], True) for at in filled[place : place + 5])
            if _LEVEL.match(level) and any(_FIGURES.match("\n".join([*below[skip:], ""])) for skip in (0, 1)):
                starts.append(filled[place - 1])
    return starts


def with_pages_as_cards(source: Sequence[str]) -> Sequence[str]:
    if not (starts := _starts(source)):
        return source
    above = list(source[: starts[0]])
    overview = next(
        (at for at, line in enumerate(above) if re.fullmatch(r"(?:# )?(?:Отряд|Party)", line.strip())), None
    )
    lines = above if overview is None else [*above[: overview + 1], ""]
    for first, end in pairwise([*starts, len(source)]):
        lines += _page(source[first:end])
    return lines


def _page(source: Sequence[str]) -> Iterator[str]:
    markdown = source[0].startswith("# ")
    sections: dict[str, list[str]] = {"head": []}
    section, end = "head", len(source)
    for at, raw in enumerate(source):
        line = plain_line(re.sub(r"^#{1,3} ", "", raw) if markdown else raw, markdown)
        if at and line.removesuffix(":") in _SECTION_OF:
            section = _SECTION_OF[line.removesuffix(":")]
        elif section not in ("head", "minions") and line and not opens_a_line(line) and opens_a_note(source, at, end):
            end = at  # Something else was pasted below it.
            break
        elif (line or section == "notes") and not is_furniture(line):
            sections.setdefault(section, []).append(line)
    name, *head = sections["head"]
    yield f"{name}:"
    yield from _head("\n".join(head))
    actions = sections.get("abilities", [])
    summoned = next((at for at, line in enumerate(actions) if line.startswith("→ ")), len(actions))
    yield from actions[:summoned]
    if items := [f"{item[1]} {item[2]};" for line in sections.get("items", ()) if (item := _ITEM.match(line))]:
        yield "Carries: " + " ".join(items)
    if notes := "\n".join(sections.get("notes", ())).strip():
        yield from f"Notes: {notes}".split("\n")
    yield from actions[summoned:]
    yield from (_who(line) if _LEVEL.match(line) else line for line in sections.get("minions", ()))
    yield from ("", *source[end:])


def _who(subtitle: str) -> str:
    level, *rest = subtitle.split(" · ")
    return " · ".join((level, *filter(_MASTER.match, rest)))


def _head(text: str) -> Iterator[str]:
    start = _FIGURES.search(text + "\n")
    assert start
    yield _who(text[: start.start()].replace("\n", " ").strip())
    figures, at = {}, start.start()
    while figure := _FIGURE.match(text, at):
        # Only stamina can go by a word of the table's own.
        field = "xp_value" if figure[1].startswith(("ОПТ", "XP")) else field_labelled(figure[1]) or "max_stamina"
        figures[field], at = (figure[1], figure[3] or figure[2]), figure.end()
    figures.pop("xp_value", None)
    if (stamina := figures.pop("max_stamina", None)) and not field_labelled(stamina[0]):
        stamina = f"{stamina[0]} (SP)", stamina[1]
    rest = [
        line
        for line in BOXES.sub("", text[at:]).split("\n")
        if not re.search(r"^$|^[^·]+:$|(?:level|уровень)\.$", line)
    ]
    if pool := next((line for line in rest if line.startswith(("Пул: ", "Pool: "))), None):
        figures["skill"] = "Pool", pool.partition(": ")[2]
    yield "; ".join(map(" ".join, filter(None, (*figures.values(), stamina))))
    yield from (line for line in rest if line != pool)
