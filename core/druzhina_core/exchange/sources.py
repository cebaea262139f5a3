"""Tells what a file is by its content, and opens it as tables of text or as decoded JSON."""

import json
import re
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from druzhina_core.exchange.delimited import read_delimited
from druzhina_core.exchange.encodings import decode
from druzhina_core.exchange.found import Progress, no_progress
from druzhina_core.exchange.grid import MAX_BYTES, Grid, check_bytes
from druzhina_core.exchange.layout import has_known_header
from druzhina_core.exchange.workbooks import read_workbook
from druzhina_core.refusal import Reason, Refusal

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # XLS, and XLSX with a password.
_JSON = re.compile(r'\s*(?:\{\s*(?:["}]|\Z)|\[\s*(?:["{\[\]]|\Z))')
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)


class Spreadsheet(Struct, frozen=True):
    grids: tuple[Grid, ...]  # Never empty. Those with a known header come first.


class JsonSource(Struct, frozen=True):
    value: Any


Source: TypeAlias = Spreadsheet | JsonSource


def read_source(path: Path, progress: Progress = no_progress) -> Source:
    try:
        check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(Reason.FILE_MISSING, path=str(path)) from None
    except OSError as error:
        raise Refusal(Reason.IMPORT_CANNOT_READ, path=str(path), cause=error.strerror or str(error)) from None
    check_bytes(len(data))  # A pipe has no size until it is read.
    progress(0, 1)
    if data.startswith(_ZIP):
        return _spreadsheet(read_workbook(data))
    if data.startswith(_COMPOUND_FILE):
        raise Refusal(Reason.IMPORT_OLD_OR_LOCKED)
    return _read_text(path.stem, decode(data), named_json=path.suffix.lower() == ".json")


def read_pasted(text: str) -> Source:
    data = text.encode(errors="replace")
    check_bytes(len(data))
    return _read_text("", data.decode().lstrip("\ufeff"), named_json=False)


def _read_text(name: str, text: str, named_json: bool) -> Source:
    if text.startswith("```"):  # Copied from a chat, with its fence.
        text = text.partition("\n")[2].rstrip().removesuffix("```")
    if _MARKUP.match(text):
        raise Refusal(Reason.IMPORT_FOREIGN_MARKUP)
    if _JSON.match(text):
        return JsonSource(_decode_json(text))
    table = _spreadsheet([read_delimited(name, text)])
    if named_json and ('":' in text or not has_known_header(table.grids[0])):
        return JsonSource(_decode_json(text))
    return table


def _spreadsheet(grids: list[Grid]) -> Spreadsheet:
    if not (filled := [grid for grid in grids if grid.rows]):
        raise Refusal(Reason.IMPORT_EMPTY)
    return Spreadsheet(tuple(sorted(filled, key=lambda grid: not has_known_header(grid))))


def _decode_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = str(error)
    # Only the standard decoder says on which line.
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise Refusal(Reason.IMPORT_BAD_JSON, line=error.lineno, position=error.colno) from None
    except (ValueError, RecursionError):
        pass
    raise Refusal(Reason.IMPORT_DAMAGED, cause=cause[:100])
