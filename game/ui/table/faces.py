"""The faces at a table: what each makes of the hand so far, and its blinks, glances and talk.

A face answers only to what the timeline has shown the whole table. A tell is the one exception,
and comes from outside, as a gesture.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.jobs import Job, Progress
from game.rng import Rng
from game.room.hand_story import HandStory, story_of
from game.rules.setup import Seat
from game.ui.art import expressions as face
from game.ui.art.effects import Emphasis
from game.ui.art.expressions import REST, Expression
from game.ui.art.portraits import passing_portrait
from game.ui.art.venue_motion import BEAT
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.state import TableEvent, TableState

_BLINK_EVERY = 4  # of the venue's beats, so that the two share their idle frames
_FEWEST_TURNS = 5  # to blink, so that two faces blink no more than five would
_LETTER = 0.04  # seconds to say one
_STRAIGHT_AHEAD = 60  # across the table, in its units
_GESTURES = {
    "ear": Expression(extras=("hand-ear",)),
    "chin": Expression(extras=("hand-chin",)),
    "sweat": Expression(extras=("sweat",)),
    "blush": Expression(mouth="smile", extras=("blush",)),
    "grin": Expression(brows="up", mouth="grin"),
    "stare": Expression("down", "up", "gasp"),
}
# None of these is a tell's gesture, since they are seen while there is betting.
_PONDERING = Expression("left", "one-up")
_ALL_IN = Expression("narrow", "frown", "tight")
_STARTLED = Expression("wide", "up", "tight")
_SHEEPISH = Expression("right", "worried", "tight", ("blush",))


class Faces:
    def __init__(self) -> None:
        self.gestures: Mapping[Seat, str] = {}
        self.expressions: dict[Seat, Expression] = {}  # those that are on show
        self._moods: dict[Seat, Expression] = {}
        self._moods_of: TableState | None = None
        self._spoken_at: dict[tuple[Seat, str], float] = {}
        self._drawn: set[tuple[str, int, Expression]] = set()
        self._drawing: Job[None] | None = None

    def update(
        self, scenery: Scenery, past: Sequence[TableEvent], now: float, pixels: int, lively: bool
    ) -> None:
        """Faces are so many pixels across. Unless they are lively, only a reaction changes one."""
        state = scenery.state
        if state is not self._moods_of:
            story = story_of(past) if state.is_over else HandStory()
            self._moods = {seat: mood(state, seat, story) for seat in state.seats}
            self._moods_of = state
        self._spoken_at = {said: self._spoken_at.get(said, now) for said in scenery.remarks.items()}
        wanted = {seat: self._with_gesture(state, seat) for seat in state.seats}
        if lively:
            wanted = {seat: self._alive(scenery, seat, each, now) for seat, each in wanted.items()}
        # An expression waits for its picture, so that no frame does.
        pictures = {seat: (state.seats[seat].portrait, pixels, wanted[seat]) for seat in wanted}
        self._draw({each for each in pictures.values() if each[2] != REST} - self._drawn)
        for seat, picture in pictures.items():
            if wanted[seat] != REST and picture not in self._drawn:
                before = self.expressions.get(seat, REST)
                wanted[seat] = before if (*picture[:2], before) in self._drawn else REST
        self.expressions = wanted

    def _with_gesture(self, state: TableState, seat: Seat) -> Expression:
        own = self._moods[seat]
        if seat not in self.gestures or not state.seats[seat].is_live:
            return own
        gesture = _GESTURES[self.gestures[seat]]
        return replace(gesture, extras=(*gesture.extras, *own.extras))

    def _alive(self, scenery: Scenery, seat: Seat, own: Expression, now: float) -> Expression:
        state, places, beat = scenery.state, scenery.layout.places, int(now // BEAT)
        if line := scenery.remarks.get(seat):
            speaking = now - self._spoken_at[seat, line]
            if speaking < len(line) * _LETTER:
                return own if beat % 2 else replace(own, mouth="talk")
        if own.eyes == "open" and beat % _BLINK_EVERY == 0 and seat == _blinker(state, beat):
            return replace(own, eyes="shut")
        watched = next(iter(scenery.remarks), state.to_act)
        if own != REST or watched in (None, seat) or not state.seats[seat].is_live:
            return own
        assert watched is not None
        across = places[watched].portrait.x - places[seat].portrait.x
        if abs(across) < _STRAIGHT_AHEAD:
            return own
        return Expression(eyes="right" if across > 0 else "left")

    def _draw(self, pictures: set[tuple[str, int, Expression]]) -> None:
        def draw(_progress: Progress) -> None:
            for name, pixels, expression in pictures:
                passing_portrait(name, pixels, Emphasis.PLAIN, expression)
                self._drawn.add((name, pixels, expression))

        if pictures and (self._drawing is None or self._drawing.done):
            self._drawing = Job(draw)


def mood(state: TableState, seat: Seat, story: HandStory) -> Expression:
    """It reads no cards. The story is of the hand once it is over, and empty until then."""
    held = state.seats[seat]
    if state.is_over or held.won:
        return _at_the_end(state, seat, story)
    if held.is_live and state.is_running_out:
        return face.NERVOUS
    if held.all_in or held.stack <= 0:
        return _ALL_IN
    if held.tilt:
        return face.ANGRY
    if not held.is_live:
        return REST
    bets = [each.action for each in state.live.values() if each.action]
    top = max((bet for bet in bets if bet.verb.is_aggressive), key=lambda b: b.total, default=None)
    if top and top.seat == seat:
        return face.CONFIDENT
    if seat == state.to_act:
        return face.THINKING if held.is_human else _PONDERING
    if top and top.all_in:
        return _STARTLED
    is_raised = top and held.action and held.bet < top.total
    return face.SUSPICIOUS if is_raised else REST


def _at_the_end(state: TableState, seat: Seat, story: HandStory) -> Expression:
    held = state.seats[seat]
    if held.stack <= 0:
        return face.GUTTED
    if held.won:
        return face.DELIGHTED if story.is_big and seat == story.lone_winner else face.PLEASED
    if seat == story.bluffer:
        return _SHEEPISH
    if held.tilt or (seat == story.bad_beat and story.is_big):
        return face.ANGRY
    if seat in story.beaten:
        return face.GUTTED
    if story.bad_beat is not None and story.is_big:
        return face.SHOCKED
    return REST if story.bluffer is None else face.CONFIDENT


def _blinker(state: TableState, beat: int) -> Seat | None:
    turns = [*state.seats, *[None] * (_FEWEST_TURNS - len(state.seats))]
    return turns[Rng(0).child(beat).seed % len(turns)]
