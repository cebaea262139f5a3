"""Words for holds, summons, the raised and the dying."""

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Clock
from druzhina_core.model.sheet import MOST_SUMMONED
from druzhina_core.model.terms import total
from druzhina_core.rules.fight.dying import DECIDING_ROLLS, clock_of
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels.moves import group_name
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.skirmish_events import check_verdict
from druzhina_gui.narration.log.story import Scene, says, tells, untold
from druzhina_gui.narration.pieces import Part, fill, line

untold(ev.Intervened)
says(ev.Steadied, later("{name} is steadied, and stays down."))


@tells()
def _vanished(event: ev.Vanished, scene: Scene) -> Part:
    return (tr("{name} vanish.") if scene.fellows else tr("{name} vanishes.")).format(name=scene.name(event.who))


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


def word_summoned(event: ev.Summoned) -> str:
    count = min(max(1, event.roll.value), MOST_SUMMONED)
    return word_coming(group_name(event.name, count) if count > 1 else event.name, several=count > 1)


def word_coming(name: str, *, several: bool) -> str:
    return (tr("{name} appear") if several else tr("{name} appears")).format(name=name)


@tells()
def _summoned(event: ev.Summoned, scene: Scene) -> Part:
    return line(
        word_summoned(event), line(" (", arithmetic.spelled_out(event.roll), ")") if event.roll.faces else "", "."
    )


@tells()
def _raised(event: ev.Raised, scene: Scene) -> Part:
    health = arithmetic.spelled_out(event.roll) if event.roll else event.health
    words = tr("{name} rises as a zombie, with health {health}. Master: {master}.")
    return fill(words, name=scene.name(event.who), health=health, master=scene.name(event.by))


def word_death_rolls(clock: Clock) -> str:
    words = tr("passed {passes} of {most}, failed {failures} of {most}")
    return words.format(passes=clock.passes, failures=clock.failures, most=DECIDING_ROLLS)


def word_death_tally(event: ev.DeathRolled, scene: Scene) -> str:
    """A natural 20 ends the count."""
    clock = clock_of(scene.after, scene.after.combatants[event.who])
    return "" if event.outcome == "critical" else f" ({word_death_rolls(clock)})"


@tells("opening")
def _death_rolled(event: ev.DeathRolled, scene: Scene) -> Part:
    return fill(
        tr("{name} fights for life: {roll} against {n}, {verdict}."),
        name=scene.name(event.who),
        roll=arithmetic.die_plus(event.face, event.bonus, event.dropped),
        n=event.difficulty,
        verdict=line(check_verdict(event.outcome), word_death_tally(event, scene)),
    )
