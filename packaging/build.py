"""Builds dist/Druzhina, a folder that needs no Python. Run it through "launch.py build"."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(__file__).resolve().parent.parent
ICON = ROOT / "resources" / "druzhina_resources" / "icon.svg"
FOLDER = ROOT / "dist" / "Druzhina"


def draw_icon() -> None:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    (ROOT / "build").mkdir(exist_ok=True)
    for name in ("icon.ico", "icon.icns"):
        if not image.save(str(ROOT / "build" / name)):
            sys.exit(f"could not write {name}")


def dependencies(name: str) -> Iterator[str]:
    for requirement in metadata.requires(name) or ():
        needed = re.split(r"[^\w.-]", requirement, maxsplit=1)[0]
        if "extra ==" not in requirement and any(metadata.distributions(name=needed)):
            yield needed
            yield from dependencies(needed)


def notices() -> str:
    parts = []
    for name in sorted(set(dependencies("druzhina")), key=str.lower):
        package = metadata.distribution(name)
        licence = package.metadata["License-Expression"] or package.metadata["License"] or "see below"
        texts = [
            file.read_text(encoding="utf-8")
            for file in package.files or ()
            if re.search(r"\.dist-info/.*(?i:licen[cs]e|copying)", file.as_posix())
        ]
        parts.append("\n\n".join([f"{name} {package.version}: {licence}", *texts]))
    python = (Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", Path(sys.base_prefix) / "LICENSE.txt")
    texts = [path.read_text(encoding="utf-8") for path in python if path.exists()]
    parts.append("\n\n".join([f"Python {sys.version.split()[0]}: PSF-2.0", *texts[:1]]))
    return f"\n\n{'=' * 78}\n\n".join(parts) + "\n"


if __name__ == "__main__":
    draw_icon()
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", ROOT / "packaging" / "druzhina.spec"],
        cwd=ROOT,
        check=True,
    )
    (FOLDER / "THIRD-PARTY-NOTICES.txt").write_text(notices(), encoding="utf-8")
    if sys.platform == "linux":
        shutil.copy(ROOT / "packaging" / "druzhina.desktop", FOLDER)
        shutil.copy(ICON, FOLDER / "druzhina.svg")
    print(FOLDER)
