"""Our own JSON: a whole campaign or one encounter, with its history."""

from typing import Any, Generic

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from druzhina_core.campaign.entries import CampaignEntry, Standing, Tick
from druzhina_core.campaign.plans import new_id
from druzhina_core.campaign.records import fault_in
from druzhina_core.model.party import Creature, KnownCondition, LootRow, Member
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry
from druzhina_core.play.soundness import UNSOUND, check_values, salvage
from druzhina_core.play.versions import Past, Undos, step_keys
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.encounters import Encounters, change_at, payout_id, sound_head
from druzhina_core.storage.library import Held
from druzhina_core.storage.portraits import read_portraits
from druzhina_core.storage.upgrades import VERSION, upgraded

FORMAT = "druzhina"


class Filed(Struct, Generic[Held], frozen=True):
    record: Held
    deleted: bool = False


class FiledEncounter(Struct, frozen=True, kw_only=True):
    id: int
    uid: str
    title: str
    head: int
    entries: tuple[Entry, ...]
    archived: bool = False
    deleted: bool = False
    touched: Tick = 0
    archived_at: Tick = 0
    stray: bool = False
    undos: Undos = {}
    paid: str = ""  # The entry of its payout, while that is applied.
    set_aside: tuple[str, ...] = ()

    @property
    def standing(self) -> Standing:
        return Standing(self.deleted, self.touched, self.archived, self.archived_at, self.stray)

    @property
    def past(self) -> Past:
        return Past(step_keys(self.entries[: self.head]), self.undos)


class Archive(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    encounters: tuple[FiledEncounter, ...] = ()
    # The records as the journal leaves them, for other programs and for finding namesakes.
    bestiary: tuple[Filed[Creature], ...] = ()
    party: tuple[Filed[Member], ...] = ()
    items: tuple[Filed[LootRow], ...] = ()
    conditions: tuple[Filed[KnownCondition], ...] = ()
    settings: dict[str, Any] = {}
    journal: tuple[CampaignEntry, ...] = ()
    set_aside: tuple[str, ...] = ()
    portraits: dict[str, bytes] = {}  # By their digests.

    @property
    def is_ours(self) -> bool:
        """Otherwise it was made from another tool's file."""
        return bool(self.journal) or any(filed.uid for filed in self.encounters)

    @property
    def is_one_encounter(self) -> bool:
        """Its journal then holds only what that fight has paid."""
        return not self.settings and len(self.encounters) == 1 and bool(self.encounters[0].uid)

    def records(self) -> list[Filed[Any]]:
        return [*self.bestiary, *self.party, *self.items, *self.conditions]


def is_archive(value: Any) -> bool:
    return isinstance(value, dict) and value.get("format") == FORMAT


def read_archive(
    value: dict[str, Any], progress: Progress = no_progress, *, strict: bool = True
) -> tuple[Archive, list[Refusal]]:
    """Of any version. A damaged encounter is cut at its last sound entry, and named in the list.

    Other damage refuses the whole, unless `strict` is off: then a damaged record is passed over.
    """
    version = value.get("version", 1)
    if isinstance(version, int) and version > VERSION:
        raise Refusal(Reason.FILE_TOO_NEW, path="JSON")
    try:
        value = upgraded(value)
        value = value if strict else {**value, "bestiary": [], "party": [], "items": []}
        journals = [filed["entries"] for filed in value.get("encounters", [])]
        bare = {**value, "encounters": [{**filed, "entries": []} for filed in value.get("encounters", [])]}
        portraits, bad_portraits = read_portraits(bare.pop("portraits", {}))
        archive = msgspec.json.decode(msgspec.json.encode(bare), type=Archive)
        read = []
        for done, (filed, entries) in enumerate(zip(archive.encounters, journals, strict=True)):
            progress(done, len(journals))
            read.append(_salvaged(filed, entries))
        if strict:
            check_values(archive.records())
    # An upgrade trusts the shape of what it reads.
    except (*UNSOUND, TypeError, AttributeError, OverflowError) as error:
        if isinstance(error, Refusal) and error.reason is Reason.CANCELLED:
            raise
        cause = error.reason.name.lower() if isinstance(error, Refusal) else str(error)
        raise Refusal(Reason.IMPORT_DAMAGED, cause=cause[:200]) from error
    for entry in archive.journal if strict else ():
        if fault := next(filter(None, map(fault_in, entry.lines)), "" if entry.id else "no id"):
            raise Refusal(Reason.IMPORT_DAMAGED, cause=f"journal, {entry.subject or entry.id}: {fault}"[:200])
    archive = replace(archive, encounters=tuple(filed for filed, _ in read), portraits=portraits)
    return archive, [damage for _, damage in read if damage] + bad_portraits


def _salvaged(filed: FiledEncounter, entries: list[Any]) -> tuple[FiledEncounter, Refusal | None]:
    """An entry that was not even JSON stands as its text."""
    texts = [one if isinstance(one, str) else msgspec.json.encode(one).decode() for one in entries]
    history, cause = salvage(texts)
    head, damage = sound_head(filed.title, history, filed.head, len(texts), cause)
    set_aside = (*filed.set_aside, *texts[len(history.entries) :])
    paid = filed.paid if damage or filed.set_aside else payout_id(filed.uid, change_at(history, head))
    return replace(filed, head=head, paid=paid, entries=tuple(history.entries), set_aside=set_aside), damage


def insert_filed(store: Encounters, filed: FiledEncounter) -> int:
    columns = {"uid": filed.uid or new_id(), "title": filed.title, **asdict(filed.standing)}
    encounter = store.insert(History(filed.entries), filed.head, wanted_id=filed.id, **columns)
    store.set_undos(encounter, filed.undos)
    store.put_aside(encounter, filed.set_aside)
    return encounter
