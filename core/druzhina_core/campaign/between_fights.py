"""The party between fights: handing over, spending, awards and rest, each as one entry of the journal."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import SPENT_OF, CampaignEntry, Line, What
from druzhina_core.campaign.records import Records, differing, holdings, key_of, vitals_values
from druzhina_core.model.changes import checked
from druzhina_core.model.combatant import DEAD
from druzhina_core.model.numbers import MAX_AMOUNT
from druzhina_core.model.party import Member, Stash, spellings
from druzhina_core.model.resources import STAMINA
from druzhina_core.model.sheet import Item
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.arguments import named
from druzhina_core.rules.base.party import rested
from druzhina_core.rules.results.loot import even_shares


def plan_between_fights(records: Records, change: ask.BetweenFights) -> CampaignEntry:
    match change:
        case ask.Transfer():
            return _moved(records, "transfer", change, {change.taker: change.count})
        case ask.Share():
            shares = even_shares(change.count, [one.id for one in _members(records, change.among)])
            if not (change.giver or any(shares.values())):
                raise Refusal(Reason.OUT_OF_RANGE, field="count", bound=f"≥ {len(shares)}")
            return _moved(records, "transfer", change, {**shares, "": change.count - sum(shares.values())})
        case ask.Spend():
            return _moved(records, "spend", change, {})
        case ask.Gain():
            taker, item = holder(records, change.taker), _as_known(records, change.taker, named(change.item))
            _require_within(change.count, MAX_AMOUNT, "count")
            _require_room(holdings(taker).get(item, 0), change.count, "count")
            return _entry("gain", item, change, [Line(*key_of(taker), items={item: change.count})])
        case ask.Award():
            members = _members(records, change.among)
            _require_within(change.xp, MAX_AMOUNT, "earned_xp")
            each = change.xp // len(members) if change.shared else change.xp
            if not each:
                raise Refusal(Reason.OUT_OF_RANGE, field="earned_xp", bound=f"≥ {len(members)}")
            _require_room(max(one.earned_xp for one in members), each, "earned_xp")
            return _entry("award", "", change, [Line("party", one.id, xp=each) for one in members])
        case ask.Rest():
            return _rest(records, change)


def holder(records: Records, key: str) -> Member | Stash:
    record = records.live("party").get(key) if key else records.get(("stash", ""))
    if not isinstance(record, Member | Stash):
        raise Refusal(Reason.NO_SUCH_RECORD)
    return record


def _entry(what: What, subject: str, change: ask.Explained, lines: Iterable[Line]) -> CampaignEntry:
    reason = " ".join(change.reason.split())
    entry = CampaignEntry(what=what, page="party", subject=subject, reason=reason, lines=tuple(lines))
    return checked(replace(entry, public=change.public))


def _members(records: Records, among: Iterable[str]) -> list[Member]:
    party = records.live("party")
    if not (members := [party[key] for key in dict.fromkeys(among) if key in party]):
        raise Refusal(Reason.NOBODY_SELECTED if party else Reason.PARTY_IS_EMPTY)
    return members


def _require_within(amount: int, most: int, field: str) -> None:
    if not 1 <= amount <= most:
        raise Refusal(Reason.OUT_OF_RANGE, field=field, bound=f"1…{most}")


def _require_room(held: int, more: int, field: str) -> None:
    """A record shows no more than the limit, so the excess would vanish."""
    if held + more > MAX_AMOUNT:
        raise Refusal(Reason.OUT_OF_RANGE, field=field, bound=f"≤ {MAX_AMOUNT - held}")


def _as_known(records: Records, taker: str, item: str) -> str:
    holders = (holder(records, key) for key in (taker, "", *records.live("party")))
    return spellings(map(Item, holdings(one)) for one in holders)(item)


def _moved(
    records: Records, what: What, change: ask.Transfer | ask.Share | ask.Spend, to: Mapping[str, int]
) -> CampaignEntry:
    if (held := holdings(holder(records, change.giver)).get(change.item, 0)) < 1:
        raise Refusal(Reason.NO_SUCH_RECORD)
    _require_within(change.count, held, "count")
    counts = Counter({change.giver: -change.count})
    counts.update(to)
    for key, count in counts.items():
        _require_room(holdings(holder(records, key)).get(change.item, 0), count, "count")
    lines = (Line(*key_of(holder(records, key)), items={change.item: n}) for key, n in counts.items() if n)
    return _entry(what, change.item, change, lines)


def _rest(records: Records, change: ask.Rest) -> CampaignEntry:
    """Health and resources are set even where they are full, so that an older payout, redone, does not undo the rest."""
    lines, rules = [], records.house_rules()
    healing = rules.rest_healing if change.healing is None else max(0, change.healing)
    for member in _members(records, records.live("party") if change.among is None else change.among):
        if member.vitals.status not in DEAD:
            before = vitals_values(member.vitals)
            after = vitals_values(rested(member, rules, healing).vitals)
            refilled = (
                name for name, one in member.sheet.counters.items() if one.refill != "never" and name != STAMINA
            )
            values = differing(before, after) | {key: after[key] for key in ("health", "status")}
            values |= {SPENT_OF + name: 0 for name in refilled}
            lines.append(Line("party", member.id, values=values | {"stamina": member.sheet.max_stamina or 0}))
    return CampaignEntry(what="rest", page="party", lines=tuple(lines))
