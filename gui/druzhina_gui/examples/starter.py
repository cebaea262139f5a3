"""Fills a new campaign's item table and bestiary, once, in the user's language."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from druzhina_core.model.party import Creature, LootRow
from druzhina_core.model.sheet import Attack, Sheet, fold
from druzhina_core.rules.roster import new_sheet
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.i18n import language
from druzhina_resources import FOLDER

_SETTING = "starter_library"


def install_starter(campaign: Campaign) -> None:
    if campaign.setting(_SETTING, bool, False):
        return
    with campaign.database.transaction():
        items = enumerate(_read("items"))
        campaign.loot_table.put(
            *(LootRow(f"starter-{n}", item[language()], item["level"], item["weight"]) for n, item in items)
        )
        own = {fold(one.sheet.name) for one in campaign.bestiary.all().values()}
        campaign.bestiary.put(*(one for one in _creatures() if fold(one.sheet.name) not in own))
        campaign.set_setting(_SETTING, True)


def untouched_starters(campaign: Campaign) -> Counter[str]:
    """The names of the starter creatures that are still as they came."""
    present = campaign.bestiary.all()
    return Counter(one.sheet.name for one in _creatures() if present.get(one.id) == one)


def _creatures() -> list[Creature]:
    return [Creature(f"starter-{n}", _sheet(entry)) for n, entry in enumerate(_read("creatures"))]


def _sheet(entry: dict[str, Any]) -> Sheet:
    words = entry[language()]
    attacks = (Attack(words["weapon"], **entry["attack"]),)
    return replace(
        new_sheet(words["name"], entry["health"]), attacks=attacks, tags=tuple(words["tags"]), **entry["sheet"]
    )


def _read(name: str) -> list[dict[str, Any]]:
    import tomllib

    entries: list[dict[str, Any]] = tomllib.loads((FOLDER / "starter" / f"{name}.toml").read_text(encoding="utf-8"))[
        name
    ]
    return entries
