"""The tables of winners, XP and gifts."""

from functools import partial

from msgspec import Struct

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import GiveXp, SetAward, SetVictim, SetWinner
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.winners import all_winners, fell_in, wins_by_default
from druzhina_core.rules.results import rewards
from druzhina_core.rules.results.rewards import XpRow, XpShares
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.duel_events import duel_title
from druzhina_gui.narration.log.result_events import word_claim
from druzhina_gui.narration.pieces import Line, Marker, Part, Pill, Tick, line, muted, strong
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.theme import metrics, px
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.painting import elided
from druzhina_gui.widgets.rows.columns import Clicked, Column, Look, Typed
from druzhina_gui.widgets.rows.view import RowView

_AWARD, _GIFTS, _TOTAL = -1, -2, -3


class Candidate(Struct, frozen=True):
    id: int
    one: Combatant
    emblem: int
    wins: bool
    why: str
    duels: frozenset[int]  # Those that they have won.


def _why(state: Encounter, one: Combatant, wins: bool) -> str:
    if wins != wins_by_default(state, one):
        return tr("the GM's ruling")
    if one.reserve or one.status != "active":
        return tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
    return "" if wins else tr("hostile to the winners")


def _kind_and_level(row: Candidate) -> str:
    return f"{tr(terms.KINDS[row.one.sheet.kind])}, {tr('Lvl')} {terms.level(row.one.sheet.level)}"


def _look(row: Candidate) -> Look:
    return "plain" if row.wins or row.duels else "dim"


class WinnersView(RowView[Candidate]):
    """A column of ticks for the encounter, and one for each duel."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self._duels = desk, 0
        super().__init__(tr("Winners"), self._columns(0), desk.guard, look=_look, row_height=25, text_size=12)

    def _columns(self, duels: int) -> list[Column[Candidate]]:
        def ticks(key: str, title: str, duel: int | None) -> Column[Candidate]:
            def wins(row: Candidate) -> bool:
                return row.wins if duel is None else duel in row.duels

            toggle: Clicked[Candidate] = Clicked(lambda row: self.desk.do(SetWinner(row.id, not wins(row), duel)))
            return Column(key, title, 28, lambda row: Tick(wins(row)), toggle)

        return [
            ticks("wins", tr("Battle") if duels else "", None),
            *(ticks(f"duel{index}", duel_title(index), index) for index in range(duels)),
            Column("name", "", 160, lambda row: line(Marker(row.emblem), row.one.name), stretch=1),
            Column("kind", "", 160, _kind_and_level),
            Column("why", "", 200, lambda row: muted(row.why), stretch=2),
        ]

    def show_state(self, state: Encounter) -> None:
        if len(state.duels) != self._duels:
            self._duels = len(state.duels)
            self.set_columns(self._columns(self._duels))
        won = {duel: {one.id for one in everyone} for duel, everyone in all_winners(state).items()}
        emblem, rows = emblems(state), []
        for one in sorted(state.combatants.values(), key=lambda one: one.side):
            wins = one.id in won[None]
            duels = frozenset(duel for duel in range(self._duels) if one.id in won[duel])
            # One who won a duel and died later keeps the row, so that a tick taken off can be put back.
            if one.status != "dead" or wins or duels or any(one.id in duel.winners for duel in state.duels):
                rows.append(Candidate(one.id, one, emblem[one.side], wins, _why(state, one, wins), duels))
        self.set_rows(rows)


class XpLine(Struct, frozen=True, kw_only=True):
    id: int  # A victim, or one of the closing lines.
    title: Line
    counts: bool | None = None
    level: str = ""
    xp: int | None = None
    shared: XpRow | None = None  # Its cells are worded only as they come into view.
    cells: dict[int, Line] = {}
    lost: str = ""


class XpGrid(RowView[XpLine]):
    """Victims down, winners across. Every cell says why it holds what it does."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Experience"), [], desk.guard, row_height=25, text_size=12)
        self.desk = desk
        self._winners: object = None

    def show_state(self, state: Encounter, xp: XpShares) -> None:
        winners = [(who, elided(state.name_of(who), metrics(11), px(100))) for who in xp.shares]
        if winners != self._winners:
            self._winners = winners
            self.set_columns(self._columns(winners))
        shared = {row.victim or _AWARD: row for row in xp.rows}

        def source(key: int, title: Line, counts: bool | None, level: str, amount: int) -> XpLine:
            row = shared.get(key)
            lost = str(amount) if row and amount and not row.each else ""
            return XpLine(id=key, title=title, counts=counts, level=level, xp=amount, shared=row, lost=lost)

        lines = []
        for one in rewards.fallen(state):
            duel = fell_in(state, one.id)
            title = line(
                one.name,
                "" if duel is None else terms.bracketed(duel_title(duel).lower()),
                line(" ", Pill(tr("ally"), "accent")) if rewards.is_fallen_ally(state, one) else "",
            )
            lines.append(source(one.id, title, one.id in shared, terms.level(one.sheet.level), one.sheet.xp_value))
        lines.append(source(_AWARD, line(tr("GM's award")), None, "", state.results.award))
        if xp.gifts:
            moved = {
                who: line(terms.signed(total - xp.shares[who]))
                for who, total in xp.totals.items()
                if total != xp.shares[who]
            }
            lines.append(XpLine(id=_GIFTS, title=line(tr("Gifts to minions")), cells=moved))
        totals = {who: line(strong(total)) for who, total in xp.totals.items()}
        title = line(strong(tr("Total, rounded down")))
        lines.append(XpLine(id=_TOTAL, title=title, xp=xp.total, cells=totals, lost=str(xp.lost)))
        self.set_rows(lines)

    def _columns(self, winners: list[tuple[int, str]]) -> list[Column[XpLine]]:
        def cell(who: int, row: XpLine) -> Part:
            return word_claim(row.shared, who) if row.shared and who in row.shared.claims else row.cells.get(who, ())

        def tick(row: XpLine) -> Part:
            return "" if row.counts is None else Tick(row.counts)

        def worth(row: XpLine) -> Part:
            return "" if row.xp is None else row.xp

        counts: Clicked[XpLine] = Clicked(lambda row: self.desk.do(SetVictim(row.id, not row.counts)))
        amount: Typed[XpLine] = Typed(lambda row: str(row.xp), self._save_xp)
        return [
            Column("counts", "", 28, tick, counts, editable=lambda row: row.id > 0),
            Column("source", tr("For whom"), 176, lambda row: row.title, stretch=2),
            Column("level", tr("Lvl"), 34, lambda row: row.level),
            Column("xp", tr("XP"), 56, worth, amount, editable=lambda row: row.id >= _AWARD),
            *(Column(f"winner{who}", name, 84, partial(cell, who), stretch=1) for who, name in winners),
            Column("lost", tr("Lost"), 60, lambda row: row.lost),
        ]

    def _save_xp(self, row: XpLine, text: str) -> bool:
        xp = read_whole(text, "xp_value", 0)
        return self.desk.do(SetAward(xp)) if row.id == _AWARD else self.desk.edit([row.id], xp_value=xp)


class GiftRow(Struct, frozen=True):
    id: int
    pair: str
    xp: int
    share: int


class GiftsView(RowView[GiftRow]):
    def __init__(self, desk: Desk) -> None:
        amount: Typed[GiftRow] = Typed(
            lambda row: str(row.xp), lambda row, text: desk.do(GiveXp(row.id, read_whole(text, "amount", 0)))
        )
        hint = tr("of {share}; double-click to change")
        columns: list[Column[GiftRow]] = [
            Column("pair", "", 280, lambda row: row.pair),
            Column("xp", "", 70, lambda row: strong(row.xp), amount),
            Column("hint", "", 200, lambda row: muted(hint.format(share=row.share)), stretch=1),
        ]
        super().__init__(tr("Gifts to minions"), columns, desk.guard, row_height=25, text_size=12)

    def show_state(self, state: Encounter, xp: XpShares) -> None:
        given = {gift.minion: gift.xp for gift in xp.gifts}
        rows = []
        for one in state.combatants.values():
            master = one.master
            if master is not None and rewards.may_give(state, master, one.id, xp.shares) and xp.shares[master]:
                pair = f"{state.name_of(master)} → {one.name}"
                rows.append(GiftRow(one.id, pair, given.get(one.id, 0), xp.shares[master]))
        self.set_rows(rows)
