from dataclasses import replace
from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards.card import UNKNOWN
from game.rules.events import Acted, HandEnded, PotAwarded
from game.rules.view import Visibility
from game.ui.drawing.box import Box
from game.ui.table import words
from game.ui.table.layout import between_bars
from game.ui.table.log import HandLog
from game.ui.table.seating import seat_layout
from game.ui.table.sprites.hands import cards
from game.ui.table.sprites.middle import middle
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.state import TurnCame, TurnEnded
from game.ui.table.view import arrangement
from tests.ui.scenes.play.seated import calls, folds, raises, shoves
from tests.ui.table.dealt import moments, played

TABLES = ["california", "nolimit", "shortdeck", "omaha8", "stud", "stud8", "razz"]
YOU = Visibility(frozenset({0}))


def scenery_of(state):
    layout = seat_layout(state.variant, state.chairs, 0, between_bars(Box(0, 0, 1280, 720)))
    return Scenery(state=state, layout=layout, viewer=0)


def log_of(states):
    log = HandLog()
    for state in states:
        log.note(state)
    return log


@settings(max_examples=15)
@given(st.sampled_from(TABLES), st.randoms(use_true_random=True))
def test_no_chip_is_lost_on_screen_and_no_hidden_card_shows(table, rng):
    stacks = [rng.randint(3, 60) for _ in range(5)]
    moves = calls, calls, raises, shoves, folds
    empty, events = played(
        table,
        lambda options: rng.choice(moves)(options),
        seed=rng.randrange(99),
        stacks=stacks,
        seats=5,
    )
    for state in moments(empty, events, YOU):
        behind = sum(seat.stack for seat in state.seats.values())
        assert behind + state.bets + sum(state.pots) + state.rake == sum(stacks)
        for (_, _, seat, index), sprite in (p for p in cards(scenery_of(state)) if len(p[0]) == 4):
            held = state.seats[seat]
            assert held.shown or (sprite.face != UNKNOWN) == (seat == 0 or held.face_up[index])
    ended = next(event for event in events if isinstance(event, HandEnded))
    assert {place: seat.stack for place, seat in state.seats.items()} == dict(ended.stacks)
    assert arrangement(scenery_of(state))


def test_the_log_tells_the_hand():
    turns = iter([raises, folds, calls, raises, folds])
    hand = played("california", lambda options: next(turns)(options), seats=3, seed=1)
    assert log_of(moments(*hand, YOU)).paragraphs == [
        "You post the small blind, $1. Nell posts the big blind, $3. Tex raises to $6. You fold. "
        "Nell calls $3.",
        "Flop: A♣ 6♥ A♠. Nell bets $3. Tex folds. Nell takes back $3.",
        "Nell wins $13.",
    ]


def test_side_pots_and_halves_are_paid_one_by_one():
    hand = played("omaha8", raises, seats=4, stacks=(9, 200, 200, 200), seed=30)
    paying = [p for p in moments(*hand, YOU) if isinstance(p.latest, PotAwarded)]
    assert [words.result(p, p.latest).headline for p in paying] == [
        "You and Ace split $18 · main pot, high half",
        "Ace wins $18 · main pot, low half",
        "Ace wins $59 · side pot, high half",
        "Ace wins $58 · side pot, low half",
    ]
    assert [sum(p.pots) for p in paying] == [135, 117, 58, 0]


def test_the_banner_says_when_a_kicker_decided():
    *_, last = moments(*played("nolimit", calls, seed=25), YOU)
    assert words.result(last, last.awards[0]) == words.BannerText(
        "You and Ginny split $12",
        "Two pair, aces and twos, king kicker",
        "The kicker decides: king beats jack.",
    )


def test_a_stud_hand_lowers_the_two_cards_that_it_does_not_use():
    *_, last = moments(*played("stud", calls, seats=3), YOU)
    yours = {sprite.face: sprite.at.y for key, sprite in cards(scenery_of(last)) if key[2] == 0}
    lowered = {card for card, y in yours.items() if y > min(yours.values())}
    assert lowered == set(last.seats[0].cards) - set(last.values(0)[0].cards)
    assert len(lowered) == 2


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.002, "1%"), (0.998, "99%"), (1, "100%")]
)
def test_only_a_certainty_is_shown_as_one(chance, text):
    assert words.percent(chance) == text


def test_the_table_is_still_drawn_when_the_viewers_chair_has_emptied():
    for state in moments(*played("shortdeck", calls)):
        assert arrangement(replace(scenery_of(state), viewer=99))


def test_the_dealer_stays_away_once_the_first_turn_has_come():
    empty, events = played("nolimit", folds)
    *_, dealt = moments(empty, takewhile(lambda event: not isinstance(event, Acted), events))
    asked = dealt.then(TurnCame(0))
    answered = asked.then(TurnEnded())  # as in a drill, whose answer is judged and not played
    shown = ["dealer" in dict(middle(scenery_of(state))) for state in (dealt, asked, answered)]
    assert shown == [True, False, False]
