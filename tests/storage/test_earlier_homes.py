"""A user's folder from each release must open whole. Never change one: migrate what is in it."""

import json
from contextlib import closing

import msgspec
import pytest

import game
from game.cards.card import cards_text
from game.cards.group_file import groups_in_use
from game.cards.range_file import kept_ranges
from game.cards.range_writer import range_text
from game.room.cast import regular_named
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall
from game.session.session import Session
from game.storage.games import SavedGame
from game.storage.mistakes import MistakeLog
from game.storage.trophies import ladder_record, trophies_won
from game.study.drills.drill import Mode
from game.study.drills.trainer import Trainer
from game.study.history.entries import POSITIONS
from game.study.history.past import PastHand
from tests.storage.earlier import HOMES, RELEASES, is_within, opened, stored_games


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(autouse=True)
def database(release, home):
    with opened(HOMES / release, home) as database:
        yield database


def test_nothing_in_a_saved_game_is_dropped_in_reading(database):
    for stored in stored_games(database):
        again = msgspec.json.encode(msgspec.json.decode(stored, type=SavedGame))
        assert is_within(json.loads(stored), json.loads(again))


def test_the_files_that_people_type(brassbutton):
    settings = brassbutton("settings", "--json")
    assert (settings.json["delays"]["think_ms"], settings.err) == (250, "")
    assert [plan.name for plan in load_table("stud").players] == ["Ann", "Жора"]
    assert (settings.json["name"], settings.json["display"]["felt"]) == ("Zoë", "copper")
    assert [plan.name for plan in load_table("friday").players] == ["<b>x", "😀", "Zelda", ""]
    assert regular_named("Zelda").temperament.level == 4
    assert (groups_in_use().of("QQ"), groups_in_use().of("ATs")) == (1, 2)
    assert "AQs:0.5" in range_text(kept_ranges()["The rock"])


@pytest.mark.parametrize(
    ("table", "hands_played", "chips", "cards"),
    [
        ("california", 4, 50, "Td6h"),
        ("stud", 1, 201, "5sKd9s"),
        ("nolimit", 1, 201, "4c6s"),
        ("tournament", 1, 52, "4c6s"),  # with a bot in one seat
    ],
)
def test_each_saved_game_resumes_in_mid_hand_and_plays_on(
    database, table, hands_played, chips, cards
):
    with closing(Session.resume(database, table)) as session:
        you, hand = session.options.seat, session.hand
        assert (session.room.hands_played, hand.stacks[you]) == (hands_played, chips)
        assert (cards_text(hand.cards_of(you)), session.bots.errors) == (cards, [])
        while options := session.options:
            session.act(CheckOrCall(options.seat) if session.human_to_act else session.thinking()())
        assert session.room.chips_balance


@pytest.mark.parametrize("table", ["friday", "cash", "limit"])
def test_games_with_friends_an_autopilot_and_a_change_in_waiting_play_on(database, table):
    with closing(Session.resume(database, table)) as session:
        for _ in range(2):
            while options := session.options:
                session.act(CheckOrCall(options.seat))
            session.deal()
        assert session.room.chips_balance
        assert (session.room.table.felt == "blue") == (table == "cash")


@pytest.mark.parametrize(("release", "hands", "played"), [("0.1.0", 18, 16), ("0.2.0", 37, 28)])
def test_every_hand_can_be_watched_and_exported(database, brassbutton, tmp_path, hands, played):
    assert all(PastHand.load(database, number).hand.is_over for number in range(1, hands + 1))
    assert brassbutton("history", "export", tmp_path / "all.phhs", "--json").json["waiting"] == 3
    database.execute("DELETE FROM games")  # the friends have finished
    brassbutton("history", "export", tmp_path / "all.phhs")
    assert [verdict.error for verdict in game.read_phh(tmp_path / "all.phhs")] == [None] * hands
    assert brassbutton("history", "stats", "--json").json["hands"] == played


@pytest.mark.parametrize(
    ("release", "answers", "right", "known", "mistakes", "trophies"),
    [("0.1.0", 36, 35, 31, 10, 2), ("0.2.0", 55, 53, 36, 11, 3)],
)
def test_what_was_learned_and_won(database, brassbutton, answers, right, known, mistakes, trophies):
    assert brassbutton("train", "--progress", "--json").json == {"answers": answers, "right": right}
    trainer = Trainer(database, groups_in_use())
    assert (len(trainer.memories()), len(trainer.high_scores(Mode.DECK))) == (known, 2)
    assert len(MistakeLog(database).costliest(99)) == mistakes
    assert len(trophies_won(database)) == trophies
    assert ladder_record(database, load_table("nolimit")) >= 200


def test_positions_kept_in_english_become_codes(database):
    for table in ("hands", "your_hands"):
        kept = {row[0] for row in database.read(f"SELECT position FROM {table}")} - {""}
        assert len(kept) > 2 and kept <= POSITIONS.keys()
