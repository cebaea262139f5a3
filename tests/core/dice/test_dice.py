from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.dice.notation import parse, parse_sum
from druzhina_core.dice.rolling import roll
from druzhina_core.dice.typed import read_typed
from druzhina_core.model.condition import Condition, Damage
from druzhina_core.model.sheet import Ability
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.tidying import tidy_ability
from playing import refused


@pytest.mark.parametrize(
    ("text", "canonical", "faces", "total"),
    [
        ("2d6+3", "2d6+3", [4, 2], 9),
        ("2к6+3", "2d6+3", [4, 2], 9),
        ("2Д6 + 3", "2d6+3", [4, 2], 9),
        ("д20", "1d20", [17], 17),
        ("1d8+2d6", "1d8+2d6", [8, 1, 6], 15),
        ("1к20−2", "1d20-2", [1], -1),
        ("d%", "1d100", [100], 100),
        ("4D6KH3", "4d6kh3", [1, 5, 3, 5], 13),
        ("4к6кh3", "4d6kh3", [6, 1, 1, 2], 9),
        ("2d20kl1", "2d20kl1", [17, 4], 4),
        ("(1d6+1)*2", "(1d6+1)*2", [3], 8),
        ("1+2*3", "1+2*3", [], 7),
        ("10-2-3", "10-2-3", [], 5),
        ("1d8/2", "1d8/2", [7], 3),
        ("3d6x10", "3d6*10", [1, 2, 3], 60),
        ("3к6 Х 10", "3d6*10", [1, 2, 3], 60),
        ("4d6k3", "4d6kh3", [1, 5, 3, 5], 13),
        ("4d6dl1", "4d6kh3", [1, 5, 3, 5], 13),
        ("4d6dh", "4d6kl3", [1, 5, 3, 6], 9),
        ("4к6ух1", "4d6kh3", [1, 5, 3, 5], 13),
        ("2к20вл1", "2d20kh1", [4, 17], 17),
        ("2К20ВХ1х2", "2d20kl1*2", [17, 4], 8),
        ("7 (2d6)", "2d6", [4, 2], 6),
        ("-7/2", "-7/2", [], -4),
        ("\u00a02d4\t× 3 ", "2d4*3", [1, 2], 9),
    ],
)
def test_sums_are_read_whole(text, canonical, faces, total):
    expression = parse(text)
    assert (expression.text, expression.is_pool, expression.total(faces)) == (canonical, False, total)
    assert len(expression.sides) == len(faces)


@pytest.mark.parametrize(
    ("text", "count"), [("7К", 7), ("5K", 5), ("7К+2К−4К", 5), ("2к - 4к", 1), ("0k", 1), ("5d", 5), ("7D+2К−4д", 5)]
)
def test_pools_are_never_under_one_die(text, count):
    assert parse(text).is_pool
    assert parse(text).sides == (6,) * count


@pytest.mark.parametrize(
    ("text", "reason", "position"),
    [
        ("", Reason.EXPRESSION_EMPTY, 1),
        ("2d6+3fire", Reason.LEFTOVER_TEXT, 6),
        ("2d6 fire + 1d6", Reason.LEFTOVER_TEXT, 5),
        ("2d6+ fire", Reason.EXPECTED_VALUE, 5),
        ("2d6 x", Reason.EXPECTED_VALUE, 6),
        ("4d6k", Reason.LEFTOVER_TEXT, 4),
        ("4d6d1", Reason.LEFTOVER_TEXT, 4),
        ("2 (2d6)", Reason.LEFTOVER_TEXT, 3),
        ("7 (7)", Reason.LEFTOVER_TEXT, 3),
        ("7 (2d6+)", Reason.EXPECTED_VALUE, 8),
        ("# fire", Reason.EXPRESSION_EMPTY, 1),
        ("2d6dl2", Reason.BAD_KEEP, 4),
        ("2d6 3", Reason.LEFTOVER_TEXT, 5),
        ("1.5", Reason.LEFTOVER_TEXT, 2),
        ("2d6)", Reason.LEFTOVER_TEXT, 4),
        ("2d6+", Reason.EXPECTED_VALUE, 5),
        ("²d6", Reason.EXPECTED_VALUE, 1),
        ("2*(1d6", Reason.UNCLOSED_BRACKET, 3),
        ("d", Reason.BAD_DIE, 2),
        ("7d+1d6", Reason.POOL_MIXED, 4),
        ("1d0", Reason.BAD_DIE, 3),
        ("0d6", Reason.NO_DICE, 1),
        ("2d6kh3", Reason.BAD_KEEP, 4),
        ("6/(1d2-1)", Reason.DIVISION_BY_ZERO, 2),
        ("7К+1d6", Reason.POOL_MIXED, 4),
        ("7К*2К", Reason.POOL_MIXED, 3),
        ("600d6+401d6", Reason.TOO_MANY_DICE, 7),
        ("1001K", Reason.TOO_MANY_DICE, 1),
        ("1" + "+1" * 250, Reason.EXPRESSION_TOO_LONG, 501),
        ("(" * 21 + "1" + ")" * 21, Reason.TOO_MANY_BRACKETS, 21),
        ("99999*99999", Reason.NUMBER_TOO_LARGE, 1),
    ],
)
def test_errors_have_a_position(text, reason, position):
    with refused(reason, position=position):
        parse(text)


@pytest.mark.parametrize(
    ("text", "canonical", "label"),
    [
        ("1d8+3 slashing", "1d8+3", "slashing"),
        ("1к8+3 колющего  урона", "1d8+3", "колющего урона"),
        ("2к6 холод", "2d6", "холод"),
        ("2d6 khopesh", "2d6", "khopesh"),
        ("2d20 kh luck", "2d20kh1", "luck"),
        ("2к6 # огонь, 2 цели", "2d6", "огонь, 2 цели"),
        ("7 (2d6) fire", "2d6", "fire"),
        ("7 d", "7K", ""),
    ],
)
def test_a_label_may_follow(text, canonical, label):
    assert (parse(text).text, parse(text).label) == (canonical, label)


@pytest.mark.parametrize(
    ("typed", "dice", "damage_type"),
    [
        ("4d6 fire", "4d6", "fire"),
        ("4d6 fire damage", "4d6", "fire"),
        ("1к8+3 рубящего", "1d8+3", "рубящий"),
        ("1к8 некротического урона", "1d8", "некротический"),
        ("2к6 урона огнём", "2d6", "огонь"),
        ("2к6 молнией", "2d6", "электричество"),
        ("2к6 урона силовым полем", "2d6", "силовое поле"),
        ("2к6 священного урона", "2d6", "священный"),
        ("2к6", "2d6", "old"),
    ],
)
def test_a_word_after_damage_on_a_sheet_is_its_type(typed, dice, damage_type):
    def ability(dice, kind):
        parts, burning = (Damage(dice, kind),), Condition("burning", harm=dice, harm_type=kind)
        return Ability(damage=dice, damage_type=kind, more_damage=parts, avoidable=parts, condition=burning)

    assert tidy_ability(ability(typed, "old")) == ability(dice, damage_type)


def test_both_spellings_of_a_pool_are_stored_as_one():
    assert {parse(text).text for text in ("7d+2d", "7К+2К", "7k + 2д")} == {"7K+2K"}


def test_the_limits_themselves_are_allowed():
    assert len(parse("1000d6").sides) == 1000
    assert parse("(" * 20 + "1" + ")" * 20).low == 1
    assert parse("10" + "+1" * 249).low == 259


def test_a_number_added_to_a_pool_suggests_dice():
    with refused(Reason.POOL_WITH_NUMBER, position=4, suggestion="7К+2К"):
        parse("7К+2")
    with refused(Reason.POOL_WITH_NUMBER, suggestion="7d+2d"):
        parse("7d+2")
    with refused(Reason.POOL_NOT_A_SUM, suggestion="3d6"):
        parse_sum("3К")


@pytest.mark.parametrize("text", ["1d4-1d6", "(1d4-2)*(1d3-2)", "1d6/1d3", "3d4kl2*-2"])
def test_bounds_are_those_of_the_real_rolls(text):
    expression = parse(text)
    totals = [expression.total(faces) for faces in product(*(range(1, n + 1) for n in expression.sides))]
    assert (expression.low, expression.high) == (min(totals), max(totals))


@given(st.text() | st.text("0123456dкKhlвх#%+-−*/() ", max_size=14))
def test_any_text_gives_a_result_or_a_refusal(text):
    try:
        expression = parse(text)
    except Refusal as refusal:
        position = refusal.details["position"]
    else:
        position = 1
        assert expression.low <= roll(expression, Random(0)).total <= expression.high
        assert parse(expression.text).sides == expression.sides
    assert 1 <= position <= len(text) + 1


@pytest.mark.parametrize(
    ("dice", "bonus", "typed", "faces", "total"),
    [
        ("5K", 0, "11335", (1, 1, 3, 3, 5), 13),
        ("5K", 0, "1 1 3,3, 5", (1, 1, 3, 3, 5), 13),
        ("2d6+3", 0, "4 2", (4, 2), 9),
        ("2d6+3", 0, "11", (), 11),
        ("1d8+3", 0, "7", (7,), 10),
        ("1d8+3", 0, "=7", (4,), 7),
        ("1d10", 0, "0", (10,), 10),
        ("1d100", 0, "00", (100,), 100),
        ("1d100", 0, "07", (7,), 7),
        ("2d10+1d6", 0, "0 3 2", (10, 3, 2), 15),
        ("4d6dl1x10 gold", 0, "1 2 3 4", (1, 2, 3, 4), 90),
        ("2d10kh1", 0, "0", (), 10),
        ("1d20", 5, "=25", (20,), 20),
    ],
)
def test_typed_dice(dice, bonus, typed, faces, total):
    rolled = read_typed(typed, parse(dice), bonus)
    assert (rolled.faces, rolled.total) == (faces, total)


@pytest.mark.parametrize(
    ("dice", "typed", "reason"),
    [
        ("1d6", "7", Reason.NO_SUCH_FACE),
        ("1d20", "0", Reason.NO_SUCH_FACE),
        ("1d100", "0", Reason.NO_SUCH_FACE),
        ("1d10", "0 0", Reason.WRONG_DICE_COUNT),
        ("1d6", "0", Reason.NO_SUCH_FACE),
        ("1d8+3", "10", Reason.TOTAL_AS_FACE),
        ("5K", "1133", Reason.WRONG_DICE_COUNT),
        ("2d6", "13", Reason.IMPOSSIBLE_TOTAL),
        ("2d6", "six", Reason.NOT_FACES),
    ],
)
def test_impossible_dice_are_refused(dice, typed, reason):
    with refused(reason):
        read_typed(typed, parse(dice))
