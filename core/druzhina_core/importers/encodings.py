"""Bytes to text. General detectors misjudge short tables, so only the likely encodings compete."""

import codecs
import re

from druzhina_core.refusal import Reason, Refusal

_SAMPLE = 65536
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CYRILLIC = ("cp1251", "cp866", "koi8-r", "mac-cyrillic")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


def decode(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        _check_is_text(data[:_SAMPLE].decode(encoding, "replace"))
        raise Refusal(Reason.IMPORT_BAD_ENCODING, line=before.count("\n") + 1) from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    _check_is_text(text[:_SAMPLE])
    return text


def _check_is_text(sample: str) -> None:
    if sample.startswith(("%PDF", "{\\rtf", "SQLite format")) or len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise Refusal(Reason.IMPORT_UNSUPPORTED)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    # In UTF-16 the high byte of a Latin letter is 0, and of a Cyrillic one 4.
    for half, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if half.count(0) + half.count(4) > len(half) * 0.7:
            return encoding
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    # Mostly sound UTF-8 with a few bad bytes is damaged, and would be gibberish in any other encoding.
    if broken <= len(data) - len(text):
        return "utf-8"
    start = max(0, text.index("\ufffd") - 10)
    return _legacy(data[start : start + _SAMPLE])


def _legacy(sample: bytes) -> str:
    # Accented letters stand inside Latin words; Russian ones stand beside each other or in dice.
    among_latin = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", sample))
    together = len(re.findall(rb"[\x80-\xff](?=[\x80-\xff])|[\xea\xe4\xca\xc4][0-9]", sample))
    if among_latin > together:
        return "cp1252"
    scores = {encoding: _russianness(sample.decode(encoding, "replace")) for encoding in _CYRILLIC}
    best = max(scores, key=scores.__getitem__)
    return best if together > 8 and scores[best] > scores["cp1251"] + 2 else "cp1251"


def _russianness(text: str) -> int:
    common = sum(map(text.lower().count, "оеаинтсрвл"))
    capitalised = len(re.findall(r"\b[А-ЯЁ][а-яё]{2}", text))
    odd = len(re.findall(r"[а-яё][А-ЯЁ]|[^\x00-\x7fА-яЁё«»“”„–—…№\xa0]", text))
    return common + capitalised - 2 * odd
