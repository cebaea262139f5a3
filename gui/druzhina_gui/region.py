"""The computer's regional settings, which its spreadsheet follows."""

import sys

from PySide6.QtCore import QLocale

from druzhina_core.importers.tables.bestiary_csv import Region, region_of

_LOCALE_SLIST = 0x0C


def system_region() -> Region:
    return region_of(_list_separator(), QLocale.system().decimalPoint())


def _list_separator() -> str:
    """Only Windows has one, and Qt does not tell it."""
    separator = ""
    if sys.platform == "win32":
        import ctypes

        answer = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_SLIST, answer, len(answer))
        separator = answer.value
    return separator
