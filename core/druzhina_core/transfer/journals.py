"""Our campaign's journal beside the file's: what each lacks, and what the two would add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace
from sqlalchemy import select

from druzhina_core.campaign.entries import MARKS, PLAYED, CampaignEntry, Key, Line
from druzhina_core.campaign.ledger import Ledger
from druzhina_core.play.history import History
from druzhina_core.storage.archive import Archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import latest_mark, place_of
from druzhina_core.storage.encounters import change_at
from druzhina_core.storage.schema import campaign_entries
from druzhina_core.transfer.questions import Question

_entries = campaign_entries.c


def _by_target(entries: Iterable[CampaignEntry]) -> dict[str, list[CampaignEntry]]:
    found = defaultdict(list)
    for entry in entries:
        found[entry.target].append(entry)
    return found


class Journals:
    def __init__(self, campaign: Campaign, archive: Archive) -> None:
        self.campaign = campaign
        self.ours = campaign.journal.headers() if archive.is_ours else {}
        self.theirs = {entry.id: entry for entry in archive.journal}
        # A payout that the file lacks is made from the step that applied it.
        for filed in archive.encounters:
            if filed.paid and filed.paid not in self.theirs and filed.paid not in self.ours:
                change = change_at(History(filed.entries), filed.head)
                if payout := campaign.encounters.payout_of(filed.uid, change, as_dated=True):
                    self.theirs[payout.id] = payout if payout.tick else campaign.journal.stamped(payout)
        self.lacking = [entry for key, entry in self.theirs.items() if key not in self.ours]
        self._about_ours, self._about_theirs = _by_target(self.ours.values()), _by_target(self.theirs.values())

    @cached_property
    def counting(self) -> set[str]:
        """Ours, as they are now."""
        return set(self.campaign.database.read_column(select(_entries.id).where(_entries.counts)))

    @cached_property
    def moved(self) -> list[CampaignEntry]:
        """Our payouts that have an earlier place there, because they came here without it."""
        return [
            replace(ours, tick=theirs.tick)
            for key, theirs in self.theirs.items()
            if theirs.what == "payout" and (ours := self.ours.get(key)) and 0 < theirs.tick < ours.tick
        ]

    def their_fights(self) -> Iterator[str]:
        return (entry.target for entry in self.theirs.values() if entry.what in ("payout", "erasure"))

    def title_of(self, fight: str) -> str:
        return next((entry.subject for entry in self._about_theirs[fight]), "")

    def erasures(self, fight: str) -> tuple[list[CampaignEntry], list[CampaignEntry]]:
        """Ours, and those that are new to us. A fight that was brought back on either side is not erased."""
        ours, theirs = (
            [one for one in about[fight] if one.what == "erasure" and not self._is_undone(one.id)]
            for about in (self._about_ours, self._about_theirs)
        )
        return ours, [one for one in theirs if one.id not in self.ours]

    def our_payout(self, fight: str) -> str:
        return next((one.id for one in self._about_ours[fight] if one.what == "payout" and one.id in self.counting), "")

    def their_kept_payout(self, fight: str) -> str:
        mark = latest_mark(self._marks_on_payouts(fight, self._about_theirs))
        return mark.target if mark and mark.what == "redo" else ""

    def their_marks_on(self, fight: str) -> set[str]:
        return {mark.id for mark in self._marks_on_payouts(fight, self._about_theirs)}

    def has_later_mark(self, fight: str) -> bool:
        """They have settled what the fight pays since we last did."""
        sides = (self._about_ours, self._about_theirs)
        mark = latest_mark(mark for about in sides for mark in self._marks_on_payouts(fight, about))
        return mark is not None and mark.id not in self.ours

    def undone_play(self) -> list[Question]:
        """Play between fights that counts here, and was undone there."""
        targets = dict.fromkeys(entry.target for entry in self.lacking if entry.what == "undo")
        return [
            Question(key, "play_undone", entry.subject, entry=self.theirs.get(key, entry))
            for key in targets
            if (entry := self.ours.get(key)) and entry.what in PLAYED and entry.what != "payout"
            if key in self.counting and self._is_undone(key)
        ]

    def their_marks(self, entry: str) -> set[str]:
        return {mark.id for mark in self._about_theirs[entry]}

    def _marks_on_payouts(self, fight: str, about: Mapping[str, list[CampaignEntry]]) -> Iterator[CampaignEntry]:
        payouts = [one.id for one in about[fight] if one.what == "payout"]
        return (mark for payout in payouts for mark in about[payout] if mark.what in MARKS)

    def _is_undone(self, entry: str) -> bool:
        mark = latest_mark(one for one in (*self._about_ours[entry], *self._about_theirs[entry]) if one.what in MARKS)
        return mark is not None and mark.what == "undo"


class Merged:
    """The journal as it would be with the `taken` entries, and with `pays` for what each of those fights pays."""

    def __init__(self, journals: Journals, taken: Sequence[CampaignEntry], pays: Mapping[str, str]) -> None:
        self._journals, self._pays = journals, pays
        self._marks = _by_target(one for one in (*journals.ours.values(), *taken) if one.what in MARKS)
        self._moved = {entry.id: entry for entry in journals.moved}
        self._theirs: dict[Key, list[tuple[CampaignEntry, Line]]] = defaultdict(list)
        self._taken = {entry.id for entry in taken}
        for entry in taken:
            for line in entry.lines:
                self._theirs[line.key].append((entry, line))
        self._read: dict[Key, list[tuple[CampaignEntry, Line]]] = {}

    def brought(self) -> Iterable[Key]:
        return self._theirs.keys()

    def lines(self, key: Key) -> list[tuple[CampaignEntry, Line]]:
        """Those that would count, in order."""
        if key not in self._read:
            ours = self._journals.campaign.journal.lines_of(key, ~_entries.shelved)
            ours = [(self._moved.get(entry.id, entry), line) for entry, line in ours]
            counting = (pair for pair in (*ours, *self._theirs.get(key, ())) if self._counts(pair[0]))
            self._read[key] = sorted(counting, key=lambda pair: place_of(pair[0]))
        return self._read[key]

    def on_one_side(self, key: Key) -> list[Line]:
        """Those of `lines` that only one of the two campaigns has."""
        ours, theirs = self._journals.ours, self._journals.theirs
        return [line for entry, line in self.lines(key) if (entry.id in ours) != (entry.id in theirs)]

    def ledger(self, key: Key, *more: Line) -> Ledger:
        return Ledger([*(line for _, line in self.lines(key)), *more])

    def _counts(self, entry: CampaignEntry) -> bool:
        if entry.what == "payout" and entry.target in self._pays:
            return self._pays[entry.target] == entry.id
        mark = latest_mark(self._marks.get(entry.id, ()))
        if entry.what != "payout" and mark and mark.id in self._taken:
            return mark.what == "redo"
        return entry.id in self._journals.counting or (entry.id in self._taken and entry.what != "payout")
