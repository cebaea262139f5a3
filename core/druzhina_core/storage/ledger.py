"""Carries a payout out on the party, and reverses it from the receipt of what it really changed."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.party import Condition, Member, Payout, difference, with_items
from druzhina_core.model.sheet import MAX_AMOUNT

if TYPE_CHECKING:
    from druzhina_core.storage.campaign import Campaign


class Paid(Struct, frozen=True):
    before: Member
    after: Member
    joined: bool


class Receipt(Struct, frozen=True):
    members: tuple[Paid, ...] = ()
    stash: dict[str, int] = {}


def receipt_key(encounter_uid: str) -> str:
    return f"receipt:{encounter_uid}"


def pay(campaign: "Campaign", encounter_uid: str, payout: Payout) -> None:
    party = campaign.party.all(deleted=None)
    paid = []
    for change in payout.changes:
        before = party.get(change.member) or change.newcomer
        if before:
            after = _changed(before, change.condition or before.condition, change.xp, change.items)
            paid.append(Paid(before, after, change.member not in party))
    campaign.party.put(*(one.after for one in paid))
    campaign.set_stash(with_items(campaign.stash(), payout.stash))
    campaign.set_setting(receipt_key(encounter_uid), Receipt(tuple(paid), payout.stash))


def take_back(campaign: "Campaign", encounter_uid: str) -> None:
    """Later gains stay, and each value returns only if nothing has touched it since."""
    receipt = campaign.setting(receipt_key(encounter_uid), Receipt, Receipt())
    party = campaign.party.all(deleted=None)
    for paid in receipt.members:
        now = party.get(paid.after.id)
        if now is None:
            continue
        if paid.joined and now == paid.after:
            campaign.party.erase([now.id])
            continue
        untouched = (
            field
            for field in Condition.__struct_fields__
            if getattr(now.condition, field) == getattr(paid.after.condition, field)
        )
        condition = replace(now.condition, **{field: getattr(paid.before.condition, field) for field in untouched})
        items = difference(paid.before.sheet.inventory, paid.after.sheet.inventory)
        restored = _changed(now, condition, paid.before.earned_xp - paid.after.earned_xp, items)
        campaign.party.put(paid.before if now == paid.after else restored)
    campaign.set_stash(with_items(campaign.stash(), {name: -count for name, count in receipt.stash.items()}))
    campaign.set_setting(receipt_key(encounter_uid), Receipt())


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
