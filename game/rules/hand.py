"""One hand of any game, from the forced bets to the payout.

Deals, shows and mucks are put to it like bets, so a live hand and a recorded one run the same code.
A refused move changes nothing.
"""

from copy import copy

from game.cards.card import UNKNOWN, Cards, cards_text
from game.rules import events as ev
from game.rules.betting import BettingRound
from game.rules.moves import (
    Deal,
    DealBoard,
    IllegalMove,
    Move,
    Muck,
    PlayerAction,
    PostBringIn,
    Show,
)
from game.rules.player_state import PlayerState, clockwise_from, first_to_act
from game.rules.pots import Showdown, after_rake, form_pots, part_for_run, return_uncalled_bet
from game.rules.setup import Chips, HandSetup, Seat
from game.rules.view import PUBLIC, LegalActions, PlayerView, SeatView, SoFar


class Hand:
    def __init__(self, setup: HandSetup) -> None:
        self.setup = setup
        self.moves: list[Move] = []
        self.events: list[ev.HandEvent] = []
        self.street = -1
        self.board: Cards = ()
        self.earlier_boards: tuple[Cards, ...] = ()  # of the runs before this one
        self.seats_to_deal: list[Seat] = []
        self.board_cards_due = 0
        self.is_over = False
        self._players = [PlayerState(e.seat, e.stack, e.credit) for e in setup.players]
        self._by_seat = {player.seat: player for player in self._players}
        self._public_events: list[ev.HandEvent] = []
        self._actions: list[ev.Acted] = []
        self._unseen = set(setup.variant.deck)
        self._round: BettingRound | None = None
        self._betting_over = False
        self._last_bet_on: tuple[int, Cards] = (0, ())  # the street, and the board then
        self.pots: tuple[ev.Pot, ...] = ()
        self._show_order = self._players
        self._mucked: list[Seat] = []
        self.events.append(ev.HandStarted(setup))
        self._post_forced_bets()
        self._start_next_street()

    @property
    def options(self) -> LegalActions | None:
        """What the player to act may do; None when it is nobody's turn."""
        return self._round.options if self._round else None

    @property
    def seat_to_show(self) -> Seat | None:
        """The next to show, once no more betting can follow. It may be before the last deal."""
        if self.is_over or not self._betting_over:
            return None
        waiting = (h for h in self._show_order if not h.folded and h.has_hidden_cards)
        return next((player.seat for player in waiting), None)

    @property
    def stacks(self) -> dict[Seat, Chips]:
        return {player.seat: player.stack for player in self._players}

    def cards_of(self, seat: Seat) -> Cards:
        return self._by_seat[seat].cards

    def view(self, seat: Seat) -> SeatView:
        options = self.options
        self._public_events += map(PUBLIC.mask, self.events[len(self._public_events) :])
        return SeatView(
            seat=seat,
            setup=self.setup,
            street=self.street,
            down_cards=self._by_seat[seat].down_cards,
            board=self.board,
            players=tuple(
                PlayerView(h.seat, h.stack, h.bet, h.invested, h.up_cards, h.folded, h.all_in)
                for h in self._players
            ),
            events=SoFar(self._public_events),
            actions=SoFar(self._actions),
            options=options if options and options.seat == seat else None,
        )

    def after(self, *moves: Move) -> "Hand":
        """The hand as it would be after these moves. This one is left as it is."""
        fork = copy(self)
        fork.moves, fork.events = self.moves.copy(), self.events.copy()
        fork._public_events, fork._actions = self._public_events.copy(), self._actions.copy()
        fork.seats_to_deal, fork._mucked = self.seats_to_deal.copy(), self._mucked.copy()
        fork._unseen = self._unseen.copy()
        fork._players = [player.copy() for player in self._players]
        fork._by_seat = {player.seat: player for player in fork._players}
        fork._show_order = [fork._by_seat[player.seat] for player in self._show_order]
        fork._round = self._round and self._round.fork(fork._by_seat)
        for move in moves:
            fork.apply(move)
        return fork

    def apply(self, move: Move) -> list[ev.HandEvent]:
        """Make the move, and give the events that it caused."""
        if self.is_over:
            raise IllegalMove("the hand is over")
        before = len(self.events)
        match move:
            case _ if self._round and isinstance(move, PlayerAction):
                self._actions.append(self._round.apply(move))
                self.events.append(self._actions[-1])
                self._close_round_if_done(self._round)
            case DealBoard():
                self._deal_board(move.cards)
            case _ if move.seat not in self._by_seat:
                raise IllegalMove("there is no such player in the hand")
            case _ if self._by_seat[move.seat].folded:
                raise IllegalMove("that player is out of the hand")
            case Deal():
                self._deal(self._by_seat[move.seat], move.cards)
            case Show() | Muck():
                self._show_or_muck(self._by_seat[move.seat], move)
            case _:
                raise IllegalMove(f"no bet is due: {self._awaited()}")
        self.moves.append(move)
        return self.events[before:]

    @property
    def _live(self) -> list[PlayerState]:
        return [player for player in self._players if not player.folded]

    @property
    def _cards_left(self) -> int:
        return len(self.setup.variant.deck) - sum(len(player.cards) for player in self._players)

    @property
    def _cards_are_due(self) -> bool:
        return bool(self.seats_to_deal or self.board_cards_due)

    @property
    def _on_last_street(self) -> bool:
        return self.street == len(self.setup.variant.streets) - 1

    def _awaited(self) -> str:
        if self._round:
            return "the betting is not finished"
        if self.seats_to_deal:
            return "the players' cards come next"
        return "the board comes next" if self.board_cards_due else "the hands are shown next"

    def _post_forced_bets(self) -> None:
        seats = list(zip(self.setup.players, self._players, strict=True))
        for forced, player in seats:
            if forced.ante:
                player.ante, player.bet = player.put_in(forced.ante), 0
                self.events.append(ev.AntePosted(player.seat, player.ante, player.all_in))
        # Heads-up the button posts the small blind, and so posts first.
        for forced, player in reversed(seats) if len(seats) == 2 else seats:
            if forced.blind_kind and (paid := player.put_in(forced.blind)):
                self.events.append(
                    ev.BlindPosted(player.seat, paid, player.all_in, forced.blind_kind)
                )

    def _start_next_street(self) -> None:
        self.street += 1
        street, live = self.setup.variant.streets[self.street], self._live
        self.board_cards_due = street.board
        each = street.down + street.up
        if each and each * len(live) > self._cards_left:
            self.board_cards_due = each  # the deck cannot serve everyone: one common card
        elif each:
            self.seats_to_deal = [player.seat for player in live]
        self.events.append(ev.StreetStarted(self.street))

    def _take_from_deck(self, cards: Cards) -> None:
        for card in cards:
            if card != UNKNOWN and (card not in self._unseen or cards.count(card) > 1):
                in_deck = card in self.setup.variant.deck
                fault = "has been dealt already" if in_deck else "is not in this game's deck"
                raise IllegalMove(f"{cards_text([card])} {fault}")
        self._unseen.difference_update(cards)

    def _deal(self, player: PlayerState, cards: Cards) -> None:
        if player.seat not in self.seats_to_deal:
            raise IllegalMove(f"that player is due no cards: {self._awaited()}")
        street = self.setup.variant.streets[self.street]
        if len(cards) != street.down + street.up:
            raise IllegalMove(f"each player gets {street.down + street.up} here, not {len(cards)}")
        self._take_from_deck(cards)
        player.cards += cards
        player.face_up += (False,) * street.down + (True,) * street.up
        player.has_hidden_cards |= street.down > 0 or UNKNOWN in cards
        self.seats_to_deal.remove(player.seat)
        self.events.append(ev.CardsDealt(player.seat, cards[: street.down], cards[street.down :]))
        self._bet_if_dealt()

    def _deal_board(self, cards: Cards) -> None:
        if not self.board_cards_due:
            raise IllegalMove(f"no board card is due: {self._awaited()}")
        if len(cards) != self.board_cards_due:
            raise IllegalMove(f"the board gets {self.board_cards_due} here, not {len(cards)}")
        if UNKNOWN in cards:
            raise IllegalMove("the board is dealt face up, so its cards must be known")
        self._take_from_deck(cards)
        self.board += cards
        self.board_cards_due = 0
        self.events.append(ev.BoardDealt(cards))
        self._bet_if_dealt()

    def _bet_if_dealt(self) -> None:
        if self._cards_are_due:
            return
        if self._betting_over:
            self._move_on()
            return
        first = first_to_act(self.setup, self.street, self._players, self.board)
        self._round = BettingRound(self.setup, self.street, self._players, first)
        self._close_round_if_done(self._round)

    def _close_round_if_done(self, betting: BettingRound) -> None:
        if betting.options:
            return
        self._round = None
        self._show_order = clockwise_from(betting.first_to_show, self._players)
        able = sum(player.can_act for player in self._players)
        if returned := return_uncalled_bet(self._players):
            self.events.append(returned)
        for player in self._players:
            player.bet = 0
        self.pots = form_pots(
            self._players, antes_trimmed=self.setup.antes_trimmed, dead_money=self.setup.dead_money
        )
        self._last_bet_on = self.street, self.board
        self._betting_over = able < 2 or self._on_last_street
        self.events.append(ev.BetsCollected(self.pots, self._betting_over))
        self._move_on()

    def _move_on(self) -> None:
        if len(self._live) == 1:
            self._pay()
        elif self._cards_are_due:
            return
        elif not self._on_last_street:
            self._start_next_street()
        elif self.seat_to_show is None:
            self._pay()

    def _show_or_muck(self, player: PlayerState, move: Show | Muck) -> None:
        if not self._betting_over:
            raise IllegalMove("hands are shown or mucked only once the betting is over")
        if self.earlier_boards:
            raise IllegalMove("the hands were shown for the first run")
        if isinstance(move, Show):
            player.cards = self._revealed(player.cards, move.cards or player.cards)
            player.has_hidden_cards = False
            self.events.append(ev.CardsShown(player.seat, player.cards))
        else:
            player.folded = True
            self._mucked.append(player.seat)
            self.seats_to_deal = [seat for seat in self.seats_to_deal if seat != player.seat]
            self.events.append(ev.CardsMucked(player.seat))
        self._move_on()

    def _revealed(self, dealt: Cards, shown: Cards) -> Cards:
        """The cards as dealt, with the unknown ones filled in from those shown."""
        if UNKNOWN in shown:
            raise IllegalMove("a hand that is shown cannot have unknown cards")
        new = tuple(card for card in shown if card not in dealt)
        if not len(dealt) == len(shown) == len(set(shown)) or len(new) != dealt.count(UNKNOWN):
            raise IllegalMove(f"that player was dealt {cards_text(dealt)}")
        self._take_from_deck(new)
        fill = iter(new)
        return tuple(next(fill) if card == UNKNOWN else card for card in dealt)

    def _pay(self) -> None:
        live = self._live
        shown = {player.seat: player.cards for player in live} if len(live) > 1 else {}
        showdown = Showdown(self.setup.variant, shown, self.board)
        self.events += showdown.ranked
        rake, run = (
            self.setup.rake.of(sum(pot.amount for pot in self.pots)),
            len(self.earlier_boards),
        )
        if rake and not run:
            self.events.append(ev.RakeTaken(rake))
        street, shared = self._last_bet_on
        can_run_again = self.setup.variant.board_size > len(shared) and len(live) > 1
        runs = self.setup.runs if can_run_again else 1
        for number, pot in enumerate(after_rake(self.pots, rake, self.setup.rake.by_pot)):
            for award in showdown.award(number, part_for_run(pot, run, runs), self._mucked):
                for share in award.shares:
                    self._by_seat[share.seat].stack += share.amount
                self.events.append(award)
        if run + 1 < runs:
            self.earlier_boards += (self.board,)
            self.street, self.board = street, shared
            self.events.append(ev.RunStarted(run + 1, shared))
            self._start_next_street()
            return
        self.seats_to_deal, self.board_cards_due = [], 0
        self.is_over = True
        self.events.append(ev.HandEnded(tuple(self.stacks.items())))


def dealers_move(hand: Hand, deck: Cards) -> Move | None:
    """The next step that nobody has to decide; None on a player's turn, or at the end.

    Every hand that reaches the showdown is shown, and the bring-in posts itself.
    """
    if options := hand.options:
        return PostBringIn(options.seat) if options.bring_in else None
    mid_deal = hand.seats_to_deal and isinstance(hand.moves[-1] if hand.moves else None, Deal)
    if (seat := hand.seat_to_show) is not None and not mid_deal:
        return Show(seat, hand.cards_of(seat))
    if hand.seats_to_deal:
        return _deal_player(hand, deck)
    if hand.board_cards_due:
        on_boards = {*hand.board, *(card for board in hand.earlier_boards for card in board)}
        first = len(hand.setup.players) * hand.setup.variant.hand_size + len(on_boards)
        return DealBoard((deck[first:] or _undealt(hand, deck))[: hand.board_cards_due])
    return None


def _deal_player(hand: Hand, deck: Cards) -> Deal:
    """Cards go round one at a time, and a folded seat's are skipped over, unseen.

    So a deck gives each seat the same cards whatever anyone does.
    """
    seat = hand.seats_to_deal[0]
    seats = [player.seat for player in hand.setup.players]
    street = hand.setup.variant.streets[hand.street]
    held = len(hand.cards_of(seat))
    holding = held + street.down + street.up
    if holding * len(seats) > len(deck):
        return Deal(seat, _undealt(hand, deck)[: holding - held])
    return Deal(seat, deck[seats.index(seat) :: len(seats)][held:holding])


def _undealt(hand: Hand, deck: Cards) -> Cards:
    """At eight-handed stud the last street is dealt from whatever nobody has received."""
    dealt = {card for player in hand.setup.players for card in hand.cards_of(player.seat)}
    return tuple(card for card in deck if card not in dealt)
