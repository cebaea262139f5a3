"""Plays an encounter through the real session and file, with every die typed."""

from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count
from random import Random

import msgspec
import pytest

from druzhina_core.campaign.changes import Put, Undo
from druzhina_core.campaign.records import holdings
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.play.attempt import Review
from druzhina_core.play.figures import correction_of, corrections, figures_of
from druzhina_core.refusal import Refusal
from druzhina_core.rules.base.questions import Choice
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.transfer.exporting import archive_of

HEROES, FOES = 1, 2
OURS, THEIRS = 3, 4  # The armies of the battle fixture.
DECLINE = object()


def blow(attacker, target, weapon=0, length=1, **options):
    return cmd.Use(attacker, weapon, (target,), length, **options)


def start_duel(game):
    for name in ("Asta", "Bor"):
        game.add(name, HEROES, kind="hero")
    game.add("Chief", xp_value=200)
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())
    game.do(cmd.StartDuel(game.ids("Asta", "Chief")), 15, 5)


class NoDice(Random):
    def random(self):
        raise AssertionError("the app generated a roll")


@contextmanager
def refused(reason, **details):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason
    assert details.items() <= caught.value.details.items()


class Game:
    def __init__(self, path):
        self.campaign = Campaign(path)
        self.generator = NoDice()
        self.new_encounter()

    def set_clock(self, moment):
        """From then on, a quarter of a minute passes each time that the clock is read."""
        minutes = count()
        self.campaign.journal.clock = lambda: datetime.fromisoformat(moment) + timedelta(minutes=next(minutes) / 4)

    def new_encounter(self, title="Ford"):
        self.id, self.session = self.campaign.create(cmd.Create(title, ("Heroes", "Foes")), self.generator)
        self.do(cmd.EditSide(FOES, {"ask_rolls": True, "by_hand": True}))

    def restart(self):
        self.campaign.close()
        self.campaign = Campaign(self.campaign.path)
        self.session = self.campaign.open(self.id, self.generator)

    def put(self, *records):
        return self.campaign.do(Put(records))

    def undo_import(self):
        self.campaign.do(Undo(self.campaign.journal.last_import().id))

    def use_app_dice(self, seed=1):
        self.generator = self.session.generator = Random(seed)

    @property
    def state(self):
        return self.session.state

    @property
    def question(self):
        return self.session.question

    @property
    def actor(self):
        return None if self.state.actor is None else self.state.name_of(self.state.actor)

    @property
    def order(self):
        return [one.name for one in self.state.in_order() if self.state.place_of(one.id)]

    def __getitem__(self, name):
        (found,) = [one for one in self.state.combatants.values() if one.name == name]
        return found

    def ids(self, *names):
        return tuple(self[name].id for name in names)

    def score(self, name):
        return self.state.place_of(self[name].id).score

    def events(self, kind):
        entries = self.session.history.entries[: self.session.head]
        return [event for entry in entries for event in entry.events if isinstance(event, kind)]

    def do(self, command, *answers):
        self.session.do(command)
        self.answer(*answers)

    def answer(self, *answers):
        for answer in answers:
            if answer is DECLINE:
                self.session.decline()
            elif isinstance(self.question, Choice):
                self.session.choose(answer)
            else:
                self.session.enter(str(answer))

    def rules(self, **changes):
        self.do(cmd.SetRules(changes))

    def add(self, name, side=FOES, health=30, *, bonus=0, damage="1d10", count=1, reserve=False, **sheet):
        numbers = {"skill": 5, "armour": 5} if side == HEROES else {}
        sheet = Sheet(name, health, **{"abilities": (Ability("sword", bonus, damage),), **numbers, **sheet})
        self.do(cmd.Add(sheet, side, count, reserve=reserve))

    def start(self, **scores):
        """Adds whoever is missing, the first as a hero, and starts with these initiative dice."""
        for name in scores:
            if all(one.name != name for one in self.state.combatants.values()):
                self.add(name, FOES if self.state.combatants else HEROES)
        self.do(cmd.StartFight())
        for name, face in scores.items():
            self.session.enter(str(face), f"initiative:{self[name].id}")

    def edit(self, who, **changes):
        self.do(cmd.Edit(self.ids(who), changes))

    def strike(self, attacker, target, *answers, **options):
        self.do(blow(*self.ids(attacker, target), **options), *answers)

    def use(self, user, ability, targets, *answers, **options):
        index = [one.name for one in self[user].sheet.abilities].index(ability)
        self.do(cmd.Use(self[user].id, index, self.ids(*targets), **options), *answers)
        if isinstance(self.question, Review):  # With no dice to ask for, it waits for Enter.
            self.answer("apply")

    def correct(self, position, amount):
        """The first damage or healing of that entry."""
        history, head = self.session.history, self.session.head
        figures = figures_of(
            list(history.events(position, position + 1)), position, corrections(history.entries[:head])
        )
        self.do(correction_of(figures[0], history, head), amount)

    def hurt(self, name, amount):
        self.do(cmd.ChangeHealth(self.ids(name)), amount)

    def heal(self, name, amount):
        self.do(cmd.ChangeHealth(self.ids(name), healing=True), amount)

    def win(self, *heroes, xp=100, gold=10, damage=0):
        """A new encounter in which the party, and these newcomers, kill an orc. The first hero is handed its gold."""
        self.new_encounter()
        if self.campaign.party.all():
            self.do(cmd.AddParty(HEROES))
        for name in heroes:
            self.add(name, HEROES, 20, kind="hero", inventory=(Item("sword"),))
        self.add("Orc", xp_value=xp, inventory=(Item("gold", gold),) if gold else ())
        standing = [one.name for one in self.state.combatants.values() if one.takes_part]
        self.start(**{name: 20 - 3 * place for place, name in enumerate(standing)})
        self.hurt(standing[0], damage)
        self.hurt("Orc", 99)
        self.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
        self.do(cmd.PickItem(self["Orc"].id, "ring"))
        if gold:
            self.do(cmd.HandOut(self["Orc"].id, "gold", False, {self[standing[0]].id: gold}))
        return self.session

    def member(self, name):
        (found,) = [one for one in self.campaign.party.all().values() if one.sheet.name == name]
        return found

    def wealth(self):
        """XP and items by member, and the stash under "". The file must pass its check."""
        assert problems_of(self.campaign) == []
        members = {one.sheet.name: (one.earned_xp, holdings(one)) for one in self.campaign.party.all().values()}
        return {**members, "": holdings(self.campaign.stash())}

    def exported(self, only=None):
        """Through JSON, as a file would be."""
        return read_archive(msgspec.json.decode(msgspec.json.encode(archive_of(self.campaign, only))))[0]

    def join(self, name, *answers):
        self.do(cmd.Join(self.ids(name)), *answers)

    def next(self, times=1):
        """The names of those who act."""
        actors = []
        for _ in range(times):
            self.do(cmd.NextTurn())
            actors.append(self.actor)
        return actors
