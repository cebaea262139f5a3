"""Whole fights and battles of many kinds, played with seeded dice and no file."""

from random import Random

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.battle import Unit
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import EMPTY_SHELF
from druzhina_core.model.tactics import Wishes
from druzhina_core.play.attempt import Review
from druzhina_core.play.session import Session
from druzhina_core.rules.base.questions import Choice, DuelBonusPrompt
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_gui.examples import characters
from druzhina_gui.examples.starter import cast_member
from druzhina_gui.i18n import tr

HEROES, FOES = 1, 2


class Fight:
    """The app plays both sides, and a GM of some whims steps in between its turns."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.session = Session(lambda change: None, EMPTY_SHELF, generator=Random(seed))
        self.do(cmd.Create(f"{tr('Ambush at the ford')} {seed}", (tr("Heroes"), tr("Foes"))))
        self.do(cmd.EditSide(HEROES, {"ask_rolls": False}))
        party = [
            characters.knight(),
            characters.ranger(),
            characters.warrior(),
            *map(cast_member, ("Vesta", "Brother Luka")),
        ]
        self.heroes = [self.add(sheet, HEROES)[0] for sheet in self.random.sample(party, self.random.randint(2, 4))]

    @property
    def state(self):
        return self.session.state

    def chance(self, share):
        return self.random.random() < share

    def do(self, command):
        self.session.do(command)
        self.answer()

    def answer(self):
        while question := self.session.question:
            if isinstance(question, Review):
                self.session.choose("apply")
            elif isinstance(question, Choice):
                self.session.choose("anyway" if "anyway" in question.options else question.options[0])
            elif isinstance(question, DuelBonusPrompt):
                self.session.enter("")
            else:
                self.session.roll()

    def add(self, sheet, side, count=1, **options):
        self.do(cmd.Add(sheet, side, count, **options))
        added = list(self.state.combatants)[-count:]
        self.do(cmd.Edit(tuple(added), {"by_app": True}))
        return added

    def those(self, side, status="active"):
        found = (one for one in self.state.members(side) if one.status == status)
        return [one.id for one in found if not (one.reserve or one.summoned or one.shielded)]

    def skirmish(self):
        pick, number = self.random.choice, self.random.randint
        bands = pick(
            (
                [(characters.chieftain(), 1), (characters.orc(), number(2, 6))],
                [(cast_member("Marsh witch"), 1), (cast_member("Drowned man"), number(1, 3))],
                [(characters.warg(), number(2, 5))],
                [(characters.brawler(), number(1, 4))],
                [(replace(characters.chieftain(), max_health=70), 1)],
            )
        )
        foes = [
            who for sheet, count in bands for who in self.add(sheet, FOES, count, group=count > 1 and self.chance(0.6))
        ]
        late = self.add(characters.archer(), FOES, number(1, 2), reserve=True) if self.chance(0.3) else []
        late = self.add(characters.squire(), HEROES, reserve=True) if not late and self.chance(0.3) else late
        if masked := self.chance(0.15):
            self.do(cmd.Edit((foes[0],), {"alias": tr("Mal")}))
        pair = pick(((foes[0], pick(self.those(HEROES))), (pick(self.those(HEROES)), foes[0])))
        self.do(cmd.StartFight(*pair, aggressive=self.chance(0.8)) if self.chance(0.5) else cmd.StartFight())
        last_round = pick((2, *[12] * 7))
        while not proposed_ending(self.state) and self.state.round <= last_round:
            if late and self.state.round > 1:
                self.do(cmd.Join(tuple(late)))
                late = []
            elif masked and self.state.round > 2:
                self.do(cmd.Edit((foes[0],), {"alias": ""}))
                masked = False
            elif not self.whim():
                self.turn()
        if ending := proposed_ending(self.state) or (self.chance(0.5) and Ending(pick(("truce", "ruling")))):
            if dying := self.those(HEROES, "dying")[: self.chance(0.5)]:
                self.do(cmd.Edit(tuple(dying), {"status": pick(("dead", "captured"))}))
            if ending.winners == (HEROES,) and self.chance(0.2):
                self.do(cmd.EditSide(HEROES, {"objective": tr("break the idol"), "achieved": True}))
                ending = replace(ending, note=tr("The innkeeper shouts for the watch."))
            self.do(cmd.EndFight(ending))
        return self

    def whim(self):
        pick = self.random.choice
        dying, dead, foes = self.those(HEROES, "dying"), self.those(FOES, "dead"), self.those(FOES)
        if dying and self.chance(0.15):
            healer = pick((None, *self.those(HEROES), *self.those(HEROES)))
            self.session.do(cmd.ChangeHealth((dying[0],), healing=True, by=healer))
            self.session.enter("6")
            self.answer()
        elif dying and not self.state.clocks.get(dying[0]) and self.chance(0.1):
            self.do(cmd.Steady(dying[0]))
        elif dead and self.chance(0.02):
            self.do(cmd.RaiseDead((dead[0],), pick(foes + self.those(HEROES)), "5"))
        elif dead and self.chance(0.05):
            self.do(cmd.Edit((pick(foes),), {"status": pick(("fled", "captured"))}) if foes else cmd.NextTurn())
        elif dead and self.chance(0.02):
            self.do(cmd.Retreat(pick((FOES, FOES, HEROES))))
        else:
            return False
        return True

    def turn(self):
        actor, head = self.state.combatants.get(self.state.actor), self.session.head
        if actor and actor.standing and self.state.app_plays(actor):
            self.session.play(Wishes())
            self.answer()
        if self.session.head == head:
            self.do(cmd.NextTurn())

    def battle(self):
        pick = self.random.choice
        self.do(cmd.SetRules({"army_loss": pick((0, 0, 3))}))
        self.do(cmd.AddArmies((HEROES, FOES)))
        armies = list(self.state.battle.armies)
        for army, name in zip(armies, (tr("The outpost's garrison"), tr("The orc horde")), strict=True):
            self.do(cmd.EditArmy(army, {"name": name, "strength": 7, "units": (Unit("axes", 50, 2),)}))
        guards = [tr("Zhdan"), tr("Nechai"), tr("Fang"), tr("Lel"), tr("Mal"), tr("Smoke"), tr("Gorazd"), tr("Stoyan")]
        for who in self.heroes:
            self.do(cmd.Edit((who,), {"conduct": pick(("front", "heroism", "insane")), "skill": 8, "armour": 5}))
            if names := tuple(guards.pop() for _ in range(self.random.randint(0, 2))):
                self.do(cmd.AddBodyguards(who, names))
        (chief,) = self.add(characters.chieftain(), FOES, reserve=True)
        for _ in range(self.random.randint(2, 5)):
            if all(army.strength for army in self.state.battle.armies.values()):
                self.do(cmd.NextBattleTurn())
            if self.those(HEROES) and not self.state.duels and self.chance(0.3):
                self.duel(pick(self.those(HEROES)), chief)
        ours, theirs = (self.state.battle.turns_won(army) for army in armies)
        if self.chance(0.9):
            self.do(cmd.EndBattle(None if ours == theirs else armies[ours < theirs], ends_encounter=True))
        return self

    def duel(self, *fighters):
        self.do(cmd.StartDuel(fighters))
        while not proposed_ending(self.state) and self.state.round < 5:
            self.turn()
        self.do(cmd.EndDuel(proposed_ending(self.state) or Ending("ruling")))


def played(seed):
    """Every fourth is a battle."""
    fight = Fight(seed)
    return (fight.skirmish() if seed % 4 else fight.battle()).session
