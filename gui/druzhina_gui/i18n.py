"""English is the source language; Russian comes from Qt Linguist files."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from druzhina_gui.keys import spell_in
from druzhina_resources import FOLDER

LANGUAGES = {"ru": "Русский", "en": "English"}
CONTEXT = "druzhina"

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    previous = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(previous)


def system_language() -> str:
    return "ru" if QLocale.system().uiLanguages()[0].startswith("ru") else "en"


def tr(text: str) -> str:
    return spell_in(text if _language == "en" else _russian(text, -1))


def later(text: str) -> str:
    """Marks a text in a module-level table; pass it through tr() when it is shown."""
    return text


def plural(one: str, many: str, n: int) -> str:
    form = (one if n == 1 else many) if _language == "en" else _russian(many, abs(n) % 1000 + 1000 * (abs(n) > 999))
    return spell_in(form).replace("{n}", str(n))


@cache
def _russian(text: str, n: int) -> str:
    return _translator().translate(CONTEXT, text, None, n) or text


@cache
def _translator() -> QTranslator:
    translator = QTranslator()
    translator.load(str(FOLDER / "translations" / "ru.qm"))
    return translator
