"""Words for holds, summons, the raised and the dying."""

from druzhina_core.model import events as ev
from druzhina_core.model.terms import total
from druzhina_core.rules.fight.dying import DECIDING_ROLLS, clock_of
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels.moves import group_name
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.skirmish_events import check_verdict
from druzhina_gui.narration.log.story import Scene, says, tells, untold
from druzhina_gui.narration.pieces import Part, fill

untold(ev.Intervened)
says(ev.Vanished, later("{name} vanishes."))
says(ev.Steadied, later("{name}: steadied, and no longer slipping away."))


@tells()
def _hold_changed(event: ev.HoldChanged, scene: Scene) -> Part:
    """Taking hold goes without saying: the ability has just been named."""
    held = scene.before.combatants[event.who].holding
    return (
        "" if event.name else tr("{name} no longer holds “{ability}”.").format(name=scene.name(event.who), ability=held)
    )


@tells()
def _deflected(event: ev.Deflected, scene: Scene) -> Part:
    return tr("{name}: defence {n}, and the blow misses.").format(name=scene.name(event.who), n=total(event.defence))


@tells()
def _summoned(event: ev.Summoned, scene: Scene) -> Part:
    count = max(1, event.roll.value)
    words = tr("Answering the call: {names} ({roll}).") if event.roll.faces else tr("Answering the call: {names}.")
    names = group_name(event.name, count) if count > 1 else event.name
    return fill(words, names=names, roll=arithmetic.spelled_out(event.roll))


@tells()
def _raised(event: ev.Raised, scene: Scene) -> Part:
    health = arithmetic.spelled_out(event.roll) if event.roll else event.health
    words = tr("{name} rises as a zombie, with health {health}. Master: {master}.")
    return fill(words, name=scene.name(event.who), health=health, master=scene.name(event.by))


@tells("opening")
def _death_rolled(event: ev.DeathRolled, scene: Scene) -> Part:
    clock = clock_of(scene.after, scene.after.combatants[event.who])
    return fill(
        tr("{name} fights for life: {roll} against {n}, {verdict} (passed {passes}, failed {failures} of {most})."),
        name=scene.name(event.who),
        roll=arithmetic.die_plus(event.face, event.bonus, event.dropped),
        n=event.difficulty,
        verdict=check_verdict(event.outcome),
        passes=clock.passes,
        failures=clock.failures,
        most=DECIDING_ROLLS,
    )
