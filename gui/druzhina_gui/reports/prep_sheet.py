"""Everything needed to run the encounter on paper."""

from collections.abc import Iterable, Sequence

from druzhina_core.model.encounter import Encounter
from druzhina_core.model.tactics import Tactics
from druzhina_core.rules.battle import armies, bodyguards
from druzhina_core.rules.battle.mass_battle import conduct_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.copies import alike, group_name
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.log.cues import word_moment
from druzhina_gui.narration.pieces import Line, Part, join, line, strong
from druzhina_gui.narration.prompts.treasure import word_treasure
from druzhina_gui.reports.house_rules import battle_tables, differences
from druzhina_gui.reports.model import Block, Grid, Lead, Prose, Report, grid, section, without_empty_columns
from druzhina_gui.reports.roster import borne, roster, word_own_tactics
from druzhina_gui.reports.stat_blocks import (
    BOX,
    boxes,
    conditions_met,
    small_print,
    word_pool,
    word_wound_rules,
)


def prep_sheet(state: Encounter, rules_printed: dict[tuple[Block, ...], str] | None = None) -> Report:
    """`rules_printed` is shared by a packet's sheets: each table of house rules, and the sheet that has it."""
    blocks: list[Block] = [Lead(line(state.notes.strip()))] if state.notes.strip() else []
    cues = ((f"{BOX} {word_moment(cue, state)}", cue.text, _brought(state, cue.brings)) for cue in state.cues.values())
    blocks += section(tr("Cues"), _table([(tr("When"), 26), (tr("What happens"), 48), (tr("Brings"), 26)], cues))
    if not (state.combatants or state.battle.armies):
        blocks.append(Prose(line(tr("Nobody is in this encounter yet."))))
    for side in state.sides.values():
        objective = small_print(side.objective and tr("Objective: {text}").format(text=side.objective))
        tactics = small_print(word_own_tactics(side.tactics, Tactics()) if state.members(side.id) else "")
        blocks += section(side.name, objective, tactics, roster(state, side.id))
    treasure = ((f"{BOX} {word_treasure(one)}", one.place) for one in state.treasure.values())
    blocks += section(tr("Treasure"), _table([(tr("Item"), 50), (tr("Where"), 50)], treasure))
    everyone = state.combatants.values()
    blocks += conditions_met((one.sheet for one in everyone), (effect for one in everyone for effect in borne(one)))
    if any(one.wounds for one in everyone):
        blocks += section(tr("Wounds"), small_print(word_wound_rules(state.rules)))
    with_battle = state.rules.mass_battle and bool(state.battle.armies)
    if with_battle:
        blocks += _battle(state)
    rules = tuple(differences(state.rules, battle=with_battle, tables=False))
    if rules and rules_printed is not None:
        if rules in rules_printed:
            same = tr("The same as in “{title}”.").format(title=rules_printed[rules])
            rules = tuple(section(tr("House rules"), small_print(same)))
        else:
            rules_printed[rules] = state.title
    return Report(state.title, tr("Prep sheet"), (*blocks, *rules))


def _table(columns: Sequence[tuple[str, int]], rows: Iterable[Sequence[Part]]) -> Grid:
    return without_empty_columns(grid(columns, rows))


def _brought(state: Encounter, brings: tuple[int, ...]) -> Line:
    known = (state.combatants[who] for who in brings if who in state.combatants)
    return join(", ", map(group_name, alike(known, lambda one: one.group or one.id)))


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
            "?" if one.sheet.armour is None else one.sheet.armour,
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
        _table([(tr("Character"), 29), (tr("Pool"), 24), (tr("Armour"), 10), (tr("Bodyguards"), 37)], hero_rows),
        *battle_tables(state.rules),
    )
