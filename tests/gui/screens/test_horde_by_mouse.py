"""A horde needs no keyboard, and the strip's first button is always the next thing to do."""

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Ability, Sheet
from playing import FOES, HEROES


@pytest.fixture
def fight(gm, game):
    blast = Ability("blast", 0, "1d6", resolve="check", aim="several", skill="Reflex", difficulty=10)
    game.add("Asta", HEROES, abilities=(Ability("axe", 0, "1d8"), blast))
    game.add("Bor", HEROES, trained=True)
    game.do(cmd.Add(Sheet("Rat", 7), FOES, 4, group=True))
    gm.open().press("N")
    gm.type("15\n10\n5\n")
    assert game.actor == "Asta"
    return gm


def first_button(gm):
    return min(
        (one for one in gm.window.strip.idle.buttons.buttons.values() if one.isVisible()), key=lambda one: one.x()
    )


def test_a_count_is_picked_for_new_copies(gm, game):
    gm.open().press("Ins")
    gm.type("Goblin\t7")
    form = gm.window.strip.page
    gm.click(form.count.arrow)
    gm.pick("12")
    gm.click(form.grouping.box)
    gm.click(form.submit_button)
    assert gm.cells("name") == ["Goblin ×12\nact together"]


def test_a_count_is_picked_for_an_area(fight):
    fight.press("2")
    form = fight.window.strip.page
    fight.click(form.input.arrow)
    fight.pick("3")
    fight.click(form.submit_button)
    assert len(fight.desk.pending.command.targets) == 3


def test_after_a_heros_blow_the_first_button_passes_the_turn_to_the_next_hero(fight):
    fight.click(first_button(fight))
    fight.type("3\n")
    assert first_button(fight).caption == "Next turn"
    fight.click(first_button(fight))
    assert (fight.game.actor, first_button(fight).caption) == ("Bor", "Attack")
    assert fight.window.header.progress.text().endswith("next: Rat ×4")


def test_the_last_of_a_group_acts_with_nobody(fight):
    fight.desk.edit([fight.game[f"Rat {number}"].id for number in (1, 2, 3)], status="dead")
    fight.press("N")
    assert fight.cells("name")[2] == "Rat ×1\nwere 4"


def test_a_typed_parry_is_still_called_a_parry(fight):
    fight.desk.do(cmd.Use(fight.game["Asta"].id, 0, (fight.game["Bor"].id,)))
    while not fight.window.strip.page.decline_button.isVisible():
        assert fight.presses < 30
        fight.type("15\n")
    fight.type("7")
    assert fight.window.strip.page.accept_button.caption == "Parry the blow"


def test_the_miss_that_draws_a_counterattack_says_whose_it_was(fight):
    fight.desk.do(cmd.Use(fight.game["Asta"].id, 0, (fight.game["Bor"].id,)))
    page = fight.window.strip.page
    while not page.title.text().startswith("Counterattack"):
        assert fight.presses < 30
        fight.type("\n" if page.story.text().endswith("miss") else "3\n")
    assert page.story.text().startswith("Asta: 3")
