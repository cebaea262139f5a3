"""Exact chances before a roll, under the house rules and effects in force."""

from druzhina_core.analysis.pool_odds import MAX_POOL, BattleOdds, battle_odds, pool_successes
from druzhina_core.analysis.strike_odds import SeriesOdds, hit_chance, parry_chance, series_odds

__all__ = [
    "MAX_POOL",
    "BattleOdds",
    "SeriesOdds",
    "battle_odds",
    "hit_chance",
    "parry_chance",
    "pool_successes",
    "series_odds",
]
