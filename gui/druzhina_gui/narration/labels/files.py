"""What both the window and the commands say of a campaign's file."""

from pathlib import Path

from druzhina_gui.i18n import tr


def word_upgrading(path: Path) -> str:
    return tr("Upgrading {path} for this version of Druzhina…").format(path=path.absolute())
