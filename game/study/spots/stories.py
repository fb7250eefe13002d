"""Playing a hand up to your turn, so that it tells a topic's story.

Every size is the strategy's own, and after the flop so is every action: a line comes up about as
often as sound players would take it.
"""

from collections.abc import Callable
from random import Random

from game.cards.card import FULL_DECK
from game.files import BadInput
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.moves import CheckOrCall, DealBoard, Fold, PlayerAction, RaiseTo
from game.rules.setup import Seat
from game.strategy.action_values import Precision
from game.strategy.position import Position
from game.strategy.postflop.street import TRAINED
from game.study.spots.lines import BUBBLE_PRIZES, actors_view, new_line, then
from game.study.spots.range_strategy import range_strategy
from game.study.spots.topics import PREFLOP, SpotTopic, Story
from game.study.stacks import is_all_in

_MOST_TRIES = 60
_BUBBLE_STACKS = (0.5, 1.5, 3)  # the other three, as multiples of yours
_CALLS_A_RAISE = {Position.BB: 8, Position.BTN: 3}  # for each time that another seat does


class _DeadEndError(Exception):
    """Sound play does not lead to the story from here."""


def line_for(topic: SpotTopic, rng: Random, progress: Progress) -> HandRecord:
    for _ in range(_MOST_TRIES):
        try:
            return _Telling(topic, rng, progress).told()
        except _DeadEndError:
            progress.stop_if_cancelled()
    raise BadInput("sound play hardly ever comes to that spot; choose another seat or depth")


class _Telling:
    def __init__(self, topic: SpotTopic, rng: Random, progress: Progress) -> None:
        self._topic, self._rng, self._progress = topic, rng, progress
        self._position, depth = rng.choice(topic.your_seats), rng.choice(topic.depths)
        self._you = self._seat(self._position)
        stacks: list[float] = [depth] * (len(topic.table) - 1)
        if topic.on_the_bubble:
            stacks = [depth * times for times in rng.sample(_BUBBLE_STACKS, len(stacks))]
        stacks.insert(self._you, depth)
        self._line = new_line(stacks, BUBBLE_PRIZES * topic.on_the_bubble)

    def told(self) -> HandRecord:
        self._first_round()
        while self._topic.street != PREFLOP and not self._has_arrived():
            hand = self._line.hand
            if hand.options:
                self._act(self._fits_the_story)
            else:
                unseen = [card for card in FULL_DECK if card not in hand.board]
                cards = sorted(self._rng.sample(unseen, hand.board_cards_due), reverse=True)
                self._line = then(self._line, DealBoard(tuple(cards)))
        return self._line

    # Before the flop

    def _first_round(self) -> None:
        story, you = self._topic.story, self._you
        if story is Story.FOLDED_TO_YOU:
            self._fold_to(you)
            return
        place, table = self._topic.table.index(self._position), self._topic.table
        earlier, later = table[:place], table[place + 1 :]
        if self._topic.needs_position and self._position is Position.BB:
            earlier = (Position.SB,)
        if story in (Story.BET_RAISED, Story.THREE_BET_POT):
            you_open = bool(later) and (not earlier or self._rng.random() < 0.5)
        else:
            you_open = story in (Story.FACING_A_THREE_BET, Story.AS_THE_RAISER)
        is_reraised = story in (Story.FACING_A_THREE_BET, Story.THREE_BET_POT)
        if you_open:
            chances = [1 if is_reraised else _CALLS_A_RAISE.get(each, 0.3) for each in later]
            opener, other = you, self._seat(self._rng.choices(later, chances)[0])
        else:
            opener, other = self._seat(self._rng.choice(earlier)), you

        self._fold_to(opener)
        self._raise(all_in=story is Story.FACING_AN_ALL_IN)
        self._fold_to(other)
        if is_reraised:
            self._raise()
            self._fold_to(opener)
        if not story.is_preflop:
            self._line = then(self._line, CheckOrCall(opener if is_reraised else other))
            self._fold_to(None)

    def _seat(self, position: Position) -> Seat:
        """The blinds speak last, but sit first."""
        table = self._topic.table
        return (table.index(position) + 2) % len(table)

    def _fold_to(self, seat: Seat | None) -> None:
        while (options := self._line.hand.options) and options.seat != seat:
            self._line = then(self._line, Fold(options.seat))

    def _raise(self, *, all_in: bool = False) -> None:
        view = actors_view(self._line)
        assert view.options and view.options.max_raise_to
        if all_in:
            self._line = then(self._line, RaiseTo(view.seat, view.options.max_raise_to))
        else:
            self._act(lambda action: isinstance(action, RaiseTo), least=0)

    # After it

    def _has_arrived(self) -> bool:
        hand, story = self._line.hand, self._topic.story
        if hand.street < self._topic.street or not hand.options:
            return False
        if hand.options.seat != self._you:
            return False
        bets = sum(act.verb.is_aggressive for act in hand.view(self._you).actions_on(hand.street))
        if bets < {Story.FACING_A_BET: 1, Story.BET_RAISED: 2}.get(story, 0):
            return False
        strategy = range_strategy(self._line, Precision.QUICK, self._progress)
        return bool(strategy and len(strategy.actions) > 1)

    def _fits_the_story(self, action: PlayerAction) -> bool:
        view, story = actors_view(self._line), self._topic.story
        if isinstance(action, Fold):
            return False
        if view.street < self._topic.street:
            return not is_all_in(view, action)
        is_theirs, bets = view.seat != self._you, isinstance(action, RaiseTo)
        if story is Story.BET_RAISED:
            is_first = is_theirs and not view.actions_on(view.street)
            return bets != is_first
        if story is Story.THREE_BET_POT and is_theirs:
            return bets or not view.actions_on(view.street)
        return bets == (is_theirs and story is Story.FACING_A_BET)

    def _act(self, fits: Callable[[PlayerAction], bool], least: float = TRAINED) -> None:
        strategy = range_strategy(self._line, Precision.QUICK, self._progress)
        if strategy is None:
            raise _DeadEndError
        often = dict(zip(strategy.actions, strategy.mix().tolist(), strict=True))
        chances = {action: each for action, each in often.items() if each > least and fits(action)}
        if not self._topic.story.is_preflop and not strategy.view.street:
            chances = {a: each for a, each in chances.items() if not is_all_in(strategy.view, a)}
        if not chances:
            raise _DeadEndError
        self._line = then(self._line, self._rng.choices([*chances], [*chances.values()])[0])
