"""How long the career takes a good player, and how far it lets weak and mindless ones come."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median, quantiles

from game.career.road import Star, Stop, road
from game.career.state import Career
from tools.matches.career_player import (
    GradedHand,
    Journey,
    draws,
    hands_to_skill_star,
    measured_hands,
    real_coach,
    travel,
)
from tools.matches.matches import SEED, heading, judged, kept, row

GOOD, WEAK, MINDLESS = "level4", "level2", ("shover", "caller")
CAREERS = {GOOD: 15, WEAK: 12, "shover": 400, "caller": 400}
MEASURED = {GOOD: 150, WEAK: 120, "shover": 60, "caller": 60}  # hands, in each room
REAL_CAREERS = 2
QUICKEST, SLOWEST = 800, 2000  # hands: the good player's median, and the others' limit
GIVE_UP = 2400


def careers(_jobs: int) -> Iterator[str]:
    yield "## Careers\n"
    yield "Whole careers, by the game's own rules. The player takes on a boss as soon as it may,"
    yield "and otherwise sits in the furthest room that it can afford. Level 5 stands in for the"
    yield "Pro. Each hand's grade is drawn from those that the coach gave the same player in the"
    yield "same room. So a career that would never win the first two stars for skill is settled"
    yield "without dealing it.\n"
    yield heading("player", "careers", "measure", "result", "target")

    journeys = _journeys(GOOD, _is_finished, GIVE_UP)
    lengths = [journey.career.finished_in or GIVE_UP + 1 for journey in journeys]
    low, middle, high = quantiles(lengths, n=4)
    result = f"{_hands(middle)} (quartiles {_hands(low)} and {_hands(high)})"
    is_right, target = QUICKEST <= middle <= SLOWEST, f"{QUICKEST} to {SLOWEST:,}"
    yield row("level 4", len(lengths), "median hands to finish", judged(result, is_right), target)
    staked = sum(journey.career.times_staked > 0 for journey in journeys)
    yield row("level 4", len(lengths), "staked by Mae at least once", staked, "")

    third = road().stops[2].id
    weak = _journeys(WEAK, lambda career: third in career.stops, SLOWEST)
    there = [journey.opened_after[third] for journey in weak if third in journey.opened_after]
    result = f"{len(there)}, in a median of {median(there or [0]):,.0f} hands"
    measure = f"reach the third room in {SLOWEST:,} hands"
    yield row("level 2", len(weak), measure, judged(result, 2 * len(there) > len(weak)), "most")

    for player in MINDLESS:
        passed = sum(_passes_two_rooms(player, SEED + n) for n in range(CAREERS[player]))
        result = judged(str(passed), passed < 0.05 * CAREERS[player])
        measure = f"beat the second boss in {SLOWEST:,} hands"
        yield row(player, CAREERS[player], measure, result, "under 5%")


def real_careers(_jobs: int) -> Iterator[str]:
    yield "## Real careers\n"
    yield "Level 4 again, with the coach grading the hands and the Pro as the last boss.\n"
    yield heading("career", "hands to finish", "stars", "stakes", *(s.id for s in road().stops))
    for number in range(1, REAL_CAREERS + 1):
        play = partial(travel, GOOD, SEED - number, real_coach, _is_finished, GIVE_UP)
        journey = kept(f"real career {number}", play)
        career, by_room = journey.career, (journey.hands_in[stop.id] for stop in road().stops)
        length = _hands(career.finished_in or GIVE_UP + 1)
        yield row(number, length, career.stars, career.times_staked, *by_room)


def _is_finished(career: Career) -> bool:
    return career.finished_in > 0


def _hands(count: float) -> str:
    return f"over {GIVE_UP:,}" if count > GIVE_UP else f"{count:,.0f}"


def _measured(player: str, stop: Stop) -> list[GradedHand]:
    measure = partial(measured_hands, player, stop, MEASURED[player], SEED - 100)
    return kept(f"grades of {player} at {stop.id}", measure)


def _journeys(player: str, is_there: Callable[[Career], object], most: int) -> list[Journey]:
    return [_journey(player, SEED + number, is_there, most) for number in range(CAREERS[player])]


def _journey(player: str, seed: int, is_there: Callable[[Career], object], most: int) -> Journey:
    grades: dict[str, Iterator[GradedHand]] = {}

    def coach(stop: Stop, _: object) -> GradedHand:
        if stop.id not in grades:
            grades[stop.id] = draws(_measured(player, stop), seed, stop)
        return next(grades[stop.id])

    return kept(f"career {seed} of {player}", partial(travel, player, seed, coach, is_there, most))


def _passes_two_rooms(player: str, seed: int) -> bool:
    left, (first, second, *_) = SLOWEST, road().stops
    for stop in first, second:
        needed = hands_to_skill_star(stop, draws(_measured(player, stop), seed, stop), left)
        if needed is None:
            return False
        left -= needed

    def is_past(career: Career) -> bool:
        return career.has_star(second.id, Star.BOSS)

    return is_past(_journey(player, seed, is_past, SLOWEST).career)
