"""The one place where events, questions and refusals become words.

Names cannot be declined in Russian, so sentences keep them in the nominative: «Готем → Орк 3: попадание».
"""

# Importing these registers their tellers.
from druzhina_gui.narration import (  # noqa: F401
    ability_events,
    battle_events,
    battle_questions,
    cues,
    duel_events,
    result_events,
    setup_events,
    skirmish_events,
    treasure,
)
