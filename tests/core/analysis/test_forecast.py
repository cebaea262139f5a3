import pickle
from copy import deepcopy
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from druzhina_core.analysis import forecast
from druzhina_core.analysis.appraisal import Appraisal
from druzhina_core.analysis.forecast import MAX_ROUNDS, Plan, check_plan, ready_state
from druzhina_core.analysis.pool_odds import battle_odds
from druzhina_core.analysis.tables import DefaultTable
from druzhina_core.analysis.tactics_table import TacticsTable
from druzhina_core.analysis.tally import Tally, interval, verdict
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.apply import apply, apply_all
from druzhina_core.model.combatant import Bodyguard, Duration, Effect
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.encounter import Ending, Place, Side, Turn
from druzhina_core.model.house_rules import CONDUCTS
from druzhina_core.model.party import Member, Shelf, Vitals
from druzhina_core.model.resources import STAMINA, Cost, own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.tactics import Tactics
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.table import Table
from druzhina_core.rules.fight.abilities import use
from druzhina_core.rules.fight.attacks import strike
from druzhina_core.rules.fight.initiative import start_fight
from druzhina_core.rules.fight.turn_order import pass_turn
from druzhina_core.rules.results.rewards import xp_shares
from playing import blow, refused
from staging import FOES, HEROES, changed, play_batch, stage, with_armies, with_tactics

HERO, ORC, THIRD = 11, 12, 13
KNIGHT = Sheet("Knight", 12, kind="hero", defence=13, abilities=(Ability("sword", 4, "1d8"),), trained=True)
BRUTE = Sheet("Brute", 8, xp_value=30, defence=11, abilities=(Ability("club", 2, "1d6"),))
POST = Sheet("Post", 5, abilities=())
SKIRMISH = stage((KNIGHT, HEROES), (BRUTE, FOES), (BRUTE, FOES))


def under_way(state, actor=HERO):
    order = tuple(Place(who, 100 - who) for who in state.combatants)
    return replace(state, round=3, order=order, passed=frozenset({actor}), turns=(Turn(actor, 1),))


def within(tally_count, fights, exact):
    low, high = interval(tally_count, fights)
    return low <= exact <= high


def test_a_duel_solved_exactly_lies_within_the_interval():
    hero = Sheet("Hero", 6, kind="hero", defence=12, abilities=(Ability("", 3, "1d4"),), initiative=2)
    orc = Sheet("Orc", 5, defence=11, abilities=(Ability("", 1, "1d6"),))

    def blows(sheet, defence):
        """(chance, damage) for each way to hit."""
        sides, bonus = int(sheet.abilities[0].damage[2:]), sheet.abilities[0].bonus
        hits = [face for face in range(2, 21) if face == 20 or face + bonus >= defence]
        return [
            (Fraction(1, 20 * sides), n * 3 // 2 if face == 20 else n) for face in hits for n in range(1, sides + 1)
        ]

    ours, theirs = blows(hero, orc.defence), blows(orc, hero.defence)
    we_miss, they_miss = (1 - sum(chance for chance, _ in one) for one in (ours, theirs))

    @cache
    def wins(health, foe):
        """With the hero to strike, and with the orc."""
        if foe <= 0 or health <= 0:
            return (foe <= 0,) * 2
        we_hit = sum(chance * wins(health, foe - damage)[1] for chance, damage in ours)
        they_hit = sum(chance * wins(health - damage, foe)[0] for chance, damage in theirs)
        first = (we_hit + we_miss * they_hit) / (1 - we_miss * they_miss)
        return first, they_hit + they_miss * first

    leads = sum(Fraction((a + 2 > b) + (a + 2 >= b), 800) for a in range(1, 21) for b in range(1, 21))
    exact = leads * wins(6, 5)[0] + (1 - leads) * wins(6, 5)[1]
    tally = play_batch(Plan(stage((hero, HEROES), (orc, FOES), lost_balance_penalty=0), seed=1), 0, 5000)
    assert within(tally.wins[HEROES], tally.fights, exact)
    assert tally.wins[HEROES] + tally.wins[FOES] == sum(tally.rounds.values()) == 5000
    assert tally.falls == {HERO: tally.wins[FOES], ORC: tally.wins[HEROES]}


POISON = Condition("poison", harm="1d4", harm_type="poison", rolls="disadvantage", lasts="rounds", rounds=2)
STUN = Condition("stun", skips_turn=True, no_reactions=True, against="advantage", lasts="check")
RENEWAL = Condition("renewal", mend="1d3", damage=2, lasts="rounds", rounds=3)
HELP = {"resolve": "automatic", "damage": ""}
TRICKS = (
    Ability("bite", 6, "1d4", skill="grit", avoidable=(Damage("1d6", "poison"),), condition=POISON),
    Ability("bow", 5, "1d8", ranged=True, item="arrow"),
    Ability("smite", 8, "2d8", costs=(Cost(STAMINA, 1),), limit=own_limit(2)),
    Ability(
        "breath",
        0,
        "2d6",
        resolve="check",
        aim="several",
        damage_type="fire",
        limit=own_limit(recharge=5),
        condition=STUN,
    ),
    Ability("sweep", 4, "1d6", aim="several"),
    Ability("kick", 3, "1d3", free=True, condition=Condition("prone", against="advantage", lasts="rounds")),
    Ability("mend", healing="1d8", temporary="1d4", limit=own_limit(3), condition=RENEWAL, **HELP),
    Ability("hymn", healing="1d4", aim="several", cures="poison", limit=own_limit(recharge=6), **HELP),
    Ability("potion", healing="2d4", aim="self", item="potion", free=True, **HELP),
    Ability("frenzy", damage="", routine=("bite", "bite", "breath")),
    Ability("flurry", damage="", routine=("bite", "bite", "bite")),
)


def random_plan(seed):
    """Three sides with effects, series, several weapons and, from seed 16, abilities; before the fight or in the middle of it."""
    pick = Random(seed)
    weapons = (
        Ability("axe", 1, "2d6"),
        Ability("knife", 9, "1d4+1"),
        Ability("fists", 30, "1"),
        Ability("fire", 0, "4d6kh1"),
    )
    sheets = [
        Sheet(
            "One",
            pick.randint(1, 14),
            kind=pick.choice(["hero", "other"]),
            xp_value=10,
            defence=pick.randint(5, 18),
            abilities=tuple(pick.sample(weapons, pick.randint(0, 2))),
            trained=pick.random() < 0.7,
            max_stamina=pick.choice([None, 1, 3]),
        )
        for _ in range(6)
    ]
    if seed >= 16:
        sheets = [
            replace(
                sheet,
                max_health=sheet.max_health + 12,
                level=pick.randint(1, 2),
                abilities=sheet.abilities + tuple(pick.sample(TRICKS, 4)),
                inventory=(Item("arrow", 3), Item("potion", 2)),
                resists=pick.choice([(), ("fire",)]),
                ignores=pick.choice([(), ("poison",)]),
            )
            for sheet in sheets[:5]
        ]
        sheets.append(sheets[0])  # Copies share what is remembered.
    rules = {"reaction_returns": pick.choice(["turn", "round"]), "parry_breaks_series": pick.random() < 0.5}
    state = stage(*zip(sheets, (1, 2, 3) * 2, strict=True), **rules)
    state = replace(state, sides={**state.sides, 3: Side(3, "Wolves", hostile_to=pick.choice([(1,), (1, 2)]))})
    for who in pick.sample(list(state.combatants), 3):
        lasts = Duration(pick.choice(list(state.combatants)), pick.choice(["start", "end"]), pick.randint(1, 5))
        state = changed(
            state, who, effects=(Effect("spell", 2, -2, 1, pick.randint(-2, 2), duration=lasts, id=who + 50),)
        )
    state = changed(state, THIRD, temporary=seed % 5)
    if seed % 2:
        table = DefaultTable(state)
        start_fight(table, cmd.StartFight(HERO, ORC, aggressive=True))
        state = table.state
    options = (
        ["spread", "weakest"],
        ["single", "best"],
        ["always", "parry", "counter", "never"],
        ["low", "low", "dying"],
        [1, 3],
    )
    return Plan(with_tactics(state, {side: Tactics(*map(pick.choice, options)) for side in state.sides}), seed)


class Blank(dict):
    """A memory that keeps nothing."""

    def __setitem__(self, key, value):
        pass


class PlainTable(TacticsTable):
    """The same tactics with no shortcut: every event is applied as in the app, and every blow is checked."""

    affected = property(lambda self: {*self.state.combatants, *Table.affected.fget(self)}, lambda self, _: None)
    anchored_to = Table.anchored_to
    sides_changed = property(lambda self: True, lambda self, _: None)
    _standing = property(
        lambda self: {one.id for one in self.state.combatants.values() if one.standing}, lambda self, _: None
    )
    pass_turn = pass_turn

    def __init__(self, start):
        super().__init__(start)
        self._plain, self._always_counter = {}, set()
        self.appraisal._means = self.appraisal._payable = self.appraisal._swings = Blank()

    def emit(self, event):
        assert not isinstance(event, ev.Overruled)
        self.state = apply(self.state, event)
        self.lineup.forget()
        if isinstance(event, ev.StatusChanged):
            self.last_change = self.state.round


@pytest.mark.parametrize("seed", range(36))
def test_the_shortcuts_change_no_fight(seed, monkeypatch):
    def checked_strike(table, swing, weapon):
        index = table.state.combatants[swing.attacker].sheet.abilities.index(weapon)
        strike(table, blow(swing.attacker, swing.target, index, swing.length))

    def checked_use(table, command, targets):
        use(table, command)

    plan = random_plan(seed)
    untouched = pickle.dumps(plan)
    quick = play_batch(plan, 0, 12)
    assert pickle.loads(untouched) == plan
    monkeypatch.setattr(forecast, "TacticsTable", PlainTable)
    monkeypatch.setattr("druzhina_core.analysis.tactics_table.deliver", checked_strike)
    monkeypatch.setattr("druzhina_core.analysis.tactics_table.carry_out", checked_use)
    monkeypatch.setattr(forecast.Arena, "_xp", lambda _, end: xp_shares(end).totals if end.ending else {})
    assert play_batch(plan, 0, 12) == quick


@pytest.mark.parametrize("seed", range(6))
def test_the_shortcuts_change_no_fight_of_plain_fighters(seed, monkeypatch):
    pick = Random(seed)
    sheets = [replace(KNIGHT, abilities=(Ability("", 3, "1d2"),), trained=pick.random() < 0.7, parry=n) for n in (0, 3)]
    state = stage(
        *[(sheet, side) for sheet, side in zip(sheets, (HEROES, FOES), strict=True) for _ in range(3)], hold_check=10
    )
    state = changed(state, HERO, effects=(Effect("hex", parry=-3, damage=1, id=90),), holding="ward", temporary=2)
    state = changed(state, ORC, standing_order=pick.choice(["parry", "counter"]))
    plan = Plan(changed(state, THIRD, tactics=Tactics(reactions=pick.choice(["never", "counter"]))), seed)
    quick = play_batch(plan, 0, 25)
    monkeypatch.setattr(forecast, "TacticsTable", PlainTable)
    assert play_batch(plan, 0, 25) == quick


@pytest.mark.parametrize("seed", range(36))
def test_the_fast_table_applies_every_event_as_the_model_does(seed, monkeypatch):
    def facts(state):
        aims = dict(state.aimed_at), {who: list(aimers) for who, aimers in state.aimed_by.items()}
        return state.combatants, state.round, state.next_id, [turn.who for turn in state.turns], state.delayed, aims

    class Compared(TacticsTable):
        def emit(self, event):
            combatants = {who: replace(one) for who, one in self.state.combatants.items()}
            before = replace(self.state, combatants=combatants, order=tuple(self.state.order))
            before = replace(before, aimed_at=dict(before.aimed_at), aimed_by=deepcopy(dict(before.aimed_by)))
            super().emit(event)
            assert facts(self.state) == facts(apply(replace(before, passed=frozenset(before.passed)), event)), event

    monkeypatch.setattr(forecast, "TacticsTable", Compared)
    assert play_batch(random_plan(seed), 0, 3).fights == 3


@pytest.mark.parametrize(
    "change",
    [{field: 3} for field in ("attack", "defence", "parry", "damage")]
    + [{"rolls": "advantage"}, {"against": "advantage"}, {"no_reactions": True}],
    ids=str,
)
def test_a_remembered_mean_follows_whatever_a_condition_does(change):
    fencer = Sheet("Fencer", 30, trained=True)
    start = replace(stage((fencer, HEROES), (fencer, FOES)), turns=(Turn(HERO, 1),))
    shared, means = Appraisal(start), set()
    for who, effect in product((HERO, ORC), (Effect("spell"), Effect("spell", **change))):
        state = changed(start, who, effects=(effect,))
        mean = shared.mean_damage(state, state.combatants[HERO], 0, ORC)
        assert mean == Appraisal(start).mean_damage(state, state.combatants[HERO], 0, ORC)
        means.add(mean)
    assert len(means) > 1


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 16, 17, 18, 19])
def test_batches_add_up_the_same_however_they_are_cut(seed):
    plan = random_plan(seed)
    whole = play_batch(plan, 0, 30)
    assert play_batch(plan, 11, 19) + Tally() + play_batch(plan, 0, 1) + play_batch(plan, 1, 10) == whole
    assert pickle.loads(pickle.dumps(whole)) == whole
    assert play_batch(replace(plan, seed=99), 0, 30) != whole


def events_of(state, tactics, kind, fights=20):
    """From the first turn of several fights."""
    seen = []

    class Recording(TacticsTable):
        def emit(self, event):
            seen.append(event)
            super().emit(event)

    table = Recording(with_tactics(under_way(state), tactics))
    for number in range(fights):
        table.reset(str(number))
        table.act()
    return [event for event in seen if isinstance(event, kind)]


def test_the_choice_of_target():
    state = changed(SKIRMISH, THIRD, health=2)
    for target, expected in (("spread", {ORC}), ("weakest", {THIRD})):
        assert {hit.swing.target for hit in events_of(state, {HEROES: Tactics(target)}, ev.AttackRolled)} == expected


@pytest.mark.parametrize(
    ("blows", "bonus", "stamina", "length"),
    [("single", 20, None, 1), ("best", 20, None, 3), ("best", 0, None, 1), ("best", 20, 1, 2)],
)
def test_the_best_series_has_the_most_damage_that_stamina_allows(blows, bonus, stamina, length):
    sheet = Sheet(
        "Hero",
        9,
        abilities=(Ability("twig", 0, "0"), Ability("pin", bonus, "1" if bonus else "1d8")),
        max_stamina=stamina,
    )
    hits = events_of(stage((sheet, HEROES), (POST, FOES)), {HEROES: Tactics(blows=blows)}, ev.AttackRolled)
    assert {(hit.swing.weapon, hit.swing.length) for hit in hits} == {("pin", length)}


@pytest.mark.parametrize(
    ("reactions", "expected"),
    [("always", (True, True)), ("parry", (True, False)), ("counter", (False, True)), ("never", (False, False))],
)
def test_the_use_of_reactions(reactions, expected):
    events = events_of(stage((BRUTE, HEROES), (KNIGHT, FOES)), {FOES: Tactics(reactions=reactions)}, ev.Event)
    parried = any(isinstance(event, ev.ParryRolled) for event in events)
    assert (parried, any(isinstance(event, ev.AttackRolled) and event.swing.counter for event in events)) == expected


def test_mid_fight_the_actor_makes_only_the_blows_that_are_left():
    sure = Sheet("Sure", 1, abilities=(Ability("", 99, "9"),))
    state = under_way(stage((sure, HEROES), (sure, FOES), lost_balance_penalty=0))

    def chance(length):
        struck = ev.AttackRolled(
            ev.Swing(attacker=HERO, target=ORC, weapon="", bonus=(), defence=(), blow=1, length=length), 10, "success"
        )
        return play_batch(Plan(apply_all(state, [struck] if length else [])), 0, 100).win_chance(HEROES)

    assert min(chance(0), chance(2)) > 0.85 > 0.15 > chance(1)


def test_x6_the_winners_share_the_xp_and_reserves_stay_out():
    state = changed(SKIRMISH, THIRD, reserve=True)
    tally = play_batch(Plan(state), 0, 100)
    assert tally.xp[HERO] == 30 * tally.wins[HEROES] > 0
    assert (tally.fall_chance(THIRD), tally.mean_health(THIRD)) == (0, 8)
    assert play_batch(Plan(replace(state, rules=replace(state.rules, rewards=False))), 0, 10).mean_xp(HERO) == 0


def test_a_fight_that_cannot_end_is_undecided():
    tally = play_batch(Plan(stage((POST, HEROES), (POST, FOES))), 0, 3)
    assert (tally.undecided, tally.rounds, tally.wins) == (3, {MAX_ROUNDS: 3}, {HEROES: 0, FOES: 0})


def test_an_effect_can_end_the_fight():
    state = changed(stage((POST, HEROES), (POST, FOES)), ORC, effects=(Effect("poison", health=-2),))
    tally = play_batch(Plan(state), 0, 10)
    assert (tally.wins[HEROES], tally.mean_rounds) == (10, 3)


def test_former_enemies_win_together():
    state = stage((KNIGHT, HEROES), (POST, FOES), (KNIGHT, 3))
    state = replace(state, sides={**state.sides, 3: Side(3, "Bandits", hostile_to=(FOES,))})
    assert play_batch(Plan(state), 0, 5).wins == {HEROES: 5, FOES: 0, 3: 5}


def test_a_battle_turn_agrees_with_the_exact_odds():
    state = changed(with_armies(stage((KNIGHT, HEROES)), ours=8), HERO, bodyguards=(Bodyguard(50, "Dog"),))
    odds = battle_odds(state, state.combatants[HERO], CONDUCTS[1])
    tally = play_batch(Plan(state, seed=1, battle_turns=1), 0, 2500)
    assert within(tally.falls[HERO], tally.fights, odds.dying)
    assert within(tally.bodyguards_lost[HERO], tally.fights, odds.any_wound / 3)
    assert tally.wins[HEROES] > tally.wins[FOES] > 0
    assert tally.wins[HEROES] + tally.wins[FOES] + tally.undecided == 2500


def test_a_battle_under_way_keeps_its_tally():
    state = under_way(with_armies(SKIRMISH, ours=1, theirs=30))
    won = [ev.BattleTurnStarted(1), ev.ArmiesRolled((), 3)]
    state = replace(apply_all(state, won * 2 + [ev.BattleTurnStarted(3)]), acted=frozenset({HERO}))
    assert play_batch(Plan(state, battle_turns=1), 0, 20).wins[HEROES] == 20
    longer = play_batch(Plan(state, battle_turns=9), 0, 20)
    assert (longer.wins[FOES], longer.rounds) == (20, {9: 20})
    assert longer.falls[HERO]


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        (Plan(stage()), Reason.NO_HOSTILE_PAIR),
        (Plan(changed(SKIRMISH, HERO, status="dying")), Reason.NO_HOSTILE_PAIR),
        (Plan(replace(SKIRMISH, sides={1: Side(1, "A"), 2: Side(2, "B")})), Reason.NO_HOSTILE_PAIR),
        (Plan(replace(SKIRMISH, sides={**SKIRMISH.sides, 2: Side(2, "B", achieved=True)})), Reason.OBJECTIVE_ACHIEVED),
        (Plan(replace(SKIRMISH, ending=Ending("truce"))), Reason.ALREADY_ENDED),
        (Plan(SKIRMISH, battle_turns=3), Reason.NO_ARMIES),
        (Plan(with_armies(stage(mass_battle=False)), battle_turns=3), Reason.RULE_IS_OFF),
        (Plan(with_armies(SKIRMISH), battle_turns=-1), Reason.OUT_OF_RANGE),
    ],
)
def test_nothing_to_forecast(plan, reason):
    with refused(reason):
        check_plan(plan)


def test_a_prepared_encounter_takes_the_party_as_it_is_today():
    class Party(Shelf):
        def party(self):
            return {"k": Member("k", KNIGHT, Vitals(health=3))}

    state = changed(SKIRMISH, HERO, member="k")
    assert ready_state(state, Party()).combatants[HERO].health == 3
    assert ready_state(under_way(state), Party()) == under_way(state)


def test_the_interval_and_the_verdict():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (interval(0, 0), interval(0, 10)[0], interval(10, 10)[1]) == ((0, 1), 0, 1)
    assert [verdict(chance) for chance in (0.95, 0.94, 0.74, 0.39, 0)] == ["easy", "fair", "hard", "deadly", "deadly"]
