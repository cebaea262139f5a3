"""A campaign that was made with 24 starter creatures gets the later ones."""

import shutil
from collections import Counter
from contextlib import closing

import pytest

from druzhina_core.campaign.changes import AddStarters, Discard, Edit, Erase
from druzhina_core.campaign.plans import new_id
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.transfer.importing import import_archive
from druzhina_gui import i18n
from druzhina_gui.examples.starter import install_starter, starter_sheets
from playing import Game

EARLIER = 24


def made_earlier(game):
    game.campaign.do(AddStarters(tuple(Creature(new_id(), sheet) for sheet in starter_sheets()[:EARLIER])))
    return game.campaign


def names(campaign):
    return Counter(one.sheet.name for one in campaign.bestiary.all().values())


def key(campaign, name):
    return next(("bestiary", one.id) for one in campaign.bestiary.all().values() if one.sheet.name == name)


def test_it_gets_them_once_in_its_own_language_and_nothing_that_the_gm_has_or_removed(game):
    i18n.set_language("ru")
    campaign, whole = made_earlier(game), starter_sheets()
    game.put(Creature("own", Sheet("Рысь", 99)), Creature("gone", Sheet("Мавка", 9)))
    campaign.do(Discard((key(campaign, "Волк"), key(campaign, "Мавка"))))
    i18n.set_language("en")
    install_starter(campaign)
    wanted = [one for one in whole if one.name not in ("Волк", "Мавка", "Рысь")]
    assert [one.sheet for one in campaign.bestiary.all().values() if one.id != "own"] == wanted
    campaign.do(Erase((key(campaign, "Водяной"),)))
    install_starter(campaign)
    assert ("Водяной" in names(campaign), names(campaign).total()) == (False, 47)


def test_a_bestiary_that_was_cleared_of_starters_stays_so(game):
    campaign = made_earlier(game)
    campaign.do(Discard(tuple(("bestiary", one) for one in campaign.bestiary.all())))
    install_starter(campaign)
    assert names(campaign) == {}


@pytest.mark.parametrize("shared_by", ["file", "export"])
def test_two_laptops_that_each_got_them_merge_with_no_double_no_question_and_none_back(game, tmp_path, shared_by):
    ours, path = made_earlier(game), tmp_path / "other.druzhina"
    if shared_by == "file":
        shutil.copy(ours.path, path)
    other = Game(path)
    with closing(other.campaign) as theirs:
        if shared_by == "export":
            import_archive(made_earlier(other), game.exported(), "skip")
        install_starter(ours)
        ours.do(Discard((key(ours, "Lynx"),)))
        ours.do(Erase((key(ours, "Mavka"),)))
        ours.do(Edit(*key(ours, "Poacher"), {"name": "Trapper"}))
        install_starter(theirs)
        theirs.do(Edit(*key(theirs, "Voivode"), {"defence": 25}))
        for into, source in ((ours, other), (theirs, game)):
            plan = import_archive(into, source.exported(), "skip").plan
            assert (plan.skipped, [kind for kind, _ in plan.records if kind == "bestiary"]) == ([], [])
        assert ours.bestiary.all() == theirs.bestiary.all()
        wanted = {one.name for one in starter_sheets()} - {"Lynx", "Mavka", "Poacher"} | {"Trapper"}
        assert (names(ours), ours.library.get(key(ours, "Voivode")).sheet.defence) == (Counter(wanted), 25)


def test_two_campaigns_of_their_own_merge_with_no_double(game, tmp_path):
    other = Game(tmp_path / "other.druzhina")
    with closing(other.campaign):
        for one in (game, other):
            install_starter(made_earlier(one))
        assert game.campaign.bestiary.all().keys().isdisjoint(other.campaign.bestiary.all())
        import_archive(game.campaign, other.exported(), "skip")
        assert names(game.campaign) == Counter(one.name for one in starter_sheets())
