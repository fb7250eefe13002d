from dataclasses import replace
from functools import cache
from itertools import combinations

import pygame
import pytest
from msgspec import structs

from game.room.table import SeatConfig
from game.rules.events import Acted, CardsDealt, Verb
from game.rules.setup import Betting
from game.rules.variants import HOLDEM
from game.rules.view import Visibility
from game.storage.settings import defaults
from game.ui.art.props import CARD_SHAPE
from game.ui.drawing.box import DESIGN_SIZE, UPRIGHT_SIZE, Box
from game.ui.drawing.canvas import Canvas
from game.ui.table.layout import between_bars
from game.ui.table.seating import seat_layout
from game.ui.table.sprites.looks import Pile, Sign
from game.ui.table.sprites.middle import winnings
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import NamePlate, Pill
from game.ui.table.sprites.sprite import Tween
from game.ui.table.view import arrangement
from tests.ui.scenes.play.seated import calls, raises, shoves
from tests.ui.table.dealt import moments, played

TABLES = [
    *(("omaha8", seats) for seats in range(2, 12)),
    *(("stud8", seats) for seats in range(2, 9)),
    ("california", 11),
]
WINDOWS = [DESIGN_SIZE, UPRIGHT_SIZE]
TOUCHING = 6  # units by which neighbours may overlap
LONG_NAME = "Wilhelmina Wodehouse"
LARGEST_TEXT = structs.replace(defaults().display, text_size="largest")


def owner(key):
    """Sprites of one seat, or of the board, are meant to overlap each other."""
    kind = key if isinstance(key, str) else key[0]
    if kind in ("portrait", "plate", "stack", "bubble", "tag", "chance", "marks"):
        return key[1]
    return key[2] if kind == "card" else "board" if kind in ("slot", "board") else key


def boxes(state, layout, **changes):
    ruler = Canvas.sheet((1, 1), 1, LARGEST_TEXT)
    sprites = arrangement(Scenery(state=state, layout=layout, viewer=0, **changes))
    return {
        key: sprite.look.bounds(ruler).move(sprite.at)
        for key, sprite in sprites.items()
        if sprite.layer > Layer.FELT and not sprite.is_passing
    }


def overlaps(parts):
    return [
        (one, other)
        for (one, first), (other, second) in combinations(parts.items(), 2)
        if owner(one) != owner(other) and min(first.clip(second).size) > TOUCHING
    ]


@cache
def fullest_moments(table, seats):
    """The end of the last round of betting, and the result, with long names and large sums."""
    states = list(moments(*played(table, raises, seats=seats), Visibility(frozenset({0}))))
    betting, result = [p for p in states if isinstance(p.latest, Acted)][-1], states[-1]
    for seat, held in betting.seats.items():
        action = held.action and structs.replace(held.action, verb=Verb.RAISE, total=88)
        betting = betting.with_seat(seat, name=LONG_NAME, bet=888_888, action=action)
        result = result.with_seat(seat, name=LONG_NAME)
    return replace(betting, pots=(8_888_888,)), result


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("table", "seats"), TABLES)
def test_nothing_covers_anything_else_at_the_fullest_moments(table, seats, window):
    for state in fullest_moments(table, seats):
        layout = seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), window)))
        room = layout.room.inset(-TOUCHING)
        for button in range(seats):
            parts = boxes(replace(state, button=button), layout)
            parts = {key: box for key, box in parts.items() if key != state.seats[button].blind}
            assert [key for key, box in parts.items() if not room.contains(box)] == []
            assert overlaps(parts) == []


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("table", "seats"), TABLES)
def test_no_bubble_or_tag_covers_its_own_seats_cards(table, seats, window):
    for state in fullest_moments(table, seats):
        parts = boxes(
            state, seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), window)))
        )
        cards = [box.inset(TOUCHING) for key, box in parts.items() if key[0] == "card"]
        signs = {key: box for key, box in parts.items() if key[0] in ("bubble", "tag")}
        assert [key for key, box in signs.items() if box.collidelist(cards) >= 0] == []


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("table", "seats"), TABLES)
def test_the_longest_name_of_a_hand_keeps_off_the_links(table, seats, window):
    state, _ = played(table, raises, seats=seats)
    layout = seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), window)))
    tag = Pill("Queens full of sevens", badge="FH", text_size=13)
    box = tag.bounds(Canvas.sheet((1, 1), 1, LARGEST_TEXT))
    assert [p.tag for p in layout.places if box.move(p.tag).collideobjects(layout.corners)] == []


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("table", "seats"), [("nolimit", 2), ("nolimit", 6), ("stud", 5)])
def test_tall_piles_keep_clear_of_chances_cards_and_the_pots_sign(table, seats, window):
    everyone = Visibility(frozenset(range(seats)))
    states = moments(*played(table, raises, seats=seats), everyone)
    state = [p for p in states if isinstance(p.latest, Acted)][-1]
    rich = {seat: replace(held, bet=200_000) for seat, held in state.seats.items()}
    state = replace(state, seats=rich, pots=(12_345_600,))
    layout = seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), window)))
    parts = boxes(state, layout, chances=dict.fromkeys(rich, 0.5))
    assert ("chance", 1) in parts
    assert overlaps(parts) == []


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("table", "seats"), [("stud", 8), ("california", 11), ("omaha", 6)])
def test_a_remark_covers_no_card_no_plate_and_not_the_result(table, seats, window):
    line = "Your chips are all there. I counted."
    *_, state = moments(*played(table, calls, seats=seats))
    layout = seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), window)))
    tried = {seat: boxes(state, layout, remarks={seat: line}) for seat in range(1, seats)}
    spoken = {seat: parts for seat, parts in tried.items() if ("bubble", seat, line) in parts}
    assert len(spoken) > len(tried) / 2
    for speaker, parts in spoken.items():
        said = parts["bubble", speaker, line]
        assert layout.room.contains(said)
        hidden = {key[0] for key, box in parts.items() if min(box.clip(said).size) > TOUCHING}
        assert not hidden & {"card", "board", "plate", "banner"}


@pytest.mark.parametrize(("table", "seats"), [("california", 11), ("stud8", 7), ("stud8", 8)])
def test_a_temperament_gives_way_to_a_neighbours_bubble_or_bet(table, seats):
    state, _ = fullest_moments(table, seats)
    layout = seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), DESIGN_SIZE)))
    parts = boxes(state, layout, shows_temperaments=True)
    assert sum(key[0] == "marks" for key in parts) > seats / 2
    assert [pair for pair in overlaps(parts) if "marks" in (pair[0][0], pair[1][0])] == []


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("seats", range(2, 12))
def test_no_temperament_touches_the_pot(seats, window):
    state, _ = fullest_moments("omaha8", seats)
    layout = seat_layout(state.variant, seats, 0, between_bars(Box((0, 0), window)))
    parts = boxes(state, layout, shows_temperaments=True)
    tags = [box for key, box in parts.items() if key[0] == "marks"]
    assert tags and parts["pot"].inset(-4).collidelist(tags) < 0


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("seats", [2, 5, 6, 8, 11])
def test_winnings_go_round_the_board(seats, window):
    layout = seat_layout(HOLDEM, seats, 0, between_bars(Box((0, 0), window)))
    width = layout.board_card_width
    board = Box.around(layout.board, 5.4 * width, CARD_SHAPE * width)
    for seat in range(seats):
        tween = Tween(winnings(layout, Pile(100, 34), layout.pot, seat, 1), None, 0, 20, True)
        way = [Box.around(tween.pose(now).at, 30, 30) for now in range(20)]
        assert board.collidelist(way) < 0, seat


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("name", [LONG_NAME, "W" * 20, "Ж" * 20, f"{LONG_NAME} (bot)"])
def test_a_plate_gives_the_whole_name(name, wide):
    canvas, plate = Canvas(pygame.Surface((300, 80)), LARGEST_TEXT, 1), NamePlate(name, None, wide)
    plate.draw(canvas, canvas.area.centred(*plate.size(canvas)))
    assert name in canvas.texts


@pytest.mark.parametrize(
    "size", [(1720, 720), (2560, 720), (1280, 1024), (1280, 2275), (800, 1900)]
)
def test_the_table_stays_in_the_middle_of_any_window(size):
    state, _ = played("california", raises)
    layout = seat_layout(state.variant, 11, 0, between_bars(Box((0, 0), size)))
    rail = layout.in_window(Box(layout.table))
    assert rail.centerx == pytest.approx(size[0] / 2, abs=0.1)
    assert between_bars(Box((0, 0), size)).contains(rail)
    assert (rail.h > rail.w) == (size[1] > size[0])


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("table", ["nolimit", "stud"])
def test_your_chair_is_at_the_bottom_and_play_goes_clockwise(table, window):
    state, _ = played(table, raises)
    places = seat_layout(state.variant, 6, 4, between_bars(Box((0, 0), window))).places
    assert places[4].plate.y == max(place.plate.y for place in places)
    assert places[5].plate.x < places[4].plate.x < places[3].plate.x


@pytest.mark.parametrize(("table", "seats"), [("omaha", 9), ("omaha8", 11), ("stud8", 8)])
def test_no_sign_is_cut_short_by_long_names_large_sums_or_many_side_pots(table, seats):
    stacks = [1_111_111 * (seat + 1) for seat in range(seats)]
    names = tuple(SeatConfig(seat + 1, LONG_NAME[:-1] + chr(65 + seat)) for seat in range(seats))
    empty, events = played(table, shoves, stacks=stacks, players=names, betting=Betting.NO_LIMIT)
    layout = seat_layout(empty.variant, seats, 0, between_bars(Box((0, 0), DESIGN_SIZE)))
    signs = {
        sprite.look
        for state in moments(empty, events)
        if not isinstance(state.latest, CardsDealt)
        for sprite in arrangement(Scenery(state=state, layout=layout, viewer=0)).values()
        if isinstance(sprite.look, Sign)
    }
    canvas = Canvas(pygame.Surface((600, 200)), LARGEST_TEXT, 1)
    for sign in signs:
        sign.draw(canvas, canvas.area.centred(*sign.size(canvas)))
    assert sorted({text for text in canvas.texts if text.endswith("…")}) == []
