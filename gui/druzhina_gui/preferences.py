"""What belongs to this user rather than to a campaign."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from platformdirs import user_data_path

CAMPAIGN_SUFFIX = ".druzhina"


Width = Annotated[int, msgspec.Meta(ge=-20_000, le=20_000)]
FileName = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$", max_length=4096)]


def names_a_campaign(path: Path) -> bool:
    return path.suffix.lower() == CAMPAIGN_SUFFIX


def data_folder() -> Path:
    return Path(os.environ.get("DRUZHINA_HOME") or user_data_path("Druzhina", appauthor=False))


def examples_path(language: str) -> Path:
    return data_folder() / f"demo-{language}{CAMPAIGN_SUFFIX}"


def holds_examples(campaign: Path) -> bool:
    return any(campaign.resolve() == examples_path(language).resolve() for language in ("ru", "en"))


class Preferences(msgspec.Struct):
    language: Literal["", "ru", "en"] = ""
    theme: Literal["dark", "light"] = "dark"
    paper: Literal["A4", "Letter"] = "A4"
    zoom: Annotated[int, msgspec.Meta(ge=70, le=200)] = 100
    motion: bool = True
    log_arithmetic: bool = False  # Always shown, rather than a click away.
    geometry: bytes = b""
    panels: Annotated[list[Width], msgspec.Meta(max_length=3)] = []
    columns: dict[str, Width] = {}  # Widths that the user has dragged.
    recent: list[FileName] = []  # Campaign files, the last opened first.

    @staticmethod
    def load() -> "Preferences":
        return Preferences.read()[0]

    @staticmethod
    def read() -> tuple["Preferences", bool]:
        """With whether anything was damaged. One bad value costs only itself."""
        try:
            stored = msgspec.json.decode((data_folder() / "preferences.json").read_bytes(), type=dict[str, msgspec.Raw])
        except OSError:
            return Preferences(), False
        except (ValueError, RecursionError):
            return Preferences(), True
        preferences, damaged = Preferences(), False
        for field in msgspec.structs.fields(Preferences):
            try:
                if field.name in stored:
                    setattr(preferences, field.name, msgspec.json.decode(stored[field.name], type=field.type))
            except ValueError:
                damaged = True
        if len(preferences.panels) not in (0, 3):
            preferences.panels, damaged = [], True
        return preferences, damaged

    def save(self) -> None:
        # Losing a preference must never stop a game.
        with suppress(OSError, UnicodeEncodeError):
            data_folder().mkdir(parents=True, exist_ok=True)
            (data_folder() / "preferences.json").write_bytes(msgspec.json.encode(self))

    def campaign(self) -> Path:
        return Path(self.recent[0]) if self.recent else data_folder() / f"campaign{CAMPAIGN_SUFFIX}"

    def remember(self, campaign: Path) -> None:
        if holds_examples(campaign):  # The next start, and the way back, lead to the GM's own.
            return
        path = str(campaign.resolve())
        self.recent = [path, *(other for other in self.recent if other != path)][:8]
        self.save()
