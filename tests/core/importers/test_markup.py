import pytest

from druzhina_core.importers.prose.markup import lines_of, plain_text, without_html
from druzhina_core.importers.text import unmarked


@pytest.mark.parametrize(
    ("marked", "bare"),
    [
        ("**Imp** of _the_ `bog`", "Imp of the bog"),
        ("[Imp](imp.md), [[Bats/Bat|Bat]], ==Rat==", "Imp, Bat, Rat"),
        ('<b>Imp</b> &amp; <span class="a">Bat</span>', "Imp & Bat"),
        ("1d6*2 or (1d4+1)*3", "1d6*2 or (1d4+1)*3"),
        ("orc_war_chief <Boss> [2]", "orc_war_chief <Boss> [2]"),
    ],
)
def test_a_cell_loses_its_marks_and_keeps_its_arithmetic(marked, bare):
    assert unmarked(marked) == bare


def test_a_page_keeps_its_headings_and_bold_names_and_loses_what_is_unseen():
    page = "<title>Wiki</title><!-- <p>old</p> --><h2>Imp</h2><p><b>Bite.</b> 1d4&nbsp;+ 1<script>a<b</script></p>"
    assert [(line.text, line.heading, line.bold) for line in lines_of(page)] == [
        ("Imp", True, ""),
        ("Bite. 1d4 + 1", False, "Bite."),
    ]
    assert without_html(page).split() == ["Imp", "Bite.", "1d4", "+", "1"]


def test_text_that_only_looks_like_html_stays():
    assert (
        plain_text("If HP<max, it eats salt&notes.\n> Then it flees.")
        == "If HP<max, it eats salt&notes. Then it flees."
    )


def test_prose_loses_links_pictures_and_emphasis_that_a_line_broke():
    assert plain_text("![](a.png)*Melee\nAttack:* [prone](rules.md) ![[imp.png]]") == "Melee Attack: prone"
