"""The chronicle on paper, and the players' recap of a night."""

from collections.abc import Iterable
from itertools import islice

from druzhina_core.campaign.nights import Night, Note
from druzhina_core.progress import Progress, no_progress
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Chronicle, Fought
from druzhina_gui.desk.printing import watched
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import ToldNight, tell, word_fates
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.files import campaign_name
from druzhina_gui.narration.pieces import Line, Pill, line, muted
from druzhina_gui.narration.players.chronicle import SeenChronicle
from druzhina_gui.reports.careers import chronicled
from druzhina_gui.reports.model import Block, Heading, Lead, Prose, Report, Ruled, Story, facts, section

_MOST_RECALLED = 3  # Nights.


def nights_of(
    chronicle: Chronicle, *, for_players: bool = False, hero: str = "", progress: Progress = no_progress
) -> list[ToldNight]:
    """Oldest first. A night with nothing for the players is no night of theirs."""
    if for_players:
        return [one for one in map(SeenChronicle(chronicle).recap, watched(chronicle.nights, progress)) if one.told]
    told: list[ToldNight] = []
    for night in tell(chronicle, hero):
        progress(len(told), len(chronicle.nights))
        told.append(night)
    return told[::-1]


def chronicle_report(
    campaign: Campaign, *, for_players: bool = False, hero: str = "", progress: Progress = no_progress
) -> Report:
    chronicle = Chronicle(campaign)
    blocks: list[Block] = []
    for one in nights_of(chronicle, for_players=for_players, hero=hero, progress=progress):
        blocks += Heading(_dated(one)), *(_stories(one) if for_players else _paragraphs(one))
    blocks += chronicled(campaign, for_players, hero, progress)
    if not (for_players or hero):
        blocks += loose_ends(chronicle)
    about = facts(
        campaign_name(campaign.path), hero and chronicle.name_of(hero), tr("players' copy") if for_players else ""
    )
    return Report(tr("Chronicle"), about, tuple(blocks) or _nothing_played())


def recap_report(campaign: Campaign, night: Night | None = None) -> Report:
    """By default, of the last night that has anything for them."""
    chronicle = Chronicle(campaign)
    recap = SeenChronicle(chronicle).recap
    told = recap(night) if night else next((one for one in map(recap, reversed(chronicle.nights)) if one.told), None)
    if told is None:
        return Report(tr("Recap for the players"), "", _nothing_played())
    blocks = _stories(told) or [Prose(line(tr("Nothing in this night is for the players.")))]
    return Report(told.title, facts(told.about, tr("Recap for the players")), tuple(blocks))


def _last_played(nights: Iterable[ToldNight]) -> list[ToldNight]:
    """From the newest first, to the oldest first. Sorting out the party's things must not hide the game."""
    recalled: list[ToldNight] = []
    for night in islice((night for night in nights if night.told), _MOST_RECALLED):
        recalled.insert(0, night)
        if any(isinstance(one.happening, Fought) for one in night.told):
            break
    return recalled


def last_time(campaign: Campaign, *, with_recap: bool, with_secrets: bool) -> Report:
    """The packet's first page: what to tell the players, and below it what the GM alone should recall."""
    chronicle = Chronicle(campaign)
    told = _last_played(map(SeenChronicle(chronicle).recap, reversed(chronicle.nights))) if with_recap else []
    blocks: list[Block] = []
    for one in told:
        blocks += section(_dated(one), *_stories(one))
    if with_secrets:
        happenings = (one.happening for night in _last_played(tell(chronicle)) for one in night.told)
        notes = (one for one in happenings if isinstance(one, Note))
        blocks += section(tr("Not for the players"), *(Lead(line(one.text)) for one in notes if not one.public))
        blocks += loose_ends(chronicle)
    return Report(tr("Last time"), "", (*blocks, Ruled(tr("Notes"))))


def loose_ends(chronicle: Chronicle) -> list[Block]:
    ends = (line(word_fates(one.fate.status, [one.fate]), muted(f" ({one.title})")) for one in chronicle.loose_ends())
    return section(tr("Loose ends"), *map(Prose, ends))


def _dated(night: ToldNight) -> str:
    return terms.phrase(" — ", night.title, night.about)


def _paragraphs(night: ToldNight) -> list[Block]:
    return [(Lead if isinstance(one.happening, Note) else Prose)(_on_paper(one.line)) for one in night.told]


def _stories(night: ToldNight) -> list[Block]:
    blocks: list[Block] = []
    for one in night.told:
        blocks += [Heading(one.title, minor=True)] if one.title else []
        blocks += Story(one.line), Prose(line(muted(one.spoils) if one.spoils else ""))
    return blocks


def _on_paper(pieces: Line) -> Line:
    return tuple(muted(f"({piece.text})") if isinstance(piece, Pill) else piece for piece in pieces)


def _nothing_played() -> tuple[Block, ...]:
    return (Prose(line(tr("Nothing has been played yet."))),)
