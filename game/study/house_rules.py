"""A table's stakes and customs, in words, for its rules page."""

from game.room.modes import mode_of
from game.room.table import Table
from game.rules.setup import Betting
from game.rules.variants import SHORTDECK_WRAPAROUND
from game.study.guide import GuidePoint
from game.wording import counted


def house_rules(table: Table) -> list[GuidePoint]:
    return [("The stakes", _stakes(table)), ("The betting", _betting(table)), _house(table)]


def _stakes(table: Table) -> str:
    stakes = table.stakes
    if table.variant.has_up_cards:
        forced = f"The bring-in is ${stakes.bring_in:,}."
    else:
        forced = (
            f"The blinds are ${stakes.small_blind:,} and ${stakes.big_blind:,}, and both are live."
        )
    ante = f"Everyone antes ${stakes.ante:,}." if stakes.ante else "There is no ante."
    if hands := mode_of(table).hands_per_level(table):
        rise = f"They rise every {counted(hands, 'hand')}."
        if table.tournament and table.stakes_at_level(1) != stakes:
            return f"{forced} {rise} From level {table.tournament.ante_from_level}, everyone antes."
        return f"{forced} {ante} {rise}"
    broke = "Out of chips, you finish the hand on credit." if stakes.credit else ""
    return f"{forced} {ante} {broke}".rstrip()


def _betting(table: Table) -> str:
    stakes = table.stakes
    if table.betting is not Betting.FIXED_LIMIT:
        most = "the size of the pot" if table.betting is Betting.POT_LIMIT else "all your chips"
        return (
            f"Bet from ${table.big_blind:,} up to {most}. "
            "A raise is at least as large as the bet or raise before it."
        )
    doubles = next(street.name for street in table.variant.streets if street.big_bet)
    when = doubles if table.variant.has_up_cards else f"the {doubles}"
    sizes = f"Bets and raises are ${stakes.small_bet:,}, and ${stakes.big_bet:,} from {when} on."
    if not stakes.raise_cap:
        return f"{sizes} There is no cap on raises."
    unless = ", unless only two players are left" if stakes.heads_up_uncapped else ""
    return f"{sizes} Raises stop at {stakes.raise_cap} a street{unless}."


def _house(table: Table) -> GuidePoint:
    mode = mode_of(table)
    if shares := ", ".join(f"{share}%" for share in mode.prize_shares(table)):
        return "The prizes", f"Lose your chips and you are out. The last ones left take {shares}."
    rake, customs, summer = table.rake, table.customs, table.stakes.summer_blind
    cap = f", up to ${rake.cap:,}" if rake.cap else ""
    said = {
        "On the ladder no chips are sold, and opponents grow with your stack.": mode.sets_levels,
        f"The rake is {rake.percent:g}% of each pot{cap}.": rake.percent,
        f"Summer rules take a ${summer:,} blind from the button.": summer,
        "There are prizes for rare hands.": customs.best_hand or customs.royal_flush,
        "The dealer is tipped from each pot.": customs.dealer_tip,
    }
    text = " ".join(sentence for sentence, holds in said.items() if holds)
    return "The house", text or "The house takes nothing."


def surprises(table: Table) -> list[str]:
    """The rules that must be told before the deal, or a showdown would look like a fault."""
    wraps = table.variant == SHORTDECK_WRAPAROUND
    return ["Straights wrap round, as in K-A-6-7-8."] if wraps else []
