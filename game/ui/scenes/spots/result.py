"""The end of a set: the EV lost, and each spot, which opens on the strategy screen."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.cards.card import parse_cards
from game.jobs import Progress
from game.study.coach.verdict import Grade, Verdict
from game.study.spots.dealing import TrainingSpot
from game.study.spots.lines import holding, new_line
from game.study.spots.practice import SetScore, SpotPractice
from game.study.spots.telling import action_name
from game.ui.app import App
from game.ui.art.props import CARD_SHAPE, draw_cards
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row, Ruler, Spacer
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Caption, Heading, Paragraph, Text
from game.ui.widgets.panels import Panel, tile
from game.ui.widgets.pictures import Drawing, VerdictSign
from game.ui.widgets.widget import focus_ring
from game.wording import counted

_CARD_HEIGHT = 46


def grade_colour(verdict: Verdict) -> Colour:
    if verdict.is_flagged:
        return theme.BAD
    return theme.GOOD if verdict.grade is Grade.SOUND else theme.BRASS


class SetResult(Page):
    subtitle = "Pick a spot to see how its whole range plays"
    back_label = "Done"

    def __init__(
        self, app: App, key: str, title: str, score: SetScore, again: Callable[[], object] | None
    ) -> None:
        super().__init__(app)
        self.title, self.score, self._again = title, score, again
        self._best = SpotPractice(app.database).log.best_sets().get(key)
        app.audio.play(Sound.STAMP if score.misses else Sound.FANFARE)

    @classmethod
    def sample(cls, app: App) -> Scene:
        score = SetScore()
        for cards in ("AsKs", "7c2d", "Td9d", "KhJc"):
            spot = TrainingSpot.of(holding(new_line([100] * 6), parse_cards(cards)), Progress())
            score = score.plus(spot, spot.graded(spot.answers[0]))
        return cls(app, "opens", "Opens", score, lambda: None)

    def body(self) -> Node:
        rows = (
            AnsweredSpot(
                f"Spot {number}",
                partial(self.app.open, Route.STRATEGY_AT, spot.view, spot.record.facts),
                spot=spot,
                verdict=verdict,
            )
            for number, (spot, verdict) in enumerate(self.score.answered, 1)
        )
        listed = Panel(Grid(*rows, across=2, gap=Gap.S), Spacer(), pad=Gap.M, gap=0, grow=1)
        return Row(self._summary(), listed, gap=Gap.L, wrap=True)

    def _summary(self) -> Node:
        score, best = self.score, self._best
        count, misses = len(score.answered), score.misses
        is_record = best is not None and score.ev_lost <= best
        coming = f"{counted(misses, 'spot')} will come back, until you know the play."
        again = self._again and Button(
            "Another set", self._again, default=True, size=TextSize.HEADING
        )
        return Panel(
            Caption("EV lost", align="centre"),
            Heading(f"{score.ev_lost:.2f}", TextSize.DISPLAY, theme.PALE_GOLD, align="centre"),
            Text(f"big blinds, in {counted(count, 'spot')}", colour=theme.MUTED, align="centre"),
            tile(
                "No mistake",
                f"{count - misses} of {count}",
                colour=theme.CREAM if misses else theme.GOOD,
            ),
            best is not None and tile("Your best", f"{best:.2f}", "This set!" * is_record),
            Paragraph(coming if misses else "Not one mistake.", align="centre"),
            Drawing(partial(_draw_losses, score.verdicts), height=Gap.XXL, grow=1),
            Column(again or Button("Done", self.back, default=True, size=TextSize.HEADING)),
            border=theme.BRASS,
            width=300,
        )

    def report(self) -> dict[str, object]:
        return {"ev_lost": self.score.ev_lost, "misses": self.score.misses}


def _draw_losses(verdicts: list[Verdict], canvas: Canvas, box: Box) -> None:
    """A bar for each spot, as tall as its cost."""
    canvas.plate(box, theme.WELL, 10)
    tallest = max(1.0, *(verdict.cost for verdict in verdicts))
    for verdict, bar in zip(
        verdicts, box.inset(Gap.M, Gap.S).grid(len(verdicts), gap=Gap.XS), strict=True
    ):
        height = max(4, round(bar.h * verdict.cost / tallest))
        canvas.plate(bar.rows(None, height)[1], grade_colour(verdict), 2)


@dataclass(eq=False)
class AnsweredSpot(Button):
    _: KW_ONLY
    spot: TrainingSpot
    verdict: Verdict

    def content_width(self, ruler: Ruler) -> float:
        return 0

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 94

    def draw(self, canvas: Canvas) -> None:
        view, verdict, colour = self.spot.view, self.verdict, grade_colour(self.verdict)
        assert verdict.taken
        edge = theme.BRASS if self.state.hovered else theme.TRACK
        canvas.plate(self.box, theme.WELL, 10, border=edge)
        top, words = self.box.inset(Gap.M, Gap.S).rows(_CARD_HEIGHT, None, gap=Gap.XS)
        step = 1.08 * _CARD_HEIGHT / CARD_SHAPE
        own, rest, sign = top.columns(2 * step, None, 34, gap=Gap.M)
        draw_cards(canvas, view.down_cards, own)
        if view.board:
            draw_cards(canvas, view.board, rest.move_to(w=len(view.board) * step))
        else:
            canvas.heading(self.spot.record.names[view.seat], rest, TextSize.BODY)
        signs = {Grade.SOUND: VerdictSign.TICK, Grade.CLOSE: VerdictSign.LEVEL}
        signs.get(verdict.grade or Grade.SOUND, VerdictSign.CROSS).draw(
            canvas, sign.centred(34, 34), colour
        )
        played, cost = words.columns(None, 76)
        said = action_name(view, verdict.taken)
        if verdict.grade is not Grade.SOUND:
            said += f". Better: {action_name(view, verdict.best).lower()}"
        canvas.text(said, played, TextSize.SMALL, theme.MUTED)
        canvas.text(f"{verdict.cost:.2f} bb", cost, TextSize.SMALL, colour, Face.BOLD, "right")
        if self.state.focused:
            focus_ring(canvas, self.box)
