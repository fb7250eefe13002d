"""The games, as data. One entry describes a game, and nothing else asks for it by name."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.cards.card import FULL_DECK, SHORT_DECK, Cards
from game.cards.ranking import HandValue, Ranking, best_hand


@dataclass(frozen=True, slots=True, kw_only=True)
class Street:
    name: str
    down: int = 0
    up: int = 0
    board: int = 0
    big_bet: bool = False


@dataclass(frozen=True, kw_only=True)
class Variant:
    key: str
    name: str
    streets: tuple[Street, ...]
    deck: Cards = FULL_DECK
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)  # with two, each takes half of every pot
    hole_cards_used: int | None = None  # None: any number
    max_seats: int = 11
    phh_codes: tuple[str, ...]  # each begins with its betting: N, P or F
    emblem: str  # the cards on its tables' menu cards
    plays_like: str  # the game whose tuning and rules of thumb serve for it

    def __post_init__(self) -> None:
        common_card = self.has_up_cards  # it can stand in for everyone's last
        needed = self.max_seats * (self.hand_size - common_card) + self.board_size + common_card
        if needed > len(self.deck):
            raise ValueError(f"the deck cannot serve {self.max_seats} seats of {self.name}")

    def __hash__(self) -> int:
        return hash(self.key)  # games key the engine's caches, and the whole deck is slow to hash

    @cached_property
    def has_up_cards(self) -> bool:
        """Such games have a bring-in in place of blinds, and the cards showing say who opens."""
        return self.streets[0].up > 0

    @cached_property
    def hand_size(self) -> int:
        return sum(street.down + street.up for street in self.streets)

    @cached_property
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
    key="holdem",
    name="Hold’em",
    streets=(Street(name="preflop", down=2), *_BOARD_STREETS),
    phh_codes=("NT", "FT"),
    emblem="Ac Kd",
    plays_like="holdem",
)
SHORTDECK = replace(
    HOLDEM,
    key="shortdeck",
    name="Short Deck",
    deck=SHORT_DECK,
    rankings=(Ranking.SHORT_DECK,),
    phh_codes=("NS",),
    emblem="6s 7s",
    plays_like="shortdeck",
)
SHORTDECK_WRAPAROUND = replace(SHORTDECK, rankings=(Ranking.SHORT_DECK_WRAPAROUND,))
OMAHA = Variant(
    key="omaha",
    name="Omaha",
    streets=(Street(name="preflop", down=4), *_BOARD_STREETS),
    hole_cards_used=2,
    phh_codes=("PO",),
    emblem="Ah Ad Js Tc",
    plays_like="omaha",
)
OMAHA_HI_LO = replace(
    OMAHA,
    key="omaha8",
    name="Omaha Hi-Lo",
    rankings=_HI_LO,
    phh_codes=("FO/8",),
    emblem="Ah 2h Kc Ks",
    plays_like="omaha8",
)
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
    phh_codes=("F7S",),
    emblem="?? ?? Qh 9h Jh",
    plays_like="stud",
)
STUD_HI_LO = replace(
    STUD,
    key="stud8",
    name="Stud Hi-Lo",
    rankings=_HI_LO,
    phh_codes=("F7S/8",),
    emblem="?? ?? 3c 4d 6s",
    plays_like="stud8",
)
RAZZ = replace(
    STUD,
    key="razz",
    name="Razz",
    rankings=(Ranking.RAZZ_LOW,),
    phh_codes=("FR",),
    emblem="?? ?? 3h 4c 5d",
    plays_like="razz",
)

VARIANTS = {
    variant.key: variant
    for variant in (HOLDEM, SHORTDECK, OMAHA, OMAHA_HI_LO, STUD, STUD_HI_LO, RAZZ)
}


def variant_named(key: str, *, wraparound: bool = False) -> Variant:
    return SHORTDECK_WRAPAROUND if wraparound and key == SHORTDECK.key else VARIANTS[key]
