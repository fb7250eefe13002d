from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.rules.events import Acted
from game.rules.visibility import Visibility
from game.ui.drawing.canvas import Canvas
from game.ui.table.layout import BOTTOM_BAR, TOP_BAR
from game.ui.table.pieces.scenery import Scenery
from game.ui.table.plans import lay_out
from game.ui.table.view import arrangement
from tests.ui.scenes.play.seated import raises
from tests.ui.table.dealt import moments, played

TABLES = [("omaha8", seats) for seats in range(2, 12)] + [("stud8", n) for n in range(2, 9)]
TOUCHING = 4  # units by which neighbours may overlap


def owner(key):
    """Pieces of one seat, or of the board, are meant to overlap each other."""
    kind = key if isinstance(key, str) else key[0]
    if kind in ("portrait", "plate", "stack", "bubble", "tag"):
        return key[1]
    return key[2] if kind == "card" else "board" if kind in ("slot", "board") else key


def solid_parts(picture, size, **changes):
    canvas = Canvas(pygame.Surface(size))
    layout = lay_out(picture.variant, picture.chairs, 0, size)
    for key, piece in arrangement(
        Scenery(picture=picture, layout=layout, viewer=0, **changes)
    ).items():
        image = piece.look.image(canvas)
        solid = image.get_bounding_rect(min_alpha=240).move(image.get_rect(center=piece.at).topleft)
        if solid and not piece.is_passing:
            yield key, solid


def fullest_moments(table, seats):
    """The end of the last round of betting, and the result."""
    pictures = list(moments(*played(table, raises, seats=seats), Visibility(frozenset({0}))))
    return [p for p in pictures if isinstance(p.latest, Acted)][-1], pictures[-1]


@pytest.mark.parametrize(("table", "seats"), [*TABLES, ("california", 11)])
def test_nothing_covers_anything_else_at_the_fullest_moments(table, seats):
    room = pygame.Rect(0, TOP_BAR - TOUCHING, 1280, 720 - TOP_BAR - BOTTOM_BAR + 2 * TOUCHING)
    for picture in fullest_moments(table, seats):
        parts = list(solid_parts(picture, (1280, 720)))
        assert [key for key, solid in parts if not room.contains(solid)] == []
        assert [
            (one, other)
            for (one, first), (other, second) in combinations(parts, 2)
            if owner(one) != owner(other) and min(first.clip(second).size) > TOUCHING
        ] == []


@pytest.mark.parametrize(("table", "seats"), [("nolimit", 2), ("nolimit", 6), ("stud", 5)])
def test_tall_piles_keep_clear_of_chances_cards_and_the_pots_sign(table, seats):
    everyone = Visibility(frozenset(range(seats)))
    pictures = moments(*played(table, raises, seats=seats), everyone)
    picture = [p for p in pictures if isinstance(p.latest, Acted)][-1]
    rich = {seat: replace(held, bet=200_000) for seat, held in picture.seats.items()}
    picture = replace(picture, seats=rich, pots=(12_345_600,))
    parts = dict(solid_parts(picture, (1280, 720), chances=dict.fromkeys(rich, 0.5)))
    piles = {key: solid for key, solid in parts.items() if key == "pot chips" or key[0] == "bet"}
    assert ("chance", 1) in parts
    assert [
        (pile, key)
        for pile, chips in piles.items()
        for key, solid in parts.items()
        if key != pile and min(chips.clip(solid).size) > 1
    ] == []


@pytest.mark.parametrize("size", [(1720, 720), (2560, 720), (1280, 1024), (1280, 2275)])
def test_the_table_stays_in_the_middle_of_any_window(size):
    picture, _ = played("california", raises)
    layout = lay_out(picture.variant, 11, 0, size)
    left, top, width, height = layout.table
    assert left + width / 2 == pytest.approx(size[0] / 2)
    assert top > TOP_BAR and top + height < size[1] - BOTTOM_BAR


def test_your_chair_is_at_the_bottom_and_play_goes_clockwise():
    picture, _ = played("nolimit", raises)
    places = lay_out(picture.variant, 6, 4, (1280, 720)).places
    assert places[4].plate.y == max(place.plate.y for place in places)
    assert places[5].plate.x < places[4].plate.x < places[3].plate.x
