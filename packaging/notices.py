"""The licence notices of all that a build bundles, read from the machine that builds it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

NOTICES = "THIRD-PARTY-NOTICES.txt"
# The PySide wheels carry no licence text, and only Debian has these two anywhere else.
QT_LICENCES = sorted(Path(__file__).with_name("licences").glob("*GPL*.txt"))
# The wheel of the icons has only the licence of its own code.
ICONS_LICENCE = Path(__file__).with_name("licences") / "Lucide.txt"
COMMON_LICENCES = Path("/usr/share/common-licenses")
QT = """Qt and PySide6 are used under the GNU LGPL, version 3: https://www.gnu.org/licenses/lgpl-3.0.html
Their libraries are separate files in this folder, and you may replace them.
Their source code: https://download.qt.io/official_releases/
The code inside Qt that others wrote, ICU included: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


def notices(binaries: Iterable[Path]) -> str:
    parts = [*_python_packages(), _python(), QT, *_system_libraries(binaries)]
    parts += [f"The Lucide icons\n\n{text}" for text in _texts([ICONS_LICENCE])]
    parts += _texts(QT_LICENCES)
    cited = set(re.findall(r"common-licenses/([\w.-]*\w)", "\n".join(parts))) - {path.stem for path in QT_LICENCES}
    parts += [f"{name}\n\n{text}" for name in sorted(cited) for text in _texts([COMMON_LICENCES / name])]
    return f"\n\n{'=' * 78}\n\n".join(parts) + "\n"


def _texts(paths: Iterable[Path]) -> list[str]:
    plain = (path for path in paths if path.is_file() and path.suffix.lower() not in (".docx", ".rtf"))
    return [path.read_text(encoding="utf-8", errors="replace") for path in plain]


def _dependencies(name: str) -> Iterator[str]:
    for requirement in metadata.requires(name) or ():
        needed = re.split(r"[^\w.-]", requirement, maxsplit=1)[0]
        if "extra ==" not in requirement and any(metadata.distributions(name=needed)):
            yield needed
            yield from _dependencies(needed)


def _python_packages() -> Iterator[str]:
    # PyInstaller's own code starts the program.
    bundled = {*_dependencies("druzhina"), *(found.name for found in metadata.distributions(name="pyinstaller"))}
    for name in sorted(bundled, key=str.lower):
        package = metadata.distribution(name)
        licence = package.metadata["License-Expression"] or package.metadata["License"] or "see below"
        files = (
            file for file in package.files or () if re.search(r"\.dist-info/.*(?i:licen[cs]e|copying)", file.as_posix())
        )
        yield "\n\n".join([f"{name} {package.version}: {licence}", *_texts(Path(file.locate()) for file in files)])


def _python() -> str:
    places = (Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", *Path(sys.base_prefix).glob("LICENSE*.txt"))
    return "\n\n".join([f"Python {sys.version.split()[0]}: PSF-2.0", *_texts(places)[:1]])


def _system_libraries(binaries: Iterable[Path]) -> Iterator[str]:
    """Only conda, and Debian and its kin, can say whose a library is. Elsewhere it is named without a text."""
    from_conda = _conda_licences()
    by_package: dict[tuple[str, Path | None], list[str]] = {}
    for path in binaries:
        if path in from_conda:
            by_package.setdefault(from_conda[path], []).append(path.name)
        elif not any(path.is_relative_to(prefix) for prefix in (sys.prefix, sysconfig.get_path("stdlib"))):
            package = _debian_package(path)
            place = Path("/usr/share/doc", package, "copyright") if package else None
            by_package.setdefault((package or "Other libraries", place), []).append(path.name)
    for (package, place), names in sorted(by_package.items(), key=lambda entry: entry[0][0]):
        texts = _texts([place, *sorted(place.rglob("*"))]) if place else []
        yield "\n\n".join([f"{package}: {', '.join(sorted(names))}", *texts])


def _conda_licences() -> dict[Path, tuple[str, Path]]:
    """For each file of a conda Python: its package, and the folder of that package's licences."""
    found: dict[Path, tuple[str, Path]] = {}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        unpacked = package["extracted_package_dir"]
        if sys.platform == "win32" and unpacked.startswith("/"):  # Under Wine, drive Z is the Linux around it.
            unpacked = f"Z:{unpacked}"
        owner = f"{package['name']} {package['version']} ({package.get('license')})", Path(unpacked, "info", "licenses")
        found |= {Path(sys.base_prefix, file): owner for file in package["files"]}
    return found


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # A package may list the file under /lib or under /usr/lib.
    pattern = f"*/{library.parent.name}/{library.name}"
    return subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True).stdout.partition(":")[0]
