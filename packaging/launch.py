"""Start Druzhina from a checkout, installing what it needs into .venv on first use.

    python3 packaging/launch.py [arguments of druzhina]
    python3 packaging/launch.py test [arguments of pytest]
    python3 packaging/launch.py setup        (everything for development, and start nothing)
    python3 packaging/launch.py build        (this system's installer or archive, in dist/)

On Windows, write py for python3.
Standard library only: this runs before anything is installed.
"""

from __future__ import annotations

import ctypes
import hashlib
import io
import locale
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
OLDEST_PYTHON = (3, 11)
# What the pinned Qt is built for.
NEWEST_PYTHON = (3, 15)
OLDEST_SYSTEMS = {"Windows": "10", "macOS": "14", "glibc": "2.34"}

# Shared library -> the Debian and Ubuntu package that holds it.
BASE_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
FONT_PACKAGE = "fonts-dejavu-core"
SUBCOMMANDS_WITHOUT_WINDOW = {
    "test",
    "examples",
    "list",
    "roll",
    "report",
    "import",
    "export",
    "forecast",
    "generate",
    "party",
    "chronicle",
    "check",
    "--version",
    "--help",
    "-h",
}


def pick(english: str, russian: str) -> str:
    system = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return russian if system.lower().startswith("ru") else english


def say(english: str, russian: str) -> None:
    print(pick(english, russian), file=sys.stderr, flush=True)


def this_system() -> tuple[str, str]:
    """A key of OLDEST_SYSTEMS, and its version here."""
    if sys.platform == "win32":
        return "Windows", str(sys.getwindowsversion().major)
    if sys.platform == "darwin":
        # A Python built for an old macOS is told 10.16, whichever later one it runs on.
        return "macOS", platform.mac_ver()[0].replace("10.16", "")
    return platform.libc_ver()


def numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdigit()]


def why_qt_cannot_run() -> str:
    """pip would only say that it found no such version."""
    name, version = this_system()
    oldest = OLDEST_SYSTEMS.get(name)
    if oldest and version and numbers(version) < numbers(oldest):
        return pick(
            f"Druzhina needs {name} {oldest} or newer, and this computer has {version}.",
            f"Дружине нужна система с {name} {oldest} или новее, а на этом компьютере — {version}.",
        )
    if sys.maxsize < 2**32:
        return pick("Druzhina needs a 64-bit Python.", "Дружине нужен 64-разрядный Python.")
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        span = "{}.{}–{}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
        return pick(f"Druzhina needs Python {span}.", f"Дружине нужен Python {span}.")
    return ""


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_font() -> bool:
    folders = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), Path.home() / ".local/share/fonts")
    # A system that keeps its fonts elsewhere still has fontconfig's tool to find them.
    return any(any(folder.rglob("*.[ot]t[fc]")) for folder in folders) or bool(
        shutil.which("fc-list") and subprocess.run(["fc-list"], capture_output=True).stdout
    )


def needs_x11(arguments: list[str]) -> bool:
    if arguments[:1] in (["setup"], ["build"]):
        return True
    plugin = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    opens_window = not SUBCOMMANDS_WITHOUT_WINDOW.intersection(arguments)
    return opens_window and plugin.startswith("xcb") and bool(os.environ.get("DISPLAY"))


def missing_packages(x11: bool) -> list[str]:
    libraries = {**BASE_LIBRARIES, **(X11_LIBRARIES if x11 else {})}
    missing = [package for library, package in libraries.items() if not can_load(library)]
    return missing if has_font() else [*missing, FONT_PACKAGE]


def offer_to_install(packages: list[str]) -> bool:
    names = " ".join(packages)
    say(f"Qt needs these system packages: {names}", f"Для Qt нужны системные пакеты: {names}")
    if not shutil.which("apt-get"):
        say(
            "Those are Debian's names. Install their equivalents, then start again.",
            "Это названия из Debian. Установите их аналоги и запустите снова.",
        )
        return False
    apt = ["apt-get"] if shutil.which("sudo") is None or os.getuid() == 0 else ["sudo", "apt-get"]
    install = [*apt, "install", "-y", *packages]
    say("Install them now? [y/N]", "Установить сейчас? [д/Н]")
    if sys.stdin.readline().strip().lower() in ("y", "yes", "д", "да"):
        subprocess.call([*apt, "update"])
        if subprocess.call(install) == 0:
            return True
    say(f"To install them yourself: {' '.join(install)}", f"Чтобы установить вручную: {' '.join(install)}")
    return False


def fingerprint() -> str:
    """Changes whenever the venv would be built differently, a moved checkout included."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    return hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()


def make_paths_relative() -> None:
    """pip writes the checkout's folders in UTF-8, and Python on Windows dies reading them in the system's code page."""
    for file in VENV.glob("[Ll]ib/**/site-packages/*druzhina*.pth"):
        folders = file.read_text(encoding="utf-8").splitlines()
        relative = (
            os.path.relpath(folder, file.parent) if Path(folder).is_absolute() else folder for folder in folders
        )
        file.write_text("\n".join(relative), encoding="utf-8")


def install(extras: list[str]) -> bool:
    stamps = [VENV / f"installed-{part}" for part in ("app", *extras)]
    wanted = fingerprint()
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return True
    say("Installing dependencies into .venv (needed once)…", "Устанавливаю зависимости в .venv (один раз)…")
    usable = PYTHON.exists() and subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode == 0
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        say(
            "Could not create .venv. On Debian and Ubuntu, install python3-venv.",
            "Не удалось создать .venv. В Debian и Ubuntu установите python3-venv.",
        )
        return False
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Standard output stays clean for the JSON that a subcommand may print next.
    if subprocess.call([*pip, "-c", str(CONSTRAINTS), "-e", project], cwd=ROOT, stdout=sys.stderr):
        say(
            "The install failed; pip's message is above. The first start needs a network connection.",
            "Установка не удалась, сообщение pip выше. Для первого запуска нужна сеть.",
        )
        return False
    make_paths_relative()
    subprocess.call([PYTHON, "-m", "compileall", "-q", "core", "gui"], cwd=ROOT)  # An editable install skips this.
    for stamp in stamps:
        stamp.write_text(wanted)
    return True


def main(arguments: list[str]) -> int:
    if obstacle := why_qt_cannot_run():
        print(obstacle, file=sys.stderr)
        return 1
    if sys.platform.startswith("linux"):
        missing = missing_packages(needs_x11(arguments))
        if missing and not offer_to_install(missing):
            return 1
    mode = arguments[0] if arguments else ""
    if not install({"test": ["test"], "build": ["build"], "setup": ["test", "lint"]}.get(mode, [])):
        return 1
    if mode == "setup":
        return 0
    if mode == "build":
        return subprocess.call([PYTHON, ROOT / "packaging" / "build.py", *arguments[1:]], cwd=ROOT)
    if mode == "test":
        offscreen = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT, env=offscreen)
    command = [str(PYTHON), "-m", "druzhina_gui", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # So that closing or signalling this process reaches the app.
    return subprocess.call(command)


if __name__ == "__main__":
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")  # As the app does.
    sys.exit(main(sys.argv[1:]))
