"""What can be practised: a seat, what has happened, a depth and a street; and the sets."""

from dataclasses import dataclass
from enum import StrEnum

from game.files import BadInput
from game.strategy.position import Position, positions

PREFLOP, FLOP, TURN, RIVER = STREETS = range(4)
SEATS = positions(6)
BUBBLE_SEATS = positions(4)
DEPTHS = (6, 10, 15, 25, 50, 100, 200)  # big blinds


class Story(StrEnum):
    """What has happened when your turn comes."""

    FOLDED_TO_YOU = "first in"
    FACING_A_RAISE = "facing a raise"
    FACING_A_THREE_BET = "facing a 3-bet"
    FACING_AN_ALL_IN = "facing an all-in"

    AS_THE_RAISER = "as the raiser"  # before the flop; and nobody has bet on this street
    AS_THE_CALLER = "as the caller"  # likewise
    FACING_A_BET = "facing a bet"  # from whoever raised before the flop
    BET_RAISED = "your bet is raised"
    THREE_BET_POT = "in a 3-bet pot"

    @property
    def is_preflop(self) -> bool:
        return self in tuple(Story)[:4]

    @property
    def seats(self) -> tuple[Position, ...]:
        """Those that can meet it."""
        if self in (Story.FOLDED_TO_YOU, Story.FACING_A_THREE_BET, Story.AS_THE_RAISER):
            return SEATS[:-1]
        return SEATS if self in (Story.BET_RAISED, Story.THREE_BET_POT) else SEATS[1:]

    @property
    def depths(self) -> tuple[int, ...]:
        """Short stacks go all in, and deep ones do not."""
        if self is Story.FOLDED_TO_YOU:
            return DEPTHS
        if self is Story.FACING_AN_ALL_IN:
            return DEPTHS[:3]
        return DEPTHS[4:] if self is Story.THREE_BET_POT else DEPTHS[3:]


def stories_on(street: int) -> tuple[Story, ...]:
    return tuple(story for story in Story if story.is_preflop == (street == PREFLOP))


@dataclass(frozen=True, slots=True)
class SpotTopic:
    """With no seats named, any that can meet the story."""

    story: Story
    street: int = PREFLOP
    depths: tuple[int, ...] = (100,)
    seats: tuple[Position, ...] = ()
    on_the_bubble: bool = False  # four are left and three are paid; the others' stacks differ

    def __post_init__(self) -> None:
        story = self.story
        if self.street not in STREETS or story not in stories_on(self.street):
            raise BadInput(f"nobody is {story} on that street")
        if self.on_the_bubble and self.street != PREFLOP:
            raise BadInput("the bubble is dealt only before the flop")
        if not self.depths or not {*self.depths} <= {*story.depths}:
            raise BadInput(f"'{story}' needs a depth among {', '.join(map(str, story.depths))}")
        if not {*self.seats} <= {*self._possible_seats}:
            raise BadInput(f"'{story}' needs a seat among {', '.join(self._possible_seats)}")

    @property
    def table(self) -> tuple[Position, ...]:
        return BUBBLE_SEATS if self.on_the_bubble else SEATS

    @property
    def needs_position(self) -> bool:
        """First to speak on the flop, the caller always checks: there is nothing to ask."""
        return self.story is Story.AS_THE_CALLER and self.street == FLOP

    @property
    def your_seats(self) -> tuple[Position, ...]:
        return self.seats or self._possible_seats

    @property
    def _possible_seats(self) -> tuple[Position, ...]:
        skipped = SEATS[0] not in self.story.seats  # somebody must have come in first
        seats = [seat for seat in self.table[skipped:] if seat in self.story.seats]
        return tuple(seat for seat in seats if not (self.needs_position and seat is Position.SB))


@dataclass(frozen=True, slots=True)
class SpotSet:
    key: str  # stored with each answer
    title: str
    about: str
    topics: tuple[SpotTopic, ...]


def _later_street(street: int) -> tuple[SpotTopic, ...]:
    return (
        SpotTopic(Story.AS_THE_RAISER, street),
        SpotTopic(Story.FACING_A_BET, street, seats=_USUAL_CALLERS),
        SpotTopic(Story.AS_THE_CALLER, street, seats=_USUAL_CALLERS),
    )


_USUAL_CALLERS = Position.BB, Position.BB, Position.BTN
_SHOVING = Story.FOLDED_TO_YOU, Story.FACING_AN_ALL_IN

SPOT_SETS = {
    each.key: each
    for each in (
        SpotSet("opens", "Opens", "Folded to you", (SpotTopic(Story.FOLDED_TO_YOU),)),
        SpotSet(
            "blinds",
            "Blind defence",
            "A raise comes round",
            (SpotTopic(Story.FACING_A_RAISE, seats=(Position.SB, Position.BB, Position.BB)),),
        ),
        SpotSet(
            "3-bets", "Facing 3-bets", "Your open is raised", (SpotTopic(Story.FACING_A_THREE_BET),)
        ),
        SpotSet(
            "push-fold",
            "Push or fold",
            "Ten blinds or fewer",
            tuple(SpotTopic(story, depths=(6, 10)) for story in _SHOVING),
        ),
        SpotSet(
            "bubble",
            "The bubble",
            "Four left, three paid",
            tuple(SpotTopic(story, depths=(6, 10), on_the_bubble=True) for story in _SHOVING),
        ),
        SpotSet(
            "c-bets", "C-bets", "You raised: bet again?", (SpotTopic(Story.AS_THE_RAISER, FLOP),)
        ),
        SpotSet(
            "facing-c-bets",
            "Facing c-bets",
            "The raiser bets the flop",
            (SpotTopic(Story.FACING_A_BET, FLOP, seats=_USUAL_CALLERS),),
        ),
        SpotSet("turns", "Turns", "Press on, or slow down", _later_street(TURN)),
        SpotSet("rivers", "Rivers", "Value, bluffs and calls", _later_street(RIVER)),
    )
}
