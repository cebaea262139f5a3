"""Words for the use of abilities, and for what they cost."""

from collections.abc import Callable

from druzhina_core.model import events as ev
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import resource_name
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.story import Scene, tells
from druzhina_gui.narration.pieces import Face, Line, Part, fill, line, strong


def word_use(event: ev.AbilityUsed, names: Callable[[int], str], when: str = "") -> Line:
    others = [names(who) for who in event.targets] if event.targets != (event.who,) else []
    aim = f" → {', '.join(others[:6])}" + (f" +{len(others) - 6}" if others[6:] else "") if others else ""
    return line(names(event.who), aim, ": ", strong(terms.weapon(event.name)), terms.bracketed(when), ".")


@tells("opening")
def _ability_used(event: ev.AbilityUsed, scene: Scene) -> Part:
    return word_use(event, scene.name, scene.when)


@tells()
def _resource_spent(event: ev.ResourceSpent, scene: Scene) -> Part:
    """An ability's own uses go without saying."""
    user, name = scene.before.combatants[event.who], event.name
    if any(one.limit and one.name == name for one in user.sheet.abilities):
        return ""
    had = user.sheet.left(name, user.spent)
    working = f"{had} − {event.amount} {'=' if had >= event.amount else '→'} {max(0, had - event.amount)}"
    return f"{scene.name(event.who)}: {resource_name(name, scene.after.rules)} {working}."


@tells("opening")
def _resource_set(event: ev.ResourceSet, scene: Scene) -> Part:
    user = scene.before.combatants[event.who]
    name, had = resource_name(event.name, scene.after.rules), user.sheet.left(event.name, user.spent)
    return f"{scene.name(event.who)}: {name} {had} → {event.left}."


@tells("opening")
def _item_taken(event: ev.ItemTaken, scene: Scene) -> Part:
    if event.source is None:
        return tr("{name} takes from the stash: {item}.").format(name=scene.name(event.who), item=event.item)
    words = tr("{name} takes a friend's item: {item} ({friend}).")
    return words.format(name=scene.name(event.who), item=event.item, friend=scene.name(event.source))


@tells()
def _item_spent(event: ev.ItemSpent, scene: Scene) -> Part:
    return tr("{name} uses up: {item}.").format(name=scene.name(event.who), item=event.item)


@tells()
def _resource_refilled(event: ev.ResourceRefilled, scene: Scene) -> Part:
    if not event.face:
        return ""  # It happens every turn.
    words = tr("“{ability}” is ready again ({die}).") if event.ready else tr("“{ability}” is not ready yet ({die}).")
    return fill(words, ability=terms.weapon(event.name), die=Face(event.face))


@tells()
def _temporary_gained(event: ev.TemporaryGained, scene: Scene) -> Part:
    words = (
        tr("{name}: temporary health {roll}.")
        if event.temporary == event.roll.value
        else tr("{name}: temporary health {roll}, so {kept} stays.")
    )
    return fill(words, name=scene.name(event.who), roll=arithmetic.spelled_out(event.roll), kept=event.temporary)


@tells()
def _effect_ignored(event: ev.EffectIgnored, scene: Scene) -> Part:
    return tr("{name}: “{effect}” has no effect.").format(name=scene.name(event.who), effect=event.name)


@tells("opening")
def _turn_skipped(event: ev.TurnSkipped, scene: Scene) -> Part:
    return tr("{name} skips the turn: {effect}.").format(name=scene.name(event.who), effect=event.effect.name)
