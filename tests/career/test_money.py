"""No dollar is made or lost, and no loss can be undone."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.career import bankroll
from game.career.nights import YOU
from game.career.road import road
from game.career.slots import CareerSlot
from game.files import BadInput
from game.jobs import Progress
from game.session.career import CareerSession
from game.session.practice import PracticeHand, your_first_decision
from game.storage import careers, cosmetics
from game.storage.games import saved_tables
from game.storage.hands import stored_phh
from game.study.history.past import PastHand
from tests.career.careers import play_hand, sit_down, started, step, veteran

SEATS = [(stop.id, table) for stop in road().stops for table in stop.tables]
WORDS = st.sampled_from(["call", "fold", "shove"])
DEEDS = st.tuples(st.sampled_from(["hand", "hand", "step", "buy", "kill", "go"]), WORDS, WORDS)


@settings(max_examples=10, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 999), st.lists(st.sampled_from(SEATS), min_size=3, max_size=3), st.data())
def test_bankroll_and_chips_equal_all_that_came_in_less_all_that_went(database, seed, seats, data):
    CareerSlot(database, 1).delete()
    slot = veteran(database, seed)
    for seat in seats:
        session = sit_down(slot, *seat)
        for deed, yours, theirs in data.draw(st.lists(DEEDS, min_size=2, max_size=5)):
            if session.room.is_over or deed == "go":
                break
            if deed == "kill":
                session.close()
                session = CareerSession(slot)
            elif (deed == "buy" or session.short_humans) and session.top_up:
                session.buy(YOU, session.top_up)
            else:
                (play_hand if deed == "hand" else step)(session, yours, theirs)
            career, room = slot.load(), session.room
            chips = room[YOU].stack if not (room.table.tournament or room.is_over) else 0
            assert career.bankroll + chips == career.accounts.balance == career.worth
        while session.hand:
            step(session, "fold")
        session.end_night()
        session.close()
        assert slot.load().bankroll == slot.load().accounts.balance >= 0


def test_a_night_ends_by_itself_and_the_chips_go_back_to_the_bankroll(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        assert (slot.load().bankroll, slot.load().worth) == (100, 200)
        while session.can_deal:
            play_hand(session, "fold", "fold")
        career = slot.load()
        assert (career.hands, len(stored_phh(database)), career.is_at_table) == (25, 25, False)
        assert career.bankroll == 100 + session.room[YOU].stack + career.accounts.prizes


def test_leaving_in_mid_hand_gives_up_what_is_in_the_pot(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        while not (session.hand and session.hand.street):
            step(session)
        while session.options.seat == YOU:
            step(session)
        step(session, theirs="shove")
        session.end_night()
    assert (slot.load().bankroll, slot.load().hands) == (198, 1)


@pytest.mark.parametrize(("table", "place", "entry"), [("main", 9, 600), ("boss", 2, 1000)])
def test_leaving_a_tournament_is_finishing_last(database, table, place, entry):
    slot = veteran(database)
    before = slot.load().bankroll
    with closing(sit_down(slot, "casino", table)) as session:
        play_hand(session, "shove", "fold")
        session.end_night()
    career = slot.load()
    assert (career.night.place, career.bankroll) == (place, before - entry)


def test_a_step_that_cannot_be_stored_is_not_taken_and_shows_nothing(database, monkeypatch):
    def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    slot = started(database)
    with closing(sit_down(slot)) as session:
        while not slot.load().hands:
            before = slot.load(), list(session.events), session.options
            with monkeypatch.context() as disk:
                disk.setattr(careers, "store_career", full_disk)  # the transaction's last write
                with pytest.raises(BadInput, match="The career waits"):
                    step(session, "shove", "call")
            assert (slot.load(), session.events, session.options) == before
            assert not stored_phh(database)
            assert not database.has_unsaved
            step(session, "shove", "call")
    assert len(stored_phh(database)) == 1


def test_a_second_window_cannot_play_the_same_night(database):
    slot = started(database)
    with closing(sit_down(slot)) as first:
        with pytest.raises(BadInput, match="another Brass Button window"):
            CareerSession(slot)
        with pytest.raises(BadInput, match="Finish the night"):
            sit_down(slot)
        first.close()  # as if locks could not be had
        with closing(CareerSession(slot)) as second:
            play_hand(second, "shove")
        with pytest.raises(BadInput, match="another Brass Button window"):
            first.deal()
    assert saved_tables(database) == []


def test_the_history_has_no_hold_on_the_career(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        play_hand(session, "shove", "call")
    before, past = slot.load(), PastHand.load(database, 1)
    practice = PracticeHand(database, past, your_first_decision(past))
    while practice.hand:
        step(practice, "shove")
    database.execute("DELETE FROM hands")
    assert slot.load() == before
    slot.review_hands(Progress())
    assert slot.load().night.worst.played.startswith("allin")


def test_chips_come_out_of_the_bankroll_and_only_up_to_the_buy_in(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        while not session.top_up:
            play_hand(session, "fold", "shove")
        with pytest.raises(BadInput, match="at most"):
            session.buy(YOU, session.top_up + 1)
        chips = session.top_up
        session.buy(YOU, chips)
        assert (session.room[YOU].stack, slot.load().bankroll) == (100, 100 - chips)


def test_mae_stakes_only_the_broke_and_the_record_shows_it(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        while session.room[YOU].stack == 100:
            play_hand(session, "fold", "shove")
        assert not bankroll.stake_on_offer(slot.load())
        session.end_night()
    with pytest.raises(BadInput, match="broke"):
        slot.take_stake()
    with slot.changing() as (career, _):
        career.bankroll, career.accounts.winnings = 99, -101
    assert slot.take_stake() == 101
    career = slot.load()
    assert (career.bankroll, career.times_staked, career.accounts.balance) == (200, 1, 200)
    assert bankroll.spending_money(career) == 0


def test_the_shop_sells_once_and_leaves_enough_to_play_with(database):
    slot, felt = started(database), cosmetics.CATALOGUE["felt:sand"]
    with pytest.raises(BadInput, match=r"You need \$150 more"):
        slot.buy(felt)
    with slot.changing() as (career, _):
        career.bankroll = career.accounts.start = 350
    slot.buy(felt)
    with pytest.raises(BadInput, match="yours already"):
        slot.buy(felt)
    assert slot.load().bankroll == slot.load().accounts.balance == 200
    slot.delete()
    assert felt in cosmetics.owned(database)


def test_the_house_rules_cannot_be_changed(database):
    with closing(sit_down(started(database))) as session:
        assert not session.room.allows_peeking
        for cheat in session.change_table, session.restart:
            with pytest.raises(BadInput, match="the house sets the table"):
                cheat(session.room.table)
        with pytest.raises(BadInput, match="your own hands"):
            session.set_autopilot(YOU, "short_stack")
