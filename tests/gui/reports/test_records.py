"""A hero's record, on the pages and on paper."""

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.encounter import Ending
from druzhina_gui import i18n
from druzhina_gui.narration.pieces import plain
from druzhina_gui.reports.chronicle import chronicle_report
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.text import to_text
from playing import HEROES


def settle(game, *fates):
    game.rules(rewards=False)
    game.do(cmd.EndFight(Ending("ruling")), *fates)
    game.do(cmd.ApplyResults())


@pytest.fixture
def fought(game):
    game.add("Asta", HEROES, kind="hero")
    game.add("Bor", HEROES, kind="hero")
    game.add("Vampire", health=8)
    game.start(Asta=20, Bor=15, Vampire=5)
    return game


def sheet_of(game, name, **copy):
    return next(to_text(one) for one in party_report(game.campaign, **copy).parts if one.title == name)


def shown(paragraphs):
    return [plain(one.line) for one in paragraphs.blocks]


def test_the_chronicle_and_the_partys_page_show_it_and_follow_a_take_back(gm, fought):
    fought.strike("Asta", "Vampire", 15, 9)
    settle(fought)
    own = ["1 fight, 1 foe felled", "Best blow: 9, sword → Vampire (Ford)"]
    gm.open().window.commands.trigger("page_chronicle")
    chronicle = gm.window.screen_shown
    assert shown(chronicle.present.record) == ["Most foes felled: 1 — Asta", "Best blow: 9 — Asta"]
    gm.click(chronicle.hero)
    gm.pick("Asta")
    assert shown(chronicle.present.record) == own
    gm.window.commands.trigger("page_party")
    assert shown(gm.window.screen_shown.blocks.cards[fought.member("Asta").id].body)[-2:] == own
    gm.desk.open(fought.id)
    gm.desk.do(cmd.TakeBackResults())
    gm.window.commands.trigger("page_chronicle")
    assert not chronicle.present.record.isVisible()


def test_paper_has_it_with_no_column_of_noughts(fought):
    fought.strike("Asta", "Vampire", 15, 9)
    settle(fought)
    asta = fought.member("Asta").id
    for report in (party_report(fought.campaign, with_sheets=False), chronicle_report(fought.campaign)):
        text = to_text(report)
        assert "9, sword → Vampire (Ford)" in text
        assert "Foes felled" in text
        assert "Times down" not in text
    assert "1 fight, 1 foe felled" in to_text(chronicle_report(fought.campaign, hero=asta))
    assert "Best blow" not in sheet_of(fought, "Bor")
    with i18n.speaking("ru"):
        assert "1 бой, 1 враг повержен" in sheet_of(fought, "Asta")


def test_the_players_copy_has_the_name_that_they_know_and_the_corrected_figure(fought):
    fought.edit("Vampire", alias="Pale guest")
    fought.strike("Asta", "Vampire", 15, 7)
    fought.correct(fought.session.head - 1, 4)
    settle(fought)
    assert "Best blow: 4, sword → Vampire" in sheet_of(fought, "Asta")
    assert "Best blow: 4, sword → Pale guest" in sheet_of(fought, "Asta", for_players=True)


@pytest.mark.parametrize("unseen", ["Asta", "Vampire"])
def test_a_blow_by_or_at_someone_hidden_stays_out_of_the_players_copy_after_the_reveal(fought, unseen):
    fought.edit(unseen, hidden=True)
    fought.do(cmd.ChangeHealth(fought.ids("Vampire"), by=fought["Asta"].id), 9)
    fought.edit(unseen, hidden=False)
    settle(fought)
    assert "1 foe felled" in sheet_of(fought, "Asta")
    theirs = sheet_of(fought, "Asta", for_players=True)
    assert ("1 fight" in theirs, "felled" in theirs, "Best blow" in theirs) == (True, False, False)


def test_a_hidden_bodyguard_dies_unnamed_and_a_disguised_one_under_their_alias(battle):
    for name in ("Spy", "Prince"):
        battle.add(name, HEROES)
    battle.do(cmd.AddBodyguards(battle["Gotem"].id, ("Zhdan", "Spy", "Prince")))
    battle.edit("Spy", hidden=True)
    battle.edit("Prince", alias="Page")
    battle.answer("1112222", *(str(one.id) for one in battle["Gotem"].bodyguards))
    settle(battle, 5, 5, 6)
    assert "Fallen bodyguards: Zhdan, Spy, Prince (Ford)" in sheet_of(battle, "Gotem")
    assert "Fallen bodyguards: Zhdan, Page (Ford)" in sheet_of(battle, "Gotem", for_players=True)


def test_one_who_is_hidden_since_has_no_record_for_the_players(fought):
    fought.strike("Asta", "Vampire", 15, 9)
    settle(fought)
    fought.campaign.do(ask.Edit("party", fought.member("Asta").id, {"hidden": True}))
    for report in (party_report, chronicle_report):
        assert "sword →" not in to_text(report(fought.campaign, for_players=True))
