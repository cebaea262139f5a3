"""A list of names that fits in a notice."""

from collections.abc import Sequence

from druzhina_gui.i18n import tr

_SHOWN = 4


def few_names(names: Sequence[str]) -> str:
    if len(names) <= _SHOWN:
        return ", ".join(names)
    return tr("{names} and {n} others").format(names=", ".join(names[: _SHOWN - 1]), n=len(names) - _SHOWN + 1)
