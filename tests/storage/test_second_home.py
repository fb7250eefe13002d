"""What release 0.2.0 was the first to store, as its user folder holds it."""

import json
from contextlib import closing
from datetime import date
from random import Random

import msgspec
import pytest

from game.cards.card import cards_text
from game.cards.group_file import groups_in_use
from game.career.rivals import notebook
from game.career.road import Star
from game.career.slots import CareerSlot, all_slots
from game.jobs import Progress
from game.players.bots.bot_files import last_good
from game.room.cast import OCCASIONS, regular_named
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall
from game.session.career import CareerSession
from game.session.session import Session
from game.storage.arcade import ArcadeLog
from game.storage.careers import load_career
from game.storage.cosmetics import owned, still_locked
from game.storage.mistakes import MistakeLog
from game.storage.settings import SettingsFile, defaults, flattened
from game.storage.spots import SpotLog
from game.study.arcade.reading import reading_puzzle
from game.study.arcade.rules import PuzzleTopic
from game.study.drills.trainer import Trainer
from game.study.history.heroes import settle_heroes
from game.study.history.player_stats import your_imported_stats
from game.study.medals import Medal
from game.study.spots.practice import dealt_again
from game.ui.window import Placement
from tests.career.careers import play_hand, sit_down
from tests.storage.earlier import HOMES, is_within, opened


@pytest.fixture(autouse=True)
def database(home):
    with opened(HOMES / "0.2.0", home) as database:
        yield database


def test_the_settings_and_the_keys(database, home):
    file = SettingsFile()
    settings, shipped = file.values, flattened(defaults())
    assert (file.problems, still_locked(database, settings.display)) == ([], [])
    assert sum(value != shipped[key] for key, value in flattened(settings).items()) == 52
    assert (settings.keys.fold, settings.keys.raise_, settings.keys.autopilot) == ("c", "x", "f5")
    assert (settings.display.avatar, settings.display.chip_set) == ("you-4", "ivory")
    window = msgspec.json.decode((home / "window.json").read_bytes(), type=Placement)
    assert (window.rect, window.maximised) == ((60, 80, 1280, 720), True)


def test_the_tables_and_the_regular():
    night, turbo, otto = load_table("saturday"), load_table("turbo"), regular_named("Otto")
    assert (night.night_hands, night.venue, night.house.tells) == (20, "riverboat", 0.9)
    assert (turbo.menu.difficulty, turbo.tournament.ante_from_level) == ("hard", 2)
    assert [tell.gesture for tell in otto.tells] == ["ear", "grin"]
    assert (otto.about, otto.tilt) == ({"zelda": ("That’s my sister.",)}, ("Just deal.",))
    assert sum(bool(getattr(otto, occasion)) for occasion in OCCASIONS) == 15


@pytest.mark.parametrize(
    ("table", "chips", "cards"),
    [
        ("saturday", 202, "Tc8cQd5hKc"),  # a night, on the flop
        ("turbo", 208, "Jh4cTc6s"),  # the level at which the ante begins
        ("climb", 196, "Ks5h"),
    ],
)
def test_each_saved_game_resumes_in_mid_hand_and_plays_on(database, table, chips, cards):
    with closing(Session.resume(database, table)) as session:
        you, hand = session.options.seat, session.hand
        assert (hand.stacks[you], cards_text(hand.cards_of(you) + hand.board)) == (chips, cards)
        while options := session.options:
            session.act(CheckOrCall(options.seat))
        assert session.room.chips_balance


def test_a_bot_goes_on_counting_its_turns(database, home):
    assert last_good(home / "bots" / "notes.ohf")
    with closing(Session.resume(database, "saturday")) as session:
        for _ in range(2):
            while options := session.options:
                is_bot = session.room[options.seat].bot
                session.act(session.thinking()() if is_bot else CheckOrCall(options.seat))
            session.deal()
        assert session.room[2].memory["bot notes.ohf"]["numbers"] == {"turns": 3}
        assert (session.bots.errors, session.bots.warnings) == ([], [])  # it has been warned once


def test_nothing_in_a_career_is_dropped_in_reading(database):
    for slot in all_slots(database):
        stored, again = load_career(database, slot.number).career, msgspec.json.encode(slot.load())
        assert is_within(json.loads(stored), json.loads(again))


def test_a_career_in_mid_night_plays_on(database, brassbutton):
    progress = {"bankroll": 448, "stars": 0, "venue": "kitchen", "hands": 5}
    assert brassbutton("career", "--progress").json == progress
    slot = CareerSlot(database, 1)
    confirmed = [entry for entry in notebook(slot.load()) if entry.is_confirmed]
    assert [(entry.name, entry.tell.gesture) for entry in confirmed] == [("Mae", "ear")]
    bought = {item.id for item in owned(database) if item.is_for_sale}
    assert bought == {"card_back:gingham", "felt:sand", "chip_set:ivory"}
    slot.review_hands(Progress())
    assert (slot.load().unreviewed, MistakeLog(database).has_reviewed(31)) == ([], True)
    with closing(CareerSession(slot)) as session:
        assert (session.options.seat, session.room[2].name, session.room[2].tilt) == (0, "Ace", 6)
        play_hand(session, "fold", "fold")
        session.end_night()
    career = slot.load()
    assert (career.hands, career.bankroll, career.accounts.balance) == (6, 448, 448)


def test_a_champion_and_one_who_was_staked_can_sit_down_again(database):
    _, champion, staked = (slot.load() for slot in all_slots(database))
    assert (champion.name, champion.bankroll, champion.stars) == ("Ada", 55_450, 7)
    assert champion.has_star("penthouse", Star.BOSS) and champion.rivals["The Pro"].matches_won
    assert (staked.name, staked.times_staked, staked.night.worst.better) == ("Жора", 1, "call 2")
    for slot in all_slots(database)[1:]:
        with closing(sit_down(slot)) as session:
            assert (session.career.night.number, session.career.night.chips) == (3, 100)
            assert session.career.worth == session.career.accounts.balance


def test_the_arcade_and_the_path(database):
    log = ArcadeLog(database)
    scores = [(run.initials, run.score, run.round) for run in log.high_scores(9)]
    assert scores == [("ADA", 199_864, 7), ("ZOE", 281, 1)]
    assert log.daily(date(2026, 12, 31)).score == 281  # the second go scored 282
    assert next(iter(Trainer(database, groups_in_use()).path().values())) is Medal.GOLD


def test_a_missed_reading_is_dealt_again_from_its_seed(database):
    due = ArcadeLog(database).due(date(2027, 1, 1))
    puzzles = {miss.topic: reading_puzzle(PuzzleTopic(miss.topic), miss.seed) for miss in due}
    view = puzzles["outs"].view
    assert (len(due), cards_text(view.down_cards + view.board)) == (6, "Tc8h7d4d9sAh")
    answers = [puzzles[topic].right_answers for topic in ("close showdowns", "outs", "pot odds")]
    assert answers == ["You win", "8 outs", "Fold"]


def test_a_missed_spot_is_dealt_again(database):
    log = SpotLog(database)
    assert log.best_sets() == {"opens": pytest.approx(0.2, abs=0.001)}
    bubble, river = log.due(date(2027, 1, 1))
    assert (bubble.prizes, river.prizes) == ((50, 30, 20), ())
    (spot,) = dealt_again([river], Random(1), Progress())
    assert (cards_text(spot.view.down_cards)[::2], spot.decision.options.to_call) == ("Q6", 732)


def test_imported_hands_keep_their_accounts_and_their_money(database):
    settle_heroes(database, Progress())  # at Winamax you had just become Cy, who lost €3
    nets = sorted((each.unit, each.tally.net) for each in your_imported_stats(database).values())
    assert nets == [("EUR", -3), ("EUR", 0), ("GBP", 3.25), ("USD", -50), ("bb", 1.5)]
    (aces,) = MistakeLog(database, is_imported=True).costliest(9)
    assert (aces.cards, aces.played, aces.better) == ("AhAd", "fold", "raise 63")
    assert (aces.sign, aces.scale) == ("€", 100)
