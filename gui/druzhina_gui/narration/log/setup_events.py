"""Words for changes to the roster, the sides and the rules."""

from typing import Any

from msgspec.structs import asdict, replace

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter, Side
from druzhina_core.model.sheet_fields import TOKEN_FIELDS
from druzhina_core.rules.roster.combatants import as_edited
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.breaches import all_concerned
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.labels.tactics import ORDERS
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.story import Scene, says, tells, untold
from druzhina_gui.narration.pieces import Part, fill, join

_WORDED = {"status": terms.STATUSES, "kind": terms.KINDS, "reaction": terms.REACTIONS}

untold(ev.Described)
says(ev.Removed, later("Removed: {name}."))


@tells()
def _rules_changed(event: ev.RulesChanged, scene: Scene) -> Part:
    return tr("The house rules change.") if scene.before.sides else ""


@tells()
def _sides_changed(event: ev.SidesChanged, scene: Scene) -> Part:
    if scene.before.stage == "prep":
        return ""
    return join(" ", (news for side in event.sides for news in _news_of(side, scene)))


def _news_of(side: Side, scene: Scene) -> list[str]:
    old = scene.before.sides.get(side.id)
    if old is None:
        return [tr("New side: {side}.").format(side=side.name)]
    news = []
    if side.achieved and not old.achieved:
        news.append(tr("{side}: objective achieved.").format(side=side.name))
    for other in sorted(set(side.hostile_to) ^ set(old.hostile_to)):
        if other in scene.before.sides and other in scene.after.sides:
            sentence = (
                tr("{side} → {other}: hostile.") if other in side.hostile_to else tr("{side} → {other}: at peace.")
            )
            news.append(sentence.format(side=side.name, other=scene.after.sides[other].name))
    return news


@tells("opening")
def _added(event: ev.Added, scene: Scene) -> Part:
    name = event.combatant.name
    added = [one for one, _, _ in scene.fellows] or [event]
    rolls = [one.health_roll for one in added if isinstance(one, ev.Added) and one.health_roll]
    if rolls:
        return fill(tr("Added: {name}, health {roll}."), name=name, roll=join("; ", map(arithmetic.spelled_out, rolls)))
    return tr("Added: {name}.").format(name=name)


@tells()
def _edited(event: ev.Edited, scene: Scene) -> Part:
    new = event.combatant
    old = scene.before.combatants[new.id]
    if old.alias and replace(old, alias="", hidden=new.hidden) == new:
        return word_unmasking(old.alias, new.name)
    if old.reserve and scene.after.battle.under_way and replace(old, reserve=False, hidden=new.hidden) == new:
        return word_arrival(new.name, scene)
    if old.hidden and replace(old, hidden=False) == new:
        return (tr("{name} come into sight.") if scene.fellows else tr("{name} comes into sight.")).format(
            name=new.name
        )
    if pulls_through(new.id, scene) and replace(old, status=new.status, health=max(1, old.health)) == new:
        return tr("{name} pulls through.").format(name=new.name)
    changes = {
        field: _change(field, before[field], value, scene.after)
        for before, after in ((asdict(old.sheet), asdict(new.sheet)), (as_edited(old), as_edited(new)))
        for field, value in after.items()
        if field in terms.FIELDS and before[field] != value
    }
    if not changes.keys() - {"conduct"}:  # The battle roll names its conduct.
        return ""
    return tr("The GM edits {name}: {changes}.").format(name=old.name, changes="; ".join(changes.values()))


def pulls_through(who: int, scene: Scene) -> bool:
    """After the end there is no fight to come back to."""
    statuses = scene.before.combatants[who].status, scene.after.combatants[who].status
    return scene.after.ending is not None and statuses == ("dying", "active")


def word_arrival(name: str, scene: Scene) -> str:
    return (tr("{name} join the battle.") if scene.fellows else tr("{name} joins the battle.")).format(name=name)


def word_unmasking(alias: str, name: str) -> str:
    return tr("{alias} turns out to be: {name}.").format(alias=alias, name=name)


def _change(field: str, old: Any, new: Any, state: Encounter) -> str:
    label = terms.field_name(field)
    label = label if label[1:2].isupper() else label[0].lower() + label[1:]
    if isinstance(new, bool):
        return f"{label}: {_value(field, new, state)}"
    if isinstance(new, tuple) or field in ("notes", "conduct", "tactics", *TOKEN_FIELDS):
        return label
    return f"{label} {_value(field, old, state)} → {_value(field, new, state)}"


def _value(field: str, value: Any, state: Encounter) -> str:
    if value is None or value == "":
        return "—"
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if field in _WORDED:
        return tr(_WORDED[field][value])
    if field == "side":
        return state.sides[value].name
    if field == "master":
        return state.name_of(value)
    return terms.level(value) if field == "level" else str(value)


@tells()
def _grouped(event: ev.Grouped, scene: Scene) -> Part:
    if scene.after.stage == "prep":
        return ""
    names = names_of(event.who, scene.before)
    words = tr("Into the group “{group}”: {names}.") if event.name else tr("Out of the group: {names}.")
    return words.format(group=event.name, names=names)


@tells()
def _order_given(event: ev.OrderGiven, scene: Scene) -> Part:
    order = tr("no more reactions in this turn") if event.order == "not_now" else tr(ORDERS[event.order])
    return f"{names_of(event.who, scene.after)}: {order}."


@tells("opening")
def _noted(event: ev.Noted, scene: Scene) -> Part:
    return tr("Note: {text}").format(text=event.text)


@tells()
def _retold(event: ev.Retold, scene: Scene) -> Part:
    return tr("The GM rewrites the story.") if event.story else tr("The story is the app's again.")


@tells()
def _overruled(event: ev.Overruled, scene: Scene) -> Part:
    return tr("GM's ruling ({name}): {breach}.").format(
        name=all_concerned(event.breach, scene.after) or scene.name(event.who) or tr("Battle"),
        breach=tr(terms.BREACHES[event.breach]),
    )


@tells()
def _count_rolled(event: ev.CountRolled, scene: Scene) -> Part:
    return fill(tr("{name}: how many, {roll}."), name=event.name, roll=arithmetic.spelled_out(event.roll))
