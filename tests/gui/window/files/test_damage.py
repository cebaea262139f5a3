import pytest

from damage import trial


@pytest.mark.parametrize("seed", range(12))
def test_one_changed_value_never_breaks_the_window_or_a_report(seed, tmp_path):
    assert trial(seed, tmp_path) in ("named", "shown", "refused")
