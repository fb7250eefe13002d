import pytest

from game.players.preflop.plan import Position, Spot, advice, position_of, right_answers

EARLY, MIDDLE, LATE, BLINDS = Position


def test_positions_round_a_full_table():
    positions = [position_of(place, 11) for place in range(11)]
    assert positions == [BLINDS] * 2 + [EARLY] * 2 + [MIDDLE] * 5 + [LATE] * 2


def test_late_wins_where_positions_overlap():
    assert [position_of(place, 5) for place in range(5)] == [BLINDS, BLINDS, EARLY, LATE, LATE]


@pytest.mark.parametrize(
    ("spot", "groups_1_to_6_then_none"),
    [
        (Spot(EARLY), "r r rc cfr f f f"),
        (Spot(EARLY, raised=True), "r r c cf f f f"),
        (Spot(MIDDLE, callers=3), "r r r c c f f"),
        (Spot(MIDDLE, callers=4), "r r r c c c f"),
        (Spot(MIDDLE, raised=True), "r r cr c f f f"),
        (Spot(LATE), "r r r r r r f"),
        (Spot(LATE, free=True), "r r r r r r c"),
        (Spot(LATE, raised=True), "r r c c f f f"),
        (Spot(LATE, raised=True, callers=4), "r r c c c c f"),
        (Spot(BLINDS), "r r r r c c c"),
        (Spot(BLINDS, raised=True, callers=5), "r r r c f f f"),
        (Spot(MIDDLE, raised=True, capped=True), "c c c c f f f"),
    ],
)
def test_the_plan(spot, groups_1_to_6_then_none):
    answers = [right_answers(group, spot) for group in (1, 2, 3, 4, 5, 6, 0)]
    initials = ["".join(answer[0] for answer in right) for right in answers]
    assert initials == groups_1_to_6_then_none.split()


def test_advice_is_in_plain_words():
    assert advice(3, Spot(MIDDLE, raised=True)) == (
        "Group 3 in middle position, raised pot: often call, sometimes re-raise."
    )
    assert advice(0, Spot(BLINDS, free=True)) == "No group in the blinds, unraised pot: check."
