"""Words for an entry of the campaign's journal: what it did to the party."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from druzhina_core.campaign import entries
from druzhina_core.campaign.entries import CampaignEntry, What
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member
from druzhina_core.rules.roster.members import is_due_a_level, next_level_xp
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.result_events import word_items, word_shortfall
from druzhina_gui.narration.pieces import Line, Part, Pill, Text, join, line, muted, strong

Names: TypeAlias = Callable[[str], str]  # By a member's id.
Levels: TypeAlias = Callable[[str], float | None]  # Before the entry.
_CAUSES: dict[What, str] = {
    "edit": later("The GM's edit"),
    "award": later("GM's award"),
    "gain": later("Gained"),
    "spend": later("Spent"),
    "transfer": later("Handed over"),
    "write_off": later("Shortfall written off"),
    "import": later("Import"),
    "merge": later("Import"),
}


def for_the_players() -> Pill:
    """Marks the GM's words that the players may read."""
    return Pill(tr("for the players"), "good")


def word_xp(member: Member, rules: HouseRules) -> Line:
    needed = next_level_xp(member, rules)
    return line(terms.number(member.earned_xp), muted(f" / {needed}") if needed is not None else "")


def marks_of(member: Member, rules: HouseRules) -> Line:
    """What a GM should notice about them."""
    vitals = member.vitals
    marks = (
        *map(Pill, terms.disguise(vitals.hidden, vitals.alias)),
        Pill(word_shortfall(member), "bad") if word_shortfall(member) else "",
        Pill(tr(terms.STATUSES[vitals.status]), "bad") if vitals.status != "active" else "",
        Pill(tr("due a level"), "good") if is_due_a_level(member, rules) and vitals.status != "dead" else "",
        *(Pill(terms.wound(wound), "bad") for wound in vitals.wounds),
        *(Pill(terms.effect_mark(effect), "effect") for effect in vitals.effects),
    )
    return join(" ", marks)


def _holder(one: entries.Line, names: Names) -> str:
    return names(one.id) if one.kind == "party" else terms.capital(tr("the party's stash"))


def _signed(items: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {terms.signed(count)}" for name, count in items.items())


def _why(entry: CampaignEntry) -> Part:
    if not entry.reason:
        return ""
    return join(" ", (terms.bracketed(entry.reason), for_the_players() if entry.public else ""))


def _xp(lines: Iterable[entries.Line], names: Names) -> str:
    gains = ", ".join(f"{names(one.id)} {terms.signed(one.xp)}" for one in lines if one.xp and not one.creates)
    return gains and f"{tr('XP')}: {gains}"


def word_payout(entry: CampaignEntry, names: Names) -> str:
    gained, lost = Counter[str](), Counter[str]()
    for one in (one for one in entry.lines if not one.creates):
        gained.update(+Counter(one.items))
        lost.update(-Counter(one.items))
    joined = ", ".join(names(one.id) for one in entry.lines if one.creates)
    raised = (one for one in entry.lines if "level" in one.values and not one.creates)
    levels = ", ".join(f"{names(one.id)} {terms.level(one.values['level'])}" for one in raised)
    sentences = (
        _xp(entry.lines, names),
        levels and f"{tr('Level')}: {levels}",
        tr("Loot: {items}").format(items=word_items(gained)) if gained else "",
        tr("Used up or lost: {items}").format(items=word_items(lost)) if lost else "",
        joined and tr("New in the party: {names}").format(names=joined),
    )
    return " ".join(f"{one}." for one in sentences if one)


def word_entry(entry: CampaignEntry, names: Names, levels: Levels) -> Line:
    """Empty for one that is no news, such as a change of someone's defence."""
    lines, item = entry.lines, entry.subject
    if not lines or entry.what in ("opening", "stay"):
        return ()
    giver, stack = _holder(lines[0], names), word_items({item: abs(lines[0].items.get(item, 0))})
    match entry.what:
        case "payout":
            return line(strong(entry.subject), " ", muted(word_payout(entry, names)))
        case "transfer" if lines[1:]:
            return line(f"{giver} → {_word_takers(lines[1:], item, names)}", _why(entry))
        case "spend" | "gain":
            return line(f"{tr(_CAUSES[entry.what])}: {stack}", muted(f" · {giver}"), _why(entry))
        case "award":
            return line(_xp(lines, names), _why(entry))
        case "rest":
            return line(_word_rest(lines, names))
    come = [names(one.id) for one in lines if _joins(one)]
    joined = tr("New in the party: {names}").format(names=", ".join(come)) if come else ""
    return join(" · ", (joined, *(_edit(one, names, levels) for one in lines if not _joins(one))))


def _joins(one: entries.Line) -> bool:
    return one.kind == "party" and (one.place == "live" or (one.creates and not one.place))


def _word_takers(lines: Sequence[entries.Line], item: str, names: Names) -> str:
    """Members have even shares, and what is left over goes to the stash."""
    members = [one for one in lines if one.kind == "party"] or lines
    each, rest = members[0].items.get(item, 0), sum(one.items.get(item, 0) for one in lines[len(members) :])
    stack = tr("{item}, {n} each").format(item=item, n=each) if members[1:] else word_items({item: each})
    left = tr("; {n} to the stash").format(n=rest) if rest else ""
    return f"{', '.join(_holder(one, names) for one in members)}: {stack}{left}"


def _word_rest(lines: Sequence[entries.Line], names: Names) -> str:
    changed = [one for one in lines if "wounds" in one.values]
    sentences = (
        (tr("Rest: {names}."), lines),
        (tr("Wounds heal: {names}."), [one for one in changed if not one.values["wounds"]]),
        (tr("Wounds ease: {names}."), [one for one in changed if one.values["wounds"]]),
    )
    return " ".join(text.format(names=", ".join(names(one.id) for one in who)) for text, who in sentences if who)


def _values(one: entries.Line, levels: Levels) -> list[str]:
    told = []
    if "level" in one.values and not one.creates and (before := levels(one.id)) != one.values["level"]:
        steps = (terms.level(level) for level in (before, one.values["level"]) if level is not None)
        told.append(tr("level {level}").format(level=" → ".join(steps)))
    if one.values.get("status") in ("dead", "revivable", "captured") and not one.creates:
        told.append(tr(terms.STATUSES[one.values["status"]]))
    return told


def _edit(one: entries.Line, names: Names, levels: Levels) -> str:
    if one.creates or one.place:
        return tr("{name} leaves").format(name=names(one.id)) if one.kind == "party" and one.place != "erased" else ""
    xp = f"{tr('XP')} {terms.signed(one.xp)}" if one.xp else ""
    changes = terms.phrase(", ", *_values(one, levels), xp, _signed(one.items))
    return changes and f"{_holder(one, names)}: {changes}"


def word_postings(entry: CampaignEntry, xp_after: int) -> Line:
    """One hero's lines of an entry, as a ledger would have them."""
    parts: list[Part] = []
    for one in entry.lines:
        if one.creates:
            things = terms.phrase(", ", f"{tr('XP')} {terms.number(one.xp)}", word_items(one.items))
            parts.append(tr("Starts with: {things}").format(things=things))
        else:
            gain = Text(f"{tr('XP')} {terms.signed(one.xp)}", "good" if one.xp > 0 else "bad")
            parts += line(gain, muted(f" = {terms.number(xp_after)}")) if one.xp else "", _signed(one.items)
    return join(" · ", parts)


def word_own_entry(entry: CampaignEntry, xp_after: int, levels: Levels) -> Line:
    if entry.what == "rest":
        return line(terms.capital(tr("rest")))
    values = (terms.capital(text) for one in entry.lines for text in _values(one, levels))
    postings = word_postings(entry, xp_after)
    cause = entry.subject if entry.what == "payout" else tr(_CAUSES[entry.what]) if entry.what in _CAUSES else ""
    if entry.what == "transfer" and all(count > 0 for one in entry.lines for count in one.items.values()):
        cause = tr("Received")
    caused = cause and any((one.xp or one.items) and not one.creates for one in entry.lines)
    return join(" · ", (*values, line(f"{terms.capital(cause)}: " if caused else "", postings, _why(entry))))
