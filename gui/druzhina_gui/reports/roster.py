"""A side on the prep sheet: one stat block for each kind, and under it each copy's own initiative and boxes."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import counted
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.tactics import Tactics
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import stem_of, units
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.stat_block import IN_COLUMNS, stats_of
from druzhina_gui.narration.labels.tactics import TITLES, word_tactics
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.pieces import Line, Part, Text, join, line, muted, strong
from druzhina_gui.reports.model import Grid, grid
from druzhina_gui.reports.stat_blocks import boxes, kind_and_tags, stat_lines

_MOST_LISTED = 8  # Members of a group, one under another. More run on in one row.
_LONG = 240  # Characters of notes, whose short lines then run on too.
_Row = tuple[Part, Part, Part]


def roster(state: Encounter, side: int) -> Grid:
    kinds: dict[Hashable, list[Combatant]] = {}
    for one in state.members(side):
        kinds.setdefault(_kind(state, one), []).append(one)
    rows: list[_Row] = []
    continued: set[int] = set()
    for copies in kinds.values():
        own = list(_of_copies(state, copies)) if copies[1:] else [_of_one(state, copies[0])]
        continued.update(range(len(rows), len(rows) + len(own) - 1))
        rows += own
    table = grid([(tr("Name"), 19), (tr("Init."), 8), (tr("Stats and health"), 73)], rows)
    return replace(table, continued=frozenset(continued))


def word_own_tactics(tactics: Tactics, usual: Tactics) -> str:
    """Only where they differ."""
    words = word_tactics(tactics, (field for field in TITLES if getattr(tactics, field) != getattr(usual, field)))
    return words and tr("Tactics: {tactics}").format(tactics=words)


def borne(one: Combatant) -> list[Effect]:
    """The bond of the summoned is only bookkeeping."""
    return [effect for effect in one.effects if not effect.binds]


def _kind(state: Encounter, one: Combatant) -> Hashable:
    """Copies may differ in health, things and looks, and some may be zombies by now. Two heroes are never copies."""
    if one.sheet.kind == "hero" and state.is_ours(one):
        return one.id
    return replace(one.sheet, kind="other", max_health=1, inventory=(), icon="", portrait="")


def _of_one(state: Encounter, one: Combatant) -> _Row:
    flags = (*kind_and_tags(one.sheet), *_flags(one), _group(one))
    stats = _stats(state, one.sheet, one)
    own = join("\n", (_tactics(state, one), _rolled(one.sheet), _health(one), _stamina(state, one)))
    return _name(one.name, flags), _initiative(state, one), join("\n", (stats, own))


def _of_copies(state: Encounter, copies: Sequence[Combatant]) -> Iterator[_Row]:
    """What all of them share is said once."""
    first, bands = copies[0], units(copies)
    same_things = all(one.sheet.inventory == first.sheet.inventory for one in copies)
    sheet = first.sheet if same_things else replace(first.sheet, inventory=())
    notes = {
        one.id: [*kind_and_tags(one.sheet), *_flags(one), _tactics(state, one), "" if same_things else _things(one)]
        for one in copies
    }
    shared = [note for note in notes[first.id] if all(note in own for own in notes.values())]
    together, tactics = len(bands) == 1, _tactics(state, first)
    flags = [note for note in shared if note != tactics]
    stats = join("\n", (_stats(state, sheet), tactics if tactics in shared else "", _rolled(sheet)))
    yield _name(f"{_title(copies, together)} ×{len(copies)}", flags), _initiative(state, first) * together, stats

    def own(one: Combatant, group: str = "") -> Line:
        told = phrase(", ", *(note for note in notes[one.id] if note not in shared), group)
        return join("; ", (_health(one), _stamina(state, one), *_uses(one), muted(told) if told else ""))

    for members in bands:
        initiative = "" if together else _initiative(state, members[0])
        if len(members) > _MOST_LISTED:
            run = (line(muted(f"{_number(one)}:\u00a0"), own(one)) for one in members)
            yield muted("" if together else _group(members[0])), initiative, join("   ", run)
            continue
        for one in members:
            yield one.name, initiative * (one is members[0]), own(one, "" if together else _group(one))


def _title(copies: Sequence[Combatant], together: bool) -> str:
    """Those who were added by name have the first one's name on their sheet."""
    first, stems = copies[0], list(dict.fromkeys(stem_of(one.name) for one in copies))
    if together or not stems[1:]:
        return first.group if together else stems[0]
    return few_names(stems) if any(one.name == one.sheet.name for one in copies) else first.sheet.name


def _name(name: str, flags: Sequence[str]) -> Line:
    return line(strong(name), muted("\n" + phrase(", ", *flags)))


def _group(one: Combatant) -> str:
    return one.group and tr("group “{name}”").format(name=one.group)


def _number(one: Combatant) -> str:
    number = one.name.removeprefix(stem_of(one.name)).strip()
    return tr("#{n}").format(n=number) if number else one.name


def _initiative(state: Encounter, one: Combatant) -> str:
    place = state.place_of(one.id)
    return terms.number(place.score) if place else f"____\u00a0{terms.signed(one.sheet.initiative)}"


def _stats(state: Encounter, sheet: Sheet, owner: Combatant | None = None) -> Line:
    """With no `owner`, the boxes for uses are on each copy's row."""
    stats = stats_of(sheet, state.rules, without=IN_COLUMNS)
    lines = stat_lines(sheet, stats, owner.spent if owner else (), boxed=bool(owner))
    return join("\n", map(_run_in, lines) if len(sheet.notes) > _LONG else lines)


def _run_in(pieces: Line) -> Line:
    return tuple(replace(one, text=one.text.replace("\n", " · ")) if isinstance(one, Text) else one for one in pieces)


def _tactics(state: Encounter, one: Combatant) -> str:
    return word_own_tactics(state.tactics_of(one), state.sides[one.side].tactics)


def _things(one: Combatant) -> str:
    return word_items(counted(one.sheet.inventory))


def _rolled(sheet: Sheet) -> Part:
    return (
        muted(tr("Health is rolled on {dice}").format(dice=terms.dice(sheet.health_dice))) if sheet.health_dice else ""
    )


def _flags(one: Combatant) -> list[str]:
    return [
        tr(terms.STATUSES[one.status]) if one.status != "active" else "",
        tr("in reserve") if one.reserve else "",
        *terms.disguise(one.hidden, one.alias),
        *map(terms.wound, one.wounds),
        *map(terms.effect_name, borne(one)),
    ]


def _health(one: Combatant) -> Line:
    most = f"/{one.sheet.max_health}" if one.health < one.sheet.max_health else ""
    extra = f" +{one.temporary} {tr('Temp. health').lower()}" if one.temporary else ""
    return line(strong(one.health), most, "\u00a0" * bool(one.health), boxes(one.health), extra)


def _stamina(state: Encounter, one: Combatant) -> Line:
    has_stamina = state.rules.series_and_reactions and one.sheet.max_stamina is not None
    return line(f"{terms.stamina(state.rules)}\u00a0{one.stamina}\u00a0", boxes(one.stamina)) if has_stamina else ()


def _uses(one: Combatant) -> Iterator[Line]:
    for name, counter in one.sheet.counters.items():
        if name != STAMINA:
            left = one.sheet.left(name, one.spent)
            yield line(f"{name}\u00a0", boxes(left, counter.maximum - left))
