"""What the battle's table knows of each character."""

from msgspec import Struct

from druzhina_core.analysis.pool_odds import BattleOdds, battle_odds
from druzhina_core.model.battle import BattleTurn, Blow, HeroRoll
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.terms import Term
from druzhina_core.rules.base.questions import FateRoll
from druzhina_core.rules.battle import armies
from druzhina_core.rules.battle.mass_battle import awaited, conduct_of, pool_of, yet_to_roll
from druzhina_gui.panels.tables.fighters import emblems
from druzhina_gui.screens.battle.bodyguards import Guard, guards_of
from druzhina_gui.screens.battle.fates import FateColumn
from druzhina_gui.screens.battle.marks import Mark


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
    side: int  # By its position.
    guards: tuple[Guard, ...]
    fate_asked: int | None  # The bodyguard whose die this row takes.
    mark: Mark


def hero_rows(
    state: Encounter,
    turn: BattleTurn | None,
    *,
    asked: int | None,
    past: int | None,
    offered: tuple[str, ...],
    fates: FateColumn,
    marks: dict[int, Mark],
) -> list[HeroRow]:
    """`past` is the number of the turn, if it is an earlier one. Whoever has bodyguards has a row to show them on."""
    sides, faces = emblems(state), fates.faces()
    rows = []
    duellists = state.duel.fighters if state.duel and not past else ()
    excused = {one.id for one in yet_to_roll(state)} - {one.id for one in awaited(state)} - {asked}
    for one in state.combatants.values():
        roll, conduct = turn.rolls.get(one.id) if turn else None, conduct_of(state, one)
        guards = guards_of(state, one, offered, faces, past)
        fate = fates.rolls.get(one.id)
        if roll or ((conduct or guards) and not past):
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
                    past=bool(past),
                    duelling=one.id in duellists and one.takes_part,
                    excused=one.id in excused,
                    odds=odds,
                    side=sides[one.side],
                    guards=guards,
                    fate_asked=fate.bodyguard if isinstance(fate, FateRoll) else None,
                    mark="" if past else marks.get(one.id, ""),
                )
            )
    return rows
