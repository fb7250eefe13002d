"""The chances of all-in hands, worked out behind the window as each street comes."""

from collections.abc import Mapping
from functools import partial

from game.cards.card import UNKNOWN, Cards
from game.jobs import Job, Progress
from game.rules.setup import Seat
from game.rules.variants import Variant
from game.ui.table.picture import Picture


class AllInChances:
    def __init__(self) -> None:
        self._asked: object = None
        self._job: Job[dict[Seat, float]] | None = None
        self._known: Mapping[Seat, float] = {}

    def of(self, picture: Picture) -> Mapping[Seat, float]:
        """Each hand's share of the pot. The last street's figures stand until new ones come."""
        if not (picture.is_running_out and all(seat.shown for seat in picture.live.values())):
            self._job, self._asked, self._known = None, None, {}
            return self._known
        hands = {place: seat.cards for place, seat in picture.live.items()}
        if _between_deals(picture) and self._asked != (hands, picture.board):
            self._asked = hands, picture.board
            dead = _folded_face_up(picture)
            self._job = Job(partial(_shares, picture.variant, hands, picture.board, dead))
        if self._job and self._job.done:
            self._known, self._job = self._job.result(), None
        return self._known


def _between_deals(picture: Picture) -> bool:
    """Every hand has the cards of a whole street, and more are to come."""
    held = {len(seat.cards) + len(picture.board) for seat in picture.live.values()}
    dealt = 0
    for street in picture.variant.streets[:-1]:
        dealt += street.down + street.up + street.board
        if held == {dealt}:
            return True
    return False


def _folded_face_up(picture: Picture) -> Cards:
    folded = (seat for seat in picture.seats.values() if not seat.is_live)
    shown = (card for s in folded for card, up in zip(s.cards, s.face_up, strict=True) if up)
    return tuple(card for card in shown if card != UNKNOWN)


def _shares(
    variant: Variant, hands: Mapping[Seat, Cards], board: Cards, dead: Cards, progress: Progress
) -> dict[Seat, float]:
    from game.engine.equity import equity  # it loads the kernels, so not on the main thread

    result = equity(variant, list(hands.values()), board, dead, progress=progress)
    return {seat: player.equity for seat, player in zip(hands, result.players, strict=True)}
