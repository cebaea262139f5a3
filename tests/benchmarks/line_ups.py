"""The fights that the benchmarks play."""

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.condition import Condition
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Sheet, Skill

HEROES, FOES = 1, 2
HERO = Sheet(
    "Hero", 30, kind="hero", defence=15, initiative=2, abilities=(Ability("sword", 5, "1d8+3"),), parry=2, trained=True
)
GUARD = Sheet("Guard", 18, xp_value=50, defence=13, abilities=(Ability("spear", 4, "1d6+2"),), parry=1, trained=True)
PLAIN_FIGHT = [(HERO, HEROES)] * 4 + [(GUARD, FOES)] * 6

AREA = {"resolve": "check", "aim": "several", "skill": "Agility"}
MAGE = Sheet(
    "Mage",
    22,
    kind="hero",
    defence=12,
    skills=(Skill("Agility", 2),),
    abilities=(
        Ability("spark", 5, "1d10", ranged=True),
        Ability("fireball", 0, "5d6", damage_type="fire", difficulty=14, limit=own_limit(2), **AREA),
        Ability("mend", 0, "", resolve="automatic", healing="2d8+3", limit=own_limit(3)),
    ),
)
POISON = Condition("poison", harm="1d4", lasts="rounds", rounds=2)
BOSS = Sheet(
    "Wyrm",
    70,
    xp_value=500,
    defence=14,
    resists=("fire",),
    abilities=(
        Ability("claw", 5, "1d6+2"),
        Ability("bite", 5, "1d10+2", skill="Fortitude", difficulty=12, condition=POISON),
        Ability("breath", 0, "4d6", difficulty=13, limit=own_limit(recharge=5), **AREA),
        Ability("onslaught", 0, "", routine=("claw", "claw", "bite")),
    ),
)
BOSS_FIGHT = [(HERO, HEROES)] * 4 + [(MAGE, HEROES), (BOSS, FOES)] + [(GUARD, FOES)] * 4


def encounter(line_up=PLAIN_FIGHT):
    sides = {HEROES: Side(HEROES, "Heroes", True, hostile_to=(FOES,)), FOES: Side(FOES, "Foes", hostile_to=(HEROES,))}
    combatants = {
        who: Combatant(who, f"{sheet.name} {who}", sheet, side, health=sheet.max_health)
        for who, (sheet, side) in enumerate(line_up, 3)
    }
    return Encounter(sides=sides, combatants=combatants, next_id=max(combatants) + 1)
