import pytest

from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.players.player import Decision
from game.room.dealer import Dealer
from game.room.events import PlayerLeft, StakesRose
from game.room.hand_record import played_hand_as_phh
from game.room.modes.sit_and_go import SitAndGo
from game.rules.events import AntePosted
from game.rules.moves import CheckOrCall
from game.rules.setup import Betting
from tests.room.rooms import YOU, bust, only, room_at, set_stack, show_down

STEEP = {"hands_per_level": 1, "growth": 10}


def test_tournament_blinds_double_every_six_hands():
    room = room_at("tournament")
    assert {who.stack for who in room.chairs} == {25 * 2}
    rises = [only(StakesRose, show_down(room)) for _ in range(6)]
    assert rises == [[]] * 5 + [[StakesRose(2)]]
    status = SitAndGo().status(room)
    assert (status.level, status.hands_left) == (2, 6)
    assert (status.stakes.big_blind, status.next_stakes.big_blind) == (4, 8)


def test_antes_begin_at_their_level_and_keep_step_with_the_blinds():
    room = room_at("tournament-hard", tournament={"hands_per_level": 1, "growth": 2})
    posted = [[ante.paid for ante in only(AntePosted, show_down(room))] for _ in range(3)]
    assert posted == [[], [4] * 9, [8] * 9]
    assert room.table.as_cash_game().stakes.ante == 0


def test_of_two_knocked_out_together_the_one_who_began_with_less_finishes_lower():
    room = room_at("tournament")
    assert [(left.seat, left.place) for left in only(PlayerLeft, bust(room, 2, 3))] == [
        (3, 6),
        (2, 5),
    ]


def test_a_tournament_pays_its_places_out_of_the_entries():
    room = room_at("tournament")
    winner = room[1].name
    for seat in 2, 3, 4, 5, YOU:
        set_stack(room, 1, room[1].stack + room[seat].stack - 1)
        bust(room, seat)
    assert room.is_over
    assert [(s.name, s.prize) for s in SitAndGo().standings(room)[:2]] == [
        (winner, 195),
        ("You", 105),
    ]
    assert sum(standing.net for standing in SitAndGo().standings(room)) == 0


def test_a_player_who_is_out_has_lost_the_entry_while_the_rest_have_no_result_yet():
    room = room_at("tournament")
    bust(room, 2)
    assert [row.net for row in SitAndGo().standings(room)] == [None] * 5 + [-50]


def test_the_morning_price_does_not_cheapen_an_entry():
    assert room_at("tournament", customs={"morning_chips": True})[YOU].paid == 50


def test_steep_blinds_stop_at_the_chips_in_play():
    room, blinds = room_at("tournament", tournament=STEEP), []
    for room.hands_played in 0, 1, 2, 3, 4, 10**9:
        blinds.append(SitAndGo().stakes(room).big_blind)
    assert blinds == [2, 20, 200, 300, 300, 300]
    status = SitAndGo().status(room)
    assert (status.level, status.next_stakes) == (4, None)


def test_no_rise_is_announced_after_the_last_level():
    room = room_at("tournament", tournament=STEEP)
    room.hands_played = 3
    events = show_down(room, {1: "2s 3s", 2: "2h 3h"}, board="Ac Kd Qh Js Tc")
    assert not room.is_over
    assert not only(StakesRose, events)


@pytest.mark.parametrize(
    ("changes", "amount"),
    [
        ({"stakes": {"ante": 40}}, "ante"),
        ({"betting": Betting.FIXED_LIMIT, "stakes": {"big_bet": 100}}, "big_bet"),
        ({"game": "stud"}, "small_bet"),
    ],
)
def test_antes_and_bets_stop_there_too(changes, amount):
    room = room_at("tournament", tournament=STEEP, **changes)
    room.hands_played = 500
    assert 250 < getattr(SitAndGo().stakes(room), amount) <= 300


def test_a_hand_from_before_stakes_had_a_limit_is_replayed_as_dealt_and_the_next_has_one():
    room = room_at("tournament", tournament=STEEP)
    room.hands_played, room.highest_stakes = 4, None
    assert SitAndGo().stakes(room).big_blind == 20_000
    show_down(room, {1: "2s 3s", 2: "2h 3h"}, board="Ac Kd Qh Js Tc")
    assert SitAndGo().stakes(room).big_blind == 300


def test_every_hand_of_a_steep_tournament_can_be_exported_and_read_back():
    room = room_at("tournament", seats=11, tournament=STEEP)
    room.hands_played = 20
    dealer = Dealer(room)
    while options := dealer.hand.options:
        dealer.act(Decision(CheckOrCall(options.seat), {}))

    read_back = replay(fields_in(played_hand_as_phh(dealer))).hand

    assert list(read_back.stacks.values()) == list(dealer.hand.stacks.values())
