"""Each folder holds what one format version stored: a campaign, its export, and what both must say.

The files are never regenerated. A new format version adds a folder.
"""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from druzhina_core.storage import archive, schema
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.importing import Imported, import_archive
from druzhina_core.storage.ledger import Receipt

VERSIONS = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdigit())


def holds(now, then):
    """Later versions may add fields, but may not lose or change one."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def plain(value):
    return json.loads(msgspec.json.encode(value))


def test_the_present_version_has_its_folder():
    assert int(VERSIONS[-1].name) == schema.FORMAT_VERSION == archive.VERSION


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("source", ["campaign.druzhina", "export.json"])
def test_what_a_version_stored_opens_whole(folder, source, tmp_path):
    exported, states = (json.loads((folder / name).read_bytes()) for name in ("export.json", "states.json"))
    if source == "campaign.druzhina":
        shutil.copy(folder / source, tmp_path)
    with Campaign(tmp_path / "campaign.druzhina") as campaign:
        if source == "export.json":
            import_archive(campaign, archive.read_archive(exported), "skip")
        assert holds(
            plain(archive.archive_of(campaign)), {key: value for key, value in exported.items() if key != "version"}
        )
        for encounter, state in states.items():
            assert holds(plain(campaign.open(int(encounter)).state), state)


def shapes():
    """Every stored tag, field and literal."""

    def bare(schema):
        if isinstance(schema, list):
            return [bare(one) for one in schema]
        if isinstance(schema, dict):
            return {
                key: bare(value)
                for key, value in schema.items()
                if not (key == "description" and isinstance(value, str))
            }
        return schema

    return plain(bare(msgspec.json.schema_components([archive.Archive, Receipt, Imported])[1]))


def test_the_stored_shapes_change_only_with_the_version():
    """Otherwise an earlier release would drop a new field, or call a new event damage, where it should say "too new"."""
    assert shapes() == json.loads((VERSIONS[-1] / "shapes.json").read_bytes())
