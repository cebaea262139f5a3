from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from druzhina_core.analysis.composing.casting import Casting
from druzhina_core.analysis.composing.composer import Composer
from druzhina_core.analysis.composing.kinship import Kinship
from druzhina_core.analysis.composing.line_ups import Frame, Line, Wish, adding, after
from druzhina_core.analysis.composing.shortlist import shortlist
from druzhina_core.analysis.forecast import Plan
from druzhina_core.analysis.workers import Forecaster
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.rules.results.outlook import outlook
from druzhina_gui import i18n
from parties import bestiary, party, play_search
from staging import HEROES, play_batch, stage

PAIR = party(1, 2)
BANDS = {"easy": (0.95, 1), "fair": (0.75, 0.95), "hard": (0.4, 0.75), "deadly": (0.15, 0.4)}
RAT = Sheet("Rat", 1, abilities=(Ability("", 0, "1"),))
DRAGON = Sheet("Dragon", 300, abilities=(Ability("", 15, "6d10"),))


@pytest.fixture(autouse=True)
def english():
    i18n.set_language("en")


def named(name):
    return next(one for one in bestiary() if one.name == name)


def compose(state=PAIR, creatures=None, frames=None, **wish):
    composer = Composer(state, bestiary() if creatures is None else creatures, Wish(**wish))
    play_search(composer.search(dict(enumerate(frames or [Frame()]))))
    return composer


def foes(offer):
    return {line.sheet.name: line.count for line in offer.lines}


def line_ups(state=PAIR, frame=Frame(), creatures=None, **wish):  # noqa: B008
    casts = Casting(state, creatures or bestiary(), Wish(**wish), frame, Random(1)).casts(0.5)
    return [foes(one) for cast in casts for one in cast]


@pytest.mark.parametrize(("level", "verdict"), [(1, "easy"), (2, "deadly"), (3, "fair"), (4, "hard"), (5, "deadly")])
def test_p3_the_starter_bestiary_reaches_the_verdict_and_other_dice_agree(level, verdict):
    composer = compose(party(level, 2), verdict=verdict, seed=level)
    offer, (low, high) = composer.offers[0], BANDS[verdict]
    assert composer.reaches(offer)
    assert low - 0.03 <= play_batch(Plan(offer.state, seed=99), 0, 300).win_chance(HEROES) <= high + 0.03


def test_p3_the_three_offers_have_different_creatures():
    offers = compose(frames=[Frame()] * 3, verdict="hard").offers.values()
    assert [foes(one).keys() & foes(other).keys() for one, other in combinations(offers, 2)] == [set()] * 3


def test_p3_every_line_up_is_of_kin_has_one_chief_at_most_and_fits_a_table():
    found = line_ups(party(4, 6))
    assert {len(one) for one in found} == {1, 2, 3}
    assert max(sum(one.values()) for one in found) == 12
    assert all(set(named(a).tags) & set(named(b).tags) for one in found for a, b in combinations(one, 2))
    assert {count for one in found for name, count in one.items() if "chief" in name or "khan" in name} == {1}


def test_kin_share_a_tag_or_where_one_has_none_a_word_of_the_name():
    sheets = [Sheet("Орк", 1), Sheet("Орк-шаман", 1), Sheet("Волк", 1), named("Giant rat")]
    sheets += [Sheet("Giant lich", 1, tags=("undead",)), Sheet("Hare", 1, tags=("Beast",))]
    kinship = Kinship(sheets)
    kin = [(one.name, other.name) for one, other in combinations(sheets, 2) if kinship.closeness(one, other)]
    assert kin == [("Орк", "Орк-шаман"), ("Giant rat", "Hare")]


def test_p3_tags_and_shapes_are_kept_to():
    assert {"undead" in named(name).tags for one in line_ups(tags=frozenset(["Undead"])) for name in one} == {True}
    assert {sum(one.values()) for one in line_ups(shape="solo")} == {1}
    assert min(sum(one.values()) for one in line_ups(party(2), shape="horde")) == 5
    bands = line_ups(shape="band")
    assert ({next(iter(one.values())) for one in bands}, min(sum(one.values()) for one in bands)) == ({1}, 3)


@pytest.mark.parametrize("seed", range(4))
def test_p3_of_two_equal_foes_it_takes_the_one_that_pays(seed):
    wolf = replace(named("Wolf"), tags=())
    twins = [replace(wolf, name="Cub", level=1), replace(wolf, name="Dire", level=2)]
    offer = compose(party(2, 1), twins, verdict="hard", seed=seed).offers[0]
    assert (list(foes(offer)), outlook(offer.state)) == (["Dire"], {})


def test_p3_a_pinned_line_stays_a_swapped_one_gets_its_count_and_a_redrawn_one_is_other_kin():
    pinned = (Line(named("Goblin"), 2),)
    assert {one["Goblin"] for one in line_ups(frame=Frame(pinned))} == {2}
    swapped = line_ups(frame=Frame(pinned, (named("Wolf"),), draws=0))
    assert swapped == [{"Goblin": 2, "Wolf": count} for count in range(1, 7)]
    redrawn = line_ups(frame=Frame(pinned, draws=1, shunned=frozenset(["Goblin archer"])))
    assert {tuple(one) for one in redrawn} == {("Goblin", "Goblin shaman")}


def test_more_foes_are_copies_or_kin_of_those_present_who_count_in_the_verdict():
    stranger = replace(named("Wolf"), name="Chupacabra", tags=())
    state = after(PAIR, adding(PAIR, [Line(stranger, 1)], grouped=False))
    offer = compose(state, verdict="hard").offers[0]
    alone = compose(PAIR, [stranger], verdict="hard").offers[0]
    assert foes(offer) == {"Chupacabra": foes(alone)["Chupacabra"] - 1}


def test_p3_a_seed_gives_the_same_encounter_with_any_number_of_workers():
    expected = compose(verdict="hard", seed=5).offers
    assert foes(compose(verdict="hard", seed=6).offers[0]) != foes(expected[0])
    for workers in (1, 3):
        composer = Composer(PAIR, bestiary(), Wish("hard", seed=5))
        with Forecaster(workers) as forecaster:
            forecaster.run_search(composer.search({0: Frame()}))
        assert composer.offers == expected


def test_p3_out_of_reach_it_offers_the_nearest_but_never_one_under_15_percent():
    composer = compose(party(3, 1), [RAT, DRAGON], verdict="deadly")
    assert (foes(composer.offers[0]), composer.reaches(composer.offers[0])) == ({"Rat": 6}, False)
    assert compose(creatures=[DRAGON], verdict="deadly").failures[0].reason is Reason.FOES_TOO_STRONG


def test_heroes_and_the_harmless_are_no_foes():
    unfit = [replace(RAT, kind="hero"), Sheet("Door", 10, abilities=())]
    assert compose(creatures=unfit).failures[0].reason is Reason.NO_FITTING_CREATURE


def test_a_party_that_cannot_strike_gets_an_answer_too():
    state = stage((Sheet("Monk", 3, abilities=()), HEROES))
    assert compose(state, [RAT]).failures[0].reason is Reason.FOES_TOO_STRONG


def test_a_huge_bestiary_is_cut_short_but_keeps_its_few_small_creatures():
    dragons = [replace(DRAGON, name=f"Dragon {number}") for number in range(5000)]
    short = shortlist([*dragons, RAT], [], 1, Random(1))
    assert (len(short), RAT in short) == (17, True)


def test_an_encounter_that_is_won_already_is_refused_before_any_fight():
    state = party(1, 1)
    state = replace(state, sides={key: replace(side, achieved=side.players) for key, side in state.sides.items()})
    composer = Composer(state, bestiary(), Wish())
    assert (list(composer.search({0: Frame()})), composer.failures[0].reason) == ([], Reason.OBJECTIVE_ACHIEVED)
