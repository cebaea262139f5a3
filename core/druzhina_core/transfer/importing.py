"""Carries a plan out, as one entry of the campaign's journal. C4: an import is a union by id."""

from typing import NamedTuple

from msgspec.structs import asdict, replace
from sqlalchemy import delete

from druzhina_core.campaign.entries import CampaignEntry
from druzhina_core.garbage import garbage_collector_paused
from druzhina_core.play.history import History
from druzhina_core.play.versions import united
from druzhina_core.progress import Progress, no_progress
from druzhina_core.storage.archive import Archive, FiledEncounter, insert_filed
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.encounters import undos_of
from druzhina_core.storage.portraits import named_in
from druzhina_core.storage.schema import encounters
from druzhina_core.storage.shifts import Shifting
from druzhina_core.transfer.fights import Outcome, Step
from druzhina_core.transfer.namesakes import OnConflict
from druzhina_core.transfer.planning import Comparison, Plan
from druzhina_core.transfer.questions import Answers

_NAME_ENCOUNTERS = ("last_opened", "examples:ru", "examples:en")


class Imported(NamedTuple):
    plan: Plan
    encounters: list[int]  # New, or changed.
    entry: CampaignEntry | None  # None if nothing was new.


def import_archive(
    campaign: Campaign,
    archive: Archive,
    on_conflict: OnConflict = "skip",
    progress: Progress = no_progress,
    source: str = "",
    answers: Answers | None = None,
) -> Imported:
    """Plans and imports in one transaction. A question without an answer takes nothing back."""
    with garbage_collector_paused(), campaign.all_or_nothing():
        plan = Comparison(campaign, archive, progress).plan(on_conflict, answers, progress)
        return _Import(campaign, plan, progress).run(source)


class _Import:
    def __init__(self, campaign: Campaign, plan: Plan, progress: Progress) -> None:
        self.campaign, self.plan, self.progress = campaign, plan, progress
        self.store, self.journal = campaign.encounters, campaign.journal
        self.shifting = Shifting(self.store)

    def run(self, source: str) -> Imported:
        plan = self.plan
        self._learn()
        self._take_portraits()
        if not plan.changes_anything:
            return Imported(plan, [], None)
        with self.journal.changing():
            left_by_undone_imports = encounters.c.shelved & encounters.c.stray
            self.campaign.database.connection.execute(delete(encounters).where(left_by_undone_imports))
            header = CampaignEntry(what="merge" if plan.archive.is_ours else "import", subject=source)
            entry = self.journal.stamped(header)
            number = self.journal.begin_import(entry)
            self.journal.merge(plan.entries)
            for done, fight in enumerate(plan.fights):
                self.progress(done, len(plan.fights))
                self._take(fight)
            shifts = tuple(self.shifting.shifts())
            changed = [shift.encounter for shift in shifts if not shift.after.shelved]
            self._take_conveniences(changed)
            tick = self.journal.stamped(header).tick  # Its choices come after all that it brought.
            entry = replace(entry, tick=tick, page=plan.page, lines=tuple(plan.lines), shifts=shifts)
            self.journal.complete(number, entry)
        return Imported(plan, changed, entry)

    def _learn(self) -> None:
        """What only puts things in order is no part of the import, and is not undone with it."""
        for entry in self.plan.moved:
            self.journal.move(entry)
        for step in self.plan.steps:
            if step.match.row and step.match.undos:
                self.store.set_undos(step.match.row.id, step.match.undos)

    def _take_portraits(self) -> None:
        """Even when nothing else is new, since ours may be missing. After an undo they only lie unused."""
        archive = self.plan.archive
        if archive.portraits:
            for digest in sorted(archive.portraits.keys() & named_in(replace(archive, portraits={}))):
                self.campaign.portraits.add(archive.portraits[digest])

    def _take(self, fight: Outcome) -> None:
        for step in fight.steps:
            self._take_step(step)
        if not fight.uid:
            return
        # Only one version is applied: the one whose payout the plan names.
        applied = self.store.applied(fight.uid)
        paying = next((row.id for row in applied if row.paid == fight.pays), None)
        for row in applied:
            if row.id != paying:
                self.shifting.note(row.id)
                self.store.take_back(row.id)
        for match in (step.match for step in fight.steps if step.action == "keep" and fight.pays):
            ours, theirs = match.row, match.filed
            if paying is None and match.relation == "same" and ours and theirs and theirs.paid == fight.pays:
                paying = self._follow(ours.id, theirs)
        self.journal.pay_only(fight.uid, fight.pays)

    def _take_step(self, step: Step) -> None:
        filed, row = step.match.filed, step.match.row
        if row and (step.standing or step.action in ("follow", "replace", "erase")):
            self.shifting.note(row.id)
            if step.action == "erase":
                self.store.mark_erased(self.store.read(row.id))
                self.store.update(row.id, shelved=True)
            elif step.action == "replace":
                self.store.set_trashed(row.id, True)
            elif filed and step.action == "follow":
                self._follow(row.id, filed)
            if step.standing:
                self.store.update(row.id, **asdict(step.standing))
        if filed and step.action in ("add", "replace"):
            for erasure in step.match.erasures:
                self.journal.mark(erasure, counts=False)
            others = self.store.rows(encounters.c.uid == filed.uid)  # A second version never passes for the older one.
            encounter = insert_filed(self.store, replace(filed, id=0) if others else filed)
            self.shifting.note_new(encounter, filed.standing, filed.past.steps)

    def _follow(self, encounter: int, filed: FiledEncounter) -> int:
        self.shifting.note(encounter)
        stored = self.store.read(encounter)
        self.store.rewrite(stored, History(filed.entries), filed.head)
        self.store.set_undos(encounter, united(undos_of(stored.row), filed.undos))
        return encounter

    def _take_conveniences(self, changed: list[int]) -> None:
        settings, archive = self.campaign.settings, self.plan.archive
        kept_ids = [one.id for one in archive.encounters] == changed
        for key in ("dice_history", *(_NAME_ENCOUNTERS if kept_ids else ())):
            if key in archive.settings and settings.get(key, object, None) is None:
                settings.set(key, archive.settings[key])
        known = self.store.set_aside(None)
        self.store.put_aside(None, [text for text in archive.set_aside if text not in known])
