"""The tables of winners, XP and gifts."""

from functools import partial

from msgspec import Struct

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import GiveXp, SetAward, SetVictim, SetWinner
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules import rewards
from druzhina_core.rules.rewards import XpShares
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Line, Marker, Part, Pill, Tick, line, muted, strong
from druzhina_gui.narration.result_events import word_claim
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.theme import metrics, px
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.painting import elided
from druzhina_gui.widgets.rows.columns import Clicked, Column, Typed
from druzhina_gui.widgets.rows.view import RowView

_AWARD, _GIFTS, _TOTAL = -1, -2, -3


class Candidate(Struct, frozen=True):
    id: int
    one: Combatant
    emblem: int
    wins: bool
    why: str


def _why(state: Encounter, one: Combatant, wins: bool) -> str:
    if wins != rewards.wins_by_default(state, one):
        return tr("the GM's ruling")
    if one.reserve or one.status != "active":
        return tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
    return "" if wins else tr("hostile to the winners")


class WinnersView(RowView[Candidate]):
    def __init__(self, desk: Desk) -> None:
        columns: list[Column[Candidate]] = [
            Column(
                "wins",
                "",
                28,
                lambda row: Tick(row.wins),
                Clicked(lambda row: desk.do(SetWinner(row.id, not row.wins))),
            ),
            Column("name", "", 160, lambda row: line(Marker(row.emblem), row.one.name), stretch=1),
            Column(
                "kind",
                "",
                160,
                lambda row: f"{tr(terms.KINDS[row.one.sheet.kind])}, {tr('Lvl')} {terms.level(row.one.sheet.level)}",
            ),
            Column("why", "", 200, lambda row: muted(row.why), stretch=2),
        ]
        super().__init__(
            tr("Winners"),
            columns,
            desk.guard,
            look=lambda row: "plain" if row.wins else "dim",
            row_height=25,
            text_size=12,
        )
        self.horizontalHeader().hide()

    def show_state(self, state: Encounter) -> None:
        winners, emblem = {one.id for one in rewards.winners(state)}, emblems(state)
        living = sorted(
            (one for one in state.combatants.values() if one.status != "dead" or one.id in winners),
            key=lambda one: one.side,
        )
        self.set_rows(
            [
                Candidate(one.id, one, emblem[one.side], one.id in winners, _why(state, one, one.id in winners))
                for one in living
            ]
        )


class XpLine(Struct, frozen=True, kw_only=True):
    id: int  # A victim, or one of the closing lines.
    title: Line
    counts: bool | None = None
    level: str = ""
    xp: int | None = None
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
            cells = {who: line(word_claim(row, who)) for who in row.claims} if row else {}
            return XpLine(
                id=key,
                title=title,
                counts=counts,
                level=level,
                xp=amount,
                cells=cells,
                lost=str(amount) if row and amount and not row.each else "",
            )

        lines = []
        for one in rewards.fallen(state):
            title = line(one.name, line(" ", Pill(tr("ally"), "accent")) if rewards.is_fallen_ally(state, one) else "")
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
        lines.append(
            XpLine(
                id=_TOTAL, title=line(strong(tr("Total, rounded down"))), xp=xp.total, cells=totals, lost=str(xp.lost)
            )
        )
        self.set_rows(lines)

    def _columns(self, winners: list[tuple[int, str]]) -> list[Column[XpLine]]:
        def cell(who: int, row: XpLine) -> Part:
            return row.cells.get(who, ())

        counts: Clicked[XpLine] = Clicked(lambda row: self.desk.do(SetVictim(row.id, not row.counts)))
        amount: Typed[XpLine] = Typed(lambda row: str(row.xp), self._save_xp)
        return [
            Column(
                "counts",
                "",
                28,
                lambda row: "" if row.counts is None else Tick(row.counts),
                counts,
                editable=lambda row: row.id > 0,
            ),
            Column("source", tr("For whom"), 176, lambda row: row.title, stretch=2),
            Column("level", tr("Lvl"), 34, lambda row: row.level),
            Column(
                "xp",
                tr("XP"),
                56,
                lambda row: "" if row.xp is None else row.xp,
                amount,
                editable=lambda row: row.id >= _AWARD,
            ),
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
        columns: list[Column[GiftRow]] = [
            Column("pair", "", 280, lambda row: row.pair),
            Column("xp", "", 70, lambda row: strong(row.xp), amount),
            Column(
                "hint",
                "",
                200,
                lambda row: muted(tr("of {share}; double-click to change").format(share=row.share)),
                stretch=1,
            ),
        ]
        super().__init__(tr("Gifts to minions"), columns, desk.guard, row_height=25, text_size=12)
        self.horizontalHeader().hide()

    def show_state(self, state: Encounter, xp: XpShares) -> None:
        given = {gift.minion: gift.xp for gift in xp.gifts}
        self.set_rows(
            [
                GiftRow(
                    one.id, f"{state.name_of(one.master)} → {one.name}", given.get(one.id, 0), xp.shares[one.master]
                )
                for one in state.combatants.values()
                if one.master is not None and rewards.may_give(state, one.master, one.id, xp.shares)
            ]
        )
