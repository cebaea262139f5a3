"""Format 2's journal set stamina, its maximum and uses one at a time, and the releases' files hold few such lines."""

from druzhina_core.model.resources import STAMINA
from druzhina_core.storage.upgrades import upgraded

ASTA = {"name": "Asta", "max_health": 9, "health": 9, "max_stamina": 5, "stamina": 5, "used": []}


def entry(what, tick, **values):
    line = {"kind": "party", "id": "asta", "creates": what == "add", "values": values}
    return {"what": what, "id": str(tick), "tick": tick, "target": "fight", "lines": [line]}


def spent_by_each(*journal):
    new = upgraded({"version": 2, "journal": [entry("add", 1, **ASTA), *journal]})["journal"]
    values = [line["values"] for one in new[1:] for line in one.get("lines", [])]
    assert not any({"stamina", "used"} & one.keys() for one in values)
    return [{cost["name"]: cost["amount"] for cost in one["spent"]} if "spent" in one else None for one in values]


def test_a_line_that_set_one_counter_keeps_the_others_as_they_stood():
    assert spent_by_each(
        entry("edit", 2, stamina=3),
        entry("edit", 3, used=["wish", "wish"]),
        entry("edit", 4, health=2),
        entry("edit", 5, max_stamina=8),
        entry("rest", 6, stamina=8, used=[]),
    ) == [{STAMINA: 2}, {STAMINA: 2, "wish": 2}, None, {STAMINA: 5, "wish": 2}, {}]


def test_lines_follow_each_other_by_tick_and_not_as_they_came():
    assert spent_by_each(entry("edit", 3, used=["wish"]), entry("edit", 2, stamina=3))[0] == {STAMINA: 2, "wish": 1}


def test_what_was_undone_or_taken_back_does_not_reach_a_later_line():
    undo = {"what": "undo", "id": "3", "tick": 3, "target": "2"}
    journal = (entry("edit", 2, stamina=3), undo, entry("payout", 4, stamina=1), entry("edit", 5, used=["wish"]))
    assert spent_by_each(*journal) == [{STAMINA: 2}, {STAMINA: 4}, {"wish": 1}]
