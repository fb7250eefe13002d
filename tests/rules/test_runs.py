"""What sites' hands need of the rules: several boards, money from the house, a rake by pot."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.rules import events as ev
from game.rules.hand import Hand
from game.rules.pots import after_rake
from game.rules.setup import Betting, Rake
from game.rules.totals import rake_of
from game.rules.variants import HOLDEM, OMAHA_HI_LO
from tests.rules.random_hands import random_setup, turns


@given(
    st.randoms(use_true_random=True),
    st.sampled_from([HOLDEM, OMAHA_HI_LO]),
    st.integers(1, 3),
    st.integers(0, 50),
)
def test_chips_balance_and_each_run_pays_an_equal_part(rng, variant, runs, dead_money):
    setup = random_setup(rng, replace(variant, max_seats=6), Betting.NO_LIMIT)
    rake = Rake(drop=5, by_pot=(1, 2))
    hand = Hand(replace(setup, runs=runs, dead_money=dead_money, rake=rake))
    for options in turns(rng, hand):
        assert hand.view(options.seat).pot >= dead_money
    brought = sum(player.stack for player in setup.players) + dead_money
    assert sum(hand.stacks.values()) == brought - rake_of(hand.events)

    paid = [0]
    for event in hand.events:
        paid += [0] * isinstance(event, ev.RunStarted)
        if isinstance(event, ev.PotAwarded):
            paid[-1] += sum(share.amount for share in event.shares)
    assert len(paid) == len(hand.earlier_boards) + 1 in (1, runs)
    assert max(paid) - min(paid) <= len(hand.pots)
    dealt = [card for e in hand.events if isinstance(e, ev.BoardDealt) for card in e.cards]
    assert len(dealt) == len(set(dealt))
    assert all(len(board) == 5 for board in hand.earlier_boards)


@given(st.lists(st.integers(0, 99), min_size=1), st.integers(0, 99), st.lists(st.integers(0, 99)))
def test_the_rake_is_taken_whole_however_it_is_shared(amounts, rake, by_pot):
    left = [pot.amount for pot in after_rake([ev.Pot(n, ()) for n in amounts], rake, by_pot)]
    assert sum(left) == max(0, sum(amounts) - rake) and min(left) >= 0
