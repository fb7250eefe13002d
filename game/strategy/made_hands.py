"""Whether a player has anything of its own. It needs no kernel, so a showdown never waits."""

from game.cards.card import UNKNOWN, Cards, rank_of
from game.cards.ranking import Category
from game.rules.variants import HOLDEM, Variant


def has_nothing(variant: Variant, cards: Cards, board: Cards) -> bool | None:
    """Not even a pair, beyond the board's. None for unknown cards, or where a low hand can win."""
    if variant.rankings[-1].is_low or UNKNOWN in cards + board:
        return None
    ranks = [rank_of(card) for card in cards + board]
    if any(ranks.count(rank_of(card)) > 1 for card in cards):
        return False
    value = variant.value(variant.rankings[0], cards, board)
    return value is not None and value.category < Category.STRAIGHT


def has_top_pair(cards: Cards, board: Cards) -> bool:
    """Or better, on a Hold'em flop or turn. Unknown cards have nothing."""
    if len(cards) != HOLDEM.hand_size or UNKNOWN in cards + board:
        return False
    ranks, on_board = [*map(rank_of, cards)], [*map(rank_of, board)]
    is_overpair = ranks[0] == ranks[1] > max(on_board)
    if is_overpair or max(on_board) in ranks or sum(map(on_board.count, ranks)) > 1:
        return True
    value = HOLDEM.value(HOLDEM.rankings[0], cards, board)
    return value is not None and value.category >= Category.STRAIGHT
