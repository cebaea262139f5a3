"""The parts of a build that need no build. .ci/windows tries the whole."""

import configparser
import plistlib
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from druzhina_gui import theme
from druzhina_gui.preferences import CAMPAIGN_SUFFIX
from druzhina_gui.widgets import icons

PACKAGING = Path(__file__).parents[2] / "packaging"


@pytest.fixture(scope="module")
def contents(script):
    return script("contents")


def test_a_build_is_given_every_module_and_denied_none_that_the_app_imports(contents):
    packages = ("druzhina_core", "druzhina_gui", "druzhina_resources")
    graph = grimp.build_graph(*packages, include_external_packages=True, cache_dir=None)
    own = {module for module in graph.modules if module.startswith(packages)}
    assert set(contents.own_modules()) == own - {"druzhina_gui.__main__"}
    assert graph.modules & set(contents.UNUSED_MODULES) == set()


def test_every_library_that_the_app_imports_is_a_pinned_dependency(contents):
    """The notices of a build and the About box list the dependencies."""
    graph = grimp.build_graph("druzhina_core", "druzhina_gui", include_external_packages=True, cache_dir=None)
    outside = {name for name in graph.modules if not name.startswith("druzhina")} - sys.stdlib_module_names
    outside.remove("shiboken6")  # PySide brings it.
    project = tomllib.loads((contents.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(one).name) for one in project["dependencies"]}
    pins = (PACKAGING / "constraints.txt").read_text(encoding="utf-8").splitlines()
    owners = metadata.packages_distributions()
    assert [name for name in outside if declared.isdisjoint(map(canonicalize_name, owners[name]))] == []
    assert declared <= {canonicalize_name(pin.partition("==")[0]) for pin in pins}


def test_a_build_carries_the_manual_where_the_wheel_does(contents):
    project = tomllib.loads((contents.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    docs = [name for name in wheel["only-include"] if name.startswith("docs/")]
    in_wheel = {(contents.ROOT / name, name.replace("docs", wheel["sources"]["docs"])) for name in docs}
    assert len(in_wheel) == 3
    assert in_wheel <= set(contents.DATA)
    assert all(contents.is_wanted(f"{place}/{file.name}") for source, place in in_wheel for file in source.iterdir())


def test_a_build_carries_the_icons_and_only_the_fonts_that_are_loaded(contents, monkeypatch):
    loaded = []
    monkeypatch.setattr(theme, "_loaded", loaded.append)
    theme.text_family.__wrapped__()
    monkeypatch.setattr(theme, "title_family", theme.title_family.__wrapped__)
    theme.paper_family.__wrapped__()
    carried = {Path(source): Path(place) for place, source, _ in contents.borrowed_files()}
    assert set(carried) == {*loaded, Path(icons._archive().filename)}
    assert all(
        source.is_file() and source.parts[-len(place.parts) :] == place.parts for source, place in carried.items()
    )


def test_a_module_that_our_code_would_miss_stops_the_build(contents):
    warnings = """
missing module named yaml - imported by druzhina_core.importers.notes (delayed)
excluded module named 'PySide6.QtNetwork' - imported by PySide6 (optional), druzhina_gui.window.about (top-level)
missing module named grp - imported by shutil (optional)
missing module named multiprocessing.get_context - imported by druzhina_core.analysis.workers (top-level)
"""
    assert contents.lacking(warnings) == ["yaml", "PySide6.QtNetwork"]


def test_wines_stand_ins_and_unused_parts_of_qt_stay_out(contents):
    wanted = [
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\imageformats\qsvg.dll",
        r"PySide6\plugins\imageformats\qjpeg.dll",
        "PySide6/Qt/plugins/imageformats/libqwebp.so",
        r"PySide6\translations\qtbase_ru.qm",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/plugins/platforms/libqoffscreen.so",
        "druzhina_resources/translations/ru.qm",
    ]
    stand_ins = ["icuuc.dll", "ICUUC78.dll", "icudt78.dll", "bcryptprimitives.dll"]
    unused = ["ucrtbase.dll", r"PySide6\opengl32sw.dll", r"PySide6\translations\qtbase_de.qm"]
    unused += ["PySide6/Qt/plugins/imageformats/libqtiff.so"]
    assert [name for name in wanted + stand_ins + unused if contents.is_wanted(name)] == wanted
    assert contents.wine_stand_ins(map(Path, wanted + stand_ins)) == list(map(Path, stand_ins))


def test_the_uninstaller_names_each_file_and_removes_only_empty_folders(script, tmp_path):
    (tmp_path / "app" / "inner").mkdir(parents=True)
    for name in ("druzhina.exe", "inner/$cost.dll"):
        (tmp_path / "app" / name).touch()
    assert script("installer").removals(tmp_path / "app") == [
        r'Delete "$INSTDIR\inner\$$cost.dll"',
        r'RMDir "$INSTDIR\inner"',
        r'Delete "$INSTDIR\druzhina.exe"',
    ]


def test_the_notices_have_qts_licences_on_a_machine_that_has_none(script, tmp_path):
    notices = script("notices")
    notices.COMMON_LICENCES = tmp_path
    text = notices.notices([])
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE", "SQLAlchemy authors"):
        assert words in text
    for words in ("The Inter Project Authors", "ParaType", "SIL OPEN FONT LICENSE", "Lucide Icons and Contributors"):
        assert words in text


def test_a_mac_and_a_linux_desktop_know_a_campaign_by_its_suffix(script):
    plist = plistlib.loads(plistlib.dumps(script("mac_bundle").info_plist("1.2.3rc1")))
    (document,), (declared,) = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [CAMPAIGN_SUFFIX[1:]]
    assert plist["CFBundleShortVersionString"] == "1.2.3"

    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(PACKAGING / "druzhina.desktop", encoding="utf-8")
    (kind,) = ElementTree.parse(PACKAGING / "druzhina-campaign.xml").getroot()
    assert desktop["Desktop Entry"]["Exec"].endswith(" %f")
    assert desktop["Desktop Entry"]["MimeType"] == f"{kind.get('type')};"
    assert kind.find("{*}glob").get("pattern") == f"*{CAMPAIGN_SUFFIX}"


@pytest.mark.parametrize("version", ["0.3.0", "0.3.0rc1", "0.3", "0.3.0.dev2", "0.3.0.4"])
def test_an_installer_gets_three_numbers_of_any_version(script, version):
    assert script("versions").numbers_of(version) == "0.3.0"
