"""Painting a range on the grid, in a panel or in a window of its own."""

from collections.abc import Callable
from functools import partial

from game.cards.card import FULL_DECK, Cards
from game.cards.range_writer import combos_text, range_text
from game.cards.ranges import Range
from game.cards.starting import StartingHand
from game.study.advisor.typed import typed_range
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Colour, TextSize
from game.ui.layout import Node, Row, Stack
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.hand_grid import EMPTY, RAISE_COLOUR, Cell, GridCursor, HandGrid
from game.ui.widgets.labels import Text
from game.ui.widgets.panels import popup

_POPUP_WIDTH, _GRID_HEIGHT = 620, 460


class RangeBrush:
    """Paints a range on the grid. A stroke adds hands, or if it began on a full one, removes them.

    The range is asked for at every cell, since one quick drag paints several.
    """

    def __init__(self, held: Callable[[], Range], write: Callable[[Range], object]) -> None:
        self.cursor = GridCursor()
        self._held, self._write = held, write
        self._is_adding = True

    def grid(self, colour: Colour, *, shaded: bool = False) -> Node:
        """`shaded` suits a range in which most hands have a part weight."""
        held = self._held()

        def cell(hand: StartingHand) -> Cell:
            share = held.share_of(hand)
            return Cell(theme.mix(EMPTY, colour, share)) if shaded else Cell(colour, share=share)

        return HandGrid("Range", cell, self.cursor, on_paint=self._paint, grow=1)

    def _paint(self, hand: StartingHand, first: bool) -> None:
        held, painted = self._held(), Range.of_hands([hand])
        if first:
            self._is_adding = held.share_of(hand) < 1
        if self._is_adding:
            self._write(Range({**held.weights, **painted.weights}))
        else:
            self._write(held.less(painted))


def paint_button(
    app: App,
    label: str,
    text: str,
    write: Callable[[str], object],
    *,
    action: Action | None = None,
    deck: Cards = FULL_DECK,
) -> Node:
    """For beside a field that takes a range, since a gamepad cannot type one."""
    return Button(
        "Paint",
        lambda: app.push(RangePainter(app, label, text, write, deck)),
        id=f"Paint {label}",
        action=action,
        size=TextSize.SMALL,
    )


class RangePainter(Scene):
    """Done hands the range back as text, if it has changed. Esc leaves it as it was."""

    overlay = True
    first_focus = "Range"

    def __init__(
        self, app: App, title: str, text: str, write: Callable[[str], object], deck: Cards
    ) -> None:
        super().__init__(app)
        self._title, self._write = title, write
        self._not_dealt = tuple(card for card in FULL_DECK if card not in deck)
        self._hold(typed_range(text) or Range({}))
        self._as_given = self._held
        self._brush = RangeBrush(lambda: self._held, self._hold)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "Player 1", "77+, AJs+, KQs", lambda _text: None, FULL_DECK)

    def view(self) -> Node:
        return popup(
            self._title,
            Stack(self._brush.grid(RAISE_COLOUR), height=_GRID_HEIGHT),
            Row(
                Text(combos_text(self._held.combos), TextSize.SMALL, theme.MUTED, grow=1),
                Button("Clear", partial(self._hold, Range({})), action=Action.CLEAR),
                Button("Done", self._finish, action=Action.DONE_PAINTING, default=True),
            ),
            close=self.back,
            width=_POPUP_WIDTH,
        )

    def _hold(self, held: Range) -> None:
        self._held = held.without(self._not_dealt)

    def _finish(self) -> None:
        self.back()
        if self._held != self._as_given:
            self._write(range_text(self._held))
