"""Words for treasure, and for where a stack of loot comes from."""

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.treasure import Treasure
from druzhina_core.rules.base import questions as q
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.log.story import Scene, tells
from druzhina_gui.narration.pieces import Part, fill
from druzhina_gui.narration.prompts.questions import Wording, word_question


def word_treasure(one: Treasure) -> str:
    if one.amount.isdecimal():
        return word_items({one.name: int(one.amount)})
    return f"{one.name} ({terms.dice(one.amount)})"


def word_origin(source: int, state: Encounter) -> str:
    if one := state.treasure.get(source):
        return one.place or tr("Treasure")
    return state.name_of(source)


@tells()
def _treasure_changed(event: ev.TreasureChanged, scene: Scene) -> Part:
    new = [word_treasure(one) for one in event.treasure if one != scene.before.treasure.get(one.id)]
    return tr("Treasure: {items}.").format(items=", ".join(new)) if new else ""


@tells()
def _treasure_counted(event: ev.TreasureCounted, scene: Scene) -> Part:
    name = scene.after.treasure[event.treasure].name
    return fill(tr("{name}: how many, {roll}."), name=name, roll=arithmetic.spelled_out(event.roll))


@word_question.register
def _treasure_roll(question: q.TreasureRoll, state: Encounter) -> Wording:
    return Wording(tr("Treasure: {items}.").format(items=word_treasure(state.treasure[question.treasure])))
