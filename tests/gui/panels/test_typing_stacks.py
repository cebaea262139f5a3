import pytest

from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Item, Sheet


@pytest.mark.parametrize(
    ("typed", "gold"), [("Gold\t5\n", 15), ("Gold\t5\t", 15), ("Gold\n", 11), ("Gold\t\n", 11), ("Gold\t\t", 11)]
)
def test_another_spelling_joins_its_stack_with_the_count_that_is_typed_after_it(gm, game, typed, gold):
    game.put(Creature("orc", Sheet("Orc", 9, inventory=(Item("gold", 10),))))
    screen = gm.open().window.screens.all["bestiary"].show()
    screen.show_records(["orc"])
    gm.click(screen.editor.inputs["inventory"].widget.add_button)
    gm.type(typed)
    assert game.campaign.bestiary.all()["orc"].sheet.inventory == (Item("gold", gold),)
