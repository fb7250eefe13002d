"""The bankroll away from the table: going broke, Mae's stake, the shop, and when to walk away."""

from game.career.goals import open_stops
from game.career.road import Stop, road
from game.career.state import Career
from game.files import BadInput
from game.storage.cosmetics import CATALOGUE, Cosmetic

BUY_INS_LOST, SLIPS_IN_A_NIGHT, LOSING_NIGHTS = 2, 4, 3  # each is a reason to stop


def stake_on_offer(career: Career) -> int:
    """What Mae would give you now. You are broke below half of what she makes it up to."""
    stake = open_stops(career)[-1].stake
    is_broke = not career.is_at_table and 2 * career.bankroll < stake
    return stake - career.bankroll if is_broke else 0


def take_stake(career: Career) -> int:
    if not (dollars := stake_on_offer(career)):
        raise BadInput("Mae stakes only those who are broke.")
    career.bankroll += dollars
    career.accounts.staked += dollars
    career.times_staked += 1
    return dollars


def spending_money(career: Career) -> int:
    """All above Mae's stake, so that shopping cannot leave you broke, nor her money go on it."""
    return max(0, career.bankroll - open_stops(career)[-1].stake)


def price_list() -> dict[Cosmetic, int]:
    """The cheapest first."""
    for_sale = (item for item in CATALOGUE.values() if item.is_for_sale)
    return {item: road().price(item) for item in sorted(for_sale, key=road().price)}


def why_no_sale(career: Career, item: Cosmetic) -> str:
    """Nothing, if you can afford it."""
    kept = open_stops(career)[-1].stake
    short = road().price(item) + kept - career.bankroll
    return f"You need ${short:,} more, to keep ${kept:,} for playing" if short > 0 else ""


def buy(career: Career, item: Cosmetic) -> None:
    if not item.is_for_sale:
        raise BadInput(f"The {item.name} is not for sale.")
    if refusal := why_no_sale(career, item):
        raise BadInput(f"{refusal}.")
    career.bankroll -= road().price(item)
    career.accounts.purchases += road().price(item)
    career.items.append(item.id)


def reason_to_stop(career: Career) -> str:
    """Advice on the night in progress, or on the one just over. Mostly there is none."""
    if not (night := career.night):
        return ""
    buy_in = road().stop(night.stop).seat_price(night.table)
    if night.is_cash and night.paid - night.chips > BUY_INS_LOST * buy_in - buy_in // 10:
        return "Two buy-ins gone is a good place to stop. Chasing a loss makes it larger."
    if night.slips >= SLIPS_IN_A_NIGHT:
        return "The mistakes are adding up. A rest, or a drill, will do more than another hand."
    if night.is_over and career.losing_nights == LOSING_NIGHTS:
        return "Three losing nights happen to everyone. Take a break: the road will wait."
    return ""


def seat_warning(career: Career, stop: Stop, table: str) -> str:
    """Before a seat that risks too much, where a cheaper room is open."""
    is_steep = 2 * stop.seat_price(table) > career.bankroll
    if is_steep and stop.number > 1:
        return "That is over half of your bankroll. An earlier room is the safer way to build it."
    return ""
