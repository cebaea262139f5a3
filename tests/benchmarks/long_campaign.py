"""Years of play: full fights, three a week, each prepared, fought to its end and applied."""

from datetime import datetime, timedelta
from itertools import count
from random import Random

from campaigns import ABILITIES
from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Ability, Item, Sheet, Skill
from druzhina_core.rules.base.questions import Choice
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_gui.examples.starter import install_starter

FIRST_NIGHT = datetime.fromisoformat("2022-01-07T19:00+03:00")
HEROES, FOES = 1, 2
ROUNDS = 4
WORDS = (
    "ford mill ferry barrow marsh oath smith wolf ash tithe ring bell salt raven well road snow debt fire gate "
    "owes hides seeks fears burns keeps sold lost old black broken quiet north under beyond after"
)


def prose(random, words):
    return " ".join(random.choices(WORDS.split(), k=words)).capitalize()


def hero(name, random):
    bow = Ability("bow", 4, "1d8+2", ranged=True)
    sheet = Sheet(
        name,
        120,
        kind="hero",
        defence=15,
        notes=prose(random, 50),
        abilities=tuple(replace(one, text=prose(random, 12)) for one in (*ABILITIES, bow)),
        skills=tuple(Skill(skill, random.randint(0, 5)) for skill in ("agility", "strength", "will", "lore")),
        inventory=tuple(Item(item) for item in random.sample(WORDS.split(), 6)),
    )
    return Member(name.lower(), sheet, Vitals(health=120))


def settle(session):
    while question := session.question:
        session.choose(question.options[0]) if isinstance(question, Choice) else session.roll()


def play_fight(campaign, number, random):
    _, session = campaign.create(cmd.Create(f"{prose(random, 2)} {number}", ("Heroes", "Foes")), random)

    def do(command):
        session.do(command)
        settle(session)

    def standing(side):
        return [one.id for one in session.state.combatants.values() if one.side == side and one.takes_part]

    do(cmd.Describe(session.state.title, prose(random, 40)))
    do(cmd.AddParty(HEROES))
    for creature in random.sample(sorted(campaign.bestiary.all().values(), key=lambda one: one.sheet.name), 3):
        do(cmd.Add(replace(creature.sheet, inventory=(Item("gold", random.randint(1, 30)),)), FOES, 2))
    do(cmd.StartFight())
    while session.state.round <= ROUNDS and standing(HEROES) and standing(FOES):
        actor = session.state.get(session.state.actor)
        targets = standing(FOES if actor.side == HEROES else HEROES)
        if actor.takes_part and not any(effect.skips_turn for effect in actor.effects):
            spell = actor.side == HEROES and random.random() < 0.15
            do(cmd.Use(actor.id, 1, tuple(targets[:2])) if spell else cmd.Use(actor.id, 0, (random.choice(targets),)))
        if standing(HEROES) and standing(FOES):
            do(cmd.NextTurn())
    if left := standing(FOES):
        session.do(cmd.ChangeHealth(tuple(left)))
        session.enter("999")
        settle(session)
    do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    do(cmd.DrawItems())
    do(cmd.ApplyResults())


def make_long_campaign(path, fights):
    """A shorter one is the start of a longer one. The last fight is the one that opens."""
    random = Random(1)
    with Campaign(path) as campaign:
        campaign.database.raw.execute("PRAGMA synchronous=OFF")
        campaign.journal.clock = lambda: FIRST_NIGHT
        install_starter(campaign)
        campaign.do(ask.Put(tuple(hero(name, random) for name in ("Asta", "Bor", "Vera", "Gleb", "Dana", "Egor"))))
        for number in range(fights):
            start, ticks = FIRST_NIGHT + timedelta(weeks=number // 3, hours=number % 3), count()
            campaign.journal.clock = lambda start=start, ticks=ticks: (
                start + timedelta(seconds=5 * next(ticks) + random.random())
            )
            with campaign.all_or_nothing():
                play_fight(campaign, number + 1, random)
                campaign.do(ask.Rest())
                if number % 3 == 2:
                    note = Note(f"note{number}", prose(random, 80), microseconds(campaign.journal.clock()))
                    campaign.do(ask.Put((note,)))
