"""A campaign, and the one door through which it changes outside its encounters."""

from contextlib import AbstractContextManager
from pathlib import Path
from random import Random

from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import IMPORTS, CampaignEntry
from druzhina_core.campaign.plans import plan, subject_of
from druzhina_core.model.commands import Create, RunAgain
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Creature, KnownCondition, LootRow, Member, Stash
from druzhina_core.play.journal import Clock, now
from druzhina_core.play.session import Session
from druzhina_core.progress import Progress, no_progress, part_of
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.backups import back_up, copy_database
from druzhina_core.storage.campaign_journal import CampaignJournal
from druzhina_core.storage.database import Database
from druzhina_core.storage.encounters import Encounters, Listing
from druzhina_core.storage.library import Collection, Library
from druzhina_core.storage.portraits import Portraits
from druzhina_core.storage.schema import encounters
from druzhina_core.storage.settings import Settings
from druzhina_core.storage.shifts import mark_import
from druzhina_core.storage.upgrades import VERSION


class Campaign:
    def __init__(
        self,
        path: Path,
        *,
        create: bool = True,
        upgrade: bool = True,
        clock: Clock = now,
        progress: Progress = no_progress,
    ) -> None:
        """Without `upgrade`, a file of an earlier version is read through a private copy, and stays as it is."""
        self.path = path
        self.database = Database(path, create=create)
        self.library = Library(self.database)
        self.journal = CampaignJournal(self.database, self.library, clock)
        self.encounters = Encounters(self.database, self.library, self.journal)
        self.settings = Settings(self.database)
        self.portraits = Portraits(self.database)
        self.party = Collection[Member](self.library, "party")
        self.bestiary = Collection[Creature](self.library, "bestiary")
        self.loot_table = Collection[LootRow](self.library, "items")
        self.conditions = Collection[KnownCondition](self.library, "conditions")
        self.upgrade_damage: list[Refusal] = []
        try:
            self._bring_up_to_date(upgrade, progress)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> "Campaign":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def all_or_nothing(self) -> AbstractContextManager[object]:
        """For several changes that belong together."""
        return self.database.transaction()

    def save_copy(self, target: Path) -> None:
        """Of what the app has, even if the file no longer has it."""
        self.database.look_at_file()
        copy_database(self.database.raw, target)

    def listings(self, *, trashed: bool = False) -> list[Listing]:
        return self.encounters.listings(trashed=trashed)

    def create(self, command: Create | RunAgain, generator: Random | None = None) -> tuple[int, Session]:
        return self.encounters.create(command, generator)

    def open(self, encounter: int, generator: Random | None = None) -> Session:
        return self.encounters.open(encounter, generator)

    def stash(self) -> Stash:
        return self.library.stash()

    def house_rules(self) -> HouseRules:
        """What new encounters start with."""
        return self.library.house_rules()

    def do(self, change: ask.CampaignChange) -> CampaignEntry | None:
        """Returns the entry made, undone or redone; None if nothing changed."""
        with self.journal.changing():
            if isinstance(change, ask.Undo | ask.Redo):
                return self._mark(change.entry, counts=isinstance(change, ask.Redo))
            entry = plan(self.library, change)
            if isinstance(change, ask.Erase):
                for encounter in change.encounters:
                    self.encounters.erase(encounter)
            elif isinstance(change, ask.Discard | ask.BringBack):
                entry = self._moving(entry, change.encounters, trashed=isinstance(change, ask.Discard))
            return self.journal.append(entry) if entry.lines or entry.shifts or entry.what == "starter" else None

    def _moving(self, entry: CampaignEntry, ids: tuple[int, ...], *, trashed: bool) -> CampaignEntry:
        rows = self.encounters.rows(encounters.c.id.in_(ids)) if ids else []
        shifts = tuple(filter(None, (self.encounters.set_trashed(row.id, trashed) for row in rows)))
        return replace(entry, subject=subject_of([entry.subject, *(row.title for row in rows)]), shifts=shifts)

    def _mark(self, entry_id: str, *, counts: bool) -> CampaignEntry | None:
        entry = self.journal.header(entry_id)
        if entry is None or self.journal.counts(entry_id) == counts:
            return None
        if entry.what in IMPORTS:
            mark_import(self.encounters, entry, counts=counts)
        else:
            self.journal.mark(entry, counts=counts)
            for shift in entry.shifts:
                self.encounters.set_trashed(shift.encounter, (shift.after if counts else shift.before).trashed)
        return entry

    def _bring_up_to_date(self, upgrade: bool, progress: Progress) -> None:
        version = self.database.version
        if version > VERSION:
            raise Refusal(Reason.FILE_TOO_NEW, path=str(self.path))
        if not version:
            self.database.create_tables(VERSION)
        elif version == VERSION:
            self.database.check_tables()
        else:
            if upgrade:
                back_up(self.path, "before-upgrade", progress=part_of(progress, 0, 0.1))
            else:
                self.database.leave_file_alone()
            from druzhina_core.storage.upgrading import upgrade_file

            self.upgrade_damage = upgrade_file(self.encounters, self.settings, part_of(progress, 0.1, 1))
