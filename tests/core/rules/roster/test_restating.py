from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import PoolBonus, Sheet
from druzhina_core.rules.roster.members import new_member, restated

UNSTATED = {
    "notes": "Left-handed",
    "parry": 2,
    "trained": True,
    "max_stamina": 3,
    "skill": 7,
    "bonuses": (PoolBonus("Banner", 1),),
    "armour": 6,
    "resources": (Resource("Mana", 4),),
}


def test_a_new_stat_block_replaces_what_blocks_state_and_keeps_the_rest():
    old = new_member("o", Sheet("Oleg", 20, defence=15, initiative=3, level=4, resists=("fire",), **UNSTATED))
    assert restated(old, Sheet("Oleg", 30), {}, HouseRules()).sheet == Sheet("Oleg", 30, **UNSTATED)


def test_a_seldom_stated_field_gives_way_when_the_block_does_state_it():
    old = new_member("o", Sheet("Oleg", 20, **UNSTATED))
    assert restated(old, Sheet("Oleg", 20, parry=5), {}, HouseRules()).sheet.parry == 5
