import pytest

from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import STAMINA, Cost, Resource
from druzhina_core.model.sheet import Ability, Sheet, Summon
from druzhina_gui.narration.labels.abilities import TURN_EDGES, ability_line, word_length
from druzhina_gui.narration.labels.stat_block import sections_of
from druzhina_gui.narration.pieces import plain
from druzhina_gui.reports.library import creatures_report
from druzhina_gui.reports.text import to_text

WOLF = Sheet("Wolf", 11, defence=12, abilities=(Ability("bite", 4, "2d4", condition=Condition("limp", attack=-1)),))
CALL = Ability("call", 0, "", resolve="automatic", aim="self", summon=Summon(WOLF, "2", 3), held=True)
TAIL = Ability("tail", 5, "1d8", when="between", free=True, costs=(Cost("Deeds"),))
BOSS = Sheet(
    "Boss",
    50,
    abilities=(TAIL, CALL, Ability("glare", when="between")),
    resources=(Resource("Mana", 12), Resource("Slot 1", 2), Resource("Deeds", 3, "turn")),
)


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (CALL, "Call summons Wolf ×2 for 3 rounds. Held"),
        (TAIL, "Tail +5, 1d8. Between turns, Deeds 1"),
        (Ability("rise", 0, "", resolve="automatic", raises="2d6"), "Rise raises a body with 2d6 health"),
        (
            Ability("jab", when="reaction", free=True, costs=(Cost(STAMINA, 2), Cost("Slot 3"))),
            "Jab +0, 1d6. As a reaction, 2 SP, Slot 3",
        ),
    ],
)
def test_an_abilitys_line_says_when_what_and_at_what_cost(ability, words):
    assert plain(ability_line(ability, HouseRules())) == words


def test_s14_abilities_for_between_turns_stand_under_their_resource():
    sections = sections_of(BOSS, (Cost("Deeds"), Cost("Mana", 5)))
    assert [(" ".join(plain(heading).split()), indexes) for heading, indexes in sections] == [
        ("Mana 7/12 · Slot 1 ●● refills on a rest", [1]),
        ("Deeds ●●○ between turns, refills each turn", [0]),
        ("Between turns", [2]),
    ]


def test_a_plain_sheet_has_no_heading():
    assert sections_of(WOLF) == [((), [0])]


def test_s16_print_has_the_summoned_creature_and_its_conditions():
    text = " ".join(to_text(creatures_report([BOSS], HouseRules())).replace("\u2060", "").split())
    for words in ("Deeds (3) □□□ refills each turn", "→ Wolf: Lvl 1; Health 11; Defence 12", "“limp”: attack −1"):
        assert words in text


def test_s11_each_edge_of_a_turn_has_words_of_its_own():
    lengths = (*TURN_EDGES, "fight", "removed")
    assert len({word_length(Condition("x", lasts=lasts)) for lasts in lengths}) == 6
