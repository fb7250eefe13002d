"""Friends at one computer, credit and a tournament, in the real window."""

import pygame
import pytest

from game.rules.variants import STUD
from game.ui.drawing.box import Box
from game.ui.table.layout import ROW_STEP, between_bars
from game.ui.table.seating import seat_layout
from tools.scripted_player import ScriptedPlayer

FRIENDS = """
game = "stud"
betting = "fixed-limit"
seats = 2
players = [{seat = 1, name = "Ann", human = true}, {seat = 2, name = "Bob", human = true}]
"""

pytestmark = pytest.mark.usefixtures("instant")


def faces_showing(screenshot, seat, cards):
    """For each of a seat's cards, whether its uncovered part is mostly pale, as only a face is."""
    place = seat_layout(STUD, 2, 0, between_bars(Box(0, 0, 1280, 720))).places[seat]
    pixels = pygame.surfarray.array3d(pygame.image.load(screenshot))
    showing = []
    for slot in range(cards):
        x, y = map(round, place.cards.moved(slot * ROW_STEP * place.card_width))
        showing.append(
            bool((pixels[x - 22 : x + 8, y - 18 : y + 30] > 200).all(axis=2).mean() > 0.3)
        )
    return showing


def test_two_friends_play_a_stud_hand_and_neither_sees_the_others_cards(launch, tmp_path):
    (table := tmp_path / "friends.toml").write_text(FRIENDS)
    game = launch("play", str(table), "--seed", "1")
    friend, shot, looked = ScriptedPlayer(game), tmp_path / "shot.bmp", []
    friend.sit_down()
    while (state := friend.wait_for_table())["phase"] == "your_turn":
        seat, cards = state["to_act"], len(state["cards"]) // 2
        up_cards = [False, False, True, True, True, True, False][:cards]
        game.screenshot(shot)
        assert faces_showing(shot, seat, cards) == faces_showing(shot, 1 - seat, cards) == up_cards
        game.press("space")
        game.screenshot(shot)
        assert faces_showing(shot, seat, cards) == [True] * cards
        assert faces_showing(shot, 1 - seat, cards) == up_cards
        looked.append((seat, cards))
        friend.call()
    assert {(0, 7), (1, 7)} <= set(looked)


def test_a_hand_is_finished_on_credit(launch):
    game = launch("play", "stud", "--seed", "1")
    you = ScriptedPlayer(game)
    game.press("2")
    you.sit_down()
    while (state := you.wait_for_table())["chips"] >= 0 or state["phase"] != "your_turn":
        assert state["hand"] < 20, "nobody ever bet"
        game.press("Return")
    assert "On credit" in game.text
    assert not game.find("Bet") and not game.find("Raise")
    game.press("r")
    assert game.state == state
    result = you.finish_hand()
    assert len(result["cards"]) + len(result["board"]) == 2 * 7
    assert bool(game.find("End the game")) == (result["chips"] < 2)


def test_a_whole_tournament(launch):
    game = launch("play", "tournament", "--seed", "1")
    you, levels = ScriptedPlayer(game), set()
    you.sit_down()
    while you.wait_for_table() and not (game.find("Results") or game.find("Skip to end")):
        levels |= {line for line in game.text.splitlines() if line.startswith("LEVEL")}
        if game.state["phase"] == "result":
            you.deal()
        else:
            you.fold()
    assert {"LEVEL 1", "LEVEL 2"} <= levels
    if game.find("Skip to end"):
        game.press("s")
    else:
        game.press("Return")
        game.wait_for("Ceremony")
    you.choose("Standings", "n")
    game.wait_for("Standings")
    assert "First prize $195" in game.text and "$105" in game.text
    game.press("Return")
    game.wait_for("Menu")
