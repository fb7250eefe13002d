import hashlib
from random import Random

import pytest

from game.cards.card import cards_text
from game.files import BadInput
from game.room.table import SeatConfig
from game.session.practice import PracticeHand, can_practise
from game.storage.games import load_game, running_games
from game.storage.hand_list import HandFilter, HandHistory
from game.storage.hands import Origin
from game.storage.results import YourHands
from game.storage.trophies import trophies_won
from game.study.history.past import PastHand, listed_outcome, outcome_of
from tests.study.history.evening import HAND, finish, play, sit
from tests.ui.scenes.play.seated import folds, raises

TWO_PEOPLE = {"players": (SeatConfig(1, human=True), SeatConfig(2, "Jo", human=True))}


def your_last_decision(past):
    return max(place for place, _, _ in past.record.heros_decisions())


def test_the_seal_shown_before_the_deal_is_that_of_the_deck_dealt(database):
    session = sit(database)
    session.deal()
    shown = session.commitment.short
    finish(session)
    past = PastHand.load(database, 1)
    text = f"{past.commitment.salt} {cards_text(past.commitment.deck)}"
    assert hashlib.sha256(text.encode()).hexdigest().startswith(shown)
    assert past.hand.board == past.commitment.deck[22:27]
    assert play(database, session).commitment.salt != past.commitment.salt


@pytest.mark.parametrize("table", ["california", "omaha8", "stud"])
def test_practice_with_the_same_deck_and_play_ends_the_same_and_changes_nothing(database, table):
    past = play(database, sit(database, table))
    before = load_game(database, table), YourHands(database, None).totals(), trophies_won(database)
    finish(PracticeHand(database, past, your_last_decision(past)))
    again = PastHand.load(database, 2)
    assert again.hand.stacks == past.hand.stacks and again.commitment is None
    assert before == (
        load_game(database, table),
        YourHands(database, None).totals(),
        trophies_won(database),
    )
    assert HandHistory(database).count(HandFilter(origin=Origin.PRACTICE)) == 1


@pytest.mark.parametrize("table", ["california", "stud"])
def test_a_shuffle_keeps_all_that_you_had_seen_and_moves_the_rest(database, table):
    past = play(database, sit(database, table))
    decision = your_last_decision(past)
    same = PracticeHand(database, past, decision).hand
    shuffled = PracticeHand(database, past, decision, Random(1)).hand
    assert shuffled.view(past.you) == same.view(past.you)
    assert shuffled.cards_of(past.you + 1) != same.cards_of(past.you + 1)


@pytest.mark.parametrize("hero", [2, 3])
def test_an_imported_hand_is_played_on_from_its_heros_decision(database, hero):
    past = PastHand.imported(f"{HAND}_hero = {hero}\n")
    *_, (place, view, _) = past.record.heros_decisions()
    practice = PracticeHand(database, past, place)
    assert can_practise(past) and practice.decision_point.view == view
    assert practice.events[0].button == past.announced.button
    finish(practice)
    assert practice.room.chips_balance
    again = PastHand.load(database, 1)
    assert again.is_practice and again.hand.is_over
    assert again.hand.cards_of(again.you) == view.cards


@pytest.mark.parametrize("hero", ["", "_hero = 1"])
def test_a_hand_needs_a_hero_with_known_cards_to_be_played_on(hero):
    assert not can_practise(PastHand.imported(HAND + hero))


def test_a_played_hand_and_its_export_are_one_record(database):
    past = play(database, sit(database, "nolimit"), you=raises)
    again = PastHand.imported(past.phh).record

    def told(record):
        return [(n, view.cards, view.pot) for n, view, _ in record.heros_decisions()]

    assert told(again) == told(past.record) != []
    assert outcome_of(again) == listed_outcome(database, 1)


@pytest.mark.parametrize(
    ("hero", "words"),
    [("", "Zoë Quill won"), ("_hero = 2", "Folded on the flop"), ("_hero = 3", "Won uncontested")],
)
def test_the_list_words_the_outcome_for_the_hero(hero, words):
    assert outcome_of(PastHand.imported(HAND + hero).record) == words


def test_a_shared_games_hands_are_secret_until_it_is_over(database):
    session = sit(database, changes=TWO_PEOPLE)
    assert play(database, session).is_secret
    hands = HandHistory(database, running_games(database))
    assert hands.page(HandFilter(), 0, 1)[0].is_secret
    session.restart(session.room.table)
    assert not PastHand.load(database, 1).is_secret


def test_filters_and_deleting(database):
    session = sit(database)
    play(database, session, you=folds, house=folds, hands=10)
    play(database, session, you=raises)
    hands = HandHistory(database)

    def ids(**wanted):
        return [hand.id for hand in hands.page(HandFilter(**wanted), 0, 99)]

    assert ids() == list(range(11, 0, -1))
    assert ids(least_pot=25) == [11]
    assert len(ids(position="BTN")) == 1 and len(ids(position="MP")) == 5
    assert ids(table="stud") == ids(before=0) == ids(starting_hands=()) == []
    hands.star(3, True)
    hands.delete(HandFilter(starred=False))
    assert ids() == [3] and YourHands(database, None).totals().tally.hands == 1
    with pytest.raises(BadInput, match="no longer"):
        PastHand.load(database, 11)
