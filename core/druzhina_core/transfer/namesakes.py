"""Records whose history this campaign does not share: which of ours each one is like, and what the GM's choice does."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from druzhina_core.campaign.entries import CampaignEntry, Key, Line, Place
from druzhina_core.campaign.ledger import Ledger
from druzhina_core.campaign.plans import new_id, unknown_conditions
from druzhina_core.campaign.records import (
    KINDS,
    DefaultRules,
    Record,
    creation,
    key_of,
    record_name,
    record_of,
    revision,
)
from druzhina_core.model.party import Creature, LootRow, Member
from druzhina_core.model.sheet import fold
from druzhina_core.progress import PROGRESS_STEP, Progress
from druzhina_core.rules.roster.members import edited_member
from druzhina_core.storage.archive import Archive, Filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.schema import campaign_entries
from druzhina_core.storage.upgrades.first_stashes import beyond_ours
from druzhina_core.transfer.journals import Merged

OnConflict: TypeAlias = Literal["skip", "replace", "copy"]
# Only a conflict needs the GM's choice. "sheet" is a player's, already laid over this hero.
Likeness: TypeAlias = Literal["new", "conflict", "ours", "theirs", "sheet"]
Stashes: TypeAlias = dict[str, dict[str, int]]  # By entry: how another opening of our own stash differs.


class Arrival(NamedTuple):
    record: Record
    in_journal: bool  # The archive's journal creates it. Otherwise the import must.
    trashed: bool
    namesake: Record | None
    outcome: Likeness


def conflicts_of(arrivals: Sequence[Arrival], stashes: Stashes) -> list[str]:
    """Their names. The house rules and the stash have none."""
    names = [record_name(one.namesake) for one in arrivals if one.namesake and one.outcome == "conflict"]
    return names + [""] * any(stashes.values())


def stashes_of(campaign: Campaign, lacking: list[CampaignEntry]) -> Stashes:
    openings = [entry for entry in lacking if entry.what == "opening"]
    ours = campaign.journal.read(campaign_entries.c.what == "opening", campaign_entries.c.counts) if openings else []
    return {theirs.id: more for theirs in openings if (more := beyond_ours(theirs, ours)) is not None}


def _likeness(record: Record) -> Hashable:
    return type(record), fold(record_name(record)), record.level if isinstance(record, LootRow) else None


def arrivals_of(campaign: Campaign, archive: Archive, lacking: list[CampaignEntry]) -> list[Arrival]:
    """Namesakes are paired off in order."""
    created = {line.key for entry in archive.journal for line in entry.lines if line.creates}
    offered = campaign.journal.starters() if any(entry.what == "starter" for entry in lacking) else []
    fresh = {
        line.key
        for entry in lacking
        for line in entry.lines
        # A member who joined on each laptop, by a payout or by the same sheet, is still the same member.
        if line.creates and (entry.what not in ("payout", "stay", "import") or not campaign.library.get(line.key))
    } - {line.key for entry in offered for line in entry.lines}  # So is a starter that each laptop got by itself.
    starters = campaign.journal.untouched_starters() if fresh else set()
    theirs = archive.records()
    of_rules = (line for entry in archive.journal for line in entry.lines if line.kind == "rules")
    if ("rules", "") in fresh and (rules := Ledger(of_rules).whole):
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
        namesake, namesakes = live[key[0]].get(key[1]), alike.get(_likeness(record), [])
        if namesake is None and namesakes and (not filed.deleted or key_of(namesakes[0]) in starters):
            namesake = namesakes.pop(0)
        outcome: Likeness = "conflict" if namesake else "new"
        if namesake and key in created and key_of(namesake) in starters and namesake.id != record.id:
            outcome = "theirs"
        elif namesake and (filed.deleted or (key in created and _is_same(record, namesake))):
            outcome = "ours"
        elif namesake and isinstance(record, Member) and namesake.id == record.id and not archive.journal:
            outcome = "sheet"
        arrivals.append(Arrival(record, key in created, filed.deleted, namesake, outcome))
    return arrivals


def _is_same(record: Record, namesake: Record) -> bool:
    """Two heroes of one name are never taken for one unasked."""
    return record == namesake or (not isinstance(record, Member) and replace(record, id=namesake.id) == namesake)


def as_taken(campaign: Campaign, entry: CampaignEntry, stashes: Stashes, on_conflict: OnConflict) -> CampaignEntry:
    entry = replace(entry, shifts=())
    if entry.id in stashes:
        return replace(entry, lines=(Line("stash", "", items=stashes[entry.id] if on_conflict == "replace" else {}),))
    if entry.what != "merge":
        return entry
    # How the other campaign settled its namesakes must not send a record of ours to the trash.
    return replace(entry, lines=tuple(one for one in entry.lines if not (one.place and campaign.library.get(one.key))))


class Choosing:
    """The lines that carry out the GM's choice about duplicates."""

    def __init__(
        self,
        campaign: Campaign,
        merged: Merged,
        arrivals: Sequence[Arrival],
        on_conflict: OnConflict,
        progress: Progress,
    ) -> None:
        self._campaign, self._merged = campaign, merged
        self.lines: list[Line] = []
        self.records: list[Key] = []
        self.skipped: list[str] = []
        self.replaced = 0
        ways = {"new": "copy", "theirs": "replace", "sheet": "replace", "ours": "skip", "conflict": on_conflict}
        for done, arrival in enumerate(arrivals):
            if done % PROGRESS_STEP == 0:
                progress(done, len(arrivals))
            self._take(arrival, ways[arrival.outcome])
        taken = set(self.records)
        sheets = [
            one.record.sheet
            for one in arrivals
            if isinstance(one.record, Creature | Member) and not one.in_journal and key_of(one.record) in taken
        ]
        conditions = unknown_conditions(campaign.library, sheets)
        self.lines += map(creation, conditions)
        self.conditions = [one.condition.name for one in conditions]

    def _take(self, arrival: Arrival, way: str) -> None:
        record, namesake = arrival.record, arrival.namesake
        if namesake is None or (way == "copy" and namesake.id != record.id):
            self._admit(arrival)
        elif way == "skip" or (way == "copy" and isinstance(record, DefaultRules)):
            self.skipped += [record_name(record)] if arrival.outcome == "conflict" else []
            if arrival.in_journal and namesake.id != record.id:  # Their fights may still refer to a member.
                self.lines.append(Line(*key_of(record), place="trash" if isinstance(record, Member) else "erased"))
            elif isinstance(namesake, DefaultRules):
                self._make_equal(namesake)
        elif way == "copy":
            self._admit(arrival._replace(record=replace(record, id=new_id()), in_journal=False))
        elif isinstance(namesake, Member) and isinstance(record, Member) and not arrival.in_journal:
            self._lay_over(namesake, record)
        elif namesake.id == record.id:
            self._make_equal(record)
            self.records.append(key_of(record))
        else:
            nothing_is_lost = arrival.outcome == "theirs" or replace(record, id=namesake.id) == namesake
            place: Place = "erased" if nothing_is_lost else "trash"
            self.lines.append(Line(*key_of(namesake), place=place))
            self.replaced += place == "trash"
            if arrival.outcome != "theirs":  # Their starters in place of ours are no news.
                self._admit(arrival)

    def _lay_over(self, ours: Member, theirs: Member) -> None:
        """A newer sheet for the same hero, who keeps their history. XP and coins are a matter of their own (C11)."""
        sheet = replace(theirs.sheet, inventory=ours.sheet.inventory)
        if theirs.id == ours.id:
            wanted = replace(theirs, sheet=sheet, earned_xp=ours.earned_xp, owed=ours.owed)
        else:
            party, rules = self._campaign.party.all(), self._campaign.house_rules()
            wanted = edited_member(replace(ours, sheet=sheet), {"health": theirs.vitals.health}, party, rules)
        if self._make_equal(wanted) or theirs.id != ours.id:
            self.records.append(key_of(ours))

    def _admit(self, arrival: Arrival) -> None:
        if not arrival.in_journal:
            self.lines.append(replace(creation(arrival.record), place="trash" if arrival.trashed else None))
        if not arrival.trashed and not isinstance(arrival.record, DefaultRules):
            self.records.append(key_of(arrival.record))

    def _make_equal(self, wanted: Record) -> bool:
        now = self._merged.ledger(key_of(wanted)).whole
        line = now and revision(record_of(now), wanted)
        self.lines += [line] if line else []
        return bool(line)
