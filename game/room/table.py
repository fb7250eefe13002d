"""A table: the game, its stakes, who sits there and the house's customs.

These structures are the table file's format, key for key, and saved games store them.
"""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct, structs

from game.players.temperament import Temperament
from game.rules.setup import Betting, Chips, Seat
from game.rules.variants import VARIANTS, Variant, variant_named
from game.wording import DOLLARS, Currency, few_figures

TABLE_VERSION = 1
MOST_CHIPS = 9_999_999
FLOAT_CHAIRS = 8

Amount = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]
PositiveAmount = Annotated[int, Meta(ge=1, le=MOST_CHIPS)]
Label = Annotated[str, Meta(max_length=60)]
if TYPE_CHECKING:
    Game = str
else:
    Game = Literal[*VARIANTS]


class TableSection(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class TableStakes(TableSection, frozen=True):
    """A game ignores the amounts that it has no use for, such as blinds at stud."""

    small_bet: PositiveAmount = 2
    big_bet: PositiveAmount = 4
    small_blind: Amount = 1
    big_blind: PositiveAmount = 2
    bring_in: PositiveAmount = 1
    ante: Amount = 0
    raise_cap: Annotated[int, Meta(ge=0, le=99)] = 3  # 0: no cap
    heads_up_uncapped: bool = True
    open_pair_doubles: bool = False
    summer_blind: Amount = 0  # the button's, under summer rules; 0: the table has none
    credit: bool = False


class TableRake(TableSection, frozen=True):
    percent: Annotated[float, Meta(ge=0, le=50)] = 0
    cap: Amount = 0  # 0: no cap


class BuyIn(TableSection, frozen=True):
    default: PositiveAmount = 200
    choices: Annotated[tuple[PositiveAmount, ...], Meta(max_length=3)] = ()
    house: PositiveAmount = 200


class House(TableSection, frozen=True):
    temperaments: Literal["card-room", "optimists", "random", "usual", "alike"] = "random"
    alike: Temperament = Temperament()
    when_broke: Literal["replaced", "leaves"] = "replaced"
    tells: Annotated[float, Meta(ge=0, le=1)] = 0  # how often they are true; 0: as in the settings
    most_bust: Annotated[int, Meta(ge=0)] = 0  # the game ends when more have gone; 0: no limit


class Promotions(TableSection, frozen=True):
    best_hand: bool = False
    royal_flush: bool = False
    morning_chips: bool = False
    dealer_tip: bool = False


class Practice(TableSection, frozen=True):
    show_all_cards: Literal["never", "after", "always"] = "never"
    mouse_peek: bool = False
    sort_down_cards: bool = True
    own_cards_face_down: bool = False

    @property
    def allows_peeking(self) -> bool:
        return self.mouse_peek or self.show_all_cards == "always"


class Tournament(TableSection, frozen=True):
    hands_per_level: Annotated[int, Meta(ge=1, le=1000)] = 6
    growth: Annotated[float, Meta(ge=1.1, le=10)] = 2
    prizes: Annotated[tuple[PositiveAmount, ...], Meta(min_length=1)] = (65, 35)  # percentages
    ante_from_level: Annotated[int, Meta(ge=1, le=1000)] = 1


class SeatConfig(TableSection, frozen=True):
    """Who sits in one seat, counted from 1. What is left out is up to the house."""

    seat: Annotated[int, Meta(ge=1)]
    name: Label = ""
    human: bool = False
    temperament: Temperament | None = None
    bot: Annotated[str, Meta(max_length=255)] = ""  # a file among the bots, to play for the house


class MenuCard(TableSection, frozen=True):
    label: Label = ""
    blurb: Label = ""
    order: int = 100
    host: Label = ""  # whose portrait it shows
    difficulty: Literal["", "easy", "normal", "hard"] = ""  # tables that have one share a card


class Table(TableSection, frozen=True, kw_only=True):
    version: int = TABLE_VERSION
    name: str = ""  # from the file's name; it keys the saved game
    game: Game
    betting: Betting
    seats: int  # at a float table, how many are filled at the start
    ladder: Literal["off", "fixed", "float"] = "off"
    night_hands: Annotated[int, Meta(ge=0, le=10_000)] = 0  # a cash game ends after so many
    wraparound: bool = False
    felt: Literal["green", "blue", "red", "teal", "purple", "amber"] = "green"
    venue: Label = ""  # one of config/venues.toml; without one, the usual one for its game
    menu: MenuCard = MenuCard()
    stakes: TableStakes = TableStakes()
    rake: TableRake = TableRake()
    buy_in: BuyIn = BuyIn()
    house: House = House()
    customs: Promotions = Promotions()
    practice: Practice = Practice()
    tournament: Tournament | None = None
    players: tuple[SeatConfig, ...] = ()  # with no human among them, you take the first free seat

    @property
    def variant(self) -> Variant:
        return variant_named(self.game, wraparound=self.wraparound)

    @property
    def seat_configs(self) -> dict[Seat, SeatConfig]:
        """Those in `players`, by the chair that each is for."""
        return {config.seat - 1: config for config in self.players}

    @property
    def chairs(self) -> int:
        floats = self.ladder == "float" and self.tournament is None
        return max(self.seats, FLOAT_CHAIRS) if floats else self.seats

    def as_cash_game(self) -> "Table":
        """At a tournament's first stakes."""
        stakes = self.stakes_at_level(1)
        return structs.replace(self, stakes=stakes, tournament=None, ladder="off", night_hands=0)

    def stakes_at_level(self, level: int) -> TableStakes:
        """Before they are multiplied: a tournament's ante may wait for a later level."""
        is_early = self.tournament and level < self.tournament.ante_from_level
        return structs.replace(self.stakes, ante=0) if is_early else self.stakes

    @property
    def label(self) -> str:
        return self.menu.label or self.name.replace("_", " ").title()

    @property
    def big_blind(self) -> Chips:
        """The least that is worth sitting down with; at stud, the small bet."""
        return self.stakes.small_bet if self.variant.has_up_cards else self.stakes.big_blind

    @property
    def stakes_text(self) -> str:
        """Such as "$3/$6": the two bets at limit, and otherwise the forced ones."""
        stakes = self.stakes
        if self.betting is Betting.FIXED_LIMIT:
            sums = stakes.small_bet, stakes.big_bet
        elif self.variant.has_up_cards:
            sums = stakes.bring_in, stakes.small_bet
        else:
            sums = stakes.small_blind, stakes.big_blind
        return "/".join(f"${few_figures(each)}" for each in sums)

    @property
    def title(self) -> str:
        """The label, the stakes and the game. It follows the stakes when they are changed."""
        return self.title_in(DOLLARS)

    def title_in(self, currency: Currency) -> str:
        """Without the stakes, if its chips stand for an imported hand's own money."""
        game, label = self.variant.name, self.label
        stakes = [] if self.tournament or currency != DOLLARS else [self.stakes_text]
        named_for_game = label.lower() in game.lower() or game.lower() in label.lower()
        return " ".join([label, *stakes] if named_for_game else [label, *stakes, game])
