"""Puzzles that are no-limit decisions. The coach grades them, and only the plainest are kept."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean

from game.cards.starting import starting_hand_of
from game.jobs import Progress
from game.rng import Rng
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Seat
from game.strategy.position import Position
from game.study.arcade.puzzle import Puzzle, PuzzleOption
from game.study.arcade.rules import PuzzleTopic
from game.study.coach.reasons import is_unraised_start, short_reason
from game.study.coach.verdict import Grade, Verdict
from game.study.coach.wording import play_name
from game.study.spots.dealing import SpotDealer, TrainingSpot
from game.study.spots.telling import size_note, story_so_far, where_you_are
from game.study.spots.topics import RIVER, SPOT_SETS, SpotTopic, Story
from game.study.stacks import is_all_in

SURE_VALUE = 0.9  # the equity with which checking the river back is a plain miss
AIR, THIN_VALUE = 0.15, 0.6  # outside these, a river bet turns on blockers, or on a read
CLEAR_PRICE = 0.14  # between your equity and what a river call needs
SURE_CALL = 2 / 3  # with less equity, folding the river is a read that a good player may make
# Big blinds that a wrong shove or defence must cost. Thin ones are a matter of rake and taste.
LEAST_COST, LEAST_FOLD = 0.5, 1.0

_NEED_NO_THOUGHT = ("AA", "KK", "QQ", "AKs", "AKo")
_HOPELESS = 0.04  # equity
_MIDDLING = 0.45  # of so many tries, the hand with equity nearest to this is the least obvious
_TRIES, _TRIES_FOR_A_BOSS = 2, 4
_SHORT = (6, 10)  # big blinds
_RIVER_CALLS = SpotTopic(Story.FACING_A_BET, RIVER, seats=(Position.BB, Position.BTN))
SPOT_TOPICS = {
    PuzzleTopic.OPENS: SPOT_SETS["opens"].topics,
    PuzzleTopic.BLIND_DEFENCE: SPOT_SETS["blinds"].topics,
    PuzzleTopic.SHOVES: (SpotTopic(Story.FOLDED_TO_YOU, depths=_SHORT),),
    PuzzleTopic.ALL_IN_CALLS: (SpotTopic(Story.FACING_AN_ALL_IN, depths=_SHORT),),
    PuzzleTopic.RIVERS: SPOT_SETS["rivers"].topics,
    PuzzleTopic.RIVER_CALLS: (_RIVER_CALLS,),
}


def decision_puzzles(
    topic: PuzzleTopic, rng: Rng, progress: Progress, *, for_a_boss: bool = False
) -> Iterator[Puzzle]:
    """Without end."""
    clear, coin = _clear_spots(topic, rng, progress), rng.child("folds").generator()
    if SPOT_TOPICS[topic][0].street:  # each takes a solve, so none is thrown away
        yield from (_puzzle(topic, *each) for each in clear)
    asked_in = Counter[Seat]()
    while True:
        # A fold is right half of the time, so that no one key gets through a round.
        folds = coin.random() < 0.5
        fitting = (each for each in clear if each[0].verdicts[each[1][0]].is_flagged != folds)
        tries = islice(fitting, _TRIES_FOR_A_BOSS if for_a_boss else _TRIES)
        spot, answers = min(  # or most opens would be the small blind's, where a fold costs most
            tries, key=lambda each: (asked_in[each[0].view.seat], abs(_equity(each[0]) - _MIDDLING))
        )
        asked_in[spot.view.seat] += 1
        yield _puzzle(topic, spot, answers)


def _clear_spots(
    topic: PuzzleTopic, rng: Rng, progress: Progress
) -> Iterator[tuple[TrainingSpot, list[PlayerAction]]]:
    """With the answers to offer. A board comes again only with a hand that plays differently."""
    sizes, asked = rng.child("sizes").generator(), set()
    for spot in SpotDealer(SPOT_TOPICS[topic], rng, clear_only=True).spots(progress):
        answers = _offered(spot, topic, sizes)
        lesson = spot.view.board, *(spot.verdicts[answer].is_flagged for answer in answers)
        if lesson not in asked and not _is_dull(spot) and is_beyond_dispute(spot, answers):
            if spot.view.board:
                asked.add(lesson)
            yield spot, answers


def _equity(spot: TrainingSpot) -> float:
    return fmean(verdict.odds.equity for verdict in spot.verdicts.values())


def _is_dull(spot: TrainingSpot) -> bool:
    if not spot.view.street:
        return starting_hand_of(spot.view.cards) in _NEED_NO_THOUGHT
    return spot.decision.options.to_call > 0 and _equity(spot) < _HOPELESS


def _offered(spot: TrainingSpot, topic: PuzzleTopic, rng: Random) -> list[PlayerAction]:
    """With one size of raise, a sound one if there is any: a size never costs a life."""
    raises = [answer for answer in spot.answers if isinstance(answer, RaiseTo)]
    others = [answer for answer in spot.answers if answer not in raises]
    sound = [answer for answer in raises if not spot.verdicts[answer].is_flagged] or raises
    if topic is PuzzleTopic.SHOVES:
        sound = [answer for answer in sound if is_all_in(spot.view, answer)] or sound
    return [*others, rng.choice(sound)] if sound else others


def is_beyond_dispute(spot: TrainingSpot, answers: list[PlayerAction]) -> bool:
    """Whether there is a wrong answer, and no good player would stand up for any that is."""
    verdicts = [spot.verdicts[answer] for answer in answers]
    wrong = [verdict for verdict in verdicts if verdict.is_flagged]
    if not (wrong and any(verdict.grade is Grade.SOUND for verdict in verdicts)):
        return False
    raises = [v for v in verdicts if isinstance(v.taken, RaiseTo) and not v.is_flagged]
    if any(each.grade is Grade.CLOSE and each.cost > LEAST_COST for each in raises):
        return False  # too doubtful to be called right
    may_raise = bool(raises)
    return not any(_is_arguable(verdict, may_raise=may_raise) for verdict in wrong)


def _is_arguable(miss: Verdict, *, may_raise: bool) -> bool:
    view, taken = miss.view, miss.taken
    if may_raise and isinstance(taken, CheckOrCall):
        # Declining a bluff, trapping and only calling are all matters of style.
        closes_the_betting = bool(view.actions_on(view.street)) and not miss.odds.to_call
        if not (view.street and closes_the_betting and miss.odds.equity >= SURE_VALUE):
            return True
    if view.street:
        odds, is_a_bet = miss.odds, isinstance(taken, RaiseTo)
        is_a_try = is_a_bet and not odds.to_call and not AIR < odds.equity < THIN_VALUE
        margin = odds.equity - odds.needed if isinstance(taken, Fold) else odds.needed - odds.equity
        is_a_read = not is_a_bet and odds.to_call > 0 and margin < CLEAR_PRICE
        is_a_laydown = isinstance(taken, Fold) and odds.equity < SURE_CALL
        return is_a_try or is_a_read or is_a_laydown or miss.grade is not Grade.MISTAKE
    if is_unraised_start(view):  # those who are used to antes shove wider
        return taken is not None and is_all_in(view, taken) and miss.cost < LEAST_COST
    has_play_left = not any(player.all_in for player in view.opponents)
    return miss.cost < (LEAST_FOLD if has_play_left and isinstance(taken, Fold) else LEAST_COST)


def _puzzle(topic: PuzzleTopic, spot: TrainingSpot, answers: list[PlayerAction]) -> Puzzle:
    view, names = spot.view, spot.record.names
    right = [answer for answer in answers if not spot.verdicts[answer].is_flagged]

    def why(verdict: Verdict, instead_of: PlayerAction | None = None) -> str:
        may_limp_or_raise = len(right) > 1 and not any(isinstance(each, Fold) for each in right)
        if may_limp_or_raise and is_unraised_start(view):  # the coach would argue for just one
            return f"{starting_hand_of(view.cards)} is too good to fold here. Call or raise."
        return short_reason(verdict.analysis, names, instead_of)

    def option(answer: PlayerAction) -> PuzzleOption:
        verdict = spot.verdicts[answer]
        return PuzzleOption(
            play_name(view, answer),
            is_right=not verdict.is_flagged,
            detail=size_note(view, answer),
            play=answer,
            why_not=why(verdict, answer) if verdict.is_flagged else "",
        )

    return Puzzle(
        topic=topic,
        record=spot.record,
        question=where_you_are(view, names, spot.record.facts.paid_places),
        story=story_so_far(view, names),
        options=tuple(map(option, answers)),
        why=why(spot.verdicts[right[0]]),
        spot=spot,
    )
