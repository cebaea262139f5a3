"""What happens to a fault of ours: it goes to the error log, and the evening goes on."""

import logging
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from druzhina_gui.i18n import tr
from druzhina_gui.preferences import data_folder

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_LOG = logging.getLogger("druzhina")


def error_log() -> Path:
    return data_folder() / "errors.log"


class _ErrorLog(logging.Handler):
    """Opens its file for each record, so that a run without faults leaves none."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            error_log().parent.mkdir(parents=True, exist_ok=True)
            with error_log().open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(logging.Formatter("%(asctime)s %(message)s").format(record), file=file)
        except OSError:
            self.handleError(record)


_LOG.addHandler(_ErrorLog())


def log_fault(error: BaseException) -> str:
    """Returns what to tell the GM."""
    _LOG.error("unexpected error", exc_info=error)
    text = tr("Something unexpected went wrong ({error}). Saved actions are safe. Details: {path}")
    return text.format(error=" ".join(f"{type(error).__name__}: {error}".split())[:200], path=error_log())


def handler(fallback: Callable[[], Result]) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """For a method that Qt calls. An exception that leaves one can crash the process, so it goes to sys.excepthook."""

    def decorate(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(method)
        def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            try:
                return method(*arguments, **named)
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
                return fallback()

        return guarded

    return decorate


def nothing() -> None:
    pass
