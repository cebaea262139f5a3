"""A side on the prep sheet: one card for each kind, and under it each copy's own initiative and boxes."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from druzhina_core.importers.prose.cards import IN_PLAY
from druzhina_core.model.combatant import Combatant, Effect
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import counted
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.tactics import Tactics
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.tactics import TITLES, word_tactics
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.pieces import Line, Part, join, line, muted, strong
from druzhina_gui.reports.cards import stat_card
from druzhina_gui.reports.model import Card, Cards
from druzhina_gui.reports.stat_blocks import boxes, small_print

_MOST_LISTED = 8  # Members of a group, one under another. More run on in one row.


def roster(state: Encounter, side: int) -> Cards:
    kinds: dict[Hashable, list[Combatant]] = {}
    for one in state.members(side):
        kinds.setdefault(_kind(state, one), []).append(one)
    cards = (_of_copies(state, copies) if copies[1:] else _of_one(state, copies[0]) for copies in kinds.values())
    return Cards(tuple(cards), wide=True, tight=True)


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


def _of_one(state: Encounter, one: Combatant) -> Card:
    card = stat_card(replace(one.sheet, name=one.name), state.rules, spent=one.spent)
    told = _told(*_flags(one), _group(one), _tactics(state, one))
    return _with_rows(card, [join("; ", (_initiative(state, one), _health(one), _stamina(state, one), told))])


def _of_copies(state: Encounter, copies: Sequence[Combatant]) -> Card:
    """What all of them share is said once."""
    units = dict[Hashable, list[Combatant]]()
    for one in copies:
        units.setdefault(one.unit, []).append(one)
    first = next((one for one in copies if one.sheet.kind != "zombie"), copies[0])
    same_things = all(one.sheet.inventory == first.sheet.inventory for one in copies)
    notes = {
        one.id: [
            tr(terms.KINDS[one.sheet.kind]) if one.sheet.kind != first.sheet.kind else "",
            *_flags(one),
            _tactics(state, one),
            "" if same_things else _things(one),
        ]
        for one in copies
    }
    shared = [note for note in notes[first.id] if all(note in own for own in notes.values())]
    together = len(units) == 1

    def own(one: Combatant, group: str = "") -> Line:
        told = _told(*(note for note in notes[one.id] if note not in shared), group)
        return join("; ", (_health(one), _stamina(state, one), *_uses(one), told))

    rows = [join("; ", (_initiative(state, first) * together, _told(*shared)))]
    for members in units.values():
        initiative = "" if together else _initiative(state, members[0])
        if len(members) > _MOST_LISTED:
            run = join("   ", (line(muted(f"{_number(one)}:\u00a0"), own(one)) for one in members))
            rows.append(join("; ", (initiative, _told("" if together else _group(members[0])), run)))
            continue
        for one in members:
            state_of = join("; ", (initiative * (one is members[0]), own(one, "" if together else _group(one))))
            rows.append(line(f"{one.name}: ", state_of))
    title = f"{_title(copies, together)} ×{len(copies)}"
    sheet = replace(first.sheet, name=title, inventory=first.sheet.inventory if same_things else ())
    return _with_rows(stat_card(sheet, state.rules, spent=None), rows)


def _with_rows(card: Card, rows: Sequence[Line]) -> Card:
    return replace(card, blocks=(*card.blocks, *(small_print(line(f"{IN_PLAY}\u00a0", row)) for row in rows if row)))


def _told(*notes: str) -> Part:
    told = phrase(", ", *notes)
    return told and muted(told)


def _title(copies: Sequence[Combatant], together: bool) -> str:
    """Those who were added by name have the first one's name on their sheet."""
    first, stems = copies[0], list(dict.fromkeys(stem_of(one.name) for one in copies))
    if together or not stems[1:]:
        return first.group if together else stems[0]
    return few_names(stems) if any(one.name == one.sheet.name for one in copies) else first.sheet.name


def _group(one: Combatant) -> str:
    return one.group and tr("group “{name}”").format(name=one.group)


def _number(one: Combatant) -> str:
    number = one.name.removeprefix(stem_of(one.name)).strip()
    return tr("#{n}").format(n=number) if number else one.name


def _initiative(state: Encounter, one: Combatant) -> str:
    place = state.place_of(one.id)
    score = terms.number(place.score) if place else f"____\u00a0{terms.signed(one.sheet.initiative)}"
    return f"{tr('Init.')}\u00a0{score}"


def _tactics(state: Encounter, one: Combatant) -> str:
    return word_own_tactics(state.tactics_of(one), state.sides[one.side].tactics)


def _things(one: Combatant) -> str:
    return word_items(counted(one.sheet.inventory))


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
