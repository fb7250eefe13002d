"""The estimate: for crowds after the flop, and for every game but Hold'em. Blinds are 1 and 2."""

from dataclasses import replace
from math import isfinite
from random import Random

import pytest
from msgspec import structs

from game.cards.card import parse_cards
from game.jobs import Progress
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Deal, Fold, PostBringIn, RaiseTo
from game.rules.setup import Betting
from game.rules.variants import (
    HOLDEM,
    OMAHA,
    OMAHA_HI_LO,
    RAZZ,
    SHORTDECK,
    STUD,
    STUD_HI_LO,
    VARIANTS,
)
from game.strategy.action_values import Precision, ReadKind, likeliest, value_among
from game.strategy.analysis import analyse
from game.strategy.estimate import equity_against_ranges, estimate
from game.strategy.tendencies import Tendencies, TendencyCount
from game.study.coach.grading import grade, judge
from tests.players.seating import LIMIT, NO_LIMIT, decision_in, scripted, table, turns

NL, FL = table([200] * 4), table([200] * 4, HOLDEM, LIMIT)
PLO, O8 = table([200] * 4, OMAHA, Betting.POT_LIMIT), table([200] * 4, OMAHA_HI_LO, LIMIT)
SHORT = table([200] * 4, SHORTDECK, NO_LIMIT)
HIGH, HI_LO, LOW = (table([200] * 4, game, LIMIT, ante=1) for game in (STUD, STUD_HI_LO, RAZZ))

# The player to act has the only cards that are known. Then the blunder, and the plays to advise.
BLUNDERS = {
    "overcalling the river with nothing": (
        NL, "?? ?? ?? 6h5h c c c c Kh8h3c c c c c Qd c c c c 2s 6 c c", "c", "f"),
    "overcalling at limit with the board": (
        FL, "?? ?? ?? 3h3d c c c c KsKd9c c c c c 9h c c c c Qs 4 c c", "c", "f"),
    "folding the nuts": (NL, "?? ?? ?? AhQh c c c c Kh8h3c c c c c 2d c c c c 5h 6 c c", "f", "r"),
    "only calling with them": (
        FL, "?? ?? ?? AhQh c c c c Kh8h3c c c c c 2d c c c c 5h 4 c c", "c", "r"),
    "checking them back": (
        NL, "?? ?? ?? AhQh c c c c Kh8h3c 4 c c c 2d c c c c 5h c c c", "c", "r"),
    "checking them back at limit": (
        FL, "?? ?? ?? AhQh c c c c Kh8h3c 2 c c c 2d c c c c 5h c c c", "c", "r"),
    "shoving nothing into a crowd": (NL, "?? ?? ?? 7d2s c c c c KhQh9c 6 c c", "198", "f"),
    "shoving nothing over a bet and a raise": (
        NL, "?? 6s5s ?? ?? 6 c f c KhQh2c c 14 48", "194", "f"),
    "capping it with nothing": (FL, "?? ?? ?? 7d2s c c c c KhQh9c c c c c Jc 4 8 c", "12", "f"),
    "chasing with no outs": (NL, "?? ?? ?? 7d2s c c c c KhQh9c c c c c 4c 8 c c", "c", "f"),
    "chasing with none at limit": (FL, "?? ?? ?? 7d2s c c c c KhQh9c c c c c 4c 4 c c", "c", "f"),
    "folding the nut draw at limit": (FL, "?? ?? ?? Ah5h c c c c Kh8h3c 2 c c", "f", "cr"),
    "folding a set": (NL, "?? ?? ?? 8s8d c c c c Kh8h3c 6 c c", "f", "cr"),
    "Omaha: folding aces": (PLO, "???? ???? ???? AsAhKsQh 7", "f", "cr"),
    "Omaha: calling two raises with rags": (PLO, "Kd7c2s2h ???? ???? ???? 7 24", "c", "f"),
    "Omaha: one suited card is no flush": (
        PLO, "???? ???? ???? Ah7s6c2d c c c c Kh8h3h c c c c Jh c c c c Qs 8 c f", "c", "f"),
    "Omaha: folding top set": (PLO, "???? ???? ???? KsKd7c2d c c c c Kh8c3s 8 f f", "f", "cr"),
    "Omaha Hi-Lo: folding the nut low": (
        O8, "???? ???? ???? As2dKcKd c c c c 3h5c8s 2 c c c Qh 4 c c c Jd 4 c f", "f", "cr"),
    "Omaha Hi-Lo: middle cards against three bets": (O8, "9s9d9c6h ???? ???? ???? 4 6", "c", "f"),
    "Omaha Hi-Lo: no low and no high": (
        O8, "???? ???? ???? KsQd9c9d c c c c 3h5h7s c c c c 2h 4 8 c", "c", "f"),
    "Short Deck: folding aces": (SHORT, "?? ?? ?? AsAh 6", "f", "cr"),
    "Short Deck: calling a shove with rags": (SHORT, "?? ?? ?? Js6h 200", "c", "f"),
    "Short Deck: a low pair against a bet and a raise": (
        SHORT, "?? ?? ?? 6s7h c c c c AhKd6c c c c c Qs 8 24 f", "c", "f"),
    "stud: folding rolled-up kings": (HIGH, "??2c ??Qd KsKdKh ??7c 2", "f", "cr"),
    "stud: rags against two raisers": (HIGH, "??2c ??Kd ??Ah 9s3d7c 2 4", "c", "f"),
    "stud: calling when the board beats you": (
        HIGH, "??2c ??Kd 9s9d7c ??4h 2 c f f Ks 3d 2 c 5h Jc 4 c 5d 2h 4 c ? Qs 4", "c", "f"),
    "stud hi-lo: middle cards against two raisers": (HI_LO, "??2c ??4d ??Ah Js9dQc 2 4", "c", "f"),
    "stud hi-lo: folding a wheel": (
        HI_LO, "??2c ??Kd As2d3c ??9h 2 c f f Qs 4d 2 c 8h 5h 4", "f", "cr"),
    "razz: calling with paint": (LOW, "??Kc ??3d QsJdQh ??6c 2", "c", "f"),
    "razz: folding three wheel cards": (LOW, "??Kc ??7d As2d3h ??Tc 2", "f", "cr"),
    "razz: chasing a made low with bricks": (
        LOW, "??Kc ??3d 8s7d5h ??Tc 2 c f f 4s Kd 2 c 6h Ks 4 c 2h Qd 4", "c", "f"),
}  # fmt: skip

ADVICE = {
    "top pair bets into limpers": (FL, "?? ?? ?? KsQd c c c c Kh8d3c c c c", "r"),
    "trips bet the turn": (FL, "?? ?? ?? As6d c c c c 6h4c6s c c c c Qd c c c", "r"),
    "an overpair bets after capping": (FL, "JsJd ?? ?? ?? 4 6 8 f c c 8h8c6s", "r"),
    "razz: four to an eight bets at paint": (LOW, "??Kc As2d3h ??9d ??Tc 2 c f c Qs 8d 4h", "r"),
    "two pair bets first": (NL, "Ks8s ?? ?? ?? c c c c Kh8d3c c c c c 2h", "r"),
    "a big draw raises a field of callers": (FL, "?? ?? ?? AhQh c c c c Jh8h3c 2 c c", "r"),
    "a gutshot peels at 15 to 1": (FL, "?? ?? ?? JdTs 4 6 c c c Kh9c3s 2 c c", "c"),
    "but not against a pot bet": (NL, "?? 7d6s ?? ?? c c c c Kh9hTs 8", "f"),
    "bottom pair folds to a bet and a raise": (NL, "?? ?? 3s4s ?? c c c c KhQd3c 6 20", "f"),
    "nothing does not bluff three": (FL, "7d2s ?? ?? ?? c c c c KhQh9c", "c"),
    "razz: a smooth start completes": (LOW, "??Kc 4s3d2h ??9d ??Tc", "r"),
    "razz: the best start does not limp": (LOW, "??Kc As2d3h ??Qh ??8h", "r"),
    "stud: nor do aces": (HIGH, "??2c AsKdAh ??8h ??6h", "r"),
    "razz: the better board bets": (LOW, "??Kc As3d6h ??7d ??Tc 2 c f f 5s Qd", "r"),
    "stud: split kings complete": (HIGH, "??2c Ks7dKh ??9d ??Tc", "r"),
    "stud: rags do not, into higher cards": (HIGH, "??2c 9s3d6h ??Kd ??Ac", "f"),
    "Omaha Hi-Lo: the best hand raises": (O8, "???? ???? AsAh2s3h ????", "r"),
    "Omaha Hi-Lo: once in, pay one more bet": (O8, "???? ???? 7s5d3c9h ???? 4 6 f f", "c"),
    "Omaha: a good rundown opens": (PLO, "???? ???? KsQsJhTh ????", "r"),
    "Omaha: rags fold": (PLO, "???? ???? Ks7h3d2c ????", "f"),
    "Short Deck: ace-king opens": (SHORT, "?? ?? AsKs ??", "r"),
}


def decision_at(setup, script, tendencies=None):
    return decision_in(scripted(setup, script.replace("?", "??")), tendencies=tendencies)


def action_of(decision, word):
    seat = decision.view.seat
    return {"f": Fold(seat), "c": CheckOrCall(seat)}.get(word) or RaiseTo(seat, int(word))


def letter(action):
    return {Fold: "f", CheckOrCall: "c", RaiseTo: "r"}[type(action)]


def quickly(decision, also=None):
    return estimate(decision, Precision.QUICK, also, Progress())


@pytest.mark.parametrize(("setup", "script", "blunder", "good"), BLUNDERS.values(), ids=BLUNDERS)
def test_a_clear_mistake_is_flagged(setup, script, blunder, good):
    decision = decision_at(setup, script)
    taken = action_of(decision, blunder)
    analysis = analyse(decision, Precision.QUICK, also=taken)
    assert letter(analysis.best.action) in good
    assert grade(analysis, taken).is_flagged


@pytest.mark.parametrize(("setup", "script", "good"), ADVICE.values(), ids=ADVICE)
def test_the_advice_is_a_players(setup, script, good):
    assert letter(likeliest(quickly(decision_at(setup, script)).actions).action) in good


def test_a_call_that_ends_the_hand_is_worth_what_the_odds_say():
    decision = decision_at(NL, "?? ?? ?? Ks7d c c c c Kh8h3c c c c c Qd c c c c 2s 6 c c")
    analysis = analyse(decision, Precision.THOROUGH)
    call = analysis.value_of(CheckOrCall(3))
    assert 0.05 < analysis.equity < 0.6
    assert call.ev == pytest.approx(analysis.odds.call_ev, abs=1)


@pytest.mark.parametrize("cards", ["3s2s", "6s5s", "Jd9d"])
def test_a_call_loses_no_more_than_it_costs(cards):
    decision = decision_at(NL, f"?? {cards} ?? ?? 6 c f c KhQh2c c 14 48")
    assert -48 <= value_among(quickly(decision).actions, CheckOrCall(1)).ev < 0


def test_bottom_pair_may_not_shove_over_a_bet_and_a_raise():
    decision = decision_at(NL, "?? 3s2s ?? ?? 6 c f c KhQh2c c 14 48")
    assert judge(decision, RaiseTo(1, 194)).is_flagged


def test_with_no_antes_the_bring_in_does_not_complete_with_rags():
    stakes = replace(HI_LO.stakes, bring_in=3, small_bet=10, big_bet=20)
    setup = replace(table([1000] * 3, STUD_HI_LO, LIMIT), stakes=stakes)
    hand = Hand(setup)
    for seat, cards in enumerate(["9s5d2c", "????Kd", "????Qh"]):
        hand.apply(Deal(seat, parse_cards(cards, allow_unknown=True)))
    advice = likeliest(quickly(decision_in(hand)).actions)
    assert advice.action == PostBringIn(0)
    assert advice.frequency > 0.9
    assert advice.ev >= -3


def test_a_short_stack_with_the_nuts_wins_only_the_main_pot():
    setup = table([200, 200, 200, 12])
    decision = decision_at(setup, "?? ?? ?? AhKh c c c c QhJhTh 100 c c")
    assert value_among(quickly(decision).actions, CheckOrCall(3)).ev == pytest.approx(3 * 12 + 2)


def test_asking_about_an_odd_raise_leaves_the_advice_as_it_was():
    decision = decision_at(NL, "?? ?? ?? AhKd c c c c Kh8h3c 6 c c")
    plain, asked = quickly(decision), quickly(decision, RaiseTo(3, 111))
    assert likeliest(asked.actions).action == likeliest(plain.actions).action
    assert value_among(asked.actions, RaiseTo(3, 111)).frequency == 0


def test_a_bluff_is_worth_less_against_players_who_are_seen_never_to_fold():
    station = Tendencies(later_folds=TendencyCount(done=1, expected=20, chances=40))
    script = "?? ?? ?? 6h5h c c c c Kh8h3c c c c c Qd c c c c 2s c c c"
    found = quickly(decision_at(NL, script, dict.fromkeys(range(3), station)))
    assert (found.read.kind, found.read.times) == (ReadKind.CALLS_TOO_MUCH, 39)
    assert found.actions[-1].ev < found.without_read[-1].ev - 2
    assert letter(likeliest(found.actions).action) == "c"


def test_a_small_flush_at_omaha_is_behind_three_pot_sized_bets():
    start = "???? 4h3h7s9s ???? ???? f 6 f c AhKh8h c"
    checked_down = decision_at(PLO, f"{start} c Jc c c 2d")
    barrelled = decision_at(PLO, f"{start} 13 c Jc c 39 c 2d c 117")
    assert equity_against_ranges(checked_down.view, {}) > 0.7
    assert equity_against_ranges(barrelled.view, {}) < 1 / 3


def test_the_win_chance_needs_no_turn():
    view = decision_at(NL, "?? ?? ?? AhKh c c c c QhJhTh c c c").view
    assert equity_against_ranges(structs.replace(view, options=None), {}) == 1


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_full_table_that_never_folds_is_advised_to_the_end(variant):
    """The deck is at its shortest, and at stud runs out."""
    hand = Hand(table([30] * variant.max_seats, variant, LIMIT))
    deck, streets = tuple(Random(1).sample(variant.deck, len(variant.deck))), set()
    for seat in turns(hand, deck):
        decision = decision_in(hand)
        if hand.street not in streets:
            streets.add(hand.street)
            found = quickly(decision)
            assert sum(each.frequency for each in found.actions) == pytest.approx(1)
            assert all(isfinite(each.ev + each.margin) for each in found.actions)
            hand.after(likeliest(found.actions).action)  # which refuses an illegal one
        hand.apply(CheckOrCall(seat))
    assert len(streets) == len(variant.streets)
