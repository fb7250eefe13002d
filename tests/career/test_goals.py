"""Stars, what they open, and what is said at the end of a night."""

from contextlib import closing
from copy import deepcopy

import pytest

from game.cards.card import parse_cards
from game.career import bankroll, goals, nights, rivals
from game.career.nights import YOU
from game.career.plays import Feat, SkillPlay, feat_in, plays_in
from game.career.road import Measure, Star, road
from game.career.state import NewsKind, PlayedHand
from game.career.summary import summary_of
from game.jobs import Progress
from game.players.player import Decision
from game.room.cast import regular_named
from game.room.dealer import Dealer
from game.room.events import Prize, PrizeWon
from game.room.modes import mode_of
from game.room.talk import Standing
from game.room.tells import SeenTell
from game.rules.moves import Fold, RaiseTo
from game.storage.hands import StoredHand
from game.storage.mistakes import MistakeLog
from game.study.history.past import PastHand
from tests.career.careers import move, play_hand, sit_down, started, step, with_every_door_open
from tests.room.rooms import only, show_down
from tests.rules.spots import stacked_deck

KITCHEN, CLUB, ROADHOUSE, *_, PENTHOUSE = road().stops


@pytest.fixture
def career():
    return goals.new_career("Ada", "", seed=1)


def reviewed(career, *costs, has_the_play=True, is_for_goal=True):
    hand = PlayedHand(
        night=1, stop="kitchen", is_for_goal=is_for_goal, has_the_play=has_the_play, highlight=None
    )
    goals.count_skill(career, hand, costs)
    return career.stops["kitchen"].skill


def dealt(room, cards, board, yours):
    """Those with cards named call down, and you do as you are told."""
    order = [player.seat for player in Dealer(room).hand.setup.players]
    hands = [parse_cards(cards.get(seat, "")) for seat in order]
    dealer = Dealer(room, stacked_deck(room.table.variant, hands, parse_cards(board)))
    while options := dealer.hand.options:
        if options.seat == YOU and yours and dealer.hand.street:
            action = RaiseTo(YOU, yours)
        else:
            action = move(options, "call" if options.seat in cards else "fold")
        dealer.act(Decision(action, {}))
    return dealer


def seat_of(room, name):
    return next(seat for seat, each in room.names.items() if each == name)


def test_a_sound_hand_counts_and_a_costly_mistake_takes_one_back(career):
    assert [reviewed(career), reviewed(career), reviewed(career)] == [1, 2, 3]
    assert reviewed(career, has_the_play=False) == 3
    assert reviewed(career, 0.4) == 3
    assert reviewed(career, 0.6, 0.6, has_the_play=False) == 2
    assert reviewed(career, 50, is_for_goal=False) == 2


def test_luck_alone_opens_nothing(career):
    career.bankroll = 1_000_000
    goals.count_result(career, KITCHEN, Measure.POTS_WON, KITCHEN.result.target)
    goals.open_the_road(career)
    assert (career.stars, list(career.stops)) == (1, ["kitchen"])
    assert "star for skill" in nights.why_no_seat(career, KITCHEN, "boss")
    assert nights.why_no_seat(career, CLUB, "main") == "Beat Mae"


def test_skill_then_the_boss_then_a_bankroll_open_a_room_for_good(career):
    for _ in range(KITCHEN.skill.target + 3):
        reviewed(career)
    assert career.bankroll == 200 + KITCHEN.skill.purse
    assert goals.next_goal(career).text == "Beat Mae heads-up"
    goals.award_star(career, KITCHEN, Star.BOSS)
    for career.bankroll, is_open in (CLUB.bankroll - 1, False), (CLUB.bankroll, True), (0, True):
        goals.open_the_road(career)
        assert (not goals.why_closed(career, CLUB)) == is_open
    kinds = [news.kind for news in career.news]
    assert kinds == [NewsKind.STAR, NewsKind.STAR, NewsKind.RANK, NewsKind.ROOM]


def test_beating_the_pro_ends_the_road_and_three_stars_bring_a_gift(career):
    with_every_door_open(career)
    goals.award_star(career, PENTHOUSE, Star.RESULT)
    room = nights.begin_night(career, PENTHOUSE, "boss")
    assert room[1].temperament.is_pro
    dealer = dealt(room, {YOU: "As Ah", 1: "7c 2d"}, "Kc 9d 4h 3s Js", 0)
    dealer = Dealer(room, dealer.deck)
    while options := dealer.hand.options:
        dealer.act(Decision(move(options, "shove"), {}))
    before, worth = deepcopy(room), career.worth
    dealer.settle()
    nights.book_hand(career, dealer.hand, before, [*nights.move_on(room, dealer.hand)])
    nights.book_chips(career, room)
    assert career.worth - worth == 2 * room.table.buy_in.default + PENTHOUSE.boss.purse
    assert (career.finished_in, career.items) == (1, [PENTHOUSE.gift])
    assert career.news[-1].kind is NewsKind.CHAMPION
    assert career.rivals["The Pro"].matches_won == 1
    assert summary_of(career).boss_says == PENTHOUSE.boss.beaten


def test_a_value_bet_is_a_play_and_a_feat_and_the_loser_remembers(career):
    room = nights.begin_night(career, KITCHEN, "main")
    mae = seat_of(room, "Mae")
    hand = dealt(room, {YOU: "As Ah", mae: "Kd Qd"}, "Kc 9d 4h 3s 7s", 10).hand
    assert {SkillPlay.BET, SkillPlay.PLAYED_ON} <= plays_in(hand, YOU)
    assert (feat_in(hand, YOU), feat_in(hand, mae)) == (Feat.VALUE_BET, Feat.UNLUCKY)
    nights.book_hand(career, hand, room, [])
    assert (career.rivals["Mae"].hands, career.rivals["Mae"].net) == (1, 32)


@pytest.mark.parametrize(("name", "board", "hands"), [
    ("Ace", "2c 9d 4h 3s Ks", 6), ("Ace", "Ks 9d 4h 3s 2c", 0), ("Mae", "2c 9d 4h 3s Ks", 0),
])  # fmt: skip
def test_some_tilt_when_the_last_card_beats_them_and_it_wears_off(career, name, board, hands):
    room = nights.begin_night(career, KITCHEN, "main")
    seat = seat_of(room, name)
    rivals.update_tilt(room, dealt(room, {YOU: "Kd Kh", seat: "As Ah"}, board, 30).hand)
    assert room[seat].tilt == hands
    assert (room[seat].plays_as != room[seat].temperament) == bool(hands)
    rivals.update_tilt(room, dealt(room, {}, "", 0).hand)
    assert room[seat].tilt == max(0, hands - 1)


def test_the_notebook_takes_only_tells_that_a_showdown_bore_out(career, monkeypatch):
    room = nights.begin_night(career, KITCHEN, "main")
    mae, tell = seat_of(room, "Mae"), regular_named("Mae").tells[0]
    assert rivals.standings(career, room.names.values())["Mae"] is Standing.FIRST_MEETING
    hand, confirmed = dealt(room, {YOU: "As Ah", mae: "Kd Qd"}, "Kc 9d 4h 3s 7s", 10).hand, []
    for is_true, was_shown in (
        (True, True),
        (True, False),
        (False, True),
        (True, True),
        (True, True),
    ):
        seen = [SeenTell(mae, "Mae", tell, is_true, was_shown)]
        monkeypatch.setattr(rivals, "tells_in", lambda *_, seen=seen: seen)
        rivals.count_hand(career, hand, room, YOU, is_cash=True)
        confirmed.append(sum(entry.is_confirmed for entry in rivals.notebook(career)))
    assert confirmed == [0, 0, 0, 1, 1]
    assert [(news.subject, news.detail) for news in career.news] == [("Mae", tell.gesture)]
    assert rivals.standings(career, room.names.values())["Mae"] is Standing.BEHIND


def test_every_table_seats_the_rooms_own_company(career):
    with_every_door_open(career)
    for stop in road().stops:
        for table in list(stop.tables)[:-1]:
            career.night = None
            _, *others = nights.begin_night(career, stop, table).seated.values()
            assert {each.temperament.level for each in others} <= set(stop.company.levels)
            assert sum(bool(regular_named(each.name)) for each in others) == stop.company.seated


def test_the_clubs_best_hand_is_paid_as_the_night_ends(career):
    with_every_door_open(career)
    room = nights.begin_night(career, CLUB, "main")
    room.hands_played = room.table.night_hands - 1
    events = show_down(room, {YOU: "As Ah", 1: "7c 2d"}, board="Ac Ad 9h Js 4c")
    assert [(won.seat, won.prize) for won in only(PrizeWon, events)] == [(YOU, Prize.BEST_HAND)]
    assert room.is_over


def test_the_summary_waits_for_the_coach_and_praises_before_it_mends(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        for yours, theirs in ("fold", "shove"), ("shove", "call"):
            play_hand(session, yours, theirs)
        session.end_night()
    assert len(slot.load().unreviewed) == 2
    assert "still going over" in summary_of(slot.load()).done_well
    slot.review_hands(Progress())
    slot.review_hands(Progress())
    summary = summary_of(slot.load())
    assert summary.done_well.startswith("In hand 1 you folded")
    assert "before the flop you went all in" in summary.to_mend
    assert (slot.load().unreviewed, summary.night.slips) == ([], 1)
    assert MistakeLog(database).hands_waiting() == []


@pytest.mark.parametrize("is_by_choice", [True, False])
def test_a_fold_made_for_you_as_you_leave_is_neither_praised_nor_blamed(database, is_by_choice):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        while not (session.hand and session.hand.street and session.human_to_act):
            step(session)
        step(session)
        while not session.human_to_act:
            step(session, theirs="shove")
        if is_by_choice:
            step(session, yours="fold")
        session.end_night()
    (hand,) = slot.load().unreviewed
    graded = PastHand.dealt_here(StoredHand("", hand.play)).record.heros_decisions()
    assert any(isinstance(action, Fold) for *_, action in graded) == is_by_choice
    assert bool(hand.worth.highlight) == is_by_choice


def test_a_regular_who_goes_broke_buys_in_again_and_a_stranger_goes_home(career):
    room = nights.begin_night(career, KITCHEN, "main")
    mae = seat_of(room, "Mae")
    stranger = next(s for s, name in room.names.items() if s != YOU and not regular_named(name))
    name = room[stranger].name
    room[mae].stack = room[stranger].stack = 0
    list(mode_of(room.table).move_on(room, {mae: 100, stranger: 100}))
    assert (room[mae].name, room[mae].stack) == ("Mae", room.table.buy_in.house)
    assert room[stranger].name != name


def test_it_says_when_to_walk_away(career):
    with_every_door_open(career)
    nights.begin_night(career, ROADHOUSE, "main")
    night = career.night
    night.chips = 0
    assert not bankroll.reason_to_stop(career)
    night.paid *= 2
    assert bankroll.reason_to_stop(career).startswith("Two buy-ins")
    career.bankroll = night.paid - 1
    assert bankroll.seat_warning(career, ROADHOUSE, "main")


def test_the_rule_for_skill_says_which_hands_count():
    rules = {stop.skill.play: goals.skill_rule(stop) for stop in road().stops}
    assert len(set(rules.values())) == len(SkillPlay)
    assert "if you call or raise before the flop" in goals.skill_rule(KITCHEN)
