"""The end of a run: the score and its medal, your initials, and one key to go again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.study.arcade.records import ArcadeRecords, RunTicket
from game.study.arcade.rules import arcade_rules
from game.study.arcade.run import ArcadeRun
from game.study.medals import next_medal
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art import emblems, showbiz
from game.ui.art.showbiz import gild
from game.ui.art.showers import Shower, confetti
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import overshoot, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.arcade.scores import (
    LETTERS,
    TABLE_LENGTH,
    LetterWheel,
    paint_arcade,
    score_panel,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.labels import Caption, Heading, Paragraph
from game.ui.widgets.panels import Plate, tile
from game.ui.widgets.pictures import Drawing
from game.wording import counted

DEAF_SECONDS = 0.6  # a key that was meant for the last hand does nothing here
_COUNT_SECONDS, _SHOWER_SECONDS = 1.2, 6
_CONFETTI = Shower(confetti, 90, fall=0.45, sway=18)


class RunResult(Page):
    """The run is stored already. Each change to its initials is stored as it is made."""

    title = "Arcade"

    def __init__(
        self,
        app: App,
        records: ArcadeRecords,
        ticket: RunTicket,
        run: ArcadeRun,
        again: Callable[[], Scene],
    ) -> None:
        super().__init__(app)
        self.run, self._log, self._ticket, self._again = run, records.log, ticket, again
        self.subtitle = "Daily run" * ticket.is_daily
        self._scores = self._log.high_scores(TABLE_LENGTH)
        ids = [each.id for each in self._scores]
        self.place = ids.index(ticket.id) + 1 if ticket.id in ids else None
        self.initials, self._next_letter = self._log.last_initials(), 0
        self._is_triumph = run.is_cleared or bool(run.medal)
        app.audio.play(Sound.FANFARE if self._is_triumph else Sound.BUST)

    @classmethod
    def sample(cls, app: App) -> Scene:
        records = ArcadeRecords(app.database)
        scene = cls(app, records, records.ticket(), ArcadeRun(arcade_rules(), 1), lambda: scene)
        scene.place = 1
        return scene

    def update(self, seconds: float) -> bool:
        return self.now < seconds + (_SHOWER_SECONDS if self._showers else _COUNT_SECONDS)

    @property
    def _showers(self) -> bool:
        return self._is_triumph and not self.app.settings.display.reduce_motion

    # Initials

    def on_key(self, press: KeyPress) -> bool:
        if self.now < DEAF_SECONDS and Action.BACK not in press:
            return True
        if self.place and len(press.key) == 1 and press.key in LETTERS:
            self._set_letter(self._next_letter, press.key)
            self._next_letter = (self._next_letter + 1) % len(self.initials)
            self.app.audio.play(Sound.PRESS)
            return True
        if self.place and Action.ERASE in press:
            self._next_letter = (self._next_letter - 1) % len(self.initials)
            return True
        return super().on_key(press)

    def _set_letter(self, place: int, letter: str) -> None:
        self.initials = self.initials[:place] + letter + self.initials[place + 1 :]
        self._next_letter = place
        self._log.sign(self._ticket.id, self.initials)

    def _signing(self) -> Node:
        wheels = (
            LetterWheel(
                f"Initial {place + 1}",
                letter,
                partial(self._set_letter, place),
                is_next=place == self._next_letter,
            )
            for place, letter in enumerate(self.initials)
        )
        words = Column(
            Heading("New best!" if self.place == 1 else f"Number {self.place}!", TextSize.TITLE),
            Paragraph("Type your initials, or turn the wheels.", TextSize.SMALL),
            gap=Gap.XS,
            width=0,
            grow=1,
        )
        return Row(words, *wheels, gap=6, align="centre")

    # What is on it

    def paint(self, canvas: Canvas) -> None:
        paint_arcade(canvas, self.box_of("medal").center)

    def body(self) -> Node:
        run, ticket = self.run, self._ticket
        right, goal = sum(reply.is_right for reply in run.replies), run.rules.medals
        score = CountingFigure(
            "score", run.score, size=64, colour=theme.PALE_GOLD, start=0, seconds=_COUNT_SECONDS
        )
        remarks = (
            f"With {run.life_bonus:,} for the lives left" * bool(run.life_bonus),
            f"{run.medal.name.capitalize()} medal" * bool(run.medal),
            next_medal(run.score, goal),
        )
        figures = Column(
            Caption("Final score"),
            score,
            Paragraph("\n".join(filter(None, remarks)), colour=theme.CREAM),
            gap=0,
        )
        prize = Row(
            Drawing(self._draw_medal, id="medal", width=260, height=220, grow=1),
            Plate(figures, fill=theme.faded(theme.INK, 0.7), radius=16, pad=Gap.L, width=380),
            Node(grow=0.2),
            align="centre",
            grow=not self.is_upright,
        )
        tiles = Grid(
            tile("Round", str(run.round_number + 1), f"of {len(run.rules.rounds)}"),
            tile("Right", str(right), f"of {len(run.replies)}"),
            tile("Best combo", str(run.best_combo)),
            tile("Bosses", str(run.bosses_beaten), "beaten"),
            across=4,
            gap=Gap.S,
        )
        misses = sum(reply.is_missed for reply in run.replies)
        notes = (
            f"The trainers will bring back the {counted(misses, 'hand')} that you missed."
            * bool(misses),
            "Only the day’s first go is ranked." * (not ticket.is_ranked),
        )
        buttons = Row(
            Button("Done", self.back, action=Action.BACK, size=TextSize.HEADING, height=72, grow=1),
            Button(
                "Go again", self._go_again, default=True, size=TextSize.DISPLAY, height=72, grow=2
            ),
        )
        left = Column(
            Drawing(self._draw_title, height=130),
            prize,
            tiles,
            Paragraph(" ".join(filter(None, notes)), colour=theme.CREAM, align="centre"),
            buttons,
            width=0,
            grow=not self.is_upright,
        )
        scores = [
            replace(each, initials=self.initials) if each.id == ticket.id else each
            for each in self._scores
        ]
        signing = self._signing() if self.place else None
        table = score_panel(scores, signing, yours=ticket.id, grow=self.is_upright)
        return Row(left, table, gap=Gap.XL, wrap=True)

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        title, metal = "Game over", showbiz.SILVER
        if self.run.is_cleared:
            title, metal = "All clear!", showbiz.GILT
        gild(canvas, title, box, 100, Face.LOGO, metal)

    def _draw_medal(self, canvas: Canvas, box: Box) -> None:
        landed = progress(self.now, _COUNT_SECONDS / 2, _COUNT_SECONDS / 2)
        drop = 0 if canvas.display.reduce_motion else 90 * (1 - overshoot(landed))
        canvas.blit(
            emblems.medal(self.run.medal, canvas.px(220)), box.move(0, -drop).center, landed
        )

    def draw_over(self, canvas: Canvas) -> None:
        if self._showers:
            _CONFETTI.draw(canvas, canvas.area, progress(self.now, 0, _SHOWER_SECONDS))

    def _go_again(self) -> None:
        if self.now >= DEAF_SECONDS:
            self.app.replace(self._again())

    def report(self) -> dict[str, object]:
        return {
            "score": self.run.score,
            "medal": self.run.medal,
            "place": self.place,
            "initials": self.initials,
            "ready": self.now >= DEAF_SECONDS,
        }
