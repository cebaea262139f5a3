"""C11: the XP and coins of a player's sheet, which may or may not include what the app has paid."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from druzhina_core.campaign.entries import PLAYED, CampaignEntry, Key, Line
from druzhina_core.campaign.ledger import negated, summed
from druzhina_core.campaign.records import holdings
from druzhina_core.importers.coins import count_of, is_same_coin
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import fold
from druzhina_core.play.history import History
from druzhina_core.storage.archive import Archive
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.transfer.fights import Outcome
from druzhina_core.transfer.journals import Journals, Merged
from druzhina_core.transfer.questions import Answers, Figure, Question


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
    return (*[Figure("", xp + ours.xp, xp + theirs.xp)] * (ours.xp != theirs.xp), *coins)


def _waits(campaign: Campaign, member: Member) -> Iterator[tuple[int, int]]:
    """The finished fights that are yet to pay them, each with when it was played."""
    for one in campaign.listings():
        if one.unapplied and (
            member.id in one.members.split("\n") or fold(member.sheet.name) in one.heroes.split("\n")
        ):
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
    """One laptop took a sheet at its word, not knowing what the other had paid or owes. That is asked now."""
    key: Key = ("party", member.id)
    sheets = [(entry, line) for entry, line in merged.lines(key) if line.tally == "sheets"]
    if not sheets or (sheets[-1][0].id in journals.ours and sheets[-1][0].id in journals.theirs):
        return Settled([])
    entry, latest = sheets[-1]
    is_ours = entry.id in journals.ours
    seen, other = (journals.ours, journals.theirs) if is_ours else (journals.theirs, journals.ours)
    if archive.is_one_encounter:  # It says nothing of the sheets that it knew.
        other = journals.theirs | {one.id: one for one, _ in sheets[:-1]}
    earlier = next((line for one, line in reversed(sheets) if one.id in other), Line(*key))
    gain = Line(*key, xp=latest.xp - earlier.xp, items=summed(latest.items, negated(earlier.items)))
    ledger = merged.ledger(key)
    unseen = [
        (one, posting)
        for (one, _), posting in zip(merged.lines(key), ledger.postings, strict=True)
        if one.what in PLAYED and one.id not in seen and posting and _pays(posting)
    ]
    # What was paid after the sheet came is not in it, unless the sums show that it is only the applying that came late.
    if archive.is_one_encounter or not gain.xp or sum(posting.xp for _, posting in unseen) != gain.xp:
        unseen = [pair for pair in unseen if pair[0].tick < entry.tick]
    waiting = any(when < entry.tick for when in _unseen_waits(journals.campaign, outcomes, member, arriving=is_ours))
    if not (_pays(gain) and (unseen or waiting) and ledger.whole):
        return Settled([])
    coins = summed(*({name: n for name, n in posting.items.items() if _is_coin(name)} for _, posting in unseen))
    apps = replace(gain, xp=-gain.xp, items=negated(gain.items))
    stated = Line(*key, xp=-sum(posting.xp for _, posting in unseen), items=negated(coins))
    figures = _figures(ledger.whole.xp, ledger.whole.items, apps, stated)
    question = Question(f"sheet/{member.id}", "sheet", member.sheet.name, figures=figures, at_stake=waiting)
    chosen = stated if question.answer(answers) == "theirs" else apps
    return Settled([ledger.tallied("sheets", chosen)], question if figures else None)


def _unseen_waits(campaign: Campaign, outcomes: Sequence[Outcome], member: Member, *, arriving: bool) -> Iterable[int]:
    """When the fights were played that owe the member, and that the laptop with the sheet did not know to be over."""
    steps = [(step, outcome.pays) for outcome in outcomes for step in outcome.steps]
    if not arriving:
        known = {
            step.match.row.id
            for step, _ in steps
            if step.match.row and step.match.filed and step.match.relation in ("same", "ahead")
        }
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
