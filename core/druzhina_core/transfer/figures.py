"""C11: the XP and coins of a player's sheet, which may or may not include what the app has paid."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.campaign.entries import PLAYED, CampaignEntry, Key, Line
from druzhina_core.campaign.ledger import negated, summed, total
from druzhina_core.campaign.records import holdings
from druzhina_core.importers.coins import count_of, is_same_coin
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import fold
from druzhina_core.play.history import History
from druzhina_core.play.sittings import extended
from druzhina_core.storage.archive import Archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.transfer.fights import Outcome
from druzhina_core.transfer.journals import Journals, Merged
from druzhina_core.transfer.questions import Answer, Answers, Figure, Question, Topic


class Settled(NamedTuple):
    lines: list[Line]
    question: Question | None = None
    taken: tuple[Figure, ...] = ()  # Without a question.


def _is_coin(name: str) -> bool:
    return is_same_coin(name, name)


def _pays(line: Line | None) -> bool:
    return bool(line and not line.creates and (line.xp or any(map(_is_coin, line.items))))


def _figures(xp: int, items: dict[str, int], ours: Line, theirs: Line) -> tuple[Figure, ...]:
    """What a hero with this XP and these items has after either posting, where the two differ."""
    names = list(summed(theirs.items, negated(ours.items)))
    coins = (
        Figure(name, *(count_of(name, summed(items, one.items)) for one in (ours, theirs)))
        for number, name in enumerate(names)
        if not any(is_same_coin(name, earlier) for earlier in names[:number])
    )
    return tuple(one for one in (Figure("", xp + ours.xp, xp + theirs.xp), *coins) if one.ours != one.theirs)


def _waits(campaign: Campaign, member: Member) -> Iterator[tuple[int, int]]:
    """The finished fights that are yet to pay them, each with when it was played."""
    for one in campaign.listings():
        took_part = member.id in one.members.split("\n") or fold(member.sheet.name) in one.heroes.split("\n")
        if one.unapplied and took_part:
            yield one.id, microseconds(one.last_played) if one.last_played else 0


def from_a_sheet(campaign: Campaign, merged: Merged, ours: Member, sheet: Member, answers: Answers) -> Settled:
    """`sheet` is `ours` with a player's sheet laid over them."""
    key: Key = ("party", ours.id)
    ledger, since = merged.ledger(key), list[CampaignEntry]()
    for (entry, line), posting in zip(merged.lines(key), ledger.postings, strict=True):
        if entry.what == "import" and (line.tally or _pays(line)):
            since = []
        elif _pays(posting) and not line.renames:
            since.append(entry)
    change = Line(*key, xp=sheet.earned_xp - ours.earned_xp, items=summed(holdings(sheet), negated(holdings(ours))))
    figures = _figures(ours.earned_xp, holdings(ours), Line(*key), change)
    lines = [ledger.tallied("sheets", change)]
    if not figures:  # They agree, so what the app has paid so far is in the sheet.
        return Settled(lines if since else [])
    waiting, lowers = any(_waits(campaign, ours)), any(one.theirs < one.ours for one in figures)
    paid = any(entry.what in PLAYED for entry in since)
    if not (waiting or paid or change.xp < 0 or (since and lowers)):
        return Settled(lines, None, figures)
    question = Question(f"sheet/{ours.id}", "sheet", ours.sheet.name, figures=figures, at_stake=waiting)
    return Settled(lines if question.answer(answers) == "theirs" else [], question)


def after_merging(
    journals: Journals, merged: Merged, archive: Archive, outcomes: Sequence[Outcome], member: Member, answers: Answers
) -> Settled:
    """One laptop took a sheet at its word, not knowing what the other had taken, paid or owes. That is asked now."""
    key: Key = ("party", member.id)
    sheets = [(entry, line) for entry, line in merged.lines(key) if line.tally == "sheets"]
    if not sheets or (sheets[-1][0].id in journals.ours and sheets[-1][0].id in journals.theirs):
        return Settled([])
    entry, ledger = sheets[-1][0], merged.ledger(key)
    is_ours = entry.id in journals.ours
    seen, other = (journals.ours, journals.theirs) if is_ours else (journals.theirs, journals.ours)
    known = sheets[:-1] if archive.is_one_encounter else [pair for pair in sheets if pair[0].id in other]
    gain = total(key, _by_sheets(key, sheets), _less(_by_sheets(key, known)))
    unseen = [
        (one, Line(*key, xp=posting.xp, items={name: n for name, n in posting.items.items() if _is_coin(name)}))
        for (one, _), posting in zip(merged.lines(key), ledger.postings, strict=True)
        if one.what in PLAYED and one.id not in seen and posting and _pays(posting)
    ]
    paid = total(key, *(line for _, line in unseen))
    gifts = [one for one, line in unseen if max(line.xp, 0, *line.items.values()) > 0]
    waiting = any(when < entry.tick for when in _unseen_waits(journals.campaign, outcomes, member, arriving=is_ours))
    stale = gain.xp < 0 and any(one.id not in seen for one, _ in known)
    before_it = waiting or any(_played_at(journals.campaign, one, outcomes) < entry.tick for one in gifts)
    # One encounter does not say which sheets it knew of, so only its time can.
    if not (ledger.whole and _pays(gain) and (stale or before_it or (gifts and not archive.is_one_encounter))):
        return Settled([])
    choices = {"ours": _less(gain), "theirs": _less(paid), "both": Line(*key)}
    figures = _figures(ledger.whole.xp, ledger.whole.items, choices["ours"], choices["theirs"])
    options: tuple[Answer, ...] = ("ours", "theirs")
    if gifts:  # What was played after the sheet came is not in it, unless the sums suggest that a clock is wrong.
        options = (*options, "both") if stale or before_it or paid.xp == gain.xp != 0 else ("both", *options)
    topic: Topic = "sheet_and_payout" if gifts else "sheet"
    question = Question(f"sheet/{member.id}", topic, member.sheet.name, options, figures, at_stake=waiting)
    return Settled([ledger.tallied("sheets", choices[question.answer(answers)])], question)


def _by_sheets(key: Key, sheets: Sequence[tuple[CampaignEntry, Line]]) -> Line:
    """All that sheets had changed, by the word of the last of these."""
    last = sheets[-1][1] if sheets else Line(*key)
    return Line(*key, xp=last.seen_xp + last.xp, items=summed(last.seen_items, last.items))


def _less(line: Line) -> Line:
    return replace(line, xp=-line.xp, items=negated(line.items))


def _played_at(campaign: Campaign, entry: CampaignEntry, outcomes: Sequence[Outcome]) -> int:
    """A fight may be applied long after it."""
    versions = (step.match.filed for outcome in outcomes if outcome.uid == entry.target for step in outcome.steps)
    starts = [start for filed in versions if filed for start, _ in extended((), filed.entries[: filed.head])]
    starts += [one.last_played for one in campaign.listings() if one.paid == entry.id and one.last_played]
    return min(entry.tick, max(map(microseconds, starts), default=entry.tick))


def _unseen_waits(campaign: Campaign, outcomes: Sequence[Outcome], member: Member, *, arriving: bool) -> Iterable[int]:
    """When the fights were played that owe the member, and that the laptop with the sheet did not know to be over."""
    steps = [(step, outcome.pays) for outcome in outcomes for step in outcome.steps]
    if not arriving:
        matches = (step.match for step, _ in steps)
        known = {one.row.id for one in matches if one.row and one.filed and one.relation in ("same", "ahead")}
        yield from (when for encounter, when in _waits(campaign, member) if encounter not in known)
        return
    for step, pays in steps:
        filed, row = step.match.filed, step.match.row
        news = step.action in ("add", "follow") and not (row and row.status == "finished")
        if filed and news and not (pays or filed.deleted or filed.archived):
            history = History(filed.entries)
            state = history.state_at(filed.head)
            if state.ending and any(one.member == member.id for one in state.combatants.values()):
                yield max((microseconds(start) for start, _ in history.sittings_at(filed.head)), default=0)
