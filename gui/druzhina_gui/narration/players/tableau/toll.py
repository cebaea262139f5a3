"""What some steps did to each of those whom they touched."""

from collections import Counter
from collections.abc import Iterable, Sequence

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import FALLEN
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.labels.state_icons import STATUS_ICONS
from druzhina_gui.narration.log.brief import befalls
from druzhina_gui.narration.log.story import Scene, scenes
from druzhina_gui.narration.pieces import Face, Icon, Line, Part, Text, join, line, muted, strong
from druzhina_gui.narration.players.tableau.model import unparted

# All that a toll takes in.
BEFALLING = (
    *(ev.AttackRolled, ev.ParryRolled, ev.Deflected, ev.Checked, ev.Damaged, ev.Healed, ev.TemporaryGained),
    *(ev.EffectAdded, ev.EffectEnded, ev.EffectIgnored, ev.StatusChanged, ev.WoundRolled, ev.BodyguardHit),
)


class Toll:
    """Of one character, or of several of a group to whom the same has happened."""

    def __init__(self, name: str, ours: bool) -> None:
        self.name, self.ours = name, ours
        self.blows = self.hits = self.damage = 0
        self.attackers: dict[str, None] = {}
        self.rolls: list[Line] = []
        self.marks: dict[Line, None] = {}
        self.fate: Line = ()
        self.falls = False

    def take(self, event: ev.Event, scene: Scene) -> None:
        match event:
            case ev.AttackRolled():
                self.blows += 1
                self.hits += event.outcome in SUCCESSES
                self.attackers[stem_of(scene.name(event.swing.attacker))] = None
            case ev.Deflected():
                self.hits -= 1
            case ev.ParryRolled() | ev.Checked():
                self.hits -= isinstance(event, ev.ParryRolled) and event.outcome in SUCCESSES
                self.rolls.append(join(" ", (Face(event.face) if event.face else "", befalls(event))))
            case ev.Damaged():
                self.damage += event.amount
            case ev.BodyguardHit():
                self.marks[line(tr("{guard} takes the wound").format(guard=event.bodyguard.name))] = None
            case ev.StatusChanged():
                self.falls = event.status in FALLEN
                self.fate = self._word_fate(event)
            case _:
                self.marks[line(befalls(event))] = None

    def _word_fate(self, event: ev.StatusChanged) -> Line:
        if event.status == "active":
            return line(strong(tr("back on their feet"), "good"))
        words = strong(tr(terms.STATUSES[event.status]), "bad" if self.ours else "accent")
        return line(Icon(STATUS_ICONS[event.status], words.tone), words)

    def score(self) -> Part:
        if self.blows > 1:
            return muted(unparted(tr("hits: {hits} of {blows}").format(hits=self.hits, blows=self.blows)))
        return muted(tr("miss")) if self.blows and not self.hits and not self.rolls else ""

    def clauses(self) -> list[Line]:
        """The gravest first, since the end may be cut."""
        harm = Text(unparted(tr("{n} damage").format(n=self.damage)), "bad" if self.ours else "plain")
        return list(filter(None, (line(harm) if self.damage else (), self.fate, *self.marks)))

    def outcome(self) -> Line:
        return join(" · ", self.clauses())

    def named(self, *parts: Part) -> Line:
        told = join(" · ", parts)
        return line(strong(f"{self.name}: "), told) if told else ()


def tolls(steps: Iterable[Sequence[Happening]]) -> list[Toll]:
    """In the order of the cards."""
    found: dict[tuple[int, str], Toll] = {}
    for step in steps:
        for event, scene in scenes((one for one in step if isinstance(one[0], BEFALLING)), worked=True):
            who = event.swing.target if isinstance(event, ev.AttackRolled) else getattr(event, "who", 0)
            one = scene.after.combatants.get(who)
            ours, name = one is not None and scene.after.is_ours(one), scene.name(who)
            found.setdefault((who, name), Toll(name, ours)).take(event, scene)
    return [found[key] for key in sorted(found)]


def health_changes(steps: Iterable[Sequence[Happening]]) -> Counter[int]:
    changes = Counter[int]()
    for event, before, after in (happening for step in steps for happening in step):
        one = before.combatants.get(event.who) if isinstance(event, ev.Damaged | ev.Healed | ev.Corrected) else None
        if one and before.is_ours(one):  # One who was then a foe had only a look, and no numbers.
            changes[one.id] += after.combatants[one.id].health - one.health
    return changes
