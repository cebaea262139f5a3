"""Keys as this system has and spells them. Everywhere else they are written as on a PC: Ctrl+Z, Ins, F9."""

import re
import sys

ON_MAC = sys.platform == "darwin"

# A Mac laptop has no Ins, and its F-keys need Fn. These do the same, on every system.
_STAND_INS = {
    "Ins": "Ctrl+Shift+N",
    "F1": "Ctrl+Shift+K",
    "F2": "Space",
    "F7": "Ctrl+Shift+B",
    "F8": "Ctrl+Shift+E",
    "F9": "Ctrl+B",
    "F11": "Ctrl+Shift+F",
    "Alt+Left": "Ctrl+[",  # There a field takes it, to move by a word.
}
# The same physical key in the Russian layout.
_RUSSIAN_KEYS = dict(zip("QWERTYUIOP[ASDFGHJKLZXCVBNM", "ЙЦУКЕНГШЩЗХФЫВАПРОЛДЯЧСМИТЬ", strict=True))

_NAMES = {"Return": "Enter", "Up": "↑", "Down": "↓", "Left": "←"}
_MAC_NAMES = {**_NAMES, "Return": "↩", "Enter": "↩", "Backspace": "⌫"}
# In the order of a Mac's menus. Qt binds its Ctrl to the Command key.
_MAC_MODIFIERS = {"Meta": "⌃", "Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘"}
# An Enter that begins a sentence is a verb.
_KEY_IN_TEXT = r"\b(?:(?:Ctrl|Alt|Shift)\+)+\w+|\b(?:Ins|Del|F[0-9]{1,2})\b|(?<=[^.!?] )Enter\b|(?<=\()Enter\b"


def usual(shortcut: str) -> str:
    """The key to offer for a shortcut."""
    if not ON_MAC:
        return shortcut
    return _STAND_INS.get(shortcut) or re.sub(r"\bDel$", "Backspace", shortcut)


def bindings(shortcut: str) -> list[str]:
    """All that a shortcut answers to."""
    found = []
    for name in dict.fromkeys((shortcut, usual(shortcut), _STAND_INS.get(shortcut, shortcut))):
        modifiers, plus, key = name.rpartition("+")
        twin = "Enter" if key == "Return" else _RUSSIAN_KEYS.get(key)  # Enter is that of the number pad.
        found += [f"{modifiers}{plus}{one}" for one in (key, twin) if one]
    return found


def spell(shortcut: str) -> str:
    modifiers, plus, key = usual(shortcut).rpartition("+")
    if not ON_MAC:
        return f"{modifiers}{plus}{_NAMES.get(key, key)}"
    signs = "".join(sign for name, sign in _MAC_MODIFIERS.items() if name in modifiers)
    if not signs:
        return f"{modifiers}{plus}{_MAC_NAMES.get(key, key)}"
    return f"{signs}{'-' * key.islower()}{_MAC_NAMES.get(key, key)}"  # As in ⇧-click.


def spell_in(sentence: str) -> str:
    """For the app's own sentences, before anything of the user's is put into them."""
    return re.sub(_KEY_IN_TEXT, lambda named: spell(named[0]), sentence) if ON_MAC else sentence
