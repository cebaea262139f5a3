"""Measures a workbook before calamine opens it.

calamine lays every sheet out as a full rectangle and copies repeated text, and running out of memory there
ends the process. It also gives an empty cell for an error or an uncalculated formula, so those are noted here.
"""

import re
from collections import defaultdict
from xml.parsers import expat
from zipfile import ZipFile

from druzhina_core.importers.grid import check_bytes, check_extent
from druzhina_core.progress import Progress

_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]+)")


class WorkbookSize:
    def __init__(self, archive: ZipFile, progress: Progress) -> None:
        self.progress = progress
        self.walked, self.size = 0, sum(member.file_size for member in archive.infolist())
        self.unread: defaultdict[str, dict[tuple[int, int], str]] = defaultdict(dict)  # By sheet, row and column.
        self.sheet = ""
        self.row = self.column = 0
        self.height = self.width = 0
        self.earlier_rows = self.earlier_cells = self.characters = 0
        self.text: list[str] = []

    def begin_sheet(self, name: str) -> None:
        self.earlier_rows += self.height
        self.earlier_cells += self.height * self.width
        self.sheet = name
        self.row = self.column = self.height = self.width = 0

    def fill(self, row: int, column: int, characters: int) -> None:
        if row > self.height or column > self.width:
            self.height, self.width = max(self.height, row), max(self.width, column)
            check_extent(self.earlier_rows + self.height, self.width, self.earlier_cells + self.height * self.width)
        self.characters += characters
        check_bytes(self.characters)

    def walk(self, archive: ZipFile, member: str) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: self.start(tag.rpartition(":")[2], attributes)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text.append
        parser.EntityDeclHandler = _no_entities
        with archive.open(member) as stream:
            while chunk := stream.read(1 << 17):
                parser.Parse(chunk)
                self.walked += len(chunk)
                self.progress(self.walked, self.size)
        parser.Parse(b"", True)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        raise NotImplementedError


def _no_entities(*declaration: object) -> None:
    raise ValueError("XML entity")


def _count(text: str) -> int:
    if (count := int(text)) < 0:
        raise ValueError(text)
    return count


class XlsxSurvey(WorkbookSize):
    def __init__(self, archive: ZipFile, progress: Progress) -> None:
        super().__init__(archive, progress)
        self.sheets: list[tuple[str, str]] = []
        self.targets: dict[str, str] = {}
        self.string_lengths: list[int] = []
        self.type = self.formula = ""
        self.value: str | None = None
        members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedstrings.xml"):
            if part in members:
                self.walk(archive, members[part])
        for name, relation in tuple(self.sheets):
            self.begin_sheet(name)
            self.walk(archive, members["xl/" + self.targets[relation].lower().lstrip("/").removeprefix("xl/")])

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self.column += 1
            if "r" in attributes:
                self.move_to(attributes["r"])
            self.type, self.formula, self.value = attributes.get("t", ""), "", None
        elif tag in ("v", "f", "is", "si"):
            self.text.clear()
        elif tag == "row":
            self.row, self.column = _count(attributes.get("r", str(self.row + 1))), 0
        elif tag == "sheet":
            relation = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            self.sheets.append((attributes["name"], relation))
        elif tag == "Relationship":
            self.targets[attributes["Id"]] = attributes["Target"]
        elif tag == "sst":
            check_extent(0, 0, _count(attributes.get("uniqueCount", "0")))

    def move_to(self, reference: str) -> None:
        if not (match := _REFERENCE.fullmatch(reference)):
            raise ValueError(reference)
        self.row, self.column = int(match[2]), 0
        for letter in match[1].upper():
            self.column = self.column * 26 + ord(letter) - ord("A") + 1

    def end(self, tag: str) -> None:
        if tag in ("v", "is"):
            self.value = "".join(self.text)
        elif tag == "f":
            self.formula = "=" + "".join(self.text)
        elif tag == "si":
            self.string_lengths.append(sum(map(len, self.text)))
        elif tag == "c" and (self.value is not None or self.formula):
            value = self.value or ""
            length = self.string_lengths[int(value)] if self.type == "s" and value else len(value)
            self.fill(self.row, self.column, length)
            if self.type == "e" or (self.formula and not value and self.type != "str"):
                self.unread[self.sheet][self.row - 1, self.column - 1] = value or self.formula


class OdsSurvey(WorkbookSize):
    def __init__(self, archive: ZipFile, progress: Progress) -> None:
        super().__init__(archive, progress)
        self.rows = self.columns = 1  # How often the present row and cell repeat.
        self.spaces = 0
        self.cell: dict[str, str] = {}
        self.walk(archive, "content.xml")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            self.columns = _count(attributes.get("table:number-columns-repeated", "1"))
            self.cell, self.spaces = attributes, 0
            self.text.clear()
        elif tag == "table-row":
            self.rows, self.column = _count(attributes.get("table:number-rows-repeated", "1")), 0
        elif tag == "s":
            self.spaces += _count(attributes.get("text:c", "1"))
            check_bytes(self.spaces)
        elif tag == "table":
            self.begin_sheet(attributes.get("table:name", ""))

    def end(self, tag: str) -> None:
        if tag == "table-row":
            self.row += self.rows
        elif tag in ("table-cell", "covered-table-cell"):
            self.column += self.columns
            formula = self.cell.get("table:formula", "")
            typed = any(key.startswith("office:") for key in self.cell)
            if not (typed or formula):
                return
            length = sum(map(len, self.text)) + self.spaces + len(self.cell.get("office:string-value", "") + formula)
            self.fill(self.row + self.rows, self.column, length * self.rows * self.columns)
            if not typed or self.cell.get("calcext:value-type") == "error":
                shown = "".join(self.text).strip() or formula.removeprefix("of:")
                for row in range(self.row, self.row + self.rows):
                    for column in range(self.column - self.columns, self.column):
                        self.unread[self.sheet][row, column] = shown
