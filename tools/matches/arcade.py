"""Whether the arcade's score ranks players. Each seed is dealt once, and they all play it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean, median
from typing import TypeAlias

from game.jobs import Progress, processes, share_out
from game.players.house import HousePlayer
from game.players.temperament import Temperament
from game.rng import Rng
from game.rules.moves import CheckOrCall
from game.study.arcade.dealing import puzzles_of_a_run
from game.study.arcade.puzzle import Puzzle, PuzzleOption
from game.study.arcade.rules import arcade_rules
from game.study.arcade.run import ArcadeRun, RunPhase
from tools.matches.matches import SEED, heading, judged, kept, row

Answerer: TypeAlias = Callable[[Puzzle, Rng], PuzzleOption]

RUNS = 20
AT_A_GLANCE, WITH_THOUGHT = 0.25, 0.4


def knows(puzzle: Puzzle, _rng: Rng) -> PuzzleOption:
    return next(option for option in puzzle.options if option.is_right)


def guesses(puzzle: Puzzle, rng: Rng) -> PuzzleOption:
    return rng.generator().choice(puzzle.options)


def house_player(level: int, puzzle: Puzzle, rng: Rng) -> PuzzleOption:
    """It decides as at a table. A size of its own is the raise on offer, and so is a limp."""
    if puzzle.spot is None:
        return knows(puzzle, rng)
    action = HousePlayer(Temperament(level)).decide(replace(puzzle.spot.decision, rng=rng)).action
    offered = {type(option.play): option for option in puzzle.options}
    return offered.get(type(action)) or offered.get(CheckOrCall) or puzzle.options[-1]


# Each with the share of every clock that it uses.
PLAYERS: dict[str, tuple[Answerer, float]] = {
    "knows the answers": (knows, AT_A_GLANCE),
    "level 5": (partial(house_player, 5), WITH_THOUGHT),
    "level 1": (partial(house_player, 1), WITH_THOUGHT),
    "random answers": (guesses, WITH_THOUGHT),
}


def played(puzzles: Sequence[Puzzle], seed: int, answer: Answerer, clock_used: float) -> ArcadeRun:
    run = ArcadeRun(arcade_rules(), seed)
    for number, puzzle in enumerate(puzzles):
        run.ask(puzzle)
        run.tick(clock_used * run.clock)
        run.answer(answer(puzzle, Rng(seed).child("player", number)))
        run.carry_on()
        if run.phase is RunPhase.OVER:
            break
        if run.phase is RunPhase.PICKING:
            run.pick(run.perks_on_offer[0])
    return run


def _results(seed: int) -> list[tuple[int, int, int]]:
    """Each player's score, misses and last round; and then those of slow, right answers."""

    def play() -> list[tuple[int, int, int]]:
        puzzles = list(puzzles_of_a_run(arcade_rules(), seed, Progress()))
        runs = (played(puzzles, seed, *each) for each in (*PLAYERS.values(), (knows, WITH_THOUGHT)))
        return [(r.score, sum(x.is_missed for x in r.replies), r.round_number + 1) for r in runs]

    return kept(f"arcade {seed}", play)


def ranking(jobs: int) -> Iterator[str]:
    results = share_out(_results, range(SEED, SEED + RUNS), jobs, Progress(), processes)
    yield "## The arcade\n"
    yield f"{RUNS} seeded runs, the same for all, who each take the first perk on offer. A house"
    yield "player makes each decision as at a table, and is given the showdowns, groups, outs and"
    yield "pot odds. Each median must be above the next, and whoever knows the answers must beat"
    yield "all the others in every run.\n"
    yield heading(
        "player", "clock used", "median", "lowest", "highest", "mean misses", "last round", "beaten"
    )
    medians = [median(run[place][0] for run in results) for place in range(len(PLAYERS))]
    for place, (name, (_, clock_used)) in enumerate(PLAYERS.items()):
        scores, misses, rounds = zip(*(run[place] for run in results), strict=True)
        is_in_order = all(medians[place] > below for below in medians[place + 1 :])
        beaten = sum(run[0][0] > run[place][0] for run in results)
        yield row(
            name,
            f"{clock_used:.0%}",
            judged(f"{medians[place]:,.0f}", is_in_order),
            f"{min(scores):,}",
            f"{max(scores):,}",
            f"{fmean(misses):.1f}",
            f"{median(rounds):g}",
            judged(f"{beaten} of {RUNS}", beaten == RUNS) if place else "",
        )
    leads = [slow[0] - max(each[0] for each in others) for _, *others, slow in results]
    ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    yield "\nThe clocks are assumed. The hands are clear, so a strong player often misses none, and"
    yield f"then only speed tells. At {WITH_THOUGHT:.0%} of the clock, whoever knows the answers"
    yield f"is first alone in {ahead} runs, ties in {RUNS - ahead - behind}, and is beaten in"
    yield judged(f"{behind}.", not behind)
