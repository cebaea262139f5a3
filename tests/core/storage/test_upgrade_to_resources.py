"""Format 2's journal set stamina, its maximum and uses one at a time, and the releases' files hold few such lines."""

from druzhina_core.campaign.ledger import Ledger
from druzhina_core.campaign.records import record_of
from druzhina_core.storage.archive import read_archive

WISH = {"name": "wish", "uses": 3, "per": "rest"}
ASTA = {"name": "Asta", "max_health": 9, "health": 9, "max_stamina": 5, "stamina": 5, "used": [], "attacks": [WISH]}


def lines_of(*changes):
    lines = [{"kind": "party", "id": "asta", "creates": one is ASTA, "values": one} for one in changes]
    journal = [{"what": "edit", "id": str(tick), "tick": tick, "lines": [line]} for tick, line in enumerate(lines, 1)]
    return [entry.lines[0] for entry in read_archive({"version": 2, "journal": journal})[0].journal]


def left(*lines):
    member = record_of(Ledger(lines).whole)
    return member.stamina, member.sheet.left("wish", member.vitals.spent)


def test_c3_a_line_that_set_one_counter_leaves_the_others_alone_whichever_lines_count():
    start, tired, wished, grown = lines_of(ASTA, {"stamina": 3}, {"used": ["wish", "wish"]}, {"max_stamina": 8})
    assert (left(start, tired, wished, grown), left(start, wished), left(start, tired)) == ((3, 1), (5, 1), (3, 3))


def test_a_line_is_upgraded_alike_on_every_laptop():
    assert lines_of(ASTA, {"stamina": 3}, {"used": ["wish"]})[-1] == lines_of(ASTA, {"used": ["wish"]})[-1]
