"""Pictures become portraits, and a token is changed."""

import struct
import zlib
from random import Random

import pytest
from PySide6.QtCore import QBuffer, QMimeData, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from druzhina_core.campaign.changes import Edit
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason
from druzhina_gui.narration.pieces import Token
from druzhina_gui.panels.import_dialog import ImportDialog
from druzhina_gui.widgets import pictures
from druzhina_gui.widgets.tokens import paint_token, show_portraits_from
from playing import FOES, refused


def encoded(kind, width=40, height=20, noise=False):
    """Red on the left and blue on the right."""
    image, buffer = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2, height, QColor("red"))
    if noise:
        image = QImage(Random(1).randbytes(4 * width * height), width, height, QImage.Format.Format_RGB32).copy()
    image.setText("Description", "the true villain")
    assert image.save(buffer, kind)
    return buffer.data().data()


def claiming(width, height, bits=8):
    """A PNG whose header promises what its body lacks."""
    png = encoded("png")
    header = b"IHDR" + struct.pack(">IIB", width, height, bits) + png[25:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.fixture
def file(tmp_path):
    def write(data, name="face.png"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_picture_is_stored_small_and_without_its_metadata(file, kind):
    stored = pictures.portrait_from(file(encoded(kind, 1200, 600)))
    assert pictures.stored_image(stored).size().toTuple() == (512, 256)
    assert b"villain" not in stored


def test_a_cut_out_figure_keeps_its_transparency():
    image, offer = QImage(9, 9, QImage.Format.Format_ARGB32), QMimeData()
    image.fill(0)
    offer.setImageData(image)
    assert pictures.stored_image(pictures.portrait_from(offer)).pixelColor(4, 4).alpha() == 0


def test_a_photograph_is_turned_as_its_exif_says(file):
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    jpeg = encoded("jpeg", 1200, 600)
    stored = pictures.portrait_from(file(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]))
    image = pictures.stored_image(stored)
    assert (image.size().toTuple(), image.pixelColor(250, 5).red() > 200) == ((256, 512), True)
    assert b"exif" not in stored.lower()


def test_a_picture_past_a_limit_is_refused_from_its_header(file):
    with refused(Reason.PICTURE_TOO_MANY_PIXELS, width=10_001, height=5000, limit=50):
        pictures.portrait_from(file(claiming(10_001, 5000)))
    with refused(Reason.PICTURE_TOO_MANY_PIXELS, width=6000, height=6000, limit=25):
        pictures.portrait_from(file(claiming(6000, 6000, bits=16)))
    with refused(Reason.PICTURE_TOO_LARGE, limit=20):
        pictures.portrait_from(file(encoded("png").ljust(20 * 2**20 + 1)))


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
@pytest.mark.parametrize("length", [20, 5000])
def test_a_picture_that_is_cut_short_is_refused(file, kind, length):
    with refused(Reason.PICTURE_DAMAGED):
        pictures.portrait_from(file(encoded(kind, 200, 200, noise=True)[:length]))


@pytest.mark.parametrize("data", [b"", b"GIF89a", b"<svg/>"])
def test_another_kind_of_file_is_refused_whatever_its_name(file, data):
    with refused(Reason.PICTURE_UNSUPPORTED):
        pictures.portrait_from(file(data))


def painted(token):
    image = QImage(40, 40, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_token(painter, QRectF(0, 0, 40, 40), token)
    return image


def test_a_portrait_is_cut_to_the_sides_shape_and_read_only_once(game, monkeypatch):
    show_portraits_from(game.campaign.portraits)
    token = Token("dog", 0, 40, game.campaign.portraits.add(encoded("png")))
    image = painted(token)
    assert (image.pixelColor(8, 20).name(), image.pixelColor(1, 1).alpha()) == ("#ff0000", 0)
    monkeypatch.setattr(game.campaign.portraits, "get", None)
    assert painted(token) == image


def test_the_icon_stands_in_for_a_portrait_that_is_missing_or_that_no_drop_would_have_stored(game):
    show_portraits_from(game.campaign.portraits)
    imported = map(game.campaign.portraits.add, (claiming(30_000, 30_000), encoded("png", 513), b"<svg/>"))
    for digest in ("missing", *imported):
        assert painted(Token("dog", 1, 40, digest)) == painted(Token("dog", 1, 40))
    assert painted(Token("no such icon", 1)) == painted(Token("user", 1))


def drop(gm, path, widget, at):
    offer = QMimeData()
    offer.setUrls([QUrl.fromLocalFile(str(path))])
    QApplication.processEvents()
    at, left = QPointF(widget.mapTo(gm.window, at)), Qt.MouseButton.LeftButton
    gm.window.dropEvent(QDropEvent(at, Qt.DropAction.CopyAction, offer, left, Qt.KeyboardModifier.NoModifier))
    assert gm.window.findChild(ImportDialog) is None


def drop_on_row(gm, path, view, place):
    QApplication.processEvents()
    drop(gm, path, view.viewport(), view.visualRect(view.rows.index(place, view.rows.column_of("name"))).center())


def test_a_picture_dropped_on_a_row_is_its_portrait_and_never_an_import(gm, game, file):
    def with_portraits():
        return [one.name for one in game.state.combatants.values() if one.sheet.portrait]

    game.do(cmd.Add(Sheet("Rat", 5), FOES, 2, group=True))
    game.add("Orc")
    game.put(Creature("wolf", Sheet("Wolf", 9)), Member("asta", Sheet("Asta", 9), Vitals(health=9)))
    good, view = file(encoded("png")), gm.open().view
    group = next(place for place, row in enumerate(view.rows.rows) if row.members)
    drop_on_row(gm, file(b"GIF89a", "face.gif"), view, group)
    assert (gm.notice, with_portraits()) == ("This picture is damaged, or is no PNG, JPEG or WebP.", [])
    drop(gm, good, view.viewport(), view.viewport().rect().bottomLeft())
    assert ("row or token" in gm.notice, with_portraits()) == (True, [])
    drop_on_row(gm, good, view, group)
    assert with_portraits() == ["Rat 1", "Rat 2"]
    gm.press("Ctrl+Z")
    assert with_portraits() == []
    for page, key in (("bestiary", "wolf"), ("party", "asta")):
        screen = gm.window.screens.all[page].show()
        drop_on_row(gm, good, screen.view, screen.view.rows.place_of(key))
        assert game.campaign.portraits.get(screen.records[key].sheet.portrait)


def test_the_editors_token_takes_a_pasted_portrait_and_an_icon_found_by_a_word(gm, game, file):
    def token():
        sheet = game.campaign.bestiary.all()["own"].sheet
        return sheet.icon, bool(sheet.portrait), button.token.icon

    game.put(Creature("own", Sheet("Wolf", 9)))
    screen = gm.open().window.screens.all["bestiary"].show()
    screen.show_records(["own"])
    button = screen.editor.token
    QApplication.clipboard().setImage(QImage.fromData(encoded("png")))
    button.setFocus()
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert token() == ("", True, "dog")
    gm.click(button)
    search = QApplication.activePopupWidget().focusWidget()
    search.setText("вожак")
    QTest.keyClick(search, Qt.Key.Key_Return)
    assert token() == ("crown", False, "crown")
    drop(gm, file(encoded("jpeg")), button, button.rect().center())
    assert token() == ("crown", True, "crown")


def test_the_token_on_a_battles_card_takes_a_portrait(gm, game, battle, file):
    token = gm.open().window.screen_shown.card.token
    drop(gm, file(encoded("png")), token, token.rect().center())
    assert game.campaign.portraits.get(game["Gotem"].sheet.portrait)


def test_a_members_portrait_from_an_encounter_outlasts_a_change_in_the_party(gm, game, file):
    game.put(Member("asta", Sheet("Asta", 9), Vitals(health=9)))
    gm.open().press("P")
    drop_on_row(gm, file(encoded("png")), gm.view, 0)
    gm.window.show_screen("party")
    gm.desk.change(Edit("party", "asta", {"level": 3}))
    gm.window.show_screen("prep")
    assert (game["Asta"].sheet.level, bool(game["Asta"].sheet.portrait)) == (3, True)


def test_a_picture_pasted_in_an_encounter_goes_to_the_selected_row(gm, game):
    game.start(Asta=15, Orc=5)
    gm.open().aim("Orc")
    QApplication.clipboard().setImage(QImage.fromData(encoded("png")))
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert [bool(game[name].sheet.portrait) for name in ("Asta", "Orc")] == [False, True]
