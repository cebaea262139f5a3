import pytest

from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.judging import Judge
from druzhina_core.analysis.tally import Tally
from druzhina_core.model.sheet import Ability, Sheet
from parties import play_search
from staging import FIRST, FOES, HEROES, changed, play_batch, stage

HERO = Sheet("Hero", 9, kind="hero", abilities=(Ability("", 8, "1d6"),))
RAT = Sheet("Rat", 1, abilities=(Ability("", 0, "1d4"),))


def judged(chance):
    """Against made-up fights, of which exactly this share is won."""
    judge = Judge(Plan(stage((HERO, HEROES), (RAT, FOES))))
    orders, tally = judge.search(), None
    while True:
        try:
            order = orders.send(tally)
        except StopIteration:
            return judge.judgement
        wins = round((order.first + order.count) * chance) - round(order.first * chance)
        tally = Tally(fights=order.count, wins={HEROES: wins})


@pytest.mark.parametrize(
    ("chance", "verdict", "neighbour", "fights"),
    [
        (0.05, "deadly", None, 60),
        (0.58, "hard", None, 60),
        (0.86, "fair", None, 100),
        (1, "easy", None, 150),
        (0.77, "fair", "hard", 280),
        (0.38, "deadly", "hard", 280),
    ],
)
def test_p1_it_plays_only_as_many_fights_as_tell_the_verdict_and_names_a_near_border(
    chance, verdict, neighbour, fights
):
    judgement = judged(chance)
    assert (judgement.verdict, judgement.neighbour, judgement.tally.fights) == (verdict, neighbour, fights)


def test_p1_its_fights_are_the_first_of_the_forecast():
    plan = Plan(stage((HERO, HEROES), *[(RAT, FOES)] * 4), seed=3)
    judge = Judge(plan)
    fights = play_search(judge.search())
    assert judge.judgement.tally == play_batch(plan, 0, fights)


def test_a_fight_is_costly_once_however_many_heroes_fall_and_not_for_a_squire_or_one_who_was_down_already():
    sure = Ability("", 0, "20", resolve="automatic", aim="several")
    ogre = Sheet("Ogre", 1, initiative=50, abilities=(sure,))
    giant = Sheet("Giant", 500, kind="hero", abilities=(sure,))

    def costly(*friends, down=False):
        state = stage(*((one, HEROES) for one in friends), (ogre, FOES))
        return play_batch(Plan(changed(state, FIRST, health=0, status="dying") if down else state), 0, 5).costly_share

    assert (costly(HERO, HERO, giant), costly(RAT, giant), costly(HERO, giant, down=True)) == (1, 0, 0)
