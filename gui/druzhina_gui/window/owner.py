"""What the window asks of the shell that outlives it."""

from pathlib import Path
from typing import Protocol

from druzhina_gui.preferences import Preferences


class Owner(Protocol):
    preferences: Preferences

    def restyle(self, **changes: object) -> None: ...

    def open_campaign(self, path: Path, *, create: bool = False) -> None: ...

    def open_examples(self) -> None: ...

    def leave_examples(self) -> None: ...

    def notify(self, news: str) -> None:
        """In whichever window is there now."""

    def reload(self) -> None: ...

    def restore(self, backup: Path) -> None: ...
