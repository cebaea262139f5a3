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
    when: tuple[str, str | bool] | None = None  # The setting that it depends on, and its choice; True is any but off.
    group: str = ""  # The heading that it is folded under. Those that tables often change have none.
    of_party: bool = False  # Only the campaign's value counts.


_SERIES, _AMBUSH, _BATTLE = "series_and_reactions", "ambush_and_joining", "mass_battle"
_FALLEN: dict[str, str] = {status: terms.STATUSES[status] for status in FALLEN}

RULE_TEXTS = (
    Setting(_SERIES, "A, R", later("Series and reactions"), from_text=True),
    Setting(_AMBUSH, "T4–T8", later("Ambush and joining"), from_text=True),
    Setting("rewards", "X", later("Experience and loot"), from_text=True),
    Setting(_BATTLE, "M, B", later("Mass battle"), from_text=True),
)
GROUPS = _BLOWS, _REACTIONS, _ABILITIES, _WOUNDS, _ARMIES, _TABLES = (
    later("Blows and series"),
    later("Parries and counterattacks"),
    later("Held abilities"),
    later("Wounds and rest"),
    later("Armies and pools"),
    later("Tables of the mass battle"),
)
_CLOCKS = {
    "gm": later("the GM decides"),
    "rounds": later("die after some rounds"),
    "rolls": later("roll against death"),
}
_RETURNS = {"turn": later("on one's own turn"), "round": later("each round")}
_BEATS = {"total": later("the attack's total"), "die": later("the attack's die")}


def _under(group: str, *settings: Setting) -> list[Setting]:
    return [one._replace(group=group) for one in settings]


SETTINGS = (
    Setting("initiative_die", "T2", later("Sides of the initiative die")),
    Setting("shared_initiative", "T2", later("Identical copies share one initiative roll")),
    Setting("hero_at_zero", "A10", later("A hero at 0 health"), choices=_FALLEN),
    Setting("others_at_zero", "A10", later("Anyone else at 0 health"), choices=_FALLEN),
    Setting("dying_clock", "A14", later("The dying on the players' side"), choices=_CLOCKS),
    Setting("dying_rounds", "A14", later("Rounds until death is proposed"), when=("dying_clock", "rounds")),
    Setting("dying_difficulty", "A14", later("Difficulty of the roll against death"), when=("dying_clock", "rolls")),
    *_under(
        _BLOWS,
        Setting("stealth_bonus", "T5", later("Bonus to a stealthy blow"), _AMBUSH),
        Setting("triple_damage_percent", "A3", later("Damage in a series of three, %"), _SERIES),
        Setting("stamina_label", "A5", later("Name of stamina points"), _SERIES, from_text=True),
        Setting("second_blow_cost", "A5", later("Cost of the second blow"), _SERIES),
        Setting("third_blow_cost", "A5", later("Cost of the third blow"), _SERIES),
        Setting("lost_balance_penalty", "A8", later("Defence lost with balance")),
    ),
    *_under(
        _REACTIONS,
        Setting("reaction_returns", "R1", later("The reaction returns"), _SERIES, _RETURNS),
        Setting("parry_against", "R3", later("A parry must beat"), _SERIES, _BEATS),
        Setting("parry_breaks_series", "A6", later("A parried blow ends the series"), _SERIES),
        Setting("critical_can_be_parried", "A7", later("A natural 20 can be parried"), _SERIES),
        Setting("ranged_can_be_parried", "S8", later("A ranged attack can be parried"), _SERIES),
        Setting("ranged_draws_counter", "S8", later("A ranged miss draws a counterattack"), _SERIES),
        Setting("ranged_counters", "S8", later("A ranged attack can be a counterattack"), _SERIES),
    ),
    *_under(
        _ABILITIES,
        Setting("hold_check", "S15", later("Check to keep holding when hurt, least difficulty"), optional=True),
        Setting("hold_skill", "S15", later("Skill of the check to keep holding"), when=("hold_check", True)),
    ),
    *_under(
        _WOUNDS,
        Setting(
            "wound_roll_penalty", "M14", later("Wound points per −1 to attacks, parries and checks"), optional=True
        ),
        Setting("wound_penalty", "M12", later("Wound points per die lost in a mass battle"), _BATTLE, optional=True),
        Setting("rest_healing", "M14", later("A rest eases each wound by"), optional=True, of_party=True),
        Setting("fatal_wound", "M9", later("One wound leaves dying at severity"), _BATTLE),
        Setting("fatal_total", "M9", later("All wounds leave dying at a sum of"), _BATTLE),
        Setting("bodyguards", "B1", later("Bodyguards take wounds"), _BATTLE, from_text=True),
    ),
    *_under(
        _ARMIES,
        Setting("tiny_pool", "M1", later("Warn if conduct leaves fewer dice than"), _BATTLE, optional=True),
        Setting("success_from", "M2", later("A pool's die succeeds from"), _BATTLE),
        Setting("ones_subtract", "M2", later("Each 1 takes a success away"), _BATTLE),
        Setting("army_loss", "M12", later("Strength that an army loses with a turn"), _BATTLE, optional=True),
    ),
)
CONDUCT_TABLE, WOUND_TABLE, LOCATION_TABLE = _under(
    _TABLES,
    Setting("conducts", "M1–M5", later("Conduct"), _BATTLE),
    Setting("wound_table", "M7", later("Wounds"), _BATTLE),
    Setting("locations", "M8", later("Location"), _BATTLE),
)


def applies(setting: Setting, rules: HouseRules) -> bool:
    if setting.needs and not getattr(rules, setting.needs):
        return False
    if not setting.when:
        return True
    field, wanted = setting.when
    return bool(getattr(rules, field) if wanted is True else getattr(rules, field) == wanted)


def in_force(rules: HouseRules, *, party: bool = False) -> list[Setting]:
    """An encounter's copy of the party's settings is never read, so they come only with `party`."""
    return [one for one in SETTINGS if applies(one, rules) and (party or not one.of_party)]


def word_setting(setting: Setting, rules: HouseRules) -> str:
    value: Any = getattr(rules, setting.field)
    if setting.choices:
        return tr(setting.choices[value])
    if setting.optional and not value:
        return tr("off")
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if setting.field == "stamina_label":
        return terms.stamina(rules)
    return (value or tr("no skill")) if isinstance(value, str) else terms.number(value)
