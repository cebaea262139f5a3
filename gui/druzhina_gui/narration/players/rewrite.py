"""Whether the GM's own story of a fight may still be read to the players."""

import re

from druzhina_core.model import events as ev
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.sheet import fold
from druzhina_core.play.session import Session
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.players.sight import Sight

_ENDING = re.compile(r"(?<=\w{3})(?:[аяоеыи]й|[ая]я|[аяоеыиьй])$")  # What Russian changes to decline a word.


def still_holds(session: Session, sight: Sight) -> bool:
    """Not if the fight has had other winners since it was written, or a name in it has become a secret."""
    now, history = session.state, session.history
    if not (now.story and now.ending):
        return False
    saves = (at for at in range(session.head, 0, -1) if any(map(_is_save, history.entries[at - 1].events)))
    then = history.state_at(next(saves, session.head))
    if then.ending and set(then.ending.winners) != set(now.ending.winners):
        return False
    text = fold(now.story)
    return not any(_mentions(text, name) for name in _lost_names(then, now, sight))


def _is_save(event: ev.Event) -> bool:
    return isinstance(event, ev.Retold)


def _lost_names(then: Encounter, now: Encounter, sight: Sight) -> set[str]:
    """A secret that the GM told knowingly is not among them."""
    earlier = Sight(then, {}, {})
    veiled = (who for who in then.combatants if earlier.sees(who) and (sight.alias(who) or not sight.sees(who)))
    known = {stem_of(sight.name(who)) for who in now.combatants if sight.sees(who)}
    return {stem_of(earlier.name(who)) for who in veiled} - known


def _mentions(text: str, name: str) -> bool:
    """In any case, since the GM does decline names."""
    words = [_ENDING.sub("", word) for word in re.findall(r"\w+", fold(name))]
    return bool(re.search(r"\b" + r"\w{0,3}\W+".join(words) + r"\w{0,3}\b", text)) if words else fold(name) in text
