"""Parties of any level, the starter bestiary, and a search played in this process."""

from functools import cache

from druzhina_core.analysis.forecast import Arena
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_gui.examples.starter import starter_sheets
from staging import HEROES, stage

bestiary = cache(starter_sheets)


def heroes(level, size=4):
    """A fighter, an archer, a mage and a healer, and then the same again."""

    def hero(name, health, defence, *abilities):
        return Sheet(
            name, health + health * (level - 1) * 3 // 5, kind="hero", level=level, defence=defence + level // 2,
            initiative=2, abilities=abilities, parry=1, trained=True,
        )  # fmt: skip

    bonus, added = 4 + level // 2, 2 + level // 2
    blast = Ability("blast", 0, f"{level + 1}d6", resolve="check", aim="several", skill="Agility", limit=own_limit(1))
    mend = Ability("mend", 0, "", resolve="automatic", healing=f"1d8+{level}", limit=own_limit(2))
    kinds = (
        ("Fighter", 13, 15, Ability("sword", bonus, f"1d10+{added}")),
        ("Archer", 10, 13, Ability("bow", bonus + 1, f"1d8+{added}", ranged=True)),
        ("Mage", 8, 11, Ability("spark", bonus, "1d10", ranged=True), blast),
        ("Healer", 10, 14, Ability("mace", bonus - 1, f"1d6+{added}"), mend),
    )
    return [hero(*kinds[at % 4]) for at in range(size)]


def party(level, size=4):
    return stage(*((sheet, HEROES) for sheet in heroes(level, size)))


def play_search(orders):
    """Returns the number of fights that it took."""
    fights, tally, arena = 0, None, None
    while True:
        try:
            order = orders.send(tally)
        except StopIteration:
            return fights
        if arena is None or arena.plan is not order.plan:
            arena = Arena(order.plan)
        tally = arena.play(order.first, order.count)
        fights += order.count
