"""Pages that are handed out keep a sheet of paper to themselves, unless the GM prints on one side only."""

from msgspec.structs import replace

from druzhina_gui.desk.printing import Option, Order
from druzhina_gui.i18n import tr
from druzhina_gui.reports.model import Report

_KEY = "one_sided"


def one_sided() -> Option:
    return Option(_KEY, tr("I print on one side: no spare backs"))


def for_the_printer(report: Report, order: Order) -> Report:
    if _KEY not in order.ticked:
        return report
    return replace(report, handout=False, parts=tuple(for_the_printer(part, order) for part in report.parts))
