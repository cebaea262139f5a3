"""Everything needed to run the encounter on paper."""

from msgspec.structs import replace

from druzhina_core.model.ability import Ability, Condition
from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import counted
from druzhina_core.rules import armies, bodyguards
from druzhina_core.rules.costs import uses_left
from druzhina_core.rules.mass_battle import conduct_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.abilities import ability_line, word_condition, word_defences, word_length, word_skills
from druzhina_gui.narration.battle_events import pool_size, signed_pool
from druzhina_gui.narration.cues import word_moment
from druzhina_gui.narration.pieces import Part, Text, join, line, muted, strong
from druzhina_gui.narration.result_events import word_items
from druzhina_gui.narration.settings import RULE_TEXTS, in_force, word_setting
from druzhina_gui.reports.model import Block, Prose, Report, grid, section

BOX = "□"
SPENT = "■"
_MOST_BOXES = 60


def prep_sheet(state: Encounter) -> Report:
    blocks: list[Block] = [Prose(line(state.notes.strip()))] if state.notes.strip() else []
    cues = (
        (f"{BOX} {word_moment(cue, state)}", cue.text, ", ".join(map(state.name_of, cue.brings)))
        for cue in state.cues.values()
    )
    blocks += section(tr("Cues"), grid([(tr("When"), 26), (tr("What happens"), 48), (tr("Brings"), 26)], cues))
    columns = [(tr("Init."), 9), (tr("Name"), 17), (tr("Stats"), 48), (tr("Health"), 26)]
    for side in state.sides.values():
        objective = Prose(line(side.objective and tr("Objective: {text}").format(text=side.objective)), small=True)
        blocks += section(side.name, objective, grid(columns, (_fighter(state, one) for one in state.members(side.id))))
    blocks += _conditions(state)
    with_battle = state.rules.mass_battle and bool(state.battle.armies)
    if with_battle:
        blocks += _battle(state)
    rules = state.rules if with_battle else replace(state.rules, mass_battle=False)
    return Report(state.title, tr("Prep sheet"), (*blocks, *_house_rules(rules)))


def boxes(count: int) -> Part:
    """In fives; past sixty, one box stands for several points."""
    worth = next(step for step in (1, 5, *(10**power for power in range(1, 10))) if count <= step * _MOST_BOXES)
    needed = -(-count // worth)
    groups = " ".join("\u2060".join(BOX * min(5, needed - done)) for done in range(0, needed, 5))
    return line(groups, muted(f" {BOX}={worth}") if worth > 1 else "")


def _fighter(state: Encounter, one: Combatant) -> list[Part]:
    sheet, reacts = one.sheet, state.rules.series_and_reactions
    flags = [
        tr(terms.KINDS[sheet.kind]) if sheet.kind != "other" else "",
        *sheet.tags,
        tr("in reserve") if one.reserve else "",
        tr("hidden") if one.hidden else "",
        terms.known_as(one.alias),
        *map(terms.wound, one.wounds),
        *(terms.effect_name(effect) for effect in one.effects),
    ]
    stats = [
        f"{tr('Defence')} {sheet.defence}",
        f"{tr('Parry')} {terms.signed(sheet.parry)}" if reacts and sheet.trained else "",
        f"{terms.stamina(state.rules)} {one.stamina}" if reacts and sheet.max_stamina is not None else "",
        f"{tr('XP')} {sheet.xp_value}" if sheet.xp_value else "",
        word_skills(sheet),
    ]
    carried = "; ".join(filter(None, (word_items(counted(sheet.inventory)), sheet.notes.strip())))
    place = state.place_of(one.id)
    return [
        terms.number(place.score) if place else f"____ {terms.signed(sheet.initiative)}",
        line(
            strong(one.name), muted("\n" + ", ".join(filter(None, (f"{tr('Lvl')} {terms.level(sheet.level)}", *flags))))
        ),
        join(
            "\n",
            (
                "; ".join(filter(None, stats)),
                word_defences(sheet),
                *(_ability(state, one, ability) for ability in sheet.abilities),
                muted(carried) if carried else "",
            ),
        ),
        line(
            strong(one.health),
            Text(f"/{sheet.max_health} " if one.health < sheet.max_health else " "),
            boxes(one.health),
            f" +{one.temporary} {tr('Temp. health').lower()}" if one.temporary else "",
            muted(f" {terms.dice(sheet.health_dice)}") if sheet.health_dice else "",
        ),
    ]


def _ability(state: Encounter, user: Combatant, ability: Ability) -> Part:
    """With a box for each use that is left, and a filled one for each that is spent."""
    if not ability.is_limited:
        return ability_line(ability, state.rules)
    left = uses_left(user, ability)
    return line(ability_line(ability, state.rules), " ", SPENT * ((ability.uses or 1) - left), boxes(left))


def _conditions(state: Encounter) -> list[Block]:
    """Those that anyone here bears or can cause. Sheets may differ on one, and then it has a row for each version."""
    rows: dict[tuple[str, str, str, str], None] = {}
    for one in state.combatants.values():
        caused = [_as_caused(ability) for ability in one.sheet.abilities]
        for condition in filter(None, (*caused, *one.effects)):
            name = condition.name or tr("lost balance")
            rows[name, word_condition(condition), condition.text.strip(), word_length(condition)] = None
    return section(
        tr("Conditions"),
        grid(
            [(tr("Name"), 26), (tr("What it does"), 48), (tr("Lasts"), 26)],
            (
                (strong(name), join(". ", (does, muted(text) if text else "")), lasts)
                for name, does, text, lasts in sorted(rows)
            ),
        ),
    )


def _as_caused(ability: Ability) -> Condition | None:
    """The ability's own check is the one that ends its condition."""
    if ability.condition and ability.skill:
        return replace(ability.condition, skill=ability.skill, difficulty=ability.difficulty)
    return ability.condition


def _battle(state: Encounter) -> list[Block]:
    army_rows = [
        (
            strong(army.name),
            pool_size(army.strength),
            signed_pool(-armies.penalty(army)),
            f"{armies.piercing(army)} + 1 = {armies.attack_piercing(army)}",
            boxes(10),
        )
        for army in state.battle.armies.values()
    ]
    hero_rows = [
        (
            strong(one.name),
            " ".join(
                (
                    pool_size(one.sheet.skill),
                    *(f"{signed_pool(bonus.dice)} {bonus.name}" for bonus in one.sheet.bonuses),
                )
            ),
            one.sheet.armour,
            "  ".join(f"{BOX}\u00a0{bodyguards.name_of(state, guard)}" for guard in bodyguards.ready(state, one)),
        )
        for one in state.combatants.values()
        if conduct_of(state, one)
    ]
    return section(
        tr("Mass battle"),
        grid(
            [(tr("Army"), 29), (tr("Strength"), 12), (tr("Penalty"), 12), (tr("Piercing"), 17), (tr("Turns won"), 30)],
            army_rows,
        ),
        grid([(tr("Character"), 29), (tr("Pool"), 24), (tr("Armour"), 10), (tr("Bodyguards"), 37)], hero_rows),
    )


def _house_rules(rules: HouseRules) -> list[Block]:
    texts = ", ".join(tr(text.label) for text in RULE_TEXTS if getattr(rules, text.field))
    values = join(
        "; ", (line(f"{tr(setting.label)}: ", strong(word_setting(setting, rules))) for setting in in_force(rules))
    )
    blocks: list[Block] = [Prose(line(texts), small=True), Prose(values, small=True)]
    if rules.mass_battle:
        conducts = [
            (
                terms.conduct_name(one),
                signed_pool(one.dice),
                signed_pool(one.army_bonus),
                one.needed,
                terms.level(one.cancels),
            )
            for one in rules.conducts
        ]
        titles = (tr("Conduct"), tr("Dice"), tr("Army bonus"), tr("Successes needed"), tr("Ones per success"))
        wounds = sorted(rules.wound_table, key=lambda row: row.margin)
        margins = [(tr("Armour − piercing"), 4), *((terms.number(row.margin), 1) for row in wounds)]
        locations = ", ".join(f"{face} {terms.location(name)}" for face, name in enumerate(rules.locations, 1))
        blocks += [
            grid([(title, 1) for title in titles], conducts),
            grid(
                margins,
                [
                    (tr("Target number"), *(f"{row.target}+" for row in wounds)),
                    (tr("Worst wound"), *(row.maximum for row in wounds)),
                ],
            ),
            Prose(line(f"{tr('Location')}: {locations}"), small=True),
        ]
    return section(tr("House rules"), *blocks)
