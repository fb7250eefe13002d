from dataclasses import replace
from math import isfinite
from random import Random

import numpy as np
import pytest

from game.cards.card import FULL_DECK, parse_cards
from game.cards.starting import COMBOS
from game.engine.equity.runouts import place_of, without
from game.engine.solver.sampling import RunoutSample
from game.engine.solver.solution import Effort
from game.jobs import Cancelled, Progress
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.rules.setup import Betting
from game.rules.view import TableFacts
from game.strategy.action_values import Precision, ReadKind, Source
from game.strategy.analysis import analyse
from game.strategy.postflop import street
from game.strategy.tendencies import Tendencies, TendencyCount
from game.study.coach.grading import grade
from tests.players.seating import decision_in, table, turns
from tools.matches.textbook import decision_after

# Three see each card until the river, so that only the river is solved.
RIVER = "f f 25 c f c Qs7h2h c c c 9d c 50 c f Kc"
CUTOFF, BUTTON = 4, 5
HASTY = Effort(2, sample=RunoutSample(2, 2))


def quickly(line, cards, seen=None, also=None, **setup):
    decision = replace(decision_after(line, cards, **setup), tendencies=seen or {})
    return analyse(decision, Precision.QUICK, also=also)


def record(done, of, usual):
    return TendencyCount(done, usual * of, of)


@pytest.fixture
def solves(monkeypatch):
    """The boards solved from now on, with nothing kept from before."""
    boards, solve = [], street.solve
    street.forget_solves()
    monkeypatch.setattr(
        street, "solve", lambda game, *a, **k: boards.append(game.board) or solve(game, *a, **k)
    )
    yield boards
    street.forget_solves()


def test_a_river_call_is_worth_its_equity_less_its_price():
    analysis = quickly(f"{RIVER} 100", "QdJd")
    assert analysis.source is Source.SOLVED
    assert sum(each.frequency for each in analysis.actions) == pytest.approx(1)
    assert analysis.value_of(Fold(BUTTON)).ev == 0
    assert analysis.value_of(CheckOrCall(BUTTON)).ev == pytest.approx(
        analysis.odds.call_ev, abs=0.5
    )


def test_both_seats_and_any_cards_share_one_solve(solves):
    quickly(RIVER, "QdJd")
    quickly(RIVER, "AhKh")
    quickly(f"{RIVER} c", "9c9s")
    assert len(solves) == 1


def test_an_answer_is_the_same_whatever_was_solved_before(solves):
    first = quickly(f"{RIVER} 70 210", "KsQd")
    street.forget_solves()
    for line in RIVER, f"{RIVER} 70", f"{RIVER} 75":
        quickly(line, "9c9s", also=RaiseTo(CUTOFF if line == RIVER else BUTTON, 400))
    assert quickly(f"{RIVER} 70 210", "KsQd").actions == first.actions


def test_a_cancelled_solve_leaves_nothing_behind(solves):
    decision, progress = decision_after(RIVER, "QdJd"), Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        analyse(decision, Precision.QUICK, progress=progress)
    assert analyse(decision, Precision.QUICK).source is Source.SOLVED


def test_a_bet_narrows_a_range_but_rules_out_no_hand():
    checked, bet = (quickly(f"{RIVER} {play}", "Ad3c") for play in ("c", "200"))
    assert checked.range_of(CUTOFF).weights.keys() == bet.range_of(CUTOFF).weights.keys()
    assert quickly(f"{RIVER} 200", "QdJd").equity < quickly(f"{RIVER} c", "QdJd").equity - 0.1


def test_the_bet_of_a_player_who_has_folded_stays_in_the_pot():
    analysis = quickly("f f 25 c f c Qs7h2h c c c 9d c c c Kc 20 c 90 f", "JcTc")
    assert analysis.source is Source.SOLVED
    assert analysis.value_of(CheckOrCall(CUTOFF)).ev == pytest.approx(
        analysis.odds.call_ev, abs=0.5
    )
    assert analysis.odds.pot == 80 + 20 + 20 + 90


@pytest.mark.parametrize("raises", [3, 6, 40])
def test_a_raise_war_of_any_length_at_any_depth_takes_few_solves(solves, raises):
    war = " ".join(str(100 * (1 + turn)) for turn in range(raises))
    analysis = quickly(f"{RIVER} {war}", "JcTc", stacks=[10**7] * 6)
    assert not isinstance(analysis.best.action, Fold)
    assert len(solves) <= street.MOST_ACTIONS


@pytest.mark.parametrize("betting", ["no-limit", "pot-limit"])
@pytest.mark.parametrize("stack", [79, 140, 1000])
def test_every_raise_is_legal(betting, stack):
    analysis = quickly(RIVER, "JcTc", betting=betting, stacks=[1000] * 5 + [stack])
    options = analysis.decision.options
    totals = [each.action.to for each in analysis.actions[1:]]
    assert totals == sorted(set(totals))
    assert options.min_raise_to <= totals[0] <= totals[-1] <= options.max_raise_to


def test_nobody_bluffs_a_player_who_calls_every_river():
    station = {BUTTON: Tendencies(river_folds=record(1, of=20, usual=0.45))}
    analysis = quickly(RIVER, "5h4h", station)
    read = analysis.read
    assert (read.seat, read.kind, read.times, read.chances) == (
        BUTTON,
        ReadKind.CALLS_TOO_MUCH,
        19,
        20,
    )
    assert analysis.best.action == CheckOrCall(CUTOFF)
    assert all(each.ev < 0 for each in analysis.actions[1:])


def test_one_who_gives_up_every_river_is_bluffed():
    timid = {BUTTON: Tendencies(invested_river_folds=record(19, of=20, usual=0.45))}
    analysis = quickly(RIVER, "5h4h", timid)
    assert analysis.read.kind is ReadKind.FOLDS_TOO_MUCH
    assert isinstance(analysis.best.action, RaiseTo)


@pytest.mark.parametrize(("bluffs", "play"), [(0, Fold), (27, CheckOrCall)])
def test_a_bluff_catcher_goes_by_the_showdowns(bluffs, play):
    seen = {CUTOFF: Tendencies(shown_bluffs=record(bluffs, of=40, usual=0.28))}
    analysis = quickly(f"{RIVER} 135", "QdJd", seen)
    assert isinstance(analysis.best.action, play)
    assert not grade(analysis, play(BUTTON)).is_flagged


def test_a_run_of_luck_is_no_read():
    seen = {BUTTON: Tendencies(river_folds=record(0, of=4, usual=0.45))}
    assert quickly(RIVER, "5h4h", seen).read is None


def test_ace_ten_calls_a_deep_shove_only_from_one_who_keeps_shoving():
    heads_up, shover = (
        {"stacks": [1000, 1000]},
        {1: Tendencies(shoves=record(9, of=10, usual=0.01))},
    )
    assert quickly("1000", "AsTd", **heads_up).best.action == Fold(0)
    analysis = quickly("1000", "AsTd", shover, **heads_up)
    assert (analysis.best.action, analysis.read.kind) == (CheckOrCall(0), ReadKind.SHOVES_TOO_MUCH)
    assert not any(grade(analysis, play).is_flagged for play in (Fold(0), CheckOrCall(0)))


@pytest.mark.parametrize(
    "line", ["f f 25 c Qs7h2h c c 9d c c Kc 75", "f 25 c c Qs7h2h c c c 9d c c c Kc 75"]
)
def test_on_the_bubble_a_river_call_for_the_last_chips_is_worth_less(line):
    stacks = [400, 100, 10, 100]
    for_chips = quickly(line, "QdJd", stacks=stacks)
    for_prizes = quickly(line, "QdJd", stacks=stacks, prizes=[50, 30, 20])
    call = CheckOrCall(for_chips.view.seat)
    assert for_prizes.value_of(call).ev < for_chips.value_of(call).ev - 10


def test_a_read_is_named_only_where_it_bears_on_the_play():
    station = {CUTOFF: Tendencies(river_folds=record(1, of=20, usual=0.45))}
    analysis = quickly(f"{RIVER} 135", "4d4c", station)
    assert analysis.read is None and analysis.actions[-1].ev < analysis.equilibrium[-1].ev


def test_against_one_who_bets_every_hand_a_call_is_worth_its_equity_against_them_all():
    maniac = {CUTOFF: Tendencies(bets=record(60, of=60, usual=0.45))}
    usual, leaning = (quickly(f"{RIVER} 180", "QdJd", seen) for seen in ({}, maniac))
    assert leaning.equity > usual.equity + 0.05
    assert leaning.best.action not in (Fold(BUTTON), RaiseTo(BUTTON, 925))
    assert leaning.value_of(CheckOrCall(BUTTON)).ev == pytest.approx(leaning.odds.call_ev, abs=1)


def random_action(options, rng):
    least, most = options.min_raise_to, options.max_raise_to
    raises = [least, least, min(most, least + rng.randrange(9)), most] if least else []
    calls = [CheckOrCall(options.seat)] * 7
    return rng.choice([Fold(options.seat), *calls, *(RaiseTo(options.seat, to) for to in raises)])


@pytest.mark.parametrize("seed", [*range(8), 55, 60])
def test_any_hand_at_all_is_analysed_in_legal_actions(monkeypatch, solves, seed):
    monkeypatch.setattr(street, "_EFFORTS", dict.fromkeys((1, 2, 3), (HASTY,)))
    rng = Random(seed)
    stacks = rng.choices([3, 9, 25, 60, 200, 5000], k=rng.choice([2, 3, 4]))
    setup = table(stacks, betting=rng.choice(list(Betting)), ante=seed % 2, credit=seed % 5 == 0)
    hand, wild = Hand(setup), record(18, of=20, usual=0.4)
    seen = {0: Tendencies(opens=wild, bets=wild, raises=wild, first_folds=wild, later_folds=wild)}
    facts = TableFacts(len(stacks), prizes=(65, 35) if seed % 5 == 1 else ())
    for _ in turns(hand, tuple(rng.sample(FULL_DECK, 52))):
        taken = random_action(hand.options, rng)
        decision = replace(decision_in(hand, tendencies=seen), facts=facts)
        analysis = analyse(decision, Precision.QUICK, also=taken)
        assert sum(each.frequency for each in analysis.actions) == pytest.approx(1)
        assert 0 <= analysis.equity <= 1.000001
        for each in analysis.actions:
            assert isfinite(each.ev) and each.margin >= 0
            hand.after(each.action)
        hand.apply(taken)


def test_ranges_that_have_narrowed_to_the_same_cards_can_still_be_solved(solves):
    board, stakes = parse_cards("AhKhQh2c2d"), decision_after("", "AsAd").view.setup.stakes
    weights = without(np.full(len(COMBOS), 1e-9), board)
    weights[place_of(parse_cards("JhTh"))] = 1
    river = street.HeadsUpStreet(board, np.array([weights, weights]).tobytes(), 100, 500, stakes)
    assert river.solved(Precision.QUICK, Progress()).nodes[()].evs.any()


@pytest.mark.parametrize("precision", Precision)
def test_the_larger_a_shove_the_better_the_hand_that_calls_it(precision):
    def advice(cards, blinds):
        decision = decision_after(str(10 * blinds), cards, [10 * blinds] * 6)
        return type(analyse(decision, precision).best.action)

    assert [advice("QsQd", blinds) for blinds in (100, 500, 2000)] == [CheckOrCall, Fold, Fold]
    assert advice("KsKd", 500) == advice("AsAd", 2000) == CheckOrCall


@pytest.mark.parametrize("precision", [Precision.QUICK, Precision.CAREFUL])
@pytest.mark.parametrize("limpers", ["c c f f", "c c f c", "c c c c"])
def test_the_small_blind_raises_limpers_with_big_cards(limpers, precision):
    plays = dict.fromkeys(["AsAd", "AsKd", "AsQs", "AsQd", "9s9d"], RaiseTo)
    for cards, play in (plays | {"5s4s": CheckOrCall, "7s2d": Fold}).items():
        assert type(analyse(decision_after(limpers, cards), precision).best.action) is play, cards


@pytest.mark.parametrize(("large_bets", "is_held_against"), [(8, False), (30, True)])
def test_small_stabs_are_not_held_against_a_large_bet(large_bets, is_held_against):
    seen = Tendencies(bets=record(38, 40, 0.45), large_bets=record(large_bets, 40, 0.25))
    stab, large = (quickly(f"{RIVER} {bet}", "8s8d", {CUTOFF: seen}) for bet in (40, 180))
    assert stab.without_read
    assert bool(large.without_read) is is_held_against


def test_a_careless_player_is_shown_with_more_hands_that_make_no_sense():
    careless = Tendencies(first_folds=record(15, 60, 0.7))
    weak, nuts = place_of(parse_cards("Ac3c")), place_of(parse_cards("KsKd"))
    usual, loose = (
        quickly(f"{RIVER} 100", "QdJd", seen).ranges[CUTOFF] for seen in ({}, {CUTOFF: careless})
    )
    assert loose[weak] / loose[nuts] > usual[weak] / usual[nuts] > 0
