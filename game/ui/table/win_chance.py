"""The viewer's chance to win. It is worked out from the picture, so from nothing that is hidden."""

from dataclasses import dataclass
from itertools import compress

from game.cards.card import UNKNOWN, Cards
from game.jobs import Job, Progress
from game.rules.setup import Seat
from game.rules.variants import Variant
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.table.picture import Picture
from game.ui.table.pieces.scenery import Scenery
from game.ui.table.words import percent

_ROOMY, _NARROW = 200, 130  # widths of the gauge


@dataclass(frozen=True, slots=True)
class Question:
    variant: Variant
    own: Cards
    others: tuple[Cards, ...]  # what can be seen of each hand that is still in
    board: Cards
    dead: Cards
    simulations: int

    @classmethod
    def of(cls, picture: Picture, viewer: Seat, simulations: int) -> "Question":
        seen = {
            place: tuple(card for card in seat.cards if card != UNKNOWN)
            for place, seat in picture.live.items()
        }
        folded = (seat for seat in picture.seats.values() if not seat.is_live)
        dead = tuple(card for seat in folded for card in compress(seat.cards, seat.face_up))
        own = seen.pop(viewer)
        return cls(picture.variant, own, tuple(seen.values()), picture.board, dead, simulations)

    def answer(self, progress: Progress) -> float:
        from game.engine.equity import equity  # it loads the kernels, so not on the main thread

        spot = self.variant, [self.own, *self.others], self.board, self.dead
        result = equity(*spot, trials=self.simulations, threads=1, progress=progress)
        return result.players[0].equity

    @property
    def assumption(self) -> str:
        count = len(self.others)
        hands = "hand" if count == 1 else "hands"
        if not any(self.others):
            return f"against {count} random {hands}"
        if all(len(cards) == len(self.own) for cards in self.others):
            return f"against the {hands} you see"
        return f"against {count} {hands}, unseen cards random"


class WinChance:
    def __init__(self) -> None:
        self._subject: tuple[int, Seat] | None = None  # the hand's number, and the viewer
        self._asked: Question | None = None
        self._job: Job[float] | None = None
        self._answer: tuple[Question, float] | None = None

    def update(self, scenery: Scenery, simulations: int | None) -> bool:
        """None switches it off. True if it looks different."""
        before = self._asked, self._answer
        subject = _subject(scenery) if simulations else None
        if subject != self._subject:
            self._subject, self._answer = subject, None
            self._ask(None)
        if subject and simulations and scenery.picture.to_act is not None:
            self._ask(Question.of(scenery.picture, subject[1], simulations))
        if self._asked and self._job and self._job.done:
            self._answer, self._job = (self._asked, self._job.result()), None
        return before != (self._asked, self._answer)

    def shows(self, scenery: Scenery) -> bool:
        """It goes with the viewer's cards, in the very frame that they are hidden."""
        return self._asked is not None and self._subject == _subject(scenery)

    def draw(self, canvas: Canvas, box: Box) -> None:
        assert self._asked
        roomy = box.w > _ROOMY
        caption, figure, bar, note = _parts(box)
        is_split = len(self._asked.variant.rankings) > 1
        canvas.caption("Pot share" if is_split else "Win chance", caption.midleft)
        canvas.plate(bar, theme.TRACK, bar.h)
        words = "Working it out…"
        if self._answer:
            question, share = self._answer
            words, is_ahead = question.assumption, share * (1 + len(question.others)) >= 1
            colour, tone = (theme.GOOD, Tone.GREEN) if is_ahead else (theme.BRASS, Tone.BRASS)
            canvas.heading(percent(share), figure, 24 if roomy else 16, colour, "right")
            filled = bar.move_to(width=max(bar.h, bar.w * share))
            canvas.plate(filled, (colour, tone.value.bottom), bar.h)
        canvas.paragraph(words, note.move(0, 2), 15 if roomy else 13, theme.MUTED)

    def _ask(self, question: Question | None) -> None:
        if question == self._asked:
            return
        if self._job:
            self._job.cancel()
        self._asked, self._job = question, Job(question.answer) if question else None


def _parts(box: Box) -> list[Box]:
    """The caption, the figure, the bar and the note."""
    if box.w < _NARROW:
        return box.rows(20, 18, 6, None, gap=1)
    top, *rest = box.rows(26, 14, None, gap=3) if box.w > _ROOMY else box.rows(20, 6, None, gap=1)
    return [*top.columns(104, None), *rest]


def _subject(scenery: Scenery) -> tuple[int, Seat] | None:
    """Someone is looking at their own cards, in a hand that has betting to come."""
    picture, viewer = scenery.picture, scenery.viewer
    if viewer is None or viewer not in picture.live or picture.betting_over:
        return None
    is_contested = len(picture.live) > 1
    return (picture.number, viewer) if is_contested and picture.live[viewer].is_readable else None
