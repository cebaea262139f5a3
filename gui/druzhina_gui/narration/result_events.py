"""Words for the party's arrival, XP and loot."""

from collections.abc import Mapping
from fractions import Fraction

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Member, Stash
from druzhina_core.rules.rewards import XpRow, XpShares
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.duel_events import duel_title
from druzhina_gui.narration.pieces import Part, muted, strong
from druzhina_gui.narration.story import Scene, tells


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
    return muted(tr("too high") if claim == "too_high" else tr("not a hero"))


def word_leftovers(to_party: bool) -> str:
    return tr("the party's stash") if to_party else tr("left to the enemy")


def word_balance(xp: XpShares) -> str:
    return tr("XP: {awarded} awarded + {lost} lost = {total}").format(
        awarded=sum(xp.totals.values()), lost=xp.lost, total=xp.total
    )


@tells("opening")
def _arrived(event: ev.Arrived, scene: Scene) -> Part:
    one = event.combatant
    if scene.before.arrived.get(one.id) is None:
        return ""
    return tr("{name} comes as the party has them today: health {health}.").format(
        name=one.name, health=f"{one.health}/{one.sheet.max_health}"
    )


@tells()
def _results_decided(event: ev.ResultsDecided, scene: Scene) -> Part:
    return ""


@tells()
def _item_drawn(event: ev.ItemDrawn, scene: Scene) -> Part:
    roll = f" ({terms.dice(f'd{event.sides}')}: {event.face})" if event.sides else ""
    return tr("Random item ({name}): {item}.").format(name=scene.name(event.victim), item=event.item + roll)


@tells("opening")
def _results_applied(event: ev.ResultsApplied, scene: Scene) -> Part:
    return strong(tr("The results are applied to the party."))


@tells("opening")
def _results_taken_back(event: ev.ResultsTakenBack, scene: Scene) -> Part:
    return tr("The results are taken back.")


def word_shortfall(holder: Member | Stash) -> str:
    """C2: what was spent, and then taken back."""
    xp = [f"{tr('XP')} {-holder.earned_xp}"] if isinstance(holder, Member) and holder.earned_xp < 0 else []
    missing = ", ".join(filter(None, (*xp, word_items(holder.owed))))
    return missing and tr("shortfall: {missing}").format(missing=missing)
