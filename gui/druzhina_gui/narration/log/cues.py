"""Words for cues, delays and corrections."""

from collections.abc import Sequence

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.cue import Cue
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.figures import Corrections
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.log.groups import place_name
from druzhina_gui.narration.log.story import Paragraph, Scene, tells, untold
from druzhina_gui.narration.pieces import Part, Text, fill, line, strong

_MOMENTS = {
    "round": later("Round {n}"),
    "battle_turn": later("Battle turn {n}"),
    "initiative": later("Each round at initiative {n}"),
    "half": later("{name} at half health"),
    "falls": later("{name} falls"),
    "hand": later("By hand"),
}

untold(ev.CuesChanged, ev.CueClosed)


def word_moment(cue: Cue, state: Encounter) -> str:
    return tr(_MOMENTS[cue.when]).format(n=terms.number(cue.number), name=state.name_of(cue.who or 0))


def word_brought(cue: Cue, state: Encounter) -> str:
    return names_of(tuple(who for who in cue.brings if who in state.combatants), state)


@tells("opening")
def _cue_fired(event: ev.CueFired, scene: Scene) -> Part:
    cue = scene.after.cues[event.cue]
    return Text(tr("Cue: {text}").format(text=cue.text or word_brought(cue, scene.after)), "accent")


@tells("opening")
def _delayed(event: ev.Delayed, scene: Scene) -> Part:
    return tr("{name} delays until {other} has acted.").format(
        name=place_name(event.who, scene.after), other=place_name(event.after, scene.after)
    )


def word_correction(event: ev.Corrected, name: str) -> Part:
    words = (
        tr("{name}: healing corrected, {old} → {new}")
        if event.figure.healing
        else tr("{name}: damage corrected, {old} → {new}")
    )
    return fill(words, name=name, old=event.figure.amount, new=strong(event.amount))


@tells("opening")
def _corrected(event: ev.Corrected, scene: Scene) -> Part:
    health = tr("health {before} → {after}.").format(
        before=scene.before.combatants[event.who].health, after=event.health
    )
    return line(word_correction(event, scene.name(event.who)), f"; {health}")


def as_corrected(step: Sequence[Happening], position: int, corrected: Corrections) -> list[Happening]:
    """With the figures that stand now, for a sum."""
    return [
        (replace(event, amount=corrected[position, index]) if (position, index) in corrected else event, before, after)
        for index, (event, before, after) in enumerate(step)
    ]


def with_corrections(
    told: list[Paragraph], step: Sequence[Happening], position: int, corrected: Corrections
) -> list[Paragraph]:
    """A step's words, with both figures of whatever was corrected later."""
    marks: list[Part] = []
    for index, (event, _, after) in enumerate(step if corrected else ()):
        if (position, index) in corrected and isinstance(event, ev.Damaged | ev.Healed):
            words = tr("({name}: {old}, corrected to {new})")
            mark = words.format(name=after.name_of(event.who), old=event.amount, new=corrected[position, index])
            marks += [" ", Text(mark, "accent")]
    return [*told[:-1], replace(told[-1], line=line(told[-1].line, *marks))] if marks and told else told
