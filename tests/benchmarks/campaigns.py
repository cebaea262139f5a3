"""The campaigns that the window's benchmark opens."""

from itertools import count
from random import Random

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from druzhina_core.campaign.changes import Edit, Put
from druzhina_core.model import commands as cmd
from druzhina_core.model.condition import Condition
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.rules.base.questions import Choice
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.widgets.pictures import portrait_from

SWORD = Ability("sword", 3, "1d8+1")
CHILLED = Condition("chilled", attack=-1, lasts="rounds", rounds=2)
ABILITIES = (
    SWORD,
    Ability("frost", damage="3d6", resolve="check", aim="several", skill="agility", difficulty=13, condition=CHILLED),
    Ability("flurry", damage="", routine=("sword", "sword")),
    Ability("mend", damage="", resolve="automatic", healing="2d4+2"),
)


def make_campaign(path, scale, entries=0):
    """50 combatants, 1,000 steps, 500 creatures and 50 encounters, times the scale.

    Everyone has a portrait, of 50 different ones. The abilities are used in turn.
    """
    with Campaign(path) as campaign, campaign.database.transaction():
        campaign.do(Put(tuple(Creature(str(n), Sheet(f"Beast {n}", 10)) for n in range(500 * scale))))
        campaign.do(Put(tuple(Member(str(n), Sheet(f"Hero {n}", 10), Vitals(health=10)) for n in range(4))))
        for number in range(entries):
            kind, field, record = (
                ("party", "earned_xp", number % 4) if number % 3 else ("bestiary", "xp_value", number % 500)
            )
            campaign.do(Edit(kind, str(record), {field: number + 1}))
        for number in range(50 * scale):
            _, session = campaign.create(cmd.Create(f"Fight {number}", ("Heroes", "Foes")), Random(1))
        session.do(cmd.EditSide(1, {"ask_rolls": False}))
        session.do(cmd.EditSide(2, {"by_hand": True}))
        for side in (1, 2):
            session.do(cmd.Add(Sheet(f"Side {side}", 10**6, abilities=ABILITIES), side, 25 * scale))
        portraits = [campaign.portraits.add(portrait(number)) for number in range(50)]
        for number, digest in enumerate(portraits):
            session.do(cmd.Edit(tuple(session.state.combatants)[number::50], {"portrait": digest}))
        session.do(cmd.StartFight())
        session.roll()
        turns = count()
        while session.head < 1000 * scale:
            take_turn(session, next(turns) % len(ABILITIES))


def portrait(seed):
    """Coarse noise at the full stored size."""
    pixels, offer = Random(seed).randbytes(64 * 64 * 3), QMimeData()
    offer.setImageData(QImage(pixels, 64, 64, QImage.Format.Format_RGB888).scaled(600, 600))
    return portrait_from(offer)


def take_turn(session, ability):
    actor = session.state.actor
    others = [who for who in session.state.combatants if who != actor]
    if ability:
        session.do(cmd.Use(actor, ability, tuple(others[: 3 if ABILITIES[ability].aim == "several" else 1])))
    else:
        session.do(cmd.Use(actor, 0, (others[0],)))
        session.enter("12")
    while question := session.question:
        session.choose(question.options[0]) if isinstance(question, Choice) else session.roll()
    session.do(cmd.NextTurn())
