import pytest

from tools.stress import fuzz


@pytest.mark.parametrize("kind", fuzz.KINDS)
def test_a_mangled_file_works_or_is_refused_with_its_place(kind):
    files = {"road": 15, "rooms": 15, "arcade": 30, "venues": 40}.get(kind, 80)  # those are slow
    assert fuzz.run(kind, files, seed=1).keys() == {"used", "refused"}
