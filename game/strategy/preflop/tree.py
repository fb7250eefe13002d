"""The tree of betting that may follow one decision, what each end of it pays, and its solution."""

from collections import deque
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

from game.engine.cardsets import Floats
from game.engine.preflop.arrays import NOBODY
from game.engine.preflop.solver import Contest, Payoff, PreflopNode, solve_tree
from game.jobs import Progress
from game.strategy.icm import chip_value, prize_equities
from game.strategy.preflop.choices import StepValues
from game.strategy.preflop.menu import later_steps, most_entrants
from game.strategy.preflop.model import FlopModel, matrices_of
from game.strategy.preflop.state import BetStep, PreflopState

Stacks: TypeAlias = tuple[float, ...]

# Small trees get more rounds, since they are cheap and often hold a whole stack at stake.
EFFORT = 30_000  # nodes times rounds
FEWEST_ROUNDS, MOST_ROUNDS = 70, 400


class SidePot(NamedTuple):
    """The main pot is one too."""

    amount: float
    players: tuple[int, ...]


def solve_decision(
    root: PreflopState,
    steps: Sequence[BetStep],
    ranges: Floats,
    model: FlopModel,
    progress: Progress | None = None,
    *,
    may_trap: bool,
) -> StepValues:
    """Solve for the player to act, who has these steps. The first must be FOLD.

    Unless they `may_trap`, they never raise after having only called.
    """
    nodes = grow_tree(root, steps, model, may_trap)
    rounds = max(FEWEST_ROUNDS, min(MOST_ROUNDS, EFFORT // len(nodes)))
    solved = solve_tree(nodes, matrices_of(model), ranges, rounds, progress)
    values = solved.values(root.actor)
    return StepValues(tuple(steps), solved.frequencies, values - values[0])


def grow_tree(
    root: PreflopState, steps: Sequence[BetStep], model: FlopModel, may_trap: bool
) -> list[PreflopNode]:
    """In a cash game a fold settles a player's result. With prizes, who busts concerns everyone."""
    has_prizes = bool(root.game.prizes)
    places = [(-1, root)]
    queue = deque([(0, root.after(step), most_entrants(root, step)) for step in steps])
    while queue:
        parent, state, entrants = queue.popleft()
        if parent == 0 and root.actor not in state.live and not has_prizes:
            state = state._replace(waiting=(), live=())  # the rest is nothing to the one who asks
        while state.waiting and len(later := later_steps(state, root, entrants)) == 1:
            state = state.after(later[0])
        if state.waiting:
            if not may_trap and state.actor == root.actor and root.actor not in state.raisers:
                later = [step for step in later if step <= state.price]
            queue += [(len(places), state.after(step), entrants) for step in later]
        places.append((parent, state))

    payer = payer_for(root, model, [state for _, state in places if not state.waiting])
    nodes: list[PreflopNode] = []
    concerned: list[tuple[int, ...]] = []
    for parent, state in places:
        now = (root.live if has_prizes else state.live) if state.waiting else ()
        settled = [p for p in concerned[parent] if p not in now] if nodes else []
        actor = state.actor if state.waiting else NOBODY
        mask = sum([1 << p for p in now])
        nodes.append(PreflopNode(parent, actor, mask, payer.payoffs(state, settled)))
        concerned.append(now)
    return nodes


def side_pots(state: PreflopState) -> list[SidePot]:
    """The main pot first. A bet that nobody called is a last pot with one player."""
    bets, pots, taken = state.bets, [], 0.0
    levels = sorted({bets[p] for p in state.live})
    for level in levels:
        is_last = level == levels[-1]
        covered = state.pot if is_last else state.game.antes + sum([min(b, level) for b in bets])
        pots.append(SidePot(covered - taken, tuple([p for p in state.live if bets[p] >= level])))
        taken = covered
    return pots


class ChipPayer:
    """Says what the end of a line is worth to a player, in big blinds."""

    def __init__(self, model: FlopModel) -> None:
        self._model = model

    def payoffs(self, state: PreflopState, players: Sequence[int]) -> dict[int, Payoff]:
        pots = side_pots(state) if players and not state.waiting else []
        return {me: self._payoff(state, pots, me) for me in players}

    def gains(self, state: PreflopState, pots: list[SidePot], me: int) -> tuple[float, list[float]]:
        """What I have if I lose every showdown, and what each contested pot of mine adds to it."""
        mine = [pot for pot in pots if me in pot.players]
        uncalled = sum([pot.amount for pot in mine if len(pot.players) == 1])
        return uncalled - state.bets[me], [pot.amount for pot in mine if len(pot.players) > 1]

    def _payoff(self, state: PreflopState, pots: list[SidePot], me: int) -> Payoff:
        sure, gains = self.gains(state, pots, me)
        if not gains:
            return Payoff(sure)
        model, bets, stacks = self._model, state.bets, state.game.stacks
        rivals = sorted([p for p in state.live if p != me], key=bets.__getitem__, reverse=True)
        won = {len(pot.players) - 1: gain for pot, gain in zip(pots, gains, strict=False)}
        # The mean edge over the rivals counts, and for less in a crowd, where every share is less.
        at_stake = sum(gains) / len(rivals) * sqrt(2 / len(state.live))
        leader, pot, contests = model.leader(state.raisers), state.pot, []
        for beaten, rival in enumerate(rivals, 1):
            behind = min(stacks[me] - bets[me], stacks[rival] - bets[rival])
            leverage = at_stake * model.weight(behind, pot) if behind else 0.0
            sure += leverage * (model.position if me > rival else -model.position)
            sure += leverage * model.initiative * ((me == leader) - (rival == leader))
            contests.append(Contest(rival, won.get(beaten, 0.0), leverage))
        return Payoff(sure, contests)


class PrizePayer(ChipPayer):
    """The same by ICM. A big blind is then what one more would be worth to the player who asks."""

    def __init__(
        self, model: FlopModel, root: PreflopState, endings: Sequence[PreflopState]
    ) -> None:
        super().__init__(model)
        game = root.game
        self._results = {state: list(_results(state)) for state in endings}
        cases = list(dict.fromkeys(r.stacks for each in self._results.values() for r in each))
        began = [stack + game.antes / len(game.stacks) for stack in game.stacks]
        # Far ahead in a satellite a chip is worth next to nothing, which would make no unit.
        least = 0.05 * sum(game.prizes) / sum(began)
        unit = max(chip_value(began, game.prizes, root.actor), least)
        worths = prize_equities(cases, game.prizes, began) - prize_equities(began, game.prizes)
        self._worth = dict(zip(cases, (worths / unit).tolist(), strict=True))

    def gains(self, state: PreflopState, pots: list[SidePot], me: int) -> tuple[float, list[float]]:
        """Whoever wins a pot wins their later ones too, so results differ by the first that I win.

        The pots that I lose go to each opponent alike.
        """
        contested = sum([me in pot.players and len(pot.players) > 1 for pot in pots])
        totals, chances = [0.0] * (contested + 1), [0.0] * (contested + 1)
        for chance, winners, stacks in self._results[state]:
            first = winners.index(me) if me in winners else contested
            totals[first] += chance * self._worth[stacks][me]
            chances[first] += chance
        worths = [total / chance for total, chance in zip(totals, chances, strict=True)]
        return worths[-1], [worths[pot] - worths[pot + 1] for pot in range(contested)]


def payer_for(root: PreflopState, model: FlopModel, endings: Sequence[PreflopState]) -> ChipPayer:
    """The endings are given beforehand, since prizes are far quicker to work out all at once."""
    return PrizePayer(model, root, endings) if root.game.prizes else ChipPayer(model)


class _Result(NamedTuple):
    chance: float  # if all hands were alike
    winners: tuple[int, ...]  # of each pot
    stacks: Stacks


def _results(state: PreflopState) -> Iterator[_Result]:
    pots = side_pots(state)
    ways: list[tuple[float, tuple[int, ...]]] = [(1.0, ())]
    for pot in pots:
        ways = [
            (chance / len(able), (*winners, winner))
            for chance, winners in ways
            for able in [winners[-1:] if winners and winners[-1] in pot.players else pot.players]
            for winner in able
        ]
    for chance, winners in ways:
        stacks = [stack - bet for stack, bet in zip(state.game.stacks, state.bets, strict=True)]
        for pot, winner in zip(pots, winners, strict=True):
            stacks[winner] += pot.amount
        yield _Result(chance, winners, tuple(stacks))
