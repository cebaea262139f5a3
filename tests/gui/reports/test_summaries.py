import re
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from shutil import copy

import pytest

from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_core.model.house_rules import CONDUCTS, WOUND_TABLE, HouseRules
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.fight.ending import proposed_ending
from druzhina_core.storage.campaign import Campaign
from druzhina_gui import i18n
from druzhina_gui.examples.install import add_examples
from druzhina_gui.narration.labels.dates import word_day, word_span
from druzhina_gui.narration.pieces import plain
from druzhina_gui.reports.house_rules import differences
from druzhina_gui.reports.model import Grid, Report
from druzhina_gui.reports.pages import lay_out, paper_layout
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from fighting import played
from places import RELEASES
from playing import FOES, HEROES

EVENING = datetime(2026, 12, 19, 23, 30, tzinfo=timezone(timedelta(hours=-8)))


def told(game, **options):
    return to_text(summary(game.session, **options))


def test_days_and_spans_in_both_languages():
    assert EVENING.astimezone(UTC).day == 20
    assert [word_day(EVENING), *map(word_span, (5, 3590, 4500))] == ["19 December 2026", "1 min", "1 h", "1 h 15 min"]
    i18n.set_language("ru")
    assert (word_day(EVENING), word_span(4500)) == ("19 декабря 2026", "1 ч 15 мин")


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (timedelta(minutes=50), "19 December 2026 · 50 min"),
        (timedelta(days=7), "19 December 2026 – 26 December 2026"),
    ],
)
def test_a_summary_is_dated_by_its_play_and_not_by_its_preparation_or_results(game, later, expected):
    def at(moment):
        game.session.clock = lambda: moment

    at(EVENING - timedelta(days=3))
    game.add("Asta", HEROES)
    assert summary(game.session).subtitle == ""
    at(EVENING)
    game.start(Asta=15, Orc=5)
    at(EVENING + later)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    at(EVENING + timedelta(days=30))
    game.do(cmd.SetAward(10))
    assert summary(game.session).subtitle == expected


def test_play_of_format_1_has_no_date(tmp_path):
    path = Path(copy(RELEASES / "1" / "campaign.druzhina", tmp_path))
    with Campaign(path, upgrade=False) as campaign:
        subtitles = [summary(campaign.open(one.id)).subtitle for one in campaign.listings() if one.status != "prep"]
    assert subtitles
    assert not re.search(r"\d{4}|min", " ".join(subtitles))


def won(game, dead):
    game.use_app_dice()
    game.do(cmd.StartFight())
    while game.question:
        game.session.roll()
    game.do(cmd.ChangeHealth(game.ids(*dead)), 99)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))


def test_identical_foes_share_a_row_in_the_roster_and_in_the_xp_table(game):
    game.add("Guard", HEROES, count=2)
    game.add("Asta", HEROES, kind="hero")
    game.add("Orc", health=10, count=6, xp_value=10)
    game.edit("Orc 6", xp_value=70)
    won(game, ["Orc 1", "Orc 2", "Orc 4", "Orc 6"])
    text = told(game)
    for row in (
        "• Guard 2 — Health",
        "• Orc ×3 (1–2, 4) — Status: dead; Health: 0 / 30; Taken: 30",
        "• Orc ×2 (3, 5) — Status: active; Health: 20 / 20",
        "• Orc 6 — Status: dead",
        "• Orc ×3 — Lvl: 1; XP: 30; Guard ×2 (1), each: not a hero; Asta (1): 30",
        "• Orc 6 — Lvl: 1; XP: 70;",
    ):
        assert row in text
    assert "• Orc ×4 (1–2, 4, 6) — Status: dead" in told(game, for_players=True)  # A worth is the GM's secret.


def test_many_winners_are_listed_instead_of_crossed_with_the_victims(game):
    game.do(cmd.Add(Sheet("Hero", 9, kind="hero"), HEROES, names=tuple("ABCDEFGH")))
    game.edit("H", level=5)
    game.add("Orc", count=2, xp_value=36)
    won(game, ["Orc 1", "Orc 2"])
    text = told(game)
    assert "• Orc ×2 — Lvl: 1; XP: 72; Shared among: 7; To each: ≈10.29" in text
    assert "• G — Lvl: 1; Kind: hero; To each: 10\n• H — Lvl: 5; Kind: hero; To each: 0\n" in text


def test_each_duel_has_its_chart_and_the_battle_its_heading_after_one(field):
    for hero, foe in (("Asta", "Chief"), ("Bor", "Shaman")):
        field.do(cmd.StartDuel(field.ids(hero, foe)), 15, 5)
        field.hurt(hero, len(hero))
        field.hurt(foe, 99)
        field.do(cmd.EndDuel(proposed_ending(field.state)))
    field.hurt("Vera", 2)
    text = told(field, with_log=True)
    assert "Duel 1:\nAsta — Chief\n• Heroes: 30 → 26\n• Foes: 30 → 0\n" in text
    assert "Duel 2:\nBor — Shaman\n• Heroes: 30 → 27\n• Foes: 30 → 0\n" in text
    assert "Battle turn 1, continued:\nVera: damage 2" in text
    assert "• Heroes: 30 → 26\n\nDuel 2" in told(field, for_players=True)


def test_house_rules_print_only_where_they_differ_and_matter(game):
    game.add("Orc", FOES)
    game.rules(fatal_wound=4)
    assert "House rules" not in told(game) + to_text(prep_sheet(game.state))
    game.rules(initiative_die=100)
    for text in (told(game), to_text(prep_sheet(game.state))):
        assert text.endswith("House rules:\n• Sides of the initiative die — At this table: 100; By default: 20\n")


@pytest.mark.parametrize("field", HouseRules.__struct_fields__)
def test_every_changed_rule_has_its_row(field):
    usual = getattr(HouseRules(), field)
    others = {
        "conducts": CONDUCTS[:3],
        "wound_table": WOUND_TABLE[1:],
        "locations": ("tail",) * 6,
        "level_xp": (100,),
        "stamina_label": "Breath",
        "hero_at_zero": "dead",
        "others_at_zero": "dying",
        "reaction_returns": "round",
        "parry_against": "die",
        "dying_clock": "rolls",
        "hold_skill": "Will",
    }
    other = others.get(field) or (not usual if isinstance(usual, bool) else usual + 1)
    needs = {
        "dying_rounds": {"dying_clock": "rounds"},
        "dying_difficulty": {"dying_clock": "rolls"},
        "hold_skill": {"hold_check": 10},
    }.get(field, {})
    rules = HouseRules(**{field: other}, **needs)
    assert to_text(Report("", "", tuple(differences(rules, party=True)))).count("•") == 1 + len(needs)
    assert not needs or not differences(HouseRules(**{field: other}))


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_an_ordinary_fight_fits_one_page_with_its_story_chart_and_xp(qapp, language):
    i18n.set_language(language)
    for seed in (14, 31):
        report = summary(played(seed))
        assert {"Outcome", "Story", "Chart"} <= {type(block).__name__ for block in report.blocks}
        assert i18n.tr("For whom") in [block.titles[0] for block in report.blocks if isinstance(block, Grid)]
        assert len(lay_out(report, paper_layout("Letter"))) == 1


@pytest.mark.parametrize("for_players", [False, True])
def test_no_example_prints_an_empty_column_or_row(game, for_players):
    for key, encounter in add_examples(game.campaign).ids.items():
        report = summary(game.campaign.open(encounter), for_players=for_players)
        for table in (block for block in report.blocks if isinstance(block, Grid)):
            cells = [[plain(cell).strip("–") for cell in row] for row in table.rows]
            assert all(map(any, zip(*cells, strict=True))), (key, table.titles)
        assert key != "battle" or "Dealt" not in to_text(report)


def test_a_fight_of_three_rounds_has_its_chart(game):
    game.start(Asta=15, Orc=5)
    for damage in (3, 4):
        assert "→" not in told(game)
        game.hurt("Asta", damage)
        game.next(2)
    game.edit("Orc", status="fled")
    assert "• Heroes: 30 → 27 → 23 → 23\n• Foes: 30 → 30 → 30 → 0\n" in told(game)
