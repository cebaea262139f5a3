"""Tonight's packet: all that the GM brings to the table, in one printout."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.commands import UpdateParty
from druzhina_core.play.attempt import attempt
from druzhina_core.play.journal import Draft
from druzhina_core.rules.party import outdated
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import Option, Order, Printable, watched
from druzhina_gui.i18n import tr
from druzhina_gui.narration.dates import word_day
from druzhina_gui.narration.pieces import line
from druzhina_gui.reports.chronicle import recap_report
from druzhina_gui.reports.house_rules import differences
from druzhina_gui.reports.model import Block, Prose, Report, Ruled, facts
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.prep_sheet import prep_sheet


class Part(Struct, frozen=True):
    option: Option
    build: Callable[[], Report]


def packet(campaign: Campaign) -> Printable:
    rules_printed: dict[tuple[Block, ...], str] = {}
    played = bool(Chronicle(campaign).nights)
    parts = [
        *([Part(Option("recap", tr("The last recap"), True), partial(recap_report, campaign))] if played else []),
        Part(Option("party", tr("Party"), bool(campaign.party.all())), partial(party_report, campaign)),
        *(
            Part(
                Option(f"encounter{one.id}", one.title, one.status == "prep"),
                partial(_prep_sheet, campaign, one.id, rules_printed),
            )
            for one in campaign.listings()
            if one.status != "finished" and not one.archived
        ),
    ]

    def build(order: Order) -> Report:
        rules_printed.clear()
        chosen = [part for part in parts if part.option.key in order.ticked]
        reports = [part.build() for part in watched(chosen, order.progress)]
        if reports and not any(key.startswith("encounter") for key in order.ticked):  # Each has its own rules.
            reports[-1] = _with_rules(reports[-1], differences(campaign.house_rules()))
        nothing = () if reports else (Prose(line(tr("Tick what goes into the packet."))),)
        return Report(facts(tr("Tonight's packet"), word_day(campaign.journal.clock())), "", nothing, tuple(reports))

    return Printable("packet", tr("Tonight's packet"), build, tuple(part.option for part in parts))


def _prep_sheet(campaign: Campaign, encounter: int, rules_printed: dict[tuple[Block, ...], str]) -> Report:
    """With the heroes as the party has them today, which is how they will start. Nothing is saved."""
    session = campaign.open(encounter)
    state = session.state
    if outdated(state, session.shelf):
        state = attempt(state, session.shelf, Draft(UpdateParty(), 0), None).state
    return prep_sheet(state, rules_printed)


def _with_rules(report: Report, rules: list[Block]) -> Report:
    """Above any lines to write on, which take the rest of the page."""
    at = next((at for at, block in enumerate(report.blocks) if isinstance(block, Ruled)), len(report.blocks))
    return replace(report, blocks=(*report.blocks[:at], *rules, *report.blocks[at:]))
