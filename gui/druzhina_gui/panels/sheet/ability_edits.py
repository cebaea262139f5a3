"""Changes to a sheet's list of abilities that keep its routines whole. Routines and uses know an ability by name."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from druzhina_core.model.sheet import Ability, fold
from druzhina_core.model.usage import usage_of, with_usage
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import moment_of


def form_values(ability: Ability) -> dict[str, Any]:
    """Its fields as the card shows them: the limit is spelt out, and being free is one of the moments."""
    values = {**asdict(ability), **asdict(usage_of(ability)), "when": moment_of(ability)}
    return {field: value for field, value in values.items() if field not in ("limit", "cost", "free")}


def with_form_values(ability: Ability, changes: Mapping[str, Any]) -> Ability:
    if moment := changes.get("when"):
        changes = {**changes, "when": "turn" if moment == "free" else moment, "free": moment != "turn"}
    return with_usage(ability, changes)


def part_names(abilities: Sequence[Ability]) -> list[str]:
    return list(dict.fromkeys(one.name for one in abilities if not one.routine))


def replaced(abilities: Sequence[Ability], index: int, new: Ability | None) -> list[Ability]:
    """With None, it is removed."""
    old, others = abilities[index], [*abilities[:index], *abilities[index + 1 :]]
    if not old.routine and fold(old.name) not in map(fold, part_names(others)):
        others = [_following(one, old.name, new.name if new else None) for one in others]
    return [*others[:index], *([new] if new else []), *others[index:]]


def moved(abilities: Sequence[Ability], index: int, by: int) -> list[Ability]:
    order = list(abilities)
    order.insert(index + by, order.pop(index))
    return order


def with_parts(abilities: Sequence[Ability], index: int) -> list[Ability]:
    """What a copy takes along: the ability comes last."""
    wanted = set(map(fold, abilities[index].routine))
    return [*(one for one in abilities if not one.routine and fold(one.name) in wanted), abilities[index]]


def extended(abilities: Sequence[Ability], copied: Sequence[Ability]) -> list[Ability]:
    """The last of `copied` is added under a free name. Those before it are its parts, added if they are missing."""
    *parts, new = copied
    own = set(map(fold, part_names(abilities)))
    result = [*abilities, *(part for part in parts if fold(part.name) not in own)]
    taken = {fold(one.name) for one in result}
    if new.name and fold(new.name) in taken:
        new = replace(new, name=next(name for n in count(2) if fold(name := f"{new.name} {n}") not in taken))
    return [*result, new]


def with_named_parts(abilities: Sequence[Ability]) -> list[Ability]:
    """A routine cannot show a part without a name, so that part gets the one under which it is shown."""
    if "" in part_names(abilities) and any("" in one.routine for one in abilities):
        index, name = next(at for at, one in enumerate(abilities) if not (one.name or one.routine)), terms.weapon("")
        return [
            replace(one, name=name) if at == index else _following(one, "", name) for at, one in enumerate(abilities)
        ]
    return list(abilities)


def _following(ability: Ability, old: str, new: str | None) -> Ability:
    names = (new if fold(name) == fold(old) else name for name in ability.routine)
    return replace(ability, routine=tuple(name for name in names if name is not None))
