"""The campaign's pages have the limits that an encounter has."""

import pytest
from msgspec.structs import replace

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.entries import CampaignEntry
from druzhina_core.campaign.nights import Note
from druzhina_core.campaign.records import creation
from druzhina_core.model import commands as cmd
from druzhina_core.model.limits import LONGEST_LINE, LONGEST_NOTES, LONGEST_TEXT, MOST_ENTRIES, MOST_ITEMS
from druzhina_core.model.party import Creature, LootRow, Member, Retainer, Vitals
from druzhina_core.model.sheet import Item, Sheet
from druzhina_core.refusal import Reason
from druzhina_core.storage.checking import problems_of
from playing import FOES, refused

WORDS = tuple(f"word{number}" for number in range(9000))
ITEMS = tuple(map(Item, WORDS))
LONG = "x" * (LONGEST_LINE + 1)


@pytest.fixture
def game(game):
    game.put(Member("a", Sheet("Asta", 9), Vitals(health=9)), Creature("a", Sheet("Orc", 9)), LootRow("a", "ring"))
    return game


@pytest.mark.parametrize("kind", ["party", "bestiary"])
@pytest.mark.parametrize(
    ("field", "limit"),
    [("name", LONGEST_LINE), ("notes", LONGEST_NOTES), ("tags", MOST_ENTRIES), ("inventory", MOST_ITEMS)],
)
def test_a_sheet_may_reach_each_limit_and_not_pass_it(game, kind, field, limit):
    value = {"tags": WORDS, "inventory": ITEMS}.get(field, "x" * 100_000)
    game.campaign.do(ask.Edit(kind, "a", {field: value[:limit]}))
    with refused(Reason.TOO_LONG if isinstance(value, str) else Reason.TOO_MANY, field=field, limit=limit):
        game.campaign.do(ask.Edit(kind, "a", {field: value[: limit + 1]}))


@pytest.mark.parametrize(
    ("change", "limit"),
    [
        (ask.Edit("items", "a", {"name": LONG}), LONGEST_LINE),
        (ask.DescribeItem("ring", LONG * 40), LONGEST_TEXT),
        (ask.Gain("", LONG, 1), LONGEST_LINE),
        (ask.Gain("", "rope", 1, LONG), LONGEST_LINE),
        (ask.Edit("party", "a", {"bodyguards": [Retainer(LONG)]}), LONGEST_LINE),
        (ask.Put((Note("a", LONG * 40),)), LONGEST_TEXT),
        (ask.SaveRoll(LONG, "1d6"), LONGEST_LINE),
    ],
)
def test_any_other_text_has_a_limit(game, change, limit):
    with refused(Reason.TOO_LONG, limit=limit):
        game.campaign.do(change)


def test_a_full_inventory_takes_more_of_what_it_has_but_no_new_kind(game):
    game.campaign.do(ask.Edit("party", "a", {"inventory": ITEMS[:MOST_ITEMS]}))
    game.campaign.do(ask.Gain("a", "Word1", 1))
    with refused(Reason.TOO_MANY, field="inventory"):
        game.campaign.do(ask.Gain("a", "rope", 1))


def test_what_is_stored_past_the_limits_is_edited_used_and_imported(game):
    huge = Sheet("x" * 100_000, 9, notes="y" * 100_000, tags=WORDS, inventory=(Item(LONG, 2), *ITEMS))
    records = (Member("b", huge, Vitals(health=9)), Creature("b", replace(huge, notes="z" * 100_000)))
    with game.campaign.journal.changing():
        game.campaign.journal.append(CampaignEntry(what="add", lines=tuple(map(creation, records))))
    for kind in ("party", "bestiary"):
        game.campaign.do(ask.Edit(kind, "b", {"defence": 3, "tags": WORDS[1:]}))
    game.campaign.do(ask.Transfer("b", "a", LONG, 1))
    game.do(cmd.Add(game.campaign.bestiary.all()["b"].sheet, FOES))
    assert problems_of(game.campaign) == []
    assert game.exported().party[-1].record.sheet.notes == huge.notes


def test_a_record_that_an_import_would_reject_is_never_saved(game):
    with refused(Reason.UNSOUND_STEP):
        game.put(Creature("b", Sheet("Orc", 9, health_dice="many")))
