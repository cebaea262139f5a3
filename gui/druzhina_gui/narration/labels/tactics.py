"""Words for tactics and standing orders."""

from collections.abc import Iterable

from druzhina_core.model.tactics import Tactics
from druzhina_gui.i18n import later, tr

TITLES = {
    "target": later("New targets"),
    "blows": later("Blows"),
    "reactions": later("Reactions"),
    "healing": later("Healing"),
    "area": later("Area"),
    "between": later("Between turns"),
}
_CHOICES = {
    "between": {"always": later("act between turns"), "never": later("leave it to the GM")},
    "target": {"spread": later("spread out"), "weakest": later("go for the weakest")},
    "blows": {"single": later("one blow a turn"), "best": later("the best series")},
    "reactions": {
        "always": later("any reaction"),
        "parry": later("only parry"),
        "counter": later("only counter"),
        "never": later("never react"),
    },
    "healing": {
        "low": later("heal at half health"),
        "dying": later("heal only the dying"),
        "never": later("never heal"),
    },
}
_AREAS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)
ORDERS = {
    "ask": later("ask each time"),
    "parry": later("always parry"),
    "counter": later("always counterattack"),
    "first": later("whichever comes first"),
    "none": later("never react"),
}


def choices(field: str) -> list[tuple[str, str | int]]:
    return [(_word(field, value), value) for value in _CHOICES.get(field, _AREAS)]


def word_tactics(tactics: Tactics, fields: Iterable[str] = TITLES) -> str:
    return ", ".join(_word(field, getattr(tactics, field)) for field in fields)


def _word(field: str, value: str | int) -> str:
    return tr("an area catches {n}").format(n=value) if field == "area" else tr(_CHOICES[field][str(value)])
