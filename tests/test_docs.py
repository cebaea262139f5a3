"""The docs' links, and the manual: its two languages in step, in the window's own words, and only for a GM."""

import re
from collections import Counter
from pathlib import Path

import pytest

from druzhina_core.dice.notation import parse
from druzhina_gui.manual.book import KEY, anchor_of

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
README = {"en": ROOT / "README.md", "ru": DOCS / "README.ru.md"}
EVERY_DOC = [README["en"], *sorted(DOCS.rglob("*.md"))]
PAGES = sorted(path.name for path in (DOCS / "en").iterdir())
MANUAL = [DOCS / language / page for language in README for page in PAGES]
FOR_DEVELOPERS = re.compile(
    r"""PRAGMA | SQL | // | ``` | \btest_ | \.py\b | \b[a-z]+_[a-z]+\b | \s--[a-z] | [{}] | \b(?:UTF|BOM|YAML|API)\b
    | (?<!\()JSON(?!\)…)      # Only as a menu item says it.
    | \b[TASREXMBC][0-9]{1,2}\b(?<!A4)   # A rule's id, but not the paper.
    | \b(?:transaction|commit|posting|journal)s?\b | транзакц | \d\ (?:ms|мс)\b""",
    re.VERBOSE,
)


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def text_of(path):
    return re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(path):
    return [anchor_of(title) for title in re.findall(r"^#+ (.*)", text_of(path), re.M)]


def links(path, text=None):
    """Each as the file that it leads to, and the anchor."""
    found = (link.partition("#") for link in re.findall(r"\]\(([^)]*)\)", text or text_of(path)))
    return [((path.parent / file).resolve() if file else path, anchor) for file, _, anchor in found]


def labels(text):
    return [" ".join(label.split()) for label in re.findall(r"\*\*(.+?)\*\*", text, re.S)]


def sections(path):
    return re.split(r"^(?=#+ )", text_of(path), flags=re.M)[1:]


def shape(path, section):
    """All that a translation keeps. An anchor counts by its place among its page's headings."""
    targets = [
        (re.sub(r"-(en|ru)\.png", "", file.name), anchor and anchors(file).index(anchor))
        for file, anchor in links(path, section)
    ]
    return {
        "level": section.split()[0],
        "links": sorted(targets, key=str),
        "keys": Counter(KEY.findall(section)),
        "cells of each row": [row.count("|") for row in re.findall(r"^\|.*", section, re.M)],
        "steps and points": re.findall(r"^(\d+\.|-) ", section, re.M),
    }


@pytest.fixture(scope="module")
def russian(script):
    """Each text of the window, and its translation."""
    translations = script("translations")
    known = translations.read_catalogue()
    return {text: known.get(text, [""])[0] for text in translations.source_texts()}


def test_the_docs_are_two_manuals_with_the_same_pages_and_the_developers_folder():
    assert sorted(path.name for path in DOCS.glob("[!.]*")) == [
        "CHANGELOG.md",
        "README.ru.md",
        "dev",
        "en",
        "images",
        "ru",
    ]
    assert sorted(path.name for path in (DOCS / "ru").iterdir()) == PAGES


@pytest.mark.parametrize("doc", EVERY_DOC, ids=name_of)
def test_every_link_anchor_and_picture_is_there(doc):
    assert [
        (file, anchor) for file, anchor in links(doc) if not file.is_file() or (anchor and anchor not in anchors(file))
    ] == []
    assert len(set(anchors(doc))) == len(anchors(doc))


@pytest.mark.parametrize("language", README)
def test_the_index_and_the_readme_lead_to_every_page(language):
    pages, index = {DOCS / language / page for page in PAGES}, DOCS / language / "index.md"
    assert {file for file, _ in links(index)} == pages - {index}
    assert {file for file, _ in links(README[language])} >= pages


def test_the_readmes_lead_to_each_other_and_give_the_same_commands():
    for one, other in (README.values(), reversed(README.values())):
        assert (other, "") in links(one, text_of(one)[:200])
    commands = [
        re.findall(r"(?:^python3|`py |`packaging/)[^`#\n]*", one.read_text(encoding="utf-8"), re.M)
        for one in README.values()
    ]
    assert commands[0] == commands[1]
    assert [one.strip() for one in commands[0][:2]] == [
        "python3 packaging/launch.py",
        "python3 packaging/launch.py test",
    ]
    assert {file for file, _ in links(README["en"])} >= set((DOCS / "dev").iterdir())


def test_every_picture_is_used_and_small():
    pictures = set((DOCS / "images").iterdir())
    assert {file for doc in MANUAL for file, _ in links(doc) if file.suffix == ".png"} == pictures
    assert [path.name for path in pictures if path.stat().st_size > 100_000] == []


@pytest.mark.parametrize("page", PAGES)
def test_both_languages_have_the_same_headings_links_keys_and_tables(page):
    english, russian = (
        [shape(path, one) for one in sections(path)] for path in (DOCS / code / page for code in README)
    )
    assert english == russian


@pytest.mark.parametrize("page", PAGES)
def test_bold_words_are_the_windows_own_and_the_same_in_both_languages(page, russian):
    for pair in zip(sections(DOCS / "en" / page), sections(DOCS / "ru" / page), strict=True):
        said, translated = ({part for label in labels(one) for part in label.split(" → ")} for one in pair)
        assert said - russian.keys() == set()
        assert translated == {russian[label] for label in said}


@pytest.mark.parametrize("language", README)
def test_the_tray_reads_every_example(language):
    examples = re.findall(r"`(.+?)`", sections(DOCS / language / "dice.md")[-1].partition("|")[2])
    assert len([parse(one) for one in examples]) > 12


@pytest.mark.parametrize("doc", MANUAL, ids=name_of)
def test_the_manual_keeps_to_itself_and_has_nothing_for_developers(doc):
    assert FOR_DEVELOPERS.findall(doc.read_text(encoding="utf-8")) == []
    own = re.compile(rf"docs/{doc.parent.name}/\w+\.md|docs/images/\w+-{doc.parent.name}\.png")
    assert [file for file, _ in links(doc) if not own.fullmatch(name_of(file))] == []


@pytest.mark.parametrize(
    "words", ["PRAGMA", "5 // 2", "test_odds", "`left_out`", "the JSON has", "by rule M2", "add --json", "in 21 ms"]
)
def test_developers_matter_is_recognised(words):
    assert FOR_DEVELOPERS.search(words)
