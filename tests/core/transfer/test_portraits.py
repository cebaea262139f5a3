"""Portraits in the campaign's file, and on their way to another laptop. The core never looks inside one."""

import msgspec
import pytest

from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.refusal import Reason
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.storage.portraits import MOST_BYTES, digest_of
from druzhina_core.transfer.exporting import archive_of
from druzhina_core.transfer.files import open_file
from druzhina_core.transfer.importing import import_archive

ORC, WOLF, UNUSED = b"\xfforc", b"\x00wolf", b"unused"


@pytest.fixture
def faces(game):
    orc, wolf, _, _ = map(game.campaign.portraits.add, (ORC, WOLF, UNUSED, ORC))
    game.add("Orc", portrait=orc)
    game.put(Creature("wolf", Sheet("Wolf", 9, portrait=wolf)))
    return game


@pytest.fixture
def other(tmp_path):
    with Campaign(tmp_path / "other.druzhina") as campaign:
        yield campaign


def stored(campaign):
    return sorted(picture for (picture,) in campaign.database.raw.execute("SELECT picture FROM portraits"))


def test_a_picture_is_stored_once_and_only_those_in_use_travel(faces, other):
    assert stored(faces.campaign) == sorted([ORC, WOLF, UNUSED])
    assert list(faces.exported(faces.id).portraits.values()) == [ORC]
    import_archive(other, faces.exported())
    assert stored(other) == [WOLF, ORC]


def test_a_campaigns_own_file_brings_its_portraits(faces, other):
    import_archive(other, open_file(faces.campaign.path).archive)
    assert stored(other) == [WOLF, ORC]


def test_a_portrait_that_an_undone_step_names_travels_for_the_redo(faces):
    faces.edit("Orc", portrait=digest_of(UNUSED))
    faces.session.undo()
    assert UNUSED in faces.exported(faces.id).portraits.values()


@pytest.mark.parametrize("bad", [b"other bytes", "not Base64!", 7, None])
def test_a_bad_portrait_in_an_export_costs_only_itself_and_a_good_export_mends_it(faces, other, bad):
    export = msgspec.to_builtins(archive_of(faces.campaign))
    huge = bytes(MOST_BYTES + 1)
    export["portraits"] |= {digest_of(ORC): bad, digest_of(huge): huge, digest_of(UNUSED): UNUSED}
    archive, (damage,) = read_archive(msgspec.json.decode(msgspec.json.encode(export)))
    import_archive(other, archive)
    assert (damage.reason, damage.details, stored(other)) == (Reason.PORTRAITS_DAMAGED, {"count": 2}, [WOLF])
    import_archive(other, faces.exported())
    assert stored(other) == [WOLF, ORC]


def test_a_damaged_portrait_is_reported_and_the_same_picture_mends_it(faces):
    campaign, omitted = faces.campaign, []
    campaign.database.raw.execute("UPDATE portraits SET picture = 'text' WHERE digest = ?", (digest_of(ORC),))
    assert list(archive_of(campaign, None, omitted).portraits.values()) == [WOLF]
    assert [one.reason for one in (*problems_of(campaign), *omitted)] == [Reason.PORTRAITS_DAMAGED] * 2
    campaign.portraits.add(ORC)
    assert problems_of(campaign) == []


def test_the_mirror_keeps_a_portrait_when_the_file_is_overwritten(game):
    game.campaign.database.watch()
    digest = game.campaign.portraits.add(ORC)
    game.campaign.path.write_bytes(b"gone")
    assert game.campaign.portraits.get(digest) == ORC
