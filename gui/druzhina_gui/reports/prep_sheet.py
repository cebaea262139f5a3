"""Everything needed to run the encounter on paper."""

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.tactics import Tactics
from druzhina_core.rules.battle import armies, bodyguards
from druzhina_core.rules.battle.mass_battle import conduct_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import alike, group_name, pattern, stem_of
from druzhina_gui.narration.labels.stat_block import IN_COLUMNS, stats_of
from druzhina_gui.narration.labels.tactics import TITLES, word_tactics
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.log.battle_events import pool_size, signed_pool
from druzhina_gui.narration.log.cues import word_moment
from druzhina_gui.narration.pieces import Line, Part, Text, join, line, muted, plain, strong
from druzhina_gui.narration.prompts.treasure import word_treasure
from druzhina_gui.reports.house_rules import battle_tables, differences
from druzhina_gui.reports.model import Block, Grid, Lead, Prose, Report, grid, section
from druzhina_gui.reports.stat_blocks import (
    BOX,
    boxes,
    conditions_met,
    kind_and_tags,
    small_print,
    stat_lines,
    word_pool,
    word_wound_rules,
)

_MOST_REPEATED, _MOST_IN_A_COLUMN = 100, 240  # Characters of a stat block.
_MOST_LISTED = 8  # Members of a group, one under another. More take the page's width.


def prep_sheet(state: Encounter, rules_printed: dict[tuple[Block, ...], str] | None = None) -> Report:
    """`rules_printed` is shared by a packet's sheets: each table of house rules, and the sheet that has it."""
    blocks: list[Block] = [Lead(line(state.notes.strip()))] if state.notes.strip() else []
    cues = ((f"{BOX} {word_moment(cue, state)}", cue.text, _brought(state, cue.brings)) for cue in state.cues.values())
    blocks += section(tr("Cues"), grid([(tr("When"), 26), (tr("What happens"), 48), (tr("Brings"), 26)], cues))
    if not (state.combatants or state.battle.armies):
        blocks.append(Prose(line(tr("Nobody is in this encounter yet."))))
    for side in state.sides.values():
        objective = small_print(side.objective and tr("Objective: {text}").format(text=side.objective))
        tactics = small_print(_word_tactics(side.tactics, Tactics()) if state.members(side.id) else "")
        blocks += section(side.name, objective, tactics, _side(state, side.id))
    treasure = ((f"{BOX} {word_treasure(one)}", one.place) for one in state.treasure.values())
    blocks += section(tr("Treasure"), grid([(tr("Item"), 50), (tr("Where"), 50)], treasure))
    everyone = state.combatants.values()
    blocks += conditions_met((one.sheet for one in everyone), (effect for one in everyone for effect in one.effects))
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


def _brought(state: Encounter, brings: tuple[int, ...]) -> Line:
    known = (state.combatants[who] for who in brings if who in state.combatants)
    return join(", ", map(group_name, alike(known, lambda one: one.group or one.id)))


def _word_tactics(tactics: Tactics, usual: Tactics) -> str:
    """Only where they differ."""
    words = word_tactics(tactics, (field for field in TITLES if getattr(tactics, field) != getattr(usual, field)))
    return words and tr("Tactics: {tactics}").format(tactics=words)


def _side(state: Encounter, side: int) -> Grid:
    """A long stat block takes the page's width. Its copies refer to it, unless each has uses to tick off."""
    first_with: dict[tuple[str, Line], str] = {}
    rows: list[list[Part]] = []
    below: list[Line] = []
    for group in alike(state.members(side), lambda one: (pattern(one), one.tactics) if one.group else one.id):
        one, sheet = group[0], group[0].sheet
        stats = stats_of(sheet, state.rules, without=IN_COLUMNS)
        if group[1:]:  # Each member has boxes of their own for their uses.
            sheet = replace(sheet, resources=(), abilities=tuple(replace(each, limit=None) for each in sheet.abilities))
        numbers, *rest = stat_lines(sheet, stats, one.spent)
        more = join("\n", rest)
        key, length = (sheet.name, line(numbers, more)), len(plain(more))
        has_boxes = sheet.resources or any(each.limit for each in sheet.abilities)
        if length > _MOST_REPEATED and key in first_with and not has_boxes:
            more, length = line(muted(tr("the rest as for {name}").format(name=first_with[key]))), 0
        first_with.setdefault(key, one.group if group[1:] else one.name)
        wide, many = length > _MOST_IN_A_COLUMN, len(group) > _MOST_LISTED
        tactics = _word_tactics(state.tactics_of(one), state.sides[side].tactics)
        shared = [flag for flag in _flags(one) if all(flag in _flags(other) for other in group)]
        members = [_member(state, each, shared) for each in group] if group[1:] else []
        rolled = muted(tr("rolled on {dice}").format(dice=terms.dice(sheet.health_dice))) if sheet.health_dice else ""
        health = ([] if many else members) if members else [_health(one)]
        place = state.place_of(one.id)
        rows.append(
            [
                terms.number(place.score) if place else f"____ {terms.signed(sheet.initiative)}",
                line(strong(plain(group_name(group, numbers=False))), muted("\n" + phrase(", ", *shared))),
                join("\n", (numbers, () if wide else more, tactics)),
                join("\n", (*health, rolled, "" if members else _stamina(state, one))),
            ]
        )
        below.append(join("\n", (*(map(_run_in, rest) if wide else ()), join("   ", members if many else ()))))
    columns = [(tr("Init."), 8), (tr("Name"), 19), (tr("Stats"), 43), (tr("Health"), 30)]
    return replace(grid(columns, rows), below=tuple(below))


def _run_in(pieces: Line) -> Line:
    """The short lines of a pasted block's notes would waste the width."""
    return tuple(replace(one, text=one.text.replace("\n", " · ")) if isinstance(one, Text) else one for one in pieces)


def _flags(one: Combatant) -> list[str]:
    return [
        *kind_and_tags(one.sheet),
        tr("in reserve") if one.reserve else "",
        *terms.disguise(one.hidden, one.alias),
        *map(terms.wound, one.wounds),
        *(terms.effect_name(effect) for effect in one.effects),
    ]


def _health(one: Combatant) -> Line:
    return line(
        strong(one.health),
        f"/{one.sheet.max_health} " if one.health < one.sheet.max_health else " ",
        boxes(one.health),
        f" +{one.temporary} {tr('Temp. health').lower()}" if one.temporary else "",
    )


def _stamina(state: Encounter, one: Combatant) -> Line:
    has_stamina = state.rules.series_and_reactions and one.sheet.max_stamina is not None
    return line(f"{terms.stamina(state.rules)} {one.stamina} ", boxes(one.stamina)) if has_stamina else ()


def _member(state: Encounter, one: Combatant, shared: list[str]) -> Line:
    """All that is their own in a group's entry."""
    sheet, number = one.sheet, one.name.removeprefix(stem_of(one.name)).strip()
    limits = ((name, it.maximum, sheet.left(name, one.spent)) for name, it in sheet.counters.items() if name != STAMINA)
    uses = (line(f"{name}\u00a0", boxes(left, most - left)) for name, most, left in limits)
    own = phrase(", ", *(flag for flag in _flags(one) if flag not in shared))
    label = tr("#{n}").format(n=number) if number else one.name
    whole = join(
        "; ", (line(muted(f"{label}: "), _health(one)), _stamina(state, one), *uses, muted(own) if own else "")
    )
    return (
        tuple(
            replace(piece, text=piece.text.replace(" ", "\u00a0")) if isinstance(piece, Text) else piece
            for piece in whole[:3]
        )
        + whole[3:]
    )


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
        grid([(tr("Character"), 29), (tr("Pool"), 24), (tr("Armour"), 10), (tr("Bodyguards"), 37)], hero_rows),
        *battle_tables(state.rules),
    )
