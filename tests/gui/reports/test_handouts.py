"""What falls on the back of a page that is handed out, and the order of printing."""

import io

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import Order, Printable
from druzhina_gui.narration.pieces import line
from druzhina_gui.preferences import Preferences
from druzhina_gui.reports import printables
from druzhina_gui.reports.dialog import ReportDialog
from druzhina_gui.reports.model import Prose, Report
from druzhina_gui.reports.packet import packet
from druzhina_gui.reports.pages import to_pdf


def read(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def pages(printable, *ticked):
    return read(io.BytesIO(to_pdf(printable.build(Order(frozenset(ticked))))))


def sheets(printed):
    return [" ".join(printed[at : at + 2]) for at in range(0, len(printed), 2)]


@pytest.fixture
def played(game):
    game.set_clock("2026-12-04T19:00+03:00")
    game.win("Asta", "Bor").do(cmd.ApplyResults())
    game.put(Note("a", "The duke lies", Chronicle(game.campaign).nights[0].end))
    game.new_encounter("Crypt")
    game.add("Lich")
    return game


@pytest.mark.parametrize(
    "parts", [("party", "secrets"), ("secrets",), ("party", "crypt"), ("party", "secrets", "crypt")]
)
def test_printed_double_sided_nothing_of_the_gms_is_on_a_sheet_that_is_handed_out(played, parts):
    ticked = (f"encounter{played.id}" if one == "crypt" else one for one in parts)
    recap, *own, asta, bor = sheets(pages(packet(played.campaign), "recap", "hero_sheets", *ticked))
    assert ("Recap for the players" in recap, asta.startswith("Asta"), bor.startswith("Bor")) == (True, True, True)
    for secret, part in (("GM's copy", "party"), ("The duke lies", "secrets"), ("Lich", "crypt")):
        assert secret not in recap + asta + bor
        assert part not in parts or secret in " ".join(own)


def test_the_players_sheets_take_a_sheet_each_unless_the_gm_prints_on_one_side(played):
    (party,) = printables.party(played.campaign)
    firsts = [page.split()[0] for page in pages(party, "sheets", "players")]
    assert firsts == ["Party", "Notes", "Asta", "Notes", "Bor"]
    assert [len(pages(party, "sheets", *more)) for more in ((), ("players", "one_sided"))] == [3, 3]


def test_a_packet_with_nothing_to_recall_prints_no_page_for_it(game):
    game.win("Asta").do(cmd.ApplyResults())
    assert pages(packet(game.campaign), "secrets")[0].count("Tick what goes") == 1


@pytest.mark.parametrize(
    ("handouts", "ranges", "order", "expected"),
    [
        ("", "", "LastPageFirst", "CBA"),
        ("", "2-3", "LastPageFirst", "CB"),
        ("", "1,3", "FirstPageFirst", "AC"),
        ("C", "", "FirstPageFirst", "ABC"),
        ("C", "", "LastPageFirst", "C-BA"),
        ("C", "2-3", "FirstPageFirst", "B-C"),
    ],
)
def test_the_printers_range_and_order_are_followed_and_still_keep_a_handout_apart(
    gm, tmp_path, handouts, ranges, order, expected
):
    parts = tuple(Report(name, "", (Prose(line("text")),), handout=name in handouts) for name in "ABC")
    offered = Printable("all", "All", lambda _: Report("All", "", (), parts))
    dialog = ReportDialog(gm.open().window, [offered], "all", Preferences())
    dialog.printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.printer.setPageRanges(QPageRanges.fromString(ranges))
    dialog.printer.setPageOrder(QPrinter.PageOrder[order])
    dialog._attempt(dialog._send)
    dialog.reject()
    assert "".join(page[:1] or "-" for page in read(tmp_path / "printed.pdf")) == expected
