"""The table with a row for each character in the battle."""

from msgspec import Struct

from druzhina_core.analysis.pool_odds import BattleOdds, battle_odds
from druzhina_core.model.battle import BattleTurn, Blow, HeroRoll
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import RollInBattle
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import Term
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import awaited, conduct_of, dice_in, is_tiny, pool_of, yet_to_roll
from druzhina_core.rules.battle.numbers import lacks_numbers
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import pool_size, pool_sum, signed_pool, word_verdict
from druzhina_gui.narration.pieces import Part, Pill, Text, join, line, muted, plain, strong
from druzhina_gui.narration.prompts.battle_numbers import word_lack
from druzhina_gui.narration.prompts.questions import percent
from druzhina_gui.panels.tables.fighters import SharedSelectionView
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.rows.columns import Column, Look, Picked


class HeroRow(Struct, frozen=True, kw_only=True):
    id: int
    one: Combatant
    conduct: str
    pool: tuple[Term, ...]
    roll: HeroRoll | None
    blows: tuple[Blow, ...]
    rules: HouseRules
    asked: bool
    past: bool
    duelling: bool
    excused: bool  # Has had a personal turn in this round, so the battle does not wait for them.
    odds: BattleOdds | None


def hero_rows(state: Encounter, turn: BattleTurn | None, asked: int | None, past: bool) -> list[HeroRow]:
    rows = []
    duellists = state.duel.fighters if state.duel and not past else ()
    excused = {one.id for one in yet_to_roll(state)} - {one.id for one in awaited(state)} - {asked}
    for one in state.combatants.values():
        roll, conduct = turn.rolls.get(one.id) if turn else None, conduct_of(state, one)
        if roll or (conduct and not past):
            enemy = armies.enemy_of(state, one)
            skilled = one.sheet.skill is not None
            pool = (
                roll.pool
                if roll
                else pool_of(one, conduct, enemy, state.rules)
                if conduct and enemy and skilled
                else ()
            )
            blows = tuple(blow for blow in turn.blows if blow.who == one.id) if turn else ()
            shown = roll.conduct if roll else conduct.id if conduct else ""
            will_roll = one.standing and not (roll or one.id in excused or state.battle.outcome)
            odds = battle_odds(state, one, conduct) if conduct and will_roll else None
            rows.append(
                HeroRow(
                    id=one.id,
                    one=one,
                    conduct=shown,
                    pool=pool,
                    roll=roll,
                    blows=blows,
                    rules=state.rules,
                    asked=one.id == asked,
                    past=past,
                    duelling=one.id in duellists and one.takes_part,
                    excused=one.id in excused,
                    odds=odds,
                )
            )
    return rows


def _look(row: HeroRow) -> Look:
    return "current" if row.asked else "plain" if row.one.standing or row.roll else "dim"


def _pool(row: HeroRow) -> Part:
    if not row.pool:
        return muted("—")
    working = str(row.pool[0].value) + "".join(terms.signed(term.value) for term in row.pool[1:] if term.value)
    size = Text(pool_size(dice_in(row.pool)), "bad" if is_tiny(row.pool, row.rules) else "plain", True)
    return line(size, muted(f" {working}") if any(term.value for term in row.pool[1:]) else "")


def _pool_tip(row: HeroRow) -> str:
    warning = f"\n{terms.capital(tr(terms.BREACHES['tiny_pool']))}" if is_tiny(row.pool, row.rules) else ""
    return plain(pool_sum(row.pool)) + warning if row.pool else ""


def _word_odds(odds: BattleOdds) -> str:
    return tr("pass {passes} · wound {wound}").format(passes=percent(odds.passes), wound=percent(odds.any_wound))


def _word_falling(odds: BattleOdds) -> str:
    return tr("falls {chance}").format(chance=percent(odds.dying))


def _conduct(row: HeroRow) -> Part:
    return line(terms.conduct(row.conduct, row.rules), "" if row.roll else muted(" ▾"))


def _faces(row: HeroRow) -> Part:
    if row.roll:
        return arithmetic.tight_faces(row.roll.faces, row.rules, 8)
    if row.excused:
        return muted(tr("has had a turn in the fight"))
    if lacks_numbers(row.one.sheet):
        return Text(word_lack(row.one.sheet), "accent")
    return muted(_word_odds(row.odds)) if row.odds else ""


def _result(row: HeroRow) -> Part:
    if row.roll is None:
        return muted(_word_falling(row.odds)) if row.odds else ""
    verdict = row.roll.verdict
    if not verdict.passed:
        return strong(tr("failure"), "bad")
    bonus = Pill(signed_pool(verdict.army_bonus), "good") if verdict.army_bonus else ""
    return line(strong(f"✓ {verdict.successes} ", "good"), bonus)


def _result_tip(row: HeroRow) -> str:
    return plain(word_verdict(row.roll.verdict)) if row.roll else ""


def _wounds(row: HeroRow) -> Part:
    """This turn's wounds, and where each went; otherwise those that the character carries."""
    one = row.one
    pills = [Pill(tr(terms.STATUSES[one.status]), "bad")] if one.status != "active" and not row.past else []
    if row.duelling:
        pills.append(Pill(tr("in a duel"), "accent"))
    if one.shielded and not row.past:
        pills.append(Pill(tr("took a wound"), "bad"))
    unsettled = row.roll.verdict.wounds - len(row.blows) if row.roll else 0
    pills += [Pill("?", "accent")] * max(0, unsettled)
    for blow in row.blows:
        if blow.bodyguard is not None:
            pills.append(Pill(f"→ {blow.bodyguard}"))
        elif not blow.severity:
            pills.append(Pill(tr("armour")))
        elif row.past:
            pills.append(Pill(f"{terms.location(blow.location)} {blow.severity}", "bad"))
    if not row.past:
        pills += [Pill(terms.wound(wound), "bad") for wound in reversed(one.wounds)]
    return join(" ", pills)


class HeroesView(SharedSelectionView[HeroRow]):
    def __init__(self, desk: Desk) -> None:
        conduct: Picked[HeroRow] = Picked(
            self._conducts, lambda row: [("conduct", row.conduct)], self._set, one_click=True
        )
        columns: list[Column[HeroRow]] = [
            Column("name", tr("Character"), 116, lambda row: Text(row.one.name, bold=row.asked), stretch=1),
            Column("conduct", tr("Conduct"), 146, _conduct, conduct, editable=lambda row: not row.past),
            Column("pool", tr("Pool"), 122, _pool, tip=_pool_tip),
            Column("faces", tr("Odds, then dice"), 176, _faces),
            Column("result", tr("Result"), 86, _result, tip=_result_tip),
            Column("wounds", tr("Wounds"), 110, _wounds, stretch=4),
        ]
        empty = tr("Nobody takes part yet. Press Ins to add a hero, or pick one under “Take part”.")
        super().__init__(
            desk, tr("Characters in the battle"), columns, look=_look, empty=empty, row_height=26, text_size=12
        )
        self.on_digit = self._start_roll

    def _conducts(self, row: HeroRow) -> Options:
        state = self.desk.state
        options: list[tuple[str, tuple[str, object]]] = []
        for conduct in state.rules.conducts:
            odds = battle_odds(state, row.one, conduct)
            chances = f"  —  {_word_odds(odds)} · {_word_falling(odds)}" if odds else ""
            options.append((terms.describe_conduct(conduct) + chances, ("conduct", conduct.id)))
        options.append((tr("stays out of the battle"), ("conduct", "")))
        if len(state.battle.armies) > 2:
            for army in state.battle.armies.values():
                hostile = state.at_odds(army.side, row.one.side)
                text = tr("fights against: {army}") if hostile else tr("fights for: {army}")
                options.append((text.format(army=army.name), ("enemy" if hostile else "army", army.id)))
        return options

    def _set(self, row: HeroRow, change: tuple[str, object]) -> bool:
        return self.desk.edit(self.desk.selection if row.id in self.desk.selection else [row.id], **dict([change]))

    def _start_roll(self, digit: str) -> bool:
        """With nothing asked, typing dice on a row opens that row's roll. The digit goes on to the strip."""
        if self.desk.pending is None and self.desk.state.battle.under_way and self.desk.selection:
            self.desk.do(RollInBattle(self.desk.selection[:1]))
        return False
