"""Walking a line of play: on by an action, back to an earlier one, or onto another board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.cards.card import FULL_DECK, Cards
from game.formats.record import HandRecord, is_decision
from game.rules.hand import Hand
from game.rules.moves import Deal, DealBoard, Fold, Move, PlayerAction
from game.rules.variants import HOLDEM, Variant
from game.study.spots.lines import then
from game.study.spots.telling import action_name, in_blinds


def can_walk(variant: Variant) -> bool:
    """The computed strategy, and so the screen that shows it, is for Hold'em alone."""
    return variant == HOLDEM


class Milestone(NamedTuple):
    """An action or a street's cards, with the place in the walk that it leads back to."""

    place: int
    who: str
    what: str
    cards: Cards = ()


@dataclass(frozen=True)
class LineWalk:
    """The actions are kept apart from the cards, so that the board can change under them."""

    start: HandRecord  # as it was dealt
    actions: tuple[PlayerAction, ...] = ()  # as far as they have been walked
    board: Cards = ()  # it may be longer or shorter than the actions need
    place: int = 0  # so many of the actions have been taken
    first: int = 0  # so many only lead up to the start of the walk

    @classmethod
    def along(cls, line: HandRecord) -> "LineWalk":
        """At its end."""
        start = replace(line, moves=tuple(move for move in line.moves if isinstance(move, Deal)))
        actions = tuple(filter(is_decision, line.moves))
        return cls(start, actions, line.hand.board, len(actions))

    @cached_property
    def line(self) -> HandRecord:
        """Up to the place, or as far as the board has cards for."""
        return then(self.start, *(move for _, move in self._moves(self.place)))

    @property
    def is_over(self) -> bool:
        """Whether all the betting is done."""
        return _is_over(self.line.hand)

    @property
    def cards_wanted(self) -> int:
        """How many cards the board must have before anyone can act; 0 if it has enough."""
        if self.line.hand.options or self.is_over:
            return 0
        return len(self.on(FULL_DECK).line.hand.board)

    def taking(self, action: PlayerAction) -> "LineWalk":
        """What was walked beyond is kept if this is how it went."""
        taken = (*self.actions[: self.place], action)
        actions = self.actions if self.actions[: len(taken)] == taken else taken
        return replace(self, actions=actions, place=len(taken))

    def at(self, place: int) -> "LineWalk":
        return replace(self, place=max(self.first, min(place, len(self.actions))))

    def on(self, board: Cards) -> "LineWalk":
        return replace(self, board=board)

    @cached_property
    def milestones(self) -> list[Milestone]:
        """All that has been walked. Past the first round, its folds are left out."""
        found, place, names = [], 0, self.start.names
        for hand, move in self._moves(len(self.actions)):
            view = hand.view(0 if isinstance(move, DealBoard) else move.seat)
            if isinstance(move, DealBoard):
                street = view.setup.variant.streets[view.street].name
                found.append(
                    Milestone(place, street, f"Pot {in_blinds(view, view.pot)}", move.cards)
                )
            elif is_decision(move):
                if view.street or not (isinstance(move, Fold) and self.line.hand.street):
                    found.append(Milestone(place, names[move.seat], action_name(view, move)))
                place += 1
        if self.place == len(self.actions) and (options := self.line.hand.options):
            found.append(Milestone(place, names[options.seat], "To act"))
        return [each for each in found if each.place >= self.first]

    def _moves(self, place: int) -> Iterator[tuple[Hand, Move]]:
        """Each with the hand just before it."""
        hand, actions = self.start.hand, list(self.actions[:place])
        while not _is_over(hand):
            cards = self.board[len(hand.board) :][: hand.board_cards_due]
            if len(cards) < hand.board_cards_due or not (cards or actions):
                return
            move = DealBoard(cards) if cards else actions.pop(0)
            yield hand, move
            hand = hand.after(move)


def _is_over(hand: Hand) -> bool:
    return hand.is_over or hand.seat_to_show is not None
