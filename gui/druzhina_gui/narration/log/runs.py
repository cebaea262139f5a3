"""A few lines, fit to read aloud, for all that the app has played with one key (G3)."""

from collections.abc import Iterable, Sequence

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.brief import befalls, briefly
from druzhina_gui.narration.pieces import Line, Part, Text, join, line, muted, strong


class _Exchange:
    """The blows of one kind of attacker at one target."""

    def __init__(self, target: str, *, counter: bool) -> None:
        self.target, self.counter = target, counter
        self.attackers: dict[int, str] = {}
        self.kind = ""
        self.blows = self.hits = self.criticals = self.parried = self.damage = 0
        self.after: dict[Line, None] = {}

    def words(self) -> Line:
        name = self.kind if len(self.attackers) > 1 else next(iter(self.attackers.values()))
        if self.blows > 1:
            score: Part = Text(
                tr("{hits} of {blows}").format(hits=self.hits, blows=self.blows), "good" if self.hits else "muted"
            )
        else:
            score = (
                "" if self.parried or self.criticals else Text(tr("hit"), "good") if self.hits else muted(tr("miss"))
            )
        critical = tr("critical hits: {n}").format(n=self.criticals) if self.criticals > 1 else tr("a critical hit")
        clauses = (
            score,
            Text(critical, "accent") if self.criticals else "",
            (tr("parried") if self.blows == 1 else tr("{n} parried").format(n=self.parried)) if self.parried else "",
            tr("{n} damage").format(n=self.damage) if self.hits else "",
            *self.after,
        )
        how = muted(f" ({tr('counterattack')})") if self.counter else ""
        return line(strong(name), f" → {self.target}", how, ": ", join(", ", clauses))


def run_lines(steps: Iterable[Sequence[Happening]]) -> list[Line]:
    """Blows are summed, each sum where its first blow fell. All else is told as the log tells it in brief."""
    exchanges: dict[object, _Exchange] = {}
    told: list[Line | _Exchange] = []
    for step in steps:
        if not any(isinstance(event, ev.AttackRolled) for event, _, _ in step):
            told += [one.line for one in briefly(step) if one.layout != "heading"]
            continue
        rest: list[Happening] = []
        exchange, swing = None, None
        for event, before, after in step:
            if isinstance(event, ev.AttackRolled):
                swing = event.swing
                exchange = _exchange_of(swing, after, exchanges)
                told += [exchange] * (not exchange.blows)
                exchange.blows += 1
                exchange.hits += event.outcome in SUCCESSES
                exchange.criticals += event.outcome == "critical"
            elif exchange and swing and getattr(event, "who", None) == swing.target:
                _befall(exchange, event)
            elif isinstance(event, ev.CueFired | ev.Healed | ev.StatusChanged | ev.TemporaryGained):
                rest.append((event, before, after))
        told += [one.line for one in briefly(rest)]
    return [one.words() if isinstance(one, _Exchange) else one for one in told]


def _exchange_of(swing: ev.Swing, state: Encounter, exchanges: dict[object, _Exchange]) -> _Exchange:
    attacker = state.combatants.get(swing.attacker)
    kind = (attacker.group or attacker.sheet.name) if attacker and not state.is_ours(attacker) else ""
    key = (kind or swing.attacker, attacker and attacker.side, swing.target, swing.counter)
    exchange = exchanges.setdefault(key, _Exchange(state.name_of(swing.target), counter=swing.counter))
    exchange.kind, exchange.attackers[swing.attacker] = kind, state.name_of(swing.attacker)
    return exchange


def _befall(exchange: _Exchange, event: ev.Event) -> None:
    if isinstance(event, ev.Damaged):
        exchange.damage += event.amount
    elif isinstance(event, ev.ParryRolled):
        exchange.parried += event.outcome in SUCCESSES
        exchange.hits -= event.outcome in SUCCESSES
    elif isinstance(event, ev.EffectAdded | ev.StatusChanged):
        exchange.after[line(befalls(event))] = None
