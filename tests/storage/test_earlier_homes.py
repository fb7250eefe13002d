"""A user's folder from each release must open whole. Never change one: migrate what is in it."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

import game
from game.cards.card import cards_text
from game.cards.group_file import groups_in_use
from game.cards.range_file import kept_ranges
from game.cards.range_writer import range_text
from game.room.cast import regular_named
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall
from game.sitting.sitting import Sitting
from game.storage.climbs import ladder_record
from game.storage.database import Database
from game.storage.mistakes import MistakeLog
from game.storage.trophies import trophies_won
from game.study.drills.drill import Mode
from game.study.drills.trainer import Trainer
from game.study.history.past import PastHand


@pytest.fixture(autouse=True)
def database(home):
    shutil.copytree(Path(__file__).parent / "homes" / "0.1.0", home, dirs_exist_ok=True)
    with closing(Database()) as opened:
        yield opened


def test_the_files_that_people_type(brassbutton):
    settings = brassbutton("settings", "--json")
    assert (settings.json["delays"]["think_ms"], settings.err) == (250, "")
    assert [plan.name for plan in load_table("stud").players] == ["Ann", "Жора"]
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
    with closing(Sitting.resume(database, table)) as sitting:
        you, hand = sitting.options.seat, sitting.hand
        assert (sitting.room.hands_played, hand.stacks[you]) == (hands_played, chips)
        assert (cards_text(hand.cards_of(you)), sitting.bots.errors) == (cards, [])
        while options := sitting.options:
            sitting.act(CheckOrCall(options.seat) if sitting.human_to_act else sitting.thinking()())
        assert sitting.room.chips_balance


def test_every_hand_can_be_watched_and_exported(database, brassbutton, tmp_path):
    assert [PastHand.load(database, number).hand.is_over for number in range(1, 9)] == [True] * 8
    brassbutton("history", "export", tmp_path / "all.phhs")
    assert [verdict.error for verdict in game.read_phh(tmp_path / "all.phhs")] == [None] * 8
    assert brassbutton("history", "stats", "--json").json["hands"] == 7


def test_what_was_learned_and_won(database, brassbutton):
    assert brassbutton("train", "--progress", "--json").json == {"answers": 5, "right": 4}
    trainer = Trainer(database, groups_in_use())
    assert (len(trainer.memories()), len(trainer.high_scores(Mode.DECK))) == (5, 1)
    assert len(MistakeLog(database).costliest(99)) == 10
    assert len(trophies_won(database)) == 1
    assert ladder_record(database, load_table("nolimit")) >= 200
