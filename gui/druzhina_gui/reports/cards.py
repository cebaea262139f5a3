"""A whole sheet as a card, which pastes back as that sheet: `importers/prose/cards.py` reads what is worded here.

A page breaks lines anywhere, so each one opens with a mark or a label.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from druzhina_core.importers.prose.lists import has_count
from druzhina_core.importers.prose.repeated_notes import notes_without_echoes
from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import counted
from druzhina_core.model.resources import Costs, Resource
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.rules.battle.numbers import is_in_doubt
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import word_condition, word_costs, word_length, word_outcome_of
from druzhina_gui.narration.labels.resources import word_refill
from druzhina_gui.narration.labels.stat_block import stats_of, switched_off, word_level
from druzhina_gui.narration.labels.terms import bracketed, phrase
from druzhina_gui.narration.pieces import Line, Part, join, line, muted, strong
from druzhina_gui.reports.model import Card
from druzhina_gui.reports.stat_blocks import as_caused, boxes, small_print, word_pool

_LOOKS_LIKE_MORE = re.compile(r": | [+−]\d| — |^[“(]|\d[dк]\d")  # Than a name.


def stat_card(
    sheet: Sheet, rules: HouseRules, health: Part = "", spent: Costs | None = (), without: Sequence[str] = ()
) -> Card:
    """`health` is for someone who has their own, unlike a creature in the bestiary. With no `spent`, uses get no boxes."""
    numbers, *rest = _body(sheet, rules, spent, without)
    head = (_health(sheet, health), numbers) if health else (join("; ", (_health(sheet), numbers)),)
    lines = (*head, *rest, *summoned_lines(sheet, rules))
    return Card(sheet.name, _level_and_kind(sheet), tuple(map(small_print, lines)))


def _level_and_kind(sheet: Sheet) -> str:
    return phrase(", ", word_level(sheet), tr(terms.KINDS[sheet.kind]) if sheet.kind != "other" else "")


def _health(sheet: Sheet, own: Part = "") -> Line:
    return line(f"{tr('Health')} ", own or line(strong(sheet.max_health), bracketed(terms.dice(sheet.health_dice))))


def _body(sheet: Sheet, rules: HouseRules, spent: Costs | None = (), without: Sequence[str] = ()) -> list[Line]:
    battles = sheet.bonuses or not is_in_doubt(sheet)
    stats = stats_of(sheet, rules, without=without if battles else (*without, "skill", "armour"))
    numbers, unused = stats.numbers, switched_off(rules)
    if "skill" in numbers or (sheet.bonuses and "skill" not in unused):
        numbers["skill"] = tr("Pool"), word_pool(sheet)
    if "max_stamina" in numbers and rules.stamina_label:
        numbers["max_stamina"] = f"{rules.stamina_label} ({tr('SP')})", numbers["max_stamina"][1]
    if sheet.parry and not sheet.trained and "parry" not in unused:
        numbers["parry"] = terms.field_name("parry"), f"{terms.signed(sheet.parry)}, {tr('untrained')}"
    xp = f"{tr('XP')} {sheet.xp_value}" if sheet.xp_value else ""
    tags = ", ".join(sheet.tags) and f"{terms.field_name('tags').lower()}: {', '.join(sheet.tags)}"
    notes = _labelled("notes", notes_without_echoes(sheet))
    lines = (
        line(phrase("; ", *map(" ".join, numbers.values()), xp)),
        line(terms.capital(phrase(" · ", _labelled("skills", stats.skills), stats.defences, tags))),
        *action_lines(sheet, rules, spent),
        line(muted(f"{tr('Carries')}: {_items(sheet)}") if sheet.inventory else ""),
        line(muted(notes) if notes else ""),
    )
    return list(filter(None, lines))


def _labelled(field: str, words: str) -> str:
    return words and f"{terms.field_name(field)}: {words}"


def _items(sheet: Sheet) -> str:
    held = counted(sheet.inventory)
    items = [name if count == 1 and not has_count(name) else f"{name} ×{count}" for name, count in held.items()]
    return "; ".join(items) + ";" * (len(items) == 1) if any("," in name for name in held) else ", ".join(items)


def summoned_lines(sheet: Sheet, rules: HouseRules) -> Iterator[Line]:
    for one in dict.fromkeys(ability.summon.sheet for ability in sheet.abilities if ability.summon):
        numbers, *rest = _body(one, rules)
        yield line("→ ", strong(one.name), ": ", join("; ", (_level_and_kind(one), _health(one), numbers)))
        yield from rest


def action_lines(sheet: Sheet, rules: HouseRules, spent: Costs | None) -> Iterator[Line]:
    """With a box for each use that is left, and a filled one for each that is spent."""

    def track(resource: Resource) -> Line:
        if spent is None:
            return ()
        left = sheet.left(resource.name, spent)
        return boxes(left, resource.maximum - left)

    if sheet.max_stamina is None:  # The card has not said what the table's word for it means.
        rules = replace(rules, stamina_label="")
    if sheet.resources:
        tracks = (
            join(" ", (strong(one.name), f"({one.maximum})", track(one), muted(word_refill(one, exactly=True))))
            for one in sheet.resources
        )
        yield line(f"{terms.field_name('resources')}: ", join("; ", tracks))
    for ability in sheet.abilities:
        yield _ability(ability, rules, track(sheet.counters[ability.name]) if ability.limit else ())
        if condition := as_caused(ability):
            yield _condition(condition)


def _ability(ability: Ability, rules: HouseRules, uses: Line) -> Line:
    name = " ".join(ability.name.split())
    name = f"“{name}”" if _LOOKS_LIKE_MORE.search(name) else name or f"({terms.weapon('')})"
    outcome, costs = word_outcome_of(ability, exactly=True), word_costs(ability, rules)
    is_attack = ability.resolve == "attack" and not ability.routine
    text = " ".join(ability.text.split())
    parts = (
        strong(name + ":" * bool((outcome or costs) and not is_attack)),
        outcome + "." * bool(outcome and costs),
        muted(terms.capital(costs) if outcome else costs) if costs else "",
        uses,
        muted(f"— {text}") if text else "",
        f"[{tr('see the text')}]" if ability.unread else "",
    )
    return line("•\u00a0", join(" ", parts))


def _condition(condition: Condition) -> Line:
    title = tr("Condition “{name}”").format(name=condition.name)
    does = phrase("; ", word_condition(condition), word_length(condition))
    return line("\u00a0" * 3, muted(phrase(" — ", f"{title}: {does}", " ".join(condition.text.split()))))
