"""The progress bar of a campaign's upgrade."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from PySide6.QtWidgets import QWidget

from druzhina_core.progress import Progress
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.files import word_upgrading


@contextmanager
def upgrade_progress(
    parent: QWidget | None, path: Path, prepare: Callable[[], object] = lambda: None
) -> Iterator[Progress]:
    """Only an upgrade reports progress, so a usual start builds nothing here."""
    with ExitStack() as stack:

        @cache
        def bar() -> Progress:
            from druzhina_gui.widgets.progress import progress_of

            print(word_upgrading(path), file=sys.stderr, flush=True)
            prepare()
            text = tr("Upgrading the campaign for this version of Druzhina.\nIf you cancel, it stays as it was.")
            return stack.enter_context(progress_of(parent, text))

        yield lambda done, total: bar()(done, total)
