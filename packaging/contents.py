"""What a build holds and what it leaves out. druzhina.spec hands this to PyInstaller."""

import re
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [ROOT / folder for folder in ("core", "gui", "resources")]
# Folders of data, and where each goes. The wheel has the same layout.
DATA = [
    (ROOT / "resources" / "druzhina_resources", "druzhina_resources"),
    *((ROOT / "docs" / folder, f"druzhina_resources/manual/{folder}") for folder in ("en", "ru", "images")),
]
# The files of dependencies that the app reads, by their packages. The other faces of the fonts stay out.
_BORROWED = (
    ("fontpkg_inter", "files/Inter[opsz,wght].ttf"),
    ("fontpkg_pt_serif", "files/PT_Serif-Web-Bold.ttf"),
    ("fontpkg_pt_serif", "files/PT_Serif-Web-Regular.ttf"),
    ("lucide", "lucide.zip"),
)
FOUND_BY_NAME = ["lucide"]  # The app looks for its folder, and never imports it.

UNUSED_MODULES = [
    # The development tools share the venv, and some dependencies import them if they are there.
    *("pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "pygments", "rich", "openpyxl"),
    *("tkinter", "unittest", "doctest", "pdb", "pydoc", "xmlrpc", "ssl", "_ssl", "readline", "curses"),
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtTest"),
    *(f"sqlalchemy.{part}" for part in ("orm", "ext", "testing")),
    *(f"sqlalchemy.dialects.{dialect}" for dialect in ("mssql", "mysql", "oracle", "postgresql")),
]
_UNUSED_FILES = re.compile(
    r"""
    /translations/(?!qtbase_ru\.qm$|ru\.qm$)
    | __pycache__/
    | /opengl32sw\.dll$
    | /plugins/(generic|egldeviceintegrations|styles)/
    | /plugins/imageformats/(?!(lib)?q(svg|jpeg|webp)\.)
    | /plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc)\.
    | /(api-ms-win-[^/]*|ucrtbase)\.dll$   # Part of Windows 10.
    """,
    re.VERBOSE | re.IGNORECASE,
)
# What wine.sh puts in the place of Windows' own libraries. On a real Windows they would hide those.
_WINE_STAND_INS = re.compile(r"(icu(uc|dt)\d*|bcryptprimitives)\.dll", re.IGNORECASE)


def own_modules() -> list[str]:
    """All of them, however late or indirectly they are imported."""
    paths = (path.relative_to(source) for source in SOURCES for path in source.rglob("*.py") if path.stem != "__main__")
    return sorted(".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)


def borrowed_files() -> list[tuple[str, str, str]]:
    """As PyInstaller lists what it has collected. Given as `datas`, the brackets of a name would be a pattern."""
    files = []
    for package, name in _BORROWED:
        found = find_spec(package)
        assert found, package
        files.append((str(Path(package, name)), str(Path(str(found.origin)).parent / name), "DATA"))
    return files


def is_wanted(destination: str) -> bool:
    path = destination.replace("\\", "/")
    return not (_UNUSED_FILES.search(f"/{path}") or _WINE_STAND_INS.fullmatch(PurePosixPath(path).name))


def wine_stand_ins(files: Iterable[Path]) -> list[Path]:
    return [path for path in files if _WINE_STAND_INS.fullmatch(path.name)]


def lacking(warnings: str) -> list[str]:
    """The lines of PyInstaller's warnings about a module that our own code imports, and that the build will lack."""
    found = re.findall(r"^(?:missing|excluded) module named '?([\w.]+)'? - .*\bdruzhina_(?:core|gui)\b", warnings, re.M)
    # One is for macOS alone, and PyInstaller takes a function of multiprocessing for a module.
    return [name for name in found if name != "fcntl" and not name.startswith("multiprocessing.")]
