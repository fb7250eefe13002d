"""How a drill went: accuracy, speed, the misses and the best scores."""

from collections.abc import Callable
from functools import partial

from game.cards.group_file import shipped_groups
from game.storage.drills import Score
from game.study.drills.drill import Drill, DrillReply, Mode
from game.study.drills.trainer import HIGH_SCORES, Trainer
from game.study.medals import Medal, next_medal
from game.study.trophies import award_for_drill
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art import emblems, tokens
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import progress
from game.ui.drawing.theme import Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Anchor, Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.history.trophies import announce_trophies
from game.ui.scenes.trainer.modes import MODES, play_name, right_answer_name
from game.ui.scenes.trainer.progress import ProgressScene
from game.ui.scenes.trainer.scoreboard import draw_sparks
from game.ui.widgets.buttons import Button
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.hand_grid import key_colour, lettering_on
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel, Plate, tile
from game.ui.widgets.pictures import CardRow, Drawing
from game.wording import percent_of

FLOURISH_SECONDS = 1.1
DEAF_SECONDS = 0.6  # an Enter meant for the last question must not skip the result
_MISS_GRIDS = ((4, 1, 130), (5, 2, 80), (6, 3, 60), (7, 4, 42))  # across, down, a card's height
_BANNER = 88
_SCORES_WIDTH = 340
_BUTTONS_WIDTH = 760


class ResultScene(Page):
    title = "Trainer"

    def __init__(
        self,
        app: App,
        trainer: Trainer,
        drill: Drill,
        score: Score | None,
        again: Callable[[], Scene],
    ) -> None:
        super().__init__(app)
        self.trainer, self.drill, self.score, self.again = trainer, drill, score, again
        self.subtitle = f"{MODES[drill.mode].name}  ·  Result"
        self.best = trainer.high_scores(drill.mode)
        self.misses = [reply for reply in drill.first_pass if not reply.is_right]
        self.is_best = score is not None and score.score > 0 and self.best[0] == score
        self._needed = trainer.medal_scores(drill.mode)
        self.medal = Medal.earned(drill.record_score, self._needed) if self._needed else Medal.NONE
        app.audio.play(Sound.TROPHY if self.medal else Sound.WIN_BIG if self.is_best else Sound.POT)
        award_for_drill(app.database, drill, trainer.streak_of_days())
        announce_trophies(self)

    @classmethod
    def sample(cls, app: App) -> Scene:
        trainer = Trainer(app.database, shipped_groups())
        return cls(app, trainer, trainer.start(Mode.DECK), None, lambda: cls.sample(app))

    @property
    def _headline(self) -> str:
        if self.medal:
            return f"{self.medal.name.capitalize()} medal!"
        if self.drill.mode is Mode.PATH:
            return "No medal yet"
        if self.drill.mode is not Mode.SPRINT and self.drill.record_score == self.drill.length:
            return "Perfect!"
        if self.is_best:
            return "Your best yet!"
        return "Time!" if self.drill.mode is Mode.SPRINT else "All put right"

    def body(self) -> Node:
        button, of_groups = (
            partial(Button, size=TextSize.HEADING),
            self.drill.mode is not Mode.RANGE,
        )
        on_the_path = self.drill.mode is Mode.PATH
        back = button("The path" if on_the_path else "Other drills", self.back, action=Action.BACK)
        again = partial(button, "Play again", lambda: self.app.replace(self.again()))
        first, second = back, again(default=True)
        if on_the_path and self.medal:
            first, second = (
                again(action=Action.PLAY_AGAIN),
                button("Go on", self.back, default=True),
            )
        buttons = Grid(
            first,
            second,
            button("Progress", self._show_progress, action=Action.PROGRESS, enabled=of_groups),
            across=3,
            width=_BUTTONS_WIDTH,
        )
        return Column(
            Drawing(self._draw_banner, id="banner", height=_BANNER),
            self._tiles(),
            Row(self._misses(), self._high_scores(), wrap=True, height=0, grow=1),
            Anchor(buttons),
        )

    @property
    def _flourish(self) -> float:
        return progress(self.now, 0, FLOURISH_SECONDS)

    def _draw_banner(self, canvas: Canvas, box: Box) -> None:
        taken = canvas.lettering(self._headline, box, 64, theme.BRASS)
        if self.medal or self.is_best:
            prize = partial(emblems.medal, self.medal) if self.medal else tokens.trophy
            for x in (taken.left - 60, taken.right + 60):
                canvas.blit(prize(canvas.px(76)), (x, box.centery))

    def draw_over(self, canvas: Canvas) -> None:
        if (self.medal or self.is_best) and not self.app.settings.display.reduce_motion:
            draw_sparks(canvas, self.box_of("banner").center, self._flourish, reach=380)

    def _tiles(self) -> Node:
        drill, asked = self.drill, len(self.drill.first_pass)
        right = asked - len(self.misses)
        seconds = "–" if drill.median_seconds is None else f"{drill.median_seconds:.1f}"
        if drill.mode is Mode.SPRINT:
            points = CountingFigure(
                "points", drill.points, colour=theme.BRASS, start=0, seconds=FLOURISH_SECONDS
            )
            score, unit = tile("Points", points, f"best streak {drill.best_streak}"), "points"
        else:
            overall, unit = percent_of(drill.right_count, len(drill.replies)), "right, unaided"
            score = tile("Score", overall, f"of all {len(drill.replies)} answers")
        accuracy = CountingFigure("accuracy", right, lambda n: percent_of(n, asked), start=0)
        return Grid(
            tile("Accuracy", accuracy, f"{right} of {asked} at first sight"),
            tile("Median answer", seconds, "seconds"),
            score,
            tile("Your best", f"{self.best[0].score:,}" if self.best else "–", unit),
            across=4,
            wrap=True,
        )

    def _misses(self) -> Node:
        across, down, height = next(
            (grid for grid in _MISS_GRIDS if grid[0] * grid[1] >= len(self.misses)), _MISS_GRIDS[-1]
        )
        shown = self.misses[: across * down]
        more = f", the first {len(shown)} of {len(self.misses)}" * (len(shown) < len(self.misses))
        cells = (_miss(reply, height, with_reply=down <= 2) for reply in shown)
        inside: Node = Heading("Not one.", TextSize.TITLE, theme.GOOD, align="centre", grow=1)
        if shown:
            inside = Grid(*cells, across=min(across, len(shown)), gap=Gap.XS, grow=1)
        return Panel(Caption(f"Misses{more}"), inside, pad=(Gap.L, Gap.M), gap=Gap.XS, grow=1)

    def _high_scores(self) -> Node:
        rows = map(self._high_score, range(HIGH_SCORES))
        rule = "Only answers at first sight count here, with the groups shut."
        goal = self._needed and next_medal(self.drill.record_score, self._needed)
        head = Row(Caption("High scores", grow=1), bool(goal) and Label(goal or "", TextSize.SMALL))
        parts = head, *rows, Paragraph(rule, TextSize.CAPTION)
        return Panel(*parts, pad=(Gap.L, Gap.M), gap=Gap.S, width=_SCORES_WIDTH)

    def _high_score(self, place: int) -> Node:
        score = self.best[place] if place < len(self.best) else None
        ours = score is not None and score == self.score
        cells: list[Node] = [Text("Still to be set", TextSize.SMALL, theme.FAINT)]
        if score:
            cells = [
                Heading(f"{score.score:,}", colour=theme.BRASS if ours else theme.CREAM, grow=1),
                Text(f"{score.median_seconds:.1f} s", TextSize.SMALL, theme.MUTED, grow=1),
                Text(
                    f"{score.day.day} {score.day:%b}",
                    TextSize.SMALL,
                    theme.MUTED,
                    align="right",
                    grow=1,
                ),
            ]
        row = Row(Heading(str(place + 1), TextSize.BODY, theme.FAINT), *cells)
        return Plate(row, border=theme.BRASS if ours else None, pad=(Gap.M, Gap.XS), grow=1)

    def update(self, seconds: float) -> bool:
        return self.now <= FLOURISH_SECONDS + seconds

    def on_key(self, press: KeyPress) -> bool:
        return (Action.CONFIRM in press and self.now < DEAF_SECONDS) or super().on_key(press)

    def report(self) -> dict[str, object]:
        return {"misses": [reply.question.hand for reply in self.misses], "medal": self.medal}

    def _show_progress(self) -> None:
        self.app.push(ProgressScene(self.app, self.trainer))


def _miss(reply: DrillReply, height: float, *, with_reply: bool) -> Node:
    question, given = reply.question, reply.given
    if given and question.asks_for_a_play:
        given = play_name(given, question).lower()
    colour = key_colour(question.group)
    right = Label(right_answer_name(question), TextSize.CAPTION, lettering_on(colour))
    said = Text(f"you said {given}" if given else "out of time", TextSize.CAPTION, theme.MUTED)
    tag = Plate(right, fill=colour, pad=(Gap.M, 0))
    hand = CardRow(question.cards, height=height)
    return Anchor(Column(hand, tag, with_reply and said, gap=Gap.XS, align="centre"))
