"""The room between hands. Saved games and stored hands keep these under their field names."""

from dataclasses import dataclass

from msgspec import Struct, field

from game.cards.card import Cards
from game.players.temperament import Temperament
from game.rng import Rng
from game.room.cast import EVERY_AVATAR, YOUR_PORTRAIT
from game.room.table import Table
from game.rules.setup import Chips, Seat
from game.strategy.decision_point import Memory
from game.strategy.tendencies import Tendencies

OPENING_MINUTE = 8 * 60
MINUTES_PER_HAND = 2
SHIFT_MINUTES = 4 * 60
DAY_MINUTES = 24 * 60


@dataclass(frozen=True, slots=True)
class Clock:
    """The room's own, which moves with the hands and not with the day outside."""

    hands_played: int

    @property
    def day(self) -> int:
        return (OPENING_MINUTE + self._elapsed) // DAY_MINUTES

    @property
    def minute_of_day(self) -> int:
        return (OPENING_MINUTE + self._elapsed) % DAY_MINUTES

    @property
    def minutes_left_in_shift(self) -> int:
        return SHIFT_MINUTES - self._elapsed % SHIFT_MINUTES

    @property
    def _elapsed(self) -> int:
        return MINUTES_PER_HAND * self.hands_played

    def __str__(self) -> str:
        hour, minute = divmod(self.minute_of_day, 60)
        return f"{hour % 12 or 12}:{minute:02} {'a.m.' if hour < 12 else 'p.m.'}"


class SeatedPlayer(Struct, kw_only=True, omit_defaults=True):
    name: str
    portrait: str
    human: bool = False
    temperament: Temperament = Temperament()  # how the house plays this seat, if it does
    bot: str = ""  # the file that plays in its place
    autopilot: str = ""  # the file that plays for a human
    prefold_only: bool = False  # the Autopilot only gives up hands
    stack: Chips = 0
    bought: Chips = 0
    paid: int = 0  # dollars, which morning prices can make fewer than the chips
    habits: Tendencies = Tendencies()
    memory: Memory = {}
    best_hand: Cards = ()  # five cards; kept for humans only
    biggest_pot: Chips = 0
    best_of_shift: Cards = ()
    cheap_chips: tuple[int, Chips] = (0, 0)  # a day, and how many were bought at its morning price
    place: int = 0  # in a tournament, once it is known
    sat_down_at: int = 0  # how many hands the room had played
    tilt: int = 0  # hands for which a bad beat will still spoil their play

    @property
    def plays_as(self) -> Temperament:
        return self.temperament.on_tilt if self.tilt else self.temperament

    @property
    def net(self) -> int:
        return self.stack - self.bought

    @property
    def discount(self) -> int:
        return self.bought - self.paid

    @property
    def is_you(self) -> bool:
        """Whether this is the one who began the game, and not a seat taken over from the house."""
        return self.human and self.portrait in (YOUR_PORTRAIT, *EVERY_AVATAR)


class Positions(Struct, frozen=True):
    """The button and the small blind may be on empty chairs."""

    button: Seat
    small_blind: Seat
    big_blind: Seat


class Ledger(Struct):
    brought: Chips = 0
    prizes: Chips = 0
    rake: Chips = 0
    tips: Chips = 0
    taken_away: Chips = 0

    @property
    def on_the_table(self) -> Chips:
        return self.brought + self.prizes - self.rake - self.tips - self.taken_away


class Climb(Struct):
    """How it has gone on the ladder."""

    peak: Chips
    counts: bool  # toward the record, so far
    to_beat: Chips = 0  # the record as the climb began


class Room(Struct, kw_only=True):
    """It does not change while a hand is played, but for names and who controls a seat."""

    table: Table
    seed: int
    chairs: list[SeatedPlayer | None]
    summer: bool = False
    peek: bool = False
    began_with_tells: bool = False  # a climb then sets no record
    raked: bool = True
    hands_played: int = 0
    last_positions: Positions | None = None
    gone: list[SeatedPlayer] = []  # those whose seats stayed empty, in order
    just_left: tuple[str, ...] = ()  # the last few to go, who will not be straight back
    ledger: Ledger = field(default_factory=Ledger)
    climb: Climb | None = None
    is_over: bool = False
    # Rising stakes stop here. It is stored, since the first release's hands were dealt without one.
    highest_stakes: Chips | None = None

    @property
    def seated(self) -> dict[Seat, SeatedPlayer]:
        return {seat: player for seat, player in enumerate(self.chairs) if player is not None}

    @property
    def empty_chairs(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.chairs) if player is None]

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: player.name for seat, player in self.seated.items()}

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat, player in self.seated.items() if player.human]

    @property
    def you(self) -> Seat | None:
        """The seat whose hands count as yours: in the history, the statistics and the trophies.

        It is the one that you began in, or the one that you have moved to. Once you are knocked
        out there is none, even if a friend plays on.
        """
        if any(player.is_you and player.stack < self.table.big_blind for player in self.gone):
            return None
        return min(self.humans, key=lambda seat: not self[seat].is_you, default=None)

    @property
    def allows_peeking(self) -> bool:
        """Whether the house's cards can be seen while a hand is played."""
        return self.peek or self.table.practice.allows_peeking

    def __getitem__(self, seat: Seat) -> SeatedPlayer:
        player = self.chairs[seat]
        assert player is not None, f"chair {seat} is empty"
        return player

    def rng(self, *purpose: str | int) -> Rng:
        """A stream of chance for the hand now due."""
        return Rng(self.seed).child(self.hands_played, *purpose)

    @property
    def chips_balance(self) -> bool:
        return sum(player.stack for player in self.seated.values()) == self.ledger.on_the_table
