"""Reads a cost as a GM types it: «2 маны», «1 ОВ, 1 стрела», "mana 2", "1 slot 3"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.importers.prose.words import stem
from druzhina_core.model.changes import checked
from druzhina_core.model.resources import STAMINA, Cost, Costs, Resource, amount_of, with_amount
from druzhina_core.model.sheet import fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.narration.labels import terms

_STAMINA = ("SP", "stamina", "ОВ", "выносливость")
# As `_key` has them. A slot goes by its number: «ячейка 3», «3-й круг» and "3rd level slot" are all one.
_OF_SLOTS = {"slot", "level", "circl", "ячк", "слт", "круг", "урвн"}
_AMOUNT_FIRST = re.compile(r"([0-9]{1,15})(?![0-9]|-|(?:st|nd|rd|th)\b)\s*(?:[×*]|[xх]\s)?\s*(.*)")
_AMOUNT_LAST = re.compile(r"(.*?[^\s0-9]|.*?[0-9](?=[\s×*:]))(?:\s*[×*:]\s*|\s+[xх]?\s*)([0-9]{1,15})")
# The genitive that follows a number, and its nominative. The last few would also fit a name that follows 1.
_GENITIVES = (
    ("ых$", "ые"), ("(?<=[кгхжшщчн])их$", "ие"), ("ии$", "ия"), ("(?<=[кгх])ов$|(?<=очк)а$", "и"), ("ов$", "ы"),
    ("ий$", "ия"), ("(?<=ст|ов)и$", "ь"), ("(?<=[кгхжшщч])и$|ы$", "а"), ("и$", "я"),
)  # fmt: skip
_AFTER_SEVERAL = (("(?<=[нтв])ия$", "ие"), ("(?<=[^аяоеыиую])а$", ""))


class Reading(NamedTuple):
    costs: Costs
    unknown: tuple[Resource, ...]  # As they might be made. The costs name them already.


def read_costs(
    text: str, own: Sequence[Resource], stamina: str, usual: str = STAMINA, known: Sequence[Resource] = ()
) -> Reading:
    """`stamina` is its label, `usual` is what a bare number spends, and `known` are patterns for new resources."""
    names = {**dict.fromkeys((*_STAMINA, stamina), STAMINA), **{one.name: one.name for one in own}}
    costs: Costs = ()
    unknown: list[Resource] = []
    for part in _parts(text, names):
        amount, typed, counted = _split(part, names, known)
        name = _find(typed, names) if typed else usual
        if name is None and amount:
            unknown.append(_new(typed, amount, counted, known))
            name = names[typed] = unknown[-1].name
        if name is not None:
            costs = with_amount(costs, name, checked(Cost(name, amount_of(costs, name) + amount)).amount)
    return Reading(costs, tuple(unknown))


def is_among(name: str, resources: Iterable[Resource]) -> bool:
    """However it is spelt there."""
    return _find(name, {one.name: one.name for one in resources}) is not None


def _parts(text: str, names: dict[str, str]) -> Iterator[str]:
    """A resource's own name may have a comma in it."""
    whole = [re.escape(name) for name in sorted(names, key=len, reverse=True) if re.search("[,;+]", name)]
    parts = re.findall(f"(?:{'|'.join((*whole, '[^,;+]'))})+", " ".join(text.split()), re.IGNORECASE)
    return filter(None, map(str.strip, parts))


def _split(part: str, names: dict[str, str], known: Sequence[Resource]) -> tuple[int, str, bool]:
    """The amount, the name, and whether the name follows the number."""
    if fold(part) in map(fold, names):
        return 1, part, False
    if (last := _AMOUNT_LAST.fullmatch(part)) and last[1] in names:
        return int(last[2]), last[1], False
    if first := _AMOUNT_FIRST.fullmatch(part):
        amount, name, counted = int(first[1]), first[2], True
    elif last and (_find(last[1], names) or not _is_numbered(part, (*names, *(one.name for one in known)))):
        amount, name, counted = int(last[2]), last[1], False
    else:
        amount, name, counted = 1, part, False
    if name and not (_find(name, names) or re.match(r"(?:[0-9]+-?)?[^\W\d_]{2}|[^\W\d_](?![0-9])", name)):
        raise Refusal(Reason.NOT_A_NUMBER, field="cost", text=part)
    return amount, name, counted


def _is_numbered(part: str, names: Iterable[str]) -> bool:
    """Beside "Slot 1", "slot 3" is one slot of another circle."""
    words, numbers = _key(part)
    return any(key[0] == words and len(key[1]) == len(numbers) for key in map(_key, names))


def _find(typed: str, names: dict[str, str]) -> str | None:
    exact = (name for spelt, name in names.items() if fold(spelt) == fold(typed))
    alike = (name for spelt, name in names.items() if _key(spelt) == _key(typed) != ((), ()))
    return next(exact, None) or next(alike, None)


def _key(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its words and its numbers, the same in any case and in the plural."""
    text = re.sub(r"(?<=[0-9])(?:-\w+|st|nd|rd|th)\b", "", fold(name))
    stems = (stem(re.sub("ies$", "y", word)) for word in re.findall(r"[^\W\d_]+", text))
    words = [re.sub("(?<=.)[ьйое]", "", word) for word in stems]  # Vowels come and go: «ячейка», «ячеек».
    return ("slot",) if words and set(words) <= _OF_SLOTS else tuple(words), tuple(re.findall("[0-9]+", text))


def _new(typed: str, amount: int, counted: bool, known: Sequence[Resource]) -> Resource:
    if name := _find(typed, {one.name: one.name for one in known}):
        pattern = next(one for one in known if one.name == name)
        return replace(pattern, maximum=max(pattern.maximum, amount))
    return Resource(terms.capital(_nominative(typed, amount) if counted else typed), 3 * amount)


def _nominative(name: str, amount: int) -> str:
    """A guess, which the GM can put right. Only the first word is declined: «очка судьбы»."""
    word, space, rest = name.partition(" ")
    rules = (*_GENITIVES, *(_AFTER_SEVERAL if amount > 1 else ())) if len(word) > 3 and not word.isupper() else ()
    for ending, nominative in rules:
        if re.search(ending, word):
            return re.sub(ending, nominative, word) + space + rest
    return name
