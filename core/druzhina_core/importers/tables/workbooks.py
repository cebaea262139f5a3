"""XLSX and ODS workbooks as grids of text."""

import datetime
import re
from collections.abc import Callable
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from druzhina_core.importers.grid import Grid, check_bytes, make_grid
from druzhina_core.importers.tables.workbook_size import OdsSurvey, WorkbookSize, XlsxSurvey
from druzhina_core.progress import PROGRESS_STEP, Progress, no_progress
from druzhina_core.refusal import Reason, Refusal


def read_workbook(data: bytes, progress: Progress = no_progress) -> list[Grid]:
    """Measuring takes about three quarters of the time. To cancel, `progress` raises a Refusal."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            size = _measure(archive, lambda done, total: progress(3 * done, 4 * total))
        with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
            # A "very hidden" sheet is a macro's own: Excel does not even offer to show it.
            seen = (sheet for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.VeryHidden)
            names = [sheet.name for sheet in seen if sheet.typ == SheetTypeEnum.WorkSheet]
            grids: list[Grid] = []

            def advance(share: float) -> None:
                progress(750 + int(250 * (len(grids) + share) / len(names)), 1000)

            for name in names:
                grids.append(_grid(book.get_sheet_by_name(name), size.unread[name], advance))
            return grids
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A Rust panic is no Exception, and its class cannot be imported.
        raise Refusal(Reason.IMPORT_DAMAGED, cause=(str(error) or type(error).__name__)[:100]) from error


def _measure(archive: ZipFile, progress: Progress) -> WorkbookSize:
    # zipfile stops at a member's declared size and then fails its checksum, so the sizes can be trusted.
    check_bytes(sum(member.file_size for member in archive.infolist()))
    names = {name.lower().replace("\\", "/") for name in archive.namelist()}
    is_xlsx = "xl/workbook.xml" in names
    is_ods = {"mimetype", "content.xml"} <= names and b"spreadsheet" in archive.read("mimetype")
    if is_xlsx == is_ods:
        raise Refusal(Reason.IMPORT_UNSUPPORTED)
    if damaged := archive.testzip():
        raise Refusal(Reason.IMPORT_DAMAGED, cause=damaged)
    if is_xlsx:
        return XlsxSurvey(archive, progress)
    if "meta-inf/manifest.xml" in names and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Refusal(Reason.IMPORT_OLD_OR_LOCKED)
    return OdsSurvey(archive, progress)


def _grid(sheet: CalamineSheet, unread: dict[tuple[int, int], str], advance: Callable[[float], None]) -> Grid:
    cells_by_row = sheet.to_python(skip_empty_area=False)
    rows: list[list[str]] = []
    for start in range(0, len(cells_by_row), PROGRESS_STEP):
        advance(start / len(cells_by_row))
        rows += [list(map(_text, row)) for row in cells_by_row[start : start + PROGRESS_STEP]]
    for (row, column), text in unread.items():
        rows += [[] for _ in range(len(rows), row + 1)]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    # A value merged down several rows belongs to each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(rows) and left < len(rows[top]):
            for cells in rows[top + 1 : bottom + 1]:
                if left < len(cells) and any(cells):
                    cells[left] = rows[top][left]
    return make_grid(sheet.name, rows)


def _text(value: object) -> str:
    if isinstance(value, float):
        text = f"{value:.15g}"  # As many digits as a spreadsheet shows.
        return text + "0" if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) else text  # 7.125 is not 7,125.
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
