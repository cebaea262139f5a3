import datetime
import os
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from druzhina_core.importers.sources import JsonSource, Notes, Spreadsheet, read_pasted, read_source
from druzhina_core.importers.tables import workbooks
from druzhina_core.importers.tables.layout import detect_layout
from druzhina_core.importers.tables.spreadsheet import read_creatures
from druzhina_core.refusal import Reason, Refusal

ROWS = (("Имя", "ОЗ", "Заметки"), ("Леший", "30", 'Водит кругами; "ау",\nне отзываться'), ("Кикимора", "9", ""))
TEXT_CELL = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "monsters.dat"


def delimited(separator):
    return "".join(separator.join('"' + cell.replace('"', '""') + '"' for cell in row) + "\r\n" for row in ROWS)


def reason(path):
    with pytest.raises(Refusal) as caught:
        read_source(path)
    return caught.value.reason


def write_xlsx(path, rows, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for reference, value in cells.items():
        book.active[reference] = value
    book.create_sheet("Blank")
    book.save(path)


def test_a_worksheet_that_excel_cannot_show_is_passed_over(file):
    book = openpyxl.Workbook()
    for state in ("visible", "hidden", "veryHidden"):
        sheet = book.create_sheet(state)
        sheet.append(("Name", "HP"))
        sheet.sheet_state = state
    book.save(file)
    assert [grid.name for grid in read_source(file).grids] == ["visible", "hidden"]


def write_ods(path, rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Лес">'
            f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>",
        )


def ods_row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251", "cp866", "koi8-r"])
def test_separators_and_encodings(file, separator, encoding):
    file.write_bytes(delimited(separator).encode(encoding))
    assert read_source(file).grids[0].rows == ROWS


@pytest.mark.parametrize(
    ("text", "encoding"), [("Name,HP\nBête noire,5", "cp1252"), ("Name,HP\nBat,½", "cp1252"), ("Имя\nЁж", "cp1251")]
)
def test_a_few_letters_are_enough_to_tell_the_encoding(file, text, encoding):
    file.write_bytes(text.encode(encoding))
    assert read_source(file).grids[0].rows == read_pasted(text).grids[0].rows


def test_the_line_that_names_the_separator_is_not_a_row():
    assert read_pasted("sep=;\r\n" + delimited(";")).grids[0].rows == ROWS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name,HP\nBat,1к4", "cp1251"),
        ("Name,HP\nBat,1к4", "cp866"),
        ("Name,HP\nBat,1к4", "koi8-r"),
        ("Name,HP,AC\nЁж,4,12\nWolf,11,13", "cp1251"),
        ("Name,HP,AC\nБаба Яга,4,12\nWolf,11,13\n", "koi8-r"),
    ],
)
def test_letters_that_may_be_misread_are_refused_by_their_line(file, text, encoding):
    file.write_bytes(text.encode(encoding))
    with pytest.raises(Refusal) as caught:
        read_source(file)
    assert caught.value.args == (Reason.IMPORT_BAD_ENCODING, {"line": 2})


def test_a_mistyped_word_among_plenty_of_russian_is_no_doubt(file):
    text = delimited(";") + "Koбольд;5;жёлтый, хитрый и щуплый\r\n"
    file.write_bytes(text.encode("cp1251"))
    assert read_source(file).grids[0].rows == read_pasted(text).grids[0].rows


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r", "utf-8"])
def test_russian_far_down_an_english_file_is_read_or_refused_by_its_line(file, encoding):
    last = ("Леший", "съешь же ещё этих мягких французских булок")
    file.write_bytes(("Name,Notes\n" + "Imp,small and red\n" * 20_000 + ",".join(last)).encode(encoding))
    try:
        outcome = read_source(file).grids[0].rows[-1]
    except Refusal as refusal:
        outcome = refusal.args
    assert outcome == last or (encoding != "utf-8" and outcome == (Reason.IMPORT_BAD_ENCODING, {"line": 20_002}))


@pytest.mark.parametrize("rest", ['"Grim,tall\nImp,"red, small"\n', '"Grim,tall\nImp,red\n', '"Grim" Jim,tall\n'])
def test_a_stray_quote_swallows_no_rows_and_names_its_own(rest):
    with pytest.raises(Refusal) as caught:
        read_pasted('Name,Notes\nBat,"blind,\nloud"\n' + rest)
    assert caught.value.args == (Reason.IMPORT_BAD_QUOTE, {"row": 3})


def test_a_quote_inside_a_cell_is_text():
    assert read_pasted('Name,Notes\nJim "Grim",6\'2" tall').grids[0].rows[1] == ('Jim "Grim"', "6'2\" tall")


@pytest.mark.parametrize(("text", "place"), [('[\n{"Имя": ёж}]', (2, 9)), ('[{"a": 1},\n{"b"', (2, 5))])
def test_broken_json_names_its_line_and_position(text, place):
    with pytest.raises(Refusal) as caught:
        read_pasted(text)
    assert caught.value.args == (Reason.IMPORT_BAD_JSON, dict(zip(("line", "position"), place, strict=True)))


def test_json_lines_are_a_list():
    assert read_pasted('{"a": 1}\n{"a": 2}\n') == JsonSource([{"a": 1}, {"a": 2}])


def test_pasted_cells_are_split_at_tabs_before_commas():
    assert read_pasted("Imp\t5\tred, small\nBat\t1\tblind, loud").grids[0].rows[1] == ("Bat", "1", "blind, loud")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_json(file, encoding):
    file.write_bytes(' [{"Name": "Леший"}]'.encode(encoding))
    assert read_source(file) == JsonSource([{"Name": "Леший"}])


def test_xlsx_keeps_positions_errors_and_uncalculated_formulas(file):
    write_xlsx(file, [[], [None, 7.0, 0.25, True, datetime.date(2020, 4, 1), "#REF!", "=B2*2"]])
    (grid,) = read_source(file).grids
    assert grid.rows == (("",) * 7, ("", "7", "0.25", "TRUE", "2020-04-01", "#REF!", "=B2*2"))


def test_a_cover_page_comes_after_the_tables(file):
    book = openpyxl.Workbook()
    book.active.append(["Made for the winter campaign"])
    book.create_sheet("Beasts").append(["Name", "XP", 7.125])
    book.save(file)
    beasts, cover = read_source(file).grids
    assert (beasts.rows, cover.name) == ((("Name", "XP", "7.1250"),), "Sheet")


def test_a_cell_merged_downwards_belongs_to_each_row(file):
    book = openpyxl.Workbook()
    book.active.append(["Imp", 12])
    book.active.append(["Bat"])
    book.active.merge_cells("B1:B2")
    book.save(file)
    assert read_source(file).grids[0].rows == (("Imp", "12"), ("Bat", "12"))


def test_ods_with_the_usual_million_empty_rows(file):
    blank = '<table:table-cell table:number-columns-repeated="1020"/>'
    write_ods(file, ods_row(blank) + ods_row(TEXT_CELL.format("", "Леший") + blank, 2) + ods_row(blank, 1_048_000))
    (grid,) = read_source(file).grids
    assert (grid.name, grid.rows) == ("Лес", (("",), ("Леший",), ("Леший",)))


@pytest.mark.parametrize(
    ("rows", "columns", "text", "expected"),
    [
        (10**9, 1, "x", Reason.IMPORT_TOO_MANY_ROWS),
        (1, 10**9, "x", Reason.IMPORT_TOO_MANY_CELLS),
        (40_000, 100, "x" * 100, Reason.IMPORT_TOO_LARGE),
        (1, 1, '<text:s text:c="9000000000"/>', Reason.IMPORT_TOO_LARGE),
    ],
)
def test_ods_repeats_count_against_the_limits(file, rows, columns, text, expected):
    write_ods(file, ods_row(TEXT_CELL.format(f'table:number-columns-repeated="{columns}"', text), rows))
    assert reason(file) is expected


@pytest.mark.parametrize(
    ("corner", "expected"), [("XFD1048576", Reason.IMPORT_TOO_MANY_ROWS), ("ZZ40000", Reason.IMPORT_TOO_MANY_CELLS)]
)
def test_a_sparse_sheet_is_refused_before_it_is_laid_out(file, corner, expected):
    write_xlsx(file, ROWS, **{corner: "x"})
    assert reason(file) is expected


def test_size_is_measured_unpacked(file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(51 * 2**20))
    assert reason(file) is Reason.IMPORT_TOO_LARGE


def test_the_row_limit_leaves_out_the_header(file):
    file.write_text("Name,HP\n" + "Imp,5\n" * 50_000 + ",\n" * 9)
    assert len(read_source(file).grids[0].rows) == 50_001
    file.write_text("Name,HP\n" + "Imp,5\n" * 50_001)
    assert reason(file) is Reason.IMPORT_TOO_MANY_ROWS


def test_a_panic_becomes_a_refusal(file, monkeypatch):
    class Panic(BaseException):
        pass

    def panic(*arguments):
        raise Panic

    monkeypatch.setattr(workbooks, "_grid", panic)
    write_xlsx(file, ROWS)
    assert reason(file) is Reason.IMPORT_DAMAGED


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", Reason.IMPORT_EMPTY),
        (b";;\r\n;;\r\n", Reason.IMPORT_EMPTY),
        (b"%PDF-1.7", Reason.IMPORT_UNSUPPORTED),
        (bytes(range(256)), Reason.IMPORT_UNSUPPORTED),
        (b"\xd0\xcf\x11\xe0", Reason.IMPORT_OLD_OR_LOCKED),
        (b"PK\x03\x04 cut short", Reason.IMPORT_DAMAGED),
        (b'[{"Name": ', Reason.IMPORT_BAD_JSON),
        pytest.param(b"[" * 100_000, Reason.IMPORT_DAMAGED, id="deep"),
        ("Имя\nВодяной\n".encode() + "Ёж".encode("cp1251"), Reason.IMPORT_BAD_ENCODING),
    ],
)
def test_files_that_cannot_be_imported(file, data, expected):
    file.write_bytes(data)
    assert reason(file) is expected


def test_a_missing_file_and_a_folder(file):
    assert reason(file) is Reason.FILE_MISSING
    assert read_source(file.parent) == Notes((), folder=True)
    assert reason(file.parent / ("x" * 300)) is (Reason.FILE_MISSING if os.name == "nt" else Reason.IMPORT_CANNOT_READ)


def read_whole(path):
    with suppress(Refusal):
        if isinstance(source := read_source(path), Spreadsheet):
            for grid in source.grids:
                read_creatures(grid, detect_layout(grid))


@given(
    start=st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"\xef\xbb\xbf", b'[{"', b"sep=", b"Name;HP\n"]),
    rest=st.binary() | st.text('ab1",;\t\r\n ').map(str.encode),
)
def test_any_bytes_give_a_result_or_a_refusal(file, start, rest):
    file.write_bytes(start + rest)
    read_whole(file)


def test_any_damage_inside_a_workbook_gives_a_result_or_a_refusal(file):
    write_xlsx(file, ROWS)
    with zipfile.ZipFile(file) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}

    @settings(max_examples=60)
    @given(st.sampled_from(sorted(parts)), st.integers(0, 1000), st.text('09AZ<>"/', max_size=9))
    def damage(victim, at, junk):
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, data[:at] + junk.encode() + data[at + 1 :] if name == victim else data)
        read_whole(file)

    damage()
