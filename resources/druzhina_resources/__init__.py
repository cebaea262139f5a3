"""Translations, report templates and the app's icon."""

from pathlib import Path

__all__: list[str] = []

FOLDER = Path(__file__).parent
