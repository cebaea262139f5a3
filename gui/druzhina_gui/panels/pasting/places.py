"""Where what was read as creatures goes: to the bestiary, the party or the open encounter."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from druzhina_core.importers.found import Problem, ProblemKind
from druzhina_core.importers.prose.callings import heads_the_party
from druzhina_core.model.commands import Add
from druzhina_core.model.encounter import Encounter
from druzhina_core.refusal import Refusal
from druzhina_core.storage.campaign import Campaign
from druzhina_core.transfer.names import name_of_one
from druzhina_core.transfer.placing import Newcomer, masters_first
from druzhina_core.transfer.reading import Reading
from druzhina_gui.panels.arrivals import Arrival

Place: TypeAlias = Literal["bestiary", "party", "encounter"]
MOST_PLACED = 100  # More are a book of monsters, wherever it is pasted.


def has_only_creatures(reading: Reading) -> bool:
    archive = reading.archive
    return not (archive.is_ours or archive.party or archive.encounters or archive.items or archive.journal)


def lacks_a_worth(problem: Problem | Refusal) -> bool:
    """No problem for a hero, who is worth no XP."""
    unsaid = (ProblemKind.EMPTY, ProblemKind.MISSING_COLUMN)
    return isinstance(problem, Problem) and problem.field == "xp_value" and problem.kind in unsaid


def drops_damage(problem: Problem | Refusal) -> bool:
    """No problem for one who joins the party."""
    return isinstance(problem, Problem) and problem.kind is ProblemKind.AT_FULL_HEALTH


def is_of_the_party(text: str, reading: Reading) -> bool:
    """By its heading, or as all in it are heroes."""
    kinds = {one.kind for one in reading.sheets()}
    return has_only_creatures(reading) and (kinds == {"hero"} or heads_the_party(text.lstrip().partition("\n")[0]))


def newcomers_in(reading: Reading, campaign: Campaign) -> list[Newcomer]:
    found = [
        Newcomer(one, reading.count_of(at), reading.master_of(at), reading.standing_of(at))
        for at, one in enumerate(reading.sheets())
    ]
    known = [one.sheet.name for one in campaign.bestiary.all().values()] if any(one.copies > 1 for one in found) else []
    return [
        one._replace(sheet=replace(one.sheet, name=name_of_one(one.sheet.name, known))) if one.copies > 1 else one
        for one in found
    ]


def side_for(state: Encounter, one: Newcomer) -> int:
    return state.players_side if one.sheet.kind == "hero" else state.foes_side


def arrivals_of(state: Encounter, newcomers: Sequence[Newcomer]) -> list[Arrival]:
    """One creature has its printed health, and copies roll theirs."""

    def arrival(one: Newcomer) -> Arrival:
        sheet = one.sheet if one.copies > 1 else replace(one.sheet, health_dice="")
        return Arrival(Add(sheet, side_for(state, one), one.copies), one.master)

    return [arrival(newcomers[at]) for at in masters_first(newcomers)]
