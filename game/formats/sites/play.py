"""A transcript's cards and actions, put to the rules as moves."""

from collections import defaultdict
from collections.abc import Mapping

from game.cards.card import UNKNOWN, Cards, cards_text
from game.files import BadInput
from game.formats.sites.ledger import SiteLedger
from game.formats.sites.seating import ACTIONS
from game.formats.sites.terms import written
from game.formats.sites.transcript import Deed, Statement, Told, Transcript
from game.formats.unshown import after_showdown, awaits_showdown
from game.rules.hand import Hand
from game.rules.moves import (
    CheckOrCall,
    Deal,
    DealBoard,
    Fold,
    IllegalMove,
    Muck,
    PostBringIn,
    RaiseTo,
    Show,
)
from game.rules.setup import HandSetup, Seat
from game.rules.variants import Variant

_CALLS = {Deed.CALL, Deed.CALL_TO, Deed.CHECK}


class KnownCards:
    """What the text tells of each player's cards, wherever it tells it."""

    def __init__(self, transcript: Transcript, variant: Variant) -> None:
        self._variant = variant
        self.dealt: defaultdict[str, dict[int, Cards]] = defaultdict(dict)  # by street
        self.shown: dict[str, Cards] = {}  # whole hands only
        self.mucked: set[str] = set()
        street = 0
        for line, name, said in transcript.told:
            if said.deed is Deed.STREET:
                street += said.street > 0  # counted, since seventh street is also "the river"
            elif said.deed is Deed.DEALT and said.cards:
                self._note_deal(name or transcript.heading.get("hero", ""), street, said.cards)
            elif said.deed in (Deed.SHOW, Deed.MUCK):
                if said.deed is Deed.MUCK:
                    self.mucked.add(name)
                is_whole = len(said.cards) >= variant.hand_size
                if is_whole and {*self.shown.setdefault(name, said.cards)} != {*said.cards}:
                    raise BadInput(f"{name} shows two different hands", line=line)

    def _note_deal(self, name: str, street: int, cards: Cards) -> None:
        """A line may give one card of several, or repeat those of earlier streets."""
        streets = self.dealt[name]
        had = [card for each in streets.values() for card in each]
        streets[street] = streets.get(street, ()) + tuple(c for c in cards if c not in had)

    def for_street(self, name: str, number: int) -> Cards:
        street, dealt = self._variant.streets[number], self.dealt[name].get(number, ())
        if not self._variant.has_up_cards and name in self.shown:
            if not {*dealt} <= {*self.shown[name]}:
                raise IllegalMove(f"{name} was dealt {cards_text(dealt)}, and shows other cards")
            dealt = dealt if len(dealt) == street.down else self.shown[name]
        if 0 < len(dealt) < street.down and not street.up:
            raise IllegalMove(f"{name} is dealt {len(dealt)} cards, not {street.down}")
        return (UNKNOWN,) * (street.down + street.up - len(dealt)) + dealt

    def seen_from_the_start(self) -> list[str]:
        """Those whose down cards the text gives as they are dealt."""
        first = self._variant.streets[0]
        return [n for n, each in self.dealt.items() if len(each.get(0, ())) > first.up]


class Reenactment:
    """Plays the hand to its end, or refuses it with the line that the rules cannot follow."""

    def __init__(
        self,
        transcript: Transcript,
        setup: HandSetup,
        ledger: SiteLedger,
        cards: KnownCards,
        cents_a_chip: int,
    ) -> None:
        self._told, self._ledger, self._cards = transcript.told, ledger, cards
        self._unit = cents_a_chip
        self._names = list(ledger.put_in)
        self._seats: Mapping[str, Seat] = {name: seat for seat, name in enumerate(self._names)}
        self._folding: set[Seat] = set()  # they did so, or left, before their turn
        self._highest_bet = max(min(p.blind, p.stack - p.ante) for p in setup.players)
        self.hand = Hand(setup)

    def play(self) -> Hand:
        line = None
        try:
            self._deal_players()
            later_runs = []
            for place, told in enumerate(self._told):
                line, deed = told.line, told.said.deed
                if deed in ACTIONS:
                    self._act(told, self._ledger.bet_to.get(place, 0) // self._unit)
                elif deed is Deed.STREET and told.said.run:
                    later_runs.append(told)
                elif deed is Deed.STREET:
                    self._start_street(told.said)
                elif deed is Deed.LEAVE and self._leaves_the_hand(told.player, place):
                    self._folding.add(self._seats[told.player])
            self._fold_those_gone()
            self._show_down()
            for told in sorted(later_runs, key=lambda told: told.said.run):
                line = told.line
                self._start_street(told.said)
        except IllegalMove as fault:
            raise BadInput(str(fault), line=line) from fault
        if not self.hand.is_over:
            raise BadInput(f"it stops in mid-hand{self._awaited()}", line=line)
        self._check_board()
        return self.hand

    def _awaited(self) -> str:
        options = self.hand.options
        return f", with {self._names[options.seat]} to act" if options else ""

    def _leaves_the_hand(self, name: str, place: int) -> bool:
        """Some sites write no fold for a player who leaves the table."""
        later = (told for told in self._told[place:] if told.player == name)
        is_heard = any(told.said.deed in ACTIONS for told in later)
        is_in = name in self._seats and self.hand.stacks[self._seats[name]] > 0
        return is_in and bool(self.hand.options) and name not in self._ledger.won and not is_heard

    def _deal_players(self) -> None:
        hand, street = self.hand, self.hand.street
        for seat in hand.seats_to_deal.copy():
            hand.apply(Deal(seat, self._cards.for_street(self._names[seat], street)))

    def _fold_those_gone(self, unless: Seat | None = None) -> None:
        while (options := self.hand.options) and options.seat in self._folding - {unless}:
            self.hand.apply(Fold(options.seat))

    def _act(self, told: Told, total: int) -> None:
        hand, seat, deed = self.hand, self._seats[told.player], told.said.deed
        if self._folding:
            self._fold_those_gone(unless=seat)
        options = hand.options
        if options is None or options.seat != seat:
            if deed is Deed.FOLD:
                self._folding.add(seat)
            elif options or deed is not Deed.CHECK:  # with nobody to bet against, it is idle
                raise IllegalMove(f"{told.player} acts out of turn{self._awaited()}")
        elif deed is Deed.FOLD:
            hand.apply(Fold(seat))
        elif deed is Deed.BRING_IN and options.bring_in:
            hand.apply(PostBringIn(seat))
        elif deed is Deed.CHECK and options.to_call:
            self._call(told, seat, hand.view(seat).me.bet)
        elif total <= options.bet_to_match:
            self._call(told, seat, total)
        elif deed in _CALLS:
            raise IllegalMove(f"{told.player} calls more than was bet")
        elif options.can_raise or self._could_be_called(seat, options.bet_to_match):
            self._raise(seat, total)
        else:
            hand.apply(CheckOrCall(seat))  # the rest of the "raise" only comes back
        self._highest_bet = max(self._highest_bet, total)

    def _raise(self, seat: Seat, total: int) -> None:
        try:
            self.hand.apply(RaiseTo(seat, total))
        except IllegalMove as fault:
            raise IllegalMove(f"{fault}{' (in cents)' * (self._unit == 1)}") from fault

    def _call(self, told: Told, seat: Seat, total: int) -> None:
        """Some sites ask only as much as a short blind could post."""
        if told.said.deed is not Deed.CHECK or total:
            if total < self._highest_bet and total < self._everything(seat):
                due = written(self._highest_bet * self._unit)
                raise IllegalMove(f"{told.player} stays in without matching the bet of {due}")
        elif self.hand.options and self.hand.options.to_call:
            raise IllegalMove(f"{told.player} checks, but there is a bet to call")
        self.hand.apply(CheckOrCall(seat))

    def _everything(self, seat: Seat) -> int:
        me = self.hand.view(seat).me
        return me.bet + me.stack

    def _could_be_called(self, seat: Seat, price: int) -> bool:
        return any(other.bet + other.stack > price for other in self.hand.view(seat).opponents)

    def _start_street(self, said: Statement) -> None:
        self._fold_those_gone()
        hand, variant = self.hand, self.hand.setup.variant
        if hand.is_over or (variant.has_up_cards and said.street == 0):
            return
        if hand.options:
            is_bomb_pot = not any(player.blind for player in hand.setup.players)
            if is_bomb_pot and not hand.street and variant.board_size:
                raise IllegalMove("a bomb pot is not a game that we deal")
            raise IllegalMove(f"the next street is dealt{self._awaited()}")
        self._highest_bet = 0
        if hand.seats_to_deal:
            self._deal_players()
            return
        if variant.board_size and hand.seat_to_show is not None and not hand.earlier_boards:
            self._show_known()  # the players are all in
        due = hand.board_cards_due
        earlier, cards = said.cards[: -due or None], said.cards[-due:]
        if earlier and earlier != hand.board and variant.board_size:
            raise IllegalMove(f"the board so far is {cards_text(hand.board, ' ') or 'empty'}")
        hand.apply(DealBoard(cards))

    def _waiting_to_show(self) -> list[Seat]:
        done = {move.seat for move in self.hand.moves if isinstance(move, Show | Muck | Fold)}
        return [seat for seat in self._seats.values() if seat not in done]

    def _show_known(self) -> None:
        for seat in self._waiting_to_show():
            name = self._names[seat]
            cards = self._cards.shown.get(name) or self.hand.cards_of(seat)
            gave_up = name in self._cards.mucked or seat in self._folding
            if UNKNOWN not in cards and (name in self._ledger.won or not gave_up):
                own = tuple(card for card in cards if card not in self.hand.board)
                self.hand.apply(Show(seat, own if self.hand.setup.variant.has_up_cards else cards))

    def _show_down(self) -> None:
        """Known cards speak. An unknown hand loses, unless the text pays it."""
        if not awaits_showdown(self.hand):
            return
        self._show_known()
        won = {self._seats[name]: cents // self._unit for name, cents in self._ledger.won.items()}
        waiting = self._waiting_to_show()
        if not awaits_showdown(self.hand):
            return
        if won.keys().isdisjoint(waiting):
            # A pot whose players all muck goes to the last of them.
            for seat in waiting:
                if not self.hand.is_over:
                    self.hand.apply(Muck(seat))
        elif done := after_showdown(self.hand, {}, won):
            self.hand = done
        else:
            raise IllegalMove("the pot cannot be awarded: the cards that decide it are not given")

    def _check_board(self) -> None:
        """Where the board decides the pot, the summary must agree about it."""
        hand = self.hand
        is_shown_down = any(isinstance(move, Show) for move in hand.moves)
        if is_shown_down and hand.setup.variant.board_size and hand.setup.runs == 1:
            for line, _, said in self._told:
                if said.deed is Deed.BOARD and said.cards[: len(hand.board)] != hand.board:
                    dealt = cards_text(hand.board, " ")
                    raise BadInput(f"its summary has another board than {dealt}", line=line)
