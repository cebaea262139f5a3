"""A combatant's whole stat block, as paragraphs."""

from msgspec.structs import replace

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Ability
from druzhina_core.model.terms import total
from druzhina_core.rules.base.modifiers import wound_terms
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_line, effect_details, short_line, word_outcome_of
from druzhina_gui.narration.labels.stat_block import IN_COLUMNS, Stats, sections_of, stats_of, word_level
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import Gauge, Icon, Line, Piece, Pips, Text, line, muted, strong
from druzhina_gui.widgets.paragraphs import Block

KEYED_ABILITIES = 9
_MOST_PIPS = 6


class Track(Pips, frozen=True):
    """What is left of a resource, or of an ability's own uses."""

    name: str = ""


def blocks_of(one: Combatant, state: Encounter) -> tuple[list[Block], dict[int, int]]:
    """With every text in full, and the index of each ability by its place among the blocks."""
    stats = stats_of(one.sheet, state.rules, one, IN_COLUMNS)
    about = phrase(" · ", word_numbers(one, stats), stats.skills)
    blocks = [Block(line(muted(text))) for text in (about, stats.defences) if text]
    places = {}
    for heading, indexes in sections_of(one.sheet, one.spent):
        blocks += [Block(heading, ruled=True, rows=4)] if heading else []
        for index in indexes:
            rows = 8 if one.sheet.abilities[index].unread else 4  # Its text is all that tells the rest.
            places[len(blocks)] = index
            blocks.append(Block(stats.abilities[index], index + 1 if index < KEYED_ABILITIES else -1, True, rows))
    notes = [Block(line(text), ruled=True)] if (text := one.sheet.notes.strip()) else []
    return [*blocks, *_troubles(one, state), *notes], places


def card_blocks(
    one: Combatant, state: Encounter, stats: Stats, chosen: int | None
) -> tuple[list[Block], dict[int, int]]:
    """As `blocks_of`, but short enough for a dragon: long texts open on request. `chosen` is the ability in use."""

    def track(resource: Resource, left: int) -> Piece:
        if 0 < resource.maximum <= _MOST_PIPS:
            return Track(left, resource.maximum, name=resource.name)
        return Gauge(f"{left}/{resource.maximum}", "accent", one.id, resource.name)

    about = line(muted(phrase(" · ", stats.skills, stats.defences)))
    blocks = [Block(about, rows=3, whole=about)] if stats.skills or stats.defences else []
    blocks += _troubles(one, state)
    places = {}
    for heading, indexes in sections_of(one.sheet, one.spent, track):
        blocks += [Block(line(Icon("zap", "accent"), heading), ruled=True, rows=6)] if heading else []
        for index in indexes:
            ability, tail = one.sheet.abilities[index], line()
            whole = ability_line(ability, state.rules, one, headed=True)
            if ability.when == "between" and (price := _price(ability, one)):
                ability, tail = replace(ability, costs=()), line(" ", price)
            if ability.limit:
                left = one.sheet.left(ability.name, one.spent)
                tail = line(tail, " ", track(one.sheet.counters[ability.name], left))
            short = short_line(ability, state.rules, one)
            short = line(whole[0], short[1:])  # Its name is muted while the whole price cannot be paid.
            if index == chosen:
                short, whole = _in_use(short), _in_use(whole)
            key = index + 1 if index < KEYED_ABILITIES and one.id == state.actor else -(one.id == state.actor)
            rows = 4 if word_outcome_of(ability) else 1
            places[len(blocks)] = index
            blocks.append(Block(short, key, True, rows, tail, whole if ability.text else (), state.fighting))
    if notes := line(one.sheet.notes.strip()):
        blocks.append(Block(notes, ruled=True, rows=2, whole=notes))
    return blocks, places


def word_numbers(one: Combatant, stats: Stats) -> str:
    return phrase(" · ", word_level(one.sheet), *(f"{name.lower()} {value}" for name, value in stats.numbers.values()))


def _price(deed: Ability, one: Combatant) -> Pips | None:
    """If it costs only a little of the resource that it stands under."""
    if len(deed.costs) != 1 or deed.costs[0].name not in {each.name for each in one.sheet.resources}:
        return None
    amount = deed.costs[0].amount
    return Pips(amount, amount, "muted") if amount <= _MOST_PIPS else None


def _in_use(words: Line) -> Line:
    return line(replace(words[0], tone="accent") if isinstance(words[0], Text) else words[0], words[1:])


def _troubles(one: Combatant, state: Encounter) -> list[Block]:
    blocks = []
    if one.wounds:
        penalty = total(wound_terms(one.wounds, state.rules.wound_roll_penalty))
        cost = tr("{n} to attacks, parries and checks").format(n=terms.signed(penalty)) if penalty else ""
        about = phrase(": ", ", ".join(map(terms.wound, one.wounds)), cost)
        blocks.append(Block(line(strong(tr("Wounds"), "bad"), muted(f" {about}")), ruled=True, rows=3))
    for effect in one.effects:
        about = phrase(". ", effect_details(effect, state), effect.text)
        words = line(strong(terms.effect_name(effect), "accent"), muted(f" {about}"))
        blocks.append(Block(words, ruled=True, rows=2, whole=words))
    return blocks
