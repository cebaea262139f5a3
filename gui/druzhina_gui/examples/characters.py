"""The characters of the examples."""

from functools import partial

from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet
from druzhina_gui.i18n import tr

_hero = partial(Sheet, kind="hero", trained=True)


def knight() -> Sheet:
    return _hero(
        tr("Sir Gotem"),
        38,
        level=4,
        defence=17,
        parry=2,
        max_stamina=7,
        skill=7,
        armour=7,
        abilities=(Ability(tr("sword"), 6, "1d10+3"), Ability(tr("dagger"), 5, "1d4+3")),
        bonuses=(PoolBonus(tr("Knight's spirit"), 2),),
        inventory=(Item(tr("healing draught"), 2),),
    )


def ranger() -> Sheet:
    return _hero(
        tr("Asta"),
        22,
        level=3,
        defence=14,
        initiative=3,
        parry=1,
        max_stamina=5,
        skill=8,
        armour=4,
        abilities=(Ability(tr("bow"), 6, "1d8+3"), Ability(tr("knife"), 4, "1d4+2")),
        inventory=(Item(tr("arrows"), 20),),
    )


def warrior() -> Sheet:
    return _hero(
        tr("Bor"),
        41,
        level=5,
        defence=15,
        max_stamina=4,
        skill=9,
        armour=6,
        abilities=(Ability(tr("axe"), 5, "2d6+3"),),
    )


def squire() -> Sheet:
    return Sheet(tr("Tim the squire"), 12, defence=12, max_stamina=4, abilities=(Ability(tr("spear"), 2, "1d6+1"),))


def chieftain() -> Sheet:
    return Sheet(
        tr("Orc chieftain"),
        45,
        level=4,
        xp_value=200,
        defence=13,
        initiative=1,
        trained=True,
        max_stamina=6,
        skill=8,
        armour=6,
        abilities=(Ability(tr("axe"), 5, "1d12+3"),),
        notes=tr("Flees below 10 health. Knows where the prisoners are."),
        inventory=(Item(tr("silver torc")), Item(tr("silver coins"), 30)),
    )


def orc() -> Sheet:
    return Sheet(
        tr("Orc"),
        15,
        level=3,
        xp_value=50,
        defence=12,
        abilities=(Ability(tr("axe"), 3, "1d8+1"),),
        inventory=(Item(tr("silver coins"), 4),),
    )


def warg() -> Sheet:
    return Sheet(
        tr("Warg"),
        18,
        level=4,
        xp_value=60,
        defence=13,
        initiative=2,
        abilities=(Ability(tr("bite"), 4, "2d4+1"),),
    )


def archer() -> Sheet:
    return Sheet(
        tr("Orc archer"),
        11,
        level=2,
        xp_value=50,
        defence=12,
        initiative=2,
        abilities=(Ability(tr("bow"), 4, "1d6+1"),),
    )


def brawler() -> Sheet:
    return Sheet(tr("Brawler"), 9, level=3, xp_value=25, abilities=(Ability(tr("stool"), 2, "1d4+1"),))


def veteran(name: str, skill: int, armour: int) -> Sheet:
    attacks = (Ability(tr("spear"), 4, "1d8+2"),)
    return _hero(name, 24, level=3, defence=14, max_stamina=4, skill=skill, armour=armour, abilities=attacks)
