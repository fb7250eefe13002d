import pytest

from game.cards.group_file import shipped_groups
from game.cards.starting import COMBOS_OF, starting_hand_of
from game.formats.phh.reading import HandText
from game.formats.phh.replay import replay
from game.jobs import Progress
from game.room.all_ins import luck_in
from game.room.table import SeatConfig
from game.room.tally import PlayerStats
from game.storage.games import game_id
from game.storage.results import YourHands, hands_awaiting_luck, tally_of_seat
from game.storage.trophies import trophies_won
from game.study.history import frequencies, soundness
from game.study.history.entries import POSITIONS, position_code
from game.study.history.luck import work_out_luck
from game.study.plan import plan_spot, right_answers
from game.study.trophies import PLAN_HANDS, Trophy
from tests.study.history.evening import play, sit
from tests.ui.scenes.play.seated import calls, folds, raises, shoves


def hand_of(stacks, *actions):
    blinds = [1, 2] + [0] * (len(stacks) - 2)
    text = (
        f"variant = 'NT'\nantes = {[0] * len(stacks)}\nblinds_or_straddles = {blinds}\n"
        f"min_bet = 2\nstarting_stacks = {stacks}\nactions = {list(actions)}"
    )
    return replay(HandText(1, 1, text).fields()).hand


def test_the_statistics_add_up_to_the_bankroll(database, brassbutton):
    session = sit(database, "nolimit")
    play(database, session, hands=6)
    you, yours = session.room[session.room.humans[0]], YourHands(database, "nolimit")
    tally = yours.totals().tally
    assert tally.net == you.stack - you.bought == sum(yours.nets_and_lucks()[0])
    assert sum(result.net for result in yours.by_position().values()) == tally.net
    assert (tally.hands, tally.vpip, tally.pfr, tally.wtsd) == (6, 5 / 6, 0, 1)
    stats = brassbutton("history", "stats", "--json").json
    assert stats["hands"] == 6
    assert sum(each["net"] for each in stats["players"]) == -session.room.ledger.rake


def test_tournament_chips_are_not_cash(database):
    play(database, sit(database, "tournament"))
    assert YourHands(database, None).totals().tally.hands == 0
    assert YourHands(database, "tournament").totals().tally.hands == 1


def test_everyones_net_keeps_tournament_chips_apart(database, brassbutton):
    def by_name():
        return {
            each["name"]: each for each in brassbutton("history", "stats", "--json").json["players"]
        }

    tournament, cash = sit(database, "tournament"), sit(database, "nolimit")
    name = cash.room[cash.room.humans[0]].name
    play(database, tournament, you=raises, house=folds)
    chips = YourHands(database, "tournament").totals().tally.net
    assert (by_name()[name]["net"], by_name()[name]["unit"]) == (chips, "tournament chips")

    play(database, cash, you=raises, house=folds)
    money, you = YourHands(database, "nolimit").totals().tally.net, by_name()[name]
    assert chips > 0 < money == you["net"]
    assert f"{chips:+,} tournament" in " ".join(brassbutton("history", "stats").out.split())
    assert you["nets"] == {"play money": money, "tournament chips": chips}
    assert sum(each["net"] for each in by_name().values()) == -cash.room.ledger.rake


def test_you_pay_the_rake_of_the_pots_that_you_win(database):
    session = sit(database, summer=True)
    play(database, session, you=raises, house=folds)
    assert YourHands(database, None).totals().rake == session.room.ledger.rake > 0


def test_the_plan_is_kept_by_taking_its_answer_and_broken_half_the_time_by_raising(database):
    session = sit(database)

    def by_the_book(options):
        view = session.hand.view(options.seat)
        group = shipped_groups().of(starting_hand_of(view.cards))
        answer = right_answers(group, plan_spot(view))[0]
        return {"fold": folds, "call": calls, "raise": raises}[answer](options)

    play(database, session, you=by_the_book, hands=PLAN_HANDS)
    totals = YourHands(database, None).totals()
    assert totals.plan_kept == totals.plan_asked == PLAN_HANDS
    assert Trophy.BY_THE_BOOK in trophies_won(database)
    play(database, session, you=raises, hands=10)
    assert YourHands(database, None).totals().plan_kept == PLAN_HANDS + 5


def test_a_two_outer_on_the_river_is_nearly_the_whole_pot_in_luck():
    hand = hand_of(
        [100, 100],
        *("d dh p1 AsAh", "d dh p2 KsKh", "p2 cc", "p1 cc", "d db 2c7d9h", "p1 cc", "p2 cc"),
        *("d db Jc", "p1 cbr 98", "p2 cc", "p1 sm -", "p2 sm -", "d db Kd"),
    )
    assert luck_in(hand, 1) == pytest.approx(200 * 42 / 44)
    assert luck_in(hand, 0) == pytest.approx(-200 * 42 / 44)


def test_each_side_pot_has_its_own_odds_and_the_short_stacks_cards_are_dead():
    hand = hand_of(
        [100, 100, 20],
        *("d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 Kc3d", "p3 cbr 20", "p1 cc", "p2 cc"),
        *("d db 2c7d9h", "p1 cc", "p2 cc", "d db Jc", "p1 cbr 80", "p2 cc"),
        *("p1 sm -", "p2 sm -", "p3 sm -", "d db 4s"),
    )
    assert luck_in(hand, 0) == pytest.approx((60 + 160) / 42)


def test_only_an_all_in_waits_for_its_luck(database):
    session = sit(database, "nolimit")
    play(database, session, you=calls)
    play(database, session, you=shoves, house=shoves)
    assert hands_awaiting_luck(database) == [2]
    work_out_luck(database, Progress())
    assert not hands_awaiting_luck(database) and YourHands(database, None).totals().luck


@pytest.mark.parametrize("earlier_seed", [1, 2], ids=["the same seed", "another"])
def test_an_opponents_record_is_of_this_game_and_of_hands_already_seen(database, earlier_seed):
    earlier = sit(database, seed=earlier_seed)
    play(database, earlier, hands=2)
    earlier.close()
    session = sit(database)
    play(database, session, hands=3)
    record = tally_of_seat(database, game_id(session.room), 4, session.room[4].name, hands=2)
    assert (record.hands, record.wtsd) == (2, 1)


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (2, "Big blind, Button"),
        (4, "Small blind, Big blind, Cutoff, Button"),
        (7, "Small blind, Big blind, Early, Early, Middle, Cutoff, Button"),
    ],
)
def test_positions(players, names):
    setup = hand_of([100] * players).setup
    assert ", ".join(POSITIONS[position_code(setup, seat)] for seat in range(players)) == names


@pytest.mark.parametrize(
    ("results", "word"),
    [
        ([5] * 50, "Too few"),
        ([9, -8.9] * 200, "Too few"),
        ([2, 0] * 200, "winning"),
        ([-2, 0] * 200, "losing"),
    ],
)
def test_a_win_rate_is_believed_only_beyond_its_margin(results, word):
    tally = PlayerStats(hands=len(results))
    for result in results:
        tally.add_sample(result)
    assert word in soundness.win_rate_verdict(tally)


def test_sound_ranges_follow_the_games_played():
    six, two = ("holdem", "no-limit", 6), ("holdem", "no-limit", 2)
    assert soundness.sound_style({six: 9}).vpip == pytest.approx((0.14, 0.32))
    assert soundness.sound_style({six: 9, two: 9}).vpip == pytest.approx((0.37, 0.61))


def test_every_combination_once_is_just_what_chance_predicts_and_a_rigged_deck_is_not():
    fair = {hand: len(combos) for hand, combos in COMBOS_OF.items()}
    for each in frequencies.starting_hand_frequencies(fair):
        assert each.seen == pytest.approx(each.expected) and each.is_usual
    rigged = frequencies.starting_hand_frequencies(fair | {"AA": 20})
    assert [each.name for each in rigged if not each.is_usual] == ["Pocket aces"]


def test_cards_from_a_game_that_friends_are_still_playing_are_kept_back(database):
    friends = SeatConfig(1, human=True), SeatConfig(2, human=True)
    session = sit(database, changes={"seats": 3, "players": friends})
    play(database, session, you=folds)
    during = YourHands(database, None, {game_id(session.room)})
    assert (during.by_starting_hand(["holdem"]), during.first_cards(["holdem"])) == ({}, "")
    assert (during.totals().plan_asked, YourHands(database, None).totals().plan_asked) == (0, 1)
    assert len(YourHands(database, None).by_starting_hand(["holdem"])) == 1
