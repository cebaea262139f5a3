"""Carries a payout out on the party, and reverses it from the receipt of what it really changed."""

from collections import Counter
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from druzhina_core.model.party import Condition, Member, Payout, counted, difference, with_items
from druzhina_core.model.sheet import MAX_AMOUNT
from druzhina_core.storage.schema import settings

if TYPE_CHECKING:
    from druzhina_core.storage.campaign import Campaign


class Paid(Struct, frozen=True):
    before: Member
    after: Member
    joined: bool


class Receipt(Struct, frozen=True):
    members: tuple[Paid, ...] = ()
    stash: dict[str, int] = {}
    # After a take-back: items that had already been moved or used up. Paying again does not make them twice.
    unreturned: dict[str, int] = {}
    # By member, the values that had changed since the payout. Paying the same again leaves them alone.
    moved_on: dict[str, list[str]] = {}
    payout: Payout | None = None

    @property
    def outstanding(self) -> bool:
        return bool(self.members or self.stash)


def receipt_key(encounter_uid: str) -> str:
    return f"receipt:{encounter_uid}"


def receipts(campaign: "Campaign") -> dict[str, Receipt]:
    """By their key in the settings."""
    with campaign.database.transaction(write=False) as connection:
        keys = (
            connection.execute(select(settings.c.key).where(settings.c.key.startswith(receipt_key("")))).scalars().all()
        )
    return {key: campaign.setting(key, Receipt, Receipt()) for key in keys}


def pay(campaign: "Campaign", encounter_uid: str, payout: Payout) -> None:
    """On a redo the party may have moved on, so a value is set only if it is still what the payout expected."""
    if campaign.setting(receipt_key(encounter_uid), Receipt, Receipt()).outstanding:
        take_back(campaign, encounter_uid)  # An imported copy has replaced the encounter that was paid.
    party = campaign.party.all(deleted=None)
    earlier = campaign.setting(receipt_key(encounter_uid), Receipt, Receipt())
    unreturned = Counter(earlier.unreturned)

    def still_due(items: dict[str, int]) -> dict[str, int]:
        kept = Counter(items) & unreturned
        unreturned.subtract(kept)
        return {name: count - kept[name] for name, count in items.items()}

    paid = []
    for change in payout.changes:
        before = party.get(change.member) or change.newcomer
        if before:
            now = before.condition
            moved_on = earlier.moved_on.get(before.id, []) if earlier.payout == payout else []
            wanted = replace(change.condition or now, **{field: getattr(now, field) for field in moved_on})
            condition = _where_untouched(now, change.expected or now, wanted)
            paid.append(
                Paid(
                    before, _changed(before, condition, change.xp, still_due(change.items)), change.member not in party
                )
            )
    stashed = still_due(payout.stash)
    campaign.party.put(*(one.after for one in paid))
    campaign.set_stash(with_items(campaign.stash(), stashed))
    campaign.set_setting(
        receipt_key(encounter_uid),
        Receipt(tuple(paid), stashed, earlier.unreturned, earlier.moved_on if earlier.payout == payout else {}, payout),
    )


def take_back(campaign: "Campaign", encounter_uid: str) -> None:
    """Later gains stay, and each value returns only if nothing has touched it since."""
    receipt = campaign.setting(receipt_key(encounter_uid), Receipt, Receipt())
    party = campaign.party.all(deleted=None)
    unreturned = Counter(receipt.unreturned) + (Counter(receipt.stash) - counted(campaign.stash()))
    moved_on = dict(receipt.moved_on)
    for paid in receipt.members:
        now = party.get(paid.after.id)
        if now is None:
            continue
        moved_on[now.id] = sorted({*moved_on.get(now.id, []), *_differing(now.condition, paid.after.condition)})
        gained = difference(paid.after.sheet.inventory, paid.before.sheet.inventory)
        unreturned += +Counter(gained) - counted(now.sheet.inventory)
        if now != paid.after:
            condition = _where_untouched(now.condition, paid.after.condition, paid.before.condition)
            campaign.party.put(_changed(now, condition, paid.before.earned_xp - paid.after.earned_xp, _negated(gained)))
        elif paid.joined:
            campaign.party.erase([now.id])
        else:
            campaign.party.put(paid.before)
    campaign.set_stash(with_items(campaign.stash(), _negated(receipt.stash)))
    campaign.set_setting(
        receipt_key(encounter_uid), Receipt(unreturned=dict(unreturned), moved_on=moved_on, payout=receipt.payout)
    )


def _negated(items: dict[str, int]) -> dict[str, int]:
    return {name: -count for name, count in items.items()}


def _differing(one: Condition, other: Condition) -> list[str]:
    return [field for field in Condition.__struct_fields__ if getattr(one, field) != getattr(other, field)]


def _where_untouched(now: Condition, expected: Condition, wanted: Condition) -> Condition:
    return replace(wanted, **{field: getattr(now, field) for field in _differing(now, expected)})


def _changed(member: Member, condition: Condition, xp: int, items: dict[str, int]) -> Member:
    sheet = member.sheet
    return replace(
        member,
        sheet=replace(sheet, inventory=with_items(sheet.inventory, items)),
        condition=replace(
            condition,
            health=min(condition.health, sheet.max_health),
            stamina=min(condition.stamina, sheet.max_stamina or 0),
        ),
        earned_xp=min(max(0, member.earned_xp + xp), MAX_AMOUNT),
    )
