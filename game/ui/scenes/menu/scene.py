"""The front door: what there is to do, and a card for each table."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game import paths
from game.cards.card import parse_cards
from game.files import BadInput
from game.room.cast import cast_faults
from game.room.table_files import DEFAULT_TABLE, all_tables, load_table
from game.storage.games import saved_tables
from game.storage.hands import has_played
from game.study.drills.trainer import standing
from game.ui import doors
from game.ui.app import App
from game.ui.art import chips, tokens
from game.ui.art.props import draw_card, draw_felt
from game.ui.drawing import theme
from game.ui.drawing.box import DESIGN_SIZE, UPRIGHT_SIZE, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Tone
from game.ui.scene import Scene
from game.ui.scenes import lobby
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import table_card
from game.ui.scenes.menu.table_card import TableCard
from game.ui.widgets.button import Arrow, Button
from game.ui.widgets.widget import Widget

CARDS_SHOWN = 6
_CARD_GAP = 14
# Value, height and place, from the back forward; places are from the middle of the logo.
_STACKS = (
    *((100, 8, -257, 178), (5, 5, -194, 198), (1, 3, -302, 222)),
    *((25, 10, 283, 176), (5, 5, 221, 198), (1, 3, 334, 222)),
)


def draw_sign(canvas: Canvas, centre: Point) -> None:
    """The logo on the edge of a table, between two cards and some chips."""
    x, y = centre
    table = Box(canvas.area.x - 90, y + 82, canvas.area.w + 180, canvas.area.h + 400)
    draw_felt(canvas, table, 300, rail=34)
    ace, king = parse_cards("As Kh")
    draw_card(canvas, ace, (x - 236, y + 22), 134, angle=14)
    draw_card(canvas, king, (x + 236, y + 22), 134, angle=-14)
    canvas.blit(tokens.logo(canvas.px(322)), (x, y))
    for value, count, across, down in _STACKS:
        canvas.blit(chips.stack(value, count, canvas.px(61)), (x + across, y + down))
    for colour, drop in ((theme.INK, 2), (theme.CREAM, 0)):
        canvas.text(
            "The California card room", (x, y + 210 + drop), 29, colour, Face.LOGO, "centre"
        )


def _fault_dialog(app: App, faults: list[BadInput]) -> Dialog:
    text = "\n\n".join(map(str, faults))
    if any(fault.file and Path(fault.file).is_relative_to(paths.CONFIG) for fault in faults):
        advice = "Installing Brass Button again will mend it, and your games will stay."
        return Dialog(app, "Part of the game is missing or damaged", f"{advice}\n\n{text}")
    return Dialog(app, "A file of yours cannot be used", text)


class Menu(Scene):
    keeps_backdrop = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first_card = 0
        self._faults_told: list[str] = []

    def on_show(self) -> None:
        database = self.app.database
        self.tables, self._faults = all_tables()
        self._faults += cast_faults()
        self.saved = saved_tables(database)
        self.saved_text = lobby.saved_game_text(self.app, self.saved[0]) if self.saved else ""
        self.is_first_visit = not (self.saved or has_played(database))
        self.trainer_text = standing(database)
        self._scroll(0)

    def update(self, seconds: float) -> bool:
        faults = [str(fault) for fault in self._faults]
        if faults and faults != self._faults_told:
            self._faults_told = faults
            self.app.push(_fault_dialog(self.app, self._faults))
        return False

    def _layout(self) -> list[Box]:
        """The sign, the panel, and the room for the tables' cards."""
        if self.is_upright:
            stage = self.area.centred(*UPRIGHT_SIZE).inset(110, 24)
            sign, panel, cards = stage.rows(420, None, 2 * table_card.SIZE[1] + _CARD_GAP, gap=24)
            return [sign.move(0, -24), panel, cards]
        stage = self.area.centred(*DESIGN_SIZE).inset(48, 24)
        top, cards = stage.rows(None, table_card.SIZE[1], gap=32)
        sign, panel = top.columns(None, 448, gap=80)
        return [sign.move(0, -29), panel, cards]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        sign, panel, _ = self._layout()
        draw_sign(canvas, sign.center)
        canvas.panel(panel, theme.BRASS)

    def widgets(self) -> Iterable[Widget]:
        app, entries = self.app, self._entries()
        rows = self._layout()[1].inset(20).rows(92, *[None] * (len(entries) - 1), 96, gap=10)
        for entry, row in zip(entries, rows, strict=False):
            yield entry(row)
        upper, lower = rows[-1].grid(1, 2, gap=10)
        guide, history = upper.grid(2, gap=10)
        setup, settings, leave = lower.columns(None, 0.32 * lower.w, 0.235 * lower.w, gap=10)
        yield Button(guide, "Guide", partial(doors.guide, app), key="G")
        yield Button(history, "History", partial(doors.history, app), key="H")
        yield Button(setup, "Table setup", partial(doors.table_setup, app), key="U")
        yield Button(settings, "Settings", partial(doors.settings, app), key="S")
        yield Button(leave, "Quit", app.quit, key="Q")
        yield from self._cards()

    def _entries(self) -> list[Callable[[Box], Widget]]:
        """The panel's rows, from the top. The first is what Enter does."""
        app = self.app

        def entry(label: str, detail: str, action: Callable[[], object], **rest: Any) -> Any:
            return partial(Button, label=label, action=action, detail=detail, **rest)

        if self.saved:
            resume = partial(lobby.resume, app, self.saved[0])
            first = entry("Resume", self.saved_text, resume, default=True, also=("R",))
            second = entry(
                "New game", "Start again from the buy-in", self._new_game, key="N", tone=Tone.GREEN
            )
        else:
            label = "Deal me in" if self.is_first_visit else "Play"
            about = next((t.title for t in self.tables if t.name == DEFAULT_TABLE), "Take a seat")
            first = entry(label, about, self._new_game, default=True, also=("P", "D"))
            teach = partial(doors.lessons, app)
            tone = Tone.GREEN if self.is_first_visit else None
            second = entry("Teach me", "Three hands, step by step", teach, key="L", tone=tone)
        return [
            first,
            second,
            entry("Trainer", self.trainer_text, partial(doors.trainer, app), key="T"),
            entry("Advisor", "Would this move pay?", partial(doors.advisor, app), key="A"),
        ]

    def _cards(self) -> Iterator[Widget]:
        width, _ = table_card.SIZE
        shown = self.tables[self.first_card :][:CARDS_SHOWN]
        room, down = self._layout()[2], 2 if self.is_upright else 1
        across = max(1, math.ceil(len(shown) / down))
        strip = room.centred(across * (width + _CARD_GAP) - _CARD_GAP, room.h)
        boxes = strip.grid(across, down, gap=_CARD_GAP)
        for number, (table, box) in enumerate(zip(shown, boxes, strict=False), self.first_card + 1):
            sit = partial(lobby.sit_down, self.app, table)
            key = str(number) if number < 10 else ""
            yield TableCard(box, table.label, sit, table, table.name in self.saved, key=key)
        for label, key, way in (("Earlier tables", "PgUp", -1), ("More tables", "PgDn", 1)):
            if 0 <= self.first_card + way <= len(self.tables) - CARDS_SHOWN:
                box = Box.around((strip.centerx + way * (strip.w / 2 + 26), strip.centery), 36, 84)
                yield Arrow(box, label, partial(self._scroll, way * CARDS_SHOWN), way, key=key)

    def on_key(self, key: str) -> bool:
        """Digits reach the tables that are out of sight too, and so do the arrows."""
        if key in [str(number) for number in range(1, min(9, len(self.tables)) + 1)]:
            lobby.sit_down(self.app, self.tables[int(key) - 1])
            return True
        if key in ("Left", "Right") and isinstance(card := self.focus.focused, TableCard):
            way = 1 if key == "Right" else -1
            if not 0 <= self.tables.index(card.table) + way - self.first_card < CARDS_SHOWN:
                self._scroll(way)
                self.app.refresh()
        return False

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(event.x - event.y)

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def help_keys(self) -> list[tuple[str, str]]:
        buttons = [w for w in self.focus.widgets if type(w) is Button]
        return [
            *((button.shown_key, button.label) for button in buttons),
            ("1–9", "Sit at a table"),
        ]

    def _scroll(self, cards: int) -> None:
        self.first_card = max(0, min(self.first_card + cards, len(self.tables) - CARDS_SHOWN))

    def _new_game(self) -> None:
        names = [table.name for table in self.tables]
        name = next((name for name in self.saved[:1] if name in names), DEFAULT_TABLE)
        lobby.new_game(self.app, load_table(name))
