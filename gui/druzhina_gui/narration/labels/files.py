"""What both the window and the commands say of a campaign's file."""

from pathlib import Path

from druzhina_gui.i18n import tr
from druzhina_gui.preferences import Preferences, holds_examples


def word_upgrading(path: Path) -> str:
    return tr("Upgrading {path} for this version of Druzhina…").format(path=path.absolute())


def campaign_name(path: Path) -> str:
    """The files that the app names for itself are called in the GM's language."""
    if holds_examples(path):
        return tr("Examples")
    return tr("My campaign") if path == Preferences().campaign() else path.stem
