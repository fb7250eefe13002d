import pytest

from game.files import BadInput
from game.paths import CONFIG
from game.room.venues import read_venues

SHIPPED = CONFIG / "venues.toml"


def read_with(tmp_path, shipped, typed):
    text = SHIPPED.read_text(encoding="utf-8").replace(shipped, typed, 1)
    (tmp_path / "venues.toml").write_text(text, encoding="utf-8")
    return read_venues(tmp_path / "venues.toml")


@pytest.mark.parametrize(
    ("shipped", "typed", "key"),
    [
        ('"kitchen.svg"', '"attic.svg"', "venue[0].picture"),
        ('music = "kitchen"', 'music = "polka"', "venue[0].music"),
        ('"cat-tail"', '"dog-tail"', "venue[0].motion[0].groups"),
        ('"riverboat"', '"raft"', "usual.stud"),
    ],
)
def test_a_name_of_nothing_is_refused_with_its_key(tmp_path, shipped, typed, key):
    with pytest.raises(BadInput) as refusal:
        read_with(tmp_path, shipped, typed)
    assert refusal.value.key == key


def test_an_id_may_be_typed_in_any_letter_case(tmp_path):
    assert read_with(tmp_path, '"riverboat"', '"Riverboat"') == read_venues(SHIPPED)
