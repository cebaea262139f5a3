"""The folded log, in which a character's battle roll and all that came of it is one short line."""

from collections.abc import Iterable

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.battle import Verdict
from druzhina_core.rules.battle.bodyguards import name_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.battle_events import word_verdict, word_wound
from druzhina_gui.narration.log.brief import briefly
from druzhina_gui.narration.log.setup_events import pulls_through
from druzhina_gui.narration.log.story import Paragraph, Scene
from druzhina_gui.narration.pieces import Line, Part, join, line, strong

_Aftermath = ev.BodyguardHit | ev.WoundRolled | ev.StatusChanged


class _HeroLine:
    def __init__(self, name: str, verdict: Verdict) -> None:
        passed = tr("success") if verdict.passed else ""
        self._roll = line(strong(name), ": ", join(", ", (passed, word_verdict(verdict, working=False))))
        self._blows: list[Part] = []
        self._status: Part = ""

    def add(self, event: _Aftermath, scene: Scene) -> None:
        if isinstance(event, ev.BodyguardHit):
            self._blows.append(tr("{guard} takes the wound").format(guard=name_of(scene.after, event.bodyguard)))
        elif isinstance(event, ev.WoundRolled):
            self._blows.append(word_wound(event))
        else:
            self._status = strong(terms.capital(tr(terms.STATUSES[event.status])))

    def whole(self) -> Line:
        return line(join(". ", (join(": ", (self._roll, join("; ", self._blows))), self._status)), ".")


def folded(step: Iterable[Happening]) -> list[Paragraph]:
    """Wounds are rolled after everybody's pools, so each is taken back to its character's line."""
    told: list[Paragraph | _HeroLine] = []
    heroes: dict[int, _HeroLine] = {}
    rest: list[Happening] = []
    for happening in step:
        event, before, after = happening
        scene = Scene(before, after)
        if isinstance(event, ev.HeroRolled):
            heroes[event.roll.who] = _HeroLine(scene.name(event.roll.who), event.roll.verdict)
            told += [*briefly(rest), heroes[event.roll.who]]
            rest = []
        elif isinstance(event, _Aftermath) and event.who in heroes:
            heroes[event.who].add(event, scene)
        elif isinstance(event, ev.StatusChanged) and pulls_through(event.who, scene):
            news = Paragraph(line(tr("{name} pulls through.").format(name=scene.name(event.who))), "opening")
            told += [*briefly(rest), news]
            rest = []
        else:
            rest.append(happening)
    told += briefly(rest)
    return [Paragraph(one.whole(), "opening") if isinstance(one, _HeroLine) else one for one in told]
