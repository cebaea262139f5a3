import importlib.util
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from druzhina_core.model import commands as cmd
from druzhina_core.model.battle import Unit
from druzhina_core.model.sheet import Item, PoolBonus
from druzhina_gui import keys
from playing import FOES, HEROES, THEIRS, Game

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
keys.ON_MAC = False  # Tests name keys as on a PC, unless they ask for a Mac.

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own campaigns or preferences."""
    folder = tmp_path / "data"
    monkeypatch.setenv("DRUZHINA_HOME", str(folder))
    return folder


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "campaign.druzhina")
    yield game
    game.campaign.close()


@pytest.fixture(scope="session")
def script():
    """Imports a script from packaging/, which is no package."""

    def load(name):
        folder = Path(__file__).parent.parent / "packaging"
        spec = importlib.util.spec_from_file_location(name, folder / f"{name}.py")
        module = importlib.util.module_from_spec(spec)
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)  # As when it is run.
            spec.loader.exec_module(module)
        return module

    return load


@pytest.fixture
def battle(game):
    """Gotem (7 + 2 dice, armour 7) is asked for his 7 dice against orcs in squads of 7 with piercing 2."""
    game.do(cmd.AddArmies((HEROES, FOES)))
    game.do(cmd.EditArmy(THEIRS, {"squad_size": 7, "units": (Unit("axes", 70, 2),)}))
    game.add("Gotem", HEROES, kind="hero", skill=7, armour=7, bonuses=(PoolBonus("spirit", 2),))
    game.do(cmd.NextBattleTurn())
    return game


@pytest.fixture
def field(game):
    """Four heroes of level 3 in a battle's first turn. The chief waits in reserve, and the shaman takes no part."""
    game.do(cmd.AddArmies((HEROES, FOES)))
    for name in ("Asta", "Bor", "Vera", "Gotem"):
        game.add(name, HEROES, kind="hero", level=3)
    game.add("Chief", reserve=True, level=4, xp_value=200, inventory=(Item("axe"),))
    game.add("Shaman", level=3, xp_value=60, inventory=(Item("drum"),))
    game.do(cmd.NextBattleTurn())
    return game
