"""The table's wording: sums, actions, hands and results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.cards import names
from game.cards.ranking import Category, HandValue
from game.cards.starting import starting_hand_of
from game.formats.phh.fields import UNKNOWN_STACK
from game.names import LONGEST_NAME
from game.room.events import Ending, PrizeWon, RungClimbed
from game.rules.events import Acted, PotAwarded, Verb
from game.rules.setup import Chips, Seat
from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.table.state import TableState
from game.wording import DOLLARS, Currency, few_figures

_ROOM_ON_A_SIGN, _ROOM_IN_A_HEADLINE = 40, 50  # in letters
ENDINGS = {
    Ending.OUT_OF_CHIPS: "You are out of chips.",
    Ending.ONE_LEFT: "Only one player is left.",
    Ending.TOO_MANY_BUST: "So many opponents are bust that the game breaks up.",
    Ending.NIGHT_OVER: "That was the last hand of the night.",
}


@dataclass(frozen=True, slots=True)
class BannerText:
    headline: str
    title: str
    detail: str


def money(amount: Chips, currency: Currency = DOLLARS) -> str:
    if amount > UNKNOWN_STACK // 2:  # an imported hand need not say what a player had
        return f"{currency.sign}?"
    return currency.written(amount)


def short_money(amount: Chips, currency: Currency = DOLLARS) -> str:
    """For where room is tight."""
    if amount > UNKNOWN_STACK // 2 or abs(amount) < 1000 * currency.scale:
        return money(amount, currency)
    return f"{'−' * (amount < 0)}{currency.sign}{few_figures(round(abs(amount) / currency.scale))}"


def signed(net: Chips, written: Callable[[Chips], str] = money) -> str:
    return "+" * (net > 0) + written(net)


def up_or_down(net: Chips) -> str:
    return f"{'Up' if net > 0 else 'Down'} {money(abs(net))}" if net else "Even"


def gain_colour(net: float) -> theme.Colour:
    return theme.GOOD if net > 0 else theme.BAD if net < 0 else theme.CREAM


def does(name: str, verb: str) -> str:
    """Such as "Tex calls", but "You call"."""
    first, space, rest = verb.partition(" ")
    ending = "" if name == "You" else "es" if first.endswith(("sh", "o")) else "s"
    return f"{name} {first}{ending}{space}{rest}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def action_word(action: Acted, currency: Currency = DOLLARS) -> str:
    """For the bubble beside a seat. A long sum is left to the label on the chips."""
    if action.all_in:
        return "All-in"
    word = action.verb.capitalize()
    with_sum = action.verb in (Verb.BET, Verb.RAISE) and action.total < 1000
    return f"{word} {money(action.total, currency)}" if with_sum else word


def hand_so_far(state: TableState, seat: Seat) -> tuple[str, str]:
    """The name of a hand that the watcher can read, and at hi-lo that of its low."""
    values, cards = state.values(seat), state.seats[seat].cards
    if len(cards) < state.variant.streets[0].down + state.variant.streets[0].up:
        return "", ""
    if values and len(cards) == 2 and not state.board:
        return names.starting_hand_name(starting_hand_of(cards)), ""
    high, low, *_ = *(names.hand_name(value) if value else "" for value in values), "", ""
    return high, low or ("No low" if len(values) > 1 and state.ranked else "")


def showing(state: TableState, seat: Seat) -> str:
    """What a hand's up cards amount to."""
    up = state.seats[seat].up_cards
    value = state.variant.value(state.variant.rankings[0], up, ()) if len(up) > 1 else None
    return f"Showing {in_sentence(brief_name(value))}" if value else ""


def brief_name(value: HandValue) -> str:
    """For a tag. It can be mistaken for no other hand: "Kings and fours", "Flush, king high"."""
    name = names.hand_name(value)
    if value.category in (Category.TWO_PAIR, Category.FULL_HOUSE):
        return name.partition(", ")[2].capitalize()
    return name.partition(", ")[0] if value.category is Category.STRAIGHT_FLUSH else name


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def pot_name(award: PotAwarded, pots: int) -> str:
    """Such as "side pot 2" or "low half of the main pot"."""
    side = "side pot" if pots == 2 else f"side pot {award.pot}"
    pot = side if award.pot else "main pot" if pots > 1 else "pot"
    if not (award.is_half and award.ranking):
        return pot
    half = "low" if award.ranking.is_low else "high"
    return f"{pot}, {half} half" if pots > 1 else f"{half} half"


def pots_in_brief(pots: Sequence[Chips], currency: Currency = DOLLARS) -> str:
    main, *sides = (short_money(pot, currency) for pot in pots)
    each = f"main {main} · side {', '.join(sides)}"
    return each if len(each) <= _ROOM_ON_A_SIGN else f"main {main} · {len(sides)} side pots"


def winners(state: TableState, award: PotAwarded, *, briefly: bool = False) -> str:
    """Such as "Tex wins $40" or "Tex and Lou split $41"."""
    who = [state.seats[share.seat].name for share in award.shares]
    who.sort(key=lambda name: name != "You")
    amount = (short_money if briefly else money)(
        sum(s.amount for s in award.shares), state.currency
    )
    if len(who) == 1:
        return f"{does(who[0], 'win')} {amount}"
    too_many = len(who) > 3 or (briefly and len(listed(who)) > LONGEST_NAME)
    return f"{f'{len(who)} players' if too_many else listed(who)} split {amount}"


def why(state: TableState, award: PotAwarded) -> str:
    """What the winning hand beat, or the card that decided."""
    hand, loser = award.shares[0].hand, award.runner_up
    if not (hand and loser and loser.hand):
        return "The hands tie." if len(award.shares) > 1 else ""
    name = state.seats[loser.seat].name
    whose = "your" if name == "You" else f"{name}’s"
    beaten = names.hand_name(loser.hand)
    return names.deciding_card(hand, loser.hand) or f"Beats {whose} {in_sentence(beaten)}."


def result(state: TableState, award: PotAwarded) -> BannerText:
    """The banner for one pot. At the end of the hand it also tells of the others."""
    hand, pots = award.shares[0].hand, len(state.pots)
    several = pots > 1 or award.is_half
    which = f" · {pot_name(award, pots)}" * several
    is_long = len(winners(state, award) + which) > _ROOM_IN_A_HEADLINE
    headline = winners(state, award, briefly=is_long) + which
    if hand:
        title = names.full_name(hand)
    else:
        title = "Uncontested" if len(state.live) > 1 else "Everyone else folded"
    details = [why(state, award)]
    others = [other for other in state.awards if other is not award] if state.is_over else []
    if others and not _kicker_decided(award):
        details = [_also_paid(state, others)]
    elif state.rake and not several and not any(state.pots):
        won = sum(share.amount for share in award.shares)
        pot, rake = (money(chips, state.currency) for chips in (won + state.rake, state.rake))
        details.append(f"Pot {pot} − rake {rake}")
    return BannerText(headline, title, "  ".join(filter(None, details)))


def _kicker_decided(award: PotAwarded) -> bool:
    hand, loser = award.shares[0].hand, award.runner_up
    return bool(hand and loser and loser.hand and names.deciding_card(hand, loser.hand))


def _also_paid(state: TableState, others: Sequence[PotAwarded]) -> str:
    if len(others) > 1:
        log = Action.WHOLE_LOG.key_or("The log")
        return f"{len(others)} other shares were paid. {log} shows them all."
    who = winners(state, others[0], briefly=True)
    return f"{who}, the {pot_name(others[0], len(state.pots))}."


def climb(state: TableState, event: RungClimbed) -> BannerText:
    climbs = does(state.seats[event.seat].name, "climb")
    return BannerText(f"{climbs} the ladder", f"Rung {event.rung}", f"{event.name} play up here.")


def prize(state: TableState, won: PrizeWon) -> BannerText:
    headline = f"{does(state.seats[won.seat].name, 'win')} {money(won.amount)} from the house"
    hand = names.hand_name(won.hand)
    return BannerText(headline, won.prize.value, "" if hand in won.prize.value else hand)


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place if place < 20 else place % 10, "th")


def in_sentence(name: str) -> str:
    return name if name[1] == "-" else name[0].lower() + name[1:]
