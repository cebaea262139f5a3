"""What happens to a fault of ours: it goes to the error log, and the evening goes on."""

import logging
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import wraps
from typing import ParamSpec, TypeVar

from druzhina_gui.i18n import tr
from druzhina_gui.preferences import data_folder

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def log_fault(error: BaseException) -> str:
    """Returns what to tell the GM. The log is opened for each fault, so that a run without any leaves none."""
    path = data_folder() / "errors.log"
    record = logging.LogRecord("druzhina", logging.ERROR, "", 0, "", (), (type(error), error, error.__traceback__))
    with suppress(OSError):  # The fault itself must still be told.
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")) as log:
            log.setFormatter(logging.Formatter("%(asctime)s unexpected error"))
            log.handle(record)
    text = tr("Something unexpected went wrong ({error}). Saved actions are safe. Details: {path}")
    return text.format(error=" ".join(f"{type(error).__name__}: {error}".split())[:200], path=path)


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
