"""Carries an edit of a creature over to its copies in encounters that have not started."""

from contextlib import suppress

from msgspec import to_builtins
from msgspec.structs import asdict

from druzhina_core.model.commands import Edit
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.refusal import Refusal
from druzhina_core.storage.campaign import Campaign


def prepared(campaign: Campaign) -> dict[int, Encounter]:
    """A damaged one is left as it is."""
    states = {}
    for listing in campaign.listings():
        if listing.status == "prep" and not listing.archived:
            with suppress(Refusal):
                session = campaign.open(listing.id)
                if not (session.damage or session.drafts):
                    states[listing.id] = session.state
    return states


def updates(state: Encounter, before: Sheet, after: Sheet) -> list[Edit]:
    """A value that was changed for one encounter stays, and so does a copy's name."""
    fields = [field for field, value in asdict(before).items() if field != "name" and value != getattr(after, field)]
    alike: dict[tuple[str, ...], list[int]] = {}
    for one in state.combatants.values():
        if not one.member and fold(one.sheet.name) in (fold(before.name), fold(after.name)):
            stale = tuple(field for field in fields if getattr(one.sheet, field) == getattr(before, field))
            alike.setdefault(stale, []).append(one.id)
    return [
        Edit(tuple(who), {field: to_builtins(getattr(after, field)) for field in stale})
        for stale, who in alike.items()
        if stale
    ]
