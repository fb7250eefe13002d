"""What the drills ask."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from game.cards.card import FULL_DECK, Cards
from game.cards.groups import Group, Groups
from game.cards.starting import COMBOS_OF, STARTING_HANDS, StartingHand, starting_hand_of
from game.players.plan import Answer, Position, Spot, position_of, right_answers

DECK_LENGTH = len(FULL_DECK) // 2
POSITION_LENGTH = 20
SEATS = 10
SMALL_BLIND, BIG_BLIND, BUTTON = 0, 1, SEATS - 1
_ORDER_OF_PLAY = (*range(BIG_BLIND + 1, SEATS), SMALL_BLIND, BIG_BLIND)


@dataclass(frozen=True, slots=True)
class Situation:
    """Your place, counted from the small blind, and what was done before your turn."""

    place: int
    actions: tuple[tuple[int, Answer], ...]

    @property
    def spot(self) -> Spot:
        done = [answer for _, answer in self.actions]
        raised = Answer.RAISE in done
        return Spot(
            position_of(self.place, SEATS),
            raised=raised,
            callers=done.count(Answer.CALL),
            free=self.place == BIG_BLIND and not raised,
        )


@dataclass(frozen=True, slots=True)
class Question:
    cards: Cards
    group: Group
    situation: Situation | None = None  # with one, it asks for the play instead of the group

    @property
    def hand(self) -> StartingHand:
        return starting_hand_of(self.cards)

    @property
    def right(self) -> tuple[str, ...]:
        """Every right answer, the usual one first."""
        if self.situation:
            return right_answers(self.group, self.situation.spot)
        return (str(self.group),)


def from_deck(groups: Groups, rng: Random) -> list[Question]:
    """A shuffled deck, two cards at a time."""
    deck = rng.sample(FULL_DECK, len(FULL_DECK))
    pairs = zip(deck[::2], deck[1::2], strict=True)
    return [Question(cards, groups.of(starting_hand_of(cards))) for cards in pairs]


def about(hands: Iterable[StartingHand], groups: Groups, rng: Random) -> list[Question]:
    """One question for each hand, in any suits and any order."""
    questions = [Question(_cards_for(hand, rng), groups.of(hand)) for hand in hands]
    rng.shuffle(questions)
    return questions


def by_position(groups: Groups, rng: Random) -> list[Question]:
    """Each group is as likely as the next, since a real deal is mostly folds."""
    numbers = sorted({groups.of(hand) for hand in STARTING_HANDS})
    questions = []
    for group in rng.choices(numbers, k=POSITION_LENGTH):
        hand = rng.choice([hand for hand in STARTING_HANDS if groups.of(hand) == group])
        questions.append(Question(_cards_for(hand, rng), group, _situation(rng)))
    return questions


def _cards_for(hand: StartingHand, rng: Random) -> Cards:
    return tuple(rng.sample(rng.choice(COMBOS_OF[hand]), 2))


def _situation(rng: Random) -> Situation:
    position = rng.choice(list(Position))
    place = rng.choice([p for p in range(SEATS) if position_of(p, SEATS) is position])
    before = _ORDER_OF_PLAY[: _ORDER_OF_PLAY.index(place)]
    looseness = rng.choice((0.15, 0.4, 0.8))
    actions = {p: Answer.CALL if rng.random() < looseness else Answer.FOLD for p in before}
    if before and rng.random() < 0.4:
        actions[rng.choice(before)] = Answer.RAISE
    if place == BIG_BLIND and set(actions.values()) == {Answer.FOLD}:
        actions[SMALL_BLIND] = Answer.CALL  # or the hand would be over
    return Situation(place, tuple(actions.items()))
