"""A spot on the real table, with a button for each answer."""

from abc import ABC
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from game.formats.record import HandRecord
from game.room.cast import YOUR_PORTRAIT, cast
from game.room.events import HandAnnounced, PlayerInfo
from game.room.venues import Venue
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Seat
from game.rules.variants import HOLDEM
from game.rules.view import Visibility
from game.storage.settings import PRESETS
from game.study.coach.wording import play_name
from game.study.spots.dealing import TrainingSpot
from game.study.spots.telling import size_note
from game.study.spots.topics import SEATS
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Node, Row, Ruler
from game.ui.table.action_bar import PLAY_KEYS
from game.ui.table.page import TablePage
from game.ui.table.playback import Playback
from game.ui.table.state import TableEvent, TableState, TurnCame, TurnEnded
from game.ui.table.timeline import Pace
from game.ui.widgets.buttons import Button, raised
from game.ui.widgets.labels import Paragraph, Text
from game.ui.widgets.panels import Plate
from game.ui.widgets.widget import draw_key_cap, focus_ring

PLAY_TONES = {Fold: Tone.RED, CheckOrCall: Tone.WALNUT, RaiseTo: Tone.GREEN}
_DEALING_SECONDS = 0.25


class SpotTable(TablePage, ABC):
    """Call `show` for each spot, and put `answer_buttons` among the controls."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.spot: TrainingSpot | None = None
        self._warming_up = app.warming_up
        self._seating = len(SEATS), 0
        self._playback = self.new_playback(*self._seating)

    @property
    def playback(self) -> Playback:
        return self._playback

    @property
    def venue(self) -> Venue | None:
        """None is the usual one."""
        return None

    def new_playback(self, chairs: int, home: Seat) -> Playback:
        empty = TableState(variant=HOLDEM, chairs=chairs)
        playback = Playback(self.app, empty, "green", home, self.venue)
        playback.pace_limit = Pace.of(PRESETS["Fast"])
        playback.watch_as(Visibility(frozenset({home})), home)
        return playback

    def show(self, spot: TrainingSpot) -> None:
        self.spot = spot
        self.show_hand(spot.record)

    def show_hand(
        self, record: HandRecord, guests: Mapping[Seat, tuple[str, str]] | None = None
    ) -> None:
        """At once, with a hero and seats numbered from the dealer's left.

        `guests` give some seats a name and a portrait.
        """
        assert record.hero is not None
        if (seating := (len(record.setup.players), record.hero)) != self._seating:
            self.clear_table(*seating)
        events: list[TableEvent] = [_announcement(record, guests or {}), *record.hand.events]
        if record.hand.options:
            events.append(TurnCame(record.hero, is_human=True))
        self._playback.jump_to(events, _DEALING_SECONDS)
        self.app.audio.play(Sound.DEAL)
        self.app.redraw()

    def clear_table(self, chairs: int = len(SEATS), home: Seat = 0) -> None:
        self._seating, self._playback = (chairs, home), self.new_playback(chairs, home)
        self._playback.update(self.now)
        self.app.repaint()

    def show_answer(self, hand: Hand, answer: PlayerAction | None) -> None:
        """The chips go in, or the word is said. The hand goes no further."""
        if answer is None or isinstance(answer, Fold):  # the cards stay, beside the verdict
            self._playback.play([TurnEnded()])
        else:
            self._playback.play([hand.after(answer).events[len(hand.events)]])

    def advance(self, seconds: float) -> bool:
        self._playback.update(self.now)
        if self._warming_up != self.app.warming_up:
            self._warming_up = self.app.warming_up
            self.refresh()
            self.app.redraw()
        return False

    @property
    def dealing(self) -> str:
        """What is said while there is no hand yet."""
        return self._warming_up or "Dealing"

    def answer_buttons(self, on_answer: Callable[[PlayerAction], object]) -> Node:
        spot = self.spot
        assert spot
        buttons = (
            AnswerButton(
                play_name(spot.view, answer),
                partial(on_answer, answer),
                action=action,
                tone=PLAY_TONES[type(answer)],
                detail=size_note(spot.view, answer),
                grow=1,
            )
            for answer, action in answer_keys(spot).items()
        )
        return Row(*buttons, gap=Gap.S, grow=0 if self.is_upright else 1.6)


@dataclass(eq=False)
class AnswerButton(Button):
    """Its size and its key go under its name, so that six fit side by side."""

    def content_width(self, ruler: Ruler) -> float:
        return 120

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 72

    def draw(self, canvas: Canvas) -> None:
        finish = ((self.tone or Tone.WALNUT) if self.enabled else Tone.DISABLED).value
        name, below = (
            raised(canvas, self.box, finish, self.state, 12).inset(Gap.S, 6).rows(None, 24)
        )
        canvas.heading(self.label, name, TextSize.HEADING, finish.text, "centre")
        words = canvas.type.width(self.detail, TextSize.SMALL, Face.BOLD) + Gap.S * bool(
            self.detail
        )
        below = below.centred(min(below.w, words + 24), below.h)
        below.w -= draw_key_cap(canvas, self.key, below.midright, "right").w
        canvas.text(self.detail, below, TextSize.SMALL, finish.detail, Face.BOLD)
        if self.state.focused:
            focus_ring(canvas, self.box, 12)


def note_plate(
    heading: Node, words: str, edge: theme.Colour = theme.TRACK, grow: float = 1
) -> Node:
    """Beside the answers: the question, or the verdict."""
    text = Paragraph(words, TextSize.SMALL, theme.CREAM, height=0, grow=1)
    return Plate(heading, text, border=edge, pad=(Gap.M, Gap.XS), gap=0, width=0, grow=grow)


def waiting_note(words: str) -> Node:
    return Text(words, TextSize.HEADING, theme.MUTED, align="centre")


def answer_keys(spot: TrainingSpot) -> dict[PlayerAction, Action]:
    """As at a table; but where there are several sizes, they are numbered."""
    sizes = [answer for answer in spot.answers if isinstance(answer, RaiseTo)]
    keys = {answer: PLAY_KEYS[type(answer)] for answer in spot.answers}
    return keys | dict(zip(sizes, DIGITS[1:], strict=False)) if len(sizes) > 1 else keys


def _announcement(record: HandRecord, guests: Mapping[Seat, tuple[str, str]]) -> HandAnnounced:
    """Each chair keeps its face from spot to spot, while the positions move round."""
    faces, seats, hero = [each.face for each in cast()], record.setup.players, record.hero or 0
    players = []
    for each in seats:
        usual = record.names[each.seat], faces[(each.seat - hero) % len(seats) % len(faces)]
        name, face = ("You", YOUR_PORTRAIT) if each.seat == hero else guests.get(each.seat, usual)
        players.append(PlayerInfo(each.seat, name, face, each.stack, human=each.seat == hero))
    return HandAnnounced(0, len(seats), tuple(players), seats[-1].seat)
