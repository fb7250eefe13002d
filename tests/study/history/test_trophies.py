from contextlib import closing

import pytest

from game.cards.group_file import shipped_groups
from game.formats.phh.reading import HandText
from game.formats.phh.replay import replay
from game.room.table import SeatConfig
from game.rules.variants import VARIANTS
from game.storage.cosmetics import put_away_locked, unlock
from game.storage.database import Database
from game.storage.hand_list import HandFilter, HandHistory
from game.storage.settings import SettingsFile
from game.storage.trophies import take_unannounced, trophies_won
from game.study import trophies
from game.study.drills.drill import Mode
from game.study.drills.trainer import Trainer
from game.study.history import entries
from game.study.trophies import Trophy, award_for_drill, award_for_hand
from tests.study.drills.test_trainer import answer, dealt, trainer_on
from tests.study.history.evening import play, sit
from tests.study.history.test_statistics import hand_of
from tests.ui.scenes.play.seated import folds, raises, shoves


def test_a_trophy_is_announced_once_and_outlasts_its_hand(database):
    play(database, sit(database), you=raises, house=folds, hands=2)
    HandHistory(database).delete(HandFilter())
    assert take_unannounced(database) == [Trophy.FIRST_POT] and not take_unannounced(database)
    assert Trophy.FIRST_POT in trophies_won(database)


def test_the_best_climb_counts_toward_a_rung_up(database):
    assert trophies.trophy_progress(database)[Trophy.RUNG] == (0, 50)
    record = "INSERT INTO ladder_records (table_name, big_blinds) VALUES ('omaha', 123.5)"
    database.write(lambda connection: connection.execute(record))
    assert trophies.trophy_progress(database)[Trophy.RUNG] == (23, 50)


def test_a_peek_earns_nothing(database):
    play(database, sit(database, peek=True), you=raises, house=folds)
    assert not trophies_won(database)


@pytest.mark.parametrize(("cards", "trophy"), [("AhKh", Trophy.ROYAL), ("2c2d", Trophy.QUADS)])
def test_a_monster_that_doubles_you_up(database, cards, trophy):
    hand = hand_of(
        [100, 100],
        *(f"d dh p1 {cards}", "d dh p2 7s8d", "p2 cbr 100", "p1 cc", "p1 sm -", "p2 sm -"),
        *("d db QhJhTh", "d db 2s", "d db 2h"),
    )
    room = sit(database).room
    with database.writing() as connection:
        award_for_hand(connection, room, hand, [])
    assert set(trophies_won(database)) == {Trophy.FIRST_POT, Trophy.DOUBLE_UP, trophy}


def test_the_last_one_left_is_champion_and_seven_games_make_an_all_rounder(database):
    for table in ("shortdeck", "omaha", "omaha8", "stud", "stud8", "razz"):
        play(database, sit(database, table), you=folds, house=folds)
    assert Trophy.ALL_ROUNDER not in trophies_won(database)
    session = sit(database, "tournament", changes={"seats": 2})
    while not session.room.is_over:
        play(database, session, you=shoves, house=folds)
    assert {Trophy.CHAMPION, Trophy.ALL_ROUNDER} <= set(trophies_won(database))


@pytest.mark.parametrize(
    ("cards", "board", "is_scoop"),
    [
        ("As2sKhKd", "Kc7d5h", True),
        ("QsJsKhKd", "Kc7d5h", False),  # the low goes the other way
        ("As2sKhKd", "KcJd5h", False),  # there is no low
    ],
)
def test_a_scoop_takes_a_high_and_a_low(database, cards, board, is_scoop):
    actions = [f"d dh p1 {cards}", "d dh p2 Ah3hTcTd", "p2 cc", "p1 cc"]
    for dealt_now in (board, "8c", "9d" if board[2] == "J" else "Qc"):
        actions += [f"d db {dealt_now}", "p1 cc", "p2 cc"]
    text = (
        "variant = 'FO/8'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nsmall_bet = 2\n"
        f"big_bet = 4\nstarting_stacks = [50, 50]\nactions = {[*actions, 'p1 sm -', 'p2 sm -']}"
    )
    hand, room = replay(HandText(1, 1, text).fields()).hand, sit(database, "omaha8").room
    with database.writing() as connection:
        award_for_hand(connection, room, hand, [])
    assert hand.is_over and (Trophy.SCOOP in trophies_won(database)) == is_scoop


def test_a_regular_is_made_by_the_very_hand_that_reaches_the_count(database, monkeypatch):
    monkeypatch.setattr(trophies, "REGULAR_HANDS", 5)
    session = sit(database)
    play(database, session, you=folds, house=folds, hands=4)
    assert Trophy.REGULAR not in trophies_won(database)
    play(database, session, you=folds, house=folds)
    assert Trophy.REGULAR in trophies_won(database)


@pytest.mark.parametrize("misses", [0, 1])
def test_one_miss_spoils_a_perfect_deck_though_it_is_put_right(database, misses):
    drill = trainer_on(database).start(Mode.DECK)
    if misses:
        drill.tick(0.2)
        drill.answer("1" if "1" not in drill.question.right else "2")
    dealt(drill)
    award_for_drill(database, drill, 1)
    assert (Trophy.PERFECT_DECK in trophies_won(database)) == (not misses)


def test_a_week_at_school_starts_again_after_a_day_off(database):
    for day in (0, 1, 2, *range(4, 11)):
        assert Trophy.WEEK not in trophies_won(database)
        trainer = trainer_on(database, day)
        answer(trainer, "AA")
        award_for_drill(database, trainer.start(Mode.DECK), trainer.streak_of_days())
    assert set(trophies_won(database)) == {Trophy.WEEK}


def test_progress_counts_hands_games_and_days(database):
    play(database, sit(database), you=raises, house=folds)
    trainer = Trainer(database, shipped_groups())
    answer(trainer, "AA")

    progress = trophies.trophy_progress(database)

    assert progress[Trophy.FIRST_POT] == (1, 1) and progress[Trophy.ROYAL] == (0, 1)
    assert progress[Trophy.REGULAR] == (1, 500) and progress[Trophy.WEEK] == (1, 7)
    assert progress[Trophy.ALL_ROUNDER] == (1, len(VARIANTS))


def test_what_is_for_sale_is_set_only_once_it_is_bought(database, brassbutton):
    refused = brassbutton("settings", "set", "display.chip_set", "neon")
    assert refused.code == 2 and "bought in the career" in refused.err
    database.write(lambda connection: unlock(connection, "chip_set:neon"))
    assert brassbutton("settings", "set", "display.chip_set", "neon").code == 0
    assert brassbutton("settings", "set", "display.card_back", "neon").code == 2


def test_the_command_line_sets_only_a_prize_that_is_won(database, brassbutton):
    refused = brassbutton("settings", "set", "display.card_back", "Navy")
    assert refused.code == 2 and "display.card_back" in refused.err and "First pot" in refused.err
    assert brassbutton("settings", "--json").json["display"]["card_back"] == "red"
    play(database, sit(database), you=raises, house=folds)
    assert brassbutton("settings", "set", "display.card_back", "Navy").code == 0
    assert brassbutton("settings", "set", "display.felt", "wine").code == 2


def test_a_locked_prize_typed_into_the_settings_file_is_put_away(database):
    play(database, sit(database), you=raises, house=folds)
    file = SettingsFile()
    file.save({"display.card_back": "navy", "display.felt": "wine"})
    put_away_locked(file, database)
    assert (file.values.display.card_back, file.values.display.felt) == ("navy", "table")
    assert [problem.key for problem in file.problems] == ["display.felt"]


def test_the_settings_are_not_blamed_for_trophies_that_cannot_be_read(home):
    (home / "room.sqlite3").write_text("damaged")
    file = SettingsFile()
    file.save({"display.felt": "wine"})
    with closing(Database(forgiving=True)) as database:
        put_away_locked(file, database)
    assert (file.problems, file.values.display.felt) == ([], "table")


FRIENDS = {"players": (SeatConfig(1, human=True), SeatConfig(2, "Jo", human=True))}


def test_by_the_book_waits_until_a_game_with_friends_is_over(database, monkeypatch):
    monkeypatch.setattr(trophies, "PLAN_HANDS", 3)
    monkeypatch.setattr(entries, "_keeps_the_plan", lambda *_: [True])
    session = sit(database, changes=FRIENDS)
    play(database, session, hands=3)
    assert Trophy.BY_THE_BOOK not in trophies_won(database)
    session.restart(session.room.table)
    play(database, session)
    assert Trophy.BY_THE_BOOK in trophies_won(database)


@pytest.mark.parametrize("company", [{}, FRIENDS])
def test_a_royal_flush_that_nobody_saw_is_not_told_to_friends(database, company):
    hand = hand_of(
        [100, 100],
        *("d dh p1 AhKh", "d dh p2 7s8d", "p2 cc", "p1 cc", "d db QhJhTh", "p1 cbr 10", "p2 f"),
    )
    room = sit(database, changes=company).room
    with database.writing() as connection:
        award_for_hand(connection, room, hand, [])
    assert (Trophy.ROYAL in trophies_won(database)) == (not company)
