"""Bytes to text."""

import re

from druzhina_core.refusal import Reason, Refusal

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("cp1251", "cp1252", "cp866", "koi8-r", "mac-cyrillic")
_DAMAGED_UTF8 = re.compile("[─-▓]|â€|вЂ|Ã[¡-¿]|Р[°±µ¶ѕј]")  # As a legacy encoding shows it.
_ENOUGH_LETTERS = 20  # Different Russian ones. With fewer, chardet may have guessed wrong.
_WORD = re.compile("[^\x00-@[-`{-\x7f\xa0«»„“”‘’–—…•№§°±×¼½¾€£©®™]+")
_RUSSIAN_OR_WESTERN = re.compile("[А-яЁё]+|à|(?=.*[A-Za-z])[A-Za-zÀ-ÿŒœ]+")


def decode(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_UNICODE + _LEGACY, no_match_encoding="cp1251"
    )["encoding"]
    if not encoding or data.startswith(b"{\\rtf"):
        raise Refusal(Reason.IMPORT_UNSUPPORTED)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _doubt(data[: error.start].decode(encoding, "replace")) from None
    if not encoding.lower().startswith("utf") and (misread := _misread(text, encoding)):
        raise _doubt(text[: misread.start()])
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


def _misread(text: str, encoding: str) -> re.Match[str] | None:
    """The first trace of a wrong guess, such as 1ê4 for 1к4. A few letters are trusted only in Windows' encodings."""
    letters = sum("А" <= one <= "я" for one in set(text))
    if (damage := _DAMAGED_UTF8.search(text)) or letters >= _ENOUGH_LETTERS:
        return damage
    trusted = letters > 4 or encoding.startswith("Windows")
    words = (word for word in _WORD.finditer(text) if not word[0].isascii())
    return next((word for word in words if not (trusted and _is_a_word(word[0]))), None)


def _is_a_word(word: str) -> bool:
    return bool(_RUSSIAN_OR_WESTERN.fullmatch(word)) and (word.islower() or word.istitle() or word.isupper())


def _doubt(before: str) -> Refusal:
    return Refusal(Reason.IMPORT_BAD_ENCODING, line=before.count("\n") + 1)
