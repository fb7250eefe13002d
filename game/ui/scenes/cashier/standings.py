"""On leaving, and when a game ends: who is ahead, your evening, and its costliest decisions."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import starmap
from typing import NamedTuple

from game.cards.card import parse_cards
from game.cards.names import hand_name
from game.room.modes import mode_of, open_room
from game.room.modes.base import StandingsRow
from game.room.modes.ladder import ClimbStatus, rung_of
from game.room.state import Room
from game.room.table_files import load_table
from game.storage.mistakes import Mistake, MistakeLog
from game.storage.trophies import ladder_record
from game.study.coach.review import review_waiting
from game.study.coach.wording import big_blinds, correction
from game.ui.actions import DIGITS, Action, numbered
from game.ui.app import App
from game.ui.art import tokens
from game.ui.art.effects import Emphasis
from game.ui.art.portraits import portrait
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Grid, Node, Row, Ruler, Stack
from game.ui.page import Page
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.cashier.ladder import ladder_picture, unranked_text
from game.ui.scenes.cashier.send_off import play_again
from game.ui.table.sprites.signs import write_name
from game.ui.table.words import does, gain_colour, money, ordinal, signed, up_or_down
from game.ui.widgets.buttons import Button, raised
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import CardRow, Drawing, Felt, Icon
from game.ui.widgets.widget import draw_key_cap, focus_ring
from game.wording import counted

_MOST_ROWS = 11
_FACE, _FIGURE_WIDTH = 36, 92

_BUTTON_WIDTH, _ROW_HEIGHT = 330, 68
_MOST_MISTAKES = 3


class _Headline(NamedTuple):
    player: StandingsRow
    words: str
    detail: str
    has_trophy: bool


class Standings(Page):
    back_label = "Menu"
    key_words = dict.fromkeys(DIGITS, "Talk a decision over")

    def __init__(self, app: App, room: Room, log: MistakeLog | None = None) -> None:
        super().__init__(app)
        mode = mode_of(room.table)
        self._room, self._status, self._rows = room, mode.status(room), mode.standings(room)
        self._pays_prizes = bool(mode.prize_shares(room.table))
        self._you = min(self._rows, key=lambda row: (not row.is_you, not row.human))
        self._record = ladder_record(app.database, room.table)
        self._costliest = Costliest.of(app, log)
        self._is_out = self._you.human and (room.is_over or not room.humans)
        if room.is_over:
            ending, self._what_next = "Finished", ""
        elif app.database.has_unsaved:
            ending, self._what_next = "Left", "Your play is not saved yet."
        else:
            ending, self._what_next = "Saved", "Your seat is kept. Resume from the menu."
        self.title = room.table.title
        self.subtitle = f"{ending} after {counted(room.hands_played, 'hand')}"

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, open_room(load_table("california"), 1, your_name="You"))

    def update(self, seconds: float) -> bool:
        return self._costliest is not None and self._costliest.update()

    def body(self) -> Node:
        table = self._room.table
        if isinstance(climb := self._status, ClimbStatus):
            headline = self._peak(climb)
            note = unranked_text(table, climb.unranked) if climb.unranked else ""
            results: Node = Panel(
                ladder_picture(table, climb.peak, self._record), pad=Gap.XL, grow=1
            )
        else:
            headline, results = self._leader(), self._table()
            note = f"{ordinal(self._rows.index(self._you) + 1)} of {len(self._rows)}"
        leave = Button("Back to the menu", self.back, default=True, size=TextSize.HEADING, grow=1)
        again = partial(play_again, self.app, self._room)
        done = Row(
            self._is_out and Button("Play again", again, action=Action.PLAY_AGAIN, size=leave.size),
            leave,
        )
        halves = Row(
            Column(self._banner(headline), self._evening(note), gap=Gap.L, grow=1),
            Column(results, done, gap=Gap.L, grow=1),
            gap=Gap.XL,
            wrap=True,
            grow=1,
        )
        return Stack(
            Column(halves, self._costliest.view() if self._costliest else None), pad=(Gap.XL, 0)
        )

    def _peak(self, climb: ClimbStatus) -> _Headline:
        rung, is_record = rung_of(self._room.table, climb.peak), climb.is_new_record(self._record)
        words = "A new record!" if is_record else f"Rung {rung.number}"
        return _Headline(self._you, words, f"Your peak was {money(climb.peak)}", is_record)

    def _leader(self) -> _Headline:
        leader, is_over = self._rows[0], self._room.is_over
        words = does(leader.name, "win") + "!" if is_over else does(leader.name, "lead")
        if leader.net is None:
            detail = f"{leader.chips:,} chips"
        elif self._pays_prizes:
            detail = f"First prize {money(leader.prize)}"
        else:
            tied = sum(row.net == leader.net for row in self._rows)
            words, detail = f"{tied} players tie" if tied > 1 else words, up_or_down(leader.net)
        return _Headline(leader, words, detail, is_over)

    def _banner(self, headline: _Headline) -> Node:
        face = Icon(lambda size: portrait(headline.player.portrait, size, Emphasis.LIT), 160)
        words = Column(
            Anchor(Row(face, headline.has_trophy and Icon(tokens.trophy, 110)), grow=1),
            Text(headline.words, TextSize.DISPLAY, face=Face.LOGO, align="centre"),
            Heading(headline.detail, align="centre"),
            bool(self._what_next) and Text(self._what_next, TextSize.SMALL, align="centre"),
            gap=Gap.XS,
        )
        return Felt(words, felt=self._room.table.felt, pad=Gap.XXL, grow=1)

    def _evening(self, note: str) -> Node:
        you, is_alone = self._you, sum(row.human for row in self._rows) == 1
        result = f"{you.chips:,} chips" if you.net is None else up_or_down(you.net)
        figures = Column(
            Heading(result, TextSize.DISPLAY, gain_colour(you.net or 0)),
            bool(note) and Paragraph(note, TextSize.SMALL, theme.CREAM),
            Text(
                f"Biggest pot: {money(you.biggest_pot)}" if you.biggest_pot else "No pot won",
                TextSize.SMALL,
            ),
            you.discount > 0 and Text(f"Morning discount: {money(you.discount)}", TextSize.SMALL),
            gap=Gap.XS,
            grow=1,
        )
        best = hand_name(you.best_hand) if you.best_hand else "none played to the end"
        hand = Column(
            CardRow(you.best_hand.cards) if you.best_hand else None,
            Paragraph(f"Best hand: {best}", TextSize.SMALL, align="centre"),
            gap=Gap.S,
        )
        title = Caption("Your evening" if is_alone else f"{you.name}’s evening")
        return Panel(title, Row(figures, Anchor(hand, x="fill", grow=1)), gap=Gap.XS)

    def _table(self) -> Node:
        titles = "Chips", "Prize" if self._pays_prizes else "Bought", "Net"
        figures = (Caption(title, align="right", width=_FIGURE_WIDTH) for title in titles)
        head = Stack(Row(Caption("Standings", grow=1), *figures), pad=(Gap.M, Gap.XS))
        # When there is not room for all, the humans keep their rows.
        places = sorted(range(len(self._rows)), key=lambda place: not self._rows[place].human)
        lines = map(self._line, sorted(places[:_MOST_ROWS]))
        return Panel(head, *lines, pad=Gap.M, gap=0, grow=1)

    def _line(self, place: int) -> Node:
        row = self._rows[place]
        dollars = row.prize if self._pays_prizes else row.bought
        net = "" if row.net is None else signed(row.net)

        def draw_name(canvas: Canvas, box: Box) -> None:
            write_name(canvas, row.name, box, TextSize.BODY, theme.CREAM)

        cells = Row(
            Text(str(place + 1), TextSize.SMALL, theme.MUTED, align="right", width=Gap.XL),
            Icon(partial(portrait, row.portrait), _FACE),
            Drawing(draw_name, grow=1),
            Text(f"{row.chips:,}", align="right", width=_FIGURE_WIDTH),
            Text(
                money(dollars) if dollars else "",
                colour=theme.MUTED,
                align="right",
                width=_FIGURE_WIDTH,
            ),
            Label(net, colour=gain_colour(row.net or 0), align="right", width=_FIGURE_WIDTH),
        )
        fill, border = (theme.faded(theme.BRASS, 0.16), theme.BRASS) if row.human else (None, None)
        return Plate(cells, fill=fill, border=border, pad=(Gap.M, Gap.XS))


@dataclass(eq=False)
class _MistakeButton(Button):
    _: KW_ONLY
    mistake: Mistake

    def content_width(self, ruler: Ruler) -> float:
        return _BUTTON_WIDTH

    def content_height(self, ruler: Ruler, width: float) -> float:
        return _ROW_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        face = raised(canvas, self.box, Tone.WALNUT.value, self.state).inset(Gap.S, Gap.XS)
        if self.state.focused:
            focus_ring(canvas, self.box)
        cards, words, key = face.columns(_ROW_HEIGHT, None, Gap.XL, gap=Gap.S)
        draw_cards(canvas, parse_cards(self.mistake.cards), cards.inset(0, Gap.XS))
        size = TextSize.CAPTION
        above, below = words.rows(None, canvas.type.line_height(size))
        canvas.paragraph(f"{correction(self.mistake)}.", above, size, face=Face.BOLD)
        cost = f"Cost {big_blinds(self.mistake.cost)}  ·  {self.mistake.source}"
        canvas.text(cost, below, size, theme.BAD)
        draw_key_cap(canvas, self.key, key.center)


class Costliest:
    """The session's costliest decisions, each a button to its review."""

    def __init__(self, app: App, log: MistakeLog) -> None:
        self._app, self._log = app, log
        self._mistakes: list[Mistake] = []
        self._review: Pending[None] = Pending(lambda _: self._read())
        self._review.start(partial(review_waiting, log))

    @classmethod
    def of(cls, app: App, log: MistakeLog | None) -> "Costliest | None":
        """None if the coach is off, or the session had no hand for it."""
        if log and app.settings.play.coach != "off" and (log.hands_waiting() or log.costs()):
            return cls(app, log)
        return None

    def update(self) -> bool:
        return self._review.update()

    def view(self) -> Node:
        note = "The trainer will deal them again" if self._mistakes else ""
        head = Row(
            Caption("Your costliest decisions", grow=1), Text(note, TextSize.CAPTION, theme.MUTED)
        )
        if self._mistakes:
            row: Node = Grid(
                *starmap(self._button, enumerate(self._mistakes, 1)),
                across=_MOST_MISTAKES,
                wrap=True,
            )
        else:
            is_working = self._review.is_working
            words = "Thinking it over…" if is_working else "The coach found no mistake this time."
            row = Text(words, colour=theme.MUTED, align="centre", height=_ROW_HEIGHT)
        return Panel(head, row, pad=(Gap.L, Gap.M), gap=Gap.XS)

    def _button(self, number: int, mistake: Mistake) -> Node:
        talk = partial(self._app.open, Route.COACH_TALK, mistake.hand, mistake.decision)
        return _MistakeButton(f"Mistake {number}", talk, action=numbered(number), mistake=mistake)

    def _read(self) -> None:
        self._mistakes = self._log.costliest(_MOST_MISTAKES)
