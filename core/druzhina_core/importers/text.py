"""Text in a cell: tidied when read, and protected when written so that it comes back the same."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

TOTALS = frozenset({"total", "totals", "grand total", "sum", "итого", "итог", "общий итог", "всего", "сумма"})

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_COLOUR = re.compile("\x1b\\[[0-9;]*m")  # Text copied from a terminal.
_BREAK = re.compile("\r+\n?|[\x0b\x0c]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPE = re.compile(r"\\u\{([0-9a-f]{0,6})\}")
_AWKWARD = re.compile(rf"{_INVISIBLE.pattern}|[\r\x0b\x0c]|\\(?=u\{{)|\A\s|\s\Z")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)"
# What Excel would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"[=+\-@#＝＋－＠]|(?:[\d\s.,:/%$()e+-]++(?<!e)|true|false|истина|ложь)\Z"
    rf"|(?:\d+[ ./-]{_MONTH}[^\W\d]{{0,6}}(?:[ ./-]\d+)?|{_MONTH}[^\W\d]{{0,6}}[ ./-]\d+)\Z",
    re.IGNORECASE,
)
NOTHING = r"\u{}"
_NONE = frozenset({"", "n/a", "none", "no", "null", "nan", "нет", "н/д", "отсутствует"})
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{0,200})\]\]")
_HIGHLIGHT = re.compile(r"(?<!\w)==([^\s=][^=\n]{0,200})==(?!\w)")
_MARK = re.compile(r"[*_`\[<&]")
_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")  # Markdown would make 23 or 45 of "2*3 or 4*5".
_STYLE_TAG = re.compile(r"</?(?:b|i|em|strong|u|span|a)\b", re.IGNORECASE)


def clean(text: str) -> str:
    """Removes the differences that nobody can see."""
    if not text.isprintable():
        text = _BREAK.sub("\n", _INVISIBLE.sub("", _SURROGATE.sub("\ufffd", _COLOUR.sub("", text))))
    return unicodedata.normalize("NFC", text).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(r"\1", text)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero", {"html": True}).enable(
        ["emphasis", "backticks", "link", "image", "html_inline", "entity"]
    )


def unmarked(text: str, *, breaks: bool = False) -> str:
    """Without inline Markdown, Obsidian's additions to it, and HTML that only styles. `breaks` reads <br> too."""
    text = _HIGHLIGHT.sub(r"\1", without_wiki_links(text))
    if not _MARK.search(text):
        return text
    (inline,) = _markdown().parseInline(_TIMES.sub("&ast;", text))
    return "".join(
        "\n" if breaks and token.content.lower().rstrip(" />") == "<br" else token.content
        for token in inline.children or ()
        if token.type != "image" and not (token.type == "html_inline" and _STYLE_TAG.match(token.content))
    )


def says_nothing(text: str) -> bool:
    return text.strip("-−–— ").lower() in _NONE


def is_rule(text: str) -> bool:
    """Empty, or a line drawn under a header."""
    return not text.strip("-=:_")


def is_total(text: str) -> bool:
    return text.lower().rstrip(":") in TOTALS


def guard(text: str) -> str:
    return "'" + text if _needs_guard(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bool(_NOT_TEXT.match(bare)) or is_total(bare)


def escape(text: str, special: str = "") -> str:
    """Spells as \\u{hex} whatever clean() would change, and the `special` characters."""
    text = _AWKWARD.sub(lambda match: _spelled(match[0]), text)
    text = text.translate({ord(character): _spelled(character) for character in special})
    if clean(text) == text:
        return text
    return "".join(character if character.isascii() else _spelled(character) for character in text)


def label(text: str, special: str = "") -> str:
    """A name that survives being trimmed, folded to one line and split at the `special` characters."""
    spaces = "".join({character for character in text if character.isspace()} - {" "})
    spelled = escape(text, special + spaces).replace("  ", " " + escape(" "))
    return NOTHING + spelled if says_nothing(spelled) else spelled


def unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text)


def _spelled(character: str) -> str:
    return f"\\u{{{ord(character):x}}}"


def _character(match: re.Match[str]) -> str:
    if not match[1]:
        return ""
    code = int(match[1], 16)
    return match[0] if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)
