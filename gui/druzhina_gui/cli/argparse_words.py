"""argparse's own words, in the app's language. Python ships no translations of them."""

import argparse

from druzhina_gui.i18n import later, tr

# Those that our arguments can bring out, as argparse looks them up.
WORDS = (
    later("usage:"),
    later("positional arguments"),
    later("options"),
    later("show this help message and exit"),
    later("argument %(argument_name)s: %(message)s"),
    later("the following arguments are required: %s"),
    later("unrecognized arguments: %s"),
    later("expected one argument"),
    later("ignored explicit argument %r"),
    later("invalid %(type)s value: %(value)r"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
    later("invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"),
)


def _translated(text: str | None) -> str | None:
    words = (text or "").strip()
    return text.replace(words, tr(words)) if text and words in WORDS else text


def translate_argparse() -> None:
    vars(argparse)["_"] = _translated
