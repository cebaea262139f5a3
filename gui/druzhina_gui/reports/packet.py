"""Tonight's packet: all that the GM brings to the table, in one printout."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.commands import UpdateParty
from druzhina_core.model.sheet import fold
from druzhina_core.play.attempt import attempt
from druzhina_core.play.journal import Draft
from druzhina_core.progress import Progress
from druzhina_core.rules.base.party import outdated
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import Option, Order, Printable, phase, watched
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.dates import word_day
from druzhina_gui.narration.pieces import line
from druzhina_gui.reports.chronicle import last_time
from druzhina_gui.reports.handouts import for_the_printer, one_sided
from druzhina_gui.reports.house_rules import differences
from druzhina_gui.reports.model import Block, Prose, Report, Ruled, facts
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.prep_sheet import prep_sheet


class Part(Struct, frozen=True):
    option: Option
    build: Callable[[Progress], Sequence[Report]]


def packet(campaign: Campaign) -> Printable:
    rules_printed: dict[tuple[Block, ...], str] = {}
    recalled = (Option("recap", tr("The last recap"), True), Option("secrets", tr("My entries and loose ends"), True))
    played = bool(Chronicle(campaign).nights)
    parts = [
        Part(
            Option("party", tr("Party"), bool(campaign.party.all())),
            lambda _: [party_report(campaign, with_sheets=False)],
        ),
        *(
            Part(
                Option(f"encounter{one.id}", one.title, one.status == "prep"),
                partial(_prep_sheet, campaign, one.id, rules_printed),
            )
            for one in campaign.listings()
            if one.status != "finished" and not one.archived
        ),
        Part(
            Option("hero_sheets", tr("A sheet for each hero")),
            lambda progress: party_report(campaign, for_players=True, progress=progress).parts,
        ),
    ]

    def build(order: Order) -> Report:
        rules_printed.clear()
        chosen = [part for part in parts if part.option.key in order.ticked]
        shares = (phase(order.progress, 100 * at // len(chosen), 100 * (at + 1) // len(chosen)) for at in count())
        built = {
            part.option.key: part.build(share)
            for part, share in zip(watched(chosen, order.progress), shares, strict=False)
        }
        handed_out, party = built.pop("hero_sheets", ()), list(built.pop("party", ()))
        prep_sheets = [one for some in built.values() for one in some]
        with_recap, with_secrets = (one.key in order.ticked for one in recalled)
        recap = [replace(one, handout=True) for one in _recalled(campaign, for_players=True)] if with_recap else []
        secrets = _recalled(campaign, for_players=False) if with_secrets else []
        own = [_with(party[0], _written(secrets[0]))] if party and secrets else party or secrets
        if not prep_sheets and (with_rules := own or recap):  # Each prep sheet has its own rules.
            with_rules[0] = _with(with_rules[0], differences(campaign.house_rules(), party=True))
        reports = (*recap, *own, *prep_sheets, *handed_out)
        nothing = () if reports else (Prose(line(tr("Tick what goes into the packet."))),)
        title = facts(tr("Tonight's packet"), word_day(campaign.journal.clock()))
        return for_the_printer(Report(title, "", nothing, reports), order)

    def shared(_: Order) -> Report:
        return last_time(campaign, with_recap=True, with_secrets=False)

    options = (*(recalled if played else ()), *(part.option for part in parts), one_sided())
    return Printable("packet", tr("Tonight's packet"), build, options, for_players=shared)


def _prep_sheet(
    campaign: Campaign, encounter: int, rules_printed: dict[tuple[Block, ...], str], _: Progress
) -> list[Report]:
    """With the heroes as the party has them today, which is how they will start. Nothing is saved."""
    session = campaign.open(encounter)
    state = session.state
    if not (state.combatants or state.battle.armies or state.cues or state.treasure or state.notes.strip()):
        return []
    if outdated(state, session.shelf):
        state = attempt(state, session.shelf, Draft(UpdateParty(), 0), None).state
    sheet = prep_sheet(state, rules_printed)
    party = {fold(one.sheet.name) for one in campaign.party.all().values()}
    ours = (one for one in state.combatants.values() if state.sides[one.side].players)
    if state.stage == "prep" and (apart := [one.name for one in ours if not one.member and fold(one.name) in party]):
        warning = tr("Not added from the party, so without its wounds and losses: {names}.")
        sheet = replace(sheet, blocks=(Prose(line(warning.format(names=", ".join(apart)))), *sheet.blocks))
    return [sheet]


def _recalled(campaign: Campaign, *, for_players: bool) -> list[Report]:
    """The recap and the GM's own memory never share a page. One with nothing to say takes none."""
    report = last_time(campaign, with_recap=for_players, with_secrets=not for_players)
    whose = tr("Recap for the players") if for_players else tr("GM's copy")
    return [replace(report, subtitle=whose)] if _written(report) else []


def _written(report: Report) -> list[Block]:
    return [block for block in report.blocks if not isinstance(block, Ruled)]


def _with(report: Report, more: list[Block]) -> Report:
    """Above any lines to write on, which take the rest of the page."""
    at = next((at for at, block in enumerate(report.blocks) if isinstance(block, Ruled)), len(report.blocks))
    return replace(report, blocks=(*report.blocks[:at], *more, *report.blocks[at:]))
