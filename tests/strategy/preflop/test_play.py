"""What any strong player would do. Both the solver and the shipped tables must agree."""

import json
import random

import numpy as np
import pytest

from game.formats.phh.reading import fields_in, move_of
from game.formats.phh.replay import replay
from game.rules.hand import Hand
from game.rules.moves import RaiseTo
from game.rules.setup import Betting
from game.rules.variants import HOLDEM, OMAHA
from game.strategy.preflop.choices import hand_index
from game.strategy.preflop.lookup import look_up_preflop, looked_up_ranges
from game.strategy.preflop.ranges import width
from game.strategy.preflop.solving import solve_preflop, solved_ranges
from game.strategy.preflop.state import replayed
from tests.rules.random_hands import random_setup, turns
from tests.rules.spots import LIMIT, POT_LIMIT, Spot
from tests.strategy.preflop.hands import cards, hand_after, play, view_after

either_way = pytest.mark.parametrize("strategy_at", [solve_preflop, look_up_preflop])
SIX = (100,) * 6


def played_share(strategy):
    return 1 - width(strategy.frequencies[0])


@either_way
@pytest.mark.parametrize(
    ("line", "stacks", "plays_on", "folds"),
    [
        ("", SIX, "99 AJs KQo", "K9o 74s A2o"),
        ("f f f", SIX, "KTo 22 A8o 76s", "72o J4o 93o"),
        ("f f f f 2", SIX, "QTo 86s K7o", ""),
        ("f 2.5 f", SIX, "AQo TT KQs", "K9o A5o 72s"),
        ("f f f 30 f", SIX, "AA QQ AKo", "43s KTo 22"),
        ("3 f f f f 5", SIX, "TT AQo 87s", ""),
        ("f f f 2.5 f 10", SIX, "88 AJs KQs", "K9o A4o 43o J4s"),
        ("2.5 8 f", SIX, "KK AKs", "83o AJo KTo 33"),
        ("f f f 2.5 f 11 24", SIX, "AA QQ AKo", "K9o 32s"),
        ("f f f 100 f", SIX, "AA KK AKs", "QTo A9o KQs 33"),
        ("100 f f f f", SIX, "AA KK", "AJo 66 KQs"),
        ("1200", (1200, 1200), "AA KK", "QTo AJs 88"),
        ("2 f f", (25,) * 6, "JJ AKo", "K9o A4o"),
        ("f f f 2.2", (15,) * 6, "99 AJo", "J6o 94s"),
        ("2 f f", (100, 100, 2, 100, 100, 100), "JJ AQo", "J4o"),
        ("f f f 5 f", (100, 100, 100, 100, 100, 5), "JJ A4o KTo", "72o 94o"),
        ("", (30, 30, 2, 30, 30, 30), "A9o 66", "72o"),
        ("f f f 3 f", (100, 2, 100, 100, 100, 100), "J5o 86o", ""),
        ("20", (20, 20), "A8o KQs 44", "K7o Q9o"),
        ("12 f f f f", (100, 100, 12, 100, 100, 100), "88 AJs AQo", "A8o KTo"),
        ("2.5 c c c f", SIX, "22 65s", "K7o Q4o"),
        ("c c c", SIX, "AJo 77 QJs", "J4o 83o"),
    ],
)
def test_no_limit(strategy_at, line, stacks, plays_on, folds):
    strategy = strategy_at(view_after(line, stacks))
    assert [hand for hand in plays_on.split() if play(strategy, hand) == "fold"] == []
    assert [hand for hand in folds.split() if play(strategy, hand) != "fold"] == []


@either_way
@pytest.mark.parametrize(
    ("line", "plays_on", "folds"),
    [
        ("", "AQo 99 AJs", "K9o A5o 75s"),
        ("f f f f f f f", "A5o K9o 44 T8s", "J3o 72s"),
        ("r r r f f f f", "AA KK AKs", "K9o AJo QTo"),
        ("r c c c c c f f f", "44 76s QTs", "72o"),
        ("f f f f f f f r f", "J7o 96s K2o", ""),
        ("c c c c f f f", "33 T9s 76s A5s", "J3o 92o K4o"),
    ],
)
def test_ten_seats_at_fixed_limit(strategy_at, line, plays_on, folds):
    strategy = strategy_at(view_after(line, (50,) * 10, LIMIT))
    assert [hand for hand in plays_on.split() if play(strategy, hand) == "fold"] == []
    assert [hand for hand in folds.split() if play(strategy, hand) != "fold"] == []


@either_way
@pytest.mark.parametrize(("depth", "known"), [(2, 0.89), (3, 0.78), (5, 0.71), (10, 0.58)])
def test_the_small_blind_shoves_its_known_share(strategy_at, depth, known):
    for line, seats in ("", 2), ("f f f f", 6):
        assert played_share(strategy_at(view_after(line, (depth,) * seats))) == pytest.approx(
            known, abs=0.015
        )


@either_way
@pytest.mark.parametrize(
    ("line", "seats", "raises", "does_not"),
    [
        ("r r", 2, "AA 99 AJo", "K5o 97s Q4s"),
        ("f f f r r f", 6, "KK TT AKo", "K9o 97s A2o"),
        ("r r", 6, "AA QQ AKs", "Q4s KTo 33"),
        ("r r f f f", 6, "AA JJ AKo", "KJs 77 A8s"),
    ],
)
def test_at_limit_the_last_raise_is_for_value(strategy_at, line, seats, raises, does_not):
    strategy = strategy_at(view_after(line, (50,) * seats, LIMIT))
    assert {play(strategy, hand) for hand in raises.split()} == {"raise"}
    assert "raise" not in {play(strategy, hand) for hand in does_not.split()}


@either_way
def test_heads_up_at_limit_the_button_raises_as_in_the_solved_game(strategy_at):
    """Cepheus (Bowling and others, 2015) raises 82.5% of hands, and hardly ever limps."""
    _, limps, raises = map(width, strategy_at(view_after("", (50, 50), LIMIT)).frequencies)
    assert raises == pytest.approx(0.825, abs=0.04) and limps < 0.04


@either_way
def test_later_seats_open_more_hands(strategy_at):
    shares = [played_share(strategy_at(view_after("f " * n, (100,) * 11))) for n in range(0, 9, 2)]
    assert shares == sorted(shares)
    assert 0.08 < shares[0] < 0.13 and 0.38 < shares[-1] < 0.52


@either_way
def test_a_short_stack_goes_all_in_or_folds_to_a_raise(strategy_at):
    strategy = strategy_at(view_after("2.5 f f", (100, 100, 100, 100, 100, 8)))
    assert width(strategy.frequencies[1]) < 0.01 and play(strategy, "99") == "raise"


@either_way
def test_antes_widen_a_shove(strategy_at):
    plain, anted = (strategy_at(view_after("f f", (10,) * 6, ante=ante)) for ante in (0, 2))
    assert played_share(anted) > played_share(plain) + 0.05


@either_way
def test_a_straddle_is_the_blind_to_raise(strategy_at):
    strategy = strategy_at(view_after("f f", blinds=(5, 10, 20)))
    assert strategy.likeliest(cards("AQs")).action == RaiseTo(5, 50)
    assert 0.25 < played_share(strategy) < 0.45


@either_way
def test_pot_limit_raises_no_more_than_the_pot(strategy_at):
    strategy = strategy_at(view_after("f f f", (10,) * 6, POT_LIMIT))
    assert strategy.likeliest(cards("AKo")).action == RaiseTo(5, 35)


@either_way
def test_on_the_bubble_only_the_best_hands_call_the_big_stack(strategy_at):
    view = view_after("f 19", (19, 10, 1))
    for_chips, for_prizes = strategy_at(view), strategy_at(view, prizes=(65, 35))
    assert [play(for_chips, hand) for hand in ("AJo", "AA")] == ["call", "call"]
    assert [play(for_prizes, hand) for hand in ("K7o", "AJo", "AA")] == ["fold", "fold", "call"]


@pytest.mark.parametrize("betting", Betting)
@pytest.mark.parametrize(
    ("strategy_at", "ranges_at", "hands"),
    [(solve_preflop, solved_ranges, 2), (look_up_preflop, looked_up_ranges, 60)],
)
def test_any_legal_betting_gets_a_legal_answer(betting, strategy_at, ranges_at, hands):
    rng = random.Random(18)
    for _ in range(hands):
        hand, prizes = Hand(random_setup(rng, HOLDEM, betting)), rng.choice([(), (50, 30, 20)])
        for options in turns(rng, hand):
            view = hand.view(options.seat)
            state = replayed(view)[1]
            if hand.street:
                assert not state.waiting
                assert all(0 < weights.max() <= 1 for weights in ranges_at(view).values())
                break
            assert (state.actor, round(10 * state.owed)) == (options.seat, options.to_call)
            strategy = strategy_at(view, prizes=prizes)
            assert np.isfinite(strategy.evs).all() and strategy.frequencies.min() >= 0
            assert strategy.frequencies.sum(axis=0) == pytest.approx(1, abs=1e-4)
            for action in strategy.actions:
                hand.after(action)


@pytest.mark.parametrize("ranges_at", [solved_ranges, looked_up_ranges])
def test_the_ranges_that_see_a_flop(ranges_at):
    ranges = ranges_at(hand_after("2.5 f f 8 f f c").view(2))
    assert set(ranges) == {2, 5}
    aces, tens, junk = (hand_index(cards(hand)) for hand in ("AA", "TT", "72o"))
    opener, raiser = ranges[2], ranges[5]
    assert 0.04 < width(raiser) < 0.14 and 0.04 < width(opener) < 0.16
    assert raiser[aces] > 0.5 and raiser[junk] < 0.01
    assert opener[tens] > 0.5 and opener[aces] > 0.05


@pytest.mark.parametrize("ranges_at", [solved_ranges, looked_up_ranges])
def test_limpers_and_limit_raisers_have_ranges_like_peoples(ranges_at):
    assert width(ranges_at(view_after("c f"))[2]) > 0.3
    assert width(ranges_at(view_after("r r", (50,) * 10, LIMIT))[3]) > 0.04


@either_way
def test_other_games_and_streets_are_refused(strategy_at):
    omaha = Spot(OMAHA, POT_LIMIT, small=1000, big=1000, button=1000).hand
    for view in omaha.view(2), hand_after("c c", (100, 100)).view(0):
        with pytest.raises(ValueError):
            strategy_at(view)


def test_the_textbook_spots(shared_data):
    spots = json.loads((shared_data / "advice-spots.json").read_text())["spots"]
    tried = 0
    for spot in spots:
        hand = replay(fields_in(spot["phh"])).hand
        if hand.street:
            continue
        view, tried = hand.view(hand.options.seat), tried + 1
        prizes = [float(prize) for prize in spot.get("prizes", "").split(",") if prize]
        for strategy_at in solve_preflop, look_up_preflop:
            action = strategy_at(view, prizes=prizes).likeliest(view.down_cards).action
            name = type(action).__name__.lower()
            assert any(advice in name for advice in spot["advise"]), spot["name"]
        for text in spot["flag"] + spot["fine"]:
            taken = move_of(text.split(), 1)
            loss = solve_preflop(view, prizes=prizes, taken=taken).loss(view.down_cards, taken)
            assert loss > 0.5 if text in spot["flag"] else loss < 0.1, (spot["name"], text)
    assert tried >= 19
