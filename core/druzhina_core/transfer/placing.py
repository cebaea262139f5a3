"""What was read as creatures, made fit for the party or an encounter: who is a hero, and whose minion is who."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.campaign.plans import new_id
from druzhina_core.importers.coins import as_called
from druzhina_core.importers.found import UNSAID, Standing
from druzhina_core.model.party import Member, closes_a_circle, stacked
from druzhina_core.model.sheet import Item, Sheet, fold
from druzhina_core.rules.roster.combatants import as_hero
from druzhina_core.rules.roster.members import new_member, restated
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.names import meant_by, without_the_master
from druzhina_core.transfer.namesakes import OnConflict


class Newcomer(NamedTuple):
    sheet: Sheet
    copies: int = 1
    master: str = ""  # A name, as it was typed.
    standing: Standing = UNSAID


def is_a_hero(one: Newcomer) -> bool:
    """Among the players' own: unless they are said to be something else, or someone's."""
    return one.sheet.kind == "hero" or (one.sheet.kind == "other" and not one.master and one.copies == 1)


def among_the_players(one: Newcomer, *, hero: bool, keeps_training: bool = False) -> Sheet:
    """Another game's block says nothing of training, so its hero gets it. One that was written as a hero's is right."""
    sheet = one.sheet
    if not hero:
        return replace(sheet, kind="other") if sheet.kind == "hero" else sheet
    is_right = sheet.kind == "hero" or (keeps_training if one.standing.trained is None else not one.standing.trained)
    return replace(as_hero(sheet), trained=sheet.trained or not is_right)


def as_the_players(newcomers: Sequence[Newcomer]) -> list[Newcomer]:
    """Where some rows of a table are trained, the others are not."""
    told = any(one.sheet.trained for one in newcomers)
    return [one._replace(sheet=among_the_players(one, hero=is_a_hero(one), keeps_training=told)) for one in newcomers]


def masters_first(newcomers: Sequence[Newcomer]) -> list[int]:
    """Their places: as they were read, but with no minion before its master."""
    places = {one.sheet.name: at for at, one in enumerate(newcomers)}
    order: dict[int, None] = {}
    for at in range(len(newcomers)):
        chain = [at]
        while (name := newcomers[chain[-1]].master) and (name := meant_by(name, places) or ""):
            if places[name] in chain or places[name] in order:
                break
            chain.append(places[name])
        order |= dict.fromkeys(reversed(chain))
    return list(order)


def party_of(newcomers: Sequence[Newcomer], campaign: Campaign, on_conflict: OnConflict) -> Archive:
    """A minion's master is one of them, or else of the party. One who is skipped or replaced keeps their id."""
    party, rules = campaign.party.all(), campaign.house_rules()
    ours = {fold(one.sheet.name): one for one in reversed(list(party.values()))}
    listed = [(new_id(), name, one) for one in newcomers for name in _names(one)]
    ids = {one.sheet.name: one.id for one in ours.values()}
    ids |= {name: key for key, name, _ in listed if on_conflict == "copy" or fold(name) not in ours}
    masters: dict[str, str] = {}
    members: list[Member] = []
    called = [item.name for one in party.values() for item in one.sheet.inventory]
    called = [*(item.name for item in campaign.stash().items), *called]
    for key, name, one in listed:
        called += (item.name for item in one.sheet.inventory)
        master = ids.get(meant_by(one.master, ids) or "", "") if one.master else ""
        masters[key] = "" if closes_a_circle(key, master, masters.get) else master
        sheet = replace(without_the_master(one.sheet, one.master) if masters[key] else one.sheet, name=name)
        sheet = replace(sheet, inventory=stacked([_as_called(item, called) for item in sheet.inventory]))
        old = ours.get(fold(name)) if on_conflict == "replace" else None
        member = restated(old, sheet, party, rules) if old else _joining(key, sheet, one.standing)
        members.append(replace(member, id=key, master=masters[key]))
    return Archive(party=tuple(map(Filed, members)))


def _as_called(item: Item, names: Sequence[str]) -> Item:
    """Coins take the party's word for them, so that «зм» and «золотых» are one stack."""
    return replace(item, name=next(iter(as_called({item.name: item.count}, names))))


def _joining(key: str, sheet: Sheet, standing: Standing) -> Member:
    return replace(new_member(key, sheet, standing.health), earned_xp=standing.xp if sheet.kind == "hero" else 0)


def _names(one: Newcomer) -> list[str]:
    return [f"{one.sheet.name} {number}" for number in range(1, one.copies + 1)] if one.copies > 1 else [one.sheet.name]
