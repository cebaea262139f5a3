"""What is typed into the Add box."""

import pytest
from msgspec.structs import replace

from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.transfer.names import meant_by, name_of_one
from druzhina_core.transfer.typed_line import Typed, read_typed
from other_tools import reading


@pytest.mark.parametrize(
    ("text", "count", "names"),
    [
        ("6 gob", "6", ("gob",)),
        ("1d4+1 wolf", "1d4+1", ("wolf",)),
        ("1к4 волк", "1к4", ("волк",)),
        ("гоблин ×3", "3", ("гоблин",)),
        ("3x orc", "3", ("orc",)),
        ("3 x orc", "3", ("orc",)),
        ("3 зомби", "3", ("зомби",)),
        ("Grey; Fang", "", ("Grey", "Fang")),
        ("Orc 2", "", ("Orc 2",)),
        ("Sir Kay, the Bold", "", ("Sir Kay, the Bold",)),
        ("12", "", ("12",)),
        (" ; ", "", ()),
    ],
)
def test_a_count_and_names_state_nothing(game, text, count, names):
    assert read_typed(text, game.campaign) == [Typed(count, names)]


@pytest.mark.parametrize(
    "text",
    [
        "3 разбойника, здоровье 11, защита 12, дубина +3 1к6+1",
        "сторож (зомби, УР 2) хп 2к8+2 защ 10 опт 40, кулак +2 1к4",
        "2 raiders, hp 10, ac 13, axe +4 1d8+1, carries: rope",
    ],
)
def test_a_line_gives_the_sheet_that_a_paste_of_it_gives(game, text):
    (typed,), pasted = read_typed(text, game.campaign), reading(text, game.campaign)
    assert replace(Sheet(typed.names[0], 1), **typed.stated) == pasted.sheets()[0]
    assert (int(typed.count or 1), typed.doubts) == (pasted.count_of(0), [])


@pytest.mark.parametrize(
    ("text", "count", "names", "stated"),
    [
        ("Аста, здоровье 22", "", ("Аста",), {"max_health": 22, "health_dice": ""}),
        ("2 gob ac 10", "2", ("gob",), {"defence": 10}),
        ("1d4 rats, hp 3, ac 10", "1d4", ("rats",), {"max_health": 3, "health_dice": "", "defence": 10}),
        ("Grey; Fang, hp 9, ac 12", "", ("Grey", "Fang"), {"max_health": 9, "health_dice": "", "defence": 12}),
        ("wolf, bite +5 2d6", "", ("wolf",), {"abilities": (Ability("bite", 5, "2d6"),)}),
    ],
)
def test_a_line_states_only_what_it_says(game, text, count, names, stated):
    (typed,) = read_typed(text, game.campaign)
    assert (typed.count, typed.names, typed.stated) == (count, names, stated)


def test_what_is_not_understood_is_kept_and_told(game):
    (typed,) = read_typed("thug, hp 9, ac 11, hates goats", game.campaign)
    assert (typed.stated["notes"], [one.value for one in typed.doubts]) == ("hates goats", ["hates goats"])


def test_a_creatures_own_name_is_never_read_as_figures(game):
    known = {"guard, level 3", "12 apostles"}
    assert read_typed("2 Guard, level 3", game.campaign, known) == [Typed("2", ("Guard, level 3",))]
    assert read_typed("12 Apostles", game.campaign, known) == [Typed("", ("12 Apostles",))]


def test_every_beginning_of_a_line_can_be_read(game):
    text = "2к4 вора (УР 2), хп 3к8+1, защита 12, нож +3 1к4+1 (яд); 1 атаман хп 99999999 защ 14, хозяин: вор"
    assert all(read_typed(text[:end], game.campaign) for end in range(len(text) + 1))


def test_only_the_bestiary_puts_a_counted_name_into_the_singular():
    known = ["Разбойник", "Wolf", "Bandit", "Bandit chief"]
    names = [name_of_one(name, known) for name in ("разбойника", "bandits", "bandit chiefs", "упыря")]
    assert names == ["Разбойник", "Bandit", "Bandit chief", "Упыря"]
    assert (meant_by("вора", ["Вор", "Воры"]), meant_by("вор", ["Вор", "Воры"])) == (None, "Вор")
