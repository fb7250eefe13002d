"""How much of a range folds: for a rollout at a table, and for a range on its own."""

import numpy as np

from game.cards.card import Cards
from game.engine.cardsets import COMBO_SETS, CardSet, Floats, card_set
from game.engine.equity.rollout import Opponent
from game.engine.policy import Pressure
from game.engine.reading import action_chances, best_of_after, equities_of
from game.rules.setup import Chips
from game.rules.variants import HOLDEM
from game.rules.view import PlayerView
from game.strategy.decision_point import DecisionPoint
from game.strategy.population import chance_to_fold
from game.strategy.ranges.first_round import known_set
from game.strategy.ranges.reader import TableRanges
from game.strategy.ranges.usual import shipped_policy
from game.strategy.spot import Line
from game.strategy.tendencies import NEWCOMER

MOST_FOLDS = 0.97


def opponents_of(
    decision: DecisionPoint,
    ranges: TableRanges,
    line: Line,
    seen: CardSet,
    raise_to: Chips | None,
    ignored: float = 0,
) -> list[Opponent]:
    """Each opponent's range, and how much of it folds now or to a raise of ours.

    `seen` holds the cards that the player knows to be elsewhere, and `ignored` is the share of the
    table's clues that it overlooks.
    """
    view, price = decision.view, decision.options.bet_to_match
    me, pot, seen = view.me, view.pot, seen | known_set(view.down_cards)

    def folds(player: PlayerView, total: Chips, *, raised: bool) -> float:
        owed = min(total - player.bet, player.stack)
        if owed <= 0:
            return 0.0
        offered = pot + min(total, player.bet + player.stack) - min(total, me.bet)
        spot = line.spot(player.seat, owed, max(offered, owed), more_raises=raised)
        tendencies = decision.tendencies.get(player.seat, NEWCOMER)
        return min(MOST_FOLDS, tendencies.rate(chance_to_fold(view.setup, spot)))

    opponents = []
    # Where cards run short, those who have told us most get the pick of them.
    for player in sorted(view.opponents, key=lambda player: -player.invested):
        now = folds(player, price, raised=False)
        if_raised = folds(player, raise_to, raised=True) if raise_to else now
        owes = max(0, min(price - player.bet, player.stack))
        likely = ranges.sample(player.seat, seen, ignored)
        opponents.append(
            Opponent(likely, known_set(player.up_cards), now, max(now, if_raised), owes)
        )
    return opponents


def fold_share(weights: Floats, board: Cards, pot: float, size: float, bettor: Floats) -> float:
    """The share of a Hold'em range that a usual player folds to a bet of `size` into `pot`.

    `bettor` is the range that the bettor is given credit for, before the bet makes it stronger.
    """
    seen = card_set(board)
    weights = weights * (COMBO_SETS & seen == 0)
    equities = equities_of(HOLDEM, COMBO_SETS, np.array([weights, bettor]), (seen, seen), seen)
    best_of = best_of_after(1.0, size / pot, is_bet=True)
    at = Pressure(*[0.0] * len(Pressure._fields))._replace(
        price=size / (pot + 2 * size),
        field=best_of,
        is_last_street=float(len(board) == HOLDEM.board_size),
    )
    return float(
        weights @ action_chances(shipped_policy(), at, equities[0], weights)[0] / weights.sum()
    )
