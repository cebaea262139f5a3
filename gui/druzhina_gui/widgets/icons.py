"""Lucide's icons, as pictures in any colour."""

from functools import cache, lru_cache
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from zipfile import ZipFile

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from druzhina_gui.theme import colour


@cache
def _archive() -> ZipFile:
    """The package itself is not imported: it would bring an XML parser to the start."""
    package = find_spec("lucide")
    assert package
    return ZipFile(Path(str(package.origin)).with_name("lucide.zip"))


def icon_names() -> list[str]:
    return [name.removesuffix(".svg") for name in _archive().namelist()]


def has_icon(name: str) -> bool:
    return f"{name}.svg" in _archive().NameToInfo


def icon_svg(name: str, ink: str) -> bytes:
    return _archive().read(f"{name}.svg").replace(b"currentColor", ink.encode())


def paint_icon(painter: QPainter, box: QRectF, name: str, tone: str = "plain") -> None:
    """As large as fits, in the middle of the box, and on whole pixels."""
    side, ratio = round(min(box.width(), box.height())), painter.device().devicePixelRatio()
    corner = QPointF(round(box.center().x() - side / 2), round(box.center().y() - side / 2))
    painter.drawPixmap(corner, icon_picture(name, side, colour(tone).name(), ratio))


@lru_cache(maxsize=512)
def icon_picture(name: str, side: int, ink: str, pixel_ratio: float = 1.0) -> QPixmap:
    picture = QPixmap(ceil(side * pixel_ratio), ceil(side * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(colour("transparent"))
    with QPainter(picture) as painter:
        QSvgRenderer(QByteArray(icon_svg(name, ink))).render(painter, QRectF(0, 0, side, side))
    return picture
