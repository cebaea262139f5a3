"""Plays the campaign that pins the present format: every command, every event, and an open question of each kind.

.venv/bin/python tests/make_release.py

Versions 1 to 3 are released, so it runs only once `VERSION` has been raised.
"""

import json
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from druzhina_core.analysis.proposal import aimed_at
from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Closed, Note, named
from druzhina_core.campaign.records import SavedRoll
from druzhina_core.model import commands as cmd
from druzhina_core.model.battle import Unit
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.condition import Condition
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Creature, KnownCondition, LootRow, Member, Vitals
from druzhina_core.model.resources import Cost, Resource, own_limit
from druzhina_core.model.sheet import Ability, Item, Sheet, Summon
from druzhina_core.model.tactics import Tactics, Wishes
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.attempt import RollSheet
from druzhina_core.rules.base.questions import Choice
from druzhina_core.rules.fight.reordering import yet_to_act
from druzhina_core.storage.archive import Archive
from druzhina_core.storage.chronicle import Chronicle
from druzhina_core.storage.upgrades import VERSION
from druzhina_core.transfer.exporting import export
from playing import DECLINE, FOES, HEROES, Game

FOLDER = Path(__file__).parent / "releases" / str(VERSION)
FROZEN = {  # Each released version, with the SHA-256 of its files in order of name.
    "1": "328eb14ea9eb7ea6ebc80df1d7f5a66adae743e2bf6282c41b68f1daf5cd884d",
    "2": "bd00e3da643763e8db290759111e7248a127e7c80dc8808458a7d819bcd86290",
    "3": "70ca24d1e1d98fc1280b15ca9fb15cbffa2bbb68da83d2f8b2a4def022e0d8a4",
}


def shapes():
    """Every stored tag, field and literal."""

    def bare(schema):
        if isinstance(schema, list):
            return [bare(one) for one in schema]
        if isinstance(schema, dict):
            return {
                key: bare(value)
                for key, value in schema.items()
                if not (key == "description" and isinstance(value, str))
            }
        return schema

    return json.loads(msgspec.json.encode(bare(msgspec.json.schema_components([Archive, SavedRoll])[1])))


def asked(question):
    """What a stored answer is matched by."""
    rolls = question.rolls if isinstance(question, RollSheet) else [question]
    return [[type(one).__name__, one.key, *getattr(one, "options", ())] for one in rolls]


class Recorder(Game):
    """Leaves a copy of the encounter behind at each kind of question."""

    def __init__(self, path):
        self.questions, self.kinds = {}, set()
        super().__init__(path)

    def keep(self):
        question = self.question
        if question and (kind := (asked(question)[0][0], getattr(question, "topic", ""))) not in self.kinds:
            self.kinds.add(kind)
            with self.campaign.all_or_nothing():
                copy = self.campaign.encounters.insert(
                    self.session.history, self.session.head, uid=f"question-{len(self.kinds)}"
                )
            self.questions[copy] = asked(question)

    def answer(self, *answers):
        self.keep()
        for answer in answers:
            super().answer(answer)
            self.keep()


def prepare(game):
    game.put(Member("asta", Sheet("Asta", 90, kind="hero", trained=True, max_stamina=5, skill=3), Vitals(health=90)))
    game.put(LootRow("ring", "ring", 1, 2), LootRow("horn", "horn"), Creature("rat", Sheet("Rat", 3)))
    game.put(KnownCondition("hex", Condition("hex", attack=-1)))
    game.do(cmd.Describe("Everything", "Notes"))
    game.rules(stealth_bonus=1)
    game.do(cmd.AddSide("Wolves"))
    wolves = max(game.state.sides)
    game.do(cmd.SetHostility(wolves, FOES, False))
    game.do(cmd.RemoveSide(wolves))
    game.do(cmd.AddParty(HEROES))
    game.campaign.do(ask.Edit("party", "asta", {"defence": 12}))
    game.do(cmd.UpdateParty())
    game.add("Tim", HEROES)
    game.edit("Tim", master=game["Asta"].id, conduct="")
    game.add("Orc", health=90, trained=True, xp_value=50, inventory=(Item("gold", 5),))
    game.add("Imp", level=0)
    game.do(cmd.Add(Sheet("Wolf", 5, health_dice="1d8"), FOES, reserve=True, count_dice="1d2"), 1, 7)


def skirmish(game):
    asta, orc = game.ids("Asta", "Orc")
    game.do(cmd.StartFight(asta, orc, aggressive=True), 5, 9, 9, 2, 3, 4)
    game.answer(20, "effect", "dazed", 3)

    game.strike("Asta", "Orc", "anyway", 15, 2, 4, 1, "other", "a wasp", "1", length=2)
    game.join("Wolf", 3)
    game.do(cmd.SetInitiative(asta, 12))
    game.add("Bat")
    game.answer(19, "interrupt")
    game.strike("Bat", "Asta", 2)
    game.edit("Asta", reaction="ready")
    game.next()
    game.do(cmd.AddEffect((orc,), Effect("poison", health=-1, duration=Duration(orc, "start", 3))))
    game.do(cmd.RemoveEffect(orc, game["Orc"].effects[0].id))
    game.next()
    game.strike("Orc", "Asta", 2, "0", 15, DECLINE)
    game.do(cmd.NextTurn(), "discard")
    game.do(cmd.Remove(game.ids("Bat")))
    game.do(cmd.Check((asta,), "climbing", 1, 10), 12)
    game.session.reopen()
    game.answer("apply")
    game.do(cmd.GiveTurn(asta), "anyway")
    game.do(cmd.SetRound(4))
    game.do(cmd.RerollInitiative(), 1, 2, 3, 4, 5)
    game.heal("Asta", 2)
    game.do(cmd.Note(), "A note")
    game.next(6)


def abilities(game):
    daze = Condition("daze", skips_turn=True, lasts="rounds")
    tricks = (
        Ability("claw", 30, "1"),
        Ability(
            "flame",
            0,
            "1d4",
            resolve="check",
            aim="several",
            skill="Agility",
            condition=daze,
            limit=own_limit(recharge=5),
        ),
        Ability("draught", 0, "", resolve="automatic", temporary="3", healing="1d4", item="potion", free=True),
        Ability("maul", routine=("claw", "claw")),
    )
    game.add("Hag", abilities=tricks, inventory=(Item("potion"),), reserve=True)
    game.add("Toad", HEROES, 1, reserve=True)
    game.edit("Asta", immune=["daze"])
    for name, face in (("Toad", 10), ("Hag", 11)):
        game.join(name, face, "wait")
    hag = game["Hag"].id
    game.do(cmd.GiveTurn(hag), "anyway")
    game.use("Hag", "draught", [], 2)
    game.use("Hag", "maul", ["Toad"], 9, "stop")
    game.use("Hag", "flame", ["Asta", "Tim"], "anyway", 2)
    game.session.advantage("advantage")
    game.answer("2 3", "2 4+1")
    while not game.question:
        game.next()
    game.answer(5)
    game.do(cmd.Remove(game.ids("Hag", "Toad")))


def off_the_script(game):
    game.do(cmd.SetCue(Cue("a bell", "half", who=game["Orc"].id)))
    cue = max(game.state.cues)
    for command in (cmd.FireCue(cue), cmd.CloseCues((cue,)), cmd.RemoveCue(cue), cmd.MoveRow(*game.ids("Tim", "Orc"))):
        game.do(command)
    while not yet_to_act(game.state):
        game.next()
    game.do(cmd.Delay())
    game.hurt("Orc", 3)
    game.correct(game.session.head - 1, 2)


def battle(game):
    asta = game["Asta"].id
    game.do(cmd.AddArmies((HEROES, FOES, FOES)))
    ours, theirs, spare = game.state.battle.armies
    game.do(cmd.RemoveArmy(spare))
    game.do(cmd.EditArmy(theirs, {"units": (Unit("axes", 9, 1),)}))
    game.do(cmd.AddBodyguards(game["Tim"].id, ("Fang", "Mal")))
    fang, mal = (guard.id for guard in game["Tim"].bodyguards)
    game.do(cmd.EditBodyguard(fang, {"ward": asta, "role": "dog"}))
    game.do(cmd.RemoveBodyguards((mal,)))
    game.do(cmd.SetRules({"army_loss": 1, "wound_penalty": 9}))
    game.do(cmd.NextBattleTurn(), "3 5")
    game.do(cmd.RollInBattle((asta,)))
    game.answer(*["anyway"] * isinstance(game.question, Choice), "112", str(fang), "611111", 3, "44444", "22222")
    game.do(cmd.EndBattle(ours), 2)


def duel(game):
    """An encounter of its own, since a duel needs a battle with no fight under way."""
    game.new_encounter("Duel")
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.add("Champion", HEROES, kind="hero")
    game.add("Chief", reserve=True)
    game.do(cmd.NextBattleTurn())
    game.do(cmd.StartDuel(game.ids("Champion", "Chief")), 15, 5)
    game.hurt("Chief", 9)
    game.do(cmd.EndDuel(Ending("ruling", (HEROES,))), "")
    game.correct(game.session.head - 3, 99)
    game.do(cmd.EndBattle(None, ends_encounter=True))
    game.do(cmd.SetWinner(game["Champion"].id, False, duel=0))


def lair(game):
    """An encounter of its own, in which the app plays the foes."""
    spell = Ability("", resolve="automatic", damage="", free=True)
    guard = Condition("guard", defence=9, lasts="user_start")
    spells = (
        replace(spell, name="call", aim="self", held=True, summon=Summon(Sheet("Wolf", 5), "1d2", 2)),
        replace(spell, name="shield", aim="self", when="reaction", condition=guard),
        replace(spell, name="drink", healing="1", item="potion"),
    )
    tail = replace(spell, name="tail", damage="1", when="between", costs=(Cost("deeds"),))
    game.new_encounter("Lair")
    game.do(cmd.EditSide(FOES, {"by_hand": False, "tactics": Tactics("weakest")}))
    game.rules(dying_clock="rolls")
    game.add("Druid", HEROES, kind="hero", trained=True, abilities=spells)
    game.add("Page", HEROES, kind="hero", inventory=(Item("potion", 2),))
    game.add("Gob", count=2, abilities=(Ability("knife", 0, "1"), tail), resources=(Resource("deeds", 2, "turn"),))
    game.add("Rat")
    druid, page, gob, rat = game.ids("Druid", "Page", "Gob 1", "Rat")
    for command in (cmd.SetGroup((gob,)), cmd.NameGroup(gob, "Gobs"), cmd.GiveOrder((page,), "none")):
        game.do(command)
    game.edit("Druid", icon="crown", portrait=game.campaign.portraits.add(b"picture"))
    game.start(**{"Gob 1": 20}, Druid=15, Page=10, Rat=5)
    game.session.play(aimed_at(game.state, Wishes(), (druid,)), "12 2")
    game.session.react(1)
    game.use("Druid", "call", [], 1)
    game.use("Druid", "drink", [], str(page))
    game.hurt("Rat", 99)
    for command in (cmd.LetGo(druid), cmd.TakeItem(druid, "potion", page), cmd.SetResource(gob, "deeds", 0)):
        game.do(command)
    game.do(cmd.RaiseDead((rat,), druid))
    game.hurt("Page", 99)
    game.do(cmd.NextTurn())
    game.use("Gob 2", "tail", ["Druid"])
    game.do(cmd.NextTurn(), 4)
    for command in (cmd.Steady(page), cmd.EndFight(Ending("ruling")), cmd.KeepZombie(rat, True)):
        game.do(command)


def results(game):
    orc, imp = game.ids("Orc", "Imp")
    game.do(cmd.ChangeHealth((orc, imp)), 999)
    game.do(cmd.Retreat(FOES))
    game.do(cmd.Truce())
    game.do(cmd.EndFight(Ending("truce")))
    game.do(cmd.ResumeFight())
    game.do(cmd.EndFight(Ending("retreat", (HEROES,))))
    game.edit("Imp", level=0.5)
    for command in (
        cmd.SetWinner(game["Tim"].id, True),
        cmd.SetVictim(imp, False),
        cmd.SetAward(9),
        cmd.GiveXp(game["Tim"].id, 5),
    ):
        game.do(command)
    for name in ("gem", "silver"):
        game.do(cmd.SetTreasure(Treasure(name, "2d6", "chest")))
    gem, silver = game.state.treasure
    game.do(cmd.RemoveTreasure(gem))
    game.do(cmd.SetTaken(silver, True))
    game.do(cmd.DrawItems((silver,)), "3 4")
    game.do(cmd.DrawItems((imp,)), "a tooth")
    game.do(cmd.DrawItems((orc,)), 2)
    game.do(cmd.PickItem(orc, "cloak"))
    game.edit("Asta", parry=2, defence=14)
    game.do(cmd.KeepChange(game["Asta"].id, "defence", False))
    game.do(cmd.HandOut(orc, "gold", False, {game["Asta"].id: 3}))
    for command in (cmd.ApplyResults(), cmd.TakeBackResults(), cmd.ApplyResults(), cmd.Retell("A tale.")):
        game.do(command)


def library(game):
    campaign = game.campaign
    _, again = campaign.create(cmd.RunAgain.of(game.session.as_prepared(), "Again"))
    again.do(cmd.AddAsLeft((game["Imp"],), FOES, "earlier/fled/imp"))
    night = Chronicle(campaign).nights[0]
    for change in (
        ask.Transfer("", "asta", "gold", 1),
        ask.Gain("", "silver", 9, "pay"),
        ask.Spend("", "silver", 1, "bread"),
        ask.Award(("asta",), 5),
        ask.DescribeItem("silver", "Old coins."),
        ask.Put((Note("note", "A promise.", night.end, public=True),)),
        ask.Put(named(night, "The ford", date(2030, 1, 4))),
        ask.Put((Closed("nobody", "Wolf"),)),
        ask.Rest(),
        ask.Edit("stash", "", {"items": ()}),
        ask.Gain("", "rope", 2, "a gift", public=True),
        ask.Edit("stash", "", {"items": (Item("cord", 2),)}),
        ask.Erase(encounters=(campaign.create(cmd.Create("Erased", ("Heroes", "Foes")))[0],)),
        ask.Edit("rules", "", {"rewards": False}),
        ask.SaveRoll("axe", "1d8"),
        ask.Discard((("bestiary", "rat"),)),
    ):
        campaign.do(change)
    campaign.do(ask.Undo(campaign.do(ask.Edit("party", "asta", {"earned_xp": 1})).id))


if __name__ == "__main__":
    if FOLDER.name in FROZEN:
        raise SystemExit(f"Version {VERSION} is released, and its files never change. Raise VERSION first.")
    FOLDER.mkdir(exist_ok=True)
    path = FOLDER / "campaign.druzhina"
    path.unlink(missing_ok=True)
    game, minutes = Recorder(path), count()
    game.campaign.journal.clock = lambda: datetime(2030, 1, 5, 18, tzinfo=UTC) + timedelta(minutes=next(minutes))
    game.session.generator = None  # So that even the app's own dice are asked for.
    for part in (prepare, skirmish, abilities, off_the_script, battle, results, library, duel, lair):
        part(game)
        assert game.question is None, part
    export(game.campaign, FOLDER / "export.json")
    states = {
        one.id: game.campaign.open(one.id).state for one in game.campaign.listings() if one.id not in game.questions
    }
    (FOLDER / "states.json").write_bytes(msgspec.json.encode(states))
    for name, value in (("questions", game.questions), ("shapes", shapes())):
        rows = (f"{json.dumps(str(key))}: {json.dumps(one)}" for key, one in value.items())
        (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")
    game.campaign.database.raw.execute("VACUUM")
    game.campaign.close()
