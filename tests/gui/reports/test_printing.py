import html
import io
import json

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QTextDocument
from PySide6.QtPrintSupport import QPrintPreviewWidget
from PySide6.QtWidgets import QApplication, QGraphicsView, QProgressDialog

from druzhina_core.campaign.changes import Edit
from druzhina_core.campaign.records import DefaultRules
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect, Wound
from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Creature, LootRow, Member, Retainer, Stash, Vitals
from druzhina_core.model.resources import STAMINA, Cost
from druzhina_core.model.sheet import Ability, Item, Sheet
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.printing import Order
from druzhina_gui.narration.pieces import line
from druzhina_gui.reports import pages as paging
from druzhina_gui.reports.dialog import MOST_PREVIEWED, ReportDialog
from druzhina_gui.reports.files import write_report
from druzhina_gui.reports.html import to_html
from druzhina_gui.reports.library import conditions_report, creatures_report, items_report
from druzhina_gui.reports.model import Heading, Prose, Report, grid
from druzhina_gui.reports.packet import packet
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.text import to_markdown, to_text
from druzhina_gui.widgets import files, messages
from other_tools import BITE, FUMES, reading
from playing import FOES, HEROES, refused

NASTY = "<b>HP<max|*x* <img src=a.png> &amp; `z`"


def read(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def pages(report):
    return read(paging.to_pdf(report))


@pytest.fixture
def party(game):
    sheet = Sheet("Asta", 20, kind="hero", level=2, max_stamina=4, notes="a changeling", inventory=(Item("Torc", 2),))
    effects = (Effect("limp", defence=-1, lasts="removed"), Effect("doom", secret=True, lasts="removed"))
    vitals = Vitals(
        health=12,
        spent=(Cost(STAMINA, 1),),
        wounds=(Wound(2, "arm"),),
        bodyguards=(Retainer("Fang", "hound", wound=1),),
        effects=effects,
    )
    game.put(
        DefaultRules(HouseRules(level_xp=(100, 300, 900))),
        Member("a", sheet, vitals, 310),
        Member("b", Sheet("Bor", 30, kind="hero", level=3), Vitals(health=30), 400),
        Member("t", Sheet("Tim", 8), Vitals(health=8), master="a"),
        Member("r", Sheet("Rat", 2), Vitals(health=2), master="t"),
        Member("d", Sheet("Gleb", 9, kind="hero"), Vitals(health=0, status="dead")),
        LootRow("torc", "torc", description="Twisted silver."),
        Stash(items=(Item("rope", 3),)),
    )
    return game


def test_the_party_is_an_overview_and_a_page_for_each_living_hero(party):
    overview, asta, bor = pages(party_report(party.campaign))
    for words in ("310 / 300", "Due a new level: Asta.", "400 / 900", "Gleb", "rope ×3", "Torc ×2"):
        assert words in overview
    for words in ("12 / 20", "3 / 4", "new level", "arm 2", "limp defence −1", "Fang hound light wound", "Tim", "Rat"):
        assert words in asta
    assert ("Torc ×2 Twisted silver." in asta, "Party · Asta" in asta, asta.count("▨")) == (True, True, 8 + 1)
    assert "new level" not in bor


def test_the_players_copy_of_the_party_has_no_secret_effects_or_notes(party):
    for for_players in (False, True):
        text = to_text(party_report(party.campaign, for_players=for_players))
        assert ["limp" in text, "doom" in text, "changeling" in text] == [True, not for_players, not for_players]


def test_users_text_stays_text_in_the_library_and_the_party(game):
    sheet = Sheet(NASTY, 5, kind="hero", abilities=(Ability(NASTY),), inventory=(Item(NASTY),))
    row = LootRow("x", NASTY, description=NASTY)
    game.put(Member("a", sheet, Vitals(health=5)), Member("m", Sheet(NASTY, 1), Vitals(health=1), master="a"), row)
    for report in (
        party_report(game.campaign),
        creatures_report([sheet], HouseRules()),
        items_report([row], [row]),
        conditions_report([Condition(NASTY, text=NASTY)]),
    ):
        count, rendered = to_text(report).count(NASTY), QTextDocument()
        rendered.setMarkdown(to_markdown(report))
        assert rendered.toPlainText().count(NASTY) == html.unescape(to_html(report)).count(NASTY) == count >= 2
        assert "<img src=a" not in to_html(report)
        assert NASTY in " ".join(pages(report))


def test_no_stat_block_or_row_is_split_and_no_heading_ends_a_page():
    def sheet(n):
        return Sheet(f"Beast{n}x", 5, abilities=(Ability("bite"),) * (1 + n % 7), notes=f"end{n}x")

    rows = grid([("Title", 1)], [[f"Beast{n}x" + "\nbite" * (n % 7) + f"\nend{n}x"] for n in range(50)])
    headed = [block for n in range(50) for block in (Heading(f"Beast{n}x"), Prose(line("a\n" * (n % 4), f"end{n}x")))]
    for report in (
        creatures_report([sheet(n) for n in range(50)], HouseRules()),
        Report("", "", (rows,)),
        Report("", "", tuple(headed)),
    ):
        printed = pages(report)
        assert len(printed) > 2
        assert all(sum(f"Beast{n}x" in page and f"end{n}x" in page for page in printed) == 1 for n in range(50))


def test_what_is_taller_than_a_page_goes_on_overleaf_and_loses_nothing():
    words = [f"w{n}x" for n in range(150)]
    text = "\n".join(words)
    for report in (
        creatures_report([Sheet("Sage", 1, notes=text)], HouseRules()),
        conditions_report([Condition("lore", text=text)]),
        Report("", "", (Prose(line(text)),)),
    ):
        printed = pages(report)
        assert len(printed) == 3
        assert [word for word in " ".join(printed).split() if word in words] == words


def test_past_the_limit_of_pages_is_a_refusal(monkeypatch):
    monkeypatch.setattr(paging, "MOST_PAGES", 2)
    with refused(Reason.TOO_MANY_PAGES, limit=2):
        paging.to_pdf(Report("", "", (Prose(line("a\n" * 200)),)))


def test_the_packet_has_todays_heroes_and_each_table_of_rules_once(party):
    for title in ("Gate", "Crypt", "Begun"):
        party.new_encounter(title)
        party.rules(initiative_die=100)
        party.do(cmd.AddParty(HEROES) if title == "Gate" else cmd.Add(Sheet("Orc", 5), HEROES))
    party.start(Orc=5)
    party.campaign.do(Edit("party", "b", {"health": 17}))
    steps = [one.steps for one in party.campaign.listings()]
    offered = packet(party.campaign)
    ticks = {option.text: option.ticked for option in offered.options}
    assert ticks.pop("My entries and loose ends")
    assert not ticks.pop("A sheet for each hero")
    assert not ticks.pop("I print on one side: no spare backs")
    assert ticks == {"The last recap": True, "Party": True, "Ford": True, "Gate": True, "Crypt": True, "Begun": False}
    printed = pages(offered.build(Order(frozenset({"one_sided", *(one.key for one in offered.options if one.ticked)}))))
    for number, (page, part) in enumerate(zip(printed, ["Last time", "Party", "Gate", "Crypt"], strict=True), 1):
        assert page.startswith(part)
        assert page.endswith(f"· {part} Page {number} of 4")
    gate, crypt = printed[2:]  # The empty Ford takes no page.
    assert ("initiative die 100 20" in gate, "same as in “Gate”" in crypt) == (True, True)
    assert "17/30" in gate.replace(" ", "")
    assert [one.steps for one in party.campaign.listings()] == steps
    assert "XP for each level" in pages(offered.build(Order(frozenset({"party"}))))[0]
    assert "XP for each level" not in to_text(offered.build(Order(frozenset({"hero_sheets"}))))


def test_an_item_that_never_drops_prints_no_chance():
    rows = [
        LootRow("a", "key", 1, 0),
        LootRow("b", "salt", 1, 500),
        LootRow("c", "gem", 1, 1),
        LootRow("d", "orb", 9, 0),
    ]
    assert "key 1 0% salt 1 100% gem 1 <1% orb 9 0%" in pages(items_report(rows, rows))[0]


def dialog_of(gm, key="Ctrl+P"):
    gm.press(key)
    (dialog,) = [one for one in gm.window.findChildren(ReportDialog) if one.isVisible()]
    return dialog


def copied(gm, dialog):
    gm.click(dialog.copy)
    return QApplication.clipboard().text()


def printed_on(gm, page):
    gm.window.show_screen(page)
    dialog = dialog_of(gm)
    text = copied(gm, dialog)
    dialog.reject()
    gm.settle()
    return text


def test_ctrl_p_prints_what_is_on_screen(gm, party):
    party.put(*(Creature(name, Sheet(name, 5)) for name in ("Zorn", "Zorn cub", "Yeti")))
    gm.open()
    for page, title in (("party", "Party"), ("items", "Items"), ("conditions", "Conditions"), ("trash", "Ford")):
        assert printed_on(gm, page).startswith(f"{title}\n")
    assert printed_on(gm, "rules").startswith("House rules\nFord\n")
    bestiary = gm.window.screens.all["bestiary"].show()
    bestiary.search.setText("zorn")
    assert printed_on(gm, "bestiary").startswith("Bestiary\n2 creatures\n")
    bestiary.show_records(["Yeti"])
    assert printed_on(gm, "bestiary").startswith("Bestiary\n1 creature\n\nYeti:")


def test_the_packets_key_and_its_tick_boxes(gm, party):
    dialog = dialog_of(gm.open(), "Ctrl+Shift+P")
    assert dialog.preview.pageCount() == 1
    dialog.boxes["hero_sheets"].click()
    assert dialog.preview.pageCount() == 5
    dialog.boxes["one_sided"].click()
    assert dialog.preview.pageCount() == 3
    dialog.boxes["party"].click()
    assert dialog.preview.pageCount() == 2
    dialog.reject()


@pytest.mark.parametrize(
    ("page", "key", "kind"),
    [
        ("fight", "Ctrl+P", "prep"),
        ("fight", "Ctrl+P", "summary"),
        ("party", "Ctrl+P", "party"),
        ("chronicle", "Ctrl+P", "chronicle"),
        ("party", "Ctrl+Shift+P", "packet"),
    ],
)
def test_a_chat_gets_no_secret_whichever_copy_is_in_the_preview(gm, game, page, key, kind):
    game.put(Member("spy", Sheet("Lurker", 9), Vitals(health=9, hidden=True)))
    game.do(cmd.AddParty(HEROES))
    game.win("Asta")
    gm.open().window.show_screen(page)
    dialog = dialog_of(gm, key)
    dialog.kind.pick(kind)
    assert "Lurker" in to_text(dialog.printables[kind].build(Order(frozenset({"party"}))))
    QApplication.clipboard().setText("Lurker")
    assert "Lurker" not in copied(gm, dialog)
    assert dialog.message.text() == "Copied for the players, without your secrets."
    dialog.reject()


def test_a_screen_opens_the_dialog_on_a_printable(gm):
    gm.open().desk.window.open_print("fight", "players")
    dialog = gm.window.findChild(ReportDialog)
    assert "players' copy" in copied(gm, dialog)
    dialog.reject()


def test_with_no_printer_print_says_so_and_offers_a_pdf(gm, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("druzhina_gui.reports.dialog.QPrinterInfo.availablePrinterNames", list)
    monkeypatch.setattr(messages, "choose", lambda _, text, options: asked.append((text, options)) or 0)
    monkeypatch.setattr(files, "ask_where_to_save", lambda *_: tmp_path / "a.pdf")
    dialog = dialog_of(gm.open())
    gm.click(dialog.print_button)
    assert (asked[0][0][:24], asked[0][1]) == ("No printer is installed.", ["Save as PDF…"])
    assert "Prep sheet" in read((tmp_path / "a.pdf").read_bytes())[0]
    dialog.reject()


@pytest.mark.parametrize("suffix", [".pdf", ".html", ".md", ".txt"])
@pytest.mark.parametrize("percent", [0, 80])
def test_cancelling_leaves_the_old_file(tmp_path, suffix, percent):
    def progress(done, total):
        if 100 * done >= percent * total:
            raise Refusal(Reason.CANCELLED)

    folder = tmp_path / "out"
    folder.mkdir()
    (folder / f"a{suffix}").write_text("old")
    with refused(Reason.CANCELLED):
        write_report(Report("", "", (Prose(line("a")),) * 300), folder / f"a{suffix}", progress=progress)
    assert [path.read_text(encoding="utf-8") for path in folder.iterdir()] == ["old"]


def test_a_long_preview_is_cut_and_cancel_stops_a_save(gm, game, tmp_path, monkeypatch):
    game.do(cmd.Describe("Ford", "a\n" * 2200))
    dialog = dialog_of(gm.open())
    assert (dialog.preview.pageCount(), "shows pages 1–30 of 3" in dialog.message.text()) == (MOST_PREVIEWED, True)
    monkeypatch.setattr(files, "ask_where_to_save", lambda *_: tmp_path / "a.pdf")
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda bar: bar.value() > 80)
    gm.click(dialog.saves[".pdf"])
    assert (dialog.message.text()[:10], (tmp_path / "a.pdf").exists()) == ("Cancelled.", False)
    dialog.reject()


def test_the_command_line_prints_the_party(cli, party, tmp_path):
    command = ("--file", party.campaign.path, "party")
    assert cli(*command, "--out", tmp_path / "a.pdf") == ""
    assert len(read((tmp_path / "a.pdf").read_bytes())) == 3
    assert json.loads(cli(*command, "--json", "--out", tmp_path / "a.md"))["stash"] == {"rope": 3}
    assert "# Asta" in (tmp_path / "a.md").read_text(encoding="utf-8")
    assert ".pdf, .html" in cli(*command, "--out", tmp_path / "a.doc", fails=True)


def test_ctrl_s_saves_a_pdf_and_a_long_tick_is_whole(gm, game, tmp_path, monkeypatch):
    title = "The long night at the ford below the old mill"
    game.do(cmd.Describe(title, ""))
    monkeypatch.setattr(files, "ask_where_to_save", lambda *_: tmp_path / "a.pdf")
    dialog = dialog_of(gm.open(), "Ctrl+Shift+P")
    box = dialog.boxes[f"encounter{game.id}"]
    assert (box.text().split(), box.text().count("\n")) == (title.split(), 1)
    dialog.activateWindow()
    QApplication.processEvents()
    gm.press("Ctrl+S")
    assert (tmp_path / "a.pdf").exists()
    dialog.reject()


def test_a_boss_and_its_copy_share_a_stat_block_that_says_each_attack_once(game):
    source = f"Wyrm\nAC 15\nHP 68 (8d10 + 24)\nActions\nBite. {BITE}\nFumes. {FUMES}\n"
    game.use_app_dice()
    game.do(cmd.EditSide(FOES, {"ask_rolls": False}))
    game.do(cmd.Add(reading(source).sheets()[0], FOES, 2))
    game.do(cmd.Add(Sheet("Kobold", 5, notes="Bite. Only when cornered."), FOES, 2))
    game.do(cmd.Add(Sheet("Hound", 5, abilities=(Ability("Bite"),), notes="Bite. It never lets go."), FOES))
    game.edit("Wyrm 1", max_health=84, health=84)
    report = prep_sheet(game.state)
    for text in (to_text(report), to_markdown(report), to_html(report), *pages(report)):
        text = " ".join(text.split())
        counts = [text.count(one) for one in ("1d8", "8d10", "15-foot cone", "Bite: reach 5 ft.")]
        assert counts == [1, 1, 1, 1]
        assert (text.count("when cornered"), "never lets go" in text, "(5 per box)" in text) == (1, True, True)


def test_paper_says_what_wounds_do(party):
    rule = "Wounds give no penalty to rolls. Severities that add up to 7, or one wound of 5, leave a character dying."
    assert f"Moderate wound. {rule}" in to_text(party_report(party.campaign))
    party.do(cmd.AddParty(HEROES))
    party.rules(wound_penalty=3)
    assert "loses a die for each 3 of severity" in to_text(prep_sheet(party.state))


def test_the_packet_tells_of_heroes_who_are_not_the_partys_own(party):
    party.add("Asta", HEROES)
    party.add("Guide", HEROES)
    text = to_text(packet(party.campaign).build(Order(frozenset({f"encounter{party.id}"}))))
    assert "without its wounds and losses: Asta.\n" in text


@pytest.mark.parametrize(
    ("note", "printed"),
    [
        (BITE.replace("one target", "one prone creature"), "one prone creature"),
        (BITE.replace("1d8", "3d8"), "3d8"),
        ("When enraged, +5 to hit, 1d8+3 piercing damage.", "When enraged"),
        ("Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage.", "Bite: reach 5 ft."),
        (
            "Рукопашная атака оружием: +5 к попаданию, досягаемость 5 фт., одна цель. Попадание: 7 (1к8 + 3) урона.",
            "Bite: досягаемость 5 фт.",
        ),
    ],
)
def test_a_note_is_cut_only_if_it_says_no_more_than_its_attack(game, note, printed):
    game.add("Hound", abilities=(Ability("Bite", 5, "1d8+3"),), notes=f"Bite. {note}")
    assert printed in to_text(prep_sheet(game.state))


def test_a_heros_sheet_tells_a_pasted_attack_once(game):
    bite = Sheet("Hound", 9, kind="hero", abilities=(Ability("Bite", 5, "1d8+3"),), notes=f"Bite. {BITE}")
    game.put(Member("hound", bite, Vitals(health=9)))
    assert to_text(party_report(game.campaign)).count("1d8") == 1


@pytest.mark.parametrize("paper", paging.PAPERS)
def test_the_preview_settles_at_every_size(gm, paper):
    """Fitting a page to the width once called for a scroll bar, and fitting it beside that bar sent it away again."""
    gm.open().shell.preferences.paper = paper
    dialog = dialog_of(gm)
    view = dialog.preview.findChild(QGraphicsView)
    assert dialog.preview.pageCount() == 1
    refits = []

    def count():
        refits.append(None)
        if len(refits) > 20:  # Lets the test fail and not hang.
            dialog.preview.setZoomMode(QPrintPreviewWidget.ZoomMode.CustomZoom)

    dialog.preview.previewChanged.connect(count)
    for height in range(480, 700, 2):
        refits.clear()
        dialog.resize(700, height)
        for _ in range(25):
            QApplication.processEvents()
        assert len(refits) < 5, height
    assert view.verticalScrollBar().maximum() == 0  # The heights passed the one at which the page fits.
    dialog.reject()
