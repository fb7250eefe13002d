"""The trophy shelf, everything that can be equipped, and the news of winning a trophy."""

from dataclasses import dataclass
from functools import partial

from game.storage.cosmetics import CATALOGUE, Cosmetic, CosmeticKind, owned
from game.storage.settings import defaults
from game.storage.trophies import take_unannounced, trophies_won
from game.study.trophies import DEEDS, PRIZES, Trophy, trophy_progress
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art.cosmetics import draw_cosmetic, trophy_picture
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Column, Grid, Node, Row, Stack
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.history.section import HistoryPage, remark
from game.ui.widgets.banner import NewsBanner
from game.ui.widgets.buttons import Button, tabs
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph
from game.ui.widgets.panels import Meter, Panel, Plate
from game.ui.widgets.pictures import Drawing, Icon, VerdictSign
from game.ui.widgets.widget import focus_ring
from game.wording import day_of

_SHEETS = {"shelf": "Trophies", "collection": "Collection"}
_PLAQUE_WIDTH, _PICTURE = 300, 108
_FILLING = 0.5  # seconds for the bars to reach their marks
_TALLEST_BANNER, _ROOM_FOR_A_NAME = 76, 640


def announce_trophies(scene: Scene) -> None:
    """The rarest first. Call it when a result has been shown, so that it gives nothing away."""
    app, news = scene.app, take_unannounced(scene.app.database)
    scene.banners += [
        NewsBanner(partial(_news, app, trophy), partial(app.audio.play, Sound.TROPHY))
        for trophy in reversed(Trophy)
        if trophy in news
    ]


def _news(app: App, trophy: Trophy, room: Box) -> Node:
    prize, height = PRIZES[trophy], min(room.h, _TALLEST_BANNER)
    is_on, picture = prize.is_equipped(app.settings.display), height - Gap.XS
    equip = Button(
        "Equipped" if is_on else "Equip",
        partial(_toggle, app, prize),
        action=Action.EQUIP,
        tone=Tone.GREEN if is_on else Tone.BRASS,
        size=TextSize.SMALL,
        height=min(height - Gap.S, 40),
    )
    row = Row(
        Icon(partial(trophy_picture, trophy), picture),
        Heading(f"Trophy: {trophy.capitalize()}", colour=theme.PALE_GOLD, grow=1),
        Drawing(partial(draw_cosmetic, prize), width=1.1 * picture, height=0.85 * picture),
        room.w > _ROOM_FOR_A_NAME and Label(prize.name.capitalize(), TextSize.SMALL),
        equip,
        align="centre",
    )
    width = room.w if height < _TALLEST_BANNER else None  # on a bar, it cuts no word in half
    return Panel(row, border=theme.BRASS, pad=(Gap.M, 0), width=width, height=height)


def _toggle(app: App, item: Cosmetic) -> None:
    """Chosen again, it gives way to what the game comes with."""
    is_on = item.is_equipped(app.settings.display)
    style = getattr(defaults().display, item.kind) if is_on else item.style
    app.change_settings({item.setting: style})


@dataclass(eq=False)
class _Plaque(Button):
    """The ground under a trophy or an item."""

    is_yours: bool
    is_equipped: bool

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        box = self.box.inset(round(3 * state.sunk - 2 * state.lift))
        if state.light:
            canvas.glow(self.box, radius=14, blur=12, opacity=0.55 * state.light)
        edge = theme.BRASS if self.is_equipped else theme.DULL_BRASS
        canvas.plate(
            box,
            theme.PANEL,
            14,
            border=edge if self.is_yours else theme.TRACK,
            border_width=3 if self.is_equipped else 1.25,
        )
        if state.focused:
            focus_ring(canvas, self.box, 14)


class TrophyScene(HistoryPage):
    route = Route.TROPHIES
    title = "Trophies"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._sheet = "shelf"
        self._won, self._owned = trophies_won(app.database), owned(app.database)
        self._progress = trophy_progress(app.database)
        count = sum(trophy in self._won for trophy in Trophy)
        self.subtitle = f"{count} of {len(Trophy)} won  ·  Each unlocks a card back or a felt"

    def body(self) -> Node:
        if self._sheet == "shelf":
            sheet: Node = Grid(*map(self._plaque, Trophy), across=4, wrap=True, grow=1)
        else:
            sheet = Column(*map(self._collection, CosmeticKind), gap=Gap.S, grow=1)
        return Column(tabs(_SHEETS, self._sheet, self._turn_to), sheet)

    def update(self, seconds: float) -> bool:
        return self.now <= _FILLING + seconds

    def shortcuts(self) -> Shortcuts:
        return {Action.USE_PRIZE: None}  # the marked plaque answers to it

    def _turn_to(self, sheet: str) -> None:
        self._sheet = sheet

    def _ground(self, label: str, item: Cosmetic) -> _Plaque:
        is_on = item.is_equipped(self.app.settings.display)
        return _Plaque(label, partial(self._choose, item), item in self._owned, is_on)

    def _choose(self, item: Cosmetic) -> None:
        if item in self._owned:
            _toggle(self.app, item)
        elif item.trophy:
            self.app.toast(f"Still to win: {DEEDS[Trophy(item.trophy)]}")
        else:
            self.app.toast(f"{item.name.capitalize()} {item.how_it_is_got}.")

    def _plaque(self, trophy: Trophy) -> Node:
        prize, is_won = PRIZES[trophy], trophy in self._won
        ground = self._ground(trophy.capitalize(), prize)
        title = Heading(trophy.capitalize(), colour=theme.BRASS if is_won else theme.CREAM)
        deed = Paragraph(DEEDS[trophy], TextSize.SMALL, height=0, grow=1)
        words = Column(title, deed, self._bar(trophy), gap=Gap.XS, width=0, grow=1)
        picture = Drawing(partial(_draw_trophy, trophy, is_won), width=_PICTURE, height=_PICTURE)
        word, fill, ink = "Locked", theme.TRACK, theme.FAINT
        if is_won:
            tone = (Tone.GREEN if ground.is_equipped else Tone.BRASS).value
            word, fill, ink = "Equipped" if ground.is_equipped else "Equip", tone.bottom, tone.text
        reward = Row(
            Drawing(partial(draw_cosmetic, prize), width=50, height=38),
            Label(prize.name.capitalize(), TextSize.SMALL, width=0, grow=1),
            Plate(Label(word, TextSize.CAPTION, ink), fill=fill, radius=13, pad=(Gap.M, Gap.XS)),
            gap=Gap.S,
            align="centre",
        )
        rule = Plate(fill=theme.TRACK, radius=0, height=1)
        inside = Column(Row(picture, words, gap=Gap.S, grow=1), rule, reward, gap=Gap.S)
        return Stack(ground, Stack(inside, pad=(Gap.M, Gap.S)), width=_PLAQUE_WIDTH, grow=1)

    def _bar(self, trophy: Trophy) -> Node:
        done, needed = self._progress[trophy]
        still = self.app.settings.display.reduce_motion
        filled = 1 if still else ease_out(progress(self.now, 0, _FILLING))
        if trophy in self._won:
            day = Label(day_of(self._won[trophy]), TextSize.CAPTION, theme.MUTED)
            return Row(Meter(filled, Tone.GREEN.value.fill, grow=1), day, gap=Gap.S)
        written = f"{{}} of {needed}".format
        count = CountingFigure(
            trophy, done, written, TextSize.CAPTION, theme.MUTED, start=0, face=Face.BOLD
        )
        return Row(Meter(filled * done / needed, grow=1), count, gap=Gap.S)

    def _collection(self, kind: CosmeticKind) -> Node:
        items = [item for item in CATALOGUE.values() if item.kind is kind]
        yours = remark(f"{len(self._owned.intersection(items))} of {len(items)}")
        across = 6 if self.is_upright else max(11, len(items))
        cells = [*map(self._item, items), *(Node() for _ in range(-len(items) % across))]
        title = Row(Caption(f"{kind.words}s", rule=True, grow=1), yours)
        grid = Grid(*cells, across=across, gap=Gap.S, grow=1)
        return Column(title, grid, gap=Gap.XS, height=0, grow=len(cells) // across + 0.25)

    def _item(self, item: Cosmetic) -> Node:
        ground = self._ground(item.name.capitalize(), item)
        short = item.name if item.kind is CosmeticKind.AVATAR else item.style
        ink = theme.CREAM if ground.is_yours else theme.FAINT
        name = Label(short.capitalize(), TextSize.CAPTION, ink, align="centre")
        picture = Drawing(partial(_draw_item, item, ground), grow=1)
        return Stack(ground, Stack(Column(picture, name, gap=Gap.XS), pad=Gap.S), width=0)


def _draw_trophy(trophy: Trophy, is_won: bool, canvas: Canvas, box: Box) -> None:
    if is_won:
        canvas.glow(box.centred(76, 76).move(0, -4), radius=38, blur=22, opacity=0.55)
    canvas.blit(trophy_picture(trophy, canvas.px(min(box.size)), is_won=is_won), box.center)


def _draw_item(item: Cosmetic, ground: _Plaque, canvas: Canvas, box: Box) -> None:
    draw_cosmetic(item, canvas, box)
    badge = Box.around((box.right - 7, box.y + 7), 22, 22)
    if ground.is_equipped:
        canvas.plate(badge, theme.GOLD, 11)
        VerdictSign.TICK.draw(canvas, badge, theme.INK)
    elif not ground.is_yours:  # a padlock
        canvas.plate(badge, theme.INK, 11, border=theme.DULL_BRASS)
        canvas.plate(badge.centred(8, 10).move(0, -2), None, 4, border=theme.MUTED)
        canvas.plate(badge.centred(12, 8).move(0, 2), theme.MUTED, 2)
