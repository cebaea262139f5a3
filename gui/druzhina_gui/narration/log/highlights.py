"""What in an action must not pass unnoticed: a fall, a critical hit, a new round."""

from collections.abc import Iterable

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import Combatant
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.pieces import Pill, PillTone

FALL_ICON = "skull"
_DOWN = ("dying", "revivable", "dead")


def fallen(events: Iterable[Happening]) -> list[Combatant]:
    """Those who went down or died, as they are now. One who was helped up again is not among them."""
    found: dict[int, Combatant] = {}
    for event, before, after in events:
        if isinstance(event, ev.StatusChanged) and before.stage == "running":
            found.pop(event.who, None)
            if event.status in _DOWN:
                found[event.who] = after.combatants[event.who]
    return list(found.values())


def highlights(events: list[Happening]) -> tuple[Pill, ...]:
    """The gravest first."""
    if not events:
        return ()
    state, down, told = events[-1][2], fallen(events), []
    tones: tuple[tuple[bool, PillTone], ...] = ((True, "bad"), (False, "good"))
    for ours, tone in tones:
        if names := [one.name for one in down if state.is_ours(one) == ours]:
            words = tr("{name} fall") if names[1:] else tr("{name} falls")
            told.append(Pill(words.format(name=few_names(names)), tone, icon=FALL_ICON))
    if criticals := sum(isinstance(event, ev.AttackRolled) and event.outcome == "critical" for event, _, _ in events):
        several = plural("{n} critical hit", "{n} critical hits", criticals)
        told.append(Pill(several if criticals > 1 else tr("Critical hit"), "accent", icon="zap"))
    rounds = [event.number for event, _, _ in events if isinstance(event, ev.RoundStarted)]
    return (*told, *(Pill(tr("Round {n}").format(n=number), "effect", icon="hourglass") for number in rounds[-1:]))
