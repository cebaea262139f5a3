"""The one place where events, questions and refusals become words.

Names cannot be declined in Russian, so sentences keep them in the nominative: «Готем → Орк 3: попадание».
"""

# Importing these registers their tellers.
from druzhina_gui.narration.log import (
    ability_events,  # noqa: F401
    battle_events,  # noqa: F401
    cues,  # noqa: F401
    duel_events,  # noqa: F401
    minion_events,  # noqa: F401
    result_events,  # noqa: F401
    setup_events,  # noqa: F401
    skirmish_events,  # noqa: F401
)
from druzhina_gui.narration.prompts import (
    battle_numbers,  # noqa: F401
    battle_questions,  # noqa: F401
    treasure,  # noqa: F401
)
