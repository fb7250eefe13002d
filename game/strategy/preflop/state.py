"""The betting before the flop, in big blinds, and light enough to make thousands of for a tree.

Players are numbered from the dealer's left, so the higher number has position after the flop.
A step is the total that a player's bet goes to, or FOLD.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.rules.events import Verb
from game.rules.player_state import after_the_blinds
from game.rules.setup import Betting, HandSetup
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.icm import changes_play

BetStep: TypeAlias = float

FOLD: BetStep = -1.0
USUAL_RAISE_CAP = 3


class PreflopGame(NamedTuple):
    betting: Betting
    stacks: tuple[float, ...]  # all that each can bet, so after the antes
    first: int  # to act
    blind: float = 1.0  # the largest, which may be a straddle
    antes: float = 0.0  # all of them
    raise_cap: int = USUAL_RAISE_CAP  # at fixed limit
    prizes: tuple[float, ...] = ()  # none where every chip is worth the same


class PreflopState(NamedTuple):
    game: PreflopGame
    bets: tuple[float, ...]
    live: tuple[int, ...]
    waiting: tuple[int, ...]  # to act, in order; nobody once the betting is over
    price: float  # the bet to match
    full_raise: float
    entered: tuple[int, ...] = ()  # who has called or raised, even if they have since folded
    raisers: tuple[int, ...] = ()  # in order, once for each raise
    may_raise: bool = False  # for the player to act

    @classmethod
    def posted(cls, game: PreflopGame, blinds: Sequence[float]) -> "PreflopState":
        players, first = tuple(range(len(blinds))), game.first
        bets = tuple(map(min, blinds, game.stacks))
        waiting = tuple(p for p in players[first:] + players[:first] if bets[p] < game.stacks[p])
        return _ready(game, bets, players, waiting, game.blind, game.blind, (), ())

    @property
    def actor(self) -> int:
        return self.waiting[0]

    @property
    def pot(self) -> float:
        return self.game.antes + sum(self.bets)

    @property
    def call(self) -> BetStep:
        """The step that calls or checks."""
        return min(self.price, self.game.stacks[self.waiting[0]])

    @property
    def owed(self) -> float:
        return self.call - self.bets[self.waiting[0]]

    @property
    def depth(self) -> float:
        """The most that the player to act can bet and be called."""
        stacks, me = self.game.stacks, self.waiting[0]
        return min(stacks[me], max([stacks[p] for p in self.live if p != me]))

    @property
    def callers(self) -> int:
        """Those who have limped, or called the last raise."""
        bets, price = self.bets, self.price
        return sum([bets[p] == price for p in self.entered]) - bool(self.raisers)

    @property
    def contenders(self) -> int:
        """The player to act, and those who have entered the pot and are still in it."""
        return 1 + sum([p in self.live and p != self.waiting[0] for p in self.entered])

    def after(self, step: BetStep) -> "PreflopState":
        game, bets, live, waiting, price, full_raise, entered, raisers, _ = self
        me, waiting = waiting[0], waiting[1:]
        if step == FOLD:
            live = tuple([p for p in live if p != me])
        elif step > bets[me]:
            bets = (*bets[:me], step, *bets[me + 1 :])
            entered = entered if me in entered else (*entered, me)
        if step > price:
            price, full_raise, raisers = step, max(full_raise, step - price), (*raisers, me)
            place = live.index(me)
            waiting = tuple(
                [p for p in live[place + 1 :] + live[:place] if bets[p] < game.stacks[p]]
            )
        return _ready(game, bets, live, waiting, price, full_raise, entered, raisers)


def _ready(
    game: PreflopGame,
    bets: tuple[float, ...],
    live: tuple[int, ...],
    waiting: tuple[int, ...],
    price: float,
    full_raise: float,
    entered: tuple[int, ...],
    raisers: tuple[int, ...],
) -> PreflopState:
    """The state, once it is settled whether the next player has a turn, and may raise."""
    stacks, may_raise = game.stacks, False
    if waiting:
        me = waiting[0]
        deepest = max([stacks[p] for p in live if p != me], default=0.0)
        is_capped = game.betting is Betting.FIXED_LIMIT and len(raisers) >= game.raise_cap
        may_raise = min(stacks[me], deepest) > price and not is_capped
        if len(waiting) == 1 and all(bets[p] == stacks[p] <= bets[me] for p in live if p != me):
            waiting = ()  # nobody to bet against, and nothing to call
    return PreflopState(game, bets, live, waiting, price, full_raise, entered, raisers, may_raise)


def is_covered(setup: HandSetup) -> bool:
    """Whether the computed strategy is for this game."""
    return setup.variant == HOLDEM


def replayed(
    view: SeatView, prizes: Sequence[float] = ()
) -> tuple[list[tuple[PreflopState, BetStep]], PreflopState]:
    """Each pre-flop action so far, with the state that it was taken in; and the state now."""
    setup, line = view.setup, []
    if not is_covered(setup):
        raise ValueError(f"there is no computed strategy for {setup.variant.name}")
    state = _at_the_deal(setup, tuple(prizes))
    for acted in view.actions_on(0):
        if state.may_raise != acted.could_raise:
            state = state._replace(may_raise=acted.could_raise)
        if acted.verb is Verb.FOLD:
            step = FOLD
        else:
            step = acted.total / setup.big_blind if acted.verb.is_aggressive else state.call
        line.append((state, step))
        state = _after(state, step)
    if view.street == 0 and view.options and state.may_raise != view.options.can_raise:
        state = state._replace(may_raise=view.options.can_raise)
    return line, state


_after = lru_cache(maxsize=32)(PreflopState.after)  # each seat replays the line that the last did


@lru_cache(maxsize=8)
def _at_the_deal(setup: HandSetup, prizes: tuple[float, ...]) -> PreflopState:
    unit, players, cap = setup.big_blind, setup.players, setup.stakes.raise_cap
    on_the_table = sum([max(p.stack, p.ante + p.blind) for p in players])
    stacks = [on_the_table if p.credit else p.stack for p in players]  # credit covers any bet
    antes = [min(p.ante, stack) for p, stack in zip(players, stacks, strict=True)]
    game = PreflopGame(
        betting=setup.stakes.betting,
        stacks=tuple([(stack - ante) / unit for stack, ante in zip(stacks, antes, strict=True)]),
        first=after_the_blinds(setup),
        blind=max([p.blind for p in players]) / unit,
        antes=(sum(antes) + setup.dead_money) / unit,
        raise_cap=USUAL_RAISE_CAP if cap is None else min(cap, USUAL_RAISE_CAP),  # see `raise_war`
        prizes=tuple(prizes) if changes_play(prizes, len(players)) else (),
    )
    return PreflopState.posted(game, [p.blind / unit for p in players])
