"""A summary's tables of XP: who got how much for whom. Copies share a row or a column."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.winners import all_winners
from druzhina_core.rules.results.rewards import XpRow, XpShares
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import alike, group_name
from druzhina_gui.narration.log.duel_events import duel_title
from druzhina_gui.narration.log.result_events import word_claim, word_share, word_source
from druzhina_gui.narration.pieces import Part, line, plain, strong
from druzhina_gui.reports.model import Grid, grid

_MOST_COLUMNS = 7


def xp_tables(state: Encounter, xp: XpShares) -> list[Grid]:
    """Victims against winners while the winners fit across the page, and otherwise a list of each."""
    if not (xp.rows and xp.shares):
        return []
    sources, winners = _sources(state, xp), _winners(state, xp)
    columns = [(tr("For whom"), 28), (tr("Lvl"), 5), (tr("XP"), 8)]
    total: list[Part] = [strong(tr("Total")), "", xp.total]
    if len(winners) > _MOST_COLUMNS:
        shared = ([*cells, row.sharers, word_share(row.each)] for cells, row in sources)
        return [
            grid([*columns, (tr("Shared among"), 12), (tr("To each"), 12)], [*shared, [*total, "", ""]]),
            _earnings(winners, xp),
        ]
    firsts = [group[0].id for group in winners]
    rows = [[*cells, *(word_claim(row, who) for who in firsts)] for cells, row in sources]
    if xp.gifts:
        rows.append([tr("Gifts to minions"), "", "", *(_gift(xp, who) for who in firsts)])
    rows.append([*total, *(strong(xp.totals[who]) for who in firsts)])
    return [grid([*columns, *((_title(group), 16) for group in winners)], rows)]


def _title(group: Sequence[Combatant]) -> str:
    name = f"{plain(group_name(group, numbers=False))} ({terms.level(group[0].sheet.level)})"
    return f"{name}, {tr('each')}" if group[1:] else name


def _gift(xp: XpShares, who: int) -> str:
    return terms.signed(change) if (change := xp.totals[who] - xp.shares[who]) else ""


def _zombie(one: Combatant, xp: XpShares) -> int | None:
    """One who is both a victim and a winner is like no other."""
    return one.id if one.raised_from is not None and one.id in xp.shares else None


def _sources(state: Encounter, xp: XpShares) -> list[tuple[list[Part], XpRow]]:
    """The first cells of each line, and a row with the XP of all its victims."""
    rows = {row.victim: row for row in xp.rows}
    victims = (state.combatants[who] for who in rows if who is not None)
    sources: list[tuple[list[Part], XpRow]] = []
    for group in alike(victims, lambda one: (one.sheet.level, one.sheet.xp_value, rows[one.id].duel, _zombie(one, xp))):
        row = replace(rows[group[0].id], xp=sum(one.sheet.xp_value for one in group))
        duel = "" if row.duel is None else f" ({duel_title(row.duel).lower()})"
        sources.append(([line(group_name(group, numbers=False), duel), terms.level(group[0].sheet.level), row.xp], row))
    if award := rows.get(None):
        sources.append(([word_source(award, state), "", award.xp], award))
    return sources


def _winners(state: Encounter, xp: XpShares) -> list[list[Combatant]]:
    """Grouped by all that decides a claim."""
    won = [{one.id for one in everyone} for everyone in all_winners(state).values()]
    return alike(
        (state.combatants[who] for who in xp.shares),
        lambda one: (
            one.sheet.level,
            one.sheet.kind,
            xp.totals[one.id],
            _zombie(one, xp),
            *(one.id in ids for ids in won),
        ),
    )


def _earnings(winners: list[list[Combatant]], xp: XpShares) -> Grid:
    def row(group: list[Combatant]) -> list[Part]:
        one = group[0]
        total = line(strong(xp.totals[one.id]), terms.bracketed(_gift(xp, one.id)))
        return [group_name(group), terms.level(one.sheet.level), tr(terms.KINDS[one.sheet.kind]), total]

    return grid([(tr("Winners"), 28), (tr("Lvl"), 5), (tr("Kind"), 20), (tr("To each"), 12)], map(row, winners))
