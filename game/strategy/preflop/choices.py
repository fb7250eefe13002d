"""The answer to a decision before the flop, as its users want it: legal actions, in real chips."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.cards.card import Cards
from game.cards.starting import STARTING_HANDS, starting_hand_of
from game.engine.cardsets import Floats
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo, size_gap
from game.rules.view import SeatView
from game.strategy.preflop.state import FOLD, BetStep, PreflopState

_PLACES = {hand: place for place, hand in enumerate(STARTING_HANDS)}


class StepValues(NamedTuple):
    """The answer in the model's own terms. The arrays are `[step, hand]`, and FOLD comes first."""

    steps: tuple[BetStep, ...]
    frequencies: Floats
    evs: Floats


class PreflopChoice(NamedTuple):
    """One action, for one starting hand."""

    action: PlayerAction
    frequency: float
    ev: float  # in big blinds, counted from folding


@dataclass(frozen=True, slots=True)
class PreflopStrategy:
    """The arrays are `[action, hand]`, with the hands in the order of `STARTING_HANDS`."""

    actions: tuple[
        PlayerAction, ...
    ]  # a fold unless checking is free, the call, then rising raises
    frequencies: Floats
    evs: Floats  # in big blinds, counted from folding
    is_solved: bool  # within the model; otherwise an estimate

    def choices(self, cards: Cards) -> list[PreflopChoice]:
        hand = hand_index(cards)
        columns = self.frequencies[:, hand].tolist(), self.evs[:, hand].tolist()
        return list(map(PreflopChoice, self.actions, *columns))

    def likeliest(self, cards: Cards) -> PreflopChoice:
        """The commonest of folding, calling and raising, and of raises the commonest size."""
        choices = self.choices(cards)
        raising = sum([c.frequency for c in choices if isinstance(c.action, RaiseTo)])
        return max(
            choices,
            key=lambda c: (raising if isinstance(c.action, RaiseTo) else c.frequency, c.frequency),
        )

    def choice_for(self, cards: Cards, action: PlayerAction) -> PreflopChoice:
        """The choice that stands for a legal action: of raises, the nearest in size."""
        alike = [c for c in self.choices(cards) if type(c.action) is type(action)]
        if not alike:
            return PreflopChoice(action, 0.0, 0.0)  # a fold, where checking is free
        return min(alike, key=lambda c: size_gap(c.action, action))

    def loss(self, cards: Cards, action: PlayerAction) -> float:
        """What the action gives up, in big blinds, as far as the model can be trusted to say.

        It knows too little of later streets to rank ways of playing on: aces that only call would
        be charged a fortune. So a call or a usual raise that beats folding loses nothing.
        """
        taken = self.choice_for(cards, action)
        row = self.actions.index(taken.action) if taken.action in self.actions else None
        is_usual = isinstance(action, CheckOrCall) or (
            isinstance(action, RaiseTo) and row is not None and self.frequencies[row].any()
        )
        if taken.frequency > 0 or (is_usual and taken.ev > 0):
            return 0.0
        return max(0.0, self.likeliest(cards).ev - taken.ev)


def hand_index(cards: Cards) -> int:
    """Where two cards' starting hand is in an array of 169."""
    return _PLACES[starting_hand_of(cards)]


def in_chips(
    values: StepValues, state: PreflopState, view: SeatView, *, is_solved: bool
) -> PreflopStrategy:
    """Steps that come to the same legal action are merged."""
    actions = [_action(step, state, view) for step in values.steps]
    frequencies, evs = values.frequencies, values.evs
    distinct = tuple(dict.fromkeys(actions))
    if len(distinct) < len(actions):
        rows = [[row for row, a in enumerate(actions) if a == action] for action in distinct]
        frequencies = np.array([frequencies[merged].sum(axis=0) for merged in rows])
        evs = np.array([evs[merged].max(axis=0) for merged in rows])
    return PreflopStrategy(distinct, frequencies, evs, is_solved)


def _action(step: BetStep, state: PreflopState, view: SeatView) -> PlayerAction:
    assert view.options
    if step == FOLD and view.options.to_call:
        return Fold(view.seat)
    if step <= state.price or not view.options.max_raise_to:
        return CheckOrCall(view.seat)
    to = (
        view.options.max_raise_to if step >= state.depth else int(step * view.setup.big_blind + 0.5)
    )
    return RaiseTo(view.seat, view.nearest_raise(to))
