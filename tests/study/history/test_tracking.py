"""Your imported hands: finding you, summing them up, and reviewing them."""

import re
from datetime import date, datetime

import pytest

from game.jobs import Progress
from game.session.practice import PracticeHand
from game.storage.hand_list import HandFilter, HandHistory
from game.storage.hands import has_played, stored_phh
from game.storage.heroes import choose_name, site_players, stale_imports
from game.storage.mistakes import MistakeLog, SpotCost
from game.storage.results import GameKind, YourHands, hands_awaiting_chances
from game.study.coach.background import review_imports
from game.study.coach.review import review
from game.study.coach.situations import Situation, situation_of
from game.study.coach.wording import correction
from game.study.history.heroes import settle_heroes
from game.study.history.importing import import_what_can_be
from game.study.history.past import PastHand
from game.study.history.player_stats import count_your_chances
from game.study.history.rates import EVERYWHERE, RATES, Rate, rate_table, strategy_rates
from game.study.history.scopes import imported_scopes
from game.study.leaks import SpotLeak, costliest_leaks
from game.wording import Currency
from tests.formats.sites.site_hands import ACES_FOLDED, BY_SITE, POKERNOW, STARS
from tests.study.history.evening import HAND, finish, play, sit

OBSERVED = STARS.replace("Dealt to Ann [Ah Td]\n", "").replace("#11", "#12")
EUROS = STARS.replace("$", "€").replace("USD", "EUR").replace("#11", "#13")


@pytest.fixture
def bring(database, tmp_path):
    def bring_hands(*texts, name="hands.txt"):
        (tmp_path / name).write_text("\n\n".join(texts), encoding="utf-8")
        return import_what_can_be(database, [tmp_path / name], Progress())

    return bring_hands


def yours(database):
    return YourHands(database, None, is_imported=True)


def become(database, site, name):
    choose_name(database, site, name)
    settle_heroes(database, Progress())


def test_you_are_whoever_was_dealt_the_cards_and_play_money_feels_nothing(database, bring):
    assert bring(STARS, OBSERVED).yours == 1
    totals = yours(database).totals()
    assert (totals.tally.hands, totals.tally.net, totals.rake) == (1, 3.25, 0.25)
    assert YourHands(database, None).totals().tally.hands == 0 and not has_played(database)
    assert MistakeLog(database).hands_waiting() == []


def test_a_site_hand_is_listed_by_when_it_was_played(database, bring):
    bring(STARS)
    (listed,) = HandHistory(database).page(HandFilter(), 0, 9)
    assert (datetime.fromtimestamp(listed.stored_at).year, listed.net) == (2024, 3.25)


def test_a_name_is_chosen_once_and_can_be_changed_back(database, bring):
    bring(STARS)
    before = stored_phh(database)
    MistakeLog(database).add_review(1, 2, [])
    become(database, "PokerStars", "Cy")
    assert stored_phh(database) == before and not MistakeLog(database).has_reviewed(1)
    bring(OBSERVED)
    assert yours(database).totals().tally.net == -6
    assert [(p.name, p.as_you) for p in site_players(database)] == [
        ("Ann", 0),
        ("Bo", 0),
        ("Cy", 2),
    ]
    become(database, "PokerStars", None)
    assert yours(database).totals().tally.net == 3.25 and not stale_imports(database)
    assert [PastHand.load(database, hand).you for hand in (1, 2)] == [2, None]


def test_choosing_the_name_that_you_had_keeps_the_reviews(database, bring):
    bring(STARS)
    MistakeLog(database).add_review(1, 2, [])
    become(database, "PokerStars", "Ann")
    become(database, "PokerStars", None)
    assert MistakeLog(database).has_reviewed(1)


def test_the_player_chosen_in_a_pokernow_log_gets_its_cards(database, bring):
    bring(POKERNOW, name="log.csv")
    become(database, "PokerNow", "Ann")
    assert len(list(PastHand.load(database, 1).record.heros_decisions())) == 2


def test_in_phh_you_are_the_only_one_whose_cards_are_dealt_face_up(database, bring):
    assert bring(HAND, name="two.phh").yours == 0
    assert bring(HAND.replace("Td9d", "????"), name="one.phh").yours == 1
    assert PastHand.load(database, 2).you == 2


def test_a_hand_that_the_first_release_imported_becomes_yours(database, bring):
    bring(f"{HAND}_hero = 3", name="a.phh")
    for table in "imported_hands", "your_imports":
        database.execute(f"DELETE FROM {table}")
    settle_heroes(database, Progress())
    assert yours(database).totals().tally.net == 7


def test_dollars_and_euros_add_up_only_in_big_blinds(database, bring):
    bring(STARS)
    bring(EUROS)
    sums = {
        scope.title: scope.signed(scope.hands(database).totals().tally.net)
        for scope in imported_scopes(database)
    }
    assert sums == {
        "Your latest import": "+€3.25",
        "Every imported hand": "+6 bb",
        "PokerStars · €": "+€3.25",
        "PokerStars · $": "+$3.25",
    }


def test_one_bad_file_among_those_dropped_stops_nothing(database, tmp_path):
    (tmp_path / "bad.zip").write_text("no archive")
    (tmp_path / "good.txt").write_text(STARS)
    outcome = import_what_can_be(database, sorted(tmp_path.glob("*d.*")), Progress())
    assert outcome.added == 1 and ["bad.zip" in fault for fault in outcome.faults] == [True]


def test_a_steal_and_a_c_bet_are_counted_on_the_button(database, bring):
    bring(STARS)
    table = rate_table(yours(database).tallies(GameKind.of("holdem", "no-limit", 3)))
    assert table["BTN"] == table[EVERYWHERE]
    assert {key for key, rate in table["BTN"].items() if rate == (1, 1)} == {
        *("vpip", "pfr", "steal", "cbet")
    }
    assert not yours(database).tallies(GameKind.of("holdem", "no-limit", 2))


def test_a_hand_played_with_the_first_release_gets_its_chances_counted(database):
    play(database, sit(database))
    counted = YourHands(database, None).tallies()
    database.execute("UPDATE your_hands SET chances = NULL")
    assert YourHands(database, None).tallies() != counted
    count_your_chances(database, Progress())
    assert YourHands(database, None).tallies() == counted and not hands_awaiting_chances(database)


def test_a_rate_differs_only_beyond_chance():
    pros = Rate(250, 1000)
    assert [Rate(*each).compared_with(pros) for each in ((45, 100), (10, 100))] == [1, -1]
    assert [Rate(*each).compared_with(pros) for each in ((32, 100), (20, 20))] == [0, 0]


def test_the_strategy_plays_more_hands_toward_the_button():
    rates = strategy_rates(GameKind.of("holdem", "no-limit", 6))
    assert rates[EVERYWHERE].keys() == RATES.keys()
    assert rates["EP"]["pfr"].share < rates["BTN"]["pfr"].share


def test_each_decision_has_its_kind_of_spot(database, bring):
    bring(STARS)
    spots = [situation_of(view) for view, _ in PastHand.load(database, 1).record.decisions()]
    assert spots == [
        *(Situation.FIRST_IN, Situation.BLIND_DEFENCE, Situation.BLIND_DEFENCE),
        *(Situation.WITHOUT_THE_LEAD, Situation.WITH_THE_LEAD, Situation.FACING_A_BET),
    ]


def test_every_kind_of_spot_but_a_limped_pot_has_new_spots_to_drill():
    kinds = [(0, each) for each in list(Situation)[:6]]
    kinds += [(street, each) for street in (1, 2, 3) for each in list(Situation)[6:]]
    leaks = [SpotLeak(SpotCost("holdem", *kind, 1, 1, 1)) for kind in kinds]
    assert len({leak.title for leak in leaks}) == len(leaks)
    assert [leak.title for leak in leaks if not leak.topics] == ["After limpers"]


def test_the_biggest_pot_that_you_were_in_is_reviewed_first(database, bring):
    bring(STARS, ACES_FOLDED)
    assert MistakeLog(database, is_imported=True).biggest_pots_waiting(9) == [1, 2]


def test_the_background_review_finds_a_leak_in_the_sites_own_money(database, bring):
    bring(ACES_FOLDED)
    log = MistakeLog(database, is_imported=True)
    review_imports(database, Progress())
    (leak,) = costliest_leaks(log.by_spot())
    assert (leak.title, log.progress()) == ("First in before the flop", (1, 1))
    assert leak.spot.money == pytest.approx(leak.spot.cost * 0.25)
    (mistake,) = log.due(date.today())
    assert "you folded; raising to €0." in correction(mistake)
    assert MistakeLog(database).due(date.today()) == []


def test_a_hand_with_nothing_to_play_for_is_not_graded():
    text = HAND.replace("[1, 2, 0]", "[0, 0, 0]").replace("finishing_stacks", "#")
    text = text.replace("'p3 cbr 6'", "'p1 cc', 'p2 cc', 'p3 cbr 6'")
    assert review(PastHand.imported(text, hero=2).record, Progress()) == {}


def test_playing_on_keeps_the_hands_own_units(database, bring):
    bring(STARS)
    finish(PracticeHand(database, PastHand.load(database, 1), 0))
    practice = HandHistory(database).page(HandFilter(), 0, 1)[0]
    assert practice.title == "Imported Hold’em"
    assert practice.pot == 3 and yours(database).totals().tally.hands == 1


def test_cents_are_written_only_where_there_are_some():
    assert [*map(Currency("€", 100).written, (25, 300, -123450))] == ["€0.25", "€3", "−€1,234.50"]


def test_practice_is_listed_and_replayed_in_the_currency_of_its_hand(database, bring):
    bring(EUROS)
    finish(PracticeHand(database, PastHand.load(database, 1), 0))
    practice = HandHistory(database).page(HandFilter(), 0, 1)[0]
    assert (practice.origin, practice.currency) == ("practice", "EUR")
    record = PastHand.load(database, practice.id).record
    assert record.setup.currency == Currency("€", 100)
    assert [player.stack for player in record.setup.players] == [100_00] * 3


def test_the_command_never_adds_one_unit_to_another(bring, brassbutton):
    bring(STARS, EUROS.replace("Cy", "Eve"))
    bring(f"{HAND}currency = 'gbp'", name="pounds.phh")
    players = brassbutton("history", "stats", "--imported", "--json").json["players"]
    found = {each["name"]: (each["net"], each["unit"], each["nets"]) for each in players}
    assert found["Eve"] == (-3, "EUR", {"EUR": -3})
    assert found["Ann"][1] == "bb" and found["Ann"][2].keys() == {"EUR", "GBP", "USD"}


def exported(brassbutton, file):
    brassbutton("history", "export", file, "--force", *["--pokerstars"] * (file.suffix == ".txt"))
    return file.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["ours.txt", "ours.phhs"])
def test_importing_our_own_export_adds_nothing(database, bring, brassbutton, tmp_path, name):
    play(database, sit(database), hands=2)
    bring(HAND, name="one.phh")
    for text in BY_SITE.values():
        bring(text)
    finish(PracticeHand(database, PastHand.load(database, 4), 0))
    outcome = bring(exported(brassbutton, tmp_path / name), name=name)
    assert (outcome.added, outcome.skipped, outcome.faults) == (0, len(stored_phh(database)), [])


def test_a_hand_that_came_as_an_export_is_known_in_every_other_form(
    database, bring, brassbutton, tmp_path
):
    bring(EUROS)
    ours = exported(brassbutton, tmp_path / "ours.txt")
    HandHistory(database).delete(HandFilter())
    assert [bring(text).added for text in (ours, ours, EUROS)] == [1, 0, 0]
    assert bring(exported(brassbutton, tmp_path / "again.txt")).added == 0
    another = ACES_FOLDED.replace(re.search(r"#\d+", ACES_FOLDED)[0], re.search(r"#\d+", ours)[0])
    assert bring(another).added == 1
