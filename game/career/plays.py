"""What you did in a finished hand, as far as goals and praise care. The coach says how well."""

from enum import StrEnum

from game.rules.events import Acted, Verb
from game.rules.hand import Hand
from game.rules.setup import Seat
from game.rules.totals import seat_totals

SHORT_STACK = 15  # big blinds


class SkillPlay(StrEnum):
    """What a goal can ask to see done well."""

    ENTERED = "entered"  # put chips in by choice in the first round
    FACED_A_BET = "faced a bet"  # after the first round, like the next two
    BET = "bet"
    PLAYED_ON = "played on"
    SHORT_STACK = "short stack"  # entered, with few big blinds


class Feat(StrEnum):
    """What a night's summary can praise, the finest first. The values are stored."""

    VALUE_BET = "value bet"
    GOOD_CALL = "good call"
    TOOK_THE_POT = "took the pot"
    UNLUCKY = "unlucky"
    GOOD_FOLD = "good fold"
    PATIENCE = "patience"


def decisions_of(hand: Hand, you: Seat) -> list[Acted]:
    acts = (event for event in hand.events if isinstance(event, Acted))
    return [act for act in acts if act.seat == you and act.verb is not Verb.BRING_IN]


def plays_in(hand: Hand, you: Seat) -> set[SkillPlay]:
    later = [act for act in decisions_of(hand, you) if act.street]
    totals = seat_totals(hand.events)[you]
    is_short = hand.stacks[you] - totals.net <= SHORT_STACK * hand.setup.big_blind
    made = {
        SkillPlay.ENTERED: totals.vpip,
        SkillPlay.FACED_A_BET: any(act.owed for act in later),
        SkillPlay.BET: any(act.verb.is_aggressive for act in later),
        SkillPlay.PLAYED_ON: bool(later),
        SkillPlay.SHORT_STACK: totals.vpip and is_short,
    }
    return {play for play, is_made in made.items() if is_made}


def feat_in(hand: Hand, you: Seat) -> Feat | None:
    """What the hand deserves to be called, should the coach find no fault with it."""
    totals = seat_totals(hand.events)[you]
    paid = [act for act in decisions_of(hand, you) if act.paid]
    if totals.folded:
        return Feat.GOOD_FOLD if paid else Feat.PATIENCE
    if not paid or not totals.net:
        return None
    if totals.net < 0:
        return Feat.UNLUCKY
    if not totals.showed_down:
        return Feat.TOOK_THE_POT
    return Feat.VALUE_BET if paid[-1].verb.is_aggressive else Feat.GOOD_CALL
