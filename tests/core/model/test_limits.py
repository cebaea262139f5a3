"""Each text and list has one limit, by every road. What is stored past it stays usable."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from druzhina_core.importers.found import ProblemKind
from druzhina_core.importers.sources import read_pasted
from druzhina_core.model import commands as cmd
from druzhina_core.model import events as ev
from druzhina_core.model.combatant import Effect
from druzhina_core.model.cue import Cue
from druzhina_core.model.limits import LISTS, LONGEST_LINE, LONGEST_NOTES, LONGEST_TEXT, MOST_ENTRIES, MOST_ITEMS
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet
from druzhina_core.model.treasure import Treasure
from druzhina_core.play.journal import Entry
from druzhina_core.refusal import Reason
from druzhina_core.storage.checking import problems_of
from druzhina_core.transfer.reading import read
from playing import FOES, HEROES, refused


def words(count):
    return tuple(f"word{number}" for number in range(count))


SIZED = {
    "name": (LONGEST_LINE, lambda size: "x" * size),
    "notes": (LONGEST_NOTES, lambda size: "x" * size),
    "tags": (MOST_ENTRIES, words),
    "resists": (MOST_ENTRIES, words),
    "inventory": (MOST_ITEMS, lambda size: tuple(map(Item, words(size)))),
    "bonuses": (MOST_ENTRIES, lambda size: tuple(PoolBonus(name, 1) for name in words(size))),
    "abilities": (MOST_ENTRIES, lambda size: tuple(map(Ability, words(size)))),
}
HUGE = Sheet("x" * 100_000, 9, notes="y" * 100_000, tags=words(9000), inventory=tuple(map(Item, words(9000))))
LONG = "x" * (LONGEST_LINE + 1)


def past(field):
    return refused(
        Reason.TOO_LONG if field in ("name", "notes") else Reason.TOO_MANY, field=field, limit=SIZED[field][0]
    )


@pytest.mark.parametrize("field", SIZED)
def test_a_sheet_in_an_encounter_may_reach_each_limit_and_not_pass_it(game, field):
    limit, sized = SIZED[field]
    game.do(cmd.Add(replace(Sheet("Orc", 9), **{field: sized(limit)}), FOES, 2))
    with past(field):
        game.do(cmd.Add(replace(Sheet("Orc", 9, "1d6"), **{field: sized(limit + 1)}), HEROES))
    with past(field):
        game.do(cmd.Edit((max(game.state.combatants),), {field: sized(limit + 1)}))


@pytest.mark.parametrize(
    ("command", "field", "limit"),
    [
        (cmd.Describe(LONG, ""), "title", LONGEST_LINE),
        (cmd.Describe("Ford", LONG * 100), "notes", LONGEST_NOTES),
        (cmd.EditSide(FOES, {"objective": LONG * 40}), "objective", LONGEST_TEXT),
        (cmd.SetCue(Cue(LONG * 40)), "text", LONGEST_TEXT),
        (cmd.SetTreasure(Treasure("ruby", place=LONG)), "place", LONGEST_LINE),
        (cmd.AddEffect((3,), Effect(LONG)), "name", LONGEST_LINE),
        (cmd.Edit((3,), {"tags": [LONG]}), "tags", LONGEST_LINE),
        (cmd.Check((3,), LONG, 0, 10), "skill", LONGEST_LINE),
    ],
)
def test_any_other_text_of_an_encounter_has_a_limit(game, command, field, limit):
    game.add("Orc")
    with refused(Reason.TOO_LONG, field=field, limit=limit):
        game.do(command)


def test_a_typed_answer_has_a_limit(game):
    with refused(Reason.TOO_LONG, limit=LONGEST_TEXT):
        game.do(cmd.Note(), LONG * 40)


def test_a_list_that_grows_one_by_one_has_a_limit(game, monkeypatch):
    monkeypatch.setitem(LISTS, "cues", 1)
    game.do(cmd.SetCue(Cue("wolves")))
    with refused(Reason.TOO_MANY, field="cues"):
        game.do(cmd.SetCue(Cue("bears")))


def test_every_list_of_a_sheet_and_an_ability_has_a_limit():
    for kind in (Sheet, Ability):
        fields = msgspec.inspect.type_info(kind).fields
        assert {one.name for one in fields if isinstance(one.type, msgspec.inspect.VarTupleType)} <= LISTS.keys()


def test_a_combatant_stored_past_the_limits_is_played_edited_copied_and_imported(game):
    game.add("Orc")
    game.add("Rat")
    huge = replace(game["Orc"], name=HUGE.name, sheet=HUGE, health=9)
    game.session._commit(game.session.head, [Entry("step", cmd.Truce(), events=(ev.Edited(huge),))])
    game.restart()
    game.do(cmd.Edit((huge.id,), {"defence": 3, "notes": HUGE.notes[1:], "tags": HUGE.tags[1:]}))
    with past("tags"):
        game.do(cmd.Edit((huge.id,), {"tags": HUGE.tags}))
    with past("notes"):
        game.edit("Rat", notes="z" * 60_000)
    game.do(cmd.Add(game.state.combatants[huge.id].sheet, FOES))
    game.campaign.create(cmd.RunAgain.of(game.session.as_prepared(), "Again"))
    assert problems_of(game.campaign) == []
    assert len(game.exported().encounters[0].entries) == game.session.head


def test_a_member_stored_past_the_limits_comes_into_an_encounter(game):
    game.session.shelf.party = lambda: {"asta": Member("asta", HUGE, Vitals(health=9))}
    game.do(cmd.AddParty(HEROES))
    assert game[HUGE.name].sheet == HUGE


def imported(text):
    reading = read(read_pasted(text), cmd.Create("Ford", ("Heroes", "Foes")))
    skipped = [one for one in reading.problems if one.kind is ProblemKind.SKIPPED]
    names = [one.name for one in (*reading.sheets(), *reading.items())]
    return names, [(one.row, one.cause.details["field"], one.cause.details["limit"]) for one in skipped]


@pytest.mark.parametrize("field", ["name", "notes", "tags", "inventory"])
def test_a_row_past_a_limit_is_reported_and_the_others_are_imported(field):
    limit = SIZED[field][0]
    cells = {"name": "Orc", "notes": "", "tags": "", "inventory": ""}
    cells[field] = "x" * (limit + 1) if field in ("name", "notes") else "; ".join(words(limit + 1))
    text = "HP\tName\tNotes\tTags\tInventory\n3\tRat\t\t\t\n9\t" + "\t".join(cells.values())
    assert imported(text) == (["Rat"], [(3, field, limit)])


def test_an_item_past_a_limit_is_reported():
    assert imported(f"Item\tLevel\tChance\nrope\t1\t1\n{LONG}\t1\t1") == (["rope"], [(3, "name", LONGEST_LINE)])


def test_a_stat_block_past_a_limit_is_reported():
    block = "{}\nMedium beast, unaligned\nArmor Class 10\nHit Points 3\n{}\n\n"
    text = block.format("Rat", "") + block.format("Wolf", "Speed " + "far " * 20_000)
    assert imported(text) == (["Rat"], [(2, "notes", LONGEST_NOTES)])


@pytest.mark.parametrize(
    "creature",
    [
        lambda name: {"Name": name, "HP": {"Value": 3}},
        lambda name: {"name": name, "hit_points": 3, "armor_class": 10, "challenge_rating": 1, "actions": []},
    ],
)
def test_another_tools_creature_past_a_limit_is_reported(creature):
    assert imported(json.dumps([creature("Rat"), creature(LONG)])) == (["Rat"], [(2, "name", LONGEST_LINE)])
