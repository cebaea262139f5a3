"""What belongs to this user rather than to a campaign."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from platformdirs import user_data_path

CAMPAIGN_SUFFIX = ".druzhina"


def data_folder() -> Path:
    return Path(os.environ.get("DRUZHINA_HOME") or user_data_path("Druzhina", appauthor=False))


class Preferences(msgspec.Struct):
    language: Literal["", "ru", "en"] = ""
    theme: Literal["dark", "light"] = "dark"
    paper: Literal["A4", "Letter"] = "A4"
    zoom: Annotated[int, msgspec.Meta(ge=70, le=200)] = 100
    geometry: bytes = b""
    panels: list[int] = []
    columns: dict[str, int] = {}  # Widths that the user has dragged.
    recent: list[str] = []  # Campaign files, the last opened first.

    @staticmethod
    def load() -> "Preferences":
        try:
            return msgspec.json.decode((data_folder() / "preferences.json").read_bytes(), type=Preferences)
        except (OSError, msgspec.DecodeError):
            return Preferences()

    def save(self) -> None:
        # Losing a preference must never stop a game.
        with suppress(OSError, UnicodeEncodeError):
            data_folder().mkdir(parents=True, exist_ok=True)
            (data_folder() / "preferences.json").write_bytes(msgspec.json.encode(self))

    def campaign(self) -> Path:
        return Path(self.recent[0]) if self.recent else data_folder() / f"campaign{CAMPAIGN_SUFFIX}"

    def remember(self, campaign: Path) -> None:
        path = str(campaign.resolve())
        self.recent = [path, *(other for other in self.recent if other != path)][:8]
        self.save()
