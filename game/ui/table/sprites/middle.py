"""The money on the felt: bets, pots, chips on their way, and the banner for whoever won."""

from dataclasses import replace
from math import copysign

from game.room import events as room
from game.rules import events as ev
from game.rules.setup import Chips, Seat
from game.ui.art.effects import Emphasis
from game.ui.table import words
from game.ui.table.layout import FeltPoint, TableLayout
from game.ui.table.sprites.looks import Pile, Portrait
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import Banner, Logo, Pill, PotSign
from game.ui.table.sprites.sprite import Entrance, RunningSum, Sprite, Sprites
from game.ui.table.state import TableState, TurnEnded

_ONE_LINE, _CHANCE_REACH = 30, 52
_ROUND_THE_BOARD = 4.4  # cards' widths from its middle


def middle(scenery: Scenery) -> Sprites:
    yield from _below_the_board(scenery)
    yield from _bets(scenery)
    yield from _flights(scenery)
    if scenery.award or scenery.state.prize:
        yield from _banner(scenery)
    elif not (_is_being_dealt(scenery.state) and scenery.layout.in_rows):
        yield from _pot(scenery)
    if _is_being_dealt(scenery.state):
        face = Portrait("dealer", scenery.layout.portrait_diameter, Emphasis.PLAIN)
        yield "dealer", Sprite(face, scenery.layout.dealers_face, Layer.BETS, Entrance.POP)


def _is_being_dealt(state: TableState) -> bool:
    """Until the first turn of a hand."""
    has_begun = state.street or state.swept or any(held.action for held in state.seats.values())
    has_had_a_turn = state.to_act is not None or isinstance(state.latest, TurnEnded)
    return not (has_begun or has_had_a_turn or state.betting_over)


def _below_the_board(scenery: Scenery) -> Sprites:
    """The logo; or while the banner has the pot's place, whatever is still to be paid."""
    state, layout = scenery.state, scenery.layout
    common_card = layout.in_rows and bool(state.board)
    you = state.seats.get(layout.home)
    is_under_your_bet = you and you.bet and not layout.in_rows
    if state.awards and (unpaid := sum(state.pots)):
        at, pile = layout.logo.moved(-130 if common_card else 0, 4), Pile(unpaid, 28)
        label = Pill(f"{words.money(unpaid, state.currency)} to come")
        yield "unpaid", Sprite(label, at.moved(pile.width / 2), Layer.BETS)
        yield "unpaid chips", Sprite(pile, at.moved(-62), Layer.BETS)
    elif not (common_card or is_under_your_bet or (layout.in_rows and state.awards)):
        yield "logo", Sprite(Logo(), layout.logo, Layer.FELT)


def _bets(scenery: Scenery) -> Sprites:
    for seat, held in scenery.state.seats.items():
        if held.bet:
            pile = Pile(held.bet, 28, most_stacks=2)
            text = words.short_money(held.bet, scenery.state.currency)
            label_width = 20 + 9 * len(text)
            at = _bet_place(scenery, seat, pile.width + label_width)
            chips_at, label_at = at.moved(-label_width / 2 - 2), at.moved(pile.width / 2 + 2, 2)
            yield ("bet", seat), Sprite(pile, chips_at, Layer.BETS, Entrance.LAND)
            yield ("sum", seat), Sprite(Pill(text), label_at, Layer.BETS, Entrance.LAND)


def _bet_place(scenery: Scenery, seat: Seat, width: float) -> FeltPoint:
    """At stud a chance may share the bet's line, and then a wide bet moves along."""
    place = scenery.layout.places[seat]
    at, tag = place.bet, place.tag
    if scenery.layout.in_rows and seat in scenery.chances and abs(at.y - tag.y) < _ONE_LINE:
        return FeltPoint(max(at.x, tag.x + _CHANCE_REACH + width / 2), at.y)
    return at


def _pot(scenery: Scenery) -> Sprites:
    state, at = scenery.state, scenery.layout.pot
    gathered = sum(state.pots)
    if not gathered + state.bets:
        return
    if len(state.pots) > 1:
        detail = words.pots_in_brief(state.pots, state.currency)
    else:
        detail = f"includes {words.money(state.bets, state.currency)} in bets" if state.bets else ""

    def sign(amount: Chips) -> PotSign:
        return PotSign(f"Pot {words.money(amount, state.currency)}", detail)

    total = gathered + state.bets
    figure = RunningSum(total, sign)
    shift = 45 if gathered else 0
    yield "pot", Sprite(figure.look, at.moved(shift), Layer.BETS, figure=figure)
    if gathered:
        pile = Pile(gathered, 34, most_stacks=3)
        beside = at.moved(shift - sign(total).width / 2 - 10 - pile.width / 2)
        yield "pot chips", Sprite(pile, beside, Layer.BETS, Entrance.LAND)


def _flights(scenery: Scenery) -> Sprites:
    """The chips that the latest event sets moving."""
    state, layout = scenery.state, scenery.layout
    places = layout.places
    house = FeltPoint(layout.room.right - 300, 0)
    flights: list[tuple[Chips, FeltPoint, FeltPoint]] = []
    match event := state.latest:
        case ev.Acted() | ev.BlindPosted() if event.paid:
            flights = [(event.paid, places[event.seat].plate, places[event.seat].bet.moved(-20))]
        case ev.AntePosted(seat, paid):
            flights = [(paid, places[seat].plate, layout.pot)]
        case ev.BetReturned(seat, amount):
            flights = [(amount, places[seat].bet, places[seat].plate)]
        case ev.BetsCollected():
            flights = [
                (bet, places[seat].bet.moved(-20), layout.pot.moved(-80))
                for seat, bet in state.swept.items()
            ]
        case ev.RakeTaken(amount):
            flights = [(amount, layout.pot, house)]
        case ev.PotAwarded(shares=shares):
            for share in shares:
                chips = winnings(layout, Pile(share.amount, 34), layout.pot, share.seat, linger=2)
                yield ("winnings", state.number, state.step, share.seat), chips
        case room.PrizeWon(seat, amount) | room.ChipsBought(seat, amount):
            flights = [(amount, house, places[seat].plate)]
        case room.TipPaid():
            flights = [(event.amount, places[event.seat].plate, house)]
    paying = bool(state.awards)
    for amount, start, end in flights:
        pile, linger = (Pile(amount, 34), 2) if paying else (Pile(amount, 28), 1)
        sprite = Sprite(pile, end, Layer.FLYING, Entrance.PASS, start, linger=linger)
        yield ("flight", state.number, state.step, start, end), sprite


def winnings(
    layout: TableLayout, pile: Pile, start: FeltPoint, seat: Seat, linger: float
) -> Sprite:
    """On their way to a winner. They go round a board, and under a row of cards or the banner."""
    plate = layout.places[seat].plate
    chips = Sprite(pile, plate, Layer.BETS, Entrance.PASS, start, linger=linger)
    if layout.in_rows:
        return chips
    if plate.y < layout.board.y:
        return replace(chips, layer=Layer.SPARKS)
    wide = copysign(_ROUND_THE_BOARD * layout.board_card_width, plate.x - layout.board.x)
    via = layout.pot.moved(wide, -60), layout.board.moved(wide, 30)
    return replace(chips, layer=Layer.SPARKS, via=via)


def _banner(scenery: Scenery) -> Sprites:
    state, at, award = scenery.state, scenery.layout.banner, scenery.award
    if state.climb:
        result = words.climb(state, state.climb)
    elif state.prize:
        result = words.prize(state, state.prize)
    else:
        assert award
        result = words.result(state, award)
    banner = Banner(result.headline, result.title, result.detail)
    yield ("banner", banner), Sprite(banner, at, Layer.BANNER, Entrance.POP)
