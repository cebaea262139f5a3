"""What happened in an encounter."""

from collections.abc import Iterator

from druzhina_core.play.session import Session
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import line, plain
from druzhina_gui.narration.skirmish_events import word_ending
from druzhina_gui.narration.story import narrate
from druzhina_gui.reports.model import Block, Grid, Heading, Prose, Report


def summary(session: Session, *, with_log: bool) -> Report:
    state = session.state
    outcome = word_ending(state.ending, state) if state.ending else f"{terms.capital(tr(terms.STAGES[state.stage]))}."
    blocks: list[Block] = [Prose(line(outcome))]
    for side in state.sides.values():
        rows = tuple(
            (
                line(one.name),
                line(tr(terms.STATUSES[one.status])),
                line(f"{one.health} / {one.sheet.max_health}"),
            )
            for one in state.members(side.id)
        )
        blocks += [Heading(side.name), Grid((tr("Name"), tr("Status"), tr("Health")), (3, 2, 1), rows)]
    if with_log:
        blocks += [Heading(tr("Log")), *_log(session)]
    return Report(state.title, plural("{n} round", "{n} rounds", state.round), tuple(blocks))


def _log(session: Session) -> Iterator[Block]:
    for position in range(session.head):
        events = list(session.history.events(position, position + 1))
        if events and events[-1][2].stage != "prep":
            for paragraph in narrate(events):
                yield (
                    Heading(plain(paragraph.line), minor=True)
                    if paragraph.layout == "heading"
                    else Prose(paragraph.line, small=True)
                )
