"""How a night went: the money, the goals, and one thing done well before one thing to mend."""

from dataclasses import dataclass

from game.cards.card import parse_cards, rank_of
from game.cards.names import rank_sign
from game.career import bankroll, goals
from game.career.goals import GoalProgress
from game.career.plays import Feat
from game.career.road import Star, Stop, road
from game.career.state import Career, Highlight, Night
from game.storage.mistakes import Mistake
from game.study.coach.habit import HABITS, Habit
from game.study.coach.wording import correction

_PRAISE = {
    Feat.VALUE_BET: "you bet {cards}, a worse hand paid you, and you won {amount}",
    Feat.GOOD_CALL: "you called with {cards} at the right price, and won {amount}",
    Feat.TOOK_THE_POT: "you played {cards} boldly, and won {amount} without a showdown",
    Feat.UNLUCKY: "you played {cards} well and lost. Play it the same way next time",
    Feat.GOOD_FOLD: "you let {cards} go in time, though you had chips in the pot",
    Feat.PATIENCE: "you folded {cards}. Waiting for better is most of the game",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class NightSummary:
    night: Night  # the money: what was paid and taken home, the net, the place
    stop: Stop
    purses: int  # of the stars won tonight
    bankroll: int
    goals: dict[Star, GoalProgress]
    done_well: str  # this, the next and the goals may change while hands wait for the coach
    to_mend: str
    boss_says: str  # after a match
    advice: str  # on stopping; mostly there is none


def summary_of(career: Career) -> NightSummary:
    """Of the latest night."""
    night = career.night
    assert night
    stop, waiting = road().stop(night.stop), len(career.unreviewed)
    boss_says = stop.boss.beaten if night.place == 1 else stop.boss.gloat
    return NightSummary(
        night=night,
        stop=stop,
        purses=sum(map(stop.purse, night.stars)),
        bankroll=career.worth,
        goals=goals.goals_at(career, stop),
        done_well=_praise(night.best) if night.best else _other_praise(night, waiting),
        to_mend=_mending(night.worst) if night.worst else _nothing_to_mend(night, waiting),
        boss_says=boss_says if night.is_match and night.is_over else "",
        advice=bankroll.reason_to_stop(career),
    )


def _ranks(cards: str) -> str:
    """Such as A-Q."""
    return "-".join(map(rank_sign, sorted(map(rank_of, parse_cards(cards)), reverse=True)))


def _praise(best: Highlight) -> str:
    cards, amount = _ranks(best.cards), f"${abs(best.net):,}"
    return f"In hand {best.number} {_PRAISE[best.feat].format(cards=cards, amount=amount)}."


def _other_praise(night: Night, waiting: int) -> str:
    if waiting:
        return "The coach is still going over your hands."
    is_early = night.hands < road().stop(night.stop).tables[night.table].night_hands
    if night.was_given_up or (is_early and night.chips):
        return "You chose when to get up, which many players never learn."
    return "You saw it through, and every hand is in the history to learn from."


def _mending(worst: Mistake) -> str:
    _, cure = HABITS[Habit(worst.habit)]
    slip = correction(worst)
    return f"With {_ranks(worst.cards)}, {slip[0].lower()}{slip[1:]}. {cure}"


def _nothing_to_mend(night: Night, waiting: int) -> str:
    if waiting:
        return "Nothing so far."
    return "Nothing: the coach found no mistake." if night.hands else "Nothing: no hand was dealt."
