"""A few lines, fit to read aloud, for all that the app has played with one key (G3)."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import fold
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.log.brief import befalls, briefly
from druzhina_gui.narration.log.groups import subject_of
from druzhina_gui.narration.log.occasions import worth_telling
from druzhina_gui.narration.log.story import Paragraph
from druzhina_gui.narration.pieces import Line, Part, Text, join, line, muted, strong

Tell = Callable[[Sequence[Happening]], list[Paragraph]]

_UNSAID = (
    *(ev.TurnStarted, ev.TurnResumed, ev.TurnEnded, ev.PlacePassed, ev.EffectTicked, ev.OrderGiven),
    *(ev.ResourceSpent, ev.ReactionChanged, ev.SeriesBroken, ev.ItemSpent),
)


class _Exchange:
    """The blows of one kind of attacker at one target."""

    def __init__(self, kind: str, target: str, how: str) -> None:
        self.kind, self.target, self.how = kind, target, how
        self.attackers: dict[int, str] = {}
        self.stumbled: dict[int, str] = {}
        self.blows = self.hits = self.criticals = self.parried = self.deflected = self.damage = 0
        self.reaction = ""  # The ability with which the target met the last blow.
        self.after: dict[Line, None] = {}

    def take(self, event: ev.Event, blow: ev.AttackRolled) -> bool:
        """Whether the sum has told this part of the blow's outcome."""
        swing, who = blow.swing, getattr(event, "who", None)
        if isinstance(event, ev.Fumbled) and event.mishap == "lost_balance":
            return True  # The effect that follows says it.
        if isinstance(event, ev.EffectAdded) and event.effect.lost_balance and who == swing.attacker:
            self.stumbled[event.who] = self.attackers[event.who]
        elif who != swing.target or (isinstance(event, ev.AbilityUsed) and event.targets != (who,)):
            return False
        elif isinstance(event, ev.Damaged) and event.by == swing.attacker:
            self.damage += event.amount
        elif isinstance(event, ev.Deflected):
            self.deflected += 1
            self.hits -= 1
        elif isinstance(event, ev.AbilityUsed):
            self.reaction = event.name
            self.after[line(tr("reaction: {ability}").format(ability=terms.weapon(event.name)))] = None
        elif isinstance(event, ev.EffectAdded) and self.reaction and fold(event.effect.name) == fold(self.reaction):
            pass  # The reaction's name has said it.
        elif isinstance(event, ev.ParryRolled):
            if event.outcome in SUCCESSES:
                self.parried += 1
                self.hits -= 1
                self.criticals -= blow.outcome == "critical"
        elif isinstance(event, ev.EffectAdded | ev.EffectIgnored | ev.StatusChanged):
            self.after[line(befalls(event))] = None
        else:
            return isinstance(event, ev.Checked)  # What it failed to spare them follows.
        return True

    def words(self) -> Line:
        several = len(self.attackers) > 1
        criticals = plural("{n} critical hit", "{n} critical hits", self.criticals)
        parried = plural("{n} blow parried", "{n} blows parried", self.parried)
        deflected = plural("{n} blow deflected", "{n} blows deflected", self.deflected)
        clauses = (
            self._score(),
            Text(criticals if self.criticals > 1 else tr("a critical hit"), "accent") if self.criticals else "",
            (tr("parried") if self.blows == 1 else parried) if self.parried else "",
            (tr("deflected") if self.blows == 1 else deflected) if self.deflected else "",
            tr("{n} damage").format(n=self.damage) if self.damage else "",
            *self.after,
        )
        names = list(self.stumbled.values())
        stumbles = tr("{name} lose balance.") if names[1:] else tr("{name} loses balance.")
        return line(
            strong(self.kind if several else next(iter(self.attackers.values()))),
            # In one piece with its word, the colon never begins a row.
            line(f" → {self.target}", muted(f" ({self.how}): ")) if self.how else f" → {self.target}: ",
            join(", ", clauses),
            f"; {stumbles.format(name=few_names(names)).removesuffix('.')}" if names else "",
        )

    def _score(self) -> Part:
        if self.blows > 1:
            score = tr("{hits} of {blows}").format(hits=self.hits, blows=self.blows)
            return Text(score, "good" if self.hits else "muted")
        if self.parried or self.deflected or self.criticals:
            return ""
        return Text(tr("hit"), "good") if self.hits else muted(tr("miss"))


class _Run:
    def __init__(self) -> None:
        self.told: list[_Exchange | list[Happening]] = []
        self._exchanges: dict[Hashable, _Exchange] = {}
        self._of_groups: dict[Hashable, list[Happening]] = {}  # What befalls a group between its blows.

    def add(self, step: Sequence[Happening]) -> None:
        strikes = any(isinstance(event, ev.AttackRolled) for event, _, _ in step)
        acts = strikes or any(isinstance(event, ev.AbilityUsed) for event, _, _ in step)
        rest: list[Happening] = []
        latest: tuple[_Exchange, ev.AttackRolled] | None = None
        between = {event.who for event, _, _ in step if isinstance(event, ev.Intervened)}
        for happening in worth_telling(step):
            event, _, after = happening
            if isinstance(event, ev.AttackRolled):
                latest, rest = (self._count(event, after, event.swing.attacker in between), event), []
            elif isinstance(event, ev.RoundStarted):  # No sum reaches across it.
                self.told.append([happening])
                self._exchanges, self._of_groups, rest = {}, {}, []
            elif _is_unsaid(event, strikes and not latest) or (latest and latest[0].take(event, latest[1])):
                continue
            else:
                one = None if acts else subject_of(happening)
                into = self._of_groups.setdefault(one.unit, []) if one and one.group else rest
                self.told += [] if into else [into]
                into.append(happening)

    def _count(self, blow: ev.AttackRolled, state: Encounter, between: bool) -> _Exchange:
        swing, attacker = blow.swing, state.combatants[blow.swing.attacker]
        kind = attacker.group or stem_of(attacker.name)
        how = tr("counterattack") if swing.counter else swing.weapon if swing.area else ""
        used = attacker.sheet.ability_named(swing.weapon) if swing.counter else None
        if used and used.when == "reaction":
            how = tr("reaction: {ability}").format(ability=terms.weapon(used.name))
        elif between and not swing.counter:
            how = terms.phrase(", ", swing.weapon, tr("between turns"))
        key = (attacker.unit if state.is_ours(attacker) else (attacker.side, kind), swing.target, how)
        if (exchange := self._exchanges.get(key)) is None:
            exchange = self._exchanges[key] = _Exchange(kind, state.name_of(swing.target), how)
            self.told.append(exchange)
        exchange.attackers[attacker.id] = attacker.name
        exchange.blows += 1
        exchange.hits += blow.outcome in SUCCESSES
        exchange.criticals += blow.outcome == "critical"
        return exchange


def _is_unsaid(event: ev.Event, before_a_blow: bool) -> bool:
    """The sum of its blows stands for an ability. One that is used after a blow is a reaction to it."""
    if isinstance(event, ev.EffectEnded):
        return event.effect.lost_balance
    if isinstance(event, ev.ResourceRefilled):
        return not (event.face and event.ready)
    return isinstance(event, _UNSAID) or (before_a_blow and isinstance(event, ev.AbilityUsed | ev.Intervened))


def summed(steps: Iterable[Sequence[Happening]], tell: Tell = briefly) -> Iterator[Paragraph]:
    """Blows are summed, each sum where its first blow fell. All else is left to `tell`."""
    run = _Run()
    for step in steps:
        run.add(step)
    for one in run.told:
        yield from [Paragraph(one.words(), "opening")] if isinstance(one, _Exchange) else tell(one)


def run_lines(steps: Iterable[Sequence[Happening]], tell: Tell = briefly) -> list[Line]:
    """For where the round is shown already."""
    return [one.line for one in summed(steps, tell) if one.layout != "heading"]
