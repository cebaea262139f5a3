"""Reads "6 gob" or "1d4 wolf" against the bestiary."""

from collections.abc import Iterable

from druzhina_core.dice.notation import parse_sum
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.refusal import Refusal
from druzhina_core.storage.campaign import Campaign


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
    """Those in which every word of the query starts a word; names that start with it come first, shortest first."""
    wanted = fold(query)
    words = wanted.replace("-", " ").split()
    named = [(fold(sheet.name), sheet) for sheet in sheets] if words else []
    found = [
        (name, sheet) for name, sheet in named if all(f" {word}" in f" {name.replace('-', ' ')}" for word in words)
    ]
    return [sheet for _, sheet in sorted(found, key=lambda pair: (not pair[0].startswith(wanted), len(pair[0])))]
