import io
import subprocess

import pytest

from druzhina_gui.cli.dispatch import _SUBCOMMANDS


@pytest.fixture
def launch(script, tmp_path, monkeypatch):
    """The launcher, with an empty venv folder of its own and its commands recorded, not run."""
    launch = script("launch")
    launch.VENV, launch.PYTHON, launch.calls, launch.status = tmp_path, tmp_path / "python", [], 0

    def call(command, **options):
        launch.calls.append(" ".join(map(str, command)))
        launch.PYTHON.touch()
        return launch.status

    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(subprocess, "run", lambda command, **options: subprocess.CompletedProcess(command, 0, b"font"))
    monkeypatch.setattr(launch.shutil, "which", lambda name: name)
    return launch


def test_later_starts_skip_the_install(launch):
    assert launch.install([])
    assert any("constraints.txt" in call for call in launch.calls)
    launch.calls.clear()
    assert launch.install([])
    assert launch.calls == []
    assert launch.install(["test"])
    assert launch.calls[0].endswith(".[test]")


def test_a_failed_install_is_tried_again(launch):
    launch.status = 1
    assert not launch.install([])
    launch.status = 0
    launch.calls.clear()
    assert launch.install([])
    assert any("pip install" in call for call in launch.calls)


@pytest.mark.parametrize(("reply", "installs"), [("y\n", True), ("n\n", False), ("", False)])
def test_missing_libraries_are_named_and_offered(launch, monkeypatch, capsys, reply, installs):
    monkeypatch.setattr(launch, "can_load", lambda library: "icccm" not in library)
    monkeypatch.setattr("sys.stdin", io.StringIO(reply))
    monkeypatch.setattr(launch.os, "getuid", lambda: 0, raising=False)
    assert launch.missing_packages(x11=False) == []
    assert launch.offer_to_install(launch.missing_packages(x11=True)) == installs
    assert "libxcb-icccm4" in capsys.readouterr().err
    assert ("apt-get install -y libxcb-icccm4" in launch.calls) == installs


def test_the_checkout_is_found_by_paths_that_any_code_page_can_read(launch, tmp_path):
    checkout = tmp_path / "Мастер Игры"
    launch.VENV = checkout / ".venv"
    site = launch.VENV / "Lib" / "site-packages"
    site.mkdir(parents=True)
    paths = site / "_editable_impl_druzhina.pth"
    paths.write_text(f"{checkout / 'core'}\n{checkout / 'gui'}", encoding="utf-8")
    for extras in ([], ["test"]):
        assert launch.install(extras)
        found = [(site / line).resolve() for line in paths.read_text(encoding="ascii").splitlines()]
        assert found == [checkout.resolve() / "core", checkout.resolve() / "gui"]


@pytest.mark.parametrize(
    ("system", "needed"),
    [(("macOS", "13.6.1"), "macOS 14"), (("glibc", "2.31"), "glibc 2.34"), (("Windows", "6"), "Windows 10")],
)
def test_a_system_too_old_for_qt_is_named_before_any_install(launch, capsys, system, needed):
    launch.this_system = lambda: system
    assert launch.main([]) == 1
    assert f"needs {needed} or newer" in capsys.readouterr().err
    assert launch.calls == []


@pytest.mark.parametrize("system", [("macOS", "14.0"), ("macOS", ""), ("glibc", "2.100"), ("", ""), ("Windows", "10")])
def test_a_new_or_unknown_system_is_let_through(launch, system):
    launch.this_system = lambda: system
    assert launch.why_qt_cannot_run() == ""


def test_no_subcommand_asks_for_the_libraries_of_x11(launch, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert launch.needs_x11(["a.druzhina"])
    assert [command.NAME for command in _SUBCOMMANDS if launch.needs_x11([command.NAME])] == []
