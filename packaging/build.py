"""Builds what needs no Python, in dist/: a folder, and from it this system's installer or archive.

Run it through "launch.py build". With --folder it stops at the folder.
"""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from contents import ROOT, lacking, wine_stand_ins
from installer import find_nsis, make_installer
from notices import NOTICES
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from druzhina_gui import __version__

ICON = ROOT / "resources" / "druzhina_resources" / "icon.svg"
BUILD, DIST = ROOT / "build", ROOT / "dist"
FOLDER = DIST / "Druzhina"


def draw_icon() -> None:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    BUILD.mkdir(exist_ok=True)
    for name in ("icon.ico", "icon.icns"):
        if not image.save(str(BUILD / name)):
            sys.exit(f"could not write {name}")


def freeze() -> None:
    spec = ROOT / "packaging" / "druzhina.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", spec], cwd=ROOT, check=True)
    if modules := lacking((BUILD / "druzhina" / "warn-druzhina.txt").read_text(encoding="utf-8")):
        sys.exit(f"The app imports what the build lacks: {', '.join(modules)}. See contents.py.")
    if strays := wine_stand_ins(FOLDER.rglob("*")):
        sys.exit(f"The build holds a library that is meant for Wine alone: {strays[0]}")
    shutil.copy(BUILD / NOTICES, FOLDER)
    if sys.platform == "linux":
        for name in ("druzhina.desktop", "druzhina-campaign.xml"):
            shutil.copy(ROOT / "packaging" / name, FOLDER)
        shutil.copy(ICON, FOLDER / "druzhina.svg")


def pack() -> Path:
    if sys.platform == "win32":
        return make_installer(FOLDER, __version__, BUILD / "icon.ico", DIST)
    if sys.platform == "darwin":
        archive = DIST / f"Druzhina-{__version__}-macos-{platform.machine()}.zip"
        # Python's own zip would lose the bundle's links, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Druzhina.app", archive], check=True)
        return archive
    name = DIST / f"Druzhina-{__version__}-linux-{platform.machine()}"
    return Path(shutil.make_archive(str(name), "gztar", DIST, FOLDER.name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="launch.py build")
    parser.add_argument("--folder", action="store_true", help="stop at the folder")
    only_folder = parser.parse_args().folder
    if sys.platform == "win32" and not only_folder:
        find_nsis()  # Before the long part.
    draw_icon()
    freeze()
    print(FOLDER if only_folder else pack())
