"""The path through the groups: two at a time, each pair with a quiz, and then the whole deck."""

from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil
from random import Random

from game.cards.groups import NO_GROUP, Group, Groups
from game.cards.starting import STARTING_HANDS, StartingHand
from game.study.drills import questions
from game.study.drills.questions import DECK_LENGTH, Question
from game.study.medals import MedalScores

QUIZ_SECONDS = 5
_FIRST_QUIZ, _LATER_QUIZ = 10, 18  # hands
_OLD_SHARE = 1 / 3  # of a later quiz, from the groups of the steps before
_BRONZE, _SILVER = 0.75, 0.88  # of the hands, right at first sight; gold is all of them


@dataclass(frozen=True, slots=True)
class PathStep:
    number: int  # from 1
    taught: tuple[Group, ...]
    known: tuple[Group, ...]  # from the steps before

    @property
    def is_whole_deck(self) -> bool:
        return NO_GROUP in self.taught

    @property
    def key(self) -> str:
        """Its scores are stored under this."""
        return f"path {self.number}"

    @property
    def name(self) -> str:
        if self.is_whole_deck:
            return "The whole deck"
        return f"Group{'s' * (len(self.taught) > 1)} {' and '.join(map(str, self.taught))}"

    @property
    def answers(self) -> tuple[Group, ...]:
        return self.known + self.taught

    @property
    def length(self) -> int:
        return DECK_LENGTH if self.is_whole_deck else _LATER_QUIZ if self.known else _FIRST_QUIZ

    @property
    def medals(self) -> MedalScores:
        return ceil(_BRONZE * self.length), ceil(_SILVER * self.length), self.length

    def quiz(self, groups: Groups, rng: Random) -> list[Question]:
        if self.is_whole_deck:
            return questions.from_deck(groups, rng)
        old = round(_OLD_SHARE * self.length) if self.known else 0
        new = _evenly_from(self.taught, self.length - old, groups, rng)
        return questions.about(new + _evenly_from(self.known, old, groups, rng), groups, rng)


def steps_through(groups: Groups) -> list[PathStep]:
    """The last step teaches the hands that have no group."""
    numbers = groups.numbers
    starts = range(0, len(numbers), 2) if len(numbers) > 1 else ()  # one alone makes no quiz
    steps = [PathStep(1 + at // 2, numbers[at : at + 2], numbers[:at]) for at in starts]
    return [*steps, PathStep(len(steps) + 1, (NO_GROUP,), numbers)]


def _evenly_from(
    numbers: tuple[Group, ...], count: int, groups: Groups, rng: Random
) -> list[StartingHand]:
    """As many from a small group as from a large one, so that guessing the large one fails."""
    shuffled = rng.sample(STARTING_HANDS, len(STARTING_HANDS))
    piles = [cycle([hand for hand in shuffled if groups.of(hand) == n]) for n in numbers]
    return [next(pile) for pile in islice(cycle(rng.sample(piles, len(piles))), count)]
