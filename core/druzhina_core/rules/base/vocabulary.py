"""Words that have many forms in two languages, and the types of damage among them (S4)."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from druzhina_core.model.sheet import fold


class Word(NamedTuple):
    english: str
    russian: str
    forms: str  # A pattern over lowered text.

    def said(self, russian: bool) -> str:
        return self.russian if russian else self.english


class Vocabulary:
    def __init__(self, *words: Word) -> None:
        self.words: Sequence[Word] = words
        self.pattern = "(?:" + "|".join(word.forms for word in words) + ")"

    @cached_property
    def _finder(self) -> re.Pattern[str]:
        """Compiling it would slow the start."""
        return re.compile(r"\b(?:" + "|".join(f"({word.forms})" for word in self.words) + r")\b")

    def all_in(self, text: str) -> list[Word]:
        return list(dict.fromkeys(self.words[(found.lastindex or 1) - 1] for found in self._finder.finditer(text)))

    def first_in(self, text: str) -> Word | None:
        return next(iter(self.all_in(text)), None)

    def named(self, text: str) -> Word | None:
        """The word that all of the text is a form of."""
        found = self._finder.fullmatch(text)
        return self.words[(found.lastindex or 1) - 1] if found else None

    def without(self, text: str) -> str:
        return self._finder.sub(" ", text)


DAMAGE_TYPES = Vocabulary(
    Word("piercing", "колющий", r"piercing|колющ\w+|колот\w+"),
    Word("slashing", "рубящий", r"slashing|рубящ\w+|режущ\w+"),
    Word("bludgeoning", "дробящий", r"bludgeoning|дробящ\w+"),
    Word("fire", "огонь", r"fire|огонь|огн(?:ем|я|ю)|огненн\w+"),
    Word("cold", "холод", r"cold|холод(?:ом|а|у|н\w+)?"),
    Word("poison", "яд", r"poison|яд(?:ом|а|у|ы|ам|овит\w+)?"),
    Word("acid", "кислота", r"acid|кислот\w+"),
    Word("lightning", "электричество", r"lightning|electric(?:ity|al)?|электричес\w+|молни\w+"),
    Word("thunder", "звук", r"thunder|sonic|звук\w*|гром(?:ом|а|у|ов\w+)?"),
    Word("necrotic", "некротический", r"necrotic|некроти\w+(?: энерги\w+)?"),
    Word("psychic", "психический", r"psychic|психическ\w+(?: энерги\w+)?"),
    Word("radiant", "излучение", r"radiant|излучени\w+|лучист\w+|сияни\w+"),
    Word("force", "силовое поле", r"force|силов\w+(?: пол[еяю]м?)?|силой"),
)


@lru_cache(maxsize=1024)
def type_key(damage_type: str) -> str:
    """The same for "fire", «огонь» and «огнём». Any other type is a free word, and meets only itself."""
    known = DAMAGE_TYPES.named(fold(damage_type))
    return known.english if known else fold(damage_type)
