"""One round of betting: whose turn it is, what they may do, and what that costs."""

from collections import deque
from collections.abc import Mapping, Sequence
from copy import copy

from game.cards.ranking import Ranking
from game.rules.events import Acted, Verb
from game.rules.moves import CheckOrCall, Fold, IllegalMove, PlayerAction, PostBringIn, RaiseTo
from game.rules.player_state import PlayerState, clockwise_from, shows_a_pair
from game.rules.setup import Betting, Chips, HandSetup, Seat
from game.rules.sizing import BetLimits, BigBet, FixedLimit
from game.rules.view import LegalActions


class BettingRound:
    def __init__(
        self, setup: HandSetup, street: int, players: Sequence[PlayerState], first: PlayerState
    ) -> None:
        self._setup, self._street, self._players = setup, street, players
        self._is_fixed_limit = setup.stakes.betting is Betting.FIXED_LIMIT
        self._live = [player for player in players if not player.folded]
        self._pot = setup.dead_money + sum(player.invested for player in players)
        # Forced bets set the price at their full size, even when they were posted short.
        self._wager = max(player.blind for player in setup.players) if street == 0 else 0
        self._bring_in = setup.stakes.bring_in if street == 0 else 0
        self._bet_to_match = max(self._wager, self._bring_in)
        self._bring_in_due = self._bring_in > 0 and first.can_act
        self._unposted_blinds = self._blinds_missing() if street == 0 else 0
        self._sizing = self._choose_sizing()
        self._raise_verb = self._name_for_a_raise()
        self._faced: dict[Seat, Chips] = {}  # the wager as each player last acted
        self._waiting = deque([h for h in clockwise_from(first, players) if h.can_act])
        self.first_to_show = self._waiting[0] if self._waiting else first
        self.options = self._next_options()

    def fork(self, players: Mapping[Seat, PlayerState]) -> "BettingRound":
        """The same round, to be played on by copies of its players."""
        fork = copy(self)
        fork._players = list(players.values())
        fork._live = [players[player.seat] for player in self._live]
        fork._waiting = deque([players[player.seat] for player in self._waiting])
        fork.first_to_show = players[self.first_to_show.seat]
        fork._sizing, fork._faced = copy(self._sizing), self._faced.copy()
        return fork

    def apply(self, action: PlayerAction) -> Acted:
        options = self.options
        if options is None or action.seat != options.seat:
            raise IllegalMove("it is not that player's turn")
        player = self._waiting[0]
        verb, amount = self._judge(action, options, player)
        paid = player.put_in(amount)
        self._waiting.popleft()
        self._bring_in_due = False
        if verb is Verb.FOLD:
            player.folded = True
            self._live.remove(player)
        elif verb.is_aggressive:
            self._wager = self._bet_to_match = player.bet
            self._sizing.record(player.bet, len(self._live))
            self._raise_verb = self._name_for_a_raise()
            self._waiting = deque([h for h in clockwise_from(player, self._live)[1:] if h.can_act])
            self.first_to_show = player
        self._faced[player.seat] = self._wager
        event = Acted(
            seat=player.seat,
            verb=verb,
            street=self._street,
            paid=paid,
            total=player.bet,
            all_in=player.all_in,
            owed=options.to_call,
            pot=self._pot,
            could_raise=options.can_raise,
        )
        self._pot += paid
        self.options = self._next_options()
        return event

    def _judge(
        self, action: PlayerAction, options: LegalActions, player: PlayerState
    ) -> tuple[Verb, Chips]:
        """What the action is called and what it costs, if it is legal."""
        match action:
            case CheckOrCall() if not options.bring_in:
                return Verb.CALL if options.to_call else Verb.CHECK, options.to_call
            case Fold() if not options.bring_in:
                return Verb.FOLD, 0
            case RaiseTo(to=to):
                self._check_raise(to, options, player)
                return options.raise_verb, to - player.bet
            case PostBringIn() if options.bring_in:
                return Verb.BRING_IN, options.bring_in
        if options.bring_in:
            raise IllegalMove("that player must post the bring-in or complete the bet")
        raise IllegalMove("no bring-in is due")

    def _check_raise(self, to: Chips, options: LegalActions, player: PlayerState) -> None:
        least, most = options.min_raise_to, options.max_raise_to
        if least is None or most is None:
            raise IllegalMove(self._bar_to_raising(player))
        what = "raise is to" if options.raise_verb is Verb.RAISE else "bet is"
        if to > player.bet + player.stack:
            raise IllegalMove(f"that player has only {player.bet + player.stack} to bet")
        if self._is_fixed_limit and to not in (least, most):
            sizes = str(least) if least == most else f"{least} or {most}"
            raise IllegalMove(f"at this limit the {what} {sizes}")
        if to < least:
            raise IllegalMove(f"the least {what} {least}")
        if to > most:
            raise IllegalMove(f"at pot limit the largest {what} {most}")

    def _next_options(self) -> LegalActions | None:
        if not self._waiting or len(self._live) < 2:
            return None
        player = self._waiting[0]
        if len(self._waiting) == 1 and not any(
            h.can_act or h.bet > player.bet for h in self._live if h is not player
        ):
            return None  # nobody to bet against, and nothing to call
        barred = self._bar_to_raising(player)
        least, most = (None, None) if barred else self._raise_limits(player)
        return LegalActions(
            seat=player.seat,
            to_call=player.affordable(self._bet_to_match - player.bet),
            bet_to_match=self._bet_to_match,
            raise_verb=self._raise_verb,
            min_raise_to=least,
            max_raise_to=most,
            bring_in=player.affordable(self._bring_in) if self._bring_in_due else 0,
        )

    def _name_for_a_raise(self) -> Verb:
        if self._sizing.is_opened:
            return Verb.RAISE
        return Verb.COMPLETE if self._bet_to_match else Verb.BET

    def _raise_limits(self, player: PlayerState) -> tuple[Chips, Chips]:
        price = 0 if self._bring_in_due else self._bet_to_match
        pot_after_call = self._pot + self._unposted_blinds + price - player.bet
        everything = player.bet + player.stack
        least, most = self._sizing.limits(price + pot_after_call, everything)
        if player.credit and most > everything and self._is_fixed_limit:
            most = least  # on credit there is no all-in for less
        return min(least, everything), min(most, everything)

    def _bar_to_raising(self, player: PlayerState) -> str | None:
        price, everything = self._bet_to_match, player.bet + player.stack
        if self._sizing.is_capped:
            return "the betting is capped"
        if everything <= price:
            return "that player has too few chips to raise"
        if player.credit and everything < self._sizing.limits(0, 0)[0]:
            return "a player who is out of chips may only check, call or fold"
        if not self._anyone_could_call(player):
            return "no opponent has chips left to call a raise"
        faced = self._faced.get(player.seat)
        if faced is not None and not self._sizing.reopens(self._wager - faced):
            return "a short all-in does not reopen the betting"
        return None

    def _anyone_could_call(self, raiser: PlayerState) -> bool:
        for other in self._live:  # any() over a generator is twice as slow
            if other is not raiser and (
                other.bet + other.stack > self._bet_to_match or other.credit
            ):
                return True
        return False

    def _blinds_missing(self) -> Chips:
        """The pot-limit maximum counts short and dead blinds in full."""
        full = sum(player.blind for player in self._setup.players)
        return full + self._setup.dead_small_blind - sum(player.bet for player in self._players)

    def _choose_sizing(self) -> BetLimits:
        stakes, variant = self._setup.stakes, self._setup.variant
        if not self._is_fixed_limit:
            return BigBet(stakes, self._wager)
        size = self._setup.limit_bet(self._street)
        may_double = (
            stakes.open_pair_doubles
            and variant.rankings == (Ranking.HIGH,)
            and any(shows_a_pair(player) for player in self._live)
        )
        sizing = FixedLimit(stakes, (size, stakes.big_bet if may_double else size), self._wager)
        sizing.check_cap(len(self._live))
        return sizing
