"""Replays every journal, and compares it with what the file has cached. Changes nothing."""

from collections.abc import Iterator

from sqlalchemy import select

from druzhina_core.campaign.entries import Key
from druzhina_core.campaign.records import KINDS, record_name, record_of
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.encounters import change_at, summary_of
from druzhina_core.storage.schema import campaign_entries, campaign_lines, library


def problems_of(campaign: Campaign) -> list[Refusal]:
    problems = list(campaign.upgrade_damage)
    try:
        campaign.database.check_integrity()
        with campaign.database.transaction(write=False):
            problems += _of_encounters(campaign)
            problems += _of_the_journal(campaign)
            problems += campaign.portraits.problems()
    except Refusal as refusal:
        problems.append(refusal)
    return problems


def _of_encounters(campaign: Campaign) -> Iterator[Refusal]:
    named = {damage.details.get("title") for damage in campaign.upgrade_damage}
    for row in campaign.encounters.rows():
        stored = campaign.encounters.read(row.id, trusting=False)
        if stored.damage:
            if row.title not in named:
                yield stored.damage
            continue
        summary = summary_of(row.uid, change_at(stored.history, stored.head))
        if any(getattr(row, column) != value for column, value in summary.items()):
            yield Refusal(Reason.LISTING_DIFFERS, title=str(row.title))
        if row.paid and not campaign.journal.counts(row.paid):
            yield Refusal(Reason.PAYOUT_DIFFERS, title=str(row.title))


def _of_the_journal(campaign: Campaign) -> list[Refusal]:
    connection = campaign.database.connection
    problems: list[Refusal] = []
    campaign.journal.read(damaged=problems)
    marked = set(connection.execute(select(campaign_entries.c.target)).scalars())
    for row in connection.execute(select(campaign_entries)).all():
        plain = row.id not in marked and row.what != "payout"
        if row.counts != (not row.shelved if plain else campaign.journal.should_count(row)):
            problems.append(Refusal(Reason.ENTRY_DAMAGED, number=row.number))
    in_journal = select(campaign_lines.c.kind, campaign_lines.c.record)
    pairs = connection.execute(in_journal.union(select(library.c.kind, library.c.id)))
    keys: list[Key] = [(kind, str(record)) for kind, record in pairs if kind in KINDS.values()]
    for key, whole in campaign.library.from_journal(keys).items():
        cached, expected = campaign.library.cached(key), whole if whole and whole.line.place != "erased" else None
        if (cached and cached.line) != (expected and expected.line):
            one = expected or cached
            problems.append(Refusal(Reason.RECORD_DIFFERS, name=(one and record_name(record_of(one.line))) or key[0]))
    return problems
