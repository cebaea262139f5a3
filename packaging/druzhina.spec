# One spec for Linux, Windows and macOS. Run it through "launch.py build", which first draws the icon.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from contents import DATA, FOUND_BY_NAME, ROOT, SOURCES, UNUSED_MODULES, borrowed_files, is_wanted, own_modules
from mac_bundle import IDENTIFIER, info_plist
from notices import NOTICES, notices

from druzhina_gui import __version__

ICON = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
ICON = ICON and str(ROOT / "build" / ICON)

analysis = Analysis(
    [str(ROOT / "gui" / "druzhina_gui" / "__main__.py")],
    pathex=[str(source) for source in SOURCES],
    datas=[(str(source), place) for source, place in DATA],
    hiddenimports=[*own_modules(), *FOUND_BY_NAME],
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if is_wanted(entry[0])] + borrowed_files()

# Among the resources, the About box finds them, and a Mac's bundle is signed with them in place.
written = ROOT / "build" / NOTICES
written.write_text(notices(Path(source) for _, source, kind in binaries if kind == "BINARY"), encoding="utf-8")
datas.append((f"druzhina_resources/{NOTICES}", str(written), "DATA"))

modules = PYZ(analysis.pure)
# On Windows a program has either a console window or nowhere to print, so the command line gets a twin.
consoles = {"druzhina": False, "druzhina-cli": True} if sys.platform == "win32" else {"druzhina": False}
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, datas, name="Druzhina", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Druzhina.app",
        icon=ICON,
        version=__version__,
        bundle_identifier=IDENTIFIER,
        info_plist=info_plist(__version__),
    )
