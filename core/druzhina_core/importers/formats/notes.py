"""Takes a Markdown note apart: its front matter, its fences of YAML, and the prose around them."""

import re
from typing import Any, NamedTuple

from druzhina_core.importers.formats.statblock_keys import usual_key
from druzhina_core.refusal import Reason, Refusal

MAX_YAML = 500_000  # Characters in one fence.
MAX_NESTING = 30
MAX_ALIASES = 100
ENCOUNTERS = ("encounter", "span")
_MAX_GROWTH = 10  # How many times its own length aliases may make a fence.

_OPENING = re.compile(r"([> \t]*+)(`{3,}+|~{3,}+)[ \t]*+(statblock|encounter-table|encounter)\s*+", re.IGNORECASE)
_HAS_FENCE = re.compile(r"^[> \t]*+(?:`{3,}+|~{3,}+)[ \t]*+(?:statblock|encounter)", re.IGNORECASE | re.MULTILINE)
_SPAN = re.compile(r"`encounter:\s([^`\n]{1,2000}+)`", re.IGNORECASE)
_KEY = re.compile(r"^[\"']?([a-zа-яё][\w ]{0,40}+)[\"']?:", re.MULTILINE)
_FRONT = re.compile(r"\s*+---[ \t]*+\n(.*?\n)(?:---|\.\.\.)[ \t]*+(?:\n|\Z)", re.DOTALL)
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]{1,300}+)\]\]")
_INDENT = re.compile(r"^[ \t]++", re.MULTILINE)
_CHAT_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_BREAK = re.compile(r"\r++\n?")


class Fence(NamedTuple):
    kind: str  # "front", "statblock", "encounter", or "span" for an encounter's creatures inside a sentence.
    text: str
    line: int  # How many of the note's lines come before it.


def is_note(text: str) -> bool:
    """Whether it holds YAML that is meant for us."""
    text = _BREAK.sub("\n", text)
    return bool(_HAS_FENCE.search(text) or _SPAN.search(text) or _front_matter(text)[0])


def taken_apart(text: str) -> tuple[list[Fence], str]:
    text = _BREAK.sub("\n", text)
    front, body = _front_matter(text)
    fences, prose = [front] if front else [], []
    lines = enumerate(body.split("\n"), text.count("\n", 0, len(text) - len(body)) + 1)
    for start, line in lines:
        if not (opening := _OPENING.fullmatch(line)):
            prose.append(line)
            fences += [Fence("span", span[1], start - 1) for span in _SPAN.finditer(line)]
            continue
        quote = re.compile(rf"(?:[ \t]*+> ?){{0,{min(opening[1].count('>'), MAX_NESTING)}}}")  # Inside a callout.
        kind = opening[3].lower().removesuffix("-table")
        inside: list[str] = []
        for number, quoted in lines:
            bare = quote.sub("", quoted, 1)
            if bare.lstrip().startswith(opening[2]):
                break
            if bare.strip() == "---":  # One fence can list several encounters.
                fences.append(Fence(kind, "\n".join(inside), start))
                inside, start = [], number
            else:
                inside.append(bare)
        fences.append(Fence(kind, "\n".join(inside), start))
    return [one for one in fences if one.text.strip()], "\n".join(prose)


def _front_matter(text: str) -> tuple[Fence | None, str]:
    """Only if it describes a creature. The inside of a fence, copied alone, counts too."""
    if front := _FRONT.match(text):
        own = set(map(usual_key, _KEY.findall(front[1][:MAX_YAML])))
        keys = any(own >= one for one in ({"hp", "ac"}, {"hp", "statblock"}, {"extends", "statblock"}))
        fence = Fence("front", front[1], text.count("\n", 0, front.start(1)))
        # A rule above a stat block is no front matter.
        is_yaml = keys or re.match(r"\s*+[\"']?[\w-]++[\"']?:(?!.*\d)", front[1])
        return fence if keys else None, text[front.end() :] if is_yaml else text
    if (
        len(text) <= MAX_YAML
        and all(_has_key(text, key) for key in ("name", "ac", "hp"))
        and not _HAS_FENCE.search(text)
    ):
        return Fence("statblock", _CHAT_FENCE.sub("", text), 0), ""
    return None, text


def _has_key(text: str, key: str) -> bool:
    return bool(re.search(rf"^[\"']?{key}[\"']?:", text, re.MULTILINE))


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(lambda link: link[1].rpartition("|")[2].rpartition("/")[2].partition("#")[0], text)


def load(fence: Fence) -> Any:
    """Lists, mappings and strings only: no tag builds an object, and "1/2", "no" and "010" stay as typed."""
    import yaml

    if len(fence.text) > MAX_YAML:
        raise _too_complex()
    text = _CONTROL.sub("", fence.text).replace("\xa0", " ")
    text = _INDENT.sub(lambda indent: indent[0].expandtabs(2), text)
    # Obsidian allows links where YAML would see lists. In encounters, [[Orc, Grok]] is a list: a creature and its name.
    if fence.kind in ENCOUNTERS:
        text = _WIKI_LINK.sub(lambda link: f"[{link[1]}]" if "," in link[1] else _target(link[1]), text)
    else:
        text = without_wiki_links(text)
    if fence.kind == "span":
        text = f"creatures: [{text}]"
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        _check_size(yaml.parse(text, loader), len(text))
        return yaml.load(text, loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = min(mark.line if mark else 0, text.rstrip().count("\n"))
        raise Refusal(Reason.IMPORT_BAD_YAML, line=fence.line + line + 1) from None


def _target(link: str) -> str:
    return re.split(r"[|#]", link)[0].rpartition("/")[2]


def _check_size(events: Any, length: int) -> None:
    """Before anything is built, since building recurses, and each alias is read as if it were written out."""
    import yaml

    open_ones: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    size = aliases = 0
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            open_ones.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_ones.pop()
            sizes[anchor] = size - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 1
            size += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            aliases += 1
            size += sizes.get(event.anchor, 0)
        if len(open_ones) > MAX_NESTING or aliases > MAX_ALIASES or size > _MAX_GROWTH * length:
            raise _too_complex()


def _too_complex() -> Refusal:
    return Refusal(Reason.IMPORT_YAML_TOO_COMPLEX, limit=MAX_YAML, levels=MAX_NESTING, aliases=MAX_ALIASES)
