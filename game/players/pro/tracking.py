"""Every seat's range, from public facts alone: even the Pro's own ignores its real cards."""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np

from game.cards.card import Cards
from game.cards.starting import COMBOS
from game.engine.cardsets import Floats
from game.engine.outlook import outlook_on, without
from game.players.habits import NEWCOMER, Habits
from game.players.pro.model import Model, Standing, narrowed
from game.players.situation import Course, Situation
from game.players.starting import starting_order
from game.rules.events import Acted, Verb
from game.rules.setup import Seat
from game.rules.view import SeatView

Ranges: TypeAlias = dict[Seat, Floats]  # of those still in, each summing to 1

BOARD_SIZES = (0, 3, 4, 5)  # by street


class Tracker:
    def __init__(self, view: SeatView, habits: Mapping[Seat, Habits]) -> None:
        self._view, self._habits = view, habits
        self.course = Course(view.setup)
        self.ranges: Ranges = {p.seat: np.full(len(COMBOS), 1 / len(COMBOS)) for p in view.players}
        self.as_street_began = dict(self.ranges)
        self._street = 0
        for act in self.course.follow(view.events):
            self._deal(act.street)
            self._follow(act)
        self._deal(view.street)

    def model(self, seat: Seat, at: Situation, ranges: Ranges) -> Model:
        """How the seat is expected to play, if these are the ranges."""
        setup, habits = self._view.setup, self._habits.get(seat, NEWCOMER)
        if at.street == 0:
            return Model(setup, at, habits, ranges[seat], Standing(starting_order(setup, 0)))
        opposing = np.sum([weights for other, weights in ranges.items() if other != seat], axis=0)
        equities, strengths = outlook_on(self._board(at.street)).standings(opposing)
        standing = Standing(strengths.argsort(), equities if len(ranges) == 2 else None)
        return Model(setup, at, habits, ranges[seat], standing)

    def _board(self, street: int) -> Cards:
        return self._view.board[: BOARD_SIZES[street]]

    def _deal(self, street: int) -> None:
        if street > self._street:
            left = {seat: without(w, self._board(street)) for seat, w in self.ranges.items()}
            self.ranges = {seat: weights / weights.sum() for seat, weights in left.items()}
            self._street, self.as_street_began = street, dict(self.ranges)

    def _follow(self, act: Acted) -> None:
        if act.verb is Verb.FOLD:
            del self.ranges[act.seat]
            return
        model = self.model(
            act.seat, self.course.situation(act.seat, act.owed, act.pot), self.ranges
        )
        pots = (act.paid - act.owed) / (act.pot + act.owed)
        policy = model.policy(may_raise=act.could_raise, pots=pots)
        chances = policy.raises if act.verb.is_aggressive else policy.calls
        self.ranges[act.seat] = narrowed(self.ranges[act.seat], chances)
