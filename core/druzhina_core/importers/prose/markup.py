"""Markdown, HTML and Homebrewery's marks, taken off a text."""

import html
import re
from typing import NamedTuple

from druzhina_core.importers.text import clean, one_line

_TAG = re.compile(r"<(/?)([a-z][a-z0-9]{0,12})(?:\s[^<>]{0,1000})?/?>", re.IGNORECASE)
_HIDDEN = re.compile(r"<(?:script|style|title)\b[^<]*|<![^<>]{0,1000}>", re.IGNORECASE)
_BREAKS = frozenset(("p", "div", "br", "li", "tr", "ul", "ol", "table", "hr", "section", "blockquote", "dt", "dl"))
# A sign before a number is no bullet: a page may break "(2d6 + 3)" there.
_LEAD = re.compile(r"(?:[>•]\s*|\*\s+|[-+]\s++(?!\d))*+(#{1,6}\s*)?")
_RULE = re.compile(r"[-_*=|:\s]*|`{3}.*|\{\{[\w,:-]*|\}\}|\\(?:page|column)\w*")
_BOLD = re.compile(r"[*_]{2,3}([^*_]{1,120})[*_]{2,3}")
_PICTURE = re.compile(r"!\[[^\[\]]{0,200}\]\([^()]{0,500}\)|!\[\[[^\[\]]{0,200}\]\]")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{0,200})\]\]")
_LINK = re.compile(r"\[([^\[\]]{0,200})(?:\[[^\[\]]{0,80}\])?\]\([^()\s]{0,500}\)")
_MARKS = re.compile(r"(?<!\d)\*|\*(?!\d)|(?<![^\W_])_|_(?![^\W_])|[`\\]|\{\{[\w,-]*|\}\}")


class Line(NamedTuple):
    text: str  # Empty for a blank line or a rule.
    number: int = 0  # In the source.
    bold: str = ""  # What it opens with, if that was bold.
    heading: bool = False
    quoted: bool = False
    vital: bool = False  # Its place shows that it gives defence or health, though in words.


def source_lines(text: str) -> list[str]:
    """HTML becomes Markdown, so that its lines and its bold names are known."""
    if "<" in text:
        text = _TAG.sub(_as_markdown, _HIDDEN.sub("", text))
    # Digits are bounded, as unescape() turns them into a number.
    return clean(re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)).split("\n")


def _as_markdown(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    if re.fullmatch("h[1-6]", name):
        return "\n" if tag[1] else "\n## "
    if name in ("b", "strong"):
        return "**"
    return "\n" if name in _BREAKS else " " if name in ("td", "th", "dd") else ""


def line_of(source: str, number: int = 0) -> Line:
    source = source.strip()
    lead = _LEAD.match(source)
    assert lead
    text, quoted = source[lead.end() :], source.startswith(">")
    if _RULE.fullmatch(text):
        return Line("", number, quoted=quoted)
    bold = _BOLD.match(text)
    return Line(_bare(text), number, _bare(bold[1]) if bold else "", bool(lead[1]), quoted)


def _bare(text: str) -> str:
    if "[" in text:
        text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", _PICTURE.sub("", text)))
    return one_line(_MARKS.sub("", text).replace("|", " ").replace("::", " "))


def lines_of(text: str) -> list[Line]:
    return [line for line in map(line_of, source_lines(text)) if line.text]


def plain_text(text: str) -> str:
    """On one line."""
    return mended([line.text for line in lines_of(text)])


def mended(lines: list[str]) -> str:
    """Lines that a page broke, with the words that it hyphenated."""
    return re.sub(r"(?<=[a-zа-яё])-\n(?=[a-zа-яё])", "", "\n".join(lines)).replace("\n", " ")
