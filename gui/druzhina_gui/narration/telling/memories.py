"""What a hero is remembered for, in a few words for a table."""

from druzhina_core.play.story.memories import Feat, Memory
from druzhina_gui.i18n import later, plural, tr

_WORDS: dict[Feat, str] = {
    "rescue": later("help in time: {name} fights on"),
    "shield": later("a blow taken for another"),
    "hardest_blow": later("the hardest blow: {n}"),
    "never_missed": later("never a miss"),
    "healing": later("{n} health given to friends"),
    "comeback": later("down, and up again"),
    "summons": later("aid out of thin air"),
    "aid": later("“{name}” for friends"),
    "one_felled": later("a foe brought down"),
    "first_blood": later("drawing first blood"),
    "armour_held": later("armour that holds"),
    "stood_wounded": later("standing despite a wound"),
    "last_breath": later("fighting to the last breath"),
    "best_blow": later("a blow of {n}"),
    "held_on": later("holding on to the last"),
    "unscathed": later("not a scratch"),
    "fumbles": later("a spectacular miss"),
    "tries": later("bad luck, and no giving up"),
    "took_part": later("a place in the line"),
}


def word_memory(memory: Memory) -> str:
    n = memory.number
    match memory.feat:
        case "duels":
            return plural("{n} duel won", "{n} duels won", n) if n > 1 else tr("a duel won")
        case "heroism":
            return (
                plural("{n} feat before the army", "{n} feats before the army", n)
                if n > 1
                else tr("a feat before the army")
            )
        case "felled":
            return plural("{n} foe brought down", "{n} foes brought down", n)
        case "blows_taken":
            return plural("{n} blow borne", "{n} blows borne", n)
        case "criticals":
            return plural("{n} crushing blow", "{n} crushing blows", n) if n > 1 else tr("a crushing blow")
        case "parries":
            return plural("{n} blow turned aside", "{n} blows turned aside", n) if n > 1 else tr("a blow parried")
        case "best_roll":
            return plural("{n} success in one roll", "{n} successes in one roll", n)
    return tr(_WORDS[memory.feat]).format(n=n, name=memory.name)
