"""Packs a built folder into the Windows installer. Standard library only, so that Debian's Python can run it too.

python3 packaging/installer.py FOLDER VERSION ICON OUTPUT_FOLDER
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PureWindowsPath

from versions import numbers_of

SCRIPT = Path(__file__).resolve().with_name("installer.nsi")


def find_nsis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return (
        shutil.which("makensis")
        or shutil.which("makensis", path=usual)
        or sys.exit("The installer needs NSIS 3, and makensis was not found. --folder builds only the folder.")
    )


def removals(folder: Path) -> list[str]:
    """Each file by name, and each folder only if it is then empty, so that nothing of the user's goes with them."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines


def make_installer(folder: Path, version: str, icon: Path, output: Path) -> Path:
    installer = output.resolve() / f"Druzhina-{version}-setup.exe"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "removals.nsh")
        listing.write_text("\n".join(removals(folder)) + "\n", encoding="utf-8-sig")
        values = {
            "VERSION": version,
            "NUMBERS": numbers_of(version),
            "FOLDER": folder.resolve(),
            "ICON": icon.resolve(),
            "REMOVALS": listing,
            "INSTALLER": installer,
            "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
            # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine can try only 64-bit ones.
            "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        command = [find_nsis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(SCRIPT)]
        subprocess.run(command, check=True, env={**os.environ, "LC_ALL": "C.UTF-8"})
    return installer


if __name__ == "__main__":
    built, number, picture, destination = sys.argv[1:]
    print(make_installer(Path(built), number, Path(picture), Path(destination)))
