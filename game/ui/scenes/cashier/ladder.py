"""The ladder's picture, and starting a climb: the table, the players and your chips."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import structs

from game.room.modes import open_room
from game.room.modes.ladder import Rung, Unranked, default_stack, rung_of, rungs, why_unranked
from game.room.table import FLOAT_CHAIRS, Table
from game.room.table_files import shipped_table
from game.rules.setup import Chips
from game.storage.trophies import ladder_record
from game.study.house_rules import surprises
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art.chips import pile
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Child, Column, Grid, Node, Row, Spacer, Stack
from game.ui.scene import Scene
from game.ui.scenes.cashier.buy_in import BuyInScene
from game.ui.scenes.play.notices import forced_bets, record_text
from game.ui.table.words import money
from game.ui.widgets.choices import Choice
from game.ui.widgets.labels import Heading, Label, Text
from game.ui.widgets.panels import Plate
from game.ui.widgets.pictures import Drawing, Icon

_KINDS = {"fixed": "Fixed table", "float": "Float table"}
_ABOUT = {
    "fixed": "An opponent who falls below half your chips is replaced.",
    "float": "Opponents come and go, and there are mostly 3 to 7 players.",
}
_UNRANKED = {
    Unranked.CHOSEN_OPPONENTS: "A climb against opponents of your choosing sets no record.",
    Unranked.CHANGED_CAST: "Your cast file changes how they play, so this sets no record.",
    Unranked.CHANGED_TABLE: "This table has been changed, so the climb sets no record.",
    Unranked.CHANGED_SEATS: "A climb with more or fewer players than usual sets no record.",
    Unranked.SHARED: "A shared climb sets no record.",
    Unranked.PEEKING: "A climb that shows you their cards sets no record.",
    Unranked.TELLS: "A climb with tells on sets no record.",
    Unranked.AUTOPILOT: "A climb with the Autopilot on sets no record.",
    Unranked.OTHER_STACK: "Only a climb from {stack} counts for your record.",
    Unranked.EARLIER: "This climb stopped counting for your record on the way.",
}
_WOOD = (150, 96, 56), (104, 62, 34)
_FIGURE_WIDTH = 110


def unranked_text(table: Table, reason: Unranked) -> str:
    return _UNRANKED[reason].format(stack=money(default_stack(table)))


def ladder_picture(table: Table, chips: Chips, record: Chips | None) -> Node:
    """With the rung of so many chips lit, and the record at its foot."""
    lit = rung_of(table, chips)
    steps = (Anchor(_rung(rung, is_lit=rung == lit), x="fill") for rung in reversed(rungs(table)))
    return Column(
        Stack(Drawing(_draw_rails), Grid(*steps, across=1, gap=Gap.XS), grow=1),
        Heading(record_text(table, record), colour=theme.BRASS, align="centre"),
        grow=1,
    )


def _rung(rung: Rung, *, is_lit: bool) -> Node:
    finish = (Tone.BRASS if is_lit else Tone.WALNUT).value
    row = Row(
        Heading(str(rung.number), colour=finish.text if is_lit else theme.BRASS),
        Heading(rung.name, colour=finish.text, grow=1),
        rung.chips > 0 and Icon(partial(pile, rung.chips), 24, width=_FIGURE_WIDTH),
        rung.chips > 0
        and Label(
            f"from {money(rung.chips)}",
            TextSize.SMALL,
            finish.detail,
            align="right",
            width=_FIGURE_WIDTH,
        ),
    )
    return Plate(row, fill=finish.fill, border=theme.DULL_BRASS, pad=(Gap.L, Gap.S))


def _draw_rails(canvas: Canvas, box: Box) -> None:
    left, _, right = box.inset(Gap.XL, -Gap.XS).columns(Gap.M, None, Gap.M)
    for rail in left, right:
        canvas.shadow(rail, Gap.S, blur=Gap.S)
        canvas.plate(rail, _WOOD, Gap.M / 2)


class LadderStart(BuyInScene):
    @classmethod
    def sample(cls, app: App) -> Scene:
        table = shipped_table("nolimit")  # the user's own may be off the ladder
        assert table
        return cls(app, table)

    def on_show(self) -> None:
        self._record = ladder_record(self.app.database, self.table)
        self._why_unranked = lru_cache(maxsize=1)(_why_unranked)  # it is asked for every frame
        self.subtitle = "The more chips you have, the stronger those who sit down"
        if self._unranked is Unranked.CHOSEN_OPPONENTS:
            self.subtitle = "The levels that you chose in Table setup hold on every rung"

    def about(self) -> Node:
        table = self.table
        game = f"{table.betting.capitalize()} {table.variant.name}"
        terms = f"{game}  ·  {forced_bets(table, table.stakes)}", *surprises(table)
        return Column(
            Text("The Ladder", TextSize.DISPLAY, face=Face.LOGO, align="centre"),
            *(Text(line, TextSize.SMALL, align="centre") for line in terms),
            ladder_picture(table, self.purchase.chips, self._record),
        )

    def choices(self) -> Iterator[Child]:
        table, floats = self.table, self.table.ladder == "float"
        most = FLOAT_CHAIRS if floats else table.variant.max_seats
        counts = {count: str(count) for count in range(2, max(most, table.seats) + 1)}
        yield Choice("Table", _KINDS, str(table.ladder), self._set_kind, action=Action.LADDER_KIND)
        yield Text(_ABOUT[table.ladder], TextSize.SMALL, theme.MUTED)
        yield Row(
            Label("At first" if floats else "Players"),
            Choice("Players", counts, table.seats, self._set_seats, action=Action.SEATS, grow=1),
        )
        yield self.purchase.view()
        if reason := self._unranked:
            yield Text(unranked_text(table, reason), TextSize.SMALL, theme.BRASS)
        else:
            yield Text(
                "A climb from this stack counts for your record.", TextSize.SMALL, theme.GOOD
            )
        yield Spacer()

    @property
    def _unranked(self) -> Unranked | None:
        tells = self.app.settings.play.tells
        return self._why_unranked(self.table, self.purchase.chips, self.peek, tells)

    def _set_kind(self, kind: str) -> None:
        self.table = structs.replace(self.table, ladder=kind)
        self._set_seats(
            min(self.table.seats, FLOAT_CHAIRS) if kind == "float" else self.table.seats
        )

    def _set_seats(self, seats: int) -> None:
        table = structs.replace(self.table, seats=seats)
        players = tuple(config for config in table.players if config.seat <= table.chairs)
        self.table = structs.replace(table, players=players)


def _why_unranked(table: Table, chips: Chips, peek: bool, tells: bool) -> Unranked | None:
    """Of the climb that would begin with these choices."""
    room = open_room(table, seed=0, your_name="", buy_in=chips)
    room.peek, room.began_with_tells = peek, tells
    return why_unranked(room)
