"""How many are playing, and at what kind of table."""

from game.ppl.spot import Spot
from game.ppl.symbols.entry import family, streets, symbol
from game.rules.setup import Betting


def _all_in(spot: Spot) -> int:
    return sum(chair.all_in for chair in spot.opponents)


def _flop_share(spot: Spot) -> float:
    flops = spot.notebook.flops
    return sum(saw for saw, _ in flops) / max(1, sum(dealt for _, dealt in flops))


def _in_the_money(spot: Spot) -> bool:
    return len(spot.chairs) <= spot.facts.paid_places


def _on_the_bubble(spot: Spot) -> bool:
    return len(spot.chairs) == spot.facts.paid_places + 1


def _final_two(spot: Spot) -> bool:
    return spot.facts.paid_places > 0 and len(spot.chairs) == 2


SYMBOLS = [
    symbol(
        "Opponents OpponentsLeft nopponentsplaying",
        "Live opponents: those who have not folded, all-in or not.",
        lambda s: len(s.opponents),
    ),
    symbol("nplayersplaying", "Live players, you included.", lambda s: len(s.live)),
    symbol("HandIsHeadsup", "Two players are live.", lambda s: len(s.live) == 2),
    symbol(
        "playersplayingbits",
        "Bit n is set if the player in chair n is live.",
        lambda s: sum(1 << chair.seat for chair in s.live),
    ),
    family(
        "OpponentsOn{}",
        streets("Flop", "Turn", "River"),
        "Opponents who saw that street.",
        lambda s, street: sum(seat != s.seat for seat in s.round(street).players),
    ),
    symbol("OpponentIsAllin", "A live opponent is all-in.", lambda s: _all_in(s) > 0),
    symbol("NumberOfOpponentsAllin nopponentsallin", "How many are.", _all_in),
    symbol(
        "nplayersseated nplayersdealt PlayersLeftInTournament",
        "Players at the table. All are dealt in.",
        lambda s: len(s.chairs),
    ),
    symbol("OpponentsAtTable nopponentsdealt", "The same, without you.", lambda s: len(s.others)),
    symbol("TableIsHeadsup", "Two players are at the table.", lambda s: len(s.chairs) == 2),
    symbol("nchairs", "Chairs at the table, empty or not.", lambda s: s.facts.chairs),
    family(
        "is{}",
        {"fl": Betting.FIXED_LIMIT, "pl": Betting.POT_LIMIT, "nl": Betting.NO_LIMIT},
        "The game is fixed-limit; pot-limit; no-limit.",
        lambda s, betting: s.setup.stakes.betting is betting,
    ),
    symbol(
        "handsplayed",
        "Hands finished since the bot sat down.",
        lambda s: s.facts.hands_played - s.notebook.first_hand,
    ),
    symbol("floppct", "The share of players who saw the flop in the last 15 hands.", _flop_share),
    symbol("istournament", "This is a tournament.", lambda s: s.facts.paid_places > 0),
    symbol("PaidPlaces", "How many it pays; 0 in a cash game.", lambda s: s.facts.paid_places),
    symbol("InTheMoney", "Everyone left will be paid.", _in_the_money),
    symbol("IsBubble", "All but one will be.", _on_the_bubble),
    symbol("OnlyTwoPlayersLeftAtTournamentTable", "A tournament is down to two.", _final_two),
    symbol(
        "PreBubble",
        "None of the last three is true.",
        lambda s: not (_in_the_money(s) or _on_the_bubble(s) or _final_two(s)),
    ),
]
