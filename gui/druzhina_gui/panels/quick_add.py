"""Finds the count and the bestiary's creature in what the GM types, such as "6 gob" or "1d4 wolf"."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.refusal import Refusal
from druzhina_core.storage.campaign import Campaign

Thing = TypeVar("Thing")


def sheets_by_name(campaign: Campaign) -> list[Sheet]:
    return sorted((one.sheet for one in campaign.bestiary.all().values()), key=lambda sheet: fold(sheet.name))


def split_count(text: str) -> tuple[str, str]:
    """The leading number or dice, if any, and the rest."""
    first, _, rest = text.strip().partition(" ")
    try:
        parse_sum(first)
    except Refusal:
        return "", text.strip()
    return (first, rest.strip()) if rest.strip() else ("", first)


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
