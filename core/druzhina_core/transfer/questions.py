"""What an import must ask, because the answer could take something back (C8, C11)."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from druzhina_core.campaign.entries import CampaignEntry
from druzhina_core.model.encounter import Stage

Topic: TypeAlias = Literal[
    "diverged",  # A fight went one way here, and another there.
    "replayed",  # There, steps of ours were undone, and it was played otherwise.
    "undone",  # There, steps of ours were undone.
    "taken_back",  # There, its results were taken back.
    "paid_otherwise",  # It pays there what it does not pay here, or the reverse.
    "erased_there",
    "erased_here",
    "play_undone",  # A rest, an award or the like was undone there.
    "sheet",  # A player's sheet and the app disagree on XP or coins.
    "sheet_and_payout",  # One laptop took a sheet, and the other paid that hero.
]
Answer: TypeAlias = Literal["ours", "both", "theirs"]
Answers: TypeAlias = Mapping[str, Answer]  # By a question's key.


class Figure(NamedTuple):
    name: str  # A coin, or empty for XP.
    ours: int
    theirs: int


class Version(NamedTuple):
    """What tells one version of a fight from the other."""

    stage: Stage
    steps: int


class Question(Struct, frozen=True):
    key: str
    topic: Topic
    subject: str
    options: tuple[Answer, ...] = ("ours", "theirs")  # The first takes nothing back, and is the default.
    figures: tuple[Figure, ...] = ()
    versions: tuple[Version, ...] = ()  # Ours and theirs, where both can be kept.
    entry: CampaignEntry | None = None  # The one that was undone.
    at_stake: bool = False  # Taking theirs changes what the fight has paid here; or results wait for the sheet's hero.

    def answer(self, answers: Answers) -> Answer:
        return answers.get(self.key, self.options[0])
