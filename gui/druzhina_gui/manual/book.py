"""The manual's pages in one language, and finding words in them."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QTextBlock, QTextDocument

from druzhina_gui import keys
from druzhina_resources import FOLDER

# A wheel and a build carry the pages among the resources. A checkout has them in docs/.
MANUAL = FOLDER / "manual" if (FOLDER / "manual").is_dir() else FOLDER.parent.parent / "docs"
INDEX = "index.md"
KEY = re.compile(r"`((?:(?:Ctrl|Alt|Shift)\+)*(?:[A-Z]|F\d+|Ins|Del|Enter|Esc|Tab|Space|PgUp|PgDown)|(?:Ctrl|Alt)\+.)`")
_PAGE_LINK = re.compile(r"\]\(([\w-]+\.md)\)")
_ENDING = re.compile(r"(?<=\w{4})(?:[аеиоуыэюяйь]{1,2}|s)$")


class Place(NamedTuple):
    page: str
    anchor: str = ""


class Section(NamedTuple):
    id: Place
    title: str
    page_title: str = ""  # Only below the top of a page.
    text: str = ""


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that one link serves both."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def folded(text: str) -> str:
    """Letter for letter, so that a position in it is one in the text."""
    return text.lower().replace("ё", "е")


def words_of(query: str) -> list[re.Pattern[str]]:
    """Each finds the words that begin so, whatever their ending: «клады» finds «клада», but not «вкладка»."""
    stems = (_ENDING.sub("", word) for word in folded(query).split() if len(word) > 1)
    return [re.compile(rf"(?<!\w){re.escape(stem)}\w*") for stem in stems]


class Book:
    def __init__(self, language: str) -> None:
        self.folder: Path = MANUAL / language
        names = dict.fromkeys((INDEX, *_PAGE_LINK.findall(self._read(INDEX))))
        self._texts = {name: self._read(name) for name in names}
        self.pages = [Section(Place(name), text.partition("\n")[0].lstrip("# ")) for name, text in self._texts.items()]

    def _read(self, name: str) -> str:
        text = (self.folder / name).read_text(encoding="utf-8")
        text = KEY.sub(lambda key: f"`{keys.spell(key[1])}`", text)
        # Qt has no padding for a run of text, and would break one such as "4 2" at its space.
        return re.sub(r"`([^`]+)`", lambda typed: f"` {typed[1]} `".replace(" ", "\N{NO-BREAK SPACE}"), text)

    def __contains__(self, page: str) -> bool:
        return page in self._texts

    def fill(self, document: QTextDocument, page: str) -> None:
        document.setMarkdown(self._texts[page])

    def find(self, query: str) -> list[Section]:
        """The sections that have every word. Those with the words in their titles come first."""
        words = words_of(query)
        found = [one for one in self._sections if all(word.search(one.text) for word in words)]
        return sorted(found, key=lambda one: -sum(bool(word.search(folded(one.title))) for word in words))

    @cached_property
    def _sections(self) -> list[Section]:
        sections: list[Section] = []
        document = QTextDocument()
        for page in self.pages[1:]:  # The index would only repeat their titles.
            self.fill(document, page.id.page)
            for block in blocks_of(document):
                text, level = block.text(), block.blockFormat().headingLevel()
                if level:
                    below = Section(Place(page.id.page, anchor_of(text)), text, page.title)
                    sections.append(page if level == 1 else below)
                sections[-1] = sections[-1]._replace(text=f"{sections[-1].text}\n{folded(text)}")
        return sections
