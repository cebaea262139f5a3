"""The prep sheet's stat blocks, and what it leaves out."""

import io

import pytest
from pypdf import PdfReader

from druzhina_core.model import commands as cmd
from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_gui.examples.install import add_examples
from druzhina_gui.reports.house_rules import all_rules
from druzhina_gui.reports.model import Grid
from druzhina_gui.reports.pages import to_pdf
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.text import to_text
from playing import FOES, HEROES

WARG = Sheet("Warg", 6, abilities=(Ability("bite", 4, "2d4"),), inventory=(Item("collar"),))


def told(state):
    return to_text(prep_sheet(state)).replace("\u2060", "").replace("\u00a0", " ")


def titles(report):
    return {title for block in report.blocks if isinstance(block, Grid) for title in block.titles}


def test_copies_share_one_stat_block_and_each_has_its_own_initiative_and_boxes(game):
    game.do(cmd.Add(WARG, FOES, 4))
    game.edit("Warg 2", max_health=9, health=9)
    game.edit("Warg 3", inventory=(Item("key"),), hidden=True)
    game.hurt("Warg 4", 6)
    text = told(game.state)
    assert (text.lower().count("bite"), text.count("____ +0"), "Warg ×4" in text) == (1, 4, True)
    rows = [row.split("____ +0; ")[1] for row in text.splitlines() if row.startswith("▹ Warg ")]
    assert rows == ["6 □□□□□ □; collar", "9 □□□□□ □□□□; collar", "6 □□□□□ □; hidden, key", "0/6; dead, collar"]


def test_two_groups_and_a_loner_of_one_kind_have_one_block_and_three_initiatives(game):
    game.do(cmd.Add(WARG, FOES, 13))
    game.do(cmd.SetGroup(game.ids("Warg 1", "Warg 2")))
    game.do(cmd.SetGroup(game.ids(*(f"Warg {n}" for n in range(4, 14)))))
    game.do(cmd.NameGroup(game["Warg 4"].id, "Pack"))
    text = told(game.state)
    assert [text.count(one) for one in ("+4, 2d4", "collar", "____", "6 □□□□□ □", "“Pack”")] == [1, 1, 3, 13, 1]


def test_a_copy_with_other_numbers_and_each_hero_keep_a_block_of_their_own(game):
    game.do(cmd.Add(WARG, FOES, 3))
    game.edit("Warg 3", defence=17)
    game.do(cmd.Add(Sheet("Asta", 9, kind="hero"), HEROES, names=("Asta", "Bor")))
    game.do(cmd.Add(Sheet("Grey", 9), FOES, names=("Grey", "Fang")))
    text = told(game.state)
    assert (text.count("+4, 2d4"), "Warg ×2" in text, "Asta, Bor" in text, "Grey, Fang ×2" in text) == (
        2,
        True,
        False,
        True,
    )


def test_the_block_of_copies_says_when_a_resource_refills_and_each_has_its_boxes(game):
    game.do(cmd.Add(Sheet("Drake", 1, resources=(Resource("Fury", 3, "turn"),)), FOES, 2))
    assert [told(game.state).count(one) for one in ("Fury (3) refills each turn", "Fury □□□")] == [1, 2]


def test_a_condition_takes_one_row_whatever_its_difficulties(game):
    poison = Condition("poison", harm="1d4", lasts="check")
    for skill, difficulty in (("Grit", 14), ("Grit", 11), ("Grit", 14), ("Will", 9)):
        game.add("Snake", abilities=(Ability("bite", 4, "1d4", skill=skill, difficulty=difficulty, condition=poison),))
    rows = told(game.state).split("Conditions:")[1].strip().splitlines()
    assert [row.split("Lasts: ")[1] for row in rows] == ["until Grit 11 / 14 is passed", "until Will 9 is passed"]


@pytest.mark.parametrize("before", range(10, 22, 2))
def test_a_stat_block_shares_its_page_with_its_boxes(game, before):
    for number in range(before):
        game.do(cmd.Add(Sheet(f"Kind {chr(65 + number)}", 5, notes="a\nb"), FOES, 2))
    for page in PdfReader(io.BytesIO(to_pdf(prep_sheet(game.state)))).pages:
        text = " ".join(page.extract_text().split())
        assert text.count("▹") == 2 * text.count("×2") > 0


def test_a_card_that_is_taller_than_a_page_loses_no_copy(game):
    for _ in range(30):
        game.do(cmd.Add(WARG, FOES, 3))
    pages = PdfReader(io.BytesIO(to_pdf(prep_sheet(game.state)))).pages
    assert len(pages) > 1
    assert sum(page.extract_text().count("□") for page in pages) == 6 * 90


def test_no_column_is_printed_empty(game):
    game.do(cmd.SetTreasure(Treasure("silver", "3")))
    assert titles(prep_sheet(game.state)) == {"Item"}
    assert "By default, if different" not in titles(all_rules(HouseRules(), ""))
    assert "By default, if different" in titles(all_rules(HouseRules(initiative_die=100), ""))


def test_the_bond_of_the_summoned_is_no_condition_and_the_raised_stay_with_their_kind(game):
    text = told(game.campaign.open(add_examples(game.campaign).ids["boss"]).state)
    assert (text.lower().count("call of the pack"), "×3" in text, text.count("zombie")) == (1, True, 1)
