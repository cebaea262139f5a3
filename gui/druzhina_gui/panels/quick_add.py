"""Finds the bestiary's creature, or anything else with a name, by a few letters."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.storage.campaign import Campaign

Thing = TypeVar("Thing")


def sheets_by_name(campaign: Campaign) -> list[Sheet]:
    return sorted((one.sheet for one in campaign.bestiary.all().values()), key=lambda sheet: fold(sheet.name))


def matches(sheets: Iterable[Sheet], query: str) -> list[Sheet]:
    return best_matches(sheets, query, lambda sheet: sheet.name)


def best_matches(things: Iterable[Thing], query: str, name_of: Callable[[Thing], str]) -> list[Thing]:
    """Those in which every word of the query starts a word; names that start with it come first, shortest first."""
    wanted = fold(query)
    words = wanted.replace("-", " ").split()
    named = [(fold(name_of(thing)), thing) for thing in things] if words else []
    found = [
        (name, thing) for name, thing in named if all(f" {word}" in f" {name.replace('-', ' ')}" for word in words)
    ]
    return [thing for _, thing in sorted(found, key=lambda pair: (not pair[0].startswith(wanted), len(pair[0])))]
