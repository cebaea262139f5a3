"""What went wrong under format 2 is put right by the upgrade.

Release 0.2 wrote the files in `mishaps/`. On laptop a, Asta has 10 "gem" and 5 "Gem". Two fights paid her 1,000 XP and
100 XP, and were exported; the first was taken back, and both were erased. Oleg joined as "Stranger", and Shade hidden.
"Ruby" has treasure with a blank count. An import moved "Bridge" forward, and was undone. Laptop b took a's export, which
cut "Ruby" short, and played "Bridge". Its last import moved that on, and brought "Tower" and an award of 7 XP.
"""

import shutil
from pathlib import Path

import pytest

from druzhina_core.campaign.changes import Rest, Undo
from druzhina_core.campaign.records import holdings
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Sheet
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.transfer.files import open_file
from druzhina_core.transfer.importing import import_archive

FOLDER = Path(__file__).parent / "mishaps"
THINGS = {"gem": 15, "gold": 10}


def upgraded(name):
    @pytest.fixture(name=name)
    def fixture(tmp_path):
        with Campaign(Path(shutil.copy(FOLDER / f"{name}.druzhina", tmp_path))) as campaign:
            yield campaign
            assert problems_of(campaign) == []

    return fixture


laptop_a, laptop_b = upgraded("a"), upgraded("b")


def take(campaign, name):
    return import_archive(campaign, open_file(FOLDER / name).archive).plan


def asta(campaign):
    return campaign.party.all()["asta"].earned_xp, holdings(campaign.party.all()["asta"])


def listed(campaign):
    return [(one.title, one.status, one.round) for one in campaign.listings()]


def test_stacks_join_and_treasure_with_a_blank_count_opens_whole_on_both(a, b):
    assert (asta(a), asta(b)) == ((150, THINGS), (157, THINGS))
    assert a.open(4).state == b.open(4).state
    assert (listed(b)[1], holdings(b.stash())) == (("Ruby", "finished", 1), {"ring": 2, "ruby": 1})


@pytest.mark.parametrize(("name", "erased"), [("before-erasing.json", 2), ("one-encounter.json", 1)])
def test_c8_a_fight_that_was_erased_stays_erased_and_pays_once_at_most(a, name, erased):
    before = listed(a)
    assert [one.topic for one in take(a, name).questions] == ["erased_here"] * erased
    assert (listed(a), asta(a)) == (before, (150, THINGS))


def test_c12_who_joined_in_secret_is_a_secret_and_an_old_reason_is_private(a):
    secrets = {one.sheet.name: (one.vitals.hidden, one.vitals.alias) for one in a.party.all().values()}
    assert secrets == {"Asta": (False, ""), "Oleg": (False, "Stranger"), "Shade": (True, "")}
    assert [one.public for one in a.journal.read() if one.reason] == [False]


def test_c8_an_undone_import_neither_travels_nor_keeps_the_fight_from_coming_again(a, b):
    assert (take(b, "a.druzhina").questions, take(a, "b.druzhina").questions) == ([], [])
    assert listed(a) == listed(b)
    assert listed(a)[2:] == [("Bridge", "running", 2), ("Tower", "prep", 0)]


def test_the_last_import_can_still_be_undone(b):
    b.do(Undo(b.journal.last_import().id))
    assert (listed(b)[2:], b.listings(trashed=True), asta(b)) == ([("Bridge", "running", 1)], [], (150, THINGS))


def test_the_payout_of_one_exported_encounter_takes_its_place_by_its_own_time(game):
    game.set_clock("2026-09-06T18:00+00:00")
    game.put(Member("asta", Sheet("Asta", 20, kind="hero"), Vitals(health=20)))
    game.campaign.do(Rest())
    take(game.campaign, "one-encounter.json")
    assert (game.wealth()["Asta"], game.member("Asta").vitals.health) == ((100, {"gold": 10}), 20)


def old_export(*journal):
    start = {"kind": "party", "id": "asta", "creates": True, "xp": 900}
    start["values"] = {"name": "Asta", "max_health": 20, "health": 20}
    return read_archive({"version": 2, "journal": [{"what": "add", "id": "0", "tick": 1, "lines": [start]}, *journal]})[
        0
    ]


@pytest.mark.parametrize("what", ["import", "write_off"])
def test_c10_what_both_laptops_did_before_the_upgrade_counts_once(game, what):
    line = {"kind": "party", "id": "asta", "xp": 300}
    for tick, key in enumerate("ab", 2):
        import_archive(game.campaign, old_export({"what": what, "id": key, "tick": tick, "lines": [line]}))
    assert game.wealth()["Asta"][0] == 1200
