"""Stars, ranks, and what opens what.

Only the boss's star opens the next room, and a boss plays only those who have the room's star for
skill. So luck alone opens nothing: the star for a result brings a purse and a rank.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.career.plays import SHORT_STACK, Feat, SkillPlay
from game.career.road import Measure, Rank, Star, Stop, road
from game.career.state import (
    CAREER_VERSION,
    Accounts,
    Career,
    CareerNews,
    Highlight,
    NewsKind,
    PlayedHand,
    StopRecord,
)
from game.storage.mistakes import Mistake

_PLAYS_IN_WORDS = {
    SkillPlay.ENTERED: "call or raise before the flop",
    SkillPlay.FACED_A_BET: "face a bet after the flop",
    SkillPlay.BET: "bet or raise after the flop",
    SkillPlay.PLAYED_ON: "act after the first round",
    SkillPlay.SHORT_STACK: f"enter with {SHORT_STACK} big blinds or less",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class GoalProgress:
    stop: Stop
    star: Star
    text: str
    note: str  # such as "3 of 8", "Best $340" or "Done"
    fraction: float
    purse: int
    is_done: bool
    is_locked: bool = False


@dataclass(frozen=True, slots=True)
class NextGoal:
    stop: Stop  # where to play for it
    text: str
    star: Star | None  # None when it is a bankroll that is wanted, or nothing


def new_career(name: str, face: str, seed: int) -> Career:
    start = road().start
    return Career(
        version=CAREER_VERSION,
        name=name,
        face=face,
        seed=seed,
        bankroll=start,
        accounts=Accounts(start),
        stops={road().stops[0].id: StopRecord()},
    )


# How things stand


def open_stops(career: Career) -> list[Stop]:
    return [stop for stop in road().stops if stop.id in career.stops]


def current_stop(career: Career) -> Stop:
    """Where a night is in progress, or else the furthest room that is open."""
    night = career.night
    return road().stop(night.stop) if night and not night.is_over else open_stops(career)[-1]


def career_rank(career: Career) -> Rank:
    return [rank for rank in road().ranks if rank.stars <= career.stars][-1]


def why_closed(career: Career, stop: Stop) -> str:
    """Such as "Beat Tex"; nothing for a room that is open."""
    if stop.id in career.stops:
        return ""
    before = road().stops[stop.number - 2]
    if not career.has_star(before.id, Star.BOSS):
        return f"Beat {before.boss.name}"
    return f"Needs ${stop.bankroll:,}"


def goals_at(career: Career, stop: Stop) -> dict[Star, GoalProgress]:
    record = career.stops.get(stop.id, StopRecord())
    is_locked = Star.SKILL not in record.stars
    standings = {
        Star.RESULT: _result_standing(career, stop, record),
        Star.SKILL: (
            _worded(stop.skill.text, stop.skill.target),
            f"{record.skill} of {stop.skill.target}",
            record.skill / stop.skill.target,
        ),
        Star.BOSS: (
            f"Beat {stop.boss.called} heads-up",
            "Needs the star for skill, above" if is_locked else "Ready when you are",
            0,
        ),
    }
    return {
        star: GoalProgress(
            stop=stop,
            star=star,
            text=text,
            note="Done" if star in record.stars else note,
            fraction=1 if star in record.stars else min(1, fraction),
            purse=stop.purse(star),
            is_done=star in record.stars,
            is_locked=is_locked and star is Star.BOSS,
        )
        for star, (text, note, fraction) in standings.items()
    }


def skill_rule(stop: Stop) -> str:
    """How the count goes, in a sentence or two."""
    goal = stop.skill
    cost = "starts it again" if goal.setback >= goal.target else f"takes {goal.setback} back"
    play = _PLAYS_IN_WORDS[goal.play]
    return f"A hand counts if you {play} and the coach finds no fault. A costly mistake {cost}."


def next_goal(career: Career) -> NextGoal:
    """What opens the road comes first, and then the stars that were left behind."""
    *_, furthest = stops = open_stops(career)
    for star in (Star.SKILL, Star.BOSS):
        if not career.has_star(furthest.id, star):
            return NextGoal(furthest, goals_at(career, furthest)[star].text, star)
    if ahead := road().after(furthest):
        return NextGoal(furthest, f"Build your bankroll to ${ahead.bankroll:,}", None)
    for stop in stops:
        if not (goal := goals_at(career, stop)[Star.RESULT]).is_done:
            return NextGoal(stop, goal.text, Star.RESULT)
    return NextGoal(furthest, "Every star is yours. Play for the joy of it", None)


def _result_standing(career: Career, stop: Stop, record: StopRecord) -> tuple[str, str, float]:
    goal, night = stop.result, career.night
    text, best = _worded(goal.text, goal.target), record.result
    if goal.measure in (Measure.POTS_WON, Measure.CASHES):
        return text, f"{best} of {goal.target}", best / goal.target
    is_here = night and night.stop == stop.id and night.in_play
    if night and is_here and goal.measure is Measure.NIGHT_AHEAD:
        ahead = max(0, night.net)
        note = "Leave now, and it is yours" if ahead >= goal.target else f"${ahead:,} tonight"
        return text, note, ahead / goal.target
    return text, f"Best ${best:,}", best / goal.target


def _worded(text: str, target: int) -> str:
    return text.replace("{target}", f"{target:,}")


# Earning them


def count_result(career: Career, stop: Stop, measure: Measure, amount: int) -> None:
    if stop.result.measure is measure:
        record = career.stops[stop.id]
        adds_up = measure in (Measure.POTS_WON, Measure.CASHES)
        record.result = record.result + amount if adds_up else max(record.result, amount)
        if record.result >= stop.result.target:
            award_star(career, stop, Star.RESULT)


def count_review(career: Career, hand: PlayedHand, mistakes: Sequence[Mistake]) -> None:
    """The coach has been over a hand."""
    night = career.night
    if night and night.number == hand.night:
        found = [night.worst, *mistakes] if night.worst else mistakes
        night.worst = max(found, key=lambda mistake: mistake.cost, default=None)
        if hand.highlight and not mistakes:
            night.best = min(night.best or hand.highlight, hand.highlight, key=_plainness)
    count_skill(career, hand, [mistake.cost for mistake in mistakes])


def count_skill(career: Career, hand: PlayedHand, costs: Sequence[float]) -> None:
    """Given what each of the hand's mistakes cost, in big blinds."""
    stop, record, night = road().stop(hand.stop), career.stops[hand.stop], career.night
    is_slip = bool(costs) and sum(costs) >= stop.skill.slip
    if night and night.number == hand.night:
        night.slips += is_slip
    if not hand.is_for_goal or Star.SKILL in record.stars:
        return
    if is_slip:
        record.skill = max(0, record.skill - stop.skill.setback)
    elif hand.has_the_play and not costs:
        record.skill += 1
    if record.skill >= stop.skill.target:
        award_star(career, stop, Star.SKILL)
        open_the_road(career)


def award_star(career: Career, stop: Stop, star: Star) -> None:
    if career.has_star(stop.id, star):
        return
    rank = career_rank(career)
    career.stops[stop.id].stars.append(star)
    career.bankroll += stop.purse(star)
    career.accounts.prizes += stop.purse(star)
    if career.night and career.night.stop == stop.id:
        career.night.stars.append(star)
    career.news.append(CareerNews(NewsKind.STAR, stop.id, star.value))
    if career_rank(career) != rank:
        career.news.append(CareerNews(NewsKind.RANK, career_rank(career).name))
    if len(career.stops[stop.id].stars) == len(Star) and stop.gift not in career.items:
        career.items.append(stop.gift)
        career.news.append(CareerNews(NewsKind.GIFT, stop.gift))
    if star is Star.BOSS and not road().after(stop):
        career.finished_in = career.hands
        career.news.append(CareerNews(NewsKind.CHAMPION))


def open_the_road(career: Career) -> None:
    """A room that has opened stays open, whatever becomes of the bankroll."""
    furthest = open_stops(career)[-1]
    ahead = road().after(furthest)
    if ahead and career.has_star(furthest.id, Star.BOSS) and career.worth >= ahead.bankroll:
        career.stops[ahead.id] = StopRecord()
        career.news.append(CareerNews(NewsKind.ROOM, ahead.id))


def _plainness(highlight: Highlight) -> tuple[int, int]:
    return list(Feat).index(highlight.feat), -abs(highlight.net)
