"""Each house rule's name, its rule, and whether its default comes from a rule text."""

from typing import Any, NamedTuple

from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.house_rules import HouseRules
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms


class Setting(NamedTuple):
    field: str
    rule: str
    label: str
    needs: str = ""  # The rule text that it belongs to.
    choices: dict[str, str] | None = None
    from_text: bool = False
    optional: bool = False  # A number that switches its rule off at 0.


_SERIES, _AMBUSH, _BATTLE = "series_and_reactions", "ambush_and_joining", "mass_battle"
_FALLEN: dict[str, str] = {status: terms.STATUSES[status] for status in FALLEN}

RULE_TEXTS = (
    Setting(_SERIES, "A, R", later("Series and reactions"), from_text=True),
    Setting(_AMBUSH, "T4–T8", later("Ambush and joining"), from_text=True),
    Setting("rewards", "X", later("Experience and loot"), from_text=True),
    Setting(_BATTLE, "M, B", later("Mass battle"), from_text=True),
)
SETTINGS = (
    Setting("initiative_die", "T2", later("Sides of the initiative die")),
    Setting("shared_initiative", "T2", later("Identical copies share one initiative roll")),
    Setting("stealth_bonus", "T5", later("Bonus to a stealthy blow"), _AMBUSH),
    Setting("triple_damage_percent", "A3", later("Damage in a series of three, %"), _SERIES),
    Setting("stamina_label", "A5", later("Name of stamina points"), _SERIES, from_text=True),
    Setting("second_blow_cost", "A5", later("Cost of the second blow"), _SERIES),
    Setting("third_blow_cost", "A5", later("Cost of the third blow"), _SERIES),
    Setting("parry_breaks_series", "A6", later("A parried blow ends the series"), _SERIES),
    Setting("critical_can_be_parried", "A7", later("A natural 20 can be parried"), _SERIES),
    Setting("lost_balance_penalty", "A8", later("Defence lost with balance")),
    Setting("hero_at_zero", "A10", later("A hero at 0 health"), choices=_FALLEN),
    Setting("others_at_zero", "A10", later("Anyone else at 0 health"), choices=_FALLEN),
    Setting(
        "reaction_returns",
        "R1",
        later("The reaction returns"),
        _SERIES,
        {"turn": later("on one's own turn"), "round": later("each round")},
    ),
    Setting(
        "parry_against",
        "R3",
        later("A parry must beat"),
        _SERIES,
        {"total": later("the attack's total"), "die": later("the attack's die")},
    ),
    Setting("ranged_draws_counter", "S8", later("A ranged miss draws a counterattack"), _SERIES),
    Setting("ranged_counters", "S8", later("A ranged attack can be a counterattack"), _SERIES),
    Setting("ranged_can_be_parried", "S8", later("A ranged attack can be parried"), _SERIES),
    Setting("tiny_pool", "M1", later("Warn if conduct leaves fewer dice than"), _BATTLE, optional=True),
    Setting("success_from", "M2", later("A pool's die succeeds from"), _BATTLE),
    Setting("ones_subtract", "M2", later("Each 1 takes a success away"), _BATTLE),
    Setting("fatal_wound", "M9", later("One wound leaves dying at severity"), _BATTLE),
    Setting("fatal_total", "M9", later("All wounds leave dying at a sum of"), _BATTLE),
    Setting("army_loss", "M12", later("House rule: Strength lost with a turn"), _BATTLE, optional=True),
    Setting("wound_penalty", "M12", later("House rule: wound points per lost die"), _BATTLE, optional=True),
    Setting("bodyguards", "B1", later("Bodyguards take wounds"), _BATTLE, from_text=True),
)


def in_force(rules: HouseRules) -> list[Setting]:
    return [setting for setting in SETTINGS if not setting.needs or getattr(rules, setting.needs)]


def word_setting(setting: Setting, rules: HouseRules) -> str:
    value: Any = getattr(rules, setting.field)
    if setting.choices:
        return tr(setting.choices[value])
    if setting.optional and not value:
        return tr("off")
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return terms.stamina(rules) if setting.field == "stamina_label" else terms.number(value)
