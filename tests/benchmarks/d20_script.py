"""The baseline: what a GM would write. It keeps only the winner, and leaves all parsing to d20's cache."""

import random
from dataclasses import dataclass, field

import d20


@dataclass(eq=False)
class Fighter:
    side: int
    health: int
    defence: int
    initiative: str
    attack: str
    bonus: int
    damage: str
    parry: str
    parry_bonus: int
    reaction: bool = True
    off_balance: int = 0
    opponent: object = None
    attacker: object = None
    fought_by: list = field(default_factory=list)


def fighter(sheet, side):
    weapon = sheet.abilities[0]
    initiative, attack, parry = (f"1d20+{bonus}" for bonus in (sheet.initiative, weapon.bonus, sheet.parry))
    return Fighter(
        side, sheet.max_health, sheet.defence, initiative, attack, weapon.bonus, weapon.damage, parry, sheet.parry
    )


def beset(one):
    return sum(other.health > 0 for other in one.fought_by)


def opponent(actor, foes):
    """The app's tactics: the last target, else the last attacker, else the foe whom the fewest fight."""
    if actor.opponent not in foes:
        actor.opponent = actor.attacker if actor.attacker in foes else min(foes, key=beset)
        actor.opponent.fought_by.append(actor)
    actor.opponent.attacker = actor
    return actor.opponent


def attack(attacker, target):
    total = d20.roll(attacker.attack).total
    face = total - attacker.bonus
    if face == 1 or (face < 20 and total < target.defence - 2 * target.off_balance):
        attacker.off_balance += face == 1
        if target.reaction:
            target.reaction = False
            attack(target, attacker)
        return
    if face < 20 and target.reaction:
        target.reaction = False
        parry = d20.roll(target.parry).total
        parry_face = parry - target.parry_bonus
        target.off_balance += parry_face == 1
        if parry_face == 20 or (parry_face > 1 and parry > total):
            return
    damage = d20.roll(attacker.damage).total
    target.health -= damage * 3 // 2 if face == 20 else damage


def winner(line_up):
    fighters = [fighter(sheet, side) for sheet, side in line_up]
    fighters.sort(key=lambda one: (d20.roll(one.initiative).total, random.random()), reverse=True)
    while True:
        for actor in fighters:
            if actor.health <= 0:
                continue
            foes = [one for one in fighters if one.side != actor.side and one.health > 0]
            if not foes:
                return actor.side
            actor.reaction, actor.off_balance = True, 0
            attack(actor, opponent(actor, foes))
