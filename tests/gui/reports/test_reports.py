import html
import io
import re

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Item, Sheet
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from druzhina_gui.narration.pieces import line, strong
from druzhina_gui.reports.dialog import ReportDialog
from druzhina_gui.reports.html import to_html
from druzhina_gui.reports.model import Prose, Report, Story
from druzhina_gui.reports.pages import to_pdf
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_markdown, to_text
from druzhina_gui.theme import apply_theme
from druzhina_gui.widgets import files
from playing import FOES, HEROES


def pages(report, paper="A4"):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(to_pdf(report, paper))).pages]


def finished_example(game):
    return game.campaign.open(add_examples(game.campaign).ids["all_rules"])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "Victory: Heroes",
                "wounds: torso 3",
                "the body may be missing",
                "XP awarded: 350",
                "silver torc",
                "Page 1 of 1",
            ],
        ),
        (
            "ru",
            ["Победа: Герои", "раны: торс 3", "тело могут не найти", "УР выше", "серебряная гривна", "Страница 1 из 1"],
        ),
    ],
)
def test_four_against_six_with_all_three_rule_texts_fit_on_one_page(game, language, expected, paper):
    i18n.set_language(language)
    session = finished_example(game)
    assert [len(session.state.members(side)) for side in (HEROES, FOES)] == [4, 6]
    (page,) = pages(summary(session), paper)
    assert [text for text in expected if text not in page] == []


def test_the_summary_counts_damage_parries_and_criticals(game):
    text = to_text(summary(finished_example(game)))
    assert "• Bor — Status: wounds: torso 3; Health: 41 / 41; Dealt: 35; Felled: 2; Remembered for: the hardest" in text
    assert "Bor: 1 parry, 1 critical" in text


def test_headers_repeat_and_pages_are_numbered(game):
    game.do(cmd.Add(Sheet("Orc", 5), FOES, names=tuple(f"Orc {n}th" for n in range(1, 151))))
    printed = pages(summary(game.session))
    assert len(printed) >= 3
    for number, page in enumerate(printed, 1):
        assert "Name Health" in page
        assert f"Page {number} of {len(printed)}" in page
    assert "Orc 150" in printed[-1]


def test_the_log_leaves_out_prep_edits_and_undone_actions(game):
    game.add("Asta", HEROES)
    game.edit("Asta", defence=77)
    game.start(Asta=15, Orc=5)
    game.hurt("Orc", 13)
    game.hurt("Orc", 11)
    game.session.undo()
    text = to_text(summary(game.session, with_log=True))
    assert ("damage 13" in text, "damage 11" in text, "77" in text) == (True, False, False)


NASTY = "<b>HP<max|*x* _y_ <img src=a.png> [l](u) &amp; `z`"


def test_users_text_stays_text_in_every_format(game):
    game.do(cmd.Describe(NASTY, f"- {NASTY}\n# second line"))
    game.do(cmd.EditSide(HEROES, {"name": NASTY}))
    game.add(NASTY, HEROES, inventory=(Item(NASTY),))
    game.start(**{NASTY: 15, "Orc": 5})
    for report in (summary(game.session, with_log=True), prep_sheet(game.state)):
        count = to_text(report).count(NASTY)
        assert count >= 4
        assert "<img src=a" not in to_html(report)
        assert NASTY in html.unescape(to_html(report))
        rendered = QTextDocument()
        rendered.setMarkdown(to_markdown(report))
        assert rendered.toPlainText().count(NASTY) == count
        assert f"- {NASTY}" in rendered.toPlainText()
        assert NASTY in pages(report)[0]


def test_the_prep_sheet(game):
    (page,) = pages(prep_sheet(game.campaign.open(add_examples(game.campaign).ids["battle"]).as_prepared()))
    for expected in (
        "____ +3",
        "Defence 17",
        "sword +6, 1d10+3",
        "□ Zhdan",
        "insane heroism",
        "Worst wound",
    ):
        assert expected in page
    assert page.count("□") > 38 + 22 + 41 + 3 * 24


def test_a_dark_theme_prints_black_on_white(game):
    apply_theme("dark")
    (page,) = PdfReader(io.BytesIO(to_pdf(summary(finished_example(game))))).pages
    colours = {
        tuple(map(float, operands)) for operands, operator in page.get_contents().operations if operator == b"scn"
    }
    assert (0, 0, 0) in colours
    assert all(len(set(colour)) == 1 for colour in colours)


def test_a_pdf_is_set_in_the_bundled_fonts_and_its_text_keeps_the_signs():
    signs = "(A−B) A→B 2×6 A->B “O’Hara” □ ✓ fight"
    blocks = (Prose(line(signs, " ", strong(signs))), Story(line(signs)))
    (page,) = PdfReader(io.BytesIO(to_pdf(Report("Брод", "", blocks)))).pages
    fonts = {one["/BaseFont"].split("+")[-1].lstrip("/") for one in page["/Resources"]["/Font"].values()}
    assert fonts == {"Inter-Regular", "Inter_620wght", "PTSerif-Regular", "PTSerif-Bold"}
    assert "".join(page.extract_text().split()).count(signs.replace(" ", "")) == 3


@pytest.mark.parametrize("suffix", [".html", ".md", ".txt"])
def test_the_command_line_writes_every_format(cli, tmp_path, suffix):
    cli("examples")
    cli("report", 1, "--out", tmp_path / f"a{suffix}", "--players", "--log")
    text = (tmp_path / f"a{suffix}").read_text(encoding="utf-8")
    assert ("Orc chieftain" in text, "archer" in text) == (True, False)


@pytest.mark.qt_log_ignore("QPrintDialog: Cannot be used on non-native printers")  # A file stands in for the printer.
def test_the_print_dialog_previews_saves_prints_and_copies(gm, game, tmp_path, monkeypatch):
    game.id = add_examples(game.campaign).ids["all_rules"]
    gm.open()
    gm.press("Ctrl+P")
    dialog = gm.window.findChild(ReportDialog)
    assert dialog.preview.pageCount() == 1
    dialog.language.pick("ru")
    dialog.paper.pick("Letter")
    gm.click(dialog.copy)
    assert "Победа: Heroes" in QApplication.clipboard().text()

    for target, message in ((tmp_path / "no" / "a.pdf", "Cannot write"), (tmp_path / "a.pdf", "Saved")):
        monkeypatch.setattr(files, "ask_where_to_save", lambda *_, target=target: target)
        gm.click(dialog.saves[".pdf"])
        assert dialog.message.text().startswith(message)
    assert PdfReader(tmp_path / "a.pdf").pages[0].mediabox[2:] == [612, 792]

    dialog.printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    monkeypatch.setattr("druzhina_gui.reports.dialog.QPrinterInfo.availablePrinterNames", lambda: ["laser"])
    monkeypatch.setattr("druzhina_gui.reports.dialog.QPrintDialog.exec", lambda self: True)
    dialog._print()
    assert "Страница 1 из 1" in " ".join(PdfReader(tmp_path / "printed.pdf").pages[0].extract_text().split())
    dialog.reject()


def test_print_to_file_on_windows_goes_to_the_driver(gm, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gm.open().press("Ctrl+P")
    dialog = gm.window.findChild(ReportDialog)
    dialog.printer.setOutputFileName(str(tmp_path / "driver.pdf"))
    dialog.printer.outputFileName = lambda: "FILE:"
    dialog._attempt(dialog._send)
    assert len(PdfReader(tmp_path / "driver.pdf").pages) == 1
    dialog.reject()


def test_a_summary_has_its_campaign_night_and_date_above_the_title(cli, tmp_path):
    cli("examples")
    cli("report", 5, "--out", tmp_path / "a.pdf")
    above, title = PdfReader(tmp_path / "a.pdf").pages[0].extract_text().split("\n")[:2]
    assert re.fullmatch(r".+ · Night 1 · .+ \d{4}", " ".join(above.split()))
    assert "stand" in title
