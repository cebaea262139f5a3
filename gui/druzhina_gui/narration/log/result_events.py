"""Words for the party's arrival, XP and loot."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Member, Stash
from druzhina_core.model.sheet_fields import TOKEN_FIELDS
from druzhina_core.rules.results.rewards import XpRow, XpShares
from druzhina_core.rules.results.sheet_changes import SheetChange, paid_changes
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.log.duel_events import duel_title
from druzhina_gui.narration.log.story import Scene, says, tells, untold
from druzhina_gui.narration.pieces import Part, join, muted, strong

untold(ev.ResultsDecided)
says(ev.ResultsTakenBack, later("The results are taken back."), "opening")

_ONLY_NAMED = ("notes", *TOKEN_FIELDS)


def word_items(items: Mapping[str, int]) -> str:
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in items.items())


def word_share(share: Fraction) -> str:
    """Shares are kept exact, and shown to two places."""
    exact = next((places for places in range(3) if (share * 10**places).denominator == 1), None)
    return f"≈{terms.decimal(share, 2)}" if exact is None else terms.decimal(share, exact)


def word_source(row: XpRow, state: Encounter) -> str:
    name = tr("GM's award") if row.victim is None else state.name_of(row.victim)
    return name if row.duel is None else f"{name} ({duel_title(row.duel).lower()})"


def word_claim(row: XpRow, who: int) -> Part:
    claim = row.claims[who]
    if claim == "shares":
        return word_share(row.each)
    if claim == "did_not_win":
        return muted(tr("no part in it"))
    if claim == "own_death":
        return muted(tr("own death"))
    return muted(tr("too high") if claim == "too_high" else tr("not a hero"))


def word_leftovers(to_party: bool) -> str:
    return tr("the party's stash") if to_party else tr("left to the enemy")


def word_balance(xp: XpShares) -> str:
    if not xp.lost:
        return tr("XP awarded: {total}").format(total=xp.total)
    return tr("XP: {awarded} awarded + {lost} lost = {total}").format(
        awarded=sum(xp.totals.values()), lost=xp.lost, total=xp.total
    )


def word_sheet_change(change: SheetChange) -> str:
    label = terms.field_name(change.field)
    if isinstance(change.after, tuple):
        return phrase(": ", label, _word_entries(change.before, change.after))
    if change.field in _ONLY_NAMED:
        return label
    return f"{label}: {_word_value(change.field, change.before)} → {_word_value(change.field, change.after)}"


def word_what_is_kept(change: SheetChange) -> str:
    if not change.clashes:
        return "" if change.kept else tr("for this encounter only")
    if isinstance(change.theirs, tuple) or change.field in _ONLY_NAMED:
        return tr("the party has changed this too")
    return tr("the party now has: {value}").format(value=_word_value(change.field, change.theirs))


def _word_entries(before: tuple[Any, ...], after: tuple[Any, ...]) -> str:
    """ "+" marks a new entry and "−" one that is gone. An edited one is only named."""

    def only_in(entries: tuple[Any, ...], others: tuple[Any, ...]) -> dict[str, None]:
        return dict.fromkeys(terms.weapon(getattr(one, "name", one)) for one in entries if one not in others)

    gone, new = only_in(before, after), only_in(after, before)
    return ", ".join(
        name if name in gone and name in new else f"{'+' if name in new else '−'}{name}" for name in new | gone
    )


def _word_value(field: str, value: Any) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if field == "kind":
        return tr(terms.KINDS[value])
    if field == "level":
        return terms.level(value)
    return terms.number(value) if isinstance(value, int) else value or "—"


@tells("opening")
def _arrived(event: ev.Arrived, scene: Scene) -> Part:
    one = event.combatant
    if scene.before.arrived.get(one.id) is None:
        return ""
    return tr("{name} comes as the party has them today: health {health}.").format(
        name=one.name, health=f"{one.health}/{one.sheet.max_health}"
    )


@tells()
def _item_drawn(event: ev.ItemDrawn, scene: Scene) -> Part:
    roll = f" ({terms.dice(f'd{event.sides}')}: {event.face})" if event.sides else ""
    return tr("Random item ({name}): {item}.").format(name=scene.name(event.victim), item=event.item + roll)


@tells("opening")
def _results_applied(event: ev.ResultsApplied, scene: Scene) -> Part:
    kept: dict[int, list[str]] = {}
    for change in paid_changes(scene.after):
        if change.kept:
            kept.setdefault(change.who, []).append(word_sheet_change(change))
    sheets = (
        tr("{name} keeps: {changes}.").format(name=scene.name(who), changes="; ".join(changes))
        for who, changes in kept.items()
    )
    return join(" ", (strong(tr("The results are applied to the party.")), *sheets))


def word_shortfall(holder: Member | Stash) -> str:
    """C2: what was spent, and then taken back."""
    xp = [f"{tr('XP')} {-holder.earned_xp}"] if isinstance(holder, Member) and holder.earned_xp < 0 else []
    missing = phrase(", ", *xp, word_items(holder.owed))
    return missing and tr("shortfall: {missing}").format(missing=missing)
