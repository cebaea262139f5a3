"""The part of a bestiary that one search looks at, so that a large one costs no more than a small one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from druzhina_core.analysis.composing.might import can_harm
from druzhina_core.model.sheet import Sheet, fold

_OF_A_SIZE = 16


def tagged(bestiary: Iterable[Sheet], tags: frozenset[str]) -> list[Sheet]:
    wanted = set(map(fold, tags))
    return [one for one in bestiary if one.kind != "hero" and not (tags and wanted.isdisjoint(map(fold, one.tags)))]


def tags_of(bestiary: Iterable[Sheet]) -> list[str]:
    tags = {fold(tag): tag for tag in sorted({tag for sheet in bestiary for tag in sheet.tags})}
    return [tags[key] for key in sorted(tags)]


def shortlist(bestiary: Sequence[Sheet], company: Sequence[Sheet], level: float, generator: Random) -> list[Sheet]:
    """Some of every size, both of those that give XP at this level and of the rest; and as many of `company`'s kin."""
    tags = {tag for sheet in company for tag in sheet.tags}
    first_words = tuple({sheet.name.split()[0] for sheet in company})
    sizes: dict[tuple[int, bool, bool], list[Sheet]] = defaultdict(list)
    for one in bestiary:
        kin = bool(company) and (not tags.isdisjoint(one.tags) or one.name.startswith(first_words))
        sizes[one.max_health.bit_length(), one.level >= level, kin].append(one)
    found: dict[str, Sheet] = {}
    for sheets in sizes.values():
        left, taken = list(sheets), 0
        while left and taken < _OF_A_SIZE:
            one = left.pop(generator.randrange(len(left)))
            if can_harm(one) and fold(one.name) not in found:
                found[fold(one.name)] = one
                taken += 1
    return list(found.values())
