"""The heroes' records on paper."""

from collections.abc import Mapping

from druzhina_core.model.party import Member
from druzhina_core.play.feats import Career
from druzhina_core.progress import Progress, no_progress
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.careers import careers
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.careers import career_lines, word_blow, word_encounters, word_guards
from druzhina_gui.narration.pieces import line, muted, strong
from druzhina_gui.narration.players.careers import seen_careers
from druzhina_gui.narration.players.party import seen_party
from druzhina_gui.reports.model import Block, Prose, grid, section, without_empty_columns


def careers_for(campaign: Campaign, for_players: bool, progress: Progress = no_progress) -> dict[str, Career]:
    return seen_careers(campaign, progress) if for_players else careers(campaign)


def one_career(career: Career | None) -> list[Block]:
    return section(tr("Record"), *map(Prose, career_lines(career) if career else ()))


def career_table(members: Mapping[str, Member], known: Mapping[str, Career]) -> list[Block]:
    listed = [(one.sheet.name, known[key]) for key, one in members.items() if key in known]
    columns = [(tr("Name"), 20), (tr("Fought"), 19), (tr("Foes felled"), 11), (tr("Times down"), 9), (tr("Wounds"), 7)]
    rows = (
        (strong(name), word_encounters(one), one.felled or "", one.falls or "", one.wounds or "", word_blow(one))
        for name, one in listed
    )
    mourned = (
        Prose(line(strong(f"{name}. "), muted(f"{tr('Fallen bodyguards')}: "), word_guards(one)), small=True)
        for name, one in listed
        if one.guards
    )
    return section(tr("Record"), without_empty_columns(grid([*columns, (tr("Best blow"), 44)], rows)), *mourned)


def chronicled(campaign: Campaign, for_players: bool, hero: str, progress: Progress) -> list[Block]:
    """What closes the chronicle: the whole party's records, or one hero's."""
    known = careers_for(campaign, for_players, progress)
    members = seen_party(campaign).members if for_players else campaign.party.all()
    return one_career(known.get(hero)) if hero else career_table(members, known)
