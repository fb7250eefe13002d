import random
from collections import Counter
from dataclasses import replace

import pytest

from game.cards.card import cards_text, parse_cards
from game.engine.equity.runouts import place_of
from game.players.house import HousePlayer
from game.players.lineup import player_named, player_with
from game.players.pro import MOST_RISKED, Pro, cautious_mix
from game.players.probes import PROBES
from game.players.temperament import PRO_LEVEL, Temperament
from game.room.simulation import Match, simulate
from game.room.table_files import load_table
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.rules.setup import Betting
from game.rules.variants import HOLDEM, OMAHA
from game.strategy.action_values import Precision, Source
from game.strategy.analysis import analyse
from game.strategy.population import SHOWN_BLUFFS
from game.strategy.postflop.street import forget_solves
from game.strategy.preflop.solving import forget_answers
from game.strategy.tendencies import Tendencies, TendencyCount, tendencies_after
from tests.players.seating import LIMIT, decision_in, scripted, table, turns
from tests.players.test_house import with_hidden_cards_swapped

HEADS_UP = table([200, 200])
TO_THE_RIVER = "5 c Ks9h4d c 8 c 2c c c 7s"


def analysed(script, setup=HEADS_UP, tendencies=None):
    decision = decision_in(scripted(setup, script), tendencies=tendencies)
    return analyse(replace(decision, by_the_book=True), Precision.QUICK)


def plays(script, setup=HEADS_UP, tendencies=None, days=8):
    hand = scripted(setup, script)
    return Counter(Pro().decide(decision_in(hand, day, tendencies)).action for day in range(days))


def shuffled(rng, variant=HOLDEM):
    return tuple(rng.sample(variant.deck, len(variant.deck)))


def record_of(script, hands):
    """Of seat 1, after playing this hand so many times."""
    tendencies, events = {}, scripted(HEADS_UP, script).events
    for _ in range(hands):
        tendencies = tendencies_after(tendencies, events)
    return {1: tendencies[1]}


def test_the_pro_is_seated_by_name_or_by_level():
    assert isinstance(player_named("Pro"), Pro)
    assert isinstance(player_with(Temperament(PRO_LEVEL, gamma=2)), Pro)


def test_outside_holdem_it_is_level_five():
    hand = Hand(table([200] * 3, OMAHA))
    for _ in turns(hand, shuffled(random.Random(1), OMAHA)):
        decided = Pro().decide(decision_in(hand))
        assert decided == HousePlayer(Temperament(5)).decide(decision_in(hand))
        hand.apply(CheckOrCall(decided.action.seat))


def test_it_takes_each_action_as_often_as_the_coach_says():
    scripts = [f"{cards} ???? {TO_THE_RIVER}" for cards in ("KhQh", "Kh5h", "Ah9d", "6h5h", "9c7c")]
    script = min(scripts, key=lambda each: analysed(each).best.frequency)
    taught, played = analysed(script).actions, plays(script, days=100)
    assert len(played) > 1
    for each in taught:
        assert played[each.action] / 100 == pytest.approx(each.frequency, abs=0.15)


@pytest.mark.parametrize("betting", list(Betting))
@pytest.mark.parametrize("later", ["", "c 2c c", "c 2c c c 7s c"])
def test_two_player_pots_are_solved_on_every_street(betting, later):
    setup = table([40, 40], betting=betting)
    assert analysed(f"???? AsKd 4 c Ks9h4d c {later}", setup).source is Source.SOLVED


def test_it_checks_to_the_raiser_as_the_coach_does():
    assert plays("9c9d ???? 5 c Ks9h4d").keys() == {CheckOrCall(0)}
    assert analysed("9c9d ???? 5 c Ks9h4d").best.frequency == 1


@pytest.mark.parametrize("betting", ["c 2", "c 17", "14 51", "c 28 71 150", "c 187"])
def test_no_size_on_the_river_makes_it_fold_the_nuts(betting):
    assert Fold(0) not in plays(f"KhKd ???? {TO_THE_RIVER} {betting}")


@pytest.mark.parametrize(("cards", "action"), [("Kd2c", RaiseTo(1, 20)), ("7d2c", Fold(1))])
def test_ten_big_blinds_go_all_in_or_fold(cards, action):
    assert plays(f"???? {cards}", table([20, 20])).keys() == {action}


@pytest.mark.parametrize(("cards", "action"), [("QsQd", CheckOrCall(0)), ("QsTd", Fold(0))])
def test_a_strangers_deep_shove_is_called_only_with_a_premium_hand(cards, action):
    assert plays(f"{cards} ???? 200").keys() == {action}


DEEP, RAISE_WAR = table([2400, 2400]), "5 21 46 115 253 632"


@pytest.mark.parametrize("cards", ["AsKd", "AsQs", "As5s"])
def test_it_does_not_bluff_off_1200_big_blinds_in_a_raise_war(cards):
    assert plays(f"???? {cards} {RAISE_WAR}", DEEP).keys() == {Fold(1)}
    assert plays(f"{cards} ???? {RAISE_WAR} 1390", DEEP).keys() == {Fold(0)}


@pytest.mark.parametrize(
    ("cards", "action"), [("JsJd", Fold(0)), ("QsQd", Fold(0)), ("AsAd", CheckOrCall(0))]
)
def test_a_shove_that_ends_such_a_war_is_aces_or_kings(cards, action):
    assert plays(f"{cards} ???? {RAISE_WAR} 2400", DEEP).keys() == {action}


def test_kings_never_fold_such_a_war_to_one_who_reraises_everything():
    maniac = {0: Tendencies(reraises=TendencyCount(28, 5, 30))}
    assert Fold(1) not in plays(f"???? KsKd {RAISE_WAR}", DEEP, maniac)
    assert Fold(1) in plays(f"???? KsKd {RAISE_WAR}", DEEP)


def test_it_raises_a_limper_with_a_good_hand():
    assert all(isinstance(action, RaiseTo) for action in plays("AsQs ???? c"))


def test_it_bets_the_nuts_into_a_broke_opponent_who_calls_on_credit():
    on_credit = table([2, 200], betting=LIMIT, credit=True)
    assert plays("???? KhKd c c Ks9h4d c c 2c c c 7s c", on_credit).keys() == {RaiseTo(1, 4)}


def test_the_more_shoves_it_has_seen_the_lighter_it_calls():
    calls = [
        cautious_mix(analysed("Kd9d ???? 200", tendencies=record_of("???? ???? 200 f", hands)))
        for hands in (1, 25, 100)
    ]
    stranger, suspect, maniac = (mix[CheckOrCall(0)] for mix in calls)
    assert stranger == 0 < suspect < maniac == pytest.approx(1)


def test_it_bluffs_one_who_always_folds_and_not_one_who_always_calls():
    folder = record_of(f"???? ???? {TO_THE_RIVER} 20 f", 60)
    caller = record_of(f"???? ???? {TO_THE_RIVER} 20 c", 60)
    busted = f"6h5h ???? {TO_THE_RIVER}"
    assert CheckOrCall(0) not in plays(busted, tendencies=folder)
    assert plays(busted, tendencies=caller).keys() == {CheckOrCall(0)}


def test_one_who_folds_to_first_bets_is_not_taken_to_fold_once_it_has_called():
    fit_or_fold = record_of("???? ???? 5 c Ks9h4d c c 2c 8 f", 60)
    assert analysed("6h5h ???? 5 c Ks9h4d c c 2c", tendencies=fit_or_fold).read
    barrel = "6h5h ???? 5 c Ks9h4d c c 2c 8 c Qs"
    wary, blind = analysed(barrel, tendencies=fit_or_fold), analysed(barrel)
    assert not wary.read

    def share_of_kings(analysis):
        theirs = analysis.range_of(1).weights
        return sum(w for combo, w in theirs.items() if "K" in cards_text(combo)) / sum(
            theirs.values()
        )

    assert share_of_kings(wary) > share_of_kings(blind)


def test_one_who_folds_its_small_stabs_is_not_shoved_on_when_it_raises():
    stabber = record_of("???? ???? 5 c Ks9h4d c 3 12 f", 60)
    assert plays("7h2h ???? 5 c Ks9h4d c c Qc 8 34", tendencies=stabber).keys() == {Fold(0)}


@pytest.mark.parametrize("cards", ["7h2h", "Jc3c", "Qc5c"])
def test_at_limit_one_who_always_bets_is_called_more_and_not_bluff_raised(cards):
    limit, seen = table([200, 200], betting=LIMIT), {}
    for _ in range(60):
        seen = tendencies_after(seen, scripted(limit, "???? ???? 4 c Ks9h4d c 2 c 2c 4 f").events)
    leaning = analysed(f"{cards} ???? 4 c Ks9h4d c 2", limit, seen)
    (_, call, bluff), (_, sound_call, sound_bluff) = leaning.actions, leaning.without_read
    assert call.ev > sound_call.ev and bluff.ev - call.ev <= sound_bluff.ev - sound_call.ev + 0.1


def test_it_calls_down_one_who_has_shown_bluffs_and_not_one_who_never_has():
    def shown(bluffs):
        return {1: Tendencies(shown_bluffs=TendencyCount(bluffs, 30 * SHOWN_BLUFFS, 30))}

    third_pair = f"8h7h ???? {TO_THE_RIVER} c 20"
    assert Fold(0) not in plays(third_pair, tendencies=shown(22))
    assert plays(third_pair, tendencies=shown(0)).keys() == {Fold(0)}


def test_a_check_means_less_from_one_who_has_shown_traps():
    def weight_of_top_pair(traps):
        seen = {1: Tendencies(shown_traps=TendencyCount(traps, 5, 10))}
        theirs = analysed("8h7h ???? 5 c Ks9h4d c c 2c", tendencies=seen).priced_against[1]
        return theirs[place_of(parse_cards("KdJc"))] / theirs.sum()

    assert weight_of_top_pair(traps=0) < weight_of_top_pair(traps=7) / 3


def test_it_knows_that_it_does_not_call_with_nothing():
    decision = decision_in(scripted(HEADS_UP, "8h7h ???? 5 c Ks9h4d c 8 c 2c"))

    def weight_of_nothing(by_the_book):
        own = analyse(replace(decision, by_the_book=by_the_book), Precision.QUICK).ranges[0]
        return own[place_of(parse_cards("7c6c"))] / own.sum()

    assert weight_of_nothing(by_the_book=True) < weight_of_nothing(by_the_book=False) / 5


def test_a_young_read_that_is_wrong_costs_little():
    analysis = analysed("Ad9d ???? 200", tendencies=record_of("???? ???? 200 f", 10))
    evs = {each.action: each.ev for each in analysis.equilibrium}
    assert analysis.best.action == CheckOrCall(0)
    assert evs[CheckOrCall(0)] < -0.15 * analysis.view.pot
    cost = -sum(often * evs[action] for action, often in cautious_mix(analysis).items())
    assert 0 < cost <= 2.01 * MOST_RISKED * analysis.view.pot


def test_a_seed_repeats_its_play_whatever_was_solved_before():
    match = Match(
        table=load_table("nolimit"), hands=4, seed=2, players=("pro", "caller"), keep_phh=True
    )
    first = simulate(match).phh
    forget_solves()
    forget_answers()
    assert simulate(match).phh == first


@pytest.mark.parametrize("seats", [2, 4])
def test_swapping_hidden_cards_never_changes_an_action(seats):
    rng, hand = random.Random(seats), Hand(table([40] * seats))
    for seat in turns(hand, shuffled(rng)):
        twin = with_hidden_cards_swapped(hand, rng)
        assert Pro().decide(decision_in(twin)) == Pro().decide(decision_in(hand))
        hand.apply(CheckOrCall(seat))


@pytest.mark.parametrize("seed", range(12))
def test_its_play_is_legal_whatever_the_table(seed):
    rng, betting = random.Random(seed), list(Betting)[seed % 3]
    stacks = [rng.choice([1, 3, 15, 60, 200, 10**9]) for _ in range(rng.choice([2, 2, 3, 6]))]
    credit = betting is LIMIT and rng.random() < 0.5
    hand = Hand(table(stacks, betting=betting, ante=rng.randrange(2), credit=credit))
    for _ in turns(hand, shuffled(rng)):
        player = rng.choice([Pro(), Pro(), PROBES["caller"], PROBES["raiser"]])
        hand.apply(player.decide(decision_in(hand, seed)).action)  # an illegal one is refused
    assert hand.is_over
