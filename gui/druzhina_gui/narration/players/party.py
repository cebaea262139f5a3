"""The party as the players know it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.party import Member, Retainer, Stash
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.narration.labels.tokens import icon_of_name
from druzhina_gui.narration.players.fields import public


class Company(Struct, frozen=True):
    """Who is in the party, and what it has."""

    members: Mapping[str, Member]
    stash: Stash
    descriptions: Mapping[str, str]  # By an item's folded name.


def seen_party(campaign: Campaign) -> Company:
    party = campaign.party.all()
    names = {
        key: one.vitals.alias or one.sheet.name
        for key, one in {**campaign.library.trashed("party"), **party}.items()
        if not one.vitals.hidden
    }
    rows = (row for row in campaign.loot_table.all().values() if row.public and row.description.strip())
    return Company(
        {key: _member(one, names) for key, one in party.items() if key in names},
        public(campaign.stash()),
        {fold(row.name): row.description.strip() for row in rows},
    )


def _member(member: Member, names: Mapping[str, str]) -> Member:
    vitals = member.vitals
    guards = (_guard(one, names) for one in vitals.bodyguards if not one.link or one.link in names)
    effects = (public(effect) for effect in vitals.effects if not effect.secret)
    return public(
        member,
        sheet=_sheet(member, names[member.id]),
        vitals=public(vitals, bodyguards=tuple(guards), effects=tuple(effects)),
        master=member.master if member.master in names else "",
    )


def _sheet(member: Member, name: str) -> Sheet:
    """An ability's text is apt to name its owner, so one under an alias has none, nor their own token."""
    sheet, in_disguise = member.sheet, bool(member.vitals.alias)
    abilities = (_ability(one, with_text=not in_disguise) for one in sheet.abilities)
    known = public(sheet, name=name, abilities=tuple(abilities), notes=sheet.notes if member.public_notes else "")
    if in_disguise:
        return replace(known, icon=icon_of_name(name))
    return replace(known, icon=sheet.icon, portrait=sheet.portrait)


def _ability(one: Ability, *, with_text: bool) -> Ability:
    known = public(one, text=one.text, unread=one.unread) if with_text else public(one)
    if one.summon is None:
        return known
    called = one.summon.sheet
    abilities = tuple(_ability(each, with_text=with_text) for each in called.abilities)
    return replace(known, summon=public(one.summon, sheet=public(called, name=called.name, abilities=abilities)))


def _guard(guard: Retainer, names: Mapping[str, str]) -> Retainer:
    return public(guard, name=names[guard.link] if guard.link else guard.name)
