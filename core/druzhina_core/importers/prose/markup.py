"""Markdown, HTML and Homebrewery's marks, taken off a text."""

import re
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple
from unicodedata import normalize

from druzhina_core.importers.text import clean, one_line, unmarked, without_wiki_links

# Most texts are no HTML, and may say "HP<max" or "salt&notes".
_NOT_HTML = re.compile(
    r"<(?!/?[a-z][a-z0-9]{0,12}(?:\s[^<>]{0,1000})?/?>|!--|!doctype|!\[(?:end)?if)|&(?!#?\w{1,10};)", re.IGNORECASE
)
_LONE_WORD = re.compile(r"<([a-z]{3,13})>", re.IGNORECASE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")  # As a PDF has "fi".
_HIDDEN = ("script", "style", "title")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BREAKS = ("p", "div", "br", "li", "tr", "ul", "ol", "table", "hr", "section", "blockquote", "dt", "dl", *_HEADINGS)
_GAPS = dict.fromkeys(_BREAKS, "\n") | dict.fromkeys(("td", "th", "dd"), " ")
_MARKDOWN = dict.fromkeys(_HEADINGS, "## ") | dict.fromkeys(("b", "strong"), "**")
# A sign before a number is no bullet: a page may break "(2d6 + 3)" there.
_LEAD = re.compile(r"(?:[>•]\s*|\*\s+|[-+]\s++(?!\d))*+(#{1,6}\s*)?")
_RULE = re.compile(r"[-_*=|:\s]*|`{3}.*|\{\{[\w,:-]*|\}\}|\\(?:page|column)\w*")
_BOLD = re.compile(r"[*_]{2,3}([^*_]{1,120})[*_]{2,3}")
_EMBED = re.compile(r"!\[\[[^\[\]]{0,200}\]\]")
# Not left to the parser of Markdown, since pages and chats break emphasis across lines and leave it unclosed.
_MARKS = re.compile(r"\*(?:(?<!\d\*)|(?!\d))|_(?:(?<![^\W_]_)|(?![^\W_]))|`|\\|\{\{[\w,-]*|\}\}")
# Obsidian's boxes: a fence of the Admonition plugin with its settings, and the opening of a callout.
_ADMONITION = re.compile(
    r"^([> ]*+)(?:`{3,}+|~{3,}+) ?ad-.*+((?:\n[> ]*+(?:title|collapse|icon|colou?r|metadata):.*+)*+)", re.MULTILINE
)
_CALLOUT = re.compile(r"^(>[> ]*+)\[![^\[\]\n]{1,60}\][-+]?", re.MULTILINE)
_SAYS_MORE = re.compile(r"[.:] (?:\S++ ){2}")
_DICE_OR_STOP = re.compile(r"\d[dк]\d|\.$")


class Line(NamedTuple):
    text: str  # Empty for a blank line or a rule.
    number: int = 0  # In the source.
    bold: str = ""  # What it opens with, if that was bold.
    heading: bool = False
    quoted: bool = False
    vital: bool = False  # Its place shows that it gives defence or health, though in words.


class _Page(HTMLParser):
    def __init__(self, marks: dict[str, str]) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._marks, self._hidden = marks, False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts += (_GAPS.get(tag, ""), self._marks.get(tag, ""))
        self._hidden = tag in _HIDDEN

    def handle_endtag(self, tag: str) -> None:
        self.parts.append("" if tag == "br" else _GAPS.get(tag, self._marks.get(tag, "")))
        self._hidden = False

    def handle_data(self, data: str) -> None:
        self.parts.append("" if self._hidden else data)


def without_html(text: str, *, as_markdown: bool = False) -> str:
    page = _Page(_MARKDOWN if as_markdown else {})
    if "</" not in text:  # Then "<name>" is somebody's words.
        text = _LONE_WORD.sub(
            lambda word: (
                word[0]
                if word[1].lower() in (*_GAPS, *_HIDDEN, "wbr", "html", "body", "span", "strong")
                else escape(word[0])
            ),
            text,
        )
    page.feed(_NOT_HTML.sub(lambda sign: escape(sign[0]), text))
    page.close()
    return "".join(page.parts)


def source_lines(text: str) -> list[str]:
    """HTML becomes Markdown, so that its lines and its bold names are known."""
    text = clean(without_html(text, as_markdown=True) if "<" in text or "&" in text else text)
    text = _LIGATURE.sub(lambda letters: normalize("NFKC", letters[0]), text)
    text = _ADMONITION.sub(_titled, text) if "ad-" in text else text
    return (_CALLOUT.sub(r"\1", text) if "[!" in text else text).split("\n")


def _titled(admonition: re.Match[str]) -> str:
    title = re.search(r"^[> ]*title:(.*)", admonition[2], re.MULTILINE)
    return f"{admonition[1]}## {title[1].strip()}" if title else ""


def line_of(source: str, number: int = 0) -> Line:
    source = source.strip()
    lead = _LEAD.match(source)
    assert lead
    text, quoted = source[lead.end() :], source.startswith(">")
    if _RULE.fullmatch(text):
        return Line("", number, quoted=quoted)
    bold = _BOLD.match(text)
    text = _bare(text)
    # Some write a whole action as a heading, and it is a paragraph all the same.
    heading = bool(lead[1]) and not (_SAYS_MORE.search(text) and _DICE_OR_STOP.search(text))
    return Line(text, number, _bare(bold[1]) if bold else "", heading, quoted)


def _bare(text: str) -> str:
    text = _MARKS.sub("", without_wiki_links(_EMBED.sub("", text)) if "[[" in text else text)
    return one_line((unmarked(text) if "](" in text else text).replace("|", " ").replace("::", " "))


def lines_of(text: str) -> list[Line]:
    return [line for line in map(line_of, source_lines(text)) if line.text]


def plain_text(text: str) -> str:
    """On one line."""
    return text and mended([line.text for line in lines_of(text)])


def mended(lines: list[str]) -> str:
    """Lines that a page broke, with the words that it hyphenated."""
    return re.sub(r"(?<=[a-zа-яё])-\n(?=[a-zа-яё])", "", "\n".join(lines)).replace("\n", " ")
