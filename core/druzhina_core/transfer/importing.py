"""Puts an archive into a campaign, as one entry of its journal. C4: an import is a union by id."""

from contextlib import suppress
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import delete

from druzhina_core.campaign.entries import CampaignEntry, Key, Line, Page, Place, Shift, Standing
from druzhina_core.campaign.plans import new_id, unknown_conditions
from druzhina_core.campaign.records import DefaultRules, Record, creation, key_of, record_name, record_of, revision
from druzhina_core.model.party import Creature, Member
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry, played
from druzhina_core.progress import PROGRESS_STEP, Progress, no_progress
from druzhina_core.rules.members import edited_member
from druzhina_core.storage.archive import Archive, insert_filed
from druzhina_core.storage.bulk import garbage_collector_paused
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.storage.encounters import standing_of
from druzhina_core.storage.schema import encounters
from druzhina_core.transfer.comparison import Arrival, Version, compare

OnConflict: TypeAlias = Literal["skip", "replace", "copy"]
_PAGES: tuple[Page, ...] = ("bestiary", "party", "items")
_NAME_ENCOUNTERS = ("last_opened", "examples:ru", "examples:en")


class Imported(Struct):
    """What an import did, to tell the GM."""

    records: list[Key] = []
    encounters: list[int] = []  # New, or moved forward.
    entries: int = 0  # Of the campaign's journal.
    replaced: int = 0  # And now in the trash.
    skipped: list[str] = []
    conditions: list[str] = []  # Those that its sheets brought along.

    @property
    def count(self) -> int:
        return len(self.records) + len(self.encounters)

    @property
    def page(self) -> Page:
        """Where to look at it, and where Ctrl+Z takes it back."""
        kinds = {kind for kind, _ in self.records}
        return next((page for page in _PAGES if page in kinds), "party")


class _NothingNew(Exception):
    pass


@garbage_collector_paused()
def import_archive(
    campaign: Campaign, archive: Archive, on_conflict: OnConflict, progress: Progress = no_progress, source: str = ""
) -> Imported:
    work = _Import(campaign, archive, on_conflict, progress)
    with suppress(_NothingNew), campaign.journal.changing():
        work.run(source)
    return work.done


class _Import:
    def __init__(self, campaign: Campaign, archive: Archive, on_conflict: OnConflict, progress: Progress) -> None:
        self.campaign, self.archive, self.on_conflict, self.progress = campaign, archive, on_conflict, progress
        self.store = campaign.encounters
        self.done = Imported()
        self.lines: list[Line] = []
        self.shifts: list[Shift] = []

    def run(self, source: str) -> None:
        journal, done = self.campaign.journal, self.done
        self.campaign.database.connection.execute(delete(encounters).where(encounters.c.shelved))
        found = compare(self.campaign, self.archive)
        header = CampaignEntry(what="merge" if self.archive.journal else "import", subject=source)
        entry = journal.stamped(header)
        self.number = journal.begin_import(entry)
        done.entries = len(journal.merge([self._as_taken(one, found.stashes) for one in found.entries]))
        done.skipped += [""] * (any(found.stashes.values()) and self.on_conflict != "replace")
        for number, version in enumerate(found.versions):
            self.progress(number, len(found.versions))
            self._take_version(version)
        for uid in {version.filed.uid for version in found.versions if version.relation != "same"}:
            self.shifts += self.store.keep_one_payout(uid)
            journal.follow_fight(uid)
        for number, arrival in enumerate(found.arrivals):
            if number % PROGRESS_STEP == 0:
                self.progress(number, len(found.arrivals))
            self._take_record(arrival)
        taken = set(done.records)
        sheets = [
            one.record.sheet
            for one in found.arrivals
            if isinstance(one.record, Creature | Member) and not one.in_journal and key_of(one.record) in taken
        ]
        conditions = unknown_conditions(self.campaign.library, sheets)
        self.lines += map(creation, conditions)
        done.conditions = [one.condition.name for one in conditions]
        if not (done.entries or self.lines or self.shifts or done.encounters):
            raise _NothingNew
        self._take_conveniences()
        # Its choices come after all that it brought.
        tick = journal.stamped(header).tick
        entry = replace(entry, tick=tick, page=done.page, lines=tuple(self.lines), shifts=tuple(self.shifts))
        journal.complete(self.number, entry)

    def _as_taken(self, entry: CampaignEntry, stashes: dict[str, dict[str, int]]) -> CampaignEntry:
        if entry.id in stashes:
            return replace(
                entry, lines=(Line("stash", "", items=stashes[entry.id] if self.on_conflict == "replace" else {}),)
            )
        if entry.what != "merge":
            return entry
        # How the other campaign settled its namesakes must not send a record of ours to the trash.
        return replace(
            entry, lines=tuple(one for one in entry.lines if not (one.place and self.campaign.library.get(one.key)))
        )

    def _take_record(self, arrival: Arrival) -> None:
        record, twin, done = arrival.record, arrival.twin, self.done
        way = {"new": "copy", "theirs": "replace", "ours": "skip", "conflict": self.on_conflict}[arrival.outcome]
        if twin is None or (way == "copy" and twin.id != record.id):
            self._admit(arrival)
        elif way == "skip" or (way == "copy" and isinstance(record, DefaultRules)):
            done.skipped += [record_name(record)] if arrival.outcome == "conflict" else []
            if arrival.in_journal and twin.id != record.id:  # Their fights may still refer to a member.
                self.lines.append(Line(*key_of(record), place="trash" if isinstance(record, Member) else "erased"))
            elif isinstance(twin, DefaultRules):
                self._make_equal(twin)
        elif way == "copy":
            self._admit(arrival._replace(record=replace(record, id=new_id()), in_journal=False))
        elif twin.id == record.id:
            self._make_equal(record)
            done.records.append(key_of(record))
        elif isinstance(twin, Member) and isinstance(record, Member) and not arrival.in_journal:
            # A newer sheet for the same hero, who keeps their history.
            sheet = replace(record.sheet, inventory=twin.sheet.inventory)
            party, rules = self.campaign.party.all(), self.campaign.house_rules()
            self._make_equal(edited_member(replace(twin, sheet=sheet), {"health": record.vitals.health}, party, rules))
            done.records.append(key_of(twin))
        else:
            place: Place = "erased" if arrival.outcome == "theirs" or replace(record, id=twin.id) == twin else "trash"
            self.lines.append(Line(*key_of(twin), place=place))
            done.replaced += place == "trash"
            self._admit(arrival)

    def _admit(self, arrival: Arrival) -> None:
        if not arrival.in_journal:
            self.lines.append(replace(creation(arrival.record), place="trash" if arrival.trashed else None))
        if not arrival.trashed and not isinstance(arrival.record, DefaultRules):
            self.done.records.append(key_of(arrival.record))

    def _make_equal(self, wanted: Record) -> None:
        now = self.campaign.library.from_journal([key_of(wanted)])[key_of(wanted)]
        if now and (line := revision(record_of(now.line), wanted)):
            self.lines.append(line)

    def _take_version(self, version: Version) -> None:
        filed, relation, twin, alone = version
        if twin is None or relation == "diverged":
            if twin is not None and self.on_conflict == "skip":
                self.done.skipped.append(filed.title)
                return
            if twin is not None and self.on_conflict == "replace":
                self.shifts += [self.store.take_back(twin.id)] if twin.paid else []
                self._shift(twin.id, standing_of(twin), Standing(True, microseconds(self.campaign.journal.clock())))
                self.done.replaced += 1
            others = self.store.rows(encounters.c.uid == filed.uid)  # A second version never passes for the older one.
            encounter = insert_filed(self.store, replace(filed, id=0) if others else filed, self.number)
            self.shifts.append(Shift(encounter, Standing(True, filed.touched), Standing(filed.deleted, filed.touched)))
            self.done.encounters.append(encounter)
            return
        before = standing_of(twin)
        later = alone and filed.touched > before.touched
        asked_for = not self.archive.journal and len(self.archive.encounters) == 1  # It comes out of the trash, then.
        after = Standing(filed.deleted if later or asked_for else before.trashed, max(filed.touched, before.touched))
        if relation in ("ahead", "undone"):
            stored, history = self.store.read(twin.id), History(filed.entries)
            kept = history if relation == "ahead" else stored.history
            ours, theirs = played(stored.history.entries[: stored.head]), played(filed.entries[: filed.head])
            before, after = (
                replace(before, steps=_steps_through(kept, ours)),
                replace(after, steps=_steps_through(kept, theirs)),
            )
            if relation == "ahead":
                self.store.rewrite(stored, history, filed.head)
                self.store.update(twin.id, trashed=after.trashed, touched=after.touched)
                self.shifts.append(Shift(twin.id, before, after))
            else:
                self._shift(twin.id, before, after)
            self.done.encounters.append(twin.id)
        elif after.trashed != before.trashed:
            self._shift(twin.id, before, after)
            self.done.encounters.append(twin.id)

    def _shift(self, encounter: int, before: Standing, after: Standing) -> None:
        self.store.stand(encounter, after)
        self.shifts.append(Shift(encounter, before, after))

    def _take_conveniences(self) -> None:
        settings = self.campaign.settings
        kept_ids = [one.id for one in self.archive.encounters] == self.done.encounters
        for key in ("dice_history", *(_NAME_ENCOUNTERS if kept_ids else ())):
            if key in self.archive.settings and settings.get(key, object, None) is None:
                settings.set(key, self.archive.settings[key])
        known = self.store.set_aside(None)
        self.store.put_aside(None, [text for text in self.archive.set_aside if text not in known])


def _steps_through(history: History, steps: list[Entry]) -> int:
    return history.steps_at(history.entries.index(steps[-1]) + 1) if steps else 1
