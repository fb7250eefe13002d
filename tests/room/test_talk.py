from msgspec import structs

from game.cards.card import parse_cards
from game.players.player import Decision
from game.rng import Rng
from game.room.cast import regular_named
from game.room.dealer import Dealer
from game.room.events import PlayerInfo
from game.room.hand_story import story_of
from game.room.modes import open_room
from game.room.table import SeatConfig
from game.room.table_files import load_table
from game.room.talk import Conversation, Standing
from game.rules.events import CardsDealt
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from tests.rules.spots import stacked_deck

TEX, MAE = 1, 2
SEATS = (SeatConfig(1, "Doc", human=True), SeatConfig(2, "Tex"), SeatConfig(3, "Mae"))
TABLE = structs.replace(load_table("nolimit"), ladder="off", seats=3, players=SEATS)


def hand(tex, mae, board, *, bet=200, tex_gives_up=False, tex_bets_the_river=False):
    """You fold. Tex and Mae put in the bet before the flop."""
    room = open_room(TABLE, 1, your_name="You")
    order = [e.seat for e in Dealer(room).events if isinstance(e, CardsDealt)]
    held = {0: "3c 4d", TEX: tex, MAE: mae}
    hands = [parse_cards(held[seat]) for seat in order]
    dealer = Dealer(room, stacked_deck(TABLE.variant, hands, parse_cards(board)))
    while options := dealer.hand.options:
        seat, is_early = options.seat, not dealer.hand.board
        if seat == 0 or (seat == TEX and tex_gives_up and not is_early):
            move = Fold(seat)
        elif seat == TEX and tex_bets_the_river and len(dealer.hand.board) == 5:
            move = RaiseTo(seat, bet)
        else:
            raises = is_early and options.bet_to_match < bet
            move = RaiseTo(seat, bet) if raises else CheckOrCall(seat)
        dealer.act(Decision(move, {}))
    return dealer.events


def evening(events, hands=30, heard=None):
    """The same hand, over and over."""
    conversation = Conversation(set() if heard is None else heard)
    return [conversation.after_hand(events, Rng(seed)) for seed in range(hands)]


def said_by(seat, remarks):
    return {remark.line for remark in remarks if remark and remark.seat == seat}


def test_aces_cracked_on_the_river_are_a_bad_beat():
    events = hand("As Ah", "Ks Kh", "2c 7d 9h Js Kd")

    assert story_of(events).bad_beat == TEX
    assert said_by(TEX, evening(events)) >= set(regular_named("Tex").bad_beats)


def test_a_hand_that_was_always_behind_has_no_bad_beat_to_tell():
    said = said_by(TEX, evening(hand("Ks Kh", "As Ah", "2c 7d 9h Js 5d")))

    assert said & set(regular_named("Tex").losses)
    assert said & set(regular_named("Tex").about["mae"])
    assert not said & set(regular_named("Tex").bad_beats)


def test_a_river_bet_with_nothing_is_a_bluff_and_with_a_pair_is_none():
    def river_bet(tex):
        return hand(tex, "As Ah", "2c 7d 9h Js 2d", bet=20, tex_bets_the_river=True)

    assert story_of(river_bet("Ks Kh")).bluffer is None
    remarks = evening(river_bet("Ks Qh"))
    assert said_by(TEX, remarks) >= set(regular_named("Tex").bluffs)
    assert said_by(MAE, remarks) >= set(regular_named("Mae").catches)


def test_a_small_pot_is_no_win_to_speak_of_but_your_folding_is_noticed():
    mae = regular_named("Mae")
    said = said_by(MAE, evening(hand("As Ah", "Ks Kh", "2c 7d 9h Js Kd", bet=4), hands=60))

    assert said >= {*mae.chatter, *mae.you_fold}
    assert not said & {*mae.wins, *mae.you_raise, *mae.you_call}


def test_someone_speaks_every_two_or_three_hands_and_no_line_comes_twice_even_at_a_new_table():
    events, heard = hand("Ks Kh", "As Ah", "2c 7d 9h Js 5d"), set()

    remarks = evening(events, heard=heard) + evening(events, heard=heard)

    lines = [remark.line for remark in remarks if remark]
    assert 60 / 3 <= len(lines) == len(set(lines)) <= 60 / 2


def test_talk_is_the_same_whatever_cards_stayed_hidden():
    def talk(tex, mae):
        return evening(hand(tex, mae, "2c 7d 9h Js Kd", bet=30, tex_gives_up=True))

    assert any(talk("As Ah", "8s 5h"))
    assert talk("As Ah", "8s 5h") == talk("8s 5h", "As Ah")


def test_a_regular_greets_your_return_but_a_human_of_the_same_name_is_given_no_lines():
    players = [PlayerInfo.of(*each) for each in open_room(TABLE, 1, your_name="You").seated.items()]

    greetings = [Conversation(set()).on_your_return(players, Rng(seed)) for seed in range(30)]
    assert {remark.seat for remark in greetings} == {TEX, MAE}
    assert Conversation(set()).on_your_return(players[:1], Rng(1)) is None


def test_a_greeting_goes_by_their_record_against_you():
    def greeting(name):
        who = PlayerInfo(1, name, "", 200)
        return Conversation(set()).greeting(who, Standing.BEHIND, Rng(1))

    assert greeting("Sal").line in regular_named("Sal").behind
    assert greeting("Walt") is None
