"""The version, and the licences of what the app is made with."""

import platform
import re
from importlib import metadata

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from druzhina_gui import __version__
from druzhina_gui.i18n import tr
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_resources import FOLDER

NOTICES = FOLDER / "THIRD-PARTY-NOTICES.txt"  # Only a build has it.


def licences() -> str:
    """A build carries the full texts. Otherwise each package that pip installed has its own."""
    if NOTICES.is_file():
        return NOTICES.read_text(encoding="utf-8", errors="replace")
    needs = [need for own in metadata.distributions(name="druzhina") for need in own.requires or ()]
    names = {re.split(r"[^\w.-]", need, maxsplit=1)[0] for need in needs if "extra ==" not in need}
    packages = [found for name in sorted(names, key=str.lower) for found in metadata.distributions(name=name)]
    return "\n".join(dict.fromkeys(f"{one.name} {one.version}: {_licence_of(one)}" for one in packages))


def _licence_of(package: metadata.Distribution) -> str:
    listed = package.metadata.get_all
    classified = [line.rpartition(" :: ")[2] for line in listed("Classifier") or () if line.startswith("License")]
    return ", ".join(listed("License-Expression") or listed("License") or classified)


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("About Druzhina"))
        self.title = label(f"{tr('Druzhina')} {__version__}", "title")
        made_with = tr("Made with Python {python} and Qt {qt}. Qt and PySide6 are used under the GNU LGPL, version 3.")
        self.licences = QPlainTextEdit(licences(), readOnly=True, tabChangesFocus=True)
        self.licences.setAccessibleName(tr("Licences"))
        purpose = label(tr("An encounter manager for game masters."), wrap=True)
        versions = label(made_with.format(python=platform.python_version(), qt=qVersion()), "muted", wrap=True)
        heading = label(tr("Licences"), "heading")
        close = row(STRETCH, Button(tr("Close"), self.accept, "Esc"))
        self.setLayout(column(self.title, purpose, versions, heading, (self.licences, 1), close, margins=(16, 14)))
        self.resize(min(px(680), parent.width()), min(px(460), parent.height()))
