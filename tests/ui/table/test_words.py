import pytest

from game.ui.table.words import short_money


@pytest.mark.parametrize(
    ("amount", "text"),
    [(99_999, "$99,999"), (400_000, "$400K"), (999_999, "$1M"), (-1_450_000, "−$1.45M")],
)
def test_large_sums_are_shortened_where_room_is_tight(amount, text):
    assert short_money(amount) == text
