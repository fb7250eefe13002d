"""Whose down cards are face up on this screen, at this moment."""

from game.room.table import Practice
from game.rules.setup import Seat
from game.rules.visibility import Visibility
from game.ui.table.picture import Picture


class Privacy:
    def __init__(self) -> None:
        self._asked: Seat | None = None  # whose owner has pressed Space
        self._held: Seat | None = None  # under the mouse button

    def toggle(self, picture: Picture) -> None:
        self._asked = owner(picture) if self._asked is None else None

    def hold(self, seat: Seat | None, picture: Picture, practice: Practice) -> bool:
        """True if that gives a look at the seat's cards."""
        own = seat == owner(picture) and lie_face_down(picture, practice)
        self._held = seat if own or practice.mouse_peek else None
        return self._held is not None

    def let_go(self) -> None:
        self._held = None

    def hide(self) -> None:
        self._asked = self._held = None

    def viewer(self, picture: Picture, practice: Practice) -> Seat | None:
        """The person who is looking at their own cards."""
        seat = owner(picture)
        is_open = not lie_face_down(picture, practice) or seat in (self._asked, self._held)
        return seat if is_open else None

    def visibility(self, picture: Picture, practice: Practice, *, peeking: bool) -> Visibility:
        if shows_all(picture, practice):
            return Visibility(frozenset(range(picture.chairs)))
        seats = {self.viewer(picture, practice), self._held if practice.mouse_peek else None}
        if peeking:
            seats |= {place for place, seat in picture.seats.items() if not seat.is_human}
        return Visibility(frozenset(seat for seat in seats if seat is not None))


def owner(picture: Picture) -> Seat | None:
    """Who has the keyboard: a lone human always, and among several the one to act."""
    humans = _humans(picture)
    if len(humans) == 1:
        return humans[0]
    return picture.to_act if picture.to_act in humans else None


def lie_face_down(picture: Picture, practice: Practice) -> bool:
    shared = len(_humans(picture)) > 1
    return (shared or practice.own_cards_face_down) and practice.show_all_cards != "always"


def shows_all(picture: Picture, practice: Practice) -> bool:
    when = practice.show_all_cards
    return when == "always" or (when == "after" and picture.is_over)


def _humans(picture: Picture) -> list[Seat]:
    return [place for place, seat in picture.seats.items() if seat.is_human]
