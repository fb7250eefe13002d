"""Names that spell out cards: `hand$AK`, `board$77` and `$AXs`."""

import re
from collections import Counter
from functools import lru_cache

from game.cards.card import RANKS, parse_cards
from game.ppl.holding import Spread
from game.ppl.spot import Spot
from game.ppl.symbols.entry import Reader

_LISTED = re.compile(r"(hand|board)\$(?=.)((?:[2-9tjqka][cdhs]?){0,7}?)(suited)?")
_SHORT = re.compile(r"\$([2-9tjqkax]{2})([so]?)")
_SPADE_OR_SUITED = re.compile(r"hand\$[2-9tjqka]{2}s", re.IGNORECASE)

FORMS = {
    "`hand$AK` `hand$A` `hand$AdT`": "You hold these ranks, in any order. A suit letter demands "
    "that card, so `hand$AKs` is an ace with the king of spades.",
    "`hand$AKSuited` `hand$ASuited`": "The same, and your two cards are of one suit.",
    "`board$77` `board$AhK`": "The board has at least these.",
    "`board$AKSuited`": "It has them in its longest suit.",
    "`$AK` `$AKs` `$AKo` `$AXs`": "You hold these ranks: `s` is suited, `o` offsuit, `X` any rank.",
    "`listName`": "You hold a hand from that list.",
    "`vs$listName$prwin` `vs$listName$prtie` `vs$listName$prlos`": "Your chances at a showdown "
    "with one hand from that list.",
}


def card_test(name: str) -> Reader | None:
    return _card_test(name.lower()) if "$" in name else None


def is_doubtful(name: str) -> bool:
    return bool(_SPADE_OR_SUITED.fullmatch(name))


@lru_cache(maxsize=4096)
def _card_test(name: str) -> Reader | None:
    if found := _SHORT.fullmatch(name):
        ranks, suits = _counted(found[1]), {"s": (1,), "o": (2,), "": (1, 2)}[found[2]]
        return lambda s: _has(s.cards.hole, ranks) and len(s.cards.hole.suits) in suits
    if not (found := _LISTED.fullmatch(name)):
        return None
    on_board, listed, suited = found[1] == "board", found[2], found[3]
    ranks = _counted(listed)
    exact = {card for text in re.findall(".[cdhs]", listed) for card in parse_cards(text)}

    def read(spot: Spot) -> bool:
        cards = spot.cards.board if on_board else spot.cards.hole
        if not _has(cards, ranks) or not exact.issubset(cards.cards):
            return False
        return not suited or (_in_longest_suit(cards, ranks) if on_board else len(cards.suits) == 1)

    return read


def _counted(text: str) -> list[tuple[int, int]]:
    return [*Counter(RANKS.index(sign) + 2 for sign in text.upper() if sign in RANKS).items()]


def _has(cards: Spread, ranks: list[tuple[int, int]]) -> bool:
    for rank, count in ranks:  # noqa: SIM110  bots ask this hundreds of times, and `all` is slower
        if cards.ranks.count(rank) < count:
            return False
    return True


def _in_longest_suit(board: Spread, ranks: list[tuple[int, int]]) -> bool:
    longest = (suit for suit, count in board.suits.items() if count == board.most_of_a_suit)
    return any(all(rank in board.ranks_in(suit) for rank, _ in ranks) for suit in longest)
