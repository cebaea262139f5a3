"""Everything needed to run the encounter on paper."""

from collections.abc import Iterator

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules import armies, bodyguards
from druzhina_core.rules.mass_battle import conduct_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.battle_events import pool_size, signed_pool
from druzhina_gui.narration.cues import word_moment
from druzhina_gui.narration.pieces import Line, Part, Text, join, line, muted, strong
from druzhina_gui.narration.treasure import word_treasure
from druzhina_gui.reports.house_rules import battle_tables, differences
from druzhina_gui.reports.model import Block, Lead, Prose, Report, grid, section
from druzhina_gui.reports.stat_blocks import BOX, boxes, conditions_met, kind_and_tags, stat_lines, word_pool


def prep_sheet(state: Encounter, rules_printed: dict[tuple[Block, ...], str] | None = None) -> Report:
    """`rules_printed` is shared by a packet's sheets: each table of house rules, and the sheet that has it."""
    blocks: list[Block] = [Lead(line(state.notes.strip()))] if state.notes.strip() else []
    cues = (
        (f"{BOX} {word_moment(cue, state)}", cue.text, ", ".join(map(state.name_of, cue.brings)))
        for cue in state.cues.values()
    )
    blocks += section(tr("Cues"), grid([(tr("When"), 26), (tr("What happens"), 48), (tr("Brings"), 26)], cues))
    columns = [(tr("Init."), 8), (tr("Name"), 19), (tr("Stats"), 43), (tr("Health"), 30)]
    for side in state.sides.values():
        objective = Prose(line(side.objective and tr("Objective: {text}").format(text=side.objective)), small=True)
        blocks += section(side.name, objective, grid(columns, _side(state, side.id)))
    treasure = ((f"{BOX} {word_treasure(one)}", one.place) for one in state.treasure.values())
    blocks += section(tr("Treasure"), grid([(tr("Item"), 50), (tr("Where"), 50)], treasure))
    everyone = state.combatants.values()
    blocks += conditions_met((one.sheet for one in everyone), (effect for one in everyone for effect in one.effects))
    with_battle = state.rules.mass_battle and bool(state.battle.armies)
    if with_battle:
        blocks += _battle(state)
    rules = tuple(differences(state.rules, battle=with_battle, tables=False))
    if rules and rules_printed is not None:
        if rules in rules_printed:
            same = tr("The same as in “{title}”.").format(title=rules_printed[rules])
            rules = tuple(section(tr("House rules"), Prose(line(same), small=True)))
        else:
            rules_printed[rules] = state.title
    return Report(state.title, tr("Prep sheet"), (*blocks, *rules))


def _side(state: Encounter, side: int) -> Iterator[list[Part]]:
    """Copies have their stats once, unless each has uses to tick off."""
    first_with: dict[Line, str] = {}
    for one in state.members(side):
        stats = join("\n", stat_lines(one.sheet, state.rules, one.used))
        if stats in first_with and not any(ability.is_limited for ability in one.sheet.abilities):
            yield _fighter(state, one, muted(tr("see {name}").format(name=first_with[stats])))
        else:
            first_with[stats] = one.name
            yield _fighter(state, one, stats)


def _fighter(state: Encounter, one: Combatant, stats: Part) -> list[Part]:
    sheet, place = one.sheet, state.place_of(one.id)
    flags = [
        *kind_and_tags(sheet),
        tr("in reserve") if one.reserve else "",
        tr("hidden") if one.hidden else "",
        terms.known_as(one.alias),
        *map(terms.wound, one.wounds),
        *(terms.effect_name(effect) for effect in one.effects),
    ]
    has_stamina = state.rules.series_and_reactions and sheet.max_stamina is not None
    return [
        terms.number(place.score) if place else f"____ {terms.signed(sheet.initiative)}",
        line(strong(one.name), muted("\n" + ", ".join(filter(None, flags)))),
        stats,
        line(
            strong(one.health),
            Text(f"/{sheet.max_health} " if one.health < sheet.max_health else " "),
            boxes(one.health),
            f" +{one.temporary} {tr('Temp. health').lower()}" if one.temporary else "",
            muted(f" {terms.dice(sheet.health_dice)}") if sheet.health_dice else "",
            line(f"\n{terms.stamina(state.rules)} {one.stamina} ", boxes(one.stamina)) if has_stamina else "",
        ),
    ]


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
            word_pool(one.sheet),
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
        *battle_tables(state.rules),
    )
