"""One question at the table, with every answer already judged."""

from dataclasses import dataclass

from game.cards.card import Cards
from game.formats.record import HandRecord
from game.rules.moves import PlayerAction
from game.rules.setup import Seat
from game.rules.view import SeatView
from game.study.arcade.rules import PuzzleTopic
from game.study.spots.dealing import TrainingSpot
from game.study.spots.lines import actors_view


@dataclass(frozen=True, slots=True)
class PuzzleOption:
    label: str
    is_right: bool
    detail: str = ""
    play: PlayerAction | None = None  # where the answer is a move
    digit: int | None = None  # where the answer has a key of its own, as a group has
    why_not: str = ""  # where the puzzle's own `why` does not speak to this answer


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    topic: PuzzleTopic
    record: HandRecord  # it stops at your turn, and knows no card that you may not see
    question: str
    story: str
    options: tuple[PuzzleOption, ...]
    why: str
    outs: Cards = ()  # to lay out beside the why
    ending: HandRecord | None = None  # the hand played out, to be shown once it is answered
    spot: TrainingSpot | None = None  # for a decision that the coach has graded
    seed: int | None = None  # for a puzzle of reading the cards, which this deals again

    @property
    def view(self) -> SeatView:
        return actors_view(self.record)

    @property
    def rival(self) -> Seat:
        """Whoever has bet the most, of those who are still in."""
        return max(self.view.opponents, key=lambda player: player.bet).seat

    @property
    def right_answers(self) -> str:
        """Such as `Call $20 or Raise to $90`."""
        return " or ".join(option.label for option in self.options if option.is_right)
