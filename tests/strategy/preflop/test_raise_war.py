"""At limit with no cap, a war of raises is left to the very best hands."""

import pytest

from game.players.lineup import player_named
from game.rules.moves import RaiseTo
from game.rules.setup import Betting
from game.strategy.preflop.choices import hand_index
from game.strategy.preflop.lookup import look_up_preflop, looked_up_ranges
from game.strategy.preflop.ranges import top_range, width
from game.strategy.preflop.solving import solve_preflop, solved_ranges
from game.study.coach.grading import judge
from tests.players.seating import decision_in
from tests.strategy.preflop.hands import cards, hand_after, play, view_after

UNCAPPED = {"heads_up_uncapped": True}
either_way = pytest.mark.parametrize("strategy_at", [solve_preflop, look_up_preflop])


def after_raises(count, stacks=(100, 100), stakes=UNCAPPED):
    return view_after("r " * count, stacks, Betting.FIXED_LIMIT, stakes=stakes)


@either_way
@pytest.mark.parametrize(
    ("count", "raises", "calls"),
    [(3, "AA KK QQ", "K8s 33 QJo A5o"), (6, "AA", "JJ AKs K8s"), (41, "AA", "KK AKs")],
)
def test_each_raise_takes_a_better_hand(strategy_at, count, raises, calls):
    strategy = strategy_at(after_raises(count))
    assert {play(strategy, hand) for hand in raises.split()} == {"raise"}
    assert {play(strategy, hand) for hand in calls.split()} == {"call"}


@either_way
@pytest.mark.parametrize("cap", [None, 10])
def test_it_is_so_in_a_crowd_and_under_a_high_cap(strategy_at, cap):
    strategy = strategy_at(after_raises(7, (100,) * 4, {"raise_cap": cap}))
    assert play(strategy, "AA") == "raise"
    assert "raise" not in {play(strategy, hand) for hand in ("JJ", "AKo", "87s")}


@either_way
def test_a_fair_hand_does_not_raise_into_four_raisers(strategy_at):
    strategy = strategy_at(after_raises(4, (100,) * 6, {"raise_cap": None}))
    assert play(strategy, "AA") == "raise"
    assert "raise" not in {play(strategy, hand) for hand in ("99", "TT", "JJ", "AQs")}


@pytest.mark.parametrize("ranges_at", [solved_ranges, looked_up_ranges])
def test_one_who_never_stops_is_read_for_aces(ranges_at):
    view = after_raises(12)
    weights = ranges_at(view)[view.opponents[0].seat]
    assert weights[hand_index(cards("AA"))] > 0.95 * weights.sum()


@pytest.mark.parametrize("ranges_at", [solved_ranges, looked_up_ranges])
def test_a_cold_raise_past_the_cap_is_read_for_good_hands(ranges_at):
    view = after_raises(4, (100,) * 6, {"raise_cap": None})
    weights = ranges_at(view)[view.actions[-1].seat]
    assert width(weights * top_range(0.05)) > 0.85 * width(weights)


@pytest.mark.parametrize("name", ["level1", "level3", "level5:g=-1:s=loose2", "pro", "hint"])
@pytest.mark.parametrize("held", ["Jc Jh", "Ah Ks", "Kd 8d"])
def test_nobody_raises_off_a_stack_without_aces(name, held):
    hand = hand_after("r " * 7, ((1000, held), 100), Betting.FIXED_LIMIT, stakes=UNCAPPED)
    assert hand.options.seat == 0
    for seed in range(5):
        assert not isinstance(player_named(name).decide(decision_in(hand, seed)).action, RaiseTo)


@pytest.mark.parametrize(
    ("count", "held", "is_flagged"),
    [(3, "7s 2h", True), (3, "Ks 5h", True), (9, "Js Ts", True), (3, "Ks Kh", False)],
)
def test_a_raise_from_behind_is_flagged_though_it_beats_folding(count, held, is_flagged):
    hand = hand_after("r " * count, ((1000, held), 100), Betting.FIXED_LIMIT, stakes=UNCAPPED)
    again = RaiseTo(0, hand.options.min_raise_to)
    assert judge(decision_in(hand), again).is_flagged is is_flagged
