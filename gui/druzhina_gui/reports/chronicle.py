"""The chronicle on paper, and the players' recap of a night."""

from itertools import islice

from druzhina_core.campaign.nights import Night, Note
from druzhina_core.progress import Progress
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Chronicle, Fought
from druzhina_gui.desk.printing import unwatched, watched
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import ToldNight, recap, tell, word_fates
from druzhina_gui.narration.pieces import Line, Pill, line, muted
from druzhina_gui.reports.model import Block, Heading, Lead, Prose, Report, Ruled, facts, section

_MOST_RECALLED = 3  # Nights.


def nights_of(
    chronicle: Chronicle, *, for_players: bool = False, hero: str = "", progress: Progress = unwatched
) -> list[ToldNight]:
    """Oldest first."""
    if for_players:
        return [recap(chronicle, night) for night in watched(chronicle.nights, progress)]
    told: list[ToldNight] = []
    for night in tell(chronicle, hero):
        progress(len(told), len(chronicle.nights))
        told.append(night)
    return told[::-1]


def chronicle_report(
    campaign: Campaign, *, for_players: bool = False, hero: str = "", progress: Progress = unwatched
) -> Report:
    chronicle = Chronicle(campaign)
    blocks: list[Block] = []
    for one in nights_of(chronicle, for_players=for_players, hero=hero, progress=progress):
        blocks += Heading(_dated(one)), *_paragraphs(one)
    if not (for_players or hero):
        blocks += loose_ends(chronicle)
    about = (campaign.path.stem, hero and chronicle.name_of(hero), tr("players' copy") if for_players else "")
    return Report(tr("Chronicle"), " · ".join(filter(None, about)), tuple(blocks or _nothing()))


def recap_report(campaign: Campaign, night: Night | None = None) -> Report:
    """By default, of the last night."""
    chronicle = Chronicle(campaign)
    if not (night := night or next(reversed(chronicle.nights), None)):
        return Report(tr("Recap for the players"), "", tuple(_nothing()))
    told = recap(chronicle, night)
    return Report(told.title, facts(told.about, tr("Recap for the players")), tuple(_paragraphs(told) or _untold()))


def last_played(chronicle: Chronicle) -> list[Night]:
    """Oldest first. Sorting out the party's things between games makes a night too, and must not hide the game."""
    nights: list[Night] = []
    for night in islice(reversed(chronicle.nights), _MOST_RECALLED):
        nights.insert(0, night)
        if any(isinstance(one, Fought) for one in chronicle.happenings(night)):
            break
    return nights


def last_time(campaign: Campaign, *, with_recap: bool, with_secrets: bool) -> Report:
    """The packet's first page: what to tell the players, and below it what the GM alone should recall."""
    chronicle = Chronicle(campaign)
    nights = last_played(chronicle)
    told = [recap(chronicle, night) for night in nights] if with_recap else []
    blocks: list[Block] = []
    for one in told:
        blocks += section(_dated(one), *_paragraphs(one))
    if with_secrets:
        notes = (one for night in nights for one in chronicle.happenings(night) if isinstance(one, Note))
        blocks += section(tr("Not for the players"), *(Lead(line(one.text)) for one in notes if not one.public))
        blocks += loose_ends(chronicle)
    return Report(tr("Last time"), "", (*blocks, Ruled(tr("Notes"))))


def loose_ends(chronicle: Chronicle) -> list[Block]:
    ends = (line(word_fates(one.fate.status, [one.fate]), muted(f" ({one.title})")) for one in chronicle.loose_ends())
    return section(tr("Loose ends"), *map(Prose, ends))


def _dated(night: ToldNight) -> str:
    return " — ".join(filter(None, (night.title, night.about)))


def _paragraphs(night: ToldNight) -> list[Block]:
    return [(Lead if isinstance(one.happening, Note) else Prose)(_on_paper(one.line)) for one in night.told]


def _on_paper(pieces: Line) -> Line:
    return tuple(muted(f"({piece.text})") if isinstance(piece, Pill) else piece for piece in pieces)


def _untold() -> list[Block]:
    return [Prose(line(tr("Nothing in this night is for the players.")))]


def _nothing() -> list[Block]:
    return [Prose(line(tr("Nothing has been played yet.")))]
