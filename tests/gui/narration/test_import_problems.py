from druzhina_core.exchange.found import Problem, ProblemKind
from druzhina_core.exchange.headers import FIELDS
from druzhina_gui.i18n import speaking
from druzhina_gui.narration.import_problems import MESSAGES, column_name, word_problem


def test_every_problem_and_column_has_words():
    assert set(MESSAGES) == set(ProblemKind)
    assert len({column_name(field) for field in (*FIELDS, "no such field")}) == len(FIELDS) + 1


def test_a_problem_says_where_it_is():
    in_table = Problem(ProblemKind.UNREADABLE, 4, "HP", "lots", "10", "health")
    in_json = Problem(ProblemKind.AMBIGUOUS, 2, "Challenge", "4-Jan", "0.25", "level", "Imp")
    with speaking("en"):
        assert word_problem(in_table) == "Row 4, column “HP”: cannot read “lots”. Using 10."
        assert word_problem(in_json) == "Entry 2 (Imp), Challenge: “4-Jan” can be read in more than one way. Using 1/4."
