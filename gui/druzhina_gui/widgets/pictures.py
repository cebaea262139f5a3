"""The one door for other people's pictures. Each is judged by its header before it is decoded."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMimeData, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from druzhina_core.refusal import Reason, Refusal

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 50
STORED_SIDE = 512
PATTERNS = "*.png *.jpg *.jpeg *.webp"
_SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"RIFF....WEBP"}
# Also those that we cannot read: they get a message about pictures, and no import.
_SUFFIXES = re.compile(r"\.(png|jpe?g|jfif|webp|gif|bmp|tiff?|hei[cf]|avif|svg|psd)", re.IGNORECASE)
_QUALITY = 88
_MOST_SEGMENTS = 1000


def has_picture(offer: QMimeData) -> bool:
    """A file manager may offer a document's thumbnail beside the document."""
    files = _files(offer)
    return any(_SUFFIXES.fullmatch(file.suffix) for file in files) if files else offer.hasImage()


def portrait_from(source: QMimeData | Path) -> bytes:
    """As it is stored: upright, small, and with nothing but its pixels."""
    if isinstance(source, Path):
        return _stored(_decoded(_read(source)))
    if files := _files(source):
        if files[1:]:
            raise Refusal(Reason.PICTURE_NOT_ONE)
        return portrait_from(files[0])
    for kind in _SIGNATURES:
        if data := bytes(source.data(f"image/{kind}").data()):
            return _stored(_decoded(data))
    image = source.imageData()  # The system has decoded it already.
    if not isinstance(image, QImage) or image.isNull():
        raise Refusal(Reason.PICTURE_NOT_COPIED)
    _check_size(image.size())
    return _stored(image)


def stored_image(data: bytes, needed: int = STORED_SIDE) -> QImage | None:
    """None for one that we would not have stored. It may have come in anybody's export.

    It may be shrunk until its shorter side is the `needed` pixels.
    """
    try:
        return _decoded(data, needed, longest=STORED_SIDE)
    except Refusal:
        return None


def _files(offer: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in offer.urls() if url.isLocalFile()]


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():  # A pipe would never end.
            raise Refusal(Reason.FILE_MISSING, path=str(path))
        _check_length(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise Refusal(Reason.PICTURE_CANNOT_READ, cause=error.strerror or "") from None


def _check_length(length: int) -> None:
    if length > MOST_MEGABYTES * 2**20:
        raise Refusal(Reason.PICTURE_TOO_LARGE, limit=MOST_MEGABYTES)


def _check_size(size: QSize, longest: int = 0, depth: int = 32) -> None:
    limit = MOST_MEGAPIXELS * 32 // max(depth, 32)  # Qt would not decode more, and we would call it damaged.
    if size.isEmpty():
        raise Refusal(Reason.PICTURE_DAMAGED)
    if size.width() * size.height() > limit * 10**6 or 0 < longest < max(size.width(), size.height()):
        raise Refusal(Reason.PICTURE_TOO_MANY_PIXELS, width=size.width(), height=size.height(), limit=limit)


def _decoded(data: bytes, needed: int = STORED_SIDE, longest: int = 0) -> QImage:
    _check_length(len(data))
    kind = next((kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
    if kind is None:
        raise Refusal(Reason.PICTURE_UNSUPPORTED)
    if kind == "jpeg" and _is_cut_short(data):
        raise Refusal(Reason.PICTURE_DAMAGED)
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, QByteArray(kind.encode()))
    reader.setAutoDetectImageFormat(False)  # No other decoder ever sees it.
    reader.setAutoTransform(True)
    _check_size(reader.size(), longest, QImage.toPixelFormat(reader.imageFormat()).bitsPerPixel())
    if kind == "jpeg":  # Its decoder can skip most of the work.
        covering = reader.size().scaled(needed, needed, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        reader.setScaledSize(covering.boundedTo(_fitted(reader.size())))
    image = reader.read()
    if image.isNull():
        raise Refusal(Reason.PICTURE_DAMAGED)
    return image


def _is_cut_short(jpeg: bytes) -> bool:
    """Its decoder would fill the rest with grey. The segments before the scan may hold a whole thumbnail."""
    at = 2
    for _ in range(_MOST_SEGMENTS):
        if jpeg[at : at + 1] != b"\xff" or jpeg[at + 1 : at + 2] in (b"\xda", b"\xff"):
            break
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
    return jpeg.find(b"\xff\xd9", at) < 0


def _fitted(size: QSize) -> QSize:
    within = size.scaled(STORED_SIDE, STORED_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    return within.boundedTo(size).expandedTo(QSize(1, 1))


def _stored(image: QImage) -> bytes:
    small = image.scaled(_fitted(image.size()), mode=Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(1)
    if small.colorSpace().isValid():
        small.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    bare = QImage(small.size(), QImage.Format.Format_ARGB32_Premultiplied)  # A copy would keep the metadata.
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(0, 0, small)
    buffer = QBuffer()
    is_opaque = bare.convertToFormat(QImage.Format.Format_RGB32).convertToFormat(bare.format()) == bare
    writer = QImageWriter(buffer, QByteArray(b"jpeg" if is_opaque else b"webp"))  # A JPEG is quicker to show.
    writer.setQuality(_QUALITY)
    if not writer.write(bare):
        raise Refusal(Reason.PICTURE_DAMAGED)
    return bytes(buffer.data().data())
