"""Keeping what the answers show: each as it is given, and the misses on the spaced schedule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from game.cards.card import cards_text
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.phh.writing import hand_as_phh
from game.jobs import Progress
from game.storage.database import Database
from game.storage.spots import MissedSpot, SpotAnswer, SpotLog
from game.study.coach.drills import rating_of, with_suits_changed
from game.study.coach.verdict import Verdict
from game.study.coach.wording import play_code
from game.study.drills.memory import rescheduled
from game.study.spots.dealing import TrainingSpot
from game.study.spots.lines import actors_view, holding, line_to

SET_LENGTH = 12


class SpotPractice:
    def __init__(self, database: Database, today: Callable[[], date] = date.today) -> None:
        self.log, self._today = SpotLog(database), today

    def record(self, set_key: str, spot: TrainingSpot, verdict: Verdict | None) -> None:
        """No verdict means that the time ran out, which is a miss."""
        today, view = self._today(), spot.view
        is_missed = verdict is None or verdict.is_flagged
        answer = SpotAnswer(
            day=today,
            set_key=set_key,
            street=view.street,
            is_facing=spot.decision.options.to_call > 0,
            kind=spot.kind,
            cards=cards_text(view.down_cards),
            given=play_code(view, verdict.taken) if verdict and verdict.taken else None,
            is_missed=is_missed,
            cost=verdict.cost if verdict else 0,
        )
        miss = None
        if is_missed or spot.miss is not None:
            before = None if spot.miss is None else self.log.schedule_of(spot.miss)
            record = spot.record
            phh = hand_as_phh(record.hand, list(record.names.values()))
            schedule = rescheduled(rating_of(verdict), before, today)
            miss = MissedSpot(spot.miss, phh, record.facts.prizes, schedule)
        self.log.add_answer(answer, miss)

    def due(self) -> list[MissedSpot]:
        return self.log.due(self._today())


def dealt_again(
    misses: Sequence[MissedSpot], rng: Random, progress: Progress
) -> Iterator[TrainingSpot]:
    """With every suit changed."""
    for miss in misses:
        view = actors_view(replay(fields_in(miss.phh)).record)
        record = holding(line_to(view, miss.prizes), view.down_cards)
        yield TrainingSpot.of(with_suits_changed(record, rng), progress, miss.id)


@dataclass(frozen=True, slots=True)
class SetScore:
    """A set's answers so far. It is scored in EV lost, so less is better."""

    answered: tuple[tuple[TrainingSpot, Verdict], ...] = ()

    def plus(self, spot: TrainingSpot, verdict: Verdict) -> "SetScore":
        return replace(self, answered=(*self.answered, (spot, verdict)))

    @property
    def verdicts(self) -> list[Verdict]:
        return [verdict for _, verdict in self.answered]

    @property
    def ev_lost(self) -> float:
        """In big blinds."""
        return sum(verdict.cost for verdict in self.verdicts)

    @property
    def misses(self) -> int:
        return sum(verdict.is_flagged for verdict in self.verdicts)
