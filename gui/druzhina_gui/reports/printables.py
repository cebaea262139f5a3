"""The printouts of an encounter, the party and the chronicle, with the choices that the print dialog offers."""

from collections.abc import Callable

from druzhina_core.campaign.nights import Night
from druzhina_core.play.session import Session
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.desk.printing import Option, Order, Printable
from druzhina_gui.i18n import tr
from druzhina_gui.reports.chronicle import chronicle_report, recap_report
from druzhina_gui.reports.handouts import for_the_printer, one_sided
from druzhina_gui.reports.model import Report
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import campaign_and_night, summary


def encounter(session: Session, campaign: Campaign, number: int) -> list[Printable]:
    def told(for_players: bool) -> Callable[[Order], Report]:
        def build(order: Order) -> Report:
            whence, with_log = campaign_and_night(campaign, number), "log" in order.ticked
            return summary(session, with_log=with_log, for_players=for_players, whence=whence, progress=order.progress)

        return build

    options = (Option("log", tr("With the log")),)
    summaries = [
        Printable("summary", tr("Summary"), told(False), options, for_players=told(True)),
        Printable("players", tr("Players' copy"), told(True), options),
    ]
    prep = Printable("prep", tr("Prep sheet"), lambda _: prep_sheet(session.state), for_players=told(True))
    return [prep, *summaries] if session.state.stage == "prep" else [*summaries, prep]


def party(campaign: Campaign) -> list[Printable]:
    def build(order: Order) -> Report:
        sheets, players = "sheets" in order.ticked, "players" in order.ticked
        return for_the_printer(
            party_report(campaign, with_sheets=sheets, for_players=players, progress=order.progress), order
        )

    def shared(order: Order) -> Report:
        return build(Order(order.ticked | {"players"}, order.progress))

    options = (Option("sheets", tr("A sheet for each hero"), True), Option("players", tr("Players' copy")), one_sided())
    return [Printable("party", tr("Party"), build, options, for_players=shared)]


def chronicle(campaign: Campaign, hero: str, night: Night | None) -> list[Printable]:
    """`hero` narrows the GM's copy alone: the players' view has no ledgers."""

    def whole(for_players: bool) -> Callable[[Order], Report]:
        whose = "" if for_players else hero
        return lambda order: chronicle_report(campaign, for_players=for_players, hero=whose, progress=order.progress)

    return [
        Printable("chronicle", tr("Chronicle"), whole(False), for_players=whole(True)),
        Printable("recap", tr("Recap for the players"), lambda _: recap_report(campaign, night)),
        Printable("players", tr("Players' copy"), whole(True)),
    ]
