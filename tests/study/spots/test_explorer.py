import pytest

from game.cards.card import parse_cards
from game.cards.range_reader import parse_range
from game.cards.range_writer import range_text
from game.engine.equity.runouts import place_of
from game.engine.solver.betting_tree import TreeTooLarge
from game.files import BadInput
from game.jobs import Progress
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.strategy.action_values import Precision
from game.strategy.analysis import analyse
from game.study.explorer.forms import OwnSpotForm, TableForm
from game.study.explorer.own_spot import OwnSolver
from game.study.explorer.sharpening import coachs_strategies
from game.study.explorer.walk import LineWalk
from game.study.spots.lines import decision_at, holding, new_line

RIVER = parse_cards("Qs9h7d4c2s")


def walked(walk, *plays):
    """Each is `f`, `c`, or a raise's total."""
    for play in plays:
        seat = walk.line.hand.options.seat
        plain = {"f": Fold(seat), "c": CheckOrCall(seat)}
        walk = walk.taking(plain.get(play) or RaiseTo(seat, play))
    return walk


def heads_up(board=RIVER):
    return LineWalk.along(new_line([8, 8])).on(board)


def test_the_board_changes_under_the_actions_and_a_new_action_cuts_the_line_off():
    walk = walked(heads_up(RIVER[:3]), 20, "c", "c", "c")
    assert walk.cards_wanted == 4
    other = walk.on(parse_cards("AhKhQh2c"))
    assert other.line.hand.street == 2
    assert [stone.what for stone in other.milestones] == [
        *("Raise 2", "Call", "Pot 4", "Check", "Check", "Pot 4", "To act")
    ]
    assert len(walked(other.at(0), 20).actions) == 4
    assert walked(other.at(0), "f").is_over


@pytest.mark.parametrize("plays", [(), (20, "c", "c", "c", "c", "c", 30)], ids=["preflop", "river"])
def test_the_screen_gives_a_hand_the_figures_of_the_hint(plays):
    line, cards = walked(heads_up(), *plays).line, parse_cards("Kd9d")
    *_, strategy = coachs_strategies(line, Precision.CAREFUL, Progress())
    hint = analyse(decision_at(holding(line, cards)))
    assert strategy.actions == tuple(each.action for each in hint.actions)
    evs, often = strategy.evs[:, place_of(cards)], strategy.frequencies[:, place_of(cards)]
    assert evs == pytest.approx([each.ev / 10 for each in hint.actions], abs=0.001)
    assert often == pytest.approx([each.frequency for each in hint.actions], abs=0.001)


def own_river(**changes):
    typed = {"first": "AA,33", "second": "KK", "pot": "10", "stack": "10", "bets": "100%"}
    return OwnSpotForm(street=3, **typed | changes).spot()


def test_your_own_river_sharpens_to_the_textbook_answer():
    """A pot-sized bet is a bluff one time in three, and is called half the time."""
    spot = own_river()
    solver, walk = OwnSolver(spot), spot.walk(RIVER)
    rough, *_, sharp = solver.strategies(walk.line, Progress())
    assert sharp.exploitability < rough.exploitability
    betting = sharp.range_taking(RaiseTo(0, 100))
    assert (betting.share_of("AA"), betting.share_of("33")) == pytest.approx((1, 0.5), abs=0.06)
    assert parse_range(range_text(betting)) == betting
    *_, facing = solver.strategies(walked(walk, 100).line, Progress())
    assert facing.mix() == pytest.approx([0.5, 0.5], abs=0.05)


def test_your_own_spot_goes_on_to_the_next_street_and_takes_an_odd_size():
    spot = OwnSpotForm(first="AA,33", second="KK", street=2, pot="10", stack="30").spot()
    line = walked(spot.walk(RIVER), 47, "c").line
    *_, river = OwnSolver(spot).strategies(line, Progress())
    assert (river.view.street, river.view.pot) == (3, 194)
    assert river.frequencies[:, river.weights > 0].sum(axis=0) == pytest.approx(1)


def test_a_tree_too_large_is_refused_beforehand_with_what_to_cut():
    spot = OwnSpotForm(every_runout=True).spot()
    answers = OwnSolver(spot, most_bytes=10**8).strategies(spot.walk(RIVER).line, Progress())
    with pytest.raises(TreeTooLarge, match="use one bet size"):
        next(answers)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"first": "AKx"}, "First’s range"), ({"pot": "nan"}, "the pot"), ({"bets": "big"}, "'big'")],
)
def test_a_field_at_fault_is_named(changes, cause):
    with pytest.raises(BadInput, match=cause):
        own_river(**changes)


def test_stacks_are_typed_in_the_order_of_speaking():
    line = TableForm(3, "30, 12,5 20bb").line()
    stacks = {line.names[player.seat]: player.stack for player in line.setup.players}
    assert stacks == {"Button": 300, "Small blind": 125, "Big blind": 200}
