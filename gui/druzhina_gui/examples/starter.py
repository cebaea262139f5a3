"""Fills a new campaign's item table and bestiary, once, in the user's language."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from druzhina_core.campaign.changes import AddStarters
from druzhina_core.campaign.plans import new_id
from druzhina_core.model.ability import Ability
from druzhina_core.model.party import Creature, LootRow
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.rules.roster import new_sheet
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.i18n import language
from druzhina_resources import FOLDER


def install_starter(campaign: Campaign) -> None:
    if not campaign.journal.has("starter"):
        items = (LootRow(new_id(), item[language()], item["level"], item["weight"]) for item in _read("items"))
        own = {fold(one.sheet.name) for one in campaign.bestiary.all().values()}
        creatures = (
            Creature(new_id(), sheet) for sheet in map(_sheet, _read("creatures")) if fold(sheet.name) not in own
        )
        campaign.do(AddStarters((*items, *creatures)))


def untouched_starters(campaign: Campaign) -> Counter[str]:
    """The names of the starter creatures that are still as they came."""
    starters = set(map(_sheet, _read("creatures")))
    return Counter(one.sheet.name for one in campaign.bestiary.all().values() if one.sheet in starters)


def _sheet(entry: dict[str, Any]) -> Sheet:
    words = entry[language()]
    attacks = (Ability(words["weapon"], **entry["attack"]),)
    return replace(
        new_sheet(words["name"], entry["health"]), abilities=attacks, tags=tuple(words["tags"]), **entry["sheet"]
    )


def _read(name: str) -> list[dict[str, Any]]:
    import tomllib

    entries: list[dict[str, Any]] = tomllib.loads((FOLDER / "starter" / f"{name}.toml").read_text(encoding="utf-8"))[
        name
    ]
    return entries
