"""A card is a small integer: four times its rank, plus its suit."""

from collections.abc import Iterable
from typing import TypeAlias

from game.files import BadInput

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"  # in the rising order that breaks ties at stud
TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(13)
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

FULL_DECK: Cards = tuple(range(52))
SHORT_DECK: Cards = FULL_DECK[4 * SIX :]
UNKNOWN: Card = 52  # face down, or missing from a record

_TEXTS = (*(rank + suit for rank in RANKS for suit in SUITS), "??")
_BY_TEXT = {text.lower(): card for card, text in enumerate(_TEXTS)}
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0f,")


def make_card(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def cards_text(cards: Iterable[Card], separator: str = "") -> str:
    return separator.join([_TEXTS[card] for card in cards])


def parse_cards(text: str, *, allow_unknown: bool = False) -> Cards:
    """Read cards as people write them: `AhKh`, `ah, kh`, `10♥ 9♥`."""
    plain = "".join(text.translate(_SUIT_SIGNS).split()).lower().replace("10", "t")
    cards: list[Card] = []
    for start in range(0, len(plain), 2):
        item = plain[start : start + 2]
        card = _BY_TEXT.get(item)
        if card is None or (card == UNKNOWN and not allow_unknown):
            raise BadInput(f"'{item.capitalize()}' is not a card; write them like Ah or Td")
        if card != UNKNOWN and card in cards:
            raise BadInput(f"{_TEXTS[card]} is used twice")
        cards.append(card)
    return tuple(cards)
