"""Words for a forecast."""

from druzhina_core.analysis.tally import interval
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Line, line, muted, strong
from druzhina_gui.narration.questions import percent


def word_chance(wins: int, fights: int) -> Line:
    if not fights:
        return line(muted("—"))
    low, high = interval(wins, fights)
    return line(strong(percent(wins / fights)), muted(f" ({terms.decimal(100 * low)}–{terms.decimal(100 * high)})"))
