"""A career. It is stored under these field names."""

from enum import StrEnum

from msgspec import Struct, field

from game.career.plays import Feat
from game.career.road import BOSS_TABLE, Star
from game.rules.setup import Chips
from game.storage.games import SavedGame
from game.storage.mistakes import Mistake

CAREER_VERSION = 1


class Accounts(Struct):
    """Where every dollar came from, and where it went."""

    start: int
    winnings: int = 0  # at cash tables, less losses and tips
    prizes: int = 0  # from tournaments, matches, promotions and stars
    staked: int = 0  # by Mae
    entries: int = 0  # to tournaments and matches
    purchases: int = 0

    @property
    def balance(self) -> int:
        """Always the bankroll, plus the chips on a cash table."""
        gained = self.start + self.winnings + self.prizes + self.staked
        return gained - self.entries - self.purchases


class StopRecord(Struct):
    """How it has gone in a room that is open."""

    stars: list[Star] = []
    result: int = 0  # the best, or the count, of what its goal measures
    skill: int = 0
    nights: int = 0
    has_seen_intro: bool = False


class Rival(Struct):
    """Your record against one of the regulars."""

    hands: int = 0
    net: int = 0  # dollars that you have won from them at cash tables
    matches_won: int = 0  # by you, heads-up
    matches_lost: int = 0
    tells: dict[str, int] = {}  # how many showdowns have borne out each gesture


class Highlight(Struct, frozen=True):
    feat: Feat
    number: int  # of the hand, in its night
    cards: str
    net: Chips


class Night(Struct, kw_only=True):
    number: int  # in the career, from 1
    stop: str
    table: str  # its key among the room's
    is_cash: bool
    paid: int = 0  # for chips, or to enter
    chips: Chips = 0  # as the last hand left them; at a cash table they are dollars
    hands: int = 0
    is_over: bool = False
    taken_home: int = 0  # the chips cashed, or the prize
    place: int = 0  # in a tournament or a match
    stars: list[Star] = []  # won tonight
    slips: int = 0
    best: Highlight | None = None
    worst: Mistake | None = None

    @property
    def is_match(self) -> bool:
        return self.table == BOSS_TABLE

    @property
    def was_given_up(self) -> bool:
        """A tournament or a match that you left with chips."""
        return self.place > 1 and self.chips > 0

    @property
    def in_play(self) -> int:
        """Dollars on the table. A tournament's chips are not money."""
        return self.chips if self.is_cash and not self.is_over else 0

    @property
    def net(self) -> int:
        return self.in_play + self.taken_home - self.paid


class PlayedHand(Struct, frozen=True, kw_only=True):
    """What a hand is worth to the career, once the coach has been over it."""

    night: int
    stop: str
    is_for_goal: bool  # a match against the boss is not
    has_the_play: bool  # that the room's goal for skill asks for
    highlight: Highlight | None


class UnreviewedHand(Struct, frozen=True):
    """It has its own copy of the play, so deleting it from the history hides no mistake."""

    worth: PlayedHand
    play: SavedGame
    fingerprint: bytes  # finds it in the history


class NewsKind(StrEnum):
    """The values are stored."""

    STAR = "star"
    ROOM = "room"
    RANK = "rank"
    GIFT = "gift"
    TELL = "tell"
    CHAMPION = "champion"


class CareerNews(Struct, frozen=True):
    """Something to celebrate. It is kept until it has been shown."""

    kind: NewsKind
    subject: str = ""  # a room's id, a rank's name, an item's id, or whose tell it is
    detail: str = ""  # which star, or which gesture


class Career(Struct, kw_only=True):
    version: int
    name: str
    face: str
    seed: int
    bankroll: int  # without what is on the table
    accounts: Accounts
    stops: dict[str, StopRecord]  # those that are open
    hands: int = 0
    times_staked: int = 0
    losing_nights: int = 0  # in a row
    finished_in: int = 0  # hands, once the last boss is beaten
    night: Night | None = None  # the one in progress, or else the last
    rivals: dict[str, Rival] = field(default_factory=dict)
    items: list[str] = []  # bought or won, by their ids in the catalogue
    unreviewed: list[UnreviewedHand] = []  # the oldest first
    news: list[CareerNews] = []

    @property
    def is_at_table(self) -> bool:
        return self.night is not None and not self.night.is_over

    @property
    def worth(self) -> int:
        """The bankroll, with the chips on a cash table."""
        return self.bankroll + (self.night.in_play if self.night else 0)

    @property
    def stars(self) -> int:
        return sum(len(record.stars) for record in self.stops.values())

    def has_star(self, stop: str, star: Star) -> bool:
        return stop in self.stops and star in self.stops[stop].stars
