"""Why a play is right, in one or two sentences that a beginner can use.

Every claim is chosen by the figures that are shown beside it, so that the two cannot disagree.
No sentence has an amount of chips in it, so they serve for a hand from anywhere.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.engine.cardsets import COMBO_SETS, card_set
from game.engine.equity.runouts import place_of, without
from game.engine.values import hand_values
from game.rules.events import Acted, Verb
from game.rules.moves import CheckOrCall, Fold, PlayerAction, PostBringIn, RaiseTo
from game.rules.setup import Betting, Seat
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.action_values import OpponentRead, ReadKind
from game.strategy.analysis import Analysis
from game.strategy.icm import changes_play
from game.strategy.odds import Odds, contesting, is_ahead
from game.strategy.spot import Line, Spot
from game.study.coach.grading import ALSO_PLAYED, grade
from game.study.coach.holding import draw_name, holding_name
from game.study.coach.verdict import Grade
from game.study.coach.wording import doing, when
from game.study.stacks import is_all_in
from game.wording import counted

# Equity above or below which a hand is spoken of so.
STRONG = 0.44  # of the way from an even share of the pot to all of it
WEAK = 0.6  # of an even share of the pot
NEAR_THE_PRICE = 0.04  # equity this close to what a call needs makes a close decision

_HABITS = {
    ReadKind.CALLS_TOO_MUCH: "has called {times} of {chances} bets{when}",
    ReadKind.FOLDS_TOO_MUCH: "has folded to {times} of {chances} bets{when}",
    ReadKind.BETS_TOO_MUCH: "has bet or raised {times} times in {chances}{when}",
    ReadKind.BETS_TOO_LITTLE: "has bet or raised only {times} times in {chances}{when}",
    ReadKind.SHOVES_TOO_MUCH: "has made a huge raise{when} {times} times in {chances}",
    ReadKind.BLUFFS_TOO_MUCH: "has shown a bluff after {times} of {chances} last bets",
    ReadKind.BLUFFS_TOO_LITTLE: "has shown a bluff after only {times} of {chances} last bets",
}


def reason_for(
    analysis: Analysis, names: Mapping[Seat, str], taken: PlayerAction | None = None
) -> str:
    """The case for the advice, made against what was taken unless that is played too."""
    best = analysis.best.action
    if taken is None or taken == best:
        case = _Case(analysis, names, best)
        return _sentences(case.why(), case.read() or case.their_range())
    nearest = analysis.value_of(taken).action
    actions = (*analysis.actions, *analysis.equilibrium)
    if any(each.action == nearest and each.frequency >= ALSO_PLAYED for each in actions):
        case = _Case(analysis, names, best)
        why = case.why() if type(taken) is type(best) else case.why_either(taken)
        return _sentences(why, case.their_range())
    case, graded = _Case(analysis, names, best, taken), grade(analysis, taken).grade
    yours = "your size" if type(taken) is type(best) else doing(analysis.view, taken)
    if graded is Grade.SOUND:
        return _sentences(case.why(), f"still, {yours} gives up next to nothing")
    if graded is Grade.CLOSE:
        doubt = f"still, what {yours} gives up is too small or too uncertain to call a mistake"
        return _sentences(case.why(), doubt)
    return _sentences(case.why(), case.read() or case.their_range())


def short_reason(
    analysis: Analysis, names: Mapping[Seat, str], instead_of: PlayerAction | None = None
) -> str:
    """For the one-line hint, which has room for a second sentence only if it is a read."""
    case = _Case(analysis, names, analysis.best.action, instead_of)
    return _sentences(case.why(), case.read())


def is_unraised_start(view: SeatView) -> bool:
    """Whether only forced bets and limps have gone in, so that the price of a call says little."""
    return view.street == 0 and not any(act.verb.is_aggressive for act in view.actions)


def _sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def _about(share: float) -> str:
    figure = f"{share:.0%}"
    return {"0%": "under 1%", "100%": "over 99%"}.get(figure, f"about {figure}")


@dataclass(frozen=True)
class _Case:
    """For one play, and perhaps against another."""

    analysis: Analysis
    names: Mapping[Seat, str]
    play: PlayerAction
    instead_of: PlayerAction | None = None

    def why(self) -> str:
        if isinstance(self.play, RaiseTo) and isinstance(self.instead_of, RaiseTo):
            return self._why_this_size(self.play.to, self.instead_of.to)
        if isinstance(self.instead_of, Fold) and not self._odds.to_call:
            return f"checking is free, and folding throws away {self._equity}"
        if is_unraised_start(self._view):
            return self._why_start()
        if isinstance(self.play, RaiseTo):
            return self._why_bet(self.play)
        if isinstance(self.play, Fold):
            return self._why_fold()
        return self._why_call() if self._odds.to_call else self._why_check()

    def why_either(self, other: PlayerAction) -> str:
        both = f"{doing(self._view, other)} and {doing(self._view, self.play)} are both good"
        if is_unraised_start(self._view):
            return f"with {self._held} it is close: {both}"
        if self._odds.to_call:
            may_fold = any(isinstance(each, Fold) for each in (self.play, other))
            if may_fold and self._has_bets_to_come and abs(self._surplus) > NEAR_THE_PRICE:
                return f"{self._price} and {self._have}, but later bets make it close: {both}"
            return f"{self._price} and {self._have}; it is close, so {both}"
        if self._is_weak:
            return f"{self._you_have}; a bluff about breaks even, so {both}"
        return f"{self._you_have}; it is close, so {both}"

    # The facts

    @property
    def _view(self) -> SeatView:
        return self.analysis.view

    @cached_property
    def _odds(self) -> Odds:
        return self.analysis.odds

    @cached_property
    def _spot(self) -> Spot:
        view, owed = self._view, self.analysis.decision.options.to_call
        return Line.after(view.setup, view.events).spot(view.seat, owed, view.pot)

    @property
    def _held(self) -> str:
        return holding_name(self._view)

    @property
    def _equity(self) -> str:
        return f"{_about(self._odds.equity)} equity"

    @property
    def _you_have(self) -> str:
        return f"with {self._held} you have {self._equity}{self._in_a_crowd}"

    @property
    def _in_a_crowd(self) -> str:
        others = len(contesting(self._view))
        return f" against {others} opponents" if others > 1 else ""

    @property
    def _price(self) -> str:
        return f"a call needs {self._odds.needed:.0%} equity"

    @property
    def _have(self) -> str:
        """To follow the price."""
        return f"with {self._held} you have {_about(self._odds.equity)}{self._in_a_crowd}"

    @property
    def _is_weak(self) -> bool:
        return self._odds.equity * (1 + len(contesting(self._view))) < WEAK

    @property
    def _is_strong(self) -> bool:
        even = 1 / (1 + len(contesting(self._view)))
        return self._odds.equity > even + STRONG * (1 - even)

    @property
    def _surplus(self) -> float:
        """Equity beyond the price, as the two figures are shown."""
        return round(self._odds.equity, 2) - round(self._odds.needed, 2)

    @property
    def _has_cards_to_come(self) -> bool:
        return self._view.street < len(self._view.setup.variant.streets) - 1

    @property
    def _has_bets_to_come(self) -> bool:
        view = self._view
        can_bet_on = self._odds.to_call < view.me.stack or view.me.stack <= 0  # on credit
        return self._has_cards_to_come and can_bet_on and not all(p.all_in for p in view.opponents)

    @property
    def _yet_to_call(self) -> int:
        return len(self._view.opponents) - len(contesting(self._view))

    @property
    def _is_in_the_small_blind(self) -> bool:
        view = self._view
        is_first = view.seat == view.players[0].seat and len(view.players) > 2
        return is_first and not view.street and not view.setup.variant.has_up_cards

    @property
    def _risks_a_prize(self) -> bool:
        view = self._view
        is_large = 4 * self._odds.to_call >= view.me.stack
        return is_large and changes_play(self.analysis.decision.facts.prizes, len(view.players))

    @cached_property
    def _beaten_by(self) -> float | None:
        """The share of the main opponent's range that is the better hand as the board stands."""
        view, seat = self._view, self.analysis.main_opponent
        if view.setup.variant != HOLDEM or not view.board or seat not in self.analysis.ranges:
            return None
        (values,) = hand_values(HOLDEM, COMBO_SETS, card_set(view.board))
        theirs = self.analysis.priced_against.get(seat, self.analysis.ranges[seat])
        weights = without(theirs, view.board + view.down_cards)
        return float(np.average(values > values[place_of(view.down_cards)], weights=weights))

    @property
    def _is_drawing(self) -> bool:
        """Whether its worth lies in the cards to come."""
        is_behind = not self._is_strong if self._beaten_by is None else self._beaten_by > 0.4
        return is_behind and bool(draw_name(self._view))

    # The first sentence

    def _why_start(self) -> str:
        view, spot, held = self._view, self._spot, self._held
        is_ = "are" if held == "these cards" else "is" if view.setup.variant.hand_size == 2 else ""
        subject = f"{held} {is_}" if is_ else f"your hand, {held}, is"
        waiting = f"with {counted(spot.behind, 'player')} still to act"
        if isinstance(self.play, Fold):
            if spot.behind < 2:
                return f"{subject} too weak to play, even at this price"
            return f"{subject} too weak to play {waiting}: too often one of them holds better"
        if isinstance(self.play, PostBringIn):
            return f"you may not fold the bring-in; with {held}, post it and let the others speak"
        if isinstance(self.play, CheckOrCall):
            if not spot.owed:
                return f"{subject} not worth a raise here, and the next card is free"
            if self._is_strong:
                return f"{subject} strong, and a call keeps in worse hands that a raise drives out"
            return f"{subject} worth the small price of a call, but not a raise"
        if self._is_all_in(self.play):
            return f"{subject} good enough to play, and with stacks this short it can go all in"
        if spot.callers:
            return f"{subject} good enough to raise those who only called, and make them pay"
        return f"{subject} good enough to raise {waiting}, and a raise can win the pot at once"

    def _why_fold(self) -> str:
        price, have = self._price, self._have
        if isinstance(self.instead_of, RaiseTo) and self._surplus >= 0:
            return f"{self._you_have}, but far less against the hands that would call a raise"
        if isinstance(self.instead_of, RaiseTo):
            return f"{self._you_have}: too little to play on here, and a raise works too seldom"
        prize = "losing these chips costs more prize money than winning them gains"
        if self._surplus < 0:
            return f"{price}, and {have}" + f"; besides, {prize}" * self._risks_a_prize
        if self._risks_a_prize:
            doubt = prize
        elif self._is_in_the_small_blind and self._has_bets_to_come:
            doubt = "you would act first on every later street, and often be driven out"
        elif self._yet_to_call and (self._view.street == 0 or not self._has_bets_to_come):
            doubt = "someone still to act may hold better"
        elif self._has_bets_to_come:
            doubt = "later bets will often drive you out or cost you more"
        else:
            doubt = "that is too close to count on"
        return f"{price} and {have}, but {doubt}"

    def _why_call(self) -> str:
        price, have = self._price, self._have
        if self._surplus >= 0:
            if self._is_strong and self._view.options and self._view.options.can_raise:
                return f"{price}, and {have}; a raise would drive out the hands that you beat"
            raised = "; a raise risks more than it gains" * isinstance(self.instead_of, RaiseTo)
            return f"{price}, and {have}{raised}"
        if self._has_bets_to_come:
            rest = "what you can win later, when you improve, makes up the rest"
        elif self._yet_to_call:
            rest = "those still to call should improve your price"
        elif self._surplus >= -NEAR_THE_PRICE:
            rest = "that is near enough to stop them bluffing freely"
        else:
            return f"{price} and {have}, so this call is a thin one at best"
        return f"{price} and {have}, but {rest}"

    def _why_check(self) -> str:
        have, spot = self._you_have, self._spot
        if not (self._view.options and self._view.options.can_raise):
            return f"{have}, and checking is free"
        if spot.aggressor_behind:
            return f"{have}; check to the player who bet last, and see what they do"
        if self._is_strong:
            if spot.behind:
                return f"{have}; a check lets worse hands bet, where a bet would drive them out"
            return f"{have}, but few worse hands would call a bet"
        if self._is_drawing:
            hope = "try to see the next card cheaply" if spot.behind else "take the free card"
            return f"{have}; {hope}"
        if not self._is_weak:
            return f"{have}; a bet would mostly fold out worse hands and be called by better ones"
        return f"{have}, and a bet would be called too often to pay as a bluff"

    def _why_bet(self, play: RaiseTo) -> str:
        have, bet = self._you_have, "a raise" if self._odds.to_call else "a bet"
        if self._view.street == 0 and not is_ahead(self._view, self._odds):
            if self._is_all_in(play) and not all(p.all_in for p in contesting(self._view)):
                return f"{have}, and going all in can also win the pot without a showdown"
            if self._view.setup.stakes.betting is Betting.FIXED_LIMIT:  # too cheap to fold to
                if len(contesting(self._view)) < len(self._view.opponents):
                    return f"{have}; a re-raise makes the others pay more to stay in"
                return f"{have}; the hand plays well enough later on to build the pot"
            return f"{have}; a re-raise can win the pot now, or at least drive others out"
        if self._is_drawing:
            return f"{have}, and {bet} can win two ways: they fold, or you improve"
        if self._is_strong:
            return f"{have}, so build the pot while worse hands will pay"
        if is_ahead(self._view, self._odds):
            draw = " to stay in" if self._has_cards_to_come else ""
            return f"{have}, more than your share, so make worse hands pay{draw}"
        if not self._is_weak:
            return f"{have}; {bet} can win the pot now, and you still have chances if it is called"
        return f"{have}, so {bet} is a bluff: it wins when a better hand folds"

    def _why_this_size(self, best: int, taken: int) -> str:
        have = f"with {self._held}" if is_unraised_start(self._view) else self._you_have + ";"
        if taken > best:
            return f"{have} a smaller size does the job, and risks less against a better hand"
        if is_ahead(self._view, self._odds):
            return f"{have} a larger size wins more from the worse hands that call"
        return f"{have} a larger size makes more hands fold"

    def _is_all_in(self, play: PlayerAction) -> bool:
        is_limit = self._view.setup.stakes.betting is Betting.FIXED_LIMIT
        return not is_limit and is_all_in(self._view, play)

    # The second sentence

    def read(self) -> str:
        """Such as `Tex has called 9 of 10 bets on the river: do not bluff`."""
        if not (read := self.analysis.read):
            return ""
        streets = self._view.setup.variant.streets
        moment = "" if read.street is None else f" {when(streets[read.street])}"
        moment += " after putting chips in" * read.is_invested
        habit = _HABITS[read.kind].format(times=read.times, chances=read.chances, when=moment)
        return f"{self.names[read.seat]} {habit}: {self._lesson_of(read)}"

    def _lesson_of(self, read: OpponentRead) -> str:
        bets, folds = isinstance(self.play, RaiseTo), isinstance(self.play, Fold)
        is_good = is_ahead(self._view, self._odds)
        match read.kind:
            case ReadKind.CALLS_TOO_MUCH if bets:
                return "bet for value" if is_good else "expect a call"
            case ReadKind.CALLS_TOO_MUCH:
                return "do not bluff"
            case ReadKind.FOLDS_TOO_MUCH if bets:
                return "expect a fold" if is_good else "bluff more often"
            case ReadKind.FOLDS_TOO_MUCH:
                return "the hands that stay in are strong"
            case ReadKind.BETS_TOO_MUCH | ReadKind.BLUFFS_TOO_MUCH if not self._odds.to_call:
                return "do not fear a raise" if bets else "let them do the betting"
            case ReadKind.BETS_TOO_MUCH | ReadKind.BLUFFS_TOO_MUCH | ReadKind.SHOVES_TOO_MUCH:
                return "even so, wait for a better hand" if folds else "play on with more hands"
        if not self._odds.to_call:
            return "do not wait for them to bet" if bets else "if they bet, believe it"
        return "believe this bet" if folds else "even so, this hand can go on"

    def their_range(self) -> str:
        """What the main opponent's betting says, where there is a range to say it from."""
        view, seat = self._view, self.analysis.main_opponent
        last = next((act for act in reversed(view.actions) if act.seat == seat), None)
        if last is None or seat not in self.analysis.ranges or is_unraised_start(view):
            return ""
        name, beaten = self.names[seat], self._beaten_by
        if beaten is None:
            width = self.analysis.range_of(seat).width
            return f"{name}’s {_act_name(last)} points to {_about(width)} of all hands"
        share = {"under 1%": "next to none", "over 99%": "nearly all"}.get(_about(beaten))
        share = share if beaten else "none"
        now = " right now" * self._has_cards_to_come
        return f"{share or _about(beaten)} of the hands that {name} plays this way beat yours{now}"


def _act_name(act: Acted) -> str:
    if act.all_in:
        return "all-in"
    return "raise" if act.verb is Verb.COMPLETE else act.verb.value
