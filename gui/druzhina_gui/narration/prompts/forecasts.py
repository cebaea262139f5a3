"""Words for a forecast."""

from collections.abc import Sequence

from druzhina_core.analysis.forecast import Reserves
from druzhina_core.analysis.repertoire import LeftOut, Why
from druzhina_core.analysis.tally import interval
from druzhina_core.model.encounter import Encounter
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.pieces import Line, line, muted, strong
from druzhina_gui.narration.prompts.questions import percent

_WHY_LEFT_OUT: dict[Why, str] = {
    "no_damage_or_healing": later("Left out, as they neither damage nor heal: {abilities}."),
    "cannot_pay": later("Left out, as they are spent or cannot be paid for: {abilities}."),
    "missing_part": later("Left out, as a part of the routine is missing: {abilities}."),
}


def word_chance(wins: int, fights: int) -> Line:
    if not fights:
        return line(muted("—"))
    low, high = interval(wins, fights)
    return line(strong(percent(wins / fights)), muted(f" ({terms.decimal(100 * low)}–{terms.decimal(100 * high)})"))


def word_reserves(reserves: Reserves, state: Encounter) -> list[str]:
    groups = (
        (tr("brought by a cue: {names}"), reserves.by_cue),
        (tr("left out, in reserve: {names}"), reserves.left_out),
    )
    return [words.format(names=names_of(who, state)) for words, who in groups if who]


def word_left_out(left_out: Sequence[LeftOut]) -> list[str]:
    """A sentence for each reason."""
    sentences = []
    for why, words in _WHY_LEFT_OUT.items():
        names = [f"{terms.weapon(one.ability)} ({one.sheet})" for one in left_out if one.why == why]
        if names:
            sentences.append(tr(words).format(abilities=", ".join(names)))
    return sentences
