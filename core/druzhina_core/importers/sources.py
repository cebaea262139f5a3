"""The one door of an import. It tells what a file is by its content: tables, JSON, notes, or none of these."""

import re
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from druzhina_core.importers import folders
from druzhina_core.importers.encodings import decode
from druzhina_core.importers.formats.notes import is_note
from druzhina_core.importers.found import Document, Problem
from druzhina_core.importers.grid import MAX_BYTES, Grid, check_bytes, make_grid
from druzhina_core.importers.prose.hero_pages import has_hero_pages
from druzhina_core.importers.prose.text_blocks import looks_like_blocks
from druzhina_core.importers.tables.delimited import read_delimited
from druzhina_core.importers.tables.headers import known_fields
from druzhina_core.importers.tables.kinds import is_tabular, table_layout
from druzhina_core.importers.tables.layout import first_rows, has_known_header, without_comments
from druzhina_core.importers.tables.names import listed_in
from druzhina_core.importers.tables.workbooks import read_workbook
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # XLS, and XLSX with a password.
_JSON = re.compile(r'\s*+(?:\{\s*+(?:["}]|\Z)|\[\s*+(?:["{\]]|\[(?!\w)|[\w.-]++,\s*+\{|\Z))')  # But [[a link]] is text.
_MARKUP = re.compile(r"\s*+<[?!a-z]", re.IGNORECASE)
_HTML = re.compile(
    r"\s*+<(?:!doctype html|!--|(?:html|meta|body|div|span|section|table|h\d|p|b|i|strong|em|style)\b)", re.IGNORECASE
)
_CHAT_FENCE = re.compile(r"```(?!`*+ ?ad-)")  # But Obsidian's admonition tells what its first lines mean.
_OPENING_COMMENTS = re.compile(r"\A(?:\s*+(?:<!--(?>.*?-->)|%%(?>.*?%%)))++", re.DOTALL)  # Markdown's and Obsidian's.
_HEAD = 20_000  # Characters enough to find a table's header in.
_TITLE_ROWS = 4


class Spreadsheet(Struct, frozen=True):
    grids: tuple[Grid, ...]  # Never empty. Those with a known header come first.


class JsonSource(Struct, frozen=True):
    value: Any


class Notes(Struct, frozen=True):
    """Stat blocks as text or YAML: one paste or file, or a folder, which may hold JSON too."""

    texts: tuple[Document, ...]
    title: str = ""
    data: tuple[Document, ...] = ()
    problems: tuple[Problem, ...] = ()
    folder: bool = False


Source: TypeAlias = Spreadsheet | JsonSource | Notes


def read_source(path: Path, progress: Progress = no_progress) -> Source:
    try:
        is_folder = path.is_dir()
    except OSError as error:
        raise folders.cannot_read(path, error) from None
    if is_folder:
        return _read_folder(path, progress)
    data = _bytes_of(path)
    progress(0, 1)
    if data.startswith(_ZIP):
        return _spreadsheet(read_workbook(data, progress))
    if data.startswith(_COMPOUND_FILE):
        raise Refusal(Reason.IMPORT_OLD_OR_LOCKED)
    return _read_text(folders.as_typed(path.stem), decode(data), path.suffix.lower())


def read_pasted(text: str) -> Source:
    data = text.encode(errors="replace")
    check_bytes(len(data))
    return _read_text("", data.decode().lstrip("\ufeff"), "")


def _bytes_of(path: Path) -> bytes:
    try:
        check_bytes(size := path.stat().st_size)
        with path.open("rb") as file:
            data = file.read() if size else file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(Reason.FILE_MISSING, path=str(path)) from None
    except OSError as error:
        raise folders.cannot_read(path, error) from None
    check_bytes(len(data))  # A pipe has no size until it is read.
    return data


def _read_folder(root: Path, progress: Progress) -> Notes:
    problems: list[Problem] = []
    texts, data = [], []
    files = folders.files_in(root, progress, problems)
    for done, path in enumerate(files):
        progress(done, len(files))
        try:
            text = decode(_bytes_of(path))
            if path.suffix.lower() == ".json":
                data.append(Document(folders.name_in(root, path), _decode_json(text)))
            else:
                texts.append(Document(folders.name_in(root, path), text))
        except Refusal as refusal:
            problems.append(folders.skipped(root, path, refusal))
    return Notes(tuple(texts), data=tuple(data), problems=tuple(problems), folder=True)


def _read_text(name: str, text: str, suffix: str) -> Source:
    if not _JSON.match(text) and is_note(text):
        return Notes((Document("", text),), name)
    if _CHAT_FENCE.match(text):
        text = text.partition("\n")[2].rstrip().removesuffix("```")
    if _JSON.match(text):
        return JsonSource(_decode_json(text))
    text = _OPENING_COMMENTS.sub(lambda comments: "\n" * comments[0].count("\n"), text)
    is_markup = _MARKUP.match(text)
    if (not is_markup or _HTML.match(text)) and looks_like_blocks(text) and not _opens_with_a_header(text):
        return Notes((Document("", text),), name)
    if is_markup:
        raise Refusal(Reason.IMPORT_FOREIGN_MARKUP)
    if suffix == ".json" and '":' in text:
        return JsonSource(_decode_json(text))
    table = _spreadsheet([_names_in_a_line(name, text) or read_delimited(name, text)])
    if suffix == ".json" and not has_known_header(table.grids[0]):
        return JsonSource(_decode_json(text))
    if not (is_tabular(table.grids[0]) or table_layout(table.grids[0])):
        raise Refusal(Reason.IMPORT_NOT_UNDERSTOOD)
    return table


def _names_in_a_line(title: str, text: str) -> Grid | None:
    line = text.strip() if len(text) <= _HEAD else ""
    names = listed_in(line) if len(line.splitlines()) == 1 and '"' not in line else []
    return make_grid(title, ([name] for name in names)) if names else None


def _opens_with_a_header(text: str) -> bool:
    """A table may hold whole stat blocks in its cells. The party's printout only opens with one."""
    if has_hero_pages(text):
        return False
    try:
        rows = first_rows(read_delimited("", text[:_HEAD], strict=False), _TITLE_ROWS)
    except Refusal:
        return False
    return any(len(fields) > 1 and "name" in fields for fields in map(known_fields, rows.values()))


def _spreadsheet(grids: list[Grid]) -> Spreadsheet:
    if not (filled := [without_comments(grid) for grid in grids if grid.rows]):
        raise Refusal(Reason.IMPORT_EMPTY)
    return Spreadsheet(tuple(sorted(filled, key=lambda grid: not has_known_header(grid))))


def _decode_json(text: str) -> Any:
    """Values one after another, as in JSON Lines, are a list."""
    data = text.encode()
    try:
        values = msgspec.json.Decoder().decode_lines(data)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Refusal(Reason.IMPORT_DAMAGED, cause=str(error)[:100]) from None
    except msgspec.DecodeError as error:
        place = re.search(r"byte (\d+)", str(error))  # A text that is cut short has none.
        lines = data[: int(place[1]) if place else None].decode(errors="ignore").split("\n")
        raise Refusal(Reason.IMPORT_BAD_JSON, line=len(lines), position=len(lines[-1]) + 1) from None
    return values[0] if len(values) == 1 else values
