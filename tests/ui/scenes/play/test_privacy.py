import re

import pygame
import pytest

from game.room.table import Practice, SeatConfig
from tests.ui.scenes.play.seated import Seated, folds, wait_for

HINT = re.compile(r"\((solved|estimate)\)")
FRIENDS = {
    "seats": 3,
    "players": (SeatConfig(1, "Ann", human=True), SeatConfig(2, "Bob", human=True)),
}


def open_hands(game):
    return [place for place, seat in game.scene.state.seats.items() if seat.is_readable]


def press_on_cards(ui, game, seat):
    layout = game.scene.controller.playback.scenery.layout
    place = layout.places[seat]
    ui.send(pygame.MOUSEBUTTONDOWN, pos=place.cards.moved(place.cards_side * 20), button=1)


def practising(ui, house=None, **options):
    game = Seated(ui, changes={"seats": 3, "practice": Practice(**options)})
    game.house = house or game.house
    game.press("D")
    return game


@pytest.mark.parametrize("table", ["california", "stud"])
def test_friends_see_their_cards_only_on_their_turn_and_on_request(ui, table):
    game = Seated(ui, table, changes=FRIENDS)
    game.press("D")
    for _ in range(3):
        assert open_hands(game) == []
        assert "Hint" not in ui.study_tools and "Your hand" not in ui.text
        game.press("Space")
        assert open_hands(game) == [game.state["to_act"]]
        game.press("C")


@pytest.mark.parametrize("keys", [["Space"], ["Esc"], ["F1"]])
def test_space_or_an_overlay_hides_them_again(ui, keys):
    game = Seated(ui, changes=FRIENDS)
    game.press("D", "Space")
    ui.press(*keys)
    assert open_hands(game) == []


def test_holding_the_button_shows_your_own_cards_and_never_a_friends(ui):
    game = Seated(ui, changes=FRIENDS)
    game.press("D")
    yours = game.state["to_act"]
    for seat, seen in ((yours, [yours]), (1 - yours, [])):
        press_on_cards(ui, game, seat)
        assert open_hands(game) == seen
        ui.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
        assert open_hands(game) == []


def test_a_lone_humans_cards_may_lie_face_down(ui):
    game = practising(ui, own_cards_face_down=True)
    assert open_hands(game) == []
    game.press("Space")
    assert open_hands(game) == [0]


def test_for_practice_the_mouse_peeks_at_anyone(ui):
    game = practising(ui, mouse_peek=True)
    press_on_cards(ui, game, 2)
    assert open_hands(game) == [0, 2]


def test_for_practice_all_cards_show_always(ui):
    assert open_hands(practising(ui, show_all_cards="always")) == [0, 1, 2]


def test_for_practice_even_folded_hands_show_after_the_hand(ui):
    game = practising(ui, show_all_cards="after")
    assert open_hands(game) == [0]
    game.house = folds
    game.play_out("R")
    scenery = game.scene.controller.playback.scenery
    assert scenery.shows_folded
    assert all(52 not in seat.cards for seat in scenery.state.seats.values())


def test_a_hint_goes_with_the_cards(ui):
    game = Seated(ui, "nolimit", changes=FRIENDS)
    game.press("D", "Space", "H")
    wait_for(ui, lambda: HINT.search(ui.text))
    game.press("Esc", "Esc")
    assert not HINT.search(ui.text)
    press_on_cards(ui, game, game.state["to_act"])
    ui.press("H")
    wait_for(ui, lambda: HINT.search(ui.text))
    ui.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    assert not HINT.search(ui.text)
