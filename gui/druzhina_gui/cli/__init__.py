"""The command line. Each subcommand imports only what it needs, to keep the start quick."""

import sys
from collections.abc import Sequence
from itertools import pairwise

from druzhina_core.garbage import garbage_collector_paused
from druzhina_gui.preferences import CAMPAIGN_SUFFIX


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    opens_window = _only_opens_the_window(words)
    with garbage_collector_paused(for_good=opens_window):
        if opens_window:
            # Before Qt: PySide reads the source of each module that comes after it, and SQLAlchemy has many.
            import druzhina_core.storage.campaign  # noqa: F401
        from druzhina_gui.cli.dispatch import run
    return run(words)


def _only_opens_the_window(words: list[str]) -> bool:
    own = (word for before, word in pairwise(["", *words]) if before not in ("--file", "--lang"))
    return all(word.startswith(("--file", "--lang", "--demo")) or word.endswith(CAMPAIGN_SUFFIX) for word in own)
