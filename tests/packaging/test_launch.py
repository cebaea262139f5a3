import io
import subprocess

import pytest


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
