"""Each folder holds what one format version stored: a campaign, its export, and what both must say.

The files are never regenerated. A new format version adds a folder.
"""

import hashlib
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from unittest.mock import ANY

import msgspec
import pytest

from druzhina_core.campaign.records import holdings
from druzhina_core.model import commands as cmd
from druzhina_core.model.apply import walk
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.events import Event
from druzhina_core.model.house_rules import CONDUCTS
from druzhina_core.model.party import EMPTY_SHELF, Stash
from druzhina_core.model.resources import STAMINA
from druzhina_core.play.attempt import attempt
from druzhina_core.play.journal import Answer, Draft
from druzhina_core.refusal import Reason
from druzhina_core.rules.base.questions import BattleNumbersPrompt, Question
from druzhina_core.storage import backups
from druzhina_core.storage.archive import read_archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.checking import problems_of
from druzhina_core.storage.upgrades import VERSION
from druzhina_core.transfer.exporting import archive_of
from druzhina_core.transfer.importing import import_archive
from druzhina_core.transfer.planning import Comparison
from make_release import FROZEN, asked, shapes
from staging import kinds_of

VERSIONS = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdigit())


RENAMED = {"attacks": "abilities", "condition": "vitals", "leans": "advantages"}


def rekeyed(key):
    """A recharge was known by its ability's place on the sheet. Release 2 has one such ability."""
    return key.replace("recharge:12:1:", "recharge:12:flame:")


def as_format_3_has_it(now, then):
    """Written apart from the upgrade, so that it checks it."""
    then = {key if key in now else RENAMED.get(key, key): value for key, value in then.items()}
    if str(then.get("key")).startswith("lean:"):
        then["key"] = f"advantage:{then['key'][5:]}"
    if then.get("command") == "strike":
        aimed = {"user": then.pop("attacker"), "ability": then.pop("weapon"), "targets": [then.pop("target")]}
        then |= {"command": "use", **aimed}
    if then.get("event") == "damaged" and "roll" in then:
        part = {"roll": then.pop("roll"), "percents": then.pop("percents"), "amount": then["amount"]}
        then |= {"parts": [part]} if part["roll"] else {}
    if "used" in then:
        then["used"] = sorted(then["used"])
    if "key" in then:
        then["key"] = rekeyed(then["key"])
    if "conducts" in then and now["conducts"] == plain(CONDUCTS):  # test_m13 tests where it is replaced.
        then = {key: value for key, value in then.items() if key not in ("conducts", "tiny_pool")}
    return then


def counted_as_before(now, most):
    """`now` with the stamina, uses and recharges of formats 1 and 2 read back from its resources."""
    if "spent" in now:
        spent = {one["name"]: one["amount"] for one in now["spent"]}
        stamina = (most or 0) - spent.pop(STAMINA, 0)
        return now | {"stamina": stamina, "used": sorted(Counter(spent).elements())}
    if "costs" in now:
        limit = now["limit"] or {"refill": "turn", "recharge": 0}
        uses = (
            {"uses": 0, "per": "fight"}
            if limit["refill"] == "turn"
            else {"uses": limit["maximum"], "per": limit["refill"]}
        )
        assert [one["name"] for one in now["costs"]] in ([], [STAMINA])
        return now | uses | {"cost": sum(one["amount"] for one in now["costs"]), "recharge": limit["recharge"]}
    if now.get("event") == "resource_spent" and now["name"] == STAMINA:
        return now | {
            "event": "stamina_spent",
            "cost": now["amount"],
            "left": ANY,
        }  # A test below follows what is left.
    if now.get("event") == "resource_spent" and now["amount"] == 1:
        return now | {"event": "use_spent"}
    return now | {"event": "recharge_rolled"} if now.get("event") == "resource_refilled" else now


def holds(now, then, maxima, most=None):
    """Later versions may add fields, but may not lose or change one."""
    if isinstance(then, dict):
        owner = then.get("id") if then.get("kind") == "party" else then.get("member")
        most = maxima.get(owner, most) if isinstance(owner, str) else most
        most = then.get("sheet", then).get("max_stamina", most)
        has_resources = then.get("event") in ("resource_spent", "resource_refilled") or "costs" in then
        now = now if has_resources else counted_as_before(now, most)
        then = as_format_3_has_it(now, then)
        if "tried" in then:  # A set that holds text has another order in every process.
            now, then = ({**one, "tried": sorted(one["tried"])} for one in (now, then))
        return all(key in now and holds(now[key], value, maxima, most) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(holds(*pair, maxima, most) for pair in zip(now, then, strict=True))
    return now == then


def plain(value):
    return json.loads(msgspec.json.encode(value))


def test_the_present_version_has_its_folder():
    assert int(VERSIONS[-1].name) == VERSION


@pytest.mark.parametrize("version", FROZEN)
def test_a_released_versions_files_never_change(version):
    files = sorted((Path(__file__).parent / version).glob("[!.]*"))
    assert hashlib.sha256(b"".join(one.read_bytes() for one in files)).hexdigest() == FROZEN[version]


def stored(folder, name):
    return json.loads((folder / name).read_bytes())


@pytest.fixture(
    params=[(folder, source) for folder in VERSIONS for source in ("campaign.druzhina", "export.json")],
    ids=lambda pair: f"{pair[0].name}-{pair[1]}",
)
def opened(request, tmp_path):
    folder, source = request.param
    if source == "campaign.druzhina":
        shutil.copy(folder / source, tmp_path)
    with Campaign(tmp_path / "campaign.druzhina") as campaign:
        if source == "export.json":
            import_archive(campaign, read_archive(stored(folder, source))[0], "skip")
        yield folder, campaign


def test_what_a_version_stored_opens_whole(opened):
    folder, campaign = opened
    exported = stored(folder, "export.json")
    del exported["version"]
    if folder.name == "1":  # These two became entries of the journal, and the tests below follow them there.
        exported["settings"] = {
            key: value
            for key, value in exported["settings"].items()
            if key.partition(":")[0] not in ("receipt", "starter_library")
        }
    maxima = {key: one.sheet.max_stamina for key, one in campaign.party.all().items()}
    assert holds(plain(archive_of(campaign)), exported, maxima)
    for encounter, state in stored(folder, "states.json").items():
        assert holds(plain(campaign.open(int(encounter)).state), state, maxima)
    assert problems_of(campaign) == []


def test_each_spending_of_stamina_leaves_what_it_left_then(opened):
    folder, campaign = opened
    for one in stored(folder, "export.json")["encounters"]:
        then = (event for entry in one["entries"] for event in entry["events"])
        now = walk(Encounter(), (event for entry in campaign.open(one["id"]).history.entries for event in entry.events))
        for old, (event, _, after) in zip(then, now, strict=True):
            if old["event"] == "stamina_spent":
                assert after.combatants[event.who].stamina == old["left"]


def test_a_versions_export_adds_nothing_to_its_own_campaign(opened):
    folder, campaign = opened
    done = import_archive(campaign, read_archive(stored(folder, "export.json"))[0], "replace")
    assert (done.entry, done.plan.questions) == (None, [])


def test_stored_answers_are_still_found_by_their_keys_and_options(opened):
    folder, campaign = opened
    for encounter, question in stored(folder, "questions.json").items() if folder.name != "1" else ():
        assert asked(campaign.open(int(encounter)).question) == [
            [kind, rekeyed(key), *options] for kind, key, *options in question
        ]
    for listing in campaign.listings():
        history = campaign.open(listing.id).history
        for position, step in enumerate(history.entries):
            if step.move == "step" and not isinstance(step.command, cmd.AddParty | cmd.DrawItems | cmd.ApplyResults):
                again = attempt(history.state_at(position), EMPTY_SHELF, Draft(step.command, 0, step.answers), None)
                answers = step.answers
                if isinstance(again.question, BattleNumbersPrompt) and int(folder.name) < 3:  # M15: Enter confirms.
                    answers = (*answers, Answer(again.question.key))
                    again = attempt(history.state_at(position), EMPTY_SHELF, Draft(step.command, 0, answers), None)
                assert (again.question, set(again.used) - set(answers)) == (None, set())


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
def test_a_versions_backup_is_restored_with_its_open_questions(folder, tmp_path):
    def contents(path):
        with Campaign(path) as campaign:
            sessions = [campaign.open(one.id) for one in campaign.listings()]
            return campaign.party.all(), [(one.state, one.question) for one in sessions]

    restored = tmp_path / "restored.druzhina"
    Campaign(restored).close()
    backups.folder_of(restored).mkdir(exist_ok=True)
    backups.restore(restored, Path(shutil.copy(folder / "campaign.druzhina", backups.folder_of(restored))))
    party, encounters = contents(restored)
    assert any(question for _, question in encounters)
    assert (party, encounters) == contents(Path(shutil.copy(folder / "campaign.druzhina", tmp_path)))


def test_the_present_fixture_holds_every_command_event_and_question():
    entries = [entry for one in stored(VERSIONS[-1], "export.json")["encounters"] for entry in one["entries"]]
    for base, tags in (
        (cmd.Command, {entry["command"]["command"] for entry in entries}),
        (Event, {event["event"] for entry in entries for event in entry["events"]}),
    ):
        assert tags == {kind.__struct_config__.tag for kind in base.__subclasses__()}
    kinds = {one[0] for question in stored(VERSIONS[-1], "questions.json").values() for one in question}
    assert kinds == {kind.__name__ for kind in kinds_of(Question)} - {"RollSheet", "Stuck"}


@pytest.fixture
def first(tmp_path):
    return Path(shutil.copy(VERSIONS[0] / "campaign.druzhina", tmp_path))


def test_an_upgrade_is_backed_up_invents_no_times_and_keeps_old_payouts_reversible(first):
    with Campaign(first) as campaign:
        (backup,) = backups.backups_of(first)
        assert backups.contents_of(backup.path)["encounters"] == 7
        session, party = campaign.open(5), campaign.party.all()
        assert {entry.at for entry in (*session.history.entries, *campaign.journal.read())} == {None}
        assert campaign.journal.has("starter")
        session.do(cmd.TakeBackResults())
        # The prepared encounter still refers to them, and 5 XP were added by hand.
        assert ([one.earned_xp for one in campaign.party.all().values()], campaign.stash()) == ([5, 0, 0, 0], Stash())
        session.undo()
        assert campaign.party.all() == party


def test_a_failed_upgrade_and_a_mere_reading_leave_the_file_as_it_was(first, monkeypatch):
    before = first.read_bytes()
    with Campaign(first, upgrade=False) as campaign:
        assert len(campaign.party.all()) == 4
    monkeypatch.setattr("druzhina_core.storage.settings.Settings.set", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Campaign(first)
    assert first.read_bytes() == before


def test_damage_in_an_old_file_costs_only_what_is_damaged(first):
    with closing(sqlite3.connect(first)) as connection, connection:
        connection.execute("UPDATE journal SET entry = '{' WHERE encounter = 1 AND position = 20")
        connection.execute("UPDATE library SET body = '{' WHERE id = 'starter-3' AND kind = 'bestiary'")
    with Campaign(first) as campaign:
        assert [damage.reason for damage in campaign.upgrade_damage] == [
            Reason.ENCOUNTER_DAMAGED,
            Reason.RECORD_DAMAGED,
        ]
        assert (campaign.open(1).head, len(campaign.encounters.set_aside(1))) == (20, 45)
        assert (len(campaign.bestiary.all()), len(campaign.encounters.set_aside(None))) == (23, 1)


def test_the_stored_shapes_change_only_with_the_version():
    """Otherwise an earlier release would drop a new field, or call a new event damage, where it should say "too new"."""
    assert shapes() == json.loads((VERSIONS[-1] / "shapes.json").read_bytes())


def wealth(campaign):
    return [one.earned_xp for one in campaign.party.all().values()], holdings(campaign.stash())


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM encounters WHERE id IN (1, 5)",
        "UPDATE journal SET entry = '{' WHERE encounter = 5 AND position = 9",
        "UPDATE library SET body = replace(body, '1d', '1f') WHERE kind = 'party'",
    ],
)
def test_an_old_campaign_keeps_its_wealth_through_erasing_damage_and_its_own_older_export(first, change):
    with Campaign(first, upgrade=False) as campaign:
        before = wealth(campaign)
    with closing(sqlite3.connect(first)) as connection, connection:
        connection.execute(change)
    with Campaign(first) as campaign:
        assert wealth(campaign) == before
        import_archive(campaign, read_archive(stored(VERSIONS[0], "export.json"))[0], "skip")
        assert wealth(campaign) == before


@pytest.mark.parametrize(("way", "gems"), [("skip", None), ("replace", 3)])
def test_a_later_format_1_export_of_the_same_stash_is_a_conflict(first, way, gems):
    later = stored(VERSIONS[0], "export.json")
    later["settings"]["stash"].append({"name": "gem", "count": 3})
    with Campaign(first) as campaign:
        _, before = wealth(campaign)
        assert Comparison(campaign, read_archive(later)[0]).conflicts() == [""]
        import_archive(campaign, read_archive(later)[0], way)
        assert wealth(campaign)[1] == {**before, **({"gem": gems} if gems else {})}
