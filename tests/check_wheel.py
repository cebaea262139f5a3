"""Builds the wheel, installs it apart from the checkout, and uses its translations, templates, examples and manual.

.venv/bin/python tests/check_wheel.py [what to install instead, such as git+file:///path/to/checkout]
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
READS_THE_MANUAL = """
import sys
from druzhina_gui.manual.book import Book
for language in ("en", "ru"):
    book = Book(language)
    assert book.folder.parent.samefile(sys.argv[1]) and len(book.pages) > 10
"""

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, *(sys.argv[1:] or [ROOT])], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", folder / "site", *folder.glob("*.whl")], check=True)
    # -S skips the venv's .pth files, so the dependencies are found but the editable checkout is not.
    paths = os.pathsep.join([str(folder / "site"), sysconfig.get_path("purelib")])
    environment = {**os.environ, "PYTHONPATH": paths, "DRUZHINA_HOME": scratch}
    reports = (["report", "5", "--out", name] for name in ("a.pdf", "a.html"))
    for arguments in (["examples"], *reports, ["forecast", "1", "--fights", "20"]):
        subprocess.run(
            [sys.executable, "-S", "-m", "druzhina_gui", "--lang", "ru", *arguments],
            cwd=folder,
            env=environment,
            check=True,
        )
    # The command that pip installs, and the version that it has recorded.
    (script,) = (folder / "site").glob("*/druzhina" + ".exe" * (os.name == "nt"))
    (record,) = (folder / "site").glob("druzhina-*.dist-info")
    said = subprocess.run(
        [script, "--version"], cwd=folder, env=environment, check=True, capture_output=True, text=True
    )
    assert said.stdout.strip() == record.stem.replace("druzhina-", "Druzhina ")
    assert "Последний бой вожака" in (folder / "a.html").read_text(encoding="utf-8")
    assert (folder / "a.pdf").read_bytes().startswith(b"%PDF")
    resources = ROOT / "resources"
    shipped = [path.relative_to(resources) for path in resources.rglob("*.*") if "__pycache__" not in path.parts]
    assert [path for path in shipped if not (folder / "site" / path).exists()] == []
    manual = (folder / "site" / "druzhina_resources" / "manual").resolve()
    pages = [path for part in ("en", "ru", "images") for path in (ROOT / "docs" / part).iterdir()]
    assert {path.relative_to(manual) for path in manual.rglob("*.*")} == {
        one.relative_to(ROOT / "docs") for one in pages
    }
    subprocess.run([sys.executable, "-S", "-c", READS_THE_MANUAL, manual], cwd=folder, env=environment, check=True)
print("wheel check: it runs outside the checkout, with every resource and the manual")
