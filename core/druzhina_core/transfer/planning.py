"""The one planner of an import. The dialog and the command line both show its plan, and `importing` carries it out."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.campaign.entries import CampaignEntry, Key, Line, Page
from druzhina_core.campaign.records import record_of
from druzhina_core.model.party import Member, Stash
from druzhina_core.model.sheet import fold
from druzhina_core.progress import Progress, no_progress
from druzhina_core.storage.archive import Archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer import figures
from druzhina_core.transfer.fights import Action, Outcome, Step, compare_fights, decide
from druzhina_core.transfer.journals import Journals, Merged
from druzhina_core.transfer.namesakes import Choosing, OnConflict, arrivals_of, as_taken, conflicts_of, stashes_of
from druzhina_core.transfer.questions import Answers, Figure, Question

_PAGES: tuple[Page, ...] = ("bestiary", "party", "items")
_BY_TITLE: dict[OnConflict, Action] = {"skip": "leave_out", "replace": "replace", "copy": "add"}


class HolderChange(NamedTuple):
    """A member, or the stash. None is for one who is not in the party."""

    before: Member | Stash | None
    after: Member | Stash | None


class Plan(Struct, frozen=True, kw_only=True):
    archive: Archive
    entries: list[CampaignEntry]  # Of their journal.
    moved: list[CampaignEntry]  # Of ours, to the places that they have there.
    lines: list[Line]  # The import's own.
    fights: list[Outcome]
    questions: list[Question]
    answers: Answers
    party: list[HolderChange]
    figures: list[tuple[str, Figure]]  # By the hero's name: what their sheet changes without a question.
    records: list[Key]  # New, or replaced.
    replaced: int  # And now in the trash.
    skipped: list[str]  # Duplicates. The house rules and the stash have no names.
    conditions: list[str]  # Those that its sheets bring along.

    @property
    def steps(self) -> list[Step]:
        return [step for fight in self.fights for step in fight.steps]

    @property
    def changes_anything(self) -> bool:
        return bool(self.entries or self.lines) or any(fight.changes_anything for fight in self.fights)

    @property
    def page(self) -> Page:
        """Where to look at it, and where Ctrl+Z takes it back."""
        kinds = {kind for kind, _ in self.records}
        return next((page for page in _PAGES if page in kinds), "party")


class Comparison:
    """How an archive relates to a campaign. That is read once, and gives a plan for any answers."""

    def __init__(self, campaign: Campaign, archive: Archive, progress: Progress = no_progress) -> None:
        self.campaign, self.archive = campaign, archive
        with campaign.database.transaction(write=False):
            self._journals = journals = Journals(campaign, archive)
            self.fights = compare_fights(campaign, archive, journals, progress)
            self.arrivals = arrivals_of(campaign, archive, journals.lacking)
            self._stashes = stashes_of(campaign, journals.lacking)
            self._undone_play = journals.undone_play()

    def conflicts(self) -> list[str]:
        """The duplicates, for all of which the GM makes one choice."""
        foreign = (match for fight in self.fights if not fight.uid for match in fight.matches)
        titles = [match.filed.title for match in foreign if match.row and match.filed]
        return conflicts_of(self.arrivals, self._stashes) + titles

    def plan(
        self, on_conflict: OnConflict = "skip", answers: Answers | None = None, progress: Progress = no_progress
    ) -> Plan:
        with self.campaign.database.transaction(write=False):
            return self._plan(on_conflict, dict(answers or {}), progress)

    def _plan(self, on_conflict: OnConflict, answers: Answers, progress: Progress) -> Plan:
        journals, outcomes = self._journals, list(self._outcomes(on_conflict, answers))
        held_back = {key for outcome in outcomes for key in outcome.held_back}
        for undone in self._undone_play:
            held_back |= journals.their_marks(undone.key) if undone.answer(answers) == "ours" else set()
        entries = [
            as_taken(self.campaign, entry, self._stashes, on_conflict)
            for entry in journals.lacking
            if entry.id not in held_back
        ]
        merged = Merged(journals, entries, {outcome.uid: outcome.pays for outcome in outcomes})
        chosen = Choosing(self.campaign, merged, self.arrivals, on_conflict, progress)
        sheets = self._sheets(merged, outcomes, answers)
        tallies = {line.key: line for _, settled in sheets for line in settled.lines}
        # A hero's new sheet and its figures are one line.
        lines = [
            replace(tallies.pop(one.key), values=one.values)
            if one.key in tallies and one.values and not one.creates
            else one
            for one in chosen.lines
        ]
        lines += [*tallies.values(), *_joined_in(held_back, journals, merged), *_short_under_old_names(merged)]
        questions = [*(one for fight in self.fights for one in fight.questions), *self._undone_play]
        foreign = [step for outcome in outcomes if not outcome.uid for step in outcome.steps]
        skipped = chosen.skipped + [""] * (any(self._stashes.values()) and on_conflict != "replace")
        skipped += [step.match.filed.title for step in foreign if step.action == "leave_out" and step.match.filed]
        updated: list[Key] = [("party", one.id) for one, settled in sheets if settled.lines and not entries]
        return Plan(
            archive=self.archive,
            entries=entries,
            moved=journals.moved,
            lines=lines,
            fights=outcomes,
            questions=questions + [settled.question for _, settled in sheets if settled.question],
            answers=answers,
            party=list(self._party(merged, lines)),
            figures=[(one.sheet.name, figure) for one, settled in sheets for figure in settled.taken],
            records=list(dict.fromkeys(chosen.records + updated)),
            replaced=chosen.replaced + sum(step.action == "replace" for one in outcomes for step in one.steps),
            skipped=skipped,
            conditions=chosen.conditions,
        )

    def _outcomes(self, on_conflict: OnConflict, answers: Answers) -> Iterator[Outcome]:
        for fight in self.fights:
            if fight.uid:
                yield decide(fight, self._journals, answers, wanted=self.archive.is_one_encounter)
            else:
                steps = [Step(_BY_TITLE[on_conflict] if one.row else "add", one) for one in fight.matches]
                yield Outcome("", steps, "", set())

    def _sheets(
        self, merged: Merged, outcomes: list[Outcome], answers: Answers
    ) -> list[tuple[Member, figures.Settled]]:
        if self._journals.theirs:
            return [
                (member, figures.after_merging(self._journals, merged, self.archive, outcomes, member, answers))
                for member in self.campaign.party.all().values()
            ]
        return [
            (one.namesake, figures.from_a_sheet(self.campaign, merged, one.namesake, one.record, answers))
            for one in self.arrivals
            if one.outcome == "sheet" and isinstance(one.namesake, Member) and isinstance(one.record, Member)
        ]

    def _party(self, merged: Merged, lines: list[Line]) -> Iterator[HolderChange]:
        own: dict[Key, list[Line]] = {}
        for line in lines:
            own.setdefault(line.key, []).append(line)
        party, keys = self.campaign.party.all(), [*merged.brought(), *own]
        if self._journals.theirs or self.fights:
            everyone = self.campaign.library.everything("party")
            keys += [*(("party", one.id) for one, _ in everyone), ("stash", "")]
        for key in sorted(dict.fromkeys(key for key in keys if key[0] in ("party", "stash")), key=lambda key: key[0]):
            whole = merged.ledger(key, *own.get(key, ())).whole
            record = record_of(whole) if whole and whole.place == "live" else None
            after = record if isinstance(record, Member | Stash) else None
            change = HolderChange(party.get(key[1]), after)
            if key[0] == "stash":
                change = HolderChange(self.campaign.stash(), after or Stash())
            if change.before != change.after:
                yield change


def _joined_in(held_back: set[str], journals: Journals, merged: Merged) -> Iterator[Line]:
    """C5: one who joined by a fight that is left out still comes, if what is taken refers to them."""
    for entry in filter(None, map(journals.theirs.get, held_back)):
        for line in entry.lines:
            if line.creates and merged.lines(line.key) and not merged.ledger(line.key).whole:
                yield line


def _short_under_old_names(merged: Merged) -> Iterator[Line]:
    """C10: what one laptop spent, while the other renamed the stack, comes from the renamed stack."""
    for key in (key for key in merged.brought() if key[0] in ("party", "stash")):
        whole = merged.ledger(key).whole
        short = {fold(name): count for name, count in whole.items.items() if count < 0} if whole else {}
        for old, new in (pair for line in merged.on_one_side(key) for pair in line.renames.items()):
            if count := short.pop(fold(old), 0):
                yield Line(*key, items={old: -count, new: count}, renames={old: new})
