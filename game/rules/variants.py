"""The games, as data. The rules read these fields and never ask for a game's name."""

from dataclasses import dataclass, replace

from game.cards.card import FULL_DECK, SHORT_DECK, Cards
from game.cards.ranking import HandValue, Ranking, best_hand


@dataclass(frozen=True, slots=True, kw_only=True)
class Street:
    name: str
    down: int = 0
    up: int = 0
    board: int = 0
    big_bet: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    key: str
    name: str
    streets: tuple[Street, ...]
    deck: Cards = FULL_DECK
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)  # with two, each takes half of every pot
    hole_cards_used: int | None = None  # None: any number
    max_seats: int = 11

    def __hash__(self) -> int:
        return hash(self.key)  # games key the engine's caches, and the whole deck is slow to hash

    @property
    def has_up_cards(self) -> bool:
        """Such games have a bring-in in place of blinds, and the cards showing say who opens."""
        return self.streets[0].up > 0

    @property
    def hand_size(self) -> int:
        return sum(street.down + street.up for street in self.streets)

    @property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    def value(self, ranking: Ranking, hole: Cards, board: Cards) -> HandValue | None:
        return best_hand(ranking, hole, board, self.hole_cards_used)


_BOARD_STREETS = (
    Street(name="flop", board=3),
    Street(name="turn", board=1, big_bet=True),
    Street(name="river", board=1, big_bet=True),
)
_HI_LO = (Ranking.HIGH, Ranking.EIGHT_LOW)

HOLDEM = Variant(
    key="holdem", name="Hold’em", streets=(Street(name="preflop", down=2), *_BOARD_STREETS)
)
SHORTDECK = replace(
    HOLDEM, key="shortdeck", name="Short Deck", deck=SHORT_DECK, rankings=(Ranking.SHORT_DECK,)
)
SHORTDECK_WRAPAROUND = replace(SHORTDECK, rankings=(Ranking.SHORT_DECK_WRAPAROUND,))
OMAHA = Variant(
    key="omaha",
    name="Omaha",
    streets=(Street(name="preflop", down=4), *_BOARD_STREETS),
    hole_cards_used=2,
)
OMAHA_HI_LO = replace(OMAHA, key="omaha8", name="Omaha Hi-Lo", rankings=_HI_LO)
STUD = Variant(
    key="stud",
    name="Seven-Card Stud",
    streets=(
        Street(name="third street", down=2, up=1),
        Street(name="fourth street", up=1),
        Street(name="fifth street", up=1, big_bet=True),
        Street(name="sixth street", up=1, big_bet=True),
        Street(name="seventh street", down=1, big_bet=True),
    ),
    max_seats=8,
)
STUD_HI_LO = replace(STUD, key="stud8", name="Stud Hi-Lo", rankings=_HI_LO)
RAZZ = replace(STUD, key="razz", name="Razz", rankings=(Ranking.RAZZ_LOW,))

VARIANTS = {
    variant.key: variant
    for variant in (HOLDEM, SHORTDECK, OMAHA, OMAHA_HI_LO, STUD, STUD_HI_LO, RAZZ)
}


def variant_named(key: str, *, wraparound: bool = False) -> Variant:
    return SHORTDECK_WRAPAROUND if wraparound and key == SHORTDECK.key else VARIANTS[key]
