"""The chronicle on paper, and the players' recap of a night."""

from collections.abc import Iterable

from druzhina_core.campaign.nights import Night
from druzhina_core.exchange.found import Progress
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.desk.printing import unwatched, watched
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import ToldNight, recap, tell, word_fates
from druzhina_gui.narration.pieces import Line, Pill, line, muted
from druzhina_gui.reports.model import Block, Heading, Prose, Report, section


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
        blocks += Heading(" — ".join(filter(None, (one.title, one.about)))), *_paragraphs(one)
    if not (for_players or hero):
        ends = (
            line(word_fates(one.fate.status, [one.fate]), muted(f" ({one.title})")) for one in chronicle.loose_ends()
        )
        blocks += section(tr("Loose ends"), *map(Prose, ends))
    about = (campaign.path.stem, hero and chronicle.name_of(hero), tr("players' copy") if for_players else "")
    return Report(tr("Chronicle"), " · ".join(filter(None, about)), tuple(blocks or _nothing()))


def recap_report(campaign: Campaign, night: Night | None = None) -> Report:
    """By default, of the last night."""
    chronicle = Chronicle(campaign)
    if not (night := night or next(reversed(chronicle.nights), None)):
        return Report(tr("Recap for the players"), "", tuple(_nothing()))
    told = recap(chronicle, night)
    return Report(told.title, told.about, tuple(_paragraphs(told)))


def _paragraphs(night: ToldNight) -> Iterable[Prose]:
    return (Prose(_on_paper(one.line)) for one in night.told)


def _on_paper(pieces: Line) -> Line:
    return tuple(muted(f"({piece.text})") if isinstance(piece, Pill) else piece for piece in pieces)


def _nothing() -> list[Block]:
    return [Prose(line(tr("Nothing has been played yet.")))]
