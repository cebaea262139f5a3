"""One file in a zip, which any system can open without the app."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec

from druzhina_core.progress import Progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.files import flush_to_drive

_CHUNK = 256 * 1024  # zlib lets other threads run while it works on one.


def pack(source: Path, target: Path, name: str, label: dict[str, int], progress: Progress) -> None:
    """The label can be read without unpacking."""
    member = ZipInfo.from_file(source, name.encode(errors="replace").decode(), strict_timestamps=False)
    member.compress_type, size = ZIP_DEFLATED, member.file_size
    with source.open("rb") as plain, target.open("wb") as file:
        with ZipFile(file, "w") as archive, archive.open(member, "w") as packed:
            archive.comment = msgspec.json.encode(label)
            while chunk := plain.read(_CHUNK):
                packed.write(chunk)
                progress(plain.tell(), size)
        file.flush()
        flush_to_drive(file.fileno())


def label_of(path: Path) -> dict[str, int]:
    with _reading(path) as archive:
        return msgspec.json.decode(archive.comment or b"{}", type=dict[str, int])


def unpack(path: Path, target: Path) -> None:
    with target.open("wb") as plain:
        for chunk in _chunks(path):
            plain.write(chunk)


def _chunks(path: Path) -> Iterator[bytes]:
    """Apart from the writing, whose failure is not the zip's."""
    with _reading(path) as archive, archive.open(archive.infolist()[0]) as packed:
        while chunk := packed.read(_CHUNK):
            yield chunk


@contextmanager
def _reading(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise Refusal(Reason.FILE_FAILED, path=str(path), cause=error.strerror or str(error)) from error
    except (BadZipFile, zlib.error, EOFError, IndexError, RuntimeError, ValueError, msgspec.DecodeError) as error:
        raise Refusal(Reason.FILE_DAMAGED, path=str(path), cause=str(error)) from error
