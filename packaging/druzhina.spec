# One spec for Linux, Windows and macOS. Run it through "launch.py build", which first draws the icon.
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
ICON = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
ICON = ICON and str(ROOT / "build" / ICON)

analysis = Analysis(
    [str(ROOT / "gui" / "druzhina_gui" / "__main__.py")],
    pathex=[str(ROOT / folder) for folder in ("core", "gui", "resources")],
    datas=[(str(ROOT / "resources" / "druzhina_resources"), "druzhina_resources")],
    # The development tools share the venv, and some dependencies import them if they are there.
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "setuptools", "pygments", "rich", "openpyxl"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="druzhina", console=False, icon=ICON)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="Druzhina")
if sys.platform == "darwin":
    BUNDLE(folder, name="Druzhina.app", icon=ICON)
