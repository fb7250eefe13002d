"""Between rounds: what the last one earned, and three perks to pick from."""

from collections.abc import Callable
from functools import partial

from game.study.arcade.rules import Perk, arcade_rules
from game.study.arcade.run import ArcadeRun
from game.ui.actions import Action, numbered
from game.ui.app import App
from game.ui.art import emblems
from game.ui.art.showbiz import gild
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import overshoot, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Grid, Node, Row, Stack
from game.ui.scene import Scene
from game.ui.scenes.doors import door
from game.ui.scenes.doors.door import Door
from game.ui.scenes.pause import Pause
from game.ui.widgets.buttons import Link
from game.ui.widgets.labels import Caption, Heading
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing

ON_LEAVING = "Every answer so far is saved, but a run that you leave is not scored."

_ARRIVAL = 0.6  # seconds, in which a key that was meant for the table picks nothing
_GROUNDS = {
    **dict.fromkeys(("clock", "hourglass"), door.BLUE),
    **dict.fromkeys(("flame", "bolt"), door.BRICK),
    **dict.fromkeys(("gem", "star"), door.PLUM),
    **dict.fromkeys(("eye", "shield"), door.TEAL),
    "heart": door.PINK,
    "target": door.GREEN,
}


class PerkChoice(Scene):
    """It closes itself before it calls `on_pick` or `on_leave`."""

    overlay = True
    first_focus = Action.PICK_1.name

    def __init__(
        self,
        app: App,
        run: ArcadeRun,
        on_pick: Callable[[Perk], object],
        on_leave: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.run, self._on_pick, self._on_leave = run, on_pick, on_leave
        app.audio.play(Sound.WIN_BIG if run.flawless_bonus else Sound.WIN)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, ArcadeRun(arcade_rules(), seed=1), bool, bool)

    def update(self, seconds: float) -> bool:
        return self.now < _ARRIVAL + seconds

    def view(self) -> Node:
        run = self.run
        right = sum(reply.is_right for reply in run.this_round)
        earned = f"{right} of {run.round.hands + 1} right"
        if run.flawless_bonus:
            earned = f"Bonus +{run.flawless_bonus:,}"
        cards = (self._card(number, perk) for number, perk in enumerate(run.perks_on_offer, 1))
        coming = run.rules.rounds[run.round_number + 1]
        head = Row(
            Caption("Pick a perk", rule=True, grow=1),
            Caption(f"Next: {coming.name}", theme.MUTED),
            Link("Pause", self.back, action=Action.BACK),
        )
        panel = Panel(
            Column(
                Drawing(self._draw_title, height=96),
                Heading(f"{earned}  ·  Score {run.score:,}", TextSize.TITLE, align="centre"),
                gap=0,
            ),
            head,
            Grid(*cards, across=3, gap=Gap.L, height=310),
            border=theme.BRASS,
            pad=Gap.XL,
            width=900,
        )
        return Stack(Anchor(panel), pad=Gap.L)

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        title = (
            "Flawless!" if self.run.flawless_bonus else f"Round {self.run.round_number + 1} clear"
        )
        gild(canvas, title, box, 72, Face.LOGO)

    def _card(self, number: int, perk: Perk) -> Node:
        def draw(canvas: Canvas, box: Box) -> None:
            landed = progress(self.now, 0.08 * number, _ARRIVAL - 0.25)
            drop = 0 if canvas.display.reduce_motion else 120 * (1 - overshoot(landed))
            canvas.glow(box.centred(70, 70), theme.CREAM, 35, blur=44, opacity=0.7)
            sign = emblems.perk_sign(perk.icon, canvas.px(124))
            canvas.blit(sign, box.move(0, -drop).center, landed)

        return Door(
            perk.name,
            partial(self._pick, perk),
            action=numbered(number),
            detail=perk.about,
            picture=draw,
            ground=_GROUNDS[perk.icon],
            lines=3,
        )

    def _pick(self, perk: Perk) -> None:
        if self.now >= _ARRIVAL:
            self.close_then(self._on_pick, perk)

    def back(self) -> None:
        self.app.push(Pause(self.app, partial(self.close_then, self._on_leave), ON_LEAVING))

    def report(self) -> dict[str, object]:
        return {"ready": self.now >= _ARRIVAL}
