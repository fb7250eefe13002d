import re

import pytest

from game.room.table import SeatConfig
from game.session.practice import PracticeHand
from game.storage.mistakes import MistakeLog
from game.ui.routes import Route
from game.ui.scenes.coach.drill import SpotScene
from game.ui.scenes.play import hints
from tests.study.history.evening import play, sit
from tests.ui.scenes.play.seated import Seated, shoves, wait_for

HEADS_UP = {"seats": 2}


def hear_the_coach(ui):
    wait_for(ui, lambda: not ui.app.scene.report()["thinking"])
    return ui.text


def blunder(ui, coach="after", **changes):
    """Call an all-in for 100 big blinds with rags."""
    ui.app.change_settings({"play.coach": coach})
    seated = Seated(ui, "nolimit", house=shoves, changes=HEADS_UP | changes, seed=6)
    seated.press("D")
    seated.play_out()
    return seated


def reviewed(ui):
    log = MistakeLog(ui.app.database)
    wait_for(ui, lambda: not log.hands_waiting())
    return log


def test_after_the_hand_it_names_the_better_play_and_k_says_why(ui):
    blunder(ui)
    wait_for(ui, lambda: "K says why" in ui.text)
    assert (
        "before the flop you called $198; folding was better" in ui.text
        and "big blinds (solved)" in ui.text
    )
    ui.press("K")
    said = hear_the_coach(ui)
    assert "Mistake. Better: fold" in said and "SOLVED" in said and "MAY HOLD" in said


def test_on_the_key_it_keeps_quiet_until_asked(ui):
    blunder(ui, "key")
    reviewed(ui)
    ui.wait(0.2)
    assert "K says why" not in ui.text
    ui.press("H")
    assert "Better: fold" in hear_the_coach(ui)


def test_off_it_reviews_nothing(ui):
    blunder(ui, "off")
    assert "Coach" not in ui.study_tools
    ui.press("N")
    assert "COSTLIEST" not in ui.text and MistakeLog(ui.app.database).hands_waiting()


def test_among_friends_it_tells_of_nobodys_cards(ui):
    blunder(ui, players=(SeatConfig(1, human=True), SeatConfig(2, human=True)))
    assert "Coach" not in ui.study_tools
    ui.press("V")
    ui.wait(0.3)
    assert ui.scene == "Replayer" and "Coach" not in ui.labels
    ui.press("Esc", "N")
    assert ui.scene == "Standings" and "COSTLIEST" not in ui.text


@pytest.mark.parametrize(
    ("table", "says"), [("california", "The coach’s play."), ("stud", "The coach’s play.")]
)
def test_h_asks_about_the_decision_in_front_of_you(ui, table, says):
    Seated(ui, table).press("D", "C")
    ui.press("H")
    assert says in hear_the_coach(ui) and "Your equity" in ui.text


def test_the_advice_can_be_taken_without_closing_it_first(ui):
    seated = Seated(ui)
    seated.press("D", "C")
    ui.press("H")
    hear_the_coach(ui)
    advised, before = ui.app.scene.verdicts[0].best, len(seated.scene.session.events)

    ui.click(ui.labels[ui.labels.index("Go on") - 1])

    assert ui.scene == "TableScene"
    assert seated.scene.session.events[before].seat == advised.seat


def test_the_mistake_is_marked_in_the_replayer_shown_on_leaving_and_named_as_a_habit(ui):
    blunder(ui)
    ui.press("V")
    wait_for(ui, lambda: ui.app.scene.report()["mistakes"])
    ui.app.scene.table.go_to(ui.app.scene.report()["mistakes"][-1])
    ui.app.redraw()
    ui.wait(0.3)
    assert "folding was better" in ui.text
    ui.press("Esc", "N")
    wait_for(ui, lambda: "folding was better" in ui.text)
    ui.press("1")
    assert "Better: fold" in hear_the_coach(ui)
    ui.app.open(Route.STATISTICS)
    ui.press("4")
    assert "Playing weak starting hands" in ui.text


def test_the_trainer_deals_a_mistake_again_until_it_is_got_right(ui):
    cards = blunder(ui).state["cards"]
    due = len(reviewed(ui).costliest(9))
    ui.app.open(Route.TRAINER)
    ui.press("K", "Enter")
    for key in "C" + "F" * due:
        wait_for(ui, lambda: ui.app.scene.report()["phase"] == "your_turn")
        again = ui.app.scene.report()["cards"]
        assert again[::2] == cards[::2] and again != cards and "Hint" not in ui.study_tools
        ui.press(key)
        assert ("Mistake" if key == "C" else "Well played") in hear_the_coach(ui)
        ui.press("Enter")
        ui.wait(0.05)
    assert f"Drill done: {due - 1} of {due} right the first time." in ui.text
    assert ui.app.scene.report()["due"] == 0


def test_a_spot_on_the_river_comes_up_in_a_few_seconds_and_without_help(ui):
    database = ui.app.database
    past = play(database, sit(database))
    last = max(place for place, _, _ in past.record.heros_decisions())
    scene = ui.open(SpotScene, PracticeHand(database, past, last), 1, print)
    assert len(scene.state.board) >= 4 and scene.report()["phase"] == "playing"
    ui.wait(3.5)
    assert scene.report()["phase"] == "your_turn" and len(scene.state.board) == 5
    assert not {"Hint", "Advisor", "Autopilot", "Replay"} & set(ui.study_tools)
    listed = {action.key for actions in scene.key_help().values() for action in actions}
    assert "F" in listed and not {"H", "A", "O", "V", "D"} & listed


@pytest.mark.solves_ahead
def test_the_solve_begins_before_the_turn_is_shown_and_nothing_of_it_shows(ui, monkeypatch):
    asked = []
    monkeypatch.setattr(hints, "sharpening", lambda decision, _: [asked.append(decision.view)])
    seated = Seated(ui, "nolimit", changes=HEADS_UP, seed=6)
    seated.press("D")
    ui.app.change_settings({"delays.deal_ms": 2000, "delays.pause_ms": 2000})
    ui.wait(0.5)
    ui.press("C")
    wait_for(ui, lambda: asked and asked[-1].board)
    assert asked[-1].seat == seated.session.room.you
    assert len(seated.scene.state.board) < 3 and "Hint" not in ui.study_tools


@pytest.mark.parametrize("table", ["california", "razz"])
def test_the_win_chance_can_heed_the_betting_and_says_so(ui, table):
    seated = Seated(ui, table)
    seated.press("D", "G")
    wait_for(ui, lambda: "ranges read from the betting" in ui.text)
    seated.press("G")
    wait_for(ui, lambda: re.search("against .* random|Too many hands", ui.text))


def test_the_win_chance_knows_no_more_than_has_been_shown(ui):
    seated = Seated(ui, "nolimit", changes=HEADS_UP, seed=6)
    seated.press("D")
    ui.app.change_settings({"delays.deal_ms": 300, "delays.pause_ms": 300})
    ui.wait(0.5)
    ui.press("C")
    controller, boards = seated.scene.controller, []
    for _ in range(100):
        known = controller.seen_from(seated.session.room.you)
        assert known is None or known.view.board == controller.state.board
        boards.append(known and len(known.view.board))
        ui.wait(0.05)
    assert {None, 3} <= set(boards)
