"""A sheet as a stat block, for the screen and for paper."""

from collections.abc import Callable, Container
from typing import NamedTuple

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import Costs, Resource, amount_of
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.sheet_fields import NUMBER_FIELDS, SHEET_FIELDS
from druzhina_core.model.terms import total
from druzhina_core.rules.base.modifiers import defence_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_line, word_defences, word_skills
from druzhina_gui.narration.labels.resources import word_left, word_refill
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import Line, Part, join, line, muted, strong

# Beside a block in an encounter stand the tables of the fight and the battle, which have these.
IN_COLUMNS = ("initiative", "max_stamina", "skill", "armour")


class Stats(NamedTuple):
    """Health, level and XP are not among the numbers: wherever a block stands, they have places of their own."""

    numbers: dict[str, tuple[str, str]]  # A name and a value, by the field.
    skills: str
    defences: str
    abilities: list[Line]  # In the sheet's order. They are shown in that of `sections_of`.
    rules: HouseRules


class Section(NamedTuple):
    heading: Line  # May be empty.
    abilities: list[int]  # Their indexes on the sheet.


def stats_of(sheet: Sheet, rules: HouseRules, user: Combatant | None = None, without: Container[str] = ()) -> Stats:
    """With a user, the defence and the uses that they have now."""
    values = {key: getattr(sheet, key) for key in NUMBER_FIELDS if key not in ("max_health", "xp_value")}
    values["defence"] = total(defence_of(user)) if user else sheet.defence
    values["parry"] = sheet.parry if sheet.trained else None
    unused = switched_off(rules)
    numbers = {
        key: (
            terms.stamina(rules) if key == "max_stamina" else terms.field_name(key),
            terms.signed(value) if SHEET_FIELDS[key].kind == "signed" else terms.number(value),
        )
        for key, value in values.items()
        if value is not None and key not in unused and key not in without
    }
    abilities = [ability_line(ability, rules, user, headed=True) for ability in sheet.abilities]
    return Stats(numbers, word_skills(sheet), word_defences(sheet), abilities, rules)


def _in_words(resource: Resource, left: int) -> str:
    return word_left(left, resource.maximum)


def sections_of(sheet: Sheet, spent: Costs = (), track: Callable[[Resource, int], Part] = _in_words) -> list[Section]:
    """The resources and the abilities of one's own turn, and then those for between turns, under what they spend.

    `track` shows what is left of a resource.
    """

    def heading(resources: list[Resource], when: str = "") -> Line:
        refills = [word_refill(one) for one in resources]
        tracks = (
            line(
                strong(one.name),
                "\u00a0",
                track(one, sheet.left(one.name, spent)),
                # Neighbours that refill alike, as slots do, say so once.
                "" if refills[at + 1 : at + 2] == [refills[at]] else muted(f" {phrase(', ', when, refills[at])}"),
            )
            for at, one in enumerate(resources)
        )
        return join(" · ", tracks)

    usual: list[int] = []
    deeds: dict[Resource | None, list[int]] = {}
    for index, ability in enumerate(sheet.abilities):
        spends = next((one for one in sheet.resources if amount_of(ability.costs, one.name)), None)
        (deeds.setdefault(spends, []) if ability.when == "between" else usual).append(index)
    between = tr("between turns")
    return [
        Section(heading([one for one in sheet.resources if one not in deeds]), usual),
        *(
            Section(heading([one], between) if one else line(strong(terms.capital(between))), indexes)
            for one, indexes in deeds.items()
        ),
    ]


def short_block(sheet: Sheet, rules: HouseRules) -> list[Line]:
    """Enough to play a summoned creature."""
    stats = stats_of(sheet, rules, without=IN_COLUMNS)
    numbers = (f"{name.lower()} {value}" for name, value in ((tr("Health"), sheet.max_health), *stats.numbers.values()))
    lines = [line(strong(sheet.name), muted(": " + phrase("; ", ", ".join(numbers), stats.skills, stats.defences)))]
    for heading, indexes in sections_of(sheet):
        lines += filter(None, (heading, *(stats.abilities[index] for index in indexes)))
    return lines


def switched_off(rules: HouseRules) -> set[str]:
    return {key for key, field in SHEET_FIELDS.items() if field.rule and not getattr(rules, field.rule)}


def word_level(sheet: Sheet) -> str:
    return f"{tr('Lvl')} {terms.level(sheet.level)}"
