"""What happens around the hands. These join the hands' own events in one stream."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from game.cards.ranking import HandValue
from game.players.temperament import Temperament
from game.room.state import SeatedPlayer
from game.rules.events import HandEvent
from game.rules.setup import Chips, Seat


class PlayerInfo(Struct, frozen=True):
    """Someone in a chair, as a watcher needs them."""

    seat: Seat
    name: str
    portrait: str
    stack: Chips
    human: bool = False
    temperament: Temperament | None = None  # None for anyone but a house player
    tilt: int = 0  # hands left on it

    @classmethod
    def of(cls, seat: Seat, player: SeatedPlayer) -> "PlayerInfo":
        temperament = None if player.human or player.bot else player.temperament
        name, portrait = player.name, player.portrait
        return cls(seat, name, portrait, player.stack, player.human, temperament, player.tilt)


class HandAnnounced(Struct, frozen=True):
    """Opens every hand, so that a picture can be folded from one hand's events alone."""

    number: int
    chairs: int
    players: tuple[PlayerInfo, ...]
    button: Seat | None  # None at stud


class ChipsBought(Struct, frozen=True):
    seat: Seat
    chips: Chips
    price: int


class Prize(Enum):
    BEST_HAND = "Best hand of the shift"
    ROYAL_FLUSH = "Royal flush"
    DIAMOND_ROYAL = "Royal flush in diamonds"


class BestHandLeads(Struct, frozen=True):
    """A hand takes the lead for the shift's prize."""

    seat: Seat
    hand: HandValue


class PrizeWon(Struct, frozen=True):
    seat: Seat
    amount: Chips
    prize: Prize
    hand: HandValue


class TipPaid(Struct, frozen=True):
    seat: Seat
    amount: Chips


class PlayerLeft(Struct, frozen=True):
    seat: Seat
    broke: bool
    place: int = 0  # in a tournament


class PlayerArrived(Struct, frozen=True):
    player: PlayerInfo


class PlayerChanged(Struct, frozen=True):
    """A seat was renamed, or passed between a human and the house."""

    seat: Seat
    name: str
    human: bool


class RuleFired(Struct, frozen=True):
    """Why a bot does what comes next."""

    seat: Seat
    rule: str


class AutopilotSet(Struct, frozen=True):
    seat: Seat
    is_on: bool


class HandGivenUp(Struct, frozen=True):
    """A human's Autopilot will check or fold when their turn comes."""

    seat: Seat


class TurnHandedBack(Struct, frozen=True):
    """A human's Autopilot beeps, and leaves this decision to them."""

    seat: Seat


class StakesRose(Struct, frozen=True):
    level: int  # from 1


class RungClimbed(Struct, frozen=True):
    seat: Seat
    rung: int  # from 1
    name: str  # of those who are met there
    is_first: bool  # this game had never been so high
    counts: bool  # toward the record


class Ending(Enum):
    OUT_OF_CHIPS = auto()  # the last human is
    ONE_LEFT = auto()
    TOO_MANY_BUST = auto()
    NIGHT_OVER = auto()


class GameEnded(Struct, frozen=True):
    reason: Ending


RoomEvent: TypeAlias = (
    HandAnnounced
    | ChipsBought
    | BestHandLeads
    | PrizeWon
    | TipPaid
    | PlayerLeft
    | PlayerArrived
    | PlayerChanged
    | RuleFired
    | AutopilotSet
    | HandGivenUp
    | TurnHandedBack
    | StakesRose
    | RungClimbed
    | GameEnded
)
Event: TypeAlias = HandEvent | RoomEvent
