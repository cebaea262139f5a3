"""How what an archive holds relates to what the campaign has. Nothing is written here."""

from collections import Counter
from collections.abc import Hashable
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec.structs import replace
from sqlalchemy import Row, select

from druzhina_core.campaign.entries import CampaignEntry, folded
from druzhina_core.campaign.records import KINDS, Record, key_of, record_name, record_of
from druzhina_core.model.party import LootRow, Member
from druzhina_core.model.sheet import fold
from druzhina_core.play.journal import played
from druzhina_core.storage.archive import Archive, Filed, FiledEncounter
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.encounters import Stored, standing_of
from druzhina_core.storage.schema import campaign_entries, encounters

# From the closest match down.
Relation: TypeAlias = Literal["same", "behind", "ahead", "undone", "diverged", "new"]


class Arrival(NamedTuple):
    """A record whose history this campaign does not share."""

    record: Record
    in_journal: bool  # The archive's journal creates it. Otherwise the import must.
    trashed: bool
    twin: Record | None
    outcome: Literal["new", "conflict", "ours", "theirs"]  # The last two need no question.


class Version(NamedTuple):
    filed: FiledEncounter
    relation: Relation  # Theirs to ours.
    twin: Row[Any] | None
    alone: bool = True  # Neither side has another version of this fight.


class Comparison(NamedTuple):
    entries: list[CampaignEntry]  # Those that the campaign lacks.
    arrivals: list[Arrival]
    versions: list[Version]
    # By entry: how another opening of this campaign's own stash, from format 1, differs from ours.
    stashes: dict[str, dict[str, int]]

    def conflicts(self) -> list[str]:
        """Their names. The house rules and the stash have none."""
        records = [record_name(one.twin) for one in self.arrivals if one.twin and one.outcome == "conflict"]
        return (
            records
            + [""] * any(self.stashes.values())
            + [one.filed.title for one in self.versions if one.relation == "diverged"]
        )


def compare(campaign: Campaign, archive: Archive) -> Comparison:
    with campaign.database.transaction(write=False):
        lacking = campaign.journal.lacking(archive.journal)
        return Comparison(
            lacking, _arrivals(campaign, archive, lacking), _versions(campaign, archive), _stashes(campaign, lacking)
        )


def _stashes(campaign: Campaign, lacking: list[CampaignEntry]) -> dict[str, dict[str, int]]:
    differences = {}
    for theirs in (entry for entry in lacking if entry.what == "opening" and entry.target):
        openings = campaign.journal.read(
            campaign_entries.c.what == "opening", campaign_entries.c.target != "", campaign_entries.c.counts
        )
        if ours := [one for one in openings if set(one.target.split()) & set(theirs.target.split())]:
            counts: Counter[str] = Counter()
            for entry in (theirs, *ours):
                for line in entry.lines:
                    (counts.update if entry is theirs else counts.subtract)(line.items)
            differences[theirs.id] = {name: count for name, count in counts.items() if count}
    return differences


def _likeness(record: Record) -> Hashable:
    return type(record), fold(record_name(record)), record.level if isinstance(record, LootRow) else None


def _arrivals(campaign: Campaign, archive: Archive, lacking: list[CampaignEntry]) -> list[Arrival]:
    """Namesakes are paired off in order."""
    created = {line.key for entry in archive.journal for line in entry.lines if line.creates}
    fresh = {
        line.key
        for entry in lacking
        for line in entry.lines
        # A member who joined by two payouts, one on each laptop, is still the same member.
        if line.creates and (entry.what not in ("payout", "stay") or not campaign.library.get(line.key))
    }
    starters = campaign.journal.untouched_starters() if fresh else set()
    theirs = archive.records()
    if ("rules", "") in fresh and (
        rules := folded(line for one in archive.journal for line in one.lines if line.kind == "rules")
    ):
        theirs.append(Filed(record_of(rules)))
    # Where they chose between one of ours and its namesake, we choose for ourselves.
    passed_over = {line.key for entry in lacking if entry.what == "merge" for line in entry.lines if line.place}
    claimed = (created | {key_of(filed.record) for filed in theirs}) - passed_over
    alike: dict[Hashable, list[Record]] = {}
    for kind in {KINDS[type(filed.record)] for filed in theirs}:
        for record in campaign.library.live(kind).values():
            if key_of(record) not in claimed:
                alike.setdefault(_likeness(record), []).append(record)
    live = {kind: campaign.library.live(kind) for kind in KINDS.values()}
    arrivals = []
    for filed in theirs:
        record, key = filed.record, key_of(filed.record)
        if key in created and key not in fresh:
            continue
        twin, namesakes = live[key[0]].get(key[1]), alike.get(_likeness(record), [])
        if twin is None and namesakes and (not filed.deleted or key_of(namesakes[0]) in starters):
            twin = namesakes.pop(0)
        outcome: Literal["new", "conflict", "ours", "theirs"] = "conflict" if twin else "new"
        if twin and key in created and key_of(twin) in starters and twin.id != record.id:
            outcome = "theirs"
        elif twin and (filed.deleted or (key in created and _is_same(record, twin))):
            outcome = "ours"
        elif twin and isinstance(record, Member) and twin.id == record.id and not archive.journal:
            outcome = "ours" if record == twin else "theirs"  # A player's sheet, already laid over this hero.
        arrivals.append(Arrival(record, key in created, filed.deleted, twin, outcome))
    return arrivals


def _is_same(record: Record, twin: Record) -> bool:
    """Two heroes of one name are never taken for one unasked."""
    return record == twin or (not isinstance(record, Member) and replace(record, id=twin.id) == twin)


def _versions(campaign: Campaign, archive: Archive) -> list[Version]:
    """Ours are known by their uid; another tool's have none, and are known by their title."""
    if not archive.encounters:
        return []
    undone = select(campaign_entries.c.number).where(~campaign_entries.c.counts)
    left_by_an_undo = encounters.c.trashed & encounters.c.via.is_not(None) & encounters.c.via.in_(undone)
    by_uid: dict[str, list[Row[Any]]] = {}
    for row in campaign.encounters.rows(~left_by_an_undo):
        by_uid.setdefault(row.uid, []).append(row)
    by_title = {fold(str(row.title)): row for rows in by_uid.values() for row in rows if not row.trashed}
    pairs = [
        (_relation(filed, campaign.encounters.read(row.id)), row.trashed != filed.deleted, index, row)
        for index, filed in enumerate(archive.encounters)
        for row in by_uid.get(filed.uid, [])
    ]
    found: dict[int, Version] = {}
    taken, theirs = set(), Counter(filed.uid for filed in archive.encounters)
    for relation, _, index, row in sorted(pairs, key=lambda pair: (get_args(Relation).index(pair[0]), pair[1])):
        filed = archive.encounters[index]
        # What lies in either trash is nobody's conflict.
        conflict = relation == "diverged" and not (row.trashed or filed.deleted)
        if index not in found and (
            conflict or relation in ("same", "behind") or (relation != "diverged" and row.id not in taken)
        ):
            found[index] = Version(filed, relation, row, len(by_uid[filed.uid]) == theirs[filed.uid] == 1)
            taken.add(row.id)
    for index, filed in enumerate(archive.encounters):
        twin = None if filed.uid else by_title.get(fold(filed.title))
        found.setdefault(index, Version(filed, "diverged" if twin else "new", twin))
    return [found[index] for index in sorted(found)]


def _relation(filed: FiledEncounter, stored: Stored) -> Relation:
    """Where one side has undone what the other has, the one that was touched later is right."""
    all_ours, all_theirs = played(stored.history.entries), played(filed.entries)
    ours, theirs = played(stored.history.entries[: stored.head]), played(filed.entries[: filed.head])
    shared = min(len(ours), len(theirs))
    later = filed.touched > standing_of(stored.row).touched
    if ours[:shared] != theirs[:shared]:
        return "diverged"
    if len(ours) == len(theirs):
        return "ahead" if later and list(filed.entries) != stored.history.entries else "same"
    was_undone = all_ours[shared : shared + 1] == all_theirs[shared : shared + 1]
    if len(theirs) > len(ours):
        return "behind" if was_undone and not later and len(theirs) <= len(all_ours) else "ahead"
    return "undone" if was_undone and later else "behind"
