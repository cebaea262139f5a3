"""An argparse parser that speaks the app's language. Python ships no translations of argparse's words."""

import argparse
import re
from typing import Any, NoReturn

from druzhina_gui.i18n import later, tr

# Those that our arguments can bring out. Any other is shown in English.
_COMPLAINTS = (
    later("the following arguments are required: {names}"),
    later("unrecognized arguments: {words}"),
    later("argument {name}: expected one argument"),
    later("argument {name}: ignored explicit argument {value}"),
    later("argument {name}: invalid int value: {value}"),
    later("argument {name}: invalid choice: {value} (choose from {choices})"),
)


class _Help(argparse.HelpFormatter):
    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, f"{tr('usage:')} " if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=_Help, **options)
        self._unnamed = self.add_argument_group(tr("positional arguments"))
        self._named = self.add_argument_group(tr("options"))

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        return (self._named if names[0].startswith("-") else self._unnamed).add_argument(*names, **options)

    def error(self, message: str) -> NoReturn:
        message = " ".join(message.split())
        for complaint in _COMPLAINTS:
            if said := re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(complaint)), message):
                message = tr(complaint).format_map(said.groupdict())
        self.exit(2, f"{self.prog}: {tr('wrong arguments')}: {message}\n")
