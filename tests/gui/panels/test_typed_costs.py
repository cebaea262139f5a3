import pytest

from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.resources import STAMINA, Cost, Resource
from druzhina_core.refusal import Refusal
from druzhina_gui.narration.labels.resources import word_cost
from druzhina_gui.panels.sheet.typed_costs import read_costs

NAMES = "Мана|Стрелы|Деяния|Власть|Очки судьбы|Ячейки 2 круга|Зелья|Mana|Slot 1|Slot 3|Berries|Torch|Salt, fine|d6|★|5th circle|3 runes"
OWN = [Resource(name, 5) for name in NAMES.split("|")]


def read(text, own=OWN, **options):
    return read_costs(text, own, "Vigour", **options)


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("2 маны", {"Мана": 2}),
        ("2маны + ману", {"Мана": 3}),
        ("1 ОВ, 1 стрела", {STAMINA: 1, "Стрелы": 1}),
        ("5 стрел; 5 деяний, 2 власти", {"Стрелы": 5, "Деяния": 5, "Власть": 2}),
        ("1 очко судьбы, 5 зелий", {"Очки судьбы": 1, "Зелья": 5}),
        ("5 ячеек 2-го круга", {"Ячейки 2 круга": 5}),
        ("ячейка 2", {"Ячейки 2 круга": 1}),
        ("mana 2", {"Mana": 2}),
        ("MANA: 12", {"Mana": 12}),
        ("1 slot 3", {"Slot 3": 1}),
        ("1 slot 5", {"5th circle": 1}),
        ("slot 3", {"Slot 3": 1}),
        ("2 3rd level slots", {"Slot 3": 2}),
        ("1 berry, 2 torches, 3 vigour", {"Berries": 1, "Torch": 2, STAMINA: 3}),
        ("2", {STAMINA: 2}),
        ("0 mana, 0 gold", {}),
        (" ", {}),
    ],
)
def test_s13_a_cost_finds_its_resource_in_any_case_or_number(text, costs):
    reading = read(text)
    assert ({one.name: one.amount for one in reading.costs}, reading.unknown) == (costs, ())


@pytest.mark.parametrize("amount", [1, 2, 13])
def test_a_cost_reads_back_as_it_is_shown(amount):
    costs = {Cost(name, amount) for name in (STAMINA, *NAMES.split("|"))}
    assert set(read(", ".join(word_cost(one, HouseRules()) for one in costs)).costs) == costs


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("2 маны", "Мана"),
        ("3 ярости", "Ярость"),
        ("1 крови", "Кровь"),
        ("2 энергии", "Энергия"),
        ("2 удачи", "Удача"),
        ("2 заряда", "Заряд"),
        ("5 зарядов", "Заряды"),
        ("2 очка судьбы", "Очки судьбы"),
        ("1 руна", "Руна"),
        ("2 ки", "Ки"),
        ("руны 2", "Руны"),
        ("2 ki", "Ki"),
    ],
)
def test_s13_an_unknown_resource_is_offered_in_the_nominative(text, name):
    reading = read(text, [])
    assert [one.name for one in (*reading.unknown, *reading.costs)] == [name, name]


def test_a_new_resource_follows_a_pattern_and_a_numbered_one_its_fellows():
    arrows = Resource("Arrows", 20, "never")
    costs, unknown = read("1 arrow, slot 4", known=[arrows])
    assert (costs, unknown) == ((Cost("Arrows"), Cost("Slot 4")), (arrows, Resource("Slot 4", 3)))
    assert read("slot 2", [], known=[Resource("Slot 1", 4)]).costs == (Cost("Slot 2"),)


@pytest.mark.parametrize("text", ["-1", "1d4 mana", "1.5 mana", "?", "99999999999 mana"])
def test_nonsense_is_no_cost(text):
    with pytest.raises(Refusal):
        read(text)
