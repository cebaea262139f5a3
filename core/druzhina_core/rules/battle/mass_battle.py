"""A battle of armies: each character's pool, their wounds, and the armies' tally (M1 to M10, M12)."""

from collections.abc import Sequence
from math import floor

from druzhina_core.dice.notation import MAX_DICE, die, pool
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.battle import Army, ArmyRoll, HeroRoll, Threat, Verdict
from druzhina_core.model.combatant import FALLEN, Combatant
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import Conduct, HouseRules
from druzhina_core.model.terms import Term, total
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import party
from druzhina_core.rules.base.arguments import selected
from druzhina_core.rules.base.health import settle_status
from druzhina_core.rules.base.modifiers import modified, wound_terms
from druzhina_core.rules.base.questions import ArmyPoolRoll, HeroPoolRoll, LocationRoll, WoundRoll
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.battle import armies, bodyguards, numbers
from druzhina_core.rules.battle.pools import read_pool

DAMAGE_DICE = 6
USUAL_CONDUCT = "front"


def conduct_of(state: Encounter, combatant: Combatant) -> Conduct | None:
    """None for one who stays out of the battle. Unless the GM says otherwise, the players' sides take part, but
    for those who guard another (B1).
    """
    if combatant.conduct == "":
        return None
    if combatant.conduct is None and (
        not state.sides[combatant.side].players or bodyguards.serves(state, combatant.id)
    ):
        return None
    conducts = {conduct.id: conduct for conduct in state.rules.conducts}
    return conducts.get(combatant.conduct or "") or conducts.get(USUAL_CONDUCT) or state.rules.conducts[0]


def yet_to_roll(state: Encounter) -> list[Combatant]:
    if not state.battle.under_way:
        return []
    rolled = state.battle.turns[-1].rolls
    return [
        one for one in state.combatants.values() if one.standing and one.id not in rolled and conduct_of(state, one)
    ]


def fallen_this_turn(state: Encounter) -> list[Combatant]:
    wounded = {blow.who for turn in state.battle.turns[-1:] for blow in turn.blows if blow.severity}
    return [one for one in state.combatants.values() if one.id in wounded and one.status in FALLEN]


def pool_of(combatant: Combatant, conduct: Conduct, enemy: Army, rules: HouseRules) -> tuple[Term, ...]:
    """M1: skill and bonuses, less the penalties for wounds (M12), for the enemy's squads and for conduct."""
    assert combatant.sheet.skill is not None  # M15
    bonuses = (Term("bonus", bonus.dice, bonus.name) for bonus in combatant.sheet.bonuses)
    return (
        Term("base", combatant.sheet.skill),
        *bonuses,
        *modified(0, combatant, "pool")[1:],
        *wound_terms(combatant.wounds, rules.wound_penalty),
        Term("squads", -armies.penalty(enemy)),
        Term("conduct", conduct.dice),
    )


def dice_in(terms: tuple[Term, ...]) -> int:
    return min(max(1, total(terms)), MAX_DICE)


def is_tiny(terms: tuple[Term, ...], rules: HouseRules) -> bool:
    """M1: conduct has cost dice, and so few are left that they would seldom show a 1."""
    return dice_in(terms) < rules.tiny_pool and any(term.source == "conduct" and term.value < 0 for term in terms)


def judge(faces: Sequence[int], conduct: Conduct, rules: HouseRules) -> Verdict:
    """M2 to M5: whether the pool passes, how many ones its successes cancel, and what the army gains."""
    read = read_pool(faces, rules)
    passed = read.successes >= conduct.needed
    cancelled = min(read.ones, floor(round(read.successes * conduct.cancels, 6)))
    return Verdict(read.successes, read.ones, cancelled, passed, conduct.army_bonus if passed else 0)


def threat_to(armour: int, enemy: Army, rules: HouseRules) -> Threat:
    """M6 and M7: armour less piercing picks the row of the wound table."""
    piercing = armies.attack_piercing(enemy)
    margin = armour - piercing
    rows = sorted(rules.wound_table, key=lambda row: row.margin)
    row = next((row for row in reversed(rows) if row.margin <= margin), rows[0])
    return Threat(armour, piercing, row.target, row.maximum)


def severity_of(faces: Sequence[int], threat: Threat) -> int:
    return min(sum(face >= threat.target for face in faces), threat.maximum)


def strength_of(state: Encounter, army: Army) -> tuple[Term, ...]:
    """M5 and M16: bonuses add up, for this turn only. The army's own Strength is what its losses have left (M12)."""
    rolls = state.battle.turns[-1].rolls.values() if state.battle.turns else ()
    bonuses = (
        Term("hero", roll.verdict.army_bonus) for roll in rolls if roll.army == army.id and roll.verdict.army_bonus
    )
    duels = (
        Term("duel", bonus.dice)
        for bonus in state.battle.duel_bonuses.values()
        if bonus.dice and (bonus.army, bonus.turn) == (army.id, len(state.battle.turns))
    )
    lost = state.battle.strength_lost(army.id)
    return (Term("base", army.strength + lost), *([Term("losses", -lost)] if lost else []), *duels, *bonuses)


def next_battle_turn(table: Table, command: cmd.NextBattleTurn) -> cmd.Command | None:
    state = table.state
    armies.require_armies(state)
    if state.battle.outcome:
        table.warn("battle_resumed", 0)
    elif not state.battle.turns or not state.battle.turns[-1].armies:
        _warn_of_waiting(table)
    party.refresh(table)
    table.emit(ev.BattleTurnStarted(len(state.battle.turns) + 1))
    numbers.ask_numbers(table, yet_to_roll(table.state))
    return _what_follows(table.state)


def _warn_of_waiting(table: Table) -> None:
    if waiting := awaited(table.state):
        table.warn("has_not_rolled", waiting[0].id)


def awaited(state: Encounter) -> list[Combatant]:
    """One who has had a personal turn in this round is not waited for."""
    return [one for one in yet_to_roll(state) if not (state.fighting and one.id in state.acted)]


def _what_follows(state: Encounter) -> cmd.Command | None:
    if waiting := awaited(state):
        return cmd.RollInBattle((waiting[0].id,))
    return None if state.battle.turns[-1].armies else cmd.RollArmies()


def roll_in_battle(table: Table, command: cmd.RollInBattle) -> cmd.Command | None:
    armies.require_battle(table.state)
    heroes = selected(table, command.who) if command.who else yet_to_roll(table.state)
    if not heroes:
        raise Refusal(Reason.ALL_HAVE_ROLLED)
    entering = {one.id: one for one in (*yet_to_roll(table.state), *heroes) if conduct_of(table.state, one)}
    if numbers.to_ask(table.state, heroes):  # They have come since the turn began.
        numbers.ask_numbers(table, entering.values())
    rolls = [roll for hero in heroes if (roll := _roll_pool(table, table.state.get(hero.id), command.app_dice))]
    for roll in rolls:
        for number in range(1, roll.verdict.wounds + 1):
            _take_wound(table, roll.who, number, roll.verdict.wounds, command.app_dice)
    return _what_follows(table.state)


def _roll_pool(table: Table, hero: Combatant, app_dice: bool) -> HeroRoll | None:
    state = table.state
    conduct = conduct_of(state, hero)
    if conduct is None:
        raise Refusal(Reason.NOT_IN_BATTLE, name=hero.name)
    terms = pool_of(hero, conduct, armies.require_enemy(state, hero), state.rules)
    if not hero.standing:
        table.warn("attacker_is_out", hero.id)
    if hero.id in state.battle.turns[-1].rolls:
        table.warn("second_battle_roll", hero.id)
    if state.fighting and hero.id in state.acted and not table.warn_or_skip("turn_and_battle", hero.id):
        return None
    if is_tiny(terms, state.rules):
        table.warn("tiny_pool", hero.id)
    question = HeroPoolRoll(pool(dice_in(terms)), None if app_dice else hero.side, hero.id, conduct.id, terms)
    faces = table.roll(question).faces
    own = armies.army_of(state, hero)
    roll = HeroRoll(
        who=hero.id,
        army=own.id if own else None,
        conduct=conduct.id,
        pool=terms,
        faces=faces,
        verdict=judge(faces, conduct, state.rules),
    )
    table.emit(ev.HeroRolled(roll))
    return roll


def _take_wound(table: Table, who: int, number: int, of: int, app_dice: bool) -> None:
    hero, rules = table.state.combatants[who], table.state.rules
    assert hero.sheet.armour is not None  # M15
    threat = threat_to(hero.sheet.armour, armies.require_enemy(table.state, hero), rules)
    if bodyguards.step_in(table, hero, number, of, threat):
        return
    side = None if app_dice else hero.side
    faces = table.roll(WoundRoll(pool(DAMAGE_DICE), side, who, number, of, threat)).faces
    severity = severity_of(faces, threat)
    face = table.roll(LocationRoll(die(6), side, who, number, of, severity)).total if severity else 0
    table.emit(
        ev.WoundRolled(
            who=who,
            threat=threat,
            faces=faces,
            severity=severity,
            location_face=face,
            location=rules.locations[face - 1] if face else "",
        )
    )
    settle_status(table, hero)


def roll_armies(table: Table, command: cmd.RollArmies) -> None:
    """M10: each army rolls its Strength, and the one with the most successes wins the turn."""
    armies.require_battle(table.state)
    _warn_of_waiting(table)
    armies.give_losses_back(table)
    state = table.state
    rolls: list[ArmyRoll] = []
    for army in armies.still_fighting(state):
        terms = strength_of(state, army)
        question = ArmyPoolRoll(
            pool(dice_in(terms)), None if command.app_dice else army.side, army.id, terms, first=not rolls
        )
        faces = table.roll(question).faces
        rolls.append(ArmyRoll(army.id, terms, faces, read_pool(faces, state.rules).successes))
    best = [roll.army for roll in rolls if roll.successes == max(other.successes for other in rolls)]
    table.emit(ev.ArmiesRolled(tuple(rolls), best[0] if len(best) == 1 else None))
    if len(best) == 1:
        armies.take_losses(table, state.battle.armies[best[0]])


def leader(state: Encounter) -> int | None:
    """The army that has won the most turns, unless that is shared. After a rout, the best of those left (M12)."""
    if armies.rout_decides(state):
        return max((one.id for one in armies.in_the_field(state)), key=state.battle.turns_won, default=None)
    tally = {army.id: state.battle.turns_won(army.id) for army in armies.in_the_field(state)}
    best = [army for army, won in tally.items() if won and won == max(tally.values())]
    return best[0] if len(best) == 1 else None
