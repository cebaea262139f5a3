import re

from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.importers.tables.headers import FIELDS
from druzhina_gui.i18n import speaking
from druzhina_gui.narration.labels.import_problems import MESSAGES, column_name, word_problem
from other_tools import BITE, fenced, reading


def test_every_problem_and_column_has_words():
    assert set(MESSAGES) == set(ProblemKind)
    assert len({column_name(field) for field in (*FIELDS, "no such field")}) == len(FIELDS) + 1


def test_a_problem_says_where_it_is():
    in_table = Problem(ProblemKind.UNREADABLE, 4, "HP", "lots", "10", "health")
    in_json = Problem(ProblemKind.AMBIGUOUS, 2, "Challenge", "4-Jan", "0.25", "level", "Imp")
    with speaking("en"):
        assert word_problem(in_table) == "Row 4, column “HP”: cannot read “lots”. Using 10."
        assert word_problem(in_json) == "Entry 2 (Imp), Challenge: “4-Jan” can be read in more than one way. Using 1/4."


def said(text):
    return list(map(word_problem, reading(text).problems))


def test_an_encounters_problems_name_the_creature_and_say_that_dice_are_averaged():
    *about_one, averaged = said(fenced("encounter", "name: Ford\ncreatures:\n  - 1d4: Nixie, 60, 14, 2"))
    assert {"(Nixie — Ford)" in one for one in about_one} == {True}
    assert averaged.endswith("Nixie: an import rolls no dice, so “1d4” is taken as its average, 2.")


def test_a_stated_xp_of_0_is_given():
    block = f"Imp\nAC 12\nHP 4\nCR {{}}\nActions\nBite. {BITE}"
    assert [one for one in said(block.format("None (XP 0; PB +2)")) if "Level" not in one and "level" not in one] == []
    assert "is not given" in said(block.replace("CR", "Level").format("2"))[0]


def test_a_partly_read_ability_quotes_what_was_left_out():
    [one] = said(f"Imp\nAC 12\nHP 4\nCR 1 (200 XP)\nActions\nBite. {BITE[:-1]}, and the Imp drags it 10 feet away.")
    assert "read as Bite +5, 1d8+3, without “and the Imp drags it 10 feet away”." in one


def test_a_field_that_the_source_does_not_name_is_named_in_the_windows_language():
    read = reading("Леший\nСредняя фея, нейтральная\nХиты 30\nСил 14 Лов 2000 Тел 12 Инт 8 Мдр 10 Хар 8\nОпасность 1")
    with speaking("en"):
        words = [word_problem(one) for one in read.problems]
    assert "Entry 1 (Леший), Defence: no value. Using 10." in words
    assert not re.search("[а-я]", " ".join(words).replace("Леший", ""), re.IGNORECASE)
