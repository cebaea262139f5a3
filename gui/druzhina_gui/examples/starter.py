"""Fills a campaign's item table, bestiary and conditions, once, in the user's language."""

from collections import Counter
from functools import cache
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from msgspec import convert

from druzhina_core.campaign.changes import AddStarters
from druzhina_core.campaign.plans import new_id
from druzhina_core.model.changes import changed
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import Creature, KnownCondition, LootRow
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_core.model.usage import with_usage
from druzhina_core.rules.roster.combatants import new_sheet
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.i18n import language
from druzhina_resources import FOLDER

_CONDITIONS_BATCH, _CREATURES_BATCH = "conditions", "creatures-2"
# The fields that hold words, and not dice or the names of options.
_WORDED = {
    *("name", "text", "notes", "skill", "damage_type", "harm_type", "cures", "item", "routine"),
    *("resists", "ignores", "suffers", "immune"),
}


def install_starter(campaign: Campaign) -> None:
    if not campaign.journal.has("starter"):
        items = (LootRow(new_id(), item[language()], item["level"], item["weight"]) for item in _read("items"))
        own = {fold(one.sheet.name) for one in campaign.bestiary.all().values()}
        sheets = (_sheet(entry, language()) for entry in _creatures_of(""))
        creatures = (Creature(new_id(), sheet) for sheet in sheets if fold(sheet.name) not in own)
        campaign.do(AddStarters((*items, *creatures)))
    if not campaign.journal.has("starter", _CREATURES_BATCH):
        campaign.do(AddStarters(_later_creatures(campaign), _CREATURES_BATCH))
    install_conditions(campaign)


def starter_sheets() -> list[Sheet]:
    return [_sheet(entry, language()) for entry in _read("creatures")]


def _later_creatures(campaign: Campaign) -> tuple[Creature, ...]:
    """In the language of the first ones. A GM who has removed all of those wants no more."""
    own = {fold(one.sheet.name) for one in campaign.bestiary.all().values()}
    kept = {
        one: sum(fold(entry[one]["name"]) in own for entry in _creatures_of("")) for one in (language(), "en", "ru")
    }
    tongue = max(kept, key=kept.__getitem__)
    if not kept[tongue]:
        return ()
    own |= {fold(one.sheet.name) for one in campaign.bestiary.trashed().values()}
    origin = _origin(campaign)
    return tuple(
        Creature(uuid5(NAMESPACE_OID, f"{origin}/{entry['en']['name']}").hex, _sheet(entry, tongue))
        for entry in _creatures_of(_CREATURES_BATCH)
        if fold(entry[tongue]["name"]) not in own
    )


def _origin(campaign: Campaign) -> str:
    """The entry that the first starters came by. Laptops that share a campaign agree on it, and so on later ids."""
    firsts = (entry for entry in campaign.journal.starters() if not entry.target)
    known = {entry.id: sum(bool(campaign.library.get(line.key)) for line in entry.lines) for entry in firsts}
    return max(sorted(known), key=known.__getitem__, default="")


def _creatures_of(batch: str) -> list[dict[str, Any]]:
    return [entry for entry in _read("creatures") if entry.get("batch", "") == batch]


def install_conditions(campaign: Campaign) -> None:
    if not campaign.journal.has("starter", _CONDITIONS_BATCH):
        missing = tuple(KnownCondition(new_id(), one) for one in awaited_conditions(campaign))
        campaign.do(AddStarters(missing, _CONDITIONS_BATCH))


def awaited_conditions(campaign: Campaign) -> list[Condition]:
    """The starter ones that a campaign is yet to get."""
    if campaign.journal.has("starter", _CONDITIONS_BATCH):
        return []
    own = {fold(one.condition.name) for one in campaign.conditions.all().values()}
    conditions = (convert(_spoken(entry, language()), Condition) for entry in _read("conditions"))
    return [one for one in conditions if fold(one.name) not in own]


def untouched_starters(campaign: Campaign) -> Counter[str]:
    """The names of the starter creatures that are still as they came."""
    untouched = campaign.journal.untouched_starters()
    return Counter(one.sheet.name for one in campaign.bestiary.all().values() if ("bestiary", one.id) in untouched)


def cast_member(name: str) -> Sheet:
    """By the English name."""
    entry = _spoken(_named("cast", name), language())
    return convert({**entry, "abilities": [with_usage(Ability(), one) for one in entry["abilities"]]}, Sheet)


def _sheet(entry: dict[str, Any], tongue: str) -> Sheet:
    words, traits = entry[tongue], _spoken(entry.get("traits", {}), tongue)
    more = (with_usage(Ability(), one) for one in _spoken(entry.get("abilities", []), tongue))
    abilities = (Ability(words["weapon"], **entry["attack"]), *more)
    values = {"abilities": abilities, "tags": words["tags"], **entry["sheet"], **traits}
    return changed(new_sheet(words["name"], entry["health"]), values)


def _spoken(value: Any, tongue: str, field: str = "") -> Any:
    """In that language, with each condition and summoned creature in full."""
    if field == "condition":  # Its name, or that with what the ability changes in it.
        own = value if isinstance(value, dict) else {"name": value}
        return _spoken(_named("conditions", own["name"]) | own, tongue)
    if field == "sheet":
        return _sheet(next(entry for entry in _read("creatures") if entry["en"]["name"] == value), tongue)
    if isinstance(value, dict):
        return {key: _spoken(inner, tongue, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [_spoken(inner, tongue, field) for inner in value]
    return _read("words")[value] if field in _WORDED and tongue == "ru" else value


def _named(file: str, name: str) -> Any:
    return next(entry for entry in _read(file) if entry["name"] == name)


@cache
def _read(name: str) -> Any:
    import tomllib

    return tomllib.loads((FOLDER / "starter" / f"{name}.toml").read_text(encoding="utf-8"))[name]
