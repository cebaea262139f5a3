import pytest
from PySide6.QtCore import QRect

from druzhina_gui import __version__
from druzhina_gui.window import about
from druzhina_gui.window.main_window import first_place


def opened_about(gm):
    gm.open().window.commands.trigger("about")
    return gm.window.findChild(about.About)


def test_about_gives_the_version_and_each_packages_licence(gm):
    box = opened_about(gm)
    assert box.title.text() == f"Druzhina {__version__}"
    licences = {line.split()[0]: line.partition(": ")[2] for line in box.licences.toPlainText().splitlines()}
    assert "LGPL" in licences["PySide6_Essentials"]
    assert all(licences.values())
    assert "pytest" not in licences


def test_in_a_build_about_shows_the_full_texts(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(about, "NOTICES", tmp_path / "notices.txt")
    about.NOTICES.write_text("<b>Всё</b> as written", encoding="utf-8")
    assert opened_about(gm).licences.toPlainText() == "<b>Всё</b> as written"


# The first is what a 1366×768 display leaves at 125%, and the last a second display with a task bar on its left.
@pytest.mark.parametrize("available", [QRect(0, 0, 1093, 574), QRect(0, 0, 1366, 728), QRect(1980, 0, 1860, 1080)])
def test_the_first_window_and_its_title_bar_fit_the_screen(gm, game, available):
    game.start(Asta=15, Orc=10)
    place = first_place(available)
    assert available.contains(place.adjusted(0, -31, 0, 0))
    assert place.width() == min(available.width(), 1366)
    assert gm.open().window.minimumSizeHint().expandedTo(place.size()) == place.size()
