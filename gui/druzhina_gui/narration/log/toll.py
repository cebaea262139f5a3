"""The shortest telling of a long run: what it has cost each one."""

from collections import Counter
from collections.abc import Iterable

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.brief import befalls
from druzhina_gui.narration.pieces import Line, join, line, muted, strong


def word_toll(events: Iterable[Happening]) -> Line:
    """The players' side first."""
    damage: Counter[int] = Counter()
    fates: dict[int, dict[Line, None]] = {}
    names: dict[int, tuple[bool, str]] = {}
    for event, before, _ in events:
        lasting = isinstance(event, ev.EffectAdded) and not event.effect.lost_balance
        if isinstance(event, ev.Damaged | ev.StatusChanged | ev.EffectAdded):
            one = before.combatants[event.who]
            if isinstance(event, ev.Damaged):
                damage[one.id] += event.amount
            elif lasting or isinstance(event, ev.StatusChanged):
                fates.setdefault(one.id, {})[line(befalls(event))] = None
            names[one.id] = (not before.is_ours(one), one.name)

    def toll(who: int) -> Line:
        lost = tr("{n} damage").format(n=damage[who]) if damage[who] else ""
        return line(strong(names[who][1]), ": ", join(", ", (lost, *fates.get(who, ()))))

    hurt = sorted((who for who in names if damage[who] or who in fates), key=lambda who: names[who][0])
    return join(" · ", (*map(toll, hurt), muted(tr("The log has every blow."))))
