"""One chain of upgrades over plain JSON serves campaign files, backups and exports.

To change anything stored: raise VERSION, add a module here whose `upgrade` takes an export of the last version to the
new one, and, if the tables change, teach `old_files` to read the last version's. An upgrade imports no model class,
since those will change, and writes out what old data meant: a default only says what new data gets.
"""

from collections.abc import Callable
from typing import Any

VERSION = 3


def upgraded(export: dict[str, Any]) -> dict[str, Any]:
    from druzhina_core.storage.upgrades import to_2, to_3

    steps: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: to_2.upgrade, 2: to_3.upgrade}
    while (version := export.get("version", 1)) != VERSION:
        export = {**steps[version](export), "version": version + 1}
    return export
