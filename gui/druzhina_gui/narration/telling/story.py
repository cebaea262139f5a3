"""A whole story: the one that the journal tells, or the GM's own."""

import re
from collections.abc import Sequence

from druzhina_core.model.encounter import Encounter
from druzhina_core.play.story.beats import Beat
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.copies import stem_of
from druzhina_gui.narration.pieces import Line, line, strong
from druzhina_gui.narration.telling.sentences import sentences


def word_story(beats: Sequence[Beat], state: Encounter) -> Line:
    """A fight after a battle, or a battle after a fight, starts a paragraph."""
    told = sentences(beats, state)
    gaps = (
        "" if not place else "\n" if one.beats[0].kind in ("foes", "armies") else " " for place, one in enumerate(told)
    )
    return line(*(part for gap, one in zip(gaps, told, strict=True) for part in (gap, one.line)))


def word_held_back() -> str:
    return tr(
        "Your own story is held back: it names someone who is now a secret, or the fight has since had another "
        "outcome. Mend it and save it again."
    )


def with_names_marked(text: str, state: Encounter) -> Line:
    """The GM's own story, made to look like the app's."""
    everyone = state.combatants.values()
    guards = (guard for one in everyone for guard in one.bodyguards)
    names = [*(one.name for one in everyone), *(one.name for one in guards)]
    names += (army.name for army in state.battle.armies.values())
    known = sorted(
        {one for name in names for one in (name, stem_of(name)) if one and one in text}, key=lambda one: -len(one)
    )
    if not known:
        return line(text)
    parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, known))})(?!\w)", text)
    return line(*(strong(part) if place % 2 else part for place, part in enumerate(parts)))
