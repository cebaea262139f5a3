import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="only there does the environment set the region")
@pytest.mark.parametrize(
    ("language", "region", "header"), [("en", "de_DE.UTF-8", "Name;Kind;"), ("ru", "en_US.UTF-8", "Имя,Тип,")]
)
def test_a_csv_export_follows_the_region_and_is_worded_in_the_apps_language(game, tmp_path, language, region, header):
    words = ["--lang", language, "--file", game.campaign.path, "export", tmp_path / "out.csv"]
    subprocess.run([sys.executable, "-m", "druzhina_gui", *words], env={**os.environ, "LC_ALL": region}, check=True)
    assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig").startswith(header)
