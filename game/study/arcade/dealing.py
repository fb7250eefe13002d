"""A run's puzzles in order."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from game.cards.starting import starting_hand_of
from game.jobs import Progress
from game.rng import Rng
from game.study.arcade.decisions import SPOT_TOPICS, decision_puzzles
from game.study.arcade.puzzle import Puzzle
from game.study.arcade.reading import group_puzzle, reading_puzzle
from game.study.arcade.rules import ArcadeRules, PuzzleTopic

_TRIES_FOR_A_NEW_HAND = 4


def puzzles_of_a_run(rules: ArcadeRules, seed: int, progress: Progress) -> Iterator[Puzzle]:
    """They follow from the seed alone. A round seldom deals you the same hand twice."""
    for number, each in enumerate(rules.rounds):
        rng, seen = Rng(seed).child("round", number), set[str]()
        streams = [puzzles_on(topic, rng.child(n), progress) for n, topic in enumerate(each.topics)]
        for stream in islice(cycle(streams), each.hands):
            progress.stop_if_cancelled()
            for puzzle in islice(stream, _TRIES_FOR_A_NEW_HAND):
                hand = starting_hand_of(puzzle.view.down_cards)
                if puzzle.view.board or hand not in seen:
                    break
            seen.add(hand)
            yield puzzle
        yield next(puzzles_on(each.boss_topic, rng.child("boss"), progress, for_a_boss=True))


def puzzles_on(
    topic: PuzzleTopic, rng: Rng, progress: Progress, *, for_a_boss: bool = False
) -> Iterator[Puzzle]:
    if topic in SPOT_TOPICS:
        return decision_puzzles(topic, rng, progress, for_a_boss=for_a_boss)
    if topic is PuzzleTopic.GROUPS:
        return (group_puzzle(rng.child(number).generator()) for number in count())
    return (reading_puzzle(topic, rng.child(number).kernel_seed) for number in count())
