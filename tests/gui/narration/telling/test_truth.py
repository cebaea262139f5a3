"""Every sentence of a story, and all that a hero is remembered for, is checked against the journal itself."""

from functools import cache
from typing import get_args

import pytest

from druzhina_core.model import events as ev
from druzhina_core.model.combatant import FALLEN
from druzhina_core.play.story.beats import Kind
from druzhina_core.play.story.course import Course
from druzhina_core.play.story.memories import memories
from druzhina_gui import i18n
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.telling.sentences import sentences
from fighting import FOES, HEROES, played

SEEDS = (*range(32), 37, 43, 46, 48, 100, 104, 113, 254, 261)  # The later ones bring up what is rare.
fought = cache(played)


class Journal:
    """The GM's whole record, asked in the plainest way. A method for each kind of beat says whether it is true."""

    def __init__(self, session):
        self.state = session.state
        self.steps = list(session.history.steps(session.head))
        self.all = [(number, *one) for number, step in enumerate(self.steps) for one in step]
        self.hits = [one for one in self.of(ev.Damaged) if one[1].amount and not one[2].duel]
        self.winners = self.state.ending.winners if self.state.ending else ()

    def of(self, kind, when=None, **fields):
        """Each is its step's number, the event, and the states before and after."""
        found = (one for one in self.all if isinstance(one[1], kind))
        found = (one for one in found if all(getattr(one[1], key) == value for key, value in fields.items()))
        if when and when.unit == "round":
            return [one for one in found if one[3].round == when.number and not one[3].duel]
        return [one for one in found if not when or len(one[3].battle.turns) == when.number]

    def struck(self, beat, step, who):
        """In that step, by that hand and in that manner."""
        events = [event for event, _, _ in self.steps[step]]
        if not any(isinstance(one, ev.Damaged) and (one.who, one.by) == (who, beat.by.id) for one in events):
            return False
        attacks = [one for one in events if isinstance(one, ev.AttackRolled) and one.swing.attacker == beat.by.id]
        turn = self.steps[step][0][1].turns_taken
        blows = [one for one in self.of(ev.Damaged, who=who, by=beat.by.id) if one[2].turns_taken == turn]
        return {
            "plain": True,
            "critical": any(one.outcome == "critical" for one in attacks),
            "counter": any(one.swing.counter for one in attacks),
            "twice": len(blows) >= 2,
            "flurry": len(blows) >= 3,
            "ability": any(isinstance(one, ev.AbilityUsed) and (one.name,) == beat.names for one in events),
        }[beat.manner]

    def fell(self, beat, which=-1):
        """The step in which they all did, or None. A zombie may do so twice."""
        changes = [self.of(ev.StatusChanged, beat.when, who=one.id, status=beat.status) for one in beat.who]
        steps = sorted(set.intersection(*({one[0] for one in found} for found in changes)))
        true = [step for step in steps if not beat.by or all(self.struck(beat, step, one.id) for one in beat.who)]
        return true[which] if true and beat.status in FALLEN else None

    def foes(self, beat):
        return all(one.side == FOES and not self.of(ev.Joined, who=one.id) for one in beat.who)

    def challenge(self, beat):
        return self.of(ev.FightStarted, initiator=beat.by.id, aggressive=False)

    def ambush(self, beat):
        return self.of(ev.FightStarted, initiator=beat.by.id, aggressive=True)

    def ambush_hit(self, beat):
        return self.ambush(beat) and self.first_blood(beat)

    def ambush_fall(self, beat):
        return self.ambush(beat) and self.first_fall(beat)

    def ambush_missed(self, beat):
        first = self.of(ev.AttackRolled)[0][1]
        return self.ambush(beat) and first.swing.attacker == beat.by.id and first.outcome in ("failure", "fumble")

    def first_blood(self, beat):
        first = self.hits[0][1]
        return first.who == beat.who[0].id and (not beat.by or first.by == beat.by.id)

    def first_fall(self, beat):
        return self.fell(beat, 0) == self.hits[0][0]

    def arrival(self, beat):
        hostile = beat.stance != "foes" or all(one.side == FOES for one in beat.who)
        return hostile and all(self.of(ev.Joined, beat.when, who=one.id) for one in beat.who)

    def summons(self, beat):
        called = {one[1].combatant.id: one[1].combatant.master for one in self.of(ev.Added, beat.when)}
        return all(called[one.id] == beat.by.id for one in beat.who)

    def raising(self, beat):
        raised = {one[1].who: one[1].by for one in self.of(ev.Raised, beat.when)}
        return all(one.id in raised and (not beat.by or raised[one.id] == beat.by.id) for one in beat.who)

    def unmasking(self, beat):
        masks = {one[2].combatants[beat.by.id].alias for one in self.of(ev.Edited) if beat.by.id in one[2].combatants}
        return beat.by.name in masks and self.state.name_of(beat.by.id) == beat.who[0].name

    def fall(self, beat):
        return self.fell(beat) is not None

    def rescue(self, beat):
        cures = {one[0] for one in self.of(ev.Healed, who=beat.who[0].id, by=beat.by.id)}
        return cures & {one[0] for one in self.recovery(beat)}

    def recovery(self, beat):
        return self.of(ev.StatusChanged, who=beat.who[0].id, status="active")

    def steadied(self, beat):
        return self.of(ev.Steadied, who=beat.who[0].id)

    def great_blow(self, beat):
        most = max(one[1].amount for one in self.hits)
        return any(
            one[1].health for one in self.of(ev.Damaged, beat.when, who=beat.who[0].id, by=beat.by.id, amount=most)
        )

    def turns(self, beat, step):
        def is_winner(one):
            hurt = one[2].combatants[one[1].who]
            return hurt.side in self.winners and not (hurt.summoned or hurt.raised_from)

        later_falls = [one for one in self.of(ev.StatusChanged) if one[0] > step and one[1].status in FALLEN]
        later_falls = [one for one in later_falls if one[2].combatants[one[1].who].status == "active"]
        had_hurt = any(one[1].by in {who.id for who in beat.who} for one in self.hits)
        return (
            self.winners and beat.who[0].side not in self.winners and had_hurt and not any(map(is_winner, later_falls))
        )

    def turning_fall(self, beat):
        return self.turns(beat, self.fell(beat))

    def turning_blow(self, beat):
        who = beat.who[0].id
        blows = self.of(ev.Damaged, beat.when, who=who)
        low = (one[0] for one in blows if 0 < 4 * one[1].health <= one[2].combatants[who].sheet.max_health)
        return any(self.struck(beat, step, who) and self.turns(beat, step) for step in low)

    def last_blow(self, beat):
        left = [one for one in self.state.members(beat.who[0].side) if one.standing]
        return self.fell(beat) == self.hits[-1][0] and not left and beat.who[0].side not in self.winners

    def army(self, beat):
        (army,) = (one for one in self.state.battle.armies.values() if (one.name,) == beat.names)
        assert beat.stance == ("ours" if army.side == HEROES else "foes")
        return army.id

    def armies(self, beat):
        return beat.names == tuple(one.name for one in self.state.battle.armies.values())

    def first_turn(self, beat):
        return self.of(ev.ArmiesRolled)[0][1].winner == self.army(beat)

    def turning_turn(self, beat):
        army, rolled = self.army(beat), [one[1].winner for one in self.of(ev.ArmiesRolled)]
        leads = [sum((one == army) - (one not in (army, None)) for one in rolled[:n]) for n in range(len(rolled) + 1)]
        turn = beat.when.number
        return self.battle_over(beat) and min(leads[:turn]) < 0 == leads[turn - 1] and min(leads[turn:]) > 0

    def rolls(self, beat):
        return [one[1].roll for one in self.of(ev.HeroRolled, beat.when) if one[1].roll.who == beat.who[0].id]

    def heroism(self, beat):
        return any(roll.verdict.passed and roll.verdict.army_bonus for roll in self.rolls(beat))

    def costly_heroism(self, beat):
        return self.heroism(beat) and any(
            one[1].severity for one in self.of(ev.WoundRolled, beat.when, who=beat.who[0].id)
        )

    def vain_heroism(self, beat):
        return any(roll.conduct in ("heroism", "insane") and not roll.verdict.passed for roll in self.rolls(beat))

    def guarded(self, name, status, when=None, **ward):
        hit = any(one[1].bodyguard.name == name for one in self.of(ev.BodyguardHit, when, **ward))
        died = any(one[1].bodyguard.name == name and one[1].face >= 5 for one in self.of(ev.FateRolled))
        return hit and died == (status == "dead")

    def shield(self, beat):
        return self.guarded(beat.by.name, beat.status, beat.when, who=beat.who[0].id)

    def shields(self, beat):
        return all(self.guarded(one.name, beat.status) for one in beat.who)

    def wound(self, beat):
        return self.of(ev.WoundRolled, beat.when, who=beat.who[0].id, severity=beat.number)

    def duel(self, beat):
        return any(set(one[1].duel.fighters) == ids(beat.who) for one in self.of(ev.DuelStarted, beat.when))

    def duel_won(self, beat):
        ((_, event, _, after),) = self.of(ev.DuelEnded)
        dead = all(after.combatants[one.id].status == "dead" for one in beat.others)
        real = {who for who, one in after.combatants.items() if not one.summoned}
        told = (real & set(event.duel.winners), real & set(event.duel.fallen)) == (ids(beat.who), ids(beat.others))
        return event.duel.ending.winners and told and (dead or beat.status != "dead")

    def duel_drawn(self, beat):
        return any(not one[1].duel.ending.winners for one in self.of(ev.DuelEnded))

    def rout(self, beat):
        return self.of(ev.ArmyWeakened, beat.when, army=self.army(beat), strength=0)

    def battle_over(self, beat):
        return self.state.battle.outcome.winner == (self.army(beat) if beat.names else None)

    def fates(self, beat, side=FOES):
        now = (self.state.combatants[one.id] for one in beat.who)
        return all(
            (one.raised_from or one.side, "dead" if one.raised_from else one.status) == (side, beat.status)
            for one in now
        )

    def cost(self, beat):
        return self.fates(beat, HEROES) and (beat.stance != "ours" or HEROES in self.winners)

    def objective(self, beat):
        side = self.state.sides[HEROES]
        return side.achieved and beat.names == (side.objective,)

    def victory(self, beat):
        return self.winners == ({"ours": HEROES, "foes": FOES}[beat.stance],)

    def truce(self, beat):
        return self.state.ending.reason == "truce"

    def over(self, beat):
        return self.state.ending and not self.winners

    def unfinished(self, beat):
        return self.state.ending is None and bool(beat.number) == self.state.battle.under_way

    def note(self, beat):
        return beat.names == (self.state.ending.note,)

    def remembers(self, who, memory):
        n = memory.number
        mine = [one for one in self.of(ev.Damaged, by=who) if not one[1].effect and one[1].who != who]
        at_foes = [one for one in self.of(ev.Damaged) if one[2].combatants[one[1].who].side == FOES]
        ours = [one for one in at_foes if one[1].by and one[2].combatants[one[1].by].side == HEROES]
        attacks = [one[1].outcome for one in self.of(ev.AttackRolled) if one[1].swing.attacker == who]
        rolls = [one[1].roll.verdict for one in self.of(ev.HeroRolled) if one[1].roll.who == who]
        wounds = [one[1].severity for one in self.of(ev.WoundRolled, who=who)]
        falls = [one for one in self.of(ev.StatusChanged, who=who) if one[1].status in FALLEN]
        victims = [(one[2].combatants[one[1].who], one[1].health) for one in mine]
        felled = sum(one.health > 0 == left and not (one.raised_from or one.summoned) for one, left in victims)
        cures = [one for one in self.of(ev.Healed, by=who) if one[1].who != who]
        taken = [one[1] for one in self.of(ev.Damaged, who=who) if one[1].amount]
        status, best = self.state.combatants[who].status, max((one[1].amount for one in mine), default=0)
        return {
            "rescue": any(one[2].combatants[one[1].who].status == "dying" for one in cures),
            "duels": n == sum(who in one.winners and bool(one.ending.winners) for one in self.state.duels),
            "heroism": n == sum(one.army_bonus > 0 for one in rolls),
            "shield": any(one[1].bodyguard.link == who for one in self.of(ev.BodyguardHit)),
            "hardest_blow": n == best == max((one[1].amount for one in ours), default=0),
            "felled": n == felled,
            "one_felled": felled == 1,
            "never_missed": attacks and set(attacks) <= {"success", "critical"},
            "healing": n == sum(one[1].health - one[2].combatants[one[1].who].health for one in cures),
            "blows_taken": n == sum(one.by not in (None, who) and not one.effect for one in taken),
            "comeback": falls and status == "active",
            "criticals": n == attacks.count("critical"),
            "parries": n == sum(one[1].outcome in ("success", "critical") for one in self.of(ev.ParryRolled, who=who)),
            "summons": self.of(ev.Summoned, who=who),
            "aid": any(set(one[1].targets) - {who} for one in self.of(ev.AbilityUsed, who=who, name=memory.name)),
            "first_blood": any(one[1].by == who for one in self.of(ev.Damaged)[:1]),
            "armour_held": 0 in wounds,
            "stood_wounded": any(wounds) and status == "active",
            "best_roll": n == max((one.successes for one in rolls), default=0),
            "last_breath": status == "dead",
            "unscathed": not (taken or any(wounds)),
            "best_blow": n == best,
            "held_on": falls,
            "fumbles": "fumble" in attacks,
            "tries": attacks and not best,
            "took_part": not self.state.combatants[who].reserve,
        }[memory.feat]


def ids(people):
    return {one.id for one in people}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_beat_and_memory_is_true_of_the_journal(seed):
    session = fought(seed)
    journal, beats = Journal(session), SeenEncounter(session).beats()
    assert [beat for beat in beats if not getattr(journal, beat.kind)(beat)] == []
    times = [beat.when.number for beat in beats if beat.when]
    assert times == sorted(times)

    remembered = memories(Course(journal.steps, session.state), dict(enumerate(session.state.duels)))
    heroes = {one.id for one in session.state.members(HEROES) if one.sheet.kind == "hero" and not one.reserve}
    assert heroes <= set(remembered)
    assert [(who, one) for who, one in remembered.items() if who in heroes and not journal.remembers(who, one)] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_sentence_names_only_those_of_its_beat_and_never_declines_them(language):
    for seed in SEEDS:
        seen = SeenEncounter(fought(seed))
        i18n.set_language(language)
        for sentence in sentences(seen.beats(), seen.state):
            people = [one.name for beat in sentence.beats for one in (*beat.who, *beat.others, beat.by) if one]
            allowed = {*people, *map(stem_of, people), *(name for beat in sentence.beats for name in beat.names)}
            assert {piece.text for piece in sentence.line if piece.bold} <= allowed
            text = plain(sentence.line)
            assert text[0].isupper()
            assert "×" not in text
            assert text.endswith(".")
        i18n.set_language("en")


def test_the_fights_bring_up_nearly_every_kind_of_beat_and_each_has_its_check():
    assert all(callable(getattr(Journal, kind)) for kind in get_args(Kind))
    told = {beat.kind for seed in SEEDS for beat in SeenEncounter(fought(seed)).beats()}
    assert set(get_args(Kind)) - told == {"ambush"}
