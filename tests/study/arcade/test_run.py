from datetime import date, timedelta
from itertools import islice

import pytest
from msgspec import structs

from game.cards.group_file import shipped_groups
from game.cards.starting import starting_hand_of
from game.files import BadInput
from game.jobs import Progress
from game.paths import CONFIG
from game.rng import Rng
from game.storage.database import Database
from game.study.arcade.dealing import puzzles_on
from game.study.arcade.reading import reading_puzzle
from game.study.arcade.records import ArcadeRecords
from game.study.arcade.rules import PuzzleTopic, arcade_rules, read_rules
from game.study.arcade.run import ArcadeRun, RunPhase
from game.study.drills.trainer import Trainer
from game.study.medals import Medal
from game.study.spots.practice import SpotPractice

MONDAY = date(2026, 3, 2)
SHOWDOWN = reading_puzzle(PuzzleTopic.SHOWDOWNS, 1)


@pytest.fixture
def database():
    database = Database()
    yield database
    database.close()


def play(run, marks, share_of_clock=0.0, puzzle=SHOWDOWN):
    """A plus is a right answer, and a minus a wrong one. It gives each one's points."""
    for mark in marks:
        if run.phase is RunPhase.ANSWERED:
            run.carry_on()
        if run.phase is RunPhase.PICKING:
            run.pick(perk("Calculator"))
        run.ask(puzzle)
        run.tick(share_of_clock * run.clock)
        run.answer(next(o for o in puzzle.options if o.is_right == (mark == "+")))
    return [reply.points for reply in run.replies[-len(marks) :]]


def perk(name):
    return next(each for each in arcade_rules().perks if each.name == name)


def new_run():
    return ArcadeRun(arcade_rules(), seed=1)


def in_round_two_with(name):
    run = new_run()
    play(run, "+" * 9 + "-")
    run.carry_on()
    run.pick(perk(name))
    return run


def test_four_in_a_row_raise_the_multiplier_and_a_miss_ends_it():
    assert play(new_run(), "+++++-+", 0.5) == [125, 125, 125, 125, 250, 0, 125]


def test_an_instant_answer_is_worth_half_as_much_again():
    assert play(new_run(), "+") == [150]


def test_the_clock_shrinks_through_a_round_and_running_out_costs_a_life():
    run = new_run()
    assert run.clock == 14
    play(run, "+" * 8)
    run.carry_on()
    run.ask(SHOWDOWN)
    assert run.tick(8.9) is None
    assert run.tick(0.2).is_missed
    assert (run.lives, run.combo) == (2, 0)


def test_the_third_miss_ends_the_run():
    run = new_run()
    play(run, "-+--")
    assert run.is_finished and not run.is_cleared
    run.carry_on()
    assert run.phase is RunPhase.OVER


def test_a_perfect_run_ends_with_gold_in_five_to_ten_minutes():
    run = new_run()
    play(run, "+" * sum(each.hands + 1 for each in run.rules.rounds), 0.4)
    assert (run.is_cleared, run.medal, run.bosses_beaten) == (True, Medal.GOLD, 7)
    assert 5 * 60 < sum(reply.seconds + 1 for reply in run.replies) < 10 * 60


def test_a_hand_that_was_paused_scores_nothing_and_ends_the_combo():
    run = new_run()
    play(run, "+++++")
    run.pause()  # between hands it is free
    assert run.combo == 5
    run.carry_on()
    run.ask(SHOWDOWN)
    run.pause()
    assert run.answer(next(o for o in SHOWDOWN.options if o.is_right)).points == 0
    assert (run.combo, run.lives) == (0, 3)


def test_three_perks_are_offered_and_none_twice():
    run = new_run()
    while run.round_number < 6:
        play(run, "+" * (run.round.hands + 1))
        run.carry_on()
        assert len(set(run.perks_on_offer) - set(run.perks)) == 3
        run.pick(run.perks_on_offer[0])


@pytest.mark.parametrize(
    ("name", "marks", "fact", "plain", "with_it"),
    [
        ("Deep breath", "+", "clock", 10, 13),
        ("Hot seat", "+", "clock", 10, 7.5),
        ("Heater", "++++", "multiplier", 2, 3),
        ("High roller", "+", "top_multiplier", 5, 7),
        ("Clean sheet", "+" * 10, "flawless_bonus", 600, 2400),
        ("Rebuy", "+", "lives", 2, 3),
        ("Second wind", "+" * 10, "lives", 2, 3),
        ("Insurance", "++-", "combo", 0, 2),
    ],
)
def test_what_a_perk_changes(name, marks, fact, plain, with_it):
    runs = in_round_two_with("Calculator"), in_round_two_with(name)
    for run in runs:
        play(run, marks)
    assert [getattr(run, fact) for run in runs] == [plain, with_it]


def test_the_time_bank_is_spent_once_and_only_past_the_clock():
    run = in_round_two_with("Time bank")
    assert play(run, "+", 2.5) == [120]
    assert run.time_bank == 5
    run.carry_on()
    run.ask(SHOWDOWN)
    assert run.tick(run.clock + 5).is_missed


def test_a_hint_strikes_out_a_wrong_answer_and_a_pass_costs_nothing():
    hinted, passing = in_round_two_with("Whisper"), in_round_two_with("Sit out")
    hinted.ask(SHOWDOWN)
    hinted.hint()
    assert (hinted.struck_out.is_right, hinted.hints, hinted.may_hint) == (False, 2, False)
    passing.ask(SHOWDOWN)
    passing.pass_hand()
    assert (passing.lives, passing.passes) == (2, 1)


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('venue = "kitchen"', 'venue = "moon"', "round[0].venue"),
        ('boss = "Rosa"', 'boss = "Nobody"', "round[1].boss"),
        ('["opens"]', '["bridge"]', "round[3].topics[0]"),
        ("seconds = [14, 9]", "seconds = [14, 0]", "round[0].seconds[1]"),
        ("time_bank = 20", "time_bank = 0", "perk[1]"),
        ("hints = 3", "hnits = 3", "perk[12]"),
        ('name = "Bounty"', 'name = "heater"', "perk[6].name"),
        ("[20000, 80000,", "[80000, 20000,", "medals"),
        ("version = 1", "version = 2", "version"),
    ],
)
def test_a_fault_in_the_rules_names_its_file_and_key(tmp_path, old, new, key):
    file = tmp_path / "arcade.toml"
    file.write_text((CONFIG / "arcade.toml").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadInput) as fault:
        read_rules(file)
    assert (fault.value.file, fault.value.key) == (file, key)


def recorded(records, marks, puzzle=SHOWDOWN, **kind):
    ticket = records.ticket(**kind)
    run = ArcadeRun(structs.replace(arcade_rules(), lives=1), ticket.seed)
    for mark in marks:
        play(run, mark, puzzle=puzzle)
        records.record(ticket, run)
    return ticket


def test_only_finished_runs_count_but_every_answer_is_stored(database, brassbutton):
    assert brassbutton("arcade", "--progress").json == {"runs": 0, "best": 0}
    records = ArcadeRecords(database)
    recorded(records, "++++")
    records.log.sign(recorded(records, "++-").id, "ACE")
    recorded(records, "+-")
    assert brassbutton("arcade", "--progress").json == {"runs": 2, "best": 300}
    assert [(run.initials, run.score) for run in records.log.high_scores(9)] == [
        ("ACE", 300),
        ("ACE", 150),
    ]
    assert len(database.read("SELECT * FROM arcade_answers")) == 9


def test_the_daily_run_follows_the_date_and_only_its_first_go_is_ranked(database):
    monday = ArcadeRecords(database, 1, lambda: MONDAY)
    first, second = (recorded(monday, marks, is_daily=True) for marks in ("+-", "++-"))
    tuesday = ArcadeRecords(database, 1, lambda: MONDAY + timedelta(1)).ticket(is_daily=True)
    assert first.seed == second.seed != tuesday.seed
    assert [run.id for run in monday.log.high_scores(9)] == [first.id]
    assert tuesday.is_ranked


def test_each_kind_of_miss_is_due_in_its_trainer_the_next_day(database):
    def tuesday():
        return MONDAY + timedelta(1)

    (group,), (shove,) = (
        islice(puzzles_on(topic, Rng(1), Progress()), 1)
        for topic in (PuzzleTopic.GROUPS, PuzzleTopic.SHOVES)
    )
    for puzzle in SHOWDOWN, group, shove:
        recorded(ArcadeRecords(database, 1, lambda: MONDAY), "-", puzzle)
    trainer = Trainer(database, shipped_groups(), today=tuesday)
    assert trainer.due() == [starting_hand_of(group.view.cards)]
    assert len(SpotPractice(database, tuesday).due()) == 1
    assert next(ArcadeRecords(database, today=tuesday).readings_to_practise()) == SHOWDOWN


def test_a_choice_may_be_typed_in_any_letter_case(tmp_path):
    text = (CONFIG / "arcade.toml").read_text(encoding="utf-8")
    text = text.replace('"kitchen"', '"Kitchen"').replace('"pot odds"', '"Pot  Odds"')
    (tmp_path / "arcade.toml").write_text(text, encoding="utf-8")
    assert read_rules(tmp_path / "arcade.toml") == arcade_rules()
