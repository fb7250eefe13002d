"""The chances of all-in hands, worked out behind the window as each street comes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate

from game.cards.card import UNKNOWN, Card, Cards
from game.files import BadInput
from game.jobs import Job, Progress
from game.rules.setup import Seat
from game.rules.variants import Street, Variant
from game.ui.table.picture import Picture

_QUICK_TRIALS = 200_000  # before there is a board, counting every deal could outlast the street


class AllInChances:
    def __init__(self) -> None:
        self.at_every_street = False  # for a watcher who sees all cards; unknown ones are random
        self._asked: object = None
        self._job: Job[dict[Seat, float]] | None = None
        self._known: Mapping[Seat, float] = {}

    def of(self, picture: Picture) -> Mapping[Seat, float]:
        """Each hand's share of the pot. In play, old figures stand until new ones come."""
        if not self._are_wanted(picture):
            self._job, self._asked, self._known = None, None, {}
            return self._known
        hands = {place: _known(seat.cards) for place, seat in picture.live.items()}
        streets = picture.variant.streets[: None if self.at_every_street else -1]
        if _between_deals(picture, streets) and self._asked != (hands, picture.board):
            self._asked = hands, picture.board
            if self._job:
                self._job.cancel()
            if self.at_every_street:  # a replay can jump, and then the old figures are wrong
                self._known = {}
            self._job = Job(
                partial(_shares, picture.variant, hands, picture.board, self._dead(picture))
            )
        if self._job and self._job.done:
            self._known, self._job = self._job.result(), None
        return self._known

    def _are_wanted(self, picture: Picture) -> bool:
        live = picture.live.values()
        if self.at_every_street:
            is_open = len(live) > 1 and not (picture.ranked or picture.awards)
            return is_open and any(seat.is_readable for seat in live)
        return picture.is_running_out and all(seat.shown for seat in live)

    def _dead(self, picture: Picture) -> Cards:
        folded = (seat for seat in picture.seats.values() if not seat.is_live)
        cards = (pair for seat in folded for pair in zip(seat.cards, seat.face_up, strict=True))
        return _known(card for card, is_up in cards if is_up or self.at_every_street)


def _between_deals(picture: Picture, streets: Sequence[Street]) -> bool:
    """Every hand has all the cards of one of these streets."""
    held = {len(seat.cards) + len(picture.board) for seat in picture.live.values()}
    dealt = accumulate(street.down + street.up + street.board for street in streets)
    return len(held) == 1 and held <= set(dealt)


def _known(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)


def _shares(
    variant: Variant, hands: Mapping[Seat, Cards], board: Cards, dead: Cards, progress: Progress
) -> dict[Seat, float]:
    from game.engine.equity import equity  # it loads the kernels, so not on the main thread

    trials = None if board else _QUICK_TRIALS
    try:
        result = equity(
            variant, list(hands.values()), board, dead, trials=trials, progress=progress
        )
    except BadInput:  # at a full stud table the deck cannot deal every hand out
        return {}
    return {seat: player.equity for seat, player in zip(hands, result.players, strict=True)}
