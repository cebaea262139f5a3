"""Dates and lengths of time, in the reader's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from druzhina_gui.i18n import language, tr


def word_day(day: date) -> str:
    return QLocale(language()).toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")


def word_span(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (
        tr("{hours} h {minutes} min").format(hours=hours, minutes=minutes)
        if hours
        else tr("{minutes} min").format(minutes=minutes)
    )
