"""The heroes' records as the players know them. The stored ones know nothing of secrecy, so this replays each fight."""

from collections.abc import Iterator

from druzhina_core.play.feats import Career, Feats, careers_from
from druzhina_core.progress import Progress, no_progress
from druzhina_core.refusal import Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.careers import counted_encounters
from druzhina_gui.narration.players.encounter import SeenEncounter


def seen_careers(campaign: Campaign, progress: Progress = no_progress) -> dict[str, Career]:
    return careers_from(_seen_feats(campaign, progress))


def _seen_feats(campaign: Campaign, progress: Progress) -> Iterator[tuple[str, dict[str, Feats]]]:
    counted = counted_encounters(campaign)
    for done, encounter in enumerate(counted):
        progress(done, len(counted))
        try:
            seen = SeenEncounter(campaign.open(encounter))
        except Refusal:  # Damaged, so there is no telling what they saw.
            continue
        yield seen.state.title, seen.feats()
