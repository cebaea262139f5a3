"""Whatever the core declares, the window knows."""

import pytest
from msgspec.structs import replace

from druzhina_core.importers.sources import read_pasted
from druzhina_core.importers.tables.bestiary_csv import bestiary_csv
from druzhina_core.model.changes import checked
from druzhina_core.model.condition import Condition
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.limits import LISTS, TEXTS
from druzhina_core.model.party import Creature, Member, Vitals
from druzhina_core.model.resources import Resource
from druzhina_core.model.sheet import Ability, Item, PoolBonus, Sheet, Skill
from druzhina_core.model.sheet_fields import NUMBER_FIELDS, SHEET_FIELDS, TOKEN_FIELDS, seen_by
from druzhina_core.play import attempt  # noqa: F401  # It declares questions of its own.
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base import questions as q
from druzhina_core.transfer.reading import read
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.labels.terms import blank_encounter
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.prompts.questions import word_question
from druzhina_gui.panels.sheet.ability_edits import form_values
from druzhina_gui.panels.stat_block import blocks_of
from druzhina_gui.reports.library import creatures_report
from druzhina_gui.reports.party import party_report
from druzhina_gui.reports.prep_sheet import prep_sheet
from druzhina_gui.reports.text import to_text
from staging import HEROES, kinds_of, stage, with_armies

PLAIN = Sheet("Orc", 30, trained=True)
# For each field, a value that differs from the plain sheet's.
OTHER = {
    **{field: (getattr(PLAIN, field, None) or 0) + 3 for field in NUMBER_FIELDS},
    "name": "Troll",
    "health_dice": "4d8+12",
    "kind": "zombie",
    "level": 7,
    "notes": "Fears fire.",
    "abilities": (Ability("club", 4, "2d6"),),
    "resources": (Resource("Mana", 6), Resource("Deeds", 3, "turn")),
    "trained": False,
    "bonuses": (PoolBonus("fury", 2),),
    "inventory": (Item("rope", 2),),
    "tags": ("giant",),
    "skills": (Skill("Will", 2),),
    "resists": ("cold",),
    "ignores": ("poison",),
    "suffers": ("fire",),
    "immune": ("asleep",),
}
# Only an upgrade sets "unconfirmed". A token is picked on its own button, and is no text for a cell or a stat block.
TYPED = [field for field in Sheet.__struct_fields__ if field not in ("unconfirmed", *TOKEN_FIELDS)]
every_field = pytest.mark.parametrize("field", TYPED)


def editor_of(gm, game, sheet):
    game.put(Creature("own", sheet))
    screen = gm.open().window.screens.all["bestiary"].show()
    screen.show_records(["own"])
    return screen.editor


def test_the_table_of_fields_has_every_field_of_a_sheet_and_no_other():
    assert set(SHEET_FIELDS) == set(TYPED)


def test_the_players_never_see_a_sheets_name_notes_tags_or_worth():
    assert set(seen_by("gm")) >= {"name", "notes", "tags", "xp_value", "health_dice", "abilities"}


@every_field
def test_every_sheet_field_is_shown_by_the_bestiarys_editor(gm, game, field):
    editor = editor_of(gm, game, replace(PLAIN, **{field: OTHER[field]}))
    assert {**editor.inputs, **editor.traits.folds.inputs}[field].widget.isVisible()


def test_every_ability_field_can_be_reached_from_a_plain_attack_or_a_routine(gm, game):
    editor = editor_of(gm, game, replace(PLAIN, abilities=(Ability("club"), Ability("twice", routine=("club",)))))
    club, twice = editor.abilities.cards
    gm.click(twice.toggle)
    gm.click(club.menu)
    gm.pick("Roll and targets")
    while closed := club.folds.closed():
        gm.click(club.add_property)
        gm.pick(closed[0].title)
    gm.click(club.folds.inputs["avoidable"].widget.add_button)
    inputs = [*club.inputs.items(), *club.folds.inputs.items(), *twice.folds.inputs.items()]
    typed = set(form_values(Ability())) - {"unread"}  # Only an import sets that.
    assert {field for field, bound in inputs if bound.widget.isVisible()} == typed


def test_every_condition_field_has_an_input(gm, game):
    screen = gm.open().window.screens.all["conditions"].show()
    seen = set()
    for key in screen.records:
        screen.show_records([key])
        inputs = {**screen.editor.inputs, **screen.editor.folds.inputs}
        seen |= {field for field, bound in inputs.items() if bound.widget.isVisible()}
    assert seen == set(Condition.__struct_fields__)


@every_field
def test_every_sheet_field_survives_the_csv(field):
    sheet = replace(PLAIN, **{field: OTHER[field]})
    text = bestiary_csv([sheet], russian=False).decode()
    assert read(read_pasted(text), blank_encounter(HouseRules())).sheets() == [sheet] != [PLAIN]


@every_field
def test_every_sheet_field_has_a_place_in_print(field):
    def printed(sheet):
        return to_text(prep_sheet(with_armies(stage((sheet, HEROES)))))

    assert printed(replace(PLAIN, **{field: OTHER[field]})) != printed(PLAIN)


@pytest.mark.parametrize("field", NUMBER_FIELDS)
def test_every_number_is_in_the_printed_bestiary(field):
    changed = replace(PLAIN, **{field: 73})
    assert "73" in to_text(creatures_report([changed], HouseRules()))


@pytest.mark.parametrize(
    "field", sorted(set(NUMBER_FIELDS) - {"max_health", "xp_value", "initiative", "max_stamina", "skill", "armour"})
)
def test_every_number_without_a_column_of_its_own_is_on_the_card(field):
    state = stage((replace(PLAIN, **{field: 73}), HEROES))
    (one,) = state.combatants.values()
    assert "73" in plain(blocks_of(one, state)[0][0].line)


@pytest.mark.parametrize("field", NUMBER_FIELDS)
def test_a_table_cannot_bring_a_number_that_a_sheet_refuses(field):
    for number in (-1, 100, -10_000, 10_000, 10**9 + 1):
        text = bestiary_csv([replace(PLAIN, **{field: number})], russian=False).decode()
        (sheet,) = read(read_pasted(text), blank_encounter(HouseRules())).sheets()
        assert checked(sheet) == sheet


def test_a_private_number_is_not_on_the_players_sheets_even_as_its_default(game, monkeypatch):
    monkeypatch.setitem(SHEET_FIELDS, "initiative", SHEET_FIELDS["initiative"]._replace(seen_by="gm"))
    game.put(Member("a", replace(PLAIN, kind="hero"), Vitals(health=30)))
    game.put(Member("b", replace(PLAIN, name="Wolf"), Vitals(health=30), master="a"))
    copies = (party_report(game.campaign, for_players=for_players) for for_players in (False, True))
    assert [to_text(copy).count("Initiative") for copy in copies] == [2, 0]


def test_every_limit_names_its_field():
    for field in (*LISTS, *TEXTS):
        assert not word_refusal(Refusal(Reason.TOO_MANY, field=field, limit=1)).startswith("Value"), field


@pytest.mark.parametrize("kind", kinds_of(q.Question), ids=lambda kind: kind.__name__)
def test_every_question_has_its_wording(kind):
    assert word_question.dispatch(kind) is not word_question.dispatch(q.Question)
