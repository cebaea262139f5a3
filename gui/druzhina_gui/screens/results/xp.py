"""The tables of winners, XP and gifts."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import GiveXp, SetAward, SetVictim, SetWinner
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.winners import all_winners, fell_in, wins_by_default
from druzhina_core.rules.results import rewards
from druzhina_core.rules.results.rewards import XpRow, XpShares
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import group_name
from druzhina_gui.narration.log.duel_events import duel_title
from druzhina_gui.narration.log.result_events import word_claim
from druzhina_gui.narration.pieces import Line, Part, Pill, Tick, line, muted, strong
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.screens.results.bands import Band, Bands
from druzhina_gui.theme import metrics, px
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.painting import elided
from druzhina_gui.widgets.rows.columns import Clicked, Column, Look, Typed
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView

_AWARD, _GIFTS, _TOTAL = -1, -2, -3


class Candidate(Struct, frozen=True):
    id: Hashable
    band: Band
    why: str
    won: dict[int | None, int]  # How many of them have won each duel, and under None the encounter.


def _why(state: Encounter, one: Combatant, wins: bool) -> str:
    if wins != wins_by_default(state, one):
        return tr("the GM's ruling")
    if one.reserve or one.status != "active":
        return tr("in reserve") if one.reserve else tr(terms.STATUSES[one.status])
    return "" if wins else tr("hostile to the winners")


def _kind_and_level(row: Candidate) -> str:
    sheet = row.band.first.sheet
    return f"{tr(terms.KINDS[sheet.kind])}, {tr('Lvl')} {terms.level(sheet.level)}"


def _standing(one: Combatant) -> Hashable:
    return one.side, one.status, one.reserve, one.sheet.kind, one.sheet.level


def _look(row: Candidate) -> Look:
    return "plain" if any(row.won.values()) else "dim"


def _winner_menu(row: Candidate) -> dict[str, str]:
    def verb(duel: int | None) -> str:
        return tr("Do not count as a winner") if row.won[duel] else tr("Count as a winner")

    duels = {f"duel{duel}": f"{duel_title(duel)}: {verb(duel).lower()}" for duel in row.won if duel is not None}
    return {"wins": verb(None), **duels, "name": row.band.fold_text}


class WinnersView(RowView[Candidate]):
    """A column of ticks for the encounter, and one for each duel."""

    def __init__(self, desk: Desk, redraw: Callable[[], object]) -> None:
        self.desk, self._duels, self._bands = desk, 0, Bands(desk, redraw)
        super().__init__(tr("Winners"), self._columns(0), desk.guard, look=_look, row_height=27, text_size=12)
        attach_menu(self, lambda: cell_choices(self, _winner_menu), desk.guard)

    def _columns(self, duels: int) -> list[Column[Candidate]]:
        def ticks(key: str, title: str, duel: int | None) -> Column[Candidate]:
            def wins(row: Candidate) -> bool:
                return row.won[duel] > 0

            def toggle(row: Candidate) -> bool:
                return self.desk.do(SetWinner(row.band.first.id, not wins(row), duel, row.band.ids[1:]))

            return Column(key, title, 28, lambda row: Tick(wins(row)), Clicked(toggle))

        def name(row: Candidate) -> Part:
            return row.band.title(row.won[None])

        unfold: Clicked[Candidate] = Clicked(lambda row: self._bands.toggle(row.band))
        return [
            ticks("wins", tr("Battle") if duels else "", None),
            *(ticks(f"duel{index}", duel_title(index), index) for index in range(duels)),
            Column("name", "", 160, name, unfold, stretch=1, editable=lambda row: row.band.several),
            Column("kind", "", 160, _kind_and_level),
            Column("why", "", 200, lambda row: muted(row.why), stretch=2),
        ]

    def show_state(self, state: Encounter) -> None:
        if len(state.duels) != self._duels:
            self._duels = len(state.duels)
            self.set_columns(self._columns(self._duels))
        won = {duel: {one.id for one in everyone} for duel, everyone in all_winners(state).items()}
        # One who won a duel and died later keeps the row, so that a tick taken off can be put back.
        ever_won = set[int]().union(*won.values(), *(duel.winners for duel in state.duels))
        listed = (one for one in state.combatants.values() if one.status != "dead" or one.id in ever_won)
        rows = []
        for band in self._bands.of(sorted(listed, key=lambda one: one.side), _standing):
            counts = {duel: len(ids.intersection(band.ids)) for duel, ids in won.items()}
            why = ", ".join(filter(None, dict.fromkeys(_why(state, one, one.id in won[None]) for one in band.members)))
            rows.append(Candidate(band.key, band, why, counts))
        self.set_rows(rows)

    def gist(self) -> Iterator[Part]:
        winning = (row.band for row in self.rows.rows if any(row.won.values()) and not row.band.is_open)
        return (group_name(band.members, numbers=False) for band in winning)


class XpLine(Struct, frozen=True, kw_only=True):
    id: Hashable
    title: Line
    band: Band | None = None  # The victims. The closing lines have none.
    level: str = ""
    xp: int | None = None
    shared: XpRow | None = None  # Its cells are worded only as they come into view.
    cells: dict[int, Line] = {}
    lost: str = ""


def _lost(row: XpRow | None) -> str:
    return str(row.xp) if row and row.xp and not row.each else ""


def _is_band(row: XpLine) -> bool:
    return bool(row.band and row.band.several)


def _takes_xp(row: XpLine) -> bool:
    """A band's figure is a sum."""
    return not row.band.several if row.band else row.id == _AWARD


def _xp_menu(row: XpLine) -> dict[str, str]:
    return {
        "counts": tr("Give no XP for them") if row.shared else tr("Give XP for them"),
        "xp": tr("Change the XP"),
        "source": row.band.fold_text if row.band else "",
    }


class XpGrid(RowView[XpLine]):
    """Victims down, winners across. Every cell says why it holds what it does."""

    def __init__(self, desk: Desk, redraw: Callable[[], object]) -> None:
        super().__init__(tr("Experience"), [], desk.guard, row_height=27, text_size=12)
        attach_menu(self, lambda: cell_choices(self, _xp_menu), desk.guard)
        self.desk, self._bands = desk, Bands(desk, redraw)
        self._winners: object = None

    def show_state(self, state: Encounter, xp: XpShares) -> None:
        winners = [(who, elided(state.name_of(who), metrics(11), px(100))) for who in xp.shares]
        if winners != self._winners:
            self._winners = winners
            self.set_columns(self._columns(winners))
        shared = {row.victim or _AWARD: row for row in xp.rows}

        def fate(one: Combatant) -> Hashable:
            apart = one.id in xp.shares and one.id  # A victim who is a winner too has claims like no other.
            return (
                one.sheet.level,
                one.sheet.xp_value,
                fell_in(state, one.id),
                rewards.is_fallen_ally(state, one),
                apart,
            )

        def victims(band: Band) -> XpLine:
            one, rows = band.first, [shared[who] for who in band.ids if who in shared]
            duel, amount = fell_in(state, one.id), one.sheet.xp_value * len(rows or band.members)
            title = line(
                band.title(len(rows)),
                "" if duel is None else terms.bracketed(duel_title(duel).lower()),
                line(" ", Pill(tr("ally"), "accent")) if rewards.is_fallen_ally(state, one) else "",
            )
            row = replace(rows[0], xp=amount) if rows else None
            level = terms.level(one.sheet.level)
            return XpLine(id=band.key, band=band, title=title, level=level, xp=amount, shared=row, lost=_lost(row))

        lines, award = list(map(victims, self._bands.of(rewards.fallen(state), fate))), shared.get(_AWARD)
        lines.append(
            XpLine(id=_AWARD, title=line(tr("GM's award")), xp=state.results.award, shared=award, lost=_lost(award))
        )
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
        self.show_column("lost", bool(xp.lost) or any(one.lost for one in lines[:-1]))

    def _columns(self, winners: list[tuple[int, str]]) -> list[Column[XpLine]]:
        def cell(who: int, row: XpLine) -> Part:
            return word_claim(row.shared, who) if row.shared and who in row.shared.claims else row.cells.get(who, ())

        def tick(row: XpLine) -> Part:
            return Tick(row.shared is not None) if row.band else ""

        def worth(row: XpLine) -> Part:
            return "" if row.xp is None else row.xp

        unfold: Clicked[XpLine] = Clicked(lambda row: self._bands.toggle(row.band))
        amount: Typed[XpLine] = Typed(lambda row: str(row.xp), self._save_xp)
        return [
            Column("counts", "", 28, tick, Clicked(self._count), editable=lambda row: row.band is not None),
            Column("source", tr("For whom"), 200, lambda row: row.title, unfold, stretch=2, editable=_is_band),
            Column("level", tr("Lvl"), 34, lambda row: row.level),
            Column("xp", tr("XP"), 56, worth, amount, editable=_takes_xp),
            *(Column(f"winner{who}", name, 84, partial(cell, who), stretch=1) for who, name in winners),
            Column("lost", tr("Lost"), 60, lambda row: row.lost),
        ]

    def _count(self, row: XpLine) -> None:
        if row.band:
            self.desk.do(SetVictim(row.band.first.id, row.shared is None, row.band.ids[1:]))

    def _save_xp(self, row: XpLine, text: str) -> bool:
        xp = read_whole(text, "xp_value", 0)
        return self.desk.edit(row.band.ids, xp_value=xp) if row.band else self.desk.do(SetAward(xp))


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
        attach_menu(self, lambda: cell_choices(self, lambda row: {"xp": tr("Change the XP")}), desk.guard)

    def show_state(self, state: Encounter, xp: XpShares) -> None:
        given = {gift.minion: gift.xp for gift in xp.gifts}
        rows = []
        for one in state.combatants.values():
            master = one.master
            if master is not None and rewards.may_give(state, master, one.id, xp.shares) and xp.shares[master]:
                pair = f"{state.name_of(master)} → {one.name}"
                rows.append(GiftRow(one.id, pair, given.get(one.id, 0), xp.shares[master]))
        self.set_rows(rows)
