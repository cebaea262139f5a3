"""Days and lengths of time, in the reader's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from druzhina_gui.i18n import language, tr
from druzhina_gui.narration.labels.terms import phrase


def word_day(moment: date) -> str:
    """A moment carries the local offset of where it happened, so an evening keeps its day wherever it is read."""
    return QLocale(language()).toString(QDate(moment.year, moment.month, moment.day), "d MMMM yyyy")


def word_span(seconds: float) -> str:
    """To the nearest minute, and at least one."""
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return phrase(" ", tr("{n} h").format(n=hours) if hours else "", tr("{n} min").format(n=minutes) if minutes else "")
