"""Everyone fits on the players' screen, in type that can be read."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QRectF

from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Ability, Sheet
from druzhina_core.model.tactics import Wishes
from druzhina_core.rules.base.questions import Choice
from druzhina_gui import i18n
from druzhina_gui.narration.pieces import Pill, join, line, plain
from druzhina_gui.narration.players.tableau.scenes import Director
from druzhina_gui.screens.players.layout import lay_out
from druzhina_gui.screens.players.lettering import Words, set_lines
from druzhina_gui.screens.players.shapes import Box, Emblem
from playing import FOES, HEROES

SIZES = [(1280, 720), (1920, 1080), (1024, 768)]
LONG = "из Чернолесья, гроза семи болот"


def text(words):
    return " ".join(plain(tuple(piece for piece, _ in row)) for row in words.rows).replace("\u00a0", " ")


def settle(game):
    while question := game.question:
        game.session.choose(question.options[0]) if isinstance(question, Choice) else game.session.roll()


def muster(game, heroes, foes, grouped=False):
    game.campaign.database.raw.execute("PRAGMA synchronous=OFF")
    game.session.generator = Random(1)
    game.do(cmd.EditSide(FOES, {"by_hand": False, "ask_rolls": False}))
    for number in range(heroes):
        game.add(f"H{number} {LONG}", HEROES, 300, kind="hero", max_stamina=7, initiative=-30)
    for number in range(foes // 8 if grouped else foes):
        sheet = Sheet(f"F{number} {LONG}", 9, abilities=(Ability("bite", 15, "1d6"),))
        game.do(cmd.Add(sheet, FOES, 8 if grouped else 1, group=grouped))
    game.do(cmd.StartFight())
    settle(game)


def checked(game, size):
    """The shapes, once it is known that they are on the display, can be read, and cover no others."""
    shapes = lay_out(Director().tableau(game.campaign, game.session), *size)
    solid = [one for one in shapes if isinstance(one, Emblem) or (isinstance(one, Words) and one.rows)]
    assert all(QRectF(0, 0, *size).contains(QRectF(*one.box)) for one in solid)
    assert min(one.kind.size for one in solid if isinstance(one, Words)) >= size[0] // 110
    boxes = [QRectF(*one.box.inset(1, 2)) for one in solid]
    assert [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])] == []
    return shapes


@pytest.mark.parametrize(
    ("heroes", "foes", "grouped", "language"),
    [(4, 7, False, "ru"), (5, 7, False, "en"), (8, 40, False, "ru"), (8, 40, True, "en")],
)
def test_everyone_fits_and_each_hero_can_read_what_the_foes_did(game, heroes, foes, grouped, language):
    i18n.set_language(language)
    muster(game, heroes, foes, grouped)
    game.session.play(Wishes(), on=True)
    settle(game)
    hurt = [one for one in game.state.members(HEROES) if one.health < 300]
    assert len(hurt) >= 4
    for size in SIZES:
        shapes = checked(game, size)
        assert sum(isinstance(one, Emblem) for one in shapes) == 2 * heroes + (foes // 8 if grouped else foes)
        told = [one for one in shapes if isinstance(one, Words) and f"{LONG}:" in text(one)]
        assert not any(one.cut for one in told)
        assert all(f"{one.name}:" in " ".join(map(text, told)) for one in hurt)
    game.do(cmd.ChangeHealth(tuple(one.id for one in game.state.members(FOES))), 99)
    game.do(cmd.EndFight(Ending("destroyed", (HEROES,))))
    for size in SIZES:
        checked(game, size)


def test_a_battle_of_eight_has_room_for_all_their_dice_and_bodyguards(game):
    game.use_app_dice()
    for number in range(8):
        game.add(f"H{number} {LONG}", HEROES, kind="hero", skill=9)
        game.do(cmd.AddBodyguards(max(game.state.combatants), ("Горазд", "Стоян", "Путята")))
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.NextBattleTurn())
    settle(game)
    for size in SIZES:
        bodies = [one for one in checked(game, size) if isinstance(one, Words) and "Горазд Стоян" in text(one)]
        assert [one.cut for one in bodies] == [False] * 8


def test_past_what_fits_the_actor_is_still_shown_and_the_rest_are_counted(game):
    game.use_app_dice()
    game.add("Orc", count=70)
    game.add("Asta", HEROES, initiative=-30)
    game.do(cmd.StartFight())
    settle(game)
    game.do(cmd.GiveTurn(game["Asta"].id))
    settle(game)
    words = [text(one) for one in checked(game, SIZES[0]) if isinstance(one, Words)]
    assert (words.count("Asta"), "and 16 more" in words) == (2, True)


def test_pills_that_find_no_room_are_counted():
    pills = join(" ", (Pill(f"condition {number}") for number in range(9)))
    words = set_lines([pills], Box(0, 0, 300, 30), [16])
    shown = sum(isinstance(piece, Pill) for piece, _ in words.rows[0])
    assert (text(words).split()[-1], words.box.width <= 300) == (f"+{9 - shown}", True)


def test_a_long_name_keeps_the_number_of_its_copy():
    words = set_lines([line(f"Гоблин {LONG} 12")], Box(0, 0, 150, 30), [16], wrap=False)
    assert text(words).endswith("… 12")
