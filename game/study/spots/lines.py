"""A line of play is a Hold'em hand that stops short, with nobody's cards known.

Its seats are numbered from the dealer's left, and named after their positions.
"""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from game.cards.card import UNKNOWN, Cards
from game.formats.record import HandRecord
from game.rng import Rng
from game.rules.events import Acted, BoardDealt, Verb
from game.rules.moves import CheckOrCall, Deal, DealBoard, Fold, Move, PlayerAction, RaiseTo
from game.rules.setup import Betting, Blind, HandSetup, PlayerSetup, Seat, Stakes
from game.rules.variants import HOLDEM
from game.rules.view import SeatView, TableFacts
from game.strategy.decision_point import DecisionPoint
from game.strategy.position import Position, position_of

BIG_BLIND = 10  # chips, so that a third of a small pot is still a whole number
STAKES = Stakes(betting=Betting.NO_LIMIT, small_bet=BIG_BLIND, big_bet=BIG_BLIND)
BUBBLE_PRIZES = (50.0, 30.0, 20.0)

_FACE_DOWN = (UNKNOWN, UNKNOWN)
_POSITION_NAMES = {
    Position.LJ: "Lojack",
    Position.HJ: "Hijack",
    Position.CO: "Cutoff",
    Position.BTN: "Button",
    Position.SB: "Small blind",
    Position.BB: "Big blind",
}


def position_name(position: Position) -> str:
    return _POSITION_NAMES.get(position, position.value)


def new_line(stacks: Sequence[float], prizes: Sequence[float] = ()) -> HandRecord:
    """No-limit, at the first action. Stacks are in big blinds, from the dealer's left."""
    blinds = [(BIG_BLIND // 2, Blind.SMALL), (BIG_BLIND, Blind.BIG)]
    posted = dict(enumerate(blinds[::-1] if len(stacks) == 2 else blinds))
    players = []
    for seat, stack in enumerate(stacks):
        blind, kind = posted.get(seat, (0, None))
        chips = round(stack * BIG_BLIND)
        players.append(PlayerSetup(seat=seat, stack=chips, blind=blind, blind_kind=kind))
    return dealt(HandSetup(variant=HOLDEM, stakes=STAKES, players=tuple(players)), prizes)


def dealt(setup: HandSetup, prizes: Sequence[float] = ()) -> HandRecord:
    seats = [player.seat for player in setup.players]
    return HandRecord(
        setup=setup,
        moves=tuple(Deal(seat, _FACE_DOWN) for seat in seats),
        names={seat: position_name(position_of(setup, seat)) for seat in seats},
        facts=TableFacts(len(seats), paid_places=len(prizes), prizes=tuple(prizes)),
    )


def line_to(view: SeatView, prizes: Sequence[float] = ()) -> HandRecord:
    """What led up to a moment of a real hand of Hold'em."""
    places = {player.seat: place for place, player in enumerate(view.setup.players)}
    players = tuple(structs.replace(each, seat=places[each.seat]) for each in view.setup.players)
    moves: list[Move] = []
    for event in view.events:
        if isinstance(event, BoardDealt):
            moves.append(DealBoard(event.cards))
        elif isinstance(event, Acted):
            moves.append(_move_of(event, places[event.seat]))
    return then(dealt(replace(view.setup, players=players), prizes), *moves)


def _move_of(act: Acted, seat: Seat) -> PlayerAction:
    if act.verb.is_aggressive:
        return RaiseTo(seat, act.total)
    return Fold(seat) if act.verb is Verb.FOLD else CheckOrCall(seat)


def then(line: HandRecord, *moves: Move) -> HandRecord:
    return replace(line, moves=(*line.moves, *moves))


def holding(line: HandRecord, cards: Cards) -> HandRecord:
    """With these cards dealt to whoever is to act, who becomes the hero."""
    seat = actors_view(line).seat
    moves = (
        Deal(seat, cards) if isinstance(move, Deal) and move.seat == seat else move
        for move in line.moves
    )
    return replace(line, moves=tuple(moves), hero=seat)


def actors_view(line: HandRecord) -> SeatView:
    options = line.hand.options
    assert options, "nobody is to act"
    return line.hand.view(options.seat)


def decision_at(line: HandRecord) -> DecisionPoint:
    """Against strangers, so that no read applies."""
    return DecisionPoint(actors_view(line), line.facts, {}, {}, Rng(len(view_of(line).actions)))


def view_of(line: HandRecord) -> SeatView:
    """What anybody can see, whether or not a player is to act."""
    return line.hand.view(line.setup.players[0].seat)
