"""A computer player on the road: whole careers by the game's own rules, with nothing stored."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import count, islice
from typing import NamedTuple

from game.career import bankroll, goals, nights
from game.career.nights import YOU
from game.career.plays import SkillPlay, plays_in
from game.career.road import BOSS_TABLE, Measure, Star, Stop, road
from game.career.state import Career, PlayedHand, StopRecord
from game.jobs import Progress
from game.players.lineup import player_named, player_with
from game.players.temperament import LEVELS, Temperament
from game.rng import Rng
from game.room.dealer import Dealer
from game.room.hand_record import record_of
from game.room.modes import mode_of
from game.room.state import Room
from game.study.coach.review import review


class GradedHand(NamedTuple):
    plays: set[SkillPlay]
    costs: list[float]  # of its mistakes, in big blinds


Coach = Callable[[Stop, Dealer], GradedHand]


@dataclass
class Journey:
    career: Career
    hands_in: Counter[str] = field(default_factory=Counter)  # by room
    opened_after: dict[str, int] = field(default_factory=dict)  # hands


def real_coach(_: Stop, dealer: Dealer) -> GradedHand:
    habits = {seat: player.habits for seat, player in dealer.room.seated.items()}
    verdicts = review(record_of(dealer), Progress(), habits).values()
    return GradedHand(plays_in(dealer.hand, YOU), [v.cost for v in verdicts if v.is_flagged])


def measured_hands(player: str, stop: Stop, hands: int, seed: int) -> list[GradedHand]:
    """So many at the room's main table, as the real coach grades them."""
    career = goals.new_career("You", "", seed)

    def graded() -> Iterator[GradedHand]:
        while True:
            career.stops = {each.id: StopRecord() for each in road().stops}
            career.bankroll = 10 * stop.main_table.buy_in.default
            for hand in _night(career, stop, stop.main_key, player, real_coach):
                career.stops[stop.id].skill = 0  # or the star would end the grading
                assert hand
                yield hand

    return list(islice(graded(), hands))


def draws(measured: Sequence[GradedHand], seed: int, stop: Stop) -> Iterator[GradedHand]:
    """The grades that stand in for the coach's, one for each hand at a room's main table."""
    rng = Rng(seed).child("grades", stop.id).generator()
    return (rng.choice(measured) for _ in count())


def hands_to_skill_star(stop: Stop, grades: Iterator[GradedHand], most: int) -> int | None:
    """It takes no cards to tell, since the grades are drawn without them."""
    career = goals.new_career("You", "", 0)
    career.stops = {each.id: StopRecord() for each in road().stops}
    for number, grade in enumerate(islice(grades, most), 1):
        _count(career, stop, grade)
        if career.has_star(stop.id, Star.SKILL):
            return number
    return None


def travel(
    player: str, seed: int, coach: Coach, is_there: Callable[[Career], object], most: int
) -> Journey:
    """Until the career is there, or has played the most hands."""
    journey = Journey(career := goals.new_career("You", "", seed))
    while not is_there(career) and career.hands < most:
        if bankroll.stake_on_offer(career):
            bankroll.take_stake(career)
        stop, table = _next_seat(career)
        for _ in _night(career, stop, table, player, coach):
            journey.hands_in[stop.id] += 1
            if career.hands == most:
                break
        journey.opened_after = dict.fromkeys(career.stops, career.hands) | journey.opened_after
        assert career.worth == career.accounts.balance
    return journey


def _next_seat(career: Career) -> tuple[Stop, str]:
    """An unbeaten boss if one will play, and else the furthest main table that it can afford."""
    stops = goals.open_stops(career)
    seats = [(stop, stop.main_key) for stop in reversed(stops)]
    if not career.has_star(stops[-1].id, Star.BOSS):
        seats.insert(0, (stops[-1], BOSS_TABLE))
    return next(seat for seat in seats if not nights.why_no_seat(career, *seat))


def _night(
    career: Career, stop: Stop, table: str, player: str, coach: Coach
) -> Iterator[GradedHand | None]:
    """Gives each hand's grade, once it is booked. With the star for skill won, none is needed."""
    room, you = nights.begin_night(career, stop, table), player_named(player)
    mode = mode_of(room.table)
    while not room.is_over:
        if _has_the_result(career, stop):
            nights.walk_away(room)
        elif mode.short_humans(room):
            chips = 0 if bankroll.reason_to_stop(career) else nights.top_up(career, room)
            if chips:
                mode.sell_chips(room, YOU, chips)
            else:
                nights.walk_away(room)
        else:
            dealer = Dealer(room)
            while options := dealer.hand.options:
                seat = options.seat
                actor = you if seat == YOU else player_with(_stand_in(room[seat].plays_as, coach))
                dealer.act(actor.decide(dealer.decision_point(seat)))
            grade = None if career.has_star(stop.id, Star.SKILL) else coach(stop, dealer)
            _book(career, stop, dealer, grade)
            yield grade
            continue
        nights.book_chips(career, room)


def _book(career: Career, stop: Stop, dealer: Dealer, grade: GradedHand | None) -> None:
    room = dealer.room
    before: Room = copy(room)
    before.chairs = list(room.chairs)
    dealer.settle()
    nights.book_hand(career, dealer.hand, before, [*nights.move_on(room, dealer.hand)])
    nights.book_chips(career, room)
    if grade:
        _count(career, stop, grade)


def _count(career: Career, stop: Stop, grade: GradedHand) -> None:
    hand = PlayedHand(
        night=career.night.number if career.night else 0,
        stop=stop.id,
        is_for_goal=True,
        has_the_play=stop.skill.play in grade.plays,
        highlight=None,
    )
    goals.count_skill(career, hand, grade.costs)


def _has_the_result(career: Career, stop: Stop) -> bool:
    """It gets up as soon as that wins a star."""
    goal = goals.goals_at(career, stop)[Star.RESULT]
    return stop.result.measure is Measure.NIGHT_AHEAD and goal.fraction == 1 and not goal.is_done


def _stand_in(temperament: Temperament, coach: Coach) -> Temperament:
    """The Pro is slow, so it plays only where the coach is real too."""
    return (
        Temperament(LEVELS[-1]) if temperament.is_pro and coach is not real_coach else temperament
    )
