"""The baseline for the fight with a caster and a boss, with their tactics written in."""

import random
from dataclasses import dataclass, field

import d20
from d20_script import beset, opponent
from line_ups import BOSS, MAGE

from druzhina_core.model.sheet import Sheet


@dataclass(eq=False)
class Fighter:
    sheet: Sheet
    side: int
    health: int
    weapons: list
    parry: str
    reaction: bool
    off_balance: int = 0
    poisoned: int = 0
    areas: int = 0
    mends: int = 0
    opponent: object = None
    attacker: object = None
    fought_by: list = field(default_factory=list)


def fighter(sheet, side):
    weapons = [(f"1d20+{one.bonus}", one) for one in sheet.abilities if one.resolve == "attack" and not one.routine]
    one = Fighter(sheet, side, sheet.max_health, weapons, f"1d20+{sheet.parry}", sheet.trained)
    one.areas, one.mends = (2, 3) if sheet is MAGE else (sheet is BOSS, 0)
    return one


def attack(attacker, target, number=0):
    roll, weapon = attacker.weapons[number]
    total = d20.roll(roll).total
    face = total - weapon.bonus
    if face == 1 or (face < 20 and total < target.sheet.defence - 2 * target.off_balance):
        attacker.off_balance += face == 1
        if target.reaction and not weapon.ranged:
            target.reaction = False
            attack(target, attacker)
        return
    if face < 20 and target.reaction:
        target.reaction = False
        parry = d20.roll(target.parry).total
        parry_face = parry - target.sheet.parry
        target.off_balance += parry_face == 1
        if parry_face == 20 or (parry_face > 1 and parry > total):
            return
    damage = d20.roll(weapon.damage).total
    target.health -= damage * 3 // 2 if face == 20 else damage
    if weapon.condition and d20.roll("1d20").total < weapon.difficulty:
        target.poisoned = 2


def blast(caster, foes, ability):
    caster.areas -= 1
    damage = d20.roll(ability.damage).total
    for target in sorted(foes, key=lambda one: (one is not caster.opponent, beset(one)))[:3]:
        face = d20.roll("1d20").total
        passed = face + 2 * (target.sheet is MAGE) >= ability.difficulty
        if face < 20:
            target.health -= max(1, damage // (1 + passed) // (1 + (target.sheet is BOSS)))


def mage_turn(mage, fighters, foes):
    low = [one for one in fighters if one.side == mage.side and 2 * one.health <= one.sheet.max_health]
    if low and mage.mends:
        mage.mends -= 1
        patient = min(low, key=lambda one: max(0, one.health) / one.sheet.max_health)
        patient.health = min(patient.sheet.max_health, max(0, patient.health) + d20.roll("2d8+3").total)
    elif mage.areas:
        blast(mage, foes, MAGE.abilities[1])
    else:
        attack(mage, opponent(mage, foes))


def boss_turn(boss, foes):
    boss.areas = boss.areas or d20.roll("1d6").total >= 5
    if boss.areas and len(foes) > 1:
        blast(boss, foes, BOSS.abilities[2])
        return
    for weapon in (0, 0, 1):
        standing = [one for one in foes if one.health > 0]
        if standing and boss.health > 0:
            attack(boss, opponent(boss, standing), weapon)


def winner(line_up):
    fighters = [fighter(sheet, side) for sheet, side in line_up]
    fighters.sort(key=lambda one: (d20.roll(f"1d20+{one.sheet.initiative}").total, random.random()), reverse=True)
    while any(one.health > 0 for one in fighters):
        for actor in fighters:
            if actor.poisoned:
                actor.poisoned -= 1
                actor.health -= d20.roll("1d4").total
            if actor.health <= 0:
                continue
            foes = [one for one in fighters if one.side != actor.side and one.health > 0]
            if not foes:
                return actor.side
            actor.reaction, actor.off_balance = actor.sheet.trained, 0
            if actor.sheet is MAGE:
                mage_turn(actor, fighters, foes)
            elif actor.sheet is BOSS:
                boss_turn(actor, foes)
            else:
                attack(actor, opponent(actor, foes))
    return None
