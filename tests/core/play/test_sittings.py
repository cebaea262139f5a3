from datetime import UTC, datetime, timedelta
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from druzhina_core.model import commands as cmd
from druzhina_core.play.history import History
from druzhina_core.play.journal import Entry

DAWN = datetime(2026, 1, 1, tzinfo=UTC)
ENTRIES = st.lists(
    st.builds(
        lambda hour, command: Entry("step", command, at=DAWN + timedelta(hours=hour)),
        st.integers(0, 300),
        st.sampled_from([cmd.NextTurn(), cmd.UpdateParty()]),
    ),
    min_size=20,
    max_size=50,
)


def by_definition(entries):
    moments = sorted(one.at for one in entries if one.command == cmd.NextTurn())
    gaps = [moment for pair in pairwise(moments) if pair[1] - pair[0] > timedelta(hours=6) for moment in pair]
    edges = [*moments[:1], *gaps, *moments[-1:]]
    return tuple(zip(edges[::2], edges[1::2], strict=True))


@given(ENTRIES, st.integers(0, 20), ENTRIES)
def test_sittings_follow_a_rewritten_journal_and_a_clock_that_jumps(first, keep, second):
    history = History(first)
    assert history.sittings_at(len(first)) == by_definition(first)
    history.rewrite(keep, second)
    for position in (len(history.entries), keep, 17):
        assert history.sittings_at(position) == by_definition(history.entries[:position])
