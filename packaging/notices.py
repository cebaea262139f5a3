"""The licence notices of all that a build bundles, read from the machine that builds it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

COMMON_LICENCES = Path("/usr/share/common-licenses")
QT = """Qt and PySide6 are used under the GNU LGPL, version 3: https://www.gnu.org/licenses/lgpl-3.0.html
Their libraries are separate files in this folder, and you may replace them.
Their source code: https://download.qt.io/official_releases/
The code inside Qt that others wrote, ICU included: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


def notices(binaries: Iterable[Path]) -> str:
    parts = [*_python_packages(), _python(), QT, *_system_libraries(binaries)]
    # Debian's notices point to these, and the PySide wheels carry no licence text.
    cited = {"LGPL-3", "GPL-3", *re.findall(r"common-licenses/([\w.-]*\w)", "\n".join(parts))}
    parts += [f"{name}\n\n{text}" for name in sorted(cited) for text in _texts([COMMON_LICENCES / name])]
    return f"\n\n{'=' * 78}\n\n".join(parts) + "\n"


def _texts(paths: Iterable[Path]) -> list[str]:
    return [path.read_text(encoding="utf-8", errors="replace") for path in paths if path.is_file()]


def _dependencies(name: str) -> Iterator[str]:
    for requirement in metadata.requires(name) or ():
        needed = re.split(r"[^\w.-]", requirement, maxsplit=1)[0]
        if "extra ==" not in requirement and any(metadata.distributions(name=needed)):
            yield needed
            yield from _dependencies(needed)


def _python_packages() -> Iterator[str]:
    for name in sorted(set(_dependencies("druzhina")), key=str.lower):
        package = metadata.distribution(name)
        licence = package.metadata["License-Expression"] or package.metadata["License"] or "see below"
        files = (
            file for file in package.files or () if re.search(r"\.dist-info/.*(?i:licen[cs]e|copying)", file.as_posix())
        )
        yield "\n\n".join([f"{name} {package.version}: {licence}", *_texts(Path(file.locate()) for file in files)])


def _python() -> str:
    places = (Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", Path(sys.base_prefix) / "LICENSE.txt")
    return "\n\n".join([f"Python {sys.version.split()[0]}: PSF-2.0", *_texts(places)[:1]])


def _system_libraries(binaries: Iterable[Path]) -> Iterator[str]:
    """Only Debian and its kin can say whose a library is. Elsewhere it is named without a text."""
    by_package: dict[str, list[str]] = {}
    for path in binaries:
        if not any(path.is_relative_to(prefix) for prefix in (sys.prefix, sysconfig.get_path("stdlib"))):
            by_package.setdefault(_debian_package(path), []).append(path.name)
    for package, names in sorted(by_package.items()):
        texts = _texts([Path("/usr/share/doc") / package / "copyright"]) if package else []
        yield "\n\n".join([f"{package or 'Other libraries'}: {', '.join(sorted(names))}", *texts])


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # A package may list the file under /lib or under /usr/lib.
    pattern = f"*/{library.parent.name}/{library.name}"
    return subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True).stdout.partition(":")[0]
