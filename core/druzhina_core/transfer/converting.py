"""Turns what was found in another tool's file into an archive of ours."""

from hashlib import sha256

from msgspec.structs import replace

from druzhina_core.campaign.plans import new_id
from druzhina_core.importers.found import Found, FoundEncounter, FoundHero
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import EMPTY_SHELF, Creature, LootRow, Member
from druzhina_core.model.sheet import Item, fold
from druzhina_core.play.session import Session
from druzhina_core.progress import Progress, no_progress
from druzhina_core.rules.roster.members import new_member
from druzhina_core.storage.archive import Archive, Filed, FiledEncounter
from druzhina_core.storage.campaign import Campaign


def archive_from(found: Found, blank: cmd.Create, progress: Progress = no_progress) -> Archive:
    """Without `found.heroes`, who may be in the party already."""
    encounters = []
    for done, one in enumerate(found.encounters):
        progress(done, len(found.encounters))
        encounters.append(_prepared(one, blank))
    return Archive(
        encounters=tuple(encounters),
        bestiary=tuple(Filed(Creature(new_id(), sheet)) for sheet in found.creatures),
        party=tuple(
            Filed(new_member(new_id(), replace(one.sheet, name=one.name or one.sheet.name), one.health))
            for one in found.party
        ),
        items=tuple(Filed(LootRow(new_id(), one.name, one.level, one.weight, one.description)) for one in found.items),
    )


def member_from(hero: FoundHero, campaign: Campaign | None) -> Member:
    """C10: one sheet makes the same hero on every laptop."""
    traits = f"{fold(hero.sheet.name)}/{hero.sheet.max_health}/{hero.xp}/{hero.sheet.level}"
    key = sha256(traits.encode()).hexdigest()[:32]
    if campaign and campaign.journal.creation_of(key):
        key = new_id()
    coins = tuple(Item(name, count) for name, count in hero.coins.items() if count)
    return replace(new_member(key, replace(hero.sheet, inventory=coins), hero.health), earned_xp=hero.xp)


def _prepared(found: FoundEncounter, blank: cmd.Create) -> FiledEncounter:
    session = Session(lambda change: None, EMPTY_SHELF)
    session.do(replace(blank, title=found.title.strip() or blank.title))
    players, foes = session.state.sides
    for one in found.combatants:
        names = (one.name,) if one.name.strip() else ()
        side = players if one.player else foes
        session.do(cmd.Add(replace(one.sheet, health_dice=""), side, names=names, hidden=one.hidden))
        if one.health != one.sheet.max_health:
            session.do(cmd.Edit((max(session.state.combatants),), {"health": max(0, one.health)}))
    entries = tuple(session.history.entries)
    return FiledEncounter(id=0, uid="", title=session.state.title, head=session.head, entries=entries)
