"""A set of spots at the table. Each answer shows every action's frequency and EV."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from random import Random

from game.cards.card import cards_text
from game.formats.record import HandRecord
from game.jobs import Job, Progress
from game.rng import Rng, fresh_seed
from game.rules.moves import PlayerAction
from game.strategy.action_values import ActionValue
from game.study.coach.explanation import GRADE_HEADLINES
from game.study.coach.reasons import reason_for
from game.study.coach.verdict import Verdict
from game.study.coach.wording import play_name
from game.study.spots.dealing import SpotDealer, TrainingSpot
from game.study.spots.practice import SET_LENGTH, SetScore, SpotPractice, dealt_again
from game.study.spots.queue import SpotQueue
from game.study.spots.telling import story_so_far, where_you_are
from game.study.spots.topics import SPOT_SETS, SpotTopic
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Child, Node, Row
from game.ui.pending import PATIENCE
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.coach.talk import CoachTalk
from game.ui.scenes.spots.result import SetResult, grade_colour
from game.ui.scenes.spots.table import SpotTable, note_plate, waiting_note
from game.ui.table.action_bar import Guard
from game.ui.table.frame import Notice, corner
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.labels import Heading
from game.ui.widgets.mixes import action_colours
from game.ui.widgets.pictures import Drawing
from game.wording import signed_figure

_note = partial(note_plate, grow=1.3)


@dataclass(frozen=True, slots=True)
class SpotCourse:
    """What a drill deals, each time that it is begun."""

    key: str
    title: str
    spots: Callable[[Progress], Iterator[TrainingSpot]]
    length: int = SET_LENGTH

    @classmethod
    def of(
        cls, app: App, key: str, title: str, source: tuple[SpotTopic, ...] | HandRecord
    ) -> "SpotCourse":
        def spots(progress: Progress) -> Iterator[TrainingSpot]:
            rates = SpotPractice(app.database).log.miss_rates()
            yield from SpotDealer(source, Rng(fresh_seed()), miss_rates=rates).spots(progress)

        return cls(key, title, spots)


def drill_set(app: App, key: str) -> Scene:
    chosen = SPOT_SETS[key]
    return SpotDrill(app, SpotCourse.of(app, key, chosen.title, chosen.topics))


def drill_topics(app: App, title: str, topics: tuple[SpotTopic, ...]) -> Scene:
    return SpotDrill(app, SpotCourse.of(app, "leak", title, topics))


def drill_line(app: App, line: HandRecord) -> Scene:
    return SpotDrill(app, SpotCourse.of(app, "line", "This spot", line))


def drill_misses(app: App) -> Scene:
    due = SpotPractice(app.database).due()[:SET_LENGTH]
    return SpotDrill(
        app, SpotCourse("misses", "Your misses", partial(dealt_again, due, Random()), len(due))
    )


class SpotDrill(SpotTable):
    back_label = "Leave"
    key_words = dict.fromkeys(DIGITS, "Bet or raise that size")

    def __init__(self, app: App, course: SpotCourse) -> None:
        super().__init__(app)
        self.course, self.score = course, SetScore()
        self._practice, self._queue = SpotPractice(app.database), SpotQueue(course.spots)
        self._guard = Guard(self)
        self._grading: Job[tuple[Verdict, str]] | None = None
        self._verdict: Verdict | None = None
        self._reason, self._answered_at = "", 0.0

    @classmethod
    def sample(cls, app: App) -> Scene:
        return drill_set(app, "opens")

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        self._queue.update()
        if self.spot is None and (spot := self._queue.take()):
            self.show(spot)
            self._guard.buttons_changed()
            return True
        if self.spot is None and self._queue.is_spent:  # dealing failed, and a message has said why
            self.back()
        if not (grading := self._grading):
            return False
        if grading.done:
            self._grading = None
            self._take(*grading.result())
        return True

    def on_close(self) -> None:
        self._queue.close()

    def _answer(self, answer: PlayerAction) -> None:
        """Leaving does not stop this job, so an answer that was given is always stored."""
        spot, key = self.spot, self.course.key
        if not (spot and self._guard.is_open) or self._grading:
            return

        def grade(_progress: Progress) -> tuple[Verdict, str]:
            verdict = spot.graded(answer)
            self._practice.record(key, spot, verdict)
            return verdict, reason_for(verdict.analysis, spot.record.names, answer)

        self._queue.answered()
        self._grading, self._answered_at = Job(grade), self.now
        self.show_answer(spot.record.hand, answer)

    def _take(self, verdict: Verdict, reason: str) -> None:
        assert self.spot
        self._verdict, self._reason, self.score = (
            verdict,
            reason,
            self.score.plus(self.spot, verdict),
        )
        self._guard.buttons_changed()
        self.app.audio.play(Sound.WRONG if verdict.is_flagged else Sound.RIGHT)
        if self._is_finished and self.course.key in SPOT_SETS:
            self._practice.log.add_set(self.course.key, date.today(), self.score.ev_lost)

    @property
    def _is_finished(self) -> bool:
        return len(self.score.answered) >= self.course.length

    def _go_on(self) -> None:
        if not self._is_finished:
            self.spot = self._verdict = None
            self.advance(0)
            return
        app, course = self.app, self.course
        again = None if course.key == "misses" else lambda: app.replace(SpotDrill(app, course))
        app.replace(SetResult(app, course.key, course.title, self.score, again))

    # What is on it

    @property
    def title(self) -> str:
        return self.course.title

    def status(self) -> str:
        number = len(self.score.answered) + (self._verdict is None)
        return f"Spot {number} of {self.course.length}"

    def notice(self) -> Notice:
        return Notice("EV lost", f"{self.score.ev_lost:.2f} bb")

    def controls(self) -> Node:
        spot = self.spot
        if spot is None or (self._grading and self.now > self._answered_at + PATIENCE):
            words = self.dealing if spot is None else "The coach is looking closer"
            return waiting_note(words)
        if self._verdict:
            return self._judged(self._verdict)
        record = spot.record
        told = _note(
            Heading(
                where_you_are(spot.view, record.names, record.facts.paid_places),
                TextSize.BODY,
                theme.BRASS,
            ),
            story_so_far(spot.view, record.names),
        )
        return Row(told, self.answer_buttons(self._answer), gap=Gap.S, wrap=True)

    def _judged(self, verdict: Verdict) -> Node:
        assert verdict.grade
        headline = GRADE_HEADLINES[verdict.grade]
        if verdict.cost >= 0.005:
            headline += f" · {verdict.cost:.2f} bb lost"
        said = _note(Heading(headline, TextSize.BODY, grade_colour(verdict)), self._reason)
        tiles = (
            Drawing(partial(_draw_worth, verdict, value), width=118, grow=self.is_upright)
            for value in verdict.analysis.actions
        )
        label = "Result" if self._is_finished else "Next"
        go_on = Button(
            label, self._guard.around(self._go_on), action=Action.NEXT_SPOT, default=True, height=76
        )
        return Row(said, Row(*tiles, go_on, gap=6, height=76), gap=Gap.S, wrap=True)

    def over_the_felt(self) -> Iterable[Child]:
        spot, verdict = self.spot, self._verdict
        if spot and verdict:
            talk = partial(CoachTalk, self.app, lambda _: iter([{0: verdict}]), spot.record.names)
            look = partial(self.app.open, Route.STRATEGY_AT, spot.view, spot.record.facts)
            yield corner(
                "end",
                "end",
                Link("Coach", lambda: self.app.push(talk()), action=Action.COACH),
                Link("Strategy", look, action=Action.STRATEGY),
            )

    def report(self) -> dict[str, object]:
        spot, verdict = self.spot, self._verdict
        return {
            "cards": spot and cards_text(spot.view.down_cards + spot.view.board),
            "answered": len(self.score.answered),
            "asking": bool(self.spot and not (verdict or self._grading)),
            "ready": self._guard.is_open,
            "grade": verdict and verdict.grade,
            "ev_lost": self.score.ev_lost,
        }


def _draw_worth(verdict: Verdict, value: ActionValue, canvas: Canvas, box: Box) -> None:
    """An action, how often to take it, and its EV. The one that was taken is framed."""
    analysis, view, answer = verdict.analysis, verdict.view, value.action
    is_taken = verdict.taken is not None and value == analysis.value_of(verdict.taken)
    edge = grade_colour(verdict) if is_taken else theme.TRACK
    canvas.plate(box, theme.WELL, 10, border=edge, border_width=2.5 if is_taken else 1.25)
    name, figures, bar = box.inset(Gap.S, 7).rows(20, None, 7, gap=1)
    canvas.text(play_name(view, answer), name, TextSize.SMALL, theme.CREAM, Face.BOLD, "centre")
    often, worth = figures.columns(None, None, gap=Gap.XS)
    lit = theme.PALE_GOLD if value == analysis.best else theme.MUTED
    canvas.heading(f"{value.frequency:.0%}", often, TextSize.HEADING, lit)
    ev = value.ev / view.setup.big_blind
    canvas.text(
        signed_figure(ev, 2 if abs(ev) < 10 else 1), worth, TextSize.SMALL, lit, Face.BOLD, "right"
    )
    canvas.meter(
        bar, value.frequency, action_colours([each.action for each in analysis.actions])[answer], 3
    )
