"""Builds dist/Druzhina, a folder that needs no Python. Run it through "launch.py build"."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

from notices import notices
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


def bundled_files() -> list[Path]:
    """Where PyInstaller took each of the folder's files from."""
    (collected,) = ast.literal_eval((ROOT / "build" / "druzhina" / "COLLECT-00.toc").read_text(encoding="utf-8"))
    return [Path(source) for _, source, kind in collected if kind == "BINARY"]


if __name__ == "__main__":
    draw_icon()
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", ROOT / "packaging" / "druzhina.spec"],
        cwd=ROOT,
        check=True,
    )
    (FOLDER / "THIRD-PARTY-NOTICES.txt").write_text(notices(bundled_files()), encoding="utf-8")
    if sys.platform == "linux":
        shutil.copy(ROOT / "packaging" / "druzhina.desktop", FOLDER)
        shutil.copy(ICON, FOLDER / "druzhina.svg")
    print(FOLDER)
