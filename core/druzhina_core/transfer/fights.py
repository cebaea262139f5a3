"""How the file's fights relate to ours, and what becomes of each. Nothing is written here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Row

from druzhina_core.campaign.entries import CampaignEntry, Standing
from druzhina_core.model.sheet import fold
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry
from druzhina_core.play.versions import Past, Relation, Undos, in_common, outcomes, relation, united
from druzhina_core.progress import Progress
from druzhina_core.storage.archive import Archive, FiledEncounter
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.encounters import standing_of
from druzhina_core.transfer.journals import Journals
from druzhina_core.transfer.questions import Answer, Answers, Question, Topic, Version

# What is done with a version. "keep" changes at most where ours is, and "replace" sends ours to the trash.
Action: TypeAlias = Literal["keep", "add", "follow", "replace", "erase", "leave_out"]
_ARRIVING: tuple[Action, ...] = ("add", "follow", "replace")
_CLOSEST_FIRST = get_args(Relation)


class Match(NamedTuple):
    """A version of theirs, or their erasure of one, with the nearest thing that we have."""

    filed: FiledEncounter | None
    row: Row[Any] | None = None
    relation: Relation = "diverged"
    erasures: tuple[CampaignEntry, ...] = ()  # Theirs of `row`, or ours of `filed`.
    undone_here: bool = False  # It has steps that we have undone.
    undos: Undos | None = None  # What both know of the steps that both have, if that is news here.
    question: Question | None = None


class Step(NamedTuple):
    action: Action
    match: Match
    standing: Standing | None = None  # Of ours, where it changes.


class Outcome(NamedTuple):
    uid: str
    steps: list[Step]
    pays: str  # The payout that counts afterwards, if one does.
    held_back: set[str]  # Entries of their journal that wait for the GM's word.
    paid: str = ""  # The payout that counts now.

    @property
    def changes_anything(self) -> bool:
        moves = (step.standing or step.action not in ("keep", "leave_out") for step in self.steps)
        return self.pays != self.paid or any(moves)


class Fight(Struct, frozen=True):
    uid: str
    matches: list[Match]
    our_payout: str = ""
    their_payout: str = ""  # Empty also where it is of a version that we have left behind.
    is_news: bool = False  # We have neither paid nor taken back their payout.
    payout_question: Question | None = None

    @property
    def questions(self) -> list[Question]:
        return list(filter(None, (*(one.question for one in self.matches), self.payout_question)))


def compare_fights(campaign: Campaign, archive: Archive, journals: Journals, progress: Progress) -> list[Fight]:
    """Ours are known by their uid; another tool's have none, and are known by their title."""
    if not (archive.encounters or archive.journal):
        return []
    rows: dict[str, list[Row[Any]]] = defaultdict(list)
    theirs: dict[str, list[FiledEncounter]] = defaultdict(list)
    for row in campaign.encounters.rows():
        rows[row.uid] += [] if row.stray else [row]
    for filed in archive.encounters:
        theirs[filed.uid].append(filed)
    by_title = {fold(str(row.title)): row for own in rows.values() for row in own if not row.trashed}
    fights = [Fight("", [Match(filed, by_title.get(fold(filed.title)))]) for filed in theirs.pop("", [])]
    uids = dict.fromkeys((*theirs, *journals.their_fights()))
    for done, uid in enumerate(uids):
        progress(done, len(uids))
        fights.append(_Comparing(campaign, journals, uid, rows[uid], theirs[uid]).fight())
    return fights


class _Comparing:
    def __init__(
        self, campaign: Campaign, journals: Journals, uid: str, rows: list[Row[Any]], theirs: list[FiledEncounter]
    ) -> None:
        self.journals, self.uid, self.rows = journals, uid, rows
        self.erased_here, self.erased_there = journals.erasures(uid)
        # What an undone import has left there concerns only a campaign that has never had this fight.
        sound = [one for one in theirs if not one.stray]
        self.theirs = sound if rows or self.erased_here else theirs
        self.ours = {row.id: campaign.encounters.read(row.id) for row in rows}
        self.our_payout = next((row.paid for row in rows if row.paid), "") or journals.our_payout(uid)
        self.their_payout = next((one.paid for one in sound if one.paid), "") or journals.their_kept_payout(uid)

    def fight(self) -> Fight:
        matches = list(self._matches())
        paying = next((one for one in matches if one.filed and one.filed.paid), None)
        outdated = paying.relation == "behind" if paying else not self.journals.has_later_mark(self.uid)
        if paying and outdated and self.their_payout != self.our_payout:
            self.their_payout = ""
        matches = [one._replace(question=self._question(number, one)) for number, one in enumerate(matches)]
        is_news = bool(self.their_payout) and (
            self.their_payout not in self.journals.ours
            or bool(paying and paying.row and paying.relation == "ahead" and not paying.erasures)
        )
        fight = Fight(self.uid, matches, self.our_payout, self.their_payout, is_news)
        settled = any(one.at_stake for one in fight.questions) or any(one.erasures for one in matches)
        if settled or outdated or _pays(fight, _steps(fight, {}, False), {}) == self.their_payout:
            return fight
        title = next((row.title for row in self.rows), "") or self.journals.title_of(self.uid)
        return replace(fight, payout_question=Question(self.uid, "paid_otherwise", str(title), at_stake=True))

    def _matches(self) -> Iterator[Match]:
        """The closest are paired first, and each version is paired once."""
        theirs = list(enumerate(self.theirs))
        pairs = [(index, *self._with_row(filed, row)) for index, filed in theirs for row in self.rows]
        pairs += [(index, *self._with_erasure(filed, one)) for index, filed in theirs for one in self.erased_here]
        pairs += [(-1, *self._erased_there(row, erasure)) for row in self.rows for erasure in self.erased_there]
        found: dict[int, Match] = {}
        taken: set[int] = set()
        for index, match, _ in sorted(pairs, key=lambda pair: _distance(*pair[1:])):
            row = match.row
            if index in found or (row and row.id in taken):
                continue
            if match.relation == "diverged" and row and match.filed and (row.trashed or match.filed.deleted):
                continue  # What lies in either trash is nobody's conflict.
            if match.relation == "diverged" and match.erasures and self.rows and self.theirs:
                continue  # It was another version that was erased.
            if index < 0:
                yield match
            else:
                found[index] = match
            taken |= {row.id} if row else set()
        for index, filed in theirs:
            yield found.get(index, Match(filed))

    def _with_row(self, filed: FiledEncounter, row: Row[Any]) -> tuple[Match, int]:
        stored = self.ours[row.id]
        entries, theirs = stored.history.entries[: stored.head], filed.entries[: filed.head]
        ours, past, shared = stored.past, filed.past, in_common(outcomes(entries), outcomes(theirs))
        related = relation(ours, past, shared)
        if related == "same" and _asks_on(entries, theirs):
            related = "ahead"
        undos = united(ours.undos, {step: past.undos[step] for step in ours.steps[:shared] if step in past.undos})
        undone_here = related == "behind" and len(past.steps) > shared
        return Match(filed, row, related, (), undone_here, None if undos == ours.undos else undos), shared

    def _with_erasure(self, filed: FiledEncounter, erasure: CampaignEntry) -> tuple[Match, int]:
        erased = erasure.erased or Past()
        shared = in_common(erased.steps, filed.past.steps)
        related = relation(erased, filed.past, shared) if erased.steps else "behind"
        return Match(filed, None, related, (erasure,) if self.rows else tuple(self.erased_here)), shared

    def _erased_there(self, row: Row[Any], erasure: CampaignEntry) -> tuple[Match, int]:
        ours, erased = self.ours[row.id].past, erasure.erased or Past()
        shared = in_common(ours.steps, erased.steps)
        return Match(None, row, relation(ours, erased, shared), tuple(self.erased_there)), shared

    def _question(self, number: int, match: Match) -> Question | None:
        filed, row = match.filed, match.row
        differs = self.our_payout != self.their_payout
        options: tuple[Answer, ...] = ("ours", "theirs")
        topic: Topic
        if match.erasures:
            topic = "erased_here" if filed else "erased_there"
            # Erasing pays nothing and takes nothing back, unless the other side had seen all that this one did.
            differs = differs and match.relation in ("ahead", "undone") + ("same",) * bool(filed)
        elif row is None or filed is None:
            return None
        elif match.relation == "diverged":
            topic, options = "diverged", ("both", "theirs", "ours")
        elif match.relation == "undone":
            replayed = not set(filed.past.steps) <= set(self.ours[row.id].past.steps)
            topic, options = ("replayed", ("both", "theirs", "ours")) if replayed else ("undone", options)
        elif match.relation == "ahead" and row.paid and differs:
            topic = "taken_back"
        else:
            return None
        either_pays = (row and row.paid) or (filed and filed.paid and self.their_payout)
        at_stake = bool(differs and (either_pays or not (self.rows and self.theirs)))
        title = str(row.title) if row else filed.title if filed else ""
        versions: tuple[Version, ...] = ()
        if row and filed and "both" in options:
            sides = ((self.ours[row.id].history, self.ours[row.id].head), (History(filed.entries), filed.head))
            versions = tuple(Version(history.state_at(head).stage, history.steps_at(head)) for history, head in sides)
        return Question(f"{self.uid}/{number}", topic, title, options, (), versions, at_stake=at_stake)


def _distance(match: Match, shared: int) -> tuple[object, ...]:
    elsewhere = bool(match.row and match.filed and match.row.trashed != match.filed.deleted)
    differs, diverged = match.relation != "same", match.relation == "diverged"
    return differs, diverged, -shared, bool(match.erasures), _CLOSEST_FIRST.index(match.relation), elsewhere


def _asks_on(ours: Sequence[Entry], theirs: Sequence[Entry]) -> bool:
    """With the same steps, theirs has an open question that ours has not come to."""
    return len(theirs) > len(ours) == in_common(ours, theirs) and bool(theirs[-1].drafts)


def decide(fight: Fight, journals: Journals, answers: Answers, *, wanted: bool) -> Outcome:
    """`wanted`: the file holds this fight alone, so the GM means to have it, and it leaves the trash."""
    steps = _steps(fight, answers, wanted)
    pays = _pays(fight, steps, answers)
    declined = [one for one in fight.questions if one.answer(answers) != "theirs"]
    spared = (step.match for step in steps if not step.match.filed and step.action == "keep")
    held_back = {erasure.id for match in spared for erasure in match.erasures}
    if declined and pays != fight.their_payout:
        held_back |= journals.their_marks_on(fight.uid)
        arrives = any(step.match.filed and step.match.filed.paid for step in steps if step.action in _ARRIVING)
        held_back |= set() if arrives else {fight.their_payout}
    return Outcome(fight.uid, steps, pays, held_back, fight.our_payout)


def _steps(fight: Fight, answers: Answers, wanted: bool) -> list[Step]:
    steps = []
    for match in fight.matches:
        action = _action(match, match.question.answer(answers) if match.question else None)
        steps.append(Step(action, match, _standing(match, action, wanted)))
    return steps


def _action(match: Match, answer: Answer | None) -> Action:
    if match.filed is None:
        return "erase" if answer == "theirs" else "keep"
    if answer == "ours":
        return "leave_out"
    if answer is None and match.relation in ("same", "behind"):
        return "keep"
    if match.row is None or answer == "both":
        return "add"
    return "replace" if match.relation == "diverged" else "follow"


def _pays(fight: Fight, steps: list[Step], answers: Answers) -> str:
    if any(one.at_stake and one.answer(answers) == "theirs" for one in fight.questions):
        return fight.their_payout
    left_out = any(step.action == "leave_out" and step.match.filed and step.match.filed.paid for step in steps)
    return fight.our_payout or (fight.their_payout if fight.is_news and not left_out else "")


def _standing(match: Match, action: Action, wanted: bool) -> Standing | None:
    """The later move wins. But a fight goes to the trash only by one who had seen all of it."""
    if not (match.row and match.filed):
        return None
    before, theirs = standing_of(match.row), match.filed.standing
    archived_at, archived = max((before.archived_at, before.archived), (theirs.archived_at, theirs.archived))
    touched, trashed = before.touched, before.trashed
    if action == "follow" or wanted:
        trashed = theirs.trashed
        touched = max(touched + (trashed != before.trashed), theirs.touched)
    elif match.relation == "same":
        touched, trashed = max((touched, trashed), (theirs.touched, theirs.trashed))
    after = Standing(trashed, touched, archived, archived_at)
    return after if after != before and action in ("keep", "follow") else None
