import pytest

from driving import Gm
from druzhina_gui import i18n
from druzhina_gui.cli import main


@pytest.fixture(autouse=True)
def english(qapp):
    i18n.set_language("en")
    yield
    i18n.set_language("en")


@pytest.fixture
def gm(qtbot, game):
    gm = Gm(game)
    yield gm
    gm.close()


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command line and returns what it printed: the output, or the one line of a failure."""
    monkeypatch.setattr(i18n, "system_language", lambda: "en")

    def run(*arguments, fails=False):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        assert bool(status) == fails, printed.err
        assert not fails or len(printed.err.splitlines()) == 1
        return printed.err if fails else printed.out

    return run
