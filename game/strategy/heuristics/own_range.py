"""A player's own range, as the table reads it. Bluffs and calls are measured out against it."""

from typing import NamedTuple

from game.engine.cardsets import card_set
from game.rules.view import SeatView
from game.strategy.ranges.reader import TableRanges

STRONG = 0.7  # the equity against one opposing hand, at which a hand is worth a bet


class OwnRange(NamedTuple):
    strong: float  # the share of it that is worth a bet
    better: float | None  # the share that beats this hand; None where the reader only samples hands


def own_range(view: SeatView, ranges: TableRanges) -> OwnRange:
    """After the first round."""
    weights, (against_one, against_two) = ranges.weights[view.seat], ranges.equities[view.seat]
    strong = float(weights @ (against_one > STRONG))
    places = (ranges.holdings == card_set(view.down_cards)).nonzero()[0]
    if not len(places):
        return OwnRange(strong, None)
    return OwnRange(strong, float(weights @ (against_two > against_two[places[0]])))
